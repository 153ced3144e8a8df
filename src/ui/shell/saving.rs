//! Keeping the game on show: in the tab's storage, in the address, and among the earlier games.

use super::Shell;
use crate::play::Session;
use crate::play::stored::EarlierGame;
use crate::ui::address::HistoryEntry;
use crate::ui::app::Route;
use crate::ui::saved_sessions;
use crate::words::say;

impl<S: Session, R: Route> Shell<S, R> {
    pub(super) fn save_and_replace_address(&mut self) {
        let entry = self.save();
        self.address.replace(entry);
    }

    pub(super) fn link(&self) -> Option<String> {
        self.driver.link().ok().filter(|_| !self.session().is_undecided())
    }

    fn is_beyond_link(&self) -> bool {
        self.link().is_none() || self.session().has_work_beyond_link()
    }

    /// Returns the entry that leads back to what was saved.
    pub(super) fn save(&mut self) -> HistoryEntry {
        let text = saved_sessions::write(self.session(), &self.design);
        let mut is_kept = saved_sessions::save(&self.session_key, &text);
        // The older text stays where it is, but a reload must not prefer it to this entry's link.
        if !is_kept && saved_sessions::is_stored(&self.session_key) {
            self.session_key = saved_sessions::new_key(Self::PUZZLE);
            is_kept = saved_sessions::save(&self.session_key, &text);
        }
        if !is_kept && self.is_beyond_link() {
            self.trouble = Some(say!(storage.not_kept));
        }
        // Work that has no link gets its puzzle's plain address, and never an older link.
        HistoryEntry {
            fragment: self.link().unwrap_or(Self::PUZZLE.name().to_owned()),
            session_key: Some(self.session_key.clone()),
        }
    }

    pub(super) fn add_to_earlier_games(&mut self, replaced: Option<String>) {
        let session = self.session();
        if session.is_untouched() || session.playback().playing {
            return;
        }
        let game = EarlierGame {
            key: self.session_key.clone(),
            time: js_sys::Date::now() as u64,
            summary: session.summary(),
            is_lasting: !session.is_undecided() && self.is_beyond_link() || session.has_own_notes(),
            session: saved_sessions::write(session, &self.design),
        };
        self.earlier_games.keep(game, replaced);
    }
}
