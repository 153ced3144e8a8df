//! How many moves it takes to bring some of an orbit's cubelets to where they are wanted.

use crate::cube::Face;
use crate::cube::model::{Orbit, SLOTS, Shuffle};

/// One bit for each slot of an orbit that holds a marked cubelet, and [`ODD`].
pub type Marks = u32;

/// A parity that is followed along with the marks.
pub const ODD: Marks = 1 << SLOTS;

/// Marks the cubelets that have one of the `wanted` colours.
pub fn marks(orbit: &Orbit, colours: &[Face], wanted: &[Face]) -> Marks {
    (0..SLOTS).filter(|&slot| wanted.contains(&colours[orbit.place(slot)])).map(|slot| 1 << slot).sum()
}

/// The same marks on a solved cube.
pub fn marks_at_home(wanted: &[Face]) -> Marks {
    wanted.iter().map(|&face| 0b1111 << (4 * face as usize)).sum()
}

/// What a move does to marks, looked up nine bits at a time.
#[derive(Clone)]
pub struct Mover([[Marks; 512]; 3]);

impl Mover {
    pub fn new(shuffle: &Shuffle, changes_parity: bool) -> Self {
        let moved = |marks: Marks| -> Marks {
            (0..SLOTS).filter(|slot| marks >> slot & 1 == 1).map(|slot| 1 << shuffle.to(slot)).sum()
        };
        let mut parts = [0, 9, 18].map(|shift| std::array::from_fn(|bits| moved((bits as Marks) << shift)));
        for (bits, entry) in parts[2].iter_mut().enumerate() {
            *entry |= ((bits as Marks) << 18 & ODD) ^ if changes_parity { ODD } else { 0 };
        }
        Self(parts)
    }

    pub fn apply(&self, marks: Marks) -> Marks {
        let marks = marks as usize;
        self.0[0][marks & 511] | self.0[1][marks >> 9 & 511] | self.0[2][marks >> 18 & 511]
    }
}

/// All that `movers` can make of `start`, which should be few.
pub fn reachable(start: Marks, movers: &[&Mover]) -> Vec<Marks> {
    let (mut found, mut done) = (vec![start], 0);
    while done < found.len() {
        for next in movers.iter().map(|mover| mover.apply(found[done])).collect::<Vec<_>>() {
            if !found.contains(&next) {
                found.push(next);
            }
        }
        done += 1;
    }
    found
}

/// The fewest moves from any marks to the nearest of some goals, which all have as many marks.
pub struct Distances {
    /// For the upper 13 bits, where the marks that have them begin in `table`.
    starts: Vec<u32>,
    /// For the lower 12 bits, their rank among those with as many set.
    ranks: Vec<u16>,
    table: Vec<u8>,
}

impl Distances {
    pub fn to(goals: &[Marks], movers: &[&Mover]) -> Self {
        let mut alike = [0; SLOTS + 1];
        let rank = |bits: u16| {
            alike[bits.count_ones() as usize] += 1;
            alike[bits.count_ones() as usize] - 1
        };
        let ranks = (0..1 << 12).map(rank).collect();
        let (count, mut length) = ((goals[0] & !ODD).count_ones(), 0);
        let start = |bits: u32| {
            let run = count.checked_sub((bits & 0xfff).count_ones()).map_or(0, |lower| alike[lower as usize]);
            length += u32::from(run);
            length - u32::from(run)
        };
        let starts = (0..1 << 13).map(start).collect();
        let mut distances = Self { starts, ranks, table: vec![u8::MAX; length as usize] };

        let mut level: Vec<Marks> = goals.iter().copied().filter(|&goal| distances.record(goal, 0)).collect();
        let mut depth = 0;
        while !level.is_empty() {
            depth += 1;
            let parents = std::mem::take(&mut level);
            for mover in movers {
                let children = parents.iter().map(|&marks| mover.apply(marks));
                level.extend(children.filter(|&marks| distances.record(marks, depth)));
            }
        }
        distances
    }

    fn index(&self, marks: Marks) -> usize {
        self.starts[marks as usize >> 12] as usize + usize::from(self.ranks[marks as usize & 0xfff])
    }

    /// Whether these marks are new.
    fn record(&mut self, marks: Marks, depth: u8) -> bool {
        let index = self.index(marks);
        let is_new = self.table[index] == u8::MAX;
        if is_new {
            self.table[index] = depth;
        }
        is_new
    }

    pub fn from(&self, marks: Marks) -> usize {
        self.table[self.index(marks)].into()
    }
}
