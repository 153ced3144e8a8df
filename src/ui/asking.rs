//! A part of a page that waits for the worker's answer to one question.

use std::rc::Rc;

use yew::prelude::*;

use super::worker::{PendingRequest, ask};
use crate::play::SolverFailure;
use crate::worker::messages::{Question, Reply};

/// `None` until the answer comes.
pub type Answered<Q> = Option<Result<Rc<<Q as Question>::Answer>, SolverFailure>>;

/// Shows what `draw` makes of the answer. Another `question` starts over.
pub fn asking<Q: Question + PartialEq>(question: Q, draw: impl Fn(Answered<Q>) -> Html + 'static) -> Html {
    html! { <Asking<Q> {question} draw={Callback::from(draw)} /> }
}

#[derive(PartialEq, Properties)]
struct Props<Q: Question + PartialEq> {
    question: Q,
    draw: Callback<Answered<Q>, Html>,
}

struct Asking<Q: Question> {
    answer: Answered<Q>,
    _asked: PendingRequest<Q>,
}

impl<Q: Question + PartialEq> Component for Asking<Q> {
    type Message = Reply<Q::Answer>;
    type Properties = Props<Q>;

    fn create(ctx: &Context<Self>) -> Self {
        Self { answer: None, _asked: ask(ctx.props().question.clone(), None, ctx.link().callback(|reply| reply)) }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props<Q>) -> bool {
        if ctx.props().question != old.question {
            *self = <Self as Component>::create(ctx);
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, reply: Self::Message) -> bool {
        let Reply::Done(outcome) = reply else { return false };
        self.answer = Some(outcome.map(Rc::new));
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        ctx.props().draw.emit(self.answer.clone())
    }
}
