//! A solver in a worker, for searches that would freeze the page. `static/worker.js` is its other end.

use gloo::events::EventListener;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, WorkerOptions, WorkerType};
use yew::Callback;

#[derive(Clone)]
pub enum Reply {
    Progress(String),
    Done(String),
    Failed(String),
}

/// The worker ends when this is dropped, which is how a search is cancelled.
pub struct Worker(Option<(web_sys::Worker, [EventListener; 2])>);

impl Worker {
    pub fn start(on_reply: Callback<Reply>) -> Self {
        let unavailable = on_reply.reform(|()| {
            Reply::Failed("the solver could not be loaded. Check the connection, and reload the page".into())
        });
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let Ok(worker) =
            web_sys::Worker::new_with_options(&format!("{}worker.js", super::browser::release()), &options)
        else {
            unavailable.emit(());
            return Self(None);
        };
        let heard = EventListener::new(&worker, "message", move |event| {
            let parts = Array::from(&event.unchecked_ref::<MessageEvent>().data());
            let [kind, text] = [0, 1].map(|at| parts.get(at).as_string().unwrap_or_default());
            on_reply.emit(match kind.as_str() {
                "progress" => Reply::Progress(text),
                "done" => Reply::Done(text),
                _ => Reply::Failed(text),
            });
        });
        let failed = EventListener::new(&worker, "error", move |_| unavailable.emit(()));
        Self(Some((worker, [heard, failed])))
    }

    pub fn ask(&self, question: &[&str]) {
        let question: Array = question.iter().map(|&part| JsValue::from(part)).collect();
        let _ = self.0.as_ref().map(|(worker, _)| worker.post_message(&question));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.iter().for_each(|(worker, _)| worker.terminate());
    }
}
