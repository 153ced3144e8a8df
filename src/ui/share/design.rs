//! The controls of a figure's options. Each is made from the option's entry in its puzzle's table.

use yew::prelude::*;

use crate::phrases::sentence;
use crate::play::element::Embeddable;
use crate::play::form::Form;
use crate::play::options::{Choices, Control, Kind, Spec, Value};
use crate::play::pictures::Pictures;
use crate::play::presentation::write_camera;
use crate::scene::View;
use crate::ui::controls::{alert, block, button, menu, sending, switch, text};
use crate::ui::events;

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub config: T,
    pub form: Form,
    /// Where the board's camera is, if it has been moved.
    pub moved_view: Option<View>,
    pub on_design: Callback<T>,
}

/// A text as it is being typed, which may not be good yet.
struct Draft {
    option: &'static str,
    text: String,
    error: Option<String>,
}

pub struct Design<T> {
    drafts: Vec<Draft>,
    puzzle: std::marker::PhantomData<T>,
}

/// An option's name, and its new value.
type Change = (&'static str, Value);

fn changed<T: Embeddable + Pictures>(config: &T, (name, value): &Change) -> Result<T, T::Error> {
    let mut config = config.clone();
    let spec = T::table().into_iter().find(|spec| spec.name == *name).expect("a control is of an option");
    (spec.set)(&mut config, value)?;
    config.check(&|_| None)?;
    // It is asked for to see the case that the moves solve.
    if *name == "endsSolved" && value.is_on() {
        config.set_cursor(0);
    }
    Ok(config)
}

impl<T: Embeddable + Pictures> Component for Design<T> {
    type Message = Change;
    type Properties = Props<T>;

    fn create(_: &Context<Self>) -> Self {
        Self { drafts: Vec::new(), puzzle: std::marker::PhantomData }
    }

    fn update(&mut self, ctx: &Context<Self>, change: Change) -> bool {
        let error = changed(&ctx.props().config, &change)
            .map(|config| ctx.props().on_design.emit(config))
            .err()
            .map(|error| error.to_string());
        self.drafts.retain(|draft| draft.option != change.0);
        self.drafts.push(Draft { option: change.0, text: change.1.text(), error });
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, on_change) = (ctx.props(), ctx.link().callback(|change| change));
        let mut shown: Vec<(Spec<T>, Control)> =
            T::table().into_iter().filter_map(|spec| spec.control.map(|control| (spec, control))).collect();
        shown.retain(|(_, control)| control.forms.contains(&props.form));
        // Controls of one shape line up in the grid.
        shown.sort_by_key(|(spec, _)| match spec.kind {
            Kind::OneOf(_) => 0,
            Kind::SomeOf(_) => 2,
            Kind::Flag => 3,
            _ => 1,
        });
        let control = |(spec, control): &(Spec<T>, Control)| {
            let name = spec.name;
            html! { <key={name}>{ self.control(&props.config, spec, control, on_change.reform(move |value| (name, value))) }</> }
        };
        let keep_view = props.moved_view.map(|view| {
            let change = ("camera", Value::Text(write_camera(view)));
            button("Take the camera from the board", sending(&on_change, change)).view()
        });
        let errors = shown.iter().filter_map(|(spec, _)| self.draft(spec)?.error.as_ref());
        let errors = errors.map(|error| alert(&sentence(error), Html::default()));
        let controls: Html = shown.iter().map(control).collect();
        block("stack", [block("options", [controls]), block("row", keep_view), block("stack", errors)])
    }
}

impl<T: Embeddable> Design<T> {
    fn draft(&self, spec: &Spec<T>) -> Option<&Draft> {
        self.drafts.iter().find(|draft| draft.option == spec.name)
    }

    fn control(&self, config: &T, spec: &Spec<T>, control: &Control, on_value: Callback<Value>) -> Html {
        let value = spec.get.map_or(Value::Absent, |get| get(config));
        match spec.kind {
            Kind::Flag => switch(spec.label, value.is_on(), sending(&on_value, Value::Flag(!value.is_on()))),
            Kind::OneOf(choices) => {
                let automatic = (spec.usual() == Value::Absent).then_some(("automatic", Value::Absent));
                let named = choices.iter().map(|&(name, label)| (label, Value::Text(name.to_owned())));
                menu(spec.label, automatic.into_iter().chain(named), &value, on_value)
            }
            // Only `text` can be absent, which leaves it to the puzzle.
            Kind::SomeOf(choices) if value == Value::Absent => {
                some_of(spec.label, choices, &T::USUAL_TEXT.names().map(str::to_owned).collect::<Vec<_>>(), &on_value)
            }
            Kind::SomeOf(choices) => some_of(spec.label, choices, &value.list(), &on_value),
            _ => {
                let draft = self.draft(spec).map(|draft| draft.text.clone());
                // A default is left empty, and so is an upload, which is no text to read.
                let own = Some(value.text()).filter(|text| value != spec.usual() && !text.starts_with("data:"));
                typed(spec, control, draft.or_else(|| config.written(spec.name)).or(own).unwrap_or_default(), &on_value)
            }
        }
    }
}

fn some_of(label: &'static str, choices: Choices, chosen: &[String], on_value: &Callback<Value>) -> Html {
    let is_chosen = |name: &str| chosen.iter().any(|own| own == name);
    let part = |&(name, label): &(&'static str, &'static str)| {
        let toggled = choices.iter().filter(|&&(other, _)| is_chosen(other) != (other == name));
        switch(label, is_chosen(name), sending(on_value, Value::List(toggled.map(|&(name, _)| name.into()).collect())))
    };
    block("field wide", [text("span", "", label), block("row", choices.iter().map(part))])
}

fn typed<T: Embeddable>(spec: &Spec<T>, control: &Control, value: String, on_value: &Callback<Value>) -> Html {
    let send = on_value.reform(|event: Event| Value::Text(events::value(&event)));
    let (list, is_address) = (format!("choices-of-{}", spec.name), spec.kind == Kind::Address);
    let oninput = (!is_address).then(|| send.reform(|event: InputEvent| event.into()));
    html! {
        <label class="field">
            <span>{ spec.label }</span>
            <input type="text" list={list.clone()} {value} placeholder={control.placeholder} spellcheck="false" autocapitalize="off" {oninput} onchange={is_address.then_some(send)} />
            <datalist id={list}>{ for (control.suggestions)().into_iter().map(|value| html! { <option {value} /> }) }</datalist>
        </label>
    }
}
