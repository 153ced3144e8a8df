//! The 96 positions as a graph, with the named transforms for its edges.

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

use super::position::Position;
use super::transform::{Maneuver, Transform};
use crate::magic::model::{Board, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transition {
    pub transform: Transform,
    /// A place in [`Network::positions`].
    pub to: usize,
    pub folds: usize,
}

pub struct Network {
    /// In the printed order.
    pub positions: Vec<Position>,
    pub states: Vec<State>,
    /// For each place, the transforms that lead from it.
    pub transitions: Vec<Vec<Transition>>,
}

impl Network {
    pub fn get() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            let positions = Position::catalog();
            let states = positions.iter().map(|position| position.board().state()).collect();
            let mut network = Network { positions, states, transitions: Vec::new() };
            network.transitions =
                network.positions.iter().map(|position| network.transitions_from(&position.board())).collect();
            network
        });
        &NETWORK
    }

    fn transitions_from(&self, board: &Board) -> Vec<Transition> {
        let transition = |way: Maneuver| Transition {
            transform: way.transform,
            to: self.place(&way.result).expect("a transform ends in a planar position"),
            folds: way.folds.len(),
        };
        board.all_maneuvers().into_iter().map(transition).collect()
    }

    /// The place of a planar board of eight tiles.
    pub fn place(&self, board: &Board) -> Option<usize> {
        self.place_of_state(board.state()).filter(|_| board.size() == 8)
    }

    pub fn place_of_state(&self, state: State) -> Option<usize> {
        self.states.iter().position(|&known| known == state)
    }

    /// Of the ways between two places with the fewest transforms, the first with the fewest folds.
    pub fn route(&self, from: usize, to: usize) -> Vec<Transition> {
        let cost = |way: &[Transition]| (way.len(), way.iter().map(|step| step.folds).sum::<usize>());
        let (mut ways, mut queue) = (HashMap::from([(from, Vec::new())]), VecDeque::from([from]));
        while let Some(place) = queue.pop_front() {
            for &step in &self.transitions[place] {
                let way = [&ways[&place][..], &[step]].concat();
                match ways.get(&step.to) {
                    Some(known) if cost(known) <= cost(&way) => continue,
                    Some(_) => {}
                    None => queue.push_back(step.to),
                }
                ways.insert(step.to, way);
            }
        }
        ways.remove(&to).expect("transforms join all positions")
    }

    /// The places that fold-outs alone reach from `place`, as the ring that they form: a rectangle,
    /// the two 3x3s that lead to the next rectangle, and so on.
    pub fn group(&self, place: usize) -> Vec<usize> {
        let fold_outs = |at: usize| {
            self.transitions[at].iter().filter(|step| step.transform == Transform::FoldOut).map(|step| step.to)
        };
        let is_rectangle = |at: usize| fold_outs(at).count() == 4;
        let mut rectangle = if is_rectangle(place) { Some(place) } else { fold_outs(place).next() };
        let mut ring = Vec::new();
        while let Some(here) = rectangle.filter(|here| !ring.contains(here)) {
            ring.push(here);
            let beyond = |bridge: usize| fold_outs(bridge).find(|&other| other != here);
            rectangle = fold_outs(here).find(|bridge| !ring.contains(bridge)).and_then(beyond);
            ring.extend(fold_outs(here).filter(|&bridge| beyond(bridge) == rectangle));
        }
        ring
    }
}
