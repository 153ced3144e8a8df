//! Reading and writing a custom element's attributes.

use std::cell::LazyCell;

use super::link;
use super::options::{OptionError, Options, PuzzleError, Spec, Value};
use super::presentation::{Controls, Presented};

/// Looks up an attribute by its name.
pub type Attributes<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The settings of another site's link that we have nothing for.
#[derive(Clone, Debug, PartialEq)]
pub struct LeftOut(pub Vec<String>);

/// A config, and what its author should know of how it was read.
pub type WithNotice<T> = (T, Option<LeftOut>);

/// Where a puzzle behaves differently in an element than in a link or a call.
pub trait Embeddable: Options + Presented {
    /// The attributes that the link among an element's children stands in for, since snippets have not always had them.
    const FROM_FALLBACK: &[&str] = &[];

    /// What `link` holds, if it is to another site that has this puzzle, and what had to be left out of it.
    fn from_another_site(_link: &str) -> Option<Result<WithNotice<Self>, Self::Error>> {
        None
    }
    /// Whether its link must not be given a design.
    fn guides_real_toy(&self) -> bool {
        false
    }
    /// Drops what was true only of `game`, which a design has changed into this.
    fn fit_design(&mut self, game: &Self);
    /// Whether it is told to end solved, but ends at a set-up that is not.
    fn ends_at_mixed_setup(&self) -> bool {
        false
    }
    /// Whether its moves are a solution, which a picture of its first step does not show.
    fn shows_a_route(&self) -> bool {
        false
    }

    /// If its moves have solved its case: the same case, for someone else to try.
    fn to_try_afresh(&self) -> Option<Self> {
        None
    }

    /// The same exercise, begun where its first moves, which are its author's `scramble`, have led.
    fn after_scramble(self, _scramble: usize) -> Self {
        self
    }

    /// The folder of the plain page for what is on show, such as `position/87/`, if it has one.
    fn plain_page(&self) -> Option<String> {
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
    /// For its author.
    pub notice: Option<LeftOut>,
}

impl<T> Embedded<T> {
    pub fn new(config: T, controls: Controls) -> Self {
        Self { config, controls, notice: None }
    }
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

fn read_link<T: Embeddable>(link: &str) -> Result<WithNotice<T>, T::Error> {
    T::from_another_site(link).unwrap_or_else(|| Ok((link::open(link).whole().map_err(OptionError::from)?, None)))
}

/// An element's attributes, with what it leaves unsaid taken from its fallback link, and then from its page's defaults.
pub fn with_defaults<T: Embeddable>(
    own: Attributes,
    fallback: Option<&str>,
    of_page: Attributes,
) -> Vec<(&'static str, String)> {
    let link = own("link").or_else(|| of_page("link"));
    let (linked, fallback) =
        (LazyCell::new(|| read_link::<T>(link.as_ref()?).ok()), LazyCell::new(|| read_link::<T>(fallback?).ok()));
    let attribute = |spec: Spec<T>| {
        let name = spec.attribute?;
        let value_in = |read: &Option<(T, _)>| Some(spec.get?(&read.as_ref()?.0));
        let in_fallback =
            || T::FROM_FALLBACK.contains(&name).then(|| value_in(&fallback)).flatten().map(|value| value.text());
        let is_in_link = || {
            value_in(&linked)
                .is_some_and(|value| value != spec.usual() || spec.link.as_ref().is_some_and(|field| field.is_required))
        };
        Some((name, own(name).or_else(|| in_fallback().or_else(|| of_page(name)).filter(|_| !is_in_link()))?))
    };
    T::table().into_iter().filter_map(attribute).chain(link.clone().map(|link| ("link", link))).collect()
}

/// A `link` says everything, and other attributes then overrule its parts.
pub fn read_attributes<T: Embeddable>(attributes: Attributes) -> Result<Embedded<T>, AttributeError<T::Error>> {
    let table = T::table();
    let given = |name: &str| attributes(table.iter().find(|spec| spec.name == name)?.attribute?).map(Value::Text);
    let (mut config, mut notice) = (T::default(), None);
    match attributes("link") {
        Some(link) => (config, notice) = read_link(&link).map_err(AttributeError::Whole)?,
        None => config.infer(&given).map_err(AttributeError::Whole)?,
    }
    for (spec, name) in table.iter().filter_map(|spec| Some((spec, spec.attribute?))) {
        if let Some(text) = attributes(name) {
            (spec.set)(&mut config, &Value::Text(text)).map_err(|error| AttributeError::of(name, error))?;
        }
    }
    config.check(&given).map_err(|error| AttributeError::of("link", error))?;
    // They are the element's own, so the link in its `state` does not pass them on.
    let controls = config.presentation_mut().controls.take().unwrap_or_else(|| config.usual_controls());
    config.fit_element(controls, attributes);
    Ok(Embedded { config, controls, notice })
}

/// The attributes that say all of `config`, less those at their default. A switch has no value.
pub fn write_attributes<T: Embeddable>(config: &T) -> Vec<(&'static str, Option<String>)> {
    let usual = T::default();
    let attribute = |spec: &Spec<T>| {
        let (name, get) = (spec.attribute?, spec.get?);
        match (config.written(name), get(config)) {
            (Some(text), _) => Some((name, Some(text))),
            (None, value) if value == get(&usual) => None,
            (None, Value::Flag(true)) => Some((name, None)),
            (None, Value::List(names)) if names.is_empty() => Some((name, Some("none".to_owned()))),
            (None, value) => Some((name, Some(value.text()))),
        }
    };
    T::table().iter().filter_map(attribute).collect()
}
