use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::{Answer, Remark};
use crate::magic::{Board, NoRoute, Position, Reading, write_folds};
use crate::play::embed::Showpiece;
use crate::play::magic::embed::{read_art, read_board};
use crate::play::magic::{Aim, Game, Shared, voyage};

/// One text, or a list with an entry for each step.
#[derive(Deserialize, Serialize)]
#[serde(untagged, expecting = "folds must be a string or an array of strings")]
enum Folds {
    Text(String),
    Steps(Vec<String>),
}

#[derive(Default, Deserialize, Serialize)]
pub struct Options {
    position: Option<String>,
    folds: Option<Folds>,
    step: Option<usize>,
    art: Option<String>,
    goal: Option<String>,
    walkthrough: Option<bool>,
    solid: Option<bool>,
    title: Option<String>,
}

fn board(text: Option<&str>, default: &str, size: usize) -> Answer<Board> {
    let text = text.filter(|text| !text.trim().is_empty()).unwrap_or(default);
    read_board(text, size).map_err(Remark::of_text(text))
}

impl Options {
    pub fn read(self) -> Answer<Shared> {
        let mut game = Game::new(board(self.position.as_deref(), "start", 8)?);
        match &self.folds {
            Some(Folds::Text(text)) => game.push_text(text, false).map_err(Remark::of_text(text))?,
            Some(Folds::Steps(steps)) => {
                steps.iter().try_for_each(|step| game.push_text(step, true).map_err(Remark::of_text(step)))?
            }
            None => {}
        }
        let goal = self.goal.map(|goal| board(Some(&goal), "goal", game.start().size())).transpose()?;
        if goal.is_some_and(|goal| goal.size() != game.start().size()) {
            return Err(NoRoute::Sizes.to_string().into());
        }
        Ok(Shared {
            cursor: self.step.unwrap_or(usize::MAX).min(game.folds().len()),
            art: self.art.map(|name| read_art(&name)).transpose()?.unwrap_or_default(),
            goal,
            walkthrough: self.walkthrough.unwrap_or_default(),
            solid: self.solid.unwrap_or_default(),
            title: self.title.unwrap_or_default(),
            game,
        })
    }
}

impl From<Shared> for Options {
    fn from(shared: Shared) -> Self {
        let steps = shared.game.steps().iter().map(|step| write_folds(&shared.game.folds()[step.folds.clone()]));
        Self {
            position: Some(shared.game.start().to_string()),
            folds: Some(Folds::Steps(steps.collect())),
            step: Some(shared.cursor),
            art: Some(shared.art.name().to_owned()),
            goal: shared.goal.map(|goal| goal.to_string()),
            walkthrough: Some(shared.walkthrough),
            solid: Some(shared.solid),
            title: Some(shared.title),
        }
    }
}

#[derive(Serialize)]
pub struct Entry {
    family: Option<String>,
    position: String,
}

pub fn catalog() -> Vec<Entry> {
    let entry = |position: &Position| Entry {
        family: position.family().map(|family| family.to_string()),
        position: position.to_string(),
    };
    Position::catalog().iter().map(entry).collect()
}

#[derive(Serialize)]
pub struct Read {
    position: Option<String>,
    family: Option<String>,
    notices: Vec<Remark>,
}

pub fn read(text: String) -> Answer<Read> {
    let mut reading = Reading::of(&text).map_err(|misread| Remark::of_text(&text)(misread.error))?;
    let position = reading.board.position();
    // The page offers the candidates. A caller gets the first, and is told which that is.
    if let Some((notice, taken)) = reading.notices.last_mut().zip(reading.candidates.first()) {
        *notice += &format!(" It is taken as {taken}");
    }
    Ok(Read {
        position: position.map(|position| position.to_string()),
        family: position.and_then(|position| position.family()).map(|family| family.to_string()),
        notices: reading.notices.into_iter().map(Remark::from).collect(),
    })
}

#[derive(Serialize)]
pub struct Played {
    board: String,
    position: Option<String>,
}

pub fn play(options: Options) -> Answer<Played> {
    let shared = options.read()?;
    let board = shared.game.board(shared.cursor);
    Ok(Played { board: board.to_string(), position: board.position().map(|position| position.to_string()) })
}

#[derive(Deserialize)]
pub struct Ends {
    from: Option<String>,
    to: Option<String>,
    shears: Option<bool>,
}

#[derive(Serialize)]
pub struct Route {
    folds: Vec<String>,
}

pub fn solve(ends: Ends) -> Answer<Route> {
    let from = board(ends.from.as_deref(), "start", 8)?;
    let folds = voyage::plan(
        &from,
        Aim::Board(Box::new(board(ends.to.as_deref(), "goal", from.size())?)),
        ends.shears.unwrap_or_default(),
        &mut |_| true,
    )
    .map_err(|failure| failure.to_string())?;
    Ok(Route { folds: folds.iter().map(ToString::to_string).collect() })
}

/// Boards are codes here, and an empty `to` is any flat state.
pub fn plan(from: &str, to: &str, shears: bool, progress: &js_sys::Function) -> Result<String, String> {
    let aim = if to.is_empty() { Aim::Flat } else { Aim::Board(Box::new(Board::from_code(to)?)) };
    let mut report =
        |states: usize| progress.call1(&JsValue::NULL, &(states as u32).into()).is_ok_and(|go_on| go_on.is_truthy());
    voyage::plan(&Board::from_code(from)?, aim, shears, &mut report)
        .map(|folds| write_folds(&folds))
        .map_err(|failure| failure.to_string())
}

pub fn svg(options: Options) -> Answer<String> {
    Ok(options.read()?.svg())
}

pub fn sheet(options: Options) -> Answer<String> {
    Ok(options.read()?.sheet()?)
}
