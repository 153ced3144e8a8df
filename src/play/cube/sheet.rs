//! A pasted sheet of algorithms, one to a line with a name before each.

use crate::cube::{MAX_BYTES, Notation, NoticeKind, Operation, Size};
use crate::typed::plain;

/// What can stand between a name and its moves, from the surest.
const SEPARATORS: [&str; 7] = ["\t", ":", "：", "=", " - ", " – ", " "];
/// A name can hold its separator, as "OLL 21" does, but not more often than this.
const MOST_PARTS: usize = 4;
/// These lines decide whether a text is a sheet, so that a long one that is none is soon known.
const SAMPLE: usize = 100;
const MOST_ENTRIES: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// As it was pasted.
    pub text: String,
    pub entries: Vec<Algorithm>,
    /// The lines that are no entry, such as headings, and any past the thousandth.
    pub other_lines: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Algorithm {
    pub name: String,
    pub moves: String,
}

impl Sheet {
    /// It is a sheet if most of its lines have a name, and not all the names are just more moves.
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let lines =
            || text.split(|c| plain(c) == '\n').map(trimmed).filter(|line| !line.is_empty() && !line.starts_with("//"));
        let sample: Vec<&str> = lines().take(SAMPLE).collect();
        let doubtful: Vec<&str> = sample.iter().copied().filter(|line| !is_plain_moves(line)).collect();
        let separator = SEPARATORS.into_iter().find(|separator| {
            let named = |lines: &[&str]| lines.iter().filter(|line| entry(line, separator).is_some()).count();
            // Names such as Ub and Y read as moves. Spaces alone cannot show that they are not.
            let (surely, likely) = (named(&doubtful), named(if *separator == " " { &doubtful } else { &sample }));
            surely > 0 && likely >= 2 && 2 * likely >= sample.len()
        })?;
        // A line with a mistake in its moves is listed too, where the separator leaves no doubt of its name.
        let listed = |line: &str| {
            let (name, moves) = line.split_once(separator).filter(|_| separator != " ").unwrap_or_default();
            entry(line, separator).or_else(|| Algorithm::new(name, moves))
        };
        let entries: Vec<Algorithm> = lines().take(2 * MOST_ENTRIES).filter_map(listed).take(MOST_ENTRIES).collect();
        Some(Self { text: text.to_owned(), other_lines: lines().count() - entries.len(), entries })
    }
}

impl Algorithm {
    fn new(name: &str, moves: &str) -> Option<Self> {
        let (name, moves) = (trimmed(name).trim_end_matches(':').replace('\t', " "), trimmed(moves).to_owned());
        (!name.is_empty() && !moves.is_empty()).then_some(Self { name, moves })
    }
}

/// The shortest name that leaves moves after it. In a table, further columns are left out.
fn entry(line: &str, separator: &str) -> Option<Algorithm> {
    line.match_indices(separator).take(MOST_PARTS).find_map(|(at, _)| {
        let rest = &line[at + separator.len()..];
        let moves = if separator == "\t" { rest.split('\t').next()? } else { rest };
        Algorithm::new(&line[..at], moves).filter(|entry| is_plain_moves(&entry.moves))
    })
}

/// Whether `text` is moves with no name, on some cube and in either notation.
fn is_plain_moves(text: &str) -> bool {
    let is_plain = |operation: Operation| {
        !operation.is_empty() && operation.notices().iter().all(|notice| notice.kind != NoticeKind::Name)
    };
    [Notation::Standard, Notation::Mag]
        .into_iter()
        .any(|notation| Operation::read(text, notation, Size::LARGEST).is_ok_and(is_plain))
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c| plain(c) == ' ')
}
