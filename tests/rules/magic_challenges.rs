use super::support::{act, folds, level, played, route_of};
use crate::magic::{Board, Fold, Method, Position};
use crate::play::magic::{Action, Config, MAX_FOLDS, MagicSession, Purpose};
use crate::play::stored::Bests;
use crate::play::stored::Stored;
use crate::play::{Command, Cue, Outcome, Session};

const FIRST: &str = "3,4 up over";
const SECOND: &str = "3,4,5,6 right over";

fn fold(text: &str) -> Action {
    Action::fold(&folds(text))
}

/// The level which those two folds solve.
fn attempt(actions: impl IntoIterator<Item = Action>) -> MagicSession {
    played(level("open_it_out"), actions)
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
    assert_eq!(session.disqualification().map(|flaw| flaw.to_string()).as_deref(), Some("Helped"));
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
    let other = level("open_it_out").board().folds().into_iter().find(|&other| other != folds(FIRST)[0]).unwrap();
    let undo = || Action::from(Command::Undo);
    let hint = Action::Ask(Purpose::Hint);
    let session =
        attempt([Action::fold(&[other]), undo(), fold(FIRST), undo(), hint, Command::Redo.into(), fold(SECOND)]);
    assert_eq!((session.is_solved(), session.score()), (true, None));
}

#[test]
fn a_score_counts_the_moves_that_the_par_does() {
    let cross = level("cross");
    for (method, expected) in [(Method::Folds, Some(8)), (Method::Shears, None)] {
        let route = route_of(cross.game.start(), &cross.goal.unwrap(), method).folds();
        let session = played(cross.clone(), route.iter().map(|&fold| Action::fold(&[fold])));
        assert_eq!((session.is_solved(), session.score()), (true, expected));
    }
}

#[test]
fn a_tap_on_a_transform_is_help() {
    let six_flip = level("the_six_flip");
    let ways = six_flip.board().all_maneuvers();
    let way = ways.into_iter().find(|way| way.result.state() == six_flip.goal.unwrap().state()).unwrap();
    let session = played(six_flip, [Action::Transform(way.folds)]);
    let flaw = session.disqualification().map(|flaw| flaw.to_string());
    assert_eq!((session.is_solved(), session.score(), flaw.as_deref()), (true, None, Some("Helped")));
}

#[test]
fn every_best_is_kept() {
    let (mut bests, boards) = (Bests::default(), Position::catalog().iter().map(Position::board).collect::<Vec<_>>());
    for (start, goal) in boards[..7].iter().flat_map(|start| boards.iter().map(move |goal| (start, goal))) {
        bests.record(start, goal, 5);
    }
    assert_eq!((bests.write().lines().count(), bests.get(&boards[0], &boards[0])), (7 * 96, Some(5)));
}

#[test]
fn a_game_that_has_dropped_folds_says_so_and_has_no_score() {
    let mut config = level("open_it_out");
    config.game.extend([FIRST, "3,4 down over"].map(folds).into_iter().cycle().take(MAX_FOLDS));
    config.cursor = MAX_FOLDS;
    assert!(!MagicSession::from(config.clone()).has_dropped_folds());
    let session = MagicSession::restore(&played(config, [fold(FIRST), fold(SECOND)]).save()).unwrap();
    assert_eq!((session.has_dropped_folds(), session.is_solved(), session.score()), (true, true, None));
}

#[test]
fn an_earlier_game_counts_only_the_folds_that_were_made() {
    let challenge = Config { goal: Some(Position::goal().board()), ..Config::default() };
    let shown = played(challenge, [Action::Ask(Purpose::Walkthrough)]);
    assert_eq!((shown.length() > 0, shown.summary().count), (true, 0));
}

#[test]
fn scramble_keeps_a_message_that_was_typed_and_not_one_that_came_with_a_link() {
    let linked = || Config { title: "Theirs".to_owned(), goal: Some(Board::default()), ..Config::default() };
    let (typed, scramble) = (Command::Retitle("Mine".to_owned()).into(), || Action::Scramble { seed: 1 });
    let own = played(linked(), [typed, scramble()]);
    assert_eq!((own.title(), own.mode().target()), ("Mine", &Board::default()));
    let rematch = played(linked(), [scramble()]);
    assert_eq!((rematch.title(), rematch.mode().target()), ("", &Board::default()));
    let again = played(linked(), [scramble(), Action::Reset]);
    assert_eq!((again.board(), again.mode().target()), (rematch.board(), &Board::default()));
    let won =
        || Config { goal: Some(Board::default().play_all(&folds("4,5 left over")).unwrap()), ..Config::default() };
    let after_win =
        |writing| played(won(), [Action::fold(&folds("4,5 left over")), writing, scramble()]).title().to_owned();
    assert_eq!(after_win(Command::Retitle("Done in one".to_owned()).into()), "");
    assert_eq!(after_win(Action::WriteMessage("Try mine".to_owned())), "Try mine");
    let mut reloaded = MagicSession::restore(&own.save()).unwrap();
    reloaded.apply(scramble());
    assert_eq!(reloaded.title(), "Mine");
}
