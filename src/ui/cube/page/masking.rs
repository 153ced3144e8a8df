//! How the cube is laid out, and which of its stickers stand out.

use yew::prelude::*;

use crate::play::cube::{Action, CubeSession};
use crate::scene::cube::{Emphasis, Layout, Mask, MaskStage};
use crate::ui::controls::{block, menu, segments, text};
use crate::ui::driver::Desk;

/// What a click on the cube does to its mask.
#[derive(Clone, Copy, PartialEq)]
pub struct Brush {
    /// With none, a click does nothing.
    pub emphasis: Option<Emphasis>,
    pub is_whole_piece: bool,
}

impl Default for Brush {
    fn default() -> Self {
        Self { emphasis: None, is_whole_piece: true }
    }
}

pub fn view(desk: &Desk<CubeSession>, brush: Brush, on_brush: &Callback<Brush>) -> Html {
    let (style, mask) = (desk.session.style(), &desk.session.script().mask);
    let layouts = [
        ("Solid", Layout::Solid),
        ("Top", Layout::Top),
        ("Net", Layout::Net),
        ("Both", Layout::Both),
        ("Hints", Layout::Hints),
    ];
    let on_layout = desk.on_action.reform(move |layout| Action::Restyle(style.laid_out(layout)));

    let stages = MaskStage::NAMED.map(|(name, _)| (name.to_owned(), name.parse().expect("a stage is a mask")));
    let mut masks: Vec<(String, Mask)> = [("None".to_owned(), Mask::default())].into_iter().chain(stages).collect();
    if masks.iter().all(|(_, listed)| listed != mask) {
        masks.push(("Your own".to_owned(), mask.clone()));
    }

    let emphases = [
        ("No change", None),
        ("Full", Some(Emphasis::Full)),
        ("Dim", Some(Emphasis::Dim)),
        ("Grey", Some(Emphasis::Grey)),
    ];
    let clicking = [
        text("span", "", "A click on the cube makes"),
        segments(
            "What a click changes",
            &[("Its piece", true), ("Its sticker", false)],
            brush.is_whole_piece,
            on_brush.reform(move |is_whole_piece| Brush { is_whole_piece, ..brush }),
        ),
        segments(
            "What a click makes it",
            &emphases,
            brush.emphasis,
            on_brush.reform(move |emphasis| Brush { emphasis, ..brush }),
        ),
    ];
    let parts = [
        segments("View", &layouts, style.layout, on_layout),
        menu("Mask", masks, mask, desk.on_action.reform(Action::Mask)),
        block("field", clicking),
        text("code", "note", &mask.to_string()),
    ];
    block("stack", parts)
}
