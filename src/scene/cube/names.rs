//! What a person would call the colours of their cube.

use super::style::{SCHEMES, Style};
use crate::cube::{Face, Scheme};
use crate::scene::Colour;

const NAMED: [(&str, u32); 13] = [
    ("white", 0xfafaf7),
    ("red", 0xd02030),
    ("green", 0x20b050),
    ("yellow", 0xffe020),
    ("orange", 0xf07010),
    ("blue", 0x1850e0),
    ("light blue", 0x60c0f0),
    ("purple", 0x8030b0),
    ("pink", 0xff80c0),
    ("brown", 0x704020),
    ("grey", 0x888888),
    ("dark grey", 0x505050),
    ("black", 0x181818),
];

/// The square of the distance between two colours.
fn difference(one: u32, other: u32) -> u32 {
    let channels = Colour::hex(one).channels().into_iter().zip(Colour::hex(other).channels());
    channels.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

impl Style {
    /// For each of its colours, the identifier of the nearest one that has a name.
    pub fn hues(&self) -> [&'static str; 6] {
        self.colours.map(|rgb| NAMED.into_iter().min_by_key(|&(_, own)| difference(rgb, own)).map_or("", |own| own.0))
    }

    /// The colour that a lesson builds first: the one that is nearest to white, as in most books.
    pub fn first_colour(&self) -> Face {
        let distance = |colour: &Face| difference(self.colours[*colour as usize], NAMED[0].1);
        Face::ALL.into_iter().min_by_key(distance).expect("there are six colours")
    }

    /// For each of these colours, the face that has the likest one on most cubes. No two get the same.
    pub fn usual_faces(&self) -> [Face; 6] {
        let misfit = |faces: &[Face; 6]| -> u32 {
            self.colours.iter().zip(faces).map(|(&own, &face)| difference(own, SCHEMES[0].colours[face as usize])).sum()
        };
        let arrangements = Scheme::all().map(|scheme| Face::ALL.map(|colour| scheme.face(colour)));
        arrangements.min_by_key(misfit).expect("there are arrangements")
    }

    /// The same six colours, each on its [`Self::usual_faces`].
    pub fn in_usual_order(self) -> Self {
        let mut colours = self.colours;
        self.usual_faces().into_iter().zip(self.colours).for_each(|(face, own)| colours[face as usize] = own);
        self.coloured(colours)
    }
}
