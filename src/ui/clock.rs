//! Time, for animation and playback. Nothing here runs while the puzzle is at rest.

use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;
use yew::Callback;

use super::browser::{now, prefers_reduced_motion};
use crate::play::{Glide, Instant, Playback};

/// Plays one glide, frame by frame.
pub struct Clock {
    glide: Option<Glide>,
    started: f64,
    on_frame: Callback<()>,
    frame: Option<AnimationFrame>,
    pub instant: Option<Instant>,
}

impl Clock {
    /// `past` is a glide from before the board was on show, which is not played.
    pub fn new(past: Option<Glide>, on_frame: Callback<()>) -> Self {
        Self { glide: past, started: f64::MIN, on_frame, frame: None, instant: None }
    }

    pub fn follow(&mut self, glide: Option<Glide>) {
        if glide != self.glide {
            (self.glide, self.started) = (glide, if prefers_reduced_motion() { f64::MIN } else { now() });
            self.tick();
        }
    }

    pub fn tick(&mut self) {
        self.instant = self.glide.and_then(|glide| glide.at((now() - self.started) as f32));
        let on_frame = self.on_frame.clone();
        self.frame = self.instant.map(|_| request_animation_frame(move |_| on_frame.emit(())));
    }
}

/// Asks for the next move while a playback is playing.
#[derive(Default)]
pub struct Metronome(Option<(Playback, Timeout)>);

impl Metronome {
    pub fn follow(&mut self, playback: Playback, length: usize, on_beat: Callback<()>) {
        if self.0.as_ref().is_none_or(|(timed, _)| *timed != playback) {
            self.0 = playback
                .playing
                .then(|| (playback, Timeout::new(playback.beat_time(length), move || on_beat.emit(()))));
        }
    }
}
