//! What a level adds to the board's page.

use yew::prelude::*;

use super::notes::notes;
use crate::play::magic::Config;
use crate::play::magic::course::{Level, levels};
use crate::ui::controls::{block, link, text};
use crate::ui::magic::parts::address_of;
use crate::words::{names, say};

pub fn address(level: &Level) -> String {
    let titled = |config| address_of(&Config { title: names::level(level.id), ..config });
    level.config().map_or_else(|| format!("#learn.{}", level.id), titled)
}

/// To the next level, or after the last back to the list.
pub fn onward(level: &Level) -> Html {
    match level.next() {
        Some(next) => link("button primary", address(next), say!(course.next_level).into()),
        None => link("button primary", "#learn".into(), say!(course.all_levels).into()),
    }
}

/// Its name and its place in the course, round a large picture of its `goal`.
pub fn card(level: &Level, goal: Html) -> Html {
    let number = levels().iter().take_while(|other| other.id != level.id).count() + 1;
    let name = text("h2", "", format!("{number}. {}", names::level(level.id)));
    let heading = block("heading", [name, link("button", "#learn".into(), say!(course.all_levels).into())]);
    block("box level", [heading, goal, notes(level.chapter, false)])
}
