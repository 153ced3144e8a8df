//! The order in which tiles are painted, which must be right at every instant of a fold.
//!
//! Sorting by distance is not enough: a long flap can be nearer than a tile at one end and farther
//! at the other. So each pair that overlaps on the screen is ordered by a plane between them.

use glam::{Vec2, Vec3};

use super::figure::Figure;
use super::slab::Slab;
use crate::magic::{Tile, Tiles};
use crate::scene::Plane;

const TOUCHING: f32 = 1e-3;

/// The corners of a tile on the screen.
struct Outlines {
    /// Without thickness, and drawn in a hair so that touching is not overlapping.
    face: [Vec2; 8],
    solid: [Vec2; 8],
}

fn span(values: impl IntoIterator<Item = f32>) -> (f32, f32) {
    values.into_iter().fold((f32::MAX, f32::MIN), |(low, high), value| (low.min(value), high.max(value)))
}

impl Figure {
    pub(super) fn back_to_front(&self) -> Vec<&Slab> {
        let outlines: Vec<Outlines> = self.slabs.iter().map(|slab| self.outlines(slab)).collect();
        // What each tile covers with its face, and what with any part of it.
        let mut under_face = vec![Tiles::NONE; self.slabs.len()];
        let mut under_solid = under_face.clone();
        for (at, one) in self.slabs.iter().enumerate() {
            for other in &self.slabs[..at] {
                let (own, theirs) = (&outlines[at], &outlines[other.tile.index()]);
                if !overlap(&own.solid, &theirs.solid) {
                    continue;
                }
                let (near, far) =
                    if self.is_nearer(one, other) { (one.tile, other.tile) } else { (other.tile, one.tile) };
                under_solid[near.index()] = under_solid[near.index()] | far.into();
                if overlap(&own.face, &theirs.face) {
                    under_face[near.index()] = under_face[near.index()] | far.into();
                }
            }
        }
        let mut waiting = self.board.all();
        let next = || {
            // Rims that overlap can form a cycle, and then faces come first.
            let still_under =
                |tile: &Tile| [&under_face, &under_solid].map(|under| (under[tile.index()] & waiting).len());
            let tile = waiting.iter().min_by_key(still_under)?;
            waiting = waiting - tile.into();
            Some(&self.slabs[tile.index()])
        };
        std::iter::from_fn(next).collect()
    }

    fn outlines(&self, slab: &Slab) -> Outlines {
        let corners = |faces: [Plane; 2]| {
            let corners = faces.map(Plane::corners);
            std::array::from_fn(|at| self.camera.project(corners[at / 4][at % 4]))
        };
        let thin = Plane { right: slab.plane.right * 0.98, up: slab.plane.up * 0.98, ..slab.plane };
        Outlines { face: corners([thin; 2]), solid: corners(slab.faces()) }
    }

    /// Decided without thickness, where tiles never cross. Planes along the tiles come last, since
    /// thickness is what moves tiles across those.
    fn is_nearer(&self, one: &Slab, other: &Slab) -> bool {
        let eye = self.camera.eye_in_world();
        let (a, b) = (one.plane, other.plane);
        // In a compound move two tiles can pass edge by edge, with no plane along either between them.
        let [by_right, by_up] = [a.right, a.up].map(|edge| [edge.cross(b.right), edge.cross(b.up)]);
        let axes = [[a.right, a.up], [b.right, b.up], [a.normal(), b.normal()], by_right, by_up];
        for &axis in axes.as_flattened() {
            let along = |corners: [Vec3; 4]| span(corners.map(|corner| corner.dot(axis)));
            let (own, theirs) = (along(a.corners()), along(b.corners()));
            match (own.0 >= theirs.1 - TOUCHING, own.1 <= theirs.0 + TOUCHING) {
                (true, false) => return eye.dot(axis) > (own.0 + theirs.1) / 2.0,
                (false, true) => return eye.dot(axis) < (own.1 + theirs.0) / 2.0,
                _ => {}
            }
        }
        let toward_eye = a.normal() * (eye - a.origin).dot(a.normal()).signum();
        (one.body().origin - other.body().origin).dot(toward_eye) > 0.0
    }
}

/// Whether two boxes on the screen overlap, by the separating axis test.
fn overlap(one: &[Vec2; 8], other: &[Vec2; 8]) -> bool {
    [one, other]
        .iter()
        .flat_map(|corners| [(0, 1), (1, 2), (2, 3), (3, 0), (0, 4)].map(|(from, to)| corners[to] - corners[from]))
        .all(|edge| {
            let [own, theirs] = [one, other].map(|corners| span(corners.map(|corner| edge.perp_dot(corner))));
            own.0 <= theirs.1 && theirs.0 <= own.1
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::{Board, Moves};
    use crate::scene::View;
    use crate::scene::magic::{Art, Look, Swing};

    /// An independent check: cast rays, and compare distances along them.
    #[test]
    fn the_tile_painted_last_is_the_one_that_a_ray_meets_first() {
        let (mut random, mut board, mut compared) = (fastrand::Rng::with_seed(7), Board::default(), 0);
        for round in 0..6000 {
            // First flat from above, and then standing up, from all sides.
            let (moves, view) = if round < 300 {
                (Moves::HALF, None)
            } else {
                (Moves::SOLID, Some(View { longitude: random.f32() * 360.0, latitude: random.f32() * 172.0 - 86.0 }))
            };
            let fold = random.choice(board.legal(moves)).unwrap();
            let turned = random.f32();
            let figure = Figure::new(
                &board,
                Some(Swing { fold, turned, followed: turned }),
                Look { view, ..Look::board(Art::RINGS) },
            );
            let order = figure.back_to_front();
            for _ in 0..200 {
                let spot = Vec2::new(random.f32() - 0.5, random.f32() - 0.5) * 4.0;
                let distance = |slab: &&Slab| {
                    // Thickness shifts a tile a little, and the order only matters where it is drawn.
                    let hit = |plane| figure.camera.pick(spot, plane).filter(|at| at.abs().max_element() < 0.45);
                    let at = hit(slab.body()).and(hit(slab.plane))?;
                    Some(slab.plane.at(at).distance(figure.camera.eye_in_world()))
                };
                for pair in order.iter().filter_map(distance).collect::<Vec<_>>().windows(2) {
                    assert!(pair[1] < pair[0] + 0.01, "{fold} from {board} at {turned}");
                    compared += 1;
                }
            }
            board = board.play(fold).unwrap();
        }
        assert!(compared > 10_000);
    }
}
