//! A real cube that is being entered: what was painted, what the photos show, and what follows from both.

use std::ops::Range;

use crate::cube::{
    Face, Facelets, PartialFacelets, Place, Reading, RealCube, Sample, Size, Unsolvable, guess_colour, read_colours,
    with_face_turned,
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
    /// Some stickers are unknown, and no colours for them would make a cube. Those before this one fit together.
    Contradictory(Place),
    Impossible(Unsolvable),
    /// It would be this real cube, if this face had been entered another way up.
    FaceTurned(Face, Facelets),
    Real(Facelets),
}

impl Verdict {
    fn of(facelets: Facelets) -> Self {
        let Err(reason) = RealCube::of(&facelets) else { return Self::Real(facelets) };
        with_face_turned(&facelets).map_or(Self::Impossible(reason), |(face, cube)| Self::FaceTurned(face, cube))
    }
}

/// Paint lies over the photos, and they lie over what was worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    paint: PartialFacelets,
    /// For each face, its samples or none.
    photos: [Vec<Sample>; 6],
    /// Of all six photos together.
    reading: Option<Reading>,
    /// The last colours that could be worked out. They stay while a mistake is being mended.
    derived: PartialFacelets,
    pub verdict: Verdict,
}

pub fn takes_photos(size: Size) -> bool {
    size.get() <= LARGEST_PHOTOGRAPHED
}

impl Draft {
    pub fn blank(size: Size) -> Self {
        Self::of(PartialFacelets::blank(size))
    }

    pub fn of(paint: PartialFacelets) -> Self {
        let derived = PartialFacelets::blank(paint.size());
        Self { paint, photos: Default::default(), reading: None, derived, verdict: Verdict::Unfinished }.with_verdict()
    }

    pub fn painted(&self, place: Place, colour: Option<Face>) -> Self {
        let mut draft = self.clone();
        draft.paint.paint(place, colour);
        draft.with_verdict()
    }

    /// The photo takes the place of any paint on its face.
    pub fn with_photo(&self, face: Face, samples: Vec<Sample>) -> Self {
        let mut draft = Self { derived: PartialFacelets::blank(self.size()), ..self.clone() };
        self.places(face).for_each(|place| draft.paint.paint(place, None));
        draft.photos[face as usize] = samples;
        draft.with_reading().with_verdict()
    }

    fn with_reading(self) -> Self {
        let (size, samples) = (self.size(), self.photos.concat());
        Self { reading: (samples.len() == size.stickers()).then(|| read_colours(size, &samples)), ..self }
    }

    fn with_verdict(mut self) -> Self {
        let given = PartialFacelets::new(self.size(), (0..self.size().stickers()).map(|own| self.given(own)).collect());
        // Until all six photos are in, their colours are guesses, and nothing is built on them.
        let is_guessed = self.reading.is_none() && self.photos.iter().any(|photo| !photo.is_empty());
        let filled = if is_guessed { Some(given.clone()) } else { given.filled() };
        let is_contradictory = filled.is_none();
        self.derived = filled.unwrap_or(self.derived);
        self.verdict = match self.colours().complete() {
            Some(facelets) => Verdict::of(facelets),
            None if is_contradictory => Verdict::Contradictory(self.first_misfit(&given)),
            None => Verdict::Unfinished,
        };
        self
    }

    /// The first of the `given` stickers, in the order of entry, that fits no cube together with those before it.
    fn first_misfit(&self, given: &PartialFacelets) -> Place {
        let places: Vec<Place> = ORDER.into_iter().flat_map(|face| self.places(face)).collect();
        let fit_up_to = |&last: &Place| {
            let mut part = given.clone();
            places.iter().rev().take_while(|&&place| place != last).for_each(|&place| part.paint(place, None));
            part.filled().is_some()
        };
        *places.get(places.partition_point(fit_up_to)).expect("all of them together do not fit")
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

    pub fn is_painted(&self, place: Place) -> bool {
        self.paint.colours()[place].is_some()
    }

    pub fn is_derived(&self, place: Place) -> bool {
        self.given(place).is_none() && self.derived.colours()[place].is_some()
    }

    pub fn is_untouched(&self, face: Face) -> bool {
        self.places(face).all(|place| self.given(place).is_none())
    }

    /// Whether it should be looked at again, because the photo left it in doubt or the cube cannot be so.
    pub fn is_marked(&self, place: Place) -> bool {
        let is_doubtful = self.reading.as_ref().is_some_and(|reading| reading.doubtful.contains(&place));
        is_doubtful && !self.is_painted(place)
            || self.verdict == Verdict::Contradictory(place)
            || matches!(&self.verdict, Verdict::Impossible(reason) if reason.places.contains(&place))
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

    /// The faces whose photos were the wrong way up, and have been put right.
    pub fn turned_faces(&self) -> Vec<Face> {
        let is_turned = |&face: &Face| self.reading.as_ref().is_some_and(|reading| reading.turned[face as usize] > 0);
        Face::ALL.into_iter().filter(is_turned).collect()
    }

    pub fn write(&self, fields: &mut Writer) {
        fields.text('p', &self.paint.to_string().replace('?', "-"));
        fields.text('d', &self.derived.to_string().replace('?', "-"));
        for (face, photo) in Face::ALL.into_iter().zip(&self.photos) {
            let digits = photo.iter().map(|[red, green, blue]| format!("{red:02x}{green:02x}{blue:02x}"));
            fields.text(face.letter(), &digits.collect::<Vec<_>>().join(" "));
        }
    }

    pub fn read(fields: &mut Fields) -> Option<Self> {
        let [paint, derived] = ['p', 'd'].map(|key| fields.text(key).replace('-', "?").parse::<PartialFacelets>().ok());
        let (paint, derived) = paint.zip(derived).filter(|(paint, derived)| paint.size() == derived.size())?;
        let photos = Face::ALL.map(|face| {
            let digits = fields.text(face.letter());
            let samples: Vec<Sample> = digits.split(' ').filter_map(Colour::read).map(Colour::channels).collect();
            if samples.len() == paint.size().stickers() / 6 { samples } else { Vec::new() }
        });
        Some(Self { paint, photos, reading: None, derived, verdict: Verdict::Unfinished }.with_reading().with_verdict())
    }
}
