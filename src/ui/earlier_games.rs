//! Keeping games for after their tab has closed, and offering them again.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::controls::{block, button, drawer, sending, text};
use super::{database, icons, saved_sessions, storage};
use crate::play::stored::EarlierGame;
use crate::play::{Command, Cue, GameKind, Puzzle, Session, Summary};
use crate::words::say;

/// Of the games that a link holds. The older ones are in a drawer.
const MOST_IN_VIEW: usize = 3;

#[derive(Clone)]
pub enum Message {
    Loaded(Vec<EarlierGame>),
    /// The browser's answer to a write has changed what the page must say.
    Reported,
    Open(usize),
    Forget(usize),
}

pub struct EarlierGames {
    games: Vec<EarlierGame>,
    on_message: Callback<Message>,
}

impl EarlierGames {
    pub fn load(puzzle: Puzzle, on_message: Callback<Message>) -> Self {
        let on_loaded = on_message.reform(Message::Loaded);
        spawn_local(async move {
            let records = database::read_all(&saved_sessions::prefix(puzzle)).await.unwrap_or_default();
            let games = records.into_iter().filter_map(|(key, text)| EarlierGame::from_text(key, &text));
            let (kept, dropped) = EarlierGame::sort_out(games.collect());
            on_loaded.emit(kept);
            for game in dropped {
                database::remove(&game.key).await;
            }
        });
        Self { games: Vec::new(), on_message }
    }

    /// Returns the game that is to be opened, if any.
    pub fn update(&mut self, message: Message) -> Option<EarlierGame> {
        match message {
            // A game can have been kept while the database was still being read.
            Message::Loaded(mut games) => {
                games.retain(|game| self.games.iter().all(|kept| kept.key != game.key));
                self.games.append(&mut games);
            }
            Message::Open(place) if place < self.games.len() => return Some(self.games.remove(place)),
            Message::Forget(place) if place < self.games.len() => {
                let key = self.games.remove(place).key;
                spawn_local(async move { database::remove(&key).await });
            }
            Message::Reported | Message::Open(_) | Message::Forget(_) => {}
        }
        None
    }

    /// A game that its link holds is in the browser's history too, so only the loss of another is told.
    /// Once it is kept, the one with the key `replaced` is dropped.
    pub fn keep(&mut self, game: EarlierGame, replaced: Option<String>) {
        let others = self.games.drain(..).filter(|own| own.key != game.key && Some(&own.key) != replaced.as_ref());
        self.games = EarlierGame::sort_out(others.chain([game.clone()]).collect()).0;
        let on_message = self.on_message.clone();
        spawn_local(async move {
            let is_kept = database::write(&game.key, &game.to_text()).await;
            if let Some(key) = replaced.filter(|_| is_kept) {
                database::remove(&key).await;
            }
            let before = storage::unstored();
            storage::report("work", is_kept || !game.is_lasting);
            if storage::unstored() != before {
                on_message.emit(Message::Reported);
            }
        });
    }

    /// The key of another copy of the guide in hand, at the same step. Going on leaves that copy out of date.
    pub fn duplicate_of<S: Session>(&self, guide: &S, in_hand: &str) -> Option<String> {
        let made = guide.summary().made;
        self.duplicate_where(guide, |game| game.key != in_hand && game.summary.made == made)
    }

    /// The key of the latest game that `is_wanted` and is this `guide`, at whatever step.
    pub fn duplicate_where<S: Session>(&self, guide: &S, is_wanted: impl Fn(&EarlierGame) -> bool) -> Option<String> {
        let Summary { kind, count, .. } = guide.summary();
        let is_guide = matches!(kind, GameKind::Walkthrough | GameKind::Solution | GameKind::Lesson);
        let is_copy = |game: &&EarlierGame| {
            saved_sessions::read::<S>(&game.session).is_some_and(|(mut own, _)| {
                own.command(Command::Cue(Cue::Scrub(guide.playback().cursor)));
                own.config() == guide.config()
            })
        };
        let is_alike = |game: &&EarlierGame| is_guide && (game.summary.kind, game.summary.count) == (kind, count);
        let mut alike = self.games.iter().filter(is_alike).filter(|game| !game.is_lasting && is_wanted(game));
        alike.find(is_copy).map(|game| game.key.clone())
    }

    pub fn sessions<S: Session>(&self) -> impl Iterator<Item = S> {
        self.games.iter().filter_map(|game| Some(saved_sessions::read(&game.session)?.0))
    }

    /// All but the one whose key is `in_hand`. They wait in a drawer, unless that `is_fresh` or no link leads back to one.
    pub fn view(&self, in_hand: &str, is_fresh: bool) -> Html {
        let line = |(place, game): (usize, &EarlierGame)| {
            let open = button(say!(earlier.go_on), sending(&self.on_message, Message::Open(place)));
            let forget = button(say!(earlier.forget_it), sending(&self.on_message, Message::Forget(place)))
                .icon(icons::CLOSE)
                .bare();
            block("heading", [text("p", "", game.summary.to_string()), open.view(), forget.view()])
        };
        let others = self.games.iter().enumerate().filter(|(_, game)| game.key != in_hand);
        let is_in_view = is_fresh || others.clone().any(|(_, game)| game.is_lasting);
        let mut linked = 0;
        let (in_view, in_drawer): (Vec<_>, Vec<_>) = others.partition(|(_, game)| {
            linked += usize::from(!game.is_lasting);
            is_in_view && (game.is_lasting || linked <= MOST_IN_VIEW)
        });
        let put_away = |heading, class| {
            let limit = text("p", "note", say!(earlier.limit, most = EarlierGame::MOST_LINKED));
            let lines = in_drawer.iter().copied().map(line).chain([limit]);
            (!in_drawer.is_empty()).then(|| drawer(heading, block(class, lines)))
        };
        if in_view.is_empty() {
            return block("", put_away(say!(earlier.heading, count = in_drawer.len()), "stack earlier"));
        }
        let heading = text("h2", "", say!(earlier.heading, count = in_view.len()));
        let older = put_away(say!(earlier.older, count = in_drawer.len()), "stack");
        block("box earlier", [heading].into_iter().chain(in_view.into_iter().map(line)).chain(older))
    }
}
