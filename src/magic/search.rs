//! Breadth-first search from both ends, in slices, so that a page can stay alive meanwhile.

use rustc_hash::FxHashMap;

use super::board::Board;
use super::fold::{Extent, Fold, Moves, Way};
use super::state::State;

/// Why a search ended without a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoRoute {
    /// The two are different puzzles.
    #[error("the two puzzles have different numbers of tiles")]
    Sizes,
    /// Every state that half folds reach was tried.
    #[error("no run of the moves allowed leads there: every one was tried")]
    Exhausted,
    /// The search stopped at its limit. A route may still exist.
    #[error("the search gave up at its limit of 900,000 states. A route may still exist")]
    GaveUp,
}

/// Keeps the two tables under 128 MB, even while one of them grows.
const MAX_STATES: usize = 900_000;

type Wanted = Box<dyn Fn(&Board) -> bool>;

pub struct Search {
    from: Board,
    moves: Moves,
    pub limit: usize,
    /// Outward from `from`, and backward from the targets. Every move can be undone, so both use
    /// the same ones.
    ends: [Frontier; 2],
    /// Stands in for the backward end, when the targets are too many to list.
    wanted: Option<Wanted>,
    turn: usize,
    outcome: Option<Result<State, NoRoute>>,
}

/// States, each with the one that it was reached from.
#[derive(Default)]
pub struct Frontier {
    parents: FxHashMap<State, State>,
    level: Vec<State>,
    next_level: Vec<State>,
}

impl Frontier {
    /// Returns whether `state` is new. A state that is its own parent is a root.
    pub fn reach(&mut self, state: State, parent: State) -> bool {
        let known = self.parents.len();
        self.parents.entry(state).or_insert(parent);
        let is_new = self.parents.len() > known;
        if is_new {
            self.next_level.push(state);
        }
        is_new
    }

    pub fn contains(&self, state: State) -> bool {
        self.parents.contains_key(&state)
    }

    /// The next state to expand, oldest level first.
    pub fn pop(&mut self) -> Option<State> {
        if self.level.is_empty() {
            std::mem::swap(&mut self.level, &mut self.next_level);
        }
        self.level.pop()
    }

    /// The states from `state` back to its root.
    pub fn trail(&self, state: State) -> Vec<State> {
        std::iter::successors(Some(state), |state| self.parents.get(state).copied().filter(|parent| parent != state))
            .collect()
    }
}

impl Search {
    /// A search for the nearest of `targets`.
    pub fn new(from: &Board, targets: &[Board], moves: Moves) -> Self {
        let mut backward = Frontier::default();
        targets.iter().for_each(|target| _ = backward.reach(target.state(), target.state()));
        let mut search = Self::toward(from, backward, moves);
        if targets.iter().any(|target| target.size() != from.size()) {
            search.outcome = Some(Err(NoRoute::Sizes));
        }
        search
    }

    /// A search for any state from which the way on is already known.
    pub fn toward(from: &Board, known: Frontier, moves: Moves) -> Self {
        let outcome = known.contains(from.state()).then_some(Ok(from.state()));
        let mut search = Self {
            from: *from,
            moves,
            limit: MAX_STATES,
            ends: [Frontier::default(), known],
            wanted: None,
            turn: 0,
            outcome,
        };
        search.ends[0].reach(from.state(), from.state());
        search
    }

    /// A search for the nearest board that is `wanted`.
    pub fn until(from: &Board, moves: Moves, wanted: impl Fn(&Board) -> bool + 'static) -> Self {
        let outcome = wanted(from).then_some(Ok(from.state()));
        Self { wanted: Some(Box::new(wanted)), outcome, ..Self::toward(from, Frontier::default(), moves) }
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
        let through = |meeting| {
            self.ends[0]
                .trail(meeting)
                .into_iter()
                .rev()
                .chain(self.ends[1].trail(meeting).into_iter().skip(1))
                .collect()
        };
        self.outcome.map(|outcome| outcome.map(through))
    }

    /// Ends take turns by whole levels, which makes the first meeting a shortest route.
    fn expand_one(&mut self) {
        if self.ends[self.turn].level.is_empty() && self.wanted.is_none() {
            self.turn = usize::from(self.ends[1].next_level.len() < self.ends[0].next_level.len());
        }
        let has_room = self.states_seen() < self.limit;
        let [outward, backward] = &mut self.ends;
        let (own, other) = if self.turn == 0 { (outward, backward) } else { (backward, outward) };
        let Some(state) = own.pop().filter(|_| has_room) else {
            self.outcome = Some(Err(if has_room { NoRoute::Exhausted } else { NoRoute::GaveUp }));
            return;
        };
        self.from.with_state(state).each_move(self.moves, &mut |_, board| {
            let next = board.state();
            if own.reach(next, state)
                && self.wanted.as_ref().map_or_else(|| other.contains(next), |wanted| wanted(board))
            {
                self.outcome.get_or_insert(Ok(next));
            }
        });
    }
}

/// The distance in half folds from one board to each of some others, found in slices.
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
            let Some(state) = frontier.pop() else { break };
            self.from
                .with_state(state)
                .each_neighbour(Moves::HALF, &mut |neighbour| _ = frontier.reach(neighbour, state));
        }
        self.targets.iter().map(|&target| frontier.contains(target).then(|| frontier.trail(target).len() - 1)).collect()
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
        let trail = Search::new(self, &[*target], Moves::HALF).advance(usize::MAX).unwrap_or(Err(NoRoute::GaveUp))?;
        Ok(self.follow(&trail[1..]))
    }
}

#[doc(hidden)]
impl Board {
    /// The moves that lead through `states`, named as this board is held. A puzzle that ends up
    /// flat but on its edge is laid down.
    pub fn follow(&self, states: &[State]) -> Vec<Fold> {
        let (mut board, mut folds) = (*self, Vec::new());
        for (at, &state) in states.iter().enumerate() {
            let Some((fold, after)) = board.fold_to(state) else { break };
            board = after;
            folds.push(fold);
            if let Some(turn) =
                board.laying_down().filter(|_| states.get(at + 1).is_none_or(|&next| board.with_state(next).is_flat()))
            {
                board = board.play(turn).unwrap_or(board);
                folds.push(turn);
            }
        }
        folds
    }

    /// The turn that brings a flat puzzle from its edge to face the viewer.
    pub fn laying_down(&self) -> Option<Fold> {
        let mut turns = Way::ALL.into_iter().map(|way| Fold::whole(way, Extent::Quarter));
        turns.find(|&turn| {
            !self.faces_viewer() && self.is_flat() && self.play(turn).is_ok_and(|board| board.faces_viewer())
        })
    }

    /// Visits the state after each legal move.
    pub fn each_neighbour(&self, moves: Moves, visit: &mut dyn FnMut(State)) {
        self.each_move(moves, &mut |_, board| visit(board.state()));
    }

    /// The move with the smallest flap that leads to `state`.
    fn fold_to(&self, state: State) -> Option<(Fold, Self)> {
        [Moves::HALF, Moves::FLAT, Moves::SOLID].into_iter().find_map(|moves| {
            let made = self.flaps(moves).into_iter().filter_map(|fold| Some((fold, self.play(fold).ok()?)));
            let ends_on_edge = |board: &Self| board.is_flat() && !board.faces_viewer();
            made.filter(|(_, board)| board.state() == state)
                .min_by_key(|(fold, board)| (ends_on_edge(board), fold.tiles.map(|tiles| tiles.len())))
        })
    }
}
