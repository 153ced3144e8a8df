//! Working out the position of a toy that has no numbers on it.

use crate::magic::{Board, Fold, Moves, Position, Side, Tile, Way};

/// The only tile with three arcs on its back.
pub fn landmark() -> Tile {
    Tile::numbered(6).unwrap_or(Tile::FIRST)
}

/// What can be seen of a toy that lies with its back up, from the plainest to the finest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Shape,
    LandmarkPlace,
    LandmarkTurn,
    Rest,
}

impl Question {
    pub const ALL: [Self; 4] = [Self::Shape, Self::LandmarkPlace, Self::LandmarkTurn, Self::Rest];

    /// Whether two boards give the same answer.
    fn agrees(self, one: &Board, other: &Board) -> bool {
        let tile = landmark();
        match self {
            Self::Shape => one.tiles().all(|tile| !other.tiles_at(one.centre(tile)).is_empty()),
            Self::LandmarkPlace => one.centre(tile) == other.centre(tile),
            Self::LandmarkTurn => one.pose(tile).top(tile) == other.pose(tile).top(tile),
            Self::Rest => one == other,
        }
    }

    /// One board for each possible answer, among those that answer all earlier questions as `like` does.
    pub fn choices(self, like: Option<&Board>) -> Vec<Board> {
        let earlier = &Self::ALL[..self as usize];
        let mut choices: Vec<Board> = Vec::new();
        for board in every_back() {
            let fits = like.is_none_or(|like| earlier.iter().all(|question| question.agrees(like, &board)));
            if fits && !choices.iter().any(|choice| self.agrees(choice, &board)) {
                let order = |board: &Board| board.cell(landmark());
                let place =
                    choices.partition_point(|choice| self != Self::LandmarkPlace || order(choice) < order(&board));
                choices.insert(place, board);
            }
        }
        choices
    }
}

/// Every position with its back up, in each of the four ways that it can lie on a table.
fn every_back() -> impl Iterator<Item = Board> {
    let lying = |board: Option<Board>| std::iter::successors(board, |board| board.play(Fold::ROTATE).ok()).take(4);
    Position::catalog().into_iter().flat_map(move |position| lying(position.board().play(Fold::TURN_OVER).ok()))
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
