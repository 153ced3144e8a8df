//! The dialog: a figure in each form that a host might take.

use yew::prelude::*;

use super::files::{Files, Subject};
use super::{design, preview};
use crate::export::{Exportable, film};
use crate::play::design::Design;
use crate::play::element::{Embeddable, write_attributes};
use crate::play::form::Form;
use crate::play::link::{self, MAX_LENGTH};
use crate::words::{Language, Narrated};

use crate::play::presentation::{Controls, Presentation};
use crate::play::snippet::Snippet;
use crate::play::{Command, Session};
use crate::scene::{Source, View};
use crate::ui::address::Address;
use crate::ui::controls::{alert, block, button, dismiss, menu, segments, sending, text};
use crate::ui::copy::copy_button;
use crate::ui::driver::Desk;
use crate::ui::modal::Modal;
use crate::ui::{events, icons};
use crate::words::{say, sentence, sentences};

/// Whether a puzzle with no moves can be given those of its solution, to have something to animate.
#[derive(Clone, PartialEq)]
pub enum SolutionOffer {
    Unavailable,
    /// `failure` is why the last request gave none.
    OnRequest {
        on_request: Callback<()>,
        failure: Option<String>,
    },
    Coming,
}

/// "Copy link", which is off unless the puzzle `is_sound`, and one `extra` button.
pub fn link_row<S: Session>(desk: &Desk<S>, is_sound: bool, extra: Html) -> Html {
    let first = match desk.driver.link() {
        Ok(link) => copy_button(say!(share.copy_link), is_sound.then(|| format!("{}#{link}", Address::page()))),
        Err(_) => text("p", "note", say!(share.too_long, limit = MAX_LENGTH)),
    };
    block("row sharing", [first, extra])
}

/// The dialog's button, which is off unless the puzzle `is_sound`.
///
/// Every stage must end with this. Yew pairs children from the end, so the dialog then stays open when a
/// solver's answer replaces the rest of the stage.
pub fn share_tool<S: Session<Config: Exportable>>(desk: &Desk<S>, is_sound: bool, solution: SolutionOffer) -> Html {
    let driver = desk.driver;
    // A pause would also cancel a search.
    let on_open =
        if driver.session().playback().playing { driver.commanding(driver.pause()) } else { Callback::noop() };
    let on_title = driver.on_command.reform(Command::Retitle);
    let moved_view = Some(driver.view).filter(|&view| view != desk.session.home_view());
    html! {
        <Share<S::Config>
            config={driver.session().config()}
            enabled={is_sound}
            design={desk.design.clone()}
            on_design={desk.on_design}
            {moved_view} {solution} {on_open} {on_title}
        />
    }
}

/// What is shared of a sequence.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    ThisStep,
    Beginning,
    /// As a sheet, in a picture. The other forms open at the beginning.
    EveryStep,
}

#[derive(PartialEq, Properties)]
struct Props<T: PartialEq> {
    /// The game, with no design over it.
    config: T,
    design: Design,
    enabled: bool,
    moved_view: Option<View>,
    solution: SolutionOffer,
    /// Pauses the playback, so that what is shared holds still.
    on_open: Callback<()>,
    on_title: Callback<String>,
    on_design: Callback<Design>,
}

#[derive(Clone)]
enum Message {
    Open,
    Close,
    Closed,
    Form(Form),
    Extent(Extent),
    Theme(&'static str),
    Fallback { is_picture: bool },
    Markup { is_markdown: bool },
}

struct Share<T> {
    dialog: Modal,
    form: Form,
    /// `None` until the person chooses.
    part: Option<Extent>,
    theme: &'static str,
    has_picture_fallback: bool,
    is_markdown: bool,
    puzzle: std::marker::PhantomData<T>,
}

impl<T: Embeddable + Exportable> Component for Share<T> {
    type Message = Message;
    type Properties = Props<T>;

    fn create(_: &Context<Self>) -> Self {
        Self {
            dialog: Modal::default(),
            form: Form::Link,
            part: None,
            theme: "auto",
            has_picture_fallback: false,
            is_markdown: false,
            puzzle: std::marker::PhantomData,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Open => {
                ctx.props().on_open.emit(());
                self.dialog.open();
                self.part = None;
            }
            Message::Close => self.dialog.close(),
            Message::Closed => {}
            Message::Form(form) => self.form = form,
            Message::Extent(part) => self.part = Some(part),
            Message::Theme(theme) => self.theme = theme,
            Message::Fallback { is_picture } => self.has_picture_fallback = is_picture,
            Message::Markup { is_markdown } => self.is_markdown = is_markdown,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let on_message = ctx.link().callback(|message| message);
        let opener = button(say!(share.share), sending(&on_message, Message::Open)).icon(icons::OPEN).tool();
        let dialog = self.dialog.view("", say!(share.share_or_embed), sending(&on_message, Message::Closed), || {
            self.contents(ctx, &on_message)
        });
        block("opener", [opener.enabled(ctx.props().enabled).view(), dialog])
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.dialog.rendered();
    }
}

impl<T: Embeddable + Exportable> Share<T> {
    fn part(&self, config: &T) -> Extent {
        // A player that began at its end would have nothing to play.
        let is_spent_player = matches!(self.form, Form::Element | Form::Frame)
            && matches!(config.presentation().controls, None | Some(Controls::Player))
            && config.cursor() == config.length();
        match self.part {
            Some(Extent::EveryStep) if self.form != Form::Picture => Extent::Beginning,
            Some(part) => part,
            None if is_spent_player => Extent::Beginning,
            None => Extent::ThisStep,
        }
    }

    /// A link that guides a real toy shows that toy, and nothing else.
    fn takes_design(&self, props: &Props<T>) -> bool {
        self.form != Form::Link || !props.config.guides_real_toy()
    }

    fn chosen(&self, props: &Props<T>) -> T {
        let mut config =
            if self.takes_design(props) { props.design.over(&props.config).config } else { props.config.clone() };
        if self.part(&config) != Extent::ThisStep || self.form == Form::Animation {
            config.set_cursor(0);
        }
        config
    }

    fn is_sheet(&self) -> bool {
        self.form == Form::Picture && self.part == Some(Extent::EveryStep)
    }

    fn contents(&self, ctx: &Context<Self>, on_message: &Callback<Message>) -> Html {
        let forms = Form::ALL.map(|form| (name_of(form), form));
        let config = self.chosen(ctx.props());
        let (preview, result) = match link::write(&config) {
            Ok(_) if self.form == Form::Animation && config.length() == 0 => {
                (preview::picture(&config.svg(), &config.description()), nothing_to_animate(&ctx.props().solution))
            }
            Ok(fragment) => {
                let props = ctx.props();
                let has_error = self.takes_design(props)
                    && design::errors(&props.design.over(&props.config), self.form).next().is_some();
                self.outcome(&config, &fragment, has_error)
            }
            Err(too_long) => (Html::default(), alert(too_long.to_string(), Html::default())),
        };
        let heading = block(
            "heading",
            [text("h2", "", say!(share.share_or_embed)), dismiss(sending(on_message, Message::Close))],
        );
        let halves = block(
            "halves",
            [block("stack", [block("preview", [preview]), result]), self.choices(ctx.props(), on_message)],
        );
        let tabs = segments(say!(share.form), &forms, self.form, on_message.reform(Message::Form));
        block("stack", [heading, tabs, text("p", "note", use_of(self.form)), halves])
    }

    fn alt(&self, config: &T) -> String {
        let (title, count) = (config.heading(), config.length());
        match self.form {
            Form::Animation => say!(share.animation_alt, count, title),
            _ if self.is_sheet() => {
                sentences([say!(share.sheet_alt, count, title)].into_iter().chain(config.reel().note()))
            }
            _ => config.description(),
        }
    }

    /// The preview, and what there is to take away.
    fn outcome(&self, config: &T, fragment: &str, has_error: bool) -> (Html, Html) {
        let (page, alt, attributes) = (Address::page(), self.alt(config), write_attributes(config));
        let fallback =
            (self.form == Form::Element && self.has_picture_fallback).then(|| preview::data_address(&config.svg()));
        let (heading, language) = (config.heading(), Language::current().tag());
        let snippet = Snippet {
            puzzle: T::PUZZLE,
            page: &page,
            fragment,
            heading: &heading,
            language: &language,
            alt: &alt,
            attributes: &attributes,
            controls: config.presentation().controls,
            fallback: fallback.as_deref(),
            theme: self.theme,
            is_sheet: self.is_sheet(),
            is_markdown: self.is_markdown,
        };
        let code = snippet.write(self.form);
        let subject = match self.form {
            Form::Link | Form::Element | Form::Frame => None,
            Form::Animation => Some(Subject::Animation),
            Form::Picture => Some(if self.is_sheet() { Subject::Sheet } else { Subject::Position }),
        };
        let files =
            subject.map(|subject| html! { <Files<T> config={config.clone()} {subject} name={snippet.file_name()} /> });
        if self.form == Form::Animation && film::check(config.length()).is_err() {
            return (self.preview(config, &snippet), block("", files));
        }
        let result = [
            block("", files),
            copy_button(say!(share.copy), (!has_error).then(|| code.clone())),
            html! { <textarea readonly=true rows="4" aria-label={say!(share.text_to_paste)} value={code} /> },
        ];
        (self.preview(config, &snippet), block("stack", result))
    }

    fn preview(&self, config: &T, snippet: &Snippet) -> Html {
        let live = |config: &T| {
            preview::live(&Snippet { attributes: &write_attributes(config), ..*snippet }.write(Form::Element))
        };
        let linked = || link::open::<T>(snippet.fragment).whole().expect("a link that was written can be read");
        match self.form {
            Form::Element => live(config),
            Form::Frame => live(&linked()),
            Form::Link => preview::picture(&linked().svg(), snippet.alt),
            Form::Animation => {
                let mut looping = config.clone();
                *looping.presentation_mut() = Presentation {
                    controls: Some(Controls::Bare),
                    autoplay: true,
                    repeats: true,
                    ..config.presentation()
                };
                live(&looping)
            }
            Form::Picture => match if self.is_sheet() { config.sheet() } else { Ok(config.svg()) } {
                Ok(svg) => preview::picture(&svg, snippet.alt),
                Err(limit) => alert(sentence(limit), Html::default()),
            },
        }
    }

    fn choices(&self, props: &Props<T>, on_message: &Callback<Message>) -> Html {
        let designed = props.design.over(&props.config);
        let config = &designed.config;
        let design = if self.takes_design(props) {
            design::view(&props.design, &designed, self.form, props.moved_view, &props.on_design)
        } else {
            text("p", "note", say!(share.guides_real_cube))
        };
        let oninput = props.on_title.reform(|event: InputEvent| events::value(&event));
        let title = html! {
            <label class="field">
                <span>{ say!(share.title) }</span>
                <input type="text" dir="auto" maxlength="200" value={config.title().to_owned()} {oninput} />
            </label>
        };
        let notes = config.reel().note().into_iter().chain(self.note_on_pictures(config));
        let parts = [
            block("stack", notes.map(|note| text("p", "remark", note))),
            title,
            block("", (config.length() > 0 && self.form != Form::Animation).then(|| self.parts(config, on_message))),
            design,
            block("options", self.for_host(on_message)),
            html! { <a href="post/options.html" target="_blank">{ say!(share.see_options) }</a> },
        ];
        block("stack", parts)
    }

    /// Where an author's own pictures cannot go.
    fn note_on_pictures(&self, config: &T) -> Option<String> {
        let sources = config.sources();
        match self.form {
            Form::Link | Form::Frame if !sources.is_empty() => Some(say!(share.link_lacks_pictures)),
            Form::Picture | Form::Animation if !sources.iter().all(Source::is_embedded) => {
                Some(say!(share.file_lacks_pictures))
            }
            _ => None,
        }
    }

    fn parts(&self, config: &T, on_message: &Callback<Message>) -> Html {
        let mut parts = vec![(say!(share.this_step), Extent::ThisStep), (say!(share.the_beginning), Extent::Beginning)];
        if self.form == Form::Picture {
            parts.push((say!(share.every_step), Extent::EveryStep));
        }
        segments(say!(share.what_to_show), &parts, self.part(config), on_message.reform(Message::Extent))
    }

    fn for_host(&self, on_message: &Callback<Message>) -> Vec<Html> {
        let themes =
            [(say!(common.automatic), "auto"), (say!(share.light_theme), "light"), (say!(share.dark_theme), "dark")];
        let theme = menu(say!(share.theme), themes, &self.theme, on_message.reform(Message::Theme));
        let on_fallback = on_message.reform(|is_picture| Message::Fallback { is_picture });
        let fallback = menu(
            say!(share.fallback),
            [(say!(share.a_link), false), (say!(share.a_picture), true)],
            &self.has_picture_fallback,
            on_fallback,
        );
        let on_markup = on_message.reform(|is_markdown| Message::Markup { is_markdown });
        let markup = menu(
            say!(share.markup),
            [(String::from("HTML"), false), (String::from("Markdown"), true)],
            &self.is_markdown,
            on_markup,
        );
        match self.form {
            Form::Link => Vec::new(),
            Form::Element => vec![theme, fallback],
            Form::Frame => vec![theme],
            Form::Picture | Form::Animation => vec![markup],
        }
    }
}

fn name_of(form: Form) -> String {
    match form {
        Form::Link => say!(share.link),
        Form::Element => say!(share.element),
        Form::Frame => say!(share.frame),
        Form::Picture => say!(share.picture),
        Form::Animation => say!(share.animation),
    }
}

fn use_of(form: Form) -> String {
    match form {
        Form::Link => say!(share.link_use),
        Form::Element => say!(share.element_use),
        Form::Frame => say!(share.frame_use),
        Form::Picture | Form::Animation => say!(share.file_use),
    }
}

fn nothing_to_animate(solution: &SolutionOffer) -> Html {
    let offer = match solution {
        SolutionOffer::Unavailable => Html::default(),
        SolutionOffer::OnRequest { on_request, failure } => {
            let failure = failure.as_ref().map(|cause| alert(sentence(cause), Html::default()));
            block(
                "stack",
                [button(say!(share.animate_its_solution), on_request.clone()).primary().view(), block("", failure)],
            )
        }
        SolutionOffer::Coming => button(say!(common.solving), Callback::noop()).enabled(false).view(),
    };
    block("stack", [text("p", "remark", say!(share.nothing_to_animate)), offer])
}
