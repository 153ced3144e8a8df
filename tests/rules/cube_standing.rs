//! Where entered stickers stand in the guides that were being followed.

use super::support::{mag, size};
use crate::cube::{Operation, PartialFacelets, holds, random_state};
use crate::play::cube::entry::{Correction, CubeEntry, Edit};
use crate::play::cube::standing::{Standing, corrected_step, standing, stickers_at};
use crate::play::cube::{Config, CubeSession, Guide, Script};
use crate::play::stored::Stored;
use crate::play::{Command, Cue, Session};
use crate::scene::cube::Style;

const SOLUTION: &str = "R U F D L B R U";

fn guide_in(style: Style, moves: &str, made: usize) -> CubeSession {
    let start = PartialFacelets::solved(size(3)).after(&mag(3, moves).inverse().effect());
    let script =
        Script { facelets: Some(start), moves: moves.to_owned(), guide: Some(Guide::Solution), ..Script::default() };
    Config { script, cursor: Some(made), style, ..Config::default() }.into()
}

fn guide(moves: &str, made: usize) -> CubeSession {
    guide_in(Style::default(), moves, made)
}

/// The stickers after a `slip` at the step `made`, as they are after a reload.
fn corrected(guide: &CubeSession, made: usize, slip: &str) -> CubeEntry {
    let (mut entry, colours) = (CubeEntry::default(), stickers_at(guide, made));
    let real = colours.after(&mag(3, slip).effect());
    entry.apply(Edit::Correct(Correction { colours, guide_start: Some(stickers_at(guide, 0)) }));
    entry.apply(Edit::Type(real));
    CubeEntry::from_text(&entry.to_text()).unwrap()
}

fn told(entry: &CubeEntry, guides: &[CubeSession]) -> Option<Standing> {
    standing(entry, guides).map(|(_, standing)| standing)
}

#[test]
fn the_stickers_that_a_guide_began_with_are_known_wherever_it_was_left() {
    let mut entry = CubeEntry::default();
    entry.apply(Edit::Open(stickers_at(&guide(SOLUTION, 0), 0)));
    for (made, expected) in [(0, None), (3, Some(Standing::MovedOn)), (8, Some(Standing::Finished))] {
        assert_eq!(told(&entry, &[guide("F U", 1), guide(SOLUTION, made)]), expected);
    }
}

#[test]
fn a_look_at_the_beginning_keeps_the_way_back() {
    let (mut entry, mut left) = (CubeEntry::default(), guide(SOLUTION, 3));
    entry.apply(Edit::Open(stickers_at(&left, 0)));
    left.command(Command::Cue(Cue::Peek(0)));
    assert_eq!(told(&entry, &[left]), Some(Standing::MovedOn));
}

#[test]
fn a_cube_that_was_only_turned_in_the_hand_has_not_moved_on() {
    let (mut entry, moves) = (CubeEntry::default(), "F123* U123 R U F");
    entry.apply(Edit::Open(stickers_at(&guide(moves, 0), 0)));
    assert_eq!(
        [2, 3].map(|made| told(&entry, &[guide(moves, made)])),
        [Standing::OnlyTurnedWhole, Standing::MovedOn].map(Some)
    );
}

#[test]
fn a_slip_is_found_in_a_cube_that_was_entered_anew_however_it_was_held() {
    let left = guide(SOLUTION, 4);
    for (hold, _) in holds(size(3)) {
        let real = stickers_at(&left, 2).after(&mag(3, "F- D").effect()).after(&Operation::of(hold, size(3)).effect());
        let mut entry = CubeEntry::default();
        entry.apply(Edit::Open(real.clone()));
        let Some(Standing::Corrected { way: Some(way), .. }) = told(&entry, &[guide(SOLUTION, 4)]) else {
            panic!("{real}")
        };
        assert_eq!(real.after(&Operation::of(way.turns, size(3)).effect()), stickers_at(&left, way.made));
        entry.apply(Edit::Open((&random_state(size(3), 1)).into()));
        assert_eq!(told(&entry, &[guide(SOLUTION, 4)]), None);
    }
}

#[test]
fn a_correction_is_found_from_either_side_of_its_step_and_in_any_colours() {
    let mut turned_round = Style::default().colours;
    turned_round.rotate_left(3);
    for style in [Style::default(), Style::default().coloured(turned_round)] {
        let entry = corrected(&guide_in(style, SOLUTION, 4), 4, "B-");
        for made in [0, 3, 4, 5] {
            let Some(Standing::Corrected { step: 4, way: Some(way) }) =
                told(&entry, &[guide_in(style, SOLUTION, made)])
            else {
                panic!("no way back from move {made}");
            };
            assert_eq!((way.turns, way.made), (mag(3, "B").moves().collect(), 4));
        }
    }
}

#[test]
fn a_correction_at_the_end_of_one_guide_is_none_of_the_next() {
    let entry = corrected(&guide(SOLUTION, 8), 8, "F-");
    assert_eq!(corrected_step(&entry, &guide("F", 1)), None);
    assert_eq!(told(&entry, &[guide("F", 1), guide(SOLUTION, 8)]), Some(Standing::Finished));
}
