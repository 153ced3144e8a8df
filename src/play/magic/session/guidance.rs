//! Hints and walkthroughs.

use super::MagicSession;
use crate::magic::{Fold, Method, Route, Target, laying_down, turning_to};
use crate::play::magic::action::WantedRoute;
use crate::play::magic::advice::{Advice, HintedRoute, Purpose, RouteRequest, Search};
use crate::play::magic::course::Task;
use crate::play::magic::game::Game;
use crate::play::magic::mode::{Mode, turn_to_show};
use crate::play::magic::snapshot::{Looks, Snapshot};
use crate::play::{Command, Outcome, Session, SolverFailure};
use crate::scene::magic::{Edition, OwnPictures};

impl MagicSession {
    pub(super) fn show_the_way(&mut self, WantedRoute { from, to, method, art }: WantedRoute) -> Outcome {
        self.drop_presentation();
        let art = art.with_pictures(&OwnPictures::default());
        self.looks = Looks { art, is_art_own: false, guides_real_toy: true, ..self.looks };
        self.push(Snapshot::new(Game::new(from), Mode::Free { target: to, method }));
        self.ask(Purpose::WantedRoute);
        Outcome::NewGame
    }

    pub(super) fn ask(&mut self, purpose: Purpose) {
        self.ask_by(purpose, self.mode().method());
    }

    pub(super) fn ask_by(&mut self, purpose: Purpose, method: Method) {
        // The board must stay where the search begins.
        self.playback.playing = false;
        let board = *self.board();
        let request = RouteRequest {
            from: laying_down(&board).map_or(board, |turn| board.turned(turn)),
            to: if purpose == Purpose::Flatten { Target::Flat } else { Target::Board(*self.mode().target()) },
            method,
        };
        let taught = self.level().and_then(|level| match &level.task {
            Task::Reach { start, way: Some(way), .. } => Some(HintedRoute::new(&request, *start, way)),
            _ => None,
        });
        let mut known = taught.iter().chain(&self.hinted_route).filter(|_| purpose == Purpose::Hint);
        match known.find_map(|route| route.hint(&board, &request)) {
            Some(hint) => self.give_hint(hint),
            None => self.advice = Advice::Searching(Box::new(Search { purpose, request, states_seen: 0 })),
        }
    }

    /// Whoever follows a hint gets the next without asking.
    pub(super) fn command_with_hints(&mut self, command: Command<Vec<Fold>>) {
        let hinted = match (&self.advice, &command) {
            (Advice::Next(fold), Command::Move { .. }) => self.board().play(*fold).ok(),
            _ => None,
        };
        self.command(command);
        if hinted.is_some_and(|hinted| hinted.state() == self.board().state()) && !self.is_at_target() {
            self.ask(Purpose::Hint);
        }
    }

    fn give_hint(&mut self, hint: Advice) {
        if hint != Advice::AlreadyThere {
            self.history.present.mode.mark_helped();
        }
        self.advice = hint;
    }

    pub(super) fn take_answer(&mut self, search: &Search, answer: Result<Route, SolverFailure>) -> Outcome {
        let route = match answer {
            Ok(route) => route,
            Err(failure) => {
                self.advice = Advice::Failed(Box::new(search.clone()), failure);
                return Outcome::SameGame;
            }
        };
        let steps: Vec<Vec<Fold>> =
            laying_down(self.board()).map(|turn| vec![turn]).into_iter().chain(route.steps.clone()).collect();
        match search.purpose {
            Purpose::Hint => {
                let route = HintedRoute::new(&search.request, search.request.from, &route.folds());
                self.give_hint(route.hint(self.board(), &search.request).expect("the route begins at the board"));
                self.hinted_route = Some(route);
            }
            Purpose::Flatten => {
                self.history.present.mode.mark_helped();
                self.fold(steps.concat(), 0.0);
            }
            Purpose::Walkthrough | Purpose::WantedRoute if steps.is_empty() => self.advice = Advice::AlreadyThere,
            Purpose::Walkthrough | Purpose::WantedRoute => {
                return self.open_walkthrough(steps, search, route.is_shortest);
            }
        }
        Outcome::SameGame
    }

    fn open_walkthrough(&mut self, mut steps: Vec<Vec<Fold>>, search: &Search, is_shortest: bool) -> Outcome {
        let (end, target) =
            (self.board().play_all(&steps.concat()).expect("a route can be played"), self.mode().target());
        // The start is known by its front, as the goal is by its back.
        let is_start_from_behind = end.state() == end.own_start().state() && !end.is_front_up();
        let last_turn = turn_to_show(&end).or(is_start_from_behind.then_some(Fold::TURN_OVER));
        steps.push(if target.is_flat() { last_turn.into_iter().collect() } else { turning_to(&end, target) });
        if self.mode().challenge().is_some() {
            // A challenge keeps its start and the folds made, so the route goes on from them.
            self.history.present.mode.mark_helped();
            let mut snapshot = self.continued_by(&steps, true);
            if let Mode::Challenge(challenge) = &mut snapshot.mode {
                challenge.route_from = Some(snapshot.cursor);
            }
            self.push(snapshot);
            return Outcome::SameGame;
        }
        let mut game = Game::new(*self.board());
        game.extend(steps);
        let mode =
            Mode::Walkthrough { target: *game.end(), method: search.request.method, is_shortest: Some(is_shortest) };
        if search.purpose == Purpose::WantedRoute {
            self.looks.solid |= game.stands_up();
            self.history.amend(Snapshot::new(game, mode));
            return Outcome::SameGame;
        }
        let (was_guiding, art) = (self.looks.guides_real_toy, self.looks.art);
        let outcome = self.begin(Snapshot::new(game, mode));
        if outcome == Outcome::NewGame {
            self.drop_presentation();
            // After another route it is still that toy. Otherwise the page gives it the colours of the person's own.
            self.looks.art = self.looks.art.in_edition(if was_guiding { art.edition() } else { Edition::Ours });
        }
        outcome
    }

    /// A route that was only looked at gives way to the game that asked for it. Otherwise its folds stay, and
    /// outside a challenge play goes on toward the toy's own goal.
    pub(super) fn close_walkthrough(&mut self) {
        self.playback.repeats = false;
        let is_unbegun = matches!(self.mode(), Mode::Walkthrough { .. }) && self.playback.cursor == 0;
        let has_asked =
            |game: &&Snapshot| game.mode.route_from().is_none() && game.game.board(game.cursor) == self.board();
        let asking = self.history.earlier().next().filter(has_asked).cloned();
        if let Some(game) = asking.filter(|_| is_unbegun) {
            return self.push(Snapshot { branch: None, ..game });
        }
        // Whoever is part of the way there still wants to get there.
        let is_under_way = (1..self.length()).contains(&self.playback.cursor);
        self.history.present.mode = match self.mode() {
            Mode::Walkthrough { target, .. } if !(is_under_way && target.is_planar()) => Mode::usual(self.board()),
            other => other.off_route(),
        };
    }

    pub(super) fn resume_walkthrough(&mut self) {
        if let Some(walkthrough) = self.left_walkthrough() {
            self.push(Snapshot { branch: None, ..walkthrough.clone() });
        }
    }
}
