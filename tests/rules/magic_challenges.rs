use super::support::{act, folds, played};
use crate::magic::{Board, Fold, Position};
use crate::play::magic::challenges::{ladder, par};
use crate::play::magic::{Action, Config, MagicSession, Purpose, headline};
use crate::play::stored::Bests;
use crate::play::stored::Stored;
use crate::play::{Command, Cue, Outcome, Session};

const FIRST: &str = "3,4 up over";
const SECOND: &str = "3,4,5,6 right over";

fn fold(text: &str) -> Action {
    Action::fold(&folds(text))
}

/// The first rung, which those two folds solve.
fn attempt(actions: impl IntoIterator<Item = Action>) -> MagicSession {
    played(ladder(8).remove(0), actions)
}

#[test]
fn the_ladder_climbs_from_two_folds_to_ten() {
    let pars = ladder(8).into_iter().map(|config| par(config.game.start(), &config.goal.unwrap()).unwrap());
    assert_eq!(pars.collect::<Vec<_>>(), [2, 3, 4, 5, 6, 6, 7, 8, 10]);
}

#[test]
fn best_results_keep_the_least_and_leave_other_formats_alone() {
    let (start, goal) = (Board::default(), Position::goal().board());
    let mut bests = Bests::from_text("").unwrap();
    for count in [14, 10, 12] {
        bests.record(&start.turned(Fold::TURN_OVER).mirrored(), &goal, count);
    }
    assert_eq!(bests.to_text(), "ringfold best 1\n6e626e62 a6eae262 10");
    assert_eq!(Bests::from_text(&bests.to_text()).unwrap().get(&start, &goal), Some(10));
    assert_eq!(Bests::from_text("ringfold best 2\n{}"), None);
}

#[test]
fn showing_the_way_keeps_the_challenge_and_its_folds_and_marks_it_helped() {
    let mut session = attempt([fold(FIRST)]);
    assert_eq!(act(&mut session, Action::Ask(Purpose::Walkthrough)), Outcome::SameGame);
    assert_eq!((session.title(), session.cost(), session.mode().route_from()), ("Open it out", 1, Some(1)));
    session.apply(Action::fold(session.pointed().as_slice()));
    assert_eq!((session.is_solved(), session.score()), (true, None));
    assert_eq!(headline::disqualification(&session), Some("Helped"));
}

#[test]
fn only_a_fresh_start_clears_the_mark_of_help() {
    let undo = || Action::from(Command::Undo);
    for purpose in [Purpose::Hint, Purpose::Walkthrough] {
        let helped = || [fold(FIRST), undo(), fold("all left over"), Action::Ask(purpose), undo(), undo(), undo()];
        assert_eq!(attempt(helped().into_iter().chain([fold(FIRST), fold(SECOND)])).score(), None);
        assert_eq!(attempt(helped().into_iter().chain([Action::Reset, fold(FIRST), fold(SECOND)])).score(), Some(2));
    }
}

#[test]
fn only_ones_own_folds_count() {
    let theirs: Config = attempt([fold(FIRST), fold(SECOND)]).config();
    let cue = |cue| Action::from(Command::Cue(cue));
    for (actions, score) in [
        (vec![], None),
        (vec![fold("all left over")], None),
        (vec![cue(Cue::Back), fold(SECOND)], None),
        (vec![cue(Cue::Scrub(0)), fold(FIRST), cue(Cue::Forward)], None),
        (vec![cue(Cue::Scrub(0)), fold(FIRST), fold(SECOND)], Some(2)),
    ] {
        let session = played(theirs.clone(), actions.clone());
        assert_eq!((session.is_solved(), session.score()), (true, score), "{actions:?}");
    }
}

#[test]
fn undo_takes_back_a_route_before_any_fold_of_ones_own() {
    let session = attempt([fold(FIRST), Action::Ask(Purpose::Walkthrough), Command::Undo.into()]);
    assert_eq!((session.playback().cursor, session.mode().route_from()), (1, None));
}

#[test]
fn help_is_not_forgotten_by_redo() {
    let other = ladder(8)[0].board().folds().into_iter().find(|&other| other != folds(FIRST)[0]).unwrap();
    let undo = || Action::from(Command::Undo);
    let hint = Action::Ask(Purpose::Hint);
    let session =
        attempt([Action::fold(&[other]), undo(), fold(FIRST), undo(), hint, Command::Redo.into(), fold(SECOND)]);
    assert_eq!((session.is_solved(), session.score()), (true, None));
}
