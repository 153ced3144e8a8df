//! A pasted sheet of algorithms: a table, or lines that each have a name.

mod algorithm;
mod grid;
mod lines;
mod move_like_names;
mod sizes;
mod table;

use std::collections::HashSet;

pub use self::algorithm::{Algorithm, is_algorithm, is_moves};
use self::algorithm::{MOST_ENTRIES, SAMPLE, trimmed};

use super::remark::Remark;
use crate::cube::{Detected, MAX_BYTES, Notation, Size, detect};
use crate::typed::{beginning, plain};

/// What can stand between a name and its moves, from the surest.
const SEPARATORS: [&str; 5] = [":", "：", "=", " - ", " – "];

pub const SETUP_LABELS: [&str; 3] = ["setup", "set-up", "set up"];

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// What it is read from.
    pub text: String,
    pub entries: Vec<Algorithm>,
    /// What was left out.
    pub notices: Vec<Remark>,
}

impl Sheet {
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let lines = lines_of(text);
        // In `COLL L2 F' r U`, one space cannot show whether L2 is part of the name.
        let by_name = |separator| {
            Some((
                lines::read(&lines, separator)?,
                Vec::from_iter((separator == " ").then_some(Remark::NamesEndAtMoves)),
            ))
        };
        let by_cells = |delimiter| table::read(text, delimiter).map(|table| (table.entries, table.notices));
        // In `UB;F: [R, U]` the colon is part of the moves, and in `Ub: R, U` the comma is.
        let has_plain_names =
            |(entries, _): &(Vec<Algorithm>, _)| entries.iter().all(|entry| !entry.name.contains([',', ';', '|']));
        let (entries, notices) = by_cells(b'\t')
            .or_else(|| Some((lines::read_with_setups(&lines)?, vec![Remark::SetupsLeftOut])))
            .or_else(|| SEPARATORS.into_iter().find_map(by_name).filter(has_plain_names))
            .or_else(|| [b';', b',', b'|'].into_iter().find_map(by_cells))
            .or_else(|| SEPARATORS.into_iter().chain(["  "]).find_map(by_name))
            .or_else(|| Some((move_like_names::read(&lines)?, vec![Remark::NamesEndAtMoves])))
            .or_else(|| by_name(" "))
            .or_else(|| Some((lines::read_with_names_above(&lines)?, Vec::new())))?;
        let mut sheet = Self::of(text, entries)?;
        sheet.notices.extend(notices);
        Some(sheet)
    }

    /// For a text that is known to be a list: one with a single name, or with none, will do too.
    pub fn read_list(text: &str) -> Option<Self> {
        let entries = |line: &str| {
            if is_moves(line) {
                return vec![Algorithm { name: String::new(), moves: line.to_owned() }];
            }
            let mut twice = Self::read(&format!("{line}\n{line}")).map_or(Vec::new(), |sheet| sheet.entries);
            twice.truncate(twice.len().div_ceil(2));
            twice
        };
        let lines = || lines_of(text).into_iter().take(2 * MOST_ENTRIES).filter(|_| text.len() <= MAX_BYTES);
        Self::read(text).or_else(|| Self::of(text, lines().flat_map(entries).collect()))
    }

    /// The sheet that opens when a list of `text` is asked for.
    pub fn on_request(text: &str) -> Option<Self> {
        Self::of_commented_lines(text).or_else(|| Self::read(text))
    }

    /// The sheet that lines such as `R U R' // Insert` could be. They are the steps of one solve as often, so only
    /// their reader can ask for this.
    pub fn of_commented_lines(text: &str) -> Option<Self> {
        let name_first =
            |line: &str| match line.split_once("//").map(|(moves, name)| (trimmed(moves), trimmed(name)))? {
                ("", heading) => Some(heading.to_owned()),
                (moves, name) => is_algorithm(moves).then(|| format!("{name}: {moves}")),
            };
        let lines = text.lines().filter(|line| !trimmed(line).is_empty()).take(2 * MOST_ENTRIES);
        let lines: Option<Vec<String>> = lines.map(name_first).collect();
        Self::read(&lines?.join("\n"))
    }

    fn of(text: &str, mut entries: Vec<Algorithm>) -> Option<Self> {
        let mut notices = Vec::new();
        if entries.iter().any(|entry| entry.name.is_empty()) && entries.iter().any(|entry| !entry.name.is_empty()) {
            notices.push(Remark::UnnamedEntries);
        }
        name_the_unnamed(&mut entries);
        let listed: usize = entries.iter().take(MOST_ENTRIES).map(|entry| lines_of(&entry.moves).len().max(1)).sum();
        let names: HashSet<&str> = entries.iter().map(|entry| entry.name.as_str()).collect();
        let is_name = |line: &&str| names.contains(line.trim_end_matches(':'));
        let others = lines_of(text).into_iter().filter(|line| !is_name(line)).count().saturating_sub(listed);
        if others > 0 {
            notices.push(Remark::OtherLines(others));
        }
        entries = entries.iter().flat_map(Algorithm::alternatives).take(MOST_ENTRIES + 1).collect();
        if entries.len() > MOST_ENTRIES {
            entries.truncate(MOST_ENTRIES);
            notices.insert(0, Remark::TooManyEntries);
        }
        (!entries.is_empty()).then(|| Self { text: text.to_owned(), entries, notices })
    }

    /// The same sheet with other `moves` for one entry, if its text can say that.
    pub fn with_moves(&self, entry: usize, moves: &str) -> Option<Self> {
        let mut place = 0..0;
        for own in &self.entries[..=entry] {
            let start = place.end + self.text[place.end..].find(&own.moves)?;
            place = start..start + own.moves.len();
        }
        let mut wanted = self.entries.clone();
        wanted[entry].moves = trimmed(moves).to_owned();
        let text = [&self.text[..place.start], trimmed(moves), &self.text[place.end..]].concat();
        Self::read(&text).filter(|sheet| sheet.entries == wanted)
    }

    /// The same sheet with the moves of each entry rewritten, if its text can say that.
    pub fn rewritten(&self, rewrite: impl Fn(&str) -> String) -> Option<Self> {
        let (mut text, mut rest, mut wanted) = (String::new(), self.text.as_str(), self.entries.clone());
        for entry in &mut wanted {
            let (before, after) = rest.split_once(&entry.moves)?;
            entry.moves = rewrite(&entry.moves);
            text.extend([before, &entry.moves]);
            rest = after;
        }
        Self::read_list(&(text + rest)).filter(|sheet| sheet.entries == wanted)
    }

    /// Whether each algorithm came with a set-up for the case that it solves.
    pub fn has_cases(&self) -> bool {
        self.notices.contains(&Remark::SetupsLeftOut)
    }

    /// The notation that more of its entries need, since one writer keeps to one.
    pub fn notation(&self, size: Size) -> Option<Notation> {
        let detected: Vec<Detected> =
            self.entries.iter().take(SAMPLE).map(|entry| detect(&[&entry.moves], size)).collect();
        let count = |notation| detected.iter().filter(|&&own| own == Detected::Only(notation)).count();
        [Notation::Mag, Notation::Standard].into_iter().find(|&notation| count(notation) > count(notation.other()))
    }
}

/// Each gets its number, unless that could pass for one of the sheet's own.
fn name_the_unnamed(entries: &mut [Algorithm]) {
    let has_numbers = entries.iter().any(|entry| entry.name.ends_with(|c: char| c.is_ascii_digit()));
    let (mut above, mut its_number) = (String::new(), 0);
    for (number, entry) in (1..).zip(entries) {
        match entry.name.is_empty() {
            true if has_numbers => entry.name = format!("{above} +{}", number - its_number).trim_start().to_owned(),
            true => entry.name = format!("{number}"),
            false => (above, its_number) = (beginning(&entry.name), number),
        }
    }
}

/// Those with something in them. An empty row of a table has only its delimiters.
fn lines_of(text: &str) -> Vec<&str> {
    let has_content = |line: &&str| line.contains(char::is_alphanumeric) && !line.starts_with("//");
    text.split(|c| plain(c) == '\n').map(trimmed).filter(has_content).collect()
}
