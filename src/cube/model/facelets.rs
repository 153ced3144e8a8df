//! The colours of a cube's stickers, whether or not a real cube can have them.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::face::Face;
use super::geometry::{Place, Size};
use super::state::Cube;
use crate::typed::plain;

/// The initials of the usual colours of U, R, F, D, L and B.
const INITIALS: [char; 6] = ['W', 'R', 'G', 'Y', 'O', 'B'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facelets {
    pub(in crate::cube) size: Size,
    /// One for each [`Place`].
    pub(in crate::cube) colours: Vec<Face>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FaceletsError {
    NotAColour(char),
    Mixed,
    Count(usize),
}

impl Facelets {
    /// Whether `text` names colours, and not faces. `R` and `B` are the same in both.
    pub fn names_colours(text: &str) -> bool {
        text.chars().any(|letter| matches!(plain(letter).to_ascii_uppercase(), 'W' | 'G' | 'Y' | 'O'))
    }

    /// The size of the cube, if `text` is a list of its stickers and hardly meant as moves.
    pub fn size_if_listed(text: &str) -> Option<Size> {
        let facelets: Self = text.parse().ok()?;
        let (counts, side) = (Face::ALL.map(|colour| facelets.count(colour)), facelets.size.get());
        let has_rows = text.split_whitespace().all(|word| word.len() >= side);
        (counts == [side * side; 6] || has_rows && !counts.contains(&0)).then_some(facelets.size)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn colours(&self) -> &[Face] {
        &self.colours
    }

    pub fn count(&self, colour: Face) -> usize {
        self.colours.iter().filter(|&&other| other == colour).count()
    }

    /// Whether an outer layer has one colour on its face and on each of its four sides.
    pub(crate) fn has_finished_layer(&self) -> bool {
        let size = self.size;
        let is_plain = |layer: Face, side: Face| {
            let places = size.place(side, 0, 0)..size.place(side, size.get(), 0);
            let own = places.filter(|&place| size.cubelet(place).slice(layer) == 1);
            own.map(|place| self.colours[place]).collect::<Vec<_>>().windows(2).all(|pair| pair[0] == pair[1])
        };
        Face::ALL.into_iter().any(|layer| Face::ALL.into_iter().all(|side| is_plain(layer, side)))
    }

    pub fn paint(&mut self, place: Place, colour: Face) {
        self.colours[place] = colour;
    }
}

impl From<&Cube> for Facelets {
    fn from(cube: &Cube) -> Self {
        Self { size: cube.size(), colours: cube.colours() }
    }
}

impl FromStr for Facelets {
    type Err = FaceletsError;

    fn from_str(text: &str) -> Result<Self, FaceletsError> {
        let (mut colours, mut has_faces, mut has_initials) = (Vec::new(), false, false);
        for letter in text.chars().filter(|&letter| !matches!(plain(letter), ' ' | '\n')) {
            let capital = plain(letter).to_ascii_uppercase();
            let by_face = u8::try_from(capital).ok().and_then(Face::lettered);
            let by_initial = INITIALS.iter().position(|&own| own == capital).map(|at| Face::ALL[at]);
            colours.push(by_face.or(by_initial).ok_or(FaceletsError::NotAColour(letter))?);
            has_faces |= by_initial.is_none();
            has_initials |= by_face.is_none();
        }
        if has_faces && has_initials {
            return Err(FaceletsError::Mixed);
        }
        let size = Size::all().find(|size| size.stickers() == colours.len());
        Ok(Self { size: size.ok_or(FaceletsError::Count(colours.len()))?, colours })
    }
}

impl fmt::Display for Facelets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.colours.iter().try_for_each(|colour| f.write_char(colour.letter()))
    }
}
