//! The grid over a picture, with four corners to drag.

use glam::Vec2;
use web_sys::Element;
use yew::prelude::*;

use crate::cube::Size;
use crate::play::cube::photo::{Outline, sticker_middles};
use crate::ui::events;
use crate::words::say;

/// The pixels of the picture that an arrow key moves a corner by.
const KEY_STEP: f32 = 8.0;

pub enum Drag {
    Begin(usize, PointerEvent),
    Move(PointerEvent),
    Key(usize, KeyboardEvent),
}

impl Drag {
    /// The outline afterwards, if it has changed. `held` is the corner that the pointer has.
    pub fn apply(&self, picture: Vec2, outline: Outline, held: &mut Option<usize>, grid: &Element) -> Option<Outline> {
        let (corner, to) = match self {
            Self::Begin(corner, event) => {
                *held = Some(*corner);
                let _ = grid.set_pointer_capture(event.pointer_id());
                return None;
            }
            Self::Move(event) => {
                let (rect, corner) =
                    (grid.get_bounding_client_rect(), held.filter(|_| grid.has_pointer_capture(event.pointer_id()))?);
                let offset = events::pixels(event) - Vec2::new(rect.left() as f32, rect.top() as f32);
                (corner, offset * picture.x / rect.width() as f32)
            }
            Self::Key(corner, event) => {
                let toward = events::arrow(&event.key())?;
                event.prevent_default();
                (*corner, outline.0[*corner] + toward * Vec2::new(KEY_STEP, -KEY_STEP))
            }
        };
        Some(outline.with_corner(corner, to.clamp(Vec2::ZERO, picture)))
    }
}

pub fn grid(picture: Vec2, outline: Outline, size: Size, element: &NodeRef, on_drag: &Callback<Drag>) -> Html {
    let point = |point: Vec2| {
        let at = outline.at(point);
        format!("{} {}", at.x as i32, at.y as i32)
    };
    let lines = (0..=size.get()).map(|line| {
        let share = line as f32 / size.get() as f32;
        let [top, bottom, left, right] =
            [(share, 0.0), (share, 1.0), (0.0, share), (1.0, share)].map(|own| point(own.into()));
        format!("M{top}L{bottom}M{left}L{right}")
    });
    let d: String = lines.chain(sticker_middles(size).map(|middle| format!("M{}h1", point(middle)))).collect();
    let labels = [
        say!(photos.top_left_corner),
        say!(photos.top_right_corner),
        say!(photos.bottom_right_corner),
        say!(photos.bottom_left_corner),
    ];
    let handle = |corner: usize| {
        html! {
            <circle
                cx={(outline.0[corner].x as i32).to_string()}
                cy={(outline.0[corner].y as i32).to_string()}
                r="20"
                tabindex="0"
                role="button"
                aria-label={labels[corner].clone()}
                onpointerdown={on_drag.reform(move |event| Drag::Begin(corner, event))}
                onkeydown={on_drag.reform(move |event| Drag::Key(corner, event))}
            />
        }
    };
    html! {
        <svg
            ref={element.clone()}
            viewBox={format!("0 0 {} {}", picture.x as i32, picture.y as i32)}
            role="group"
            aria-label={say!(photos.grid)}
            onpointermove={on_drag.reform(Drag::Move)}
        >
            <path class="casing" d={d.clone()} />
            <path {d} />
            { for (0..4).map(handle) }
        </svg>
    }
}
