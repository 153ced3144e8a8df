//! The frame on show, which eases toward the one that the picture asks for.

use gloo::render::{AnimationFrame, request_animation_frame};
use yew::Callback;

use crate::scene::Frame;
use crate::ui::browser::{now, prefers_reduced_motion};

/// In this many milliseconds it covers about two thirds of the way.
const EASING_MS: f32 = 70.0;

pub struct Framing {
    pub shown: Frame,
    /// While it is on its way: the time of the last step, and the request for the next.
    moving: Option<(f64, AnimationFrame)>,
}

impl Framing {
    pub fn new(shown: Frame) -> Self {
        Self { shown, moving: None }
    }

    pub fn is_moving(&self) -> bool {
        self.moving.is_some()
    }

    /// Takes one step toward `target`, and never shows less than `needed`.
    pub fn follow(&mut self, target: Frame, needed: Option<Frame>, on_frame: &Callback<()>) {
        let elapsed = self.moving.as_ref().map_or(0.0, |(then, _)| (now() - then) as f32);
        self.shown = self.shown.lerp(target, elapsed / (elapsed + EASING_MS));
        self.shown = needed.map_or(self.shown, |needed| self.shown.joined(needed));
        let gap = (self.shown.size - target.size).abs() + (self.shown.centre - target.centre).abs();
        if gap.max_element() < 0.01 || self.moving.is_none() && prefers_reduced_motion() {
            *self = Self::new(target);
        } else {
            let on_frame = on_frame.clone();
            self.moving = Some((now(), request_animation_frame(move |_| on_frame.emit(()))));
        }
    }
}
