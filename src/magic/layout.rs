//! Planar arrangements: the catalog's rule 1 places the tiles, and its rule 2 turns them.

use super::board::Board;
use super::joint::Joint;
use super::lattice::Vector;
use super::pose::Pose;
use super::state::State;
use super::tile::{MAX_TILES, Tile};

/// A place in the grid, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: i8,
    pub column: i8,
}

impl Cell {
    pub fn centre(self) -> Vector {
        Vector::new(2 * self.column + 1, -2 * self.row - 1, 0)
    }
}

impl Default for Board {
    /// The 8-tile Magic at its start.
    fn default() -> Self {
        Self::rectangle(4)
    }
}

#[doc(hidden)]
impl Board {
    /// The start of a ring of `size` tiles, which must be even, and from 4 to 16.
    pub fn start(size: usize) -> Option<Self> {
        (size.is_multiple_of(2) && (4..=MAX_TILES).contains(&size)).then(|| Self::rectangle(size as i8 / 2))
    }

    fn rectangle(width: i8) -> Self {
        let top = (0..width).map(|column| Cell { row: 0, column });
        let bottom = (0..width).rev().map(|column| Cell { row: 1, column });
        Self::threaded(&top.chain(bottom).collect::<Vec<_>>())
    }

    /// Lays the ring through `cells`, front up with tile 1 unrotated. Each cell must touch the next.
    ///
    /// This is rule 2: a tile is turned so that its letter matches its neighbour's where they meet.
    pub(super) fn threaded(cells: &[Cell]) -> Self {
        let first = Pose::new(Tile::FIRST, cells[0].centre(), Vector::Z, Vector::Y);
        let (mut pose, mut state) = (first, State::EMPTY);
        for tile in Tile::ring(cells.len()) {
            let target = cells[tile.next(cells.len()).index()].centre();
            let joint = Joint::all().find(|&joint| pose.across(joint).centre == target).unwrap_or_default();
            (pose, state) = (pose.across(joint), state.with(tile, joint, 0));
        }
        Self::lay_out(state, cells.len(), first).settled()
    }

    /// The cell of `tile`, on a board that faces the viewer.
    pub fn cell(&self, tile: Tile) -> Cell {
        let (low, high) = self.bounds();
        Cell { row: (high.y - self.centre(tile).y) / 2, column: (self.centre(tile).x - low.x) / 2 }
    }

    /// The stacks of a board that faces the viewer, row by row, each from bottom to top.
    pub fn rows(&self) -> Vec<Vec<Vec<Tile>>> {
        let (low, high) = self.bounds();
        let row = |y| (low.x + 1..high.x).step_by(2).map(|x| self.pile(Vector::new(x, y, low.z))).collect();
        (low.y + 1..high.y).step_by(2).rev().map(row).collect()
    }

    /// Left turns less right turns of a planar ring, negated on even tiles. Folding keeps it at 0.
    pub fn twist(&self) -> i8 {
        let turn = |tile: Tile| {
            let arriving = self.centre(tile) - self.centre(tile.previous(self.size()));
            let left = arriving.cross(self.centre(self.next(tile)) - self.centre(tile)).z.signum();
            if tile.is_odd() { left } else { -left }
        };
        self.tiles().map(turn).sum()
    }

    /// The same state, seen from the front with tile 1 unrotated.
    pub fn squared_up(&self) -> Self {
        let first = Pose::new(Tile::FIRST, Vector::new(1, 1, 0), Vector::Z, Vector::Y);
        let first = if self.is_mirrored() { first.restrung() } else { first };
        Self::lay_out(self.state(), self.size(), first).settled()
    }
}
