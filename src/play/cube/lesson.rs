//! A lesson's steps, laid over the moves that are being played.

use std::ops::Range;

use super::run::Run;
use crate::cube::{Face, Facelets, Move, PartialFacelets, Place, Size, Step};
use crate::scene::View;
use crate::scene::cube::{Emphasis, Mask, Projection};

#[derive(Debug, PartialEq)]
pub struct Lesson {
    pub steps: Vec<Step>,
    /// The moves of each step.
    pub ranges: Vec<Range<usize>>,
}

impl Lesson {
    /// `None` if `run` has other moves, as a link that was edited or made by an earlier release may.
    pub fn of(steps: &[Step], run: &Run) -> Option<Self> {
        let size = run.start.size();
        let plain = |step: Move| step.named_from_nearer(size);
        let ranges = steps.iter().scan(0, |made, step| {
            let first = *made;
            *made += step.moves().count();
            Some(first..*made)
        });
        let is_same = steps.iter().flat_map(Step::moves).map(plain).eq(run.operation.moves().map(plain));
        (is_same && !steps.is_empty()).then(|| Self { steps: steps.to_vec(), ranges: ranges.collect() })
    }

    /// The step that the next move belongs to, after `cursor` have been made.
    pub fn step_at(&self, cursor: usize) -> Option<usize> {
        self.ranges.iter().position(|range| range.contains(&cursor))
    }

    /// The camera of that step.
    pub fn camera_at(&self, cursor: usize, size: Size) -> Option<View> {
        self.view_at(cursor, size).map(camera)
    }

    /// The faces that it has in view.
    pub fn view_at(&self, cursor: usize, size: Size) -> Option<[Face; 3]> {
        let at = self.step_at(cursor)?;
        let (step, made) = (&self.steps[at], cursor - self.ranges[at].start);
        // A cubelet at the back has left it after the first move.
        let opening = if step.opening_view.contains(&Face::B) { 1 } else { step.holding(size).max(1) };
        Some(if made < opening { step.opening_view } else { step.in_view })
    }

    /// For each sticker of `run`, by its home.
    pub fn emphasis(&self, step: usize, run: &Run) -> Vec<Emphasis> {
        let mut emphasis = vec![Emphasis::Grey; run.start.size().stickers()];
        for (places, level) in [(&self.steps[step].built, Emphasis::Dim), (&self.steps[step].watched, Emphasis::Full)] {
            places.iter().for_each(|&place| emphasis[run.start.home(place)] = level);
        }
        emphasis
    }
}

/// A camera that sees these faces.
pub fn camera(faces: [Face; 3]) -> View {
    let View { latitude, longitude } = Projection::USUAL_VIEW;
    let toward = |face: Face| if faces.contains(&face) { 1.0 } else { -1.0 };
    let round = if faces.contains(&Face::F) { longitude } else { 180.0 - longitude };
    View { latitude: latitude * toward(Face::U), longitude: round * toward(Face::R) }
}

/// A mask for `steps` of the lesson that begins at `start`: what they work on is full, and what they keep is dim.
pub fn mask(start: &Facelets, steps: &[Step]) -> Mask {
    let (size, homes) = (start.size(), PartialFacelets::from(start).homes());
    let pieces = |places: &mut dyn Iterator<Item = &Place>| {
        let mut names: Vec<String> = places.map(|&place| size.cubelet(homes[place]).to_string()).collect();
        names.sort_unstable();
        names.dedup();
        names.join(" ")
    };
    let built = pieces(&mut steps.iter().take(1).flat_map(|step| &step.built));
    let watched = pieces(&mut steps.iter().flat_map(|step| &step.watched));
    format!("dim {built} full {watched}").parse().expect("a cubelet's name is part of a mask")
}
