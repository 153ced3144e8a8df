//! A cube's colours, its layout, and what is drawn over them.

use crate::cube::{Face, Facelets, FaceletsError, Listing, PartialFacelets};

use crate::scene::Colour;

pub struct Scheme {
    /// As attributes and the API spell it.
    pub name: &'static str,
    /// For the faces URFDLB.
    pub colours: [u32; 6],
}

pub const SCHEMES: [Scheme; 4] = [
    Scheme { name: "western", colours: [0xfafaf7, 0xe0303a, 0x1fae58, 0xffd524, 0xff861f, 0x2468e0] },
    // The same cube, upside down with green still in front.
    Scheme { name: "yellow-top", colours: [0xffd524, 0xff861f, 0x1fae58, 0xfafaf7, 0xe0303a, 0x2468e0] },
    Scheme { name: "japanese", colours: [0xfafaf7, 0xe0303a, 0x1fae58, 0x2468e0, 0xff861f, 0xffd524] },
    // No red against green, and six clear steps of lightness.
    Scheme { name: "colour-blind", colours: [0xfafaf7, 0xc24a00, 0x56b4e9, 0xf0e442, 0x4a4a4a, 0x1f4fd8] },
];

/// How a cube is laid out in its picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Solid,
    /// The U face, with a rim of side stickers.
    Top,
    Net,
    /// From in front, and from behind.
    Both,
    /// Its hidden faces float beside it.
    Hints,
}

impl Layout {
    pub const ALL: [Self; 5] = [Self::Solid, Self::Top, Self::Net, Self::Both, Self::Hints];

    /// As links, attributes and the API spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Solid => "solid",
            Self::Top => "top",
            Self::Net => "net",
            Self::Both => "both",
            Self::Hints => "hints",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|layout| layout.name() == name)
    }

    pub fn is_flat(self) -> bool {
        matches!(self, Self::Top | Self::Net)
    }
}

/// Something that can be shown on the stickers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Letters,
    /// Dims what the operation leaves alone.
    Dim,
    /// Shows which way each middle is turned.
    Marks,
    /// Shows the cycles of the operation.
    Arrows,
}

impl Overlay {
    pub const ALL: [Self; 4] = [Self::Letters, Self::Dim, Self::Marks, Self::Arrows];

    /// As attributes and the API spell it. Links have its first letter.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Letters => "letters",
            Self::Dim => "dim",
            Self::Marks => "marks",
            Self::Arrows => "arrows",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub colours: [u32; 6],
    pub layout: Layout,
    /// For each [`Overlay`], whether it is shown.
    overlays: [bool; 4],
}

impl Default for Style {
    fn default() -> Self {
        Self { colours: SCHEMES[0].colours, layout: Layout::Solid, overlays: [false; 4] }
    }
}

impl Style {
    /// Stickers that are named by colour go to the faces that have those colours here, if any do.
    pub fn read_facelets(self, letters: &str) -> Result<PartialFacelets, FaceletsError> {
        let facelets = letters.parse::<Listing>()?.facelets;
        let face_of = |rgb: u32| self.colours.iter().position(|&own| own == rgb).map(|at| Face::ALL[at]);
        Ok(match SCHEMES[0].colours.map(face_of) {
            [Some(u), Some(r), Some(f), Some(d), Some(l), Some(b)] if Facelets::names_colours(letters) => {
                facelets.recoloured([u, r, f, d, l, b])
            }
            _ => facelets,
        })
    }

    pub fn colour(&self, face: Face) -> Colour {
        Colour::hex(self.colours[face as usize])
    }

    pub fn shows(&self, overlay: Overlay) -> bool {
        self.overlays[overlay as usize]
    }

    pub fn shown(self) -> impl Iterator<Item = Overlay> {
        Overlay::ALL.into_iter().filter(move |&overlay| self.shows(overlay))
    }

    /// The same colours, with these overlays and no others.
    pub fn showing(self, overlays: &[Overlay]) -> Self {
        Self { overlays: Overlay::ALL.map(|overlay| overlays.contains(&overlay)), ..self }
    }

    pub fn toggled(mut self, overlay: Overlay) -> Self {
        self.overlays[overlay as usize] = !self.shows(overlay);
        self
    }

    pub fn laid_out(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    pub fn coloured(self, colours: [u32; 6]) -> Self {
        Self { colours, ..self }
    }
}
