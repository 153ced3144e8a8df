//! Cubelets that take one another's places, and how that is put in the terms of Mag's glossary.

use std::fmt;

use crate::cube::model::{Cubelet, Kind, Place, Size};
use crate::phrases::listed;

/// How a cubelet has turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    Flip,
    Clockwise,
    Half,
    Counterclockwise,
}

impl Spin {
    pub fn name(self) -> &'static str {
        match self {
            Self::Flip => "flip",
            Self::Clockwise => "clockwise",
            Self::Half => "half",
            Self::Counterclockwise => "counterclockwise",
        }
    }
}

/// Cubelets that an operation moves round among themselves, or one that it turns in place.
/// `Display` says so in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Cycle {
    pub(crate) size: Size,
    pub(crate) kind: Kind,
    /// Each cubelet goes to the location of the next.
    pub(crate) cubelets: Vec<Cubelet>,
    /// The path of one sticker through them.
    pub(crate) places: Vec<Place>,
    /// How a cubelet has turned by the time that the cycle brings it back.
    pub(crate) spin: Option<Spin>,
    /// How a corner or an edge has turned when it lands on each location. That is judged by the
    /// sticker that faces U or D, or where there is none, F or B.
    pub(crate) arrivals: Vec<Option<Spin>>,
}

impl Cycle {
    /// The names of its locations, such as `UFR` or `UF(R2)`. Each cubelet goes to the next.
    pub fn locations(&self) -> Vec<String> {
        let name =
            |cubelet: &Cubelet| if self.kind == Kind::WholeEdge { cubelet.face_letters() } else { cubelet.to_string() };
        self.cubelets.iter().map(name).collect()
    }

    /// With `place`, the two ends of what moves as one there.
    pub(crate) fn other_end(&self, place: Place) -> Place {
        let (n, face) = (self.size.get(), self.size.face(place));
        match (place / n % n, place % n) {
            _ if self.kind != Kind::WholeEdge => place,
            (row, column) if row == 0 || row == n - 1 => self.size.place(face, row, n - 1 - column),
            (row, column) => self.size.place(face, n - 1 - row, column),
        }
    }

    pub(crate) fn is_unseen_swap(&self) -> bool {
        self.kind == Kind::Middle && !self.shows()
    }

    /// Middles that stay on their own face look just as they did.
    pub(crate) fn shows(&self) -> bool {
        !matches!(self.kind, Kind::Centre | Kind::Middle)
            || self.places.iter().any(|&place| self.size.face(place) != self.size.face(self.places[0]))
    }
}

impl fmt::Display for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (noun, names) = (self.kind.noun(self.size), self.locations());
        let how = match (self.spin, self.kind) {
            (Some(Spin::Half), _) => " a half turn",
            (Some(Spin::Clockwise), Kind::Centre) => " a quarter turn clockwise",
            (Some(Spin::Counterclockwise), Kind::Centre) => " a quarter turn counterclockwise",
            (Some(Spin::Clockwise), _) => " clockwise",
            (Some(Spin::Counterclockwise), _) => " counterclockwise",
            (Some(Spin::Flip) | None, _) => "",
        };
        match (&names[..], self.spin) {
            ([only], Some(Spin::Flip)) if self.kind == Kind::WholeEdge => {
                return write!(f, "flips the {noun} {only}, so its outer cubelets swap");
            }
            ([only], Some(Spin::Flip)) => return write!(f, "flips the {noun} {only}"),
            ([only], _) => return write!(f, "rotates the {noun} {only}{how}"),
            ([one, other], _) => write!(f, "swaps the {noun}s {one} and {other}")?,
            ([_, _, _], _) => write!(f, "swaps the {noun}s {}", names.join(" → "))?,
            _ => write!(f, "cycles the {noun}s {}", names.join(" → "))?,
        }
        if let (Kind::Centre, Some(_)) = (self.kind, self.spin) {
            return write!(f, "; each comes back rotated{how}");
        }
        let landing = |spin: Spin| {
            let turned = names.iter().zip(&self.arrivals).filter(|(_, own)| **own == Some(spin));
            turned.map(|(name, _)| name.clone()).collect::<Vec<String>>()
        };
        let [flipped, clockwise, counterclockwise] = [Spin::Flip, Spin::Clockwise, Spin::Counterclockwise].map(landing);
        let which = |turned: &[String]| {
            if turned.len() == names.len() { "each".to_owned() } else { format!("what lands on {}", listed(turned)) }
        };
        if !flipped.is_empty() {
            write!(f, ", and flips {}", which(&flipped))?;
        }
        match (clockwise.is_empty(), counterclockwise.is_empty()) {
            (true, true) => Ok(()),
            (false, true) => write!(f, ", and rotates {} clockwise", which(&clockwise)),
            (true, false) => write!(f, ", and rotates {} counterclockwise", which(&counterclockwise)),
            (false, false) => {
                write!(
                    f,
                    ", and rotates {} clockwise, on {} counterclockwise",
                    which(&clockwise),
                    listed(&counterclockwise)
                )
            }
        }
    }
}
