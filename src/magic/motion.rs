//! The fold engine. Every fold is made of quarter turns, flat or not.

use super::board::Board;
use super::fold::Extent;
use super::joint::Sense;
use super::lattice::{Axis, Vector};
use super::refusal::Reason;
use super::sweep;
use super::tile::{MAX_TILES, Tile, Tiles};

const SENSES: [Sense; 2] = [Sense::Onward, Sense::Backward];

/// A run of tiles that turns as one body about the line that its two hinges share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub tiles: Tiles,
    pub axis: Axis,
    /// The joints at the ends of the run, and the way each goes. The whole puzzle turns on none.
    joints: Option<[(Tile, Sense); 2]>,
}

impl Motion {
    pub(super) fn whole(board: &Board, spin: Vector) -> Self {
        Self { tiles: board.all(), axis: Axis::through(Vector::ZERO, spin), joints: None }
    }

    /// The same move, made by turning the rest of the ring instead.
    pub fn complement(self, board: &Board) -> Self {
        Self { tiles: board.all() - self.tiles, axis: self.axis.reversed(), ..self }
    }
}

impl Board {
    /// Visits every motion that the hinges offer, legal or not. Tile 1 stays still in all of them.
    pub(crate) fn each_motion(&self, mut visit: impl FnMut(Motion)) {
        let mut hinges = [[Axis::through(Vector::ZERO, Vector::ZERO); 2]; MAX_TILES];
        for last in self.tiles() {
            hinges[last.index()] = SENSES.map(|sense| self.hinge(last, sense));
            for before in Tile::ring(last.index()) {
                for (entry, exit) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                    let axis = hinges[before.index()][entry];
                    if axis == hinges[last.index()][exit].reversed() {
                        let tiles = Tiles::run(self.next(before), last, self.size());
                        visit(Motion { tiles, axis, joints: Some([(before, SENSES[entry]), (last, SENSES[exit])]) });
                    }
                }
            }
        }
    }

    /// Makes a motion, and leaves the tiles that it does not name exactly where they were.
    pub(crate) fn moved(&self, motion: Motion, extent: Extent) -> Result<Self, Reason> {
        let mut board = *self;
        board.turn_quarter(motion)?;
        if extent == Extent::Half {
            // A joint that has just closed would go on by another edge, which is another fold.
            if let Some(&(tile, _)) = motion.joints.iter().flatten().find(|&&(tile, _)| board.joint(tile).is_closed()) {
                return Err(blocked(motion, tile, self.next(tile)));
            }
            board.turn_quarter(motion)?;
        }
        Ok(board)
    }

    fn turn_quarter(&mut self, motion: Motion) -> Result<(), Reason> {
        let Motion { tiles: run, axis, joints } = motion;
        let rest = self.all() - run;
        self.check_path(run, rest, axis)?;
        for &(tile, sense) in joints.iter().flatten() {
            self.joints[tile.index()] = self.joint(tile).moved(sense);
        }
        for tile in rest.iter() {
            self.behind[tile.index()] = self.behind(tile) & rest;
        }
        for tile in run.iter() {
            self.poses[tile.index()] = self.pose(tile).turned(axis);
            self.behind[tile.index()] = self.behind(tile) & run;
            for fixed in rest.iter() {
                if self.centre(fixed) == self.centre(tile) {
                    self.land(tile, fixed, axis);
                }
            }
        }
        self.check_strings()
    }

    /// No tile passes through a tile or a hinge, or slides across a tile.
    fn check_path(&self, run: Tiles, rest: Tiles, axis: Axis) -> Result<(), Reason> {
        let crosses_slabs = |tile| self.joint(tile).is_straight() && self.toward_hinge(tile).dot(axis.spin) != 0;
        for moving in run.iter() {
            let pose = self.pose(moving);
            for fixed in rest.iter() {
                let other = self.pose(fixed);
                let pressed = pose.centre == other.centre
                    && self.behind(moving).contains(fixed) != (axis.velocity(pose.centre).dot(pose.face) > 0);
                // A hinge only adds to its tiles when a square turns in the plane between them.
                let cut = |square: Vector, hinged: Tile| square.dot(axis.spin) != 0 && crosses_slabs(hinged);
                if pressed
                    || sweep::hits(axis, pose.centre, other.centre)
                    || cut(pose.face, fixed) && sweep::hits(axis, pose.centre, self.hinge_middle(fixed))
                    || cut(other.face, moving) && sweep::hits(axis, self.hinge_middle(moving), other.centre)
                {
                    return Err(Reason::Blocked { moving, fixed });
                }
            }
        }
        Ok(())
    }

    /// A tile joins a stack on the side that it arrives from.
    fn land(&mut self, moving: Tile, fixed: Tile, axis: Axis) {
        let heading = axis.velocity(self.centre(moving));
        if heading.dot(self.pose(moving).face) < 0 {
            self.behind[moving.index()] = self.behind(moving) | fixed.into();
        }
        if heading.dot(self.pose(fixed).face) > 0 {
            self.behind[fixed.index()] = self.behind(fixed) | moving.into();
        }
    }
}

/// The refusal for two neighbours, one in the run and one not, that would be pressed together.
pub(super) fn blocked(motion: Motion, one: Tile, other: Tile) -> Reason {
    let (moving, fixed) = if motion.tiles.contains(one) { (one, other) } else { (other, one) };
    Reason::Blocked { moving, fixed }
}
