//! Where stickers and cubelets lie, in half cubelets from the middle of the cube.

use std::fmt::{self, Write};
use std::sync::OnceLock;

use glam::IVec3;

use super::face::Face;

/// The number of slices along one edge of a cube, from 2 to 40.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(u8);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SizeError(pub String);

/// A place for a sticker: faces in the order URFDLB, each row by row.
///
/// After those come four more for each face. They point from its centre to its sides, and move as
/// stickers do, so that one permutation also tells how each centre is turned.
pub type Place = usize;

impl Size {
    pub(crate) const LARGEST: Self = Self(40);

    /// The size with this many slices, if it is from 2 to 40.
    pub fn new(slices: usize) -> Option<Self> {
        (2..=Self::LARGEST.get()).contains(&slices).then_some(Self(slices as u8))
    }

    /// The number of slices.
    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl Default for Size {
    /// The 3x3x3.
    fn default() -> Self {
        Self(3)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}x{0}", self.0)
    }
}

impl Size {
    pub(crate) fn read(text: &str) -> Result<Self, SizeError> {
        let size = text.trim().parse().ok().and_then(Self::new);
        size.ok_or_else(|| SizeError(text.to_owned()))
    }

    /// Every size, from the smallest.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (2..).map_while(Self::new)
    }

    pub(crate) fn stickers(self) -> usize {
        6 * self.get() * self.get()
    }

    pub(crate) fn has_centres(self) -> bool {
        self.0 % 2 == 1
    }

    pub(in crate::cube) fn places(self) -> usize {
        self.stickers() + if self.has_centres() { 24 } else { 0 }
    }

    pub(crate) fn place(self, face: Face, row: usize, column: usize) -> Place {
        (face as usize * self.get() + row) * self.get() + column
    }

    /// The fixed centre of `face`, or on an even size, a sticker beside where it would be.
    pub(crate) fn centre(self, face: Face) -> Place {
        self.place(face, self.get() / 2, self.get() / 2)
    }

    /// Whether the sticker is the only one of its cubelet.
    pub(crate) fn is_middle(self, place: Place) -> bool {
        let (right, up) = self.offset(place);
        right.abs().max(up.abs()) < i32::from(self.0) - 1
    }

    pub(crate) fn face(self, place: Place) -> Face {
        Face::ALL[place.checked_sub(self.stickers()).map_or(place / self.get().pow(2), |pointer| pointer / 4)]
    }

    /// Right and up from the middle of the face.
    pub(crate) fn offset(self, place: Place) -> (i32, i32) {
        let size = self.get();
        let centred = |index: usize| 2 * index as i32 + 1 - size as i32;
        match place.checked_sub(self.stickers()) {
            None => (centred(place % size), -centred(place / size % size)),
            Some(pointer) => [(0, 1), (1, 0), (0, -1), (-1, 0)][pointer % 4],
        }
    }

    pub(crate) fn point(self, place: Place) -> IVec3 {
        let (face, (right, up)) = (self.face(place), self.offset(place));
        face.normal() * i32::from(self.0) + face.right() * right + face.up() * up
    }

    /// The pointer from the centre of `face` to its top.
    pub(in crate::cube) fn pointer(self, face: Face) -> Place {
        self.stickers() + 4 * face as usize
    }

    pub(in crate::cube) fn place_at(self, point: IVec3) -> Place {
        let face = Face::toward(point);
        let (right, up) = (point.dot(face.right()), point.dot(face.up()));
        if (right + up) % 2 != 0 {
            let pointer = self.pointer(face);
            return (pointer..pointer + 4)
                .find(|&place| self.offset(place) == (right, up))
                .expect("a point beside a centre is a pointer");
        }
        let index = |offset: i32| (offset + i32::from(self.0) - 1) as usize / 2;
        self.place(face, index(-up), index(right))
    }

    pub(crate) fn cubelet(self, place: Place) -> Cubelet {
        let normal = self.face(place).normal();
        let centre =
            if place < self.stickers() { self.point(place) - normal } else { normal * (i32::from(self.0) - 1) };
        Cubelet { size: self, centre }
    }

    /// For each axis and slice, the places that a clockwise quarter turn cycles in fours.
    pub(in crate::cube) fn orbits(self) -> &'static [Vec<[u16; 4]>] {
        static TABLES: [OnceLock<Vec<Vec<[u16; 4]>>>; Size::LARGEST.0 as usize + 1] =
            [const { OnceLock::new() }; Size::LARGEST.0 as usize + 1];
        TABLES[self.get()].get_or_init(|| {
            let mut orbits = vec![Vec::new(); 3 * self.get()];
            for (face, place) in
                Face::AXES.into_iter().flat_map(|face| (0..self.places()).map(move |place| (face, place)))
            {
                let mut point = self.point(place);
                let orbit: [u16; 4] = std::array::from_fn(|_| {
                    let next = face.carry(point);
                    self.place_at(std::mem::replace(&mut point, next)) as u16
                });
                if orbit[1..].iter().all(|&other| other > orbit[0]) {
                    orbits[face.axis() * self.get() + self.cubelet(place).slice(face) - 1].push(orbit);
                }
            }
            orbits
        })
    }
}

/// The location of a cubelet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cubelet {
    pub size: Size,
    pub centre: IVec3,
}

impl Cubelet {
    /// The slice that it lies in, counted from `face`.
    pub fn slice(self, face: Face) -> usize {
        (self.size.get() as i32 + 1 - self.centre.dot(face.normal())) as usize / 2
    }

    /// The faces that it shows on, in the order of its name: `UFR`, `DBL`.
    pub fn faces(self) -> Vec<Face> {
        [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L]
            .into_iter()
            .filter(|&face| self.slice(face) == 1)
            .collect()
    }

    /// Its stickers. A corner's run clockwise.
    pub fn places(self) -> Vec<Place> {
        let mut faces = self.faces();
        if let [first, second, third] = faces[..]
            && first.normal().cross(second.normal()) == third.normal()
        {
            faces.swap(1, 2);
        }
        faces.into_iter().map(|face| self.size.place_at(self.centre + face.normal())).collect()
    }

    pub fn face_letters(self) -> String {
        self.faces().into_iter().map(Face::letter).collect()
    }
}

/// Where the faces leave a choice, the slices that settle it follow: `UF(R2)`, `U(F2,L3)`.
impl fmt::Display for Cubelet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.face_letters())?;
        let mut separator = '(';
        for face in [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L] {
            if self.slice(face) > 1 && self.centre.dot(face.normal()) > 0 {
                write!(f, "{}{}{}", std::mem::replace(&mut separator, ','), face.letter(), self.slice(face))?;
            }
        }
        if separator == ',' { f.write_char(')') } else { Ok(()) }
    }
}
