//! A cube and its moves, for pictures and screen readers.

use super::moves::spoken;
use crate::play::cube::{CubeReel, Script};
use crate::play::pictures::Reel;
use crate::words::Narrated;
use crate::words::{say, sentences, with_full_stop};

impl Narrated for CubeReel {
    fn untitled() -> String {
        say!(export.untitled_cube)
    }

    fn description(&self, made: usize) -> String {
        const MOST_NAMED: usize = 25;
        let Script { size, notation, .. } = self.config.script;
        let named = self.run.operation.moves().take(made.min(MOST_NAMED));
        let moves = named.map(|step| step.spelled(notation, size)).collect::<Vec<_>>().join(" ");
        let moves = moves + if made > MOST_NAMED { "…" } else { "" };
        let words = match (self.run.facelets(made).is_solved(), moves.is_empty()) {
            (true, true) => say!(export.solved_cube, size),
            (false, true) => say!(export.mixed_cube, size),
            (true, false) => say!(export.solved_cube_after, size, moves, notation),
            (false, false) => say!(export.mixed_cube_after, size, moves, notation),
        };
        // Those moves alone would give another cube.
        let began_mixed = made > 0 && !self.run.facelets(0).is_solved();
        sentences([words].into_iter().chain(began_mixed.then(|| say!(export.began_mixed))))
    }

    fn instruction(&self, made: usize) -> String {
        let Script { size, notation, .. } = self.config.script;
        let step = self.run.operation.move_at(made).expect("there is such a move");
        say!(export.cube_move, notation = step.spelled(notation, size), words = spoken(step, size))
    }

    fn step(&self, made: usize) -> String {
        if made == self.run.operation.len() {
            return say!(export.result);
        }
        // A comment is on every move of its line, and is told at the first. It gets no capital, since `r` is not `R`.
        let comment = self.comment(made).filter(|own| made == 0 || self.comment(made - 1).as_ref() != Some(own));
        sentences(comment.as_deref().map(with_full_stop).into_iter().chain([self.instruction(made)]))
    }
}
