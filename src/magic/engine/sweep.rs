//! The exact test of whether one shape hits another during a quarter turn.
//!
//! Seen along the axis, a tile is a unit segment in one slab or a unit square in one plane, and a
//! straight hinge between two slabs is a segment in the plane between them. Only shapes at the
//! same depth can meet. Lattice lines change their order round a circle only at whole r², so it
//! is enough to compare the arcs that two shapes cover on the circles 2r² = m, for odd m.

use crate::magic::model::{Axis, Vector};

/// Whether the shape centred at `moving` hits the one at `fixed`, which is at the same depth, as it
/// turns. Touching is not hitting.
pub fn turns_into(axis: Axis, moving: Vector, fixed: Vector) -> bool {
    let (moving, fixed) = (Shape::new(axis, moving), Shape::new(axis, fixed));
    let quadrants_ahead = (fixed.quadrant + 4 - moving.quadrant) % 4;
    if quadrants_ahead > 1 {
        return false;
    }
    let inner = moving.inner().max(fixed.inner());
    let outer = moving.outer().min(fixed.outer());
    (inner..outer).any(|r2| {
        let (moving, fixed) = (moving.arc(2 * r2 + 1), fixed.arc(2 * r2 + 1));
        if quadrants_ahead == 0 { moving.0 < fixed.1 } else { fixed.0 < moving.1 }
    })
}

/// The same for a shape that keeps its attitude and follows the end of `arm`.
///
/// It hits when the end of the arm passes through a box as large as both shapes together. Within
/// one quadrant y² grows and x² falls along the circle, so each side of the box bounds y².
pub fn slides_into(arm: Vector, spin: Vector, moving: Vector, fixed: Vector) -> bool {
    let mut across = Vector::new(spin.z, spin.x, spin.y);
    while arm.dot(across) <= 0 || arm.dot(spin.cross(across)) < 0 {
        across = spin.cross(across);
    }
    let (centre, half) = (fixed - moving + arm, (moving & 1) + (fixed & 1));
    let doubled_square = |value: i8| 2 * i32::from(value) * i32::from(value).abs();
    // Doubled, so that an open interval can be written as a closed one.
    let bounds = |along: Vector| {
        let (middle, half) = (centre.dot(along), half.dot(along).abs());
        (doubled_square(middle - half) + i32::from(half > 0), doubled_square(middle + half) - i32::from(half > 0))
    };
    let start = doubled_square(arm.dot(spin.cross(across)));
    let radius = start + doubled_square(arm.dot(across));
    let meets = |across: Vector, from: i32, to: i32| {
        let (x, y) = (bounds(across), bounds(spin.cross(across)));
        from.max(y.0).max(radius - x.1) <= to.min(y.1).min(radius - x.0)
    };
    // Between the two quadrants the arc crosses x = 0, but only touches y = r.
    let crosses = start > 0 && half.dot(across) == 0;
    meets(across, start + 1, radius - 1 + i32::from(crosses)) || meets(spin.cross(across), 1, start - 1)
}

/// The squares of the least and the greatest distance from `axis` to the shape at `centre`.
pub fn squared_radii(axis: Axis, centre: Vector) -> (i32, i32) {
    let offset = ((centre - axis.pivot).abs() * (Vector::ONE - axis.spin.abs())).as_ivec3();
    ((offset >> 1i32).length_squared(), ((offset + 1) >> 1i32).length_squared())
}

/// A shape turned back into the first quadrant, with its bounds squared.
struct Shape {
    quadrant: u8,
    x2: (i32, i32),
    y2: (i32, i32),
}

impl Shape {
    fn new(axis: Axis, centre: Vector) -> Self {
        let across = Vector::new(axis.spin.z, axis.spin.x, axis.spin.y);
        let offset = centre - axis.pivot;
        let (x, y) = (offset.dot(across), offset.dot(axis.spin.cross(across)));
        let (quadrant, x, y) = match (x, y) {
            (1.., 0..) => (0, x, y),
            (..=0, 1..) => (1, y, -x),
            (..0, ..=0) => (2, -x, -y),
            _ => (3, -y, x),
        };
        let squared_bounds = |centre: i8| {
            let (low, high) = (i32::from(centre) / 2, (i32::from(centre) + 1) / 2);
            (low * low, high * high)
        };
        Self { quadrant, x2: squared_bounds(x), y2: squared_bounds(y) }
    }

    fn inner(&self) -> i32 {
        self.x2.0 + self.y2.0
    }

    fn outer(&self) -> i32 {
        self.x2.1 + self.y2.1
    }

    /// The arc covered on the circle 2r² = m, measured by 2y², which grows with the angle.
    fn arc(&self, m: i32) -> (i32, i32) {
        ((2 * self.y2.0).max(m - 2 * self.x2.1), (2 * self.y2.1).min(m - 2 * self.x2.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hit(moving: [i8; 3], fixed: [i8; 3]) -> bool {
        turns_into(Axis::through(Vector::ZERO, Vector::Z), moving.into(), fixed.into())
    }

    #[test]
    fn a_flap_lands_on_a_tile_without_hitting_it() {
        assert!(!hit([1, 0, 1], [0, 1, 1]));
    }

    #[test]
    fn a_long_flap_hits_a_tile_that_stands_in_its_arc() {
        assert!(hit([3, 0, 1], [2, 1, 1]));
        assert!(!hit([3, 0, 1], [2, -1, 1]), "behind the flap");
    }

    #[test]
    fn an_edge_may_scrape_along_a_tile() {
        assert!(!hit([1, 0, 1], [1, 2, 1]));
    }

    #[test]
    fn a_square_cannot_slide_on_another_or_cut_a_hinge() {
        assert!(hit([1, 1, 0], [1, 1, 0]));
        assert!(hit([1, 1, 0], [0, 1, 0]));
        assert!(!hit([1, 1, 0], [1, 0, 0]), "it moves away from this hinge");
    }
}
