//! Working through a sheet: edits, Undo, translation and other moves beside it.

use super::cube_sheets::{NIKLAS, SUNE};
use super::support::{embedded, fresh_cube, mag, pasted_over, size, standard, typing};
use crate::cube::Notation;
use crate::play::cube::{Action, Config, CubeSession, Field, Offer, Remark, Rewrite};
use crate::play::{Command, Outcome, Session};
use crate::scene::cube::Mask;

#[test]
fn a_sheet_drops_a_scramble_and_keeps_a_typed_set_up() {
    let sheet = || typing(&format!("Sune: {SUNE}\nNiklas: {NIKLAS}"));
    assert_eq!(fresh_cube([Action::Scramble { seed: 1 }, sheet()]).cube(), standard(3, SUNE).effect());
    let setup = Action::Type { field: Field::Setup, text: "F".to_owned(), caret: 1, selected: None };
    assert_eq!(fresh_cube([setup, sheet()]).script().setup, "F");
    assert_eq!(fresh_cube([typing("Scramble: R U F\nCross: F' U' R'"), sheet()]).script().setup, "");
}

#[test]
fn an_input_that_changes_nothing_is_no_step_of_undo() {
    let sheet = typing(&format!("Sune: {SUNE}\nNiklas: {NIKLAS}"));
    assert_eq!(fresh_cube([sheet, typing(SUNE), Command::Undo.into()]).script().moves, "");
}

#[test]
fn an_entry_with_an_error_does_not_show_the_one_before() {
    let session =
        fresh_cube([typing(&format!("Sune: {SUNE}\nNiklas: {NIKLAS}\nBad: F' D Q")), Action::Choose(Some(2))]);
    assert_eq!((session.is_readable(), session.cube()), (false, standard(3, "F' D").effect()));
}

#[test]
fn an_edit_to_an_entry_outlasts_another_entry_a_scramble_and_a_reload() {
    let edited = format!("{SUNE} U");
    let sheet = typing(&format!("Sune,{SUNE}\nNiklas,{NIKLAS}"));
    for detour in [Action::Choose(Some(1)), Action::Choose(None), Action::Scramble { seed: 1 }] {
        let session = fresh_cube([sheet.clone(), typing(&edited), detour]);
        let mut session = CubeSession::restore(&session.save()).unwrap();
        session.apply(Action::Choose(Some(0)));
        assert_eq!(session.script().moves, edited);
        session.apply(Action::Choose(Some(1)));
        assert_eq!(session.script().moves, NIKLAS);
    }
}

#[test]
fn an_edit_to_an_entry_is_made_in_the_whole_text_and_the_other_way_round() {
    let sheet = |sune: &str| format!("Corners\nSune: {sune}\nNiklas: {NIKLAS}");
    let edited = format!("{SUNE} U");
    let mut session = fresh_cube([typing(&sheet(SUNE)), typing(&edited), Action::Choose(None)]);
    assert_eq!(session.script().moves, sheet(&edited));
    session.apply(typing(&sheet("F R U")));
    assert_eq!(session.sheet().unwrap().moves(0).1, "F R U");
}

#[test]
fn a_turn_by_hand_or_another_game_leaves_a_sheet_and_its_set_up_as_they_were() {
    let turn = Command::Move { what: mag(3, "U").moves().next().unwrap(), turned: 0.0 };
    let opening = [typing(&format!("Sune: {SUNE}\nNiklas: {NIKLAS}")), Action::ToggleEndsSolved];
    let before = fresh_cube(opening.clone());
    for detour in [turn.into(), Action::Scramble { seed: 1 }, typing("Scramble: R U F\nCross: F' U' R'")] {
        let session = fresh_cube(opening.clone().into_iter().chain([detour]));
        let mut session = CubeSession::restore(&session.save()).unwrap();
        session.apply(Action::Choose(Some(0)));
        assert_eq!(session.script(), before.script());
    }
}

#[test]
fn a_whole_text_that_is_no_moves_is_never_played_in_part_and_closes_with_its_sheet() {
    let text = format!("Sune: {SUNE}\nNiklas: {NIKLAS}\nH: M2 Q");
    let mut session = fresh_cube([typing(&text), Action::Choose(None)]);
    assert_eq!(session.cube(), standard(3, SUNE).effect(), "the last entry stays on show");
    assert_eq!(CubeSession::restore(&session.save()).unwrap().length(), 0);

    session.apply(Action::CloseSheet);
    assert!(session.is_readable() && session.script().moves.is_empty());
    session.command(Command::Undo);
    assert_eq!(session.sheet().unwrap().whole_text(), text);
}

#[test]
fn an_algorithm_that_is_pasted_over_all_of_an_entry_is_another_however_alike() {
    for other in ["R U R' U R U' R'", "R U R' U R U2 R' U2 F", "R U R' F' R U2 R'"] {
        let (text, selected) = (other.to_owned(), Some(0..SUNE.len()));
        let paste = Action::Type { field: Field::Moves, text, caret: other.len(), selected };
        let mut session = fresh_cube([typing(&format!("Sune: {SUNE}\nNiklas: {NIKLAS}")), paste]);
        assert_eq!((&*session.script().title, &*session.script().moves), ("", other));
        session.apply(Action::Choose(Some(0)));
        assert_eq!(session.script().moves, SUNE);
    }
}

#[test]
fn other_moves_end_an_exercise_unless_it_has_a_set_up_of_its_own() {
    for (setup, keeps_goal) in [("", false), ("F", true)] {
        let given = [("notation", "standard"), ("setup", setup), ("moves", NIKLAS), ("goal", "f2l")];
        let mut session = CubeSession::from(embedded::<Config>(&given).unwrap());
        session.apply(typing("F' D B2"));
        assert_eq!(session.script().goal.is_some(), keeps_goal);
    }
}

#[test]
fn a_links_inner_slices_do_not_reach_another_algorithm_on_a_small_cube() {
    for (slices, expected) in [("3", Notation::Standard), ("4", Notation::OldStandard)] {
        let given = [("notation", "old-standard"), ("size", slices), ("moves", "U2 r2 U2 F2 D")];
        let mut session = CubeSession::from(embedded::<Config>(&given).unwrap());
        session.apply(typing("r U R' U R U2 r'"));
        assert_eq!(session.script().notation, expected);
    }
}

#[test]
fn a_sheets_whole_text_is_not_rewritten_as_one_algorithm() {
    let text = format!("Sune: {SUNE}\nNiklas: {NIKLAS}");
    for rewrite in [Rewrite::Simplify, Rewrite::Mirror, Rewrite::Invert] {
        assert_eq!(fresh_cube([typing(&text), Action::Choose(None), Action::Rewrite(rewrite)]).script().moves, text);
    }
}

#[test]
fn undo_and_redo_never_show_one_entry_under_the_name_of_another() {
    let mut session = fresh_cube([typing(&format!("Sune\t{SUNE}\nNiklas\t{NIKLAS}\nOdd\tR' F R F' (fast)"))]);
    session.apply(Action::Choose(Some(2)));
    let odd = session.cube();
    assert!(!session.is_readable());
    for actions in [[Action::Choose(Some(1)), Command::Undo.into()], [Command::Undo.into(), Command::Redo.into()]] {
        for action in actions {
            session.apply(action);
        }
        assert_eq!((session.script().title.as_str(), session.cube()), ("Odd", odd.clone()));
    }
}

#[test]
fn an_edit_to_the_whole_text_is_kept_even_if_it_is_no_sheet() {
    let actions = [typing("Aa: R U\nAb: F U"), Action::Choose(None), typing("Aa: R U"), Action::Choose(Some(1))];
    let mut session = CubeSession::restore(&fresh_cube(actions).save()).unwrap();
    session.apply(Action::Choose(None));
    assert_eq!(session.script().moves, "Aa: R U");
}

fn two_named() -> String {
    format!("Sune: {SUNE}\nNiklas: {NIKLAS}")
}

#[test]
fn a_whole_text_is_translated_with_its_names() {
    let mut session = fresh_cube([typing(&two_named()), Action::Choose(None), Action::SwitchTo(Notation::Mag)]);
    assert_eq!(session.script().moves, "Sune: R U R- U R U* R-\nNiklas: R U- L- U R- U- L");
    session.apply(Action::Choose(Some(0)));
    assert_eq!((&*session.script().moves, session.script().notation), ("R U R- U R U* R-", Notation::Mag));
    for action in [Action::Choose(None), Action::SwitchTo(Notation::Standard)] {
        session.apply(action);
    }
    assert_eq!(session.script().moves, two_named());
}

#[test]
fn an_edit_that_the_whole_text_lacks_outlasts_a_new_name() {
    let edit = "R U R' U // lift\nR U2 R'";
    let renamed = two_named().replace("Sune", "Sune 1");
    let actions = [typing(&two_named()), typing(edit), Action::Choose(None), typing(&renamed), Action::Choose(Some(0))];
    let session = fresh_cube(actions);
    assert_eq!((&*session.script().title, &*session.script().moves), ("Sune 1", edit));
}

#[test]
fn a_reading_of_other_moves_is_not_that_of_the_sheet() {
    let sheet = format!("Wide: r U R' U R U2 r'\nNiklas: {NIKLAS}");
    let actions = [typing(&sheet), Action::Reset, Action::ReadAs(Notation::OldStandard), Action::Choose(Some(0))];
    assert_eq!(fresh_cube(actions).script().notation, Notation::Standard);
}

#[test]
fn another_sheet_is_other_work_and_opens_over_a_closed_one() {
    let table = || typing("One\tF R U\nTwo\tL D B");
    assert_eq!(fresh_cube([typing(&two_named())]).apply(table()), Outcome::OtherWork);
    assert_eq!(fresh_cube([typing(&two_named()), Action::Choose(None)]).apply(table()), Outcome::OtherWork);
    let session = fresh_cube([typing(&two_named()), Action::Choose(None), Action::CloseSheet, table()]);
    assert_eq!(session.script().title, "One");
}

#[test]
fn a_sheet_for_another_size_drops_a_mask_that_does_not_fit_it() {
    let sheet = typing(&format!("2x2 CLL\nSune: {SUNE}\nNiklas: {NIKLAS}"));
    let session = fresh_cube([Action::Mask("UF".parse().unwrap()), sheet]);
    assert_eq!((session.script().size, &session.script().mask), (size(2), &Mask::default()));
}

#[test]
fn undo_of_a_sheet_keeps_it_on_offer_and_undo_of_an_edit_does_not() {
    let other = pasted_over(SUNE, "Hook: F R U R' U' F'\nSledge: R' F R F'");
    let mut session = fresh_cube([typing(&format!("Sune: {SUNE}\nNiklas: {NIKLAS}")), other]);
    session.apply(typing("F R U R' U' F' U"));
    session.apply(Action::Choose(Some(1)));
    let outcomes = [(); 3].map(|()| session.apply(Command::Undo.into()));
    assert_eq!(outcomes, [Outcome::SameGame, Outcome::SameGame, Outcome::OtherWork]);
}

#[test]
fn a_size_that_was_chosen_by_hand_outlasts_a_heading_that_names_it() {
    let headed = typing(&format!("4x4 parity\n{}", two_named()));
    let plain = pasted_over(SUNE, "One: Rw U2 Rw\nTwo: Uw F2 Uw");
    assert_eq!(fresh_cube([Action::Resize(size(4)), headed.clone(), plain.clone()]).script().size, size(4));
    assert_eq!(fresh_cube([headed, plain]).script().size, size(3));
}

#[test]
fn a_mask_comes_back_with_an_entry_of_its_size() {
    let sheet = typing(&format!("3x3\nSune: {SUNE}\n2x2\nNiklas: {NIKLAS}"));
    let mask: Mask = "UF".parse().unwrap();
    let session = fresh_cube([sheet, Action::Mask(mask.clone()), Action::Choose(Some(1)), Action::Choose(Some(0))]);
    assert_eq!(session.script().mask, mask);
}

#[test]
fn a_turn_that_is_tried_on_a_case_is_no_work_to_keep() {
    let setup = Action::Type { field: Field::Setup, text: "z2".to_owned(), caret: 2, selected: None };
    let turn = Command::Move { what: mag(3, "U").moves().next().unwrap(), turned: 0.0 };
    let mut session = fresh_cube([setup, typing(&two_named()), Action::ToggleEndsSolved, turn.into()]);
    assert_eq!(session.apply(Action::Choose(Some(1))), Outcome::SameGame);
}

#[test]
fn a_column_of_set_ups_is_not_taken_for_the_algorithms() {
    let session = fresh_cube([typing(&format!("Fall\tSetup\tLösung\nEins\tF D B\t{SUNE}\nZwei\tB D F\t{NIKLAS}"))]);
    assert_eq!(session.script().moves, SUNE);
}

#[test]
fn alternatives_on_one_line_are_an_entry_each() {
    for between in [": ", "\t"] {
        let text =
            format!("4x4\nSune{between}{SUNE} / F R U\nNiklas{between}{NIKLAS} / L D B\n2x2\nHook{between}F R U R'");
        let mut session = fresh_cube([typing(&text), Action::Choose(Some(3))]);
        assert_eq!((&*session.script().title, &*session.script().moves), ("Niklas", "L D B"));
        assert_eq!(session.script().size, size(4));
        session.apply(typing("L D B U"));
        session.apply(Action::Choose(None));
        assert_eq!(session.script().moves, text.replace("L D B", "L D B U"));
    }
}

#[test]
fn a_tag_that_names_the_faces_turned_is_no_part_of_an_algorithm() {
    let session = fresh_cube([typing(&format!("Sune: {SUNE} (RU)\nNiklas: {NIKLAS} (RUL)")), Action::Choose(Some(1))]);
    assert_eq!((&*session.script().title, &*session.script().moves), ("Niklas (RUL)", NIKLAS));
    assert_eq!(standard(3, &format!("{NIKLAS} (RUL)")).notices().len(), 1);
    assert_eq!(standard(3, "F (RU)3").notices(), []);
    assert_eq!(
        fresh_cube([typing(&format!("One: {SUNE} (UD)\nTwo: {NIKLAS}"))]).script().moves,
        format!("{SUNE} (UD)")
    );
}

#[test]
fn a_name_that_is_a_move_is_known_by_the_permutation_after_it() {
    let lines = [
        "Ua M2 U M U2 M' U M2",
        "Ub M2 U' M U2 M' U' M2",
        "Z M' U M2 U M2 U M' U2 M2 / M2 U M2 U M' U2 M2 U2 M'",
        "Z M2 U M2 U M' U2 M2 U2 M'",
        "F R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R",
        "E x' R U' R' D R U R' D' R U R' D R U' R' D' x",
        "F R U' R' U' R U R' F' R U R' U' R' F R F'",
    ];
    let session = fresh_cube([typing(&lines.join("\n"))]);
    let names = session.sheet().unwrap().sheet.entries.iter().map(|entry| &*entry.name);
    assert_eq!(names.collect::<Vec<_>>(), ["Ua", "Ub", "Z", "Z", "Z", "F", "E", "7"]);
}

#[test]
fn the_error_in_a_paste_is_that_of_the_notation_that_reads_more_of_it() {
    let session = fresh_cube([typing("R U R' U Q")]);
    assert_eq!(session.diagnostics(Field::Moves).as_ref().unwrap_err().range(), 9..10);
    let tie = fresh_cube([typing(SUNE), pasted_over(SUNE, "OLL 27 R U R'")]);
    assert_eq!(tie.script().notation, Notation::Standard);
}

#[test]
fn a_tab_parts_alternatives_and_only_another_size_ends_a_size() {
    let text = format!("4x4\nOne: Rw U2 Rw\n\n3x3 PLL\nSune: {SUNE}\t{NIKLAS}\nHook: F R U");
    let mut session = fresh_cube([typing(&text)]);
    assert_eq!(session.script().size, size(4));
    session.apply(Action::Choose(Some(2)));
    assert_eq!((session.script().size, &*session.script().title, &*session.script().moves), (size(3), "Sune", NIKLAS));
    for (heading, slices) in [("2x2 Ortega\nOLL", 2), ("2x2 Ortega", 2), ("4x4 last layer\nOLL", 4), ("4x4 algs", 4)] {
        let sheet = typing(&format!("{heading}\nSune: {SUNE}\nPLL\nDiag: R2 F2 R2"));
        assert_eq!(fresh_cube([sheet, Action::Choose(Some(1))]).script().size, size(slices), "{heading}");
    }
}

#[test]
fn a_list_of_one_line_has_each_of_its_alternatives() {
    let sheet = crate::play::cube::Sheet::read_list(&format!("Sune: {SUNE} / {NIKLAS}")).unwrap();
    assert_eq!(sheet.entries.iter().map(|entry| &*entry.moves).collect::<Vec<_>>(), [SUNE, NIKLAS]);
}

#[test]
fn a_saved_entry_is_found_again_where_its_sheet_now_lists_it() {
    let sheet = typing(&format!("Sune: {SUNE} / {NIKLAS}\nHook: F R U"));
    let saved = fresh_cube([sheet, Action::Choose(Some(2))]).save();
    assert!(saved.contains(".C2"));
    let mut session = CubeSession::restore(&saved.replace(".C2", ".C1")).unwrap();
    session.apply(Action::Choose(Some(1)));
    assert_eq!(session.script().moves, NIKLAS);
}

#[test]
fn an_entry_that_is_edited_into_another_is_still_itself_after_a_reload() {
    let typed = |text: &str| Action::Type { field: Field::Moves, text: text.into(), caret: text.len(), selected: None };
    let session = fresh_cube([typing("Sexy: R U R' U'\nInsert: R U R'"), typed("R U R'")]);
    assert_eq!(CubeSession::restore(&session.save()).unwrap().sheet().unwrap().chosen, Some(0));
}

#[test]
fn several_solves_are_told_as_that_and_no_list_is_offered_that_would_not_open() {
    let solves =
        "Scramble: R U R' F2 D\nD' F2 // cross\nR U' R' // pair\n\nScramble: F R U\nU' R' // cross\nF' // pair";
    let short = fresh_cube([typing("Scramble: R U F\nF' U' R' // all\nScramble: F R U\nU' R' F' // all")]);
    assert_eq!((short.sheet(), short.remark()), (None, Some(&Remark::SeveralSolves)));
    let session = fresh_cube([typing(solves)]);
    assert_eq!(session.remark(), Some(&Remark::SeveralSolves));
    let notices = session.diagnostics(Field::Moves).as_ref().unwrap();
    assert!(!notices.is_empty());
    assert!(notices.iter().all(|notice| Offer::for_notice(notice, session.script(), Field::Moves).is_none()));
}

#[test]
fn one_algorithm_that_is_pasted_over_the_whole_text_is_played_beside_the_sheet() {
    let text = format!("Sune: {SUNE}\nNiklas: {NIKLAS}");
    let mut session = fresh_cube([typing(&text), Action::Choose(None)]);
    session.apply(pasted_over(&text, "F R U R' U' F'"));
    assert!(!session.shows_whole_sheet());
    assert_eq!(session.sheet().unwrap().whole_text(), text);
}

#[test]
fn named_lines_that_are_pasted_below_an_entry_join_its_sheet() {
    let sheet = typing(&format!("Sune: {SUNE}\nNiklas: {NIKLAS}"));
    let names = |added: &str| {
        let session = fresh_cube([sheet.clone(), typing(&format!("{SUNE}\n{added}"))]);
        let entries = &session.sheet().unwrap().sheet.entries;
        (entries.iter().map(|entry| entry.name.clone()).collect::<Vec<_>>().join(" "), session.script().title.clone())
    };
    assert_eq!(names("H: M2 U M2 U2 M2 U M2"), ("Sune Niklas H".to_owned(), "H".to_owned()));
    assert_eq!(
        names("Ua: M2 U M U2 M' U M2\nUb: M2 U' M U2 M' U' M2"),
        ("Sune Niklas Ua Ub".to_owned(), "Ua".to_owned())
    );
    assert_eq!(names("Scramble: R U R' F2 D\nD' F2 // cross\nR U' R' // pair").0, "Sune Niklas");
    let after_space = fresh_cube([sheet.clone(), typing(&format!("{SUNE} \nA: R U F\nB: L U F"))]);
    assert_eq!(after_space.sheet().unwrap().sheet.entries.len(), 4);
    assert_eq!(names("F R U R' U' F'"), ("Sune Niklas".to_owned(), "Sune".to_owned()));
}

#[test]
fn a_size_that_is_chosen_holds_for_entries_that_a_mixed_sheet_gives_the_same() {
    let sheet = typing(&format!("Sune: {SUNE}\nNiklas: {NIKLAS}\n5x5 flip: Rw U2 3Rw' U2\nAa, 2x2: {SUNE}"));
    let sizes = |session: &CubeSession| {
        let mut session = CubeSession::restore(&session.save()).unwrap();
        [0, 1, 2, 3].map(|entry| {
            session.apply(Action::Choose(Some(entry)));
            session.script().size.get()
        })
    };
    assert_eq!(sizes(&fresh_cube([Action::Resize(size(4)), sheet.clone()])), [4, 4, 5, 2]);
    assert_eq!(sizes(&fresh_cube([Action::Resize(size(5)), sheet.clone()])), [3, 3, 5, 2]);
    assert_eq!(sizes(&fresh_cube([sheet.clone(), Action::Resize(size(6))])), [6, 6, 5, 2]);
    assert_eq!(sizes(&fresh_cube([sheet, Action::Choose(Some(3)), Action::Resize(size(3))])), [3, 3, 5, 3]);
}

#[test]
fn a_solve_does_not_take_the_size_that_a_sheets_heading_gave() {
    let sheet = typing(&format!("4x4 parity\nSune: {SUNE}\nNiklas: {NIKLAS}"));
    assert_eq!(fresh_cube([sheet, typing("Scramble: F2 D B\nB' D' F2 // all")]).script().size, size(3));
}

#[test]
fn a_sheet_for_a_big_cube_and_the_moves_after_it_keep_their_own_settings() {
    let parity = "r2 U2 r2 Uw2 r2 Uw2";
    let opened =
        || fresh_cube([typing(&format!("4x4\nOne: {parity}\nTwo: {parity}")), Action::ReadAs(Notation::OldStandard)]);
    let mut session = opened();
    session.apply(pasted_over(parity, "Scramble: r U R' F\nF' R // first\nU' r' // rest"));
    assert_eq!((session.script().size, session.script().notation), (size(3), Notation::Standard));

    let mut session = opened();
    for action in [pasted_over(parity, SUNE), Action::Resize(size(3)), Action::Choose(Some(1))] {
        session.apply(action);
    }
    assert_eq!(session.script().size, size(4));
}
