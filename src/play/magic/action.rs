//! What a person, or a search on their behalf, can ask of the Magic.

use super::advice::{Purpose, RouteRequest};
use crate::magic::{Board, Fold, Method, Route};
use crate::play::{Command, SolverFailure};
use crate::scene::magic::{Art, OwnPictures};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A move is the folds of one step.
    Command(Command<Vec<Fold>>),
    /// Turns the puzzle to its front, with tile 1 upright.
    SquareUp,
    /// Takes up the toy with this many tiles, unless it is in hand.
    Resize(usize),
    /// Goes back to the start of the toy, or of the challenge.
    Reset,
    /// A title for a challenge that is yet to be made, so that it outlasts a scramble.
    WriteMessage(String),
    /// Leaves a challenge or a route for the start of its toy.
    PlayFreely,
    /// The route on show is being followed with a real toy, wherever it was asked for.
    TakeInHand,
    Scramble {
        seed: u64,
    },
    SetArt(Art),
    /// Shows the pictures that the person has uploaded.
    SetUploads(OwnPictures),
    /// Plays the folds of a named transform, which in a challenge is help.
    Transform(Vec<Fold>),
    ToggleSolid,
    /// Plays the same game on a toy that is strung this way. A route that is under way begins again.
    Restring {
        mirrored: bool,
    },
    /// In free play, sets where hints and walkthroughs lead.
    SetTarget(Box<Board>),
    SetMethod(Method),
    Ask(Purpose),
    /// Asks for this kind of route, whichever the game has.
    AskBy(Purpose, Method),
    /// Begins a game, and asks for its walkthrough.
    ShowTheWay(Box<WantedRoute>),
    /// The running search has seen this many states.
    Progress(usize),
    Answer(Box<RouteRequest>, Result<Route, SolverFailure>),
    CancelSearch,
    CloseWalkthrough,
    /// Returns to the walkthrough that a move of one's own left.
    ResumeWalkthrough,
}

/// All that steers a walkthrough that is asked for from another view.
#[derive(Clone, Debug, PartialEq)]
pub struct WantedRoute {
    pub from: Board,
    pub to: Board,
    pub method: Method,
    pub art: Art,
}

impl Action {
    pub fn fold(folds: &[Fold]) -> Self {
        Self::Command(Command::Move { what: folds.to_vec(), turned: 0.0 })
    }
}

impl From<Command<Vec<Fold>>> for Action {
    fn from(command: Command<Vec<Fold>>) -> Self {
        Self::Command(command)
    }
}
