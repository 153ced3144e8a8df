//! Reading and writing operations. The two notations share groups and comments, and differ only in
//! how one move is spelled.

mod mag;
mod reader;
mod scanner;
mod standard;
mod writer;

use std::fmt;
use std::ops::Range;

/// The longest text that is read.
pub const MAX_BYTES: usize = 1_000_000;

/// A way to write moves. `R2` is valid in all of them, and does not mean the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Tom Magliery's: `R2` is the second slice, and `R*` a half turn.
    #[default]
    Mag,
    /// WCA and SiGN: `R2` is a half turn, and `r` two slices together.
    Standard,
    /// Standard as old texts use it: `r` is the second slice alone.
    OldStandard,
}

#[doc(hidden)]
impl Notation {
    pub fn name(self) -> &'static str {
        ["mag", "standard", "old-standard"][self as usize]
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let found = [Self::Mag, Self::Standard, Self::OldStandard]
            .into_iter()
            .find(|known| known.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| {
            format!("the notation must be “mag”, “standard” or “old-standard”, not {}", crate::typed::quoted(name))
        })
    }

    pub fn other(self) -> Self {
        if self == Self::Mag { Self::Standard } else { Self::Mag }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Mag { "Mag's notation" } else { "standard notation" })
    }
}

/// A remark on part of a text. `Display` gives its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    message: String,
    range: Range<usize>,
}

impl Notice {
    /// The bytes of the text that it is about.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Text that is no operation. `Display` gives the cause, and what to type instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.0)]
pub struct NotationError(Box<(Notice, Option<Notation>)>);

impl NotationError {
    /// The bytes of the text that are at fault.
    pub fn range(&self) -> Range<usize> {
        self.0.0.range()
    }

    /// The notation that the text seems to be in, if that is the trouble.
    pub fn suggestion(&self) -> Option<Notation> {
        self.0.1
    }
}
