//! The way from one of the 96 positions to another, as the map draws it.

use std::ops::ControlFlow;

use super::game::Game;
use crate::magic::{Method, Network, Target, Transform, solve_small};

/// The transforms from one place of the [`Network`] to another, each with the place that it leads to.
pub fn map_route(from: usize, to: usize) -> Vec<(Transform, usize)> {
    let network = Network::get();
    let [from, to] = [from, to].map(|place| network.positions[place].board());
    let route = solve_small(&from, &Target::Board(to), Method::Transforms, |_| ControlFlow::Continue(()));
    let mut game = Game::new(from);
    game.extend(route.expect("transforms join all positions").steps);
    let legs = game.steps().iter().map(|step| {
        let place = network.place(game.board(step.folds.end)).expect("a transform ends in a planar position");
        (step.transform.expect("each step is a transform"), place)
    });
    legs.collect()
}
