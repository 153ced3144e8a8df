//! What can be wrong with a Magic's options.

use std::ops::Range;

use crate::magic::RingSizeError;
use crate::phrases::quoted;
use crate::play::options::{OptionError, PuzzleError};
use crate::typed::TextError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MagicOptionError {
    /// `text` is what the error's range counts in.
    #[error("{error}")]
    Board { text: String, error: TextError },
    #[error("tiles must be an even number from 4 to 16, not {}", quoted(.0))]
    Tiles(String),
    #[error("a ring of {0} tiles has no goal. Only the Mini, the Magic and the Master have one, with 4, 8 and 12")]
    NoGoal(usize),
    #[error("the position has {position} tiles, not {other}")]
    Sizes { position: usize, other: usize },
    #[error("there are more captions than the {0} steps")]
    Captions(usize),
    #[error(transparent)]
    Ring(#[from] RingSizeError),
    #[error(transparent)]
    Shared(#[from] OptionError),
}

impl PuzzleError for MagicOptionError {
    fn place(&self) -> Option<(&str, Range<usize>)> {
        let Self::Board { text, error } = self else { return None };
        Some((text, error.range()))
    }

    fn option(&self) -> Option<&'static str> {
        None
    }
}
