//! Getting solutions, lessons and scrambles from the worker, and saying how that goes.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::cube::{Facelets, PartialFacelets, RealCube, Step, Unsolvable};
use crate::phrases::sentence;
use crate::play::Session;
use crate::play::cube::lesson::Lesson;
use crate::play::cube::{Action, CubeSession, Found, Guide, Job, Script};
use crate::play::messages::Reply;
use crate::ui::browser;
use crate::ui::controls::{alert, block, button, link, sending, status};
use crate::ui::share::Solution;
use crate::ui::worker::{NotLoaded, Worker};

/// A worker that the system ends for want of memory sends no error. It just falls silent.
const LONGEST_SILENCE_MS: u32 = 30_000;

#[derive(Clone, Copy)]
pub enum Request {
    Guide(Guide),
    Scramble,
    Cancel,
    /// Whatever the guide on show lacks.
    Needs,
}

pub enum Message {
    Request(Request),
    Reply(Result<Reply<Job>, NotLoaded>),
    Silence,
}

#[derive(PartialEq)]
enum State {
    Ready,
    /// `percent` is `None` until the worker is first heard from.
    Busy {
        job: Job,
        percent: Option<usize>,
    },
    Cancelled,
    TextHasError,
    ColoursUnknown,
    SolvedAlready,
    Impossible(Unsolvable),
    GaveUp,
    NotLoaded,
    Stopped,
}

/// The work that was on show when something was asked. Once that changes, the answer is of no use.
struct Subject {
    script: Script,
    cursor: usize,
}

impl Subject {
    fn is_on_show(&self, session: &CubeSession) -> bool {
        // A guide is about the start of its moves, wherever the playback is.
        self.script == *session.script() && (session.guide().is_some() || self.cursor == session.playback().cursor)
    }
}

pub struct Coach {
    state: State,
    /// There is one unless the state is `Ready`.
    subject: Option<Subject>,
    /// The last lesson that was worked out.
    taught: Option<(Job, Vec<Step>)>,
    /// The same, if those are the moves on show.
    pub lesson: Option<Rc<Lesson>>,
    /// Kept between jobs, since its tables take a moment to make.
    worker: Option<Worker<Job>>,
    watchdog: Option<Timeout>,
    on_message: Callback<Message>,
}

impl Coach {
    pub fn new(on_message: Callback<Message>) -> Self {
        Self {
            state: State::Ready,
            subject: None,
            taught: None,
            lesson: None,
            worker: None,
            watchdog: None,
            on_message,
        }
    }

    pub fn requesting(&self, request: Request) -> Callback<()> {
        sending(&self.on_message.reform(Message::Request), request)
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.state, State::Busy { .. })
    }

    pub fn solution(&self, session: &CubeSession) -> Solution {
        match self.state {
            State::Busy { .. } => Solution::Coming,
            _ if session.run().facelets(session.playback().cursor).is_solved() => Solution::Unavailable,
            _ => Solution::OnRequest {
                on_request: self.requesting(Request::Guide(Guide::Solution)),
                failure: self.failure(session),
            },
        }
    }

    fn failure(&self, session: &CubeSession) -> Option<String> {
        Some(match &self.state {
            State::Impossible(reason) => reason.describe(&session.style().colour_names()),
            State::ColoursUnknown => "some of this cube's colours are unknown".to_owned(),
            State::GaveUp => "the solver found no solution".to_owned(),
            State::NotLoaded => NotLoaded.to_string(),
            State::Stopped => "the solver stopped before it was done, perhaps short of memory. Try again".to_owned(),
            _ => return None,
        })
    }

    /// Returns what the session is to do about it.
    pub fn update(&mut self, message: Message, session: &CubeSession) -> Option<Action> {
        let State::Busy { percent, .. } = &mut self.state else {
            return if let Message::Request(request) = message { self.begin(request, session) } else { None };
        };
        match message {
            Message::Request(Request::Cancel) => self.stop(State::Cancelled),
            Message::Request(_) => {}
            Message::Reply(Ok(Reply::Progress(done))) => {
                *percent = Some(done);
                let on_message = self.on_message.clone();
                self.watchdog = Some(Timeout::new(LONGEST_SILENCE_MS, move || on_message.emit(Message::Silence)));
            }
            Message::Reply(Ok(Reply::Answer(found))) => return self.take(found, session),
            Message::Reply(Err(NotLoaded)) if percent.is_none() => self.stop(State::NotLoaded),
            Message::Reply(Err(NotLoaded)) | Message::Silence => self.stop(State::Stopped),
        }
        None
    }

    /// To be called whenever the session may have changed. A guide gets what it lacks without being asked.
    pub fn follow(&mut self, session: &CubeSession) {
        if self.subject.take_if(|subject| !subject.is_on_show(session)).is_some() {
            self.stop(State::Ready);
        }
        let steps = self.taught.as_ref().filter(|(job, _)| Job::needed_by(session).as_ref() == Some(job));
        self.lesson = steps.and_then(|(_, steps)| Lesson::of(steps, session.run())).map(Rc::new);
        let lacks_moves = session.guide().is_some() && session.length() == 0;
        let lacks_words = steps.is_none() && Job::needed_by(session).is_some();
        if self.state == State::Ready && (lacks_moves || lacks_words) {
            self.begin(Request::Needs, session);
        }
    }

    fn begin(&mut self, request: Request, session: &CubeSession) -> Option<Action> {
        let job = match request {
            Request::Cancel => return None,
            Request::Needs => Job::needed_by(session),
            Request::Guide(guide) => {
                session.to_solve().map(|cube| Job::guiding(guide, cube, session.style().colour_names()))
            }
            Request::Scramble => match (session.script().size, browser::seed()) {
                (size, seed) if Job::can_scramble(size) => Some(Job::Scramble { size, seed: seed as u32 }),
                (_, seed) => return Some(Action::Scramble { seed }),
            },
        };
        self.subject = Some(Subject { script: session.script().clone(), cursor: session.playback().cursor });
        self.state = match job {
            Some(job) => job.facelets().and_then(refusal).unwrap_or_else(|| self.ask(job)),
            None if session.is_readable() => State::ColoursUnknown,
            None => {
                browser::reveal(".panel .alert");
                State::TextHasError
            }
        };
        None
    }

    fn ask(&mut self, job: Job) -> State {
        match &self.worker {
            Some(worker) => worker.ask(&job),
            None => self.worker = Worker::start(&job, self.on_message.reform(Message::Reply)),
        }
        State::Busy { job, percent: None }
    }

    /// The search cannot be interrupted, so a busy worker is ended.
    fn stop(&mut self, state: State) {
        if self.is_busy() {
            self.worker = None;
        }
        (self.state, self.watchdog) = (state, None);
    }

    fn take(&mut self, found: Found, session: &CubeSession) -> Option<Action> {
        self.watchdog = None;
        let State::Busy { job, .. } = std::mem::replace(&mut self.state, State::GaveUp) else { return None };
        let action = job.showing(&found)?;
        (self.state, self.subject) = (State::Ready, None);
        if let Found::Lesson(_, steps) = found {
            self.taught = Some((job, steps));
        }
        // A lesson's link has its moves already, and lacked only their words.
        if session.guide().is_some() && session.length() > 0 {
            self.follow(session);
            return None;
        }
        Some(action)
    }

    /// How the work is going, or what came of it.
    pub fn view(&self, session: &CubeSession) -> Html {
        let style = session.style();
        let note = match &self.state {
            State::Busy { job: Job::Scramble { .. }, .. } => "Scrambling…",
            State::Busy { .. } => "Solving…",
            State::TextHasError => "The text has an error, so there is no cube to solve yet.",
            State::SolvedAlready => "This cube is solved already.",
            _ => "",
        };
        let to_stickers = || {
            let colours = session.run().facelets(session.playback().cursor).recoloured(style.usual_faces());
            link("button", format!("#my-cube.{}", colours.to_string().replace('?', "-")), "Look at the stickers".into())
        };
        let remedy = matches!(self.state, State::Impossible(_) | State::ColoursUnknown).then(to_stickers);
        let control = match self.state {
            State::Busy { percent, .. } => {
                let value = percent.filter(|&percent| percent > 0).map(|percent| percent.to_string());
                let bar = html! { <progress max="100" {value} aria-label="Progress" /> };
                Some(block("working", [bar, button("Cancel", self.requesting(Request::Cancel)).view()]))
            }
            // The editor has buttons of its own to ask again with.
            State::Cancelled | State::NotLoaded | State::Stopped if session.guide().is_some() => {
                Some(block("row", [button("Try again", self.requesting(Request::Needs)).view()]))
            }
            _ => None,
        };
        let failure = self.failure(session).map(|cause| alert(&sentence(&cause), remedy.unwrap_or_default()));
        block("stack coach", [status("note", note.into()), block("", failure), block("", control)])
    }
}

/// Why there is nothing to ask the worker about this cube, if that is so.
fn refusal(cube: &Facelets) -> Option<State> {
    match RealCube::of(cube) {
        Err(reason) => Some(State::Impossible(reason)),
        Ok(_) => PartialFacelets::from(cube).is_solved().then_some(State::SolvedAlready),
    }
}
