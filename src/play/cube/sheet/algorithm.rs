//! One entry of a sheet.

use crate::cube::{Face, Notation, NoticeKind, Operation, Size, move_set};
use crate::typed::plain;

/// These lines decide whether a text is a sheet, so that a long one that is none is soon known.
pub const SAMPLE: usize = 100;
pub const MOST_ENTRIES: usize = 1000;
/// So many moves are an algorithm, and no part of a name.
pub const SHORTEST_ALGORITHM: usize = 3;
pub const MOST_ALTERNATIVES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Algorithm {
    pub name: String,
    /// As they were typed, and perhaps with a mistake.
    pub moves: String,
}

impl Algorithm {
    pub fn is_readable(&self) -> bool {
        is_moves(&self.moves)
    }

    /// Itself, or an entry for each of its alternatives. A closing tag such as `(RUD)` goes to the name.
    pub fn alternatives(&self) -> Vec<Self> {
        let entry = |moves: &str| match moves.rsplit_once(' ') {
            Some((moves, tag)) if move_set(tag).is_some_and(|layers| turns_only(moves, layers)) => {
                Self { name: format!("{} {tag}", self.name), moves: trimmed(moves).to_owned() }
            }
            _ => Self { name: self.name.clone(), moves: moves.to_owned() },
        };
        alternatives(&self.moves).into_iter().map(entry).collect()
    }
}

/// Whether `text` is an algorithm of just these `layers`. A closing `(UD)` after any other is two turns at once.
fn turns_only(text: &str, layers: &str) -> bool {
    let is_in_set = |letter: char| !letter.is_ascii_uppercase() || layers.contains(letter);
    let is_spaced = text.split_whitespace().count() >= SHORTEST_ALGORITHM;
    is_spaced && is_algorithm(text) && text.chars().all(is_in_set)
}

/// Whether it does no more than move the cubelets of one layer about, however it leaves the cube held.
pub fn is_permutation(text: &str) -> bool {
    const SIDE_STICKERS: usize = 12;
    let Ok(operation) = Operation::read(alternatives(text)[0], Notation::Standard, Size::default()) else {
        return false;
    };
    let astray = |face: &[Face]| face.iter().filter(|&&colour| colour != face[4]).count();
    let astray: Vec<usize> = operation.effect().colours().chunks(9).map(astray).collect();
    operation.len() > 2 * SHORTEST_ALGORITHM
        && astray.contains(&0)
        && (1..=SIDE_STICKERS).contains(&astray.iter().sum())
}

/// Whether it leaves two layers of a 3x3x3 as they are, however it leaves the cube held.
pub fn is_for_last_layer(text: &str) -> bool {
    let size = Size::default();
    let Ok(operation) = Operation::read(text, Notation::Standard, size) else { return false };
    let colours = operation.effect().colours();
    let astray = || (0..size.stickers()).filter(|&place| colours[place] != colours[size.centre(size.face(place))]);
    Face::ALL.into_iter().any(|last| astray().all(|place| size.cubelet(place).slice(last) == 1))
}

pub fn split_at_alternatives(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split('\t').flat_map(|part| part.split(" / ")).flat_map(|part| part.split(" or "));
    parts.map(trimmed).filter(|part| !part.is_empty())
}

/// The algorithms in `R U R' / F R F'`, which can have "or" or a tab between them too. Any other text is one.
fn alternatives(text: &str) -> Vec<&str> {
    let parts: Vec<&str> = split_at_alternatives(text).take(MOST_ALTERNATIVES + 1).collect();
    let has_several = (2..=MOST_ALTERNATIVES).contains(&parts.len()) && !text.contains("//");
    if has_several && parts.iter().all(|part| count_one(part) >= SHORTEST_ALGORITHM) { parts } else { vec![text] }
}

/// How many moves `text` is, or its first alternative, on some cube and in either notation. It is none if it has a name.
pub fn count_moves(text: &str) -> usize {
    count_one(alternatives(text)[0])
}

/// Whether it is the name of a blindfold case that reads as moves too: `UB`, `UF UB DF` or `UFR-UBL-RDF`.
pub fn is_stickers(text: &str) -> bool {
    let is_sticker = |word: &str| (2..=3).contains(&word.len()) && word.chars().all(|own| "UDLRFBMES".contains(own));
    let mut words = text.split([' ', '-', '>', '→']).filter(|word| !word.is_empty());
    text.ends_with(char::is_uppercase) && words.all(is_sticker)
}

fn count_one(text: &str) -> usize {
    if is_stickers(text) && !text.chars().all(char::is_uppercase) {
        return 0;
    }
    let count = |notation| {
        let operation = Operation::read(text, notation, Size::LARGEST).ok()?;
        let has_name = operation.notices().iter().any(|own| matches!(own.kind, NoticeKind::Name | NoticeKind::Sheet));
        (!has_name).then(|| operation.len())
    };
    count(Notation::Standard).or_else(|| count(Notation::Mag)).unwrap_or(0)
}

pub fn is_moves(text: &str) -> bool {
    count_moves(text) > 0
}

pub fn is_algorithm(text: &str) -> bool {
    text.contains(' ') && count_moves(text) >= SHORTEST_ALGORITHM
}

pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|c| matches!(plain(c), ' ' | '\n'))
}
