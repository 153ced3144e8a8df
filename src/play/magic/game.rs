//! A starting board and the folds made from it.

use std::ops::Range;

use crate::magic::{Board, Fold, Refusal, Transform};

/// The most that a game, and so a link, holds. Play goes on past it, and the oldest folds drop off.
pub const MAX_FOLDS: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The start, and then the board after each fold.
    boards: Vec<Board>,
    folds: Vec<Fold>,
    steps: Vec<Step>,
}

/// Folds that one click made, and one undo takes back.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub folds: Range<usize>,
    pub transform: Option<Transform>,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Board::default())
    }
}

impl Game {
    pub fn new(start: Board) -> Self {
        Self { boards: vec![start], folds: Vec::new(), steps: Vec::new() }
    }

    /// The board after `cursor` folds.
    pub fn board(&self, cursor: usize) -> &Board {
        &self.boards[cursor.min(self.folds.len())]
    }

    pub fn start(&self) -> &Board {
        self.board(0)
    }

    pub fn end(&self) -> &Board {
        self.board(usize::MAX)
    }

    pub fn folds(&self) -> &[Fold] {
        &self.folds
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether any of it happens in three dimensions.
    pub fn stands_up(&self) -> bool {
        !self.boards.iter().all(Board::faces_viewer)
    }

    /// The number of real folds among the first `cursor`. Turning the puzzle round is free.
    pub fn cost(&self, cursor: usize) -> usize {
        self.folds.iter().take(cursor).filter(|fold| !fold.is_whole()).count()
    }

    /// Adds `folds` as one step, or none of them.
    pub fn push(&mut self, folds: &[Fold]) -> Result<(), Refusal> {
        let (from, first) = (*self.end(), self.folds.len());
        let to = from.play_all(folds)?;
        for &fold in folds {
            self.boards.push(self.end().play(fold)?);
            self.folds.push(fold);
        }
        // A step is named for what it does, so a link cannot give it a false name.
        let real = folds.iter().filter(|fold| !fold.is_whole()).count();
        let is_sheared = real > 1 && folds.iter().any(|fold| fold.shear);
        let named = Transform::ALL.into_iter().find(|&transform| {
            let fits = transform.length() == real || is_sheared && transform == Transform::LoopShift;
            fits && to.is_planar() && from.maneuvers(transform).iter().any(|way| way.result.state() == to.state())
        });
        if !folds.is_empty() {
            self.steps.push(Step { folds: first..self.folds.len(), transform: named });
        }
        Ok(())
    }

    /// The game as far as `cursor`. A step that is cut in two loses its name.
    pub fn until(&self, cursor: usize) -> Self {
        let mut game = self.clone();
        game.boards.truncate(cursor + 1);
        game.folds.truncate(cursor);
        game.steps.retain(|step| step.folds.start < cursor);
        if let Some(last) = game.steps.last_mut().filter(|step| step.folds.end > cursor) {
            *last = Step { folds: last.folds.start..cursor, transform: None };
        }
        game
    }

    /// Drops the oldest steps until `more` folds fit.
    pub fn make_room(&mut self, more: usize) {
        let excess = (self.folds.len() + more).saturating_sub(MAX_FOLDS);
        self.steps.retain(|step| step.folds.start >= excess);
        let dropped = self.steps.first().map_or(self.folds.len(), |step| step.folds.start);
        self.boards.drain(..dropped);
        self.folds.drain(..dropped);
        for step in &mut self.steps {
            step.folds = step.folds.start - dropped..step.folds.end - dropped;
        }
    }

    /// The same game on a toy that is strung the other way.
    pub fn mirrored(&self) -> Self {
        let boards = self.boards.iter().map(Board::mirrored).collect();
        Self { boards, folds: self.folds.iter().map(|fold| fold.mirrored()).collect(), steps: self.steps.clone() }
    }
}
