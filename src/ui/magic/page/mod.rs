//! The full page for the Magic: its views, and the address that names them.

mod catalog;
mod finder;
mod gallery;
mod guide;
mod map;
mod moves;
mod navigator;
mod play;
mod shears;
mod solver;
mod transforms;
mod typed;

use gloo::events::EventListener;
use yew::prelude::*;

use super::driver::Driver;
use crate::magic::{Board, Fold, Position};
use crate::play::Cue;
use crate::play::link::{Opened, Puzzle, Reader};
use crate::play::magic::challenges::Bests;
use crate::play::magic::{Action, Game, Session, Shared};
use crate::scene::magic::{Art, Figure, Look};
use crate::typed::counted;
use crate::ui::address::Address;
use crate::ui::browser;
use crate::ui::controls::segments;
use crate::ui::page::{undo_keys, with_trouble};
use crate::ui::picture::still;

/// The key of the best results in the browser's storage.
const BESTS: &str = "ringfold.best";

#[derive(Clone, Copy, PartialEq)]
enum View {
    Play,
    Catalog,
    Map,
    Finder,
    Guide,
    Shapes,
    Challenges,
}

pub enum Message {
    Act(Action),
    /// Acts, and goes to the board.
    Show(Vec<Action>),
    Find(finder::Message),
    Navigated,
    Dismiss,
}

pub struct Page {
    driver: Driver,
    navigator: navigator::Navigator,
    bests: Bests,
    finder: finder::Finder,
    view: View,
    has_just_come: bool,
    address: Address,
    /// What was wrong with the link that opened the page.
    damage: Option<String>,
    move_list: NodeRef,
    _keys: Option<EventListener>,
}

impl Component for Page {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let on_action = ctx.link().callback(Message::Act);
        let mut page = Self {
            _keys: undo_keys(on_action.reform(|redo| if redo { Action::Redo } else { Action::Undo })),
            driver: Driver::new(Session::default(), on_action),
            navigator: navigator::Navigator::default(),
            bests: Bests::read(&browser::stored(BESTS)).unwrap_or_default(),
            finder: finder::Finder::default(),
            view: View::Play,
            address: Address::watch(ctx.link().callback(|()| Message::Navigated)),
            has_just_come: false,
            damage: None,
            move_list: NodeRef::default(),
        };
        page.navigate();
        page.driver.session.forget_earlier_games();
        page
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => return self.act(action),
            Message::Show(actions) => {
                actions.into_iter().for_each(|action| self.apply(action));
                self.view = View::Play;
                self.has_just_come = self.driver.session.pilot.is_thinking();
                self.address.push(&self.driver.session.shared().write());
                browser::scroll_to_top();
            }
            Message::Find(message) => self.finder.update(message),
            Message::Navigated => self.navigate(),
            Message::Dismiss => self.damage = None,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let session = &self.driver.session;
        let (art, on_show) = (session.art, ctx.link().callback(Message::Show));
        let content = match self.view {
            View::Play => play::view(&self.driver, &self.bests, &self.move_list),
            View::Catalog => html! { <catalog::Catalog {on_show} /> },
            View::Map => {
                let target = session.target().and_then(|target| target.position()).unwrap_or(Position::goal());
                html! { <map::MapView here={*session.board()} {target} {art} {on_show} /> }
            }
            View::Finder => self.finder.view(ctx.link().callback(Message::Find), &on_show),
            View::Guide => guide::view(),
            View::Shapes => gallery::shapes(&on_show),
            View::Challenges => html! { <gallery::Challenges bests={self.bests.clone()} /> },
        };
        with_trouble(self.damage.as_deref(), ctx.link().callback(|()| Message::Dismiss), content)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        browser::reveal_current(&self.move_list);
        self.finder.rendered();
    }
}

impl Page {
    fn apply(&mut self, action: Action) {
        self.driver.session.apply(action);
        self.driver.keep_time();
        self.navigator.follow(&self.driver.session, &self.driver.on_action);
    }

    fn act(&mut self, action: Action) -> bool {
        if self.view != View::Play {
            return false;
        }
        let (chapter, is_fold) = (self.driver.session.chapter, matches!(action, Action::Fold { .. }));
        let (is_slice, is_report) = (action == Action::Think, matches!(action, Action::Searched(_)));
        // On a phone the drawers are far below the board that they change.
        if is_fold || matches!(action, Action::Resize(_) | Action::ToggleSolid | Action::Ask(_) | Action::Resume) {
            browser::reveal(".board");
        }
        self.apply(action);
        let session = &self.driver.session;
        if is_report || is_slice && (session.pilot.is_thinking() || session.referee.is_thinking()) {
            return is_report || session.pilot.errand().is_some();
        }
        if !is_slice {
            self.damage = None;
        }
        let link = session.shared().write();
        // A search that began on another view has its entry in the history already.
        if std::mem::take(&mut self.has_just_come) || session.chapter == chapter {
            self.address.replace(link)
        } else {
            self.address.push(&link)
        }
        if let Some(goal) = session.challenge().filter(|_| is_fold && session.is_solved()) {
            let (start, count) = (session.game().start(), session.game().cost(session.playback.cursor));
            self.bests.record(start, &goal, count);
            // Read again first, so that results from another tab are kept.
            if let Some(mut stored) = Bests::read(&browser::stored(BESTS)) {
                stored.record(start, &goal, count);
                browser::store(BESTS, &stored.write());
            }
        }
        true
    }

    fn navigate(&mut self) {
        let fragment = Address::fragment();
        let views = [
            ("catalog", View::Catalog),
            ("map", View::Map),
            ("find", View::Finder),
            ("guide", View::Guide),
            ("shapes", View::Shapes),
            ("challenges", View::Challenges),
        ];
        let view = views.into_iter().find(|(name, _)| *name == fragment).map_or(View::Play, |(_, view)| view);
        if std::mem::replace(&mut self.view, view) != view {
            browser::scroll_to_top();
        }
        self.damage = None;
        let present = self.driver.session.shared().write();
        match fragment.as_str() {
            _ if view != View::Play => self.apply(Action::Cue(Cue::Scrub(self.driver.session.playback.cursor))),
            "magic" => self.address.replace(present),
            "" if self.driver.session.shared() == Shared::default() => {}
            "" => self.apply(Action::Open(Box::default())),
            // The boot script is about to load the cube instead.
            link if Puzzle::of_fragment(link) == Puzzle::Cube => {}
            link if link != present => self.open(link),
            _ => {}
        }
    }

    fn open(&mut self, link: &str) {
        let Opened { content: shared, damage } = Reader::open(link, Puzzle::Magic, Shared::read);
        let offer = match &shared {
            Some(shared) => format!(
                "The board shows the part that could be read: the starting position and {}.",
                counted(shared.game.folds().len(), "fold")
            ),
            None => "None of it could be opened.".to_owned(),
        };
        self.damage = damage.map(|damage| format!("{damage} {offer}"));
        shared.into_iter().for_each(|shared| self.apply(Action::Open(Box::new(shared))));
    }
}

#[derive(PartialEq, Properties)]
struct ThumbnailProps {
    board: Board,
    look: Look,
}

/// A component, so that it is drawn again only when its board changes.
#[component]
fn Thumbnail(ThumbnailProps { board, look }: &ThumbnailProps) -> Html {
    still(&Figure::still(board, *look).picture(), "")
}

fn thumbnail(board: &Board, art: Art, least: f32) -> Html {
    html! { <Thumbnail board={*board} look={Look::thumbnail(art, least)} /> }
}

fn linked_rings() -> Board {
    Position::goal().board().play(Fold::TURN_OVER).unwrap_or_default()
}

/// The address of a game that starts from `board`.
fn link_to(board: &Board, art: Art) -> String {
    format!("#{}", Shared { game: Game::new(*board), art, ..Shared::default() }.write())
}

fn art_picker(art: Art, on_choose: Callback<Art>) -> Html {
    segments("Art", &["Rings", "Numbers", "Letters"], art as usize, on_choose.reform(|place: usize| Art::ALL[place]))
}
