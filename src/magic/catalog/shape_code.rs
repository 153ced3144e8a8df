//! A shape apart from its tiles' numbers, its strings, and how it is held or mirrored.

use std::fmt;

use crate::magic::model::{Board, Vector};

/// The centres of eight squares of side 2, in order, as the least of their 48 images.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShapeCode {
    pub centres: [[u8; 3]; 8],
    /// Whether some turn or reflection leaves it as it was.
    pub is_symmetric: bool,
}

const AXES: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

impl ShapeCode {
    /// Only a ring of eight with no stacks has one.
    pub fn of(board: &Board) -> Option<Self> {
        if board.size() != 8 || board.height() > 1 {
            return None;
        }
        let (low, high) = board.bounds();
        let mut least = Self { centres: [[u8::MAX; 3]; 8], is_symmetric: false };
        for image in 0..48 {
            let seen = |centre: Vector| {
                let from_side = |axis| if image >> axis & 1 == 0 { centre - low } else { high - centre };
                AXES[image / 8].map(|axis| from_side(axis)[axis] as u8)
            };
            let mut centres = [[0; 3]; 8];
            for tile in board.tiles() {
                centres[tile.index()] = seen(board.centre(tile));
            }
            centres.sort_unstable();
            if centres <= least.centres {
                least = Self { centres, is_symmetric: centres == least.centres };
            }
        }
        Some(least)
    }
}

/// `011-013-015-017-031-033-035-037s`, with the `s` if it has a symmetry.
impl fmt::Display for ShapeCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let centres = self.centres.map(|[x, y, z]| format!("{x}{y}{z}")).join("-");
        write!(f, "{centres}{}", if self.is_symmetric { "s" } else { "" })
    }
}
