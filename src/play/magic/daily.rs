//! The position of the day, which is the same for everyone on one date.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::config::Config;
use super::game::Game;
use super::session::MagicSession;
use crate::magic::{Board, GENTLE_HEIGHT, Moves, write_code};

/// How far from the start each one is, which is its par.
pub const FOLDS: usize = 5;

/// A prime, so that days go through all the boards before any comes again.
const STRIDE: usize = 7919;

/// Days from 1 January 1970, by the person's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub u32);

/// In the order of their codes, which no release changes.
static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let start = Board::default();
    let code = |board: &Board| write_code(&start.with_state(board.state()).settled());
    let mut seen = BTreeMap::from([(code(&start), (0, start))]);
    for distance in 1..=FOLDS {
        let last = seen.values().filter(|(own, _)| own + 1 == distance);
        for board in last.flat_map(|(_, board)| board.neighbours(Moves::HALF)).collect::<Vec<_>>() {
            seen.entry(code(&board)).or_insert((distance, board));
        }
    }
    let farthest =
        seen.into_values().filter(|(distance, board)| *distance == FOLDS && board.height() <= GENTLE_HEIGHT + 1);
    farthest.map(|(_, board)| start.with_state(board.state()).settled()).collect()
});

impl Day {
    pub fn board(self) -> Board {
        BOARDS[self.0 as usize % BOARDS.len() * STRIDE % BOARDS.len()]
    }

    pub fn challenge(self) -> Config {
        Config { game: Game::new(self.board()), goal: Some(Board::default()), ..Config::default() }
    }

    /// This day or the one before, if its challenge is on the board. A game may be finished after midnight.
    pub fn of_game(self, session: &MagicSession) -> Option<Self> {
        session.mode().challenge().filter(|challenge| challenge.goal.state() == Board::default().state())?;
        [self, Self(self.0.saturating_sub(1))]
            .into_iter()
            .find(|day| day.board().state() == session.game().start().state())
    }
}
