//! The Magic's views other than its board: the catalog and the finder, and each in a bundle of its own,
//! the guide and the shapes.

mod atlas;
mod catalog;
mod challenges;
mod finder;
mod guide;
mod hand_solutions;
mod map;
mod master_guide;
mod pasting;
mod portrait;
mod questions;
mod shapes;

use std::marker::PhantomData;

use yew::prelude::*;

use crate::play::magic::{Action, Config, Journey, MagicSession};
use crate::play::{Command, Cue, Puzzle, Session, link};
use crate::ui::address::{Address, Entry};
use crate::ui::bundle::Bundle;
use crate::ui::cached::cached;
use crate::ui::{browser, saved_sessions, storage};

pub enum Message {
    BrowserMoved,
    /// Goes to the board, for a walkthrough.
    Travel(Box<Journey>),
    /// Goes to the board, for a walkthrough that starts again at its end.
    Practise(Box<Config>),
}

/// The views that one bundle has.
pub trait Section: 'static {
    const BUNDLE: Bundle;

    fn view(fragment: &str, in_hand: &MagicSession, on_message: Callback<Message>) -> Html;
}

pub struct Library;
pub struct Guide;
pub struct Shapes;

pub struct Views<S> {
    section: PhantomData<S>,
    address: Address,
    /// What the board last showed.
    in_hand: MagicSession,
}

fn latest_session() -> MagicSession {
    saved_sessions::latest().map_or_else(|| Config::default().into(), |(session, _)| session)
}

impl<S: Section> Component for Views<S> {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let address = Address::watch(&ctx.link().callback(|()| Message::BrowserMoved));
        Self { section: PhantomData, address, in_hand: latest_session() }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::BrowserMoved if self.address.follow_browser() => {
                if S::BUNDLE.is_on_show() {
                    self.in_hand = latest_session();
                    browser::scroll_to_top();
                }
            }
            Message::BrowserMoved => return false,
            Message::Travel(journey) => {
                self.in_hand.apply(Action::Travel(journey));
                self.go_to_board();
            }
            Message::Practise(config) => {
                self.in_hand = (*config).into();
                self.in_hand.command(Command::Cue(Cue::Repeat(true)));
                self.go_to_board();
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        S::view(&self.address.shown().fragment, &self.in_hand, ctx.link().callback(|message| message))
    }
}

impl Section for Guide {
    const BUNDLE: Bundle = Bundle::MagicGuide;

    fn view(fragment: &str, _: &MagicSession, _: Callback<Message>) -> Html {
        if fragment == "guide" { cached((), |()| guide::view(master_guide::sections())) } else { Html::default() }
    }
}

impl Section for Shapes {
    const BUNDLE: Bundle = Bundle::MagicShapes;

    fn view(fragment: &str, in_hand: &MagicSession, on_message: Callback<Message>) -> Html {
        let on_travel = on_message.reform(|journey| Message::Travel(Box::new(journey)));
        if fragment == "shapes" { shapes::view(in_hand.art(), &on_travel) } else { Html::default() }
    }
}

impl Section for Library {
    const BUNDLE: Bundle = Bundle::MagicViews;

    fn view(fragment: &str, in_hand: &MagicSession, on_message: Callback<Message>) -> Html {
        let (board, art, target) = (*in_hand.board(), in_hand.art(), *in_hand.mode().target());
        let on_travel = on_message.reform(|journey| Message::Travel(Box::new(journey)));
        match fragment {
            "catalog" => html! { <catalog::Catalog {art} {on_travel} /> },
            "map" => html! { <map::MapView {board} {target} {art} {on_travel} /> },
            "find" => html! { <finder::FinderView size={board.size()} {on_travel} /> },
            "challenges" => cached(storage::load(), challenges::view),
            "solutions" => hand_solutions::view(&on_message.reform(|config| Message::Practise(Box::new(config)))),
            _ => Html::default(),
        }
    }
}

impl<S> Views<S> {
    /// The board's page finds the session under its new entry, and searches for any way that it asks for.
    fn go_to_board(&mut self) {
        let key = saved_sessions::new_key(Puzzle::Magic);
        saved_sessions::save(&key, &self.in_hand.save());
        let fragment = link::write(&self.in_hand.config()).expect("a game of a few folds has a short link");
        self.address.push(&Entry { fragment, session_key: Some(key) });
    }
}
