//! Everything that a person can do to the Magic, as one pure function of state and action.

mod advice;

use std::rc::Rc;

use super::action::Action;
use super::game::Game;
use super::link::Shared;
use super::pilot::Pilot;
use super::toy::{is_goal, scrambled, showing_off, turning_to};
use crate::magic::{Board, Fold, Position};
use crate::play::{History, Playback};
use crate::scene::magic::Art;

/// A game, and where in it play had got to when it was set aside.
#[derive(Clone, Debug, Default, PartialEq)]
struct Saved {
    game: Rc<Game>,
    cursor: usize,
    title: Rc<str>,
    challenge: Option<Board>,
}

#[derive(Default)]
pub struct Session {
    history: History<Saved>,
    pub playback: Playback,
    pub art: Art,
    pub walkthrough: bool,
    /// A walkthrough, as it stood when a move of one's own left it.
    left: Option<Saved>,
    /// Whether 3D is switched on.
    solid: bool,
    target: Option<Board>,
    pub pilot: Pilot,
    pub searched: usize,
    /// Finds the par of a challenge.
    pub referee: Pilot,
    par: Option<([Board; 2], Option<usize>)>,
    /// The folds that a hint points to. None are left when the target is reached.
    pub hint: Option<Vec<Fold>>,
    /// Counts the games begun. Each is an entry in the browser's history.
    pub chapter: u32,
}

impl From<Shared> for Session {
    fn from(shared: Shared) -> Self {
        let Shared { game, cursor, art, walkthrough, solid, goal, title } = shared;
        let solid = solid || game.stands_up() || goal.is_some_and(|goal| !goal.is_flat());
        let history = History::new(Saved { game: Rc::new(game), cursor, title: title.into(), challenge: goal });
        let mut session = Self { history, art, walkthrough, solid, ..Self::default() };
        session.playback.jump_to(cursor);
        session
    }
}

impl Session {
    pub fn game(&self) -> &Rc<Game> {
        &self.history.present.game
    }

    pub fn board(&self) -> &Board {
        self.game().board(self.playback.cursor)
    }

    pub fn title(&self) -> &str {
        &self.history.present.title
    }

    pub fn shared(&self) -> Shared {
        let (cursor, title) = (self.playback.cursor, self.title().to_owned());
        Shared {
            game: Game::clone(self.game()),
            cursor,
            art: self.art,
            walkthrough: self.walkthrough,
            solid: self.solid,
            goal: self.challenge(),
            title,
        }
    }

    /// The link that opens a page is no step of undo.
    pub fn forget_earlier_games(&mut self) {
        self.history = History::new(self.history.present.clone());
    }

    pub fn can_undo(&self) -> bool {
        self.playback.cursor > 0 || self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.playback.cursor < self.game().folds().len() || self.history.can_redo()
    }

    /// The fold that the board points to: a hint's, or the next of a walkthrough.
    pub fn pointed(&self) -> Vec<Fold> {
        let next = self.game().folds().get(self.playback.cursor).filter(|_| self.walkthrough);
        self.hint.as_ref().and_then(|hint| hint.first()).or(next).into_iter().copied().collect()
    }

    pub fn is_solved(&self) -> bool {
        self.goal().is_some_and(|goal| goal.state() == self.board().state())
    }

    pub fn is_solid(&self) -> bool {
        self.solid || !self.board().faces_viewer()
    }

    /// Where hints lead, if not to the goal.
    pub fn target(&self) -> Option<Board> {
        self.target.filter(|target| target.size() == self.board().size())
    }

    pub fn par(&self) -> Option<usize> {
        self.par?.1
    }

    pub fn challenge(&self) -> Option<Board> {
        self.history.present.challenge
    }

    /// What there is to reach, held the way that shows it best.
    pub fn goal(&self) -> Option<Board> {
        let goal = self.challenge().or(Position::goal_of(self.board().size()).map(|goal| goal.board()))?;
        goal.play_all(showing_off(&goal).as_slice()).ok()
    }

    /// What an embedded Magic can do. The page's further actions are left out of its download.
    pub fn play(&mut self, action: Action) {
        match action {
            Action::Fold { folds, turned } => self.fold(folds, turned),
            Action::Undo => match self.game().steps().iter().rfind(|step| step.folds.start < self.playback.cursor) {
                Some(step) => self.playback.glide_to(step.folds.start),
                None if self.history.can_undo() => self.change_game(History::undo),
                None => {}
            },
            Action::Cue(cue) => self.playback.cue(cue, self.game().folds().len()),
            _ => {}
        }
    }

    pub fn apply(&mut self, action: Action) {
        let cursor = self.playback.cursor;
        if !matches!(action, Action::Think | Action::Searched(_) | Action::Hear(_) | Action::SetArt(_)) {
            self.hint = None;
            self.pilot.stop();
        }
        match action {
            Action::Fold { .. } | Action::Cue(_) => self.play(action),
            Action::Undo => {
                self.play(action);
                let made = &self.game().folds()[..self.playback.cursor];
                if self.left.as_ref().is_some_and(|left| left.game.folds()[..left.cursor] == *made) {
                    self.resume(History::amend);
                }
            }
            Action::Resume => self.resume(History::push),
            Action::SquareUp => self.fold(turning_to(self.board(), &self.board().squared_up()), 0.0),
            Action::Redo => match self.game().steps().iter().find(|step| step.folds.end > cursor) {
                Some(step) if !(self.history.can_redo() && cursor == self.history.present.cursor) => {
                    self.playback.glide_to(step.folds.end);
                }
                _ if self.history.can_redo() => self.change_game(History::redo),
                _ => {}
            },
            Action::Begin(board) => self.begin(*board),
            Action::Resize(size) if size == self.board().size() => {}
            Action::Resize(size) => self.begin(Board::start(size).unwrap_or_default()),
            Action::Reset if self.challenge().is_some() => {
                let again = Saved { game: Rc::new(Game::new(*self.game().start())), ..self.history.present.clone() };
                self.open(Game::default());
                self.history.present = again;
            }
            Action::Reset => self.begin(self.start()),
            Action::Scramble { seed } => self.begin(scrambled(self.start(), seed)),
            Action::Open(shared) => {
                let opened = Self::from(*shared);
                self.history.present.cursor = cursor;
                self.history.push(opened.history.present);
                self.left = None;
                (self.playback, self.art, self.walkthrough, self.solid) =
                    (opened.playback, opened.art, opened.walkthrough, opened.solid);
            }
            Action::SetArt(art) => self.art = art,
            Action::Mirror => {
                for saved in self.left.iter_mut().chain([&mut self.history.present]) {
                    saved.game = Rc::new(saved.game.mirrored());
                }
            }
            Action::Aim(target) => self.target = target.map(|target| *target),
            Action::ToggleSolid => self.solid = !self.is_solid(),
            Action::SetMethod(method) => self.pilot.method = method,
            Action::Ask(wish) => {
                self.searched = 0;
                self.pilot.ask(wish);
                self.think();
            }
            Action::Think => self.think(),
            Action::Searched(states) => self.searched = states,
            Action::Hear(answer) => {
                self.pilot.hear(answer);
                self.think();
            }
            Action::StopThinking => {}
            Action::LeaveWalkthrough => self.walkthrough = false,
        }
        self.judge();
    }

    pub fn can_resume(&self) -> bool {
        self.left.is_some()
    }

    /// `enter` decides whether the moves made since stay within reach of undo.
    fn resume(&mut self, enter: fn(&mut History<Saved>, Saved)) {
        let Some(left) = self.left.take() else { return };
        self.history.present.cursor = self.playback.cursor;
        self.playback.jump_to(left.cursor);
        enter(&mut self.history, left);
        self.walkthrough = true;
    }

    /// The start of this toy, as it is strung.
    pub fn start(&self) -> Board {
        let start = Board::start(self.board().size()).unwrap_or_default();
        if self.board().is_mirrored() { start.mirrored() } else { start }
    }

    fn fold(&mut self, mut folds: Vec<Fold>, turned: f32) {
        let Ok(after) = self.board().play_all(&folds) else { return };
        if folds.is_empty() {
            return;
        }
        if !is_goal(self.board()) {
            folds.extend(showing_off(&after));
        }
        let cursor = self.playback.cursor;
        // Making the very move that comes next keeps the moves after it.
        if !self.game().folds()[cursor..].starts_with(&folds) {
            if std::mem::take(&mut self.walkthrough) {
                self.left = Some(Saved { cursor, ..self.history.present.clone() });
            }
            let mut game = self.game().until(cursor);
            game.make_room(folds.len());
            let _ = game.push(&folds);
            self.playback.jump_to(game.folds().len() - folds.len());
            self.history.amend(Saved { game: Rc::new(game), ..self.history.present.clone() });
        }
        let first = self.playback.cursor;
        match folds.len() {
            // The drag made the fold, and only the turn at the goal is left to play.
            2.. if turned > 0.0 => self.playback.glide_from(first + 1, 0.0, first + folds.len()),
            count => self.playback.glide_from(first, turned, first + count),
        }
    }

    fn begin(&mut self, board: Board) {
        if !self.game().folds().is_empty() || *self.board() != board || self.challenge().is_some() {
            self.open(Game::new(board));
        }
    }

    fn open(&mut self, game: Game) {
        self.history.present.cursor = self.playback.cursor;
        self.solid |= game.stands_up();
        self.history.push(Saved { game: Rc::new(game), ..Saved::default() });
        self.playback.jump_to(0);
        (self.walkthrough, self.left) = (false, None);
        self.chapter += 1;
    }

    fn change_game(&mut self, change: fn(&mut History<Saved>)) {
        self.history.present.cursor = self.playback.cursor;
        change(&mut self.history);
        self.playback.jump_to(self.history.present.cursor);
        (self.walkthrough, self.left) = (false, None);
    }
}
