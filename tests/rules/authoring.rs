//! What an author can ask of a puzzle: names for positions, goals, captions and counts.

use proptest::prelude::*;

use super::support::{embedded, mag, seeded};
use crate::cube::{Notation, Operation, Size};
use crate::magic::atlas;
use crate::play::cube::{self, Field, Script};
use crate::play::magic;
use crate::play::options::Value;
use crate::play::pictures::{Pictures, Reel};

fn is_solved(config: &impl Pictures) -> bool {
    config.reel().facts(config.length()).contains(&("solved", Value::Flag(true)))
}

#[test]
fn every_position_and_shape_has_its_number() {
    let board = |text: String| *embedded::<magic::Config>(&[("position", &text)]).unwrap().board();
    for number in 1..=96 {
        assert_eq!(board(format!("no. {number}")).position().unwrap().number(), Some(number));
    }
    for number in 1..=265 {
        assert_eq!(atlas::number_of(&board(format!("shape {number}"))), Some(number));
    }
    for text in ["no. 0", "no. 97", "shape 0", "shape 266", "no. 99999999999999999999999"] {
        assert!(embedded::<magic::Config>(&[("position", text)]).is_err(), "{text}");
    }
}

#[test]
fn a_shape_is_a_goal_for_every_state_that_has_it_and_for_no_other() {
    let (mut refused, mut last) = (0, "start".to_owned());
    for name in (1..=265).map(|number| format!("shape {number}")) {
        let exercise = |position: &str| embedded::<magic::Config>(&[("position", position), ("goal", &name)]);
        let Ok(made) = exercise(&name) else {
            refused += 1;
            continue;
        };
        assert!(is_solved(&made) && !is_solved(&exercise(&last).unwrap()), "{name}");
        last = name;
    }
    // 15 have no known route, and two lie flat.
    assert_eq!(refused, 17);
}

#[test]
fn a_cube_meets_its_goal_however_it_is_held() {
    for (goal, moves, is_met) in [
        ("solved", "x y", true),
        ("solved", "U", false),
        ("f2l", "R U R' U R U2 R' z", true),
        ("f2l", "R U R'", false),
        ("cross", "R U R'", true),
        ("cross", "x2 F U F'", true),
        ("cross", "x2 F U", false),
        ("oll", "M2 U M2 U2 M2 U M2", true),
        ("oll", "R U R' U R U2 R'", false),
        ("pll", "U", true),
        ("pll", "M2 U M2 U2 M2 U M2", false),
    ] {
        let config = embedded::<cube::Config>(&[("notation", "standard"), ("moves", moves), ("goal", goal)]).unwrap();
        assert_eq!(is_solved(&config), is_met, "{goal}: {moves}");
    }
    for (size, setup, moves, is_met) in [
        ("3", "z2", "U", true),
        ("3", "z2", "M2 U M2 U2 M2 U M2", true),
        ("3", "z2", "R U R' U R U2 R'", false),
        ("3", "z2 R U2 R' U' R U' R'", "R U R' U R U2 R' U", true),
        ("2", "z2", "R U R' U' R' F R2 U' R' U' R U R' F'", true),
        ("2", "z2", "R U R' U R U2 R'", false),
    ] {
        let given = [
            ("notation", "standard"),
            ("size", size),
            ("setup", setup),
            ("moves", moves),
            ("goal", "oll"),
            ("step", "end"),
        ];
        assert_eq!(is_solved(&embedded::<cube::Config>(&given).unwrap()), is_met, "{size}: {setup}: {moves}");
    }
    let white_below = mag(3, "F123* R U R- U R U* R-").effect().facelets();
    assert!(is_solved(&embedded::<cube::Config>(&[("facelets", &white_below), ("goal", "f2l")]).unwrap()));
    assert!(embedded::<cube::Config>(&[("size", "2"), ("goal", "cross")]).is_err());
    assert!(embedded::<cube::Config>(&[("goal", "nice")]).unwrap_err().contains("goal must be"));
}

#[test]
fn moves_are_counted_as_cubers_count_them() {
    for (size, moves, counts) in [
        (3, "R U2 M x", "4 HTM, 5 QTM, 3 STM, 4 ETM"),
        (3, "[R: [U, M2]]3", "24 HTM, 36 QTM, 18 STM, 18 ETM"),
        (5, "Rw 2-3r2", "3 HTM, 5 QTM, 2 STM, 2 ETM"),
    ] {
        let operation = Operation::read(moves, Notation::Standard, Size::new(size).unwrap()).unwrap();
        assert_eq!(operation.counts().to_string(), counts, "{moves}");
    }
}

#[test]
fn moves_that_share_a_comment_are_one_step_to_caption() {
    let script = Script { moves: "R U R- // out\nU R\nF D // back".to_owned(), ..Script::default() };
    let config = cube::Config { script, ..cube::Config::default() };
    assert_eq!([0, 2, 3, 4, 6].map(|made| config.caption(made).unwrap().step), [0..3, 0..3, 3..4, 4..5, 5..7]);
}

#[test]
fn a_caption_keeps_all_that_was_typed() {
    for (moves, kept) in [("Sune: R U R' U R U2 R' (7 HTM)", ["Sune:", "(7 HTM)"]), ("F: [R, U]", ["F:", "[R, U]"])] {
        let script = Script { notation: Notation::Standard, moves: moves.to_owned(), ..Script::default() };
        let text = script.captioned(0, "mine").unwrap().moves;
        assert!(text.contains("// mine") && kept.iter().all(|part| text.contains(part)), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_caption_is_read_back_and_changes_no_move(
        moves in "((R|U-|\\[F, D\\]|\\(L B\\)2)( |\n| // old\n| /\\* aside \\*/ )){1,6}",
        made in 0..24_usize,
        caption in "[a-zRU/ (\u{2028}]{0,12}[a-z]",
    ) {
        let script = Script { moves, ..Script::default() };
        let before = script.read(Field::Moves).unwrap();
        let made = made % before.len();
        let script = script.captioned(made, &caption).unwrap();
        let after = script.read(Field::Moves).unwrap();
        prop_assert!(after.moves().eq(before.moves()));
        let caption = caption.replace('\u{2028}', " ");
        prop_assert_eq!(after.comment_on(made), Some(caption.trim()));
        prop_assert_eq!(cube::Config { script, ..cube::Config::default() }.caption(made).unwrap().text, caption.trim());
    }
}
