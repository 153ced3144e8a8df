//! The middles of a 4x4x4 or a 5x5x5, a cubelet at a time.

use super::pupil::{Pupil, SIDES};
use super::{Stage, Trick};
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

    /// What its cubelets are called, and what else it does.
    fn words(&self, size: Size) -> (&'static str, &'static str) {
        match self.trick {
            Trick::CornerLift => ("cubelet diagonal to the centre", ""),
            _ if size.has_centres() => {
                ("cubelet next to the centre", ". It moves two diagonal ones as well, so those come last")
            }
            _ => ("middle cubelet", ""),
        }
    }

    /// Brings one more cubelet of the top's colour to the top, or a face nearer to it.
    fn bring_one(&self, pupil: &mut Pupil) {
        let name = pupil.name(&[Face::U]);
        let (from, gap) = (place_name(pupil.size, self.from), place_name(pupil.size, self.gap));
        let (trick, (kind, aside)) = (self.trick.name(), self.words(pupil.size));
        if let Some(side) = SIDES.into_iter().find(|&side| self.count(pupil, side, Face::U) > 0) {
            pupil.hold(Face::U, side);
            let is_begun =
                (0..pupil.size.stickers() / 6).any(|own| pupil.size.is_middle(own) && pupil.colours[own] == Face::U);
            let article = if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
            let hold = if is_begun {
                format!("Put the {name} face on top. In front, put a face that has {article} {name} {kind}.")
            } else {
                format!(
                    "The {name} face comes next: it is the one that its neighbours' colours leave for it. Put it on top, with {article} {name} {kind} in front."
                )
            };
            self.lift(pupil, Face::U);
            return pupil.say(format!(
                "{hold} Turn the front until that cubelet is at its {from}. \
                 Turn the top until one that is not {name} is at its {gap}. Then “{trick}” trades the two{aside}."
            ));
        }
        let open = SIDES.into_iter().find(|&side| !pupil.is_home(&[side]));
        let spare =
            if open.is_some() { "an unfinished middle on top" } else { "any other middle on top, to mend later" };
        pupil.hold(open.unwrap_or(Face::F), Face::D);
        self.lift(pupil, Face::B);
        pupil.say(format!(
            "One {name} {kind} is on the face opposite its own, too far for one go. Hold it in front, at the {from}, \
             with {spare}. Then “{trick}” brings it halfway."
        ));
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

/// Where a sticker is on the top or the front, as in "back left".
fn place_name(size: Size, place: Place) -> String {
    let (right, up) = size.offset(place);
    let (above, below) = if size.face(place) == Face::U { ("back", "front") } else { ("upper", "lower") };
    let side = if right > 0 { "right" } else { "left" };
    let level = if up > 0 { above } else { below };
    match (right, up) {
        (0, _) => level.to_owned(),
        (_, 0) => side.to_owned(),
        _ => format!("{level} {side}"),
    }
}
