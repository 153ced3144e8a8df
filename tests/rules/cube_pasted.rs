//! Text as cubers write it.

use proptest::prelude::*;

use super::support::{seeded, size, standard};
use crate::cube::{Facelets, Notation, Notation::*, Operation, PartialFacelets};
use crate::scene::cube::{SCHEMES, Style};

/// Each row has a notation, a size, a text, how it is written back, and words of its notices, if it has any.
fn check(rows: &[(Notation, usize, &str, &str, &str)]) {
    let mut wrong = Vec::new();
    for &(notation, slices, text, canonical, notice) in rows {
        match Operation::read(text, notation, size(slices)) {
            Ok(read) => {
                let notices: String = read.notices().iter().map(ToString::to_string).collect();
                let has_notice = notices.contains(notice) && notices.is_empty() == notice.is_empty();
                if read.write(notation) != canonical || !has_notice {
                    wrong.push(format!("{text} => {} {notices}", read.write(notation)));
                }
            }
            Err(error) => wrong.push(format!("{text} => {error}")),
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn look_alikes_and_loose_spacing_are_read() {
    check(&[
        (Standard, 3, "R’ U′ F` D´ Lʼ B＇", "R' U' F' D' L' B'", ""),
        (Mag, 3, "R– U− F‐ D— L∗ B＊", "R- U- F- D- L* B*", ""),
        (Standard, 3, "\u{feff}R\tU\r\nF,\u{a0}D\u{200b}', L\u{2003}B.", "R U\nF D' L B", ""),
        (Standard, 3, "RUR'U'", "R U R' U'", ""),
        (Standard, 3, "[R,U][F,D]", "[R, U] [F, D]", ""),
        (Standard, 3, "F'2 F2' R3 . (R U)2' (R)'", "F2 F2 R' . (R U)2' (R)'", ""),
        (Mag, 3, "R2-DR2D*", "R2- D R2+ D*", ""),
        (Mag, 3, "(R U)x3 (R) x2 (R)- /* a */ R*/* b */", "(R U)3 (R)2 (R)- /* a */ R* /* b */", ""),
        (Mag, 3, "r2- d", "R2- D", "read as capitals"),
        (Mag, 3, "R2 U2 F2", "R2+ U2+ F2+", "A half turn is written R*"),
        (Mag, 12, "R12", "R{1,2}", "goes in braces"),
        (Standard, 4, "x2Rw", "x2 Rw", "read with the first"),
        (Standard, 4, "M", "2-3Lw", "no central slice"),
        (Standard, 3, "R4 U", "U", "every four of them cancel"),
    ]);
}

#[test]
fn the_short_forms_of_blindfold_and_fewest_moves_solvers_are_read() {
    check(&[
        (Standard, 3, "L' D:[F,U2]", "[L' D: [F, U2]]", ""),
        (Standard, 3, "x: [F, U] D // one\nB: [L, D]'", "[x: [F, U] D] // one\n[B: [L, D]']", ""),
        (Mag, 3, "L- D2: [F, U*]", "[L- D2+: [F, U*]]", ""),
        (Standard, 3, "DB: [F, U]", "[D B: [F, U]]", "not as a name"),
        (Standard, 3, "[L: F, U]", "[L: [F, U]]", "is read as [A: [B, C]]"),
        (Standard, 3, "[D' / M]", "(D' [M: D2] D')", ""),
        (Standard, 3, "F: [U D / L]", "[F: (U D [L: U D U D] U D)]", ""),
        (Mag, 3, "[D- / F]", "(D- [F: D*] D-)", ""),
        (Standard, 3, "F ^(D B) L", "F L (D B)'", ""),
        (Standard, 3, "^(D) F // one\n^(B) // two", "F // one\n// two\n(B)' (D)'", ""),
        (Mag, 3, "F ^(D B*) L", "F L (D B*)-", ""),
        (Standard, 3, "B [L D] [y2] [D2]", "B (L D) (y2) (D2)", ""),
        (Mag, 3, "B [L D]3", "B (L D)3", ""),
        (Standard, 3, "[f] D [u'] [l2] [r]2", "z D y' x2 (x)2", "as the WCA once wrote it"),
        (Standard, 3, "[rw] [r U]", "(Rw) (Rw U)", ""),
        (Mag, 4, "[u-]", "U1234-", "as the WCA once wrote it"),
    ]);
    assert_eq!(
        standard(3, "[D / F]").moves().collect::<Vec<_>>(),
        standard(3, "D F D2 F' D").moves().collect::<Vec<_>>()
    );
}

#[test]
fn a_count_after_a_group_is_a_repeat() {
    check(&[
        (Standard, 3, "B (L D) x5 B'", "B (L D)5 B'", "read as a repeat"),
        (Standard, 3, "(L D)x3", "(L D)3", "read as a repeat"),
        (Standard, 3, "(L D)X4 [L, D] X3", "(L D)4 [L, D]3", "read as a repeat"),
        (Standard, 3, "(L D) ×2 (F)×2 (B)' x3", "(L D)2 (F)2 (B)3'", "read as a repeat"),
        (Standard, 3, "(L D) * 4 (F)*2 (B) x 2 (U) ^3", "(L D)4 (F)2 (B)2 (U)3", ""),
        (Standard, 3, "(L D)⁴ (F) ¹² (B)⁻¹ (U)^-2", "(L D)4 (F)12 (B)' (U)2'", ""),
        (Mag, 3, "(L D) X3 (F) * 4 (B)³ (U) × 2 (R)⁻¹", "(L D)3 (F)4 (B)3 (U)2 (R)-", ""),
        (Standard, 3, "(L D) x2", "(L D) x2", "read as a rotation"),
        (Standard, 3, "L D ×2", "L D x2", "read as a rotation"),
        (Standard, 3, "L D x3", "L D x'", "read as a rotation"),
        (Standard, 5, "(L D) x 3Rw (F) x' (B) x3'", "(L D) x 3Rw (F) x' (B) x", ""),
        // It was read in the first release, so it cannot fail now.
        (Standard, 3, "((L D)1000) x999", "((L D)1000) x'", "read as a rotation"),
    ]);
}

#[test]
fn other_spellings_of_a_move_are_read() {
    check(&[
        (Standard, 3, "Fi LiDi ri Rwi Mi U2i", "F' L' D' Rw' Rw' M' U2", ""),
        (Standard, 3, "F⁻¹ L^-1 D-1 B^2 U³ R⁻²", "F' L' D' B2 U' R2", ""),
        (Mag, 3, "Fi L⁻¹ D^-1 B12⁻¹", "F- L- D- B12-", ""),
        (Standard, 4, "Fv Dv' Rv2", "z y x2", ""),
        (Mag, 3, "Fv-", "F123-", ""),
        (Standard, 3, "B (L D)0 F0", "B", "turns nothing"),
        (Mag, 3, "B (L D)0", "B", "turns nothing"),
        (Standard, 3, "F'+B + (L)", "F' B (L)", "read as a space"),
        (Mag, 3, "F- + B", "F- B", "read as a space"),
    ]);
}

#[test]
fn what_stands_beside_the_moves_is_left_out_with_a_notice() {
    check(&[
        (Standard, 3, "Ub: L2 D", "L2 D", "taken for a name"),
        (Standard, 3, "OLL 21 (H): Cross: F: [L, D]", "[F: [L, D]]", "taken for a name"),
        (Standard, 3, "Ja: [L, D]", "[L, D]", "taken for a name"),
        (Mag, 3, "Sune = L D-", "L D-", "taken for a name"),
        (Standard, 3, "12. L D", "L D", "taken for a name"),
        (Standard, 3, "Ja: L\nJb: D", "L\nD", "Several lines have names"),
        (Standard, 3, "L // note: this", "L // note: this", ""),
        (Standard, 3, "L D B (3f)", "L D B", "count of the moves"),
        (Standard, 3, "F1 D3 (18f*) // best", "F D' // best", "count of the moves"),
        (Standard, 4, "Lw2 D (25,15)\nF (7 HTM, 9 qtm)", "Lw2 D\nF", "count of the moves"),
        (Mag, 3, "L D* [2]", "L D*", "count of the moves"),
        (Standard, 5, "L D B (3f)", "L D B", "count of the moves"),
        (Standard, 5, "L D (3f)", "L D (3Fw)", "wide turn of the front"),
        (Standard, 5, "L (2F)", "L (2F)", ""),
        (Standard, 3, "L D L' *\nL'*\n(L) **", "L D L'\nL'\n(L)", "footnote"),
        (Mag, 3, "L D- *", "L D-", "footnote"),
        (Standard, 3, "“L D L’”", "L D L'", "Quotation marks"),
        (Standard, 3, " 'L D L''\n", "L D L'", "Quotation marks"),
        (Standard, 3, "```\nL D'\n```", "L D'", "Quotation marks"),
        (Standard, 3, "\"F: [L, D]\"", "[F: [L, D]]", "Quotation marks"),
        (Mag, 3, "\"L D-\"", "L D-", "Quotation marks"),
        (Standard, 3, "L@80 D'@210 @1.5s F", "L D' F", "time of a move"),
    ]);
}

#[test]
fn text_with_two_readings_keeps_its_own_and_names_the_other() {
    check(&[
        (Standard, 3, "L D L', U", "L D L' U", "A commutator takes"),
        (Standard, 3, "[B: (L, D)]", "[B: (L D)]", "A commutator takes"),
        (Mag, 3, "L D-, U", "L D- U", "A commutator takes"),
        (Standard, 3, "L, D, U\nF,", "L D U\nF", ""),
        (Standard, 4, "(Uu)2 F (Dd)'", "(U Uw)2 F (D Dw)'", "Older texts mean one wide turn"),
        (OldStandard, 4, "Uu2 F", "U 2U2 F", "for both slices"),
        (OldStandard, 4, "(Uu)2", "(U 2U)2", ""),
        (OldStandard, 5, "e F e'", "2-4Dw F 2-4Dw'", "Older texts mean the opposite"),
        (Standard, 3, "L (sexy)", "L (S E x y)", "the moves s e x y."),
        (Standard, 3, "Us F", "U S F", "the moves U s."),
        (Standard, 3, "UY F", "U y F", "the moves U Y."),
    ]);
}

#[test]
fn moves_that_suggest_a_bigger_cube_get_one_notice() {
    check(&[
        (Standard, 3, "2L U 2L'", "M U M'", "4x4x4"),
        (Standard, 3, "3Lw 3U", "x' 3U", "5x5x5"),
        (Standard, 4, "4Lw", "x'", "5x5x5"),
        (Standard, 2, "Lw", "x'", "3x3x3"),
        (OldStandard, 3, "l2", "M2", "4x4x4"),
        (Standard, 3, "Rw U Fw2 Uw' Rw2 Fw", "Rw U Fw2 Uw' Rw2 Fw", "4x4x4"),
        (Standard, 3, "Rw U Rw' Rw U Rw' Lw r f", "Rw U Rw' Rw U Rw' Lw Rw Fw", ""),
        (Standard, 4, "3Lw 2L", "3Lw 2L", ""),
    ]);
    assert_eq!(standard(3, "2L 3U 2L 3F").notices().len(), 1);
}

#[test]
fn a_place_among_moves_on_the_inverse_is_their_step() {
    let (text, operation) = ("F ^(D B) L", standard(3, "F ^(D B) L"));
    let steps = operation.written_moves().into_iter().map(|range| (&text[range.clone()], operation.made_by(range.end)));
    assert_eq!(steps.take(3).collect::<Vec<_>>(), [("F", 1), ("D", 4), ("B", 3)]);
    assert_eq!(standard(3, "F ^(D B) L ").made_by(11), 4);
}

#[test]
fn stickers_are_read_by_face_or_by_colour() {
    let by_faces: Facelets = "UULL URUR FFFF RRDD LDLD BBBB".parse().unwrap();
    assert_eq!("wwoo WRWR\r\ngggg\trryy oyoy ｂbbb".parse(), Ok(by_faces));
    assert!("wwLL URUR FFFF RRDD LDLD BBBB".parse::<Facelets>().unwrap_err().to_string().contains("one set"));
    assert_eq!(
        "w?ww rrrr gggg yyyy oooo bbbb".parse::<PartialFacelets>().unwrap().to_string(),
        "U?UURRRRFFFFDDDDLLLLBBBB"
    );
    let yellow_top = Style::default().coloured(SCHEMES[1].colours);
    for text in ["yyyy oooo gggg wwww rrrr bbbb", "UUUU RRRR FFFF DDDD LLLL BBBB"] {
        assert_eq!(yellow_top.read_facelets(text), Ok(PartialFacelets::solved(size(2))));
    }
}

#[test]
fn stickers_are_not_played_in_silence() {
    let stickers = standard(4, "R U 2F").effect().facelets();
    assert!(standard(3, &stickers).notices()[0].to_string().contains("stickers of a 4x4x4"));
    let error = Operation::read("wwww rrrr gggg yyyy oooo bbbb", Mag, size(3)).unwrap_err();
    assert!(error.to_string().contains("stickers of a 2x2x2"));
    assert_eq!(standard(3, &"R U F D L B R R ".repeat(3)).notices(), []);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_mixture_of_forms_passes_the_fuzz_checks(parts in prop::collection::vec(prop::sample::select(PARTS), 0..12)) {
        crate::fuzz::standard(&parts.concat());
        crate::fuzz::mag(&parts.concat());
    }
}

const PARTS: &[&str] = &[
    "R", "U ", "r", "m", "x", "×", "3", "2", "'", "-", "*", "(", ")", "(R)", "[", "]", "[R, U]", ",", ":", "：", "/",
    " ", " ", "\n", "^(", "\"", "i", "⁻¹", "³", "@1", "+", "(2f)", "Ja", "=", "// ", "\u{200b}", "（", "Ｒ",
];
