//! `link.read` and `link.write`.

use wasm_bindgen::JsValue;

use super::arguments::Arguments;
use super::message::{Answer, Message};
use crate::js::{object_of, warn};
use crate::play::cube::foreign;
use crate::play::options::{OptionError, Options, Value};
use crate::play::stored::migrations::read_stored_text;
use crate::play::{Puzzle, cube, link, magic};

pub fn read(url: &str) -> Answer<JsValue> {
    if let Some(address) = foreign::address(url).filter(|address| foreign::is_known(address)) {
        let read = foreign::read(address).map_err(Message::new)?;
        read.notice().iter().for_each(warn);
        return Ok(to_object(&read.config));
    }
    let state = link::puzzle_of(url).and_then(|puzzle| match puzzle {
        Puzzle::Magic => Ok(to_object(&link::open::<magic::Config>(url).whole()?)),
        Puzzle::Cube => Ok(to_object(&link::open::<cube::Config>(url).whole()?)),
    });
    state.map_err(Message::new)
}

pub fn write(arguments: &mut Arguments) -> Answer<String> {
    let given = arguments.required_text("puzzle")?;
    let fragment = match Puzzle::ALL.into_iter().find(|puzzle| puzzle.name() == given) {
        Some(Puzzle::Magic) => link::write(&magic_config(arguments)?),
        Some(Puzzle::Cube) => link::write(&arguments.checked_over(cube::Config::default(), &[])?),
        None => {
            return Err(Message::new(OptionError::NotOneOf {
                option: "puzzle",
                names: Puzzle::ALL.map(Puzzle::name).into(),
                given,
            }));
        }
    };
    Ok(format!("#{}", fragment.map_err(Message::new)?))
}

/// Only here is a ring taken that no toy can make, so that any old link can be written back.
fn magic_config(arguments: &mut Arguments) -> Answer<magic::Config> {
    let (mut config, mut taken) = (magic::Config::default(), Vec::new());
    let mut twisted = |name| -> Answer<_> {
        Ok(arguments.text(name)?.and_then(|text| read_stored_text(&text)).inspect(|_| taken.push(name)))
    };
    (config.goal, config.hints_to) = (twisted("goal")?, twisted("hintsTo")?);
    if let Some(start) = twisted("position")? {
        config.set_game(magic::Game::new(start));
    }
    arguments.checked_over(config, &taken)
}

fn to_object<T: Options>(config: &T) -> JsValue {
    let in_links = T::table().into_iter().filter(|spec| spec.link.is_some());
    let options = in_links.filter_map(|spec| Some((spec.name, spec.get?(config))));
    object_of([("puzzle", Value::Text(T::PUZZLE.name().to_owned()))].into_iter().chain(options))
}
