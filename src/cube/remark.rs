//! What the reader has to say about a text: notices and errors, each with its place.

use std::fmt;
use std::ops::Range;

use super::cause::Cause;
use super::doubt::Doubt;
use super::notation_kind::Notation;

/// A remark on part of a text. `Display` gives its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub(crate) doubt: Doubt,
    pub(super) range: Range<usize>,
}

impl Notice {
    /// The bytes of the text that it is about.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    pub(crate) fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.doubt) == std::mem::discriminant(&other.doubt)
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.doubt.fmt(f)
    }
}

/// Text that is no operation. `Display` gives the cause, and what to type instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {}", .0.quote, .0.cause)]
pub struct NotationError(
    /// Boxed, so that the reader's results stay small.
    Box<Fault>,
);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    cause: Cause,
    range: Range<usize>,
    quote: String,
}

impl NotationError {
    pub(crate) fn new(text: &str, range: Range<usize>, cause: Cause) -> Self {
        Self(Box::new(Fault { quote: crate::phrases::quoted(&text[range.clone()]), cause, range }))
    }

    /// The bytes of the text that are at fault.
    pub fn range(&self) -> Range<usize> {
        self.0.range.clone()
    }

    /// The notation that the text seems to be in, if that is the trouble.
    pub fn suggestion(&self) -> Option<Notation> {
        match self.0.cause {
            Cause::OtherNotation { read_as, .. } => Some(read_as.other()),
            _ => None,
        }
    }

    pub(crate) fn cause(&self) -> Cause {
        self.0.cause
    }
}
