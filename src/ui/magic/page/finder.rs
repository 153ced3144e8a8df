//! "Mine looks like this": from a real toy to its position, and on to the way home.

use yew::prelude::*;

use super::{link_to, linked_rings, thumbnail, typed};
use crate::magic::{Board, Fold, Heading};
use crate::play::magic::finder::{Question, landmark, stringing_test};
use crate::play::magic::{Action, Wish, words};
use crate::scene::magic::{Art, Figure, Look, outline, tile_picture};
use crate::typed::capitalized;
use crate::ui::controls::{block, button, card, drawer, link, segments, sending, switch, text, wrap};
use crate::ui::picture::still;
use crate::ui::{browser, icons};

#[derive(Clone)]
pub enum Message {
    Typing(bool),
    Answer(Question, Box<Board>),
    Text(String),
    Candidate(usize),
    Mirror,
}

/// The page owns this, so that Back from a walkthrough finds the answers and the text still there.
#[derive(Default)]
pub struct Finder {
    typing: bool,
    /// The choice made for each question so far.
    answers: Vec<Board>,
    typed: typed::Typed,
    mirrored: bool,
    has_answered: bool,
}

impl Finder {
    pub fn update(&mut self, message: Message) {
        self.has_answered = matches!(message, Message::Answer(..) | Message::Candidate(_) | Message::Text(_));
        match message {
            Message::Typing(typing) => self.typing = typing,
            Message::Answer(question, board) => {
                self.answers.truncate(question as usize);
                self.answers.push(*board);
            }
            Message::Text(text) => self.typed = typed::Typed::new(text),
            Message::Candidate(at) => self.typed.candidate = Some(at),
            Message::Mirror => self.mirrored = !self.mirrored,
        }
    }

    pub fn view(&self, on_message: Callback<Message>, on_show: &Callback<Vec<Action>>) -> Html {
        let (form, found) = if self.typing {
            (self.typed.view(&on_message), self.typed.board())
        } else {
            let asked = Question::ALL.into_iter().take(self.answers.len() + 1);
            (
                block("", asked.map(|question| self.question(question, &on_message))),
                self.answers.get(Question::Rest as usize).copied(),
            )
        };
        let lead = text(
            "p",
            "lead",
            "Tell us how your Magic lies, and get the shortest way home. The goal is not a rectangle: the rings link up on the back, in a 3×3 that lacks one corner.",
        );
        let how = segments(
            "How to describe it",
            &["Pick from pictures", "Type or paste"],
            self.typing.into(),
            on_message.reform(|tab| Message::Typing(tab == 1)),
        );
        let result = found.map(|board| self.result(&board, on_show, &on_message));
        wrap(
            "article",
            "prose finder",
            vec![
                text("h1", "", "Mine looks like this"),
                block("aside", [lead, thumbnail(&linked_rings(), Art::Rings, 0.0)]),
                help(),
                how,
                form,
                block("", result),
            ],
        )
    }

    /// Brings what the last answer led to into view.
    pub fn rendered(&mut self) {
        if std::mem::take(&mut self.has_answered) {
            browser::reveal(if self.typing || self.answers.len() == Question::ALL.len() {
                ".found"
            } else {
                ".finder section:last-child"
            });
        }
    }

    fn question(&self, question: Question, on_message: &Callback<Message>) -> Html {
        let number = question as usize;
        let title = [
            "1. Lay it down with the three-arc tile showing. Which shape do you see?",
            "2. Where is the tile with three arcs?",
            "3. Two of its arcs cross close to one corner. Which corner?",
            "4. Which of these is yours?",
        ][number];
        let choice = |(place, board): (usize, Board)| {
            let (cell, tile) = (board.cell(landmark()), landmark());
            let (picture, label) = match question {
                Question::Shape => (outline(&board, None), words::shape(&board)),
                Question::LandmarkPlace => {
                    (outline(&board, Some(tile)), format!("Row {}, column {}", cell.row + 1, cell.column + 1))
                }
                Question::LandmarkTurn => {
                    let corner = Heading::of(board.pose(tile).top(tile)).map_or(0, |top| top as usize);
                    let corner = ["top left", "bottom right", "top right", "bottom left"][corner];
                    (tile_picture(&board, tile), capitalized(corner))
                }
                Question::Rest => (
                    Figure::still(&board, Look::thumbnail(Art::Rings, 0.0)).picture(),
                    ["This one", "That one"][place % 2].to_owned(),
                ),
            };
            let chosen = self.answers.get(number) == Some(&board);
            card(
                still(&picture, ""),
                &label,
                Some(chosen),
                sending(on_message, Message::Answer(question, Box::new(board))),
            )
        };
        let choices = question.choices(number.checked_sub(1).and_then(|earlier| self.answers.get(earlier)));
        let sample = (question == Question::Shape)
            .then(|| still(&tile_picture(&linked_rings(), landmark()), "The tile with three arcs"));
        let heading = block("question", [text("h2", "", title), sample.unwrap_or_default()]);
        let class = if question == Question::Rest { "cards large" } else { "cards" };
        wrap("section", "", vec![heading, block(class, choices.into_iter().enumerate().map(choice))])
    }

    fn result(&self, found: &Board, on_show: &Callback<Vec<Action>>, on_message: &Callback<Message>) -> Html {
        let board = if self.mirrored { found.mirrored() } else { *found };
        let art = if self.typing { Art::Numbers } else { Art::Rings };
        let way_to = |label, target: Option<Board>| {
            let actions = vec![
                Action::Begin(Box::new(board)),
                Action::SetArt(art),
                Action::Aim(target.map(Box::new)),
                Action::Ask(Wish::Walkthrough),
            ];
            button(label, sending(on_show, actions)).icon(icons::ROUTE)
        };
        let buttons = [
            way_to("Show the way to the goal", None).primary().view(),
            way_to("Show the way to the start", Board::start(board.size())).view(),
            link("button", link_to(&board, art), "Open on the board".into()),
        ];
        let catalog_form = board.position().map(|position| {
            let note = text("p", "note", "The catalog shows its front, with tile 1 upright, and writes it as");
            block("", [note, text("code", "", &position.to_string())])
        });
        let number = board
            .position()
            .and_then(|position| position.number())
            .map(|number| format!(": no. {number} in the catalog"))
            .unwrap_or_default();
        let facts = block("stack", [text("h2", "", &format!("Found it{number}")), block("", catalog_form)]);
        block(
            "box found",
            [
                block("aside", [facts, thumbnail(&board, art, 0.0)]),
                block("row", buttons),
                switch("My toy is strung the mirror way", self.mirrored, sending(on_message, Message::Mirror)),
                drawer("Test which way yours is strung", stringing(found, art)),
            ],
        )
    }
}

fn stringing(board: &Board, art: Art) -> Html {
    let Some([first, second]) = stringing_test(board) else { return Html::default() };
    let step = |board: &Board, fold: Fold, lead: &str| {
        let picture = still(&Figure::instruction(board, &[fold], Look::thumbnail(art, 3.0)), "");
        wrap(
            "figure",
            "",
            vec![picture, text("figcaption", "", &format!("{lead} {}", words::instruction(board, fold)))],
        )
    };
    block(
        "",
        [
            block(
                "cards large",
                [
                    step(board, first, "Make one fold."),
                    step(&board.play(first).unwrap_or(*board), second, "Then try this, gently."),
                ],
            ),
            text(
                "p",
                "",
                "If that flap lifts, yours is strung like ours. If it will not budge, yours is strung the mirror way: tick the box, and over and under change places in every step. Either way, unfold it again before you start.",
            ),
        ],
    )
}

fn help() -> Html {
    let tips = [
        "Never force it. A fold that is allowed takes no effort, and a slipped string is hard to put back.",
        "Lay down anything that stands up, until all tiles are flat or in stacks.",
        "Two tiles that lie closed on each other can open on two edges. Try the top and the bottom layer of each stack on every edge, and take any fold that covers more of the table.",
        "If nothing opens, fold the last flap back and open it by its other edge. You are done when all eight tiles show.",
    ];
    let sides = "Look for a tile that carries parts of three rings. There is just one, and it is on the back: the side where the rings link up. The other side, with its three separate rings, is the front. Your toy's colours will differ from ours, so go by where the arcs run.";
    block(
        "",
        [
            drawer(
                "It is bunched up. How do I get it flat?",
                block("", [wrap("ol", "", tips.map(|tip| text("li", "", tip)).into()), super::guide::unbunching()]),
            ),
            drawer(
                "Which side is which, and which tile has three arcs?",
                block(
                    "aside",
                    [
                        text("p", "", sides),
                        still(&tile_picture(&linked_rings(), landmark()), "The tile with three arcs"),
                    ],
                ),
            ),
        ],
    )
}
