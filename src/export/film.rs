//! A sequence as the frames of an animation.

use std::fmt::{self, Display, Formatter};

use unicode_width::UnicodeWidthStr;

use super::still::Exportable;
use crate::play::eased;
use crate::play::pictures::Reel;
use crate::scene::Frame;
use crate::scene::export::Slides;
use crate::words::Narrated;
use crate::words::say;

pub const MOST_MOVES: usize = 300;
/// A slow film gets longer frames, and not more of them.
const MOST_FRAMES_OF_A_MOVE: usize = 24;
/// These are in milliseconds. A comment also gets time for each of its letters.
const OPENING: usize = 1000;
const ENDING: usize = 2000;
const PER_LETTER: usize = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FilmError {
    Empty,
    TooLong(usize),
}

impl Display for FilmError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => say!(export.no_moves),
            Self::TooLong(length) => say!(export.too_many_moves, length, limit = MOST_MOVES),
        })
    }
}

/// One frame.
#[derive(Clone, Copy)]
pub struct Shot {
    made: usize,
    turned: f32,
    pub milliseconds: usize,
}

pub struct Film<T: Exportable> {
    reel: T::Reel,
    slides: Slides,
    /// One for each move.
    captions: Vec<String>,
    pub shots: Vec<Shot>,
}

pub fn check(length: usize) -> Result<(), FilmError> {
    match length {
        0 => Err(FilmError::Empty),
        1..=MOST_MOVES => Ok(()),
        _ => Err(FilmError::TooLong(length)),
    }
}

impl<T: Exportable> Film<T> {
    /// Its frames come about every `interval` milliseconds.
    pub fn new(config: &T, interval: usize) -> Result<Self, FilmError> {
        let (reel, presentation) = (config.reel(), config.presentation());
        check(reel.length())?;

        let caption = |made| match reel.comment(made) {
            Some(own) => own,
            None if presentation.has_captions_only => String::new(),
            None => reel.instruction(made),
        };
        let captions: Vec<String> = (0..reel.length()).map(caption).collect();

        let move_time = presentation.speed.time(T::Reel::PACE) as usize;
        let count = if reel.shows_motion() { (move_time / interval).clamp(1, MOST_FRAMES_OF_A_MOVE) } else { 1 };
        let mut shots = Vec::new();
        for made in 0..reel.length() {
            let is_new_comment = reel.comment(made).is_some() && (made == 0 || captions[made] != captions[made - 1]);
            let reading = if is_new_comment { PER_LETTER * captions[made].width() } else { 0 };
            let shot = |frame| {
                let pause = if frame == 0 { reading.max(if made == 0 { OPENING } else { 0 }) } else { 0 };
                Shot { made, turned: eased(frame as f32 / count as f32), milliseconds: move_time / count + pause }
            };
            shots.extend((0..count).map(shot));
        }
        shots.push(Shot { made: reel.length(), turned: 0.0, milliseconds: ENDING });

        // One frame holds all of it, so that the puzzle keeps its size.
        let samples = (0..reel.length()).flat_map(|made| [0.0, 0.3, 0.5, 0.7, 0.99].map(|turned| (made, turned)));
        let frame = samples.fold(Frame::default(), |frame, (made, turned)| frame.joined(reel.frame(made, turned)));
        let slides = Slides::new(config.title(), frame, captions.iter().cloned(), config.paper());
        Ok(Self { reel, slides, captions, shots })
    }

    pub fn svg(&self, Shot { made, turned, .. }: Shot) -> String {
        self.slides.svg(self.reel.picture(made, turned), self.captions.get(made).map_or("", String::as_str))
    }
}
