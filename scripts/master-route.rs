//! Finds a shortest route from the Master's start to its goal, in half folds and flat shears:
//! `cargo run --profile bench --example master-route`. It takes under a minute.
//!
//! The search is the app's own, breadth-first from both ends, so what it prints is proven shortest.

use ringfold::magic::{Board, Moves, Position, Search, write_folds};

fn main() {
    let start = Board::start(12).expect("12 is a ring size");
    let goal = Position::goal_of(12).expect("the Master has a goal").board();
    let mut search = Search::new(&start, &[goal], Moves::FLAT);
    search.limit = 200_000_000;
    let outcome = loop {
        match search.advance(500_000) {
            Some(outcome) => break outcome,
            None => eprintln!("{} states", search.states_seen()),
        }
    };
    match outcome {
        Ok(trail) => println!(
            "{} moves, {} states\n{}",
            trail.len() - 1,
            search.states_seen(),
            write_folds(&start.follow(&trail[1..]))
        ),
        Err(failure) => eprintln!("{failure}"),
    }
}
