//! Play, pause, step, scrub and speed, for either puzzle.

use yew::prelude::*;

use super::controls::{button, filter_reform, sending};
use super::events;
use super::icons;
use crate::play::{Cue, Playback};
use crate::words::say;

pub fn transport(playback: Playback, length: usize, on_cue: &Callback<Cue>) -> Html {
    let Playback { cursor, playing, repeats, speed, .. } = playback;
    let control =
        |label, icon, cue, enabled| button(label, sending(on_cue, cue)).icon(icon).bare().enabled(enabled).view();
    let (verb, icon, cue) = if playing {
        (say!(playback.pause), icons::PAUSE, Cue::Pause)
    } else {
        (say!(playback.play), icons::PLAY, Cue::Play)
    };
    html! {
        <div class="transport" part="controls" role="group" aria-label={say!(playback.playback)}>
            { control(say!(playback.to_start), icons::FIRST, Cue::Peek(0), cursor > 0) }
            { control(say!(playback.step_back), icons::BACK, Cue::Back, cursor > 0) }
            { control(verb, icon, cue, length > 0) }
            { control(say!(playback.step_forward), icons::FORWARD, Cue::Forward, repeats || cursor < length) }
            // Keyed by its length, because Yew sets `value` before `max`, which would clamp it.
            <span class="scrubber">
                <input
                    key={length}
                    type="range"
                    aria-label={say!(playback.step)}
                    max={length.to_string()}
                    value={cursor.to_string()}
                    oninput={filter_reform(on_cue, |event: InputEvent| events::value(&event).parse().ok().map(Cue::Peek))}
                />
            </span>
            <span class="count">{ format!("{cursor}/{length}") }</span>
            <button type="button" class="speed" aria-label={say!(playback.speed, speed = speed.label())} onclick={on_cue.reform(|_| Cue::NextSpeed)}>
                { speed.label() }
            </button>
        </div>
    }
}
