//! The guide to Mag's notation and its glossary, with a live cube for every term.

use yew::prelude::*;

use crate::cube::{Notation, Size};
use crate::play::cube::{Config, CubeSession, Script};
use crate::play::presentation::Controls;
use crate::scene::cube::Overlay::{self, Arrows, Dim, Letters, Marks};
use crate::scene::cube::Style;
use crate::ui::controls::{block, lesson, link, text, wrap};
use crate::ui::player;
use crate::words::say;

/// A term, with an example in Mag's notation.
struct Term {
    title: String,
    words: String,
    size: usize,
    moves: &'static str,
    show: &'static [Overlay],
}

fn notation() -> [Term; 6] {
    [
        Term {
            title: say!(cube_guide.face),
            words: say!(cube_guide.face_text),
            size: 3,
            moves: "U D L R F B",
            show: &[Letters],
        },
        Term {
            title: say!(cube_guide.slice),
            words: say!(cube_guide.slice_text),
            size: 4,
            moves: "U1 U2 U3 U4",
            show: &[],
        },
        Term {
            title: say!(cube_guide.direction),
            words: say!(cube_guide.direction_text),
            size: 3,
            moves: "R+ R- R*",
            show: &[],
        },
        Term {
            title: say!(cube_guide.a_move),
            words: say!(cube_guide.move_text),
            size: 3,
            moves: "R12 R13* R123-",
            show: &[],
        },
        Term {
            title: say!(cube_guide.operation_and_inverse),
            words: say!(cube_guide.operation_text),
            size: 3,
            moves: "R U* F- F U* R-",
            show: &[],
        },
        Term {
            title: say!(cube_guide.our_extensions),
            words: say!(cube_guide.extensions_text),
            size: 12,
            moves: "[R{10}, U{1..4}]2",
            show: &[],
        },
    ]
}

fn glossary() -> [Term; 10] {
    [
        Term {
            title: say!(cube_guide.cubelet),
            words: say!(cube_guide.cubelet_text),
            size: 3,
            moves: "R- F R- B* R F- R- B* R*",
            show: &[Dim, Arrows],
        },
        Term {
            title: say!(cube_guide.location),
            words: say!(cube_guide.location_text),
            size: 3,
            moves: "F* U R2 U* R2- U F*",
            show: &[Dim, Arrows],
        },
        Term {
            title: say!(cube_guide.corner),
            words: say!(cube_guide.corner_text),
            size: 3,
            moves: "[R U R-, D]",
            show: &[Dim, Arrows],
        },
        Term {
            title: say!(cube_guide.edge),
            words: say!(cube_guide.edge_text),
            size: 5,
            moves: "[R2, U R- U-]",
            show: &[Dim, Arrows],
        },
        Term {
            title: say!(cube_guide.edge_of_two_cubelets),
            words: say!(cube_guide.edge_of_two_cubelets_text),
            size: 4,
            moves: "R2* B* U* L2 U* R2- U* R2 U* F* R2 F* L2- B* R2*",
            show: &[Dim],
        },
        Term {
            title: say!(cube_guide.edge_three),
            words: say!(cube_guide.edge_three_text),
            size: 5,
            moves: "F* U R234 U* R234- U F*",
            show: &[Dim],
        },
        Term {
            title: say!(cube_guide.middle),
            words: say!(cube_guide.middle_text),
            size: 5,
            moves: "[R2, U2]",
            show: &[Dim, Arrows],
        },
        Term {
            title: say!(cube_guide.orientation),
            words: say!(cube_guide.orientation_text),
            size: 3,
            moves: "(U R L U* R- L-)2",
            show: &[Marks],
        },
        Term {
            title: say!(cube_guide.flip_and_rotate),
            words: say!(cube_guide.flip_text),
            size: 3,
            moves: "[R U2- R* U2* R, U]",
            show: &[Dim, Arrows],
        },
        Term {
            title: say!(cube_guide.swap),
            words: say!(cube_guide.swap_text),
            size: 3,
            moves: "(R* U*)3",
            show: &[Dim, Arrows],
        },
    ]
}

fn example(size: usize, notation: Notation, moves: &str, show: &[Overlay]) -> Html {
    let size = Size::new(size).expect("examples are of real sizes");
    let script = Script { size, notation, moves: moves.to_owned(), ..Script::default() };
    player::example::<CubeSession>(
        Config { script, cursor: Some(0), style: Style::default().showing(show), ..Config::default() },
        Controls::Player,
    )
}

pub fn view() -> Html {
    let entry =
        |Term { title, words, size, moves, show }| lesson(title, [words], example(size, Notation::Mag, moves, show));
    let labelled = |notation: Notation| {
        wrap(
            "figure",
            "",
            vec![example(3, notation, "R2", &[]), text("figcaption", "", say!(cube_guide.example, notation))],
        )
    };
    let mut sections = vec![
        block(
            "heading",
            [
                text("h1", "", say!(cube_guide.mags_cube_notation)),
                link("button", "#guide".into(), say!(cube_guide.to_magic).into()),
            ],
        ),
        text("p", "lead", say!(cube_guide.lead)),
        block(
            "trap",
            [lesson(
                say!(cube_guide.trap),
                [say!(cube_guide.trap_text), say!(cube_guide.trap_remedy)],
                block("pair", [Notation::Mag, Notation::Standard].map(labelled)),
            )],
        ),
    ];
    sections.extend(notation().map(entry));
    sections.push(block(
        "glossary",
        [text("h2", "part", say!(cube_guide.glossary))].into_iter().chain(glossary().map(entry)),
    ));
    wrap("article", "prose guide", sections)
}
