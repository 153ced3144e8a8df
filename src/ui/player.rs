//! Either puzzle in a compact form, for the guides and for other people's pages.

use std::cell::OnceCell;

use yew::AppHandle;
use yew::prelude::*;

use super::browser;
use super::controls::{block, button, text, wrap};
use super::driver::Driver;
use super::icons::{self, icon};
use super::move_list::{Written, move_list};
use crate::element::{self, Content, Host, Report, read_element};
use crate::play::element::{Embeddable, Embedded};
use crate::play::link;
use crate::play::options::Value;
use crate::play::pictures::Pictures;
use crate::play::presentation::{Controls, Presented};
use crate::play::{Command, Cue, Session};
use crate::scene::View;
use crate::words::Language;
use crate::words::say;

/// The parts of a player that differ from puzzle to puzzle.
pub trait Playable: Session {
    fn board(driver: &Driver<Self>, takes_moves: bool) -> Html;
    fn heading(&self, reader: Reader) -> Heading;
    /// Whatever goes beside the title.
    fn beside_title(&self) -> Html;
    fn written(&self) -> Written;
    /// What comes before the moves, as it is written.
    fn setup(&self) -> String;
    /// How many moves there are.
    fn counts(&self) -> String;
    fn notation(&self) -> String;
    /// Buttons for free play, besides Undo and Reset.
    fn tools(driver: &Driver<Self>) -> Html;
    /// This puzzle's own fields of an element's `state`.
    fn facts(&self) -> Vec<(&'static str, Value)>;
}

/// What the reader has to do with what is on show.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    /// The player takes no moves.
    Watches,
    /// It takes moves, but playback has led here, or to where they began.
    WasShown,
    /// The moves are theirs, after the author's `scramble`.
    Plays { scramble: usize },
}

/// The words above the puzzle.
pub struct Heading {
    pub title: String,
    pub praise: Option<String>,
    /// What there is to do, or to know.
    pub note: Option<String>,
}

#[derive(PartialEq, Properties)]
pub struct Props<Config: PartialEq> {
    /// What it shows first.
    embedded: Embedded<Config>,
    host: Option<Host>,
}

pub enum Message<S: Session> {
    Command(Command<S::Move>),
    Look(View),
    /// Starts afresh on this.
    Show(Embedded<S::Config>),
    Reset,
    /// The same, but only if the reader has made moves.
    DropReadersMoves,
    Redraw,
}

pub struct Player<S: Session> {
    embedded: Embedded<S::Config>,
    driver: Driver<S>,
    /// Keys the board, so that it forgets everything too.
    restarts: u32,
    /// The earliest step at which the reader has made a move.
    began_at: Option<usize>,
    /// Whether playback, and not the reader, has led to what is on show.
    was_played: bool,
    language: Language,
    list: NodeRef,
}

/// A player within one of our own pages.
pub fn example<S: Playable>(config: S::Config, controls: Controls) -> Html {
    html! { <Player<S> embedded={Embedded::new(config, controls)} host={None} /> }
}

pub fn mount<S: Playable>(host: Host) -> element::View {
    element::View::of(host.clone(), InElement::<S> { host, app: OnceCell::new() })
}

struct InElement<S: Playable> {
    host: Host,
    app: OnceCell<AppHandle<Player<S>>>,
}

impl<S: Playable> Content for InElement<S> {
    fn set(&self, element: &web_sys::Element) -> Result<(), String> {
        let embedded = read_element(element)?;
        if let Some(app) = self.app.get() {
            app.send_message(Message::Show(embedded));
        } else {
            let props = Props { embedded, host: Some(self.host.clone()) };
            self.app.get_or_init(|| yew::Renderer::with_root_and_props(self.host.root(), props).render());
        }
        Ok(())
    }

    fn clear(&self) {
        let idle = Embedded::new(S::Config::default(), Controls::None);
        self.app.get().inspect(|app| app.send_message(Message::Show(idle)));
    }

    fn redraw(&self) {
        self.app.get().inspect(|app| app.send_message(Message::Redraw));
    }

    fn drop_readers_moves(&self) {
        self.app.get().inspect(|app| app.send_message(Message::DropReadersMoves));
    }

    fn cue(&self, cue: Cue) {
        self.app.get().inspect(|app| app.send_message(Message::Command(Command::Cue(cue))));
    }
}

impl<S: Playable> Component for Player<S> {
    type Message = Message<S>;
    type Properties = Props<S::Config>;

    fn create(ctx: &Context<Self>) -> Self {
        Self::new(ctx, ctx.props().embedded.clone(), 0)
    }

    fn update(&mut self, ctx: &Context<Self>, message: Self::Message) -> bool {
        match message {
            Message::Command(command) => {
                if matches!(command, Command::Move { .. }) {
                    let cursor = self.driver.session().playback().cursor;
                    self.began_at = Some(self.began_at.map_or(cursor, |earlier| earlier.min(cursor)));
                }
                self.was_played = matches!(command, Command::Cue(_));
                self.driver.change(|session| session.command(command));
            }
            Message::Look(view) => self.driver.view = view,
            Message::Show(embedded) => *self = Self::new(ctx, embedded, self.restarts + 1),
            Message::DropReadersMoves if self.began_at.is_none() => {}
            Message::Reset | Message::DropReadersMoves => {
                *self = Self::new(ctx, self.embedded.clone(), self.restarts + 1)
            }
            Message::Redraw => (self.language, self.restarts) = (Self::language(ctx), self.restarts + 1),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let _in_use = self.language.enter();
        let (driver, session) = (&self.driver, self.driver.session());
        let words = session.presentation().text.unwrap_or_else(|| session.config().usual_text());
        let board = S::board(driver, self.embedded.controls == Controls::Free);
        let board: Html = [html! { <key={self.restarts}>{ board }</> }].into_iter().collect();
        let is_waiting = self.embedded.config.is_exercise() && self.began_at.is_none() && !self.was_played;
        let setup = Some(session.setup()).filter(|setup| words.setup && !setup.is_empty());
        let setup = setup.map(|setup| text("p", "set-up", say!(player.setup, setup)));
        let list = (words.moves || words.notation || words.counts).then(|| {
            let can_seek = matches!(self.embedded.controls, Controls::Player | Controls::Free);
            let written = if words.moves { session.written() } else { Written::default() };
            let notes = [words.counts.then(|| session.counts()), words.notation.then(|| session.notation())];
            let note = notes.into_iter().flatten().filter(|_| session.length() > 0).collect::<Vec<_>>().join(" · ");
            move_list(written, &note, &self.list, can_seek.then(|| driver.on_command.reform(Command::Cue)))
        });
        html! {
            <div class="player" data-waiting={is_waiting.then_some("")} data-text={words.names().collect::<Vec<_>>().join(" ")}>
                { block("", ctx.props().host.as_ref().map(|host| self.masthead(host)).into_iter().chain(setup)) }
                { board }
                { list.unwrap_or_default() }
                { self.bar(ctx) }
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        browser::reveal_current(&self.list);
        let (session, Some(host)) = (self.driver.session(), &ctx.props().host) else { return };
        host.report(Report {
            fragment: self.driver.link().ok(),
            step: session.playback().cursor,
            steps: session.length(),
            facts: session.facts(),
            is_playing: session.playback().playing,
            autoplays: session.presentation().autoplay,
        });
    }
}

impl<S: Playable> Player<S> {
    fn new(ctx: &Context<Self>, embedded: Embedded<S::Config>, restarts: u32) -> Self {
        let (on_command, on_look) = (ctx.link().callback(Message::Command), ctx.link().callback(Message::Look));
        let driver = Driver::new(embedded.config.clone().into(), on_command, on_look);
        Self {
            embedded,
            driver,
            restarts,
            began_at: None,
            was_played: false,
            language: Self::language(ctx),
            list: NodeRef::default(),
        }
    }

    fn language(ctx: &Context<Self>) -> Language {
        ctx.props().host.as_ref().map_or_else(Language::current, Host::language)
    }

    /// How many moves an exercise's author has made, before its reader begins.
    fn scramble(&self) -> usize {
        if self.embedded.config.is_exercise() { self.embedded.config.cursor() } else { 0 }
    }

    fn masthead(&self, host: &Host) -> Html {
        // A reader's tries are written in front of an exercise's answer, and would pass for a part of it.
        let config = &self.embedded.config;
        let has_answer = config.is_exercise() && config.cursor() < config.length();
        let is_from_start = self.began_at.is_some_and(|step| step >= self.scramble());
        let linked = match config.is_exercise() && (has_answer || !is_from_start) {
            true => config.clone(),
            false => self.driver.session().config(),
        };
        let fragment = link::write(&linked.after_scramble(self.scramble()));
        let open = fragment.ok().filter(|_| !host.page().is_empty()).map(|fragment| {
            html! {
                <a class="bare" part="link" href={host.link(&fragment)} target="_blank" rel="noopener" title={say!(player.open_in_ringfold)}>
                    { icon(icons::OPEN) }{ text("span", "", say!(player.open_in_ringfold)) }
                </a>
            }
        });
        let session = self.driver.session();
        let Heading { title, praise, note } = session.heading(self.reader());
        let praise = praise.map(|praise| text("span", "victory", praise));
        // An exercise's title is its question, so it stays when it has been answered.
        let (first, second) = match note.map(Html::from) {
            note if !config.is_exercise() => (praise.unwrap_or_else(|| title.into()), note),
            note if title.is_empty() => (praise.or(note).unwrap_or_default(), None),
            note => (title.into(), praise.or(note)),
        };
        let class = config.is_exercise().then_some("question");
        let title = html! {
            <p part="title" dir="auto"><span {class}>{ first }</span>{ for second.map(|line| wrap("small", "", vec![line])) }</p>
        };
        block("masthead", [title, session.beside_title(), open.unwrap_or_default()])
    }

    fn reader(&self) -> Reader {
        let scramble = self.scramble();
        // Whoever begins inside an exercise's scramble, or after its whole answer, has not solved what was set.
        let config = &self.embedded.config;
        let is_head_start = |step| step < scramble || step > scramble && step >= config.length();
        let has_head_start = config.is_exercise() && self.began_at.is_some_and(is_head_start);
        match self.embedded.controls {
            Controls::Free if self.was_played || has_head_start => Reader::WasShown,
            Controls::Free => Reader::Plays { scramble },
            _ => Reader::Watches,
        }
    }

    fn bar(&self, ctx: &Context<Self>) -> Html {
        let driver = &self.driver;
        match self.embedded.controls {
            Controls::Bare | Controls::None => Html::default(),
            Controls::Player => driver.transport(),
            Controls::Free => {
                let reset = button(say!(common.reset), ctx.link().callback(|()| Message::Reset)).icon(icons::RESET);
                // An author's scramble is not the reader's to take back.
                let session = driver.session();
                let scramble = self.began_at.map_or(self.scramble(), |step| step.min(self.scramble()));
                let is_at_scramble = self.scramble() > 0 && session.playback().cursor <= scramble;
                let undo = driver.undo_button().enabled(session.can_undo() && !is_at_scramble);
                html! {
                    <div class="transport" part="controls">
                        { undo.bare().view() }{ S::tools(driver) }{ reset.bare().view() }
                    </div>
                }
            }
        }
    }
}
