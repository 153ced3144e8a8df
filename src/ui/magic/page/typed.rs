//! A position that is typed or pasted, with whatever is wrong shown on its tiles.

use yew::prelude::*;

use super::finder::Message;
use super::thumbnail;
use crate::magic::{Board, Heading, Misread, Reading, Tile};
use crate::scene::magic::{Art, sketch_picture};
use crate::typed::sentence;
use crate::ui::browser;
use crate::ui::controls::{alert, block, card, sending, text};
use crate::ui::picture::still;

#[derive(Default)]
pub struct Typed {
    text: String,
    reading: Option<Result<Reading, Misread>>,
    pub candidate: Option<usize>,
}

impl Typed {
    pub fn new(text: String) -> Self {
        Self { reading: (!text.trim().is_empty()).then(|| Reading::of(&text)), text, candidate: None }
    }

    /// The board, once there is no doubt about it.
    pub fn board(&self) -> Option<Board> {
        let reading = self.reading.as_ref()?.as_ref().ok()?;
        if reading.candidates.is_empty() {
            Some(reading.board)
        } else {
            reading.candidates.get(self.candidate?).copied()
        }
    }

    pub fn view(&self, on_message: &Callback<Message>) -> Html {
        let outcome = match &self.reading {
            None => Html::default(),
            Some(Ok(reading)) => self.candidates(reading, on_message),
            Some(Err(Misread { error, sketch, culprits })) => {
                let tiles = (!sketch.entries.is_empty())
                    .then(|| still(&sketch_picture(sketch, culprits), "The tiles as typed"));
                let notices = sketch.notices.iter().map(|notice| text("p", "note", notice));
                block(
                    "",
                    [
                        alert(&sentence(&error.to_string()), Html::default()),
                        block("", notices),
                        block("portrait", tiles),
                    ],
                )
            }
        };
        html! {
            <section>
                <label class="field wide">
                    <span>{ "Rows of tile numbers, with * after a tile that is upside down, or a box diagram from the catalog" }</span>
                    <textarea
                        rows={self.text.lines().count().clamp(3, 10).to_string()}
                        spellcheck="false"
                        placeholder="1 2* 3 4* / 8 7* 6 5*"
                        value={self.text.clone()}
                        oninput={on_message.reform(|event: InputEvent| Message::Text(browser::value(&event)))}
                    />
                </label>
                { outcome }
            </section>
        }
    }

    fn candidates(&self, reading: &Reading, on_message: &Callback<Message>) -> Html {
        let candidate = |(at, board): (usize, &Board)| {
            let pose = board.pose(Tile::FIRST);
            let side = if pose.front(Tile::FIRST).z > 0 { "Front" } else { "Back" };
            let top = Heading::of(pose.top(Tile::FIRST)).unwrap_or(Heading::Up);
            let pictures = block("pair", [Art::Numbers, Art::Rings].map(|art| thumbnail(board, art, 0.0)));
            card(
                pictures,
                &format!("{side}, tile 1 points {top}"),
                Some(self.candidate == Some(at)),
                sending(on_message, Message::Candidate(at)),
            )
        };
        let ask = (!reading.candidates.is_empty()).then(|| text("h2", "", "It could be any of these. Which is yours?"));
        block(
            "",
            [
                block("", reading.notices.iter().map(|notice| text("p", "note", notice))),
                block("", ask),
                block("cards large readings", reading.candidates.iter().enumerate().map(candidate)),
            ],
        )
    }
}
