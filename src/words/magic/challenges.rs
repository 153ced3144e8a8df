//! The scores of challenges.

use std::fmt::{self, Display, Formatter};

use crate::play::magic::Disqualification;
use crate::words::say;

/// A best result that is under par was stored before scores left other moves out.
pub fn best(best: usize, par: Option<usize>) -> String {
    if par.is_some_and(|par| best < par) {
        say!(challenge.best_with_other_moves, best)
    } else {
        say!(challenge.best, best)
    }
}

impl Display for Disqualification {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Helped => say!(challenge.helped),
            Self::FromLink => say!(challenge.from_link),
            Self::TooLong => say!(challenge.too_long),
            Self::OtherMoves => say!(challenge.other_moves),
        })
    }
}
