//! The one search: breadth-first, and from both ends where the far end is known.

use std::collections::hash_map::Entry;
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use crate::magic::engine::{Moves, each_neighbour};
use crate::magic::model::{Board, State};

/// Why a search ended without a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum NoRoute {
    /// The two are different puzzles.
    Sizes,
    /// Every state that the moves allowed can reach was tried.
    Exhausted,
    /// The search stopped at its limit. A route may still exist.
    GaveUp,
    /// The caller stopped the search. A route may still exist.
    Cancelled,
    /// One of the two has a twist in its strings, as no real toy has.
    Twisted,
}

/// Keeps the two trees under 128 MB, even while one of them grows.
pub const MAX_STATES: usize = 900_000;
/// States to expand between two reports of progress.
const REPORT_EVERY: usize = 32;

/// Hears how many states have been seen, and says whether to go on.
pub type Progress<'a> = &'a mut dyn FnMut(usize) -> ControlFlow<()>;

/// Gives the states that are one step from a state. Every step must be one that can be taken back.
pub trait Neighbours: FnMut(State, &mut dyn FnMut(State)) {}

impl<F: FnMut(State, &mut dyn FnMut(State))> Neighbours for F {}

/// The steps that `moves` make on a ring like `toy`.
pub fn by_moves(toy: &Board, moves: Moves) -> impl Neighbours + use<> {
    let toy = *toy;
    move |state, visit: &mut dyn FnMut(State)| {
        each_neighbour(&toy.with_state(state), moves, &mut |after| visit(after.state()));
    }
}

/// States, each with the one that it was reached from.
#[derive(Default)]
pub struct Tree {
    /// A root is its own parent.
    parents: FxHashMap<State, State>,
    level: Vec<State>,
    next_level: Vec<State>,
}

impl Tree {
    pub fn with_roots(roots: impl IntoIterator<Item = State>) -> Self {
        let mut tree = Self::default();
        for root in roots {
            tree.add(root, root);
        }
        tree
    }

    /// Returns whether `state` is new.
    pub fn add(&mut self, state: State, parent: State) -> bool {
        let Entry::Vacant(entry) = self.parents.entry(state) else { return false };
        entry.insert(parent);
        self.next_level.push(state);
        true
    }

    pub fn contains(&self, state: State) -> bool {
        self.parents.contains_key(&state)
    }

    /// The states after `state` on the way to its root.
    pub fn way_back(&self, state: State) -> Vec<State> {
        let parent = |state: &State| self.parents.get(state).copied().filter(|parent| parent != state);
        std::iter::successors(parent(&state), parent).collect()
    }

    /// The states of its last level, if it has only been grown by whole levels.
    pub fn newest(&self) -> &[State] {
        &self.next_level
    }

    pub fn states(&self) -> impl Iterator<Item = State> {
        self.parents.keys().copied()
    }

    /// The states after its root on the way to `state`.
    pub fn way_to(&self, state: State) -> Vec<State> {
        self.way_back(state).into_iter().rev().chain([state]).skip(1).collect()
    }

    /// The next state to expand, oldest level first.
    fn pop(&mut self) -> Option<State> {
        if self.level.is_empty() {
            std::mem::swap(&mut self.level, &mut self.next_level);
        }
        self.level.pop()
    }
}

/// What a search looks for.
pub enum Wanted<'a> {
    /// Any root of this tree, which grows to meet the search.
    Roots(Tree),
    /// Any state that passes this test, where there are too many to list.
    Any(&'a dyn Fn(State) -> bool),
}

impl Wanted<'_> {
    fn is_met_at(&self, state: State) -> bool {
        match self {
            Self::Roots(tree) => tree.contains(state),
            Self::Any(test) => test(state),
        }
    }
}

pub struct Search<'a> {
    progress: Progress<'a>,
    /// By all of its runs, so that the count that is reported only grows.
    expanded: usize,
    limit: usize,
}

impl<'a> Search<'a> {
    pub fn new(progress: Progress<'a>) -> Self {
        Self { progress, expanded: 0, limit: MAX_STATES }
    }

    /// The states after `from` on a shortest way to what is `wanted`.
    pub fn find(
        &mut self,
        from: State,
        mut wanted: Wanted,
        mut neighbours: impl Neighbours,
    ) -> Result<Vec<State>, NoRoute> {
        let mut outward = Tree::with_roots([from]);
        let meeting = if wanted.is_met_at(from) { from } else { self.run(&mut outward, &mut wanted, &mut neighbours)? };
        let mut states = outward.way_to(meeting);
        if let Wanted::Roots(backward) = wanted {
            states.extend(backward.way_back(meeting));
        }
        Ok(states)
    }

    /// Adds one level to `tree`.
    pub fn grow(&mut self, tree: &mut Tree, neighbours: &mut dyn Neighbours) -> Result<(), NoRoute> {
        loop {
            self.count(tree.parents.len())?;
            expand(tree, neighbours, &|_| false)?;
            if tree.level.is_empty() {
                return Ok(());
            }
        }
    }

    /// Runs `part` with a lower limit on its states.
    pub fn within<T>(&mut self, limit: usize, part: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.limit, limit);
        let result = part(self);
        self.limit = outer;
        result
    }

    /// Counts one more state as expanded, by a run that holds `held` of them.
    pub fn count(&mut self, held: usize) -> Result<(), NoRoute> {
        if held >= self.limit {
            return Err(NoRoute::GaveUp);
        }
        self.expanded += 1;
        if self.expanded % REPORT_EVERY == 1 && (self.progress)(self.expanded).is_break() {
            return Err(NoRoute::Cancelled);
        }
        Ok(())
    }

    /// Every state that can be reached from `root`, each by a shortest way.
    pub fn explore(&mut self, root: State, mut neighbours: impl Neighbours) -> Result<Tree, NoRoute> {
        let mut tree = Tree::with_roots([root]);
        match self.run(&mut tree, &mut Wanted::Any(&|_| false), &mut neighbours) {
            Ok(_) | Err(NoRoute::Exhausted) => Ok(tree),
            Err(failure) => Err(failure),
        }
    }

    /// Grows the trees until they meet, and returns where. The smaller one goes next, by a whole
    /// level, which makes the first meeting a shortest route.
    fn run(
        &mut self,
        outward: &mut Tree,
        wanted: &mut Wanted,
        neighbours: &mut dyn Neighbours,
    ) -> Result<State, NoRoute> {
        let mut is_backward = false;
        loop {
            let mut seen = outward.parents.len();
            if let Wanted::Roots(backward) = wanted {
                seen += backward.parents.len();
                if outward.level.is_empty() && backward.level.is_empty() {
                    is_backward = backward.next_level.len() < outward.next_level.len();
                }
            }
            self.count(seen)?;
            let meeting = match wanted {
                Wanted::Roots(backward) if is_backward => {
                    expand(backward, neighbours, &|state| outward.contains(state))
                }
                _ => expand(outward, neighbours, &|state| wanted.is_met_at(state)),
            };
            if let Some(meeting) = meeting? {
                return Ok(meeting);
            }
        }
    }
}

/// Adds the neighbours of the next state of `tree`, and returns the first of them that `meets`.
fn expand(
    tree: &mut Tree,
    neighbours: &mut dyn Neighbours,
    meets: &dyn Fn(State) -> bool,
) -> Result<Option<State>, NoRoute> {
    let state = tree.pop().ok_or(NoRoute::Exhausted)?;
    let mut meeting = None;
    neighbours(state, &mut |next| {
        if tree.add(next, state) && meets(next) {
            meeting.get_or_insert(next);
        }
    });
    Ok(meeting)
}
