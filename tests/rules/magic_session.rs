use super::support::{act, board, folds, played};
use crate::export::Exportable;
use crate::magic::{Board, Fold, Method, Moves, Position, Transform, shapes};
use crate::play::magic::{Action, Advice, Config, MAX_FOLDS, MagicSession, Mode, Purpose, WantedRoute, headline};
use crate::play::{Command, Cue, Outcome, Session};
use crate::scene::magic::Art;

const UNDO: Action = Action::Command(Command::Undo);
const REDO: Action = Action::Command(Command::Redo);
const SHOW_THE_WAY: Action = Action::Ask(Purpose::Walkthrough);

#[test]
fn a_route_away_from_the_goal_is_to_be_followed_and_not_turned_over() {
    let wanted =
        WantedRoute { from: Position::goal().board(), to: Board::default(), method: Method::Gentle, art: Art::RINGS };
    assert_eq!(headline::task(&session([Action::ShowTheWay(Box::new(wanted))])), headline::Headline::FollowRoute);
}

#[test]
fn a_route_that_begins_on_the_front_tells_the_two_ways_round_apart() {
    let [upright, turned] = [Board::default(), Board::default().turned(Fold::ROTATE).turned(Fold::ROTATE)]
        .map(|board| crate::words::magic::strings::at_outset(&board));
    assert!(upright.contains("three rings underneath") && turned.contains("three rings underneath"));
    assert_ne!(upright.split('.').next(), turned.split('.').next());
}

fn session(actions: impl IntoIterator<Item = Action>) -> MagicSession {
    played(Config::default(), actions)
}

fn fold(text: &str) -> Action {
    Action::fold(&folds(text))
}

fn show_the_way(from: Board, number: usize, method: Method) -> Action {
    Action::ShowTheWay(Box::new(WantedRoute {
        from,
        to: Position::catalog()[number - 1].board(),
        method,
        art: Art::RINGS,
    }))
}

fn is_walkthrough(session: &MagicSession) -> bool {
    matches!(session.mode(), Mode::Walkthrough { .. })
}

/// Returns how many there were.
fn follow_hints(session: &mut MagicSession) -> usize {
    let is_done = |_: &usize| {
        act(session, Action::Ask(Purpose::Hint));
        session.pointed().map(|fold| session.apply(Action::fold(&[fold]))).is_none()
    };
    (0..40).find(is_done).unwrap()
}

#[test]
fn a_transform_is_one_step_of_undo() {
    let fold_out = Board::default().maneuvers(Transform::FoldOut).remove(0);
    let mut session = session([Action::fold(&fold_out.folds)]);
    assert_eq!(session.game().steps()[0].transform, Some(Transform::FoldOut));
    session.apply(UNDO);
    assert_eq!((*session.board(), session.can_undo()), (Board::default(), false));
    session.apply(REDO);
    assert_eq!(*session.board(), fold_out.result);
}

#[test]
fn closing_a_route_that_was_not_begun_brings_back_the_game_that_asked_for_it() {
    let own = || [fold("4,5 left over"), Command::Retitle("Mine".to_owned()).into()];
    let closed = session(own().into_iter().chain([SHOW_THE_WAY, Action::CloseWalkthrough]));
    assert_eq!(closed.config(), session(own()).config());

    let mut begun = session(own().into_iter().chain([SHOW_THE_WAY, Command::Cue(Cue::Forward).into()]));
    let reached = *begun.board();
    act(&mut begun, Action::CloseWalkthrough);
    assert_eq!((*begun.board(), is_walkthrough(&begun)), (reached, false));
}

#[test]
fn scramble_and_reset_can_be_undone() {
    let mut session = session([fold("4,5 left over")]);
    let folded = *session.board();
    assert_eq!(session.apply(Action::Scramble { seed: 3 }), Outcome::NewGame);
    let scrambled = *session.board();
    assert_eq!(
        [Action::Reset, Action::Reset].map(|action| session.apply(action)),
        [Outcome::NewGame, Outcome::SameGame]
    );
    assert_eq!(*session.board(), Board::default());
    for (action, expected) in [(UNDO, scrambled), (UNDO, folded), (REDO, scrambled)] {
        session.apply(action);
        assert_eq!(*session.board(), expected);
    }
}

#[test]
fn undo_brings_back_the_folds_that_a_stray_one_replaced() {
    let mut session = session([fold("3,4,5,6 left over"), fold("3,4 down over"), fold("2,3 left over"), UNDO, UNDO]);
    let before = session.config();
    session.apply(fold("all clockwise quarter"));
    let strayed = session.config();
    session.apply(UNDO);
    assert_eq!((session.config(), session.gliding_game().folds()), (before, strayed.game.folds()));
    session.apply(REDO);
    assert_eq!(session.config(), strayed);
}

#[test]
fn scrambles_reach_every_other_position() {
    let reached: std::collections::HashSet<_> =
        (0..900).map(|seed| session([Action::Scramble { seed }]).board().position().unwrap().number()).collect();
    assert_eq!(reached.len(), 94);
}

#[test]
fn hints_lead_to_the_goal_which_turns_to_show_its_back() {
    let mut session = session([]);
    for count in 0..11 {
        if count == 4 {
            session.apply(Action::fold(&[Fold::ROTATE]));
        }
        act(&mut session, Action::Ask(Purpose::Hint));
        session.apply(Action::fold(session.pointed().as_slice()));
    }
    assert!(session.is_solved());
    assert!(session.board().to_string().contains('\''));
    act(&mut session, Action::Ask(Purpose::Hint));
    assert_eq!(session.advice(), &Advice::AlreadyThere);
}

#[test]
fn hints_of_every_kind_of_route_get_there() {
    for (method, expected) in [(Method::Folds, 10), (Method::Transforms, 12), (Method::Shears, 10)] {
        let mut session = session([Action::SetMethod(method)]);
        assert_eq!((follow_hints(&mut session), session.is_solved()), (expected, true), "{method:?}");
    }
}

#[test]
fn after_a_scramble_hints_lead_to_the_goal_and_not_to_an_earlier_target() {
    for number in [18, 27] {
        let mut session =
            session([show_the_way(Board::default(), number, Method::Folds), Action::Scramble { seed: 1 }]);
        follow_hints(&mut session);
        assert!(session.board().is_goal() && session.mode().target().is_goal());
    }
}

#[test]
fn a_walk_by_transforms_does_not_steer_the_next_walkthrough() {
    let from = Position::catalog()[26].board();
    let session =
        session([show_the_way(Board::default(), 87, Method::Transforms), show_the_way(from, 87, Method::Folds)]);
    assert_eq!(session.game().cost(usize::MAX), 7);
}

#[test]
fn a_route_by_transforms_first_opens_the_puzzle_out() {
    let session = session([fold("4,5 left over"), Action::SetMethod(Method::Transforms), SHOW_THE_WAY]);
    let named: Vec<_> = session.game().steps().iter().map(|step| step.transform).collect();
    assert_eq!(named[..3], [None, Some(Transform::Twist), Some(Transform::FoldOut)]);
    assert_eq!(session.game().end().position(), Some(Position::goal()));
}

#[test]
fn an_answer_to_an_earlier_question_is_passed_over() {
    let mut session = session([]);
    session.apply(SHOW_THE_WAY);
    let stale = session.request().unwrap().clone();
    session.apply(Action::Restring { mirrored: true });
    session.apply(Action::Answer(Box::new(stale), Err(crate::play::SolverFailure::TimedOut)));
    assert!(session.request().unwrap().from.is_mirrored());
}

#[test]
fn a_walkthrough_that_was_left_keeps_its_target_and_is_resumed_where_it_stood() {
    let turn = || Action::fold(&[Fold::ROTATE]);
    for way_back in [vec![Action::ResumeWalkthrough], vec![UNDO, UNDO]] {
        let mut session = session([show_the_way(Board::default(), 27, Method::Folds)]);
        session.apply(Action::fold(session.pointed().as_slice()));
        let before = session.config();
        [turn(), turn()].into_iter().for_each(|action| _ = session.apply(action));
        assert!(!is_walkthrough(&session) && session.can_resume());
        assert_eq!(session.mode().target().position().unwrap().number(), Some(27));
        way_back.into_iter().for_each(|action| _ = session.apply(action));
        assert_eq!((session.config(), session.can_resume()), (before, false));
    }
    let own = *session([turn()]).board();
    assert_eq!(*session([SHOW_THE_WAY, turn(), Action::ResumeWalkthrough, UNDO]).board(), own);
    assert!(!session([SHOW_THE_WAY, turn(), Action::Reset]).can_resume());
}

#[test]
fn a_walkthrough_survives_being_followed_by_hand_and_restrung_and_says_so() {
    let mut session = session([SHOW_THE_WAY]);
    let route = session.game().folds().to_vec();
    session.apply(Action::fold(&route[..1]));
    assert!(!session.config().sheet().unwrap().contains("mirror"));
    session.apply(Action::Restring { mirrored: true });
    assert!(is_walkthrough(&session));
    assert_eq!(session.pointed(), Some(route[0].mirrored()));
    assert!(session.config().sheet().unwrap().contains(">For a toy that is strung the mirror way.</text>"));
    assert!(session.config().svg().contains("strung the mirror way"));
    session.apply(Command::Cue(Cue::Scrub(usize::MAX)).into());
    assert!(session.is_solved());
}

#[test]
fn squaring_up_gives_catalog_form_from_any_hold() {
    for turns in ["all left over", "all up over; all clockwise quarter", "all clockwise", "all left over quarter"] {
        let session = session([fold(turns), Action::SquareUp]);
        assert_eq!(*session.board(), board("1 2* 3 4* / 8 7* 6 5*"), "{turns}");
    }
}

#[test]
fn play_goes_on_past_the_longest_game() {
    let session = session((0..MAX_FOLDS + 3).map(|_| Action::fold(&[Fold::TURN_OVER])));
    assert_eq!(session.game().folds().len(), MAX_FOLDS);
    assert_eq!(*session.board(), Board::default().turned(Fold::TURN_OVER));
}

#[test]
fn an_idle_undo_keeps_a_walkthrough() {
    assert!(is_walkthrough(&played(session([SHOW_THE_WAY]).config(), [UNDO])));
}

#[test]
fn redo_does_the_same_after_a_reload() {
    let made = ["4,5 left under", "4 down under"].map(fold);
    for undone in 0..5 {
        let actions = made.iter().cloned().chain([Action::Scramble { seed: 1 }]);
        let mut live = session(actions.chain(std::iter::repeat_n(UNDO, undone)));
        let mut reloaded = MagicSession::restore(&live.save()).unwrap();
        for _ in 0..4 {
            live.apply(REDO);
            reloaded.apply(REDO);
            assert_eq!(reloaded.config(), live.config());
        }
    }
}

#[test]
fn a_wanted_route_is_still_searched_for_after_a_reload() {
    let mut live = session([]);
    live.apply(show_the_way(Board::default(), 27, Method::Folds));
    assert!(live.request().is_some());
    assert_eq!(MagicSession::restore(&live.save()).unwrap().request(), live.request());
}

#[test]
fn a_route_to_the_start_ends_with_its_front_up() {
    for position in Position::catalog().iter().step_by(7) {
        for from in [position.board(), position.board().turned(Fold::TURN_OVER)] {
            let wanted = WantedRoute { from, to: Board::default(), method: Method::Gentle, art: Art::RINGS };
            let end = *session([Action::ShowTheWay(Box::new(wanted))]).game().end();
            assert!(end.state() == Board::default().state() && end.is_front_up(), "{from}");
        }
    }
}

#[test]
fn a_step_of_a_walkthrough_counts_by_any_of_its_names() {
    for (_, to) in shapes::all().into_iter().take(8) {
        let wanted = WantedRoute { from: Board::default(), to, method: Method::Folds, art: Art::RINGS };
        let mut session = session([Action::ShowTheWay(Box::new(wanted))]);
        while let Some(pointed) = session.pointed() {
            let after = session.board().play(pointed).unwrap().state();
            let offers = session.board().offers(Moves::SOLID).into_iter();
            let other_name =
                offers.filter(|offer| offer.after == after).map(|offer| offer.fold).find(|&own| own != pointed);
            session.apply(Action::fold(&[other_name.unwrap_or(pointed)]));
            assert!(is_walkthrough(&session));
        }
        assert_eq!(*session.board(), to);
    }
}

#[test]
fn the_win_is_told_only_when_the_rings_show() {
    let ending_front_up = "3,4,5,6 left over; 3,4 down over; 2,3 left over; 3,4,5,6 up over; 5 right over; \
                           2,3,4,5 up over; 4,5 down under; 3,4 right under; 4 up under; 4,5 right under";
    let mut session = session([fold(ending_front_up), Command::Cue(Cue::Scrub(10)).into()]);
    assert_eq!((session.is_solved(), headline::victory(&session)), (true, None));
    session.apply(Command::Cue(Cue::Forward).into());
    assert_eq!(headline::victory(&session).unwrap().to_string(), "Solved! Three linked rings in 10 folds.");
}

#[test]
fn making_the_next_listed_fold_by_hand_leaves_nothing_to_redo() {
    let back_to_the_start = Command::Cue(Cue::Scrub(0)).into();
    let mut session = session([fold("4,5 left under"), Action::Scramble { seed: 1 }, UNDO, back_to_the_start]);
    session.apply(fold("4,5 left under"));
    let made = *session.board();
    session.apply(REDO);
    assert_eq!(*session.board(), made);
}

#[test]
fn undo_out_of_a_captioned_branch_keeps_it_and_undo_back_to_one_begins_no_game() {
    let fold = |text| Action::fold(&folds(text));
    let caption = |made| Action::Command(Command::Caption { made, text: "Mind the strings".into() });
    let mut captioned =
        session([fold("4,5 left over"), fold("1,8 right over"), UNDO, fold("4,5 right over"), caption(1)]);
    assert_eq!(captioned.apply(UNDO), Outcome::OtherWork);
    let mut detour = session([fold("4,5 left over"), fold("1,8 right over"), caption(1), UNDO, fold("4,5 right over")]);
    assert_eq!(detour.apply(UNDO), Outcome::SameGame);
}

#[test]
fn a_route_that_is_closed_on_the_way_leaves_its_destination_as_the_target() {
    let wanted =
        WantedRoute { from: Position::goal().board(), to: Board::default(), method: Method::Gentle, art: Art::RINGS };
    let begun = [Action::ShowTheWay(Box::new(wanted)), Command::Cue(Cue::Scrub(3)).into()];
    let closed = session(begun.into_iter().chain([Action::CloseWalkthrough]));
    assert_eq!((is_walkthrough(&closed), closed.mode().target().state()), (false, Board::default().state()));
}

#[test]
fn a_captioned_route_that_is_closed_before_it_is_begun_stays_on_offer() {
    let caption = Command::Caption { made: 0, text: "Mind the strings".into() };
    assert_eq!(session([SHOW_THE_WAY, caption.into()]).apply(Action::CloseWalkthrough), Outcome::OtherWork);
    assert_eq!(session([SHOW_THE_WAY]).apply(Action::CloseWalkthrough), Outcome::SameGame);
}
