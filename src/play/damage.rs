//! What can be wrong with a link.

use std::fmt;

use crate::magic::{CodeError, Fold, Refusal};
use crate::phrases::sentence;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("this link is too long: it has {length} characters, and the limit is {limit}")]
    TooLong { length: usize, limit: usize },
    #[error("this link is from a newer version of Ringfold (format {0}). Reload the page to update it")]
    NewerVersion(u32),
    #[error("this is not a Ringfold link, or its beginning is damaged")]
    NotALink,
    #[error("this link is for the other puzzle")]
    OtherPuzzle,
    #[error("this link was cut off after {0} characters")]
    Cut(usize),
    #[error("this link was altered on its way here: its checksum does not match")]
    Altered,
    #[error("part of this link needs a newer version of Ringfold. Reload the page to update it")]
    UnknownField,
    #[error(transparent)]
    Field(FieldError),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FieldError {
    #[error("its {0} is missing")]
    Missing(&'static str),
    #[error("its {0} cannot be read")]
    Unreadable(&'static str),
    #[error("its starting position cannot be used: {0}")]
    Start(CodeError),
    #[error("it has more than the limit of {0} folds")]
    TooManyFolds(usize),
    #[error("fold {0} cannot be read")]
    UnreadableFold(usize),
    #[error("fold {number} ({fold}) cannot be made: {refusal}")]
    RefusedFold { number: usize, fold: Fold, refusal: Refusal },
}

/// All that is wrong with one link. `Display` gives a sentence for each.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct LinkError(pub Vec<Damage>);

impl From<Damage> for LinkError {
    fn from(damage: Damage) -> Self {
        Self(vec![damage])
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_words = |(at, damage): (usize, &Damage)| match damage {
            Damage::Field(error) if at == 0 => sentence(&format!("this link is damaged: {error}")),
            _ => sentence(&damage.to_string()),
        };
        f.write_str(&self.0.iter().enumerate().map(in_words).collect::<Vec<_>>().join(" "))
    }
}
