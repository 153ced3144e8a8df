//! Encoding a GIF.

use std::borrow::Cow;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;

const COLOURS: usize = 127;
/// The index after the colours. It lets the frame before show, so only what changes takes room.
const UNCHANGED: u8 = COLOURS as u8;

/// A looping GIF that is being written.
pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    size: (u16, u16),
    palette: NeuQuant,
    /// The index of each colour that has been looked up.
    known: FxHashMap<[u8; 4], u8>,
    on_show: Vec<u8>,
}

impl Gif {
    /// Its one palette is fitted to `samples`, which are RGBA pixels of a few frames.
    pub fn new(width: u16, height: u16, samples: &[u8]) -> Self {
        let palette = NeuQuant::new(10, COLOURS, samples);
        let colours = [palette.color_map_rgb(), vec![0; 3]].concat();
        let mut encoder = Encoder::new(Vec::new(), width, height, &colours).expect("memory takes any bytes");
        encoder.set_repeat(Repeat::Infinite).expect("memory takes any bytes");
        let on_show = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        Self { encoder, size: (width, height), palette, known: FxHashMap::default(), on_show }
    }

    /// Adds a frame of RGBA pixels.
    pub fn add(&mut self, pixels: &[u8], milliseconds: u32) {
        let mut last = ([0; 4], UNCHANGED);
        let index = |(&pixel, shown): (&[u8; 4], &mut u8)| {
            if pixel != last.0 {
                last = (pixel, *self.known.entry(pixel).or_insert_with(|| self.palette.index_of(&pixel) as u8));
            }
            if std::mem::replace(shown, last.1) == last.1 { UNCHANGED } else { last.1 }
        };
        let frame = Frame {
            buffer: Cow::Owned(pixels.as_chunks().0.iter().zip(&mut self.on_show).map(index).collect()),
            width: self.size.0,
            height: self.size.1,
            // Browsers slow a frame of under two hundredths of a second right down.
            delay: ((milliseconds + 5) / 10).max(2) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect("memory takes any bytes");
    }

    /// The file.
    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect("memory takes any bytes")
    }
}
