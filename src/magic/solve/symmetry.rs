//! The ways to relabel a state that keep every move, and the classes that they sort states into.
//!
//! The ring can be renumbered from any tile and in either direction, and every joint's notch `n` can
//! become `±n + 4k`. That makes 128 symmetries for eight tiles, and 192 for twelve.

use crate::magic::model::{Board, MAX_TILES, State, Tile};

/// A joint's circle has four quarters, one for each edge.
const QUARTERS: usize = 4;

/// A map of a circle onto itself: go on by `shift`, and then perhaps reflect.
#[derive(Clone, Copy)]
struct Dihedral {
    shift: usize,
    reflects: bool,
}

impl Dihedral {
    fn all(circle: usize) -> impl Iterator<Item = Self> {
        [false, true].into_iter().flat_map(move |reflects| (0..circle).map(move |shift| Self { shift, reflects }))
    }

    /// Its place in [`Self::all`].
    fn index(self, circle: usize) -> usize {
        usize::from(self.reflects) * circle + self.shift
    }

    fn after(self, first: Self, circle: usize) -> Self {
        let shift = if first.reflects { circle - self.shift } else { self.shift };
        Self { shift: (first.shift + shift) % circle, reflects: self.reflects != first.reflects }
    }
}

/// One symmetry, by its place in its [`Group`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of symmetries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetries([u64; 4]);

impl Symmetries {
    pub fn insert(&mut self, symmetry: Symmetry) {
        self.0[symmetry.index() / 64] |= 1 << (symmetry.index() % 64);
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl Iterator for Symmetries {
    type Item = Symmetry;

    fn next(&mut self) -> Option<Symmetry> {
        let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros();
        *word &= *word - 1;
        Some(Symmetry(at as u8 * 64 + bit as u8))
    }
}

/// A state, as the least state of its class and the symmetries that turn that into it.
#[derive(Clone, Copy, Debug)]
pub struct Classified {
    pub class: State,
    /// There are several if the state is itself symmetric.
    pub symmetries: Symmetries,
}

/// All symmetries of a ring of one size.
pub struct Group {
    /// Row `first` holds what each symmetry makes when it comes after `first`.
    products: Vec<Vec<Symmetry>>,
    inverses: Vec<Symmetry>,
}

impl Group {
    pub fn of(size: usize) -> Self {
        let all: Vec<(Dihedral, Dihedral)> = Dihedral::all(QUARTERS)
            .flat_map(|notches| Dihedral::all(size).map(move |tiles| (notches, tiles)))
            .collect();
        let row = |&(first_notches, first_tiles): &(Dihedral, Dihedral)| {
            let product = |&(notches, tiles): &(Dihedral, Dihedral)| {
                symmetry(notches.after(first_notches, QUARTERS), tiles.after(first_tiles, size), size)
            };
            all.iter().map(product).collect()
        };
        let products: Vec<Vec<Symmetry>> = all.iter().map(row).collect();
        let inverse = |row: &Vec<Symmetry>| {
            Symmetry(row.iter().position(|product| product.0 == 0).expect("each symmetry can be undone") as u8)
        };
        Self { inverses: products.iter().map(inverse).collect(), products }
    }

    pub fn order(&self) -> usize {
        self.products.len()
    }

    /// By its index, what each symmetry makes when it comes after `first`.
    pub fn after(&self, first: Symmetry) -> &[Symmetry] {
        &self.products[first.index()]
    }

    pub fn inverse(&self, symmetry: Symmetry) -> Symmetry {
        self.inverses[symmetry.index()]
    }
}

fn symmetry(notches: Dihedral, tiles: Dihedral, size: usize) -> Symmetry {
    Symmetry((notches.index(QUARTERS) * 2 * size + tiles.index(size)) as u8)
}

/// Undoes each symmetry on `board` in turn, and keeps the least result.
pub fn classify(board: &Board) -> Classified {
    let size = board.size();
    let own_bytes = u128::MAX >> (8 * (MAX_TILES - size));
    let (mut least, mut least_last, mut symmetries) = (u128::MAX, u8::MAX, Symmetries::default());
    for reflects in [false, true] {
        let ring = Ring::read(board, reflects);
        for notches in Dihedral::all(QUARTERS) {
            // The ring is written twice over, so that each renumbering is one window on it.
            let (once, mut bytes) = (ring.relabelled(notches).to_le_bytes(), [0; 2 * MAX_TILES]);
            bytes[..MAX_TILES].copy_from_slice(&once);
            bytes[size..][..MAX_TILES].copy_from_slice(&once);
            for shift in 0..size {
                // The last byte counts for most, and alone rules out nearly every window.
                let last = bytes[shift + size - 1];
                if last > least_last {
                    continue;
                }
                let window = bytes[shift..].first_chunk().expect("the bytes run on past the last window");
                let image = u128::from_le_bytes(*window) & own_bytes;
                if image < least {
                    (least, least_last, symmetries) = (image, last, Symmetries::default());
                }
                if image == least {
                    symmetries.insert(symmetry(notches, Dihedral { shift, reflects }, size));
                }
            }
        }
    }
    Classified { class: State::from_bytes(least), symmetries }
}

/// The ring from tile 1, in either direction. Each number has a byte for each tile, so that all are relabelled at once.
struct Ring {
    /// Of the joint that comes after the tile.
    notches: u128,
    /// Its stack-mates on either side.
    behind: u128,
    ahead: u128,
}

impl Ring {
    fn read(board: &Board, backward: bool) -> Self {
        let [mut notches, mut behind, mut ahead] = [[0; MAX_TILES]; 3];
        let mut tile = Tile::FIRST;
        for at in 0..board.size() {
            let next = if backward { tile.previous(board.size()) } else { board.next(tile) };
            notches[at] = board.joint(if backward { next } else { tile }).notch();
            behind[at] = board.behind(tile).len() as u8;
            ahead[at] = board.stack(tile).len() as u8 - 1 - behind[at];
            tile = next;
        }
        let [notches, behind, ahead] = [notches, behind, ahead].map(u128::from_le_bytes);
        Self { notches, behind, ahead }
    }

    /// The bytes of a state, with `relabelling` undone.
    fn relabelled(&self, relabelling: Dihedral) -> u128 {
        let in_every_byte = |value: u8| u128::from_le_bytes([value; MAX_TILES]);
        let notches = if relabelling.reflects { in_every_byte(16) - self.notches } else { self.notches };
        let notches = (notches + in_every_byte(16 - 4 * relabelling.shift as u8)) & in_every_byte(15);
        // An odd number of quarters exchanges front and back.
        notches | (if relabelling.shift % 2 == 1 { self.ahead } else { self.behind }) << 4
    }
}
