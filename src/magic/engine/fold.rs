//! Moves as people name them: tiles, a direction and a side, as the puzzle lies.

use crate::magic::model::{Heading, Side, Tile, Tiles, Way};

/// How far tiles turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// To a right angle.
    Quarter,
    /// Twice that, which takes a flat puzzle to a flat puzzle.
    Half,
}

/// The kinds of move that are on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves {
    pub(crate) extent: Extent,
    pub(crate) shears: bool,
    pub(crate) compounds: bool,
}

impl Moves {
    /// Half folds.
    pub const HALF: Self = Self { extent: Extent::Half, shears: false, compounds: false };
    /// Quarter folds.
    pub const QUARTER: Self = Self { extent: Extent::Quarter, ..Self::HALF };
    /// Half folds and half shears, which keep a flat puzzle flat.
    pub const FLAT: Self = Self { shears: true, ..Self::HALF };
    /// Quarter folds and quarter shears, which make shapes in three dimensions.
    pub const SOLID: Self = Self { shears: true, ..Self::QUARTER };
    /// Those of [`Self::SOLID`], and the [compound moves](Way::Compound) that lead where they cannot.
    pub const COMPOUND: Self = Self { compounds: true, ..Self::SOLID };
}

/// A move, named as the puzzle lies: `4,5 left under`, or `all left over` to turn it over.
///
/// ```
/// use ringfold::magic::{Extent, Fold, Heading, Side, Way};
///
/// let fold: Fold = "5, 4 Left under".parse()?;
/// assert_eq!(fold.to_string(), "4,5 left under");
/// assert_eq!(fold.tile_numbers(), [4, 5]);
/// assert_eq!(fold.way(), Way::Flip(Heading::Left, Side::Under));
/// assert_eq!((fold.extent(), fold.is_shear()), (Extent::Half, false));
/// assert_eq!(fold.inverse().to_string(), "4,5 right under");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fold {
    /// `None` turns the whole puzzle.
    pub(crate) tiles: Option<Tiles>,
    pub(crate) way: Way,
    pub(crate) extent: Extent,
    pub(crate) shear: bool,
}

impl Fold {
    pub(crate) const TURN_OVER: Self = Self::whole(Way::Flip(Heading::Left, Side::Over), Extent::Half);
    pub(crate) const ROTATE: Self = Self::whole(Way::Clockwise, Extent::Quarter);

    /// The numbers of the tiles that it names, in ascending order. `all` names none.
    pub fn tile_numbers(self) -> Vec<usize> {
        self.tiles.iter().flat_map(|tiles| tiles.iter()).map(Tile::number).collect()
    }

    /// The way that those tiles turn.
    pub fn way(self) -> Way {
        self.way
    }

    /// How far they turn. A compound move counts as a quarter.
    pub fn extent(self) -> Extent {
        self.extent
    }

    /// Whether the tiles are two runs, which turn together as opposite sides of a parallelogram.
    pub fn is_shear(self) -> bool {
        self.shear
    }

    /// Whether it is a fold or a turn of the whole puzzle, and no shear or compound move.
    pub(crate) fn is_plain(self) -> bool {
        !self.shear && self.as_compound().is_none()
    }

    /// Whether this is written with `all`, and so only changes how the puzzle is held.
    pub fn is_whole(self) -> bool {
        self.tiles.is_none()
    }

    /// The fold that undoes this one: the tiles go back on the side that they came.
    #[must_use]
    pub fn inverse(self) -> Self {
        let way = match self.way {
            Way::Flip(heading, side) => Way::Flip(heading.opposite(), side),
            Way::Clockwise => Way::Counterclockwise,
            Way::Counterclockwise => Way::Clockwise,
            Way::Compound(steps) => Way::Compound(steps.map(i8::wrapping_neg)),
        };
        Self { way, ..self }
    }

    pub(crate) const fn whole(way: Way, extent: Extent) -> Self {
        Self { tiles: None, way, extent, shear: false }
    }

    /// Naming every tile of a ring of `size` is another way to write `all`.
    pub(crate) fn normalized(self, size: usize) -> Self {
        if self.tiles == Some(Tiles::all(size)) { Self::whole(self.way, self.extent) } else { self }
    }

    /// The same fold on a toy that is strung the other way.
    pub(crate) fn mirrored(self) -> Self {
        match self.way {
            // Over or under, it lands the same way up.
            Way::Flip(..) if self.is_whole() && self.extent == Extent::Half => self,
            Way::Flip(heading, side) => Self { way: Way::Flip(heading, side.opposite()), ..self },
            Way::Clockwise | Way::Counterclockwise | Way::Compound(_) => self,
        }
    }
}
