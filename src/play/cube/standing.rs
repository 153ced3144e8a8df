//! Where a real cube, by the stickers that were entered, stands in a solution or a lesson that was being followed.

use super::CubeSession;
use super::entry::{Correction, CubeEntry};
use super::slip::{MOST_COMPARED, WayBack, way_back};
use crate::cube::{Face, PartialFacelets, Slices, has_lesson};
use crate::play::Session;

/// Steps to either side, on a cube that is too large to compare with all of its solution.
const LARGE_REACH: usize = 40;

#[derive(Debug, PartialEq)]
pub enum Standing {
    /// They are those of the step on show.
    AsLeft,
    /// They are those of its start, and only the whole cube has been turned since.
    OnlyTurnedWhole,
    /// They are from earlier in a guide that has been followed to its end.
    Finished,
    /// They are those of another step, and nothing but time has passed.
    MovedOn,
    /// They are those of this other step, and may have just been read off the cube.
    AtStep(usize),
    /// They are a correction of this `step`, with the `way` back if there is a short one.
    Corrected { step: usize, way: Option<WayBack> },
}

/// The first of `guides` that the `entry` has to do with.
pub fn standing<'a>(entry: &CubeEntry, guides: &'a [CubeSession]) -> Option<(&'a CubeSession, Standing)> {
    let same_size = || guides.iter().filter(|guide| guide.script().size == entry.draft().size());
    let mut known = same_size().filter_map(|guide| Some((guide, standing_in(entry, guide)?)));
    let first = known.next();
    match first {
        // A guide that has not begun to turn must not hide the way back to an earlier one.
        Some((_, Standing::OnlyTurnedWhole)) => {
            known.find(|(_, own)| matches!(own, Standing::Corrected { .. })).or(first)
        }
        Some(_) => first,
        None => same_size().next().and_then(|latest| Some((latest, entered_anew(entry, latest)?))),
    }
}

/// Whoever has slipped may rub everything out and enter their cube again, and never say that it is a correction.
fn entered_anew(entry: &CubeEntry, guide: &CubeSession) -> Option<Standing> {
    let step = Some(guide.playback().cursor).filter(|&made| made > 0)?;
    let way = way_back(guide.run(), step, &in_colours_of(guide, &entry.draft().colours()))?;
    Some(Standing::Corrected { step, way: Some(way) })
}

fn standing_in(entry: &CubeEntry, guide: &CubeSession) -> Option<Standing> {
    let (entered, made) = (in_colours_of(guide, &entry.draft().colours()), guide.playback().cursor);
    let is_finished = made == guide.length();
    if let Some(step) = corrected_step(entry, guide) {
        // A slip can show only at the very end.
        return Some(match is_finished && step < made {
            true => Standing::Finished,
            false => Standing::Corrected { step, way: way_back(guide.run(), step, &entered) },
        });
    }
    if made == 0 {
        let has_looked_back = guide.playback().left_at.is_some_and(|left| left < guide.length());
        return (has_looked_back && step_with(guide, &entered).is_some()).then_some(Standing::MovedOn);
    }
    Some(match step_with(guide, &entered)? {
        step if step == made => Standing::AsLeft,
        0 if guide.run().operation.moves().take(made).all(|own| own.slices == Slices::all(entered.size())) => {
            Standing::OnlyTurnedWhole
        }
        _ if is_finished => Standing::Finished,
        step if (1..guide.length()).contains(&step) && entry.correction().is_none() => Standing::AtStep(step),
        _ => Standing::MovedOn,
    })
}

/// The step of `guide` from which the person has said that their cube differs.
pub fn corrected_step(entry: &CubeEntry, guide: &CubeSession) -> Option<usize> {
    let Correction { colours, guide_start } = entry.correction()?;
    let is_of_guide = guide_start.as_ref() == Some(&stickers_at(guide, 0));
    (is_of_guide && entry.draft().colours() != *colours).then(|| step_with(guide, &in_colours_of(guide, colours)))?
}

/// A step that looks like `cube`: the one on show, the first, or else the nearest.
fn step_with(guide: &CubeSession, cube: &PartialFacelets) -> Option<usize> {
    let (made, reach) = (guide.playback().cursor, if has_lesson(cube.size()) { MOST_COMPARED } else { LARGE_REACH });
    let around = (1..=reach).flat_map(|distance| [made.checked_sub(distance), Some(made + distance)]).flatten();
    let mut steps = [made, 0].into_iter().chain(around.filter(|&step| step <= guide.length()));
    steps.find(|&step| guide.run().facelets(step) == *cube)
}

/// The cube of `game` after `made` moves, as Solve mine has it: with each colour on its usual face.
pub fn stickers_at(game: &CubeSession, made: usize) -> PartialFacelets {
    game.run().facelets(made).recoloured(game.style().usual_faces())
}

fn in_colours_of(game: &CubeSession, stickers: &PartialFacelets) -> PartialFacelets {
    let mut own_faces = Face::ALL;
    for (usual, own) in game.style().usual_faces().into_iter().zip(Face::ALL) {
        own_faces[usual as usize] = own;
    }
    stickers.recoloured(own_faces)
}
