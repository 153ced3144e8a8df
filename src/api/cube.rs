//! The functions of `cube`.

use serde::Serialize;

use super::arguments::Arguments;
use super::message::{Answer, Message};
use crate::cube::{self, Analysis, Notation, Operation, Size, Spin};
use crate::play::cube::{Config, Field, read_moves};
use crate::play::options::Kind;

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
    notices: Vec<Message>,
}

pub fn apply(arguments: &mut Arguments) -> Answer<Applied> {
    let mut script = arguments.options::<Config>()?.script;
    // The full check reads the moves once more, so it is made only where there is more to check.
    if script.facelets.is_some() {
        script = arguments.checked::<Config>()?.script;
    }
    let (setup, moves) = (read_moves(&script, Field::Setup)?, read_moves(&script, Field::Moves)?);
    let (mut cube, effect) = (setup.effect(), moves.effect());
    if !script.ends_solved {
        cube.follow(&effect);
    }
    let analysis = Analysis::of(&effect);
    let cycle = |cycle: &cube::Cycle| Cycle {
        kind: cycle.kind.noun(script.size),
        locations: cycle.locations(),
        turn: cycle.spin.map(Spin::name),
        arrivals: cycle.arrivals.iter().map(|spin| spin.map(Spin::name)).collect(),
        visible: cycle.shows(),
        text: cycle.to_string(),
    };
    let in_setup = setup.notices().iter().map(|notice| Message::new(format!("In the set-up: {notice}")));
    let in_moves = moves.notices().iter().map(|notice| Message::at(&script.moves, notice.range(), notice));
    Ok(Applied {
        facelets: script.facelets.as_ref().map_or_else(|| cube.facelets(), |start| start.after(&cube).to_string()),
        order: effect.order(),
        looks_solved_after: analysis.looks_solved(),
        home_after: analysis.truly_home(),
        cycles: analysis.cycles.iter().map(cycle).collect(),
        notices: in_setup.chain(in_moves).chain(arguments.take_unknown().into_iter().map(Message::new)).collect(),
    })
}

pub fn translate(arguments: &mut Arguments) -> Answer<String> {
    let mut notation =
        |name| arguments.text(name)?.map(|name| Notation::named(&name).map_err(Message::new)).transpose();
    let (from, as_in_options, to) = (notation("from")?, notation("notation")?, notation("to")?);
    let from = from.or(as_in_options).or(to.map(Notation::other)).unwrap_or_default();
    let size = arguments.take("size", Kind::Number)?.map(|size| Size::read(&size.text())).transpose();
    let (size, moves) = (size.map_err(Message::new)?.unwrap_or_default(), arguments.required_text("moves")?);
    let operation = Operation::read(&moves, from, size).map_err(|error| Message::at(&moves, error.range(), error))?;
    Ok(operation.write(to.unwrap_or(from.other())))
}

pub fn invert(arguments: &mut Arguments) -> Answer<String> {
    let script = arguments.options::<Config>()?.script;
    Ok(read_moves(&script, Field::Moves)?.inverse().write(script.notation))
}
