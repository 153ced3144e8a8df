//! The full page for cubes, and its views.

mod coach;
mod corner;
mod editor;
mod excerpt;
mod explanation;
mod following;
mod guide;
mod keypad;
mod lesson;
mod looks;
mod masking;
mod remarks;
mod sheet;
mod workbench;

use gloo::events::EventListener;
use yew::prelude::*;

use self::coach::Coach;
use self::editor::Contents;
use self::following::Following;
use self::workbench::{Choice, Workbench};
use crate::cube::MAX_BYTES;
use crate::phrases::sentence;
use crate::play::cube::{Action, Config, CubeSession, foreign};
use crate::play::own_toys::OwnToys;
use crate::play::{Command, Session};
use crate::scene::cube::Style;
use crate::ui::bundle::Bundle;
use crate::ui::cached::cached;
use crate::ui::driver::Desk;
use crate::ui::shell::{self, Blueprint, Shell, Showing};
use crate::ui::{browser, storage};

#[derive(Clone, Copy, PartialEq)]
enum View {
    Guide,
    /// The guide, scrolled to its glossary.
    Glossary,
}

const BLUEPRINT: Blueprint<CubeSession, View> = Blueprint {
    bundle: Bundle::CubePage,
    views: &[("cube-guide", View::Guide), ("cube-glossary", View::Glossary)],
    fresh: || {
        let usual = Style::default();
        let style = storage::load::<OwnToys>().cube_colours.map_or(usual, |colours| usual.coloured(colours));
        Config { style, ..Config::default() }
    },
    describe_part: |_| "The editor shows the part that could be read.".to_owned(),
};

pub enum Message {
    Shell(shell::Message<Action>),
    Edit(Contents),
    Choose(Choice),
    Coach(coach::Message),
}

pub struct Page {
    shell: Shell<CubeSession, View>,
    workbench: Workbench,
    coach: Coach,
    /// It is on show in the place of the workbench.
    following: Option<Following>,
    /// The selector of something new, which on a phone can be off the screen.
    to_reveal: Option<&'static str>,
    _long_pastes: EventListener,
}

impl Component for Page {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let shell = Shell::new(BLUEPRINT, ctx.link().callback(Message::Shell));
        let on_edit = ctx.link().callback(Message::Edit);
        let workbench = Workbench::new(on_edit.clone(), ctx.link().callback(Message::Choose));
        let coach = Coach::new(ctx.link().callback(Message::Coach));
        let mut page = Self {
            shell,
            workbench,
            coach,
            following: None,
            to_reveal: None,
            _long_pastes: editor::watch_long_pastes(on_edit),
        };
        page.arrive();
        page
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Shell(shell::Message::Act(action)) if self.shell.showing == Showing::Puzzle => self.act(action),
            Message::Shell(message) => {
                if self.shell.update(message) {
                    self.arrive();
                }
            }
            Message::Edit(contents) => self.edit(contents),
            Message::Choose(choice) => self.workbench.choose(choice),
            Message::Coach(message) => {
                let action = self.coach.update(message, self.shell.session());
                action
                    .filter(|_| self.shell.showing == Showing::Puzzle)
                    .into_iter()
                    .for_each(|action| self.act(action));
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.shell.around(|view| match view {
            None => match &self.following {
                Some(following) => following.view(&self.shell.desk(), &self.coach),
                None => self.workbench.view(&self.shell.desk(), &self.coach),
            },
            Some(View::Guide | View::Glossary) => cached((), |()| guide::view()),
        })
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(selector) = self.to_reveal.take() {
            browser::reveal(selector);
        }
        self.workbench.rendered(self.shell.session());
        self.following.iter().for_each(Following::rendered);
    }
}

impl Page {
    fn arrive(&mut self) {
        self.to_reveal = (self.shell.showing == Showing::View(View::Glossary)).then_some(".glossary");
        self.workbench.follow(self.shell.session());
        self.follow_guide();
    }

    fn follow_guide(&mut self) {
        let Desk { driver, session, .. } = self.shell.desk();
        self.coach.follow(session);
        let is_following = session.guide().is_some() && self.shell.showing == Showing::Puzzle;
        if is_following != self.following.is_some() {
            self.following = is_following.then(|| Following::new(driver.on_command.reform(Command::Cue)));
            browser::scroll_to_top();
        }
    }

    fn edit(&mut self, contents: Contents) {
        let field = contents.field;
        match contents.into_action(self.shell.session().script().text(field), self.workbench.excerpts[field as usize]) {
            Action::Type { text, .. } if text.len() > MAX_BYTES => {
                let bytes = text.len();
                self.shell.trouble =
                    Some(format!("Nothing was put in: the text would have {bytes} bytes, and the limit is 1 MB."));
                self.to_reveal = Some(".alerts");
            }
            action => self.act(action),
        }
    }

    fn act(&mut self, action: Action) {
        let was_readable = self.shell.session().is_readable();
        let keeps_moves = matches!(action, Action::Command(Command::Cue(_)) | Action::Restyle(_) | Action::Point(_));
        if let Action::Restyle(style) = &action
            && style.colours != self.shell.session().style().colours
        {
            storage::change(|toys: &mut OwnToys| toys.cube_colours = Some(style.colours));
        }
        let (action, trouble) = self.opening_any_link(action);
        self.shell.act(action);
        let session = self.shell.session();
        if keeps_moves {
            self.workbench.follow_playback(session);
        } else {
            self.workbench.follow(session);
        }
        if was_readable && !session.is_readable() {
            self.to_reveal = Some(".panel .alert");
        }
        let refusal = session
            .refusal()
            .map(|limit| format!("The text is left as it was, because the result would be too large: {limit}."));
        self.shell.trouble = trouble.or(refusal).or(self.shell.trouble.take());
        self.follow_guide();
    }

    /// Pasting a link into the editor opens it. Also returns what was wrong with the link.
    fn opening_any_link(&mut self, action: Action) -> (Action, Option<String>) {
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
                    let notice = read.notice();
                    (Some(Config { script: read.script, cursor: Some(0), ..session.config() }), notice)
                }
                Err(cause) => (None, Some(sentence(&cause.to_string()))),
            },
        };
        (config.map_or(action, |config| Action::Open(Box::new(config))), trouble)
    }
}
