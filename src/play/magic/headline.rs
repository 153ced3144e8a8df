//! The lines that say where a game stands.

use super::mode::{Disqualification, Mode, turn_to_show};
use super::session::MagicSession;
use super::words;
use crate::magic::{Fold, Method, atlas, shapes};
use crate::phrases::counted;

/// The line that celebrates, once folds have led to the goal.
pub fn victory(session: &MagicSession) -> Option<String> {
    let feat = match session.board().size() {
        _ if session.mode().challenge().is_some() => "You got there",
        8 => "Three linked rings",
        12 => "Five separate rings",
        _ => "You got there",
    };
    let cost = counted(session.cost(), words::unit(session.game().folds()));
    // A walkthrough does not count the folds that came before it.
    let how = if matches!(session.mode(), Mode::Walkthrough { .. }) { ", by a route of" } else { " in" };
    (session.is_solved() && session.cost() > 0 && !hides_its_picture(session))
        .then(|| format!("Solved! {feat}{how} {cost}."))
}

/// The line that celebrates a shape with a name, at the end of its walkthrough or by free folding.
pub fn made_shape(session: &MagicSession) -> Option<String> {
    let is_made = session.cost() > 0 && session.pointed().is_none_or(Fold::is_whole) && !session.board().is_flat();
    is_made.then(|| shapes::name_of(session.board()))?.map(|name| format!("You made the {name}!"))
}

fn hides_its_picture(session: &MagicSession) -> bool {
    session.is_solved() && turn_to_show(session.board()).is_some()
}

/// The line above the board on the page.
pub fn headline(session: &MagicSession) -> String {
    let shape = atlas::number_of(session.board()).filter(|_| !session.board().is_flat());
    let numbered = shape.map(|number| format!("Shape no. {number}. Drag the table to look around."));
    let line = match (session.title(), session.mode()) {
        ("", _) if hides_its_picture(session) => "The finished picture is on the back. Turn it over.",
        ("", _) if session.is_solved() && session.is_at_target() => "This is the goal.",
        ("", _) if session.is_at_target() && session.pointed().is_none() => "You are there.",
        ("", mode) if mode.route_from().is_some() => "Follow the arrow on your toy, or press the dot.",
        ("", Mode::Challenge(_)) => "A challenge: fold it into the goal.",
        ("", _) if session.is_solid() => {
            numbered.as_deref().unwrap_or("Press an edge to fold. Drag the table to look around.")
        }
        ("", _) if session.mode().target().is_goal() => match session.board().size() {
            8 => "Link the rings on the back. Press an edge to fold.",
            12 => "Part the five rings, on the back. Press an edge to fold.",
            _ => "Fold it into the goal. Press an edge to fold.",
        },
        ("", _) => "Press an edge, or drag a tile, to fold.",
        (title, _) => title,
    };
    victory(session).or_else(|| made_shape(session)).unwrap_or_else(|| line.to_owned())
}

/// Why the folds on show cannot be a best result, if they cannot.
pub fn disqualification(session: &MagicSession) -> Option<&'static str> {
    Some(match session.disqualification()? {
        Disqualification::Helped => "Helped",
        Disqualification::FromLink => "Folds from a link",
        Disqualification::TooLong => "Too many folds to score",
        Disqualification::OtherMoves => "No score, since par is for plain folds",
    })
}

/// Where hints and walkthroughs lead, and how.
pub fn course(session: &MagicSession) -> String {
    let target = session.mode().target();
    let place = match target.position().and_then(|position| position.number()) {
        _ if target.is_goal() || session.mode().challenge().is_some() => "the goal".to_owned(),
        _ if target.state() == target.own_start().state() => "the start".to_owned(),
        Some(number) => format!("no. {number}"),
        None => "the pictured goal".to_owned(),
    };
    let means = match session.mode().method() {
        Method::Transforms => ", by transforms",
        Method::Gentle => ", by a gentle route",
        Method::Shears => ", with shears",
        Method::Folds | Method::OnlyHalfFolds => ", by the fewest folds",
    };
    format!("Hints lead to {place}{means}")
}
