//! The finder's questions, each with a picture for every answer.

use yew::prelude::*;

use crate::magic::{Board, Cell, Tiles};
use crate::phrases::{capitalized, listed};
use crate::play::magic::questions::{Backs, Question, Topic, cells_of, tile_at};
use crate::play::magic::words;
use crate::scene::Picture;
use crate::scene::magic::{Art, outline, tile_picture};
use crate::ui::controls::{block, card, drawer, sending, text, wrap};
use crate::ui::picture::still;

/// The edges that an arc joins, for each of `questions::CORNERS`. It keeps far from that corner, so that is no name for it.
const ARC_NAMES: [&str; 4] = ["top to left", "top to right", "bottom to left", "bottom to right"];

/// `index` is the number of questions before it.
pub fn view(question: &Question, index: usize, art: Art, on_answer: &Callback<Board>) -> Html {
    let (sample, backs) = (&question.choices[0], Backs::of(question.choices[0].size()));
    let choice = |(place, board): (usize, &Board)| {
        let (picture, label) = answer(question.topic, place, board, &backs, art);
        card(
            still(&picture, &unseen_part(question.topic, board, &backs)),
            &label,
            Some(question.chosen == Some(place)),
            sending(on_answer, *board),
        )
    };
    let aid = match question.topic {
        Topic::Outline | Topic::Landmarks => {
            still(&tile_picture(sample, backs.landmarks()[0], art), "A tile with three arcs")
        }
        Topic::Arcs(cell) => still(&outline(sample, tile_at(sample, cell).into()), &capitalized(&row_and_column(cell))),
    };
    let parts = vec![
        block("question", [text("h2", "", &format!("{}. {}", index + 1, title(question))), aid]),
        block("", how_to_look(question, &backs).map(|hint| text("p", "note", hint))),
        block("cards", question.choices.iter().enumerate().map(choice)),
        drawer("None of these", text("p", "", if_none_fits(question.topic))),
    ];
    wrap("section", "", parts)
}

fn row_and_column(cell: Cell) -> String {
    format!("row {}, column {}", cell.row + 1, cell.column + 1)
}

/// What a picture shows that its label does not say, for someone who cannot see it.
fn unseen_part(topic: Topic, board: &Board, backs: &Backs) -> String {
    match (topic, cells_of(board, backs.landmarks())) {
        (Topic::Landmarks, cells) if cells.len() > 1 => {
            cells.into_iter().map(row_and_column).collect::<Vec<_>>().join("; ")
        }
        _ => String::new(),
    }
}

fn arcs_in_words(arcs: [bool; 4]) -> String {
    let names = |is_named: &dyn Fn(usize) -> bool| {
        (0..4).filter(|&corner| is_named(corner)).map(|corner| ARC_NAMES[corner].to_owned()).collect::<Vec<_>>()
    };
    match &names(&|corner| arcs[corner])[..] {
        [only] => format!("One arc, from {only}"),
        // The other two are round opposite corners.
        [_, _, _] => format!("Lone arc from {}", listed(&names(&|corner| !arcs[3 - corner]))),
        all => format!("Arcs from {}", listed(all)),
    }
}

fn how_to_look(question: &Question, backs: &Backs) -> Option<&'static str> {
    let (Topic::Arcs(cell), sample) = (question.topic, &question.choices[0]) else { return None };
    Some(if backs.landmarks().contains(&tile_at(sample, cell)) {
        "Two of its arcs run between the same corners. See which edges the lone one joins."
    } else {
        "See which edges each arc joins."
    })
}

fn title(question: &Question) -> String {
    let is_master = question.choices[0].size() == 12;
    match question.topic {
        Topic::Outline if is_master => {
            "Lay it down so that you see the side where no arcs cross. Turn it to match one of these. Which?".into()
        }
        Topic::Outline => "Lay it down with the three-arc tile showing. Which outline do you see?".into(),
        Topic::Landmarks if is_master => "Three tiles have three arcs each. Where are they?".into(),
        Topic::Landmarks => "Where is the tile with three arcs?".into(),
        Topic::Arcs(cell) => format!("Which picture matches the marked tile, in {}?", row_and_column(cell)),
    }
}

fn answer(topic: Topic, place: usize, board: &Board, backs: &Backs, art: Art) -> (Picture, String) {
    match topic {
        Topic::Outline if board.size() == 8 => (outline(board, Tiles::NONE), words::shape(board)),
        Topic::Outline => (outline(board, Tiles::NONE), format!("Outline {}", place + 1)),
        Topic::Landmarks => {
            let label = match cells_of(board, backs.landmarks())[..] {
                [cell] => capitalized(&row_and_column(cell)),
                _ => format!("Pattern {}", place + 1),
            };
            (outline(board, backs.landmarks().into_iter().collect()), label)
        }
        Topic::Arcs(cell) => {
            let tile = tile_at(board, cell);
            (tile_picture(board, tile, art), arcs_in_words(backs.arcs(board, tile)))
        }
    }
}

fn if_none_fits(topic: Topic) -> &'static str {
    match topic {
        Topic::Outline => {
            "Every tile must show, with none on another. Check that you have chosen the right toy, and that the right side is up. If its outline is still not here, a string has probably slipped, and no folding will mend that."
        }
        Topic::Landmarks => {
            "If no tile has three arcs, the other side is up: turn the toy over, and answer the first question again. Count arcs, and not colours."
        }
        Topic::Arcs(_) => {
            "The toy may have been turned since the first question, or an earlier answer may be wrong. Lay it as the small outline shows, and check the answers above."
        }
    }
}
