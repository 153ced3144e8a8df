//! A session with the timer that keeps it playing.

use yew::prelude::*;

use super::board::BoardView;
use crate::play::Cue;
use crate::play::magic::{Action, Session, words};
use crate::scene::magic::{Art, Figure, Look};
use crate::ui::clock::Metronome;
use crate::ui::controls::{sending, text, wrap};
use crate::ui::picture::still;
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
        // Someone who follows along with the toy needs time to make each fold.
        let rest = if self.session.walkthrough { 1.6 } else { 0.4 };
        self.metronome.follow(self.session.playback, rest, self.sending(Action::Cue(Cue::Beat)));
    }

    pub fn sending(&self, action: Action) -> Callback<()> {
        sending(&self.on_action, action)
    }

    pub fn board(&self, foldable: bool) -> Html {
        let session = &self.session;
        html! {
            <BoardView
                game={session.game().clone()}
                playback={session.playback}
                art={session.art}
                solid={session.is_solid()}
                pointed={session.pointed()}
                on_action={foldable.then(|| self.on_action.clone())}
            />
        }
    }

    /// A small picture of what there is to reach.
    pub fn goal(&self) -> Html {
        let session = &self.session;
        let end = (session.walkthrough && session.challenge().is_none()).then(|| *session.game().end());
        let Some(goal) = end.or_else(|| session.goal()) else { return Html::default() };
        let art = if session.challenge().is_some() || end.is_some() { session.art } else { Art::Rings };
        let picture = still(&Figure::still(&goal, Look::thumbnail(art, 0.0)).picture(), &words::description(&goal));
        wrap("figure", "goal", vec![text("figcaption", "", "Goal"), picture])
    }

    pub fn transport(&self) -> Html {
        transport(self.session.playback, self.session.game().folds().len(), &self.on_action.reform(Action::Cue))
    }
}
