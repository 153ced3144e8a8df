//! The puzzle as it is held.

use super::direction::Heading;
use super::joint::{Joint, Sense};
use super::lattice::{Axis, Vector, packed};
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
    pub(in crate::magic) size: u8,
    pub(in crate::magic) poses: [Pose; MAX_TILES],
    pub(in crate::magic) joints: [Joint; MAX_TILES],
    /// For each tile, all that share its centre. It follows from the poses, but every move asks for it.
    pub(in crate::magic) stacks: [Tiles; MAX_TILES],
    /// For each tile, its stack-mates on the side away from its [`Pose::face`].
    pub(in crate::magic) behind: [Tiles; MAX_TILES],
}

impl Board {
    /// The number of tiles.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// Whether all tiles lie in one plane. Stacks are allowed.
    pub fn is_flat(&self) -> bool {
        self.state().is_flat()
    }

    /// Whether the puzzle is flat and has no stacks.
    pub fn is_planar(&self) -> bool {
        self.tiles().all(|tile| self.joint(tile).is_straight() && self.behind(tile).is_empty())
    }

    /// Lays out `state` from the pose of tile 1. The state is taken to be legal.
    pub(in crate::magic) fn lay_out(state: State, size: usize, first: Pose) -> Self {
        let mut board = Self {
            size: size as u8,
            poses: Default::default(),
            joints: Default::default(),
            stacks: Default::default(),
            behind: Default::default(),
        };
        let mut pose = first;
        for tile in Tile::ring(size) {
            board.poses[tile.index()] = pose;
            board.joints[tile.index()] = state.joint(tile);
            pose = pose.across(state.joint(tile));
        }
        for tile in Tile::ring(size) {
            let stack = board.tiles_at(board.centre(tile));
            board.stacks[tile.index()] = stack;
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
    pub(crate) fn with_state(&self, state: State) -> Self {
        Self::lay_out(state, self.size(), self.pose(Tile::FIRST))
    }

    /// What the puzzle is, whichever way it is held or strung.
    pub fn state(&self) -> State {
        self.tiles().fold(State::EMPTY, |state, tile| state.with(tile, self.joint(tile), self.behind(tile).len()))
    }

    pub(crate) fn tiles(&self) -> impl DoubleEndedIterator<Item = Tile> + Clone + use<> {
        Tile::ring(self.size())
    }

    pub(crate) fn all(&self) -> Tiles {
        Tiles::all(self.size())
    }

    pub(crate) fn next(&self, tile: Tile) -> Tile {
        tile.next(self.size())
    }

    pub(crate) fn pose(&self, tile: Tile) -> Pose {
        self.poses[tile.index()]
    }

    pub(crate) fn centre(&self, tile: Tile) -> Vector {
        self.poses[tile.index()].centre
    }

    /// The joint between `tile` and the next.
    pub(crate) fn joint(&self, tile: Tile) -> Joint {
        self.joints[tile.index()]
    }

    pub(crate) fn behind(&self, tile: Tile) -> Tiles {
        self.behind[tile.index()]
    }

    pub(crate) fn hinge(&self, tile: Tile, sense: Sense) -> Axis {
        self.pose(tile).hinge(self.joint(tile), sense)
    }

    /// From the centre of `tile` to its hinge with the next, if that joint is open.
    pub(crate) fn toward_hinge(&self, tile: Tile) -> Vector {
        self.pose(tile).toward(self.joint(tile).edge(Sense::Onward))
    }

    /// The middle of the hinge between `tile` and the next, if that joint is open.
    pub(crate) fn hinge_middle(&self, tile: Tile) -> Vector {
        self.centre(tile) + self.toward_hinge(tile)
    }

    pub(crate) fn tiles_at(&self, centre: Vector) -> Tiles {
        Tiles::among(self.size(), |tile| packed(self.centre(tile)) == packed(centre))
    }

    /// `tile` and its stack-mates.
    pub(crate) fn stack(&self, tile: Tile) -> Tiles {
        self.stacks[tile.index()]
    }

    /// The number of tiles in the highest stack.
    pub(crate) fn height(&self) -> usize {
        self.tiles().map(|tile| self.stack(tile).len()).max().expect("a ring has tiles")
    }

    /// The stack-mates of `tile` on the side that `toward` points to.
    pub(crate) fn mates_toward(&self, tile: Tile, toward: Vector) -> Tiles {
        if self.pose(tile).face.dot(toward) < 0 {
            self.behind(tile)
        } else {
            self.stack(tile) - self.behind(tile) - tile.into()
        }
    }

    /// The stack at `centre` from bottom to top, on a board that faces the viewer.
    pub(crate) fn pile(&self, centre: Vector) -> Vec<Tile> {
        let stack = self.tiles_at(centre);
        let at_height = |height| stack.iter().find(|&tile| self.mates_toward(tile, Vector::NEG_Z).len() == height);
        (0..stack.len()).filter_map(at_height).collect()
    }

    /// Whether the puzzle is flat and square to the viewer, so that it reads as rows.
    pub(crate) fn faces_viewer(&self) -> bool {
        self.is_flat() && self.pose(Tile::FIRST).face.z != 0
    }

    /// Where the top of `tile` points, on a board that faces the viewer.
    pub(crate) fn top_heading(&self, tile: Tile) -> Heading {
        Heading::of(self.pose(tile).top(tile)).expect("a tile that faces the viewer points along the screen")
    }

    /// Whether the front of tile 1 faces the viewer.
    pub(crate) fn is_front_up(&self) -> bool {
        self.pose(Tile::FIRST).front(Tile::FIRST).z > 0
    }

    /// Whether the toy is strung the mirror way, which exchanges "over" and "under".
    pub fn is_mirrored(&self) -> bool {
        let pose = self.pose(Tile::FIRST);
        pose.face != pose.front(Tile::FIRST)
    }

    /// The same view of a toy that is strung the other way.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self { poses: self.poses.map(Pose::mirrored), ..*self }.settled()
    }

    /// The same view of a toy that is strung as asked.
    pub(crate) fn strung(&self, mirrored: bool) -> Self {
        if self.is_mirrored() == mirrored { *self } else { self.mirrored() }
    }

    /// The lowest and highest corner of the box round all tiles.
    pub(crate) fn bounds(&self) -> (Vector, Vector) {
        self.tiles().fold((Vector::MAX, Vector::MIN), |(low, high), tile| {
            let reach = Vector::ONE - self.pose(tile).face.abs();
            (low.min(self.centre(tile) - reach), high.max(self.centre(tile) + reach))
        })
    }

    /// Slides the board to the origin, so that boards that are held alike are equal.
    pub(crate) fn settled(mut self) -> Self {
        let (low, _) = self.bounds();
        for tile in self.tiles() {
            self.poses[tile.index()].centre -= low;
        }
        self
    }
}
