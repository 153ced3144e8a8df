//! Asking the way. A session only says what it wants searched for; whoever drives it runs the search.

use crate::magic::{Board, Fold, Method, State, Target, folds_through, laying_down};
use crate::play::SolverFailure;

/// One call of the solver.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct RouteRequest {
    pub from: Board,
    pub to: Target,
    pub method: Method,
}

/// What a route is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Purpose {
    Hint,
    /// A walkthrough, which leaves the game in hand behind it.
    Walkthrough,
    /// A walkthrough in place of a game that was only begun to ask for it.
    WantedRoute,
    Flatten,
}

/// A search that is under way.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub purpose: Purpose,
    pub request: RouteRequest,
    pub states_seen: usize,
}

/// What the solver has to say about the board on show.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Advice {
    #[default]
    None,
    Searching(Box<Search>),
    Next(Fold),
    AlreadyThere,
    /// In practice, a move that is not the route's was left unmade.
    Slip,
    /// The route was followed for this many folds before it was turned to the other stringing.
    Unfold(usize),
    /// A link came part of the way along a route, for a toy that is strung otherwise than this person's.
    Redrawn,
    Failed(Box<Search>, SolverFailure),
}

/// The last route found for a hint. Hints keep to it, which saves a search, and which keeps them
/// from turning back in the middle of a transform.
#[derive(Clone, Debug, PartialEq)]
pub struct HintedRoute {
    to: Target,
    method: Method,
    states: Vec<State>,
}

impl HintedRoute {
    /// `folds` lead from `from` to what `request` asks for.
    pub fn new(request: &RouteRequest, from: Board, folds: &[Fold]) -> Self {
        let (mut board, mut states) = (from, vec![from.state()]);
        for &fold in folds {
            board = board.play(fold).expect("a route can be played");
            states.push(board.state());
        }
        // Turning the whole puzzle leaves its state as it was.
        states.dedup();
        Self { to: request.to.clone(), method: request.method, states }
    }

    /// The hint for `board`, if it is on this route and `request` asks for the same one.
    pub fn hint(&self, board: &Board, request: &RouteRequest) -> Option<Advice> {
        let is_same = self.to == request.to && self.method == request.method;
        let here = self.states.iter().rposition(|&state| state == board.state()).filter(|_| is_same)?;
        Some(match (laying_down(board), self.states.get(here + 1)) {
            (Some(turn), _) => Advice::Next(turn),
            (None, Some(&next)) => Advice::Next(folds_through(board, &[next])[0]),
            (None, None) => Advice::AlreadyThere,
        })
    }
}
