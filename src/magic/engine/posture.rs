//! A ring of eight between lattice states, with its joints at any angle. No rule depends on this:
//! it finds compound moves ahead of time, and draws them.

use std::f32::consts::FRAC_PI_2;

use glam::Vec3;

use crate::magic::model::{Board, Edge, Joint, Pose, Sense, Tile};

/// Only the Magic has compound moves.
pub const SIZE: usize = 8;

/// Where one tile is, off the lattice. Its fields are those of a [`Pose`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Placement {
    pub centre: Vec3,
    pub a: Vec3,
    pub b: Vec3,
    pub face: Vec3,
}

impl From<Pose> for Placement {
    fn from(pose: Pose) -> Self {
        let [centre, a, b, face] = [pose.centre, pose.toward(Edge::A), pose.toward(Edge::B), pose.face];
        Self { centre: centre.as_vec3(), a: a.as_vec3(), b: b.as_vec3(), face: face.as_vec3() }
    }
}

impl Placement {
    pub fn top(self, tile: Tile) -> Vec3 {
        if tile.is_odd() { self.b } else { -self.b }
    }

    /// From the centre to the hinge of a joint that stands at `step`.
    pub fn toward_hinge(self, step: f32) -> Vec3 {
        match edge_at(step) {
            Edge::A => self.a,
            Edge::B => self.b,
            Edge::C => -self.a,
            Edge::D => -self.b,
        }
    }

    /// As [`Pose::across`], for any part of a step.
    fn across(self, step: f32) -> Self {
        let out = self.toward_hinge(step);
        let [cosine, sine] = glam::Vec2::from_angle(step * FRAC_PI_2).to_array();
        let sine = sine * widening(step);
        let (onward, face) = (sine * self.face - cosine * out, -sine * out - cosine * self.face);
        let (a, b) = match edge_at(step) {
            Edge::A => (-onward, self.b),
            Edge::B => (self.a, -onward),
            Edge::C => (onward, self.b),
            Edge::D => (self.a, onward),
        };
        Self { centre: self.centre + out + onward, a, b, face }
    }
}

fn lower_joint(step: f32) -> Joint {
    Joint::at(step.floor() as i32 as u8)
}

fn edge_at(step: f32) -> Edge {
    lower_joint(step).edge(Sense::Onward)
}

/// 1 where the angle between the fronts grows with the step, and −1 where it shrinks.
fn widening(step: f32) -> f32 {
    if lower_joint(step).notch() % 8 < 4 { 1.0 } else { -1.0 }
}

/// Each joint's place on its circle of 16 steps. It may run past 0 or 16.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Posture(pub [f32; SIZE]);

impl Posture {
    pub fn of(board: &Board) -> Self {
        Self(std::array::from_fn(|at| board.joints[at].notch().into()))
    }

    /// With each joint moved by so many hundredths of a step.
    pub fn moved(mut self, hundredths: &[i16; SIZE]) -> Self {
        self.0.iter_mut().zip(hundredths).for_each(|(step, &more)| *step += f32::from(more) / 100.0);
        self
    }

    /// The most that any joint differs by.
    pub fn distance(&self, other: &Self) -> f32 {
        (0..SIZE).map(|at| (self.0[at] - other.0[at]).abs()).fold(0.0, f32::max)
    }

    /// Each tile in turn from `first`, and then the first again, where the last joint puts it.
    pub fn placements(&self, first: Placement) -> [Placement; SIZE + 1] {
        let mut placements = [first; SIZE + 1];
        for (at, &step) in self.0.iter().enumerate() {
            placements[at + 1] = placements[at].across(step);
        }
        placements
    }

    /// A posture on the way to `end`, with the ring closed. A joint that is at the same whole step at
    /// both ends stays there.
    pub fn toward(&self, end: &Self, share: f32) -> Self {
        let (mut posture, mut is_free) = (*self, [true; SIZE]);
        for (at, step) in posture.0.iter_mut().enumerate() {
            is_free[at] = end.0[at] != *step || step.floor() != *step;
            *step += (end.0[at] - *step) * share;
        }
        posture.closed(is_free)
    }

    pub fn is_closed(&self) -> bool {
        self.equations([false; SIZE]).iter().all(|row| row[SIZE].abs() < 2e-3)
    }

    /// The nearest posture in which the ring closes, by Gauss-Newton steps.
    pub fn closed(mut self, is_free: [bool; SIZE]) -> Self {
        for _ in 0..30 {
            let mut rows = self.equations(is_free);
            if rows.iter().all(|row| row[SIZE].abs() < 5e-5) {
                break;
            }
            // Once the rows are at right angles, each can be met without spoiling the others.
            for at in 0..rows.len() {
                let row = rows[at];
                let along = |other: &Equation| (0..SIZE).map(|joint| row[joint] * other[joint]).sum::<f32>();
                // The small term keeps a row that says nothing new from throwing the ring about.
                let weight = 1.0 / (along(&row) + 1e-4);
                for later in &mut rows[at + 1..] {
                    let overlap = along(later) * weight;
                    later.iter_mut().zip(row).for_each(|(value, own)| *value -= overlap * own);
                }
                self.0.iter_mut().zip(row).for_each(|(step, own)| *step -= own * row[SIZE] * weight);
            }
        }
        self
    }

    /// One for each of the three ways that the ring's end can turn, and the three that it can shift.
    fn equations(&self, is_free: [bool; SIZE]) -> [Equation; 6] {
        let placements = self.placements(ORIGIN);
        let (end, mut rows) = (placements[SIZE], [[0.0; SIZE + 1]; 6]);
        let mut set_column = |at: usize, turn: Vec3, shift: Vec3| {
            for axis in 0..3 {
                (rows[axis][at], rows[axis + 3][at]) = (turn[axis], shift[axis]);
            }
        };
        for at in (0..SIZE).filter(|&at| is_free[at]) {
            let (tile, step) = (placements[at], self.0[at]);
            let out = tile.toward_hinge(step);
            let spin = tile.face.cross(out) * (widening(step) * FRAC_PI_2);
            set_column(at, spin, spin.cross(end.centre - tile.centre - out));
        }
        let turned = ORIGIN.a.cross(end.a) + ORIGIN.b.cross(end.b) + ORIGIN.face.cross(end.face);
        set_column(SIZE, turned / 2.0, end.centre);
        rows
    }
}

/// How each joint moves the ring's end along one axis, and last how far off the end is.
type Equation = [f32; SIZE + 1];

pub const ORIGIN: Placement = Placement { centre: Vec3::ZERO, a: Vec3::NEG_X, b: Vec3::Y, face: Vec3::Z };
