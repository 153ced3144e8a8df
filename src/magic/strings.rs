//! What the strings demand of a puzzle at rest.

use super::board::Board;
use super::lattice::Vector;
use super::refusal::Reason;
use super::tile::Tile;

impl Board {
    /// Closed neighbours touch, and two hinges on one lattice edge do not interleave.
    pub(super) fn check_strings(&self) -> Result<(), Reason> {
        let mut middles = [Vector::MIN; super::tile::MAX_TILES];
        for tile in self.tiles() {
            if self.joint(tile).is_closed() {
                if let Some(between) = self.wrapped_by(tile) {
                    return Err(Reason::Wraps(tile, self.next(tile), between));
                }
                continue;
            }
            let middle = self.hinge_middle(tile);
            middles[tile.index()] = middle;
            for other in Tile::ring(tile.index()) {
                if middles[other.index()] == middle && self.interleave(tile, other) {
                    return Err(Reason::Interleaved(other, tile));
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn hinge_middle(&self, tile: Tile) -> Vector {
        self.centre(tile) + self.toward_hinge(tile)
    }

    /// A tile that lies inside the closed joint after `tile`.
    fn wrapped_by(&self, tile: Tile) -> Option<Tile> {
        let next = self.next(tile);
        let inside = if self.joint(tile).angle() == 0 {
            self.stack(tile) - self.behind(tile) - self.behind(next) - tile.into() - next.into()
        } else {
            self.behind(tile) & self.behind(next)
        };
        inside.first()
    }

    /// Whether two open hinges on one lattice edge cross, as chords of the circle round it. Chords
    /// that share a tile only touch.
    fn interleave(&self, one: Tile, other: Tile) -> bool {
        if self.next(one) == other || self.next(other) == one {
            return false;
        }
        let (middle, out) = (self.hinge_middle(one), self.toward_hinge(one));
        let spin = out.cross(self.pose(one).face);
        let bearing = |tile: Tile| {
            let ray = self.centre(tile) - middle;
            let quadrant = [out, spin.cross(out), -out].iter().take_while(|&&arm| arm != ray).count();
            (quadrant, self.mates_toward(tile, ray.cross(spin)).len())
        };
        let (from, to) = (bearing(one), bearing(self.next(one)));
        let inside = |tile| (from.min(to)..from.max(to)).contains(&bearing(tile));
        inside(other) != inside(self.next(other))
    }
}
