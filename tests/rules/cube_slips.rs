use crate::cube::{Cube, Face, Move, Notation, Operation, PartialFacelets, RealCube, Step, Turn, random_state, teach};
use crate::play::Session;
use crate::play::cube::slip::{WayBack, way_back};
use crate::play::cube::{Config, CubeSession, Script};

use super::support::{mag, size};

fn lesson(slices: usize, seed: u64) -> (CubeSession, Vec<Move>) {
    let (size, start) = (size(slices), random_state(size(slices), seed));
    let moves: Vec<Move> =
        teach(&RealCube::of(&start).unwrap(), Face::U).unwrap().iter().flat_map(Step::moves).collect();
    let text = moves.iter().map(|step| step.spelled(Notation::Mag, size)).collect::<Vec<_>>().join(" ");
    let script = Script { size, facelets: Some((&start).into()), moves: text, ..Script::default() };
    (Config { script, ..Config::default() }.into(), moves)
}

fn after<'a>(cube: &PartialFacelets, moves: impl IntoIterator<Item = &'a Move>) -> PartialFacelets {
    let mut effect = Cube::solved(cube.size());
    moves.into_iter().for_each(|&step| effect.turn(step));
    cube.after(&effect)
}

#[test]
fn a_wrong_extra_or_missed_turn_is_taken_back_with_those_made_since() {
    for (slices, seed) in (2..=5).flat_map(|slices| (0..3).map(move |seed| (slices, seed))) {
        let ((game, moves), mut random) = (lesson(slices, seed), fastrand::Rng::with_seed(seed));
        for _ in 0..4 {
            let slip = random.usize(..moves.len());
            let cursor = random.usize(slip + 1..=moves.len().min(slip + 30));
            let other = Move::outer(Face::ALL[random.usize(..6)], Turn::Clockwise);
            for instead in [vec![moves[slip].inverse()], vec![other], vec![other, moves[slip]], vec![]] {
                let real = after(&game.run().facelets(slip), instead.iter().chain(&moves[slip + 1..cursor]));
                let WayBack { turns, made } = way_back(game.run(), cursor, &real).expect("one turn slipped");
                assert_eq!(after(&real, &turns), game.run().facelets(made));
                assert!(turns.len() <= cursor - slip + 1);
                assert!(after(&real, turns.iter().chain(&moves[made..])).is_solved());
            }
        }
    }
}

#[test]
fn a_slip_is_found_while_the_page_is_at_either_end_of_a_long_step() {
    for seed in 0..3 {
        let (game, moves) = lesson(3, seed);
        let (first, slip, reached, last) = (20, 35, 50, 70);
        let real = after(&game.run().facelets(slip), &moves[slip + 1..reached]);
        for cursor in [first, last] {
            let WayBack { turns, made } = way_back(game.run(), cursor, &real).expect("one turn was missed");
            assert_eq!(after(&real, &turns), game.run().facelets(made));
            assert!(turns.len() <= reached - slip);
        }
    }
}

#[test]
fn a_cube_at_any_move_of_its_lesson_is_found_from_either_end() {
    let (game, moves) = lesson(3, 1);
    for (made, cursor) in (0..=moves.len()).step_by(7).flat_map(|made| [(made, 0), (made, moves.len())]) {
        let way = way_back(game.run(), cursor, &game.run().facelets(made)).unwrap();
        assert_eq!((way.turns, game.run().facelets(way.made)), (Vec::new(), game.run().facelets(made)));
    }
}

#[test]
fn a_turn_the_wrong_way_is_mended_by_one_turn_and_another_cube_has_no_way_back() {
    let script = Script { moves: "R U F D L".to_owned(), ..Script::default() };
    let game = CubeSession::from(Config { script, ..Config::default() });
    let shown = |moves: &Operation| PartialFacelets::solved(size(3)).after(&moves.effect());
    assert_eq!(way_back(game.run(), 4, &shown(&mag(3, "R U F D-"))).unwrap().turns.len(), 1);
    assert_eq!(way_back(game.run(), 4, &shown(&mag(3, "R U F"))), Some(WayBack { turns: Vec::new(), made: 3 }));
    assert_eq!(way_back(game.run(), game.length(), &(&random_state(size(3), 1)).into()), None);
}
