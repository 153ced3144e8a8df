//! A sequence as a reel of pictures.

use std::ops::Range;

use super::options::{Options, Value};
use super::presentation::Presented;
use crate::scene::{Frame, Picture, Source, View};

/// In characters, of the Magic's captions and of any that the share dialog takes.
pub const LONGEST_CAPTION: usize = 300;

/// A sequence that has been read, so that any moment of it is quick to draw.
pub trait Reel {
    /// Milliseconds for one move at the usual speed.
    const PACE: f32;

    fn length(&self) -> usize;
    /// After `made` moves, with the next `turned` this far, from 0 to 1.
    fn picture(&self, made: usize, turned: f32) -> Picture;
    /// The frame of that picture.
    fn frame(&self, made: usize, turned: f32) -> Frame;
    /// Whether its pictures show a move under way.
    fn shows_motion(&self) -> bool;

    /// What the author wrote about the move after `made`, if anything.
    fn comment(&self, made: usize) -> Option<String>;
    /// The move after `made` as a sheet shows it, or after the last the result.
    fn step_picture(&self, made: usize) -> Picture;
    /// This puzzle's own fields of an element's `state`.
    fn facts(&self, made: usize) -> Vec<(&'static str, Value)>;
}

/// What an author can write about one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    /// The moves of the step, by their places in the sequence.
    pub step: Range<usize>,
    /// All that the caption is about, as they are written.
    pub moves: String,
    pub text: String,
}

/// What either puzzle gives to the share dialog and to the API.
pub trait Pictures: Options + Presented {
    type Reel: Reel;
    /// 0 if a player captions the move to come, and 1 if the move just made.
    const CAPTION_LAG: usize;
    /// The options that make no difference to a sheet of steps.
    const NOT_IN_SHEETS: &[&str] = &[];

    fn reel(&self) -> Self::Reel;
    fn length(&self) -> usize;
    /// The moves made.
    fn cursor(&self) -> usize;
    fn set_cursor(&mut self, made: usize);

    /// That of the step that has the move after `made`, if it can have one.
    fn caption(&self, made: usize) -> Option<Caption>;

    /// Its camera, if it is a shape that a bare figure lets its reader spin.
    fn spinning_view(&self) -> Option<View> {
        None
    }

    /// The images that its pictures refer to.
    fn sources(&self) -> Vec<Source> {
        Vec::new()
    }

    /// The most steps that one sheet shows.
    fn max_steps(&self) -> usize {
        120
    }
}
