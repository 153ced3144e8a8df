//! An operation that is ready to play: its start, and the cube at any step.

use std::cell::{OnceCell, RefCell};

use crate::cube::{Analysis, Cube, Operation};
use crate::scene::cube::{Dress, Style};

/// Farther than this, it is quicker to begin again from the start, where repeats are powers.
const LONGEST_WALK: usize = 32;

pub struct Run {
    pub operation: Operation,
    pub start: Cube,
    /// The last step that was asked for. Playback asks for its neighbours next.
    bookmark: RefCell<(usize, Cube)>,
    analysis: OnceCell<(Analysis, Vec<bool>)>,
}

/// Runs are never changed, so a board need only ask whether it has been given another.
impl PartialEq for Run {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Run {
    pub fn new(setup: &Operation, operation: Operation, ends_at_setup: bool) -> Self {
        let mut start = setup.effect();
        if ends_at_setup {
            operation.undo(&mut start);
        }
        Self { operation, bookmark: RefCell::new((0, start.clone())), start, analysis: OnceCell::new() }
    }

    /// The cube after `cursor` moves.
    pub fn cube(&self, cursor: usize) -> Cube {
        let (at, cube) = &mut *self.bookmark.borrow_mut();
        if at.abs_diff(cursor) > LONGEST_WALK {
            cube.clone_from(&self.start);
            self.operation.apply_first(cursor, cube);
        } else {
            let steps = |range: std::ops::Range<usize>| range.filter_map(|index| Some(self.operation.at(index)?.0));
            steps(*at..cursor)
                .chain(steps(cursor..*at).rev().map(|step| step.inverse()))
                .for_each(|step| cube.turn(step));
        }
        *at = cursor;
        cube.clone()
    }

    fn analysed(&self) -> &(Analysis, Vec<bool>) {
        self.analysis.get_or_init(|| {
            let analysis = Analysis::of(&self.operation.effect());
            // Dimming goes with the stickers as they move, so it is filed under their homes.
            let mut dimmed = vec![false; analysis.untouched.len()];
            for (place, &untouched) in analysis.untouched.iter().enumerate() {
                dimmed[self.start.home(place)] = untouched;
            }
            (analysis, dimmed)
        })
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysed().0
    }

    /// `only` singles out one cycle for the arrows.
    pub fn dress(&self, style: Style, only: Option<usize>) -> Dress<'_> {
        let dimmed = if style.dim && !self.operation.is_empty() { &self.analysed().1[..] } else { &[] };
        let cycles = match only {
            Some(at) => self.analysis().cycles.get(at..=at).unwrap_or_default(),
            None if style.arrows => &self.analysis().cycles,
            None => &[],
        };
        Dress { style, dimmed, cycles }
    }
}
