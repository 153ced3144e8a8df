#![no_main]

mod notation;

libfuzzer_sys::fuzz_target!(|text: &str| {
    notation::check(text, ringfold::cube::Notation::Standard);
});
