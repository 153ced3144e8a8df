//! Which stickers are full, dim or grey: `pll`, or `first-layer FR dim U-layer:U`.

use std::fmt;
use std::str::FromStr;

use super::other_stages::{TWIZZLE, VISUAL_CUBE, words_of};
use super::stage::{MaskStage, Sticker};
use super::stickers::Emphasis;
use crate::cube::{Face, Place, Size};
use crate::typed::plain;

/// Every sticker is tried against every part.
const MOST_PARTS: usize = 500;

/// A mask with no parts leaves every sticker full. Any other begins with all of them grey.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mask {
    parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq)]
struct Part {
    word: String,
    emphasis: Emphasis,
    pieces: Pieces,
    /// Only their stickers on this face.
    face: Option<Face>,
}

#[derive(Clone, Debug, PartialEq)]
enum Pieces {
    Stage(MaskStage),
    /// Those that lie in all of these slices, and show on just these faces if any are given.
    Located {
        faces: Vec<Face>,
        slices: Vec<(Face, usize)>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MaskError {
    Word(String),
    Missing { word: String, size: Size },
    TooLong { limit: usize },
}

impl Mask {
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn tells_changes(&self) -> bool {
        self.parts.iter().any(|part| part.pieces == Pieces::Stage(MaskStage::Changed))
    }

    /// For the sticker whose place on the solved cube is `home`.
    pub fn emphasis(&self, size: Size, home: Place, is_changed: bool) -> Emphasis {
        self.emphasis_as_held(size, home, home, is_changed)
    }

    /// The same on a cube that is held so that `home` is at `held`. Stages go by that, and named pieces by their homes.
    pub fn emphasis_as_held(&self, size: Size, home: Place, held: Place, is_changed: bool) -> Emphasis {
        let [at_home, as_held] = [home, held].map(|place| Sticker::at(size, place, is_changed));
        let at_first = if self.is_empty() { Emphasis::Full } else { Emphasis::Grey };
        self.parts.iter().fold(at_first, |so_far, part| match part.pieces {
            Pieces::Stage(_) => part.applied(&as_held, so_far),
            Pieces::Located { .. } => part.applied(&at_home, so_far),
        })
    }

    /// Stages suit any size, but a piece that is named must be there.
    pub fn check(&self, size: Size) -> Result<(), MaskError> {
        let stickers: Vec<Sticker> = (0..size.stickers()).map(|place| Sticker::at(size, place, false)).collect();
        match self.parts.iter().find(|part| !stickers.iter().any(|sticker| part.covers(sticker))) {
            Some(part) => Err(MaskError::Missing { word: part.word.clone(), size }),
            None => Ok(()),
        }
    }

    /// The same, with `emphasis` on the sticker at `home`, or on its whole piece.
    pub fn painted(
        &self,
        size: Size,
        home: Place,
        is_whole_piece: bool,
        emphasis: Emphasis,
    ) -> Result<Self, MaskError> {
        let piece = size.cubelet(home);
        let word = if is_whole_piece { piece.to_string() } else { format!("{piece}:{}", size.face(home)) };
        let mut earlier = self.clone();
        earlier.parts.retain(|part| part.word != word);
        let start = if self.is_empty() && emphasis != Emphasis::Full { "all" } else { "" };
        format!("{start} {earlier} {} {word}", emphasis.name()).parse()
    }
}

impl Part {
    fn read(word: &str, emphasis: Emphasis) -> Option<Self> {
        let (pieces, face) = match word.split_once(':') {
            Some((pieces, face)) => (pieces, Some(read_slice(face).filter(|_| face.len() == 1)?.0)),
            None => (word, None),
        };
        let pieces =
            MaskStage::named(pieces).map(Pieces::Stage).or_else(|| read_location(&pieces.to_ascii_uppercase()))?;
        Some(Self { word: word.to_owned(), emphasis, pieces, face })
    }

    fn covers(&self, sticker: &Sticker) -> bool {
        let is_of_piece = match &self.pieces {
            Pieces::Stage(_) => true,
            Pieces::Located { faces, slices } => {
                let has_faces =
                    faces.len() == sticker.faces.len() && faces.iter().all(|face| sticker.faces.contains(face));
                (has_faces || faces.is_empty())
                    && slices.iter().all(|&(face, slice)| sticker.piece.slice(face) == slice)
            }
        };
        is_of_piece && self.face.is_none_or(|face| face == sticker.face)
    }

    /// A stage's full stickers take this part's emphasis, and its dim ones are no longer grey.
    fn applied(&self, sticker: &Sticker, so_far: Emphasis) -> Emphasis {
        match self.pieces {
            _ if !self.covers(sticker) => so_far,
            Pieces::Located { .. } => self.emphasis,
            Pieces::Stage(stage) => match stage.emphasis(sticker) {
                Emphasis::Full => self.emphasis,
                Emphasis::Dim if (so_far, self.emphasis) == (Emphasis::Grey, Emphasis::Full) => Emphasis::Dim,
                Emphasis::Dim | Emphasis::Grey => so_far,
            },
        }
    }
}

/// `R` or `R2`.
fn read_slice(text: &str) -> Option<(Face, usize)> {
    let face = Face::lettered(text.bytes().next()?.to_ascii_uppercase())?;
    Some((face, if text.len() == 1 { 1 } else { text[1..].parse().ok()? }))
}

/// `UFR`, `U(F2,L3)` or `R2-LAYER`.
fn read_location(text: &str) -> Option<Pieces> {
    if let Some(layer) = text.strip_suffix("-LAYER") {
        return Some(Pieces::Located { faces: Vec::new(), slices: vec![read_slice(layer)?] });
    }
    let (letters, slices) = match text.split_once('(') {
        Some((letters, rest)) => (letters, rest.strip_suffix(')')?.split(',').map(read_slice).collect::<Option<_>>()?),
        None => (text, Vec::new()),
    };
    let faces: Vec<Face> = letters.bytes().map(Face::lettered).collect::<Option<_>>()?;
    let has_own_axis = |at: usize| faces[..at].iter().all(|earlier| earlier.axis() != faces[at].axis());
    (!faces.is_empty() && (0..faces.len()).all(has_own_axis)).then_some(Pieces::Located { faces, slices })
}

/// Spaces, commas and semicolons split words, except within brackets.
fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut is_within) = (String::new(), false);
    for letter in text.chars().map(plain) {
        is_within = letter == '(' || is_within && letter != ')';
        match letter {
            ' ' | '\n' if is_within => {}
            ',' | ';' | '\n' if !is_within => spaced.push(' '),
            _ => spaced.push(letter),
        }
    }
    spaced.split(' ').filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

impl FromStr for Mask {
    type Err = MaskError;

    fn from_str(text: &str) -> Result<Self, MaskError> {
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::default());
        }
        let of_another_site = words_of(TWIZZLE, text).or_else(|| words_of(VISUAL_CUBE, text));
        let text = of_another_site.filter(|_| MaskStage::named(text.trim()).is_none()).unwrap_or(text);
        let (mut parts, mut emphasis) = (Vec::new(), Emphasis::Full);
        for word in words(text) {
            match Emphasis::named(word.trim_end_matches(':')) {
                Some(named) => emphasis = named,
                None if parts.len() == MOST_PARTS => return Err(MaskError::TooLong { limit: MOST_PARTS }),
                None => parts.push(Part::read(&word, emphasis).ok_or(MaskError::Word(word))?),
            }
        }
        Ok(Self { parts })
    }
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut words, mut emphasis) = (Vec::new(), Emphasis::Full);
        for part in &self.parts {
            if part.emphasis != emphasis {
                emphasis = part.emphasis;
                words.push(emphasis.name());
            }
            words.push(&part.word);
        }
        f.write_str(&words.join(" "))
    }
}
