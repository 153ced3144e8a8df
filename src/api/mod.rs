//! What JavaScript sees. `static/core.js` names these calls, and `static/core.d.ts` types them.

mod cube;
mod link;
mod magic;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

pub use magic::plan;

use crate::TextError;
use crate::cube::NotationError;

/// Words about some text. `start` and `end` count UTF-16 units, as JavaScript does.
#[derive(Serialize)]
struct Remark {
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<usize>,
}

type Answer<T> = Result<T, Remark>;

impl Remark {
    fn at(text: &str, range: std::ops::Range<usize>, message: String) -> Self {
        let units = |end: usize| Some(text.get(..end)?.encode_utf16().count());
        Self { message, start: units(range.start), end: units(range.end) }
    }

    fn of_text(text: &str) -> impl Fn(TextError) -> Self {
        move |error| Self::at(text, error.range(), error.to_string())
    }

    fn of_moves(text: &str) -> impl Fn(NotationError) -> Self {
        move |error| Self::at(text, error.range(), error.to_string())
    }
}

impl From<String> for Remark {
    fn from(message: String) -> Self {
        Self { message, start: None, end: None }
    }
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_default()
}

fn run<In: DeserializeOwned, Out: Serialize>(function: fn(In) -> Answer<Out>, input: JsValue) -> Answer<JsValue> {
    let input = serde_wasm_bindgen::from_value(input)
        .map_err(|error| format!("an argument is not of the right type ({error})"))?;
    Ok(to_js(&function(input)?))
}

/// An error is a plain object with the fields of the `Error` to throw.
pub fn call(name: &str, input: JsValue) -> Result<JsValue, JsValue> {
    let answer = match name {
        "magic.catalog" => Ok(to_js(&magic::catalog())),
        "magic.read" => run(magic::read, input),
        "magic.play" => run(magic::play, input),
        "magic.solve" => run(magic::solve, input),
        "magic.svg" => run(magic::svg, input),
        "magic.sheet" => run(magic::sheet, input),
        "cube.apply" => run(cube::apply, input),
        "cube.translate" => run(cube::translate, input),
        "cube.invert" => run(cube::invert, input),
        "cube.solve" => run(cube::solve, input),
        "cube.svg" => run(cube::svg, input),
        "cube.sheet" => run(cube::sheet, input),
        "link.read" => run(link::read, input),
        "link.write" => run(link::write, input),
        _ => Err(format!("this release has no function {name}").into()),
    };
    answer.map_err(|remark| to_js(&remark))
}
