//! What the puzzle is, whichever way it is held.

use super::joint::Joint;
use super::tile::Tile;

/// One byte for each tile: its joint, and how many stack-mates lie behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State([u64; 2]);

impl State {
    pub(super) const EMPTY: Self = Self([0; 2]);

    /// Fills in a tile that is still empty.
    #[inline(always)]
    pub(super) fn with(mut self, tile: Tile, joint: Joint, depth: usize) -> Self {
        let byte = u64::from(joint.step()) | (depth as u64 % 16) << 4;
        self.0[tile.index() / 8] |= byte << (tile.index() % 8 * 8);
        self
    }

    #[inline(always)]
    pub fn joint(self, tile: Tile) -> Joint {
        Joint::at(self.byte(tile))
    }

    #[inline(always)]
    pub fn depth(self, tile: Tile) -> usize {
        usize::from(self.byte(tile) >> 4)
    }

    #[inline(always)]
    fn byte(self, tile: Tile) -> u8 {
        (self.0[tile.index() / 8] >> (tile.index() % 8 * 8)) as u8
    }
}
