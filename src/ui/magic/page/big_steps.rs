//! A walkthrough for hands that are busy: one large step at a time, and a press anywhere for the next.

use std::rc::Rc;

use yew::prelude::*;

use crate::play::magic::{Game, instructions};
use crate::play::{Cue, Playback};
use crate::scene::magic::{Art, Figure, Look};
use crate::ui::controls::{block, button, dismiss, drawer, sending, status, text};
use crate::ui::modal::Modal;
use crate::ui::picture::still;
use crate::ui::wake_lock::WakeLock;
use crate::ui::{browser, icons};
use crate::words::say;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rc<Game>,
    pub playback: Playback,
    pub art: Art,
    pub on_cue: Callback<Cue>,
    pub on_lost: Callback<()>,
}

#[derive(Clone, Copy)]
pub enum Message {
    Open,
    Close,
    Closed,
    Next,
    Back,
    /// The toy does not look as it should.
    Lost,
}

pub struct BigSteps {
    dialog: Modal,
    /// There is one while the view is open.
    wake_lock: Option<WakeLock>,
    /// The step at which the person last said that their toy looks right.
    confirmed: Option<usize>,
}

impl Component for BigSteps {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { dialog: Modal::default(), wake_lock: None, confirmed: None }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let (props, cursor) = (ctx.props(), ctx.props().playback.cursor);
        let is_over = cursor == props.game.folds().len() && !props.playback.repeats;
        match message {
            Message::Open => {
                self.dialog.open();
                (self.wake_lock, self.confirmed) = (Some(WakeLock::new()), None);
                props.on_cue.emit(Cue::Scrub(cursor));
            }
            Message::Next if self.is_checking(props) && cursor < props.game.folds().len() => {
                self.confirmed = Some(cursor)
            }
            Message::Next if !is_over => {
                self.confirmed = None;
                props.on_cue.emit(Cue::Forward);
            }
            Message::Back => {
                self.confirmed = cursor.checked_sub(1);
                props.on_cue.emit(Cue::Back);
            }
            Message::Next | Message::Close => self.dialog.close(),
            Message::Closed => _ = self.wake_lock.take_if(|_| !self.dialog.is_open()),
            Message::Lost => {
                self.dialog.close();
                props.on_lost.emit(());
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let on_message = ctx.link().callback(|message| message);
        let opener = button(say!(walkthrough.big_steps), sending(&on_message, Message::Open)).icon(icons::ROUTE).tool();
        let on_closed = sending(&on_message, Message::Closed);
        let dialog = self
            .dialog
            .view("big-steps", say!(walkthrough.big_steps), on_closed, || self.contents(ctx.props(), &on_message));
        block("opener wide", [opener.view(), dialog])
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.dialog.rendered();
        if self.dialog.is_open() {
            // Space then always means the next step.
            browser::focus(browser::find(".big-steps .onward"));
        }
    }
}

impl BigSteps {
    /// Wherever the toy lies open, a slip is easy to see.
    fn is_checking(&self, props: &Props) -> bool {
        let cursor = props.playback.cursor;
        props.game.board(cursor).is_planar() && self.confirmed != Some(cursor)
    }

    fn contents(&self, props: &Props, on_message: &Callback<Message>) -> Html {
        let (cursor, length) = (props.playback.cursor, props.game.folds().len());
        let (board, look, is_checking) =
            (props.game.board(cursor), Look::thumbnail(props.art, 3.0), self.is_checking(props));
        let (picture, sentence) = match props.game.folds().get(cursor).filter(|_| !is_checking) {
            Some(&fold) => (Figure::step(board, fold, look), instructions::for_hands(board, fold).to_string()),
            None if is_checking => (Figure::still(board, look).picture(), say!(walkthrough.check)),
            None => (Figure::still(board, look).picture(), say!(walkthrough.that_is_all)),
        };
        let title =
            if cursor < length { say!(common.step_of, number = cursor + 1, length) } else { say!(walkthrough.done) };
        let prompt = if is_checking { say!(walkthrough.tap_for_yes) } else { say!(walkthrough.tap_for_next) };
        let can_be_found = is_checking && [8, 12].contains(&board.size());
        let lost = can_be_found.then(|| button(say!(walkthrough.lost), sending(on_message, Message::Lost)).view());
        let back = button(say!(common.back), sending(on_message, Message::Back)).icon(icons::BACK).enabled(cursor > 0);
        html! {
            <>
                { block("heading", [text("h2", "", &title), dismiss(sending(on_message, Message::Close))]) }
                { still(&picture, "") }
                { status("sentence", sentence.into()) }
                <button type="button" class="onward" onclick={on_message.reform(|_| Message::Next)}>{ prompt }</button>
                { block("row", [back.view(), lost.unwrap_or_default()]) }
                { drawer(say!(walkthrough.marks), text("p", "note", say!(instruction.key))) }
            </>
        }
    }
}
