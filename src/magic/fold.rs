//! Folds as people name them: tiles, a direction and a side, as the puzzle lies.

use super::board::Board;
use super::lattice::{Axis, Vector, turned};
use super::motion::{Motion, blocked};
use super::refusal::{Reason, Refusal};
use super::tile::{Tile, Tiles};

/// Where on the screen the named tiles travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Left,
    Right,
    Up,
    Down,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub fn vector(self) -> Vector {
        [Vector::NEG_X, Vector::X, Vector::Y, Vector::NEG_Y][self as usize]
    }

    pub fn of(vector: Vector) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.vector() == vector)
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

/// Over passes on the viewer's side, and under on the far side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Over,
    Under,
}

impl Side {
    pub fn opposite(self) -> Self {
        if self == Self::Over { Self::Under } else { Self::Over }
    }
}

/// The way that tiles turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Flip(Heading, Side),
    Clockwise,
    Counterclockwise,
}

impl Way {
    pub const ALL: [Self; 10] = {
        use {Heading::*, Side::*, Way::*};
        [
            Flip(Left, Over),
            Flip(Right, Over),
            Flip(Up, Over),
            Flip(Down, Over),
            Flip(Left, Under),
            Flip(Right, Under),
            Flip(Up, Under),
            Flip(Down, Under),
            Clockwise,
            Counterclockwise,
        ]
    };

    pub fn spin(self) -> Vector {
        match self {
            Self::Flip(heading, Side::Over) => Vector::Z.cross(heading.vector()),
            Self::Flip(heading, Side::Under) => heading.vector().cross(Vector::Z),
            Self::Clockwise => Vector::NEG_Z,
            Self::Counterclockwise => Vector::Z,
        }
    }

    /// The name of `spin` for tiles that pass on `side`.
    pub fn of(spin: Vector, side: Side) -> Self {
        match Heading::of(turned(Vector::Z, spin)) {
            Some(heading) if side == Side::Over => Self::Flip(heading, side),
            Some(heading) => Self::Flip(heading.opposite(), side),
            None if spin == Vector::Z => Self::Counterclockwise,
            None => Self::Clockwise,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Quarter,
    Half,
}

/// The kinds of move that are on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves {
    pub extent: Extent,
    pub shears: bool,
}

impl Moves {
    pub const HALF: Self = Self { extent: Extent::Half, shears: false };
    pub const QUARTER: Self = Self { extent: Extent::Quarter, shears: false };
    /// All that takes a flat puzzle to a flat puzzle.
    pub const FLAT: Self = Self { extent: Extent::Half, shears: true };
    /// All that can be done in three dimensions.
    pub const SOLID: Self = Self { extent: Extent::Quarter, shears: true };
}

/// A move, named as the puzzle lies: `4,5 left under`, or `all left over` to turn it over.
///
/// ```
/// use ringfold::magic::Fold;
///
/// let fold: Fold = "5, 4 Left under".parse()?;
/// assert_eq!(fold.to_string(), "4,5 left under");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fold {
    /// `None` turns the whole puzzle.
    pub(crate) tiles: Option<Tiles>,
    pub(crate) way: Way,
    pub(crate) extent: Extent,
    /// The tiles are two runs, which turn together as opposite sides of a parallelogram.
    pub(crate) shear: bool,
}

#[doc(hidden)]
impl Fold {
    pub const TURN_OVER: Self = Self::whole(Way::Flip(Heading::Left, Side::Over), Extent::Half);
    pub const ROTATE: Self = Self::whole(Way::Clockwise, Extent::Quarter);

    pub const fn whole(way: Way, extent: Extent) -> Self {
        Self { tiles: None, way, extent, shear: false }
    }

    /// Whether this only changes how the puzzle is held.
    pub fn is_whole(self) -> bool {
        self.tiles.is_none()
    }

    /// The fold that undoes this one: the tiles go back on the side that they came.
    pub fn inverse(self) -> Self {
        let way = match self.way {
            Way::Flip(heading, side) => Way::Flip(heading.opposite(), side),
            Way::Clockwise => Way::Counterclockwise,
            Way::Counterclockwise => Way::Clockwise,
        };
        Self { way, ..self }
    }

    /// The same fold on a toy that is strung the other way.
    pub fn mirrored(self) -> Self {
        match self.way {
            Way::Flip(heading, side) => Self { way: Way::Flip(heading, side.opposite()), ..self },
            _ => self,
        }
    }
}

impl Board {
    /// The board after `fold`.
    ///
    /// # Errors
    /// If the real toy could not make the move.
    pub fn play(&self, fold: Fold) -> Result<Self, Refusal> {
        Ok(self.play_in_place(fold)?.settled())
    }

    /// Every legal half fold. Each comes twice, since either side of its hinges may be the one to move.
    pub fn folds(&self) -> Vec<Fold> {
        self.legal(Moves::HALF)
    }
}

#[doc(hidden)]
impl Board {
    /// Leaves the tiles that `fold` does not name exactly where they were.
    pub fn play_in_place(&self, fold: Fold) -> Result<Self, Reason> {
        self.moved(self.motion(fold)?, fold.extent)
    }

    /// The board after each of `folds`, as far as they can be made.
    pub fn along<'a>(&self, folds: &'a [Fold]) -> impl Iterator<Item = Self> + use<'a> {
        folds.iter().scan(*self, |board, &fold| board.play(fold).ok().inspect(|&next| *board = next))
    }

    pub fn play_all(&self, folds: &[Fold]) -> Result<Self, Refusal> {
        folds.iter().try_fold(*self, |board, &fold| board.play(fold))
    }

    pub fn legal(&self, moves: Moves) -> Vec<Fold> {
        let mut folds = Vec::new();
        self.each_move(moves, &mut |motion, _| {
            folds.extend([motion, motion.complement(self)].map(|motion| self.name(motion, moves.extent)))
        });
        folds
    }

    /// The legal folds as hands would take them: by a flap that lies on one side of its line. Where
    /// both bodies straddle the line, and in a shear, by the fewer tiles.
    pub fn flaps(&self, moves: Moves) -> Vec<Fold> {
        let straddles = |&fold: &Fold| self.motion(fold).is_ok_and(|motion| self.straddles(motion));
        let mut flaps = Vec::new();
        for both in self.legal(moves).chunks(2) {
            if both[0].shear || both.iter().all(straddles) {
                flaps.extend(both.iter().min_by_key(|fold| fold.tiles.map(Tiles::len)));
            } else {
                flaps.extend(both.iter().filter(|fold| !straddles(fold)));
            }
        }
        flaps
    }

    pub fn straddles(&self, motion: Motion) -> bool {
        !self.passing(motion, Side::Over).is_empty() && !self.passing(motion, Side::Under).is_empty()
    }

    /// The tiles that `motion` takes past on `side`.
    pub fn passing(&self, motion: Motion, side: Side) -> Tiles {
        let sign = if side == Side::Over { 1 } else { -1 };
        // Measured half way through the first quarter, so that a fold and its inverse agree.
        let height = |tile| 2 * motion.lever(self, tile).z + motion.stride(self, tile).z;
        self.tiles().filter(|&tile| height(tile) * sign > 0).collect()
    }

    /// Why nothing folds on `line`.
    pub fn refusal_on(&self, line: Axis) -> Reason {
        let mut reason = Reason::NoHinge;
        self.each_motion(false, &mut |motion| {
            if motion.axis.is_along(line) {
                reason = self.moved(motion, Extent::Half).err().unwrap_or(reason);
            }
        });
        reason
    }

    /// A run that straddles its line is named for the part of it that passes over.
    pub(crate) fn name(&self, motion: Motion, extent: Extent) -> Fold {
        let side = if self.passing(motion, Side::Over).is_empty() { Side::Under } else { Side::Over };
        Fold { tiles: Some(motion.tiles), way: Way::of(motion.axis.spin, side), extent, shear: motion.is_shear() }
    }

    /// Finds the hinges that `fold` turns on.
    pub fn motion(&self, fold: Fold) -> Result<Motion, Reason> {
        let spin = fold.way.spin();
        let Some(tiles) = fold.tiles.filter(|&tiles| tiles != self.all()) else {
            return Ok(Motion::whole(self, spin));
        };
        if let Some(stranger) = (tiles - self.all()).first() {
            return Err(Reason::NoSuchTile(stranger));
        }
        if !fold.shear && tiles.runs(self.size()).count() > 1 {
            return Err(Reason::NotARun(tiles));
        }
        let (mut wanted, mut opposite) = (None, None);
        self.each_motion(fold.shear, &mut |motion| {
            let motion = if tiles.contains(Tile::FIRST) { motion.complement(self) } else { motion };
            let is_named = motion.tiles == tiles && motion.is_shear() == fold.shear;
            if is_named && motion.axis.spin == spin {
                wanted = Some(motion);
            } else if is_named && motion.axis.spin == -spin {
                opposite = Some(motion);
            }
        });
        match (wanted, opposite, fold.way) {
            (Some(motion), _, Way::Flip(_, side)) if self.faces_viewer() && self.passing(motion, side).is_empty() => {
                Err(Reason::WrongWay(Way::of(spin, side.opposite())))
            }
            (Some(motion), ..) => Ok(motion),
            // The hinges line up but turn one way only, so one of them is already closed.
            (None, Some(motion), _) => {
                let closed = motion.joints().iter().find(|&&(tile, _)| self.joint(tile).is_closed());
                Err(closed.map_or(Reason::NoHinge, |&(tile, _)| blocked(motion, tile, self.next(tile))))
            }
            (None, None, _) => Err(Reason::NoHinge),
        }
    }
}
