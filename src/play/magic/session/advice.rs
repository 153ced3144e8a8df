//! What the session does with the routes that its pilots find.

use super::Session;
use crate::play::magic::toy::{showing_off, turning_to};
use crate::play::magic::{Game, Wish};

impl Session {
    /// Works toward the par of the challenge on show. One that needs a worker goes without.
    pub(super) fn judge(&mut self) {
        let course = self.challenge().map(|goal| [*self.game().start(), goal]);
        if course != self.par.map(|(course, _)| course) {
            self.par = course.map(|course| (course, None));
            self.referee.stop();
            course.inspect(|_| self.referee.ask(Wish::Walkthrough));
        }
        if let Some(([start, goal], par)) = &mut self.par
            && let Some((_, steps)) = self.referee.think(start, goal)
        {
            *par = Some(steps.len());
        }
        if self.referee.errand().is_some() {
            self.referee.stop();
        }
    }

    pub(super) fn think(&mut self) {
        let board = *self.board();
        let target = self.target().or(self.goal()).unwrap_or(self.start());
        match self.pilot.think(&board, &target) {
            Some((Wish::Flatten, steps)) => self.fold(steps.concat(), 0.0),
            Some((Wish::Walkthrough, steps)) if !steps.is_empty() => {
                let mut game = Game::new(board);
                for step in steps {
                    let _ = game.push(&step);
                }
                let last_turns = if target.is_flat() {
                    showing_off(game.end()).into_iter().collect()
                } else {
                    turning_to(game.end(), &target)
                };
                let _ = game.push(&last_turns);
                self.open(game);
                (self.walkthrough, self.target) = (true, None);
            }
            Some((_, steps)) => self.hint = Some(steps.into_iter().next().unwrap_or_default()),
            None => {}
        }
    }
}
