//! Buttons, menus and notes, written once.

use std::rc::Rc;

use yew::html::onclick;
use yew::prelude::*;

use super::events;
use super::icons::{self, icon};
use super::tag::element;
use crate::words::say;

/// A callback that sends `value` to `sink`, whatever the event.
pub fn sending<T: Clone + 'static>(sink: &Callback<T>, value: T) -> Callback<()> {
    sink.reform(move |()| value.clone())
}

/// A callback that sends to `sink` whatever `read` makes of an event, if anything.
pub fn filter_reform<E, T: 'static>(sink: &Callback<T>, read: impl Fn(E) -> Option<T> + 'static) -> Callback<E> {
    let sink = sink.clone();
    Callback::from(move |event| read(event).into_iter().for_each(|value| sink.emit(value)))
}

pub struct Button {
    label: AttrValue,
    on_press: Callback<()>,
    icon: Option<&'static str>,
    class: &'static str,
    enabled: bool,
    pressed: Option<bool>,
    takes_second_click: bool,
}

pub fn button(label: impl Into<AttrValue>, on_press: Callback<()>) -> Button {
    Button {
        label: label.into(),
        on_press,
        icon: None,
        class: "button",
        enabled: true,
        pressed: None,
        takes_second_click: true,
    }
}

impl Button {
    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn primary(self) -> Self {
        Self { class: "button primary", ..self }
    }

    /// Its icon goes above a small label, for toolbars.
    pub fn tool(self) -> Self {
        Self { class: "tool", ..self }
    }

    /// Only its icon shows.
    pub fn bare(self) -> Self {
        Self { class: "bare", ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn once_per_double_click(self) -> Self {
        Self { takes_second_click: false, ..self }
    }

    /// `aria-disabled` and not `disabled`, which would drop the keyboard's focus after a last undo.
    pub fn view(self) -> Html {
        let Self { label, on_press, class, enabled, takes_second_click, .. } = self;
        const NAMES: &[&str] = &["type", "class", "title", "aria-disabled", "aria-pressed"];
        let values = [
            Some("button".into()),
            Some(class.into()),
            (class == "bare").then(|| label.clone()),
            (!enabled).then_some("true".into()),
            self.pressed.map(|pressed| pressed.to_string().into()),
        ];
        let mut button = element(
            "button",
            NAMES,
            values,
            vec![self.icon.map(icon).unwrap_or_default(), text("span", "", label.as_str())],
        );
        let counts = move |event: MouseEvent| (enabled && (takes_second_click || event.detail() < 2)).then_some(());
        button.add_listener(Rc::new(onclick::Wrapper::new(filter_reform(&on_press, counts))));
        button.into()
    }
}

/// A button with a picture on it.
pub fn card(picture: Html, label: impl Into<String>, chosen: Option<bool>, on_press: Callback<()>) -> Html {
    html! {
        <button type="button" class="card" aria-pressed={chosen.map(|chosen| chosen.to_string())} onclick={move |_| on_press.emit(())}>
            { picture }
            <span>{ label.into() }</span>
        </button>
    }
}

/// A `div` with a class. Most layout needs no more.
pub fn block(class: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    wrap("div", class, children.into_iter().collect())
}

pub fn text(tag: &'static str, class: &'static str, text: impl Into<String>) -> Html {
    wrap(tag, class, vec![Html::from(text.into())])
}

pub fn wrap(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    element(tag, &["class"], [(!class.is_empty()).then_some(class.into())], children).into()
}

pub fn link(class: &'static str, href: String, content: Html) -> Html {
    element("a", &["class", "href"], [Some(class.into()), Some(href.into())], vec![content]).into()
}

/// A row of buttons, each with its name and its value, of which one may be `chosen`.
pub fn segments<T: Copy + PartialEq + 'static>(
    label: String,
    choices: &[(String, T)],
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    let segment = |(name, value): &(String, T)| {
        button(name.clone(), sending(&on_choose, *value)).pressed(*value == chosen).view()
    };
    group(label, choices.iter().map(segment).collect())
}

/// Buttons or links that look like [`segments`].
pub fn group(label: String, buttons: Vec<Html>) -> Html {
    html! { <div class="segments" role="group" aria-label={label}>{ for buttons }</div> }
}

/// A drop-down list of choices, each with its name and its value.
pub fn menu<T: Clone + PartialEq + 'static>(
    label: String,
    choices: impl IntoIterator<Item = (impl Into<String>, T)>,
    chosen: &T,
    on_choose: Callback<T>,
) -> Html {
    let (names, values): (Vec<String>, Vec<T>) = choices.into_iter().map(|(name, value)| (name.into(), value)).unzip();
    let chosen = values.iter().position(|value| value == chosen);
    numbered_menu(label, names, chosen, filter_reform(&on_choose, move |place: usize| values.get(place).cloned()))
}

fn numbered_menu(label: String, names: Vec<String>, chosen: Option<usize>, on_choose: Callback<usize>) -> Html {
    // An option ignores its `selected` attribute once the menu has been used, so the key makes a new one.
    let option = |(place, name): (usize, String)| {
        let selected = Some(place) == chosen;
        html! { <option key={2 * place + usize::from(selected)} value={place.to_string()} {selected}>{ name }</option> }
    };
    let onchange = filter_reform(&on_choose, |event: Event| events::value(&event).parse().ok());
    html! {
        <label class="field">
            <span>{ label }</span>
            <select {onchange}>{ for names.into_iter().enumerate().map(option) }</select>
        </label>
    }
}

pub fn switch(label: String, checked: bool, on_toggle: Callback<()>) -> Html {
    html! {
        <label class="switch">
            <input type="checkbox" {checked} onchange={move |_| on_toggle.emit(())} />
            <span>{ label }</span>
        </label>
    }
}

/// Tools that stay out of the way until asked for.
pub fn drawer(summary: String, content: Html) -> Html {
    html! { <details class="drawer"><summary>{ summary }</summary>{ content }</details> }
}

/// Something went wrong. `remedy` is a button, or nothing.
pub fn alert(message: String, remedy: Html) -> Html {
    html! { <div class="alert" role="alert"><p>{ message }</p>{ remedy }</div> }
}

pub fn dismiss(on_press: Callback<()>) -> Html {
    button(say!(common.dismiss), on_press).icon(icons::CLOSE).bare().view()
}

/// A line that screen readers speak when it changes.
pub fn status(class: &'static str, content: Html) -> Html {
    element("div", &["class", "role"], [Some(class.into()), Some("status".into())], vec![content]).into()
}

/// Rings that burst from the middle of the stage, at the moment when it `is_deserved`.
pub fn confetti(is_deserved: bool) -> Html {
    block("confetti", (0..if is_deserved { 18 } else { 0 }).map(|_| text("i", "", "")))
}

/// A section of a guide: some words beside a live example.
pub fn guide_section(title: String, paragraphs: impl IntoIterator<Item = String>, example: Html) -> Html {
    let words =
        [text("h2", "", title)].into_iter().chain(paragraphs.into_iter().map(|paragraph| text("p", "", paragraph)));
    wrap("section", "lesson", vec![block("", words), example])
}

const LONGEST_TYPED_TITLE: usize = 200;

pub fn title_field(label: String, title: &str, on_title: &Callback<String>) -> Html {
    let oninput = on_title.reform(|event: InputEvent| events::value(&event));
    html! {
        <>
            <label class="field">
                <span>{ label }</span>
                <input type="text" dir="auto" maxlength={LONGEST_TYPED_TITLE.to_string()} value={title.to_owned()} {oninput} />
            </label>
            { for field_is_full(title, LONGEST_TYPED_TITLE) }
        </>
    }
}

/// A browser drops what goes beyond a field's `limit`, and says nothing.
pub fn field_is_full(value: &str, limit: usize) -> Option<Html> {
    (value.encode_utf16().count() >= limit).then(|| alert(say!(common.field_is_full, limit), Html::default()))
}
