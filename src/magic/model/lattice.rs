//! The cubic lattice that tiles lie on.
//!
//! Lengths are in half tiles, so that corners, edge midpoints and centres are all integers:
//! corners have three even coordinates. `x` runs right, `y` up and `z` toward the viewer.

pub type Vector = glam::I8Vec3;

/// Turns `vector` a quarter turn about the unit vector `spin`, by the right-hand rule.
pub fn turned(vector: Vector, spin: Vector) -> Vector {
    spin.cross(vector) + spin * spin.dot(vector)
}

/// One number for each point, which is quicker to compare than its three.
pub fn packed(point: Vector) -> u32 {
    u32::from_le_bytes([point.x as u8, point.y as u8, point.z as u8, 0])
}

/// A lattice line, with a sense of turning about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    /// The point of the line nearest the origin, so that equal axes compare equal.
    pub pivot: Vector,
    pub spin: Vector,
}

impl Axis {
    pub fn through(point: Vector, spin: Vector) -> Self {
        let pivot = point - spin * spin.dot(point);
        Self { pivot, spin }
    }

    pub fn reversed(self) -> Self {
        let spin = -self.spin;
        Self { spin, ..self }
    }

    /// The line, whichever way it turns.
    pub fn unsigned(self) -> Self {
        Self { spin: self.spin.abs(), ..self }
    }

    /// Whether both axes lie on one line, whichever way they turn.
    pub fn is_along(self, other: Self) -> bool {
        self.unsigned() == other.unsigned()
    }

    /// Where a quarter turn takes `point`.
    pub fn carry(self, point: Vector) -> Vector {
        self.pivot + turned(point - self.pivot, self.spin)
    }

    /// The way that `point` is moving at the start of a turn.
    pub fn velocity(self, point: Vector) -> Vector {
        self.spin.cross(point - self.pivot)
    }
}
