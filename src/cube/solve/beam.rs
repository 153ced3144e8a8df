//! A search that follows only the most promising few states at each step.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashSet};

/// One part of a solution, such as joining the edges.
pub trait Problem {
    type State: Hash;
    type Step: Copy;

    /// The steps that are worth trying.
    fn candidates(&mut self, state: &Self::State) -> Vec<Candidate<Self::Step>>;
    fn after(&self, state: &Self::State, step: Self::Step) -> Self::State;
}

pub struct Candidate<Step> {
    pub step: Step,
    pub moves: usize,
    /// A guess at the moves that are still needed after it, in tenths. It is 0 only at the goal.
    pub tenths_left: usize,
}

/// No stage takes this many steps on the largest cube. It keeps a search that has lost its way from running on.
const MAX_STEPS: usize = 5_000;

struct Path<S: Problem> {
    state: S::State,
    moves: usize,
    /// Its last step, in the list of all that were taken.
    last: Option<usize>,
}

/// The steps of the shortest way that it finds from `start`, which must not be the goal.
/// `report` hears the best guess at what is left, after each step.
pub fn search<S: Problem>(
    stage: &mut S,
    start: S::State,
    width: usize,
    report: &mut dyn FnMut(usize),
) -> Option<Vec<S::Step>> {
    let mut taken: Vec<(S::Step, Option<usize>)> = Vec::new();
    let mut seen = FxHashSet::from_iter([FxBuildHasher.hash_one(&start)]);
    let mut paths = vec![Path::<S> { state: start, moves: 0, last: None }];
    let (mut fewest_moves, mut finish) = (usize::MAX, None);
    for _ in 0..MAX_STEPS {
        let mut candidates = Vec::new();
        for path in &paths {
            for offer in stage.candidates(&path.state) {
                let moves = path.moves + offer.moves;
                if offer.tenths_left == 0 && moves < fewest_moves {
                    (fewest_moves, finish) = (moves, Some((offer.step, path.last)));
                }
                candidates.push((path, Candidate { moves, ..offer }));
            }
        }
        candidates.retain(|(_, offer)| offer.moves + 1 < fewest_moves);
        candidates.sort_by_key(|(_, offer)| 10 * offer.moves + offer.tenths_left);
        let Some((_, best)) = candidates.first() else { break };
        report(best.tenths_left);

        let onward = candidates.into_iter().filter_map(|(path, offer)| {
            let state = stage.after(&path.state, offer.step);
            seen.insert(FxBuildHasher.hash_one(&state)).then(|| {
                taken.push((offer.step, path.last));
                Path { state, moves: offer.moves, last: Some(taken.len() - 1) }
            })
        });
        paths = onward.take(width).collect();
    }
    let backwards = std::iter::successors(Some(finish?), |(_, before)| before.map(|at| taken[at]));
    let mut steps: Vec<S::Step> = backwards.map(|(step, _)| step).collect();
    steps.reverse();
    Some(steps)
}
