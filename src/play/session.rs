//! What the page and the player need of any puzzle's session.

use super::element::Embeddable;
use super::pictures::Pictures;
use super::playback::{Cue, Playback};
use super::presentation::Presentation;
use super::stored::Preferences;
use super::summary::Summary;
use crate::scene::View;

/// What can be asked of any puzzle, wherever it is shown. A player takes nothing else.
#[derive(Clone, Debug, PartialEq)]
pub enum Command<Move> {
    /// A drag has already `turned` it this far.
    Move {
        what: Move,
        turned: f32,
    },
    Undo,
    Redo,
    Cue(Cue),
    Retitle(String),
    /// Sets the caption of the step that has the move after `made`.
    Caption {
        made: usize,
        text: String,
    },
}

/// Whether an action began something new. Each new game is an entry in the browser's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    SameGame,
    /// It is the same game for Undo and Back, but nothing is left of its moves.
    OtherMoves,
    NewGame,
    /// A new game that lacks work of the last one, which must therefore stay on offer.
    OtherWork,
}

/// One puzzle in play. It changes only through commands and actions, which have no other effect.
pub trait Session: From<Self::Config> + 'static {
    /// All that a link holds.
    type Config: Embeddable + Pictures;
    /// What one gesture on the board makes.
    type Move: Clone;
    /// A command, or anything else that the puzzle's own page can ask.
    type Action: From<Command<Self::Move>> + Clone;
    const USUAL_VIEW: View;

    /// What the page shows when there is no link and no earlier work.
    fn fresh() -> Self {
        Self::Config::default().into()
    }
    fn command(&mut self, command: Command<Self::Move>);
    fn apply(&mut self, action: Self::Action) -> Outcome;
    fn config(&self) -> Self::Config;
    /// The same, less what was never meant for anyone else.
    fn config_to_share(&self) -> Self::Config {
        self.config()
    }
    /// Fills in what a game that has just begun leaves open. A game that is under way never follows a preference.
    fn personalize(&mut self, preferences: &Preferences);
    fn summary(&self) -> Summary;
    fn presentation(&self) -> Presentation;
    fn playback(&self) -> Playback;
    /// The number of moves that can be played.
    fn length(&self) -> usize;
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    /// All of the person's work, with what no link holds: the steps of undo, for one.
    fn save(&self) -> String;
    /// Whether it holds something that the person made, which its link does not.
    fn has_work_beyond_link(&self) -> bool {
        false
    }
    /// Whether the person has written it up, so that it is more than a passing game.
    fn has_own_notes(&self) -> bool {
        false
    }
    /// Whether its link would state what the person has yet to decide.
    fn is_undecided(&self) -> bool {
        false
    }
    fn restore(saved: &str) -> Option<Self>;

    fn is_untouched(&self) -> bool {
        self.length() == 0 && !self.can_undo() && !self.can_redo()
    }

    /// Where the camera begins, and is reset to.
    fn home_view(&self) -> View {
        self.presentation().camera.unwrap_or(Self::USUAL_VIEW)
    }
}
