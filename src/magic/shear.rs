//! Shears: four joints on parallel lines, which turn together as a parallelogram.

use super::board::Board;
use super::joint::Sense;
use super::lattice::{Axis, Vector};
use super::motion::{Hinges, Motion, Relative, SENSES};
use super::refusal::Reason;
use super::tile::{Tile, Tiles};

/// The ring in four bodies. Each begins after its joint, on its pivot. The first and third turn,
/// the second is carried along between them, and the fourth stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shear {
    pub bodies: [Tiles; 4],
    pivots: [Vector; 4],
    joints: [(Tile, Sense); 4],
}

impl Shear {
    pub(super) fn motion(self, spin: Vector) -> Motion {
        Motion {
            tiles: self.bodies[0] | self.bodies[2],
            axis: Axis { pivot: self.pivots[0], spin },
            hinges: Hinges::Four(self),
        }
    }

    /// The same move, made while holding the first body still.
    pub(super) fn shifted(mut self) -> Self {
        self.bodies.rotate_left(1);
        self.pivots.rotate_left(1);
        self.joints.rotate_left(1);
        self
    }

    /// The arm whose turning moves `tile`, which lies at `centre`.
    pub(super) fn lever(&self, tile: Tile, centre: Vector) -> Vector {
        let [first, second, _, fourth] = self.pivots;
        let body = self.bodies.iter().position(|body| body.contains(tile));
        [centre - first, second - first, centre - fourth, Vector::ZERO][body.unwrap_or(3)]
    }

    pub(super) fn joints(&self) -> &[(Tile, Sense)] {
        &self.joints
    }

    /// Every pair of bodies, and how the first of them moves as seen from the second.
    fn pairs(&self, spin: Vector) -> [(Tiles, Tiles, Relative); 6] {
        let ([b, c, d, a], pivots) = (self.bodies, self.pivots);
        let turn = |at: usize| Relative::Turn(Axis { pivot: pivots[at], spin });
        let slide = |at: usize, spin| Relative::Slide { arm: pivots[at] - pivots[0], spin };
        [
            (b, a, turn(0)),
            (b, c, turn(1)),
            (d, c, turn(2)),
            (d, a, turn(3)),
            (c, a, slide(1, spin)),
            (d, b, slide(3, -spin)),
        ]
    }
}

impl Board {
    /// Visits every shear that the hinges offer, legal or not. Tile 1 stays still in all of them.
    pub(super) fn each_shear(&self, visit: &mut dyn FnMut(Motion)) {
        let hinges: Vec<((Tile, Sense), Axis)> =
            self.tiles().flat_map(|tile| SENSES.map(|sense| ((tile, sense), self.hinge(tile, sense)))).collect();
        let later =
            |after: Tile, spin: Vector| hinges[2 * after.number()..].iter().filter(move |(_, axis)| axis.spin == spin);
        for &(first, Axis { pivot: p, spin }) in &hinges {
            // With two neighbouring pivots on one line it would be two plain folds.
            for &(second, Axis { pivot: q, .. }) in later(first.0, -spin).filter(|(_, axis)| axis.pivot != p) {
                for &(third, Axis { pivot: r, .. }) in later(second.0, spin).filter(|(_, axis)| axis.pivot != q) {
                    for &(fourth, Axis { pivot: s, .. }) in
                        later(third.0, -spin).filter(|(_, axis)| axis.pivot == p + r - q)
                    {
                        let joints = [first, second, third, fourth];
                        let bodies = std::array::from_fn(|at| {
                            Tiles::run(self.next(joints[at].0), joints[(at + 1) % 4].0, self.size())
                        });
                        visit(Shear { bodies, pivots: [p, q, r, s], joints }.motion(spin));
                    }
                }
            }
        }
    }

    /// Returns the shear that would go on from here.
    pub(super) fn shear_quarter(&mut self, mut shear: Shear, spin: Vector) -> Result<Motion, Reason> {
        for (moving, fixed, relative) in shear.pairs(spin) {
            self.check_path(moving, fixed, relative)?;
        }
        let axis = Axis { pivot: shear.pivots[0], spin };
        let drift = axis.carry(shear.pivots[1]) - shear.pivots[1];
        for (at, body) in shear.bodies.into_iter().enumerate() {
            for tile in body.iter() {
                let pose = &mut self.poses[tile.index()];
                match at {
                    0 => *pose = pose.turned(axis),
                    1 => pose.centre += drift,
                    2 => *pose = pose.turned(Axis { pivot: shear.pivots[3], spin }),
                    _ => {}
                }
            }
            self.leave_stacks(body);
        }
        shear.pivots[1] += drift;
        shear.pivots[2] += drift;
        for (moving, fixed, relative) in shear.pairs(spin) {
            self.land(moving, fixed, relative);
        }
        Ok(shear.motion(spin))
    }
}
