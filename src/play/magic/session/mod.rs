//! Everything that a person can do to the Magic, as one function of state and action.

mod folding;
mod guidance;
mod queries;

use std::rc::Rc;

use super::action::Action;
use super::advice::{Advice, HintedRoute, Purpose};
use super::config::Config;
use super::course::Level;
use super::game::Game;
use super::mode::Mode;
use super::pictures::MagicReel;
use super::snapshot::{Looks, Settings, Snapshot};
use super::stringing::must_be_found_anew;
use crate::magic::{Board, Fold, turning_to};
use crate::play::pictures::Reel;
use crate::play::presentation::Presentation;
use crate::play::stored::Preferences;
use crate::play::{Command, End, GameKind, History, Outcome, Playback, Session, Summary};
use crate::scene::View;
use crate::scene::magic::{Art, Look, OwnPictures};

pub struct MagicSession {
    history: History<Snapshot>,
    playback: Playback,
    looks: Looks,
    /// Those of an element's author.
    pictures: OwnPictures,
    /// The page keeps these for the person, and not with each game.
    uploads: OwnPictures,
    advice: Advice,
    hinted_route: Option<HintedRoute>,
    /// The branch that Undo has just left, whose first step is still being played backwards.
    leaving: Option<Rc<Game>>,
}

impl From<Config> for MagicSession {
    fn from(config: Config) -> Self {
        let solid = config.solid || config.game.stands_up() || config.goal.is_some_and(|goal| !goal.is_flat());
        let (art, presentation, guides_real_toy) = (config.art, config.presentation, config.walkthrough);
        let looks =
            Looks { art, is_art_own: false, solid, presentation, highlights: config.highlights, guides_real_toy };
        Self { pictures: config.pictures.clone(), ..Self::new(looks, History::new(Snapshot::of(config))) }
    }
}

impl Session for MagicSession {
    type Config = Config;
    type Move = Vec<Fold>;
    type Action = Action;
    const USUAL_VIEW: View = Look::USUAL_VIEW;

    fn command(&mut self, command: Command<Vec<Fold>>) {
        self.leaving = None;
        let (advice, before) = (std::mem::take(&mut self.advice), self.playback);
        match command {
            Command::Move { what, .. } if self.is_slip(&what) => self.advice = Advice::Slip,
            Command::Move { what, turned } => self.fold(what, turned),
            Command::Undo if !self.can_undo() => {}
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Cue(cue) => {
                self.playback.cue(cue, self.length());
                // A pause leaves the real toy as folded as it was.
                if matches!(advice, Advice::Unfold(_)) && self.playback.cursor == before.cursor {
                    self.advice = advice;
                }
            }
            Command::Retitle(title) => {
                // A title that is given to a win is about that win.
                let is_won = self.is_solved() && self.playback.cursor > 0;
                self.history.present.is_title_own = !title.is_empty() && !is_won;
                (self.history.present.title, self.advice) = (title, advice);
            }
            Command::Caption { made, text } => {
                Rc::make_mut(&mut self.history.present.game).write_caption(made, &text);
                self.advice = advice;
            }
        }
        if self.playback.glide != before.glide {
            self.give_compounds_time(before.cursor);
        }
    }

    /// Advice is about the board as it stood, so only the actions that put it back keep it.
    fn apply(&mut self, action: Action) -> Outcome {
        let advice = std::mem::take(&mut self.advice);
        match action {
            Action::Command(command) => {
                self.advice = advice;
                if command == Command::Undo {
                    return self.keeping_words(|session| session.command_with_hints(command));
                }
                self.command_with_hints(command);
            }
            Action::PlayFreely => return self.begin_freely(self.board().own_start()),
            Action::SquareUp => self.fold(turning_to(self.board(), &self.board().squared_up()), 0.0),
            Action::Resize(size) => match Board::start(size) {
                Ok(start) if size != self.board().size() => return self.begin_freely(start),
                Ok(_) | Err(_) => {}
            },
            Action::Reset => return self.reset(),
            Action::Scramble { seed } => return self.scramble(seed),
            Action::TakeInHand => (self.looks.guides_real_toy, self.advice) = (true, advice),
            Action::WriteMessage(message) => {
                self.history.present.is_title_own = !message.is_empty();
                (self.history.present.title, self.advice) = (message, advice);
            }
            Action::SetArt(art) => {
                (self.looks.art, self.looks.is_art_own) = (art.with_pictures(&OwnPictures::default()), true);
                self.advice = advice;
            }
            Action::SetUploads(uploads) => (self.uploads, self.advice) = (uploads, advice),
            Action::Transform(folds) => {
                self.history.present.mode.mark_helped();
                self.command(Command::Move { what: folds, turned: 0.0 });
            }
            Action::ToggleSolid => (self.looks.solid, self.looks.presentation.camera) = (!self.is_solid(), None),
            Action::Restring { mirrored } => self.restring(mirrored, advice),
            Action::SetTarget(board) => {
                if let Mode::Free { target, .. } = &mut self.history.present.mode {
                    *target = *board;
                }
            }
            Action::SetMethod(chosen) => {
                if let Mode::Free { method, .. } = &mut self.history.present.mode {
                    *method = chosen;
                }
            }
            Action::Ask(purpose) => self.ask(purpose),
            Action::AskBy(purpose, method) => self.ask_by(purpose, method),
            Action::ShowTheWay(wanted) => return self.show_the_way(*wanted),
            Action::Progress(states) => {
                self.advice = advice;
                if let Advice::Searching(search) = &mut self.advice {
                    search.states_seen = states;
                }
            }
            Action::Answer(request, answer) => match advice {
                Advice::Searching(search) if search.request == *request => return self.take_answer(&search, answer),
                other => self.advice = other,
            },
            Action::CancelSearch => {}
            Action::CloseWalkthrough => return self.keeping_words(Self::close_walkthrough),
            Action::ResumeWalkthrough => self.resume_walkthrough(),
        }
        Outcome::SameGame
    }

    fn config(&self) -> Config {
        Config { pictures: self.pictures().clone(), ..self.now().config(self.looks) }
    }

    /// A win ends at its goal, though folds that were undone still wait for Redo.
    fn config_to_share(&self) -> Config {
        let end = if self.is_won() && self.pointed().is_none() { self.playback.cursor } else { self.length() };
        Config { game: self.game().until(end), ..self.config() }
    }

    fn personalize(&mut self, preferences: &Preferences) {
        if self.looks.art == Art::RINGS {
            self.looks.art = Art::Rings(preferences.edition);
        }
        let is_real_route = self.guides_real_toy() && self.mode().route_from().is_some();
        let keeps_stringing =
            self.level().is_some_and(Level::needs_usual_stringing) || is_real_route && must_be_found_anew(self.game());
        if let Some(mirrored) = preferences.is_mirrored(self.board().size()).filter(|_| !keeps_stringing) {
            if matches!(self.advice, Advice::Unfold(_)) {
                self.apply(Action::Restring { mirrored });
                return;
            }
            let is_under_way = self.mode().route_from().is_some_and(|from| self.playback.cursor > from);
            if is_under_way && self.board().is_mirrored() != mirrored {
                self.advice = Advice::Redrawn;
            }
            self.set_stringing(mirrored);
        }
    }

    fn summary(&self) -> Summary {
        let kind = match self.mode() {
            Mode::Free { .. } => GameKind::Folding,
            Mode::Walkthrough { .. } => GameKind::Walkthrough,
            Mode::Challenge(_) => GameKind::Challenge,
        };
        let last = self.game().end();
        let end = if last.is_goal() {
            Some(End::Goal)
        } else {
            (last.state() == last.own_start().state()).then_some(End::Start)
        };
        Summary {
            kind,
            end: end.filter(|_| kind == GameKind::Walkthrough),
            size: self.board().size(),
            // Folds that lie ahead may be a route's or a friend's.
            count: if kind == GameKind::Walkthrough { self.game().cost(self.length()) } else { self.cost() },
            made: Some(self.playback.cursor).filter(|&made| made < self.length()),
            title: self.title().to_owned(),
        }
    }

    fn presentation(&self) -> Presentation {
        self.looks.presentation
    }

    fn playback(&self) -> Playback {
        self.playback
    }

    fn length(&self) -> usize {
        self.game().folds().len()
    }

    fn can_undo(&self) -> bool {
        // Before a real toy's route, a toy that nobody has folded would pass for that one.
        let is_own =
            |earlier: &Snapshot| !earlier.game.folds().is_empty() || earlier.game.start() == self.game().start();
        self.playback.cursor > 0
            || self.history.earlier().next().is_some_and(|earlier| !self.looks.guides_real_toy || is_own(earlier))
    }

    fn can_redo(&self) -> bool {
        self.playback.cursor < self.length() || self.history.can_redo()
    }

    fn save(&self) -> String {
        let awaits_route = matches!(&self.advice, Advice::Searching(search) if search.purpose == Purpose::WantedRoute);
        let Playback { cursor: step, repeats, .. } = self.playback;
        let to_unfold = if let Advice::Unfold(made) = self.advice { Some(made) } else { None };
        let left_at = self.playback.left_at.filter(|_| self.guides_real_toy());
        let settings = Settings { looks: self.looks, step, awaits_route, to_unfold, left_at, repeats };
        self.history.write(&self.history.present, |snapshot| snapshot.write(settings))
    }

    fn restore(saved: &str) -> Option<Self> {
        let mut settings = None;
        let history = History::read(saved, |fields| {
            let (snapshot, own) = Snapshot::read(fields)?;
            settings.get_or_insert(own);
            Some(snapshot)
        })?;
        let Settings { looks, step, awaits_route, to_unfold, left_at, repeats } = settings?;
        let mut session = Self::new(looks, history);
        session.playback.jump_to(step.min(session.length()));
        session.playback.repeats = repeats;
        session.playback.left_at = left_at.filter(|&made| made <= session.length());
        session.advice = to_unfold.map_or(Advice::None, Advice::Unfold);
        if awaits_route {
            session.ask(Purpose::WantedRoute);
        }
        Some(session)
    }
}

/// Moving through the history.
impl MagicSession {
    fn new(looks: Looks, history: History<Snapshot>) -> Self {
        let mut playback = Playback::new(MagicReel::PACE, history.present.cursor);
        looks.presentation.apply_to(&mut playback);
        Self {
            history,
            playback,
            looks,
            pictures: OwnPictures::default(),
            uploads: OwnPictures::default(),
            advice: Advice::None,
            hinted_route: None,
            leaving: None,
        }
    }

    /// The title and the captions, run together.
    fn authors_words(&self) -> String {
        let captions = self.game().steps().iter().filter_map(|step| step.caption.as_deref());
        [self.title()].into_iter().chain(captions).collect()
    }

    /// A `change` that leaves a route must not let the next fold drop what was written about it.
    fn keeping_words(&mut self, change: impl FnOnce(&mut Self)) -> Outcome {
        let written = self.authors_words();
        change(self);
        if self.authors_words().starts_with(&written) { Outcome::SameGame } else { Outcome::OtherWork }
    }

    /// The present, at the step on show.
    fn now(&self) -> Snapshot {
        Snapshot { cursor: self.playback.cursor, ..self.history.present.clone() }
    }

    /// Shows `snapshot`. Undo returns to what was there, at the step on show.
    fn push(&mut self, snapshot: Snapshot) {
        self.looks.solid |= snapshot.game.stands_up();
        self.playback.repeats &= snapshot.mode.route_from().is_some() && snapshot.game.start() == self.game().start();
        self.switch(|history| history.push(snapshot));
    }

    fn switch(&mut self, change: impl FnOnce(&mut History<Snapshot>)) {
        self.history.present.cursor = self.playback.cursor;
        change(&mut self.history);
        self.playback.jump_to(self.history.present.cursor);
    }
}
