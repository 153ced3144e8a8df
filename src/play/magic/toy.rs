//! What is done with the toy as a whole: knowing its goal, turning it in the hand, and scrambling it.

use crate::magic::{Board, Extent, Fold, Moves, Position, Tile, Transform, Way};

pub fn is_goal(board: &Board) -> bool {
    Position::goal_of(board.size()).is_some_and(|goal| goal.board().state() == board.state())
}

/// At the goal the puzzle turns to show its linked rings.
pub fn showing_off(board: &Board) -> Option<Fold> {
    (is_goal(board) && board.pose(Tile::FIRST).front(Tile::FIRST).z > 0).then_some(Fold::TURN_OVER)
}

/// The fewest turns of the whole puzzle that hold it as `target` is held.
pub fn turning_to(board: &Board, target: &Board) -> Vec<Fold> {
    let hold = |board: &Board| (board.pose(Tile::FIRST).front(Tile::FIRST), board.pose(Tile::FIRST).top(Tile::FIRST));
    let turns =
        || [Extent::Quarter, Extent::Half].into_iter().flat_map(|extent| Way::ALL.map(|way| Fold::whole(way, extent)));
    // What lies on the table is not stood up on the way.
    let turns =
        || turns().filter(|&turn| !board.faces_viewer() || board.play(turn).is_ok_and(|board| board.faces_viewer()));
    let pairs = turns().flat_map(|first| turns().map(move |second| vec![first, second]));
    let mut candidates = [Vec::new()].into_iter().chain(turns().map(|turn| vec![turn])).chain(pairs);
    candidates.find(|turns| board.play_all(turns).is_ok_and(|board| hold(&board) == hold(target))).unwrap_or_default()
}

/// A planar position that is neither the start nor the goal, and that the solver can get back from.
pub fn scrambled(start: Board, seed: u64) -> Board {
    let mut random = fastrand::Rng::with_seed(seed);
    let is_new = |board: &Board| board.is_planar() && board.state() != start.state() && !is_goal(board);
    let mut wander = |board: &Board| match start.size() {
        8 => random.choice(Position::catalog()).map(|position| position.board()),
        4 => board.play(random.choice(board.legal(Moves::FLAT))?).ok(),
        _ => random.choice(board.maneuvers(Transform::FoldOut)).map(|way| way.result),
    };
    let walk = std::iter::successors(Some(start), |board| wander(board)).take(500);
    let least = if start.size() == 8 { 0 } else { 12 + seed as usize % 2 };
    walk.skip(least).find(is_new).map_or(start, |board| start.with_state(board.state()).settled())
}
