//! How the cube is laid out, and which of its stickers stand out.

use yew::prelude::*;

use crate::play::cube::{Action, CubeSession};
use crate::scene::cube::{Emphasis, Layout, Mask, MaskStage};
use crate::ui::controls::{block, menu, segments, text};
use crate::ui::driver::PageContext;
use crate::words::{choice_name, say};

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

pub fn view(page: &PageContext<CubeSession>, brush: Brush, on_brush: &Callback<Brush>) -> Html {
    let (style, mask) = (page.session.style(), &page.session.script().mask);
    let layouts = Layout::ALL.map(|layout| (choice_name("view", layout.name()), layout));
    let on_layout = page.on_action.reform(move |layout| Action::Restyle(style.laid_out(layout)));

    let stages =
        MaskStage::NAMED.map(|(name, _)| (choice_name("mask", name), name.parse().expect("a stage is a mask")));
    let mut masks: Vec<(String, Mask)> = [(say!(looks.none), Mask::default())].into_iter().chain(stages).collect();
    if masks.iter().all(|(_, listed)| listed != mask) {
        masks.push((say!(looks.your_own), mask.clone()));
    }

    let emphases = [
        (say!(looks.no_change), None),
        (say!(looks.full), Some(Emphasis::Full)),
        (say!(looks.dim), Some(Emphasis::Dim)),
        (say!(looks.grey), Some(Emphasis::Grey)),
    ];
    let clicking = [
        text("span", "", say!(looks.click_makes)),
        segments(
            say!(looks.click_target),
            &[(say!(looks.its_piece), true), (say!(looks.its_sticker), false)],
            brush.is_whole_piece,
            on_brush.reform(move |is_whole_piece| Brush { is_whole_piece, ..brush }),
        ),
        segments(
            say!(looks.click_effect),
            &emphases,
            brush.emphasis,
            on_brush.reform(move |emphasis| Brush { emphasis, ..brush }),
        ),
    ];
    let parts = [
        segments(say!(looks.view), &layouts, style.layout, on_layout),
        menu(say!(looks.mask), masks, mask, page.on_action.reform(Action::Mask)),
        block("field", clicking),
        text("code", "note", mask.to_string()),
    ];
    block("stack", parts)
}
