//! What can be wrong with a cube's options.

use std::ops::Range;

use super::foreign::ForeignLinkError;
use crate::cube::{FaceletsError, NotationError, Size, SizeError, UnknownNotation};
use crate::phrases::quoted;
use crate::play::options::{OptionError, PuzzleError};
use crate::scene::cube::MaskError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CubeOptionError {
    /// `text` is what the error's range counts in.
    #[error("{error}")]
    Moves { option: &'static str, text: String, error: NotationError },
    #[error(
        "{} can be read in both notations, as different moves. Say which it is in: set notation to “standard” or “mag”",
        quoted(.0)
    )]
    Ambiguous(String),
    #[error("colours must be six of the form #rrggbb, for the faces URFDLB, or a name such as “yellow-top”")]
    Colours,
    #[error("the facelets are those of a {facelets} cube, not a {size}")]
    FaceletsSize { facelets: Size, size: Size },
    #[error("facelets: {0}")]
    Facelets(#[from] FaceletsError),
    #[error(transparent)]
    Mask(#[from] MaskError),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Notation(#[from] UnknownNotation),
    #[error(transparent)]
    ForeignLink(#[from] ForeignLinkError),
    #[error(transparent)]
    Shared(#[from] OptionError),
}

impl PuzzleError for CubeOptionError {
    fn place(&self) -> Option<(&str, Range<usize>)> {
        let Self::Moves { text, error, .. } = self else { return None };
        Some((text, error.range()))
    }

    fn option(&self) -> Option<&'static str> {
        let Self::Moves { option, .. } = self else { return None };
        Some(option)
    }
}
