//! The par of a challenge, as the worker finds it.

use yew::prelude::*;

use crate::magic::Board;
use crate::play::magic::challenges::{par_of, par_request};
use crate::ui::asking::asking;

/// Shows what `draw` makes of the par, which is `None` until it is proven.
pub fn with_par(start: &Board, goal: &Board, draw: impl Fn(Option<usize>) -> Html + 'static) -> Html {
    let Some(request) = par_request(start, goal) else { return draw(None) };
    asking(request, move |answer| draw(answer.and_then(|answer| par_of(answer.ok()?.as_ref()))))
}
