//! What a level adds to the board's page.

use yew::prelude::*;

use super::notes::notes;
use crate::magic::Fold;
use crate::play::magic::course::{Chapter, Level, Task, levels};
use crate::play::magic::{Advice, Config, MagicSession};
use crate::play::stored::Progress;
use crate::ui::cached::cached;
use crate::ui::controls::{block, link, text};
use crate::ui::magic::route::{Route, address_of};
use crate::ui::magic::thumbnails::fold_by_fold;
use crate::ui::storage;
use crate::words::{names, say};

pub fn address(level: &Level) -> String {
    let titled = |config| address_of(&Config { title: title(level), ..config });
    level.config().map_or_else(|| Route::Stars(level.id).address(), titled)
}

/// The level that was opened as one. An author's exercise can happen to be a level too, whose words would give its
/// method away. Only the title's number is compared, since its words may be of another language.
pub fn named_level(session: &MagicSession) -> Option<&'static Level> {
    session.level().filter(|level| session.title().starts_with(&numbering(level)))
}

fn numbering(level: &Level) -> String {
    format!("{}. ", levels().iter().take_while(|other| other.id != level.id).count() + 1)
}

fn title(level: &Level) -> String {
    numbering(level) + &names::level(level.id)
}

/// Whether the next fold is left to the learner's memory: in a level by heart that they have been through, until they
/// slip. A shear is always shown, since the flat Magic offers none by itself.
pub fn is_from_memory(session: &MagicSession) -> bool {
    let is_known = session.level().is_some_and(|level| storage::load::<Progress>().has(level.id));
    let is_plain = session.pointed().is_some_and(|fold| fold.is_plain() && !fold.is_whole());
    session.is_practising() && is_known && is_plain && *session.advice() != Advice::Slip
}

/// To the next level, or after the last back to the list.
pub fn onward(level: &Level) -> Html {
    match level.next() {
        Some(next) => link("button primary", address(next), say!(course.next_level).into()),
        None => link("button primary", Route::Course(None).address(), say!(course.all_levels).into()),
    }
}

/// The title of `session`, if someone has changed it from that of its `level`.
pub fn message(level: &Level, session: &MagicSession) -> Html {
    block("", (session.title() != title(level)).then(|| text("p", "remark message", session.title())))
}

/// Its name and its place in the course, round a large picture of its `goal`.
pub fn card(level: &Level, is_mirrored: bool, goal: Html) -> Html {
    let name = text("h2", "", title(level));
    let heading =
        block("heading", [name, link("button", Route::Course(None).address(), say!(course.all_levels).into())]);
    let has_stacks = matches!(&level.task, Task::Reach { goal, .. } if goal.is_flat() && !goal.is_planar());
    let counts = block("", has_stacks.then(|| text("p", "note", say!(walkthrough.about_counts))));
    block("box level", [heading, goal, counts, block("", way(level, is_mirrored)), notes(level.chapter, false)])
}

/// A transform's folds side by side, so that it can be learned as a whole and not dot by dot.
fn way(level: &Level, is_mirrored: bool) -> Option<Html> {
    let (Task::Reach { start, way: Some(way), .. }, Chapter::Transforms) = (&level.task, level.chapter) else {
        return None;
    };
    let folds: Vec<Fold> = way.iter().map(|&fold| if is_mirrored { fold.mirrored() } else { fold }).collect();
    let steps =
        cached((start.strung(is_mirrored), folds, level.art), |(start, folds, art)| fold_by_fold(start, folds, *art));
    Some(block("stack", [text("h3", "", say!(course.the_folds)), steps]))
}
