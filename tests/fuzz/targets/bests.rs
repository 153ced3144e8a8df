#![no_main]

use ringfold::play::magic::challenges::Bests;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(bests) = Bests::read(text) {
        assert_eq!(Bests::read(&bests.write()), Some(bests));
    }
});
