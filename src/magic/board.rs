//! The puzzle as it is held.

use super::joint::{Joint, Sense};
use super::lattice::{Axis, Vector};
use super::pose::Pose;
use super::state::State;
use super::tile::{MAX_TILES, Tile, Tiles};

/// A legal arrangement of the ring, as it is held.
///
/// Its text lists a flat puzzle row by row, with stacks from bottom to top.
///
/// ```
/// use ringfold::magic::Board;
///
/// let board = Board::default().play("1,8 right over".parse()?)?;
/// assert_eq!(board.to_string(), "2*-1'c 3 4* / 7*c-8' 6 5*");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: u8,
    pub(super) poses: [Pose; MAX_TILES],
    pub(super) joints: [Joint; MAX_TILES],
    /// For each tile, its stack-mates on the side away from its [`Pose::face`].
    pub(super) behind: [Tiles; MAX_TILES],
}

impl Board {
    /// The number of tiles.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// Whether all tiles lie in one plane. Stacks are allowed.
    pub fn is_flat(&self) -> bool {
        self.tiles().all(|tile| self.joint(tile).step().is_multiple_of(2))
    }

    /// Whether the puzzle is flat and has no stacks.
    pub fn is_planar(&self) -> bool {
        self.tiles().all(|tile| self.joint(tile).is_straight() && self.behind(tile).is_empty())
    }
}

#[doc(hidden)]
impl Board {
    /// Lays out `state` from the pose of tile 1. The state is taken to be legal.
    pub(super) fn lay_out(state: State, size: usize, first: Pose) -> Self {
        let mut board = Self {
            size: size as u8,
            poses: Default::default(),
            joints: Default::default(),
            behind: Default::default(),
        };
        let mut pose = first;
        for tile in Tile::ring(size) {
            board.poses[tile.index()] = pose;
            board.joints[tile.index()] = state.joint(tile);
            pose = pose.across(state.joint(tile));
        }
        for tile in Tile::ring(size) {
            let stack = board.stack(tile);
            for mate in (stack - tile.into()).iter() {
                let mut rank = state.depth(mate);
                if board.pose(mate).face != board.pose(tile).face {
                    rank = (stack.len() - 1).saturating_sub(rank);
                }
                if rank < state.depth(tile) {
                    board.behind[tile.index()] = board.behind(tile) | mate.into();
                }
            }
        }
        board
    }

    /// Another state of the same toy, with tile 1 where it is now.
    pub fn with_state(&self, state: State) -> Self {
        Self::lay_out(state, self.size(), self.pose(Tile::FIRST))
    }

    #[inline]
    pub fn state(&self) -> State {
        self.tiles().fold(State::EMPTY, |state, tile| state.with(tile, self.joint(tile), self.behind(tile).len()))
    }

    #[inline(always)]
    pub fn tiles(&self) -> impl DoubleEndedIterator<Item = Tile> + Clone + use<> {
        Tile::ring(self.size())
    }

    #[inline(always)]
    pub fn all(&self) -> Tiles {
        Tiles::all(self.size())
    }

    #[inline(always)]
    pub fn next(&self, tile: Tile) -> Tile {
        tile.next(self.size())
    }

    #[inline(always)]
    pub fn pose(&self, tile: Tile) -> Pose {
        self.poses[tile.index()]
    }

    #[inline(always)]
    pub fn centre(&self, tile: Tile) -> Vector {
        self.poses[tile.index()].centre
    }

    /// The joint between `tile` and the next.
    #[inline(always)]
    pub fn joint(&self, tile: Tile) -> Joint {
        self.joints[tile.index()]
    }

    #[inline(always)]
    pub fn behind(&self, tile: Tile) -> Tiles {
        self.behind[tile.index()]
    }

    #[inline(always)]
    pub fn hinge(&self, tile: Tile, sense: Sense) -> Axis {
        self.pose(tile).hinge(self.joint(tile), sense)
    }

    /// From the centre of `tile` to its hinge with the next, if that joint is open.
    #[inline(always)]
    pub fn toward_hinge(&self, tile: Tile) -> Vector {
        self.pose(tile).toward(self.joint(tile).edge(Sense::Onward))
    }

    #[inline]
    pub fn tiles_at(&self, centre: Vector) -> Tiles {
        self.tiles().filter(|&tile| self.centre(tile) == centre).collect()
    }

    /// `tile` and its stack-mates.
    #[inline]
    pub fn stack(&self, tile: Tile) -> Tiles {
        self.tiles_at(self.centre(tile))
    }

    /// The stack-mates of `tile` on the side that `toward` points to.
    pub fn mates_toward(&self, tile: Tile, toward: Vector) -> Tiles {
        if self.pose(tile).face.dot(toward) < 0 {
            self.behind(tile)
        } else {
            self.stack(tile) - self.behind(tile) - tile.into()
        }
    }

    /// The stack at `centre` from bottom to top, on a board that faces the viewer.
    pub fn pile(&self, centre: Vector) -> Vec<Tile> {
        let stack = self.tiles_at(centre);
        let at_height = |height| stack.iter().find(|&tile| self.mates_toward(tile, Vector::NEG_Z).len() == height);
        (0..stack.len()).filter_map(at_height).collect()
    }

    /// Whether the puzzle is flat and square to the viewer, so that it reads as rows.
    pub fn faces_viewer(&self) -> bool {
        self.is_flat() && self.pose(Tile::FIRST).face.z != 0
    }

    /// Whether the toy is strung the mirror way, which exchanges "over" and "under".
    pub fn is_mirrored(&self) -> bool {
        let pose = self.pose(Tile::FIRST);
        pose.face != pose.front(Tile::FIRST)
    }

    /// The same view of a toy that is strung the other way.
    pub fn mirrored(&self) -> Self {
        Self { poses: self.poses.map(Pose::mirrored), ..*self }.settled()
    }

    /// The lowest and highest corner of the box round all tiles.
    pub fn bounds(&self) -> (Vector, Vector) {
        self.tiles().fold((Vector::MAX, Vector::MIN), |(low, high), tile| {
            let reach = Vector::ONE - self.pose(tile).face.abs();
            (low.min(self.centre(tile) - reach), high.max(self.centre(tile) + reach))
        })
    }

    /// Slides the board to the origin, so that boards that are held alike are equal.
    pub fn settled(mut self) -> Self {
        let (low, _) = self.bounds();
        for tile in self.tiles() {
            self.poses[tile.index()].centre -= low;
        }
        self
    }
}
