//! The ladder of challenges, and the best results for any challenge.

use super::game::Game;
use super::link::Shared;
use crate::magic::{Board, Position};
use crate::scene::magic::Art;

/// A title, and where it starts and ends. Pars are found by the solver.
const LADDER: [(&str, &str, &str); 9] = [
    ("Open it out", "3,4,5,6 left over; 3,4 down over", "start"),
    ("Three from home", "4,5 left under; 4 down under; 3,4 left under", "start"),
    ("Wide to tall", "", "3* 2 / 4* 1 / 5* 8 / 6* 7"),
    ("Out of the bundle", "3,4,5,6 left over; 3,4 down over; 2,3 left over; 3,4,5,6 up over; 5 right over", "goal"),
    ("The six-flip", "", ". 3* 4 / 1 2* 5 / 8 7* 6"),
    ("One place round", "", "8* 1 2* 3 / 7* 6 5* 4"),
    ("Round the corner", "", "8* 1 2* / 7* 6 3* / . 5 4*"),
    ("Nearly there", "3,4,5,6 left over; 3,4 down over", "goal"),
    ("Link the rings", "", "goal"),
];

pub fn ladder() -> Vec<Shared> {
    let rung = |(title, folds, goal): (&str, &str, &str)| {
        let mut opening = Game::default();
        opening.push_text(folds, true).ok()?;
        let goal = super::embed::read_board(goal, 8).ok()?;
        let art = if goal == Board::default() || goal == Position::goal().board() { Art::Rings } else { Art::Numbers };
        Some(Shared {
            game: Game::new(*opening.end()),
            goal: Some(goal),
            art,
            title: title.to_owned(),
            ..Shared::default()
        })
    };
    LADDER.into_iter().filter_map(rung).collect()
}

const HEADER: &str = "ringfold best 1";
const MOST_KEPT: usize = 500;

/// The fewest moves made in each challenge. Its text is a header, and then a line for each:
/// the codes of the start and the goal, and the count.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bests(Vec<(String, usize)>);

fn key(start: &Board, goal: &Board) -> String {
    let code = |board: &Board| Board::start(board.size()).unwrap_or(*board).with_state(board.state()).code();
    format!("{} {}", code(start), code(goal))
}

impl Bests {
    /// `None` is text in a format that is not ours, perhaps a later release's, which must be left alone.
    pub fn read(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let entry =
            |line: &str| line.rsplit_once(' ').and_then(|(key, count)| Some((key.to_owned(), count.parse().ok()?)));
        lines.next().is_none_or(|header| header == HEADER).then(|| Self(lines.filter_map(entry).collect()))
    }

    pub fn write(&self) -> String {
        self.0.iter().fold(HEADER.to_owned(), |text, (key, count)| format!("{text}\n{key} {count}"))
    }

    pub fn get(&self, start: &Board, goal: &Board) -> Option<usize> {
        let key = key(start, goal);
        self.0.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    pub fn record(&mut self, start: &Board, goal: &Board, count: usize) {
        let (best, key) = (self.get(start, goal).map_or(count, |best| best.min(count)), key(start, goal));
        self.0.retain(|entry| entry.0 != key);
        self.0.insert(0, (key, best));
        self.0.truncate(MOST_KEPT);
    }
}
