//! Reading and writing a custom element's attributes.

use super::link;
use super::options::{OptionError, Options, PuzzleError, Spec, Value};
use super::presentation::{Controls, Presented};

/// Looks up an attribute by its name.
pub type Attributes<'a> = &'a dyn Fn(&str) -> Option<String>;

/// Where a puzzle behaves differently in an element than in a link or a call.
pub trait Embeddable: Options + Presented {
    /// What `link` holds, if it is to another site that has this puzzle.
    fn from_another_site(_link: &str) -> Option<Result<Self, Self::Error>> {
        None
    }
    /// The controls of an element that names none.
    fn usual_controls(&self) -> Controls;
    /// Chooses what the attributes leave open, such as the step to begin at.
    fn fit_element(&mut self, controls: Controls, attributes: Attributes);
    /// How people would write `attribute`, where that is not just its value in the API.
    fn written(&self, attribute: &str) -> Option<String>;
}

/// What an element shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Embedded<T> {
    pub config: T,
    pub controls: Controls,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AttributeError<E: PuzzleError> {
    /// The error is about a place in a text, and does not say whose.
    #[error("{0}: {1}")]
    Within(&'static str, E),
    #[error(transparent)]
    Whole(E),
}

impl<E: PuzzleError> AttributeError<E> {
    fn of(attribute: &'static str, error: E) -> Self {
        if error.place().is_some() {
            Self::Within(error.option().unwrap_or(attribute), error)
        } else {
            Self::Whole(error)
        }
    }
}

/// A `link` says everything, and other attributes then overrule its parts.
pub fn read_attributes<T: Embeddable>(attributes: Attributes) -> Result<Embedded<T>, AttributeError<T::Error>> {
    let mut config = match attributes("link") {
        Some(link) => T::from_another_site(&link)
            .unwrap_or_else(|| link::open::<T>(&link).whole().map_err(|error| OptionError::from(error).into()))
            .map_err(AttributeError::Whole)?,
        None => T::default(),
    };
    let table = T::table();
    for (spec, name) in table.iter().filter_map(|spec| Some((spec, spec.attribute?))) {
        if let Some(text) = attributes(name) {
            (spec.set)(&mut config, &Value::Text(text)).map_err(|error| AttributeError::of(name, error))?;
        }
    }
    let given = |name: &str| attributes(table.iter().find(|spec| spec.name == name)?.attribute?).map(Value::Text);
    config.check(&given).map_err(|error| AttributeError::of("link", error))?;
    // They are the element's own, so the link in its `state` does not pass them on.
    let controls = config.presentation_mut().controls.take().unwrap_or_else(|| config.usual_controls());
    config.fit_element(controls, attributes);
    Ok(Embedded { config, controls })
}

/// The attributes that say all of `config`, less those at their default. A switch has no value.
pub fn write_attributes<T: Embeddable>(config: &T) -> Vec<(&'static str, Option<String>)> {
    let usual = T::default();
    let attribute = |spec: &Spec<T>| {
        let (name, get) = (spec.attribute?, spec.get?);
        match (config.written(name), get(config)) {
            (Some(text), _) => Some((name, Some(text))),
            (None, value) if value == get(&usual) => None,
            (None, Value::Flag(_)) => Some((name, None)),
            (None, Value::List(names)) if names.is_empty() => Some((name, Some("none".to_owned()))),
            (None, value) => Some((name, Some(value.text()))),
        }
    };
    T::table().iter().filter_map(attribute).collect()
}
