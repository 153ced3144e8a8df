//! The par of a challenge.

use std::ops::ControlFlow;

use super::advice::RouteRequest;

use super::proof::MoveKind;
use crate::magic::{Board, Fold, Method, Route, Target, solve_small};

/// The search that finds the fewest moves from `start` to `goal`, where they can be proven: on flat boards.
pub fn par_request(start: &Board, goal: &Board) -> Option<RouteRequest> {
    let method = match start.size() {
        _ if !start.is_flat() || !goal.is_flat() => return None,
        // Half folds alone cannot solve a smaller ring, so its shears count too.
        ..8 => Method::Shears,
        8 => Method::OnlyHalfFolds,
        12 => Method::Folds,
        _ => return None,
    };
    Some(RouteRequest { from: *start, to: Target::Board(*goal), method })
}

/// Whether `folds` are all of the kinds that the par counts. Where there can be no par, any will do.
pub fn is_within_par(start: &Board, goal: &Board, folds: &[Fold]) -> bool {
    let Some(request) = par_request(start, goal) else { return true };
    let is_counted = MoveKind::hardest(folds) <= MoveKind::allowed_by(request.method);
    is_counted || start.size() <= 8 && par(start, goal).is_none()
}

pub fn par_of(route: &Route) -> Option<usize> {
    route.is_shortest().then(|| route.cost())
}

/// The par of a ring of up to eight tiles, which needs no worker.
pub fn par(start: &Board, goal: &Board) -> Option<usize> {
    let RouteRequest { from, to, method } = par_request(start, goal).filter(|_| start.size() <= 8)?;
    par_of(&solve_small(&from, &to, method, |_| ControlFlow::Continue(())).ok()?)
}
