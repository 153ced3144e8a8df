//! Showing what an entry of the browser's history stands for: a view, a saved game or a link.

use super::{Shell, personalized};
use crate::play::link::{self, Opened};
use crate::play::{Command, Cue, Session};
use crate::ui::address::HistoryEntry;
use crate::ui::app::Route;
use crate::ui::{browser, saved_sessions};
use crate::words::{say, sentences};

impl<S: Session, R: Route> Shell<S, R> {
    /// What a link holds, if any of it can be used. Its damage is put on show.
    pub fn open(&mut self, link: &str) -> Option<S::Config> {
        match link::open(link) {
            Opened::Whole(config) => Some(config),
            Opened::InPart(config, damage) => {
                self.trouble = Some(sentences([damage.to_string(), (self.describe_part)(&config)]));
                Some(config)
            }
            Opened::Refused(damage) => {
                self.trouble = Some(sentences([damage.to_string(), say!(link.nothing_opened)]));
                None
            }
        }
    }

    pub(super) fn show_entry(&mut self) {
        let HistoryEntry { fragment, session_key } = self.address.shown();
        self.trouble = None;
        let pause = self.driver.pause();
        self.driver.change(|session| session.command(pause));
        let was_on_board = self.is_on_board();
        self.show(R::of(&fragment));
        if !self.is_on_board() {
            return;
        }
        if let Some(((session, design), key)) = session_key.and_then(|key| Some((saved_sessions::load(&key)?, key))) {
            self.driver.replace(session);
            self.design = design;
            self.session_key = key;
            return self.save_and_replace_address();
        }
        // The link "Play" goes on with the work in hand, and so do the site's plain address and that work's own
        // link. Their entries share one session, so that going back never finds an older copy of it.
        let is_plain = fragment == Self::PUZZLE.name() || fragment.is_empty() && !self.session().is_untouched();
        // Another view may have changed the game of a damaged link, whose entry has no session.
        let damaged = Some(HistoryEntry { fragment: fragment.clone(), session_key: Some(self.session_key.clone()) });
        let is_back_at_damaged = self.damaged_link.take() == damaged && !was_on_board;
        if is_plain || is_back_at_damaged || self.link().is_some_and(|link| link == fragment) {
            return self.save_and_replace_address();
        }
        let session = if fragment.is_empty() { Some(S::fresh()) } else { self.open(&fragment).map(S::from) };
        let is_opened = session.is_some();
        if let Some(session) = session {
            self.driver.replace(personalized(session));
            self.design.leave_game::<S::Config>();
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
        } else if is_opened {
            self.damaged_link = Some(HistoryEntry { fragment, ..saved });
        }
    }
}
