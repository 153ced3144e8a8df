//! The stages of the method, in order.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Stage {
    Middles,
    Edges,
    Cross,
    BottomCorners,
    SecondLayer,
    TopCross,
    PlaceCorners,
    TwistCorners,
    TopEdges,
}

impl Stage {
    pub fn title(self) -> &'static str {
        match self {
            Self::Middles => "The middles",
            Self::Edges => "Join the edges",
            Self::Cross => "The bottom cross",
            Self::BottomCorners => "The bottom corners",
            Self::SecondLayer => "The side edges",
            Self::TopCross => "The top cross",
            Self::PlaceCorners => "Place the top corners",
            Self::TwistCorners => "Twist the top corners",
            Self::TopEdges => "The top edges",
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::Middles => {
                "A face's middle is all of it but the rim. Give each one colour, a cubelet at a time. A lift changes only the top and front \
                 middles, so finished ones are safe. On a 4x4x4, which has no fixed centres, the corners tell the order of the colours."
            }
            Self::Edges => {
                "Gather the small cubes, or cubelets, of each edge: two on a 4x4x4, and on a 5x5x5 a central one with a \
                 wing on either side. Outer turns never part them, \
                 so afterwards the cube turns as a 3x3x3 does."
            }
            Self::Cross => {
                "Bring four edges to the bottom, each matching the centre of its side. Centres say which colour a \
                 face will be."
            }
            Self::BottomCorners => {
                "Finish the bottom layer. A corner belongs between the three faces whose colours it has."
            }
            Self::SecondLayer => "Bring down the four edges that have no top colour, keeping the bottom whole.",
            Self::TopCross => "Turn the top colour upwards on all four top edges. Their places can wait.",
            Self::PlaceCorners => "Move each top corner between the faces of its colours, however it is twisted.",
            Self::TwistCorners => "Turn the top colour upwards on all four corners, each in its place.",
            Self::TopEdges => "Move the top edges to their places, and the cube is solved.",
        }
    }
}
