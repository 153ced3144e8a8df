//! What a person can ask of a cube.

use std::ops::Range;

use super::config::Config;
use super::offer::Offer;
use super::script::{Field, Guide};
use crate::cube::{Facelets, Move, Notation, Operation, Place, Size};
use crate::play::Command;
use crate::scene::cube::{Emphasis, Mask, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewrite {
    Translate,
    Invert,
    Mirror,
    Simplify,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A move is written down at the step on show.
    Command(Command<Move>),
    /// `caret` is in bytes, and so is the part of the text before that was `selected`, if any.
    Type {
        field: Field,
        text: String,
        caret: usize,
        selected: Option<Range<usize>>,
    },
    /// Goes to the move at this byte of the text.
    Point(usize),
    Resize(Size),
    /// Reads what the person wrote in another notation.
    ReadAs(Notation),
    /// Translates the texts, so that the cube stays as it is. If their notation is in question, this answers.
    SwitchTo(Notation),
    /// Takes the other reading of the text in `field`.
    Accept {
        field: Field,
        offer: Offer,
    },
    /// Shows one entry of the sheet, or its whole text.
    Choose(Option<usize>),
    CloseSheet,
    Rewrite(Rewrite),
    ToggleEndsSolved,
    Scramble {
        seed: u64,
    },
    Reset,
    Restyle(Style),
    Mask(Mask),
    /// Changes the mask, for the sticker at `place` or for its piece.
    Emphasize {
        place: Place,
        is_whole_piece: bool,
        emphasis: Emphasis,
    },
    /// Begins anew from a scramble that the worker found.
    SetUp(Operation),
    /// Shows `moves`, which solve the cube that has these facelets. Each of their parts gets a line.
    Follow {
        facelets: Facelets,
        guide: Guide,
        moves: Vec<Operation>,
    },
    /// Goes back to the editor, with the moves as they are.
    StopFollowing,
    /// Returns from there to the guide as it was left. Undo has any edits.
    FollowAgain,
    /// Takes on a link that was pasted. Undo returns to what was there.
    Open(Box<Config>),
}

impl From<Command<Move>> for Action {
    fn from(command: Command<Move>) -> Self {
        Self::Command(command)
    }
}
