//! The middles of a 5x5x5, in three phases of outer-block turns.
//!
//! The first brings the right and left colours to those two faces. The second does the same for the top and
//! bottom, and leaves the wings an even number of swaps from home. The third parts the opposite colours.

use std::sync::OnceLock;

use super::Progress;
use super::attempt::Attempt;
use super::beam::{self, Candidate, Problem};
use super::distances::{Distances, Marks, Mover, ODD};
use crate::cube::model::{Orbit, SLOTS, Shuffle};
use crate::cube::{Face, Move, Place, Size, Slices, Turn};

const BEAM_WIDTH: usize = 5_000;

/// The 48 middles are too many for one table, so `VIEWS` tables each cover 24 of them.
struct Phase<const VIEWS: usize> {
    /// The colours that it marks.
    colours: &'static [Face],
    follows_parity: bool,
    moves: Vec<Move>,
    views: [View; VIEWS],
}

struct View {
    places: Vec<Place>,
    movers: Vec<Mover>,
    distances: Distances,
}

pub fn solve_middles(attempt: &mut Attempt, progress: Progress) -> Option<()> {
    static PHASES: OnceLock<(Phase<2>, Phase<2>, Phase<6>)> = OnceLock::new();
    let size = attempt.size;
    let (first, second, third) = PHASES.get_or_init(|| {
        let orbits: Vec<Orbit> = Orbit::middles(size).collect();
        let whole = |orbit: usize| -> Vec<Place> { (0..SLOTS).map(|slot| orbits[orbit].place(slot)).collect() };
        let on_axis = |orbit, axis| whole(orbit).into_iter().filter(move |&place| size.face(place).axis() == axis % 3);
        // By the third phase each axis keeps to itself, so a view can hold both orbits of one.
        let mixed = |at: usize| on_axis(0, at).chain(on_axis(1, at)).chain(on_axis(at % 2, at + 1)).collect();
        (
            Phase::new(size, &[Face::R, Face::L], &Face::AXES, [0, 1].map(whole)),
            Phase::new(size, &[Face::U, Face::D], &[Face::R], [0, 1].map(whole)),
            Phase::new(size, &Face::AXES, &[], std::array::from_fn(mixed)),
        )
    });
    progress(0.5);
    first.solve(attempt)?;
    second.solve(attempt)?;
    progress(0.7);
    third.solve(attempt)
}

impl<const VIEWS: usize> Phase<VIEWS> {
    /// Wide moves may make quarter turns only about the axes in `free`.
    fn new(size: Size, colours: &'static [Face], free: &[Face], views: [Vec<Place>; VIEWS]) -> Self {
        let is_free = |face: Face| free.iter().any(|own| own.axis() == face.axis());
        let turns = Face::ALL.into_iter().flat_map(|face| Turn::ALL.map(|turn| (face, turn)));
        let wide = turns.clone().filter(|&(face, turn)| turn == Turn::Half || is_free(face));
        let moves: Vec<Move> = turns
            .map(|(face, turn)| Move::outer(face, turn))
            .chain(wide.map(|(face, turn)| Move::wide(face, 2, turn)))
            .collect();
        // The last phase with wide quarter turns is the last that can change it.
        let follows_parity = free.len() == 1;
        let view = |places: Vec<Place>| {
            let mover = |&step: &Move| {
                let moved = |slot: usize| places.iter().position(|&own| own == step.carry(size, places[slot]));
                let shuffle = Shuffle(std::array::from_fn(|slot| moved(slot).expect("the view is closed") as u8));
                Mover::new(&shuffle, follows_parity && step.slices != Slices::OUTER && step.turn != Turn::Half)
            };
            let movers: Vec<Mover> = moves.iter().map(mover).collect();
            let goal = marks(&places, |place| colours.contains(&size.face(place)));
            View { distances: Distances::to(&[goal], &movers.iter().collect::<Vec<_>>()), places, movers }
        };
        Self { colours, follows_parity, views: views.map(view), moves }
    }

    fn solve(&self, attempt: &mut Attempt) -> Option<()> {
        let is_odd = self.follows_parity && Orbit::edges(attempt.size, 2).homes(&attempt.colours).is_odd();
        let is_marked = |place: Place| self.colours.contains(&attempt.colours[place]);
        let start = self.views.each_ref().map(|view| marks(&view.places, is_marked) | if is_odd { ODD } else { 0 });
        if self.tenths_left(&start) > 0 {
            let steps = beam::search(&mut &*self, start, BEAM_WIDTH, &mut |_| {})?;
            attempt.make(&steps.into_iter().map(|step| self.moves[step]).collect::<Vec<_>>());
        }
        Some(())
    }

    /// The sum of the squares of the views' distances, which serves as tenths of a move. Squares keep the views in
    /// step, since one that is finished early must be spoilt again for the others.
    fn tenths_left(&self, marks: &[Marks; VIEWS]) -> usize {
        self.views.iter().zip(marks).map(|(view, &marks)| view.distances.from(marks).pow(2)).sum()
    }
}

fn marks(places: &[Place], is_marked: impl Fn(Place) -> bool) -> Marks {
    (0..SLOTS).filter(|&slot| is_marked(places[slot])).map(|slot| 1 << slot).sum()
}

impl<const VIEWS: usize> Problem for &Phase<VIEWS> {
    type State = [Marks; VIEWS];
    /// A place in `moves`.
    type Step = usize;

    fn candidates(&mut self, marks: &Self::State) -> Vec<Candidate<usize>> {
        let offer = |step| Candidate { step, moves: 1, tenths_left: self.tenths_left(&self.after(marks, step)) };
        (0..self.moves.len()).map(offer).collect()
    }

    fn after(&self, marks: &Self::State, step: usize) -> Self::State {
        std::array::from_fn(|at| self.views[at].movers[step].apply(marks[at]))
    }
}
