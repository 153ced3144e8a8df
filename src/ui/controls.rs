//! Buttons, menus and notes, written once.

use std::rc::Rc;

use yew::html::onclick;
use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

use super::browser;
use super::icons::{self, icon};

/// A callback that sends `value` to `sink`, whatever the event.
pub fn sending<T: Clone + 'static>(sink: &Callback<T>, value: T) -> Callback<()> {
    sink.reform(move |()| value.clone())
}

/// A callback that sends to `sink` whatever `read` makes of an event, if anything.
pub fn sometimes<E, T: 'static>(sink: &Callback<T>, read: impl Fn(E) -> Option<T> + 'static) -> Callback<E> {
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
}

pub fn button(label: impl Into<AttrValue>, on_press: Callback<()>) -> Button {
    Button { label: label.into(), on_press, icon: None, class: "button", enabled: true, pressed: None }
}

impl Button {
    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn primary(self) -> Self {
        Self { class: "button primary", ..self }
    }

    /// An icon above a small label, for toolbars.
    pub fn tool(self, icon: &'static str) -> Self {
        Self { class: "tool", ..self.icon(icon) }
    }

    /// Only the icon shows.
    pub fn bare(self, icon: &'static str) -> Self {
        Self { class: "bare", ..self.icon(icon) }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// `aria-disabled` and not `disabled`, which would drop the keyboard's focus after a last undo.
    pub fn view(self) -> Html {
        let Self { label, on_press, class, enabled, .. } = self;
        let values = [
            Some("button".into()),
            Some(class.into()),
            (class == "bare").then(|| label.clone()),
            (!enabled).then_some("true".into()),
            self.pressed.map(|pressed| pressed.to_string().into()),
        ];
        let children = vec![self.icon.map(icon).unwrap_or_default(), text("span", "", &label)];
        let mut button =
            element("button", &["type", "class", "title", "aria-disabled", "aria-pressed"], values.into(), children);
        button.add_listener(Rc::new(onclick::Wrapper::new(sometimes(&on_press, move |_| enabled.then_some(())))));
        button.into()
    }
}

/// A button with a picture on it.
pub fn card(picture: Html, label: &str, chosen: Option<bool>, on_press: Callback<()>) -> Html {
    html! {
        <button type="button" class="card" aria-pressed={chosen.map(|chosen| chosen.to_string())} onclick={move |_| on_press.emit(())}>
            { picture }
            <span>{ label }</span>
        </button>
    }
}

/// A `div` with a class. Most layout needs no more.
pub fn block(class: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    wrap("div", class, children.into_iter().collect())
}

pub fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    wrap(tag, class, vec![Html::from(text)])
}

pub fn wrap(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    element(tag, &["class"], vec![(!class.is_empty()).then_some(class.into())], children).into()
}

/// For an element whose class varies. In `html!` that brings a hash set into the download.
pub fn element(
    tag: &'static str,
    keys: &'static [&'static str],
    values: Vec<Option<AttrValue>>,
    children: Vec<Html>,
) -> VTag {
    let mut element = VTag::new(tag);
    element.attributes = Attributes::Dynamic {
        keys,
        values: values.into_iter().map(|value| value.map(AttributeOrProperty::Attribute)).collect(),
    };
    element.add_children(children);
    element
}

pub fn link(class: &'static str, href: String, content: Html) -> Html {
    html! { <a {class} {href}>{ content }</a> }
}

/// A row of buttons, of which one is chosen.
pub fn segments(label: &'static str, names: &[&'static str], chosen: usize, on_choose: Callback<usize>) -> Html {
    let segment = |(place, &name)| button(name, sending(&on_choose, place)).pressed(place == chosen).view();
    html! { <div class="segments" role="group" aria-label={label}>{ for names.iter().enumerate().map(segment) }</div> }
}

pub fn menu(label: &'static str, names: Vec<String>, chosen: usize, on_choose: Callback<usize>) -> Html {
    // An option ignores its `selected` attribute once the menu has been used, so the key makes a new one.
    let option = |(place, name): (usize, String)| {
        let selected = place == chosen;
        html! { <option key={2 * place + usize::from(selected)} value={place.to_string()} {selected}>{ name }</option> }
    };
    let onchange = move |event: Event| on_choose.emit(browser::value(&event).parse().unwrap_or(0));
    html! {
        <label class="field">
            <span>{ label }</span>
            <select {onchange}>{ for names.into_iter().enumerate().map(option) }</select>
        </label>
    }
}

pub fn switch(label: &'static str, checked: bool, on_toggle: Callback<()>) -> Html {
    html! {
        <label class="switch">
            <input type="checkbox" {checked} onchange={move |_| on_toggle.emit(())} />
            <span>{ label }</span>
        </label>
    }
}

/// Tools that stay out of the way until asked for.
pub fn drawer(summary: &'static str, content: Html) -> Html {
    html! { <details class="drawer"><summary>{ summary }</summary>{ content }</details> }
}

/// Something went wrong. `remedy` is a button, or nothing.
pub fn alert(message: &str, remedy: Html) -> Html {
    html! { <div class="alert" role="alert"><p>{ message }</p>{ remedy }</div> }
}

pub fn dismiss(on_press: Callback<()>) -> Html {
    button("Dismiss", on_press).bare(icons::CLOSE).view()
}

/// A line that screen readers speak when it changes.
pub fn status(class: &'static str, content: Html) -> Html {
    element("div", &["class", "role"], vec![Some(class.into()), Some("status".into())], vec![content]).into()
}
