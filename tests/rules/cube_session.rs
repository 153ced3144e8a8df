use crate::cube::{Cube, Facelets, Notation};
use crate::play::cube::{Action, Config, CubeSession, Field, Guide, Remark, Rewrite, Script};
use crate::play::link::{self, Opened};
use crate::play::{Command, Cue, Outcome, Session};
use crate::scene::cube::{Overlay, SCHEMES, Style};

use super::support::{mag, size, typing};

const UNDO: Action = Action::Command(Command::Undo);

fn scrub(step: usize) -> Action {
    Command::Cue(Cue::Scrub(step)).into()
}

fn session(actions: impl IntoIterator<Item = Action>) -> CubeSession {
    let mut session = CubeSession::from(Config::default());
    actions.into_iter().for_each(|action| _ = session.apply(action));
    session
}

#[test]
fn an_error_keeps_the_text_and_the_last_good_cube() {
    let mut session = session([typing("R U"), typing("R U R'")]);
    assert_eq!((session.script().text(Field::Moves), session.cube()), ("R U R'", mag(3, "R U").effect()));
    session.apply(Action::ReadAs(Notation::Standard));
    assert_eq!(session.cube(), mag(3, "R U R-").effect());
}

#[test]
fn a_turn_is_written_in_the_chosen_notation_and_clear_of_comments() {
    let step = mag(3, "R2").moves().next().unwrap();
    let mut session = session([typing("U // first"), Action::Command(Command::Move { what: step, turned: 0.0 })]);
    assert_eq!(session.script().text(Field::Moves), "U // first\nR2+");
    session.apply(Action::Rewrite(Rewrite::Translate));
    session.apply(Action::Command(Command::Move { what: step, turned: 0.0 }));
    assert_eq!(session.script().text(Field::Moves), "U // first\nM' M'");
    (0..3).for_each(|_| _ = session.apply(UNDO));
    assert_eq!(session.script().text(Field::Moves), "U // first");
}

#[test]
fn ends_solved_starts_from_the_inverse() {
    let mut session = session([typing("(R U)50 F"), Action::ToggleEndsSolved]);
    assert_eq!(session.cube(), mag(3, "F- (U- R-)50").effect());
    session.apply(scrub(usize::MAX));
    assert_eq!(session.cube(), Cube::solved(size(3)));
}

#[test]
fn links_hold_everything_and_a_cut_never_changes_a_move() {
    let (setup, moves) = ("F // é".to_owned(), "R2- D R{2}*".to_owned());
    let script = Script {
        size: size(7),
        notation: Notation::Mag,
        setup,
        moves,
        ends_solved: true,
        title: "<b>".into(),
        ..Script::default()
    };
    let style = Style::default().coloured(SCHEMES[2].colours).toggled(Overlay::Marks);
    let config = Config { script, cursor: Some(1), style, ..Config::default() };
    assert_eq!(link::open(&link::write(&config).unwrap()), Opened::Whole(config));
    let Opened::InPart(good, damage) = link::open::<Config>("c1.n3.omag.mU,R2") else { panic!("part of it is good") };
    assert_eq!(good.script.moves, "U");
    assert!(damage.to_string().contains("cut off"));
}

#[test]
fn a_turn_changes_the_cube_on_show() {
    let step = mag(3, "D").moves().next().unwrap();
    for (ends_solved, cursor, texts) in
        [(false, 1, ["", "R D (U F)"]), (false, 0, ["", "D R (U F)"]), (true, 3, ["(F- U-) R-", "R (U F) D"])]
    {
        let mut session =
            session([typing("R (U F)")].into_iter().chain(ends_solved.then_some(Action::ToggleEndsSolved)));
        session.apply(scrub(cursor));
        let mut expected = session.cube();
        expected.turn(step);
        session.apply(Action::Command(Command::Move { what: step, turned: 0.0 }));
        assert_eq!(
            (session.cube(), [Field::Setup, Field::Moves].map(|field| session.script().text(field))),
            (expected, texts)
        );
    }
}

#[test]
fn a_rewrite_that_would_pass_a_limit_changes_nothing() {
    let session = session([Action::Resize(size(5)), typing("(R135)400000"), Action::Rewrite(Rewrite::Translate)]);
    assert_eq!(session.script().text(Field::Moves), "(R135)400000");
    assert!(session.refusal().unwrap().to_string().contains("1,000,000 moves") && !session.can_redo());
}

#[test]
fn the_place_in_the_playback_outlasts_a_stray_turn_and_a_change_of_notation() {
    let stray = Action::Command(Command::Move { what: mag(3, "D").moves().next().unwrap(), turned: 0.5 });
    let translate = Action::Rewrite(Rewrite::Translate);
    let switch = [Action::ReadAs(Notation::Standard), Action::ReadAs(Notation::Mag)];
    for detour in [
        &[stray, UNDO][..],
        std::slice::from_ref(&translate),
        &[translate.clone(), UNDO],
        &switch[..1],
        &switch,
        &[Action::Reset, UNDO],
    ] {
        let mut session = session([typing(&"R U F ".repeat(7)), scrub(5)]);
        let before = session.cube();
        detour.iter().for_each(|action| _ = session.apply(action.clone()));
        assert_eq!((session.playback().cursor, session.length(), session.cube()), (5, 21, before), "{detour:?}");
    }
}

#[test]
fn a_translation_with_more_moves_shows_the_same_cube() {
    let session = session([typing("R13 U13 F"), scrub(1), Action::Rewrite(Rewrite::Translate)]);
    assert_eq!((session.playback().cursor, session.cube()), (2, mag(3, "R13").effect()));
}

#[test]
fn nothing_is_solved_from_a_text_with_an_error() {
    let mut session = session([typing("R U F"), typing("R U F' D")]);
    assert_eq!(session.to_solve(), None);
    let facelets = Facelets::from(&mag(3, "R U F").effect());
    let late = Action::Follow { facelets, guide: Guide::Solution, moves: vec![mag(3, "F- U- R-")] };
    assert_eq!((session.apply(late), &*session.script().moves), (Outcome::SameGame, "R U F' D"));
}

#[test]
fn a_paste_of_the_same_length_is_a_step_of_undo() {
    let typed = ["R", "R ", "R U", "R U ", "R U F", "R U F ", "R U F D"].map(typing);
    let session = session(typed.into_iter().chain([typing("L B L B"), UNDO]));
    assert_eq!(session.script().text(Field::Moves), "R U F D");
}

#[test]
fn a_turn_is_not_written_into_a_comment_of_look_alike_slashes() {
    let turn = Command::Move { what: mag(3, "U").moves().next().unwrap(), turned: 0.0 };
    assert_eq!(session([typing("R ／／ note"), turn.into()]).cube(), mag(3, "R U").effect());
}

#[test]
fn a_reconstruction_opens_with_its_scramble_as_the_set_up() {
    let text = "Scramble: R U2 F'\nCross: F U2\nOLL: R'";
    let mut session = session([typing(text)]);
    assert_eq!((&*session.script().setup, &*session.script().moves), ("R U2 F'", "F U2 // Cross\nR' // OLL"));
    assert!(session.run().is_at_goal(session.length()) && session.sheet().is_none());
    session.apply(Action::Rewrite(Rewrite::Mirror));
    assert!(session.script().setup == "L' U2 F" && session.run().is_at_goal(session.length()));
    session.apply(UNDO);
    session.apply(UNDO);
    assert_eq!(session.script().moves, text);
}

#[test]
fn a_reconstruction_keeps_its_own_comments_and_a_list_of_scrambles_is_a_sheet() {
    let solve = session([typing("scramble: R U2 F'\r\n\r\nF U2 // cross: easy\r\n[R': U] U'")]);
    assert_eq!((&*solve.script().setup, &*solve.script().moves), ("R U2 F'", "F U2 // cross: easy\n[R': U] U'"));
    assert!(session([typing("Scramble: R U F'\nScramble: L D B'")]).sheet().is_some());
}

#[test]
fn a_reconstruction_may_have_a_heading_and_its_label_may_be_above_the_scramble_or_after_it() {
    let scrambles = ["Scramble: R U2 F'", "Scramble:\nR U2 F'", "// scramble\nR U2 F'", "R U2 F' // Scramble"];
    let headings = [
        ("", ""),
        ("A fast solve, 4.22\n\n", "// A fast solve, 4.22\n"),
        ("// A\nTime: 4.22\n", "// A\n// Time: 4.22\n"),
    ];
    for (scramble, (heading, comments)) in scrambles.into_iter().flat_map(|own| headings.map(|heading| (own, heading)))
    {
        let solve = session([typing(&format!("{heading}{scramble}\n\nF U2 // cross\nR'"))]);
        assert_eq!(
            (&*solve.script().setup, solve.script().notation),
            ("R U2 F'", Notation::Standard),
            "{heading}{scramble}"
        );
        assert_eq!(solve.script().moves, format!("{comments}F U2 // cross\nR'"));
        assert!(solve.run().is_at_goal(solve.length()));
    }
    assert!(session([typing("Sune: R U R' U R U2 R'\nScramble: L D B'\nT: F R U")]).sheet().is_some());
}

#[test]
fn a_wrapped_scramble_is_whole_and_a_solves_prose_is_a_comment() {
    for (text, setup, moves) in [
        ("Scramble: R U\nF D\n\nSolution\nD' F'\nU' R'", "R U F D", "// Solution\nD' F'\nU' R'"),
        (
            "Scramble: R U\nU' R' // all\n2 STM / 0.5 sec = 4.00 TPS",
            "R U",
            "U' R' // all\n// 2 STM / 0.5 sec = 4.00 TPS",
        ),
        (
            "Scramble:\nR U\nF\nF' // cross\nU' R'\n3.13 seconds, 3 STM",
            "R U F",
            "F' // cross\nU' R'\n// 3.13 seconds, 3 STM",
        ),
        ("Scramble: R U\nF D\nCross: D' F'", "R U F D", "D' F' // Cross"),
        ("Scramble: R U\nU'\nR'", "R U", "U'\nR'"),
        ("Scramble: R U\nD R'\nU R\ny U' L'", "R U", "D R'\nU R\ny U' L'"),
        ("Scramble: R U\ny\nU' B' // cross\nQ R", "R U", "y\nU' B' // cross\nQ R"),
    ] {
        let solve = session([typing(text)]);
        assert_eq!((&*solve.script().setup, &*solve.script().moves), (setup, moves));
        assert_eq!(matches!(solve.remark(), Some(Remark::WrappedScramble(2))), setup != "R U", "{text}");
    }
}

#[test]
fn an_entry_that_is_rubbed_out_letter_by_letter_stays_in_its_sheet_and_takes_its_name_along() {
    let moves = "R U R- U R U* R-";
    let keys = (0..moves.len()).rev().map(|length| typing(&moves[..length])).chain(["F", "F R"].map(typing));
    let mut session = session([typing(&format!("Sune: {moves}\nT: F R U R- U- F-"))].into_iter().chain(keys));
    assert_eq!(session.script().title, "");
    session.apply(Action::Choose(Some(1)));
    session.apply(Action::Choose(Some(0)));
    assert_eq!((&*session.script().title, &*session.script().moves), ("Sune", moves));
}

#[test]
fn a_large_cubes_scramble_is_offered_the_size_that_it_is_for() {
    use crate::play::cube::Offer;

    for (text, slices) in [("3Rw2 Uw' 3Fw B2", 6), ("3Rw' U2 3Rw", 4)] {
        let session = session([typing(text)]);
        let notices = session.diagnostics(Field::Moves).as_ref().unwrap();
        let offers = notices.iter().filter_map(|notice| Offer::for_notice(notice, session.script(), Field::Moves));
        assert!(offers.collect::<Vec<_>>().contains(&Offer::Resize(size(slices))), "{text}");
    }
}

#[test]
fn a_title_does_not_outlast_the_moves_that_it_names() {
    let titled = |action| {
        session([typing("R U R- U R U* R-"), Command::Retitle("Sune".to_owned()).into(), action]).script().title.clone()
    };
    assert_eq!(titled(typing("R U R- U R U* R- U U U")), "Sune");
    for action in [typing("F R U R- U- F-"), Action::Rewrite(Rewrite::Mirror), Action::Rewrite(Rewrite::Invert)] {
        assert_eq!(titled(action), "");
    }
    let sheet = [typing("Sune: R U R- U R U* R-\nT: F R U R- U- F-"), Action::Choose(Some(0))];
    let again = session(sheet.into_iter().chain([Action::Rewrite(Rewrite::Mirror), Action::Choose(Some(0))]));
    assert_eq!(again.script().moves, "R U R- U R U* R-");
    for other in ["L D- B* F", "Scramble: R U F\nF- U- R- // all"] {
        let mut pasted = session([
            typing("Sune: R U R- U R U* R-\nT: F R U R- U- F-\nE - U D-"),
            Action::Choose(Some(0)),
            typing(other),
        ]);
        assert_eq!((&*pasted.script().title, pasted.sheet().unwrap().sheet.entries.len()), ("", 3));
        pasted.apply(Action::Choose(Some(0)));
        assert_eq!(pasted.script().moves, "R U R- U R U* R-");
    }
}

#[test]
fn what_moves_do_is_told_without_a_turn_of_the_whole_cube_that_hides_it() {
    let turned = session([typing("x R' U R' D2 R U' R' D2 R2")]);
    let run = turned.run();
    assert!(run.hides_its_effect_by_turning());
    assert_eq!(run.analysis().cycles.iter().filter(|cycle| cycle.shows()).count(), 1);
    for cursor in [0, run.operation.len()] {
        let all = run.appearance(Style::default().showing(&[Overlay::Arrows]), cursor, None).cycles;
        assert_eq!(run.appearance(Style::default(), cursor, Some(0)).cycles, &all[..1]);
    }
    let mixed = session([typing("x2 U F2 D' R'")]);
    assert!(
        mixed
            .run()
            .analysis()
            .cycles
            .iter()
            .all(|cycle| cycle.kind != crate::cube::Kind::Centre || cycle.places.len() == 1)
    );
    assert!(
        !session([Action::Resize(size(4)), typing("Rw U2 Fw' D Uw2 L B' Rw2 F")]).run().hides_its_effect_by_turning()
    );
    assert!(!session([typing("R2-")]).run().hides_its_effect_by_turning());
    let is_turned = |moves| session([Action::Resize(size(2)), typing(moves)]).run().hides_its_effect_by_turning();
    assert_eq!([is_turned("F U' R'"), is_turned("x R' U R' D2 R U' R' D2 R2")], [false, true]);
}

#[test]
fn arrows_are_drawn_only_where_the_cubelets_are_at_their_ends() {
    let session = session([typing("x R' U R' D2 R U' R' D2 R2")]);
    let style = Style::default().showing(&[Overlay::Arrows]);
    let has_arrows = |&step: &usize| !session.run().appearance(style, step, None).cycles.is_empty();
    assert_eq!((0..=10).filter(has_arrows).collect::<Vec<_>>(), [0, 10]);
}

#[test]
fn an_authors_caption_gets_no_capital_that_would_make_it_another_move() {
    let config = super::support::fresh_cube([typing("r U R' // r turns two layers")]).config();
    assert!(crate::export::Exportable::sheet(&config).unwrap().contains("r turns two layers"));
}

#[test]
fn a_look_at_the_other_notation_leaves_the_text_as_it_was_typed() {
    let (text, switches) = ("r' U2' (R U R' U) r", [Notation::Mag, Notation::Standard].map(Action::SwitchTo));
    assert_eq!(super::support::fresh_cube([typing(text)].into_iter().chain(switches)).script().moves, text);
}
