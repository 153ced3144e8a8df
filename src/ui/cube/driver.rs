//! A session with the timer that keeps it playing.

use yew::prelude::*;

use super::board::BoardView;
use crate::play::Cue;
use crate::play::cube::{Action, Session};
use crate::ui::clock::Metronome;
use crate::ui::controls::sending;
use crate::ui::transport::transport;

pub struct Driver {
    pub session: Session,
    pub on_action: Callback<Action>,
    metronome: Metronome,
}

impl Driver {
    pub fn new(session: Session, on_action: Callback<Action>) -> Self {
        Self { session, on_action, metronome: Metronome::default() }
    }

    /// To be called after every action.
    pub fn keep_time(&mut self) {
        self.metronome.follow(self.session.playback, 0.25, self.sending(Action::Cue(Cue::Beat)));
    }

    pub fn sending(&self, action: Action) -> Callback<()> {
        sending(&self.on_action, action)
    }

    /// `cycle` singles one out for the arrows.
    pub fn board(&self, turnable: bool, cycle: Option<usize>) -> Html {
        let session = &self.session;
        html! {
            <BoardView
                run={session.run.clone()}
                playback={session.playback}
                style={session.style}
                notation={session.script().notation}
                {cycle}
                on_action={(turnable && session.is_readable()).then(|| self.on_action.clone())}
            />
        }
    }

    pub fn transport(&self) -> Html {
        transport(self.session.playback, self.session.length(), &self.on_action.reform(Action::Cue))
    }
}
