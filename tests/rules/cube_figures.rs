//! Masks, views, arrows and starting colours.

use glam::Vec2;
use proptest::prelude::*;

use super::support::{embedded, seeded};
use crate::cube::{Face, Kind, Notation, Size, scramble};
use crate::export::Exportable;
use crate::play::cube::{Action, Config, CubeSession, foreign};
use crate::play::pictures::{Pictures, Reel};
use crate::play::{Session, link};
use crate::scene::View;
use crate::scene::cube::{Emphasis, Layout, MaskStage, Projection};

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

fn config(attributes: &[(&str, &str)]) -> Config {
    embedded(&[attributes, &[("notation", "standard")]].concat()).unwrap()
}

/// `#` is full, `o` dim and `.` grey, face by face in the order URFDLB.
fn shown(session: &CubeSession) -> String {
    let (cube, appearance) = (session.cube(), session.run().appearance(session.style(), 0, None));
    let mark = |place| match appearance.emphasis[cube.home(place)] {
        Emphasis::Full => '#',
        Emphasis::Dim => 'o',
        Emphasis::Grey => '.',
    };
    let marks: Vec<char> = (0..cube.size().stickers()).map(mark).collect();
    marks.chunks(marks.len() / 6).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

fn masked(attributes: &[(&str, &str)]) -> String {
    shown(&config(attributes).into())
}

fn arrows(attributes: &[(&str, &str)]) -> Vec<String> {
    let session = CubeSession::from(config(&[attributes, &[("show", "arrows")]].concat()));
    let appearance = session.run().appearance(session.style(), session.playback().cursor, None);
    appearance.cycles.iter().filter(|cycle| cycle.shows()).map(|cycle| cycle.locations().join(" ")).collect()
}

#[test]
fn each_stage_masks_what_the_table_says() {
    // The top, a side, and the bottom.
    for (stage, top, side, bottom) in [
        ("cross", "....o....", "....o..#.", ".#.###.#."),
        ("first-layer", "....o....", "....o.###", "#########"),
        ("f2l", "....o....", "...######", "#########"),
        ("ll", "#########", "###oooooo", "ooooooooo"),
        ("oll", "#########", "...oooooo", "ooooooooo"),
        ("eoll", ".#.###.#.", "...oooooo", "ooooooooo"),
        ("pll", "ooooooooo", "###oooooo", "ooooooooo"),
        ("cll", "#o#ooo#o#", "#o#oooooo", "ooooooooo"),
        ("ell", "o#o#o#o#o", "o#ooooooo", "ooooooooo"),
        ("coll", "#o#ooo#o#", "#.#oooooo", "ooooooooo"),
        ("middles", "....#....", "....#....", "....#...."),
        ("edges", ".#.#.#.#.", ".#.#.#.#.", ".#.#.#.#."),
        ("corners", "#.#...#.#", "#.#...#.#", "#.#...#.#"),
    ] {
        assert_eq!(masked(&[("mask", stage)]), [top, side, side, bottom, side, side].join(" "), "{stage}");
    }
    assert_eq!(masked(&[("mask", "none")]), masked(&[]));
    assert_eq!(masked(&[("mask", "CMLL")]), "#.#...#.# #.#oooooo #.#o.oo.o o.oo.oo.o #.#oooooo #.#o.oo.o");
}

#[test]
fn stages_suit_every_size() {
    assert!(masked(&[("mask", "cross"), ("size", "4")]).starts_with(".....oo..oo..... .....oo..oo..##."));
    assert_eq!(masked(&[("mask", "oll"), ("size", "2")]), "#### ..oo ..oo oooo ..oo ..oo");
    for (size, (stage, _)) in ["2", "5", "40"].into_iter().flat_map(|size| MaskStage::NAMED.map(|stage| (size, stage)))
    {
        assert!(config(&[("mask", stage), ("size", size), ("view", "top")]).svg().contains("<path"));
    }
}

#[test]
fn a_list_names_pieces_layers_and_stickers_and_later_words_win() {
    assert_eq!(masked(&[("mask", "UFR, uf:u")]), ".......## #........ ..#...... ......... ......... .........");
    assert_eq!(
        masked(&[("mask", "dim: R2-layer full: F grey UF")]),
        ".o..o.... ......... ....#..o. .o..o..o. ......... .o..o..o."
    );
    assert!(masked(&[("mask", "U(F2, L2) UF(R2)"), ("size", "5")]).starts_with("................#......#. "));
    assert_eq!(masked(&[("mask", "edges corners")]).matches('.').count(), 6);
}

#[test]
fn a_mask_that_cannot_be_says_which_word() {
    let error = |mask| embedded::<Config>(&[("mask", mask)]).unwrap_err();
    for word in ["f3l", "UD", "UU", "UF:", "UF:UU", "U(", "é", "U(é)", "-layer", "R2"] {
        assert!(error(word).starts_with(&format!("“{word}” is not part of a mask")), "{word}");
    }
    assert_eq!(error("UF(R5)"), "the mask's “UF(R5)” is not on a 3x3x3 cube");
    assert_eq!(error("UF:D"), "the mask's “UF:D” is not on a 3x3x3 cube");
    assert!(error(&"U ".repeat(501)).contains("limit of 500"));
}

#[test]
fn a_mask_travels_with_its_pieces() {
    assert_eq!(
        masked(&[("mask", "UF"), ("moves", "U")]),
        "...#..... ......... ......... ......... .#....... ........."
    );
}

#[test]
fn changed_lights_only_what_can_be_seen_to_change() {
    assert_eq!(masked(&[("mask", "changed"), ("moves", T_PERM)]).matches('#').count(), 10);
    assert_eq!(masked(&[("mask", "changed"), ("moves", "U"), ("size", "4")]).matches('#').count(), 12 + 16);
    assert!(!masked(&[("mask", "changed"), ("moves", "x y")]).contains('#'));
}

#[test]
fn clicks_make_a_mask_that_can_be_written_down() {
    let click = |place, is_whole_piece, emphasis| Action::Emphasize { place, is_whole_piece, emphasis };
    let mut session = CubeSession::from(config(&[("moves", "U")]));
    for action in [click(3, true, Emphasis::Grey), click(4, false, Emphasis::Dim), click(3, true, Emphasis::Dim)] {
        session.apply(action);
    }
    assert_eq!(session.script().mask.to_string(), "all dim U:U UF");
    assert_eq!(
        shown(&link::open::<Config>(&link::write(&session.config()).unwrap()).whole().unwrap().into()),
        shown(&session)
    );
}

#[test]
fn arrows_take_out_a_turn_of_the_whole_cube() {
    let plain = arrows(&[("moves", T_PERM), ("step", "0")]);
    assert_eq!(plain, ["UBR UFR", "UL UR"]);
    assert_eq!(arrows(&[("moves", &format!("{T_PERM} x y")), ("step", "0")]), plain);
    assert_eq!(arrows(&[("moves", &format!("y {T_PERM}"))]), plain);
    assert_eq!(arrows(&[("moves", "M"), ("step", "0")]).len(), 2);
    assert_eq!(
        arrows(&[("moves", "R U R' y"), ("size", "4"), ("step", "0")]),
        arrows(&[("moves", "R U R'"), ("size", "4")])
    );
}

#[test]
fn a_masked_case_begins_upright_even_if_its_moves_end_turned() {
    let case = |moves| {
        let config =
            config(&[("moves", moves), ("ends-solved", ""), ("mask", "pll"), ("view", "top"), ("show", "arrows")]);
        config.reel().picture(config.cursor(), 0.0)
    };
    assert_eq!(case("x R' U R' D2 R U' R' D2 R2"), case("x R' U R' D2 R U' R' D2 R2 x'"));
}

#[test]
fn facelets_are_the_start_and_may_be_unknown() {
    let letters = "?UUU RRRR FFFF DDDD LLLL BBBB";
    let session = CubeSession::from(config(&[("facelets", letters), ("moves", "U")]));
    assert_eq!(session.run().facelets(1).to_string(), "U?UUBBRRRRFFDDDDFFLLLLBB");
    assert_eq!((session.run().facelets(0).is_solved(), session.to_solve()), (false, None));
    let error = embedded::<Config>(&[("facelets", letters), ("size", "3")]).unwrap_err();
    assert_eq!(error, "the facelets are those of a 2x2x2 cube, not a 3x3x3");
}

#[test]
fn stages_of_other_sites_become_masks_or_notices() {
    let read = |link| {
        foreign::read(link)
            .map(|read| (read.config.script.mask.to_string(), read.notice().map(|notice| notice.to_string())))
            .unwrap()
    };
    assert_eq!(read("alg.cubing.net/?alg=R&stage=PLL"), ("pll".to_owned(), None));
    assert_eq!(read("alpha.twizzle.net/edit/?alg=R&stickering=ZBLL"), ("ll".to_owned(), None));
    assert!(read("alg.cubing.net/?alg=R&stage=Moon").1.unwrap().contains("Moon"));
}

#[test]
fn a_drag_turns_the_slice_under_it_the_way_that_it_goes() {
    let drag = |layout, from: (f32, f32), by: (f32, f32)| {
        let projection = Projection { layout, view: View { latitude: 0.0, longitude: 0.0 } };
        let pull = projection.pull(Size::default(), from.into(), Vec2::from(from) + Vec2::from(by))?;
        Some(pull.what.spelled(Notation::Standard, Size::default()))
    };
    assert_eq!(drag(Layout::Solid, (1.1, 0.0), (0.0, 0.3)).unwrap(), "R");
    assert_eq!(drag(Layout::Solid, (-1.1, 0.0), (0.0, 0.3)).unwrap(), "L'");
    assert_eq!(drag(Layout::Solid, (0.0, 1.1), (-0.3, 0.0)).unwrap(), "U");
    assert_eq!(drag(Layout::Solid, (0.0, 0.0), (0.0, -0.3)).unwrap(), "M");
    assert_eq!(drag(Layout::Solid, (2.4, 0.0), (0.0, 0.3)), None);
    assert_eq!(drag(Layout::Top, (0.0, -1.8), (-0.3, 0.0)).unwrap(), "U");
    assert_eq!(drag(Layout::Net, (-0.6, 0.0), (0.0, 0.3)).unwrap(), "R");
    assert_eq!(drag(Layout::Both, (3.7, 0.0), (0.0, 0.3)).unwrap(), "L");
}

#[test]
fn the_top_views_rim_shows_the_upper_row_of_each_side() {
    let (size, top) = (Size::default(), Projection { layout: Layout::Top, view: Projection::USUAL_VIEW });
    for (spot, face, column) in
        [((-1.0, -1.8), Face::F, 0), ((1.8, 1.0), Face::R, 2), ((1.0, 1.8), Face::B, 0), ((-1.8, 1.0), Face::L, 0)]
    {
        assert_eq!(top.sticker_at(size, spot.into()), Some(size.place(face, 0, column)));
    }
    assert_eq!(top.sticker_at(size, Vec2::splat(1.8)), None);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_mask_finds_its_pieces_by_their_colours(size in 2..7usize, seed: u64, stage in 0..14usize) {
        let (setup, size) = (scramble(Size::new(size).unwrap(), seed).write(Notation::Standard), size.to_string());
        let mask = ("mask", MaskStage::NAMED[stage].0);
        let by_moves = CubeSession::from(config(&[("size", &size), ("setup", &setup), mask]));
        let by_colours = masked(&[("facelets", &by_moves.cube().facelets()), mask]);
        prop_assert_eq!(by_colours, shown(&by_moves));
    }
}

#[test]
fn a_round_arrow_is_on_each_corner_that_is_rotated_in_the_picture() {
    for (step, is_case) in [("0", true), ("7", false)] {
        let attributes = [("moves", "R U R' U R U2 R'"), ("show", "arrows"), ("step", step), ("ends-solved", "")];
        let session = CubeSession::from(config(&attributes[..if is_case { 4 } else { 3 }]));
        let appearance = session.run().appearance(session.style(), session.playback().cursor, None);
        let corners = appearance.cycles.iter().filter(|cycle| cycle.kind == Kind::Corner);
        let marks: Vec<_> =
            corners.flat_map(|own| own.cubelets.iter().zip(own.spins(appearance.is_before_cycles))).collect();
        assert_eq!(marks.len(), 4);
        for (corner, spin) in marks {
            let top = corner.places().into_iter().find(|&place| corner.size.face(place) == Face::U).unwrap();
            assert_eq!(spin.is_some(), session.cube().colour(top) != Face::U, "{corner} at step {step}");
        }
    }
}

#[test]
fn a_stage_is_for_the_side_that_a_solve_turns_up() {
    const SCRAMBLE: &str = "D2 L' B U2 R F' D L2 B' U R2 F D' L U'";
    let plain = masked(&[("mask", "oll")]);
    for (before, inspection) in [("", "z2"), ("", "x' y"), ("x2", "z2"), ("z", "x")] {
        let (setup, undone) = (format!("{before} {SCRAMBLE}"), format!("({SCRAMBLE})'"));
        let moves = format!("{inspection} U U' [({inspection})': {undone}]");
        assert_eq!(masked(&[("mask", "oll"), ("setup", &setup), ("moves", &moves)]), plain, "{before}, {inspection}");
    }
    let named = |moves| masked(&[("mask", "UFR"), ("setup", SCRAMBLE), ("moves", moves)]);
    assert_eq!(named("z2 U U' z2"), named("U U'"));
    let at_its_case = |mask, setup, moves| {
        masked(&[("mask", mask), ("setup", setup), ("moves", moves), ("ends-solved", ""), ("step", "end")])
    };
    assert_eq!(at_its_case("f2l", "", "x R' U R U' x'"), masked(&[("mask", "f2l")]));
    assert_eq!(at_its_case("pll", "y", "x R' U R' D2 R U' R' D2 R2 x'"), masked(&[("mask", "pll")]));
    for size in ["2", "4"] {
        let moves = ("moves", "x R' U R' D2 R U' R' D2 R2 x'");
        let case =
            masked(&[("size", size), ("mask", "oll"), ("setup", "y"), moves, ("ends-solved", ""), ("step", "end")]);
        assert_eq!(case, masked(&[("size", size), ("mask", "oll")]), "{size}");
    }
    const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
    let (setup, moves) = (format!("z2 {T_PERM} z2"), format!("z2 {T_PERM}"));
    assert_eq!(masked(&[("mask", "pll"), ("setup", &setup), ("moves", &moves)]), masked(&[("mask", "pll")]));
}
