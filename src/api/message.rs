//! Errors and notices, as JavaScript gets them.

use std::fmt::Display;
use std::ops::Range;

use serde::Serialize;

use crate::play::options::PuzzleError;
use crate::typed::utf16_offset;

/// Words about some text. `start` and `end` count UTF-16 units, as JavaScript does.
#[derive(Serialize)]
pub struct Message {
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<usize>,
}

pub type Answer<T> = Result<T, Message>;

impl Message {
    pub fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), start: None, end: None }
    }

    /// `range` is in bytes.
    pub fn at(text: &str, range: Range<usize>, message: impl Display) -> Self {
        let [start, end] = [range.start, range.end].map(|offset| Some(utf16_offset(text, offset)));
        Self { start, end, ..Self::new(message) }
    }
}

impl<E: PuzzleError> From<E> for Message {
    fn from(error: E) -> Self {
        match error.place() {
            Some((text, range)) => Self::at(text, range, &error),
            None => Self::new(error),
        }
    }
}
