//! The functions of `cube`.

use serde::Serialize;

use super::arguments::Arguments;
use super::message::{Answer, Message};
use crate::cube::{self, Analysis, Counts, Detected, Listing, MAX_BYTES, Notation, Operation, Size, Spin, detect};
use crate::export::Exportable;
use crate::play::cube::{Config, Field, Run, Sheet, notation_of, notices_of, read_moves};
use crate::play::options::Kind;
use crate::play::pictures::Pictures;
use crate::words::{quoted, say};

#[derive(Serialize)]
pub struct Cycle {
    kind: &'static str,
    locations: Vec<String>,
    turn: Option<&'static str>,
    arrivals: Vec<Option<&'static str>>,
    visible: bool,
    text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Applied {
    facelets: String,
    order: u64,
    looks_solved_after: u64,
    home_after: u64,
    cycles: Vec<Cycle>,
    counts: Counts,
    steps: usize,
    starts_at_goal: Option<bool>,
    at_goal: Option<bool>,
    notices: Vec<Message>,
}

pub fn apply(arguments: &mut Arguments) -> Answer<Applied> {
    let mut script = arguments.options::<Config>()?.script;
    // The full check reads the moves once more, so it is made only where there is more to check.
    if script.facelets.is_some() {
        script = arguments.checked::<Config>()?.script;
        arguments.notices.clear();
    }
    let of_stickers = arguments.text("facelets")?.and_then(|letters| letters.parse::<Listing>().ok()?.order);
    let (setup, moves) = (read_moves(&script, Field::Setup)?, read_moves(&script, Field::Moves)?);
    let (mut cube, effect) = (setup.effect(), moves.effect());
    if !script.ends_solved {
        cube.follow(&effect);
    }
    let analysis = Analysis::of(&effect);
    let cycle = |cycle: &cube::Cycle| Cycle {
        kind: cycle.kind.name(script.size),
        locations: cycle.locations(),
        turn: cycle.spin.map(Spin::name),
        arrivals: cycle.arrivals.iter().map(|spin| spin.map(Spin::name)).collect(),
        visible: cycle.shows(),
        text: cycle.to_string(),
    };
    let in_setup = setup.notices().iter().map(|notice| Message::new(say!(remark.in_setup, notice)));
    let in_moves = moves.notices().iter().map(|notice| Message::at(&script.moves, notice.range(), notice));
    let exercise = script.goal.is_some().then(|| Run::new(&script, &setup, moves.clone()));
    Ok(Applied {
        facelets: script.facelets.as_ref().map_or_else(|| cube.facelets(), |start| start.after(&cube).to_string()),
        steps: moves.len(),
        starts_at_goal: exercise.as_ref().map(|run| run.is_at_goal(0)),
        at_goal: exercise.as_ref().map(|run| run.is_at_goal(moves.len())),
        order: effect.order(),
        looks_solved_after: analysis.looks_solved(),
        home_after: analysis.truly_home(),
        cycles: analysis.cycles.iter().map(cycle).collect(),
        counts: moves.counts(),
        notices: in_setup
            .chain(in_moves)
            .chain(of_stickers.map(Message::new))
            .chain(arguments.take_unknown().into_iter().map(Message::new))
            .collect(),
    })
}

pub fn translate(arguments: &mut Arguments) -> Answer<String> {
    let mut notation =
        |name| arguments.text(name)?.map(|name| Notation::named(&name).map_err(Message::new)).transpose();
    let (from, as_in_options, to) = (notation("from")?, notation("notation")?, notation("to")?);
    let size = arguments.take("size", Kind::Number)?.map(|size| Size::read(&size.text())).transpose();
    let (size, moves) = (size.map_err(Message::new)?.unwrap_or_default(), arguments.required_text("moves")?);
    let is_stated = from.or(as_in_options).is_some();
    let from = match (from.or(as_in_options), to) {
        (Some(from), _) => from,
        // Nobody translates a text into the notation that it is in, unless only that one reads it.
        (None, Some(to)) if detect(&[&moves], size) != Detected::Only(to) => to.other(),
        (None, _) => notation_of(&[&moves], size)?,
    };
    let operation = Operation::read(&moves, from, size).map_err(|error| Message::at(&moves, error.range(), error))?;
    arguments.notices = notices_of(&operation, &moves).iter().map(ToString::to_string).collect();
    if !is_stated && detect(&[&moves], size) == Detected::Ambiguous {
        arguments
            .notices
            .push(format!("The moves are read in {from}, since `to` is the other. Set `from` to be sure."));
    }
    Ok(operation.write(to.unwrap_or(from.other())))
}

pub fn invert(arguments: &mut Arguments) -> Answer<String> {
    rewritten(arguments, "inverse", Operation::inverse)
}

pub fn mirror(arguments: &mut Arguments) -> Answer<String> {
    rewritten(arguments, "mirror image", Operation::mirror)
}

fn rewritten(arguments: &mut Arguments, name: &str, rewrite: fn(&Operation) -> Operation) -> Answer<String> {
    let script = arguments.options::<Config>()?.script;
    let operation = read_moves(&script, Field::Moves)?;
    arguments.notices = notices_of(&operation, &script.moves).iter().map(ToString::to_string).collect();
    let text = rewrite(&operation).write(script.notation);
    if arguments.text("notation")?.is_none() && detect(&[&text], script.size) == Detected::Ambiguous {
        arguments.notices.push(format!("The moves are read in {}, and the {name} is in it too.", script.notation));
    }
    Ok(text)
}

pub fn svg(arguments: &mut Arguments) -> Answer<String> {
    let (width, mut config) = (arguments.width()?, arguments.checked::<Config>()?);
    // As in an element, an algorithm is pictured by the case that it solves.
    if config.script.ends_solved && arguments.take("step", Kind::Step)?.is_none() {
        config.set_cursor(0);
    }
    Ok(config.svg_of_width(width))
}

#[derive(Serialize)]
pub struct ReadSheet {
    entries: Vec<NamedMoves>,
    notices: Vec<Message>,
}

#[derive(Serialize)]
struct NamedMoves {
    name: String,
    moves: String,
}

pub fn read_sheet(text: &str) -> Answer<ReadSheet> {
    if text.len() > MAX_BYTES {
        return Err(Message::new(format!("the text has {} bytes, and the limit is 1 MB", text.len())));
    }
    let sheet = Sheet::read_list(text).ok_or_else(|| Message::new(say!(remark.no_algorithms)))?;
    let unreadable = sheet.entries.iter().filter(|entry| !entry.is_readable());
    let unreadable = unreadable.map(|entry| say!(remark.unreadable_entry, name = quoted(&entry.name)));
    let notices = sheet.notices.iter().map(ToString::to_string).chain(unreadable).map(Message::new).collect();
    let entries = sheet.entries.into_iter().map(|entry| NamedMoves { name: entry.name, moves: entry.moves });
    Ok(ReadSheet { entries: entries.collect(), notices })
}
