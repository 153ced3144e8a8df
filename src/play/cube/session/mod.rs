//! Everything that a person can do to a cube, as one function of state and action.

mod editing;
mod notation;
mod queries;
mod sheets;

use std::rc::Rc;

use super::action::Action;
use super::config::Config;
use super::offer::Offer;
use super::page_written::{Author, Change};
use super::pictures::CubeReel;
use super::remark::Remark;
use super::run::Run;
use super::script::{Field, Guide, Script};
use super::sheet::Sheet;
use super::snapshot::{Settings, Snapshot};
use crate::cube::{Move, NotationError, Notice, Operation, scramble};
use crate::play::pictures::Reel;
use crate::play::presentation::Presentation;
use crate::play::stored::Preferences;
use crate::play::{Command, GameKind, History, Outcome, Playback, Session, Summary};
use crate::scene::View;
use crate::scene::cube::{Projection, Style};
use crate::typed::beginning;

/// What the reader made of one field.
pub type Diagnostics = Result<Vec<Notice>, NotationError>;

/// A run of keystrokes in one place is one step of undo.
#[derive(Clone, Copy, PartialEq)]
enum Typing {
    Field(Field),
    Title,
    Caption(usize),
}

pub struct CubeSession {
    history: History<Snapshot>,
    /// The last script that could be read.
    run: Rc<Run>,
    setup_diagnostics: Diagnostics,
    moves_diagnostics: Diagnostics,
    /// The limit that the last rewrite would have passed.
    refusal: Option<NotationError>,
    playback: Playback,
    settings: Settings,
    typing: Option<Typing>,
    /// Whether the texts read differently in the two notations, and nobody has said which is meant.
    is_undecided: bool,
    /// How the last text that was put in was read, if not as moves in the notation on show.
    remark: Option<Remark>,
    /// Whether it has just begun, and has yet to take on the person's preferences.
    is_new: bool,
}

impl From<Config> for CubeSession {
    fn from(config: Config) -> Self {
        let settings = Settings::of(&config);
        Self::new(
            History::new(Snapshot { script: Rc::new(config.script), cursor: config.cursor, ..Snapshot::default() }),
            settings,
        )
    }
}

impl Session for CubeSession {
    type Config = Config;
    type Move = Move;
    type Action = Action;
    const USUAL_VIEW: View = Projection::USUAL_VIEW;

    fn fresh() -> Self {
        let mut session = Self::from(Config::default());
        (session.is_new, session.settings.is_notation_open) = (true, true);
        session
    }

    fn command(&mut self, command: Command<Move>) {
        let was_typing = self.typing.take();
        self.refusal = None;
        match command {
            Command::Move { what, turned } if self.is_readable() => self.turn(what, turned),
            Command::Move { .. } => {}
            Command::Undo => self.travel(History::undo),
            Command::Redo => self.travel(History::redo),
            Command::Cue(cue) => self.playback.cue(cue, self.length()),
            Command::Retitle(title) => self.retitle(title, was_typing),
            Command::Caption { made, text } => self.caption(made, &text, was_typing),
        }
    }

    fn apply(&mut self, action: Action) -> Outcome {
        let was_typing = self.typing.take();
        self.refusal = None;
        let keeps_remark = match &action {
            // Lines that a keyboard inserts at once come as an input each, and only the first has a change.
            Action::Type { field, text, .. } => text == self.script().text(*field),
            other => matches!(other, Action::Command(Command::Cue(_)) | Action::Point(_)),
        };
        self.remark.take_if(|_| !keeps_remark);
        match action {
            Action::Command(command) => {
                let sheet = self.sheet().cloned().filter(|_| matches!(command, Command::Undo));
                self.typing = was_typing;
                self.command(command);
                // Only Redo has it now, and the next change would drop that.
                if sheet.is_some_and(|sheet| !self.has_part_of(&sheet.sheet)) {
                    return Outcome::OtherWork;
                }
            }
            Action::Type { field, text, caret, selected } => {
                let change = Change::between(self.script().text(field), &text).over(selected);
                if field == Field::Moves && change.is_paste() && self.add_to_sheet(&text) {
                    return Outcome::SameGame;
                }
                let replaces_sheet = self.sheet().is_some() && self.new_sheet_in(field, &text, change).is_some();
                let replaces_solve =
                    field == Field::Moves && change.is_paste() && change.replaces_all() && self.shows_commented_solve();
                self.type_in(field, text, caret, change, was_typing);
                if replaces_sheet || replaces_solve {
                    return Outcome::OtherWork;
                }
                if field == Field::Moves && change.replaces_all() {
                    return Outcome::OtherMoves;
                }
            }
            // Nothing acts on the readable part of a text that has an error.
            Action::Point(_) | Action::Rewrite(_) if !self.is_readable() => {}
            Action::Point(offset) => self.play_up_to(self.run.operation.made_by(offset)),
            Action::Rewrite(_) if self.is_list() => {}
            Action::Rewrite(rewrite) => self.rewrite(rewrite),
            Action::Resize(size) | Action::Accept { offer: Offer::Resize(size), .. } => self.resize(size),
            Action::ReadAs(notation) | Action::Accept { offer: Offer::ReadAs(notation), .. } => self.read_as(notation),
            Action::SwitchTo(notation) => self.switch_to(notation),
            Action::Accept { offer: Offer::List, .. } => {
                let replaces_sheet = self.sheet().is_some() && !self.shows_whole_sheet();
                self.open_sheet(Sheet::on_request(&self.script().moves));
                if replaces_sheet {
                    return Outcome::OtherWork;
                }
            }
            Action::Accept { field, offer } => {
                let script = offer.apply(self.script(), field, self.style());
                self.write(script, self.cursor(), Author::Page);
            }
            Action::Choose(entry) => {
                let replaces_solve = self.shows_solve_beside_sheet();
                self.choose(entry);
                if replaces_solve {
                    return Outcome::OtherWork;
                }
            }
            Action::CloseSheet => {
                self.close_sheet();
                return Outcome::OtherWork;
            }
            Action::ToggleEndsSolved => {
                let ends_solved = !self.script().ends_solved;
                self.edit(Script { ends_solved, ..self.script().clone() }, ends_solved.then_some(0));
            }
            Action::Scramble { seed } => {
                return self.begin(scramble(self.script().size, seed).write(self.script().notation));
            }
            Action::Reset => return self.begin(String::new()),
            Action::Restyle(style) => (self.settings.style, self.settings.is_look_own) = (style, true),
            Action::Mask(mask) => self.set_mask(mask),
            Action::Emphasize { place, is_whole_piece, emphasis } => self.emphasize(place, is_whole_piece, emphasis),
            Action::SetUp(moves) => return self.begin(moves.write(self.script().notation)),
            Action::Follow { facelets, guide, moves } => return self.follow(&facelets, guide, &moves),
            Action::StopFollowing => {
                self.edit(Script { guide: None, ..self.script().clone() }, self.cursor());
                return Outcome::NewGame;
            }
            Action::FollowAgain => {
                if let Some(guide) = self.last_guide().cloned() {
                    let sheet = self.sheet_as_edited();
                    self.switch(|history| history.push(guide));
                    self.leave_entry(sheet);
                }
            }
            Action::Open(config) => {
                let sheet = self.sheet_as_edited();
                self.close_notation();
                self.settings = Settings::of(&config);
                config.presentation.apply_to(&mut self.playback);
                self.edit(config.script, config.cursor);
                self.leave_entry(sheet);
                return Outcome::OtherMoves;
            }
        }
        Outcome::SameGame
    }

    fn config(&self) -> Config {
        self.now().config(self.settings)
    }

    fn personalize(&mut self, preferences: &Preferences) {
        if !std::mem::take(&mut self.is_new) {
            return;
        }
        if !self.settings.is_look_own {
            self.settings.style =
                Style::default().coloured(preferences.cube_colours.unwrap_or(Style::default().colours));
        }
        if let Some(notation) = preferences.notation {
            let snapshot =
                self.with_script(self.script().translated(notation, Field::ALL), self.cursor(), Author::Page);
            self.settings.is_notation_open = false;
            self.switch(|history| history.present = snapshot);
        }
    }

    fn summary(&self) -> Summary {
        let script = self.script();
        let (kind, count) = match (self.sheet(), script.guide) {
            (Some(open), _) if !open.is_on_show() && self.length() > 0 => {
                (GameKind::BesideSheet, open.sheet.entries.len())
            }
            (Some(open), _) => (GameKind::Sheet, open.sheet.entries.len()),
            (None, Some(Guide::Solution)) => (GameKind::Solution, self.length()),
            (None, Some(Guide::Lesson)) => (GameKind::Lesson, self.length()),
            (None, None) => (GameKind::Turning, self.length()),
        };
        let title = match self.sheet().filter(|_| kind == GameKind::Sheet) {
            Some(open) => beginning(&open.sheet.entries[open.chosen.unwrap_or(0)].name),
            None => beginning(if script.title.is_empty() { &script.moves } else { &script.title }),
        };
        let made = Some(self.playback.cursor).filter(|&made| made < self.length());
        Summary { kind, size: script.size.get(), count, made, title, end: None }
    }

    fn presentation(&self) -> Presentation {
        self.settings.presentation
    }

    fn playback(&self) -> Playback {
        self.playback
    }

    fn length(&self) -> usize {
        self.run.operation.len()
    }

    fn has_work_beyond_link(&self) -> bool {
        self.sheet().is_some() || !self.history.present.set_aside.is_empty()
    }

    fn has_own_notes(&self) -> bool {
        self.shows_commented_solve() && self.can_undo()
    }

    fn is_undecided(&self) -> bool {
        self.is_undecided
    }

    fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn save(&self) -> String {
        self.history.write(&self.now(), |snapshot| {
            let mut fields = snapshot.write(self.settings);
            fields.number('B', self.playback.left_at.filter(|_| self.guide().is_some()));
            fields.finish()
        })
    }

    fn restore(saved: &str) -> Option<Self> {
        let mut of_present = None;
        let history = History::read(saved, |mut fields| {
            let (snapshot, own) = Snapshot::read(&mut fields)?;
            of_present.get_or_insert((own, fields.number('B')));
            Some(snapshot)
        })?;
        let (settings, left_at) = of_present?;
        let mut session = Self::new(history, settings);
        session.playback.left_at = left_at.filter(|&made| made <= session.length());
        Some(session)
    }
}

/// Keeping the cube on show in step with the history.
impl CubeSession {
    fn new(history: History<Snapshot>, settings: Settings) -> Self {
        let script = Rc::clone(&history.present.script);
        let nothing = Operation::of([], script.size);
        let mut session = Self {
            history,
            run: Rc::new(Run::new(&script, &nothing, nothing.clone())),
            setup_diagnostics: Ok(Vec::new()),
            moves_diagnostics: Ok(Vec::new()),
            refusal: None,
            playback: Playback::new(CubeReel::PACE, 0),
            settings,
            typing: None,
            is_undecided: false,
            remark: None,
            is_new: false,
        };
        settings.presentation.apply_to(&mut session.playback);
        session.read_script(false);
        session.go_to_saved_step();
        session
    }

    /// The moves made, if not all of them.
    fn cursor(&self) -> Option<usize> {
        Some(self.playback.cursor).filter(|&cursor| cursor < self.length())
    }

    /// The present, at the step on show.
    fn now(&self) -> Snapshot {
        Snapshot { cursor: self.cursor(), ..self.history.present.clone() }
    }

    /// Changes the history, and shows its new present at the step where that was left.
    fn switch(&mut self, change: impl FnOnce(&mut History<Snapshot>)) {
        let script = Rc::clone(&self.history.present.script);
        self.history.present.cursor = self.cursor();
        change(&mut self.history);
        if !Rc::ptr_eq(&script, &self.history.present.script) {
            self.read_script(true);
        }
        self.go_to_saved_step();
    }

    /// A [`Self::switch`] to what may be another algorithm, under whose name the last good cube must not stay.
    fn travel(&mut self, change: impl FnOnce(&mut History<Snapshot>)) {
        self.switch(change);
        if !self.is_readable() && !self.shows_whole_sheet() {
            self.read_script(false);
            self.go_to_saved_step();
        }
    }

    fn go_to_saved_step(&mut self) {
        self.playback.jump_to(self.history.present.cursor.map_or(self.length(), |cursor| cursor.min(self.length())));
    }

    /// While the text has an error the last good cube stays on show, if there is one to keep.
    fn read_script(&mut self, has_last_cube: bool) {
        let script = Rc::clone(&self.history.present.script);
        let (setup, moves) = (script.read(Field::Setup), script.read(Field::Moves));
        let [in_setup, in_moves] = &self.history.present.page_written;
        [self.setup_diagnostics, self.moves_diagnostics] =
            [(&setup, in_setup), (&moves, in_moves)].map(|(read, written)| {
                let notices = read.as_ref().map_err(Clone::clone)?.notices();
                Ok(notices.iter().filter(|notice| !written.answers(notice)).cloned().collect())
            });
        self.is_undecided = self.needs_notation();
        if self.is_readable() || !has_last_cube || self.run.start.size() != script.size {
            let setup = setup.unwrap_or_else(|_| script.readable_prefix(Field::Setup));
            let moves = match moves {
                Ok(moves) => moves,
                // Its first algorithms, run together, would be none of its cases.
                Err(_) if self.shows_whole_sheet() => Operation::of([], script.size),
                Err(_) => script.readable_prefix(Field::Moves),
            };
            self.run = Rc::new(Run::new(&script, &setup, moves));
        }
    }
}
