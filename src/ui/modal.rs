//! A modal `<dialog>`. The browser closes it by itself on Escape, and tells of that only later.

use std::cell::Cell;

use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(Default)]
pub struct Modal {
    element: NodeRef,
    /// It is shown only once its content is there, so that the focus has somewhere to go.
    is_opening: Cell<bool>,
}

impl Modal {
    pub fn is_open(&self) -> bool {
        self.is_opening.get() || self.element.cast::<HtmlDialogElement>().is_some_and(|dialog| dialog.open())
    }

    pub fn open(&self) {
        self.is_opening.set(true);
    }

    pub fn close(&self) {
        self.element.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close());
    }

    /// `on_closed` hears of every closing, but by then it may be open again.
    pub fn view(
        &self,
        class: &'static str,
        label: String,
        on_closed: Callback<()>,
        content: impl FnOnce() -> Html,
    ) -> Html {
        html! {
            <dialog ref={self.element.clone()} {class} aria-label={label} onclose={on_closed.reform(|_| ())}>
                { if self.is_open() { content() } else { Html::default() } }
            </dialog>
        }
    }

    /// To be called after each render.
    pub fn rendered(&self) {
        if let Some(dialog) = self.element.cast::<HtmlDialogElement>().filter(|_| self.is_opening.take()) {
            let _ = dialog.show_modal();
        }
    }
}
