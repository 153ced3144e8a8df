//! The fields of a link to a cube. `docs/links.md` describes them.

use super::script::{Field, Script};
use crate::cube::{Notation, Size};
use crate::play::link::{Opened, Puzzle, Reader, Writer};
use crate::scene::cube::Style;

/// All that a link to a cube holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shared {
    pub script: Script,
    /// The moves made, if not all of them.
    pub cursor: Option<usize>,
    pub style: Style,
}

impl Shared {
    pub fn write(&self) -> String {
        let Self { script, cursor, mut style } = self.clone();
        let mut link = Writer::new(Puzzle::Cube);
        link.field('n', &script.size.get().to_string());
        link.field('o', script.notation.name());
        link.field('e', if script.ends_solved { "1" } else { "" });
        link.field('u', script.text(Field::Setup));
        link.field('m', script.text(Field::Moves));
        link.field('s', &cursor.map(|cursor| cursor.to_string()).unwrap_or_default());
        if style.colours != Style::default().colours {
            link.field('k', &style.colours.map(|rgb| format!("{rgb:06x}")).concat());
        }
        link.field(
            'v',
            &style.switches().into_iter().filter(|(_, on)| **on).map(|(letter, _)| letter).collect::<String>(),
        );
        link.field('t', &script.title);
        link.finish()
    }

    pub fn read(mut link: Reader) -> Opened<Option<Self>> {
        // A move that is cut short is often another move: `R2-` becomes `R2`.
        link.drop_cut_word();
        let size = link.take_as('n', "size", |text| Size::read(text).ok());
        let Some((size, notation)) = size.zip(link.take_as('o', "notation", |name| Notation::named(name).ok())) else {
            link.fault("it does not say which cube and notation it is for".into());
            return link.finish(None);
        };
        let texts = ['u', 'm'].map(|key| link.take(key).unwrap_or_default());
        let script = Script {
            size,
            notation,
            texts,
            ends_solved: link.take('e').is_some(),
            title: link.take('t').unwrap_or_default(),
        };
        let mut style = Style::default();
        style.colours = link.take_as('k', "colour scheme", read_colours).unwrap_or(style.colours);
        let switches = link.take('v').unwrap_or_default();
        style.switches().into_iter().for_each(|(letter, on)| *on = switches.contains(letter));
        let cursor = link.take_as('s', "step", |text| text.parse().ok());
        link.finish(Some(Self { script, cursor, style }))
    }
}

fn read_colours(text: &str) -> Option<[u32; 6]> {
    let colours: Option<Vec<u32>> =
        (0..6).map(|face| u32::from_str_radix(text.get(6 * face..6 * face + 6)?, 16).ok()).collect();
    colours?.try_into().ok()
}
