//! The fold engine. Every move is made of quarter turns, flat or not.

use super::board::Board;
use super::fold::{Extent, Moves};
use super::joint::Sense;
use super::lattice::{Axis, Vector, turned};
use super::refusal::Reason;
use super::shear::Shear;
use super::sweep;
use super::tile::{MAX_TILES, Tile, Tiles};

pub(super) const SENSES: [Sense; 2] = [Sense::Onward, Sense::Backward];

/// Tiles that turn, and the hinges that let them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub tiles: Tiles,
    pub axis: Axis,
    pub(super) hinges: Hinges,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hinges {
    /// The whole puzzle turns.
    None,
    /// The joints at the ends of a run, on one line, and the way that each goes.
    Two([(Tile, Sense); 2]),
    Four(Shear),
}

/// How one body moves as seen from another.
#[derive(Clone, Copy)]
pub(super) enum Relative {
    Turn(Axis),
    /// It keeps its attitude, and follows the end of an arm that turns.
    Slide {
        arm: Vector,
        spin: Vector,
    },
}

impl Relative {
    #[inline(always)]
    fn spin(self) -> Vector {
        let (Self::Turn(Axis { spin, .. }) | Self::Slide { spin, .. }) = self;
        spin
    }

    /// Whether `point` moves toward `side`: as it sets off if `time` is 1, as it arrives if it is -1.
    #[inline(always)]
    fn heads(self, point: Vector, side: Vector, time: i8) -> bool {
        match self {
            Self::Turn(axis) => axis.velocity(point).dot(side) > 0,
            // An arm that is square to the tile starts it along its own plane, and only then away.
            Self::Slide { arm, spin } => (spin.cross(arm).dot(side), -time * arm.dot(side)) > (0, 0),
        }
    }

    #[inline(always)]
    fn hits(self, moving: Vector, fixed: Vector) -> bool {
        self.spin().dot(moving - fixed) == 0
            && match self {
                Self::Turn(axis) => sweep::turns_into(axis, moving, fixed),
                Self::Slide { arm, spin } => sweep::slides_into(arm, spin, moving, fixed),
            }
    }
}

impl Motion {
    pub(super) fn whole(board: &Board, spin: Vector) -> Self {
        Self { tiles: board.all(), axis: Axis::through(Vector::ZERO, spin), hinges: Hinges::None }
    }

    /// The same move, made by turning the rest of the ring instead.
    pub fn complement(self, board: &Board) -> Self {
        match self.hinges {
            Hinges::Four(shear) => shear.shifted().motion(-self.axis.spin),
            _ => Self { tiles: board.all() - self.tiles, axis: self.axis.reversed(), ..self },
        }
    }

    pub fn is_shear(&self) -> bool {
        matches!(self.hinges, Hinges::Four(_))
    }

    /// The arm whose turning moves the centre of `tile`. It is zero for a tile that stays.
    pub fn lever(&self, board: &Board, tile: Tile) -> Vector {
        match &self.hinges {
            Hinges::Four(shear) => shear.lever(tile, board.centre(tile)),
            _ => (board.centre(tile) - self.axis.pivot) * i8::from(self.tiles.contains(tile)),
        }
    }

    /// How far the centre of `tile` goes in the first quarter turn.
    pub fn stride(&self, board: &Board, tile: Tile) -> Vector {
        turned(self.lever(board, tile), self.axis.spin) - self.lever(board, tile)
    }

    #[inline(always)]
    pub fn joints(&self) -> &[(Tile, Sense)] {
        match &self.hinges {
            Hinges::None => &[],
            Hinges::Two(joints) => joints,
            Hinges::Four(shear) => shear.joints(),
        }
    }
}

impl Board {
    /// Visits every motion that the hinges offer, legal or not. Tile 1 stays still in all of them.
    pub(crate) fn each_motion(&self, shears: bool, visit: &mut dyn FnMut(Motion)) {
        let mut hinges = [[Axis::through(Vector::ZERO, Vector::ZERO); 2]; MAX_TILES];
        for last in self.tiles() {
            hinges[last.index()] = [self.hinge(last, SENSES[0]), self.hinge(last, SENSES[1])];
            let exits = [hinges[last.index()][0].reversed(), hinges[last.index()][1].reversed()];
            for before in Tile::ring(last.index()) {
                for entry in 0..2 {
                    let axis = hinges[before.index()][entry];
                    if axis == exits[0] || axis == exits[1] {
                        let joints = [(before, SENSES[entry]), (last, SENSES[usize::from(axis == exits[1])])];
                        visit(Motion {
                            tiles: Tiles::run(self.next(before), last, self.size()),
                            axis,
                            hinges: Hinges::Two(joints),
                        });
                    }
                }
            }
        }
        if shears {
            self.each_shear(visit);
        }
    }

    /// Visits every legal move, with the board after it.
    pub(crate) fn each_move(&self, moves: Moves, visit: &mut dyn FnMut(Motion, &Self)) {
        self.each_motion(moves.shears, &mut |motion| {
            if let Ok(board) = &self.moved(motion, moves.extent) {
                visit(motion, board);
            }
        });
    }

    /// Makes a motion, and leaves the tiles that it does not move exactly where they were.
    pub(crate) fn moved(&self, motion: Motion, extent: Extent) -> Result<Self, Reason> {
        let mut board = *self;
        let onward = board.quarter(motion)?;
        if extent == Extent::Half {
            // A joint that has just closed would go on by another edge, which is another fold.
            if let Some(&(tile, _)) = motion.joints().iter().find(|&&(tile, _)| board.joint(tile).is_closed()) {
                return Err(blocked(motion, tile, self.next(tile)));
            }
            board.quarter(onward)?;
        }
        Ok(board)
    }

    /// Returns the motion that would go on from here.
    fn quarter(&mut self, mut motion: Motion) -> Result<Motion, Reason> {
        let Motion { tiles: run, axis, hinges } = motion;
        if let Hinges::Four(shear) = hinges {
            motion = self.shear_quarter(shear, axis.spin)?;
        } else {
            let rest = self.all() - run;
            self.check_path(run, rest, Relative::Turn(axis))?;
            for tile in run.iter() {
                self.poses[tile.index()] = self.pose(tile).turned(axis);
            }
            self.leave_stacks(run);
            self.leave_stacks(rest);
            self.land(run, rest, Relative::Turn(axis));
        }
        for &(tile, sense) in motion.joints() {
            self.joints[tile.index()] = self.joint(tile).moved(sense);
        }
        self.check_strings().map(|()| motion)
    }

    /// No tile passes through a tile or a hinge, or slides across a tile.
    pub(super) fn check_path(&self, run: Tiles, rest: Tiles, relative: Relative) -> Result<(), Reason> {
        let spin = relative.spin();
        // A hinge only adds to its tiles when a square moves in the plane between them.
        let crosses_slabs = |tile| self.joint(tile).is_straight() && self.toward_hinge(tile).dot(spin) != 0;
        for moving in run.iter() {
            let (centre, face) = (self.centre(moving), self.pose(moving).face);
            for fixed in rest.iter() {
                let other = self.centre(fixed);
                let blocked = match spin.dot(centre - other) {
                    0 if centre == other && self.behind(moving).contains(fixed) != relative.heads(centre, face, 1) => {
                        true
                    }
                    0 => relative.hits(centre, other),
                    -1 | 1 if face.dot(spin) != 0 => {
                        crosses_slabs(fixed) && relative.hits(centre, self.hinge_middle(fixed))
                    }
                    -1 | 1 => crosses_slabs(moving) && relative.hits(self.hinge_middle(moving), other),
                    _ => false,
                };
                if blocked {
                    return Err(Reason::Blocked { moving, fixed });
                }
            }
        }
        Ok(())
    }

    /// The tiles of `body` keep their own order, and part from all others.
    pub(super) fn leave_stacks(&mut self, body: Tiles) {
        for tile in body.iter() {
            self.behind[tile.index()] = self.behind(tile) & body;
        }
    }

    /// A tile joins a stack on the side that it arrives from.
    pub(super) fn land(&mut self, run: Tiles, rest: Tiles, relative: Relative) {
        for moving in run.iter() {
            let centre = self.centre(moving);
            for fixed in rest.iter() {
                if self.centre(fixed) != centre {
                    continue;
                }
                if !relative.heads(centre, self.pose(moving).face, -1) {
                    self.behind[moving.index()] = self.behind(moving) | fixed.into();
                }
                if relative.heads(centre, self.pose(fixed).face, -1) {
                    self.behind[fixed.index()] = self.behind(fixed) | moving.into();
                }
            }
        }
    }
}

/// The refusal for two neighbours, one turning and one not, that would be pressed together.
pub(super) fn blocked(motion: Motion, one: Tile, other: Tile) -> Reason {
    let (moving, fixed) = if motion.tiles.contains(one) { (one, other) } else { (other, one) };
    Reason::Blocked { moving, fixed }
}
