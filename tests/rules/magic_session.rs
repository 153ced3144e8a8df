use ringfold::magic::{Board, Fold, Position, Transform};
use ringfold::play::Cue;
use ringfold::play::magic::{Action, MAX_FOLDS, Method, Session, Wish};

use crate::support::{board, folds};

fn session(actions: impl IntoIterator<Item = Action>) -> Session {
    let mut session = Session::default();
    actions.into_iter().for_each(|action| act(&mut session, action));
    session
}

fn act(session: &mut Session, action: Action) {
    session.apply(action);
    while session.pilot.is_thinking() {
        session.apply(Action::Think);
    }
}

#[test]
fn a_transform_is_one_step_of_undo() {
    let fold_out = Board::default().maneuvers(Transform::FoldOut).remove(0);
    let mut session = session([Action::fold(&fold_out.folds)]);
    assert_eq!(session.game().steps()[0].transform, Some(Transform::FoldOut));
    session.apply(Action::Undo);
    assert_eq!((*session.board(), session.can_undo()), (Board::default(), false));
    session.apply(Action::Redo);
    assert_eq!(*session.board(), fold_out.result);
}

#[test]
fn scramble_and_reset_can_be_undone() {
    let mut session = session([Action::fold(&folds("4,5 left over"))]);
    let folded = *session.board();
    session.apply(Action::Scramble { seed: 3 });
    let scrambled = *session.board();
    session.apply(Action::Reset);
    assert_eq!(*session.board(), Board::default());
    for (action, expected) in [(Action::Undo, scrambled), (Action::Undo, folded), (Action::Redo, scrambled)] {
        session.apply(action);
        assert_eq!(*session.board(), expected);
    }
}

#[test]
fn scrambles_reach_every_other_position() {
    let reached: std::collections::HashSet<_> =
        (0..900).map(|seed| session([Action::Scramble { seed }]).board().position().unwrap().number()).collect();
    assert_eq!(reached.len(), 94);
}

#[test]
fn hints_lead_to_the_goal_which_turns_to_show_its_back() {
    let mut session = Session::default();
    for count in 0..10 {
        if count == 4 {
            session.apply(Action::fold(&[Fold::ROTATE]));
        }
        act(&mut session, Action::Ask(Wish::Hint));
        session.apply(Action::fold(&session.pointed()));
    }
    assert!(session.is_solved());
    assert!(session.board().to_string().contains('\''));
    act(&mut session, Action::Ask(Wish::Hint));
    assert_eq!(session.hint, Some(vec![]));
}

#[test]
fn a_route_by_transforms_first_opens_the_puzzle_out() {
    let actions =
        [Action::fold(&folds("4,5 left over")), Action::SetMethod(Method::Transforms), Action::Ask(Wish::Walkthrough)];
    let session = session(actions);
    let named: Vec<_> = session.game().steps().iter().map(|step| step.transform).collect();
    assert_eq!(named[..3], [None, Some(Transform::Twist), Some(Transform::FoldOut)]);
    assert_eq!(session.game().end().position(), Some(Position::goal()));
}

#[test]
fn a_walkthrough_that_was_left_is_resumed_where_it_stood() {
    let turn = || Action::fold(&[Fold::ROTATE]);
    for way_back in [vec![Action::Resume], vec![Action::Undo, Action::Undo]] {
        let mut session = session([Action::Ask(Wish::Walkthrough)]);
        session.apply(Action::fold(&session.pointed()));
        let before = session.shared();
        [turn(), turn()].into_iter().for_each(|action| session.apply(action));
        assert!(!session.walkthrough);
        way_back.into_iter().for_each(|action| session.apply(action));
        assert_eq!(session.shared(), before);
    }
    let own = *session([turn()]).board();
    assert_eq!(*session([Action::Ask(Wish::Walkthrough), turn(), Action::Resume, Action::Undo]).board(), own);
    assert!(!session([Action::Ask(Wish::Walkthrough), turn(), Action::Reset]).can_resume());
}

#[test]
fn a_walkthrough_survives_being_followed_by_hand_and_mirrored() {
    let mut session = session([Action::Ask(Wish::Walkthrough)]);
    let route = session.game().folds().to_vec();
    session.apply(Action::fold(&route[..1]));
    session.apply(Action::Mirror);
    assert!(session.walkthrough);
    assert_eq!(session.pointed(), [route[1].mirrored()]);
    session.apply(Action::Cue(Cue::Scrub(usize::MAX)));
    assert!(session.is_solved());
}

#[test]
fn squaring_up_gives_catalog_form_from_any_hold() {
    for turns in ["all left over", "all up over; all clockwise quarter", "all clockwise", "all left over quarter"] {
        let session = session([Action::fold(&folds(turns)), Action::SquareUp]);
        assert_eq!(*session.board(), board("1 2* 3 4* / 8 7* 6 5*"), "{turns}");
    }
}

#[test]
fn play_goes_on_past_the_longest_game() {
    let session = session((0..MAX_FOLDS + 3).map(|_| Action::fold(&[Fold::TURN_OVER])));
    assert_eq!(session.game().folds().len(), MAX_FOLDS);
    assert_eq!(*session.board(), Board::default().play(Fold::TURN_OVER).unwrap());
}

#[test]
fn opening_a_link_can_be_undone_and_an_idle_undo_keeps_a_walkthrough() {
    let walking = session([Action::Ask(Wish::Walkthrough)]).shared();
    let mut opened = Session::from(walking.clone());
    opened.apply(Action::Undo);
    assert!(opened.walkthrough);
    let session = session([Action::fold(&folds("4,5 left over")), Action::Open(Box::new(walking)), Action::Undo]);
    assert_eq!(session.game().folds(), folds("4,5 left over"));
}

#[test]
fn hints_of_every_kind_of_route_get_there() {
    for (method, expected) in [(Method::Folds, 10), (Method::Transforms, 12), (Method::Shears, 10)] {
        let mut session = session([Action::SetMethod(method)]);
        let follow_hint = |_: &usize| {
            act(&mut session, Action::Ask(Wish::Hint));
            session.apply(Action::fold(&session.pointed()));
            session.is_solved()
        };
        assert_eq!((1..30).find(follow_hint), Some(expected), "{method:?}");
    }
}
