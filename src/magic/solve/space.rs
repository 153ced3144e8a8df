//! The flat states that some kind of move reaches from the start, and the routes among them.

use rustc_hash::FxHashSet;

use super::classes::{Allowed, ClassGraph};
use super::comfort::easiest_descent;
use super::distances::Distances;
use super::master::Table;
use super::route::Route;
use super::search::{NoRoute, Search, Tree, Wanted};
use super::symmetry::classify;
use crate::magic::engine::{Moves, each_neighbour, laying_down};
use crate::magic::model::{Board, State};

/// The classes to gather round each end of a route: a few, which prove a short one, and then many.
const BALL_SIZES: [usize; 2] = [400, 6_000];

/// The space must be one that every symmetry maps onto itself, as those of 8 to 12 tiles are.
pub struct Space {
    graph: ClassGraph,
    /// The Master's is too large to explore whole. These classes are then its skeleton.
    table: Option<Table>,
    /// Classes that are known to lie outside it.
    outside: FxHashSet<State>,
}

impl Space {
    pub fn new(search: &mut Search, toy: &Board, allowed: Allowed, table: Option<Table>) -> Result<Self, NoRoute> {
        let mut graph = ClassGraph::new(toy, allowed);
        match &table {
            Some(table) => {
                for class in table.classes(allowed) {
                    search.count(0)?;
                    graph.expand(class, &mut |_| {});
                }
            }
            None => _ = search.explore(classify(&toy.own_start()).class, graph.steps())?,
        }
        Ok(Self { graph, table, outside: FxHashSet::default() })
    }

    /// From `from` into the space, through it, and out to `to`.
    pub fn route(&mut self, search: &mut Search, from: &Board, to: &Board) -> Result<Route, NoRoute> {
        let (inward, entries) = self.way_in(search, from)?;
        let (outward, exits) = self.way_in(search, to)?;
        let is_inside = entries[0].state() == from.state() && exits[0].state() == to.state();
        let (entry, distances, is_shortest) = self.survey(search, &entries, &exits[0])?;
        let mut route = Route::through(from, &inward.way_to(entry.state()), is_inside);
        if let Some(turn) = laying_down(&route.end(from)).filter(|_| entry.state() != exits[0].state()) {
            route.steps.push(vec![turn]);
        }
        let folds = easiest_descent(&route.end(from), distances.graph.allowed.moves, &|board| distances.of(board));
        let route = route.then(Route::of(folds, is_shortest));
        let way_out = Route::through(&route.end(from), &outward.way_back(exits[0].state()), is_inside);
        Ok(route.then(way_out))
    }

    /// The fewest moves between two flat boards, if both are in the space and the graph proves it.
    pub fn fewest_moves(&mut self, search: &mut Search, from: &Board, to: &Board) -> Result<Option<usize>, NoRoute> {
        if !self.holds(search, from)? || !self.holds(search, to)? {
            return Ok(None);
        }
        let (_, distances, is_exact) = self.survey(search, &[*from], to)?;
        Ok(distances.of(from).filter(|_| is_exact))
    }

    /// The distance from `from` to each of `targets`, all of which are planar. On the Master, they
    /// are exact only from its start or its goal.
    pub fn distances(&self, from: &Board, targets: &[Board]) -> Option<Vec<usize>> {
        let distances = Distances::to(from, &self.graph, None);
        targets.iter().map(|target| distances.of(target)).collect()
    }

    /// The nearest boards that are in the space, and the ways to them, by the plainest moves that get there.
    fn way_in(&mut self, search: &mut Search, from: &Board) -> Result<(Tree, Vec<Board>), NoRoute> {
        let flat_moves = [Moves::HALF, Moves::FLAT].into_iter().filter(|_| from.is_flat());
        for moves in flat_moves.chain([Moves::SOLID]) {
            match self.nearest_inside(search, from, moves) {
                Err(NoRoute::Exhausted) => {}
                outcome => return outcome,
            }
        }
        self.nearest_inside(search, from, Moves::COMPOUND)
    }

    fn nearest_inside(
        &mut self,
        search: &mut Search,
        from: &Board,
        moves: Moves,
    ) -> Result<(Tree, Vec<Board>), NoRoute> {
        let (mut tree, mut classes) = (Tree::with_roots([from.state()]), FxHashSet::default());
        // One state of a class is as near to the space as any other, and large searches need the room.
        let mut steps = |state, visit: &mut dyn FnMut(State)| {
            each_neighbour(&from.with_state(state), moves, &mut |after| {
                if moves == Moves::HALF || classes.insert(classify(after).class) {
                    visit(after.state());
                }
            });
        };
        loop {
            let mut entries = Vec::new();
            for board in tree.newest().iter().filter(|state| state.is_flat()).map(|&state| from.with_state(state)) {
                // On the Master each costs a search, so the first will do.
                if (entries.is_empty() || self.table.is_none()) && self.holds(search, &board)? {
                    entries.push(board);
                }
            }
            if !entries.is_empty() {
                return Ok((tree, entries));
            }
            search.grow(&mut tree, &mut steps)?;
        }
    }

    /// Whether a flat board is in the space. If it is, the graph then has a way to it.
    fn holds(&mut self, search: &mut Search, board: &Board) -> Result<bool, NoRoute> {
        let (class, allowed) = (classify(board).class, self.graph.allowed);
        let is_known = self.graph.place(class).is_some();
        if is_known || self.table.is_none() || board.height() > allowed.height || self.outside.contains(&class) {
            return Ok(is_known);
        }
        let known = Wanted::Roots(Tree::with_roots(self.graph.classes.iter().map(|class| class.state)));
        match search.find(class, known, allowed.steps(board)) {
            Ok(way) => {
                std::iter::once(class).chain(way).for_each(|class| self.graph.expand(class, &mut |_| {}));
                Ok(true)
            }
            Err(NoRoute::Exhausted) => {
                self.outside.extend(search.explore(class, allowed.steps(board))?.states());
                Ok(false)
            }
            Err(failure) => Err(failure),
        }
    }

    /// The best of `entries`, the distances to `exit` as far as that, and whether they are exact.
    fn survey(
        &mut self,
        search: &mut Search,
        entries: &[Board],
        exit: &Board,
    ) -> Result<(Board, Distances<'_>, bool), NoRoute> {
        let first = &entries[0];
        // No route of at most this length can be missing from the graph.
        let mut complete_to = usize::MAX;
        if self.table.as_ref().is_some_and(|table| !table.is_exact(self.graph.allowed, first, exit)) {
            complete_to = self.gather(search, [first, exit], BALL_SIZES[0])?;
            if Distances::within(complete_to + 1, exit, &self.graph, Some(first)).of(first).is_none() {
                complete_to = self.gather(search, [first, exit], BALL_SIZES[1])?;
            }
        }
        let distances = Distances::to(exit, &self.graph, (entries.len() == 1).then_some(first));
        let reached = entries.iter().filter_map(|entry| Some((distances.of(entry)?, *entry)));
        let (length, entry) = reached.min_by_key(|&(length, _)| length).expect("the space is connected");
        Ok((entry, distances, length.saturating_sub(1) <= complete_to))
    }

    /// Expands about `size` classes round each of `ends`. Returns the whole levels that it covered.
    fn gather(&mut self, search: &mut Search, ends: [&Board; 2], size: usize) -> Result<usize, NoRoute> {
        let mut levels = 0;
        for end in ends {
            let mut ball = Tree::with_roots([classify(end).class]);
            loop {
                match search.within(size, |search| search.grow(&mut ball, &mut self.graph.steps())) {
                    Ok(()) => levels += 1,
                    Err(NoRoute::GaveUp) => break,
                    Err(failure) => return Err(failure),
                }
            }
        }
        Ok(levels)
    }
}
