//! What the reader has to say about a text: notices and errors, each with its place.

use std::ops::Range;

use super::error_kind::ErrorKind;
use super::kind::Notation;
use super::notice_kind::NoticeKind;

/// Tells of a part of a text that was left out or guessed, or could mean another thing. `Display` gives its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub(crate) kind: NoticeKind,
    pub(super) range: Range<usize>,
}

impl Notice {
    /// The bytes of the text that it is about.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    pub(crate) fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.kind) == std::mem::discriminant(&other.kind)
    }
}

/// Text that is no operation. `Display` gives the cause, and what to type instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NotationError(
    /// Boxed, so that the reader's results stay small.
    Box<ErrorDetails>,
);

#[derive(Clone, Debug, PartialEq, Eq)]
struct ErrorDetails {
    kind: ErrorKind,
    range: Range<usize>,
    quote: String,
}

impl NotationError {
    pub(crate) fn new(text: &str, range: Range<usize>, kind: ErrorKind) -> Self {
        Self(Box::new(ErrorDetails { quote: crate::typed::beginning(&text[range.clone()]), kind, range }))
    }

    /// The bytes of the text that are at fault.
    pub fn range(&self) -> Range<usize> {
        self.0.range.clone()
    }

    /// The notation that the text seems to be in, if that is the trouble.
    pub fn suggestion(&self) -> Option<Notation> {
        match self.0.kind {
            ErrorKind::OtherNotation { read_as, .. } => Some(read_as.other()),
            _ => None,
        }
    }

    /// The text at fault, or its beginning.
    pub(crate) fn quote(&self) -> &str {
        &self.0.quote
    }

    pub(crate) fn kind(&self) -> ErrorKind {
        self.0.kind
    }
}
