//! The controls of a figure's design. Each is made from the option's entry in its puzzle's table.

use yew::prelude::*;

use super::settings::Settings;
use crate::play::design::{Design, Designed};
use crate::play::element::Embeddable;

use crate::play::form::Form;
use crate::play::options::{Choices, Control, Kind, Spec, Value};
use crate::play::pictures::Pictures;
use crate::play::presentation::write_camera;
use crate::scene::View;
use crate::ui::controls::{block, button, menu, sending, switch, text};
use crate::ui::events;
use crate::words::{choice_name, names, say};

/// Those of the options that this `form` has controls for.
pub fn errors<T: Embeddable>(designed: &Designed<T>, form: Form) -> impl Iterator<Item = &T::Error> {
    let is_shown = move |name| {
        T::table()
            .iter()
            .any(|spec| spec.name == name && spec.control.is_some_and(|control| control.forms.contains(&form)))
    };
    designed.errors.iter().filter(move |(name, _)| is_shown(*name)).map(|(_, error)| error)
}

/// `moved_view` is where the board's camera is, if it has been moved, and `clear` the button that clears the design.
pub fn view<T: Embeddable + Pictures>(
    design: &Design,
    designed: &Designed<T>,
    settings: Settings,
    moved_view: Option<View>,
    on_design: &Callback<Design>,
    clear: Option<Html>,
) -> Html {
    let (mut table, form) = (T::table(), settings.form);
    table.retain(|spec| {
        !settings.is_sheet()
            || !T::NOT_IN_SHEETS.contains(&spec.name)
            || designed.errors.iter().any(|(name, _)| *name == spec.name)
    });
    let mut shown: Vec<(&Spec<T>, Control)> = table.iter().filter_map(|spec| Some((spec, spec.control?))).collect();
    shown.retain(|(_, control)| control.forms.contains(&form));
    // Controls of one shape line up in the grid.
    shown.sort_by_key(|(spec, _)| match spec.kind {
        Kind::OneOf(_) => 0,
        Kind::SomeOf(_) => 2,
        Kind::Flag => 3,
        _ => 1,
    });
    let setting = |spec: &Spec<T>| {
        let (design, spec) = (design.clone(), spec.clone());
        on_design.reform(move |value| design.with(&spec, value))
    };
    let controls = shown.iter().map(|(spec, own)| {
        html! { <key={spec.name}>{ control(designed, design.get(spec.name), spec, own, setting(spec)) }</> }
    });
    let keep_view = moved_view.zip(table.iter().find(|spec| spec.name == "camera")).map(|(view, camera)| {
        button(say!(share.take_camera), sending(&setting(camera), Value::Text(write_camera(view)))).view()
    });
    block("stack", [block("options", [controls.collect()]), block("row", keep_view.into_iter().chain(clear))])
}

/// `given` is the design's own value, which may not be good yet.
fn control<T: Embeddable>(
    Designed { config, errors }: &Designed<T>,
    given: Option<&Value>,
    spec: &Spec<T>,
    control: &Control,
    on_value: Callback<Value>,
) -> Html {
    let value = spec.get.map_or(Value::Absent, |get| get(config));
    let label = names::option(spec.name);
    match spec.kind {
        Kind::Flag => switch(label, value.is_on(), sending(&on_value, Value::Flag(!value.is_on()))),
        Kind::OneOf(choices) => {
            let automatic = (spec.usual() == Value::Absent).then_some((say!(common.automatic), Value::Absent));
            let named = choices.iter().map(|&name| (choice_name(spec.name, name), Value::Text(name.to_owned())));
            menu(label, automatic.into_iter().chain(named), &value, on_value)
        }
        // Only `text` can be absent, which leaves it to the puzzle.
        Kind::SomeOf(choices) if value == Value::Absent => {
            some_of(spec.name, choices, &config.usual_text().names().map(str::to_owned).collect::<Vec<_>>(), &on_value)
        }
        Kind::SomeOf(choices) => some_of(spec.name, choices, &value.list(), &on_value),
        _ => {
            let draft = given.map(Value::text);
            // A default is left empty, and so is an upload, which is no text to read.
            let own = Some(value.text()).filter(|text| value != spec.usual() && !text.starts_with("data:"));
            let value = draft.or_else(|| config.written(spec.name)).or(own).unwrap_or_default();
            typed(spec, control, value, errors.iter().any(|(name, _)| *name == spec.name), &on_value)
        }
    }
}

fn some_of(option: &str, choices: Choices, chosen: &[String], on_value: &Callback<Value>) -> Html {
    let is_chosen = |name: &str| chosen.iter().any(|own| own == name);
    let part = |&name: &&'static str| {
        let toggled = choices.iter().filter(|&&other| is_chosen(other) != (other == name));
        switch(
            choice_name(option, name),
            is_chosen(name),
            sending(on_value, Value::List(toggled.map(|&name| name.into()).collect())),
        )
    };
    block("field wide", [text("span", "", names::option(option)), block("row", choices.iter().map(part))])
}

fn typed<T: Embeddable>(
    spec: &Spec<T>,
    control: &Control,
    value: String,
    is_refused: bool,
    on_value: &Callback<Value>,
) -> Html {
    let send = on_value.reform(|event: Event| Value::Text(events::value(&event)));
    let (list, is_address) = (format!("choices-of-{}", spec.name), spec.kind == Kind::Address);
    let oninput = (!is_address).then(|| send.reform(|event: InputEvent| event.into()));
    html! {
        <label class="field">
            <span>{ names::option(spec.name) }</span>
            <input type="text" list={list.clone()} {value} aria-invalid={is_refused.then_some("true")} placeholder={control.placeholder} spellcheck="false" autocorrect="off" autocapitalize="off" {oninput} onchange={is_address.then_some(send)} />
            <datalist id={list}>{ for (control.suggestions)().into_iter().map(|value| html! { <option {value} /> }) }</datalist>
        </label>
    }
}
