#![no_main]

use ringfold::play::cube::{Field, foreign};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(Ok(script)) = foreign::address(text).map(foreign::read) {
        script.salvage(Field::Moves);
    }
});
