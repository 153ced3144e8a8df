//! Finds the way to a target, a slice at a time, and remembers it for the next hint.

use crate::magic::{Board, Fold, Moves, Network, NoRoute, Position, Search, State, Transform};

/// States to expand before the page gets a turn: a few milliseconds' worth.
const SLICE: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    #[default]
    Folds,
    /// The fewest folds that open the puzzle out, and then the fewest named transforms.
    Transforms,
    /// The fewest half folds and shears.
    Shears,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    /// Any flat state.
    Flat,
    Board(Box<Board>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Hint,
    Walkthrough,
    Flatten,
}

/// A search that must go to a worker, which runs [`plan`](super::voyage::plan).
#[derive(Clone, Debug, PartialEq)]
pub struct Errand {
    pub from: Box<Board>,
    pub aim: Aim,
    pub shears: bool,
}

enum Work {
    Here(Box<Search>),
    Away(Errand),
}

#[derive(Default)]
pub struct Pilot {
    pub method: Method,
    pub failure: Option<String>,
    wish: Option<Wish>,
    work: Option<Work>,
    /// The last route found, and what it was found for. Any part of a shortest route is one too.
    trail: Vec<State>,
    purpose: Option<(Aim, Method, bool)>,
}

impl Pilot {
    pub fn ask(&mut self, wish: Wish) {
        self.wish = Some(wish);
    }

    pub fn stop(&mut self) {
        (self.wish, self.work, self.failure) = (None, None, None);
    }

    pub fn is_thinking(&self) -> bool {
        self.wish.is_some()
    }

    pub fn errand(&self) -> Option<&Errand> {
        if let Some(Work::Away(errand)) = &self.work { Some(errand) } else { None }
    }

    /// Takes the worker's answer.
    pub fn hear(&mut self, answer: Result<Vec<Fold>, String>) {
        let Some(Work::Away(Errand { from, .. })) = self.work.take() else { return };
        match answer {
            Ok(folds) => self.trail = states(&from, &folds),
            Err(failure) => (self.wish, self.failure) = (None, Some(failure)),
        }
    }

    /// Works for one slice. Returns the wish and the steps that answer it, once they are known.
    pub fn think(&mut self, board: &Board, target: &Board) -> Option<(Wish, Vec<Vec<Fold>>)> {
        let wish = self.wish?;
        let aim = if wish == Wish::Flatten { Aim::Flat } else { Aim::Board(Box::new(*target)) };
        let has_names = aim != Aim::Flat && Network::has(target);
        let method = if self.method == Method::Transforms && !has_names { Method::Folds } else { self.method };
        // Half way through a transform the nearest planar position is often the one just left, so
        // hints keep to the transforms that they began.
        let keeps_transforms = method == Method::Transforms && wish == Wish::Hint;
        if self.purpose.replace((aim.clone(), method, keeps_transforms)) != self.purpose {
            self.trail.clear();
        }
        if !self.trail.contains(&board.state()) {
            let errand = Errand { from: Box::new(*board), aim, shears: method == Method::Shears };
            let Work::Here(search) = self.work.get_or_insert_with(|| work(errand.clone(), method)) else { return None };
            match search.advance(SLICE)? {
                Ok(trail) => self.trail = trail,
                // It lies flat, but got there through three dimensions, and must go back that way.
                Err(NoRoute::Exhausted) => return self.work.replace(Work::Away(errand)).and(None),
                Err(failure) => {
                    (self.wish, self.work, self.failure) = (None, None, Some(failure.to_string()));
                    return None;
                }
            }
        }
        self.stop();
        let here = self.trail.iter().rposition(|&state| state == board.state())?;
        let mut folds: Vec<Fold> = board.laying_down().into_iter().collect();
        let ahead = &self.trail[here + 1..];
        folds.extend(board.play_all(&folds).ok()?.follow(if wish == Wish::Hint {
            &ahead[..ahead.len().min(1)]
        } else {
            ahead
        }));
        let mut steps: Vec<Vec<Fold>> = folds.iter().map(|&fold| vec![fold]).collect();
        if method == Method::Transforms && (wish != Wish::Hint || ahead.is_empty()) {
            let open = board.play_all(&folds).ok()?;
            let named = transforms(open, target)?;
            if keeps_transforms {
                self.trail = states(&open, &named.concat());
            }
            steps.extend(named);
        }
        Some((wish, steps))
    }
}

/// The state of `from`, and the state after each of `folds` that is more than a turn in the hand.
fn states(from: &Board, folds: &[Fold]) -> Vec<State> {
    let mut states: Vec<State> = [*from].into_iter().chain(from.along(folds)).map(|board| board.state()).collect();
    states.dedup();
    states
}

/// The flat states of up to eight tiles are few enough to search in the page.
fn work(errand: Errand, method: Method) -> Work {
    let from = &errand.from;
    match &errand.aim {
        Aim::Board(to) if from.size() <= 8 && from.is_flat() && to.is_flat() => {
            let targets = if method == Method::Transforms {
                Position::catalog().iter().map(Position::board).collect()
            } else {
                vec![**to]
            };
            Work::Here(Box::new(Search::new(
                from,
                &targets,
                if errand.shears || from.size() < 8 { Moves::FLAT } else { Moves::HALF },
            )))
        }
        _ => Work::Away(errand),
    }
}

fn transforms(mut board: Board, target: &Board) -> Option<Vec<Vec<Fold>>> {
    let network = Network::get();
    let mut steps = Vec::new();
    for link in network.route(network.place(&board)?, network.place(target)?) {
        let maneuver =
            board.maneuvers(link.transform).into_iter().find(|way| network.place(&way.result) == Some(link.to))?;
        board = maneuver.result;
        steps.push(maneuver.folds);
    }
    Some(steps)
}

/// A transform as hands make it, if a shear makes it shorter.
pub fn by_hand(board: &Board, transform: Transform, result: &Board) -> Option<Vec<Fold>> {
    let mut search = (transform == Transform::LoopShift).then(|| Search::new(board, &[*result], Moves::FLAT))?;
    Some(board.follow(&search.advance(usize::MAX)?.ok()?[1..]))
}
