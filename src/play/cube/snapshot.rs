//! One step of a cube's undo history, and how it is saved.

use std::rc::Rc;

use super::config::Config;
use super::open_sheet::OpenSheet;
use super::page_written::PageWritten;
use super::script::Script;
use super::set_aside::SetAside;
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
    pub sheet: Option<Rc<OpenSheet>>,
    pub set_aside: Rc<SetAside>,
}

/// Settings of the whole session. They are saved with each snapshot, but Undo does not change them.
#[derive(Clone, Copy)]
pub struct Settings {
    pub style: Style,
    pub presentation: Presentation,
    /// Whether the person chose the style and the mask. What came with a game ends with it.
    pub is_look_own: bool,
    /// Whether nobody has stated a notation, so that the text decides.
    pub is_notation_open: bool,
}

impl Settings {
    /// Those of a link.
    pub fn of(config: &Config) -> Self {
        Self { style: config.style, presentation: config.presentation, is_look_own: false, is_notation_open: false }
    }
}

impl Snapshot {
    pub fn config(&self, Settings { style, presentation, .. }: Settings) -> Config {
        Config { script: Script::clone(&self.script), cursor: self.cursor, style, presentation }
    }

    /// The fields of its link, and in capitals what no link holds.
    pub fn write(&self, settings: Settings) -> Writer {
        let mut fields = Writer::default();
        write_fields(&self.config(settings), &mut fields);
        fields.text('U', &self.page_written[0].write());
        fields.text('M', &self.page_written[1].write());
        fields.flag('K', settings.is_look_own);
        fields.flag('O', settings.is_notation_open);
        self.sheet.iter().for_each(|sheet| sheet.write(&mut fields));
        self.set_aside.write(&mut fields);
        fields
    }

    pub fn read(fields: &mut Fields) -> Option<(Self, Settings)> {
        let (config, errors) = read_fields(fields);
        let Config { script, cursor, style, presentation } = config.filter(|_| errors.is_empty())?;
        let snapshot = Self {
            sheet: OpenSheet::read(fields, &script).map(Rc::new),
            set_aside: Rc::new(SetAside::read(fields)),
            script: Rc::new(script),
            cursor,
            page_written: [PageWritten::read(&fields.text('U'))?, PageWritten::read(&fields.text('M'))?],
        };
        Some((
            snapshot,
            Settings { style, presentation, is_look_own: fields.flag('K'), is_notation_open: fields.flag('O') },
        ))
    }
}
