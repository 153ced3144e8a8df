//! The operations that the method asks one to learn.

use crate::cube::{Move, Notation, Operation, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Trick {
    Lift,
    CornerLift,
    Pair,
    Tuck,
    Twirl,
    RightInsert,
    LeftInsert,
    Cross,
    CornerSwap,
    Twist,
    EdgeCycle,
    FlipParity,
    SwapParity,
}

impl Trick {
    pub const ALL: [Self; 13] = [
        Self::Lift,
        Self::CornerLift,
        Self::Pair,
        Self::Tuck,
        Self::Twirl,
        Self::RightInsert,
        Self::LeftInsert,
        Self::Cross,
        Self::CornerSwap,
        Self::Twist,
        Self::EdgeCycle,
        Self::FlipParity,
        Self::SwapParity,
    ];

    pub fn moves(self, size: Size) -> Vec<Move> {
        let text = match self {
            Self::Lift => "Rw U Rw'",
            Self::CornerLift => "Rw U Rw' U Rw U2 Rw'",
            Self::Pair => "Uw' R F' U R' F Uw",
            Self::Tuck => "U' R' F R",
            Self::Twirl => "R U R' U'",
            Self::RightInsert => "U R U' R' U' F' U F",
            Self::LeftInsert => "U' L' U L U F U' F'",
            Self::Cross => "F R U R' U' F'",
            Self::CornerSwap => "L U' R' U L' U' R U2",
            Self::Twist => "R' D' R D R' D' R D",
            Self::EdgeCycle => "F2 U L R' F2 L' R U F2",
            Self::FlipParity => "Rw2 B2 U2 Lw U2 Rw' U2 Rw U2 F2 Rw F2 Lw' B2 Rw2",
            Self::SwapParity => "2R2 U2 2R2 Uw2 2R2 2U2",
        };
        Operation::read(text, Notation::Standard, size).expect("a trick is used only where it fits").moves().collect()
    }
}
