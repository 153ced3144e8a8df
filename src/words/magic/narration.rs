//! A Magic and its folds, for pictures and screen readers.

use super::boards;
use crate::play::magic::{MagicReel, instructions};
use crate::words::Narrated;
use crate::words::{say, sentence, sentences, with_full_stop};

impl Narrated for MagicReel {
    fn untitled() -> String {
        say!(export.untitled_magic)
    }

    fn description(&self, made: usize) -> String {
        boards::description(self.0.game.board(made))
    }

    fn instruction(&self, made: usize) -> String {
        let game = &self.0.game;
        sentences([
            boards::part_of_transform(game, made),
            instructions::spoken(game.board(made), game.folds()[made]).to_string(),
        ])
    }

    fn step(&self, made: usize) -> String {
        let game = &self.0.game;
        let Some(&fold) = game.folds().get(made) else { return sentence(boards::caption(game.end())) };
        let own = game.new_caption(made).map(with_full_stop).unwrap_or_default();
        sentences([
            own,
            boards::part_of_transform(game, made),
            instructions::for_hands(game.board(made), fold).to_string(),
        ])
    }

    fn note(&self) -> Option<String> {
        boards::toy_note(self.0.board())
    }

    fn key(&self) -> Option<String> {
        (!self.0.game.folds().is_empty()).then(|| say!(instruction.key))
    }
}
