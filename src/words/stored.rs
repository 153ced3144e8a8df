//! Earlier games, as the page offers them.

use std::fmt::{self, Display, Formatter};

use super::grammar::quoted;
use super::phrase::say;
use crate::play::{End, GameKind, Summary};

impl Display for Summary {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { kind, size, count, made, ref title, end } = *self;
        let cube = format!("{size}x{size}x{size}");
        let game = match (kind, title.as_str()) {
            (GameKind::Folding, "") => say!(earlier.folding, count, size),
            (GameKind::Walkthrough, "") => match end {
                Some(End::Start) => say!(earlier.to_start, count),
                Some(End::Goal) => say!(earlier.to_goal, count),
                None => say!(earlier.walkthrough, count),
            },
            (GameKind::Challenge, "") => say!(earlier.challenge, count),
            (GameKind::Folding | GameKind::Walkthrough | GameKind::Challenge, _) => {
                say!(earlier.titled_magic, count, title)
            }
            (GameKind::Turning, "") => say!(earlier.position, cube),
            (GameKind::Turning, _) => say!(earlier.titled_cube, cube, title = quoted(title)),
            (GameKind::Sheet, _) => say!(earlier.sheet, count, cube, first = quoted(title)),
            (GameKind::BesideSheet, _) => say!(earlier.beside_sheet, count, cube, title = quoted(title)),
            (GameKind::Solution, _) => say!(earlier.solution, count, cube),
            (GameKind::Lesson, _) => say!(earlier.lesson, count, cube),
        };
        // One guide can be on offer from several tabs, and a real toy is at the place of only one.
        f.write_str(&match (kind, made.map(|made| made + 1)) {
            (GameKind::Solution | GameKind::Lesson, Some(number)) => say!(earlier.at_move, game, number),
            (GameKind::Walkthrough, Some(number)) => say!(earlier.at_step, game, number),
            _ => game,
        })
    }
}
