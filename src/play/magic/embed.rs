//! The Magic in other people's pages: read from attributes, and shown as pictures.

use super::game::{Game, MAX_FOLDS};
use super::link::Shared;
use super::words;
use crate::magic::{Board, Position, read_folds};
use crate::play::embed::{Lookup, Showpiece, read_step};
use crate::play::link::{Puzzle, Reader};
use crate::scene::Picture;
use crate::scene::magic::{Art, Figure, Look};
use crate::typed::{TextError, quoted};

impl Game {
    /// Adds the folds of `text`, as one step or as a step each.
    pub fn push_text(&mut self, text: &str, as_one_step: bool) -> Result<(), TextError> {
        let (mut board, mut folds) = (*self.end(), Vec::new());
        for (fold, range) in read_folds(text)? {
            let number = self.folds().len() + folds.len() + 1;
            if number > MAX_FOLDS {
                return Err(TextError::new(range, format!("there are more than the limit of {MAX_FOLDS} folds")));
            }
            board = board.play(fold).map_err(|refusal| {
                TextError::new(range, format!("fold {number} ({fold}) cannot be made: {refusal}"))
            })?;
            folds.push(fold);
        }
        for step in folds.chunks(if as_one_step { MAX_FOLDS } else { 1 }) {
            let _ = self.push(step);
        }
        Ok(())
    }
}

pub fn read_art(name: &str) -> Result<Art, String> {
    Art::named(name).ok_or_else(|| format!("art must be “rings”, “numbers” or “letters”, not {}", quoted(name)))
}

pub fn read_start(tiles: &str) -> Result<Board, String> {
    let start = tiles.trim().parse().ok().and_then(Board::start);
    start.ok_or_else(|| format!("tiles must be an even number from 4 to 16, not {}", quoted(tiles)))
}

/// A position, or the word `start` or `goal` for those of a ring of `size`.
pub fn read_board(text: &str, size: usize) -> Result<Board, TextError> {
    let named = match text.trim() {
        "start" => Board::start(size),
        "goal" | "" => Position::goal_of(size).map(|goal| goal.board()),
        _ => None,
    };
    named.map_or_else(|| text.parse(), Ok)
}

impl Shared {
    /// A `link` says everything, and other attributes then overrule its parts.
    pub fn from_attributes(attribute: Lookup) -> Result<Self, String> {
        let mut shared = attribute("link")
            .map_or(Ok(Self::default()), |link| Reader::open(&link, Puzzle::Magic, Self::read).whole())?;
        let within = |name: &'static str| move |error: TextError| format!("{name}: {error}");
        let bare = attribute("tiles").map(|tiles| read_start(&tiles)).transpose()?;
        let size = bare.unwrap_or(*shared.game.start()).size();
        let position = attribute("position").filter(|text| !text.trim().is_empty());
        let start = position.map(|text| read_board(&text, size)).transpose().map_err(within("position"))?.or(bare);
        let folds = attribute("folds");
        if start.is_some() || folds.is_some() {
            shared.game = Game::new(start.unwrap_or(*shared.game.start()));
            shared.game.push_text(&folds.unwrap_or_default(), false).map_err(within("folds"))?;
            shared.cursor = if attribute("controls").is_some_and(|name| name == "none") { shared.length() } else { 0 };
        }
        let size = shared.game.start().size();
        shared.goal =
            attribute("goal").map(|text| read_board(&text, size)).transpose().map_err(within("goal"))?.or(shared.goal);
        if let Some(other) = [bare, shared.goal].into_iter().flatten().find(|board| board.size() != size) {
            return Err(format!("the position has {size} tiles, not {}", other.size()));
        }
        shared.cursor = attribute("step").map_or(Ok(shared.cursor), |step| read_step(&step, shared.length()))?;
        shared.art = attribute("art").map_or(Ok(shared.art), |name| read_art(&name))?;
        shared.solid |= attribute("solid").is_some();
        shared.title = attribute("caption").unwrap_or(shared.title);
        Ok(shared)
    }
}

impl Showpiece for Shared {
    const PUZZLE: Puzzle = Puzzle::Magic;

    fn fragment(&self) -> String {
        self.write()
    }

    fn title(&self) -> &str {
        &self.title
    }

    fn retitle(&mut self, title: String) {
        self.title = title;
    }

    fn length(&self) -> usize {
        self.game.folds().len()
    }

    fn rewind(&mut self) {
        self.cursor = 0;
    }

    fn portrait(&self) -> (Picture, String) {
        let board = self.game.board(self.cursor);
        (
            Figure::still(board, Look { orbit: self.solid.then_some(Look::USUAL_ORBIT), ..Look::board(self.art) })
                .picture(),
            words::description(board),
        )
    }

    fn steps(&self) -> Vec<(Picture, String)> {
        let (look, end) = (Look::thumbnail(self.art, 3.0), self.game.end());
        let step = |(at, &fold)| {
            let board = self.game.board(at);
            (Figure::instruction(board, &[fold], look), format!("{}. {}", at + 1, words::instruction(board, fold)))
        };
        let result = (Figure::still(end, look).picture(), format!("{}.", words::caption(end)));
        self.game.folds().iter().enumerate().map(step).chain([result]).collect()
    }
}
