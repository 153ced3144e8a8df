//! All that a link, an element or a call can say about the Magic.

use super::game::Game;
use super::mode::meets_goal;
use crate::magic::{Board, Method};
use crate::play::presentation::{Presentation, Presented, Text};
use crate::scene::magic::{Art, Highlights, OwnPictures};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    pub game: Game,
    /// The number of folds made.
    pub cursor: usize,
    pub art: Art,
    /// They take the place of the rings. No link holds them.
    pub pictures: OwnPictures,
    pub highlights: Highlights,
    pub walkthrough: bool,
    /// Whether 3D is switched on.
    pub solid: bool,
    /// Makes it a challenge.
    pub goal: Option<Board>,
    /// Where hints lead in free play, if not to the toy's goal,
    pub hints_to: Option<Board>,
    /// and by which kind of route, if not a gentle one.
    pub route: Option<Method>,
    pub title: String,
    pub presentation: Presentation,
}

impl Config {
    pub fn board(&self) -> &Board {
        self.game.board(self.cursor)
    }

    /// `None` unless it is a challenge.
    pub fn is_at_goal(&self) -> Option<bool> {
        self.goal.map(|goal| meets_goal(self.board(), &goal))
    }

    /// Shows `game` at its end.
    pub fn set_game(&mut self, game: Game) {
        (self.cursor, self.game) = (game.folds().len(), game);
    }
}

impl Presented for Config {
    fn usual_text(&self) -> Text {
        Text { sentence: true, ..Text::NONE }
    }

    fn is_exercise(&self) -> bool {
        self.goal.is_some()
    }

    fn presentation(&self) -> Presentation {
        self.presentation
    }

    fn presentation_mut(&mut self) -> &mut Presentation {
        &mut self.presentation
    }

    fn title(&self) -> &str {
        &self.title
    }

    fn set_title(&mut self, title: String) {
        self.title = title;
    }
}
