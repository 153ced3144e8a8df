//! What a step of a lesson finds, and so what its words must say.

use super::named_operation::NamedOperation;
use crate::cube::Face;

/// Colours are as the cube was given, however it is held by now.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Case {
    /// With the turns that are left, this one too.
    FewTurns(usize),
    // The middles.
    Lift {
        lift: Lift,
        is_face_begun: bool,
    },
    /// The cubelet is opposite its own face. With no unfinished middle at the side, a finished one must be broken.
    LiftHalfway {
        lift: Lift,
        has_unfinished_middle: bool,
    },
    // Joining the edge with these colours.
    TwoWings(Vec<Face>),
    OneWingBackwards(Vec<Face>),
    NoWings(Vec<Face>),
    WingToTurn(Vec<Face>),
    LastEdgeBackwards(Vec<Face>),
    // The first layers.
    FirstCorner(Face),
    FirstMiddle(Face),
    /// A stage or more of this colour is done already.
    FirstIsBuilt(Face),
    /// Its edges are in order round the bottom, but not under their own middles.
    FirstIsTurned(Face),
    CrossEdgeAtSide(Vec<Face>),
    CrossEdgeBelow(Vec<Face>),
    CrossEdgeOnTop {
        bottom: Face,
        front: Face,
        faces_up: bool,
    },
    /// The bottom's colour comes first. It lies on `facing`, once the corner is above its place.
    CornerOnTop {
        colours: Vec<Face>,
        facing: Face,
    },
    CornerBelow(Vec<Face>),
    SideEdgeStuck(Vec<Face>),
    /// `toward` is the side that it goes to: the right or the left.
    SideEdgeOnTop {
        front: Face,
        other: Face,
        toward: Face,
    },
    // The last layer, with the top's colour.
    NoEdgeUp(Face),
    Line(Face),
    Angle(Face),
    OddEdgesUp(Face),
    CornersInOrder,
    CornersAcross,
    CornersSideBySide,
    TwistedCorners(Face),
    NoEdgeHome(NamedOperation),
    /// With the cycle that solves the cube.
    OneEdgeHome(NamedOperation),
    NeighboursSwapped,
    OppositesSwapped,
}

/// One middle cubelet going from the front to the top.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Lift {
    pub colour: Face,
    pub kind: MiddleKind,
    pub operation: NamedOperation,
    /// On the front.
    pub from: Spot,
    /// On the top.
    pub gap: Spot,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum MiddleKind {
    /// A 4x4x4 has only one kind.
    Any,
    NextToCentre,
    Diagonal,
}

/// How far right and up a sticker is from the centre of its face, as the face lies in the net.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Spot {
    pub right: i32,
    pub up: i32,
}
