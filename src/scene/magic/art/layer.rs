//! Art as data: what is printed on one side of one tile.

use glam::Vec2;

use crate::magic::Edge;
use crate::scene::Colour;

pub const NIGHT: Colour = Colour::hex(0x1e2950);
pub const IVORY: Colour = Colour::hex(0xf7f1e3);

pub struct FaceArt {
    pub ground: Colour,
    /// In painting order.
    pub layers: Vec<Layer>,
    pub placement: Placement,
}

/// Where an author's picture lies on a face: its top left corner, and one tile to the right of that and below it.
pub type Placement = [Vec2; 3];

/// Lengths are in tiles, from the middle of the face, with `y` toward the tile's top.
pub enum Layer {
    Patch {
        colour: Colour,
        outline: Vec<Vec2>,
    },
    /// The tile's number in the middle, turning with it, and a star in a corner while that is upside down.
    Number {
        colour: Colour,
        height: f32,
    },
    /// The tile's number in a corner, small and always upright. Thumbnails leave it out.
    Label {
        colour: Colour,
    },
    /// The letter of an edge, beside that edge.
    Letter {
        edge: Edge,
        colour: Colour,
    },
}
