//! What the share dialog sets. It lies over the game in a figure, and never changes the game or a preference.

use super::element::Embeddable;
use super::fields::{Fields, Writer};
use super::form::Form;
use super::options::{Control, Kind, Options, Spec, Value};
use super::pictures::Pictures;

/// Options by their names, each with its value as it was given, which may not be good yet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Design(Vec<(&'static str, Value)>);

/// A game with a design over it.
pub struct Designed<T: Options> {
    pub config: T,
    /// The options that were left as the game has them, and why.
    pub errors: Vec<(&'static str, T::Error)>,
}

impl Design {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, option: &str) -> Option<&Value> {
        self.0.iter().find(|(name, _)| *name == option).map(|(_, value)| value)
    }

    pub fn with<T: Options>(&self, spec: &Spec<T>, value: Value) -> Self {
        let others = self.0.iter().filter(|(name, _)| *name != spec.name).cloned();
        let is_unset = spec.control.is_some_and(|control| control.is_unset_when_empty) && value.filled().is_none();
        Self(others.chain((!is_unset).then_some((spec.name, value))).collect())
    }

    /// Keeps only what suits any game, so that a series of figures can share one design. Returns the rest.
    pub fn leave_game<T: Options>(&mut self) -> Self {
        let table = T::table();
        let is_of_game =
            |name| table.iter().any(|spec| spec.name == name && spec.control.is_some_and(|own| own.is_of_game));
        Self(self.0.extract_if(.., |(name, _)| is_of_game(*name)).collect())
    }

    /// Keeps on with those of the options that were `left` which suit other moves too.
    pub fn carry_over<T: Options>(&mut self, left: &Self) {
        for spec in T::table().iter().filter(|spec| spec.control.is_some_and(|own| own.outlasts_moves)) {
            self.0.extend(left.get(spec.name).map(|value| (spec.name, value.clone())));
        }
    }

    /// Takes back what [`Self::leave_game`] returned.
    pub fn return_to_game(&mut self, left: Self) {
        self.0.extend(left.0);
    }

    /// An option that would change the game or its pictures holds only for a form that shows its control.
    pub fn for_form<T: Options>(&self, form: Form) -> Self {
        let mut design = self.clone();
        for spec in T::table() {
            let Some(control) = spec.control.filter(|control| !control.forms.contains(&form)) else { continue };
            if control.is_of_game || spec.kind == Kind::Address {
                design.0.retain(|(name, _)| *name != spec.name);
            }
        }
        design
    }

    /// Whether [`Self::for_form`] drops something about the game, as a goal is.
    pub fn has_game_options_outside<T: Options>(&self, form: Form) -> bool {
        let is_dropped = |control: Control| control.is_of_game && !control.forms.contains(&form);
        T::table().iter().any(|spec| self.get(spec.name).is_some() && spec.control.is_some_and(is_dropped))
    }

    pub fn over<T: Embeddable + Pictures>(&self, game: &T) -> Designed<T> {
        let (mut config, mut errors) = (game.clone(), Vec::new());
        // A later option can change what an earlier one means, as the colours do for a cube's stickers.
        let mut taken = Self::default();
        for spec in T::table() {
            let Some(value) = self.get(spec.name) else { continue };
            let mut changed = config.clone();
            let with_this = taken.with(&spec, value.clone());
            match (spec.set)(&mut changed, value).and_then(|()| changed.check(&|name| with_this.get(name).cloned())) {
                Ok(()) => (config, taken) = (changed, with_this),
                Err(error) => errors.push((spec.name, error)),
            }
        }
        // Turning on "Ends solved" goes back to the unsolved case.
        if self.get("endsSolved").is_some_and(Value::is_on) {
            config.set_cursor(0);
        }
        if config != *game {
            config.fit_design(game);
        }
        Designed { config, errors }
    }

    pub fn write(&self) -> String {
        let mut fields = Writer::default();
        for (name, value) in &self.0 {
            fields.text('o', &format!("{name} {}", value.text()));
        }
        fields.finish()
    }

    pub fn read<T: Options>(text: &str) -> Self {
        let (mut fields, table) = (Fields::read(text), T::table());
        let option = |field: String| {
            let (name, text) = field.split_once(' ')?;
            let (spec, text) = (table.iter().find(|spec| spec.name == name)?, Value::Text(text.to_owned()));
            let value = match spec.kind {
                Kind::Flag => Value::Flag(text.is_on()),
                Kind::SomeOf(_) => Value::List(text.list()),
                Kind::OneOf(_) if text.filled().is_none() => Value::Absent,
                _ => text,
            };
            Some((spec.name, value))
        };
        Self(std::iter::from_fn(|| fields.take('o')).filter_map(option).collect())
    }
}
