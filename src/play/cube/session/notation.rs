//! Which notation the texts are read in, and the ways that it changes.

use std::rc::Rc;

use super::CubeSession;
use crate::cube::{Detected, Notation, Operation, Size, detect};
use crate::play::cube::page_written::Author;
use crate::play::cube::remark::Remark;
use crate::play::cube::run::Run;
use crate::play::cube::script::{Field, Script};
use crate::play::cube::sheet::Sheet;

/// That `r` is an inner slice was said of the moves before, and only writers on big cubes mean it.
pub(super) fn for_other_moves(notation: Notation, size: Size) -> Notation {
    if notation == Notation::OldStandard && size.get() < 4 { Notation::Standard } else { notation }
}

impl CubeSession {
    pub(super) fn is_page_written(&self, field: Field) -> bool {
        self.history.present.page_written[field as usize].covers(self.script().text(field), 0)
    }

    /// The notation of what the person wrote in `script`. The page knows what it meant by its own texts.
    fn detect_in(&self, script: &Script) -> Detected {
        let is_own = |&field: &Field| script.text(field) != self.script().text(field) || !self.is_page_written(field);
        let texts: Vec<&str> = Field::ALL.into_iter().filter(is_own).map(|field| script.text(field)).collect();
        detect(&texts, script.size)
    }

    pub(super) fn needs_notation(&self) -> bool {
        self.settings.is_notation_open && self.detect_in(self.script()) == Detected::Ambiguous
    }

    /// While the notation is in question, what each answer would give.
    pub fn readings(&self) -> Option<[(Notation, Run); 2]> {
        let reading = |notation| {
            let script = self.read_in(notation);
            (notation, Run::new(&script, &script.readable_prefix(Field::Setup), script.readable_prefix(Field::Moves)))
        };
        self.is_undecided.then(|| [Notation::Standard, Notation::Mag].map(reading))
    }

    /// The script with `text` in `field`, in the other notation if only that one reads it. A notation that was
    /// stated gives way only to a paste.
    pub(super) fn with_text(&self, field: Field, text: String, is_paste: bool) -> Script {
        let mut script = self.script().clone();
        *script.text_mut(field) = text.clone();
        let detected = match (self.settings.is_notation_open, is_paste) {
            (_, true) if script.read(field).is_err() => detect(&[&text], script.size),
            (true, _) => self.detect_in(&script),
            (false, _) => return script,
        };
        match detected {
            Detected::Only(notation) if notation == script.notation.other() => {
                self.with_moves_in(notation, field, text)
            }
            // Standard notation reads more of it, so its error is the one to tell.
            Detected::Neither(Notation::Standard)
                if is_paste && self.settings.is_notation_open && script.notation == Notation::Mag =>
            {
                self.with_moves_in(Notation::Standard, field, text)
            }
            _ => script,
        }
    }

    /// The script with a `text` that is in `notation`. The other field keeps its meaning.
    pub(super) fn with_moves_in(&self, notation: Notation, field: Field, text: String) -> Script {
        // What is still in question has no meaning yet to keep.
        let has_meaning = |other| !self.is_undecided || self.is_page_written(other);
        let others = Field::ALL.into_iter().filter(|&other| other != field && has_meaning(other));
        let mut script = self.script().translated(notation, others);
        *script.text_mut(field) = text;
        script
    }

    /// What the person wrote is read anew, if it can be. The rest keeps its meaning.
    fn read_in(&self, notation: Notation) -> Script {
        let script = self.script();
        let is_lost = |field| Operation::read(script.text(field), notation, script.size).is_err();
        script
            .translated(notation, Field::ALL.into_iter().filter(|&field| self.is_page_written(field) || is_lost(field)))
    }

    /// To be called before a text makes `notation` the one on show.
    pub(super) fn remark_on_switch(&mut self, notation: Notation) {
        if notation != self.script().notation {
            self.remark = Some(Remark::ReadAs(notation));
        }
    }

    pub(super) fn read_as(&mut self, notation: Notation) {
        let script = self.read_in(notation);
        self.state_notation(script, self.cursor());
        if let Some(sheet) = self.history.present.sheet.as_mut().filter(|sheet| sheet.is_on_show()) {
            Rc::make_mut(sheet).notation = notation;
        }
    }

    pub(super) fn switch_to(&mut self, notation: Notation) {
        if self.is_undecided {
            return self.read_as(notation);
        }
        if self.is_list() {
            return self.translate_list(notation);
        }
        // A look at the other notation must not respell what was typed.
        let is_source = |own: &&Script| {
            own.notation == notation && own.translated(self.script().notation, Field::ALL) == *self.script()
        };
        let source = self.history.earlier().next().map(|own| &*own.script).filter(is_source);
        let script = source.cloned().unwrap_or_else(|| self.script().translated(notation, Field::ALL));
        let moves = &self.run.operation;
        let is_rewritten = script.moves != self.script().moves;
        let length_of =
            |made| if is_rewritten { moves.moves().take(made).map(|step| step.len_in(notation)).sum() } else { made };
        // A translation can be longer than a text may be.
        match Field::ALL.into_iter().find_map(|field| self.script().read(field).ok().and(script.read(field).err())) {
            Some(limit) => self.refusal = Some(limit),
            None => self.state_notation(script, self.cursor().map(length_of)),
        }
    }

    /// Each algorithm is translated where it stands, so that the names stay.
    fn translate_list(&mut self, notation: Notation) {
        let script = self.script();
        let translated = |moves: &str| {
            let own =
                Script { moves: moves.to_owned(), size: script.size, notation: script.notation, ..Script::default() };
            own.translated(notation, [Field::Moves]).moves
        };
        let sheet = Sheet::read_list(&script.moves).and_then(|sheet| sheet.rewritten(translated));
        // An open sheet is saved as its text, which must still read as one.
        let Some(sheet) = sheet.filter(|sheet| !self.shows_whole_sheet() || Sheet::read(&sheet.text).is_some()) else {
            self.remark = Some(Remark::ListNotTranslated);
            return;
        };
        self.state_notation(Script { moves: sheet.text.clone(), ..script.translated(notation, [Field::Setup]) }, None);
        if let Some(open) = self.history.present.sheet.as_mut().filter(|open| open.shows_whole_text) {
            let open = Rc::make_mut(open);
            (open.sheet, open.notation) = (Rc::new(sheet), notation);
        }
    }

    fn state_notation(&mut self, script: Script, cursor: Option<usize>) {
        self.close_notation();
        self.write(script, cursor, Author::Page);
    }

    pub(super) fn close_notation(&mut self) {
        self.settings.is_notation_open = false;
        if self.is_undecided {
            self.read_script(true);
            self.go_to_saved_step();
        }
    }
}
