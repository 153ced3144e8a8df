//! The one line under a cube's title.

use yew::Html;

use crate::cube::{Cube, Face};
use crate::play::Session;
use crate::play::cube::{CubeSession, Field, Script};
use crate::typed::beginning;
use crate::ui::controls::text;
use crate::words::cube::task;
use crate::words::say;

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
    let open = session.sheet()?;
    let is_edited = open.moves(open.chosen?).1 != session.script().moves;
    match session.diagnostics(Field::Moves) {
        Ok(notices) if notices.is_empty() && is_edited => Some(say!(editor.entry_is_edited)),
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

/// Cubers put yellow on top by a set-up of `z2`.
pub fn is_mask_turned_away(script: &Script) -> bool {
    let is_turned = |setup: Cube| setup.is_solved() && setup.colour(0) != Face::U;
    !script.mask.is_empty() && is_turned(script.readable_prefix(Field::Setup).effect())
}
