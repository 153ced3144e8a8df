//! The middles of a 4x4x4 or a 5x5x5, a cubelet at a time.

use super::pupil::{Pupil, SIDES};
use super::{Case, Lift, MiddleKind, Spot, Stage, Trick};
use crate::cube::model::{Orbit, SLOTS};
use crate::cube::{Face, Operation, Place, Size};

/// A trick that takes one cubelet of an orbit from the front to the top, and one back.
struct Lifting {
    trick: Trick,
    places: Vec<Place>,
    from: Place,
    gap: Place,
}

impl Lifting {
    fn new(size: Size, orbit: &Orbit, trick: Trick) -> Self {
        let places: Vec<Place> = (0..SLOTS).map(|slot| orbit.place(slot)).collect();
        let effect = Operation::of(trick.moves(size), size).effect();
        let leaving = |from: Face, to: Face| {
            let arrival = places.iter().find(|&&place| size.face(place) == to && effect.colour(place) == from);
            effect.home(*arrival.expect("a lift trades one cubelet"))
        };
        Self { trick, from: leaving(Face::F, Face::U), gap: leaving(Face::U, Face::F), places }
    }

    fn count(&self, pupil: &Pupil, face: Face, colour: Face) -> usize {
        self.places.iter().filter(|&&place| pupil.size.face(place) == face && pupil.colours[place] == colour).count()
    }

    /// For the top's colour.
    fn as_lift(&self, pupil: &Pupil) -> Lift {
        let kind = match self.trick {
            Trick::CornerLift => MiddleKind::Diagonal,
            _ if pupil.size.has_centres() => MiddleKind::NextToCentre,
            _ => MiddleKind::Any,
        };
        let [from, gap] =
            [self.from, self.gap].map(|place| pupil.size.offset(place)).map(|(right, up)| Spot { right, up });
        Lift { colour: pupil.given(Face::U), kind, trick: self.trick, from, gap }
    }

    /// Brings one more cubelet of the top's colour to the top, or a face nearer to it.
    fn bring_one(&self, pupil: &mut Pupil) {
        let lift = self.as_lift(pupil);
        if let Some(side) = SIDES.into_iter().find(|&side| self.count(pupil, side, Face::U) > 0) {
            pupil.hold(Face::U, side);
            let is_face_begun =
                (0..pupil.size.stickers() / 6).any(|own| pupil.size.is_middle(own) && pupil.colours[own] == Face::U);
            self.lift(pupil, Face::U);
            return pupil.end_step(Case::Lift { lift, is_face_begun });
        }
        let open = SIDES.into_iter().find(|&side| !pupil.is_home(&[side]));

        pupil.hold(open.unwrap_or(Face::F), Face::D);
        self.lift(pupil, Face::B);
        pupil.end_step(Case::LiftHalfway { lift, has_unfinished_middle: open.is_some() });
        pupil.hold(Face::B, Face::U);
    }

    fn lift(&self, pupil: &mut Pupil, colour: Face) {
        let is_wanted =
            |&place: &Place| pupil.colours[place] == colour && [Face::U, Face::F].contains(&pupil.size.face(place));
        let watched: Vec<Place> = self.places.iter().copied().filter(is_wanted).collect();
        pupil.watch(&watched);
        pupil.turn_until(Face::F, |pupil| pupil.colours[self.from] == colour);
        pupil.turn_top_until(|pupil| pupil.colours[self.gap] != colour);
        pupil.perform(self.trick);
    }
}

pub fn solve(pupil: &mut Pupil) {
    pupil.stage = Stage::Middles;
    let (size, orbits) = (pupil.size, Orbit::middles(pupil.size).collect::<Vec<_>>());
    // A plain lift carries a corner of the middle along, so on a 5x5x5 the corners go last, by a trick of their own.
    let liftings = match &orbits[..] {
        [corners, sides] => {
            vec![Lifting::new(size, sides, Trick::Lift), Lifting::new(size, corners, Trick::CornerLift)]
        }
        _ => vec![Lifting::new(size, &orbits[0], Trick::Lift)],
    };
    while let Some(face) = next_face(pupil) {
        let beside = [Face::F, Face::U].into_iter().find(|other| other.axis() != face.axis());
        pupil.hold(face, beside.expect("one of two axes is another"));
        for lifting in &liftings {
            while lifting.count(pupil, Face::U, Face::U) < 4 {
                lifting.bring_one(pupil);
            }
        }
    }
}

/// The first colour, its opposite, and then round the ring, so that the unfinished faces always touch.
fn next_face(pupil: &Pupil) -> Option<Face> {
    let (first, is_open) = (pupil.first_colour, |face: &Face| !pupil.is_home(&[*face]));
    let ring = Face::ALL.into_iter().filter(is_open);
    [first, first.opposite()].into_iter().find(is_open).or_else(|| ring.min_by_key(|face| !is_open(&face.opposite())))
}
