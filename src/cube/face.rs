//! The six faces.

use glam::IVec3;

/// In the order that facelet strings list them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Face {
    U,
    R,
    F,
    D,
    L,
    B,
}

impl Face {
    pub const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];
    /// One face of each axis. Slices are stored as counted from these.
    pub const AXES: [Self; 3] = [Self::U, Self::R, Self::F];

    pub fn letter(self) -> char {
        char::from(b"URFDLB"[self as usize])
    }

    #[inline(always)]
    pub fn lettered(letter: u8) -> Option<Self> {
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

    pub fn word(self) -> &'static str {
        ["top", "right", "front", "bottom", "left", "back"][self as usize]
    }

    #[inline(always)]
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    #[inline(always)]
    pub fn axis(self) -> usize {
        self as usize % 3
    }

    pub fn normal(self) -> IVec3 {
        [IVec3::Y, IVec3::X, IVec3::Z, IVec3::NEG_Y, IVec3::NEG_X, IVec3::NEG_Z][self as usize]
    }

    /// The face that `direction` points at most.
    pub fn toward(direction: IVec3) -> Self {
        Self::ALL.into_iter().max_by_key(|face| face.normal().dot(direction)).unwrap_or(Self::U)
    }

    /// Up, as the face lies in the unfolded net.
    pub fn up(self) -> IVec3 {
        match self {
            Self::U => IVec3::NEG_Z,
            Self::D => IVec3::Z,
            _ => IVec3::Y,
        }
    }

    pub fn right(self) -> IVec3 {
        self.up().cross(self.normal())
    }

    /// Where a clockwise quarter turn of this face takes `point`.
    pub fn carry(self, point: IVec3) -> IVec3 {
        point.cross(self.normal()) + self.normal() * self.normal().dot(point)
    }
}
