//! Why a text is refused.

use std::fmt;

use super::kind::Notation;
use crate::cube::model::Size;

/// `Display` gives the words that follow a quotation of the text at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    TooManyBytes(usize),
    TooDeep,
    TooManyMoves,
    TooMuchWork,

    NeverOpened,
    /// With the character that would close it.
    NeverClosed(char),
    WrongBracket(char),
    SecondDivider,
    GroupBeforeSlash,
    InverseInGroup,
    LoneSlash,
    EndlessComment,
    LoneCount,
    LoneSign,
    LoneColon,
    Stray,

    /// The text reads on in the other notation.
    OtherNotation {
        read_as: Notation,
        part: Part,
    },
    /// The other notation has this spelling, but the text is not in that one either.
    Misspelled {
        read_as: Notation,
        part: Part,
    },
    /// `wanted` is a size that the move would suit.
    NoSuchSlice {
        slice: usize,
        size: Size,
        wanted: Option<Size>,
    },
    NoInnerSlice,
    SliceTwice(usize),
    /// In Mag's notation, digits that were meant as this one slice.
    NeedsBraces {
        face: char,
        slice: usize,
    },
    UnclosedBraces,
    EmptyBraces,
    Facelets(Size),
}

/// A part of a move that the notations spell differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Turn,
    Slices,
    Inverse,
}

impl Part {
    fn spelling(self, notation: Notation) -> &'static str {
        match (self, notation) {
            (Self::Turn, Notation::Mag) => "Here counterclockwise is R-, and two slices are R12",
            (Self::Turn, _) => "Here counterclockwise is R', and a half turn is R2",
            (Self::Slices, _) => "Here slices follow the face: L2 is a middle slice, and R123 turns all three",
            (Self::Inverse, Notation::Mag) => "Here an inverse is written (A)-",
            (Self::Inverse, _) => "Here an inverse is written (A)'",
        }
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = match *self {
            Self::TooManyBytes(bytes) => return write!(f, "begins a text of {bytes} bytes, and the limit is 1 MB"),
            Self::TooDeep => "passes the limit of 64 groups inside one another",
            Self::TooManyMoves => "takes the operation past the limit of 1,000,000 moves",
            Self::TooMuchWork => "takes the operation past the limit of 100,000,000 sticker moves",

            Self::NeverOpened => "closes a group that was never opened. Remove it, or add its partner",
            Self::NeverClosed(closing) => return write!(f, "is never closed. Add “{closing}”"),
            Self::WrongBracket(closing) => return write!(f, "does not match its opening bracket. Type “{closing}”"),
            Self::SecondDivider => "is a second divider. Square brackets hold one comma, as in [A, B], or one colon",
            Self::GroupBeforeSlash => "must follow plain moves with no brackets, as in [U / R]",
            Self::InverseInGroup => "begins moves on the inverse, which cannot stand inside a group",
            Self::LoneSlash => "is not part of a move. A comment begins with // or /*",
            Self::EndlessComment => "is a comment that never ends. Close it with */",
            Self::LoneCount => "is a count with no move before it. Put it right after a move or a closing bracket",
            Self::LoneSign => {
                "is a direction with no move of its own. A move takes one direction, with no space before it"
            }
            Self::LoneColon => "follows neither a short name nor a set-up. A conjugate is written [A: B]",
            Self::Stray => "is not part of a move. Moves begin with U, D, L, R, F or B, and a remark goes after //",

            Self::OtherNotation { read_as, part } => {
                let (other, instead) = (read_as.other(), part.spelling(read_as));
                return write!(f, "is {other}, but the text is being read as {read_as}. {instead}");
            }
            Self::Misspelled { read_as, part } => return write!(f, "cannot be read. {}", part.spelling(read_as)),
            Self::NoSuchSlice { slice, size, .. } => {
                return write!(f, "names slice {slice}, but a {size} has slices 1 to {}", size.get());
            }
            Self::NoInnerSlice => "turns an inner slice, but a 2x2x2 has none",
            Self::SliceTwice(slice) => return write!(f, "names slice {slice} twice"),
            Self::NeedsBraces { face, slice } => {
                return write!(f, "has a slice for each digit. For slice {slice}, use braces, as in {face}{{{slice}}}");
            }
            Self::UnclosedBraces => "needs a closing brace, as in R{10}, R{2,11} or R{1..12}",
            Self::EmptyBraces => "needs a slice next, as in R{10}, R{2,11} or R{1..12}",
            Self::Facelets(size) => return write!(f, "lists the stickers of a {size}, and not moves"),
        };
        f.write_str(words)
    }
}
