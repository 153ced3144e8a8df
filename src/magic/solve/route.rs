//! What the solver is asked for, and what it finds.

use crate::magic::engine::{Fold, folds_through};
use crate::magic::model::{Board, State};

/// Where a route leads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "one is made for each search, and a box would only burden callers")]
pub enum Target {
    /// The state of this board, whichever way the puzzle ends up held.
    Board(Board),
    /// The nearest flat state.
    Flat,
}

/// What a route has the fewest of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Method {
    /// Half folds. Shears, quarter moves and compound moves come in only where no plainer ones lead on.
    #[default]
    Folds,
    /// Half folds that never stack more than three tiles, as suits a real toy. From a board that
    /// has no such route, it first takes the fewest folds to one that has.
    Gentle,
    /// Half folds and shears, and quarter moves where it takes them.
    Shears,
    /// The fewest half folds to a position that has named transforms, and then the fewest of those.
    /// Where they cannot make the target, it is [`Self::Folds`].
    Transforms,
    /// Half folds, and nothing else even if that leaves no route.
    OnlyHalfFolds,
}

/// The way from one board to another, named as the first is held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Route {
    /// One fold each, or all the folds of a transform.
    pub(crate) steps: Vec<Vec<Fold>>,
    pub(crate) is_shortest: bool,
}

impl Route {
    /// Its moves in order. They include turning the whole puzzle where it would stand on its edge.
    pub fn folds(&self) -> Vec<Fold> {
        self.steps.concat()
    }

    /// Whether it is proven that no route with the same kinds of move is shorter. Turning the whole
    /// puzzle is not counted. A gentle route is compared with all others, and not just the gentle ones.
    pub fn is_shortest(&self) -> bool {
        self.is_shortest
    }

    /// The number of its moves, less the turns of the whole puzzle.
    pub(crate) fn cost(&self) -> usize {
        self.steps.iter().flatten().filter(|fold| !fold.is_whole()).count()
    }

    pub(super) fn of(folds: Vec<Fold>, is_shortest: bool) -> Self {
        Self { steps: folds.into_iter().map(|fold| vec![fold]).collect(), is_shortest }
    }

    pub(super) fn through(from: &Board, states: &[State], is_shortest: bool) -> Self {
        Self::of(folds_through(from, states), is_shortest)
    }

    pub(super) fn end(&self, from: &Board) -> Board {
        from.play_all(&self.folds()).expect("a route can be played")
    }

    /// Two parts that are each shortest need not be so together.
    pub(super) fn then(self, rest: Self) -> Self {
        let is_shortest = self.is_shortest && rest.is_shortest && self.cost().min(rest.cost()) == 0;
        Self { steps: [self.steps, rest.steps].concat(), is_shortest }
    }
}
