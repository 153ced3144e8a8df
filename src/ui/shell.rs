//! What either puzzle's full page is built on. It keeps one session for each game in the browser's
//! history, so that work outlasts tabs, Back, Forward and reloads, and Undo stays within its game.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::address::{Address, HistoryEntry};
use super::app::{Route, mark_tab};
use super::controls::{alert, dismiss, sending};
use super::driver::{Desk, Driver};
use super::{browser, events, saved_sessions};
use crate::play::link::{self, Opened};
use crate::play::options::Options;
use crate::play::{Command, Cue, Outcome, Puzzle, Session};
use crate::scene;

const NOT_KEPT: &str =
    "No link holds all of this, and the browser will not store it. It will be lost if you leave or reload the page.";

#[derive(Clone)]
pub enum Message<Action> {
    Act(Action),
    Look(scene::View),
    BrowserMoved,
    DismissTrouble,
}

/// How one puzzle's page comes by a game.
pub struct Opening<Config> {
    /// What to show when there is no link and no earlier work.
    pub fresh: fn() -> Config,
    /// Says what is on show of a link that could be read only in part.
    pub describe_part: fn(&Config) -> String,
}

pub struct Shell<S: Session, R> {
    driver: Driver<S>,
    pub on_action: Callback<S::Action>,
    route: R,
    /// What went wrong on the way to what is on show.
    pub trouble: Option<String>,
    opening: Opening<S::Config>,
    address: Address,
    session_key: String,
    on_message: Callback<Message<S::Action>>,
    _undo_keys: EventListener,
}

impl<S: Session, R: Route> Shell<S, R> {
    const PUZZLE: Puzzle = S::Config::PUZZLE;

    pub fn new(opening: Opening<S::Config>, on_message: Callback<Message<S::Action>>) -> Self {
        let (session, session_key) = saved_sessions::latest()
            .unwrap_or_else(|| ((opening.fresh)().into(), saved_sessions::new_key(Self::PUZZLE)));
        let on_action = on_message.reform(Message::Act);
        let driver = Driver::new(session, on_action.reform(S::Action::from), on_message.reform(Message::Look));
        let address = Address::watch(&sending(&on_message, Message::BrowserMoved));
        let mut shell = Self {
            _undo_keys: undo_keys(driver.on_command.clone()),
            driver,
            on_action,
            route: R::of(&address.shown().fragment),
            trouble: None,
            opening,
            address,
            session_key,
            on_message,
        };
        shell.show_entry();
        shell
    }

    pub fn route(&self) -> R {
        self.route
    }

    pub fn is_on_board(&self) -> bool {
        self.route == R::BOARD
    }

    /// Gives the fragment that a view was opened with, and leaves `plain` in the address.
    pub fn take_fragment(&mut self, plain: &str) -> String {
        let fragment = self.address.shown().fragment;
        self.address.replace(HistoryEntry { fragment: plain.to_owned(), session_key: None });
        fragment
    }

    pub fn session(&self) -> &S {
        self.driver.session()
    }

    pub fn desk(&self) -> Desk<'_, S> {
        Desk { driver: &self.driver, session: self.session(), on_action: &self.on_action }
    }

    /// Returns whether the page has come to another entry.
    pub fn update(&mut self, message: Message<S::Action>) -> bool {
        match message {
            // Keys and timers must not change a puzzle that is out of sight.
            Message::Act(_) if !self.is_on_board() => {}
            Message::Act(action) => self.act(action),
            Message::Look(view) => self.driver.view = view,
            Message::BrowserMoved if self.address.follow_browser() => {
                self.show_entry();
                return true;
            }
            Message::BrowserMoved => {}
            Message::DismissTrouble => self.trouble = None,
        }
        false
    }

    pub fn act(&mut self, action: S::Action) {
        self.trouble = None;
        if self.driver.change(|session| session.apply(action)) == Outcome::NewGame {
            self.push_game();
        } else {
            self.save_in_place();
        }
    }

    /// Goes from another view to the board, with the new game that `begin` makes of the session.
    pub fn begin_game(&mut self, begin: impl FnOnce(&mut S)) {
        self.driver.change(begin);
        self.push_game();
        self.show(R::BOARD);
    }

    fn push_game(&mut self) {
        self.session_key = saved_sessions::new_key(Self::PUZZLE);
        self.driver.view = self.session().home_view();
        let entry = self.save();
        self.address.push(&entry);
    }

    /// A change that the page makes by itself, which leaves any trouble on show.
    pub fn adjust(&mut self, action: S::Action) {
        self.driver.change(|session| session.apply(action));
        if self.is_on_board() && self.trouble.is_none() {
            self.save_in_place();
        }
    }

    /// The `content` of the route, under whatever went wrong on the way to it.
    pub fn around(&self, content: Html) -> Html {
        let on_dismiss = sending(&self.on_message, Message::DismissTrouble);
        let trouble = self.trouble.as_ref().map(|trouble| alert(trouble, dismiss(on_dismiss)));
        // The key keeps one view's components from being used again for another's.
        html! {
            <>
                <div key="alerts" class="alerts">{ trouble }</div>
                <div key={format!("{:?}", self.route)}>{ content }</div>
            </>
        }
    }

    /// What a link holds, if any of it can be used. Its damage is put on show.
    pub fn open(&mut self, link: &str) -> Option<S::Config> {
        match link::open(link) {
            Opened::Whole(config) => Some(config),
            Opened::InPart(config, damage) => {
                self.trouble = Some(format!("{damage} {}", (self.opening.describe_part)(&config)));
                Some(config)
            }
            Opened::Refused(damage) => {
                self.trouble = Some(format!("{damage} None of it could be opened."));
                None
            }
        }
    }

    fn show_entry(&mut self) {
        let HistoryEntry { fragment, session_key } = self.address.shown();
        self.trouble = None;
        let pause = self.driver.pause();
        self.driver.change(|session| session.command(pause));
        self.show(R::of(&fragment));
        if !self.is_on_board() {
            return;
        }
        if let Some((session, key)) = session_key.and_then(|key| Some((saved_sessions::load(&key)?, key))) {
            self.driver.replace(session);
            self.session_key = key;
            return self.save_in_place();
        }
        // The puzzle's tab goes on with the work in hand, and so does that work's own link. Their
        // entries share one session, so that going back never finds an older copy of it.
        if fragment == Self::PUZZLE.name() || self.driver.link().is_ok_and(|link| link == fragment) {
            return self.save_in_place();
        }
        let config = if fragment.is_empty() { Some((self.opening.fresh)()) } else { self.open(&fragment) };
        if let Some(config) = config {
            self.driver.replace(config.into());
            self.session_key = saved_sessions::new_key(Self::PUZZLE);
            if self.session().presentation().autoplay && !browser::prefers_reduced_motion() {
                self.driver.change(|session| session.command(Command::Cue(Cue::Play)));
            }
        }
        // The address stays as it came until something changes. A damaged one gets no session either,
        // so that a reload tells of the damage again.
        let saved = self.save();
        if self.trouble.is_none() {
            self.address.replace(HistoryEntry { fragment, ..saved });
        }
    }

    fn show(&mut self, route: R) {
        mark_tab(route);
        if std::mem::replace(&mut self.route, route) != route {
            browser::scroll_to_top();
        }
    }

    fn save_in_place(&mut self) {
        let entry = self.save();
        self.address.replace(entry);
    }

    /// Returns the entry that leads back to what was saved.
    fn save(&mut self) -> HistoryEntry {
        let (is_kept, link) = (saved_sessions::save(&self.session_key, &self.session().save()), self.driver.link());
        if !is_kept && (link.is_err() || self.session().has_work_beyond_link()) {
            self.trouble = Some(NOT_KEPT.to_owned());
        }
        // Work that is too long for a link gets its puzzle's plain address, and never an older link.
        HistoryEntry {
            fragment: link.unwrap_or(Self::PUZZLE.name().to_owned()),
            session_key: Some(self.session_key.clone()),
        }
    }
}

/// Text fields keep their own undo.
fn undo_keys<Move: 'static>(on_command: Callback<Command<Move>>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&browser::window(), "keydown", options, move |event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let command = match key.key().as_str() {
            _ if !(key.ctrl_key() || key.meta_key()) || events::is_typing(key) => return,
            "z" | "Z" if !key.shift_key() => Command::Undo,
            "z" | "Z" | "y" => Command::Redo,
            _ => return,
        };
        event.prevent_default();
        on_command.emit(command);
    })
}
