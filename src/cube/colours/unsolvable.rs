//! Why colours cannot be a real cube's.

use std::fmt;

use crate::cube::model::{ColourNames, Cubelet, Face, FaceletsError, Kind, Place, Size};
use crate::phrases::listed;

/// A cube that cannot be solved, or text that is no cube. `Display` gives the reason in plain words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsolvable {
    pub(crate) reason: Reason,
    /// The stickers to look at again.
    pub(crate) places: Vec<Place>,
}

/// Colours are as they were given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Text(FaceletsError),
    Counts {
        too_many: (Face, usize),
        too_few: (Face, usize),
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
    RotatedCorner,
    FlippedEdge,
    SwappedPair,
    NoLesson(Size),
    GaveUp,
    /// The moves that were found do not solve the cube.
    WrongSolution,
}

impl From<Reason> for Unsolvable {
    fn from(reason: Reason) -> Self {
        Self { reason, places: Vec::new() }
    }
}

impl Unsolvable {
    /// The reason, with the colours called by `names`.
    pub(crate) fn describe(&self, names: &ColourNames) -> String {
        self.explain(names, in_words)
    }

    fn explain(&self, names: &ColourNames, place_name: fn(Cubelet) -> String) -> String {
        let name = |colour: Face| names[colour as usize].clone();
        let names = |colours: &[Face]| listed(&colours.iter().map(|&colour| name(colour)).collect::<Vec<_>>());
        match &self.reason {
            Reason::Text(error) => error.to_string(),
            Reason::Counts { too_many: (common, many), too_few: (rare, few), due } => format!(
                "there are {many} {} stickers and {few} {}, but each colour must have {due}",
                name(*common),
                name(*rare)
            ),
            Reason::Centres(colours) => format!(
                "the centres are not arranged as the corners need: look at the {} ones. No turns can move centres apart",
                names(colours)
            ),
            Reason::NoSuchPiece { kind, at, colours } => {
                let noun = kind.noun(at.size);
                format!(
                    "the {} {noun} is {}, and no {noun} has those colours that way round",
                    place_name(*at),
                    names(colours)
                )
            }
            Reason::Twins { kind, one, other, colours } => {
                let (noun, one, other) = (kind.noun(one.size), place_name(*one), place_name(*other));
                let pair =
                    if one == other { format!("two {one} {noun}s") } else { format!("the {one} and {other} {noun}s") };
                format!("{pair} are both {}, the same way round, but a cube has one of each", names(colours))
            }
            Reason::Middles { like, colour, count } => {
                let (size, place) = (like.size.get(), like.places()[0]);
                let (row, column) = (place / size % size + 1, place % size + 1);
                format!(
                    "{count} of the middle cubelets in places like row {row}, column {column} of a face are {}, \
                     but each colour must have 4 there",
                    name(*colour)
                )
            }
            Reason::RotatedCorner => {
                "one corner is rotated in place, which no turns can do. Check the corners, or twist one back by hand"
                    .into()
            }
            Reason::FlippedEdge => {
                "one edge is flipped in place, which no turns can do. Check the edges, or take one out and flip it"
                    .into()
            }
            Reason::SwappedPair => {
                "just two cubelets are swapped, which no turns can do. Check the colours, or swap two edges by hand"
                    .into()
            }
            Reason::NoLesson(size) => format!("there are lessons for sizes 2 to 5, and this is a {size}"),
            Reason::WrongSolution => "the solver's moves do not solve this cube. That is a fault in Ringfold".into(),
            Reason::GaveUp => "the solver found no solution".into(),
        }
    }
}

/// "top front right". Someone with a real cube in hand need not know any notation.
fn in_words(cubelet: Cubelet) -> String {
    cubelet.faces().into_iter().map(Face::word).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Unsolvable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The stickers may have been given by either name.
        let names = Face::ALL.map(|colour| format!("{} ({colour})", colour.usual_colour()));
        // No stickers are marked here, so the code says which cubelet of a long edge is meant.
        f.write_str(&self.explain(&names, |cubelet| format!("{} ({cubelet})", in_words(cubelet))))
    }
}

impl std::error::Error for Unsolvable {}
