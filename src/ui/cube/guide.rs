//! The guide to Mag's notation and its glossary, with a live cube for every term.

use yew::prelude::*;

use crate::cube::{Notation, Size};
use crate::play::cube::{Config, CubeSession, Script};
use crate::play::presentation::Controls;
use crate::scene::cube::Overlay::{self, Arrows, Dim, Letters, Marks};
use crate::scene::cube::Style;
use crate::ui::controls::{block, lesson, link, text, wrap};
use crate::ui::player;

/// A term, with an example in Mag's notation.
struct Term {
    title: &'static str,
    words: &'static str,
    size: usize,
    moves: &'static str,
    show: &'static [Overlay],
}

const NOTATION: [Term; 6] = [
    Term {
        title: "Face",
        words: "A move begins with the letter of a face: U and D for up and down, L and R for left and right, F and B for front and back. The letters name sides of the cube as you hold it, not colours.",
        size: 3,
        moves: "U D L R F B",
        show: &[Letters],
    },
    Term {
        title: "Slice",
        words: "Digits after the face say which slices turn, counting inward from that face. No digit means the first. On a 4x4x4, U1 to U4 run from top to bottom, and are the same slices as D4 to D1. A slice is also called a layer or a slab.",
        size: 4,
        moves: "U1 U2 U3 U4",
        show: &[],
    },
    Term {
        title: "Direction",
        words: "Last comes + for a quarter turn clockwise, - for counterclockwise, or * for a half turn, as you look at the face. No sign means +.",
        size: 3,
        moves: "R+ R- R*",
        show: &[],
    },
    Term {
        title: "Move",
        words: "A move turns one or more slices together, adjacent or not. Naming all of them turns the whole cube. Most moves have several spellings: on a 3x3x3, F, F+, F1, F1+ and B3- are one move.",
        size: 3,
        moves: "R12 R13* R123-",
        show: &[],
    },
    Term {
        title: "Operation and inverse",
        words: "An operation is a run of moves, with or without spaces. Its inverse undoes it: the same moves from last to first, each turned the other way.",
        size: 3,
        moves: "R U* F- F U* R-",
        show: &[],
    },
    Term {
        title: "Our extensions",
        words: "These are not Mag's own. Slices from 10 up go in braces: R{10}, R{2,11}, R{1..12}. (A)3 repeats a group and (A)- inverts it. [A, B] is A, B, then the inverse of each, and [A: B] is A, B, then the inverse of A. A remark goes after //.",
        size: 12,
        moves: "[R{10}, U{1..4}]2",
        show: &[],
    },
];

const GLOSSARY: [Term; 10] = [
    Term {
        title: "Cubelet",
        words: "One of the small pieces, also called a cubie. A 3x3x3 has 26, a 4x4x4 has 56 and a 5x5x5 has 98. Here just three of them move.",
        size: 3,
        moves: "R- F R- B* R F- R- B* R*",
        show: &[Dim, Arrows],
    },
    Term {
        title: "Location",
        words: "The place that a cubelet is in, also called its position, named for the faces that meet there. This operation takes the cubelet at UF to UL, and the one at UL to UR.",
        size: 3,
        moves: "F* U R2 U* R2- U F*",
        show: &[Dim, Arrows],
    },
    Term {
        title: "Corner",
        words: "A cubelet with three stickers, where three faces meet: UFR, DBL.",
        size: 3,
        moves: "[R U R-, D]",
        show: &[Dim, Arrows],
    },
    Term {
        title: "Edge and edge cubelet",
        words: "An edge is where two faces meet: UF, FR. Its edge cubelets are those between its corners, one on a 3x3x3 and three on a 5x5x5. We tell them apart by a slice, as in UF(R2).",
        size: 5,
        moves: "[R2, U R- U-]",
        show: &[Dim, Arrows],
    },
    Term {
        title: "Edge-two",
        words: "The two edge cubelets on one edge of a 4x4x4. When they change places, the edge-two looks flipped.",
        size: 4,
        moves: "R2* B* U* L2 U* R2- U* R2 U* F* R2 F* L2- B* R2*",
        show: &[Dim],
    },
    Term {
        title: "Edge-three",
        words: "The three edge cubelets on one edge of a 5x5x5. As long as the inner slices turn together, it moves as one.",
        size: 5,
        moves: "F* U R234 U* R234- U F*",
        show: &[Dim],
    },
    Term {
        title: "Middle",
        words: "The cubelets of a face that are on no edge. We name one by its face and two slices: U(B2,L2) is on top, second from the back and from the left. On an odd cube the one in the very centre can turn, but never leaves its place among the others.",
        size: 5,
        moves: "[R2, U2]",
        show: &[Dim, Arrows],
    },
    Term {
        title: "Orientation",
        words: "How a cubelet sits in its location. A centre has four orientations, a corner three, and the central edge cubelet of an odd cube two. Every other cubelet has one.",
        size: 3,
        moves: "(U R L U* R- L-)2",
        show: &[Marks],
    },
    Term {
        title: "Flip and rotate",
        words: "To turn a cubelet where it is. Edges are said to flip, and corners and centres to rotate. One that moves lands straight if its top or bottom sticker faces up or down again, with front and back standing in for an edge that has none. This flips two edges.",
        size: 3,
        moves: "[R U2- R* U2* R, U]",
        show: &[Dim, Arrows],
    },
    Term {
        title: "Swap",
        words: "To move two or three cubelets into one another's locations. A swap changes where they are, and a flip or a rotation only how they sit.",
        size: 3,
        moves: "(R* U*)3",
        show: &[Dim, Arrows],
    },
];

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
        |Term { title, words, size, moves, show }| lesson(title, &[words], example(size, Notation::Mag, moves, show));
    let labelled = |notation: Notation| {
        wrap("figure", "", vec![example(3, notation, "R2", &[]), text("figcaption", "", &format!("R2 in {notation}"))])
    };
    let mut sections = vec![
        block(
            "heading",
            [text("h1", "", "Mag's cube notation"), link("button", "#guide".into(), "Guide to the Magic".into())],
        ),
        text(
            "p",
            "lead",
            "Tom Magliery's notation covers cubes of any size with one rule: a face, some slices, a direction.",
        ),
        block(
            "trap",
            [lesson(
                "First, the R2 trap",
                &[
                    "In standard notation R2 is a half turn. In Mag's it is a quarter turn of the second slice, and a half turn is R*.",
                    "Many operations are valid in both and mean different things. So Ringfold always shows which notation it is reading, carries it in links, and asks when a text could be either.",
                ],
                block("pair", [Notation::Mag, Notation::Standard].map(labelled)),
            )],
        ),
    ];
    sections.extend(NOTATION.map(entry));
    sections.push(block("glossary", [text("h2", "part", "Glossary")].into_iter().chain(GLOSSARY.map(entry))));
    wrap("article", "prose guide", sections)
}
