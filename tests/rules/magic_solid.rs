//! Three dimensions, other sizes and shapes.

use std::collections::HashSet;
use std::f64::consts::FRAC_PI_2;

use crate::magic::solver_parts::{prove_sheared_route, sheared_route};
use crate::magic::{
    Board, Edge, Fold, Method, Moves, Position, Sense, Target, Transform, Vector, scrambled, shapes, twist, write_folds,
};
use crate::play::magic::{Config, MagicSession};
use proptest::prelude::*;

use super::support::{board, distances, route, route_of, seeded, walk};

fn planned(from: &Board, to: &Board) -> Vec<Fold> {
    let route = route(from, Target::Board(*to), Method::Folds).unwrap();
    assert_eq!(from.play_all(&route).unwrap().state(), to.state());
    route
}

#[test]
#[ignore = "a whole space: scripts/test-whole-spaces"]
fn quarter_folds_reach_1366976_states() {
    let start = Board::default();
    let found = distances(start, Moves::QUARTER, 90);
    let (mut folds, mut planar) = (0, 0);
    for board in found.keys().map(|&state| start.with_state(state)) {
        folds += board.neighbours(Moves::QUARTER).len();
        assert_eq!(twist(&board), 0, "{board}");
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
        let folds = route(&start, Target::Board(way.result), Method::Shears).unwrap();
        assert_eq!(
            folds.iter().map(|fold| fold.to_string().ends_with("shear")).collect::<Vec<_>>(),
            [false, true, false]
        );
        assert_eq!(start.play_all(&folds).unwrap().position(), way.result.position());
    }
}

#[test]
fn the_sheared_route_replays_in_15_moves_and_is_found_from_either_end() {
    let (start, goal) = (Board::start(12).unwrap(), board("2 3* . . / 1 4* 5 . / 12 11* 6 7* / . 10* 9 8*"));
    assert_eq!(Position::goal_of(12), goal.position());
    assert_eq!((sheared_route().len(), start.play_all(&sheared_route()).unwrap().position()), (15, goal.position()));
    let ends = [(start, goal), (goal, start), (start.mirrored(), goal)];
    assert_eq!(ends.map(|(from, to)| route_of(&from, &to, Method::Shears).cost()), [15; 3]);
}

#[test]
#[ignore = "a whole space: scripts/test-whole-spaces"]
fn the_sheared_route_is_found_anew_and_is_shortest() {
    let found = prove_sheared_route();
    println!("{}", write_folds(&found));
    assert_eq!(found.len(), sheared_route().len());
}

/// The solver knows the way from every scramble, so each is folded on by hand until it must search.
#[test]
fn a_scrambled_master_has_a_way_home_from_states_that_the_solver_does_not_know() {
    let (start, goal) = (Board::start(12).unwrap(), Position::goal_of(12).unwrap().board());
    let mut searched = 0;
    for seed in 0..6 {
        let (scramble, mut random) = (scrambled(&start, seed), fastrand::Rng::with_seed(seed));
        planned(&scramble, &goal);
        let folded = (0..4).fold(scramble, |board, _| board.play(random.choice(board.folds()).unwrap()).unwrap());
        let route = planned(&folded, &goal);
        // A known state is one that the route from a planar position passes through.
        let known = planned(&scramble, &goal);
        let is_known =
            (0..=known.len()).any(|made| scramble.play_all(&known[..made]).unwrap().state() == folded.state());
        searched += usize::from(!is_known && !route.is_empty());
    }
    assert!(searched >= 5);
}

#[test]
fn a_scramble_of_any_ring_is_planar_and_new_and_keeps_the_stringing() {
    for (size, seed) in (4..=16).step_by(2).flat_map(|size| (0..8).map(move |seed| (size, seed))) {
        let start = Board::start(size).unwrap().strung(seed % 2 == 1);
        let first = scrambled(&start, seed);
        let second = scrambled(&first, seed);
        assert!(first.is_planar() && !first.is_goal() && first.is_mirrored() == start.is_mirrored());
        assert!(first.state() != start.state() && second.state() != first.state());
    }
}

#[test]
fn every_shape_is_distinct_and_can_be_made_flattened_and_solved() {
    let shapes = shapes::all();
    assert_eq!(shapes.iter().map(|(_, shape)| shape.state()).collect::<HashSet<_>>().len(), 17);
    for (name, shape) in shapes {
        assert!(!shape.is_flat(), "{name}");
        planned(&Board::default(), &shape);
        planned(&shape, &Position::goal().board());
        assert!(shape.play_all(&route(&shape, Target::Flat, Method::Folds).unwrap()).unwrap().faces_viewer());
    }
}

#[test]
fn a_goal_that_stands_up_switches_3d_on() {
    let is_solid = |goal| MagicSession::from(Config { goal: Some(goal), ..Config::default() }).is_solid();
    assert!(shapes::all().into_iter().all(|(_, shape)| is_solid(shape)));
    assert!(!is_solid(Position::goal().board()));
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
