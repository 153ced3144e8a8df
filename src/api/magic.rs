//! The functions of `magic`.

use std::ops::ControlFlow;

use serde::Serialize;

use super::arguments::Arguments;
use super::message::{Answer, Message};
use crate::magic::{self, Board, Method, Moves, Position, Reading, StringLoop, Target, atlas};
use crate::play::magic::{Config, read_board, read_start};
use crate::play::options::{Kind, OptionError};
use crate::words::{capitalized, names, say};

#[derive(Serialize)]
pub struct CatalogPosition {
    family: Option<String>,
    position: String,
}

pub fn catalog(arguments: &mut Arguments) -> Answer<Vec<CatalogPosition>> {
    let size = arguments.take("tiles", Kind::Number)?.map(|tiles| read_start(&tiles)).transpose()?;
    let entry = |position: &Position| CatalogPosition {
        family: position.family().map(|family| family.to_string()),
        position: position.to_string(),
    };
    Ok(Position::all(size.map_or(8, |start| start.size())).iter().map(entry).collect())
}

#[derive(Serialize)]
pub struct Shape {
    code: &'static str,
    name: Option<String>,
    board: String,
    folds: Option<Vec<String>>,
}

pub fn shapes() -> Vec<Shape> {
    let shape = |shape: atlas::Shape| Shape {
        code: shape.code,
        name: magic::shapes::name_of(&shape.board).map(|name| capitalized(names::shape(name))),
        board: shape.board.to_string(),
        folds: shape.route().map(|route| route.iter().map(ToString::to_string).collect()),
    };
    atlas::all().into_iter().map(shape).collect()
}

#[derive(Serialize)]
pub struct Read {
    position: Option<String>,
    family: Option<String>,
    notices: Vec<Message>,
}

pub fn read(text: &str) -> Answer<Read> {
    let reading = Reading::of_paste(text).map_err(|misread| Message::at(text, misread.error.range(), misread.error))?;
    let position = reading.board.position();
    let mut notices: Vec<String> = reading.notices.iter().map(ToString::to_string).collect();
    // The page offers the candidates. A caller gets the first, and is told which that is.
    if let Some((notice, board)) = notices.last_mut().zip(reading.candidates.first()) {
        *notice = say!(magic_text.taken_as, notice, board);
    }
    Ok(Read {
        position: position.map(|position| position.to_string()),
        family: position.and_then(|position| position.family()).map(|family| family.to_string()),
        notices: notices.into_iter().map(Message::new).collect(),
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Played {
    board: String,
    position: Option<String>,
    shape: Option<usize>,
    steps: usize,
    at_goal: Option<bool>,
}

pub fn play(arguments: &mut Arguments) -> Answer<Played> {
    let config = arguments.checked::<Config>()?;
    let (board, steps) = (config.board(), config.game.folds().len());
    let position = board.position().map(|position| position.to_string());
    Ok(Played {
        board: board.to_string(),
        position,
        shape: atlas::number_of(board),
        steps,
        at_goal: config.is_at_goal(),
    })
}

/// Half moves of a flat board, or quarter and compound moves if it stands up or `solid` is set.
pub fn folds(arguments: &mut Arguments) -> Answer<Vec<String>> {
    let config = arguments.checked::<Config>()?;
    let moves = if config.solid || !config.board().faces_viewer() { Moves::COMPOUND } else { Moves::FLAT };
    Ok(config.board().legal(moves).iter().map(ToString::to_string).collect())
}

#[derive(Serialize)]
pub struct Loop {
    grooves: [Groove; magic::GROOVES_OF_LOOP],
}

#[derive(Serialize)]
pub struct Groove {
    tile: usize,
    side: &'static str,
    from: char,
    to: char,
    long: bool,
}

pub fn strings(arguments: &mut Arguments) -> Answer<Vec<Loop>> {
    let board = *arguments.checked::<Config>()?.board();
    let groove = |own: magic::Groove| Groove {
        tile: own.tile.number(),
        side: if own.is_back { "back" } else { "front" },
        from: own.from.letter(),
        to: own.to.letter(),
        long: own.is_long,
    };
    Ok(StringLoop::all(board.size()).map(|string| Loop { grooves: string.grooves(&board).map(groove) }).collect())
}

#[derive(Serialize)]
pub struct Route {
    folds: Vec<String>,
    shortest: bool,
}

const ROUTES: &[&str] = &["shortest", "gentle", "transforms"];

pub fn solve(arguments: &mut Arguments) -> Answer<Route> {
    let (from, position, to) = (arguments.text("from")?, arguments.text("position")?, arguments.text("to")?);
    let has_shears = arguments.take("shears", Kind::Flag)?.is_some_and(|shears| shears.is_on());
    let (route, tiles) = (arguments.text("route")?, arguments.take("tiles", Kind::Number)?);
    let size = tiles.map(|tiles| read_start(&tiles)).transpose()?.map_or(8, |start| start.size());
    let from = board_or(from.or(position), "start", size)?;
    let to = Target::Board(board_or(to, "goal", from.size())?);
    let method = match route.as_deref() {
        None | Some("shortest") if has_shears => Method::Shears,
        None | Some("shortest") => Method::Folds,
        Some("gentle") => Method::Gentle,
        Some("transforms") => Method::Transforms,
        Some(given) => {
            return Err(Message::new(OptionError::NotOneOf {
                option: "route",
                names: ROUTES.into(),
                given: given.into(),
            }));
        }
    };
    let route = magic::solve(&from, &to, method, |_| ControlFlow::Continue(())).map_err(Message::new)?;
    Ok(Route { folds: route.folds().iter().map(ToString::to_string).collect(), shortest: route.is_shortest() })
}

fn board_or(text: Option<String>, default: &str, size: usize) -> Answer<Board> {
    Ok(read_board(text.as_deref().filter(|text| !text.trim().is_empty()).unwrap_or(default), size)?)
}
