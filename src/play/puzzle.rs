//! The puzzles that there are, and their names.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Magic,
    Cube,
}

impl Puzzle {
    pub const ALL: [Self; 2] = [Self::Magic, Self::Cube];

    /// As in `<ringfold-magic>`, and the address `#magic`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Magic => "magic",
            Self::Cube => "cube",
        }
    }

    /// What its links begin with.
    pub fn letter(self) -> char {
        match self {
            Self::Magic => 'm',
            Self::Cube => 'c',
        }
    }
}
