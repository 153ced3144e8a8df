//! The functions of `magic` for an article on its mathematics.

use serde::Serialize;

use super::arguments::Arguments;
use super::message::{Answer, Message};
use crate::magic::{self, Board, Network, Reading};
use crate::play::magic::{Config, read_board};
use crate::play::options::{Kind, Value};
use crate::scene::export::{Captioned, Paper};
use crate::scene::magic::map::{Map, legend};
use crate::scene::magic::mismatch_picture;
use crate::words::{Language, quoted, say, sentence};

#[derive(Serialize)]
pub struct Transform {
    name: &'static str,
    folds: Vec<String>,
    position: String,
}

pub fn transforms(arguments: &mut Arguments) -> Answer<Vec<Transform>> {
    let ways = arguments.checked::<Config>()?.board().all_maneuvers();
    let transform = |way: magic::Maneuver| Transform {
        name: way.transform.name(),
        folds: way.folds.iter().map(ToString::to_string).collect(),
        position: way.result.position().expect("a transform ends in a planar position").to_string(),
    };
    Ok(ways.into_iter().map(transform).collect())
}

fn paper() -> Paper {
    Paper { language: Language::current().tag(), sources: Vec::new() }
}

pub fn map(arguments: &mut Arguments) -> Answer<String> {
    let (network, width) = (Network::get(), arguments.width()?);
    let texts = match arguments.take("highlight", Kind::TextOrList)? {
        Some(Value::List(texts)) => texts,
        given => given.iter().flat_map(|text| text.text().split(';').map(str::to_owned).collect::<Vec<_>>()).collect(),
    };
    let place = |text: &String| {
        let refusal = || Message::new(format!("{} is none of the 96 positions", quoted(text)));
        network.place(&read_board(text, 8)?).ok_or_else(refusal)
    };
    let stops = texts.iter().map(place).collect::<Answer<Vec<usize>>>()?;
    // An arrow straight from stop to stop would pass for one transform.
    let onward = stops.windows(2).flat_map(|leg| network.route(leg[0], leg[1])).map(|step| step.to);
    let route: Vec<usize> = stops.first().copied().into_iter().chain(onward).collect();
    let chosen = route.last().copied().or(network.place(&Board::default())).expect("the start is a position");
    let key = magic::Transform::OF_MAGIC.map(|own| Captioned { picture: legend(own), caption: own.to_string() });
    Ok(paper().chart(&Map::default().numbered_picture(&route, chosen), &key, &say!(export.map), width))
}

pub fn impossible(arguments: &mut Arguments) -> Answer<String> {
    let (width, text) = (arguments.width()?, arguments.required_text("position")?);
    match Reading::of(&text) {
        Ok(_) => Err(Message::new(format!("{} is a position that can be made", quoted(&text)))),
        Err(misread) if misread.sketch.entries.is_empty() => {
            Err(Message::at(&text, misread.error.range(), misread.error))
        }
        Err(misread) => Ok(paper().portrait(
            &mismatch_picture(&misread.sketch, &misread.culprits),
            &sentence(&misread.error),
            width,
        )),
    }
}
