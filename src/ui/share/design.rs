//! The controls of a figure's options. Each is made from the option's entry in its puzzle's table.

use yew::prelude::*;

use crate::phrases::sentence;
use crate::play::element::Embeddable;
use crate::play::options::{Kind, Spec, Value};
use crate::play::pictures::Pictures;
use crate::play::presentation::write_camera;
use crate::scene::View;
use crate::scene::cube::{SCHEMES, Stage};
use crate::ui::controls::{alert, block, button, menu, sending, switch, text};
use crate::ui::events;

/// Each option's name, its label and an example. Those that a puzzle lacks are passed over.
pub type Labels = &'static [(&'static str, &'static str, &'static str)];

pub const LOOKS: Labels = &[
    ("view", "View", ""),
    ("colours", "Colours", "yellow-top"),
    ("mask", "Mask", "f2l, or UF UFR"),
    ("facelets", "Starting colours", "UUUUUUUUU???…"),
    ("art", "Art", ""),
    ("edition", "Colours", ""),
    ("front", "Front picture's address", "front.jpg"),
    ("back", "Back picture's address", "back.jpg"),
    ("camera", "Camera", "-30 30"),
    ("endsSolved", "Ends solved", ""),
    ("show", "Show", ""),
];

pub const EMBEDDING: Labels = &[
    ("controls", "Controls", ""),
    ("speed", "Speed", "1"),
    ("text", "Text", ""),
    ("autoplay", "Autoplay", ""),
    ("loop", "Loop", ""),
];

pub const PLAYING: Labels = &[("speed", "Speed", "1"), ("autoplay", "Autoplay", ""), ("loop", "Loop", "")];

pub const FILMING: Labels = &[("speed", "Speed", "1")];

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub config: T,
    pub labels: Labels,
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

type Change = (&'static str, Value);

fn spec<T: Embeddable>(name: &str) -> Option<&'static Spec<T>> {
    T::TABLE.iter().find(|spec| spec.name == name)
}

fn changed<T: Embeddable + Pictures>(config: &T, (name, value): &Change) -> Result<T, T::Error> {
    let mut config = config.clone();
    match value {
        Value::Absent => config.presentation_mut().controls = None,
        _ => (spec::<T>(name).expect("a control is of an option").set)(&mut config, value)?,
    }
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
        let control = |&(name, label, example): &(&'static str, &'static str, &'static str)| {
            let (spec, on_value) = (spec::<T>(name)?, on_change.reform(move |value| (name, value)));
            let value = spec.get?(&props.config);
            Some(match spec.kind {
                Kind::Flag => switch(label, value.is_on(), sending(&on_value, Value::Flag(!value.is_on()))),
                Kind::OneOf(names) => one_of(label, names, &value, name == "controls", on_value),
                Kind::SomeOf(names) if value == Value::Absent => {
                    some_of(label, names, T::USUAL_TEXT.names().map(str::to_owned).collect(), &on_value)
                }
                Kind::SomeOf(names) => some_of(label, names, value.list(), &on_value),
                _ => self.typed(
                    name,
                    label,
                    example,
                    props.config.written(name).unwrap_or_else(|| typed_text::<T>(spec, &value)),
                    &on_value,
                ),
            })
        };
        let has_camera = props.labels.iter().any(|&(name, ..)| name == "camera");
        let keep_view = props.moved_view.filter(|_| has_camera).map(|view| {
            button("Take the camera from the board", sending(&on_change, ("camera", Value::Text(write_camera(view)))))
                .view()
        });
        let errors = self.drafts.iter().filter_map(|draft| draft.error.as_ref());
        let errors = errors.map(|error| alert(&sentence(error), Html::default()));
        block(
            "stack",
            [
                block("options", props.labels.iter().filter_map(control)),
                block("row", keep_view),
                block("stack", errors),
            ],
        )
    }
}

/// A default is left empty, and so is an upload, which is no text to read.
fn typed_text<T: Embeddable>(spec: &Spec<T>, value: &Value) -> String {
    let is_usual = spec.get.is_some_and(|get| get(&T::default()) == *value);
    Some(value.text()).filter(|text| !is_usual && !text.starts_with("data:")).unwrap_or_default()
}

/// What a choice is called here, where its name in an attribute would say too little.
fn in_words(label: &str, name: &'static str) -> &'static str {
    match (label, name) {
        ("View", "top") => "from the top",
        ("View", "net") => "unfolded",
        ("View", "both") => "both sides",
        ("View", "hints") => "hidden faces",
        ("Controls", "bare") => "picture only",
        ("Controls", "none") => "with words",
        ("Controls", "player") => "playback",
        ("Controls", "free") => "free play",
        ("Show", "dim") => "dim the unmoved",
        ("Show", "marks") => "marks on middles",
        _ => name,
    }
}

fn one_of(
    label: &'static str,
    names: &[&'static str],
    chosen: &Value,
    can_be_absent: bool,
    on_value: Callback<Value>,
) -> Html {
    let absent = can_be_absent.then_some(("automatic", Value::Absent));
    menu(
        label,
        absent.into_iter().chain(names.iter().map(|&name| (in_words(label, name), Value::Text(name.to_owned())))),
        chosen,
        on_value,
    )
}

fn some_of(
    label: &'static str,
    names: &'static [&'static str],
    chosen: Vec<String>,
    on_value: &Callback<Value>,
) -> Html {
    let is_chosen = |name: &str| chosen.iter().any(|own| own == name);
    let part = |&name: &&'static str| {
        let toggled = names.iter().filter(|&&other| is_chosen(other) != (other == name)).map(|&other| other.to_owned());
        switch(in_words(label, name), is_chosen(name), sending(on_value, Value::List(toggled.collect())))
    };
    block("field wide", [text("span", "", label), block("row", names.iter().map(part))])
}

impl<T> Design<T> {
    fn typed(
        &self,
        name: &'static str,
        label: &'static str,
        example: &'static str,
        value: String,
        on_value: &Callback<Value>,
    ) -> Html {
        let value = self.drafts.iter().find(|draft| draft.option == name).map_or(value, |draft| draft.text.clone());
        let suggestions: Vec<&str> = match name {
            "mask" => Stage::NAMED.map(|(name, _)| name).into(),
            "colours" => SCHEMES.map(|scheme| scheme.name).into(),
            _ => Vec::new(),
        };
        let send = on_value.reform(|event: Event| Value::Text(events::value(&event)));
        // Half an address would be fetched, so that waits until it is done.
        let is_address = ["front", "back"].contains(&name);
        let (list, oninput) =
            (format!("choices-of-{name}"), (!is_address).then(|| send.reform(|event: InputEvent| event.into())));
        html! {
            <label class="field">
                <span>{ label }</span>
                <input type="text" list={list.clone()} {value} placeholder={example} spellcheck="false" autocapitalize="off" {oninput} onchange={is_address.then_some(send)} />
                <datalist id={list}>{ for suggestions.into_iter().map(|value| html! { <option {value} /> }) }</datalist>
            </label>
        }
    }
}
