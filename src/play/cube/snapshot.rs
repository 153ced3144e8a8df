//! One step of a cube's undo history, and how it is saved.

use std::rc::Rc;

use super::config::Config;
use super::page_written::PageWritten;
use super::script::Script;
use super::sheet::Sheet;
use crate::play::fields::{Fields, Writer};
use crate::play::options::{read_fields, write_fields};
use crate::play::presentation::Presentation;
use crate::scene::cube::Style;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    pub script: Rc<Script>,
    /// The moves made when this was last set aside, if not all of them.
    pub cursor: Option<usize>,
    /// In the set-up, and in the moves.
    pub page_written: [PageWritten; 2],
    pub sheet: Option<Rc<Sheet>>,
}

/// Settings of the whole session. They are saved with each snapshot, but Undo does not change them.
#[derive(Clone, Copy)]
pub struct Settings {
    pub style: Style,
    pub presentation: Presentation,
}

impl Snapshot {
    pub fn config(&self, Settings { style, presentation }: Settings) -> Config {
        Config { script: Script::clone(&self.script), cursor: self.cursor, style, presentation }
    }

    /// The fields of its link, and in capitals what no link holds.
    pub fn write(&self, settings: Settings) -> String {
        let mut fields = Writer::default();
        write_fields(&self.config(settings), &mut fields);
        fields.text('U', &self.page_written[0].write());
        fields.text('M', &self.page_written[1].write());
        fields.text('L', self.sheet.as_ref().map_or("", |sheet| &sheet.text));
        fields.finish()
    }

    pub fn read(mut fields: Fields) -> Option<(Self, Settings)> {
        let (config, errors) = read_fields(&mut fields);
        let Config { script, cursor, style, presentation } = config.filter(|_| errors.is_empty())?;
        let snapshot = Self {
            script: Rc::new(script),
            cursor,
            page_written: [PageWritten::read(&fields.text('U'))?, PageWritten::read(&fields.text('M'))?],
            sheet: Sheet::read(&fields.text('L')).map(Rc::new),
        };
        Some((snapshot, Settings { style, presentation }))
    }
}
