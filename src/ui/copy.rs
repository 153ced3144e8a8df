//! A button that copies text, and shows the text when the clipboard cannot be had.

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use super::controls::{block, button};
use super::icons;
use crate::words::say;

#[derive(PartialEq, Properties)]
pub struct Props {
    label: String,
    /// With none, the button is off.
    text: Option<String>,
    #[prop_or_default]
    on_copied: Option<Callback<()>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Status {
    #[default]
    Ready,
    Asked,
    Copied,
    Refused,
}

#[derive(Default)]
struct Copier {
    status: Status,
    fade: Option<Timeout>,
}

pub fn copy_button(label: String, text: impl Into<Option<String>>) -> Html {
    html! { <Copier {label} text={text.into()} /> }
}

/// The same, for a view that keeps track of what is on the clipboard.
pub fn reporting_copy_button(label: String, text: Option<String>, on_copied: Callback<()>) -> Html {
    html! { <Copier {label} {text} on_copied={Some(on_copied)} /> }
}

pub async fn copy(text: String) -> Status {
    let clipboard =
        web_sys::window().map(|window| window.navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined());
    match clipboard {
        Some(clipboard) if JsFuture::from(clipboard.write_text(&text)).await.is_ok() => Status::Copied,
        _ => Status::Refused,
    }
}

impl Component for Copier {
    type Message = Status;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    /// What was copied is no longer what it would copy.
    fn changed(&mut self, ctx: &Context<Self>, before: &Props) -> bool {
        if self.status == Status::Copied && ctx.props().text != before.text {
            *self = Self::default();
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, status: Status) -> bool {
        self.status = status;
        let link = ctx.link().clone();
        self.fade = (status == Status::Copied).then(|| Timeout::new(1800, move || link.send_message(Status::Ready)));
        match status {
            Status::Asked => ctx.link().send_future(copy(ctx.props().text.clone().unwrap_or_default())),
            Status::Copied => ctx.props().on_copied.iter().for_each(|on_copied| on_copied.emit(())),
            Status::Ready | Status::Refused => {}
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { label, text, .. } = ctx.props();
        let (label, icon) = if self.status == Status::Copied {
            (say!(share.copied), icons::DONE)
        } else {
            (label.clone(), icons::COPY)
        };
        let by_hand = (self.status == Status::Refused).then(|| {
            html! { <label>{ say!(share.no_clipboard) }<textarea readonly=true value={text.clone()} /></label> }
        });
        block(
            "copier",
            [
                button(label, ctx.link().callback(|()| Status::Asked)).icon(icon).enabled(text.is_some()).view(),
                by_hand.unwrap_or_default(),
            ],
        )
    }
}
