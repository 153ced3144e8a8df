//! Directions as the viewer names them.

use std::fmt;

use super::lattice::{Vector, turned};

/// Where on the screen the named tiles travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// To the viewer's left.
    Left,
    /// To the viewer's right.
    Right,
    /// Toward the top of the screen.
    Up,
    /// Toward the bottom of the screen.
    Down,
}

impl Heading {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub(crate) fn vector(self) -> Vector {
        match self {
            Self::Left => Vector::NEG_X,
            Self::Right => Vector::X,
            Self::Up => Vector::Y,
            Self::Down => Vector::NEG_Y,
        }
    }

    pub(crate) fn of(vector: Vector) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.vector() == vector)
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }
}

/// The side of the puzzle on which tiles pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The viewer's side.
    Over,
    /// The far side.
    Under,
}

impl Side {
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Over => Self::Under,
            Self::Under => Self::Over,
        }
    }
}

/// The way that tiles turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Way {
    /// About a line in the plane of the screen, like a page.
    Flip(Heading, Side),
    /// About the line of sight.
    Clockwise,
    /// About the line of sight, the other way.
    Counterclockwise,
    /// More than four hinges of the Magic turn together, as one tile is guided and the one opposite
    /// is held still. The numbers are the quarter turns that each joint makes round its circle,
    /// from the joint of tiles 1 and 2 to that of 8 and 1.
    Compound([i8; 8]),
}

impl Way {
    /// Links letter the ways in this order, so it must not change.
    pub(crate) const ALL: [Self; 10] = [
        Self::Flip(Heading::Left, Side::Over),
        Self::Flip(Heading::Right, Side::Over),
        Self::Flip(Heading::Up, Side::Over),
        Self::Flip(Heading::Down, Side::Over),
        Self::Flip(Heading::Left, Side::Under),
        Self::Flip(Heading::Right, Side::Under),
        Self::Flip(Heading::Up, Side::Under),
        Self::Flip(Heading::Down, Side::Under),
        Self::Clockwise,
        Self::Counterclockwise,
    ];

    /// The axis of the turn, by the right-hand rule. A compound move has none.
    pub(crate) fn spin(self) -> Vector {
        match self {
            Self::Flip(heading, Side::Over) => Vector::Z.cross(heading.vector()),
            Self::Flip(heading, Side::Under) => heading.vector().cross(Vector::Z),
            Self::Clockwise => Vector::NEG_Z,
            Self::Counterclockwise => Vector::Z,
            Self::Compound(_) => Vector::ZERO,
        }
    }

    /// The name of `spin` for tiles that pass on `side`.
    pub(crate) fn of(spin: Vector, side: Side) -> Self {
        match Heading::of(turned(Vector::Z, spin)) {
            Some(heading) if side == Side::Over => Self::Flip(heading, side),
            Some(heading) => Self::Flip(heading.opposite(), side),
            None if spin == Vector::Z => Self::Counterclockwise,
            None => Self::Clockwise,
        }
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        })
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Over => "over",
            Self::Under => "under",
        })
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flip(heading, side) => write!(f, "{heading} {side}"),
            Self::Clockwise => f.write_str("clockwise"),
            Self::Counterclockwise => f.write_str("counterclockwise"),
            Self::Compound(steps) => {
                f.write_str("compound")?;
                steps.iter().try_for_each(|&step| {
                    f.write_str(match step {
                        ..0 => " -",
                        0 => " ",
                        1.. => " +",
                    })?;
                    usize::from(step.unsigned_abs()).fmt(f)
                })
            }
        }
    }
}
