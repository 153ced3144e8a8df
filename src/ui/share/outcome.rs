//! The preview of a figure, and what there is to take away.

use yew::prelude::*;

use super::files::{Files, Subject};
use super::settings::Settings;
use super::{preview, qr};
use crate::export::{Exportable, film};
use crate::play::element::{Embeddable, write_attributes};
use crate::play::form::Form;
use crate::play::link;
use crate::play::presentation::{Controls, Presentation, Text};
use crate::play::snippet::Snippet;
use crate::ui::address::Address;
use crate::ui::browser;
use crate::ui::controls::{alert, block, text};
use crate::ui::copy::reporting_copy_button;
use crate::words::{Language, Narrated, say, sentence, sentences};

/// Of a sheet or an animation, in a post's pixels.
const SEQUENCE_WIDTH: u16 = 480;

pub struct Outcome<'a, T> {
    pub config: &'a T,
    pub settings: Settings,

    pub fragment: &'a str,
    /// Whether an option of its design is refused.
    pub has_error: bool,
    /// The moves before the one whose caption is being written.
    pub captioning: Option<usize>,
    pub on_copied: Callback<()>,
}

impl<T: Embeddable + Exportable> Outcome<'_, T> {
    pub fn view(&self) -> (Html, Html) {
        let Self { config, settings, fragment, has_error, .. } = *self;
        let (page, alt, attributes) = (Address::page(), self.alt(), write_attributes(config));
        let fallback = (settings.form == Form::Element && settings.has_picture_fallback)
            .then(|| preview::data_address(&config.svg()));
        let (heading, language) = (config.heading(), Language::current().tag());
        let is_one_step = settings.form == Form::Picture && !settings.is_sheet();
        // Markdown cannot say how large to show a picture, so its file must have that size.
        let density = if is_one_step && settings.is_markdown && !settings.is_svg { 1 } else { 2 };
        let snippet = Snippet {
            density,
            puzzle: T::PUZZLE,
            page: &page,
            fragment,
            heading: &heading,
            language: &language,
            alt: &alt,
            attributes: &attributes,
            controls: config.presentation().controls,
            fallback: fallback.as_deref(),
            theme: settings.theme,
            is_sheet: settings.is_sheet(),
            is_svg: settings.is_svg,
            is_markdown: settings.is_markdown,
            width: if is_one_step { settings.width } else { SEQUENCE_WIDTH },
        };
        let files = self.subject(&snippet).map(|subject| {
            html! { <Files<T> config={config.clone()} {subject} {density} ending={snippet.picture_ending()} name={snippet.file_name()} /> }
        });
        if settings.form == Form::Animation && film::check(config.length()).is_err() {
            return (self.preview(&snippet), block("", files));
        }
        let code = match settings.form {
            Form::Link => Address::to_share(config.plain_page(), fragment),
            form => snippet.write(form),
        };
        let qr = (settings.form == Form::Link && !has_error).then(|| qr::view(&code));
        // Of a picture, the file is the main thing, and a plain "Copy" would promise to copy that.
        let (class, copy) = match settings.form {
            Form::Picture | Form::Animation => ("row taking of-file", say!(share.copy_text)),
            _ => ("row taking", say!(share.copy)),
        };
        let result = [
            block(
                class,
                [
                    block("", files),
                    reporting_copy_button(copy, (!has_error).then(|| code.clone()), self.on_copied.clone()),
                ],
            ),
            block(
                "to-paste",
                [
                    html! { <textarea readonly=true rows="3" aria-label={say!(share.text_to_paste)} value={code} /> },
                    qr.unwrap_or_default(),
                ],
            ),
        ];
        let aside = match settings.form {
            Form::Animation => Some(say!(share.text_is_for_gif)),
            Form::Element | Form::Frame => Some(say!(share.preview_is_a_try)),
            Form::Link | Form::Picture => None,
        };
        let aside = aside.map(|words| text("p", "note", words));
        (self.preview(&snippet), block("stack", result.into_iter().chain(aside)))
    }

    fn subject(&self, snippet: &Snippet) -> Option<Subject> {
        match self.settings.form {
            Form::Element if browser::is_published() && !self.has_error => Some(Subject::OneFile(snippet.tag())),
            Form::Link | Form::Element | Form::Frame => None,
            Form::Animation => Some(Subject::Animation),
            Form::Picture if self.settings.is_sheet() => Some(Subject::Sheet),
            Form::Picture => Some(Subject::Position { width: self.settings.width }),
        }
    }

    fn alt(&self) -> String {
        let (title, count) = (self.config.heading(), self.config.length());
        match self.settings.form {
            Form::Animation => say!(share.animation_alt, count, title),
            _ if self.settings.is_sheet() => {
                sentences([say!(share.sheet_alt, count, title)].into_iter().chain(self.config.reel().note()))
            }
            _ => self.config.description(),
        }
    }

    fn preview(&self, snippet: &Snippet) -> Html {
        let config = self.config;
        let live = |config: &T| {
            let (attributes, controls) = (&write_attributes(config), config.presentation().controls);
            // An exercise keeps its words back until its reader has begun, but their writer must see them.
            let style =
                if self.captioning.is_some() { "<style>::part(sentence) { visibility: visible }</style>" } else { "" };
            preview::live(&(Snippet { attributes, controls, ..*snippet }.write(Form::Element) + style))
        };
        let presented = |presentation, made| {
            let mut config = config.clone();
            *config.presentation_mut() = presentation;
            config.set_cursor(made);
            live(&config)
        };
        let linked = || link::open::<T>(snippet.fragment).whole().expect("a link that was written can be read");
        match (self.settings.form, self.captioning) {
            (Form::Picture, _) => match if self.settings.is_sheet() { config.sheet() } else { Ok(config.svg()) } {
                Ok(svg) => preview::picture(&svg, snippet.alt),
                Err(limit) => alert(sentence(limit), Html::default()),
            },
            (_, Some(made)) => {
                let text = Some(Text { sentence: true, ..config.presentation().text.unwrap_or(config.usual_text()) });
                let player =
                    Presentation { controls: Some(Controls::Player), autoplay: false, text, ..config.presentation() };
                presented(player, made + T::CAPTION_LAG)
            }
            (Form::Element, _) => live(config),
            (Form::Frame, _) => live(&linked()),
            (Form::Link, _) => preview::picture(&linked().svg(), snippet.alt),
            (Form::Animation, _) => {
                let bare = Some(Controls::Bare);
                presented(Presentation { controls: bare, autoplay: true, repeats: true, ..config.presentation() }, 0)
            }
        }
    }
}
