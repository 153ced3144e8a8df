//! A shape's picture in a long list.

use gloo::render::{AnimationFrame, request_animation_frame};
use yew::prelude::*;

use crate::magic::Board;
use crate::scene::Picture;
use crate::scene::magic::{Art, Figure, Look};
use crate::ui::picture::still;

/// As many as a phone's first screen shows.
const DRAWN_AT_ONCE: usize = 9;
const DRAWN_PER_FRAME: usize = 3;

/// Dozens at once would hold up the page, so those that come late in the page's `order` follow, a few in each frame.
pub fn portrait(board: Board, order: usize) -> Html {
    html! { <Portrait {board} {order} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    board: Board,
    order: usize,
}

struct Portrait {
    frames_to_wait: usize,
    next_frame: Option<AnimationFrame>,
}

impl Portrait {
    fn wait(&mut self, ctx: &Context<Self>) {
        let link = ctx.link().clone();
        self.next_frame = (self.frames_to_wait > 0).then(|| request_animation_frame(move |_| link.send_message(())));
    }
}

impl Component for Portrait {
    type Message = ();
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        // A frame's callbacks run before it is painted, so the first frame must pass too.
        let later = ctx.props().order.checked_sub(DRAWN_AT_ONCE);
        let mut portrait =
            Self { frames_to_wait: later.map_or(0, |later| 2 + later / DRAWN_PER_FRAME), next_frame: None };
        portrait.wait(ctx);
        portrait
    }

    fn update(&mut self, ctx: &Context<Self>, (): ()) -> bool {
        self.frames_to_wait -= 1;
        self.wait(ctx);
        self.frames_to_wait == 0
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let picture = || Figure::still(&ctx.props().board, Look::thumbnail(Art::RINGS, 2.3)).picture();
        still(&if self.frames_to_wait > 0 { Picture::default() } else { picture() }, "")
    }
}
