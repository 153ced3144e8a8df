//! A lesson's words: the step in hand on the screen, and all of them on paper.

use std::rc::Rc;

use yew::prelude::*;

use super::net;
use crate::cube::{Face, Move, NamedOperation, Notation, Part, Size};
use crate::play::cube::lesson::{Lesson, camera};
use crate::play::cube::{CubeSession, Run};
use crate::play::{Cue, Playback, Session};
use crate::scene::cube::{Appearance, Layout, Projection, Style};
use crate::ui::cached::cached;
use crate::ui::controls::{block, button, drawer, sending, status, text, wrap};
use crate::ui::picture::still;
use crate::words::cube::{ColourNames, advice, aim_of, is_whole, turns_in_words};
use crate::words::sentences;
use crate::words::{names, say};

/// How the moves are to be written.
#[derive(Clone, Copy, PartialEq)]
struct Spelling {
    notation: Notation,
    size: Size,
}

pub fn view(lesson: &Rc<Lesson>, session: &CubeSession, on_cue: &Callback<Cue>) -> Html {
    let (script, cursor) = (session.script(), session.playback().cursor);
    let (spelling, current) = (Spelling { notation: script.notation, size: script.size }, lesson.step_at(cursor));
    let card = current.map(|at| {
        let (step, range) = (&lesson.steps[at], &lesson.ranges[at]);
        let earlier = if cursor > range.start { range.start } else { lesson.ranges[at.saturating_sub(1)].start };
        // From inside a step, neither button leads back to the move that was left.
        let jump = if cursor > range.start { Cue::Peek } else { Cue::Scrub };
        let left_at = session.playback().left_at;
        let back = if left_at.is_some() { Cue::Peek } else { jump };
        // Whoever has read an earlier step again is on their way back to their own.
        let onward =
            if left_at.is_some_and(|left| (range.end..session.length()).contains(&left)) { Cue::Peek } else { jump };
        let stepping = [
            button(say!(following.previous_step), sending(on_cue, back(earlier))).enabled(cursor > 0).view(),
            button(say!(following.step_done), sending(on_cue, onward(range.end))).view(),
        ];
        let heading = [
            text("h2", "", say!(common.step_of, number = at + 1, length = lesson.steps.len())),
            block("row", stepping),
        ];
        let aside =
            lesson.view_at(cursor, script.size).filter(|&faces| faces != [Face::U, Face::R, Face::F]).map(|faces| {
                let [level, side, _] = faces.map(|face| names::side(face.side()));
                text(
                    "p",
                    "note",
                    if faces[2] == Face::F {
                        say!(following.other_view, level, side)
                    } else {
                        say!(following.from_behind)
                    },
                )
            });
        let why = text("p", "sentence", advice(step, script.size, &ColourNames::of(session.style())));
        let words = status("stack", [why, text("p", "", turns_in_words(step, script.size))].into_iter().collect());
        let parts = parts(&step.parts, spelling, Some(cursor - range.start));
        // An aim speaks of the top and the bottom as they are once the cube is held for it.
        let aim = (step.holding(script.size) < range.len()).then(|| aim_of(step.stage));
        block(
            "box step",
            [
                block("heading", heading),
                block("row", way_back(session, on_cue).filter(|_| is_looking_back(session))),
                words,
                parts,
                block("", aside),
                text("p", "note", sentences(aim.into_iter().chain([say!(following.legend)]))),
            ],
        )
    });
    let paper = cached(
        (Rc::clone(lesson), session.run().clone(), session.style(), spelling),
        |(lesson, run, style, spelling)| on_paper(lesson, run, *style, *spelling),
    );
    let has_operations = lesson.steps.iter().flat_map(|step| &step.parts).any(|part| part.operation.is_some());
    // The closing card lists them too.
    let to_learn = (has_operations && card.is_some()).then(|| {
        let key = text("p", "note", key_to(script.notation));
        let parts = [key, operations(lesson, spelling), text("p", "note", say!(following.only_these))];
        drawer(say!(following.operations_to_learn), block("stack", parts))
    });
    let aids = [drawer(say!(following.the_stages), stages(lesson, current, on_cue)), to_learn.unwrap_or_default()];
    let card = card.or_else(|| has_operations.then(|| recap(lesson, spelling)));
    [block("", card), block("aids", aids), paper].into_iter().collect()
}

/// To the move that the cube in hand was at, before its owner looked ahead or back.
pub fn way_back(session: &CubeSession, on_cue: &Callback<Cue>) -> Option<Html> {
    let (made, length) = (session.playback().left_at.filter(|&made| made > 0)?, session.length());
    let (number, on_press) = (length.min(made + 1), sending(on_cue, Cue::Scrub(made)));
    // After "Step done" the cube may well be here, so this must not pass for the way on.
    Some(match is_looking_back(session) {
        true => button(say!(verdict.go_on, number, length), on_press).primary().view(),
        false => button(say!(following.back_to_move, number, length), on_press).view(),
    })
}

pub fn is_looking_back(session: &CubeSession) -> bool {
    let Playback { cursor, left_at, .. } = session.playback();
    left_at.is_some_and(|left| cursor < left)
}

fn recap(lesson: &Lesson, spelling: Spelling) -> Html {
    let parts = [
        text("h2", "", say!(following.recap_title)),
        text("p", "", say!(following.recap)),
        operations(lesson, spelling),
        text("p", "note", sentences([say!(following.only_these), key_to(spelling.notation)])),
    ];
    block("box recap", parts)
}

/// What the letters and signs of the moves mean.
pub fn key_to(notation: Notation) -> String {
    if notation == Notation::Mag { say!(following.mag_key) } else { say!(following.standard_key) }
}

/// A step's moves, with a repeated operation written once. `made` of them are made, if it is the step in hand.
fn parts(parts: &[Part], spelling: Spelling, made: Option<usize>) -> Html {
    let mut first = 0;
    let part = |repeats: &[Part]| {
        let (Part { operation, moves }, times) = (&repeats[0], repeats.len());
        let within = made.and_then(|made| made.checked_sub(first)).filter(|&made| made < times * moves.len());
        first += times * moves.len();
        let label = match (operation, within) {
            (None, _) => say!(following.turns),
            (Some(operation), _) if times == 1 => operation.to_string(),
            (Some(operation), Some(made)) => {
                say!(following.repeat_number, operation, times, number = made / moves.len() + 1)
            }
            (Some(operation), None) => say!(following.repeats, operation, times),
        };
        block("part", [text("small", "", &label), written(moves, spelling, within.map(|made| made % moves.len()))])
    };
    block("parts", parts.chunk_by(PartialEq::eq).map(part))
}

fn written(moves: &[Move], Spelling { notation, size }: Spelling, next: Option<usize>) -> Html {
    let word = |(at, step): (usize, &Move)| {
        // Two words among single letters would be read as the name of the turn beside them.
        let name = match is_whole(*step, size) {
            true => say!(following.whole_cube_turn),
            false => step.spelled(notation, size),
        };
        text("b", if Some(at) == next { "next" } else { "" }, name)
    };
    wrap("code", "", moves.iter().enumerate().flat_map(|own| [word(own), " ".into()]).collect())
}

/// The steps of each stage, by their numbers.
fn by_stage(lesson: &Lesson) -> Vec<Vec<usize>> {
    let numbers: Vec<usize> = (0..lesson.steps.len()).collect();
    numbers.chunk_by(|&one, &next| lesson.steps[one].stage == lesson.steps[next].stage).map(<[_]>::to_vec).collect()
}

fn stages(lesson: &Lesson, current: Option<usize>, on_cue: &Callback<Cue>) -> Html {
    let stage = |steps: Vec<usize>| {
        let label = say!(following.stage, stage = lesson.steps[steps[0]].stage, count = steps.len());
        let is_current = current.is_some_and(|current| steps.contains(&current));
        button(label, sending(on_cue, Cue::Peek(lesson.ranges[steps[0]].start))).pressed(is_current).view()
    };
    block("effects", by_stage(lesson).into_iter().map(stage))
}

fn operations(lesson: &Lesson, spelling: Spelling) -> Html {
    let used = |operation: NamedOperation| {
        lesson.steps.iter().flat_map(|step| &step.parts).find(|part| part.operation == Some(operation))
    };
    let operation = |operation: NamedOperation| {
        Some(block(
            "part",
            [text("small", "", operation.to_string()), written(&used(operation)?.moves, spelling, None)],
        ))
    };
    block("parts", NamedOperation::ALL.into_iter().filter_map(operation))
}

fn on_paper(lesson: &Lesson, run: &Run, style: Style, spelling: Spelling) -> Html {
    let colours = ColourNames::of(style);
    let step = |at: usize| {
        let (step, emphasis) = (&lesson.steps[at], lesson.emphasis(at, run));
        // The picture is of the cube as it is to be held, which is how the sentence speaks of it.
        let holding = step.holding(spelling.size);
        let mut rest = step.parts.clone();
        rest[0].moves.drain(..holding);
        rest.retain(|part| !part.moves.is_empty());
        let made = lesson.ranges[at].start + holding;
        let appearance = Appearance { emphasis: &emphasis, ..run.appearance(style, made, None) };
        let picture =
            Projection { layout: Layout::Solid, view: camera(step.in_view) }.picture(&run.cube(made), None, appearance);
        let words = [
            text("p", "", format!("{}. {}", at + 1, advice(step, spelling.size, &colours))),
            text("p", "", turns_in_words(step, spelling.size)),
            parts(&rest, spelling, None),
        ];
        wrap("figure", "", vec![still(&picture, ""), block("", words)])
    };
    let stage = |steps: Vec<usize>| {
        let stage = lesson.steps[steps[0]].stage;
        let heading = [text("h2", "", stage.to_string()), text("p", "note", aim_of(stage))];
        wrap("section", "", heading.into_iter().chain(steps.into_iter().map(step)).collect())
    };
    let opening = block(
        "opening",
        [
            net::printed(run, style),
            block("", [text("p", "", say!(following.hold_as_pictured)), operations(lesson, spelling)]),
        ],
    );
    block("printed", [opening].into_iter().chain(by_stage(lesson).into_iter().map(stage)))
}
