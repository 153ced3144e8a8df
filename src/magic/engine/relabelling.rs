//! One of the 128 ways to relabel a ring of eight that keep every move.

use super::posture::SIZE;
use crate::magic::model::{Board, Joint, State, Tile};

/// The ring is numbered anew from `first`, in either direction, and each step `s` becomes `±s + 4k`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relabelling {
    first: usize,
    is_backward: bool,
    pub sign: i8,
    /// The `k`. An odd one exchanges front and back.
    quarters: i8,
}

impl Relabelling {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..128u8).map(|code| Self {
            first: usize::from(code % 8),
            is_backward: code & 8 != 0,
            sign: if code & 16 == 0 { 1 } else { -1 },
            quarters: (code / 32) as i8,
        })
    }

    pub fn inverse(self) -> Self {
        let first = if self.is_backward { self.first } else { SIZE - self.first };
        Self { first, quarters: -self.sign * self.quarters, ..self }
    }

    /// The old place of the tile that is now at `place`.
    fn tile(self, place: usize) -> Tile {
        Tile::FIRST.onward(self.first + if self.is_backward { SIZE - place } else { place }, SIZE)
    }

    /// The old place of the joint that is now at `place`.
    pub fn joint(self, place: usize) -> Tile {
        self.tile(place + usize::from(self.is_backward))
    }

    pub fn step(self, board: &Board, place: usize) -> Joint {
        Joint::at((self.sign * board.joint(self.joint(place)).notch() as i8 + 4 * self.quarters) as u8)
    }

    pub fn state(self, board: &Board) -> State {
        board.tiles().fold(State::EMPTY, |state, tile| {
            let old = self.tile(tile.index());
            let behind = board.behind(old).len();
            let depth = if self.quarters % 2 == 0 { behind } else { board.stack(old).len() - 1 - behind };
            state.with(tile, self.step(board, tile.index()), depth)
        })
    }
}
