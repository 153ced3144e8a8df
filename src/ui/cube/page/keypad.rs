//! A button for every move of the chosen slices.

use yew::prelude::*;

use super::{Message, Page};
use crate::cube::{Face, Move, Notation, Slices, Turn};
use crate::play::cube::Action;
use crate::ui::controls::{block, button, sending, text};

impl Page {
    pub(super) fn keypad(&self) -> Html {
        let session = &self.driver.session;
        let (size, notation) = (session.script().size, session.script().notation);
        let chosen = if self.slices.iter().all(|slice| slice <= size.get()) { self.slices } else { Slices::OUTER };
        let chip = |slice: usize| {
            let toggled = Some(chosen.toggled(slice)).filter(|slices| *slices != Slices::default()).unwrap_or(chosen);
            button(slice.to_string(), sending(&self.on_message, Message::Slices(toggled)))
                .pressed(chosen.contains(slice))
                .view()
        };
        let key = |step: Move| {
            button(step.spelled(notation, size), self.driver.sending(Action::Turn { step, turned: 0.0 }))
                .enabled(session.is_readable())
                .view()
        };
        let turns = [Turn::Clockwise, Turn::Counterclockwise, Turn::Half];
        let faces = [Face::U, Face::D, Face::L, Face::R, Face::F, Face::B];
        let keys = turns.into_iter().flat_map(|turn| faces.map(|face| key(Move { face, slices: chosen, turn })));
        let last = session.playback.cursor.checked_sub(1).and_then(|index| session.run.operation.at(index));
        let spellings = last.map(|(step, _)| {
            let spellings = step.spellings(size).join(", ");
            text("p", "note", &format!("The last move in {}, shortest first: {spellings}", Notation::Mag))
        });
        let chips = [text("span", "note", "Slices")].into_iter().chain((1..=size.get()).map(chip));
        block("stack", [block("chips", chips), block("keys", keys), block("", spellings)])
    }
}
