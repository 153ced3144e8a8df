//! How a pasted sheet is read: its names, columns and headings.

use super::support::{fresh_cube, pasted_over, size, standard, typing};
use crate::cube::Notation;
use crate::play::Session;
use crate::play::cube::{Action, CubeSession, Remark, Sheet};

pub const SUNE: &str = "R U R' U R U2 R'";
pub const NIKLAS: &str = "R U' L' U R' U' L";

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
fn a_heading_sets_the_size_if_it_names_one_cube() {
    let opened = |heading: &str| fresh_cube([typing(&format!("{heading}\nSune: {SUNE}\nNiklas: {NIKLAS}"))]);
    for (heading, wanted) in [
        ("4x4 parity", 4),
        ("Last edges (5×5×5)", 5),
        ("2x2 Ortega", 2),
        ("2x2x2 Block", 3),
        ("4x4 OLL parity, square cases", 4),
        ("4x4 and 5x5", 3),
        ("4x5", 3),
        ("99x99", 3),
    ] {
        assert_eq!(opened(heading).cube(), standard(wanted, SUNE).effect(), "{heading}");
    }
    assert_eq!(opened(&format!("Sune (4x4): {SUNE}")).sheet().unwrap().sheet.sizes(), [Some(size(4)), None, None]);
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
fn a_row_without_cells_is_listed_and_is_no_other_column() {
    let sheet = Sheet::read(&format!("Sune\t{SUNE}\nNiklas\t{NIKLAS}\nRb R2 F R U R U' R' F' R U2 R' U2 R")).unwrap();
    assert_eq!((sheet.entries.len(), sheet.notices), (3, vec![]));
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

#[test]
fn names_that_their_writer_would_not_write_for_turns_are_names() {
    let commutators = "UB [R2 U: [S, R2]]\nUR [U2, M']\nAB [R, U]\nUFR R U R' D";
    let entries = [("UB", "[R2 U: [S, R2]]"), ("UR", "[U2, M']"), ("AB", "[R, U]"), ("UFR", "R U R' D")];
    assert_eq!(entries_of(&Sheet::read(commutators).unwrap()), entries);
    for names in [
        &["U1", "U2"][..],
        &["U1", "U2", "L1", "L2"],
        &["T1", "T2", "U1", "U2", "U12"],
        &["Pi1", "H3", "L1"],
        &["U1", "S2"],
    ] {
        let lines: Vec<String> = names.iter().map(|name| format!("{name} {SUNE}")).collect();
        let sheet = Sheet::read(&lines.join("\n")).unwrap();
        assert_eq!(entries_of(&sheet), names.iter().map(|&name| (name, SUNE)).collect::<Vec<_>>());
        assert_eq!(sheet.notices, [Remark::NamesEndAtMoves]);
    }
    let with_commutator = Sheet::read(&format!("U1 {SUNE}\nU2 {SUNE}\nU3 [R' D R, U2]")).unwrap();
    assert_eq!(entries_of(&with_commutator)[2], ("U3", "[R' D R, U2]"));
    for moves in [
        "U1 R2 F3 D1\nU2 R1 F1 D2",
        "U1 R2+ F-\nU2 R* D",
        "U2 R U R'\nR2 U R'",
        "U1 R' F1\nU2 R' D",
        "RU R' FR U\nFR U R' U",
        "UD R U R' // pair\nUD L U L' // pair",
    ] {
        assert_eq!(Sheet::read(moves), None, "{moves}");
    }
}

#[test]
fn the_stickers_of_a_cycle_are_its_name() {
    let moves = ["[U2, M']", "[M2 U: [M, U2]]", "[R' D' R, U]"];
    for names in
        [["UF UB DF", "UF UR UL", "UF UL UR"], ["UFR-UBL-RDF", "UFR-UBR-RDF", "UB"], ["UB", "UR UB", "UF -> UB -> DF"]]
    {
        for separator in ["\t", " ", "  ", ": ", " = ", ";"] {
            let lines: Vec<String> =
                names.iter().zip(moves).map(|(name, moves)| format!("{name}{separator}{moves}")).collect();
            let sheet = Sheet::read(&lines.join("\n")).unwrap_or_else(|| panic!("{lines:?}"));
            assert_eq!(entries_of(&sheet), names.into_iter().zip(moves).collect::<Vec<_>>(), "{separator:?}");
        }
    }
}

#[test]
fn a_2x2_among_other_words_of_a_name_is_a_block() {
    let names = ["V (2x2 + no bars)", "Aa 2x2 on left", "Ja (bar + 2x2)", "2x2 Sune", "Sune (2x2)", "Sune 2×2"];
    let sheet = Sheet::read(&names.map(|name| format!("{name}: {SUNE}")).join("\n")).unwrap();
    assert_eq!(sheet.sizes(), [None, None, None, Some(size(2)), Some(size(2)), Some(size(2))]);
}

#[test]
fn a_line_of_moves_alone_is_listed_in_a_table_too() {
    for delimiter in ["\t", ";", ",", "|"] {
        let text = format!("F R U\nSune{delimiter}{SUNE}\nNiklas{delimiter}{NIKLAS}\nLast layer\nU2 R U R'");
        let sheet = Sheet::read(&text).unwrap();
        assert_eq!(entries_of(&sheet), [("1", "F R U"), ("Sune", SUNE), ("Niklas", NIKLAS), ("4", "U2 R U R'")]);
    }
}

#[test]
fn an_algorithm_that_is_a_column_too_far_is_listed() {
    let sheet = Sheet::read(&format!("Name\tAlg\nSune\t{SUNE}\nNiklas\t\t{NIKLAS}\nAgain\t{SUNE}")).unwrap();
    assert_eq!(entries_of(&sheet), [("Sune", SUNE), ("Niklas", NIKLAS), ("Again", SUNE)]);
}

pub fn entries_of(sheet: &Sheet) -> Vec<(&str, &str)> {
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
fn a_tab_after_a_named_algorithm_comes_before_its_alternative() {
    let sheet = Sheet::read(&format!("Sune: {SUNE}\t{NIKLAS}\nHook: F R U\tf R U")).unwrap();
    let entries: Vec<_> = sheet.entries.iter().map(|entry| (&*entry.name, &*entry.moves)).collect();
    assert_eq!(entries, [("Sune", SUNE), ("Sune", NIKLAS), ("Hook", "F R U"), ("Hook", "f R U")]);
    let sheet = Sheet::read(&format!("Sune: {SUNE}\t{NIKLAS}\teasy\nHook: F R U\tf R U\thard")).unwrap();
    let entries: Vec<_> = sheet.entries.iter().map(|entry| (&*entry.name, &*entry.moves)).collect();
    assert_eq!(
        (entries, &sheet.notices[..]),
        (vec![("Sune", SUNE), ("Hook", "F R U")], &[Remark::OtherColumns(1)][..])
    );
}

#[test]
fn moves_that_are_run_together_have_no_closing_tag() {
    let sheet = Sheet::read(&format!("A: RUR'U' RUR'U' (RU)\nSune: {SUNE}")).unwrap();
    assert_eq!(sheet.entries[0].moves, "RUR'U' RUR'U' (RU)");
}

#[test]
fn commented_lines_are_listed_under_their_heading() {
    let sheet = Sheet::of_commented_lines("// 4x4 parity\nRw U2 Rw' U2 // A\n\nRw2 U2 Rw2 // Opposite").unwrap();
    assert_eq!(sheet.entries.iter().map(|entry| &entry.name).collect::<Vec<_>>(), ["A", "Opposite"]);
    assert_eq!(sheet.sizes(), [Some(size(4)); 2]);
    assert_eq!(Sheet::of_commented_lines(&format!("{SUNE} // Sune\n{NIKLAS}")), None);
}

#[test]
fn a_later_section_of_last_layers_is_for_the_usual_cube_unless_an_entry_needs_the_bigger() {
    let parity = "Parity: 2R2 U2 2R2 Uw2 2R2 Uw2";
    let sizes = |rest: &str| {
        let sheet = Sheet::read(&format!("4x4 parity\n{parity}\n\n{rest}")).unwrap();
        sheet.sizes().into_iter().map(|size| size.unwrap_or_default().get()).collect::<Vec<_>>()
    };
    assert_eq!(
        sizes("PLL\nUa: M2 U M U2 M' U M2\nAa: x R' U R' D2 R U' R' D2 R2\nOLL\nOLL 7: r U R' U R U2 r'"),
        [4, 3, 3, 3]
    );
    assert_eq!(sizes(&format!("PLL\nSune: {SUNE}\n{parity}")), [4, 4, 4]);
    assert_eq!(sizes("Centres\nLast two: Rw U Rw' U Rw U2 Rw'"), [4, 4]);
    assert_eq!(sizes("OLL parity\nFlip: Rw U2 x Rw U2 Rw U2 Rw' U2 Lw U2 Rw' U2 Rw U2 Rw' U2 Rw'"), [4, 4]);
    assert_eq!(
        Sheet::read("2x2x2: D R' F\n2x2x3: L U2 B\nSune (2x2): F' U F").unwrap().sizes(),
        [None, None, Some(size(2))]
    );
    assert_eq!(Sheet::read("2x2: D R' F\n2x2x3: L U2 B\nEO: F' U F").unwrap().sizes(), [None; 3]);
    assert_eq!(Sheet::read(&format!("3x3 PLL\nV (2x2): {SUNE}\nUa: {NIKLAS}")).unwrap().sizes(), [Some(size(3)); 2]);
    assert_eq!(Sheet::read("2x2: R U R' F\n3x3: R U F D").unwrap().sizes(), [Some(size(2)), Some(size(3))]);
}

#[test]
fn a_later_section_is_not_for_the_2x2x2_if_it_moves_only_edges() {
    for (moves, wanted) in [("R U' R U R U R U' R' U' R2", 3), ("M2 U M2 U2 M2 U M2", 3), (SUNE, 2)] {
        let sheet = Sheet::read(&format!("2x2\nPBL: R2 F2 R2\n\nPLL\nCase: {moves}")).unwrap();
        assert_eq!(sheet.sizes(), [Some(size(2)), Some(size(wanted))], "{moves}");
    }
}

#[test]
fn a_grid_has_an_entry_for_each_cell() {
    let text = "\tA\tB\tD\nA\t\t[R' D' R, U]\t[R' D R, U']\nB\t[U, R' D' R]\t-\t[R' D' R, U2]\nD\t[U', R' D R]\t[U2, R' D' R]\t";
    let sheet = Sheet::read(text).unwrap();
    assert_eq!(
        sheet.entries.iter().map(|entry| &entry.name).collect::<Vec<_>>(),
        ["A B", "A D", "B A", "B D", "D A", "D B"]
    );
    assert_eq!((&*sheet.entries[2].moves, &sheet.notices[..]), ("[U, R' D' R]", &[Remark::Grid][..]));
    assert_eq!(Sheet::read(&text.replace(' ', "")).unwrap().notices, [Remark::Grid]);
    assert_eq!(Sheet::read(&format!("Corners\n{text}")).unwrap().entries, sheet.entries);
    for moves in ["R, U, R', U'\nU, R, U', R'\nU, F, R, F'", "R, U, F, D\nU, R, D, F\nF, D, U, R"] {
        assert_eq!(Sheet::read(moves), None);
    }
}

#[test]
fn the_lines_of_a_cell_are_alternatives_unless_they_have_comments() {
    let sheet = |cell: &str| Sheet::read(&format!("Case\tAlgorithm\nOne\t\"{cell}\"\nTwo\t{NIKLAS}")).unwrap();
    let split = sheet(&format!("{SUNE}\n{NIKLAS}"));
    let entries: Vec<_> = split.entries.iter().map(|entry| (&*entry.name, &*entry.moves)).collect();
    assert_eq!(entries, [("One", SUNE), ("One", NIKLAS), ("Two", NIKLAS)]);
    assert!(split.notices.contains(&Remark::LinesOfCell));
    assert_eq!(sheet(&format!("{SUNE} // first\n{NIKLAS} // then")).entries.len(), 2);
}

#[test]
fn an_entry_with_no_name_gets_no_number_that_could_be_a_case() {
    for text in
        [format!("1\t{SUNE}\n\t{NIKLAS}\n2\t{SUNE}\n3\t{SUNE}"), format!("1: {SUNE}\n{NIKLAS}\n2: {SUNE}\n3: {SUNE}")]
    {
        let names: Vec<_> = Sheet::read(&text).unwrap().entries.into_iter().map(|entry| entry.name).collect();
        assert_eq!(names, ["1", "1 +1", "2", "3"], "{text}");
    }
}

#[test]
fn moves_that_were_left_in_the_editor_do_not_run_into_a_sheet() {
    let session = fresh_cube([typing(SUNE), typing(&format!("{SUNE}T: {NIKLAS}\nY: {SUNE}"))]);
    assert_eq!(session.script().title, "T");
    for (before, rest) in [("R U R'", " U R U2 R'"), ("R U R' U R U2 R'", "")] {
        let session = fresh_cube([typing(before), typing(&format!("{before}{rest}\nT: {NIKLAS}\nY: {SUNE}"))]);
        assert_eq!(session.script().moves, SUNE, "{before}");
    }
    assert_eq!(fresh_cube([typing("U"), typing(&format!("Ua: {NIKLAS}\nUb: {SUNE}"))]).script().title, "Ua");
}

#[test]
fn a_line_with_a_mistake_is_listed_among_lines_with_notes() {
    let sheet = Sheet::read(&format!("Sune: {SUNE}\teasy\nNiklas: {NIKLAS}\thard\nT: R U R' Q R' F")).unwrap();
    assert_eq!(sheet.entries.iter().map(|entry| &*entry.name).collect::<Vec<_>>(), ["Sune", "Niklas", "T"]);
    assert_eq!(sheet.notices, []);
}
