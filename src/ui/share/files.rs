//! The buttons that save a figure as a picture or an animation.

use web_sys::AbortController;
use yew::prelude::*;

use super::sending::save_one_file;
use crate::export::Exportable;
use crate::export::film::{self, Film};
use crate::play::presentation::Controls;
use crate::ui::controls::{alert, block, button, sending, text};
use crate::ui::{downloads, icons};
use crate::words::{say, sentence};

/// Milliseconds from one frame to the next. A GIF pays for each of them in full.
const GIF_INTERVAL: usize = 50;
const VIDEO_INTERVAL: usize = 30;

#[derive(Clone, PartialEq)]
pub enum Subject {
    Position {
        width: u16,
    },
    Sheet,
    Animation,
    /// A page that plays from disk, with the markup of its element.
    OneFile(String),
}

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub config: T,
    pub subject: Subject,
    /// A PNG's pixels across each of the SVG's.
    pub density: u8,
    /// It has no ending yet.
    pub name: String,
    /// That of a picture.
    pub ending: &'static str,
}

#[derive(Clone)]
pub enum Message {
    SavePicture,
    SaveAnimation {
        is_video: bool,
    },
    SaveOneFile(String),
    /// This frame of so many is being made.
    Progress(usize, usize),
    Cancel,
    Done(Result<(), String>),
}

/// An animation that is being made. It stops when this is dropped, as when the dialog closes.
struct Recording {
    stop: AbortController,
    progress: (usize, usize),
}

impl Drop for Recording {
    fn drop(&mut self) {
        self.stop.abort();
    }
}

pub struct Files<T> {
    recording: Option<Recording>,
    failure: Option<String>,
    /// The name and the ending that were set when a picture or an animation was last saved.
    saved: Option<(String, &'static str)>,
    puzzle: std::marker::PhantomData<T>,
}

impl<T: Exportable> Component for Files<T> {
    type Message = Message;
    type Properties = Props<T>;

    fn create(_: &Context<Self>) -> Self {
        Self { recording: None, failure: None, saved: None, puzzle: std::marker::PhantomData }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let &Props { ref config, ref subject, ref name, density, ending } = ctx.props();
        match message {
            Message::SavePicture => {
                let svg = match *subject {
                    Subject::Position { width } => Ok(config.svg_of_width(Some(width))),
                    _ => config.sheet(),
                };
                // The preview says why there is no sheet.
                let Ok(svg) = svg else { return false };
                self.saved = Some((name.clone(), ending));
                let name = name.clone();
                ctx.link().send_future(async move {
                    Message::Done(downloads::save_picture(&name, ending, &svg, density).await)
                });
            }
            Message::SaveAnimation { is_video } => {
                self.saved = (!is_video).then(|| (name.clone(), ending));
                (self.recording, self.failure) = (start_animation(ctx, is_video), None)
            }
            Message::SaveOneFile(element) => {
                let is_bare = config.presentation().controls == Some(Controls::Bare);
                let bundle = format!("{}-{}", T::PUZZLE.name(), if is_bare { "figure" } else { "player" });
                let (name, title) = (name.clone(), config.heading());
                ctx.link()
                    .send_future(async move { Message::Done(save_one_file(&name, &title, &bundle, &element).await) });
            }
            Message::Progress(frame, frames) => {
                self.recording.iter_mut().for_each(|recording| recording.progress = (frame, frames))
            }
            Message::Cancel => self.recording = None,
            Message::Done(outcome) => (self.recording, self.failure) = (None, outcome.err()),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, on_message) = (ctx.props(), ctx.link().callback(|message| message));
        let save =
            |label: &str, message| button(label.to_owned(), sending(&on_message, message)).icon(icons::DOWNLOAD).view();
        let controls = match (&self.recording, &props.subject, film::check(props.config.length())) {
            (Some(Recording { progress: (frame, frames), .. }), ..) => vec![
                html! { <progress aria-label={say!(share.making_the_animation)} max={frames.to_string()} value={frame.to_string()} /> },
                button(say!(common.cancel), sending(&on_message, Message::Cancel)).view(),
            ],
            (None, Subject::OneFile(element), _) => {
                vec![save(&say!(share.one_file), Message::SaveOneFile(element.clone()))]
            }
            (None, Subject::Animation, Err(limit)) => vec![alert(sentence(limit), Html::default())],
            (None, Subject::Animation, Ok(())) => {
                let video = downloads::can_record_video()
                    .then(|| save(&say!(share.video), Message::SaveAnimation { is_video: true }));
                vec![save("GIF", Message::SaveAnimation { is_video: false }), video.unwrap_or_default()]
            }
            (None, Subject::Position { .. } | Subject::Sheet, _) => {
                vec![save(&props.ending.to_uppercase(), Message::SavePicture)]
            }
        };
        let failure = self.failure.as_ref().map(|cause| alert(say!(share.file_failed, cause), Html::default()));
        let is_outdated =
            self.saved.as_ref().is_some_and(|(name, ending)| *name != props.name || *ending != props.ending)
                && !matches!(props.subject, Subject::OneFile(_));
        let outdated = is_outdated.then(|| text("p", "remark", say!(share.save_again)));
        block("stack", [block("row saving", controls), block("", failure.or(outdated))])
    }
}

fn start_animation<T: Exportable>(ctx: &Context<Files<T>>, is_video: bool) -> Option<Recording> {
    let film = Film::new(&ctx.props().config, if is_video { VIDEO_INTERVAL } else { GIF_INTERVAL }).ok()?;
    let recording = Recording { stop: AbortController::new().ok()?, progress: (0, film.shots.len()) };
    let (name, signal, link) = (ctx.props().name.clone(), recording.stop.signal(), ctx.link().clone());
    let times = film.shots.iter().map(|shot| shot.milliseconds as u32).collect();
    let draw = move |frame: usize| {
        link.send_message(Message::Progress(frame, film.shots.len()));
        film.svg(film.shots[frame])
    };
    ctx.link().send_future_batch(async move {
        let outcome = if is_video {
            downloads::save_video(&name, times, draw, &signal).await
        } else {
            downloads::save_gif(&name, times, draw, &signal).await
        };
        // A job that was cancelled must not end the one that came after it.
        (!signal.aborted()).then_some(Message::Done(outcome))
    });
    Some(recording)
}
