//! What a notice is about: something was left out, guessed, or could mean another thing.

use crate::cube::model::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    // In Mag's notation.
    SecondSlice,
    SmallLetter,
    DigitsAreSlices,

    // In a move of standard notation.
    ManyQuarters,
    NumberBetween,
    NoCentralSlice,
    /// `Rr`, where `r` is two slices.
    FaceAndWide,
    /// `Rr2`, where `r` is one slice.
    FaceAndSlice,
    OlderMiddle,
    /// A word in which a slice or a rotation touches another letter.
    Word(Box<str>),
    BiggerCube(Size),

    // In and after groups.
    TouchingRepeat,
    /// `(A) x3`, which could be a rotation too.
    SpacedRepeat,
    /// `(A) x2`, or `A ×2`. If the moves before it are no group, `from` is where they begin.
    RotationOrRepeat {
        from: Option<usize>,
    },
    FormerRotation,
    /// `A, B`. With `has_brackets`, the place takes in the round brackets about it.
    Comma {
        has_brackets: bool,
    },
    ColonAndComma,
    /// `[U, D2, R]`, as a program prints a list.
    List,
    SetupOrName,
    CountOrMove,

    // What is left out.
    Name,
    Sheet,
    Quotes,
    /// `(3f)` is a count, but also a wide turn.
    Count {
        is_also_a_move: bool,
    },
    Footnote,
    Timing,
    Plus,
    Zero,

    Facelets(Size),
}

impl NoticeKind {
    /// Whether it comes up when standard notation is read as Mag's.
    pub fn hints_at_standard(&self) -> bool {
        matches!(self, Self::SecondSlice | Self::SmallLetter)
    }
}
