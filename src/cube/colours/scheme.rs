//! Which colour belongs on which face, found from the stickers: makers differ, and a cube may be held any way.

use crate::cube::model::{Face, Orbit, Place, Size};

/// For each colour, the face that it belongs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scheme([Face; 6]);

impl Scheme {
    /// All 720, with the usual one first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..720).map(|mut number| {
            let mut faces = Face::ALL;
            for first in 0..6 {
                faces.swap(first, first + number % (6 - first));
                number /= 6 - first;
            }
            Self(faces)
        })
    }

    /// The 30 that are not just another one held differently.
    pub fn distinct() -> impl Iterator<Item = Self> {
        let has_least_in_front = |scheme: &Self| {
            [Face::R, Face::B, Face::L].into_iter().all(|side| scheme.colour(Face::F) < scheme.colour(side))
        };
        Self::all().filter(|scheme| scheme.face(Face::U) == Face::U).filter(has_least_in_front)
    }

    /// The one under which most corners and edges exist. Of the 24 ways to hold it, that is the one
    /// with most of the anchors at home.
    pub fn of(size: Size, colours: &[Face]) -> Self {
        let corners = Orbit::corners(size);
        let edges = Orbit::central_edges(size).or_else(|| Orbit::wings(size).next());
        let outer: Vec<_> = std::iter::once(corners).chain(edges).map(|orbit| (orbit.first_slots(), orbit)).collect();
        let places: Vec<Place> = outer
            .iter()
            .flat_map(|(slots, orbit)| slots.iter().flat_map(|&slot| orbit.stickers(slot)))
            .copied()
            .collect();
        let mut anchored = [[0; 6]; 6];
        anchors(size).into_iter().for_each(|place| anchored[colours[place] as usize][size.face(place) as usize] += 1);

        let mut renamed = colours.to_vec();
        let mut best = (0, 0, Self(Face::ALL));
        for scheme in Self::all() {
            places.iter().for_each(|&place| renamed[place] = scheme.face(colours[place]));
            let real = |(slots, orbit): &(Vec<_>, Orbit)| {
                slots.iter().filter(|&&slot| orbit.home(slot, &renamed).is_some()).count()
            };
            let real: usize = outer.iter().map(real).sum();
            let at_home: usize = (0..6).map(|colour| anchored[colour][scheme.0[colour] as usize]).sum();
            if (real, at_home) > (best.0, best.1) {
                best = (real, at_home, scheme);
            }
        }
        best.2
    }

    pub fn face(self, colour: Face) -> Face {
        self.0[colour as usize]
    }

    pub fn colour(self, face: Face) -> Face {
        Face::ALL.into_iter().find(|&colour| self.face(colour) == face).expect("a scheme has every face")
    }

    /// Each colour as the face that it belongs on.
    pub fn rename(self, colours: &[Face]) -> Vec<Face> {
        colours.iter().map(|&colour| self.face(colour)).collect()
    }
}

/// The stickers that say how a cube is held: its fixed centres, or else all its middles, or else the corner DBL.
fn anchors(size: Size) -> Vec<Place> {
    match size.get() {
        2 => size.cubelet(size.place(Face::D, 1, 0)).places(),
        _ if size.has_centres() => Face::ALL.map(|face| size.centre(face)).into(),
        _ => (0..size.stickers()).filter(|&place| size.is_middle(place)).collect(),
    }
}
