//! From a pointer's place in the window to its place in a picture.

use glam::Vec2;
use web_sys::{Element, MouseEvent};
use yew::NodeRef;

use super::events::pixels;
use crate::scene::Frame;

/// A picture as it is fitted into its element.
pub struct Viewport {
    corner: Vec2,
    pixels: Vec2,
    frame: Frame,
}

impl Viewport {
    pub fn of(svg: &NodeRef, frame: Frame) -> Option<Self> {
        let rect = svg.cast::<Element>()?.get_bounding_client_rect();
        let pair = |x: f64, y: f64| Vec2::new(x as f32, y as f32);
        Some(Self { corner: pair(rect.left(), rect.top()), pixels: pair(rect.width(), rect.height()), frame })
    }

    /// Pixels to one tile or cubelet.
    pub fn scale(&self) -> f32 {
        self.frame.scale(self.pixels)
    }

    pub fn locate(&self, event: &MouseEvent) -> Vec2 {
        self.frame.locate(pixels(event) - self.corner, self.pixels)
    }
}
