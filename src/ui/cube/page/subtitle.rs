//! The one line under a cube's title.

use yew::Html;

use crate::cube::{Cube, Face, Place};
use crate::play::Session;
use crate::play::cube::{CubeSession, Field, Script};
use crate::typed::beginning;
use crate::ui::controls::text;
use crate::words::cube::{is_whole, task};
use crate::words::say;

const MOST_INSPECTION_TURNS: usize = 4;

pub fn subtitle(session: &CubeSession) -> Option<Html> {
    warning(session).or_else(|| exercise(session)).map(|words| text("p", "note", words)).or_else(|| start(session))
}

fn exercise(session: &CubeSession) -> Option<String> {
    let goal = session.script().goal.as_ref()?;
    if session.run().is_at_goal(session.playback().cursor) { Some(say!(headline.at_goal)) } else { task(goal) }
}

/// Whoever is at a sheet's list or at the set-up has the editor, and what it says, out of sight.
fn warning(session: &CubeSession) -> Option<String> {
    if is_mask_turned_away(session.script()) {
        return Some(say!(editor.mask_turned_briefly));
    }
    if is_mask_of_other_layer(session) {
        return Some(say!(editor.mask_other_layer_briefly));
    }
    session.sheet()?.chosen?;
    match session.diagnostics(Field::Moves) {
        Ok(notices) => (!notices.is_empty()).then(|| say!(editor.entry_has_notice)),
        Err(_) => Some(say!(editor.entry_has_error)),
    }
}

/// A name alone would pass the cube on show off as that algorithm's case.
fn start(session: &CubeSession) -> Option<Html> {
    let script = Some(session.script()).filter(|script| !script.title.is_empty())?;
    if !script.readable_prefix(Field::Setup).effect().is_solved() {
        return Some(text("p", "note one-line", say!(player.setup, setup = beginning(&script.setup))));
    }
    // On a phone the list is out of sight, and the sheet would seem to have shrunk to this entry.
    let words = match session.sheet().and_then(|open| Some((open.chosen? + 1, open.sheet.entries.len()))) {
        _ if script.ends_solved => say!(editor.begins_at_case),
        Some((number, length)) => say!(editor.place_in_list, number, length),
        None => say!(editor.made_on_solved),
    };
    (script.facelets.is_none() && session.length() > 0).then(|| text("p", "note", words))
}

/// A solve often begins by turning another side up, and then ends on another layer than a mask's last.
pub fn is_mask_of_other_layer(session: &CubeSession) -> bool {
    let (script, run) = (session.script(), session.run());
    if script.mask.is_empty() || script.ends_solved {
        return false;
    }
    let (size, mut held) = (script.size, Cube::solved(script.size));
    run.operation
        .moves()
        .take(MOST_INSPECTION_TURNS)
        .take_while(|&step| is_whole(step, size))
        .for_each(|step| held.turn(step));
    // An algorithm for the top layer can begin with such a turn too.
    let is_mixed_below =
        |place: Place| run.start.colour(place) != size.face(place) && size.cubelet(place).slice(Face::U) > 1;
    held.colour(0) != Face::U && (0..size.stickers()).any(is_mixed_below)
}

/// Cubers put yellow on top by a set-up of `z2`.
pub fn is_mask_turned_away(script: &Script) -> bool {
    let is_turned = |setup: Cube| setup.is_solved() && setup.colour(0) != Face::U;
    !script.mask.is_empty() && is_turned(script.readable_prefix(Field::Setup).effect())
}
