//! Opening a sheet, and going from one of its entries to another.

use std::rc::Rc;

use super::CubeSession;
use crate::play::cube::open_sheet::OpenSheet;
use crate::play::cube::page_written::Author;
use crate::play::cube::script::{Field, Script};
use crate::play::cube::sheet::Sheet;
use crate::play::cube::snapshot::Snapshot;

impl CubeSession {
    pub(super) fn open_sheet(&mut self, sheet: Option<Sheet>) {
        let Some(sheet) = sheet else { return };
        let (own, needed) = (self.script().notation, sheet.notation(self.script().size));
        let notation = needed.filter(|&needed| needed == own.other()).unwrap_or(own);
        self.settings.is_notation_open &= needed.is_none();
        self.remark_on_switch(notation);
        // A scramble that the page made has nothing to do with these algorithms. A set-up that was typed may.
        let is_scrambled = self.history.present.page_written[Field::Setup as usize].covers(&self.script().setup);
        self.show_entry(OpenSheet::new(sheet, notation), Some(0), !is_scrambled);
    }

    pub(super) fn choose(&mut self, entry: Option<usize>) {
        self.sheet_as_edited().into_iter().for_each(|sheet| self.show_entry(sheet, entry, true));
    }

    /// The sheet, with whatever has been made of the entry on show.
    pub(super) fn sheet_as_edited(&self) -> Option<OpenSheet> {
        let mut sheet = OpenSheet::clone(self.sheet()?);
        sheet.keep(self.script());
        Some(sheet)
    }

    /// The moves on show are no longer an entry of `sheet`, so they must not be kept as its edit.
    pub(super) fn leave_entry(&mut self, mut sheet: Option<OpenSheet>) {
        sheet.iter_mut().for_each(|sheet| (sheet.chosen, sheet.shows_whole_text) = (None, false));
        self.history.present.sheet = sheet.map(Rc::new);
    }

    fn show_entry(&mut self, mut sheet: OpenSheet, entry: Option<usize>, keeps_setup: bool) {
        sheet.chosen = entry.filter(|&entry| entry < sheet.sheet.entries.len());
        sheet.shows_whole_text = sheet.chosen.is_none();
        let (title, (notation, moves)) = match sheet.chosen {
            Some(entry) => (sheet.sheet.entries[entry].name.clone(), sheet.moves(entry)),
            None => (String::new(), (sheet.notation, sheet.whole_text())),
        };
        let mut script = Script { title, ..self.with_moves_in(notation, Field::Moves, moves.to_owned()) };
        if !keeps_setup {
            script.setup.clear();
        }
        let cursor = script.ends_solved.then_some(0);
        let snapshot = Snapshot { sheet: Some(Rc::new(sheet)), ..self.with_script(script, cursor, Author::Person) };
        self.switch(|history| history.push(snapshot));
    }
}
