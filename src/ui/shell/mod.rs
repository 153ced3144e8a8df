//! What either puzzle's full page is built on. It keeps one session for each game in the browser's
//! history, so that work outlasts other views, Back, Forward and reloads, and Undo stays within its game.

mod alerts;
mod opening;
mod saving;

use gloo::events::EventListener;
use yew::prelude::*;

use super::address::{Address, HistoryEntry};
use super::app::{Route, mark_tab};
use super::controls::sending;
use super::driver::{Driver, PageContext};
use super::earlier_games::{self, EarlierGames};
use super::undo_keys::undo_keys;
use super::{browser, saved_sessions, storage};
use crate::play::design::Design;
use crate::play::element::Embeddable;
use crate::play::options::Options;
use crate::play::stored::EarlierGame;
use crate::play::{Outcome, Puzzle, Session};
use crate::scene;
use crate::words::say;

#[derive(Clone)]
pub enum Message<Action> {
    Act(Action),
    Look(scene::View),
    Design(Design),
    EarlierGames(earlier_games::Message),
    BrowserMoved,
    DismissTrouble,
    DismissUnstored,
}

pub struct Shell<S: Session, R> {
    driver: Driver<S>,
    design: Design,
    /// What of the design went when its game gave way to another, and the game that Undo or Redo can bring back for it.
    left_design: Option<(S::Config, Design)>,
    pub on_action: Callback<S::Action>,
    on_design: Callback<Design>,
    route: R,
    /// What went wrong on the way to what is on show.
    pub trouble: Option<String>,
    /// What the person knows that the browser will not store.
    known_unstored: Vec<&'static str>,
    /// Says what is on show of a link that could be read only in part.
    describe_part: fn(&S::Config) -> String,
    address: Address,
    session_key: String,
    earlier_games: EarlierGames,
    on_message: Callback<Message<S::Action>>,
    _undo_keys: EventListener,
}

impl<S: Session, R: Route> Shell<S, R> {
    const PUZZLE: Puzzle = S::Config::PUZZLE;

    pub fn new(describe_part: fn(&S::Config) -> String, on_message: Callback<Message<S::Action>>) -> Self {
        let latest = saved_sessions::latest(Self::PUZZLE).and_then(|key| Some((saved_sessions::load(&key)?, key)));
        let ((session, design), session_key) = latest
            .unwrap_or_else(|| ((personalized(S::fresh()), Design::default()), saved_sessions::new_key(Self::PUZZLE)));
        let on_action = on_message.reform(Message::Act);
        let driver = Driver::new(session, on_action.reform(S::Action::from), on_message.reform(Message::Look));
        let address = Address::watch(&sending(&on_message, Message::BrowserMoved));
        let mut shell = Self {
            _undo_keys: undo_keys(driver.on_command.clone()),
            driver,
            design,
            left_design: None,
            on_action,
            on_design: on_message.reform(Message::Design),
            route: R::of(&address.shown().fragment),
            trouble: None,
            known_unstored: Vec::new(),
            describe_part,
            address,
            session_key,
            earlier_games: EarlierGames::load(Self::PUZZLE, on_message.reform(Message::EarlierGames)),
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

    pub fn fragment(&self) -> String {
        self.address.shown().fragment
    }

    pub fn session(&self) -> &S {
        self.driver.session()
    }

    /// This tab's games, from the latest, and then those that have outlasted other tabs.
    pub fn games(&self) -> impl Iterator<Item = S> {
        saved_sessions::all().chain(self.earlier_games.sessions())
    }

    pub fn page(&self) -> PageContext<'_, S> {
        let (Self { driver, on_action, design, on_design, .. }, session) = (self, self.session());
        let earlier_games = self.earlier_games.view(&self.session_key, session.is_untouched());
        PageContext { driver, session, on_action, design, on_design, earlier_games }
    }

    /// Returns whether the page has come to another entry.
    pub fn update(&mut self, message: Message<S::Action>) -> bool {
        match message {
            // Keys and timers must not change a puzzle that is out of sight.
            Message::Act(_) if !self.is_on_board() => {}
            Message::Act(action) => self.act(action),
            Message::Look(view) => self.driver.view = view,
            Message::Design(design) => {
                self.design = design;
                self.save_and_replace_address();
                self.add_to_earlier_games(None);
            }
            Message::EarlierGames(message) => {
                if let Some(game) = self.earlier_games.update(message) {
                    self.go_on_with(game);
                    return true;
                }
            }
            Message::BrowserMoved if self.address.follow_browser() => {
                self.show_entry();
                return true;
            }
            Message::BrowserMoved => {}
            Message::DismissTrouble => self.trouble = None,
            Message::DismissUnstored => self.known_unstored = storage::unstored(),
        }
        false
    }

    pub fn act(&mut self, action: S::Action) {
        self.trouble = None;
        let (before, copy) =
            (self.session().config(), self.earlier_games.duplicate_of(self.session(), &self.session_key));
        let outcome = self.driver.change(|session| session.apply(action));
        self.follow_with_design(before, outcome);
        if matches!(outcome, Outcome::NewGame | Outcome::OtherWork) {
            // A sheet that goes on into the new game is not to be offered twice.
            let goes_on = outcome == Outcome::NewGame && self.session().has_work_beyond_link();
            let replaced = goes_on.then(|| self.session_key.clone());
            self.push_game();
            self.add_to_earlier_games(replaced);
        } else {
            self.save_and_replace_address();
            self.add_to_earlier_games(copy);
        }
    }

    fn follow_with_design(&mut self, before: S::Config, outcome: Outcome) {
        let session = self.driver.session();
        let returning = self.left_design.take_if(|(game, _)| outcome != Outcome::NewGame && *game == session.config());
        if outcome == Outcome::SameGame && returning.is_none() {
            return;
        }
        let left = self.design.leave_game::<S::Config>();
        // Moves that come with their own scramble are no case of a series.
        let has_scramble = || left.over(&session.config()).config.ends_at_mixed_setup();
        if outcome == Outcome::OtherMoves && returning.is_none() && !has_scramble() {
            self.design.carry_over::<S::Config>(&left);
        }
        if returning.is_some() || !left.is_empty() {
            self.left_design = Some((before, left));
        }
        if let Some((_, design)) = returning {
            self.design.return_to_game(design);
        }
    }

    /// Goes from another view to the board, with the new game that `begin` makes of the session.
    pub fn begin_game(&mut self, begin: impl FnOnce(&mut S)) {
        self.driver.change(begin);
        self.design.leave_game::<S::Config>();
        self.push_game();
        self.add_to_earlier_games(None);
        self.show(R::BOARD);
    }

    fn push_game(&mut self) {
        self.driver.change(|session| session.personalize(&storage::load()));
        self.push_entry();
    }

    fn push_entry(&mut self) {
        self.session_key = saved_sessions::new_key(Self::PUZZLE);
        self.driver.view = self.session().home_view();
        let entry = self.save();
        self.address.push(&entry);
    }

    /// A saved game brings its whole design.
    fn take_up(&mut self, session: S, design: Design) {
        self.driver.replace(session);
        (self.design, self.left_design) = (design, None);
    }

    fn go_on_with(&mut self, game: EarlierGame) {
        let Some((session, design)) = saved_sessions::read(&game.session) else {
            self.trouble = Some(say!(storage.unreadable_game));
            return;
        };
        self.take_up(session, design);
        browser::scroll_to_top();
        self.push_entry();
        self.add_to_earlier_games(Some(game.key));
    }

    /// Goes on with the latest of this tab's games that `is_wanted`. Returns whether there is one.
    pub fn return_to(&mut self, is_wanted: impl Fn(&S) -> bool) -> bool {
        let Some(((session, design), key)) = saved_sessions::latest_where(is_wanted) else { return false };
        self.take_up(session, design);
        (self.session_key, self.trouble) = (key, None);
        browser::scroll_to_top();
        let entry = self.save();
        self.address.push(&entry);
        true
    }

    /// A change that the page makes by itself, or from another view. It leaves any trouble on show.
    pub fn adjust(&mut self, action: S::Action) {
        self.driver.change(|session| session.apply(action));
        if !self.is_on_board() {
            self.save();
        } else if self.trouble.is_none() {
            self.save_and_replace_address();
        }
    }

    /// What the person does to the game from another view.
    pub fn act_from_view(&mut self, action: S::Action) {
        let copy = self.earlier_games.duplicate_of(self.session(), &self.session_key);
        self.adjust(action);
        self.add_to_earlier_games(copy);
    }

    fn show(&mut self, route: R) {
        mark_tab(route);
        if std::mem::replace(&mut self.route, route) != route {
            browser::scroll_to_top();
        }
    }
}

fn personalized<S: Session>(mut session: S) -> S {
    session.personalize(&storage::load());
    session
}
