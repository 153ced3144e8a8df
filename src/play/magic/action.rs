//! What a person, or a timer on their behalf, can ask of the Magic.

use super::link::Shared;
use super::pilot::{Method, Wish};
use crate::magic::{Board, Fold};
use crate::play::Cue;
use crate::scene::magic::Art;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Makes these folds as one step. A drag has already `turned` the first of them this far.
    Fold {
        folds: Vec<Fold>,
        turned: f32,
    },
    SquareUp,
    Undo,
    Redo,
    Cue(Cue),
    /// Starts a new game from this board. Undo returns to the old one.
    Begin(Box<Board>),
    /// Takes up the toy with this many tiles, unless it is in hand.
    Resize(usize),
    Reset,
    Scramble {
        seed: u64,
    },
    Open(Box<Shared>),
    SetArt(Art),
    /// Switches to a toy that is strung the other way.
    Mirror,
    /// Sets where hints and walkthroughs lead, if not to the goal.
    Aim(Option<Box<Board>>),
    ToggleSolid,
    SetMethod(Method),
    Ask(Wish),
    /// Lets a search go on for one slice.
    Think,
    /// The worker has seen this many states.
    Searched(usize),
    Hear(Result<Vec<Fold>, String>),
    StopThinking,
    LeaveWalkthrough,
    /// Returns to the walkthrough that a move of one's own left.
    Resume,
}

impl Action {
    pub fn fold(folds: &[Fold]) -> Self {
        Self::Fold { folds: folds.to_vec(), turned: 0.0 }
    }
}
