//! "What does this operation do?"

use yew::prelude::*;

use super::{Message, Page};
use crate::cube::Cycle;
use crate::play::cube::{Action, words};
use crate::scene::cube::Style;
use crate::typed::{capitalized, counted};
use crate::ui::controls::{block, button, link, sending, switch, text, wrap};

/// A scrambled 40-cube has a thousand cycles. Its corners and edges come first.
const MOST_LISTED: usize = 60;

impl Page {
    pub(super) fn explanation(&self) -> Html {
        let session = &self.driver.session;
        if !session.is_readable() {
            return text("p", "note", "Until the text is mended, the cube shows the last moves that could be read.");
        }
        if session.length() == 0 {
            return text(
                "p",
                "note",
                "Type or paste moves to see what they do. A link from Twizzle, alg.cubing.net or CubeDB works too.",
            );
        }
        let analysis = session.run.analysis();
        let order = match (analysis.looks_solved, analysis.truly_home) {
            (_, 1) => "Nothing: every cubelet ends where it began.".to_owned(),
            (looks, home) if looks == home => format!("Repeat it {home} times, and every cubelet and middle is home."),
            (1, home) => {
                format!("The cube still looks solved. Every cubelet and middle is truly home after {home} repeats.")
            }
            (looks, home) => {
                format!("It looks solved after {looks} repeats. Every cubelet and middle is truly home after {home}.")
            }
        };
        let line = |(at, cycle): (usize, &Cycle)| {
            let chosen = self.cycle == Some(at);
            let words = capitalized(&words::effect(cycle, analysis.size))
                + if cycle.shows(analysis.size) { "" } else { ", unseen on a plain cube" };
            let toggle = sending(&self.on_message, Message::Cycle((!chosen).then_some(at)));
            wrap("li", "", vec![button(words, toggle).pressed(chosen).view()])
        };
        let mut lines: Vec<Html> = analysis.cycles.iter().take(MOST_LISTED).enumerate().map(line).collect();
        let unlisted = analysis.cycles.len().saturating_sub(MOST_LISTED);
        lines.extend((unlisted > 0).then(|| text("li", "note", &format!("and {}", counted(unlisted, "more cycle")))));
        let style = session.style;
        let toggles = [
            switch(
                "Arrows",
                style.arrows,
                self.driver.sending(Action::Restyle(Style { arrows: !style.arrows, ..style })),
            ),
            switch(
                "Dim what stays",
                style.dim,
                self.driver.sending(Action::Restyle(Style { dim: !style.dim, ..style })),
            ),
        ];
        block(
            "box",
            [
                block(
                    "heading",
                    [
                        text("h2", "", "What it does"),
                        link("note", "#cube-glossary".into(), "What these words mean".into()),
                    ],
                ),
                wrap("ul", "effects", lines),
                text("p", "note", &order),
                block("row", toggles),
            ],
        )
    }
}
