//! The Magic's board, as a full page.

mod advice;
mod big_steps;
mod moves;
mod own_pictures;
mod searcher;
mod transforms;
mod walkthrough;
mod workbench;

use std::convert::Infallible;

use yew::prelude::*;

use self::searcher::Searcher;
use crate::phrases::counted;
use crate::play::magic::{Action, Bests, Config, MadeShapes, MagicSession};
use crate::play::own_toys::OwnToys;
use crate::play::{Command, Session};
use crate::scene::magic::{Art, Edition, OwnPictures};
use crate::ui::bundle::Bundle;
use crate::ui::shell::{self, Blueprint, Shell};
use crate::ui::{browser, storage};

const BLUEPRINT: Blueprint<MagicSession, Infallible> = Blueprint {
    bundle: Bundle::MagicPage,
    views: &[],
    fresh: Config::default,
    describe_part: |config| {
        let folds = counted(config.game.folds().len(), "fold");
        format!("The board shows the part that could be read: the starting position and {folds}.")
    },
};

pub enum Message {
    Shell(shell::Message<Action>),
    /// The person has said how their toy is strung.
    Stringing {
        mirrored: bool,
    },
    /// The person has said which colours their toy has.
    Edition(Edition),
}

pub struct Page {
    shell: Shell<MagicSession, Infallible>,
    searcher: Searcher,
    move_list: NodeRef,
    /// They are too large to be read from storage after each change.
    pictures: OwnPictures,
    /// Whether the keyboard was on one of the controls before the latest change.
    had_focus: bool,
}

impl Component for Page {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let shell = Shell::new(BLUEPRINT, ctx.link().callback(Message::Shell));
        let mut page = Self {
            shell,
            searcher: Searcher::default(),
            move_list: NodeRef::default(),
            pictures: storage::load(),
            had_focus: false,
        };
        page.follow_session();
        page
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.had_focus = browser::find(".workbench :focus").is_some();
        match message {
            Message::Shell(message) => {
                if let shell::Message::Act(Action::Reset) = message {
                    self.shell.update(shell::Message::Look(self.shell.session().home_view()));
                }
                if let shell::Message::Act(action) = &message {
                    self.remember(action);
                }
                let is_by_hand = matches!(&message, shell::Message::Act(Action::Command(Command::Move { what, .. }))
                    if what.iter().any(|fold| !fold.is_whole()));
                self.shell.update(message);
                // A shape that a link opened at was not made, even if it is folded away and back.
                if is_by_hand && self.shell.session().game().start().is_flat() {
                    storage::change(|made: &mut MadeShapes| made.record(self.shell.session().board()));
                }
            }
            Message::Edition(edition) => {
                storage::change(|toys: &mut OwnToys| toys.edition = edition);
                self.shell.act(Action::SetArt(Art::Rings(edition)));
            }
            Message::Stringing { mirrored } => {
                storage::change(|toys: &mut OwnToys| toys.set_mirrored(self.shell.session().board().size(), mirrored));
            }
        }
        self.follow_session();
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let on_stringing = ctx.link().callback(|mirrored| Message::Stringing { mirrored });
        let on_edition = ctx.link().callback(Message::Edition);
        self.shell.around(|_| workbench::view(&self.shell.desk(), &self.move_list, &on_stringing, &on_edition))
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        browser::reveal_current(&self.move_list);
        // A control that goes away must not take the keyboard's place with it.
        if self.had_focus && browser::find(":focus").is_none() {
            browser::focus(browser::find(".solver button").or_else(|| browser::find(".stage [data-board]")));
        }
    }
}

impl Page {
    /// The person's pictures and colours outlast the game that they were chosen in.
    fn remember(&mut self, action: &Action) {
        let pictures = match action {
            Action::SetPictures(pictures) => pictures,
            Action::Redesign(config) => {
                if config.art.edition() != self.shell.session().art().edition()
                    && config.art.name() == Art::RINGS.name()
                {
                    storage::change(|toys: &mut OwnToys| toys.edition = config.art.edition());
                }
                &config.pictures
            }
            _ => return,
        };
        if *pictures != self.pictures {
            self.pictures = pictures.clone();
            storage::store(pictures);
        }
    }

    /// Does for the session what it cannot do itself, since it has no browser.
    fn follow_session(&mut self) {
        let (board, toys) = (*self.shell.session().board(), storage::load::<OwnToys>());
        if *self.shell.session().pictures() != self.pictures {
            self.shell.adjust(Action::SetPictures(self.pictures.clone()));
        }
        if self.shell.session().art() == Art::RINGS.with_pictures(&self.pictures) && toys.edition != Edition::Ours {
            self.shell.adjust(Action::SetArt(Art::Rings(toys.edition)));
        }
        if let Some(mirrored) = toys.is_mirrored(board.size())
            && mirrored != board.is_mirrored()
        {
            self.shell.adjust(Action::Restring { mirrored });
        }
        let session = self.shell.session();
        if let Some(score) = session.score() {
            storage::change(|bests: &mut Bests| bests.record(session.game().start(), session.mode().target(), score));
        }
        self.searcher.follow(session.request(), &self.shell.on_action);
    }
}
