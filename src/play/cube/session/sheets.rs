//! Opening a sheet, and going from one of its entries to another.

use std::rc::Rc;

use super::CubeSession;
use super::notation::for_other_moves;
use crate::cube::{Notice, NoticeKind, Operation, Size};
use crate::play::cube::open_sheet::OpenSheet;
use crate::play::cube::page_written::Author;
use crate::play::cube::reconstruction::Reconstruction;
use crate::play::cube::script::{Field, Script};
use crate::play::cube::sheet::Sheet;
use crate::play::cube::snapshot::Snapshot;

impl CubeSession {
    pub(super) fn open_sheet(&mut self, sheet: Option<Sheet>) {
        let Some(sheet) = sheet else { return };
        let sizes = sheet.sizes();
        // A sheet that names the chosen cube for some entries means another for the rest.
        let unnamed = Some(self.chosen_size()).filter(|&size| !sizes.contains(&Some(size))).unwrap_or_default();
        let size = sizes[0].unwrap_or(unnamed);
        let (own, needed) = (for_other_moves(self.script().notation, size), sheet.notation(size));
        let notation = needed.filter(|&needed| needed == own.other()).unwrap_or(own);
        self.settings.is_notation_open &= needed.is_none();
        self.remark_on_switch(notation);
        let mut start = self.script().resized(size);
        let has_cases = sheet.has_cases();
        if has_cases || self.is_start_of_other_moves() {
            start =
                Script { setup: String::new(), facelets: None, ends_solved: has_cases || start.ends_solved, ..start };
        }
        // The named steps of a solve are no algorithms to play one by one.
        let whole = Operation::read(&format!("{}\n{}", start.setup, sheet.text), notation, size);
        let is_solve =
            start.facelets.is_none() && start.begins_mixed() && whole.is_ok_and(|whole| whole.effect().is_solved());
        let mut sheet = OpenSheet::new(sheet, notation);
        sheet.choose_size(None, unnamed);
        sheet.left_with = Some(start).filter(|start| start != self.script());
        self.show_entry(sheet, (!is_solve).then_some(0));
    }

    /// Named lines below an entry's moves are more entries. Returns whether `text` has any.
    pub(super) fn add_to_sheet(&mut self, text: &str) -> bool {
        let added = text.strip_prefix(self.script().moves.trim_end());
        let added = added.and_then(|rest| rest.trim_start_matches([' ', '\t']).strip_prefix('\n'));
        let added = added.filter(|added| Reconstruction::read(added).is_none());
        let open = self.sheet_as_edited().filter(|open| open.chosen.is_some());
        let (Some(added), Some(mut open)) = (added, open) else { return false };
        let Some(first) = open.append(added) else { return false };
        self.show_entry(open, Some(first));
        true
    }

    /// The size on show, or the one before it if that came from a heading of the open sheet.
    pub(super) fn chosen_size(&self) -> Size {
        let size = self.script().size;
        if !self.sheet().is_some_and(|open| open.sheet.sizes().contains(&Some(size))) {
            return size;
        }
        self.history.earlier().find(|own| own.sheet.is_none()).map_or_else(Size::default, |own| own.script.size)
    }

    /// A scramble has nothing to do with a sheet. A set-up that was typed for it has, and so has a way to hold the cube.
    fn is_start_of_other_moves(&self) -> bool {
        let script = self.script();
        script.begins_mixed()
            && (!script.moves.trim().is_empty() || !script.setup.is_empty() && self.is_page_written(Field::Setup))
    }

    /// Whether the open sheet is this one, or an edit of it.
    pub(super) fn has_part_of(&self, sheet: &Sheet) -> bool {
        self.sheet().is_some_and(|open| open.sheet.entries.iter().any(|entry| sheet.entries.contains(entry)))
    }

    /// Whether a solve is on show beside the sheet, and not just some turns that were tried on one of its cases.
    pub(super) fn shows_solve_beside_sheet(&self) -> bool {
        let Some(sheet) = self.sheet().filter(|sheet| !sheet.is_on_show()) else { return false };
        let Script { setup, moves, .. } = self.script();
        let of_sheet = sheet.left_with.as_ref().map(|own| &own.setup).filter(|own| setup.starts_with(*own));
        let page_written = &self.history.present.page_written[Field::Setup as usize];
        let has_own_setup = !page_written.covers(setup, of_sheet.map_or(0, String::len));
        !setup.is_empty() && (has_own_setup || moves.trim().contains('\n'))
    }

    pub(super) fn shows_commented_solve(&self) -> bool {
        let Script { setup, moves, goal, .. } = self.script();
        self.sheet().is_none() && goal.is_none() && !setup.is_empty() && moves.contains("//")
    }

    pub(super) fn choose(&mut self, entry: Option<usize>) {
        self.sheet_as_edited().into_iter().for_each(|sheet| self.show_entry(sheet, entry));
    }

    /// The moves on show stay, unless they are a whole text that only a sheet can read.
    pub(super) fn close_sheet(&mut self) {
        let mut snapshot = self.now();
        if self.shows_whole_sheet() && self.diagnostics(Field::Moves).is_err() {
            snapshot = self.with_script(Script { moves: String::new(), ..self.script().clone() }, None, Author::Page);
        }
        self.switch(|history| history.push(Snapshot { sheet: None, ..snapshot }));
    }

    /// The sheet, with whatever has been made of the entry on show.
    pub(super) fn sheet_as_edited(&self) -> Option<OpenSheet> {
        let mut sheet = OpenSheet::clone(self.sheet()?);
        sheet.keep(self.script());
        Some(sheet)
    }

    /// The same, but the entry has the moves that it had when it was chosen.
    pub(super) fn sheet_without_edit(&self) -> Option<OpenSheet> {
        let mut sheet = OpenSheet::clone(self.sheet()?);
        sheet.keep_start(self.script());
        Some(sheet)
    }

    /// The moves on show are no longer an entry of `sheet`, so they must not be kept as its edit.
    pub(super) fn leave_entry(&mut self, mut sheet: Option<OpenSheet>) {
        sheet.iter_mut().for_each(|sheet| (sheet.chosen, sheet.shows_whole_text) = (None, false));
        self.history.present.sheet = sheet.map(Rc::new);
    }

    /// The list keeps up with its whole text, as that is edited.
    pub(super) fn follow_whole_text(&mut self) {
        if self.shows_whole_sheet() {
            self.history.present.sheet = self.sheet_as_edited().map(Rc::new);
        }
    }

    /// Whether the moves are several algorithms, which must not be rewritten as one.
    pub fn is_list(&self) -> bool {
        let is_told = |notices: &Vec<Notice>| notices.iter().any(|notice| notice.kind == NoticeKind::Sheet);
        self.shows_whole_sheet() || self.diagnostics(Field::Moves).as_ref().is_ok_and(is_told)
    }

    pub fn shows_whole_sheet(&self) -> bool {
        self.sheet().is_some_and(|sheet| sheet.shows_whole_text)
    }

    fn show_entry(&mut self, mut sheet: OpenSheet, entry: Option<usize>) {
        let left_with = sheet.left_with.take().filter(|_| !sheet.is_on_show());
        sheet.chosen = entry.filter(|&entry| entry < sheet.sheet.entries.len());
        sheet.shows_whole_text = sheet.chosen.is_none();
        let (title, (notation, moves)) = match sheet.chosen {
            Some(entry) => (sheet.sheet.entries[entry].name.clone(), sheet.moves(entry)),
            None => (String::new(), (sheet.notation, sheet.whole_text())),
        };
        let script = match left_with {
            Some(own) => Script {
                title,
                moves: moves.to_owned(),
                mask: self.script().resized(own.size).mask,
                ..own.translated(notation, [Field::Setup])
            },
            None => Script { title, ..self.with_moves_in(notation, Field::Moves, moves.to_owned()) },
        };
        let size = sheet.chosen.and_then(|entry| Some(sheet.mixed_sizes()?[entry]));
        let mut set_aside = Rc::clone(&self.history.present.set_aside);
        let script = match size.filter(|&size| size != script.size) {
            Some(size) => Rc::make_mut(&mut set_aside).resize(&script, size),
            None => script,
        };
        let cursor = script.ends_solved.then_some(0);
        let snapshot =
            Snapshot { sheet: Some(Rc::new(sheet)), set_aside, ..self.with_script(script, cursor, Author::Person) };
        self.travel(|history| history.push(snapshot));
    }
}
