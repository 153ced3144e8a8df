//! Whether a route that the solver did not just find is a shortest one.

use super::advice::RouteRequest;
use super::game::Game;
use crate::magic::{Extent, Fold, Method, Route, Target, laying_down};

/// A longer route is surely no shortest one, and on a larger ring the search is slow.
const MOST_FOLDS: usize = 200;
const MOST_TILES: usize = 12;

/// From the plainest. Counts of moves can be compared only within a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MoveKind {
    Half,
    Shear,
    Quarter,
    Compound,
}

impl MoveKind {
    pub fn hardest(folds: &[Fold]) -> Self {
        let kind = |fold: &Fold| match fold.extent() {
            _ if fold.as_compound().is_some() => Self::Compound,
            Extent::Quarter => Self::Quarter,
            _ if fold.is_shear() => Self::Shear,
            _ => Self::Half,
        };
        folds.iter().filter(|fold| !fold.is_whole()).map(kind).max().unwrap_or(Self::Half)
    }

    pub fn allowed_by(method: Method) -> Self {
        if method == Method::Shears { Self::Shear } else { Self::Half }
    }
}

/// A route to be compared with the solver's.
#[derive(Clone, PartialEq)]
pub struct Claim {
    pub request: RouteRequest,
    kind: MoveKind,
    cost: usize,
}

impl Claim {
    /// The route in `game` that begins at the step `from`.
    pub fn of(game: &Game, from: usize) -> Option<Self> {
        let (start, kind) = (game.board(from), MoveKind::hardest(&game.folds()[from..]));
        let request = RouteRequest {
            from: laying_down(start).map_or(*start, |turn| start.turned(turn)),
            to: Target::Board(*game.end()),
            method: if kind == MoveKind::Shear { Method::Shears } else { Method::Folds },
        };
        let cost = game.cost(usize::MAX) - game.cost(from);
        (cost <= MOST_FOLDS && start.size() <= MOST_TILES).then_some(Self { request, kind, cost })
    }

    pub fn is_proven_by(&self, answer: &Route) -> bool {
        let searched = MoveKind::hardest(&answer.folds()).max(MoveKind::allowed_by(self.request.method));
        answer.is_shortest() && answer.cost() == self.cost && self.kind <= searched
    }
}
