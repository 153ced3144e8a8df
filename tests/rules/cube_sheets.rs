//! Files as people save them: sheets, single texts, lists of stickers and other sites' pictures.

use super::support::{embedded, fresh_cube, mag, size, standard, table, typing};
use crate::cube::{Face, Listing, Notation, Operation, RealCube};
use crate::play::cube::{Action, Config, CubeSession, Field, Remark, Rewrite, Sheet, foreign};
use crate::play::{Command, Outcome, Session};
use crate::scene::cube::other_stages::{TWIZZLE, VISUAL_CUBE};
use crate::scene::cube::{Layout, Mask};

const SUNE: &str = "R U R' U R U2 R'";
const NIKLAS: &str = "R U' L' U R' U' L";

fn samples() -> Vec<String> {
    let paths = std::fs::read_dir("tests/data/cube-sheets").unwrap().map(|file| file.unwrap().path());
    paths.filter(|path| !path.ends_with("README.md")).map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn every_sample_sheet_gives_its_two_algorithms_with_any_line_ends() {
    assert_eq!(samples().len(), 7);
    for text in
        samples().iter().flat_map(|text| ["\n", "\r\n", "\r"].map(|end| text.replace("\r\n", "\n").replace('\n', end)))
    {
        let sheet = Sheet::read(&text).unwrap_or_else(|| panic!("{text}"));
        let effects: Vec<_> = sheet.entries.iter().map(|entry| standard(3, &entry.moves).effect()).collect();
        assert_eq!(effects, [SUNE, NIKLAS].map(|moves| standard(3, moves).effect()), "{text}");
        assert_eq!(fresh_cube([typing(&text)]).cube(), effects[0], "{text}");
    }
}

#[test]
fn a_sheet_drops_a_scramble_and_keeps_a_typed_set_up() {
    let sheet = || typing(&format!("Sune: {SUNE}\nNiklas: {NIKLAS}"));
    assert_eq!(fresh_cube([Action::Scramble { seed: 1 }, sheet()]).cube(), standard(3, SUNE).effect());
    let setup = Action::Type { field: Field::Setup, text: "F".to_owned(), caret: 1, selected: None };
    assert_eq!(fresh_cube([setup, sheet()]).script().setup, "F");
    assert_eq!(fresh_cube([typing("Scramble: R U F\nCross: F' U' R'"), sheet()]).script().setup, "");
}

#[test]
fn a_heading_sets_the_size_if_it_names_one_cube() {
    let opened = |heading: &str| fresh_cube([typing(&format!("{heading}\nSune: {SUNE}\nNiklas: {NIKLAS}"))]);
    for (heading, wanted) in [
        ("4x4 parity", 4),
        ("Last edges (5×5×5)", 5),
        ("2x2 Ortega", 2),
        ("2x2x2 Block", 3),
        ("4x4 and 5x5", 3),
        ("4x5", 3),
        ("99x99", 3),
    ] {
        assert_eq!(opened(heading).cube(), standard(wanted, SUNE).effect(), "{heading}");
    }
    assert_eq!(opened(&format!("4x4 Sune: {SUNE}")).script().size, size(3));
    let mut session = opened("4x4 parity");
    session.apply(Action::Choose(Some(1)));
    assert_eq!(session.cube(), standard(4, NIKLAS).effect());
    session.apply(Action::ReadAs(Notation::OldStandard));
    session.apply(typing("3x3 OLL\nWide: r U R' U R U2 r'\nFat: f R U R' U' f'"));
    assert_eq!(session.cube(), standard(3, "r U R' U R U2 r'").effect());
    session.apply(typing("My 5x5 solve\nScramble: Rw U\nU' Rw' // 2x2x2"));
    assert_eq!(session.cube(), standard(5, "Rw U").effect());
}

#[test]
fn a_game_with_a_sheet_is_named_for_what_is_on_show_and_a_solve_beside_it_is_kept() {
    let mut session = fresh_cube([typing(&format!("Sune: {SUNE}\nNiklas: {NIKLAS}"))]);
    assert_eq!(session.apply(Action::Choose(Some(1))), Outcome::SameGame);
    assert_eq!(session.summary().to_string(), "3x3x3: “Niklas”, in a sheet of 2 algorithms");
    session.apply(typing("Scramble: F D\nD' // cross\nF' // pair"));
    assert!(session.summary().to_string().contains("D' // cross"), "{}", session.summary());
    assert_eq!(session.apply(Action::Choose(Some(0))), Outcome::OtherWork);
}

#[test]
fn one_labelled_set_up_becomes_the_set_up_and_a_long_one_is_quoted_by_whole_moves() {
    let session = fresh_cube([typing(&format!("Setup: F D'\n{SUNE}"))]);
    assert_eq!((session.script().setup.as_str(), session.script().moves.as_str()), ("F D'", SUNE));
    assert_eq!(crate::typed::beginning(&"Fw ".repeat(40)), "Fw ".repeat(33).trim_end().to_owned() + "…");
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
fn a_name_is_made_of_the_other_cells() {
    let names = |file| {
        let sheet = Sheet::read(&std::fs::read_to_string(format!("tests/data/cube-sheets/{file}")).unwrap()).unwrap();
        sheet.entries.into_iter().map(|entry| entry.name).collect::<Vec<_>>()
    };
    assert_eq!(names("commas.csv"), ["Sune", "Niklas"]);
    assert_eq!(names("moves-first.tsv"), ["Sune", "Niklas"]);
    assert_eq!(names("names-like-moves.tsv"), ["UB", "UR"]);
    assert_eq!(names("spreadsheet.csv"), ["Sune; right", "Niklas"]);
}

#[test]
fn single_texts_are_read_as_meant() {
    for row in table(include_str!("../data/cube-pasted.tsv")).skip(1) {
        let slices = row[1].parse().unwrap();
        let read = Operation::read(row[2], Notation::named(row[0]).unwrap(), size(slices)).unwrap();
        match row[3] {
            "notice" => assert!(!read.notices().is_empty(), "{}", row[2]),
            meant => assert_eq!(read.effect(), standard(slices, meant).effect(), "{}", row[2]),
        }
    }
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
fn a_sheet_settles_the_notation_of_all_its_entries() {
    let session = fresh_cube([typing(&format!("H\tR2 U2 R U2 R2\nSune\t{SUNE}"))]);
    assert_eq!((session.is_readable(), session.cube()), (true, standard(3, "R2 U2 R U2 R2").effect()));
}

#[test]
fn a_line_of_moves_among_named_ones_keeps_its_first_move() {
    let (bare, named) = ("F R U R' U' F'", [format!("Sune: {SUNE}"), format!("Niklas: {NIKLAS}")]);
    for place in 0..=2 {
        let mut lines = named.to_vec();
        lines.insert(place, bare.to_owned());
        let entry = &Sheet::read(&lines.join("\n")).unwrap().entries[place];
        assert_eq!((&entry.name, entry.moves.as_str()), (&(place + 1).to_string(), bare));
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
fn a_row_without_cells_is_listed_and_is_no_other_column() {
    let sheet = Sheet::read(&format!("Sune\t{SUNE}\nNiklas\t{NIKLAS}\nRb R2 F R U R U' R' F' R U2 R' U2 R")).unwrap();
    assert_eq!((sheet.entries.len(), sheet.notices), (3, vec![]));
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
fn stickers_are_read_in_another_order_and_as_a_net() {
    let expected = mag(3, "R U F L- D B*").effect().facelets();
    let lists = include_str!("../data/cube-stickers.txt").split("\n\n").filter_map(|part| part.split_once(":\n"));
    let read: Vec<Listing> = lists.map(|(_, letters)| letters.parse().unwrap()).collect();
    assert_eq!(read.iter().map(|listing| listing.facelets.to_string()).collect::<Vec<_>>(), [&*expected; 3]);
    let other_order = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D];
    assert_eq!(
        read.iter().map(|listing| listing.order.map(|order| order.0)).collect::<Vec<_>>(),
        [None, Some(other_order), None]
    );
}

#[test]
fn a_cube_with_a_twisted_corner_is_not_taken_for_another_order() {
    let mut letters = mag(3, "R U F L- D B*").effect().facelets().into_bytes();
    letters.swap(8, 9);
    letters.swap(8, 20);
    let listing: Listing = String::from_utf8(letters).unwrap().parse().unwrap();
    assert!(listing.order.is_none() && RealCube::of(&listing.facelets.complete().unwrap()).is_err());
}

#[test]
fn visualcube_addresses_open_and_name_what_is_dropped() {
    let read =
        |query: &str| foreign::read(&format!("https://example.org/visualcube.php?fmt=svg&size=200&{query}")).unwrap();
    let case = read("pzl=3&view=plan&stage=oll&case=RUR'URU2R'");
    assert_eq!((case.notice(), case.config.style.layout, case.config.cursor), (None, Layout::Top, Some(0)));
    let mut cube = CubeSession::from(case.config).cube();
    cube.apply(&standard(3, SUNE));
    assert!(cube.is_solved());
    let notice = read("alg=R&bg=black&arw=U0U2").notice().unwrap().to_string();
    assert!(notice.contains("bg") && notice.contains("arw"), "{notice}");
}

#[test]
fn every_stage_of_the_other_sites_is_a_mask() {
    for (site, stages) in [
        ("https://example.org/visualcube.php?stage", VISUAL_CUBE),
        ("alpha.twizzle.net/edit/?alg=R&stickering", TWIZZLE),
    ] {
        for (name, _) in stages {
            let read = foreign::read(&format!("{site}={name}")).unwrap();
            assert_eq!(read.notice(), None, "{name}");
            assert_eq!(read.config.script.mask.to_string().parse::<Mask>().unwrap(), read.config.script.mask, "{name}");
        }
    }
}

#[test]
fn no_sheet_loses_or_gains_a_move() {
    for (text, expected) in [
        ("Sune,R U R'\nSexy move,R U R' U'\nUb,R2 U R", "Sune|R U R'; Sexy move|R U R' U'; Ub|R2 U R"),
        ("Name,Moves\nUb,R2 U R\nCorner alg,F R U", "Ub|R2 U R; Corner alg|F R U"),
        ("Name,Setup Alg,Alg\nA,F U D B,R U R'\nB,D F U B,L U L'", "A|R U R'; B|L U L'"),
        ("Case,Alg name,Alg\n1,Ub,R U R'\n2,F,L U L'", "1 Ub|R U R'; 2 F|L U L'"),
        ("Name,Alg\nA,[R, U]\nB,[R U R', D]", "A|[R, U]; B|[R U R', D]"),
        ("Name,Alg\nAa,R U R', U R\nAb,R U", "Aa|R U R', U R; Ab|R U"),
        ("Sune R U R' U Q U2 R'\nNik F R U\nPi L U L'", "Sune|R U R' U Q U2 R'; Nik|F R U; Pi|L U L'"),
        (
            "AB - U: [R' D R, U2]\nAC - R' D': [R U R', D2]\nAD - [R, U2]",
            "AB|U: [R' D R, U2]; AC|R' D': [R U R', D2]; AD|[R, U2]",
        ),
        ("AB U: [R' D R, U2]\nAC R' D': [R U R', D2]", "AB|U: [R' D R, U2]; AC|R' D': [R U R', D2]"),
        (
            "AB: [R, U]\nF: [L, U]\nR' D': [R U R', D2]\nAD\tU: [R, D]",
            "AB|[R, U]; F|[L, U]; 3|R' D': [R U R', D2]; AD|U: [R, D]",
        ),
        ("UFR UBL: [R, U]\nOLL 2: [L, U]", "UFR UBL|[R, U]; OLL 2|[L, U]"),
        ("PLL Ub R2 U R\nPLL Ua R U' R", "PLL Ub|R2 U R; PLL Ua|R U' R"),
        ("PLL F  R' U' F'\nPLL E  x' R U'", "PLL F|R' U' F'; PLL E|x' R U'"),
        (
            "Jb\tR U F\nT: R U R\nSet B\nY: F R U\nH: L U L\nSune R U R'",
            "Jb|R U F; T|R U R; Y|F R U; H|L U L; Sune|R U R'",
        ),
        ("Jb: R U F\nT\tR U R\nSet B\nY\tF R U\nSune R U R'", "Jb|R U F; T|R U R; Y|F R U; Sune|R U R'"),
        ("Nik L R U\nF R U R'\nPi L U L'", "Nik|L R U; 2|F R U R'; Pi|L U L'"),
        ("T: R U Q\nY: F R U\nH: M2 U M2\nU2 M2", "T|R U Q; Y|F R U; H|M2 U M2; 4|U2 M2"),
    ] {
        let entries = Sheet::read(text).map(|sheet| sheet.entries).unwrap_or_default();
        let listed: Vec<String> = entries.iter().map(|entry| format!("{}|{}", entry.name, entry.moves)).collect();
        assert_eq!(listed.join("; "), expected, "{text}");
    }
    assert_eq!(Sheet::read("PLL F R' U' F'\nPLL E x' R U'"), None);
}

#[test]
fn an_edit_to_the_whole_text_is_kept_even_if_it_is_no_sheet() {
    let actions = [typing("Aa: R U\nAb: F U"), Action::Choose(None), typing("Aa: R U"), Action::Choose(Some(1))];
    let mut session = CubeSession::restore(&fresh_cube(actions).save()).unwrap();
    session.apply(Action::Choose(None));
    assert_eq!(session.script().moves, "Aa: R U");
}

#[test]
fn names_may_stand_above_their_algorithms() {
    let text = "Ua perm\nM2 U M U2 M' U M2\n\nF\nR' U' F' R U\n\nOLL 27 (Sune):\nR U R' U R U2 R'\nUb\nM2 U' M Q";
    let sheet = Sheet::read(text).unwrap();
    let entries: Vec<(&str, &str)> = sheet.entries.iter().map(|entry| (&*entry.name, &*entry.moves)).collect();
    let names = ["Ua perm", "F", "OLL 27 (Sune)", "Ub"];
    let moves = ["M2 U M U2 M' U M2", "R' U' F' R U", "R U R' U R U2 R'", "M2 U' M Q"];
    assert_eq!((entries, sheet.notices), (names.into_iter().zip(moves).collect(), Vec::new()));
    let short_names = Sheet::read("Ub\nM2 U' M U2 M' U' M2\nRb\nR' U2 R U2 R' F\nF\nR' U' F' R U").unwrap();
    assert_eq!(short_names.entries.iter().map(|entry| &*entry.name).collect::<Vec<_>>(), ["Ub", "Rb", "F"]);
    for moves in
        ["U\nR U R'\nF\nR U R'", "Rw\nR U R'\nUw\nR U R'", "R U Q\nR U R'\nF D Q\nR U R'", "// a\nR U R'\n// b\nR U R'"]
    {
        assert_eq!(Sheet::read(moves), None, "{moves}");
    }
}

#[test]
fn a_name_that_only_a_space_ends_gets_a_notice() {
    let notices =
        |separator| Sheet::read(&format!("COLL L2{separator}{NIKLAS}\nSune{separator}{SUNE}")).unwrap().notices;
    assert_eq!(notices(" "), [Remark::NamesEndAtMoves]);
    assert_eq!((notices(": "), notices("\t")), (vec![], vec![]));
}

fn entries_of(sheet: &Sheet) -> Vec<(&str, &str)> {
    sheet.entries.iter().map(|entry| (&*entry.name, &*entry.moves)).collect()
}

#[test]
fn cases_with_set_ups_are_listed_by_their_names() {
    for label in ["", "Alg: "] {
        let text = format!("OLL 27\nSetup: R U F\n{label}{SUNE}\n\nNiklas\nset-up: L D B\n{label}{NIKLAS}");
        let sheet = Sheet::read(&text).unwrap();
        assert_eq!(entries_of(&sheet), [("OLL 27", SUNE), ("Niklas", NIKLAS)]);
        assert_eq!(sheet.notices, [Remark::OtherLines(2), Remark::SetupsLeftOut]);
        assert_eq!(fresh_cube([typing(&text)]).cube(), standard(3, SUNE).inverse().effect());
    }
}

#[test]
fn a_tab_ends_a_name_that_is_a_move_among_other_separators() {
    for separator in [": ", " = ", " - ", " "] {
        let sheet = Sheet::read(&format!("Sune{separator}{SUNE}\nF\t{SUNE}\nNiklas{separator}{NIKLAS}")).unwrap();
        assert_eq!(entries_of(&sheet), [("Sune", SUNE), ("F", SUNE), ("Niklas", NIKLAS)], "{separator}");
    }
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
fn every_sample_sheet_is_translated_whole_or_said_not_to_be() {
    for text in samples() {
        let mut session = fresh_cube([typing(&text), Action::Choose(None)]);
        let names = |session: &CubeSession| -> Vec<String> {
            Sheet::read(&session.script().moves).unwrap().entries.into_iter().map(|entry| entry.name).collect()
        };
        let before = names(&session);
        session.apply(Action::SwitchTo(Notation::Mag));
        assert_eq!(names(&session), before);
        assert_eq!(session.remark() == Some(&Remark::ListNotTranslated), session.script().notation != Notation::Mag);
    }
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
fn a_set_up_is_a_step_in_a_solve_and_no_scramble_in_a_sheet() {
    let solve = fresh_cube([typing("Scramble: R U F2 D\nx2 // inspection\nU R // setup\nR' D R // insert")]);
    assert_eq!(solve.script().setup, "R U F2 D");
    for label in ["Setup", "Set up"] {
        let sheet = fresh_cube([typing(&format!("{label}: z2\nSune: {SUNE}\nNiklas: {NIKLAS}"))]);
        assert_eq!(sheet.sheet().unwrap().sheet.entries.last().unwrap().moves, NIKLAS);
        let solve = fresh_cube([typing(&format!("{label}: R U F D\nCross: D' F'\nLast layer: U' R'"))]);
        assert!(solve.sheet().is_none() && solve.cube() == standard(3, "R U F D").effect());
    }
}

#[test]
fn a_solve_beside_a_sheet_leaves_it_its_size_and_is_kept_when_an_entry_is_chosen() {
    let sheet = typing(&format!("Sune: {SUNE}\nNiklas: {NIKLAS}"));
    let mut session = fresh_cube([sheet, pasted_over(SUNE, "4x4 solve\nScramble: R U F\nF' U' R'")]);
    assert_eq!(session.script().size, size(4));
    assert_eq!(session.apply(Action::Choose(Some(1))), Outcome::OtherWork);
    assert_eq!(session.script().size, size(3));
    session.apply(pasted_over(NIKLAS, "Scramble: R U F\nSolution: F' U' R'"));
    assert_eq!(session.apply(Action::Choose(Some(0))), Outcome::OtherWork);
}

#[test]
fn each_entry_takes_the_size_of_its_heading_and_the_next_sheet_does_not() {
    let text = format!("Sune: {SUNE}\n\n4x4\nParity: r2 U2 r2 Uw2 r2 u2\n5x5 L2E\nFlip: Rw U2 Rw'\nOther: Lw U2 Lw'");
    let mut session = fresh_cube([typing(&text)]);
    for (entry, wanted) in [(1, 4), (3, 5), (0, 3), (2, 5), (1, 4)] {
        session.apply(Action::Choose(Some(entry)));
        assert_eq!(session.script().size, size(wanted), "{entry}");
    }
    session.apply(Action::ReadAs(Notation::OldStandard));
    session.apply(pasted_over("r2 U2 r2 Uw2 r2 u2", "OLL 5: r' U2 R U R' U r\nOLL 7: r U R' U R U2 r'"));
    assert_eq!(session.cube(), standard(3, "r' U2 R U R' U r").effect());
}

fn pasted_over(old: &str, text: &str) -> Action {
    Action::Type { field: Field::Moves, text: text.into(), caret: text.len(), selected: Some(0..old.len()) }
}

#[test]
fn a_sheet_for_another_size_drops_a_mask_that_does_not_fit_it() {
    let sheet = typing(&format!("2x2 CLL\nSune: {SUNE}\nNiklas: {NIKLAS}"));
    let session = fresh_cube([Action::Mask("UF".parse().unwrap()), sheet]);
    assert_eq!((session.script().size, &session.script().mask), (size(2), &Mask::default()));
}

#[test]
fn a_quotation_with_few_spaces_is_not_cut_back_to_its_first_word() {
    let quoted = crate::typed::beginning(&format!("3x3 {}", "解".repeat(200)));
    assert_eq!(quoted.chars().count(), 101);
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
fn a_solve_with_no_heading_opens_on_a_cube_that_it_solves() {
    for (from, solve, to) in
        [(4, "Scramble: Rw U\nU' L' x'", 3), (3, "Scramble: Rw U\nU' Lw' x'", 4), (5, "Scramble: R\nU", 5)]
    {
        let session = fresh_cube([Action::Resize(size(from)), typing(solve)]);
        assert_eq!(session.script().size, size(to), "{solve}");
    }
}

#[test]
fn of_several_columns_of_algorithms_the_first_is_listed_and_named() {
    let rows = format!("Sune\t{SUNE}\tF {SUNE} F'\nNiklas\t{NIKLAS}\tF {NIKLAS} F'");
    for header in ["", "Case\tAlg 1\tAlg 2\n"] {
        let sheet = Sheet::read(&format!("{header}{rows}")).unwrap();
        assert_eq!(sheet.entries.iter().map(|entry| entry.moves.as_str()).collect::<Vec<_>>(), [SUNE, NIKLAS]);
        assert!(sheet.notices.contains(&Remark::OtherColumns(2)));
    }
}

#[test]
fn a_scramble_with_no_label_is_known_by_the_solve_below_it() {
    let (earlier, scramble) = ("F' U' R' // solve", "F U2 L2 B2 F' U L2 U");
    for heading in ["", "My best, 9.50\n"] {
        let text = format!("{heading}{scramble}\n\nU' L2 U' F // cross\nB2 L2 U2 F' // rest");
        let session = fresh_cube([typing(&format!("Scramble: R U F\n{earlier}")), pasted_over(earlier, &text)]);
        assert_eq!(session.script().setup, scramble);
        assert!(session.run().facelets(session.length()).is_solved());
    }
    assert_eq!(fresh_cube([typing(&format!("{scramble}\nR U' // not its solve"))]).script().setup, "");
}
