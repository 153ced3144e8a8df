//! The full page for cubes.

mod editor;
mod explanation;
mod guide;
mod keypad;
mod looks;
mod play;
mod solver;

use gloo::events::EventListener;
use yew::prelude::*;

use super::driver::Driver;
use crate::cube::Slices;
use crate::play::cube::{Action, Field, Shared, foreign};
use crate::play::link::{MAX_LENGTH, Puzzle, Reader};
use crate::typed::sentence;
use crate::ui::address::Address;
use crate::ui::browser;
use crate::ui::page::{undo_keys, with_trouble};

#[derive(Clone)]
pub enum Message {
    Act(Action),
    /// Singles out one cycle of the explanation, or none.
    Cycle(Option<usize>),
    /// The slices that the move buttons turn.
    Slices(Slices),
    Navigated,
    Dismiss,
}

pub struct Page {
    driver: Driver,
    on_message: Callback<Message>,
    shows_guide: bool,
    cycle: Option<usize>,
    slices: Slices,
    address: Address,
    trouble: Option<String>,
    /// The moves are a solution that has just been found.
    has_solved: bool,
    /// The selector of something new, which on a phone can be off the screen.
    to_reveal: Option<&'static str>,
    /// Opens the set-up's drawer, which must not shut while its text is being replaced.
    has_used_setup: bool,
    editor: NodeRef,
    _keys: Option<EventListener>,
}

impl Component for Page {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let on_action = ctx.link().callback(Message::Act);
        let mut page = Self {
            _keys: undo_keys(on_action.reform(|redo| if redo { Action::Redo } else { Action::Undo })),
            driver: Driver::new(Shared::default().into(), on_action),
            on_message: ctx.link().callback(|message| message),
            shows_guide: false,
            cycle: None,
            slices: Slices::OUTER,
            address: Address::watch(ctx.link().callback(|()| Message::Navigated)),
            trouble: None,
            has_solved: false,
            to_reveal: None,
            has_used_setup: false,
            editor: NodeRef::default(),
        };
        page.navigate();
        // The link that opened the page is no step of undo.
        page.driver.session = page.driver.session.shared().into();
        page
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(_) if self.shows_guide => {}
            Message::Act(action) => self.act(action),
            Message::Cycle(cycle) => self.cycle = cycle,
            Message::Slices(slices) => self.slices = slices,
            Message::Navigated => self.navigate(),
            Message::Dismiss => self.trouble = None,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let view = if self.shows_guide { guide::view() } else { self.workbench() };
        with_trouble(self.trouble.as_deref(), ctx.link().callback(|()| Message::Dismiss), view)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.to_reveal.take().into_iter().for_each(browser::reveal);
        if self.driver.session.playback.playing {
            browser::reveal_current(&self.editor);
        }
    }
}

impl Page {
    fn act(&mut self, action: Action) {
        let (chapter, size) = (self.driver.session.chapter, self.driver.session.script().size);
        let was_readable = self.driver.session.is_readable();
        self.trouble = None;
        if !matches!(action, Action::Cue(_) | Action::Restyle(_) | Action::Point(_)) {
            (self.cycle, self.has_solved) = (None, matches!(action, Action::Solved { .. }));
            self.to_reveal = self.has_solved.then_some(".stage");
        }
        let pasted = match &action {
            Action::Type { field, text, .. } => foreign::pasted(self.driver.session.script().text(*field), text),
            _ => None,
        };
        match pasted {
            Some(address) if self.open(address, !address.contains("#c")) => {}
            _ => self.driver.session.apply(action),
        }
        self.settle();
        if was_readable && !self.driver.session.is_readable() {
            self.to_reveal = Some(".panel .alert");
        }
        self.trouble = self.driver.session.refusal.take().or(self.trouble.take());
        if self.driver.session.script().size != size {
            self.slices = Slices::OUTER;
        }
        // An address that could not be opened again must not replace one that can.
        match self.link() {
            Some(link) if self.driver.session.chapter == chapter => self.address.replace(link),
            Some(link) => self.address.push(&link),
            None => {}
        }
    }

    /// To be called after every change to the session.
    fn settle(&mut self) {
        self.driver.keep_time();
        let script = self.driver.session.script();
        self.has_used_setup |= script.ends_solved || !script.text(Field::Setup).is_empty();
    }

    fn link(&self) -> Option<String> {
        let session = &self.driver.session;
        let could_fit = session.script().texts.iter().all(|text| text.len() <= MAX_LENGTH);
        could_fit.then(|| session.shared().write()).filter(|link| link.len() <= MAX_LENGTH)
    }

    fn navigate(&mut self) {
        let fragment = Address::fragment();
        let is_guide = ["cube-guide", "cube-glossary"].contains(&fragment.as_str());
        if std::mem::replace(&mut self.shows_guide, is_guide) != is_guide {
            browser::scroll_to_top();
        }
        self.to_reveal = (fragment == "cube-glossary").then_some(".glossary");
        (self.trouble, self.cycle, self.has_solved) = (None, None, false);
        match self.link() {
            // Any other address is for the boot script, which is about to load the Magic.
            _ if self.shows_guide || Puzzle::of_fragment(&fragment) != Puzzle::Cube => {}
            Some(link) if fragment == "cube" => self.address.replace(link),
            Some(link) if fragment == link => {}
            _ => _ = self.open(&fragment, false),
        }
        self.settle();
    }

    /// Returns whether any of the link could be opened.
    fn open(&mut self, link: &str, is_foreign: bool) -> bool {
        let (shared, trouble) = if is_foreign {
            match foreign::read(link) {
                Ok(script) => (Some(Shared { script, cursor: Some(0), style: self.driver.session.style }), None),
                Err(cause) => (None, Some(sentence(&cause))),
            }
        } else {
            let opened = Reader::open(link, Puzzle::Cube, Shared::read);
            let offer = if opened.content.is_some() {
                "The editor shows the part that could be read."
            } else {
                "None of it could be opened."
            };
            (opened.content, opened.damage.map(|damage| format!("{damage} {offer}")))
        };
        self.trouble = trouble;
        shared.map(|shared| self.driver.session.apply(Action::Open(Box::new(shared)))).is_some()
    }
}
