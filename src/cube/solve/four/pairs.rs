//! How many moves of the third phase it takes to join the edges.
//!
//! The wings are in two halves by then, so all that matters is which lower wing goes with each upper one: an even
//! permutation of twelve. The phase's eight symmetries cut those 239,500,800 to 31,006,080.

use glam::IVec3;

use super::moves::{Moves, NO_MOVE, is_in_third_phase, upper_half};
use crate::cube::Face;
use crate::cube::model::{Shuffle, Slot, across};

/// For each edge, the one whose lower wing goes with its upper wing.
pub type Pairs = [u8; 12];

/// The table stops here, with a tenth of its entries filled. To fill the rest would take far longer than it saves.
const DEPTH: u8 = 9;
/// The even ways to arrange the last eight edges.
const TAILS: usize = 20_160;

/// A renumbering of the edges.
#[derive(Clone, Copy)]
struct Renumbering {
    to: Pairs,
    from: Pairs,
}

impl Renumbering {
    fn new(to: Pairs) -> Self {
        let mut from = to;
        (0..12).for_each(|edge| from[usize::from(to[edge])] = edge as u8);
        Self { to, from }
    }

    /// What `pairs` has for `edge`, once both are renumbered.
    fn read(&self, pairs: &Pairs, edge: usize) -> u8 {
        self.to[usize::from(pairs[usize::from(self.from[edge])])]
    }
}

/// What is known of pairs from their first four edges, which every symmetry keeps among themselves.
#[derive(Clone, Copy, Default)]
struct Head {
    class: u16,
    /// A bit for each symmetry that takes it to its class's standard head.
    symmetries: u8,
    /// A bit for each edge that the standard head leaves for the tail.
    unused: u16,
}

pub struct PairTable {
    /// The upper slot of each edge, beginning with those between the right and left faces.
    pub upper: Vec<Slot>,
    /// For each move, what it does to the upper wings and to the lower ones.
    effects: Vec<Option<[Renumbering; 2]>>,
    symmetries: Vec<Renumbering>,
    heads: Vec<Head>,
    /// How far each distance falls short of one more than [`DEPTH`], so that memory can start as zeros.
    margins: Vec<u8>,
}

impl PairTable {
    pub fn new(moves: &Moves) -> Self {
        let mut upper = upper_half(moves);
        upper.sort_by_key(|&slot| moves.wings.colours(slot).any(|face| face.axis() == Face::R.axis()));
        let effect = |shuffle: &Shuffle| {
            let half = |side: fn(Slot) -> Slot| {
                renumbering(|edge| upper.iter().position(|&own| side(own) == shuffle.to(side(upper[edge]))))
            };
            Some([half(|slot| slot)?, half(across)?])
        };
        let effects = moves.on_wings.iter().map(effect).collect();
        let mut table =
            Self { symmetries: symmetries(moves, &upper), upper, effects, heads: Vec::new(), margins: Vec::new() };
        table.classify_heads();
        table.fill(&moves.allowed_next(is_in_third_phase)[NO_MOVE]);
        table
    }

    /// The pairs on a cube whose wings have these homes.
    pub fn pairs(&self, homes: &Shuffle) -> Pairs {
        let partner = |edge: usize| {
            let wanted = across(homes.to(self.upper[edge]));
            self.upper.iter().position(|&slot| homes.to(across(slot)) == wanted).expect("the wings were parted") as u8
        };
        std::array::from_fn(partner)
    }

    pub fn after(&self, pairs: &Pairs, number: usize) -> Pairs {
        let [upper, lower] = self.effects[number].as_ref().expect("the phase's moves keep the halves apart");
        std::array::from_fn(|edge| lower.to[usize::from(pairs[usize::from(upper.from[edge])])])
    }

    /// Exact up to [`DEPTH`], and otherwise one more than that.
    pub fn distance(&self, pairs: &Pairs) -> usize {
        let head = self.heads[head_number(|edge| pairs[edge])];
        usize::from(DEPTH + 1 - self.margins[self.index(pairs, head, head.symmetries.trailing_zeros() as usize)])
    }

    fn index(&self, pairs: &Pairs, head: Head, symmetry: usize) -> usize {
        let (symmetry, mut unused, mut tail) = (&self.symmetries[symmetry], head.unused, 0);
        // The last two follow from the rest, since the permutation is even.
        for edge in 4..10 {
            let bit = 1 << symmetry.read(pairs, edge);
            tail = tail * (12 - edge) + (unused & (bit - 1)).count_ones() as usize;
            unused &= !bit;
        }
        usize::from(head.class) * TAILS + tail
    }

    fn classify_heads(&mut self) {
        self.heads = vec![Head::default(); 12_usize.pow(4)];
        let mut classes = 0;
        for number in 0..self.heads.len() {
            let mut standard = [0; 12];
            (0..4).for_each(|edge| standard[edge] = (number / 12_usize.pow(3 - edge as u32) % 12) as u8);
            let unused = standard[..4].iter().fold(0xfff_u16, |unused, &edge| unused & !(1 << edge));
            if unused.count_ones() != 8 || self.heads[number].symmetries != 0 {
                continue;
            }
            for (at, symmetry) in self.symmetries.iter().enumerate() {
                let undone = Renumbering { to: symmetry.from, from: symmetry.to };
                let head = &mut self.heads[head_number(|edge| undone.read(&standard, edge))];
                *head = Head { class: classes, symmetries: head.symmetries | 1 << at, unused };
            }
            classes += 1;
        }
        self.margins = vec![0; usize::from(classes) * TAILS];
    }

    fn fill(&mut self, numbers: &[usize]) {
        let mut level = vec![std::array::from_fn(|edge| edge as u8)];
        self.record(&level[0], 0);
        for depth in 1..=DEPTH {
            for pairs in std::mem::take(&mut level) {
                for &number in numbers {
                    let next = self.after(&pairs, number);
                    if self.record(&next, depth) && depth < DEPTH {
                        level.push(next);
                    }
                }
            }
        }
    }

    /// Whether these pairs are new. A head that is itself symmetric gives them more than one entry.
    fn record(&mut self, pairs: &Pairs, depth: u8) -> bool {
        let head = self.heads[head_number(|edge| pairs[edge])];
        let (mut symmetries, mut is_new) = (head.symmetries, false);
        while symmetries != 0 {
            let index = self.index(pairs, head, symmetries.trailing_zeros() as usize);
            if self.margins[index] == 0 {
                (self.margins[index], is_new) = (DEPTH + 1 - depth, true);
            }
            symmetries &= symmetries - 1;
        }
        is_new
    }
}

fn head_number(partner: impl Fn(usize) -> u8) -> usize {
    (0..4).fold(0, |number, edge| 12 * number + usize::from(partner(edge)))
}

fn renumbering(to: impl Fn(usize) -> Option<usize>) -> Option<Renumbering> {
    let to: Vec<u8> = (0..12).map(|edge| to(edge).map(|own| own as u8)).collect::<Option<_>>()?;
    Some(Renumbering::new(to.try_into().ok()?))
}

/// The turns and reflections of the cube that keep its first axis, and keep the upper wings upper.
fn symmetries(moves: &Moves, upper: &[Slot]) -> Vec<Renumbering> {
    let centre = |edge: usize| moves.wings.cubelet(upper[edge]).centre;
    let symmetry = |choices: usize| {
        let signs = IVec3::from([1, 2, 4].map(|bit| if choices & bit == 0 { 1 } else { -1 }));
        let image = |point: IVec3| signs * if choices & 8 == 0 { point } else { IVec3::new(point.x, point.z, point.y) };
        renumbering(|edge| (0..12).find(|&other| centre(other) == image(centre(edge))))
    };
    (0..16).filter_map(symmetry).collect()
}
