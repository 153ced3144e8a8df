//! The searches that are too long for a page: from three dimensions, and on the Master.

use super::pilot::Aim;
use crate::magic::{Board, Fold, Frontier, Moves, NoRoute, Position, Search, State, Transform, read_folds};

/// States to expand between two reports.
const SLICE: usize = 2000;

/// What `scripts/master-route.rs` prints. That search is too large for a browser.
const MASTER_ROUTE: &str = "
    3,4,5,9,10,11 left over shear; 3,4,5,6 down over; 4,5,6,7,9,10 right over shear
    3,4,5,6,7 up under; 2,3,4,5,6,10 left over shear; 8,9 up over
    8 left over; 5,7,8,9,10,11 right over shear; 2,3,4,5,6 up over
    7,8 up under; 3,4,6,7 right under shear; 4,5,8,9 down over shear
    10 left under; 9,10 down under; 7,8 right over
";

/// Hears of the states seen so far, and returns whether to go on.
pub type Progress<'a> = &'a mut dyn FnMut(usize) -> bool;

fn run(mut search: Search, progress: Progress) -> Result<Vec<State>, NoRoute> {
    loop {
        match search.advance(SLICE) {
            Some(outcome) => return outcome,
            None if progress(search.states_seen()) => {}
            None => return Err(NoRoute::GaveUp),
        }
    }
}

pub fn master_route() -> Vec<Fold> {
    read_folds(MASTER_ROUTE).into_iter().flatten().map(|(fold, _)| fold).collect()
}

/// A route from any board, named as it is held.
pub fn plan(from: &Board, aim: Aim, shears: bool, progress: Progress) -> Result<Vec<Fold>, NoRoute> {
    let flat_moves = if shears || from.size() != 8 { Moves::FLAT } else { Moves::HALF };
    let trail = match aim {
        Aim::Flat => run(Search::until(from, Moves::SOLID, Board::is_flat), progress)?,
        Aim::Board(to) if to.size() != from.size() => return Err(NoRoute::Sizes),
        Aim::Board(to) if !to.is_flat() => run(Search::new(from, &[*to], Moves::SOLID), progress)?,
        Aim::Board(to) if from.size() <= 8 => {
            if from.is_flat() {
                match run(Search::new(from, &[*to], flat_moves), progress) {
                    Err(NoRoute::Exhausted) => {}
                    outcome => return outcome.map(|trail| from.follow(&trail[1..])),
                }
            }
            let known = all_ways_to(&to, flat_moves, progress)?;
            let mut trail = run(
                Search::until(from, Moves::SOLID, move |board| board.is_flat() && known.contains(board.state())),
                progress,
            )?;
            let landing = from.with_state(trail.pop().unwrap_or(from.state()));
            trail.extend(run(Search::new(&landing, &[*to], flat_moves), progress)?);
            trail
        }
        Aim::Board(to) => {
            let mut trail = run(Search::until(from, Moves::SOLID, Board::is_flat), progress)?;
            let landing = from.with_state(trail.pop().unwrap_or(from.state()));
            trail.extend(run(Search::toward(&landing, beaten_paths(&to), flat_moves), progress)?);
            trail
        }
    };
    Ok(from.follow(&trail[1..]))
}

/// Every flat state that `moves` lead to `to` from.
fn all_ways_to(to: &Board, moves: Moves, progress: Progress) -> Result<Frontier, NoRoute> {
    let (mut known, mut count) = (Frontier::default(), 0);
    known.reach(to.state(), to.state());
    while let Some(state) = known.pop() {
        to.with_state(state).each_neighbour(moves, &mut |next| _ = known.reach(next, state));
        count += 1;
        if count % SLICE == 0 && !progress(count) {
            return Err(NoRoute::GaveUp);
        }
    }
    Ok(known)
}

/// States of a large ring from which the way to `to` is known: the Master's route, and all that
/// fold-outs reach. A search need only meet one of them, so its route may not be the shortest.
fn beaten_paths(to: &Board) -> Frontier {
    let mut known = Frontier::default();
    known.reach(to.state(), to.state());
    let mut open = vec![to.squared_up()];
    let mut walk = |from: Board, folds: &[Fold], open: &mut Vec<Board>| {
        let mut board = from;
        for next in from.along(folds) {
            if known.reach(next.state(), board.state()) && next.is_planar() {
                open.push(next.squared_up());
            }
            board = next;
        }
    };
    let (start, route) = (Board::start(12).unwrap_or_default(), master_route());
    let goal = start.play_all(&route).unwrap_or(start);
    let back: Vec<Fold> = route.iter().rev().map(|fold| fold.inverse()).collect();
    let mut visited = 0;
    while let Some(&board) = open.get(visited) {
        visited += 1;
        match board.position() {
            position if position == start.position() => walk(start, &route, &mut open),
            position if position == Position::goal_of(12) => walk(goal, &back, &mut open),
            _ => {}
        }
        board.maneuvers(Transform::FoldOut).iter().for_each(|way| walk(board, &way.folds, &mut open));
    }
    known
}
