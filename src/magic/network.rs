//! The 96 positions as a graph, with the named transforms for its edges.

use std::sync::LazyLock;

use super::board::Board;
use super::position::Position;
use super::transform::Transform;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub transform: Transform,
    /// A place in [`Network::positions`].
    pub to: usize,
    pub folds: usize,
}

pub struct Network {
    /// In the printed order.
    pub positions: Vec<Position>,
    pub links: Vec<Vec<Link>>,
}

impl Network {
    pub fn get() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            let mut network = Network { positions: Position::catalog(), links: Vec::new() };
            network.links = network.positions.iter().map(|position| network.links_from(&position.board())).collect();
            network
        });
        &NETWORK
    }

    fn links_from(&self, board: &Board) -> Vec<Link> {
        let maneuvers = board.all_maneuvers().into_iter();
        maneuvers
            .filter_map(|way| {
                Some(Link { transform: way.transform, to: self.place(&way.result)?, folds: way.folds.len() })
            })
            .collect()
    }

    pub fn has(board: &Board) -> bool {
        board.size() == 8 && board.is_planar()
    }

    pub fn place(&self, board: &Board) -> Option<usize> {
        let state = board.state();
        self.positions.iter().position(|position| position.board().state() == state && board.size() == 8)
    }

    /// The fewest transforms from one place to another, and of such routes one with the fewest folds.
    pub fn route(&self, from: usize, to: usize) -> Vec<Link> {
        // Every transform can be made backwards, so costs can spread out from the far end.
        let mut costs = vec![None; self.positions.len()];
        costs[to] = Some((0, 0));
        let through = |costs: &[Option<(usize, usize)>], link: &Link| {
            costs[link.to].map(|(steps, folds)| (steps + 1, folds + link.folds))
        };
        while costs[from].is_none() {
            let known = costs.clone();
            for (cost, links) in costs.iter_mut().zip(&self.links) {
                *cost = cost.or_else(|| links.iter().filter_map(|link| through(&known, link)).min());
            }
        }
        let onward =
            |at: usize| self.links[at].iter().find(|link| at != to && through(&costs, link) == costs[at]).copied();
        std::iter::successors(onward(from), |link| onward(link.to)).collect()
    }

    /// The places that fold-outs alone reach from `place`, as the ring that they form: a rectangle,
    /// the two 3x3s that lead to the next rectangle, and so on.
    pub fn group(&self, place: usize) -> Vec<usize> {
        let fold_outs =
            |at: usize| self.links[at].iter().filter(|link| link.transform == Transform::FoldOut).map(|link| link.to);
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
