//! The dialog: a figure in each form that a host might take.

use yew::prelude::*;

use super::captions::Captions;
use super::clipboard::{Clipboard, copy_link};
use super::outcome::Outcome;
use super::selection::Selection;
use super::sending::{Sent, send_link};
use super::settings::{Extent, Settings};
use super::{design, preview};
use crate::export::Exportable;
use crate::play::design::Design;
use crate::play::element::Embeddable;
use crate::play::form::Form;
use crate::play::link;
use crate::play::{Command, Session};
use crate::scene::View;
use crate::ui::controls::{alert, block, button, dismiss, segments, sending, status, text, title_field};
use crate::ui::driver::PageContext;
use crate::ui::modal::Modal;
use crate::ui::{browser, icons};
use crate::words::{Narrated, say, sentence, sentences};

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

/// The dialog's button, which is off unless the puzzle `is_sound`.
///
/// Every stage must end with this. Yew pairs children from the end, so the dialog then stays open when a
/// solver's answer replaces the rest of the stage.
pub fn share_tool<S: Session<Config: Exportable>>(
    page: &PageContext<S>,
    is_sound: bool,
    solution: SolutionOffer,
) -> Html {
    let driver = page.driver;
    // A pause would also cancel a search.
    let on_open =
        if driver.session().playback().playing { driver.commanding(driver.pause()) } else { Callback::noop() };
    let on_title = driver.on_command.reform(Command::Retitle);
    let on_caption = driver.on_command.reform(|(made, text)| Command::Caption { made, text });
    let moved_view = Some(driver.view).filter(|&view| view != page.session.home_view());
    html! {
        <Share<S::Config>
            config={driver.session().config_to_share()}
            enabled={is_sound}
            design={page.design.clone()}
            on_design={page.on_design}
            {moved_view} {solution} {on_open} {on_title} {on_caption}
        />
    }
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
    on_caption: Callback<(usize, String)>,
    on_design: Callback<Design>,
}

#[derive(Clone)]
enum Message {
    Open,
    /// Something of the dialog's is on the clipboard now, or failed to get there.
    Copied(Clipboard),
    Close,
    Closed,
    Settings(Settings),
    Caption(Option<usize>),
    CopyLink,
    /// Clears the design, or brings back the one that was cleared.
    ToggleDesign,
}

struct Share<T> {
    dialog: Modal,
    settings: Settings,
    /// The moves before the one whose caption is being written.
    captioning: Option<usize>,
    clipboard: Clipboard,
    /// The design that was cleared since the dialog opened.
    cleared: Design,
    puzzle: std::marker::PhantomData<T>,
}

impl<T: Embeddable + Exportable> Component for Share<T> {
    type Message = Message;
    type Properties = Props<T>;

    fn create(_: &Context<Self>) -> Self {
        Self {
            dialog: Modal::default(),
            settings: Settings::default(),
            captioning: None,
            clipboard: Clipboard::Other,
            cleared: Design::default(),
            puzzle: std::marker::PhantomData,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Open => {
                ctx.props().on_open.emit(());
                self.dialog.open();
                (self.captioning, self.clipboard, self.cleared) = (None, Clipboard::Other, Design::default());
                // An author who is making figures has their last snippet on the clipboard, and wants no link.
                // A winner has two links to choose from.
                let selection = self.selection(ctx.props());
                let has_won = selection.is_unsolved() && selection.game.cursor() > 0;
                if let Some((config, address)) = selection.link().filter(|_| !has_won) {
                    ctx.link().send_future(async move {
                        match send_link(&config.heading(), &address, &config.svg()).await {
                            Sent::Shared => Message::Close,
                            Sent::Copied => Message::Copied(Clipboard::Link),
                            Sent::Not => Message::Copied(Clipboard::Other),
                        }
                    });
                }
            }
            Message::Close => self.dialog.close(),
            Message::Copied(clipboard) => self.clipboard = clipboard,
            // Whoever was told that the link is copied must not paste it as it was before their changes.
            Message::Closed if self.clipboard == Clipboard::EarlierLink => self.copy_link(ctx),
            Message::Closed => {}
            Message::Settings(settings) => {
                let before = std::mem::replace(&mut self.settings, settings);
                // Whoever has been at the link must not paste the one for another step.
                let was_at_link = before.form == Form::Link || self.clipboard != Clipboard::Other;
                if was_at_link {
                    self.copy_link(ctx);
                }
            }
            Message::Caption(made) => self.captioning = made,
            Message::CopyLink => self.copy_link(ctx),
            Message::ToggleDesign => {
                let Props { design, on_design, .. } = ctx.props();
                let cleared = std::mem::replace(&mut self.cleared, design.clone());
                on_design.emit(if design.is_empty() { cleared } else { Design::default() });
            }
        }
        true
    }

    fn changed(&mut self, ctx: &Context<Self>, before: &Props<T>) -> bool {
        // To copy again at each letter would overwrite what the writer was about to paste into the title.
        let is_changed = ctx.props().design != before.design || ctx.props().config != before.config;
        if is_changed && self.clipboard == Clipboard::Link {
            self.clipboard = Clipboard::EarlierLink;
        }
        // What to show was chosen for the game as it stood.
        if ctx.props().config != before.config && !self.dialog.is_open() {
            self.settings.extent = None;
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let on_message = ctx.link().callback(|message| message);
        let opener = button(say!(share.share), sending(&on_message, Message::Open)).icon(icons::OPEN).tool();
        let dialog = self.dialog.view("", say!(share.share_or_embed), sending(&on_message, Message::Closed), || {
            self.contents(ctx.props(), &on_message)
        });
        block("opener", [opener.enabled(ctx.props().enabled).view(), dialog])
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.dialog.rendered();
    }
}

impl<T: Embeddable + Exportable> Share<T> {
    fn selection<'a>(&self, props: &'a Props<T>) -> Selection<'a, T> {
        Selection { game: &props.config, design: &props.design, settings: self.settings }
    }

    fn copy_link(&self, ctx: &Context<Self>) {
        let Some((_, address)) = self.selection(ctx.props()).link() else { return };
        ctx.link().send_future(async { Message::Copied(copy_link(address).await) });
    }

    fn contents(&self, props: &Props<T>, on_message: &Callback<Message>) -> Html {
        let selection = self.selection(props);
        let (settings, config) = (self.settings, selection.chosen());
        let (preview, result) = match link::write(&selection.linked()) {
            Ok(_) if settings.form == Form::Animation && config.length() == 0 => {
                (preview::picture(&config.svg(), &config.description()), nothing_to_animate(props))
            }
            Ok(fragment) => {
                let has_error = !selection.errors().is_empty();
                let captioning = self.captioning.filter(|_| selection.takes_captions());
                let on_copied = sending(on_message, Message::Copied(Clipboard::after_copying(settings.form)));
                Outcome { config: &config, settings, fragment: &fragment, has_error, captioning, on_copied }.view()
            }
            Err(too_long) => (Html::default(), alert(too_long.to_string(), Html::default())),
        };
        let heading = block(
            "heading",
            [text("h2", "", say!(share.share_or_embed)), dismiss(sending(on_message, Message::Close))],
        );
        let halves =
            block("halves", [block("stack", [block("preview", [preview]), result]), self.choices(props, on_message)]);
        let on_form = on_message.reform(move |form| Message::Settings(Settings { form, ..settings }));
        let tabs = segments(say!(share.form), &Form::ALL.map(|form| (name_of(form), form)), settings.form, on_form);
        let with_moves = Message::Settings(Settings { extent: Some(Extent::ThisStep), ..settings });
        let instead =
            selection.is_unsolved().then(|| button(say!(share.with_my_folds), sending(on_message, with_moves)).view());
        let aside = (self.captioning.is_some() && selection.takes_captions() && settings.form != Form::Picture)
            .then(|| say!(share.previews_caption));
        let problems = selection.errors_or_warnings().into_iter().map(|words| alert(words, Html::default()));
        let note = aside.unwrap_or_else(|| selection.note(self.clipboard == Clipboard::Link));
        block(
            "stack",
            [
                heading,
                tabs,
                block(
                    "stack about",
                    [status("note", note.into())].into_iter().chain(instead.map(|button| block("row", [button]))),
                ),
                halves,
                // They stay in sight, and two such blocks would cover each other.
                block("stack errors", problems.chain(self.outdated_link(props, on_message))),
            ],
        )
    }

    fn choices(&self, props: &Props<T>, on_message: &Callback<Message>) -> Html {
        let selection = self.selection(props);
        let (designed, on_settings) = (selection.designed(), on_message.reform(Message::Settings));
        let config = &designed.config;
        let design = if selection.takes_design() {
            let clear =
                self.clearing(props).map(|label| button(label, sending(on_message, Message::ToggleDesign)).view());
            design::view(&props.design, &designed, self.settings, props.moved_view, &props.on_design, clear)
        } else {
            text("p", "note", say!(share.guides_real_cube))
        };
        let title = title_field(say!(share.title), config.title(), &props.on_title);
        let captions = selection.takes_captions().then(|| {
            let current = self.captioning.and_then(|made| props.config.caption(made));
            let (on_move, on_caption) = (on_message.reform(Message::Caption), props.on_caption.clone());
            html! { <Captions {current} length={config.length()} {on_move} {on_caption} /> }
        });

        let notes = config.reel().note().into_iter().chain(selection.note_on_pictures());
        let parts = [
            block("stack", notes.map(|note| text("p", "remark", note))),
            title,
            block("", captions),
            block("", self.settings.extents(config, props.config.cursor(), &on_settings)),
            design,
            block("options", self.settings.for_host(&on_settings)),
            block("", see_options()),
        ];
        block("stack", parts)
    }

    fn clearing(&self, props: &Props<T>) -> Option<String> {
        match (props.design.is_empty(), self.cleared.is_empty()) {
            (false, _) => Some(say!(share.clear_the_design)),
            (true, false) => Some(say!(share.design_back)),
            (true, true) => None,
        }
    }

    /// It stays in sight, as errors do, since on a phone the fields are far below the link.
    fn outdated_link(&self, props: &Props<T>, on_message: &Callback<Message>) -> Option<Html> {
        let copy = button(say!(share.copy_new_link), sending(on_message, Message::CopyLink)).view();
        let is_outdated = self.settings.form == Form::Link && self.clipboard == Clipboard::EarlierLink;
        let words = [say!(share.link_changed)]
            .into_iter()
            .chain(self.selection(props).is_unsolved().then(|| say!(share.lacks_solution)));
        is_outdated.then(|| block("box heading", [status("note", sentences(words).into()), copy]))
    }
}

/// The page's own Embed tab says where that is. The npm package has no such page of its own.
fn see_options() -> Option<Html> {
    let href = browser::find("nav [data-say=embed]")?.get_attribute("href")?;
    Some(html! { <a {href} target="_blank">{ say!(share.see_options) }</a> })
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

fn nothing_to_animate<T: Embeddable>(props: &Props<T>) -> Html {
    let offer = match &props.solution {
        SolutionOffer::Unavailable => Html::default(),
        SolutionOffer::OnRequest { on_request, failure } => {
            let failure = failure.as_ref().map(|cause| alert(sentence(cause), Html::default()));
            let ask = button(say!(share.animate_its_solution), on_request.clone()).primary().view();
            block("stack", [ask, text("p", "note", say!(share.solution_is_new_game)), block("", failure)])
        }
        SolutionOffer::Coming => button(say!(common.solving), Callback::noop()).enabled(false).view(),
    };
    block("stack", [text("p", "remark", say!(share.nothing_to_animate)), offer])
}
