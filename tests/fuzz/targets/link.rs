#![no_main]

use ringfold::play::embed::Showpiece;
use ringfold::play::link::{Puzzle, Reader};
use ringfold::play::{cube, magic};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(shared) = Reader::open(text, Puzzle::Magic, magic::Shared::read).content {
        assert_eq!(Reader::open(&shared.write(), Puzzle::Magic, magic::Shared::read).damage, None);
        shared.svg();
    }
    if let Some(shared) = Reader::open(text, Puzzle::Cube, cube::Shared::read).content {
        assert_eq!(Reader::open(&shared.write(), Puzzle::Cube, cube::Shared::read).content.as_ref(), Some(&shared));
        cube::Session::from(shared).cube();
    }
});
