//! Which slip in entering a cube could explain colours that make none.

use crate::cube::{Face, Facelets, PartialFacelets, Place, RealCube, sources};

/// Each sticker at `places` without which the `given` colours would fit.
pub fn suspects(given: &PartialFacelets, places: &[Place]) -> Vec<Place> {
    // One try can rule out a whole half, which keeps this quick on a big cube.
    if !fits_without(given, places) {
        return Vec::new();
    }
    if places.len() < 2 {
        return places.to_vec();
    }
    let (first, second) = places.split_at(places.len() / 2);
    [suspects(given, first), suspects(given, second)].concat()
}

/// The first of the stickers at `places` that fits no cube together with those before it.
pub fn first_misfit(given: &PartialFacelets, places: &[Place]) -> Place {
    let counts: Vec<usize> = (1..=places.len()).collect();
    places[counts.partition_point(|&count| fits_without(given, &places[count..]))]
}

fn fits_without(given: &PartialFacelets, places: &[Place]) -> bool {
    let mut rest = given.clone();
    places.iter().for_each(|&place| rest.paint(place, None));
    rest.filled().is_some()
}

pub fn fits_with_face_turned(facelets: &Facelets, face: Face) -> bool {
    (1..4).any(|turn| {
        let turned = with_turns(&facelets.into(), Face::ALL.map(|own| if own == face { turn } else { 0 }));
        turned.complete().is_some_and(|cube| RealCube::of(&cube).is_ok())
    })
}

fn with_turns(given: &PartialFacelets, turns: [usize; 6]) -> PartialFacelets {
    let places = sources(given.size(), turns);
    PartialFacelets::new(given.size(), places.into_iter().map(|own| given.colours()[own]).collect())
}

/// Whether they would fit if the top and the bottom had been tipped towards the person from another side than the front.
pub fn fits_with_ends_turned(given: &PartialFacelets) -> bool {
    let turned = |(top, bottom): (usize, usize)| with_turns(given, [top, 0, 0, bottom, 0, 0]);
    // The two are turned opposite ways, or only one of them is.
    (1..4)
        .flat_map(|turn| [(turn, 4 - turn), (turn, 0), (0, turn)])
        .map(turned)
        .any(|turned| turned != *given && turned.filled().is_some())
}
