//! Finding out which way a real toy is strung.

use super::Game;
use crate::magic::{Board, Fold, Moves, Side, Tile, Way};

/// The tile to look at. The slant of its strings tells the stringing, once it is known which tile it is.
pub fn telltale(board: &Board) -> Option<Tile> {
    board.faces_viewer().then(|| board.rows()[0].iter().find_map(|stack| stack.last().copied()))?
}

/// A fold that any toy can make, and a flap that then opens only if the toy is strung as `board` is.
pub fn stringing_test(board: &Board) -> Option<[Fold; 2]> {
    let is_over = |fold: &Fold| matches!(fold.way, Way::Flip(_, Side::Over));
    let size = |fold: Fold| fold.tiles.map_or(0, |tiles| tiles.len());
    let mut tests = Vec::new();
    for first in board.flaps(Moves::HALF).into_iter().filter(is_over) {
        let (ours, theirs) = (board.play(first).ok()?, board.mirrored().play(first).ok()?);
        let is_plain = |&fold: &Fold| ours.motion(fold).is_ok_and(|motion| !ours.straddles(motion));
        let telling = ours.flaps(Moves::HALF).into_iter().filter(|&fold| theirs.play(fold).is_err());
        tests.extend(telling.filter(is_over).filter(is_plain).map(|second| [first, second]));
    }
    tests.into_iter().min_by_key(|&[first, second]| size(first) + size(second))
}

/// Whether a toy that is strung the other way would have refused one of the folds between these two steps.
pub fn is_proven(game: &Game, from: usize, step: usize) -> bool {
    // The other toy would have its stacks in the other order, and so other tiles on top.
    let start = game.board(from);
    start.is_planar() && start.mirrored().play_all(&game.folds()[from.min(step)..step]).is_err()
}

/// Whether a route is of no use to a toy that is strung the other way, which Solve mine can then find.
/// Turning it round would turn its first stacks upside down too, and they are as the toy lies.
pub fn must_be_found_anew(route: &Game) -> bool {
    let start = route.start();
    start.is_flat() && !start.is_planar() && [8, 12].contains(&start.size())
}
