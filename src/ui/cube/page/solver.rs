//! Getting solutions, lessons and scrambles from the worker, and saying how that goes.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::cube::{PartialFacelets, Pattern, RealCube, Step, Unsolvable};
use crate::play::cube::lesson::Lesson;
use crate::play::cube::standing::stickers_at;
use crate::play::cube::{Action, CubeSession, Found, Guide, Job, Script};
use crate::play::{Session, SolverFailure};
use crate::ui::browser;
use crate::ui::controls::{alert, block, button, link, sending, status};
use crate::ui::release::Task;
use crate::ui::share::SolutionOffer;
use crate::ui::worker::{self, PendingRequest};
use crate::words::cube::{ColourNames, why_unsolvable};
use crate::words::{say, sentence};
use crate::worker::messages::Reply;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Request {
    Guide(Guide),
    Make(Pattern),
    Scramble,
    Cancel,
    /// Whatever the guide on show lacks.
    CompleteGuide,
}

pub enum Message {
    Request(Request),
    Reply(Reply<Found>),
}

enum State {
    Ready,
    /// Leaving this state cancels the search.
    Busy {
        request: Request,
        job: Job,
        percent: usize,
        _asked: PendingRequest<Job>,
    },
    Cancelled,
    TextHasError,
    ColoursUnknown,
    SolvedAlready,
    MadeAlready,
    Impossible(Unsolvable),
    Failed(Request, SolverFailure),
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

pub struct Solver {
    state: State,
    /// There is one unless the state is `Ready`.
    subject: Option<Subject>,
    /// The last lesson that was worked out.
    taught: Option<(Job, Vec<Step>)>,
    /// The same, if those are the moves on show.
    pub lesson: Option<Rc<Lesson>>,
    on_message: Callback<Message>,
}

impl Solver {
    pub fn new(on_message: Callback<Message>) -> Self {
        Self { state: State::Ready, subject: None, taught: None, lesson: None, on_message }
    }

    pub fn requesting(&self, request: Request) -> Callback<()> {
        sending(&self.on_message.reform(Message::Request), request)
    }

    /// The lesson of today for the cube of a lesson's link, if the link has other moves.
    pub fn new_lesson(&self, session: &CubeSession) -> Option<Action> {
        let is_on_offer = |job: &Job| self.lesson.is_none() && Job::needed_by(session).as_ref() == Some(job);
        let (job, steps) = self.taught.as_ref().filter(|(job, _)| is_on_offer(job))?;
        job.showing(&Found::Lesson(session.script().size, steps.clone()))
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.state, State::Busy { .. })
    }

    pub fn is_scrambling(&self) -> bool {
        matches!(self.state, State::Busy { job: Job::Scramble { .. }, .. })
    }

    pub fn solution(&self, session: &CubeSession) -> SolutionOffer {
        match self.state {
            State::Busy { .. } => SolutionOffer::Coming,
            _ if session.run().facelets(session.playback().cursor).is_solved() => SolutionOffer::Unavailable,
            _ => SolutionOffer::OnRequest {
                on_request: self.requesting(Request::Guide(Guide::Solution)),
                failure: self.failure(session),
            },
        }
    }

    fn failure(&self, session: &CubeSession) -> Option<String> {
        Some(match &self.state {
            State::Impossible(reason) => why_unsolvable(reason, &ColourNames::of(session.style())),
            State::ColoursUnknown => say!(solver.unknown_colours),
            State::Failed(_, failure) => failure.to_string(),
            _ => return None,
        })
    }

    /// Returns what the session is to do about it.
    pub fn update(&mut self, message: Message, session: &CubeSession) -> Option<Action> {
        match (message, &mut self.state) {
            (Message::Request(Request::Cancel), State::Busy { .. }) => self.state = State::Cancelled,
            (Message::Request(_), State::Busy { .. }) => {}
            (Message::Request(request), _) => return self.begin(request, session),
            (Message::Reply(Reply::Progress(done)), State::Busy { percent, .. }) => *percent = done,
            (Message::Reply(Reply::Done(Ok(found))), State::Busy { .. }) => return self.take(found, session),
            (Message::Reply(Reply::Done(Err(failure))), State::Busy { request, .. }) => {
                self.state = State::Failed(*request, failure);
            }
            (Message::Reply(_), _) => {}
        }
        None
    }

    /// To be called whenever the session may have changed. A guide gets what it lacks without being asked.
    pub fn follow(&mut self, session: &CubeSession) {
        if self.subject.take_if(|subject| !subject.is_on_show(session)).is_some() {
            self.state = State::Ready;
        }
        let steps = self.taught.as_ref().filter(|(job, _)| Job::needed_by(session).as_ref() == Some(job));
        self.lesson = steps.and_then(|(_, steps)| Lesson::of(steps, session.run())).map(Rc::new);
        let lacks_moves = session.guide().is_some() && session.length() == 0;
        let lacks_words = steps.is_none() && Job::needed_by(session).is_some();
        if matches!(self.state, State::Ready) && (lacks_moves || lacks_words) {
            self.begin(Request::CompleteGuide, session);
        }
    }

    fn begin(&mut self, request: Request, session: &CubeSession) -> Option<Action> {
        let job = match request {
            Request::Cancel => return None,
            Request::CompleteGuide => Job::needed_by(session),
            Request::Guide(guide) => {
                session.to_solve().map(|cube| Job::guiding(guide, cube, session.style().first_colour()))
            }
            Request::Make(pattern) => session.to_solve().map(|cube| Job::Make(cube, pattern)),
            Request::Scramble => match (session.script().size, browser::seed()) {
                (size, seed) if Job::can_scramble(size) => Some(Job::Scramble { size, seed: seed as u32 }),
                (_, seed) => return Some(Action::Scramble { seed }),
            },
        };
        self.subject = Some(Subject { script: session.script().clone(), cursor: session.playback().cursor });
        self.state = match job {
            Some(job) => refusal(&job).unwrap_or_else(|| self.ask(request, job)),
            None if session.is_readable() => State::ColoursUnknown,
            None => {
                browser::reveal(".panel :is(.alert, .which)");
                State::TextHasError
            }
        };
        None
    }

    fn ask(&self, request: Request, job: Job) -> State {
        let asked = worker::ask(job.clone(), Some(Task::of(&request)), self.on_message.reform(Message::Reply));
        State::Busy { request, job, percent: 0, _asked: asked }
    }

    fn take(&mut self, found: Found, session: &CubeSession) -> Option<Action> {
        let State::Busy { job, .. } = std::mem::replace(&mut self.state, State::Ready) else { return None };
        let action = job.showing(&found)?;
        self.subject = None;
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
        let note = match &self.state {
            _ if self.is_scrambling() => say!(solver.scrambling),
            State::Busy { .. } => say!(common.solving),
            State::TextHasError if session.shows_whole_sheet() => say!(solver.whole_sheet),
            State::TextHasError if session.is_undecided() => say!(solver.undecided),
            State::TextHasError => say!(solver.text_has_error),
            State::SolvedAlready if session.script().ends_solved => say!(solver.ends_solved),
            State::SolvedAlready => say!(solver.already_solved),
            State::MadeAlready => say!(solver.already_made),
            _ => String::new(),
        };
        let to_stickers = || link("button", stickers_address(session), say!(solver.to_stickers).into());
        let remedy = matches!(self.state, State::Impossible(_) | State::ColoursUnknown).then(to_stickers);
        let retry = |request| block("row", [button(say!(common.try_again), self.requesting(request)).view()]);
        let control = match self.state {
            State::Busy { percent, .. } => {
                let value = (percent > 0).then(|| percent.to_string());
                let bar = html! { <progress max="100" {value} aria-label={say!(solver.progress)} /> };
                Some(block("working", [bar, button(say!(common.cancel), self.requesting(Request::Cancel)).view()]))
            }
            State::Failed(request, ref failure) if failure.can_retry() => Some(retry(request)),
            // The editor has buttons of its own to ask again with.
            State::Cancelled if session.guide().is_some() => Some(retry(Request::CompleteGuide)),
            // They may have meant the one in their hand.
            State::SolvedAlready if session.is_untouched() => {
                Some(block("row", [link("button", "#my-cube".into(), say!(solver.enter_mine).into())]))
            }
            _ => None,
        };
        let failure = self.failure(session).map(|cause| alert(sentence(&cause), remedy.unwrap_or_default()));
        block("stack solver-status", [status("note", note.into()), block("", failure), block("", control)])
    }
}

/// Opens the cube on show in Solve mine, to be corrected.
pub fn stickers_address(session: &CubeSession) -> String {
    let colours = stickers_at(session, session.playback().cursor);
    format!("#my-cube.{}", colours.to_string().replace('?', "-"))
}

/// Why there is nothing to ask the worker about this cube, if that is so.
fn refusal(job: &Job) -> Option<State> {
    let cube = job.facelets()?;
    match (RealCube::of(cube), job) {
        (Err(reason), _) => Some(State::Impossible(reason)),
        (Ok(_), Job::Make(_, pattern)) => (Pattern::shown_by(cube) == Some(*pattern)).then_some(State::MadeAlready),
        (Ok(_), _) => PartialFacelets::from(cube).is_solved().then_some(State::SolvedAlready),
    }
}
