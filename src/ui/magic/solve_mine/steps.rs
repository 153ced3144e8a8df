//! A walkthrough for hands that are busy: one large step at a time, and a press anywhere for the next.

use std::rc::Rc;

use yew::prelude::*;

use crate::magic::{Board, Position, Tiles};
use crate::play::magic::checkpoints::checkpoints;
use crate::play::magic::{Game, instructions};
use crate::play::{Cue, Glide, Playback};
use crate::scene::Picture;
use crate::scene::magic::{Art, Figure, Look, Swing};
use crate::ui::clock::Clock;
use crate::ui::controls::{block, button, confetti, dismiss, drawer, filter_reform, link, sending, status, text};
use crate::ui::events::DOUBLE_TAP_MS;
use crate::ui::magic::route::{Question, Route};
use crate::ui::modal::Modal;
use crate::ui::picture::still;
use crate::ui::wake_lock::WakeLock;
use crate::ui::{browser, icons};
use crate::words::magic::strings;
use crate::words::say;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rc<Game>,
    /// The step at which the route begins.
    pub from: usize,
    pub playback: Playback,
    pub art: Art,
    pub on_cue: Callback<Cue>,
    pub on_leave: Callback<()>,
    /// Shows the way on, from a toy that has come to its start.
    pub on_solve: Callback<Board>,
}

#[derive(Clone)]
pub enum Message {
    Press(MouseEvent),
    Next,
    Back,
    /// Plays the fold on show.
    Play,
    Frame,
}

/// What is on show at a step.
#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Check,
    Fold,
    Praise,
}

pub struct Steps {
    dialog: Modal,
    _wake_lock: WakeLock,
    /// The step at which the person last said that their toy looks right.
    confirmed: Option<usize>,
    clock: Clock,
    plays: u32,
    /// When a pointer last asked for the next step.
    pressed_at: f64,
}

impl Component for Steps {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (dialog, clock) = (Modal::default(), Clock::new(None, ctx.link().callback(|()| Message::Frame)));
        dialog.open();
        let mut steps =
            Self { dialog, _wake_lock: WakeLock::new(), confirmed: None, clock, plays: 0, pressed_at: f64::MIN };
        steps.play(ctx.props());
        steps
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().playback.cursor != old.playback.cursor {
            self.play(ctx.props());
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let (props, cursor) = (ctx.props(), ctx.props().playback.cursor);
        match message {
            Message::Press(press) if self.is_second_tap(&press) => return false,
            Message::Press(_) | Message::Next => match self.screen(props) {
                Screen::Check => {
                    self.confirmed = Some(cursor);
                    self.play(props);
                }
                Screen::Praise if !props.playback.repeats => self.dialog.close(),
                Screen::Fold | Screen::Praise => {
                    self.confirmed = None;
                    props.on_cue.emit(Cue::Forward);
                }
            },
            Message::Back if cursor == props.from => return false,
            Message::Back => {
                self.confirmed = cursor.checked_sub(1);
                props.on_cue.emit(Cue::Back);
            }
            Message::Play => self.play(props),
            Message::Frame => self.clock.tick(),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, on_message) = (ctx.props(), ctx.link().callback(|message| message));
        self.dialog.view("big-steps", say!(walkthrough.big_steps), props.on_leave.clone(), || {
            self.contents(props, &on_message)
        })
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.dialog.rendered();
        // Space then means the next step, whatever was pressed last.
        if self.clock.instant.is_none_or(|instant| instant.turned == 0.0)
            && browser::find(".big-steps :is(a, summary):focus").is_none()
        {
            browser::focus(browser::find(".big-steps .onward"));
        }
    }
}

impl Steps {
    fn screen(&self, Props { game, from, playback, .. }: &Props) -> Screen {
        match playback.cursor {
            cursor if cursor == game.folds().len() => Screen::Praise,
            cursor if self.confirmed != Some(cursor) && checkpoints(game, *from).contains(&cursor) => Screen::Check,
            _ => Screen::Fold,
        }
    }

    /// A key's press has no count of clicks, and is never taken for half of a double tap.
    fn is_second_tap(&mut self, press: &MouseEvent) -> bool {
        press.detail() > 0
            && press.time_stamp() - std::mem::replace(&mut self.pressed_at, press.time_stamp()) < DOUBLE_TAP_MS
    }

    fn play(&mut self, props: &Props) {
        self.plays += 1;
        self.clock.follow((self.screen(props) == Screen::Fold).then(|| Glide::slowly(self.plays)));
    }

    fn picture(&self, props: &Props) -> Picture {
        let (cursor, look) = (props.playback.cursor, Look::thumbnail(props.art, 3.0));
        let (board, Screen::Fold) = (props.game.board(cursor), self.screen(props)) else {
            return Figure::still(props.game.board(cursor), look).counted();
        };
        let fold = props.game.folds()[cursor];
        let instruction = Figure::step(board, fold, look);
        let Some(instant) = self.clock.instant else { return instruction };
        let moving = Figure::new(board, Some(Swing { fold, turned: instant.turned, followed: 0.0 }), look);
        Picture { frame: instruction.frame, ..moving.picture_with(fold.tiles.unwrap_or(Tiles::NONE), None) }
    }

    /// The main sentence, and a smaller one above it.
    fn words(&self, props: &Props) -> (String, Option<String>) {
        let (game, cursor) = (&props.game, props.playback.cursor);
        let board = game.board(cursor);
        match self.screen(props) {
            Screen::Fold => (
                instructions::for_hands(board, game.folds()[cursor]).to_string(),
                game.caption(cursor).map(str::to_owned),
            ),
            Screen::Check if cursor == props.from => (say!(walkthrough.check), Some(strings::at_outset(board))),
            Screen::Check => (
                say!(walkthrough.check),
                (board.is_flat() && !board.is_planar()).then(|| say!(walkthrough.about_counts)),
            ),
            Screen::Praise if board.is_goal() => (say!(walkthrough.praise_goal), None),
            Screen::Praise if board.state() == board.own_start().state() => (say!(walkthrough.praise_start), None),
            Screen::Praise => (say!(walkthrough.praise), None),
        }
    }

    fn contents(&self, props: &Props, on_message: &Callback<Message>) -> Html {
        let (cursor, length, screen) = (props.playback.cursor, props.game.folds().len(), self.screen(props));
        let (sentence, aside) = self.words(props);
        let title =
            if cursor < length { say!(common.step_of, number = cursor + 1, length) } else { say!(walkthrough.done) };
        let prompt = match screen {
            Screen::Check => say!(walkthrough.tap_for_yes),
            Screen::Praise if !props.playback.repeats => say!(walkthrough.tap_to_close),
            Screen::Fold | Screen::Praise => say!(walkthrough.tap_for_next),
        };
        let back = button(say!(common.back), sending(on_message, Message::Back))
            .icon(icons::BACK)
            .enabled(cursor > props.from);
        let again = button(say!(walkthrough.play_again), sending(on_message, Message::Play)).icon(icons::PLAY).bare();
        let (label, question) = match screen {
            Screen::Fold => (say!(walkthrough.will_not_go), Question::LooksAlike),
            Screen::Check | Screen::Praise => (say!(walkthrough.looks_different), Question::WhereItSlipped),
        };
        let help = link("button", Route::Stuck(question).address(), label.into());
        let onkeydown = filter_reform(on_message, |event: KeyboardEvent| match event.key().as_str() {
            _ if event.alt_key() || event.meta_key() => None,
            "ArrowRight" => Some(Message::Next),
            "ArrowLeft" => Some(Message::Back),
            _ => None,
        });
        let end = *props.game.end();
        let is_at_start = screen == Screen::Praise && end.state() == end.own_start().state();
        let to_goal = (is_at_start && !props.playback.repeats && Position::goal_of(end.size()).is_some())
            .then(|| button(say!(finder.way_to_goal), sending(&props.on_solve, end)).primary().view());
        let words = [text("small", "", aside.unwrap_or_default()), text("span", "", sentence)];
        html! {
            <>
                { block("heading", [text("h1", "", title), again.enabled(screen == Screen::Fold).view(), dismiss(props.on_leave.clone())]) }
                { still(&self.picture(props), "") }
                { status("sentence", words.into_iter().collect()) }
                <button type="button" class="onward" data-playing={self.clock.instant.map(|_| "")} onclick={on_message.reform(Message::Press)} {onkeydown}>
                    { prompt }{ text("span", "for-keyboards", say!(walkthrough.or_space)) }
                </button>
                { block("row", [back.view(), help].into_iter().chain(to_goal)) }
                { drawer(say!(walkthrough.marks), text("p", "note", say!(instruction.key))) }
                { confetti(screen == Screen::Praise) }
            </>
        }
    }
}
