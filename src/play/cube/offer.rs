//! The other reading of a text, which one click can switch to.

use std::ops::Range;

use super::script::{Field, Script};
use super::sheet::Sheet;
use crate::cube::{ErrorKind, Notation, NotationError, Notice, NoticeKind, Operation, Size};
use crate::scene::cube::Style;
use crate::typed::plain;

#[derive(Clone, Debug, PartialEq)]
pub enum Offer {
    ReadAs(Notation),
    Resize(Size),
    /// Rewrites the first place that has a notice of this kind, so that it says the other thing.
    Respell(Notice),
    /// The same at every such place, since a writer keeps to one convention. Small letters become single slices.
    OlderReading,
    OpenAsCube,
    List,
}

/// Bytes of a text, and what takes their place.
type Edit = (Range<usize>, String);

impl Offer {
    pub fn for_error(error: &NotationError, script: &Script, field: Field) -> Option<Self> {
        // A text that mixes the two would be sent back and forth.
        let leads_on = |&other: &Notation| {
            Operation::read(script.text(field), other, script.size)
                .err()
                .is_none_or(|error| error.suggestion().is_none())
        };
        match error.kind() {
            ErrorKind::NoSuchSlice { wanted, .. } => wanted.map(Self::Resize),
            ErrorKind::NoInnerSlice => Some(Self::Resize(Size::default())),
            ErrorKind::Facelets(_) => Some(Self::OpenAsCube),
            _ => error.suggestion().filter(leads_on).map(Self::ReadAs),
        }
    }

    pub fn for_notice(notice: &Notice, script: &Script, field: Field) -> Option<Self> {
        match notice.kind {
            NoticeKind::BiggerCube(size) => Some(Self::Resize(size_of_scramble(script.text(field)).unwrap_or(size))),
            NoticeKind::Facelets(_) => Some(Self::OpenAsCube),
            NoticeKind::Sheet => {
                (field == Field::Moves && Sheet::on_request(&script.moves).is_some()).then_some(Self::List)
            }
            NoticeKind::FaceAndWide | NoticeKind::FaceAndSlice | NoticeKind::OlderMiddle => Some(Self::OlderReading),
            _ => respelling(notice, script.text(field), script).map(|_| Self::Respell(notice.clone())),
        }
    }

    /// What `script` becomes. The session itself takes a notation, a size or a list.
    pub fn apply(&self, script: &Script, field: Field, style: Style) -> Script {
        let mut script = script.clone();
        match self {
            Self::ReadAs(_) | Self::Resize(_) | Self::List => {}
            Self::OpenAsCube => {
                let Ok(facelets) = style.read_facelets(script.text(field)) else { return script };
                script = script.resized(facelets.size());
                script.text_mut(field).clear();
                (script.setup, script.ends_solved, script.facelets) = (String::new(), false, Some(facelets));
            }
            Self::Respell(kind) => respell(&mut script, field, 1, |notice| notice == kind),
            Self::OlderReading => {
                script.notation = Notation::OldStandard;
                for field in Field::ALL {
                    respell(&mut script, field, usize::MAX, |notice| {
                        matches!(notice.kind, NoticeKind::FaceAndSlice | NoticeKind::OlderMiddle)
                    });
                }
            }
        }
        script
    }
}

/// A scramble turns blocks up to the middle from every side, as `3Rw 3Fw` does. An algorithm keeps to one axis.
fn size_of_scramble(text: &str) -> Option<Size> {
    let block = |word: &str| {
        let (depth, rest) = word.split_at(word.find(|c: char| !c.is_ascii_digit())?);
        let axis = ["RL", "UD", "FB"].iter().position(|faces| rest.starts_with(|c| faces.contains(c)))?;
        rest[1..].starts_with('w').then_some((depth.parse::<u8>().ok().filter(|&depth| depth > 2)?, axis))
    };
    let blocks: Vec<(u8, usize)> = text.split_whitespace().filter_map(block).collect();
    let &(deepest, axis) = blocks.iter().max()?;
    Size::new(2 * usize::from(deepest)).filter(|_| blocks.iter().any(|&(_, other)| other != axis))
}

fn respell(script: &mut Script, field: Field, most: usize, is_chosen: impl Fn(&Notice) -> bool) {
    let text = script.text(field);
    let Ok(operation) = Operation::read_with_every_notice(text, script.notation, script.size) else { return };
    let chosen = operation.notices().iter().filter(|notice| is_chosen(notice)).take(most);
    let (mut respelled, mut done) = (String::new(), 0);
    for (range, words) in chosen.filter_map(|notice| respelling(notice, text, script)).flatten() {
        respelled.extend([&text[done..range.start], &words]);
        done = range.end;
    }
    *script.text_mut(field) = respelled + &text[done..];
}

/// The edits, in order, that give the place of `notice` its other reading, if it has one.
fn respelling(notice: &Notice, text: &str, script: &Script) -> Option<Vec<Edit>> {
    let Range { start, end } = notice.range();
    let (written, before) = (&text[start..end], text[..start].trim_end());
    let mut letters = written.char_indices();
    let (first, last) = (letters.next()?.1, letters.next_back().map_or(start, |(at, _)| start + at));
    let (opening, closing) = (start..start + first.len_utf8(), last..end);
    let edit = |range: Range<usize>, words: &str| (range, words.to_owned());
    Some(match notice.kind {
        NoticeKind::Comma { has_brackets: true } => vec![edit(opening, "["), edit(closing, "]")],
        NoticeKind::Comma { has_brackets: false } => vec![edit(start..start, "["), edit(end..end, "]")],
        NoticeKind::RotationOrRepeat { .. } if !written.ends_with(|c| plain(c).is_ascii_digit()) => return None,
        NoticeKind::RotationOrRepeat { from: Some(from) } => {
            vec![edit(from..from, "("), edit(before.len()..opening.end, ")")]
        }
        NoticeKind::RotationOrRepeat { from: None }
            if before.trim_end_matches(is_prime).ends_with(is_closing_bracket) =>
        {
            vec![edit(before.len()..opening.end, "")]
        }
        NoticeKind::SpacedRepeat if !text[end..].starts_with(is_prime) => {
            let rotation = Operation::read(written, Notation::Standard, script.size).ok()?.write(Notation::Standard);
            vec![edit(before.len()..end, format!(" {rotation}").trim_end())]
        }
        NoticeKind::Name if written.ends_with(':') && is_setup(&text[start..last], script) => {
            let line = text[end..].split(['\n', '/']).next()?.trim_end();
            vec![edit(start..start, "["), edit(end + line.len()..end + line.len(), "]")]
        }
        NoticeKind::SetupOrName => vec![edit(end..end + text[end..].chars().next()?.len_utf8(), " =")],
        NoticeKind::Count { is_also_a_move: true } => vec![edit(opening, " "), edit(closing, "")],
        NoticeKind::CountOrMove => vec![edit(start..start, "/* "), edit(end..end, " */")],
        NoticeKind::FaceAndSlice => vec![edit(closing, "w")],
        NoticeKind::OlderMiddle => {
            let space =
                if before.len() == start && !before.is_empty() && !before.ends_with(['(', '[']) { " " } else { "" };
            vec![edit(start..end, &format!("{space}{}", older_middle(plain(first), script.size.get())))]
        }
        _ => return None,
    })
}

fn is_prime(letter: char) -> bool {
    plain(letter) == '\''
}

fn is_closing_bracket(letter: char) -> bool {
    matches!(plain(letter), ')' | ']')
}

/// `F U` could be a set-up. `Ub` reads as moves too, but is surely a name.
fn is_setup(words: &str, script: &Script) -> bool {
    let is_one_word = words.len() > 1 && words.chars().all(|c| c.is_ascii_alphabetic());
    !is_one_word && Operation::read(words, script.notation, script.size).is_ok_and(|moves| !moves.is_empty())
}

/// What older texts mean by the slice `letter`, in numbers, which no reading can mistake.
fn older_middle(letter: char, size: usize) -> String {
    let face = match letter.to_ascii_uppercase() {
        'M' => 'L',
        'E' => 'D',
        _ => 'F',
    };
    let first = if letter.is_ascii_uppercase() { 2 } else { size.div_ceil(2) };
    let last = size + 1 - first;
    if first == last { format!("{first}{face}") } else { format!("{first}-{last}{face}w") }
}
