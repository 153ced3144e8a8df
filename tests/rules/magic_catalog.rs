use std::collections::BTreeSet;

use crate::magic::{Board, Edge, Fold, Position, Transform, Vector};

use super::support::{board, table};

const POSITIONS: &str = include_str!("../data/magic-positions.tsv");
const TRANSFORMS: &str = include_str!("../data/magic-transforms.tsv");

#[test]
fn the_two_rules_generate_the_printed_catalog() {
    let entry = |position: &Position| (position.family().unwrap().to_string(), position.to_string());
    let generated: Vec<_> = Position::catalog().iter().map(entry).collect();
    let printed: Vec<_> = table(POSITIONS).map(|row| (row[0].to_owned(), row[1].to_owned())).collect();
    assert_eq!(generated, printed);
    let numbers: Vec<_> = Position::catalog().iter().map(|position| position.number().unwrap()).collect();
    assert_eq!(numbers, (1..=96).collect::<Vec<_>>());
}

#[test]
fn letters_match_wherever_neighbours_meet() {
    for board in Position::catalog().iter().map(Position::board) {
        for tile in board.tiles() {
            let next = board.next(tile);
            let toward: Vector = (board.centre(next) - board.centre(tile)) / 2;
            let letter = |tile, toward| Edge::ALL.into_iter().find(|&edge| board.pose(tile).toward(edge) == toward);
            assert_eq!(letter(tile, toward).unwrap(), letter(next, -toward).unwrap(), "{board}");
        }
    }
}

#[test]
fn starts_and_goal_are_the_published_ones() {
    assert_eq!(Board::default().to_string(), "1 2* 3 4* / 8 7* 6 5*");
    assert_eq!(Board::start(12).unwrap().to_string(), "1 2* 3 4* 5 6* / 12 11* 10 9* 8 7*");
    assert_eq!(Position::goal().to_string(), "2 3* 4 / 1 6* 5 / 8 7* .");
    let start = Board::default();
    assert_eq!(start.tiles().map(|tile| start.joint(tile).notch()).collect::<Vec<_>>(), [6, 14, 6, 2, 6, 14, 6, 2]);
    assert_eq!([0, 2, 7, 18].map(|size| Board::start(size).ok()), [None; 4]);
}

#[test]
fn real_folds_reproduce_every_transform_however_the_toy_is_held() {
    let expected: BTreeSet<_> = table(TRANSFORMS).map(|row| row.join("\t")).collect();
    let holds: [fn(Board) -> Board; 4] = [
        |board| board,
        |board| board.play(Fold::TURN_OVER).unwrap(),
        |board| board.play(Fold::ROTATE).unwrap(),
        |board| board.mirrored(),
    ];
    for hold in holds {
        let mut made = BTreeSet::new();
        for from in &Position::catalog()[..32] {
            let held = hold(from.board());
            for maneuver in held.all_maneuvers() {
                let to = held.play_all(&maneuver.folds).unwrap().position().unwrap();
                let name = maneuver.transform.to_string().replace(' ', "-");
                made.insert(format!("{from}\t{name}\t{to}\t{}", maneuver.folds.len()));
            }
        }
        assert_eq!(made, expected);
    }
}

#[test]
fn every_transform_can_be_made_backwards() {
    for from in Position::catalog() {
        for there in from.board().all_maneuvers() {
            let back = there.result.maneuvers(there.transform);
            assert!(back.iter().any(|back| back.result.position() == Some(from)), "{} from {from}", there.transform);
        }
    }
}

#[test]
fn a_three_by_three_folds_back_to_one_vertical_and_one_horizontal() {
    for from in &Position::catalog()[32..] {
        let family = |back: &crate::magic::Maneuver| back.result.position().unwrap().family().unwrap().to_string();
        let families: BTreeSet<_> = from.board().all_maneuvers().iter().map(family).collect();
        assert_eq!(from.board().all_maneuvers().len(), 2);
        assert_eq!(Vec::from_iter(families), ["horizontal", "vertical"]);
    }
}

#[test]
fn a_fold_out_moves_three_tiles_and_leaves_five() {
    let results: Vec<_> = Board::default().maneuvers(Transform::FoldOut).iter().map(|out| out.result).collect();
    assert_eq!(results.len(), 4);
    assert!(results.contains(&board(". 3* 4 / 1 2* 5 / 8 7* 6")));
    for from in Position::catalog().iter().map(Position::board) {
        for way in from.maneuvers(Transform::FoldOut) {
            let after = way.folds.iter().fold(from, |board, &fold| board.play_in_place(fold).unwrap());
            assert_eq!(from.tiles().filter(|&tile| from.pose(tile) != after.pose(tile)).count(), 3, "{from}");
        }
    }
}
