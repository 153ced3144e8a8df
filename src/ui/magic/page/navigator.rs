//! Keeps a session's search going: in slices between frames, or in a worker.

use gloo::timers::callback::Timeout;
use yew::Callback;

use crate::magic::read_folds;
use crate::play::magic::{Action, Aim, Errand, Session};
use crate::ui::clock::soon;
use crate::ui::controls::sending;
use crate::ui::worker::{Reply, Worker};

#[derive(Default)]
pub struct Navigator {
    next_slice: Option<Timeout>,
    /// Dropping the worker is what cancels its errand, and frees its memory.
    away: Option<(Errand, Worker)>,
}

impl Navigator {
    pub fn follow(&mut self, session: &Session, on_action: &Callback<Action>) {
        let errand = session.pilot.errand();
        let has_work = session.pilot.is_thinking() && errand.is_none() || session.referee.is_thinking();
        self.next_slice = has_work.then(|| soon(sending(on_action, Action::Think)));
        if errand != self.away.as_ref().map(|(errand, _)| errand) {
            self.away = errand.map(|errand| (errand.clone(), dispatch(errand, on_action)));
        }
    }
}

fn dispatch(Errand { from, aim, shears }: &Errand, on_action: &Callback<Action>) -> Worker {
    let worker = Worker::start(on_action.reform(|reply| match reply {
        Reply::Progress(states) => Action::Searched(states.parse().unwrap_or(0)),
        Reply::Done(folds) => {
            Action::Hear(Ok(read_folds(&folds).into_iter().flatten().map(|(fold, _)| fold).collect()))
        }
        Reply::Failed(cause) => Action::Hear(Err(cause)),
    }));
    let to = if let Aim::Board(to) = aim { to.code() } else { String::new() };
    worker.ask(&["magic", &from.code(), &to, if *shears { "shears" } else { "" }]);
    worker
}
