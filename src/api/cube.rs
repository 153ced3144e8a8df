use serde::{Deserialize, Serialize};

use super::{Answer, Remark};
use crate::cube::{self, Analysis, Notation, Operation, Size};
use crate::play::cube::{Field, Script, Shared, words};
use crate::play::embed::Showpiece;
use crate::scene::Colour;
use crate::scene::cube::Style;

#[derive(Default, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    size: Option<i64>,
    notation: Option<String>,
    setup: Option<String>,
    moves: Option<String>,
    ends_solved: Option<bool>,
    step: Option<usize>,
    colours: Option<[String; 6]>,
    show: Option<Vec<String>>,
    title: Option<String>,
}

const SWITCHES: [&str; 4] = ["letters", "dim", "marks", "arrows"];

fn size(size: Option<i64>) -> Answer<Size> {
    Ok(size.map_or(Ok(Size::default()), |size| Size::read(&size.to_string()))?)
}

fn notation(name: Option<String>) -> Answer<Option<Notation>> {
    Ok(name.map(|name| Notation::named(&name)).transpose()?)
}

fn operation(script: &Script, field: Field) -> Answer<Operation> {
    script.read(field).map_err(Remark::of_moves(script.text(field)))
}

impl Options {
    /// The moves are not read yet.
    fn unread(self) -> Answer<Shared> {
        let mut style = Style::default();
        for (colour, text) in style.colours.iter_mut().zip(self.colours.into_iter().flatten()) {
            let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
            *colour = digits
                .and_then(|digits| u32::from_str_radix(digits, 16).ok())
                .ok_or("a colour must be written as #rrggbb".to_owned())?;
        }
        for name in self.show.into_iter().flatten() {
            let place = SWITCHES
                .iter()
                .position(|known| *known == name)
                .ok_or(format!("show takes only {}", SWITCHES.join(", ")))?;
            *style.switches()[place].1 = true;
        }
        let script = Script {
            size: size(self.size)?,
            notation: notation(self.notation)?.unwrap_or_default(),
            texts: [self.setup, self.moves].map(Option::unwrap_or_default),
            ends_solved: self.ends_solved.unwrap_or_default(),
            title: self.title.unwrap_or_default(),
        };
        Ok(Shared { script, cursor: self.step, style })
    }

    pub fn read(self) -> Answer<Shared> {
        let mut shared = self.unread()?;
        operation(&shared.script, Field::Setup)?;
        let length = operation(&shared.script, Field::Moves)?.len();
        shared.cursor = shared.cursor.filter(|&cursor| cursor < length);
        Ok(shared)
    }
}

impl From<Shared> for Options {
    fn from(Shared { script, cursor, mut style }: Shared) -> Self {
        let [setup, moves] = script.texts.map(Some);
        Self {
            size: Some(script.size.get() as i64),
            notation: Some(script.notation.name().to_owned()),
            setup,
            moves,
            ends_solved: Some(script.ends_solved),
            step: cursor,
            colours: Some(style.colours.map(|rgb| Colour::hex(rgb).to_string())),
            show: Some(
                style
                    .switches()
                    .into_iter()
                    .zip(SWITCHES)
                    .filter(|((_, on), _)| **on)
                    .map(|(_, name)| name.to_owned())
                    .collect(),
            ),
            title: Some(script.title),
        }
    }
}

#[derive(Serialize)]
pub struct Cycle {
    kind: &'static str,
    locations: Vec<String>,
    turn: Option<&'static str>,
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
    notices: Vec<Remark>,
}

pub fn apply(options: Options) -> Answer<Applied> {
    let script = options.unread()?.script;
    let (setup, moves) = (operation(&script, Field::Setup)?, operation(&script, Field::Moves)?);
    let (mut cube, effect) = (setup.effect(), moves.effect());
    if !script.ends_solved {
        cube.follow(&effect);
    }
    let analysis = Analysis::of(&effect);
    let cycle = |cycle: &cube::Cycle| Cycle {
        kind: words::kind(cycle.kind, script.size),
        locations: cycle.locations(),
        turn: cycle.spin.map(words::spin),
        text: words::effect(cycle, script.size),
    };
    let in_setup = setup.notices().iter().map(|notice| format!("In the set-up: {notice}").into());
    let in_moves =
        moves.notices().iter().map(|notice| Remark::at(script.text(Field::Moves), notice.range(), notice.to_string()));
    Ok(Applied {
        facelets: cube.facelets(),
        order: effect.order(),
        looks_solved_after: analysis.looks_solved,
        home_after: analysis.truly_home,
        cycles: analysis.cycles.iter().map(cycle).collect(),
        notices: in_setup.chain(in_moves).collect(),
    })
}

#[derive(Deserialize)]
pub struct Translation {
    size: Option<i64>,
    moves: String,
    from: Option<String>,
    to: Option<String>,
}

pub fn translate(asked: Translation) -> Answer<String> {
    let (from, to) = (notation(asked.from)?, notation(asked.to)?);
    let from = from.or(to.map(Notation::other)).unwrap_or_default();
    let operation = Operation::read(&asked.moves, from, size(asked.size)?).map_err(Remark::of_moves(&asked.moves))?;
    Ok(operation.translate(from, to.unwrap_or(from.other())))
}

pub fn invert(options: Options) -> Answer<String> {
    let script = options.unread()?.script;
    Ok(operation(&script, Field::Moves)?.inverse().write(script.notation))
}

#[derive(Deserialize)]
pub struct Colours {
    facelets: String,
}

pub fn solve(colours: Colours) -> Answer<String> {
    Ok(cube::solve(&colours.facelets).map_err(|reason| reason.to_string())?.write(Notation::Mag))
}

pub fn svg(options: Options) -> Answer<String> {
    Ok(options.read()?.svg())
}

pub fn sheet(options: Options) -> Answer<String> {
    Ok(options.read()?.sheet()?)
}
