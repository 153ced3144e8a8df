//! A pasted solve: its scramble, its size, and a sheet that is open beside it.

use super::cube_sheets::{NIKLAS, SUNE};
use super::support::{fresh_cube, pasted_over, size, standard, typing};
use crate::play::cube::{Action, Remark, Rewrite};
use crate::play::{Outcome, Session};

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
fn a_quotation_with_few_spaces_is_not_cut_back_to_its_first_word() {
    let quoted = crate::typed::beginning(&format!("3x3 {}", "解".repeat(200)));
    assert_eq!(quoted.chars().count(), 101);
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

const U_PERM: &str = "R U' R U R U R U' R' U' R2";

#[test]
fn moves_that_leave_only_edges_unsolved_are_no_solve_of_a_2x2x2() {
    let commented = fresh_cube([typing(&format!("{U_PERM}\n// Ua perm"))]);
    assert_eq!((commented.script().size, &*commented.script().setup), (size(3), ""));
    let sheet = fresh_cube([typing(&format!("Setup: z2\nUa: {U_PERM}\nH: R2 U2 R U2 R2 U2 R2 U2 R U2 R2"))]);
    assert!(sheet.script().size == size(3) && sheet.sheet().is_some());

    let unfinished = format!("Scramble: {U_PERM} F D B L\nL' B' D' F' // all but the edges");
    assert_eq!(fresh_cube([typing(&unfinished)]).script().size, size(3));
    let finished = format!("{unfinished}\n{U_PERM}\n{U_PERM}");
    assert_eq!(fresh_cube([Action::Resize(size(2)), typing(&finished)]).script().size, size(3));
    for pocket in ["Scramble: R U F\nF' U' L' x'", "R U F R U2 F' R' U R\nR' U' R F U2 R' F' U' L' x' // solve"] {
        assert_eq!(fresh_cube([typing(pocket)]).script().size, size(2));
    }
}

#[test]
fn named_steps_that_solve_the_typed_set_up_are_played_in_a_row() {
    let setup = Action::Type {
        field: crate::play::cube::Field::Setup,
        text: "R U F D B L".to_owned(),
        caret: 0,
        selected: None,
    };
    let session = fresh_cube([setup, typing("Cross: L' B' D'\nLast layer: F' U' R'")]);
    assert!(session.shows_whole_sheet() && session.run().facelets(session.length()).is_solved());
}

#[test]
fn a_step_that_was_skipped_is_a_comment() {
    let session = fresh_cube([typing("Scramble: R U F\nOLL: F' U' R'\nPLL: skip")]);
    assert!(session.is_readable() && session.script().moves.ends_with("// PLL: skip"));
}

#[test]
fn a_solve_that_is_headed_2x2_may_have_a_long_scramble() {
    // The last line moves only edges, so the solve does not fit a bigger cube.
    let scramble = "F R U R' U' F' R U R' U R U2 R' U R2";
    let solve = "R2 U' R U2 R' U' R U' R' // Face\nF U R U' R' F' // Corners\nR U' R U R U R U' R' U' R2 // Nothing";
    let session = fresh_cube([typing(&format!("2x2\n{scramble}\n{solve}"))]);
    assert_eq!((session.script().size, &*session.script().setup), (size(2), scramble));
}

#[test]
fn simplifying_a_solve_says_that_its_comments_may_no_longer_fit() {
    let remark = |moves: &str| {
        let session = fresh_cube([typing(moves), Action::Rewrite(Rewrite::Simplify)]);
        session.remark().cloned()
    };
    assert_eq!(remark("R U R' // pair\nR' F R // OLL"), Some(Remark::MergedAcrossLines));
    assert_eq!((remark("R U R' // pair\nF R // OLL"), remark("R U R'\nR' F R")), (None, None));
}
