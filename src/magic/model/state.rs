//! What the puzzle is, whichever way it is held.

use super::joint::Joint;
use super::tile::Tile;

/// An arrangement of the ring, whichever way it is held or strung. Two boards of one size are the
/// same puzzle if their [states](crate::magic::Board::state) are equal.
// One byte for each tile: its joint in the low half, and how many stack-mates lie behind it in the high.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State([u64; 2]);

impl State {
    pub(in crate::magic) const EMPTY: Self = Self([0; 2]);

    /// Fills in a tile that is still empty.
    pub(in crate::magic) fn with(mut self, tile: Tile, joint: Joint, depth: usize) -> Self {
        let byte = u64::from(joint.notch() | (depth as u8 % 16) << 4);
        self.0[tile.index() / 8] |= byte << (tile.index() % 8 * 8);
        self
    }

    /// Tile 1 has the lowest byte.
    pub(in crate::magic) fn from_bytes(bytes: u128) -> Self {
        Self([bytes as u64, (bytes >> 64) as u64])
    }

    #[cfg(any(test, feature = "tables"))]
    pub(in crate::magic) fn to_bytes(self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 64
    }

    pub(crate) fn joint(self, tile: Tile) -> Joint {
        Joint::at(self.byte(tile))
    }

    pub(crate) fn depth(self, tile: Tile) -> usize {
        usize::from(self.byte(tile) >> 4)
    }

    /// A joint is at a right angle when its notch is odd.
    pub(crate) fn is_flat(self) -> bool {
        const ODD_NOTCHES: u64 = 0x0101_0101_0101_0101;
        self.0.iter().all(|bytes| bytes & ODD_NOTCHES == 0)
    }

    fn byte(self, tile: Tile) -> u8 {
        (self.0[tile.index() / 8] >> (tile.index() % 8 * 8)) as u8
    }
}
