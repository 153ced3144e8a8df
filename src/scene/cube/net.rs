//! The cube unfolded into a cross, with all six faces in view.

use glam::Vec2;

use super::stickers::{Dress, PLASTIC, add_sticker, spot};
use crate::cube::{Cube, Face, Place, Size};
use crate::scene::path::rounded;
use crate::scene::{Frame, Path, Picture};

const PITCH: f32 = 3.26;

pub struct Net;

fn middle(face: Face) -> Vec2 {
    Vec2::from([(-0.5, 1.0), (0.5, 0.0), (-0.5, 0.0), (-0.5, -1.0), (-1.5, 0.0), (1.5, 0.0)][face as usize]) * PITCH
}

impl Net {
    /// The six faces with no stickers on them.
    pub fn blank() -> Picture {
        let mut picture = Picture::new(Frame::centred(Vec2::new(4.0, 3.0) * PITCH));
        let mut plastic = Path::default();
        for face in Face::ALL {
            plastic.add_polygon(rounded(Vec2::splat(1.56), 0.18, 4).into_iter().map(|corner| corner + middle(face)));
        }
        picture.fill(plastic, PLASTIC);
        picture
    }

    pub fn picture(cube: &Cube, dress: Dress) -> Picture {
        let (mut picture, size) = (Self::blank(), cube.size());
        for face in Face::ALL {
            let first = size.place(face, 0, 0);
            let places: Vec<Place> = (first..first + size.get().pow(2)).collect();
            dress.draw(cube, &places, 0.0, &|point| point + middle(face), &mut picture);
        }
        dress.draw_cycles(size, &|place| (spot(size, place) + middle(size.face(place)), true), &mut picture);
        picture
    }

    pub fn sticker(size: Size, place: Place) -> Path {
        let mut path = Path::default();
        add_sticker(&mut path, size, place, &|point| point + middle(size.face(place)));
        path
    }
}
