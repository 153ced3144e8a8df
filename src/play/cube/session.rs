//! Everything that a person can do to a cube, as one pure function of state and action.

use std::rc::Rc;

use super::link::Shared;
use super::run::Run;
use super::script::{Field, Script, appended};
use crate::cube::{Cube, Face, Move, Notation, NotationError, Notice, Operation, Size, Slices, Turn, setup_for};
use crate::play::{Cue, History, Playback};
use crate::scene::cube::Style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewrite {
    Translate,
    Invert,
    Mirror,
    Simplify,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// `caret` is in bytes.
    Type {
        field: Field,
        text: String,
        caret: usize,
    },
    /// Writes a move down. A drag has already `turned` it this far.
    Turn {
        step: Move,
        turned: f32,
    },
    /// Goes to the move at this byte of the text.
    Point(usize),
    Cue(Cue),
    Undo,
    Redo,
    Resize(Size),
    /// Reads the same text in another notation.
    ReadAs(Notation),
    Rewrite(Rewrite),
    ToggleEndsSolved,
    Scramble {
        seed: u64,
    },
    Clear,
    Restyle(Style),
    /// Shows a solution, written in Mag's notation, of the cube that has these facelets.
    Solved {
        facelets: String,
        solution: String,
    },
    /// Opens a link. Undo returns to what was there.
    Open(Box<Shared>),
}

pub struct Session {
    history: History<Rc<Script>>,
    /// The last script that could be read.
    pub run: Rc<Run>,
    /// By [`Field`].
    pub remarks: [Result<Vec<Notice>, NotationError>; 2],
    /// Why the last action was not carried out.
    pub refusal: Option<String>,
    pub playback: Playback,
    pub style: Style,
    /// Counts fresh starts. Each is an entry in the browser's history.
    pub chapter: u32,
    /// A run of keystrokes is one step of undo.
    is_typing: bool,
}

impl From<Shared> for Session {
    fn from(shared: Shared) -> Self {
        let nothing = Operation::of([], shared.script.size);
        let mut session = Self {
            history: History::new(Rc::new(shared.script)),
            run: Rc::new(Run::new(&nothing, nothing.clone(), false)),
            remarks: [Ok(Vec::new()), Ok(Vec::new())],
            refusal: None,
            playback: Playback::brisk(),
            style: shared.style,
            chapter: 0,
            is_typing: false,
        };
        session.reread(false);
        session.playback.cue(Cue::Scrub(shared.cursor.unwrap_or(usize::MAX)), session.length());
        session
    }
}

impl Session {
    pub fn script(&self) -> &Script {
        &self.history.present
    }

    pub fn length(&self) -> usize {
        self.run.operation.len()
    }

    pub fn cube(&self) -> Cube {
        self.run.cube(self.playback.cursor)
    }

    pub fn is_readable(&self) -> bool {
        self.remarks.iter().all(Result::is_ok)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn shared(&self) -> Shared {
        let cursor = Some(self.playback.cursor).filter(|&cursor| cursor < self.length());
        Shared { script: self.script().clone(), cursor, style: self.style }
    }

    /// What an embedded cube can do. The page's further actions are left out of its download.
    pub fn play(&mut self, action: &Action) {
        match *action {
            Action::Cue(cue) => self.playback.cue(cue, self.length()),
            Action::Turn { step, turned } if self.is_readable() => self.turn(step, turned),
            Action::Undo => self.travel(History::undo),
            _ => {}
        }
    }

    pub fn apply(&mut self, action: Action) {
        let was_typing = std::mem::take(&mut self.is_typing);
        self.refusal = None;
        match action {
            Action::Cue(_) | Action::Turn { .. } | Action::Undo => self.play(&action),
            Action::Type { field, text, caret } => self.type_in(field, text, caret, was_typing),
            Action::Point(offset) if self.is_readable() => self.go_to(self.run.operation.made_by(offset)),
            Action::Redo => self.travel(History::redo),
            Action::Resize(size) => self.edit(|script| script.size = size),
            Action::ReadAs(notation) => self.edit(|script| script.notation = notation),
            Action::Rewrite(rewrite) if self.is_readable() => self.rewrite(rewrite),
            Action::Point(_) | Action::Rewrite(_) => {}
            Action::ToggleEndsSolved => {
                self.edit(|script| script.ends_solved = !script.ends_solved);
                self.playback.jump_to(if self.script().ends_solved { 0 } else { self.length() });
            }
            Action::Scramble { seed } => {
                let scramble = scramble(self.script().size, seed).write(self.script().notation);
                self.begin([scramble, String::new()]);
            }
            Action::Clear => self.begin(Default::default()),
            Action::Restyle(style) => self.style = style,
            Action::Solved { facelets, solution } => _ = self.show_solution(&facelets, &solution),
            Action::Open(shared) => {
                self.history.push(Rc::new(shared.script));
                self.style = shared.style;
                self.reread(false);
                self.playback.cue(Cue::Scrub(shared.cursor.unwrap_or(usize::MAX)), self.length());
            }
        }
    }

    /// The move goes in at the step on show, or at the end if that step is inside a group.
    fn turn(&mut self, step: Move, turned: f32) {
        let run = Rc::clone(&self.run);
        let text_length = self.script().text(Field::Moves).len();
        let (cursor, place) = match self.playback.cursor {
            cursor if cursor == self.length() => (cursor, text_length),
            cursor => run.operation.gap_at(cursor).map_or((self.length(), text_length), |place| (cursor, place)),
        };
        let more = Operation::of([step], run.start.size());
        self.edit(|script| {
            let (before, after) = script.text(Field::Moves).split_at_checked(place).unwrap_or_default();
            script.texts[1] = appended(&appended(before, &more.write(script.notation)), after);
            // While the end is pinned, a new move would change the start and not the cube.
            if std::mem::take(&mut script.ends_solved) {
                script.texts[0] = appended(script.text(Field::Setup), &run.operation.inverse().write(script.notation));
            }
        });
        self.playback.glide_from(cursor, turned, (cursor + more.len_in(self.script().notation)).min(self.length()));
    }

    fn edit(&mut self, change: impl FnOnce(&mut Script)) {
        let mut script = self.script().clone();
        change(&mut script);
        if script != *self.script() {
            self.history.push(Rc::new(script));
            self.reread(true);
            self.playback.jump_to(self.length());
        }
    }

    fn begin(&mut self, texts: [String; 2]) {
        self.chapter += u32::from(texts != self.script().texts);
        self.edit(|script| {
            *script = Script { texts, size: script.size, notation: script.notation, ..Script::default() }
        });
        self.playback.jump_to(0);
    }

    fn travel(&mut self, change: fn(&mut History<Rc<Script>>)) {
        change(&mut self.history);
        self.reread(true);
        self.playback.jump_to(self.length());
    }

    fn type_in(&mut self, field: Field, text: String, caret: usize, was_typing: bool) {
        let mut script = self.script().clone();
        self.is_typing = text.len().abs_diff(script.text(field).len()) < 4;
        script.texts[field as usize] = text;
        if was_typing && self.is_typing {
            self.history.amend(Rc::new(script))
        } else {
            self.history.push(Rc::new(script))
        }
        let last_made =
            |session: &Self| session.run.operation.at(session.playback.cursor.checked_sub(1)?).map(|(step, _)| step);
        let before = (self.playback.cursor, last_made(self));
        self.reread(true);
        if self.is_readable() {
            self.playback.jump_to(if field == Field::Moves { self.run.operation.made_by(caret) } else { 0 });
            if field == Field::Moves
                && self.playback.cursor >= before.0
                && (self.playback.cursor, last_made(self)) != before
            {
                self.go_to(self.playback.cursor);
            }
        }
    }

    /// Plays the one move that leads to `cursor`.
    fn go_to(&mut self, cursor: usize) {
        self.playback.glide_from(cursor.saturating_sub(1), 0.0, cursor);
    }

    /// While the text has an error the last good cube stays on show, if there is one to keep.
    fn reread(&mut self, keep_last: bool) {
        let script = Rc::clone(&self.history.present);
        let [setup, moves] = [Field::Setup, Field::Moves].map(|field| script.read(field));
        self.remarks = [&setup, &moves]
            .map(|read| read.as_ref().map(|operation| operation.notices().to_vec()).map_err(Clone::clone));
        if self.is_readable() || !keep_last || self.run.start.size() != script.size {
            let setup = setup.unwrap_or_else(|_| script.salvage(Field::Setup));
            self.run =
                Rc::new(Run::new(&setup, moves.unwrap_or_else(|_| script.salvage(Field::Moves)), script.ends_solved));
        }
    }

    fn rewrite(&mut self, rewrite: Rewrite) {
        let run = Rc::clone(&self.run);
        self.edit(|script| {
            let (from, moves) = (script.notation, &run.operation);
            script.texts[1] = match rewrite {
                Rewrite::Translate => {
                    script.texts[0] = script.salvage(Field::Setup).translate(from, from.other());
                    script.notation = from.other();
                    moves.translate(from, from.other())
                }
                Rewrite::Invert => moves.inverse().write(from),
                Rewrite::Mirror => moves.mirror().write(from),
                Rewrite::Simplify => moves.simplified().write(from),
            };
        });
        if let Some(Err(error)) = self.remarks.iter().find(|remarks| remarks.is_err()) {
            self.refusal = Some(format!("The text is left as it was, because the result would be too large: {error}."));
            self.travel(History::undo);
        }
    }

    /// What was typed becomes the set-up if it makes this cube. Otherwise one is worked out.
    fn show_solution(&mut self, facelets: &str, solution: &str) -> Option<()> {
        let script = self.script();
        let solution = Operation::read(solution, Notation::Mag, script.size).ok()?;
        let typed = appended(script.text(Field::Setup), script.text(Field::Moves));
        let fits = Operation::read(&typed, script.notation, script.size)
            .is_ok_and(|typed| typed.effect().facelets() == facelets);
        let setup = if fits { typed } else { setup_for(facelets, &solution)?.write(script.notation) };
        self.begin([setup, solution.write(script.notation)]);
        Some(())
    }
}

/// Random turns, no two in a row on one axis, each of some outer slices together.
fn scramble(size: Size, seed: u64) -> Operation {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut axis = random.usize(..3);
    let step = |_| {
        axis = (axis + random.usize(1..3)) % 3;
        let slices = Slices::span(1, random.usize(1..=size.get() / 2));
        Move { face: Face::ALL[axis + 3 * random.usize(..2)], slices, turn: Turn::ALL[random.usize(..3)] }
    };
    Operation::of((0..(20 * size.get() - 35).max(14)).map(step), size)
}
