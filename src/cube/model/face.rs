//! The six faces.

use std::fmt::{self, Write};

use glam::IVec3;

/// A side of the cube as it is held, and the colour that it has when solved. `Display` gives its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Face {
    /// Up.
    U,
    /// Right.
    R,
    /// Front.
    F,
    /// Down.
    D,
    /// Left.
    L,
    /// Back.
    B,
}

impl Face {
    /// In the order that facelet strings list them.
    pub(crate) const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];
    /// One face of each axis. Slices are stored as counted from these.
    pub(crate) const AXES: [Self; 3] = [Self::U, Self::R, Self::F];

    pub(crate) fn letter(self) -> char {
        match self {
            Self::U => 'U',
            Self::R => 'R',
            Self::F => 'F',
            Self::D => 'D',
            Self::L => 'L',
            Self::B => 'B',
        }
    }

    pub(crate) fn lettered(letter: u8) -> Option<Self> {
        Some(match letter {
            b'U' => Self::U,
            b'R' => Self::R,
            b'F' => Self::F,
            b'D' => Self::D,
            b'L' => Self::L,
            b'B' => Self::B,
            _ => return None,
        })
    }

    /// The identifier of its side.
    pub(crate) fn side(self) -> &'static str {
        match self {
            Self::U => "top",
            Self::R => "right",
            Self::F => "front",
            Self::D => "bottom",
            Self::L => "left",
            Self::B => "back",
        }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::U => Self::D,
            Self::R => Self::L,
            Self::F => Self::B,
            Self::D => Self::U,
            Self::L => Self::R,
            Self::B => Self::F,
        }
    }

    /// Its place in [`Self::AXES`], or that of the opposite face.
    pub(crate) fn axis(self) -> usize {
        match self {
            Self::U | Self::D => 0,
            Self::R | Self::L => 1,
            Self::F | Self::B => 2,
        }
    }

    pub(crate) fn normal(self) -> IVec3 {
        match self {
            Self::U => IVec3::Y,
            Self::R => IVec3::X,
            Self::F => IVec3::Z,
            Self::D => IVec3::NEG_Y,
            Self::L => IVec3::NEG_X,
            Self::B => IVec3::NEG_Z,
        }
    }

    /// The face that `direction` points at most.
    pub(crate) fn toward(direction: IVec3) -> Self {
        Self::ALL.into_iter().max_by_key(|face| face.normal().dot(direction)).expect("there are six faces")
    }

    /// Up, as the face lies in the unfolded net.
    pub(crate) fn up(self) -> IVec3 {
        match self {
            Self::U => IVec3::NEG_Z,
            Self::D => IVec3::Z,
            _ => IVec3::Y,
        }
    }

    pub(crate) fn right(self) -> IVec3 {
        self.up().cross(self.normal())
    }

    /// Where a clockwise quarter turn of this face takes `point`.
    pub(crate) fn carry(self, point: IVec3) -> IVec3 {
        point.cross(self.normal()) + self.normal() * self.normal().dot(point)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}
