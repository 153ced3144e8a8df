//! A starting board and the folds made from it.

use std::ops::Range;
use std::rc::Rc;

use crate::magic::{Board, Fold, Refusal, Transform, write_folds};
use crate::play::pictures::LONGEST_CAPTION;
use crate::typed::plain;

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
    /// In an author's own words.
    pub caption: Option<Rc<str>>,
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

    /// The most tiles in a stack, from the board after `cursor` folds on.
    pub fn height(&self, cursor: usize) -> usize {
        self.boards[cursor..].iter().map(Board::height).max().expect("a game has a board at each step")
    }

    /// The number of real folds among the first `cursor`. Turning the puzzle round is free.
    pub fn cost(&self, cursor: usize) -> usize {
        self.folds.iter().take(cursor).filter(|fold| !fold.is_whole()).count()
    }

    /// The last step that is begun within the first `cursor` folds.
    pub fn step_before(&self, cursor: usize) -> Option<&Step> {
        self.steps.iter().rfind(|step| step.folds.start < cursor)
    }

    /// The first step that is not done within the first `cursor` folds.
    pub fn step_after(&self, cursor: usize) -> Option<&Step> {
        self.steps.iter().find(|step| step.folds.end > cursor)
    }

    /// Adds `folds` as one step, or none of them.
    pub fn push(&mut self, folds: &[Fold]) -> Result<(), Refusal> {
        let (from, first) = (*self.end(), self.folds.len());
        let mut boards = vec![from];
        for &fold in folds {
            boards.push(boards[boards.len() - 1].play(fold)?);
        }
        self.boards.extend(&boards[1..]);
        self.folds.extend(folds.iter().map(|fold| fold.normalized(from.size())));
        if !folds.is_empty() {
            let transform = transform_made(&from, &self.folds[first..], self.end());
            self.steps.push(Step { folds: first..self.folds.len(), transform, caption: None });
        }
        Ok(())
    }

    /// Adds steps that the rules have produced, and so cannot be refused.
    pub fn extend(&mut self, steps: impl IntoIterator<Item = impl AsRef<[Fold]>>) {
        for step in steps {
            self.push(step.as_ref()).expect("the step was made for this board");
        }
    }

    /// An empty `caption` is none.
    pub fn set_caption(&mut self, step: usize, caption: &str) {
        self.steps[step].caption = (!caption.is_empty()).then(|| caption.into());
    }

    /// Captions the step that has the fold after `cursor` others, with as much of `text` as a caption can hold.
    pub fn write_caption(&mut self, cursor: usize, text: &str) {
        let line = text.chars().map(|letter| if plain(letter) == '\n' { ' ' } else { letter });
        if let Some(step) = self.steps.iter().position(|step| step.folds.end > cursor) {
            self.set_caption(step, line.take(LONGEST_CAPTION).collect::<String>().trim());
        }
    }

    /// The name of its transform, or else its folds.
    pub fn step_name(&self, step: &Step) -> String {
        let folds = || write_folds(&self.folds[step.folds.clone()]);
        step.transform.map_or_else(folds, |transform| transform.name().to_owned())
    }

    /// The author's caption of the fold after `cursor` others.
    pub fn caption(&self, cursor: usize) -> Option<&str> {
        self.step_after(cursor)?.caption.as_deref()
    }

    /// The same, unless the fold before has it too.
    pub fn new_caption(&self, cursor: usize) -> Option<&str> {
        self.caption(cursor).filter(|&own| cursor == 0 || self.caption(cursor - 1) != Some(own))
    }

    /// The game as far as `cursor`. A step that is cut in two loses its name.
    pub fn until(&self, cursor: usize) -> Self {
        let mut game = self.clone();
        game.boards.truncate(cursor + 1);
        game.folds.truncate(cursor);
        game.steps.retain(|step| step.folds.start < cursor);
        if let Some(last) = game.steps.last_mut().filter(|step| step.folds.end > cursor) {
            (last.folds.end, last.transform) = (cursor, None);
        }
        game
    }

    /// The game from `cursor` on.
    pub fn since(&self, cursor: usize) -> Self {
        let mut game = Self::new(*self.board(cursor));
        for step in self.steps.iter().filter(|step| step.folds.end > cursor) {
            game.extend([&self.folds[step.folds.start.max(cursor)..step.folds.end]]);
            game.set_caption(game.steps.len() - 1, step.caption.as_deref().unwrap_or_default());
        }
        game
    }

    /// Drops the oldest steps until `more` folds fit. Returns the number of folds dropped.
    pub fn make_room(&mut self, more: usize) -> usize {
        let excess = (self.folds.len() + more).saturating_sub(MAX_FOLDS);
        self.steps.retain(|step| step.folds.start >= excess);
        let dropped = self.steps.first().map_or(self.folds.len(), |step| step.folds.start);
        self.boards.drain(..dropped);
        self.folds.drain(..dropped);
        for step in &mut self.steps {
            step.folds = step.folds.start - dropped..step.folds.end - dropped;
        }
        dropped
    }

    /// The same game on a toy that is strung the other way.
    pub fn mirrored(&self) -> Self {
        let boards = self.boards.iter().map(Board::mirrored).collect();
        Self { boards, folds: self.folds.iter().map(|fold| fold.mirrored()).collect(), steps: self.steps.clone() }
    }
}

/// A step is named for what it does, so a link cannot give it a false name.
fn transform_made(from: &Board, folds: &[Fold], to: &Board) -> Option<Transform> {
    let real = folds.iter().filter(|fold| !fold.is_whole()).count();
    let is_by_hand = folds.iter().any(|fold| !fold.is_plain());
    if real < 2 && !is_by_hand || !to.is_planar() {
        return None;
    }
    Transform::of(from.size()).iter().copied().find(|&transform| {
        let length = if is_by_hand { transform.motions() } else { Some(transform.length(from.size())) };
        length == Some(real) && from.maneuvers(transform).iter().any(|way| way.result.state() == to.state())
    })
}
