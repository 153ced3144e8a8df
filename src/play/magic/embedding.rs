//! Where the Magic behaves differently in an element than in a link or a call.

use super::config::Config;
use super::game::Game;
use super::mode::meets_goal;
use crate::magic::atlas;
use crate::play::element::{Attributes, Embeddable};
use crate::play::presentation::Controls;

impl Embeddable for Config {
    fn plain_page(&self) -> Option<String> {
        let board = self.board();
        match board.position() {
            Some(position) => position.number().map(|number| format!("position/{number}/")),
            None => atlas::number_of(board).map(|number| format!("shape/{number}/")),
        }
    }

    fn shows_a_route(&self) -> bool {
        self.walkthrough
    }

    /// Folds that lead elsewhere must not pass for the way to a new goal.
    fn fit_design(&mut self, game: &Self) {
        if self.goal != game.goal && self.goal.is_some_and(|goal| !meets_goal(self.game.end(), &goal)) {
            (self.game, self.walkthrough) = (self.game.until(self.cursor), false);
        }
    }

    fn to_try_afresh(&self) -> Option<Self> {
        // Folds that were undone, or a route that was closed, would give the answer away too.
        let ends_won = self.goal.is_some_and(|goal| meets_goal(self.game.end(), &goal));
        let is_won = self.cursor > 0 && self.is_at_goal() == Some(true);
        (is_won || ends_won && !self.walkthrough && self.cursor < self.game.folds().len()).then(|| Self {
            game: Game::new(*self.game.start()),
            cursor: 0,
            walkthrough: false,
            ..self.clone()
        })
    }

    /// The page's par and its Reset go by a game's start.
    fn after_scramble(self, scramble: usize) -> Self {
        Self { game: self.game.since(scramble), cursor: self.cursor.saturating_sub(scramble), ..self }
    }

    fn usual_controls(&self) -> Controls {
        if self.game.folds().is_empty() || self.goal.is_some() { Controls::Free } else { Controls::Player }
    }

    /// Folds that an author writes out begin at their start, unless they are only to be looked at.
    fn fit_element(&mut self, controls: Controls, attributes: Attributes) {
        self.walkthrough = controls == Controls::Player;
        self.solid |= self.game.stands_up();
        let is_still = matches!(controls, Controls::None | Controls::Bare) && !self.presentation.autoplay;
        if attributes("folds").is_some() && attributes("step").is_none() && !is_still {
            self.cursor = 0;
        }
    }

    fn written(&self, attribute: &str) -> Option<String> {
        match attribute {
            _ if self.game.folds().is_empty() => None,
            "folds" => Some(self.game.to_text()),
            "step" if self.cursor == self.game.folds().len() => Some("end".to_owned()),
            "step" => Some(self.cursor.to_string()),
            _ => None,
        }
    }
}
