//! The small picture of what there is to reach.

use yew::prelude::*;

use crate::play::magic::{MagicSession, Mode, as_pictured};
use crate::scene::magic::{Art, Figure, Look};
use crate::ui::controls::{text, wrap};
use crate::ui::picture::still;
use crate::words::magic::boards;
use crate::words::say;

/// It is drawn from the same target that hints lead to.
pub fn goal(session: &MagicSession) -> Html {
    let is_toys_own = session.mode().challenge().is_none() && session.mode().target().is_goal();
    // A route ends however its folds leave the toy, but the picture of the toy's own goal stays as it is known.
    let mode = if is_toys_own { Mode::usual(session.board()) } else { *session.mode() };
    let target = as_pictured(&mode.target().strung(session.board().is_mirrored()));
    let figure = Figure::still(
        &target,
        Look::thumbnail(
            if is_toys_own {
                Art::Rings(session.art().edition()).with_pictures(session.pictures())
            } else {
                session.art()
            },
            0.0,
        ),
    );
    let is_start = session.mode().challenge().is_none() && target.state() == target.own_start().state();
    let name = if is_start { say!(common.start) } else { say!(common.goal) };
    // A finger cannot hover, so a tap enlarges the picture. Another puts it back, and so does a fold or a hint.
    let key = format!("{} {}", session.board(), session.pointed().is_some());
    let picture = html! {
        <label {key}><input type="checkbox" hidden=true />{ still(&figure.counted(), boards::description(&target)) }</label>
    };
    wrap("figure", "goal", vec![text("figcaption", "", name), picture])
}
