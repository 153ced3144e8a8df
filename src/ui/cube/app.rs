//! The cube's app: its session, its solver, the cube that is being entered, and the view on show.

use std::ops::Range;

use gloo::events::EventListener;
use yew::prelude::*;

use super::entry::{self, EntryView};
use super::guide;
use super::page::editor::{self, Contents};
use super::page::following::Following;
use super::page::solver::{self, Solver};
use super::page::workbench::{Choice, Workbench};
use super::route::Route;
use crate::cube::MAX_BYTES;
use crate::play::cube::entry::Edit;
use crate::play::cube::standing::corrected_step;
use crate::play::cube::{Action, Config, CubeSession, foreign};
use crate::play::stored::Preferences;
use crate::play::{Command, Session};
use crate::scene::cube::Style;
use crate::ui::cached::cached;
use crate::ui::driver::PageContext;
use crate::ui::release::Task;
use crate::ui::shell::{self, Shell};
use crate::ui::{browser, storage};
use crate::words::{say, sentence};

/// Fewer moves than this, from a solved cube and back to it, are no feat.
const FEWEST_PRAISED: usize = 8;

fn has_solved_mixed_cube(session: &CubeSession) -> bool {
    let (run, cursor) = (session.run(), session.playback().cursor);
    let is_solved = |made| run.is_at_goal(made);
    cursor > 0 && is_solved(cursor) && !is_solved(cursor - 1) && (cursor >= FEWEST_PRAISED || !is_solved(0))
}

pub enum Message {
    Shell(shell::Message<Action>),
    /// The part of an editor that its next edit replaces.
    Select(Option<Range<usize>>),
    Edit(Contents),
    Choose(Choice),
    Solver(solver::Message),
    Entry(entry::Message),
}

pub struct App {
    shell: Shell<CubeSession, Route>,
    /// It is made when it is first shown, since reading a stored cube can take a while.
    entry: Option<EntryView>,
    on_entry: Callback<entry::Message>,
    workbench: Workbench,
    solver: Solver,
    /// It is on show in the place of the workbench.
    following: Option<Following>,
    /// The selector of something new, which on a phone can be off the screen.
    to_reveal: Option<&'static str>,
    selected: Option<Range<usize>>,
    _inputs: EventListener,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let shell = Shell::new(|_| say!(link.shows_first_moves), ctx.link().callback(Message::Shell));
        let on_edit = ctx.link().callback(Message::Edit);
        let workbench = Workbench::new(on_edit.clone(), ctx.link().callback(Message::Choose));
        let solver = Solver::new(ctx.link().callback(Message::Solver));
        let mut app = Self {
            shell,
            entry: None,
            on_entry: ctx.link().callback(Message::Entry),
            workbench,
            solver,
            following: None,
            to_reveal: None,
            selected: None,
            _inputs: editor::watch_inputs(ctx.link().callback(Message::Select), on_edit),
        };
        app.on_route_change();
        if let Some(request) = Task::take_interrupted() {
            ctx.link().send_message(Message::Solver(solver::Message::Request(request)));
        }
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Shell(shell::Message::Act(action)) if self.shell.is_on_board() => self.act(action),
            Message::Shell(message) => {
                if self.shell.update(message) {
                    self.on_route_change();
                } else {
                    // The games of earlier tabs arrive a moment after the page.
                    self.find_guides();
                }
            }
            Message::Entry(message) => {
                self.to_reveal = match message {
                    entry::Message::Edit(Edit::Show(_)) => Some(".face"),
                    entry::Message::Edit(Edit::Paint(_)) | entry::Message::Key(_) => Some(".way-back"),
                    entry::Message::Letters(_) => Some(".entering :is(.alert, .way-back, .guides)"),
                    _ => None,
                };
                return self.entry.as_mut().is_some_and(|entry| entry.update(message));
            }
            Message::Select(selected) => {
                self.selected = selected;
                return false;
            }
            Message::Edit(contents) => self.edit(contents),
            Message::Choose(choice) => self.workbench.choose(choice),
            Message::Solver(message) => {
                let action = self.solver.update(message, self.shell.session());
                action.filter(|_| self.shell.is_on_board()).into_iter().for_each(|action| self.act(action));
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.shell.with_alerts(match (self.shell.route(), &self.following) {
            (Route::Board, Some(following)) => following.view(&self.shell.page(), &self.solver),
            (Route::Board, None) => self.workbench.view(&self.shell.page(), &self.solver),
            (Route::Entry, _) => self.entry.as_ref().map(EntryView::view).unwrap_or_default(),
            (Route::Guide | Route::Glossary, _) => cached((), |()| guide::view()),
        })
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let (size, title) = (self.shell.session().script().size, self.shell.session().summary().title);
        browser::set_document_title(self.shell.is_on_board().then(|| format!("{size} {title}").trim_end().to_owned()));
        if let Some(selector) = self.to_reveal.take() {
            browser::reveal(selector);
        }
        self.workbench.rendered(self.shell.session());
        self.following.iter().for_each(Following::rendered);
    }
}

impl App {
    fn on_route_change(&mut self) {
        self.workbench.is_solved_by_hand = false;
        self.to_reveal = (self.shell.route() == Route::Glossary).then_some(".glossary");
        if self.shell.route() == Route::Entry {
            // What the address brings is taken only once, so that Back and reloads keep later work.
            let entry = self.entry.get_or_insert_with(|| EntryView::new(self.on_entry.clone()));
            entry.arrive(self.shell.take_fragment("my-cube").strip_prefix("my-cube."), self.shell.session());
            self.find_guides();
        } else {
            self.entry.iter_mut().for_each(EntryView::leave);
        }
        self.workbench.follow(self.shell.session());
        self.follow_guide();
        let session = self.shell.session();
        if self.following.is_some() && corrected_step(&storage::load(), session) == Some(session.playback().cursor) {
            self.shell.trouble.get_or_insert_with(|| say!(following.corrected_here));
        }
    }

    fn find_guides(&mut self) {
        if let (Route::Entry, Some(entry)) = (self.shell.route(), &mut self.entry) {
            entry.find_guides(self.shell.games());
        }
    }

    fn follow_guide(&mut self) {
        let PageContext { driver, session, .. } = self.shell.page();
        self.solver.follow(session);
        let is_following = session.guide().is_some() && self.shell.is_on_board();
        if is_following != self.following.is_some() {
            self.following = is_following.then(|| Following::new(driver.on_command.reform(Command::Cue)));
            browser::scroll_to_top();
        }
    }

    fn edit(&mut self, contents: Contents) {
        let (whole, excerpt) =
            (self.shell.session().script().text(contents.field), self.workbench.excerpts[contents.field as usize]);
        match contents.into_action(whole, excerpt, self.selected.take()) {
            Action::Type { text, .. } if text.len() > MAX_BYTES => {
                let bytes = text.len();
                self.shell.trouble = Some(say!(cube.text_too_long, bytes));
                self.to_reveal = Some(".alerts");
            }
            action => self.act(action),
        }
    }

    fn act(&mut self, action: Action) {
        let was_readable = self.shell.session().is_readable();
        let keeps_moves = matches!(action, Action::Command(Command::Cue(_)) | Action::Restyle(_) | Action::Point(_));
        self.remember(&action);
        // The words of a move name the faces as the usual view shows them.
        if self.following.is_some() && matches!(action, Action::Command(Command::Cue(_))) {
            self.shell.update(shell::Message::Look(self.shell.session().home_view()));
        }
        let (action, trouble) = self.open_pasted_link(action);
        let is_by_hand = matches!(action, Action::Command(Command::Move { .. }));
        self.shell.act(action);
        let session = self.shell.session();
        self.workbench.is_solved_by_hand = is_by_hand && has_solved_mixed_cube(session);
        if keeps_moves {
            self.workbench.follow_playback(session);
        } else {
            self.workbench.follow(session);
        }
        if was_readable && !session.is_readable() {
            self.to_reveal = Some(".panel :is(.alert, .which)");
        }
        let refusal = session.refusal().map(|limit| say!(cube.result_too_large, limit));
        self.shell.trouble = trouble.or(refusal).or(self.shell.trouble.take());
        self.follow_guide();
    }

    /// The controls of these two actions say that they are remembered.
    fn remember(&self, action: &Action) {
        match *action {
            Action::Restyle(style) if style.colours != self.shell.session().style().colours => {
                storage::change(|preferences: &mut Preferences| preferences.cube_colours = Some(style.colours));
            }
            Action::SwitchTo(notation) => {
                storage::change(|preferences: &mut Preferences| preferences.notation = Some(notation))
            }
            _ => {}
        }
    }

    /// Pasting a link into the editor opens it. Also returns what was wrong with the link.
    fn open_pasted_link(&mut self, action: Action) -> (Action, Option<String>) {
        let session = self.shell.session();
        let pasted = match &action {
            Action::Type { field, text, .. } => foreign::pasted(session.script().text(*field), text),
            _ => None,
        };
        let (config, trouble) = match pasted {
            None => (None, None),
            Some(ours) if ours.contains("#c") && !foreign::is_known(ours) => {
                (self.shell.open(ours), self.shell.trouble.take())
            }
            Some(address) => match foreign::read(address) {
                Ok(read) => {
                    let (notice, config) = (read.notice().map(|notice| notice.to_string()), read.config);
                    let style = if config.style == Style::default() { session.style() } else { config.style };
                    // An algorithm opens at the case that it solves.
                    let cursor = config.script.ends_solved.then_some(0);
                    (Some(Config { style, cursor, ..config }), notice)
                }
                Err(cause) => (None, Some(sentence(cause))),
            },
        };
        (config.map_or(action, |config| Action::Open(Box::new(config))), trouble)
    }
}
