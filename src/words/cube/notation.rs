//! What is wrong with a text of moves, and what was guessed in reading it.

use std::fmt::{self, Display, Formatter};

use crate::cube::{ErrorKind, MovePart, Notation, NotationError, Notice, NoticeKind};
use crate::words::{quoted, say};

impl Display for Notation {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&if *self == Self::Mag { say!(cube_text.mag) } else { say!(cube_text.standard) })
    }
}

impl Display for NotationError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let text = quoted(self.quote());
        f.write_str(&match self.kind() {
            ErrorKind::TooManyBytes(bytes) => say!(cube_text.too_many_bytes, text, bytes),
            ErrorKind::TooDeep => say!(cube_text.too_deep, text),
            ErrorKind::TooManyMoves => say!(cube_text.too_many_moves, text),
            ErrorKind::TooMuchWork => say!(cube_text.too_much_work, text),
            ErrorKind::NeverOpened => say!(cube_text.never_opened, text),
            ErrorKind::NeverClosed(closing) => say!(cube_text.never_closed, text, closing),
            ErrorKind::WrongBracket(closing) => say!(cube_text.wrong_bracket, text, closing),
            ErrorKind::SecondDivider => say!(cube_text.second_divider, text),
            ErrorKind::GroupBeforeSlash => say!(cube_text.group_before_slash, text),
            ErrorKind::InverseInGroup => say!(cube_text.inverse_in_group, text),
            ErrorKind::LoneSlash => say!(cube_text.lone_slash, text),
            ErrorKind::EndlessComment => say!(cube_text.endless_comment, text),
            ErrorKind::LoneCount => say!(cube_text.lone_count, text),
            ErrorKind::LoneSign => say!(cube_text.lone_sign, text),
            ErrorKind::LoneColon => say!(cube_text.lone_colon, text),
            ErrorKind::Stray => say!(cube_text.stray, text),
            ErrorKind::OtherNotation { read_as, part } => {
                say!(cube_text.other_notation, text, read_as, other = read_as.other(), advice = spelling(part, read_as))
            }
            ErrorKind::Misspelled { read_as, part } => {
                say!(cube_text.misspelled, text, advice = spelling(part, read_as))
            }
            ErrorKind::NoSuchSlice { slice, size, .. } => {
                say!(cube_text.no_such_slice, text, slice, size, last = size.get())
            }
            ErrorKind::NoInnerSlice => say!(cube_text.no_inner_slice, text),
            ErrorKind::SliceTwice(slice) => say!(cube_text.slice_twice, text, slice),
            ErrorKind::NeedsBraces { face, slice } => {
                say!(cube_text.needs_braces, text, slice, example = format!("{face}{{{slice}}}"))
            }
            ErrorKind::UnclosedBraces => say!(cube_text.unclosed_braces, text),
            ErrorKind::EmptyBraces => say!(cube_text.empty_braces, text),
            ErrorKind::Facelets(size) => say!(cube_text.lists_stickers, text, size),
        })
    }
}

fn spelling(part: MovePart, notation: Notation) -> String {
    match (part, notation) {
        (MovePart::Turn, Notation::Mag) => say!(cube_text.mag_turns),
        (MovePart::Turn, _) => say!(cube_text.standard_turns),
        (MovePart::Slices, _) => say!(cube_text.mag_slices),
        (MovePart::Inverse, Notation::Mag) => say!(cube_text.mag_inverse),
        (MovePart::Inverse, _) => say!(cube_text.standard_inverse),
    }
}

impl Display for Notice {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match &self.kind {
            NoticeKind::SecondSlice => say!(notice.second_slice),
            NoticeKind::SmallLetter => say!(notice.small_letter),
            NoticeKind::DigitsAreSlices => say!(notice.digits_are_slices),
            NoticeKind::ManyQuarters => say!(notice.many_quarters),
            NoticeKind::NumberBetween => say!(notice.number_between),
            NoticeKind::NoCentralSlice => say!(notice.no_central_slice),
            NoticeKind::FaceAndWide => say!(notice.face_and_wide),
            NoticeKind::FaceAndSlice => say!(notice.face_and_slice),
            NoticeKind::OlderMiddle => say!(notice.older_middle),
            NoticeKind::Word(word) => say!(notice.word, moves = spelled_out(word)),
            NoticeKind::BiggerCube(size) => say!(notice.bigger_cube, size),
            NoticeKind::TouchingRepeat => say!(notice.touching_repeat),
            NoticeKind::SpacedRepeat => say!(notice.spaced_repeat),
            NoticeKind::RotationOrRepeat { .. } => say!(notice.rotation_or_repeat),
            NoticeKind::FormerRotation => say!(notice.former_rotation),
            NoticeKind::Comma { .. } => say!(notice.comma),
            NoticeKind::ColonAndComma => say!(notice.colon_and_comma),
            NoticeKind::List => say!(notice.list),
            NoticeKind::SetupOrName => say!(notice.setup_or_name),
            NoticeKind::CountOrMove => say!(notice.count_or_move),
            NoticeKind::Name => say!(notice.name),
            NoticeKind::Sheet => say!(notice.sheet),
            NoticeKind::Quotes => say!(notice.quotes),
            NoticeKind::Count { .. } => say!(notice.move_count),
            NoticeKind::Footnote => say!(notice.footnote),
            NoticeKind::Timing => say!(notice.timing),
            NoticeKind::Plus => say!(notice.plus),
            NoticeKind::Zero => say!(notice.zero),
            NoticeKind::Facelets(size) => say!(notice.facelets, size),
        })
    }
}

/// The first letters of `word`, with a space before each that begins a move.
fn spelled_out(word: &str) -> String {
    const MOST_LETTERS: usize = 16;
    let mut spelled = String::new();
    for letter in word.chars().take(MOST_LETTERS) {
        if !spelled.is_empty() && !"wWiv".contains(letter) {
            spelled.push(' ');
        }
        spelled.push(letter);
    }
    spelled + if word.len() > MOST_LETTERS { " …" } else { "" }
}
