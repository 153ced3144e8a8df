use serde::{Deserialize, Serialize};

use super::{Answer, cube, magic};
use crate::play::cube::foreign;
use crate::play::link::{MAX_LENGTH, Puzzle, Reader};
use crate::play::{cube::Shared as Cube, magic::Shared as Magic};

#[derive(Deserialize, Serialize)]
#[serde(tag = "puzzle", rename_all = "lowercase")]
pub enum State {
    Magic(magic::Options),
    Cube(cube::Options),
}

pub fn read(url: String) -> Answer<State> {
    if let Some(address) = foreign::address(&url).filter(|address| foreign::is_known(address)) {
        return Ok(State::Cube(Cube { script: foreign::read(address)?, ..Cube::default() }.into()));
    }
    let reader = Reader::new(&url)?;
    Ok(match reader.puzzle {
        Puzzle::Magic => State::Magic(Magic::read(reader).whole()?.into()),
        Puzzle::Cube => State::Cube(Cube::read(reader).whole()?.into()),
    })
}

pub fn write(state: State) -> Answer<String> {
    let fragment = match state {
        State::Magic(options) => options.read()?.write(),
        State::Cube(options) => options.read()?.write(),
    };
    if fragment.len() > MAX_LENGTH {
        return Err(format!("the link would have {} characters, and the limit is {MAX_LENGTH}", fragment.len()).into());
    }
    Ok(format!("#{fragment}"))
}
