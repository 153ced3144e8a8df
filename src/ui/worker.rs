//! The page's end of the worker that runs the solvers.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ErrorEvent, Event, MessageEvent, WorkerOptions, WorkerType};
use yew::Callback;

use super::release::{self, Task};
use crate::play::SolverFailure;
use crate::worker::messages::{Question, Reply};

/// From the asking to the first reply, and between any two.
const LONGEST_SILENCE_MS: u32 = 30_000;

thread_local! {
    /// The last one that answered. It is used again, since it may have built tables.
    static IDLE: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

/// It ends when it is dropped, since nothing else can interrupt a search.
struct Worker(web_sys::Worker);

impl Worker {
    fn start() -> Result<Self, js_sys::Error> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options(&format!("{}page/worker.js", release::folder()), &options);
        worker.map(Self).map_err(JsCast::unchecked_into)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

/// A question that has been asked. Dropping it cancels the search.
pub struct PendingRequest<Q: Question> {
    _exchange: Rc<Exchange<Q>>,
}

struct Exchange<Q: Question> {
    on_reply: Callback<Reply<Q::Answer>>,
    task: Option<Task>,
    worker: RefCell<Option<(Worker, [EventListener; 2])>>,
    watchdog: RefCell<Option<Timeout>>,
}

/// `on_reply` hears of any progress, and then of one answer or failure. If the page has to be reloaded for a new
/// release first, it hears nothing, and `task` is left for the new page.
pub fn ask<Q: Question>(question: Q, task: Option<Task>, on_reply: Callback<Reply<Q::Answer>>) -> PendingRequest<Q> {
    let exchange = Rc::new(Exchange { on_reply, task, worker: RefCell::default(), watchdog: RefCell::default() });
    exchange.restart_watchdog();
    match IDLE.take().map_or_else(Worker::start, Ok) {
        Ok(worker) => exchange.send(worker, question),
        Err(refusal) => exchange.fail_to_load(refusal.message().into()),
    }
    PendingRequest { _exchange: exchange }
}

impl<Q: Question> Exchange<Q> {
    fn send(self: &Rc<Self>, worker: Worker, question: Q) {
        let listeners = ["message", "error"].map(|kind| {
            let exchange = Rc::downgrade(self);
            EventListener::new(&worker.0, kind, move |event| {
                exchange.upgrade().inspect(|exchange| exchange.handle_reply(Self::reply_in(event)));
            })
        });
        let request = serde_wasm_bindgen::to_value(&question.into_request()).expect("a request is plain data");
        worker.0.post_message(&request).expect("a worker takes plain data");
        self.worker.replace(Some((worker, listeners)));
    }

    fn reply_in(event: &Event) -> Reply<Q::Answer> {
        let failure = if let Some(message) = event.dyn_ref::<MessageEvent>() {
            match serde_wasm_bindgen::from_value(message.data()) {
                Ok(reply) => return reply,
                Err(error) => SolverFailure::Crashed(error.to_string()),
            }
        } else if let Some(error) = event.dyn_ref::<ErrorEvent>() {
            SolverFailure::Crashed(error.message())
        } else {
            // A script that cannot be fetched gives a plain event, with no cause.
            SolverFailure::NotLoaded("worker.js did not come".to_owned())
        };
        Reply::Done(Err(failure))
    }

    fn handle_reply(self: &Rc<Self>, reply: Reply<Q::Answer>) {
        match reply {
            Reply::Progress(_) => {
                self.restart_watchdog();
                self.on_reply.emit(reply);
            }
            Reply::Done(Err(SolverFailure::NotLoaded(cause))) => self.fail_to_load(cause),
            Reply::Done(outcome) => self.finish(outcome),
        }
    }

    fn restart_watchdog(self: &Rc<Self>) {
        let exchange = Rc::downgrade(self);
        let give_up = move || _ = exchange.upgrade().inspect(|exchange| exchange.finish(Err(SolverFailure::Silent)));
        self.watchdog.replace(Some(Timeout::new(LONGEST_SILENCE_MS, give_up)));
    }

    fn fail_to_load(self: &Rc<Self>, cause: String) {
        let exchange = Rc::downgrade(self);
        spawn_local(async move {
            let is_replaced = release::is_replaced().await;
            let Some(exchange) = exchange.upgrade() else { return };
            if !is_replaced {
                exchange.finish(Err(SolverFailure::NotLoaded(cause)));
            } else if !release::reload(exchange.task.as_ref()) {
                exchange.finish(Err(SolverFailure::NewRelease));
            }
        });
    }

    fn finish(&self, outcome: Result<Q::Answer, SolverFailure>) {
        self.watchdog.take();
        // One that failed may be broken, or hold the memory of a long search.
        if let (Some((worker, _)), Ok(_)) = (self.worker.take(), &outcome) {
            IDLE.set(Some(worker));
        }
        self.on_reply.emit(Reply::Done(outcome));
    }
}
