//! Cubelets that take one another's places.

use crate::cube::model::{Cubelet, Kind, Place, Size};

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

    /// For each location, how its cubelet is turned on the way: the one that is about to leave, or that has landed.
    pub(crate) fn spins(&self, is_leaving: bool) -> impl Iterator<Item = Option<Spin>> {
        self.arrivals.iter().copied().cycle().skip(is_leaving.into()).take(self.arrivals.len())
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
