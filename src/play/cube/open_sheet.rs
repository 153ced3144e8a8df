//! A sheet that is being worked through, with the person's edits to its entries.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::config::Config;
use super::script::Script;
use super::sheet::{Algorithm, Sheet, is_moves};
use crate::cube::{Notation, Size};
use crate::play::fields::{Fields, Writer};
use crate::play::options::{read_fields, write_fields};

#[derive(Clone, Debug, PartialEq)]
pub struct OpenSheet {
    pub sheet: Rc<Sheet>,
    /// What its text is read in.
    pub notation: Notation,
    /// The entry on show.
    pub chosen: Option<usize>,
    pub shows_whole_text: bool,
    /// What the whole text has been edited into, if that is no sheet.
    spoiled_text: Option<String>,
    /// The changes that its text cannot take, such as those in another notation, by their entries' places.
    pub edits: BTreeMap<usize, (Notation, String)>,
    /// Each size that the sheet names, or `None` for entries that have none, with the size that was chosen instead.
    chosen_sizes: Vec<(Option<Size>, Size)>,
    /// While other moves are on show: the size, the set-up and so on that its entries were last played with.
    pub left_with: Option<Script>,
}

impl OpenSheet {
    pub fn new(sheet: Sheet, notation: Notation) -> Self {
        Self {
            sheet: Rc::new(sheet),
            notation,
            chosen: None,
            shows_whole_text: false,
            spoiled_text: None,
            edits: BTreeMap::new(),
            chosen_sizes: Vec::new(),
            left_with: None,
        }
    }

    /// The moves of an entry as they now stand, and their notation.
    pub fn moves(&self, entry: usize) -> (Notation, &str) {
        self.edits
            .get(&entry)
            .map_or((self.notation, &self.sheet.entries[entry].moves), |(notation, moves)| (*notation, moves))
    }

    /// The cube of each entry, if the sheet is for several. A sheet for one cube can be tried on any other.
    pub fn mixed_sizes(&self) -> Option<Vec<Size>> {
        let given = self.sheet.sizes();
        let played_on = |given: &Option<Size>| {
            let chosen = self.chosen_sizes.iter().find(|(own, _)| own == given);
            chosen.map(|&(_, size)| size).or(*given).unwrap_or_default()
        };
        given.iter().any(|size| *size != given[0]).then(|| given.iter().map(played_on).collect())
    }

    /// Plays on `size` all entries that the sheet gives the size `given`.
    pub fn choose_size(&mut self, given: Option<Size>, size: Size) {
        self.chosen_sizes.retain(|&(own, _)| own != given);
        self.chosen_sizes.push((given, size));
    }

    pub fn whole_text(&self) -> &str {
        self.spoiled_text.as_ref().unwrap_or(&self.sheet.text)
    }

    /// Whether the whole text has been edited into something that is no sheet.
    pub fn is_spoiled(&self) -> bool {
        self.spoiled_text.is_some()
    }

    pub fn is_on_show(&self) -> bool {
        self.chosen.is_some() || self.shows_whole_text
    }

    /// Keeps all of `script` but its moves, for the next entry.
    pub fn keep_start(&mut self, script: &Script) {
        if self.is_on_show() {
            self.left_with = Some(Script { moves: String::new(), title: String::new(), ..script.clone() });
        }
    }

    /// Keeps what `script` has made of the entry on show, or of the whole text.
    pub fn keep(&mut self, script: &Script) {
        self.keep_start(script);
        match self.chosen {
            Some(entry) if script.moves == self.sheet.entries[entry].moves => _ = self.edits.remove(&entry),
            Some(entry) => match self.sheet.with_moves(entry, &script.moves) {
                Some(sheet) if script.notation == self.notation && self.spoiled_text.is_none() => {
                    self.sheet = Rc::new(sheet);
                    self.edits.remove(&entry);
                }
                _ => _ = self.edits.insert(entry, (script.notation, script.moves.clone())),
            },
            None if !self.shows_whole_text || script.moves == self.whole_text() => {}
            None => match Sheet::read(&script.moves) {
                Some(sheet) => self.replace_text(sheet, script.notation),
                None => self.spoiled_text = Some(script.moves.clone()).filter(|text| !text.is_empty()),
            },
        }
    }

    /// Adds named `lines` at the end, if they read as more entries. Returns the place of the first.
    pub fn append(&mut self, lines: &str) -> Option<usize> {
        let longer = Sheet::read(&format!("{}\n{}", self.sheet.text.trim_end(), lines.trim()))?;
        let first = self.sheet.entries.len();
        let keeps_all = longer.entries.iter().zip(&self.sheet.entries).all(|(new, old)| new.moves == old.moves);
        let adds = keeps_all && longer.entries.len() > first;
        (adds && !is_moves(lines) && self.spoiled_text.is_none()).then(|| {
            self.sheet = Rc::new(longer);
            first
        })
    }

    /// An edit follows its entry, under a new name too, unless the new text has changed its moves.
    fn replace_text(&mut self, sheet: Sheet, notation: Notation) {
        let moved = |(entry, edit): (usize, _)| {
            let old = &self.sheet.entries[entry];
            let renamed = || sheet.entries.iter().position(|own| own.moves == old.moves);
            Some((sheet.entries.iter().position(|own| own == old).or_else(renamed)?, edit))
        };
        self.edits = std::mem::take(&mut self.edits).into_iter().filter_map(moved).collect();
        (self.sheet, self.notation, self.spoiled_text) = (Rc::new(sheet), notation, None);
    }

    pub fn write(&self, fields: &mut Writer) {
        fields.text('L', &self.sheet.text);
        fields.text('W', self.notation.name());
        fields.number('C', self.chosen);
        fields.flag('T', self.shows_whole_text);
        fields.text('S', self.spoiled_text.as_deref().unwrap_or_default());
        if let Some(script) = self.left_with.clone().filter(|_| !self.is_on_show()) {
            let mut own = Writer::default();
            write_fields(&Config { script, ..Config::default() }, &mut own);
            fields.text('P', &own.finish());
        }
        for (given, size) in &self.chosen_sizes {
            fields.text('Z', &format!("{} {}", given.map_or(0, Size::get), size.get()));
        }
        for (entry, (notation, moves)) in &self.edits {
            fields.text('E', &format!("{entry} {} {moves}", notation.name()));
        }
    }

    pub fn read(fields: &mut Fields, script: &Script) -> Option<Self> {
        let sheet = Sheet::read(&fields.text('L'))?;
        let (notation, chosen) = match Notation::named(&fields.text('W')) {
            Ok(notation) => (notation, fields.number('C').filter(|&entry| entry < sheet.entries.len())),
            // Version 1 of a session may lack these two.
            Err(_) => (script.notation, sheet.entries.iter().position(|entry| entry.name == script.title)),
        };
        // A later release may find other entries in the same text, which moves this one.
        let has_moves = |own: &Algorithm| own.moves == script.moves;
        let chosen = chosen.map(|stored| match &sheet.entries[stored] {
            own if own.name == script.title || has_moves(own) => stored,
            _ => sheet.entries.iter().position(has_moves).unwrap_or(stored),
        });
        let edit = |text: String| {
            let [entry, notation, moves] = text.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
            Some((
                entry.parse().ok().filter(|&entry| entry < sheet.entries.len())?,
                (Notation::named(notation).ok()?, moves.to_owned()),
            ))
        };
        let edits = std::iter::from_fn(|| fields.take('E')).filter_map(edit).collect();
        let (shows_whole_text, spoiled_text) = (fields.flag('T') || script.moves == sheet.text, fields.take('S'));
        let left_with = fields.take('P').and_then(|own| Some(read_fields::<Config>(&mut Fields::read(&own)).0?.script));
        let chosen_size = |text: String| {
            let (given, size) = text.split_once(' ')?;
            Some((Size::new(given.parse().ok()?), Size::new(size.parse().ok()?)?))
        };
        let chosen_sizes = std::iter::from_fn(|| fields.take('Z')).filter_map(chosen_size).collect();
        Some(Self {
            chosen,
            shows_whole_text,
            spoiled_text,
            edits,
            chosen_sizes,
            left_with,
            ..Self::new(sheet, notation)
        })
    }
}
