//! The guide to Mag's notation and its glossary, with a live cube for every term.

use yew::prelude::*;

use crate::cube::{Notation, Size};
use crate::play::cube::{Script, Shared};
use crate::play::embed::Controls;
use crate::scene::cube::Style;
use crate::ui::controls::{block, link, text, wrap};
use crate::ui::cube::player::Player;
use crate::ui::page::lesson;

/// A title, its words, and an example: the size, the moves, and the letters of the style's switches.
type Entry = (&'static str, &'static str, usize, &'static str, &'static str);

const NOTATION: [Entry; 6] = [
    (
        "Face",
        "A move begins with the letter of a face: U and D for up and down, L and R for left and right, F and B for front and back. The letters name sides of the cube as you hold it, not colours.",
        3,
        "U D L R F B",
        "l",
    ),
    (
        "Slice",
        "Digits after the face say which slices turn, counting inward from that face. No digit means the first. On a 4x4x4, U1 to U4 run from top to bottom, and are the same slices as D4 to D1. A slice is also called a layer or a slab.",
        4,
        "U1 U2 U3 U4",
        "",
    ),
    (
        "Direction",
        "Last comes + for a quarter turn clockwise, - for counterclockwise, or * for a half turn, as you look at the face. No sign means +.",
        3,
        "R+ R- R*",
        "",
    ),
    (
        "Move",
        "A move turns one or more slices together, adjacent or not. Naming all of them turns the whole cube. Most moves have several spellings: on a 3x3x3, F, F+, F1, F1+ and B3- are one move.",
        3,
        "R12 R13* R123-",
        "",
    ),
    (
        "Operation and inverse",
        "An operation is a run of moves, with or without spaces. Its inverse undoes it: the same moves from last to first, each turned the other way.",
        3,
        "R U* F- F U* R-",
        "",
    ),
    (
        "Our extensions",
        "These are not Mag's own. Slices from 10 up go in braces: R{10}, R{2,11}, R{1..12}. (A)3 repeats a group and (A)- inverts it. [A, B] is A, B, then the inverse of each, and [A: B] is A, B, then the inverse of A. A remark goes after //.",
        12,
        "[R{10}, U{1..4}]2",
        "",
    ),
];

const GLOSSARY: [Entry; 10] = [
    (
        "Cubelet",
        "One of the small pieces, also called a cubie. A 3x3x3 has 26, a 4x4x4 has 56 and a 5x5x5 has 98. Here just three of them move.",
        3,
        "R- F R- B* R F- R- B* R*",
        "da",
    ),
    (
        "Location",
        "The place that a cubelet is in, also called its position, named for the faces that meet there. This operation takes the cubelet at UF to UL, and the one at UL to UR.",
        3,
        "F* U R2 U* R2- U F*",
        "da",
    ),
    ("Corner", "A cubelet with three stickers, where three faces meet: UFR, DBL.", 3, "[R U R-, D]", "da"),
    (
        "Edge and edge cubelet",
        "An edge is where two faces meet: UF, FR. Its edge cubelets are those between its corners, one on a 3x3x3 and three on a 5x5x5. We tell them apart by a slice, as in UF(R2).",
        5,
        "[R2, U R- U-]",
        "da",
    ),
    (
        "Edge-two",
        "The two edge cubelets on one edge of a 4x4x4. When they change places, the edge-two looks flipped.",
        4,
        "R2* B* U* L2 U* R2- U* R2 U* F* R2 F* L2- B* R2*",
        "d",
    ),
    (
        "Edge-three",
        "The three edge cubelets on one edge of a 5x5x5. As long as the inner slices turn together, it moves as one.",
        5,
        "F* U R234 U* R234- U F*",
        "d",
    ),
    (
        "Middle",
        "The cubelets of a face that are on no edge. We name one by its face and two slices: U(B2,L2) is on top, second from the back and from the left. On an odd cube the one in the very centre can turn, but never leaves its place among the others.",
        5,
        "[R2, U2]",
        "da",
    ),
    (
        "Orientation",
        "How a cubelet sits in its location. A centre has four orientations, a corner three, and the central edge cubelet of an odd cube two. Every other cubelet has one.",
        3,
        "(U R L U* R- L-)2",
        "m",
    ),
    (
        "Flip and rotate",
        "To turn a cubelet where it is. Edges are said to flip, and corners and centres to rotate. This flips two edges.",
        3,
        "[R U2- R* U2* R, U]",
        "da",
    ),
    (
        "Swap",
        "To move two or three cubelets into one another's locations. A swap changes where they are, and a flip or a rotation only how they sit.",
        3,
        "(R* U*)3",
        "da",
    ),
];

fn example(size: usize, notation: Notation, moves: &str, switches: &str) -> Html {
    let mut style = Style::default();
    style.switches().into_iter().for_each(|(letter, on)| *on = switches.contains(letter));
    let script = Script {
        size: Size::new(size).unwrap_or_default(),
        notation,
        texts: [String::new(), moves.to_owned()],
        ..Script::default()
    };
    let shared = Shared { script, cursor: Some(0), style };
    html! { <Player source={Callback::from(move |()| (shared.clone(), Controls::Player))} /> }
}

pub fn view() -> Html {
    let entry = |(title, words, size, moves, switches): Entry| {
        lesson(title, &[words], example(size, Notation::Mag, moves, switches))
    };
    let labelled = |notation: Notation| {
        wrap("figure", "", vec![example(3, notation, "R2", ""), text("figcaption", "", &format!("R2 in {notation}"))])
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
                    "Many operations are valid in both and mean different things. So Ringfold always shows which notation it is reading, carries it in links, and never switches by itself.",
                ],
                block("pair", [Notation::Mag, Notation::Standard].map(labelled)),
            )],
        ),
    ];
    sections.extend(NOTATION.map(entry));
    sections.push(block("glossary", [text("h2", "part", "Glossary")].into_iter().chain(GLOSSARY.map(entry))));
    wrap("article", "prose guide", sections)
}
