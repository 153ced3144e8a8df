//! A cube, as the sticker that lies in each place.

use super::face::Face;
use super::geometry::{Place, Size};
use super::moves::{Move, Turn};

/// A cube on which every sticker can be told from every other.
///
/// ```
/// use ringfold::cube::{Cube, Notation, Operation, Size};
///
/// let size = Size::default();
/// let mut cube = Cube::solved(size);
/// cube.apply(&Operation::read("R U", Notation::Mag, size)?);
/// assert_eq!(cube.order(), 105);
/// # Ok::<(), ringfold::cube::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cube {
    size: Size,
    /// For each place, the home of the sticker that is there.
    homes: Vec<u16>,
}

impl Cube {
    /// The cube with every sticker at home.
    pub fn solved(size: Size) -> Self {
        Self { size, homes: (0..size.places() as u16).collect() }
    }

    /// The colour of each sticker as the letter of its home face: faces in the order URFDLB, each
    /// row by row as it lies in the unfolded net.
    pub fn facelets(&self) -> String {
        self.colours().into_iter().map(Face::letter).collect()
    }

    /// How often the operation that made this cube must be repeated to bring every sticker home.
    /// The turn of a fixed centre is not counted.
    pub fn order(&self) -> u64 {
        self.sticker_cycles().iter().filter(|cycle| cycle[0] < self.size.stickers()).map(Vec::len).fold(1, lcm)
    }

    /// The number of slices along an edge.
    pub fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn home(&self, place: Place) -> Place {
        self.homes[place].into()
    }

    pub(crate) fn colour(&self, place: Place) -> Face {
        self.size.face(self.home(place))
    }

    pub(crate) fn colours(&self) -> Vec<Face> {
        (0..self.size.stickers()).map(|place| self.colour(place)).collect()
    }

    /// Whether each face is of one colour, whichever way the cube is held.
    ///
    /// ```
    /// use ringfold::cube::{Cube, Notation, Operation, Size};
    ///
    /// let mut cube = Cube::solved(Size::default());
    /// cube.apply(&Operation::read("R L-", Notation::Mag, cube.size())?);
    /// assert!(!cube.is_solved());
    /// cube.apply(&Operation::read("R2", Notation::Mag, cube.size())?);
    /// assert!(cube.is_solved());
    /// # Ok::<(), ringfold::cube::NotationError>(())
    /// ```
    pub fn is_solved(&self) -> bool {
        self.colours().chunks(self.size.get().pow(2)).all(|face| face.iter().all(|&colour| colour == face[0]))
    }

    /// The clockwise quarter turns that the sticker in `place` has made, as its face lies in the net.
    pub(crate) fn twist(&self, place: Place) -> usize {
        let pointer = self.size.pointer(self.size.face(place));
        match self.size.offset(place) {
            (0, 0) => (4 - (self.home(pointer) - self.size.stickers()) % 4) % 4,
            here => {
                let turns =
                    std::iter::successors(Some(self.size.offset(self.home(place))), |&(right, up)| Some((up, -right)));
                turns.take(4).position(|offset| offset == here).expect("a sticker keeps its distance from the middle")
            }
        }
    }

    /// The hot loop of long operations. It has no iterators, which the pages' build does not inline.
    pub(crate) fn turn(&mut self, Move { face, slices, turn }: Move) {
        let (size, is_far) = (self.size.get(), !Face::AXES.contains(&face));
        let quarters = if is_far { 4 - turn.quarters() } else { turn.quarters() };
        let (tables, homes) = (self.size.orbits(), &mut self.homes[..]);
        let mut rest = slices.0;
        while rest != 0 {
            let depth = rest.trailing_zeros() as usize;
            let mut orbits = &tables[face.axis() * size + if is_far { size - 1 - depth } else { depth }][..];
            if turn == Turn::Half {
                while let [[a, b, c, d], more @ ..] = orbits {
                    let (a, b, c, d) = (*a as usize, *b as usize, *c as usize, *d as usize);
                    (homes[a], homes[b], homes[c], homes[d]) = (homes[c], homes[d], homes[a], homes[b]);
                    orbits = more;
                }
            } else {
                // Counterclockwise reads each orbit backwards.
                let (next, last) = (quarters % 4, (4 - quarters) % 4);
                while let [orbit, more @ ..] = orbits {
                    let (a, b, c, d) =
                        (orbit[0] as usize, orbit[next] as usize, orbit[2] as usize, orbit[last] as usize);
                    (homes[a], homes[b], homes[c], homes[d]) = (homes[d], homes[a], homes[b], homes[c]);
                    orbits = more;
                }
            }
            rest &= rest - 1;
        }
    }

    /// Does to this cube what was done to a solved one to make `effect`.
    pub(crate) fn follow(&mut self, effect: &Self) {
        self.homes = effect.homes.iter().map(|&from| self.homes[usize::from(from)]).collect();
    }

    /// The effect that undoes this one.
    pub(crate) fn inverse(&self) -> Self {
        Self { size: self.size, homes: self.destinations().into_iter().map(|place| place as u16).collect() }
    }

    /// The effect of this one, `times` over.
    pub(crate) fn power(&self, times: u64) -> Self {
        let mut power = Self::solved(self.size);
        for cycle in self.sticker_cycles() {
            let shift = (times % cycle.len() as u64) as usize;
            for (at, &place) in cycle.iter().enumerate() {
                power.homes[cycle[(at + shift) % cycle.len()]] = place as u16;
            }
        }
        power
    }

    /// For each place, where its own sticker has gone.
    pub(crate) fn destinations(&self) -> Vec<Place> {
        let mut destinations = vec![0; self.homes.len()];
        for (place, &home) in self.homes.iter().enumerate() {
            destinations[usize::from(home)] = place;
        }
        destinations
    }

    /// The cycles of the stickers that move. Each sticker goes to the next place in its cycle.
    pub(crate) fn sticker_cycles(&self) -> Vec<Vec<Place>> {
        let mut onward = self.destinations();
        let mut cycles = Vec::new();
        for first in 0..onward.len() {
            let (mut cycle, mut place) = (Vec::new(), first);
            while onward[place] != place {
                cycle.push(place);
                place = std::mem::replace(&mut onward[place], place);
            }
            cycles.extend((!cycle.is_empty()).then_some(cycle));
        }
        cycles
    }
}

/// No cycle is longer than 24, so an order fits with room to spare, though it can pass 2³².
pub fn lcm(order: u64, length: usize) -> u64 {
    (1..=length as u64)
        .map(|factor| order * factor)
        .find(|multiple| multiple.is_multiple_of(length as u64))
        .expect("the last multiple is one of the length")
}
