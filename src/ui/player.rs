//! Either puzzle in a compact form, for the guides and for other people's pages.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::browser;
use super::controls::{block, button, text};
use super::driver::Driver;
use super::icons::{self, icon};
use super::move_list::{Written, move_list};
use crate::element::Host;
use crate::phrases::sentence;
use crate::play::element::{Embedded, read_attributes};
use crate::play::options::Value;
use crate::play::presentation::{Controls, Presented};
use crate::play::{Command, Cue, Session};
use crate::scene::View;

/// The parts of a player that differ from puzzle to puzzle.
pub trait Playable: Session {
    fn board(driver: &Driver<Self>, takes_moves: bool) -> Html;
    /// The title, and any note under it.
    fn heading(&self) -> Html;
    /// Whatever goes beside the title.
    fn beside_title(&self) -> Html;
    fn written(&self) -> Written;
    fn notation(&self) -> String;
    /// Buttons for free play, besides Undo and Reset.
    fn tools(driver: &Driver<Self>) -> Html;
    /// This puzzle's own fields of an element's `state`.
    fn facts(&self) -> Vec<(&'static str, Value)>;
    /// Whether a larger bundle must show it. `None` is what this one could not read.
    fn is_beyond_this_bundle(_: Option<&Embedded<Self::Config>>) -> bool {
        false
    }
}

#[derive(PartialEq, Properties)]
pub struct Props<Config: PartialEq> {
    /// Asked at the start, and again on each restart.
    source: Callback<(), Embedded<Config>>,
    host: Option<Host>,
}

pub enum Message<Move> {
    Command(Command<Move>),
    Look(View),
    Restart,
}

pub struct Player<S: Session> {
    driver: Driver<S>,
    controls: Controls,
    /// Keys the board, so that it forgets everything too.
    restarts: u32,
    list: NodeRef,
}

/// A player within one of our own pages.
pub fn example<S: Playable>(config: S::Config, controls: Controls) -> Html {
    let source = Callback::from(move |()| Embedded { config: config.clone(), controls });
    html! { <Player<S> {source} host={None} /> }
}

/// Starts a player on the attributes of `host`. Returns a function that takes `play`, `pause`, or
/// `seek` and a step. With any other word it reads the attributes again.
pub fn mount<S: Playable>(host: Host) -> JsValue {
    let element = host.clone();
    let source = Callback::from(move |()| {
        let embedded = read_attributes(&|name| element.attribute(name));
        let is_handed_on = S::is_beyond_this_bundle(embedded.as_ref().ok());
        if is_handed_on {
            element.hand_on();
        }
        embedded.unwrap_or_else(|error| {
            // The error takes the player's place, so what the player holds is never seen.
            if !is_handed_on {
                element.fail(&sentence(&error.to_string()));
            }
            Embedded { config: S::Config::default(), controls: Controls::None }
        })
    });
    let app = yew::Renderer::<Player<S>>::with_root_and_props(
        host.root().unchecked_into(),
        Props { source, host: Some(host) },
    )
    .render();
    let steer = move |verb: String, step: f64| {
        app.send_message(match verb.as_str() {
            "play" => Message::Command(Command::Cue(Cue::Play)),
            "pause" => Message::Command(Command::Cue(Cue::Pause)),
            "seek" => Message::Command(Command::Cue(Cue::Scrub(step as usize))),
            _ => Message::Restart,
        });
    };
    Closure::<dyn Fn(String, f64)>::new(steer).into_js_value()
}

impl<S: Playable> Component for Player<S> {
    type Message = Message<S::Move>;
    type Properties = Props<S::Config>;

    fn create(ctx: &Context<Self>) -> Self {
        let Embedded { config, controls } = ctx.props().source.emit(());
        let driver =
            Driver::new(config.into(), ctx.link().callback(Message::Command), ctx.link().callback(Message::Look));
        Self { driver, controls, restarts: 0, list: NodeRef::default() }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Self::Message) -> bool {
        match message {
            Message::Command(command) => self.driver.change(|session| session.command(command)),
            Message::Look(view) => self.driver.view = view,
            Message::Restart => *self = Self { restarts: self.restarts + 1, ..<Self as Component>::create(ctx) },
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (driver, session) = (&self.driver, self.driver.session());
        let words = session.presentation().text.unwrap_or(S::Config::USUAL_TEXT);
        let board = S::board(driver, self.controls == Controls::Free);
        let board: Html = [html! { <key={self.restarts}>{ board }</> }].into_iter().collect();
        // A figure comes here if its own small bundle cannot read it.
        if self.controls == Controls::Bare && ctx.props().host.is_some() {
            return block("figure", [board]);
        }
        let list = (words.moves || words.notation).then(|| {
            let can_seek = matches!(self.controls, Controls::Player | Controls::Free);
            let written = if words.moves { session.written() } else { Written::default() };
            let notation = if words.notation && session.length() > 0 { session.notation() } else { String::new() };
            move_list(written, &notation, &self.list, can_seek.then(|| driver.on_command.reform(Command::Cue)))
        });
        html! {
            <div class="player" data-text={words.names().collect::<Vec<_>>().join(" ")}>
                { block("", ctx.props().host.as_ref().map(|host| self.masthead(host))) }
                { board }
                { list.unwrap_or_default() }
                { self.bar(ctx) }
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        browser::reveal_current(&self.list);
        let (session, Some(host)) = (self.driver.session(), &ctx.props().host) else { return };
        host.tell_state(
            self.driver.link().ok().as_deref(),
            session.playback().cursor,
            session.length(),
            &session.facts(),
        );
        host.report(session.playback().playing, session.presentation().autoplay);
    }
}

impl<S: Playable> Player<S> {
    fn masthead(&self, host: &Host) -> Html {
        let open = self.driver.link().ok().filter(|_| !host.page().is_empty()).map(|fragment| {
            html! {
                <a class="bare" part="link" href={host.link(&fragment)} target="_blank" rel="noopener" title="Open in Ringfold">
                    { icon(icons::OPEN) }{ text("span", "", "Open in Ringfold") }
                </a>
            }
        });
        let session = self.driver.session();
        let title = html! { <p part="title" dir="auto">{ session.heading() }</p> };
        block("masthead", [title, session.beside_title(), open.unwrap_or_default()])
    }

    fn bar(&self, ctx: &Context<Self>) -> Html {
        let driver = &self.driver;
        match self.controls {
            Controls::Bare | Controls::None => Html::default(),
            Controls::Player => driver.transport(),
            Controls::Free => {
                let reset = button("Reset", ctx.link().callback(|()| Message::Restart)).icon(icons::RESET);
                html! {
                    <div class="transport" part="controls">
                        { driver.undo_button().bare().view() }{ S::tools(driver) }{ reset.bare().view() }
                    </div>
                }
            }
        }
    }
}
