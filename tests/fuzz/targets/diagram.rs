#![no_main]

use ringfold::magic::Reading;
use ringfold::scene::magic::sketch_picture;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Reading::of(text) {
        Ok(reading) => assert_eq!(reading.board.to_string().parse(), Ok(reading.board)),
        Err(misread) => {
            assert!(text.get(misread.error.range()).is_some());
            sketch_picture(&misread.sketch, &misread.culprits);
        }
    }
});
