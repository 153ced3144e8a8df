//! The moves beside a player, as their author wrote them.

use std::ops::Range;

use yew::prelude::*;

use super::controls::{filter_reform, text};
use super::events;
use super::tag::element;
use crate::play::Cue;
use crate::words::say;

/// A text, and where each move is in it.
#[derive(Default)]
pub struct Written {
    pub text: String,
    /// In order, each with the step that a click on it goes to.
    pub moves: Vec<(Range<usize>, usize)>,
    pub current: Option<Range<usize>>,
}

/// `note` follows the moves. Without `on_cue` they can only be read.
pub fn move_list(written: Written, note: &str, list: &NodeRef, on_cue: Option<Callback<Cue>>) -> Html {
    let (mut pieces, mut done) = (Vec::new(), written.text.len() - written.text.trim_start().len());
    for (range, step) in written.moves {
        // Several moves can be written as one word.
        if range.start < done {
            continue;
        }
        let is_current = written.current.as_ref().is_some_and(|current| range.contains(&current.start));
        let values = [Some(step.to_string().into()), is_current.then_some("step".into())];
        pieces.push(Html::from(&written.text[done..range.start]));
        pieces.push(
            element("b", &["data-step", "aria-current"], values, vec![written.text[range.clone()].into()]).into(),
        );
        done = range.end;
    }
    pieces.push(written.text[done..].trim_end().into());
    let read_step = |event: MouseEvent| events::origin(&event)?.get_attribute("data-step")?.parse().ok().map(Cue::Seek);
    html! {
        <div
            ref={list.clone()}
            class="written"
            part="moves"
            role="group"
            aria-label={say!(player.list_of_moves)}
            tabindex="0"
            data-seeks={on_cue.as_ref().map(|_| "")}
            onclick={on_cue.map(|on_cue| filter_reform(&on_cue, read_step))}
        >
            <p>{ for pieces }</p>
            { text("small", "", note) }
        </div>
    }
}
