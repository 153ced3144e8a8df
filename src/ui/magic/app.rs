//! The Magic's app: its session, the person's preferences, the search for a route, and the view on show.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::course::contents;
use super::course::stars::Stars;
use super::page::aids::Aids;
use super::page::{stage, workbench};
use super::route::Route;
use super::solve_mine::finder::FinderView;
use super::solve_mine::pages;
use super::toy_change::ToyChange;
use super::uploads;
use super::views::catalog::Catalog;
use super::views::map::MapView;
use super::views::shapes;
use crate::magic::Fold;
use crate::play::magic::finder::Finder;
use crate::play::magic::{Action, Advice, Config, MagicSession, RouteRequest, Search, WantedRoute, course};
use crate::play::stored::{Bests, MadeShapes, Preferences, Progress};
use crate::play::{Command, Cue, Session};
use crate::scene::magic::{Art, OwnPicture, OwnPictures};
use crate::ui::controls::{block, sending, switch};
use crate::ui::release::Task;
use crate::ui::shell::{self, Shell};
use crate::ui::worker::{self, PendingRequest};
use crate::ui::{browser, storage};
use crate::words::magic::boards;
use crate::words::say;
use crate::worker::messages::Reply;

/// How long the end of a practice stays up, after its last fold has landed.
const PRACTICE_REST_MS: u32 = 2200;

fn describe_part(config: &Config) -> String {
    say!(link.shows_first_folds, count = config.game.cost(config.game.folds().len()))
}

pub enum Message {
    Shell(shell::Message<Action>),
    ToyChange(ToyChange),
    UploadsLoaded {
        uploads: OwnPictures,
        can_store: bool,
    },
    /// The write has ended. The page is drawn again, to show a refusal.
    UploadStored,
    Finder(Box<Finder>),
    /// Goes to the board, for a walkthrough.
    ShowTheWay(Box<WantedRoute>),
    /// The same, for a toy that has come to the route's start by another route, or to have its strings mended.
    LaidOut(Box<WantedRoute>),
    Aids(Aids),
    /// From a view that shows a step of the walkthrough.
    Cue(Cue),
    /// Returns from such a view.
    Leave,
}

pub struct App {
    shell: Shell<MagicSession, Route>,
    search: Option<(RouteRequest, PendingRequest<RouteRequest>)>,
    finder: Finder,
    aids: Aids,
    /// Begins a practice again.
    next_round: Option<Timeout>,
    /// Whether the page has just come to its view.
    has_arrived: bool,
    /// Whether Turn over has just left a walkthrough, from far down its panel.
    has_turned_off_route: bool,
    /// Whether the route that is being searched for was asked for one step at a time, and is to be shown so.
    wants_big_steps: bool,
    /// Whether Back leads to another of the app's views.
    has_history: bool,
    move_list: NodeRef,
    uploads: OwnPictures,
    /// Whether the browser lets the page keep any.
    can_store_uploads: bool,
    /// Whether one of the board's controls had the focus before the latest change.
    had_focus: bool,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let mut app = Self {
            shell: Shell::new(describe_part, ctx.link().callback(Message::Shell)),
            search: None,
            finder: storage::load(),
            aids: Aids::default(),
            next_round: None,
            has_arrived: false,
            has_turned_off_route: false,
            wants_big_steps: false,
            has_history: false,
            move_list: NodeRef::default(),
            uploads: OwnPictures::default(),
            can_store_uploads: true,
            had_focus: false,
        };
        ctx.link().send_future(async {
            let (uploads, can_store) = uploads::load().await;
            Message::UploadsLoaded { uploads, can_store }
        });
        if let Some((purpose, method)) = Task::take_interrupted() {
            app.shell.update(shell::Message::Act(Action::AskBy(purpose, method)));
        }
        app.on_route_change();
        app.follow_session();
        app
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        self.had_focus = browser::find(".workbench :focus, .big-steps :focus").is_some();
        match message {
            Message::Shell(shell::Message::Act(action)) => self.act(action),
            Message::Shell(message) => {
                if self.shell.update(message) {
                    self.has_history = true;
                    self.on_route_change();
                }
            }
            Message::ToyChange(change) => self.change_toy(ctx, change),
            Message::UploadsLoaded { uploads, can_store } => {
                (self.uploads, self.can_store_uploads) = (uploads, can_store)
            }
            Message::UploadStored => {}
            Message::Finder(finder) => self.set_finder(*finder),
            Message::ShowTheWay(wanted) => {
                self.wants_big_steps = self.shell.route() == Route::Steps;
                self.shell.begin_game(|session| _ = session.apply(Action::ShowTheWay(wanted)))
            }
            Message::LaidOut(wanted) => {
                let mut finder = self.finder.clone();
                finder.lay_out(&wanted.from);
                self.set_finder(finder);
                ctx.link().send_message(Message::ShowTheWay(wanted));
            }
            Message::Aids(aids) => self.aids = aids,
            Message::Cue(cue) => {
                // These views are for hands that hold a toy. It is the one that was found if it lies where they begin.
                if self.finder.lies_as(self.shell.session().game().start()) {
                    self.shell.adjust(Action::TakeInHand);
                }
                self.shell.act_from_view(Command::Cue(cue).into());
                self.follow_toy();
            }
            Message::Leave if self.has_history => browser::go_back(),
            Message::Leave => browser::redirect(&Route::Board.address()),
        }
        self.follow_session();
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (link, session) = (ctx.link(), self.shell.session());
        // Only the board defines the images of one's own pictures.
        let art = session.art().with_pictures(&OwnPictures::default());
        let on_show_the_way = link.callback(|wanted| Message::ShowTheWay(Box::new(wanted)));
        let on_toy = link.callback(Message::ToyChange);
        let on_solve = pages::solving(session, &link.callback(|wanted| Message::LaidOut(Box::new(wanted))));
        self.shell.with_alerts(match self.shell.route() {
            Route::Board => self.board(&link.callback(Message::Aids), &on_toy),
            Route::Finder => {
                let (finder, on_change) = (self.finder.clone(), link.callback(|finder| Message::Finder(Box::new(finder))));
                html! { <FinderView {finder} preferences={storage::load::<Preferences>()} {on_change} {on_toy} {on_show_the_way} /> }
            }
            route @ (Route::Steps | Route::Stuck(_)) => pages::of_walkthrough(
                route,
                session,
                link.callback(Message::Cue),
                link.callback(|()| Message::Leave), on_toy, on_solve,
            ),
            route @ (Route::Trouble | Route::Strings | Route::Restring) => {
                pages::of_strings(route, &self.shell.fragment(), &self.finder, !self.has_history, on_toy, on_solve)
            }
            Route::Catalog => html! { <Catalog {art} {on_show_the_way} /> },
            Route::Map => {
                html! { <MapView board={*session.board()} target={*session.mode().target()} {art} {on_show_the_way} /> }
            }
            Route::Shapes => shapes::view(art, &on_show_the_way),
            Route::Course(_) => contents::view(false),
            Route::CourseNotes => contents::view(true),
            Route::Stars(id) => html! { <Stars level={course::level(id).expect("the route names a level")} /> },
        })
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let session = self.shell.session();
        let name =
            if session.title().is_empty() { boards::caption(session.board()) } else { session.title().to_owned() };
        browser::set_document_title(self.shell.is_on_board().then_some(name));
        browser::reveal_current(&self.move_list);
        if let (true, Route::Course(Some(chapter))) = (std::mem::take(&mut self.has_arrived), self.shell.route()) {
            browser::find(&contents::selector(chapter)).inspect(|section| section.scroll_into_view());
        }
        if std::mem::take(&mut self.has_turned_off_route) {
            browser::reveal(".detour .box");
        }
        // A control that goes away must not take the focus with it.
        if self.had_focus && browser::find(":focus").is_none() {
            browser::focus(
                browser::find(".next .primary, .why button").or_else(|| browser::find(".stage [data-board]")),
            );
        }
    }
}

impl App {
    fn board(&self, on_aids: &Callback<Aids>, on_toy: &Callback<ToyChange>) -> Html {
        let (page, shows_distance) = (self.shell.page(), self.aids.shows_distance);
        let on_toggle = sending(on_aids, Aids { shows_distance: !shows_distance, ..self.aids });
        let distance = switch(say!(magic.show_distance), shows_distance, on_toggle);
        let are_uploads_stored = self.can_store_uploads && uploads::are_stored();
        let panel = workbench::view(&page, &self.move_list, are_uploads_stored, distance, on_toy);
        let class = if page.session.mode().route_from().is_some() { "workbench walking" } else { "workbench" };
        block(class, [stage::view(&page, self.aids, on_aids), panel])
    }

    fn on_route_change(&mut self) {
        (self.aids.explained, self.next_round, self.has_arrived, self.wants_big_steps) = (None, None, true, false);
        if self.shell.route().needs_walkthrough() && self.shell.session().mode().route_from().is_none() {
            // In a new tab, Solve mine still knows the place.
            browser::redirect(&if self.finder.route().is_some() { Route::Finder } else { Route::Board }.address());
        }
    }

    fn act(&mut self, action: Action) {
        let size_on_show = self.shell.session().board().size();
        let has_returned = match action {
            Action::PlayFreely => self.shell.return_to(|game| game.level().is_none()),
            Action::Resize(size) if size != size_on_show => self.shell.return_to(|game| game.board().size() == size),
            _ => false,
        };
        if has_returned {
            return self.on_route_change();
        }
        // On a short screen, the panel's controls are pressed with the toy out of sight.
        if matches!(
            action,
            Action::Ask(_)
                | Action::Scramble { .. }
                | Action::Reset
                | Action::Resize(_)
                | Action::ToggleSolid
                | Action::Transform(_)
                | Action::Command(Command::Cue(Cue::Play))
        ) {
            browser::reveal(".stage");
        }
        if action == Action::Reset {
            self.shell.update(shell::Message::Look(self.shell.session().home_view()));
        }
        let is_by_hand = matches!(&action, Action::Command(Command::Move { what, .. }) | Action::Transform(what)
            if what.iter().any(|fold| !fold.is_whole()));
        let is_move = matches!(action, Action::Command(Command::Move { .. }));
        let is_step = matches!(action, Action::Command(_)) && self.shell.is_on_board();
        let is_slider = matches!(action, Action::Command(Command::Cue(Cue::Peek(_))));
        let has_stopped = matches!(action, Action::Command(Command::Cue(Cue::Pause | Cue::Back)));
        self.aids.explained = None;
        self.has_turned_off_route =
            action == Action::fold(&[Fold::TURN_OVER]) && self.shell.session().mode().route_from().is_some();
        // Whoever asks for the next route says that their toy has come to the end of this one.
        if matches!(action, Action::ShowTheWay(_)) {
            self.follow_toy();
        }
        self.shell.update(shell::Message::Act(action));
        // Looking ahead or back does not move the toy in hand. Before any step is made, the slider says where it is.
        if is_step && self.shell.session().playback().left_at.is_none_or(|left| left == 0 && is_slider) {
            self.follow_toy();
        } else if is_step && self.finder.follow_look(self.shell.session(), has_stopped) {
            storage::store(&self.finder);
        }
        let session = self.shell.session();
        let is_searching = matches!(session.advice(), Advice::Searching(_));
        if !is_searching && std::mem::take(&mut self.wants_big_steps) && session.mode().route_from().is_some() {
            browser::go_to(&Route::Steps.address());
        }
        let level = session.level();
        // A first win stays on show.
        let may_repeat = is_move && level.is_none_or(|level| storage::load::<Progress>().has(level.id));
        self.next_round = may_repeat.then(|| self.time_next_round()).flatten();
        if let Some(level) = level.filter(|level| is_move && is_by_hand && level.is_met_by(session.board())) {
            storage::change(|progress: &mut Progress| progress.record(level.id));
        }
        // A shape that a link opened at was not made, even if it is folded away and back.
        if is_by_hand && self.shell.session().game().start().is_flat() {
            storage::change(|made: &mut MadeShapes| made.record(self.shell.session().board()));
        }
    }

    /// A practice that was folded to its end begins again by itself.
    fn time_next_round(&self) -> Option<Timeout> {
        let (session, restart) =
            (self.shell.session(), sending(&self.shell.on_action, Command::Cue(Cue::Scrub(0)).into()));
        let wait = PRACTICE_REST_MS + session.playback().glide.map_or(0, |glide| glide.duration as u32);
        let is_over = session.is_practising() && session.playback().cursor == session.length();
        is_over.then(|| Timeout::new(wait, move || restart.emit(())))
    }

    fn change_toy(&mut self, ctx: &Context<Self>, change: ToyChange) {
        let size = self.shell.session().board().size();
        match change {
            ToyChange::IsMirrored { size: own, mirrored } => {
                storage::change(|preferences: &mut Preferences| preferences.set_mirrored(own, mirrored));
                if own == size {
                    self.shell.adjust(Action::Restring { mirrored });
                }
            }
            ToyChange::MayBeStrungOtherwise => {
                storage::change(|preferences: &mut Preferences| preferences.forget_stringing(size));
                let mirrored = !self.shell.session().board().is_mirrored();
                self.set_finder(Finder { guessed_stringing: Some(mirrored), ..self.finder.clone() });
                self.shell.adjust(Action::Restring { mirrored });
            }
            ToyChange::HasColours(edition) => {
                storage::change(|preferences: &mut Preferences| preferences.edition = edition);
                if self.shell.is_on_board() {
                    self.shell.act(Action::SetArt(Art::Rings(edition)));
                }
            }
            ToyChange::HasPicture { side, address } => {
                self.uploads.0[side] = OwnPicture::at(&address);
                ctx.link().send_future(async move {
                    uploads::store(side, &address).await;
                    Message::UploadStored
                });
            }
            ToyChange::IsLost { size } => {
                let mut finder = self.finder.clone();
                finder.give_up(size == 12);
                self.set_finder(finder);
                browser::go_to(&Route::Finder.address());
            }
        }
    }

    fn set_finder(&mut self, finder: Finder) {
        storage::store(&finder);
        self.finder = finder;
    }

    fn follow_toy(&mut self) {
        if self.finder.follow(self.shell.session()) {
            storage::store(&self.finder);
        }
    }

    /// Does for the session what it cannot do itself, since it has no browser.
    fn follow_session(&mut self) {
        if *self.shell.session().uploads() != self.uploads {
            self.shell.adjust(Action::SetUploads(self.uploads.clone()));
        }
        let session = self.shell.session();
        if let Some(score) = session.score() {
            storage::change(|bests: &mut Bests| bests.record(session.game().start(), session.mode().target(), score));
        }
        // Dropping a search cancels it.
        if session.request() != self.search.as_ref().map(|(request, _)| request) {
            self.search = session.search().map(|search| (search.request.clone(), start(search, &self.shell.on_action)));
        }
    }
}

fn start(Search { purpose, request, .. }: &Search, on_action: &Callback<Action>) -> PendingRequest<RouteRequest> {
    let asked = Box::new(request.clone());
    let on_reply = on_action.reform(move |reply| match reply {
        Reply::Progress(states) => Action::Progress(states),
        Reply::Done(answer) => Action::Answer(asked.clone(), answer),
    });
    worker::ask(request.clone(), Some(Task::of(&(purpose, request.method))), on_reply)
}
