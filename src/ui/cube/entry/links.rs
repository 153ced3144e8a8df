//! The addresses that hand an entered cube on.

use crate::cube::PartialFacelets;
use crate::play::cube::{Config, Guide, Script};
use crate::play::link;
use crate::play::stored::Preferences;
use crate::scene::cube::Style;
use crate::ui::storage;

pub fn address_of(config: &Config) -> Option<String> {
    link::write(config).ok().map(|fragment| format!("#{fragment}"))
}

pub fn guiding(facelets: PartialFacelets, guide: Option<Guide>, style: Style) -> String {
    let notation = storage::load::<Preferences>().notation.unwrap_or_default();
    let script = Script { size: facelets.size(), notation, facelets: Some(facelets), guide, ..Script::default() };
    address_of(&Config { script, style, ..Config::default() }).expect("a link holds any cube")
}
