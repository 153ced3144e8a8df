//! The fewest moves that the person has made in each challenge.

use super::format::{Lifetime, Stored};
use crate::magic::{Board, write_code};

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bests(Vec<Best>);

#[derive(Clone, Debug, PartialEq)]
struct Best {
    /// The codes of the start and the goal.
    challenge: String,
    moves: usize,
}

/// The same however the toy is held or strung.
fn challenge(start: &Board, goal: &Board) -> String {
    let code = |board: &Board| write_code(&board.own_start().strung(false).with_state(board.state()));
    format!("{} {}", code(start), code(goal))
}

impl Bests {
    pub fn get(&self, start: &Board, goal: &Board) -> Option<usize> {
        let challenge = challenge(start, goal);
        self.0.iter().find(|best| best.challenge == challenge).map(|best| best.moves)
    }

    pub fn record(&mut self, start: &Board, goal: &Board, moves: usize) {
        let moves = self.get(start, goal).map_or(moves, |best| best.min(moves));
        let challenge = challenge(start, goal);
        self.0.retain(|best| best.challenge != challenge);
        self.0.insert(0, Best { challenge, moves });
    }
}

impl Stored for Bests {
    const KEY: &str = "ringfold.best";
    const HEADER: &str = "ringfold best 1";
    const LIFETIME: Lifetime = Lifetime::Device;
    const WHAT: Option<&str> = Some("bests");

    fn write(&self) -> String {
        self.0.iter().map(|best| format!("{} {}", best.challenge, best.moves)).collect::<Vec<_>>().join("\n")
    }

    fn read(body: &str) -> Self {
        let best = |line: &str| {
            let (challenge, moves) = line.rsplit_once(' ')?;
            Some(Best { challenge: challenge.to_owned(), moves: moves.parse().ok()? })
        };
        Self(body.lines().filter_map(best).collect())
    }
}
