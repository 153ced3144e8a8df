//! The share dialog: one position, in each form that a host might take.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::address::Address;
use super::controls::{alert, block, button, dismiss, menu, segments, sending, text};
use super::copy::copy_button;
use super::download::download;
use super::picture::still;
use super::{browser, icons};
use crate::play::embed::{Controls, Showpiece, Snippet};
use crate::scene::Picture;
use crate::typed::{counted, sentence};

const THEMES: [&str; 3] = ["auto", "light", "dark"];
const FORMS: [&str; 5] = ["Link", "Element", "Frame", "Markdown", "Picture"];
const ADVICE: [&str; 5] = [
    "For chat, mail and forums. It opens the full page at this position.",
    "For sites that allow scripts, such as Ghost, Hugo or your own WordPress. Dozens on a page share one download.",
    "For sites that allow frames but no scripts, such as many wikis and course platforms.",
    "For READMEs and forums. Download the PNG, upload it beside your text, and paste this.",
    "For Substack, Medium and anywhere else that takes only pictures. Download one, upload it there, and link it to this position.",
];

/// What is shared of a sequence.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    ThisStep,
    Beginning,
    /// As a sheet, in the forms that are pictures. The others open at the beginning.
    EveryStep,
}

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub piece: T,
}

#[derive(Clone)]
pub enum Message {
    Open,
    Close,
    Form(usize),
    Part(Part),
    Controls(usize),
    Theme(usize),
    Title(String),
    /// Saves the picture under this file name.
    Download(String),
    Trouble(Option<String>),
}

pub struct Share<T> {
    dialog: NodeRef,
    /// The position as it was when the dialog opened.
    piece: Option<T>,
    form: usize,
    part: Part,
    controls: Controls,
    theme: usize,
    trouble: Option<String>,
}

impl<T: Showpiece + Clone + PartialEq + 'static> Component for Share<T> {
    type Message = Message;
    type Properties = Props<T>;

    fn create(_: &Context<Self>) -> Self {
        Self {
            dialog: NodeRef::default(),
            piece: None,
            form: 0,
            part: Part::ThisStep,
            controls: Controls::Free,
            theme: 0,
            trouble: None,
        }
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props<T>) -> bool {
        false
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Open => {
                self.controls = if ctx.props().piece.length() > 0 { Controls::Player } else { Controls::Free };
                (self.piece, self.part, self.trouble) = (Some(ctx.props().piece.clone()), Part::ThisStep, None);
            }
            Message::Close => {
                self.dialog.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close());
                self.piece = None;
            }
            Message::Form(form) => self.form = form,
            Message::Part(part) => self.part = part,
            Message::Controls(place) => self.controls = Controls::ALL[place % 3],
            Message::Theme(theme) => self.theme = theme % 3,
            Message::Title(title) => self.piece.iter_mut().for_each(|piece| piece.retitle(title.clone())),
            Message::Download(name) => {
                let Some(piece) = self.chosen() else { return false };
                let Ok(svg) = (if self.is_sheet() { piece.sheet() } else { Ok(piece.svg()) }) else { return false };
                ctx.link().send_future(async move {
                    let failure = download(name, svg).await.err();
                    Message::Trouble(failure.map(|_| "the browser could not make that file. Try the SVG".to_owned()))
                });
            }
            Message::Trouble(trouble) => self.trouble = trouble,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let on_message = ctx.link().callback(|message| message);
        html! {
            <div class="copier">
                { button("Share or embed", sending(&on_message, Message::Open)).icon(icons::OPEN).view() }
                <dialog ref={self.dialog.clone()} aria-label="Share or embed" oncancel={on_message.reform(|_| Message::Close)}>
                    { self.chosen().map(|piece| self.contents(&piece, &on_message)).unwrap_or_default() }
                </dialog>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let closed = self.dialog.cast::<HtmlDialogElement>().filter(|dialog| self.piece.is_some() && !dialog.open());
        let _ = closed.map(|dialog| dialog.show_modal());
    }
}

impl<T: Showpiece + Clone> Share<T> {
    fn chosen(&self) -> Option<T> {
        let mut piece = self.piece.clone()?;
        if self.part != Part::ThisStep {
            piece.rewind();
        }
        Some(piece)
    }

    fn contents(&self, piece: &T, on_message: &Callback<Message>) -> Html {
        let ((picture, description), page, fragment) = (piece.portrait(), Address::page(), piece.fragment());
        let alt = match self.is_sheet() {
            true => format!("{}: a picture of each of {}.", piece.heading(), counted(piece.length(), "step")),
            false => format!("{} {description}", piece.title()),
        };
        let (heading, controls, theme) = (piece.heading(), self.controls, THEMES[self.theme]);
        let snippet = Snippet {
            puzzle: T::PUZZLE,
            page: &page,
            fragment: &fragment,
            heading,
            alt: alt.trim_start(),
            controls,
            theme,
            is_sheet: self.is_sheet(),
        };
        let code =
            [Snippet::link, Snippet::element, Snippet::frame, Snippet::markdown, Snippet::picture][self.form](&snippet);
        let title = html! {
            <label class="field">
                <span>{ "Title" }</span>
                <input type="text" maxlength="200" value={piece.title().to_owned()} oninput={on_message.reform(|event: InputEvent| Message::Title(browser::value(&event)))} />
            </label>
        };
        let side = [
            text("p", "note", ADVICE[self.form]),
            title,
            block("", (piece.length() > 0).then(|| self.parts(on_message))),
            self.options(&snippet, on_message),
            block("", self.trouble.as_ref().map(|trouble| alert(&sentence(trouble), Html::default()))),
            html! { <textarea readonly=true rows="5" aria-label="Text to paste" value={code.clone()} /> },
            copy_button("Copy", code),
        ];
        block(
            "stack",
            [
                block("heading", [text("h2", "", "Share or embed"), dismiss(sending(on_message, Message::Close))]),
                segments("Form", &FORMS, self.form, on_message.reform(Message::Form)),
                block("halves", [self.preview(piece, &snippet, &picture), block("stack", side)]),
            ],
        )
    }

    fn is_live(&self) -> bool {
        matches!(FORMS[self.form], "Element" | "Frame")
    }

    fn is_picture(&self) -> bool {
        matches!(FORMS[self.form], "Markdown" | "Picture")
    }

    fn is_sheet(&self) -> bool {
        self.is_picture() && self.part == Part::EveryStep
    }

    fn preview(&self, piece: &T, snippet: &Snippet, picture: &Picture) -> Html {
        // A new frame for each address, since changing one would add to the page's history.
        let address = snippet.frame_address();
        let shown = match self.is_sheet().then(|| piece.sheet()) {
            Some(Ok(svg)) => {
                let src = format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&svg));
                html! { <img {src} alt={snippet.alt.to_owned()} /> }
            }
            Some(Err(limit)) => alert(&sentence(&limit), Html::default()),
            None if self.is_live() => html! { <iframe key={address.clone()} src={address} title="Preview" /> },
            None => still(picture, snippet.alt),
        };
        block("preview", [shown])
    }

    fn parts(&self, on_message: &Callback<Message>) -> Html {
        let names = &["This step", "The beginning", "Every step"][..if self.is_picture() { 3 } else { 2 }];
        let choose = |place: usize| Message::Part([Part::ThisStep, Part::Beginning, Part::EveryStep][place]);
        segments("What to show", names, (self.part as usize).min(names.len() - 1), on_message.reform(choose))
    }

    fn options(&self, snippet: &Snippet, on_message: &Callback<Message>) -> Html {
        let names = |names: [&str; 3]| names.map(str::to_owned).into();
        if self.is_live() {
            return block(
                "row",
                [
                    menu(
                        "Readers can",
                        names(["Only look", "Play the moves", "Play freely"]),
                        self.controls as usize,
                        on_message.reform(Message::Controls),
                    ),
                    menu(
                        "Theme",
                        names(["As the reader's", "Light", "Dark"]),
                        self.theme,
                        on_message.reform(Message::Theme),
                    ),
                ],
            );
        }
        let save = |format: &str| {
            let name = format!("{}.{}", snippet.file_name(), format.to_ascii_lowercase());
            button(format.to_owned(), sending(on_message, Message::Download(name))).icon(icons::DOWNLOAD).view()
        };
        block("row", ["PNG", "SVG"].into_iter().filter(|_| self.is_picture()).map(save))
    }
}
