//! What there is to show.

use std::rc::Rc;

use super::MagicSession;
use crate::magic::{Board, Fold};
use crate::play::magic::advice::{Advice, RouteRequest, Search};
use crate::play::magic::challenges::is_within_par;
use crate::play::magic::course::{self, Level};
use crate::play::magic::game::Game;
use crate::play::magic::mode::{Disqualification, Mode, meets_goal};
use crate::play::magic::snapshot::Snapshot;
use crate::scene::magic::{Art, Highlights, OwnPictures};

impl MagicSession {
    pub fn game(&self) -> &Rc<Game> {
        &self.history.present.game
    }

    /// The game that the playback's glide counts in.
    pub fn gliding_game(&self) -> &Rc<Game> {
        self.leaving.as_ref().unwrap_or(self.game())
    }

    pub fn board(&self) -> &Board {
        self.game().board(self.playback.cursor)
    }

    pub fn mode(&self) -> &Mode {
        &self.history.present.mode
    }

    /// The level of the course that this game is, if any.
    pub fn level(&self) -> Option<&'static Level> {
        course::level_of(self.game(), self.mode())
    }

    pub fn title(&self) -> &str {
        &self.history.present.title
    }

    pub fn art(&self) -> Art {
        self.looks.art.with_pictures(self.pictures())
    }

    pub fn highlights(&self) -> Highlights {
        self.looks.highlights
    }

    /// Those that are on show.
    pub fn pictures(&self) -> &OwnPictures {
        if self.looks.guides_real_toy || self.uploads == OwnPictures::default() {
            &self.pictures
        } else {
            &self.uploads
        }
    }

    pub fn uploads(&self) -> &OwnPictures {
        &self.uploads
    }

    pub fn guides_real_toy(&self) -> bool {
        self.looks.guides_real_toy
    }

    pub fn has_dropped_folds(&self) -> bool {
        self.history.present.has_dropped_folds
    }

    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    /// The search that should be running.
    pub fn search(&self) -> Option<&Search> {
        if let Advice::Searching(search) = &self.advice { Some(search) } else { None }
    }

    pub fn request(&self) -> Option<&RouteRequest> {
        self.search().map(|search| &search.request)
    }

    /// The fold that the board points to: a hint's, or the next of a walkthrough.
    pub fn pointed(&self) -> Option<Fold> {
        match (&self.advice, self.mode().route_from()) {
            (Advice::Next(fold), _) => Some(*fold),
            // The folds before a route are the player's own, and may lead away from the goal.
            (_, Some(from)) if self.playback.cursor >= from => self.game().folds().get(self.playback.cursor).copied(),
            _ => None,
        }
    }

    /// Whether the board is at the goal of the challenge, or else of the toy.
    pub fn is_solved(&self) -> bool {
        if self.mode().challenge().is_some() { self.is_at_target() } else { self.board().is_goal() }
    }

    /// Whether the route on show is one that goes round and round.
    pub fn is_practising(&self) -> bool {
        self.playback.repeats && self.mode().route_from().is_some()
    }

    pub fn is_at_target(&self) -> bool {
        match self.mode().challenge() {
            Some(challenge) => meets_goal(self.board(), &challenge.goal),
            None => self.board().state() == self.mode().target().state(),
        }
    }

    pub fn is_solid(&self) -> bool {
        self.looks.solid || self.looks.presentation.camera.is_some() || !self.board().faces_viewer()
    }

    /// The folds made so far, not counting turns of the whole puzzle.
    pub fn cost(&self) -> usize {
        self.game().cost(self.playback.cursor)
    }

    /// The cost of a challenge that the person has solved alone, with the moves that its par counts.
    pub fn score(&self) -> Option<usize> {
        (self.is_won() && self.disqualification().is_none()).then(|| self.cost())
    }

    pub(super) fn is_won(&self) -> bool {
        self.mode().challenge().is_some() && self.is_solved() && self.cost() > 0
    }

    /// Why the folds on show cannot be a best result, if they cannot.
    pub fn disqualification(&self) -> Option<Disqualification> {
        let (challenge, made) = (self.mode().challenge()?, &self.game().folds()[..self.playback.cursor]);
        Some(match () {
            () if challenge.is_helped => Disqualification::Helped,
            () if made.len() > challenge.own_folds => Disqualification::FromLink,
            () if self.has_dropped_folds() => Disqualification::TooLong,
            () if !is_within_par(self.game().start(), &challenge.goal, made) => Disqualification::OtherMoves,
            () => return None,
        })
    }

    /// The walkthrough that the game on show is a detour from.
    pub(super) fn left_walkthrough(&self) -> Option<&Snapshot> {
        let mut later = &self.history.present;
        for earlier in self.history.earlier() {
            if later.branch.is_none() || later.mode.route_from().is_some() {
                return None;
            }
            if earlier.mode.route_from().is_some() {
                return Some(earlier);
            }
            later = earlier;
        }
        None
    }

    pub fn can_resume(&self) -> bool {
        self.left_walkthrough().is_some()
    }
}
