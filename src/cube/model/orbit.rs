//! The sets of places that turns carry into one another. Whatever the size, each has 24.

use super::cubelet_kind::Kind;
use super::face::Face;
use super::geometry::{Cubelet, Place, Size};
use super::moves::Move;

/// One of an orbit's places: four for each face in turn, which run clockwise round it.
pub type Slot = usize;

pub const SLOTS: usize = 24;

/// Where a move takes what is in each slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shuffle(pub [u8; SLOTS]);

impl Shuffle {
    pub fn none() -> Self {
        Self(std::array::from_fn(|slot| slot as u8))
    }

    pub fn to(&self, slot: Slot) -> Slot {
        self.0[slot].into()
    }

    pub fn then(&self, next: &Self) -> Self {
        Self(self.0.map(|slot| next.0[usize::from(slot)]))
    }

    pub fn inverse(&self) -> Self {
        Self(self.apply(&Self::none().0))
    }

    /// What the slots hold afterwards.
    pub fn apply<T: Copy>(&self, contents: &[T; SLOTS]) -> [T; SLOTS] {
        let mut moved = *contents;
        for slot in 0..SLOTS {
            moved[self.to(slot)] = contents[slot];
        }
        moved
    }

    pub fn is_odd(&self) -> bool {
        is_odd(&self.0)
    }
}

/// Whether it takes an odd number of swaps to sort `items`.
pub fn is_odd<T: Ord>(items: &[T]) -> bool {
    let larger_before = |at: usize| items[..at].iter().filter(|&earlier| *earlier > items[at]).count();
    (0..items.len()).map(larger_before).sum::<usize>() % 2 == 1
}

/// Cubelets that can take one another's places.
///
/// A corner has three slots and the central cubelet of an edge has two, one for each sticker. Any other
/// edge cubelet is a wing, and has one: it cannot be flipped in place, so its stickers never trade orbits.
#[derive(Clone, Debug)]
pub struct Orbit {
    size: Size,
    /// For each slot, the stickers of its cubelet, clockwise from its own.
    stickers: [Vec<Place>; SLOTS],
}

impl Orbit {
    /// The one whose first slot is in this row and column of the top face.
    fn through(size: Size, row: usize, column: usize) -> Self {
        let stickers = |slot: Slot| {
            let turned = (0..slot % 4).fold((row, column), |(row, column), _| (column, size.get() - 1 - row));
            let place = size.place(Face::ALL[slot / 4], turned.0, turned.1);
            let mut stickers = size.cubelet(place).places();
            while stickers[0] != place {
                stickers.rotate_left(1);
            }
            stickers
        };
        Self { size, stickers: std::array::from_fn(stickers) }
    }

    pub fn corners(size: Size) -> Self {
        Self::through(size, 0, 0)
    }

    /// The edge cubelets that lie in `slice`, counted from either end of their edge. A slot means the
    /// same side of the same face in all of these orbits.
    pub fn edges(size: Size, slice: usize) -> Self {
        Self::through(size, 0, slice - 1)
    }

    /// The cubelets halfway along the edges, which only odd sizes have.
    pub fn central_edges(size: Size) -> Option<Self> {
        size.has_centres().then(|| Self::edges(size, size.get() / 2 + 1))
    }

    /// From the ends of the edges inwards.
    pub fn wings(size: Size) -> impl Iterator<Item = Self> {
        (2..=size.get() / 2).map(move |slice| Self::edges(size, slice))
    }

    pub fn middles(size: Size) -> impl Iterator<Item = Self> {
        let columns = 1..size.get().div_ceil(2);
        (1..size.get() / 2).flat_map(move |row| columns.clone().map(move |column| Self::through(size, row, column)))
    }

    /// Between them they hold every cubelet but the fixed centres.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let outer = std::iter::once(Self::corners(size)).chain(Self::central_edges(size));
        outer.chain(Self::wings(size)).chain(Self::middles(size))
    }

    pub fn kind(&self) -> Kind {
        match self.stickers[0].len() {
            3 => Kind::Corner,
            2 => Kind::Edge,
            _ => Kind::Middle,
        }
    }

    pub fn place(&self, slot: Slot) -> Place {
        self.stickers[slot][0]
    }

    pub fn stickers(&self, slot: Slot) -> &[Place] {
        &self.stickers[slot]
    }

    pub fn cubelet(&self, slot: Slot) -> Cubelet {
        self.size.cubelet(self.place(slot))
    }

    pub fn slot_at(&self, place: Place) -> Option<Slot> {
        let first = 4 * self.size.face(place) as usize;
        (first..first + 4).find(|&slot| self.place(slot) == place)
    }

    /// The lowest slot of the same cubelet, which stands for it.
    pub fn first_slot(&self, slot: Slot) -> Slot {
        self.stickers[slot].iter().filter_map(|&place| self.slot_at(place)).fold(slot, Slot::min)
    }

    /// One slot for each cubelet.
    pub fn first_slots(&self) -> Vec<Slot> {
        (0..SLOTS).filter(|&slot| self.first_slot(slot) == slot).collect()
    }

    /// The colours of the cubelet that belongs in `slot`.
    pub fn colours(&self, slot: Slot) -> impl Iterator<Item = Face> {
        self.stickers[slot].iter().map(|&place| self.size.face(place))
    }

    /// Where the cubelet that is in `slot` belongs, if a cube has one like it. Middle cubelets of one
    /// colour look alike, and all get the first slot of their face.
    pub fn home(&self, slot: Slot, colours: &[Face]) -> Option<Slot> {
        let first = 4 * colours[self.place(slot)] as usize;
        (first..first + 4).find(|&home| self.colours(home).eq(self.stickers[slot].iter().map(|&place| colours[place])))
    }

    /// The shuffle that would take these corners or edges home, on a cube that is known to be real.
    pub fn homes(&self, colours: &[Face]) -> Shuffle {
        Shuffle(std::array::from_fn(|slot| self.home(slot, colours).expect("the cube was checked") as u8))
    }

    /// Whether these corners or edges are an odd number of swaps from home, however each is turned.
    pub fn is_swapped(&self, homes: &Shuffle) -> bool {
        is_odd(&self.first_slots().into_iter().map(|slot| self.first_slot(homes.to(slot))).collect::<Vec<_>>())
    }

    pub fn shuffle(&self, step: Move) -> Shuffle {
        let moved = |slot| self.slot_at(step.carry(self.size, self.place(slot))).expect("an orbit is closed") as u8;
        Shuffle(std::array::from_fn(moved))
    }
}

/// The other slot of the same edge, in any orbit of edge cubelets.
pub fn across(slot: Slot) -> Slot {
    const ACROSS: [u8; SLOTS] = [20, 4, 8, 16, 1, 23, 13, 9, 2, 7, 12, 17, 10, 6, 22, 18, 3, 11, 15, 21, 0, 19, 14, 5];
    ACROSS[slot].into()
}

#[test]
fn across_gives_the_other_sticker_of_an_edge() {
    let edges = Orbit::edges(Size::default(), 2);
    assert!((0..SLOTS).all(|slot| edges.place(across(slot)) == edges.stickers(slot)[1]));
}
