#![no_main]

use ringfold::play::link::{Puzzle, Reader};
use ringfold::play::magic::{Game, Shared};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut game = Game::default();
    match game.push_text(text, false) {
        Ok(()) => {
            let link = Shared { game: game.clone(), ..Shared::default() }.write();
            assert_eq!(Reader::open(&link, Puzzle::Magic, Shared::read).whole().unwrap().game.end(), game.end());
        }
        Err(error) => assert!(text.get(error.range()).is_some()),
    }
});
