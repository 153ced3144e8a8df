use crate::cube::{Cube, Notation::*, Operation};
use proptest::prelude::*;

use super::support::{mag, operation, seeded, size, standard, table};

#[test]
fn the_table_of_operations_is_reproduced() {
    let mut rows = 0;
    for row in table(include_str!("../data/cube-operations.tsv")) {
        let cube = mag(row[0].parse().unwrap(), row[1]).effect();
        assert_eq!([cube.order().to_string(), cube.facelets()], row[2..], "{}", row[1]);
        rows += 1;
    }
    assert_eq!(rows, 38);
}

#[test]
fn f_has_five_spellings() {
    for spelling in ["F", "F+", "F1", "F1+", "B3-"] {
        assert_eq!(mag(3, spelling).moves().next().unwrap().spellings(size(3)), ["F", "F+", "F1", "F1+", "B3-"]);
    }
}

#[test]
fn u1_to_u4_are_d4_to_d1() {
    for slice in 1..=4 {
        assert_eq!(mag(4, &format!("U{slice}")).effect(), mag(4, &format!("D{}-", 5 - slice)).effect());
    }
}

#[test]
fn the_inverse_is_the_documents() {
    assert_eq!(mag(3, "(R2- D R2 D* R2- D R2)").inverse().write(Mag), "(R2- D- R2+ D* R2- D- R2+)");
    assert_eq!(
        mag(3, "R U // one\n[F, D]2 [R: U] // two").inverse().write(Mag),
        "[R: U-] [D, F]2 // two\nU- R- // one"
    );
}

#[test]
fn translation_picks_the_usual_spellings() {
    for (slices, in_mag, in_standard) in [
        (3, "R R- R* R12 R2 U2 F2 R123 U123- F123*", "R R' R2 Rw M' E' S x y' z2"),
        (5, "R2 R123 L23* R234 R3 D", "2R 3Rw 2-3Lw2 2-4Rw M' D"),
        (12, "R{10} R{1,2} U{1..12}", "10R Rw y"),
    ] {
        assert_eq!(mag(slices, in_mag).write(Standard), in_standard);
    }
    assert_eq!(mag(5, "R135- B5-").write(Standard), "R' M L 5B'");
    assert_eq!(standard(3, "M' x' r [R, U']2 // hi").write(Mag), "L2- R123- R12 [R, U-]2 // hi");
    assert_eq!(standard(5, "m 3r 2-3r R3").write(Mag), "L234 R123 R23 R-");
    assert_eq!(Operation::read("r Rw", OldStandard, size(4)).unwrap().write(Mag), "R2+ R12");
}

#[test]
fn simplify_and_mirror() {
    assert_eq!(mag(3, "R R U D U- D- L3- F").simplified().write(Mag), "R- F");
    assert_eq!(mag(3, "[R, U] [U, R]").simplified().write(Mag), "");
    assert_eq!(mag(3, "R L-").simplified().write(Mag), "R13");
    assert_eq!(standard(3, "R U R' F2 M").mirror().write(Standard), "L' U' L F2 M");
}

#[test]
fn a_name_that_reads_as_two_moves_is_pointed_out() {
    let notice = standard(3, "Ub M2 U' M").notices()[0].to_string();
    assert!(notice.contains("read as the moves U b. A name goes before a colon"), "{notice}");
}

#[test]
fn simplifying_keeps_the_comments_and_merges_across_lines() {
    for (text, simplified) in [
        ("F R // cross\nR U // pair", "F R2 // cross\nU // pair"),
        ("F R U // cross\nU' R' D // pair\nB", "F // cross\nD // pair\nB"),
        ("// title\nR R' // nothing\n(U /* twice */)2 F", "// title\n// nothing\nU2 /* twice */ F"),
        ("(R // inside\nU)2 F", "R U R U // inside\nF"),
        ("z y // inspection\nU R // cross\nL' U' Rw R", "z y // inspection\nU R // cross\nL' U' Rw R"),
        ("y y U U Rw R'", "y2 U2 M'"),
    ] {
        assert_eq!(standard(3, text).write_simplified(Standard), simplified);
    }
}

#[test]
fn a_translation_keeps_the_writers_faces() {
    for (slices, in_standard, in_mag) in [
        (4, "Rw U Rw' 2R2 2L' 3Rw", "R12 U R12- R2* L2- R123"),
        (4, "3R 3-4Rw'", "R3+ R34-"),
        (3, "M M' E2 S x x' y z'", "L2+ L2- D2* F2+ R123 R123- U123 F123-"),
    ] {
        assert_eq!(standard(slices, in_standard).write(Mag), in_mag);
        assert_eq!(mag(slices, in_mag).write(Standard), in_standard);
    }
    assert_eq!(standard(4, "3R 3-4Uw").write_simplified(Standard), "2L' Dw'");
}

#[test]
fn errors_give_place_cause_and_remedy() {
    let cases = [
        (Mag, "R U R’", "R’", "is standard notation", Some(Standard)),
        (Mag, "R M2", "M", "is standard notation", Some(Standard)),
        (Mag, "U 3Rw", "3R", "is standard notation", Some(Standard)),
        (Standard, "R- U*", "R-", "is Mag's notation", Some(Mag)),
        (Mag, "U R4", "R4", "slice 4, but a 3x3x3", None),
        (Standard, "4L2", "4L", "slice 4, but a 3x3x3", None),
        (Mag, "R0", "R0", "slice 0, but a 3x3x3", None),
        (Mag, "R22", "R22", "slice 2 twice", None),
        (Mag, "R10", "R10", "R{10}", None),
        (Mag, "U11", "U11", "U{11}", None),
        (Mag, "R+-", "-", "direction with no move", None),
        (Mag, "F (R U", "(", "never closed", None),
        (Mag, "R U)", ")", "never opened", None),
        (Mag, "3 R", "3", "count with no move", None),
        (Standard, "R 3 U", "3", "count with no move", None),
        (Standard, "R U' F- D", "F-", "cannot be read", None),
        (Mag, "R- U F'", "F'", "cannot be read", None),
        (Mag, "(R U R'", "R'", "is standard notation", Some(Standard)),
        (Mag, "F U': [R, D]", "U'", "is standard notation", Some(Standard)),
        (Standard, "R2+ U", "R2+", "is Mag's notation", Some(Mag)),
        (Standard, "R U F*", "F*", "is Mag's notation", Some(Mag)),
        (Mag, "R- U *", "*", "direction with no move", None),
        (Mag, "R³", "³", "count with no move", None),
        (Standard, "R build", "i", "not part of a move", None),
        (Standard, "R\" U\"", "\"", "not part of a move", None),
        (Standard, "\"R U", "\"", "never closed", None),
        (Standard, "F (R ^(U))", "^", "inside a group", None),
        (Standard, "[(U) / R]", "/", "plain moves", None),
        (Standard, "F: [R, U] : D", ":", "conjugate is written", None),
        (Standard, "R (9 HTM) U", "9", "count with no move", None),
        (Standard, "R U R' U R U2 R' https://example.org", "h", "not part of a move", None),
        (Mag, "[R, U: F]", ":", "second divider", None),
        (Mag, "R /* U", "/* U", "never ends", None),
        (Mag, "R{1,", "R{1,", "needs a slice", None),
        (Mag, "R 🙂", "🙂", "not part of a move", None),
    ];
    for (notation, text, place, cause, suggestion) in cases {
        let error = Operation::read(text, notation, size(3)).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
        assert_eq!((&text[error.range()], error.suggestion()), (place, suggestion), "{text}");
    }
}

#[test]
fn each_limit_is_refused_by_name() {
    for (text, limit) in [
        ("R".repeat(1_000_001), "limit is 1 MB"),
        ("(".repeat(65), "limit of 64 groups"),
        ("((R U)1000)501".to_owned(), "limit of 1,000,000 moves"),
        (format!("{}R{}", "(".repeat(60), ")99999999999999999999".repeat(60)), "limit of 1,000,000 moves"),
        (format!("{}R{}", "[".repeat(60), ", U]".repeat(60)), "limit of"),
        (format!("{}{}", "[".repeat(60), ", ]".repeat(60)), "limit of 100,000,000 sticker moves"),
        (format!("{}R{}{}", "[".repeat(19), "()".repeat(150), ",]".repeat(19)), "limit of 100,000,000 sticker moves"),
        ("R{1..40}".repeat(20_000), "limit of 100,000,000 sticker moves"),
    ] {
        let error = Operation::read(&text, Mag, size(40)).unwrap_err().to_string();
        assert!(error.contains(limit), "{error}");
    }
    assert_eq!(mag(40, "(R{1..40})1000000").effect(), Cube::solved(size(40)));
}

#[test]
fn a_place_in_the_text_is_a_step_and_keeps_its_comment() {
    let text = "R (U F)2 // pair\nD";
    let operation = mag(3, text);
    assert_eq!([0, 1, 4, 6, 8, text.len()].map(|offset| operation.made_by(offset)), [0, 1, 2, 3, 5, 6]);
    assert_eq!(&text[operation.at(3).unwrap().1], "U");
    assert_eq!([0, 4, 5].map(|index| operation.comment_on(index)), [Some("pair"), Some("pair"), None]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_operation_and_its_inverse_cancel(operation in operation(2..=12)) {
        let (mut by_inverse, mut by_undo) = (operation.effect(), operation.effect());
        by_inverse.apply(&operation.inverse());
        operation.undo(&mut by_undo);
        prop_assert_eq!(&by_inverse, &Cube::solved(operation.size()));
        prop_assert_eq!(by_inverse, by_undo);
    }

    #[test]
    fn printing_translating_and_simplifying_keep_the_effect(operation in operation(2..=12)) {
        let slices = operation.size().get();
        let in_standard = standard(slices, &operation.write(Standard));
        prop_assert_eq!(in_standard.len(), operation.len_in(Standard));
        prop_assert!(standard(slices, &in_standard.write_simplified(Standard)).len() <= in_standard.len());
        let simplified = operation.simplified();
        prop_assert!(simplified.len() <= operation.len());
        let rewritten = [
            mag(slices, &operation.write(Mag)),
            mag(slices, &in_standard.write(Mag)),
            mag(slices, &operation.inverse().inverse().write(Mag)),
            operation.mirror().mirror(),
            in_standard,
            mag(slices, &operation.write_simplified(Mag)),
            standard(slices, &operation.write_simplified(Standard)),
            simplified,
        ];
        for other in rewritten {
            prop_assert_eq!(other.effect(), operation.effect());
        }
    }

    #[test]
    fn a_seek_equals_playing_move_by_move(operation in operation(2..=6), stop: prop::sample::Index) {
        let stop = stop.index(operation.len() + 1);
        let mut sought = Cube::solved(operation.size());
        operation.apply_first(stop, &mut sought);
        prop_assert_eq!(sought, Operation::of(operation.moves().take(stop), operation.size()).effect());
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_place_inside_it(text in "[RUrwMxXivf0-9'’*+{}.,:=\"@^×³⁻/()\\[\\] \u{200b}\n-]{0,24}", slices in 2..14usize) {
        for notation in [Mag, Standard, OldStandard] {
            match Operation::read(&text, notation, size(slices)) {
                Ok(read) => prop_assert!(read.notices().iter().all(|notice| text.get(notice.range()).is_some())),
                Err(error) => prop_assert!(text.get(error.range()).is_some()),
            }
        }
    }
}
