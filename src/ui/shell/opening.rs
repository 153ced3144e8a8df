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

        let is_from_view = !self.is_on_board();
        self.show(R::of(&fragment));
        if !self.is_on_board() {
            return;
        }
        if let Some(((session, design), key)) = session_key.and_then(|key| Some((saved_sessions::load(&key)?, key))) {
            self.take_up(session, design);
            self.session_key = key;
            // A damaged link stays in the address, and tells of its damage again, until its game has changed.
            if self.is_just_as_damaged(&fragment) {
                self.open(&fragment);
                self.save();
                return;
            }
            return self.save_and_replace_address();
        }
        // The link "Play" goes on with the work in hand, and so do the site's plain address and that work's own
        // link. Their entries share one session, so that going back never finds an older copy of it.
        let is_plain = fragment == Self::PUZZLE.name() || fragment.is_empty() && !self.session().is_untouched();
        if is_plain || self.link().is_some_and(|link| link == fragment) {
            return self.save_and_replace_address();
        }
        let session = if fragment.is_empty() { Some(S::fresh()) } else { self.open(&fragment).map(S::from) };
        let is_opened = session.is_some();
        if let Some(session) = session {
            browser::scroll_to_top();
            self.driver.replace(personalized(session));
            self.design.leave_game::<S::Config>();
            self.session_key = saved_sessions::new_key(Self::PUZZLE);
            if self.session().presentation().autoplay && !browser::prefers_reduced_motion() {
                self.driver.change(|session| session.command(Command::Cue(Cue::Play)));
            }
        }
        // The address stays as it came until something changes.
        let saved = self.save();
        if is_opened {
            self.address.replace(HistoryEntry { fragment, ..saved });
        }
        // "Go on at" says where the real toy is, so it replaces the place in that guide that was on offer.
        if is_opened && is_from_view && self.session().playback().cursor > 0 {
            let outdated = self.earlier_games.duplicate_where(self.session(), |_| true);
            outdated.into_iter().for_each(|key| self.add_to_earlier_games(Some(key)));
        }
    }

    /// Whether `link` can be read only in part, and the game on show is still what that part holds.
    fn is_just_as_damaged(&self, link: &str) -> bool {
        let Opened::InPart(config, _) = link::open(link) else { return false };
        personalized(S::from(config)).config() == self.session().config()
    }
}
