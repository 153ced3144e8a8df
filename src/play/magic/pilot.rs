//! Finds the way to a target, a slice at a time, and remembers it for the next hint.

use crate::magic::{Board, Fold, Network, NoRoute, Position, Search, State};

/// States to expand before the page gets a turn: a few milliseconds' worth.
const SLICE: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    #[default]
    Folds,
    /// The fewest folds that open the puzzle out, and then the fewest named transforms.
    Transforms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Hint,
    Walkthrough,
}

pub struct Pilot {
    pub target: Position,
    pub method: Method,
    pub failure: Option<NoRoute>,
    wish: Option<Wish>,
    search: Option<Search>,
    /// The last route found. Any part of a shortest route is a shortest route.
    trail: Vec<State>,
}

impl Default for Pilot {
    fn default() -> Self {
        Self {
            target: Position::goal(),
            method: Method::Folds,
            failure: None,
            wish: None,
            search: None,
            trail: Vec::new(),
        }
    }
}

impl Pilot {
    pub fn aim(&mut self, target: Position) {
        *self = Self { target, method: self.method, ..Self::default() };
    }

    pub fn set_method(&mut self, method: Method) {
        *self = Self { target: self.target, method, ..Self::default() };
    }

    pub fn ask(&mut self, wish: Wish) {
        self.wish = Some(wish);
    }

    pub fn stop(&mut self) {
        (self.wish, self.search, self.failure) = (None, None, None);
    }

    pub fn is_thinking(&self) -> bool {
        self.wish.is_some()
    }

    /// Works for one slice. Returns the wish and the steps that answer it, once they are known.
    pub fn think(&mut self, board: &Board) -> Option<(Wish, Vec<Vec<Fold>>)> {
        let wish = self.wish?;
        if !self.trail.contains(&board.state()) {
            let targets = || match self.method {
                Method::Folds => vec![self.target.board()],
                Method::Transforms => Position::catalog().iter().map(Position::board).collect(),
            };
            let outcome = self.search.get_or_insert_with(|| Search::new(board, &targets())).advance(SLICE)?;
            self.stop();
            self.trail = outcome.map_err(|failure| self.failure = Some(failure)).ok()?;
        }
        self.stop();
        let here = self.trail.iter().position(|&state| state == board.state())?;
        let folds = board.follow(&self.trail[here + 1..]);
        let mut steps: Vec<Vec<Fold>> = folds.iter().map(|&fold| vec![fold]).collect();
        if self.method == Method::Transforms {
            steps.extend(self.transforms_from(board.play_all(&folds).ok()?)?);
        }
        Some((wish, steps))
    }

    fn transforms_from(&self, mut board: Board) -> Option<Vec<Vec<Fold>>> {
        let network = Network::get();
        let mut steps = Vec::new();
        for link in network.route(network.place(&board)?, network.place(&self.target.board())?) {
            let maneuver =
                board.maneuvers(link.transform).into_iter().find(|way| network.place(&way.result) == Some(link.to))?;
            board = maneuver.result;
            steps.push(maneuver.folds);
        }
        Some(steps)
    }
}
