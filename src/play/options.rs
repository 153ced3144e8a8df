//! How an option is described. Each puzzle has one table of these, and its links, its attributes
//! and its API all follow from that table.

use std::error::Error;
use std::ops::Range;

use super::damage::{FieldError, LinkError};
use super::fields::{Fields, Writer};
use super::hundredths;
use super::puzzle::Puzzle;
use crate::phrases::{one_of, quoted};

/// All that can be said about a puzzle from outside.
pub trait Options: Clone + Default + PartialEq + 'static {
    /// Each puzzle has its own, so that its bundles are without the other's words.
    type Error: PuzzleError;
    const PUZZLE: Puzzle;
    /// In the order that they are applied, and that links list them.
    const TABLE: &[Spec<Self>];
    /// Whether a field that is cut short can still be read, as something else.
    const HAS_FREE_TEXT: bool;

    /// Checks what no option can check alone. `given` looks up an option by its name.
    fn check(&mut self, given: &dyn Fn(&str) -> Option<Value>) -> Result<(), Self::Error>;
}

/// Why a puzzle's options are refused.
pub trait PuzzleError: Error + Clone + PartialEq + From<OptionError> + 'static {
    /// The text that is at fault, if it is one, and the bytes of it.
    fn place(&self) -> Option<(&str, Range<usize>)>;
    /// The option that holds that text, where it may be another than the one that was being set.
    fn option(&self) -> Option<&'static str>;
}

/// One option.
pub struct Spec<T: Options> {
    /// In the API.
    pub name: &'static str,
    pub attribute: Option<&'static str>,
    pub kind: Kind,
    pub set: fn(&mut T, &Value) -> Result<(), T::Error>,
    /// An option without it is only a short way to set others.
    pub get: Option<fn(&T) -> Value>,
    pub link: Option<LinkField<T>>,
}

/// A bare figure only sets options, so its bundle does without these.
pub const fn getter<T>(get: fn(&T) -> Value) -> Option<fn(&T) -> Value> {
    if crate::IS_BARE_FIGURE { None } else { Some(get) }
}

pub struct LinkField<T> {
    pub key: char,
    /// Without it nothing else in the link can be used.
    pub is_required: bool,
    /// Empty at the default, which is left out.
    pub write: fn(&T) -> String,
    pub read: fn(&mut T, &str) -> Result<(), FieldError>,
}

/// What JavaScript may pass for an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Flag,
    Number,
    Decimal,
    Text,
    OneOf(&'static [&'static str]),
    List,
    SomeOf(&'static [&'static str]),
    TextOrList,
}

/// An attribute is always text, which each option reads as it needs.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Absent,
    Flag(bool),
    Number(i64),
    Hundredths(u16),
    Text(String),
    List(Vec<String>),
}

impl Value {
    pub fn text(&self) -> String {
        match self {
            Self::Absent => String::new(),
            Self::Flag(is_on) => is_on.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Hundredths(number) => hundredths::write(*number),
            Self::Text(text) => text.clone(),
            Self::List(items) => items.join(" "),
        }
    }

    /// Its text, trimmed, unless that leaves none.
    pub fn filled(&self) -> Option<String> {
        Some(self.text().trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// An attribute is on by being there, unless it says `false`.
    pub fn is_on(&self) -> bool {
        self.text() != "false"
    }

    pub fn list(&self) -> Vec<String> {
        match self {
            Self::List(items) => items.clone(),
            _ => self.text().split([' ', ',', '\n', '\t']).filter(|item| !item.is_empty()).map(str::to_owned).collect(),
        }
    }

    /// A number of moves made, out of `length`. A program may pass any number, and gets the end if
    /// it is past that. An attribute is `end` or a step that exists.
    pub fn step(&self, length: usize) -> Result<usize, OptionError> {
        let text = self.text();
        let step = match *self {
            Self::Number(number @ 0..) => Some(number.min(length as i64) as usize),
            _ if text == "end" => Some(length),
            _ => text.trim().parse().ok().filter(|&step| step <= length),
        };
        step.ok_or(OptionError::Step { length, given: text })
    }
}

/// What can be wrong with an option of either puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionError {
    #[error("{option} must be {}, not {}", one_of(.names), quoted(.given))]
    NotOneOf { option: &'static str, names: &'static [&'static str], given: String },
    #[error("step must be “end” or a number from 0 to {length}, not {}", quoted(.given))]
    Step { length: usize, given: String },
    #[error("camera must be a latitude from -90 to 90 and a longitude from -360 to 360, as in “-30 30”, not {}", quoted(.0))]
    Camera(String),
    #[error("speed must be a number from 0.1 to 10, not {}", quoted(.0))]
    Speed(String),
    #[error(transparent)]
    Link(#[from] LinkError),
}

pub fn write_fields<T: Options>(config: &T, fields: &mut Writer) {
    for field in T::TABLE.iter().filter_map(|spec| spec.link.as_ref()) {
        fields.text(field.key, &(field.write)(config));
    }
}

/// Takes the fields that are options. Gives what could be read, if that is of any use, and what could not.
pub fn read_fields<T: Options>(fields: &mut Fields) -> (Option<T>, Vec<FieldError>) {
    let (mut config, mut errors) = (T::default(), Vec::new());
    for (name, field) in T::TABLE.iter().filter_map(|spec| Some((spec.name, spec.link.as_ref()?))) {
        let outcome = match fields.take(field.key) {
            Some(text) => (field.read)(&mut config, &text),
            None if field.is_required => Err(FieldError::Missing(name)),
            None => Ok(()),
        };
        if let Err(error) = outcome {
            errors.push(error);
            if field.is_required {
                return (None, errors);
            }
        }
    }
    (Some(config), errors)
}

/// The text of a flag's field.
pub fn flag_field(is_on: bool) -> String {
    if is_on { "1" } else { "" }.to_owned()
}
