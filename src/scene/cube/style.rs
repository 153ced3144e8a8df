use crate::cube::Face;
use crate::scene::Colour;

/// Named colour schemes, for the faces URFDLB.
pub const SCHEMES: [(&str, [u32; 6]); 3] = [
    ("Western", [0xfafaf7, 0xe0303a, 0x1fae58, 0xffd524, 0xff861f, 0x2468e0]),
    ("Japanese", [0xfafaf7, 0xe0303a, 0x1fae58, 0x2468e0, 0xff861f, 0xffd524]),
    // No red against green, and six clear steps of lightness.
    ("Colour-blind", [0xfafaf7, 0xc24a00, 0x56b4e9, 0xf0e442, 0x4a4a4a, 0x1f4fd8]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub colours: [u32; 6],
    pub letters: bool,
    /// Dims what the operation leaves alone.
    pub dim: bool,
    /// Shows which way each middle is turned.
    pub marks: bool,
    /// Shows the cycles of the operation.
    pub arrows: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self { colours: SCHEMES[0].1, letters: false, dim: false, marks: false, arrows: false }
    }
}

impl Style {
    pub fn colour(&self, face: Face) -> Colour {
        Colour::hex(self.colours[face as usize])
    }

    /// Each switch, with its letter in a link.
    pub fn switches(&mut self) -> [(char, &mut bool); 4] {
        [('l', &mut self.letters), ('d', &mut self.dim), ('m', &mut self.marks), ('a', &mut self.arrows)]
    }
}
