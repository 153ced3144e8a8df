//! The colours of a cube's stickers, of which some may be unknown.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::face::Face;
use super::facelets::{Facelets, FaceletsError};
use super::geometry::{Place, Size};
use super::hold::whole_turns;
use super::state::Cube;
use crate::typed::plain;

const UNKNOWN: char = '?';
/// The stickers of three corners. Any other colour scheme has at least four that the usual one lacks.
const MOST_MISFITS: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartialFacelets {
    size: Size,
    /// One for each [`Place`].
    colours: Vec<Option<Face>>,
}

impl PartialFacelets {
    /// There must be a colour or a gap for each sticker.
    pub fn new(size: Size, colours: Vec<Option<Face>>) -> Self {
        assert_eq!(colours.len(), size.stickers());
        Self { size, colours }
    }

    pub fn blank(size: Size) -> Self {
        Self { size, colours: vec![None; size.stickers()] }
    }

    pub fn paint(&mut self, place: Place, colour: Option<Face>) {
        self.colours[place] = colour;
    }

    pub fn solved(size: Size) -> Self {
        Self { size, colours: (0..size.stickers()).map(|place| Some(size.face(place))).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn colours(&self) -> &[Option<Face>] {
        &self.colours
    }

    /// Where these stickers are after the moves that made `effect`.
    pub fn after(&self, effect: &Cube) -> Self {
        Self {
            size: self.size,
            colours: (0..self.size.stickers()).map(|place| self.colours[effect.home(place)]).collect(),
        }
    }

    /// With each colour replaced by the one that has its place in `colours`.
    pub fn recoloured(&self, colours: [Face; 6]) -> Self {
        Self { size: self.size, colours: self.colours.iter().map(|own| own.map(|own| colours[own as usize])).collect() }
    }

    pub fn is_solved(&self) -> bool {
        let is_plain = |face: &[Option<Face>]| face.iter().all(|&colour| colour.is_some() && colour == face[0]);
        self.colours.chunks(self.size.get().pow(2)).all(is_plain)
    }

    /// The same, if every colour is known.
    pub fn complete(&self) -> Option<Facelets> {
        Some(Facelets { size: self.size, colours: self.colours.iter().copied().collect::<Option<_>>()? })
    }

    /// For each sticker, a place on the solved cube that its piece's colours fit. It is its own if none do, and
    /// so is every sticker's if many pieces fit none, as in another colour scheme.
    pub fn homes(&self) -> Vec<Place> {
        let (size, turns) = (self.size, whole_turns(self.size));
        let home = |place: Place| {
            let piece = size.cubelet(place).places();
            let fits = |turn: &&Cube| {
                piece.iter().all(|&own| self.colours[own].is_none_or(|colour| colour == turn.colour(own)))
            };
            turns.iter().find(fits).map(|turn| turn.home(place))
        };
        let homes: Vec<Option<Place>> = (0..size.stickers()).map(home).collect();
        let is_usual = homes.iter().filter(|home| home.is_none()).count() <= MOST_MISFITS;
        (0..size.stickers()).map(|place| homes[place].filter(|_| is_usual).unwrap_or(place)).collect()
    }
}

impl From<&Facelets> for PartialFacelets {
    fn from(facelets: &Facelets) -> Self {
        Self { size: facelets.size, colours: facelets.colours.iter().copied().map(Some).collect() }
    }
}

impl FromStr for PartialFacelets {
    type Err = FaceletsError;

    fn from_str(text: &str) -> Result<Self, FaceletsError> {
        let letters: Vec<char> = text.chars().map(plain).filter(|letter| !matches!(letter, ' ' | '\n')).collect();
        let known: Facelets =
            letters.iter().map(|&letter| if letter == UNKNOWN { 'R' } else { letter }).collect::<String>().parse()?;
        let colours = letters.iter().zip(known.colours).map(|(&letter, colour)| (letter != UNKNOWN).then_some(colour));
        Ok(Self { size: known.size, colours: colours.collect() })
    }
}

impl fmt::Display for PartialFacelets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.colours.iter().try_for_each(|colour| f.write_char(colour.map_or(UNKNOWN, Face::letter)))
    }
}
