//! What an exercise asks of its reader.

use crate::play::cube::Goal;
use crate::words::{choice_name, say};

/// Only its author can say what a goal of stickers is.
pub fn task(goal: &Goal) -> Option<String> {
    match goal {
        Goal::Solved => Some(say!(player.solve_it)),
        Goal::Stage(stage) if ["cross", "first-layer"].contains(stage) => {
            Some(say!(player.finish_stage_below, stage = choice_name("mask", stage)))
        }
        Goal::Stage(stage) => Some(say!(player.finish_stage, stage = choice_name("mask", stage))),
        Goal::Facelets(_) => None,
    }
}
