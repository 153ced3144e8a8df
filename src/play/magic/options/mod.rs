//! The Magic's options: their order, and what holds between them.

mod game;
mod looks;

use std::fmt::Display;

use self::game::{CAPTIONS, FOLDS, GOAL, HINTS_TO, POSITION, ROUTE, SOLID, STEP, TILES, WALKTHROUGH};
use self::looks::{ART, BACK, EDITION, FRONT, HIGHLIGHT, LABELS, STRING};
use super::boards::read_start;
use super::config::Config;
use super::option_error::MagicOptionError;
use crate::magic::Reading;
use crate::play::Puzzle;
use crate::play::options::{Given, Options, Spec};
use crate::play::presentation::{self};

impl Options for Config {
    type Error = MagicOptionError;
    const PUZZLE: Puzzle = Puzzle::Magic;
    const HAS_FREE_TEXT: bool = false;

    fn table() -> Vec<Spec<Self>> {
        let own = vec![TILES, POSITION, FOLDS, CAPTIONS, STEP, ART, EDITION, WALKTHROUGH, SOLID, GOAL, FRONT, BACK];
        [own, presentation::options(), vec![HINTS_TO, ROUTE, STRING, HIGHLIGHT, LABELS]].concat()
    }

    fn notices(&self, given: Given) -> Vec<Box<dyn Display>> {
        let readings = [POSITION, GOAL].into_iter().filter_map(|spec| Reading::of(&given(spec.name)?.text()).ok());
        readings.flat_map(|reading| reading.notices).map(|guess| Box::new(guess) as _).collect()
    }

    fn check(&mut self, given: Given) -> Result<(), MagicOptionError> {
        let (position, by_tiles) = (self.board().size(), given(TILES.name).as_ref().map(read_start).transpose()?);
        match [by_tiles, self.goal, self.hints_to].into_iter().flatten().find(|board| board.size() != position) {
            Some(other) => Err(MagicOptionError::Sizes { position, other: other.size() }),
            None => Ok(()),
        }
    }
}
