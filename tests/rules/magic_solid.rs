//! Three dimensions, other sizes, shapes and challenges.

use std::collections::HashSet;
use std::f64::consts::FRAC_PI_2;

use proptest::prelude::*;
use ringfold::magic::{Board, Edge, Fold, Moves, Position, Sense, Transform, Vector};
use ringfold::play::magic::challenges::{Bests, ladder};
use ringfold::play::magic::voyage::{master_route, plan};
use ringfold::play::magic::{Action, Aim, Session, Shared, by_hand, shapes};

use crate::support::{board, distances, seeded, walk};

fn planned(from: &Board, to: &Board) -> Vec<Fold> {
    let route = plan(from, Aim::Board(Box::new(*to)), false, &mut |_| true).unwrap();
    assert_eq!(from.play_all(&route).unwrap().state(), to.state());
    route
}

#[test]
fn quarter_folds_reach_1366976_states() {
    let start = Board::default();
    let found = distances(start, Moves::QUARTER, 90);
    let (mut folds, mut planar) = (0, 0);
    for board in found.keys().map(|&state| start.with_state(state)) {
        board.each_neighbour(Moves::QUARTER, &mut |_| folds += 1);
        planar += usize::from(board.is_planar());
    }
    assert_eq!((found.len(), found.values().max(), folds, planar), (1_366_976, Some(&81), 12_880_000, 96));
}

#[test]
fn shears_give_the_mini_all_eight_positions() {
    let start = Board::start(4).unwrap();
    let found = distances(start, Moves::FLAT, 30);
    assert_eq!((found.len(), found.keys().filter(|&&state| start.with_state(state).is_planar()).count()), (72, 8));
    assert_eq!(found.get(&Position::goal_of(4).unwrap().board().state()), found.values().max());
}

#[test]
fn hands_make_the_loop_shift_with_one_shear() {
    let start = Board::default();
    for way in start.maneuvers(Transform::LoopShift) {
        let folds = by_hand(&start, way.transform, &way.result).unwrap();
        assert_eq!(
            folds.iter().map(|fold| fold.to_string().ends_with("shear")).collect::<Vec<_>>(),
            [false, true, false]
        );
        assert_eq!(start.play_all(&folds).unwrap().position(), way.result.position());
    }
}

#[test]
fn the_masters_route_replays_in_15_moves_and_is_found_from_either_end() {
    let (start, goal) = (Board::start(12).unwrap(), board("2 3* . . / 1 4* 5 . / 12 11* 6 7* / . 10* 9 8*"));
    assert_eq!(Position::goal_of(12), goal.position());
    assert_eq!((master_route().len(), start.play_all(&master_route()).unwrap().position()), (15, goal.position()));
    assert_eq!(
        [planned(&start, &goal).len(), planned(&goal, &start).len(), planned(&start.mirrored(), &goal).len()],
        [15; 3]
    );
}

#[test]
fn a_scrambled_master_has_a_way_home_and_giving_up_is_no_verdict() {
    let mut session = Session::default();
    session.apply(Action::Resize(12));
    for seed in 0..6 {
        session.apply(Action::Scramble { seed });
        assert_ne!(session.board().state(), session.start().state());
        planned(session.board(), &session.goal().unwrap());
    }
    let far = board("4 5* . . / 3 6* 7 . / 2 1* 8 9* / . 12* 11 10*");
    let failure = plan(&far, Aim::Board(Box::new(session.start())), true, &mut |_| false).unwrap_err();
    assert!(failure.to_string().contains("may still exist"));
}

#[test]
fn every_shape_is_distinct_and_can_be_made_flattened_and_solved() {
    let shapes = shapes::all();
    assert_eq!(shapes.iter().map(|(_, shape)| shape.state()).collect::<HashSet<_>>().len(), 17);
    for (name, shape) in shapes {
        assert!(!shape.is_flat(), "{name}");
        planned(&Board::default(), &shape);
        planned(&shape, &Position::goal().board());
        assert!(shape.play_all(&plan(&shape, Aim::Flat, false, &mut |_| true).unwrap()).unwrap().faces_viewer());
    }
}

#[test]
fn a_goal_that_stands_up_switches_3d_on() {
    let is_solid = |goal| Session::from(Shared { goal: Some(goal), ..Shared::default() }).is_solid();
    assert!(shapes::all().into_iter().all(|(_, shape)| is_solid(shape)));
    assert!(!is_solid(Position::goal().board()));
}

#[test]
fn the_ladder_climbs_from_two_folds_to_ten() {
    let par = |shared: &Shared| shared.game.start().solve(&shared.goal.unwrap()).unwrap().len();
    assert_eq!(ladder().iter().map(par).collect::<Vec<_>>(), [2, 3, 4, 5, 6, 6, 7, 8, 10]);
}

#[test]
fn best_results_keep_the_least_and_leave_other_formats_alone() {
    let (start, goal) = (Board::default(), Position::goal().board());
    let mut bests = Bests::read("").unwrap();
    for count in [14, 10, 12] {
        bests.record(&start.play(Fold::TURN_OVER).unwrap().mirrored(), &goal, count);
    }
    assert_eq!(bests.write(), "ringfold best 1\n6e626e62 a6eae262 10");
    assert_eq!(Bests::read(&bests.write()).unwrap().get(&start, &goal), Some(10));
    assert_eq!(Bests::read("ringfold best 2\n{}"), None);
}

type Point = [f64; 3];

fn point(vector: Vector) -> Point {
    vector.to_array().map(f64::from)
}

fn plus(a: Point, b: Point, times: f64) -> Point {
    std::array::from_fn(|at| a[at] + b[at] * times)
}

fn dot(a: Point, b: Point) -> f64 {
    (0..3).map(|at| a[at] * b[at]).sum()
}

fn cross(a: Point, b: Point) -> Point {
    std::array::from_fn(|at| a[(at + 1) % 3] * b[(at + 2) % 3] - a[(at + 2) % 3] * b[(at + 1) % 3])
}

/// A tile's centre, and the arms to two of its edges.
type Square = [Point; 3];

/// Builds the ring in floats from its joint angles alone, `part` of the way from one board to the
/// next. It shares nothing with the engine's collision tests. The last square is the first again.
fn ring(from: &Board, to: &Board, part: f64) -> Vec<Square> {
    let first = from.pose(from.tiles().next().unwrap());
    let [mut centre, mut a, mut b, mut face] =
        [first.centre, first.toward(Edge::A), first.toward(Edge::B), first.face].map(point);
    let mut squares = vec![[centre, a, b]];
    for tile in from.tiles() {
        let (before, after) = (from.joint(tile), to.joint(tile));
        let edge =
            before.edge(if before.moved(Sense::Backward) == after { Sense::Backward } else { Sense::Onward }) as usize;
        let (sine, cosine) =
            ((f64::from(before.angle()) * (1.0 - part) + f64::from(after.angle()) * part) * FRAC_PI_2).sin_cos();
        let (arm, sign) = (if edge.is_multiple_of(2) { &mut a } else { &mut b }, if edge < 2 { 1.0 } else { -1.0 });
        let out = plus([0.0; 3], *arm, sign);
        let onward = plus(plus([0.0; 3], out, -cosine), face, sine);
        (centre, face, *arm) = (
            plus(plus(centre, out, 1.0), onward, 1.0),
            plus(plus([0.0; 3], face, -cosine), out, -sine),
            plus([0.0; 3], onward, -sign),
        );
        squares.push([centre, a, b]);
    }
    squares
}

/// Whether a middle line of one square passes through the inside of another.
fn pierces([centre, a, b]: Square, [other, u, v]: Square) -> bool {
    let normal = cross(u, v);
    [a, b].into_iter().any(|arm| {
        let along = dot(plus(other, centre, -1.0), normal) / dot(arm, normal);
        let hit = plus(plus(centre, arm, along), other, -1.0);
        dot(arm, normal).abs() > 1e-6 && [along, dot(hit, u), dot(hit, v)].iter().all(|reach| reach.abs() < 0.999)
    })
}

/// Whether two squares lie in one plane and overlap, without being an exact stack.
fn slides([centre, a, b]: Square, [other, u, v]: Square) -> bool {
    let (offset, normal) = (plus(other, centre, -1.0), cross(a, b));
    let is_coplanar = [offset, u, v].iter().all(|&arm| dot(arm, normal).abs() < 1e-6);
    let is_stack = dot(offset, offset) < 1e-6 && (dot(a, u) * dot(a, v)).abs() < 1e-6;
    let overlaps = [a, b, u, v].iter().all(|&axis| {
        dot(offset, axis).abs() < [a, b, u, v].iter().map(|&arm| dot(arm, axis).abs()).sum::<f64>() - 1e-3
    });
    is_coplanar && overlaps && !is_stack
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_ring_stays_closed_and_no_tiles_cross_in_mid_move((mut from, folds) in walk(&[4, 8, 12], Moves::SOLID)) {
        for fold in folds {
            let to = from.play(fold).unwrap();
            for part in (0..=12).map(|step| f64::from(step) / 12.0) {
                let mut squares = ring(&from, &to, part);
                let last = squares.pop().unwrap();
                prop_assert!(last.concat().iter().zip(squares[0].concat()).all(|(one, other)| (one - other).abs() < 1e-6));
                for (one, other) in squares.iter().flat_map(|&one| squares.iter().map(move |&other| (one, other))) {
                    prop_assert!(!pierces(one, other) && !slides(one, other), "{} from {} at {}", fold, from, part);
                }
            }
            from = to;
        }
    }
}
