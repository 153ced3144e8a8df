//! Why a text is refused.

use super::kind::Notation;
use crate::cube::model::Size;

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
