//! How an option is declared. Each puzzle has one table of options. Its links, its attributes, its API and the share
//! dialog read that table, and `scripts/tables options` writes the TypeScript and the manual from it.

use std::error::Error;
use std::fmt::Display;
use std::ops::Range;

use super::damage::{FieldError, LinkError};
use super::fields::{Fields, Writer};
use super::form::Form;
use super::hundredths;
use super::puzzle::Puzzle;

/// Looks up an option by its name in the API.
pub type Given<'a> = &'a dyn Fn(&str) -> Option<Value>;

/// All that can be said about a puzzle from outside.
pub trait Options: Clone + Default + PartialEq + 'static {
    type Error: PuzzleError;
    const PUZZLE: Puzzle;
    /// Whether a field that is cut short can still be read, as something else.
    const HAS_FREE_TEXT: bool;

    /// In the order that they are applied, and that links list them.
    fn table() -> Vec<Spec<Self>>;
    /// Before any option is set, works out what they need and were not told.
    fn infer(&mut self, _given: Given) -> Result<(), Self::Error> {
        Ok(())
    }
    /// What was guessed or left out in reading the options.
    fn notices(&self, given: Given) -> Vec<Box<dyn Display>>;
    /// Checks what no option can check alone.
    fn check(&mut self, given: Given) -> Result<(), Self::Error>;
}

/// Why a puzzle's options are refused.
pub trait PuzzleError: Error + Clone + PartialEq + From<OptionError> + 'static {
    /// The text that is at fault, if it is one, and the bytes of it.
    fn place(&self) -> Option<(&str, Range<usize>)>;
    /// The option that holds that text, where it may be another than the one that was being set.
    fn option(&self) -> Option<&'static str>;
}

/// One option.
#[derive(Clone)]
pub struct Spec<T: Options> {
    /// In the API.
    pub name: &'static str,
    pub attribute: Option<&'static str>,
    pub kind: Kind,

    /// For the manual, TypeScript and the page of options. Code goes in backticks.
    pub help: &'static str,
    /// The attributes of each live example on the page of options.
    pub examples: &'static [&'static str],
    pub control: Option<Control>,
    pub link: Option<LinkField<T>>,
    /// An option without it is only a short way to set others.
    pub get: Option<fn(&T) -> Value>,
    pub set: fn(&mut T, &Value) -> Result<(), T::Error>,
}

impl<T: Options> Spec<T> {
    /// What it is unless it is set.
    pub fn usual(&self) -> Value {
        self.get.map_or(Value::Absent, |get| get(&T::default()))
    }
}

/// The values that an option can have.
pub type Choices = &'static [&'static str];

/// What JavaScript may pass for an option. It also decides the option's control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Flag,
    Number,
    /// A number of moves. An attribute may say `end` too.
    Step,
    Decimal,
    Text,
    /// Text that is fetched, and so must not be used while it is half typed.
    Address,
    OneOf(Choices),
    List,
    SomeOf(Choices),
    TextOrList,
}

/// An option's place in the share dialog. `option_names` and `choice_names` have its words.
#[derive(Clone, Copy)]
pub struct Control {
    /// Those that the option makes a difference to.
    pub forms: &'static [Form],
    /// Whether it is about this game's moves, so that a design does not take it on to the next.
    pub is_of_game: bool,
    /// Whether it stays even so when other moves are pasted over these, as for a series of cases.
    pub outlasts_moves: bool,
    /// Whether an empty field leaves the option as the game has it.
    pub is_unset_when_empty: bool,
    pub placeholder: &'static str,
    pub suggestions: fn() -> Vec<&'static str>,
}

impl Control {
    pub const EVERY_FORM: Self = Self {
        forms: &Form::ALL,
        is_of_game: false,
        outlasts_moves: false,
        is_unset_when_empty: false,
        placeholder: "",
        suggestions: Vec::new,
    };
}

/// An option's place in links, and so in saved work.
#[derive(Clone)]
pub struct LinkField<T> {
    /// A small letter that the puzzle has never used for anything else.
    pub key: char,
    /// It is always written, and without it nothing else in the link can be used.
    pub is_required: bool,
    /// With none, the field holds the option's text, or `1` for a flag.
    pub encoding: Option<Encoding<T>>,
}

impl<T> LinkField<T> {
    pub const fn plain(key: char) -> Self {
        Self { key, is_required: false, encoding: None }
    }

    pub const fn encoded(key: char, encoding: Encoding<T>) -> Self {
        Self { key, is_required: false, encoding: Some(encoding) }
    }

    pub const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }
}

/// A field's own spelling of its option.
#[derive(Clone)]
pub struct Encoding<T> {
    /// For the manual.
    pub help: &'static str,
    /// Empty at the default, which is left out.
    pub write: fn(&T) -> String,
    pub read: fn(&mut T, &str) -> Result<(), FieldError>,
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
    NotOneOf {
        option: &'static str,
        names: Vec<&'static str>,
        given: String,
    },
    /// For one part of a list.
    NotSomeOf {
        option: &'static str,
        names: Choices,
        given: String,
    },
    Step {
        length: usize,
        given: String,
    },
    Camera(String),
    Speed(String),
    Link(#[from] LinkError),
}

impl OptionError {
    pub fn not_one_of(option: &'static str, choices: Choices, given: &str) -> Self {
        Self::NotOneOf { option, names: choices.into(), given: given.to_owned() }
    }
}

pub fn write_fields<T: Options>(config: &T, fields: &mut Writer) {
    let usual = T::default();
    for spec in T::table() {
        let (Some(field), Some(get)) = (spec.link, spec.get) else { continue };
        if let Some(encoding) = field.encoding {
            fields.text(field.key, &(encoding.write)(config));
            continue;
        }
        match get(config) {
            value if value == get(&usual) && !field.is_required => {}
            Value::Flag(is_on) => fields.text(field.key, if is_on { "1" } else { "false" }),
            value => fields.text(field.key, &value.text()),
        }
    }
}

/// Takes the fields that are options. Gives what could be read, if that is of any use, and what could not.
pub fn read_fields<T: Options>(fields: &mut Fields) -> (Option<T>, Vec<FieldError>) {
    let (mut config, mut errors) = (T::default(), Vec::new());
    for spec in T::table() {
        let Some(field) = spec.link else { continue };
        let outcome = match (fields.take(field.key), field.encoding) {
            (Some(text), Some(encoding)) => (encoding.read)(&mut config, &text),
            (Some(text), None) => {
                (spec.set)(&mut config, &Value::Text(text)).map_err(|_| FieldError::Unreadable(spec.name))
            }
            (None, _) if field.is_required => Err(FieldError::Missing(spec.name)),
            (None, _) => Ok(()),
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
