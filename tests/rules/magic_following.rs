//! How Solve mine keeps up with a toy that is being folded along a route.

use super::support::{act, played};
use crate::magic::{Board, Method, Position};
use crate::play::magic::finder::{Finder, Lie};
use crate::play::magic::{Action, Config, MagicSession, WantedRoute};
use crate::play::stored::{Preferences, Stored};
use crate::play::{Command, Cue, Session};
use crate::scene::magic::Art;

fn goal() -> Board {
    Position::goal_of(8).unwrap().board()
}

fn found() -> (Finder, Board) {
    let (mut finder, toy) = (Finder::default(), Position::catalog()[65].board());
    finder.lay_out(&toy);
    (finder.clone(), finder.found().unwrap())
}

/// Shows a step of the route, and reloads the `finder`.
fn follow(finder: &mut Finder, from: Board, to: Board, step: usize) -> MagicSession {
    let wanted = WantedRoute { from, to, method: Method::Gentle, art: Art::RINGS };
    let mut session = played(Config::default(), [Action::ShowTheWay(Box::new(wanted))]);
    let step = step.min(session.length());
    act(&mut session, Command::Cue(Cue::Scrub(step)));
    finder.follow(&session);
    *finder = Finder::from_text(&finder.to_text()).unwrap();
    session
}

fn step(finder: &Finder) -> Option<usize> {
    finder.route().map(|route| route.cursor)
}

#[test]
fn a_route_is_kept_until_another_is_begun_from_the_toy() {
    let (mut finder, toy) = found();
    follow(&mut finder, toy, goal(), 3);
    follow(&mut finder, toy, toy.own_start(), 0);
    follow(&mut finder, toy.own_start(), goal(), 5);
    assert_eq!(step(&finder), Some(3));
    follow(&mut finder, toy, goal(), 0);
    assert_eq!(step(&finder), None);
}

#[test]
fn a_second_route_goes_on_from_the_first_and_fresh_answers_end_both() {
    let (mut finder, toy) = found();
    let at_start = *follow(&mut finder, toy, toy.own_start(), usize::MAX).board();
    for made in [2, 0] {
        follow(&mut finder, at_start, goal(), made);
        assert_eq!(step(&finder), Some(made));
    }
    finder.lay_out(&toy);
    assert_eq!(step(&finder), None);
}

#[test]
fn a_guess_at_the_stringing_holds_until_it_is_seen() {
    let finder = Finder::read(&Finder { guessed_stringing: Some(true), ..found().0 }.write());
    let mut preferences = Preferences::default();
    assert!(finder.as_strung(&goal(), &preferences).is_mirrored());
    preferences.set_mirrored(8, false);
    assert!(!finder.as_strung(&goal(), &preferences).is_mirrored());
}

#[test]
fn answers_that_are_given_up_can_be_had_back_after_a_reload() {
    let (mut finder, toy) = found();
    follow(&mut finder, toy, goal(), 3);
    let before = finder.clone();
    finder.give_up(false);
    finder.give_up(false);
    assert_eq!((finder.found(), step(&finder)), (None, None));
    let reloaded = <Finder as crate::play::stored::Stored>::read(&crate::play::stored::Stored::write(&finder));
    assert_eq!(
        reloaded.with_earlier_answers().map(|earlier| (earlier.found(), step(&earlier))),
        Some((before.found(), Some(3)))
    );
}

#[test]
fn a_toy_that_is_said_to_be_bunched_is_still_on_its_route() {
    let (mut finder, toy) = found();
    follow(&mut finder, toy, goal(), 3);
    finder.lie = Some(Lie::Bunched);
    assert_eq!(step(&finder), Some(3));
    follow(&mut finder, toy, goal(), 5);
    assert_eq!(step(&finder), Some(5));
}

#[test]
fn a_toy_that_is_laid_out_where_it_was_found_keeps_its_owners_answers() {
    let (mut finder, toy) = found();
    let turned = toy.play_all(&super::support::folds("all clockwise")).unwrap();
    (finder.is_typing, finder.text) = (true, turned.to_string());
    let before = finder.clone();
    finder.lay_out(&toy);
    assert_eq!(finder, before);
}

#[test]
fn a_route_from_the_front_page_does_not_take_the_place_of_the_toys_own() {
    let mut finder = Finder::default();
    finder.lay_out(&Board::default());
    follow(&mut finder, Board::default(), goal(), 6);
    let actions = [Action::Ask(crate::play::magic::Purpose::Walkthrough), Command::Cue(Cue::Forward).into()];
    finder.follow(&super::support::played(crate::play::magic::Config::default(), actions));
    assert_eq!(step(&finder), Some(6));
}

#[test]
fn giving_up_the_master_leaves_the_magic_on_its_route() {
    let (mut finder, toy) = found();
    follow(&mut finder, toy, goal(), 3);
    finder.give_up(true);
    let mut finder = Finder::from_text(&finder.to_text()).unwrap();
    finder.choose_toy(false);
    assert_eq!(step(&finder), Some(3));
}

#[test]
fn going_back_to_earlier_answers_keeps_the_stacks_that_were_counted_since() {
    for lie in [Lie::Open, Lie::Bunched] {
        let (mut finder, toy) = found();
        follow(&mut finder, toy, goal(), 3);
        finder.lie = Some(lie);
        finder.give_up(false);
        finder.lie = Some(Lie::Bunched);
        finder.bunch.tiles.push(crate::magic::Cell { row: 0, column: 0 });
        let earlier = finder.with_earlier_answers().unwrap();
        assert_eq!((&earlier.bunch, step(&earlier)), (&finder.bunch, Some(3)));
    }
}

#[test]
fn a_stray_answer_that_is_taken_back_brings_back_the_route() {
    let (mut finder, toy) = found();
    follow(&mut finder, toy, goal(), 3);
    let own = finder.answers[0];
    finder.answer(0, goal());
    assert_eq!(step(&finder), None);
    finder.answer(0, own);
    assert_eq!(step(&finder), Some(3));
}
