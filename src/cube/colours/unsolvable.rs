//! Why colours cannot be a real cube's.

use crate::cube::model::{Cubelet, Face, FaceletsError, Kind, Place, Size};

/// A cube that cannot be solved, or text that is no cube. `Display` gives the reason in plain words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Unsolvable {
    pub(crate) reason: UnsolvableKind,
    /// The stickers to look at again.
    pub(crate) places: Vec<Place>,
}

/// Colours are as they were given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UnsolvableKind {
    Text(FaceletsError),
    Counts {
        too_many: Vec<(Face, usize)>,
        too_few: Vec<(Face, usize)>,
        due: usize,
    },
    Centres(Vec<Face>),
    NoSuchPiece {
        kind: Kind,
        at: Cubelet,
        colours: Vec<Face>,
    },
    Twins {
        kind: Kind,
        one: Cubelet,
        other: Cubelet,
        colours: Vec<Face>,
    },
    Middles {
        like: Cubelet,
        colour: Face,
        count: usize,
    },
    /// With whether to twist it back clockwise.
    RotatedCorner {
        is_mended_clockwise: bool,
    },
    FlippedEdge,
    SwappedPair,
    NoLesson(Size),
    /// What is wrong with the cube that was to be reached.
    Target(Box<Unsolvable>),
    TargetSize(Size, Size),
    /// Its colours lie otherwise round it.
    TargetScheme,
    GaveUp,
    /// The moves that were found do not solve the cube.
    WrongSolution,
}

impl Unsolvable {
    /// Those of the cubelet that its reason names, if it names one.
    pub(crate) fn named_faces(&self) -> Vec<Face> {
        match &self.reason {
            UnsolvableKind::NoSuchPiece { at, .. } | UnsolvableKind::Twins { one: at, .. } => {
                at.faces().into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether every cubelet is there, so that any one of its kind could be to blame.
    pub(crate) fn is_put_together_wrongly(&self) -> bool {
        use UnsolvableKind::{FlippedEdge, RotatedCorner, SwappedPair};
        matches!(self.reason, RotatedCorner { .. } | FlippedEdge | SwappedPair)
    }

    /// Whether more cubelets are marked than those that its reason names.
    pub(crate) fn has_other_misfits(&self) -> bool {
        match &self.reason {
            UnsolvableKind::NoSuchPiece { colours, .. } => self.places.len() > colours.len(),
            UnsolvableKind::Twins { colours, .. } => self.places.len() > 2 * colours.len(),
            _ => false,
        }
    }
}

impl From<UnsolvableKind> for Unsolvable {
    fn from(reason: UnsolvableKind) -> Self {
        Self { reason, places: Vec::new() }
    }
}
