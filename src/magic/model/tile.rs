//! Tiles, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// The largest ring. It lets a set of tiles fit 16 bits, and a whole state 128.
pub const MAX_TILES: usize = 16;

/// One tile of the ring. It also names the joint between itself and the next tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    pub const FIRST: Self = Self(0);

    /// The tile with this printed number, counted from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        (1..=MAX_TILES).contains(&number).then(|| Self(number as u8 - 1))
    }

    /// The tile that is `steps` further round a ring of `size`.
    pub fn onward(self, steps: usize, size: usize) -> Self {
        Self(((self.index() + steps) % size) as u8)
    }

    /// All tiles of a ring of `size`, in order.
    pub fn ring(size: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..size.min(MAX_TILES) as u8).map(Self)
    }

    pub fn number(self) -> usize {
        self.index() + 1
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_TILES
    }

    pub fn is_odd(self) -> bool {
        self.number() % 2 == 1
    }

    pub fn next(self, size: usize) -> Self {
        if self.index() + 1 >= size { Self::FIRST } else { Self(self.0 + 1) }
    }

    pub fn previous(self, size: usize) -> Self {
        if self == Self::FIRST { Self(size as u8 - 1) } else { Self(self.0 - 1) }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A set of tiles, which iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tiles(u16);

impl Tiles {
    pub const NONE: Self = Self(0);

    pub fn all(size: usize) -> Self {
        Self(((1u32 << size.min(MAX_TILES)) - 1) as u16)
    }

    /// The tiles from `first` round the ring to `last`.
    pub fn run(first: Tile, last: Tile, size: usize) -> Self {
        let (before, through) = (Self::all(first.index()), Self::all(last.number()));
        if first <= last { through - before } else { through | (Self::all(size) - before) }
    }

    /// The first and last tile of each unbroken run. The whole ring has none.
    pub fn runs(self, size: usize) -> impl Iterator<Item = (Tile, Tile)> {
        self.iter().filter(move |tile| !self.contains(tile.previous(size))).map(move |first| {
            let mut last = first;
            while self.contains(last.next(size)) {
                last = last.next(size);
            }
            (first, last)
        })
    }

    /// Those that pass `test`. It has no branch to mispredict, which the searches would feel.
    pub fn among(size: usize, test: impl Fn(Tile) -> bool) -> Self {
        Self(Tile::ring(size).fold(0, |bits, tile| bits | u16::from(test(tile)) << tile.index()))
    }

    pub fn contains(self, tile: Tile) -> bool {
        !(self & tile.into()).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<Tile> {
        (!self.is_empty()).then_some(Tile(self.0.trailing_zeros() as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Tile> + Clone {
        std::iter::from_fn(move || {
            let tile = self.first()?;
            self.0 &= self.0 - 1;
            Some(tile)
        })
    }
}

impl From<Tile> for Tiles {
    fn from(tile: Tile) -> Self {
        Self(1 << tile.index())
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::NONE, |set, tile| set | tile.into())
    }
}

impl BitOr for Tiles {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Tiles {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Tiles {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, tile) in self.iter().enumerate() {
            write!(f, "{}{tile}", if place == 0 { "" } else { "," })?;
        }
        Ok(())
    }
}
