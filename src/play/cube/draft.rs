//! A real cube that is being entered: what was painted, what the photos show, and what follows from both.

use std::ops::Range;

use super::misfits::{first_misfit, fits_with_ends_turned, fits_with_face_turned, suspects};
use crate::cube::{
    Face, Facelets, PartialFacelets, Place, Reading, RealCube, Sample, Size, Unsolvable, guess_colour, read_colours,
    reordered, with_faces_turned,
};
use crate::play::fields::{Fields, Writer};
use crate::scene::Colour;

/// Round the sides, and then the two ends, so that each takes one simple turn of the hand.
pub const ORDER: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

/// On a larger cube the stickers are too small to tell apart in a photo by hand.
const LARGEST_PHOTOGRAPHED: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Unfinished,
    /// Some stickers are unknown, and no colours for them would make a cube. It would do to change any one of these.
    OneWrong(Vec<Place>),
    /// The same, but no single change would do. The stickers before this one fit together.
    Contradictory(Place),
    Impossible(Unsolvable),
    /// The unknown stickers could only make a cube that no turns solve. They will show whether that is a slip.
    NeedsTheRest,
    /// The six photos are all of one hue.
    Colourless,
    /// It is a real cube, but only with stickers that were worked out. They would make up for a slip in the others.
    Unconfirmed,
    Real(Facelets),
}

/// Paint lies over the photos, and they lie over what was worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    paint: PartialFacelets,
    /// For each face, its samples or none.
    photos: [Vec<Sample>; 6],
    /// Of all six photos together.
    reading: Option<Reading>,
    /// What follows from the colours that were given. Nothing does, while they contradict each other.
    derived: PartialFacelets,
    pub verdict: Verdict,
    /// The faces that were painted another way up, and have just been put right.
    repainted: Vec<Face>,
    /// Those that would each make it a real cube if they were turned, where that leaves a choice.
    pub may_be_turned: Vec<Face>,
    /// Whether the photos came in another order, and have been sorted.
    pub is_sorted: bool,
    /// It was a real cube, and is being painted over face by face. On the way it is none, and no sticker is to blame.
    pub is_being_corrected: bool,
}

pub fn takes_photos(size: Size) -> bool {
    size.get() <= LARGEST_PHOTOGRAPHED
}

impl Draft {
    pub fn blank(size: Size) -> Self {
        Self::of(PartialFacelets::blank(size))
    }

    pub fn of(paint: PartialFacelets) -> Self {
        Self::new(paint, Default::default(), false)
    }

    fn new(paint: PartialFacelets, photos: [Vec<Sample>; 6], is_being_corrected: bool) -> Self {
        let derived = PartialFacelets::blank(paint.size());
        let (verdict, repainted, may_be_turned) = (Verdict::Unfinished, Vec::new(), Vec::new());
        Self {
            paint,
            photos,
            reading: None,
            derived,
            verdict,
            repainted,
            may_be_turned,
            is_sorted: false,
            is_being_corrected,
        }
        .with_reading()
        .with_verdict()
    }

    pub fn painted(&self, place: Place, colour: Option<Face>) -> Self {
        let mut draft = self.clone();
        draft.paint.paint(place, colour);
        draft.with_verdict()
    }

    /// The photo takes the place of any paint on its face.
    pub fn with_photo(&self, face: Face, samples: Vec<Sample>) -> Self {
        let mut draft = self.clone();
        self.places(face).for_each(|place| draft.paint.paint(place, None));
        draft.photos[face as usize] = samples;
        draft.with_reading().with_verdict()
    }

    /// Takes what was worked out on `face` as seen.
    pub fn confirmed(&self, face: Face) -> Self {
        let mut draft = self.clone();
        for place in self.places(face).filter(|&place| self.is_derived(place)) {
            draft.paint.paint(place, self.derived.colours()[place]);
        }
        draft.with_verdict()
    }

    /// Every face has been gone over, so it is judged like any other cube.
    pub fn corrected(&self) -> Self {
        Self { is_being_corrected: false, ..self.clone() }.with_verdict()
    }

    pub fn with_exchanged(&self, one: Face, other: Face) -> Self {
        let mut order = [0, 1, 2, 3, 4, 5];
        order.swap(one as usize, other as usize);
        let Self { paint, photos, .. } = self.clone().reordered(order);
        Self::new(paint, photos, false)
    }

    /// Whether it is no cube, but would be one if its owner had turned it round the other way.
    pub fn fits_the_other_way_round(&self) -> bool {
        let is_refused = |draft: &Self| {
            !matches!(
                draft.verdict,
                Verdict::Unfinished | Verdict::Colourless | Verdict::Unconfirmed | Verdict::Real(_)
            )
        };
        is_refused(self) && !self.is_untouched(Face::L) && !is_refused(&self.with_exchanged(Face::R, Face::L))
    }

    fn reordered(self, order: [usize; 6]) -> Self {
        let paint = PartialFacelets::new(self.size(), reordered(self.paint.colours(), order));
        Self { paint, photos: order.map(|from| self.photos[from].clone()), ..self }
    }

    fn has_all_photos(&self) -> bool {
        self.photos.iter().all(|photo| !photo.is_empty())
    }

    /// Each photo goes to its own face, so that taking one again replaces the right one.
    fn with_reading(self) -> Self {
        let reading = self.has_all_photos().then(|| read_colours(self.size(), &self.photos.concat())).flatten();
        match reading.as_ref().map(|reading| reading.order).filter(|order| !order.is_sorted()) {
            Some(order) => Self { reading, is_sorted: true, ..self.reordered(order) },
            None => Self { reading, ..self },
        }
    }

    fn with_verdict(mut self) -> Self {
        let size = self.size();
        let given = PartialFacelets::new(size, (0..size.stickers()).map(|own| self.given(own)).collect());
        (self.derived, self.repainted, self.may_be_turned) = (PartialFacelets::blank(size), Vec::new(), Vec::new());
        if self.has_all_photos() && self.reading.is_none() && self.paint.complete().is_none() {
            return Self { verdict: Verdict::Colourless, ..self };
        }
        // Until all six photos are in, their colours are guesses, and nothing is built on them.
        let is_guessed = self.reading.is_none() && self.photos.iter().any(|photo| !photo.is_empty());
        let filled = if is_guessed { Some(given.clone()) } else { given.filled() };
        let is_contradictory = filled.is_none();
        self.derived = filled.unwrap_or(self.derived);
        self.verdict = match (given.complete(), self.colours().complete()) {
            (Some(facelets), _) => self.judge_whole(facelets),
            // The faces are put right once all of them is there to be seen.
            (None, _) if is_contradictory && fits_with_ends_turned(&given) => Verdict::Unfinished,
            (None, Some(facelets)) if RealCube::of(&facelets).is_ok() => Verdict::Unconfirmed,
            (None, Some(_)) => {
                self.derived = PartialFacelets::blank(size);
                Verdict::NeedsTheRest
            }
            (None, None) if is_contradictory => self.judge_contradiction(&given),
            (None, None) => Verdict::Unfinished,
        };
        self
    }

    /// Puts right any faces that were entered another way up.
    fn judge_whole(&mut self, facelets: Facelets) -> Verdict {
        let Err(reason) = RealCube::of(&facelets) else { return Verdict::Real(facelets) };
        // After a wrong turn, the first face to be corrected is the old one another way up.
        if self.is_being_corrected {
            return Verdict::Impossible(reason);
        }
        let Some((faces, cube)) = with_faces_turned(&facelets) else {
            self.may_be_turned = ORDER.into_iter().filter(|&face| fits_with_face_turned(&facelets, face)).collect();
            return Verdict::Impossible(reason);
        };
        for place in faces.iter().flat_map(|&face| self.places(face)).collect::<Vec<Place>>() {
            self.paint.paint(place, Some(cube.colours()[place]));
        }
        self.repainted = faces;
        Verdict::Real(cube)
    }

    fn judge_contradiction(&self, given: &PartialFacelets) -> Verdict {
        let is_given = |&place: &Place| given.colours()[place].is_some();
        let places: Vec<Place> = ORDER.into_iter().flat_map(|face| self.places(face)).filter(is_given).collect();
        match suspects(given, &places) {
            suspects if suspects.is_empty() => Verdict::Contradictory(first_misfit(given, &places)),
            suspects => Verdict::OneWrong(suspects),
        }
    }

    pub fn size(&self) -> Size {
        self.paint.size()
    }

    pub fn places(&self, face: Face) -> Range<Place> {
        self.size().place(face, 0, 0)..self.size().place(face, self.size().get(), 0)
    }

    fn given(&self, place: Place) -> Option<Face> {
        let face = self.size().face(place);
        self.paint.colours()[place].or_else(|| match &self.reading {
            Some(reading) => Some(reading.facelets.colours()[place]),
            None => self.photos[face as usize].get(place - self.places(face).start).copied().map(guess_colour),
        })
    }

    pub fn colours(&self) -> PartialFacelets {
        let colour = |place: Place| self.given(place).or(self.derived.colours()[place]);
        PartialFacelets::new(self.size(), (0..self.size().stickers()).map(colour).collect())
    }

    /// What is known of the cube in hand, on coming to `face`. A correction that has changed a centre is of a cube
    /// that is held another way, so the faces still to be painted over tell nothing.
    pub fn as_held(&self, face: Face) -> PartialFacelets {
        let (size, mut colours) = (self.size(), self.colours());
        let centres = Face::ALL.map(|own| colours.colours()[size.centre(own)]);
        let has_centre_twice = (1..6).any(|at| centres[..at].contains(&centres[at]));
        if self.is_being_corrected && size.has_centres() && has_centre_twice {
            let to_come = ORDER.into_iter().skip_while(|&own| own != face);
            to_come.flat_map(|own| self.places(own)).for_each(|place| colours.paint(place, None));
        }
        colours
    }

    pub fn is_painted(&self, place: Place) -> bool {
        self.paint.colours()[place].is_some()
    }

    pub fn is_derived(&self, place: Place) -> bool {
        self.given(place).is_none() && self.derived.colours()[place].is_some()
    }

    pub fn is_untouched(&self, face: Face) -> bool {
        self.places(face).all(|place| self.given(place).is_none())
    }

    /// Whether it should be looked at again, because it was worked out, the photo left it in doubt, or the cube cannot be so.
    pub fn is_marked(&self, place: Place) -> bool {
        let is_doubtful = self.reading.as_ref().is_some_and(|reading| reading.doubtful.contains(&place));
        is_doubtful && !self.is_painted(place)
            || self.verdict == Verdict::Unconfirmed && self.is_derived(place)
            || self.verdict == Verdict::Contradictory(place)
            || matches!(&self.verdict, Verdict::OneWrong(suspects) if suspects.contains(&place))
            || !self.is_being_corrected
                && matches!(&self.verdict, Verdict::Impossible(reason) if reason.places.contains(&place))
    }

    pub fn has_marks(&self, face: Face) -> bool {
        self.places(face).any(|place| self.is_marked(place))
    }

    pub fn first_to_check(&self, face: Face) -> Place {
        let marked = self.places(face).find(|&place| self.is_marked(place));
        marked
            .or_else(|| self.places(face).find(|&place| self.given(place).is_none()))
            .unwrap_or(self.places(face).start)
    }

    pub fn is_overexposed(&self) -> bool {
        self.reading.as_ref().is_some_and(|reading| reading.is_overexposed)
    }

    /// The faces that were entered the wrong way up, and have been put right.
    pub fn turned_faces(&self) -> Vec<Face> {
        let is_turned = |&face: &Face| self.reading.as_ref().is_some_and(|reading| reading.turned[face as usize] > 0);
        Face::ALL.into_iter().filter(|face| is_turned(face) || self.repainted.contains(face)).collect()
    }

    pub fn write(&self, fields: &mut Writer) {
        fields.text('p', &self.paint.to_string().replace('?', "-"));
        fields.flag('k', self.is_being_corrected);
        for (face, photo) in Face::ALL.into_iter().zip(&self.photos) {
            let digits = photo.iter().map(|[red, green, blue]| format!("{red:02x}{green:02x}{blue:02x}"));
            fields.text(face.letter(), &digits.collect::<Vec<_>>().join(" "));
        }
    }

    pub fn read(fields: &mut Fields) -> Option<Self> {
        let paint: PartialFacelets = fields.text('p').replace('-', "?").parse().ok()?;
        let photos = Face::ALL.map(|face| {
            let digits = fields.text(face.letter());
            let samples: Vec<Sample> = digits.split(' ').filter_map(Colour::read).map(Colour::channels).collect();
            if samples.len() == paint.size().stickers() / 6 { samples } else { Vec::new() }
        });
        Some(Self::new(paint, photos, fields.flag('k')))
    }
}
