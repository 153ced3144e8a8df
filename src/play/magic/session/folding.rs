//! Folding, going back and forth, and starting afresh.

use std::rc::Rc;

use super::MagicSession;
use crate::magic::{Board, Fold, scrambled, shapes, turning_to};
use crate::play::magic::advice::Advice;
use crate::play::magic::game::Game;
use crate::play::magic::mode::{Challenge, Mode, as_pictured, turn_to_show};
use crate::play::magic::snapshot::Snapshot;
use crate::play::presentation::Presentation;
use crate::play::{History, Outcome, Session};
use crate::scene::magic::{Art, Highlights};

/// A compound move has more to show than a fold, so it takes this many times as long.
const COMPOUND_TIME: f32 = 3.0;

impl MagicSession {
    /// Slows the glide that has just begun at `from`, by its share of compound moves.
    pub(super) fn give_compounds_time(&mut self, from: usize) {
        let to = self.playback.cursor;
        let played = self.gliding_game().folds().get(from.min(to)..from.max(to)).unwrap_or_default();
        let share =
            played.iter().filter(|fold| fold.as_compound().is_some()).count() as f32 / played.len().max(1) as f32;
        self.playback.glide.iter_mut().for_each(|glide| glide.duration *= 1.0 + (COMPOUND_TIME - 1.0) * share);
    }

    pub(super) fn fold(&mut self, mut folds: Vec<Fold>, turned: f32) {
        self.leaving = None;
        // A click can land on a handle that the board has just moved on from.
        let Some(after) = self.board().play_all(&folds).ok().filter(|_| !folds.is_empty()) else { return };

        match self.step_of_route(&folds, &after) {
            Some(step) => folds = step,
            None if after.state() != self.board().state() => folds.extend(self.turns_to_show(&after)),
            None => {}
        }
        // Making the very move that comes next keeps the moves after it.
        if self.game().folds()[self.playback.cursor..].starts_with(&folds) {
            self.history.forget_future();
        } else {
            self.write_down(&folds);
        }
        let (first, end) = (self.playback.cursor, self.playback.cursor + folds.len());
        if let Mode::Challenge(challenge) = &mut self.history.present.mode
            && first <= challenge.own_folds
        {
            challenge.own_folds = challenge.own_folds.max(end);
        }
        match folds.len() {
            2.. if turned > 0.0 && folds[0].is_whole() => self.playback.glide_from(first, 0.0, end),
            // The drag made the fold, and only turns in the hand are left to play.
            2.. if turned > 0.0 => self.playback.glide_from(first + 1, 0.0, end),
            _ => self.playback.glide_from(first, turned, end),
        }
    }

    /// Whether `folds` would leave a route that is being practised.
    pub(super) fn is_slip(&self, folds: &[Fold]) -> bool {
        let is_written_next = self.game().folds()[self.playback.cursor..].starts_with(folds);
        let leaves = |after: Board| !is_written_next && self.step_of_route(folds, &after).is_none();
        self.is_practising() && self.board().play_all(folds).is_ok_and(leaves)
    }

    /// What has just been made is held the way that it is pictured.
    fn turns_to_show(&self, made: &Board) -> Vec<Fold> {
        match self.mode().challenge() {
            Some(Challenge { goal, .. }) if goal.state() == made.state() => {
                turning_to(made, &as_pictured(&goal.strung(made.is_mirrored())))
            }
            Some(Challenge { goal, .. }) if !shapes::are_alike(goal, made) => turn_to_show(made).into_iter().collect(),
            _ if !made.is_flat() && self.mode().route_from().is_none() => shapes::standing_up(made),
            _ => turn_to_show(made).into_iter().collect(),
        }
    }

    /// If `folds` are the next move of the route on show, by any name: that move as the route has it,
    /// with the turns in the hand before it, and after it if it is the last.
    fn step_of_route(&self, folds: &[Fold], after: &Board) -> Option<Vec<Fold>> {
        let cursor = self.playback.cursor;
        let ahead = &self.game().folds()[cursor..];
        let next = ahead.iter().position(|fold| !fold.is_whole())? + 1;
        let is_same = folds.len() == 1 && self.game().board(cursor + next).state() == after.state();
        let end = if ahead[next..].iter().all(|fold| fold.is_whole()) { ahead.len() } else { next };
        (is_same && self.mode().route_from().is_some()).then(|| ahead[..end].to_vec())
    }

    /// Puts `folds` after the step on show. If that replaces anything, the game branches, so that
    /// Undo can bring it back.
    fn write_down(&mut self, folds: &[Fold]) {
        let replaces = self.playback.cursor < self.length() || self.mode().route_from().is_some();
        let snapshot = self.continued_by(&[folds], replaces);
        if replaces {
            self.push(snapshot);
        } else {
            self.playback.jump_to(snapshot.cursor);
            self.history.amend(snapshot);
        }
    }

    /// The game as far as the step on show, with `steps` still to be played after it.
    pub(super) fn continued_by(&self, steps: &[impl AsRef<[Fold]>], is_branch: bool) -> Snapshot {
        let now = self.now();
        let mut game = now.game.until(now.cursor);
        let dropped = game.make_room(steps.iter().map(|step| step.as_ref().len()).sum());
        let cursor = game.folds().len();
        game.extend(steps);
        let mut mode = now.mode.off_route();
        if let Mode::Challenge(challenge) = &mut mode {
            challenge.own_folds = challenge.own_folds.min(now.cursor).saturating_sub(dropped);
        }
        let branch = if is_branch { Some(cursor) } else { now.branch.and_then(|step| step.checked_sub(dropped)) };
        Snapshot {
            game: Rc::new(game),
            cursor,
            mode,
            branch,
            has_dropped_folds: now.has_dropped_folds || dropped > 0,
            ..now
        }
    }

    pub(super) fn undo(&mut self) {
        let Snapshot { game, cursor, branch, .. } = self.now();
        let step_start = game.step_before(cursor).map(|step| step.folds.start);
        let is_leaving_branch =
            self.history.can_undo() && branch.is_some_and(|at| step_start == Some(at) || [0, at].contains(&cursor));
        match step_start {
            _ if is_leaving_branch => {
                self.change_branch(History::undo);
                if step_start == Some(self.playback.cursor) {
                    self.playback.glide_from(cursor, 0.0, self.playback.cursor);
                    self.leaving = Some(game);
                }
            }
            Some(start) => self.playback.glide_to(start),
            None => self.switch(History::undo),
        }
    }

    pub(super) fn redo(&mut self) {
        let cursor = self.playback.cursor;
        let is_where_undo_came_back = self.history.can_redo() && cursor == self.history.present.cursor;
        match self.game().step_after(cursor) {
            Some(step) if !is_where_undo_came_back => self.playback.glide_to(step.folds.end),
            _ if self.history.next().is_some_and(|next| next.branch.is_some()) => self.change_branch(History::redo),
            _ => self.switch(History::redo),
        }
    }

    /// It is the same game, so its title and any help that was had go along.
    fn change_branch(&mut self, change: fn(&mut History<Snapshot>)) {
        let Snapshot { title, is_title_own, mode, .. } = self.now();
        self.switch(change);
        (self.history.present.title, self.history.present.is_title_own) = (title, is_title_own);
        if mode.challenge().is_some_and(|challenge| challenge.is_helped) {
            self.history.present.mode.mark_helped();
        }
    }

    /// A fresh start, unless the game on show is the same one already.
    pub(super) fn begin(&mut self, snapshot: Snapshot) -> Outcome {
        if self.now() == snapshot {
            return Outcome::SameGame;
        }
        self.push(snapshot);
        Outcome::NewGame
    }

    pub(super) fn begin_freely(&mut self, board: Board) -> Outcome {
        let outcome = self.begin(Snapshot::new(Game::new(board), Mode::usual(&board)));
        if outcome == Outcome::NewGame {
            self.drop_presentation();
            self.looks.guides_real_toy = false;
            if !self.looks.is_art_own {
                self.looks.art = Art::RINGS;
            }
        }
        outcome
    }

    /// A message is about the goal that it was written beside, and a rematch has the same goal too.
    pub(super) fn scramble(&mut self, seed: u64) -> Outcome {
        let (Snapshot { title, is_title_own, .. }, target) = (self.now(), *self.mode().target());
        let keeps_message = is_title_own && target.is_flat();
        let is_rematch = self.mode().challenge().is_some()
            && self.level().is_none()
            && (keeps_message || target.state() == target.own_start().state());
        let outcome = self.begin_freely(scrambled(self.board(), seed));
        if is_rematch {
            self.history.present.mode = Mode::Challenge(Challenge::new(target));
        } else if keeps_message {
            self.history.present.mode = Mode::Free { target, method: self.mode().method() };
        }
        if keeps_message {
            (self.history.present.title, self.history.present.is_title_own) = (title, true);
        }
        outcome
    }

    /// The camera and the pace that a link came with end with its game.
    pub(super) fn drop_presentation(&mut self) {
        self.looks.highlights = Highlights::default();
        if std::mem::take(&mut self.looks.presentation) != Presentation::default() {
            Presentation::default().apply_to(&mut self.playback);
        }
    }

    pub(super) fn reset(&mut self) -> Outcome {
        let Some(&Challenge { goal, .. }) = self.mode().challenge() else {
            return self.begin_freely(self.board().own_start());
        };
        let again = Snapshot::new(Game::new(*self.game().start()), Mode::Challenge(Challenge::new(goal)));
        self.begin(Snapshot {
            title: self.title().to_owned(),
            is_title_own: self.history.present.is_title_own,
            ..again
        })
    }

    pub(super) fn restring(&mut self, mirrored: bool, advice: Advice) {
        if self.board().is_mirrored() == mirrored {
            self.advice = advice;
            return;
        }
        self.set_stringing(mirrored);
        if let Advice::Unfold(made) = advice {
            // The change is taken back, and so the place in the route comes back too.
            let left_at =
                (0..=self.length()).find(|&step| self.game().cost(step).checked_sub(made) == Some(self.cost()));
            self.playback.jump_to(left_at.unwrap_or(self.playback.cursor));
        } else if let Some(from) = self.mode().route_from().filter(|&from| self.cost() > self.game().cost(from)) {
            // The real toy has made those folds the other way.
            self.advice = Advice::Unfold(self.cost() - self.game().cost(from));
            self.playback.jump_to(from);
        }
        if let Advice::Searching(search) = advice {
            self.ask(search.purpose);
        }
    }

    /// It is the same toy in all that Undo and Redo lead to.
    pub(super) fn set_stringing(&mut self, mirrored: bool) {
        let size = self.board().size();
        let differs = |start: &Board| start.size() == size && start.is_mirrored() != mirrored;
        if differs(self.board()) {
            (self.playback.glide, self.leaving) = (None, None);
        }
        for snapshot in self.history.all_mut().filter(|snapshot| differs(snapshot.game.start())) {
            snapshot.game = Rc::new(snapshot.game.mirrored());
            if let Mode::Walkthrough { target, .. } = &mut snapshot.mode {
                *target = target.mirrored();
            }
        }
    }
}
