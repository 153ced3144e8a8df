//! Telling a drag from a click, for either board.

use glam::Vec2;
use web_sys::Element;
use yew::prelude::*;

use super::browser::Viewport;

/// Pixels that a press must travel to become a drag.
const SLACK: f32 = 7.0;
/// What is let go past this share of a half turn falls the rest of the way.
pub const TIPPING_POINT: f32 = 0.35;

#[derive(Default)]
pub struct Drag {
    /// Where the press began in the scene, and which pointer made it.
    press: Option<(Vec2, i32)>,
    has_travelled: bool,
}

impl Drag {
    pub fn press(event: &PointerEvent, view: Option<Viewport>) -> Self {
        let view = view.filter(|_| event.is_primary() && event.button() == 0);
        Self { press: view.map(|view| (view.locate(event), event.pointer_id())), has_travelled: false }
    }

    /// Where the drag began and where it is now, once it is one.
    pub fn follow(&mut self, event: &PointerEvent, view: Option<Viewport>) -> Option<(Vec2, Vec2)> {
        let (from, _) = self.press.filter(|&(_, pointer)| pointer == event.pointer_id() && event.buttons() != 0)?;
        let view = view?;
        let to = view.locate(event);
        self.has_travelled |= from.distance(to) * view.scale() > SLACK;
        self.has_travelled.then_some((from, to))
    }

    /// The shapes under the pointer come and go, so the stable `<svg>` takes it.
    pub fn capture(&self, svg: &NodeRef) {
        let _ = svg.cast::<Element>().zip(self.press).map(|(svg, (_, pointer))| svg.set_pointer_capture(pointer));
    }
}
