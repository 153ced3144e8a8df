//! Breadth-first search from both ends, in slices, so that a page can stay alive meanwhile.

use rustc_hash::FxHashMap;

use super::board::Board;
use super::fold::{Extent, Fold};
use super::state::State;

/// Why a search ended without a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoRoute {
    /// The two are different puzzles.
    #[error("the two puzzles have different numbers of tiles")]
    Sizes,
    /// Every state within reach was tried.
    #[error("no run of folds leads from the one to the other: every one was tried")]
    Exhausted,
    /// The search stopped at its limit of memory. A route may still exist.
    #[error("the search gave up at its limit of memory. A route may still exist")]
    GaveUp,
}

/// Keeps the two tables under 128 MB, even while one of them grows.
const MAX_STATES: usize = 900_000;

pub struct Search {
    from: Board,
    /// Outward from `from`, and backward from the targets. Every fold can be undone, so both use
    /// the same moves.
    ends: [Frontier; 2],
    turn: usize,
    outcome: Option<Result<State, NoRoute>>,
}

#[derive(Default)]
struct Frontier {
    parents: FxHashMap<State, State>,
    level: Vec<State>,
    next_level: Vec<State>,
}

impl Frontier {
    fn reach(&mut self, state: State, parent: State) -> bool {
        let known = self.parents.len();
        self.parents.entry(state).or_insert(parent);
        let is_new = self.parents.len() > known;
        if is_new {
            self.next_level.push(state);
        }
        is_new
    }

    /// The states from `state` back to where this frontier began.
    fn trail(&self, state: State) -> Vec<State> {
        std::iter::successors(Some(state), |state| self.parents.get(state).copied().filter(|parent| parent != state))
            .collect()
    }
}

impl Search {
    /// A search for the nearest of `targets`.
    pub fn new(from: &Board, targets: &[Board]) -> Self {
        let mut search = Self { from: *from, ends: Default::default(), turn: 0, outcome: None };
        search.ends[0].reach(from.state(), from.state());
        for target in targets {
            search.ends[1].reach(target.state(), target.state());
        }
        if targets.iter().any(|target| target.size() != from.size()) {
            search.outcome = Some(Err(NoRoute::Sizes));
        } else if search.ends[1].parents.contains_key(&from.state()) {
            search.outcome = Some(Ok(from.state()));
        }
        search
    }

    pub fn states_seen(&self) -> usize {
        self.ends[0].parents.len() + self.ends[1].parents.len()
    }

    /// Expands at most `budget` states. Once there is a route, returns every state on it.
    pub fn advance(&mut self, budget: usize) -> Option<Result<Vec<State>, NoRoute>> {
        for _ in 0..budget {
            if self.outcome.is_some() {
                break;
            }
            self.expand_one();
        }
        self.outcome.map(|outcome| outcome.map(|meeting| self.trail_through(meeting)))
    }

    /// Ends take turns by whole levels, which makes the first meeting a shortest route.
    fn expand_one(&mut self) {
        if self.ends[self.turn].level.is_empty() {
            self.turn = usize::from(self.ends[1].next_level.len() < self.ends[0].next_level.len());
            let end = &mut self.ends[self.turn];
            end.level = std::mem::take(&mut end.next_level);
        }
        if self.states_seen() > MAX_STATES {
            self.outcome = Some(Err(NoRoute::GaveUp));
            return;
        }
        let [outward, backward] = &mut self.ends;
        let (own, other) = if self.turn == 0 { (outward, backward) } else { (backward, outward) };
        let Some(state) = own.level.pop() else {
            self.outcome = Some(Err(NoRoute::Exhausted));
            return;
        };
        self.from.with_state(state).each_neighbour(Extent::Half, &mut |neighbour| {
            if own.reach(neighbour, state) && other.parents.contains_key(&neighbour) {
                self.outcome.get_or_insert(Ok(neighbour));
            }
        });
    }

    fn trail_through(&self, meeting: State) -> Vec<State> {
        let (outward, onward) = (self.ends[0].trail(meeting), self.ends[1].trail(meeting));
        outward.into_iter().rev().chain(onward.into_iter().skip(1)).collect()
    }
}

/// The distance from one board to each of some others, found in slices.
pub struct Survey {
    from: Board,
    frontier: Frontier,
    targets: Vec<State>,
}

impl Survey {
    pub fn new(from: &Board, targets: &[Board]) -> Self {
        let mut frontier = Frontier::default();
        frontier.reach(from.state(), from.state());
        Self { from: *from, frontier, targets: targets.iter().map(Board::state).collect() }
    }

    /// Expands at most `budget` states. Returns the distances once every target is reached.
    pub fn advance(&mut self, budget: usize) -> Option<Vec<usize>> {
        let frontier = &mut self.frontier;
        for _ in 0..budget {
            if frontier.level.is_empty() {
                std::mem::swap(&mut frontier.level, &mut frontier.next_level);
            }
            let Some(state) = frontier.level.pop() else { break };
            self.from
                .with_state(state)
                .each_neighbour(Extent::Half, &mut |neighbour| _ = frontier.reach(neighbour, state));
        }
        let distance =
            |target: &State| frontier.parents.contains_key(target).then(|| frontier.trail(*target).len() - 1);
        self.targets.iter().map(distance).collect()
    }
}

impl Board {
    /// A shortest route to `target` in half folds, named as this board is held.
    ///
    /// ```
    /// use ringfold::magic::{Board, Position};
    ///
    /// assert_eq!(Board::default().solve(&Position::goal().board())?.len(), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is none, or none was found within the search's limit.
    pub fn solve(&self, target: &Self) -> Result<Vec<Fold>, NoRoute> {
        let trail = Search::new(self, &[*target]).advance(usize::MAX).unwrap_or(Err(NoRoute::GaveUp))?;
        Ok(self.follow(&trail[1..]))
    }

    /// The folds that lead through `states`, named as this board is held.
    #[doc(hidden)]
    pub fn follow(&self, states: &[State]) -> Vec<Fold> {
        let mut board = *self;
        let step = |&state: &State| {
            let fold = board.fold_to(state)?;
            board = board.play(fold).ok()?;
            Some(fold)
        };
        states.iter().map_while(step).collect()
    }

    /// Visits the state after each legal fold.
    #[doc(hidden)]
    pub fn each_neighbour(&self, extent: Extent, visit: &mut dyn FnMut(State)) {
        self.each_motion(|motion| {
            if let Ok(board) = self.moved(motion, extent) {
                visit(board.state());
            }
        });
    }

    /// The fold with the smallest flap that leads to `state`.
    fn fold_to(&self, state: State) -> Option<Fold> {
        let leads_there = |fold: &Fold| self.play(*fold).is_ok_and(|board| board.state() == state);
        self.flaps(Extent::Half).into_iter().filter(leads_there).min_by_key(|fold| fold.tiles.map(|tiles| tiles.len()))
    }
}
