//! What a notice is about: something was left out, guessed, or could mean another thing.

use std::fmt;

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

impl fmt::Display for NoticeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = match self {
            Self::SecondSlice => {
                "In Mag's notation a 2 is the second slice, not a half turn. A half turn is written R*."
            }
            Self::SmallLetter => "Small letters are read as capitals. They do not mean wide turns here.",
            Self::DigitsAreSlices => {
                "Each digit is a slice of its own. A slice from 10 up goes in braces, as in R{12}."
            }

            Self::ManyQuarters => "A number after a move counts quarter turns, and every four of them cancel.",
            Self::NumberBetween => {
                "A number between two moves is read with the first. Put a space before it to give it to the second."
            }
            Self::NoCentralSlice => {
                "An even cube has no central slice, so M, E and S turn all inner slices, as m, e and s do."
            }
            Self::FaceAndWide => {
                "This is read as a face and then two slices. Older texts mean one wide turn, and by a small letter the inner slice."
            }
            Self::FaceAndSlice => {
                "What follows is read with the small letter alone. Older texts mean it for both slices."
            }
            Self::OlderMiddle => {
                "M, E and S are read as the central slice, and m, e and s as all inner slices. Older texts mean the opposite."
            }
            Self::Word(word) => {
                return write!(f, "These letters are read as the moves {}. A remark goes after //.", spelled_out(word));
            }
            Self::BiggerCube(size) => return write!(f, "Such moves are usually meant for a {size} or bigger."),

            Self::TouchingRepeat => {
                "An x that touches a bracket is read as a repeat. For a rotation, put a space before it."
            }
            Self::SpacedRepeat => "After a group this is read as a repeat, and not as a rotation of the cube.",
            Self::RotationOrRepeat { .. } => {
                "This is read as a rotation of the cube. A repeat is a number that touches a bracket, as in (R U)2."
            }
            Self::FormerRotation => {
                "A small letter in square brackets is read as a rotation of the cube, as the WCA once wrote it."
            }
            Self::Comma { .. } => "The comma is read as a space. A commutator takes square brackets, as in [A, B].",
            Self::ColonAndComma => "[A: B, C] is read as [A: [B, C]].",
            Self::List => "Square brackets with a comma after each move are read as a list of moves.",
            Self::SetupOrName => {
                "Before a colon and a bracket, these letters are read as set-up moves, and not as a name."
            }
            Self::CountOrMove => "This is read as a wide turn of the front, and not as a count of the moves.",

            Self::Name => "This is taken for a name, and left out.",
            Self::Sheet => "Several lines have names, which are left out. Their moves are made one after another.",
            Self::Quotes => "Quotation marks are left out.",
            Self::Count { .. } => "This is taken for a count of the moves, and left out.",
            Self::Footnote => "A closing star is taken for a footnote, and left out.",
            Self::Timing => "The time of a move is left out.",
            Self::Plus => "A plus or an arrow between moves is read as a space.",
            Self::Zero => "A count of 0 turns nothing, so this is left out.",

            Self::Facelets(size) => {
                return write!(f, "This looks like the stickers of a {size}, but each letter is read as a move.");
            }
        };
        f.write_str(words)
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
