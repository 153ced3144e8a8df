//! The ladder of challenges, and the par of any challenge.

use std::ops::ControlFlow;

use super::advice::RouteRequest;
use super::config::Config;
use super::game::Game;
use super::options::read_board;
use super::proof::MoveKind;
use crate::magic::{Board, Fold, Method, Route, Target, known_folds, solve_small};
use crate::scene::magic::Art;

/// Its identifier in `challenge_names`, the folds that lead to where it starts, and its goal. Pars are found by the solver.
type Rung = (&'static str, &'static str, &'static str);

const MAGIC: &[Rung] = &[
    ("open_it_out", "3,4,5,6 left over; 3,4 down over", "start"),
    ("three_from_home", "4,5 left under; 4 down under; 3,4 left under", "start"),
    ("wide_to_tall", "", "3* 2 / 4* 1 / 5* 8 / 6* 7"),
    ("out_of_the_bundle", "3,4,5,6 left over; 3,4 down over; 2,3 left over; 3,4,5,6 up over; 5 right over", "goal"),
    ("the_six_flip", "", ". 3* 4 / 1 2* 5 / 8 7* 6"),
    ("one_place_round", "", "8* 1 2* 3 / 7* 6 5* 4"),
    ("round_the_corner", "", "8* 1 2* / 7* 6 3* / . 5 4*"),
    ("nearly_there", "3,4,5,6 left over; 3,4 down over", "goal"),
    ("link_the_rings", "", "goal"),
];

const MASTER: &[Rung] = &[
    ("open_the_master_out", "5,6,7,8 left over; 6,7,8,9 right over; 5,6,7,8 down over", "start"),
    ("one_step_up", "", ". 1 2* 3 / . 12 5* 4 / 10* 11 6* . / 9* 8 7* ."),
    ("round_the_elbow", "", ". . 5 6* / . . 4 7* / 1 2* 3 8* / 12 11* 10 9*"),
    ("long_to_tall", "", "3 4* / 2 5* / 1 6* / 12 7* / 11 8* / 10 9*"),
    ("cross", "", ". 6 7* . / 4* 5 8* 9 / 3* 2 11* 10 / . 1 12* ."),
    ("part_the_rings", "", "goal"),
];

/// The Magic's challenges, or with a `size` of 12 the Master's, each with its identifier.
pub fn ladder(size: usize) -> Vec<(&'static str, Config)> {
    let toy = Board::start(size).expect("both toys are rings");
    let rung = |&(id, folds, goal): &Rung| {
        let start = toy.play_all(&known_folds(folds)).expect("each opening can be played");
        let goal = read_board(goal, size).expect("each goal is a position");
        let art = if goal == toy || goal.is_goal() { Art::RINGS } else { Art::Numbers };
        (id, Config { game: Game::new(start), goal: Some(goal), art, ..Config::default() })
    };
    if size == 12 { MASTER } else { MAGIC }.iter().map(rung).collect()
}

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
