use std::collections::HashMap;
use std::ops::ControlFlow;

use crate::cube::{Notation, Operation, Size};
use crate::magic::{Board, Fold, Method, Moves, NoRoute, Route, State, Target, read_folds, solve};
use crate::play::element::{Embeddable, read_attributes};
use crate::play::magic::{Action, Config, MagicSession, course};
use crate::play::stored::Preferences;
use crate::play::{Outcome, Session, cube};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// What an element with these attributes shows, or its error.
pub fn embedded<T: Embeddable>(attributes: &[(&str, &str)]) -> Result<T, String> {
    let attribute = |name: &str| attributes.iter().find(|own| own.0 == name).map(|own| own.1.to_owned());
    read_attributes(&attribute).map(|embedded| embedded.config).map_err(|error| error.to_string())
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1987), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn table(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn folds(text: &str) -> Vec<Fold> {
    read_folds(text).unwrap().into_iter().map(|(fold, _)| fold).collect()
}

pub fn route(from: &Board, to: Target, method: Method) -> Result<Vec<Fold>, NoRoute> {
    Ok(solve(from, &to, method, |_| ControlFlow::Continue(()))?.folds())
}

/// A route that has been played, and ends at `to`.
pub fn route_of(from: &Board, to: &Board, method: Method) -> Route {
    let route = solve(from, &Target::Board(*to), method, |_| ControlFlow::Continue(())).unwrap();
    assert_eq!(from.play_all(&route.folds()).unwrap().state(), to.state(), "from {from}");
    route
}

/// Applies `action`, and runs any search that it asks for.
pub fn act(session: &mut MagicSession, action: impl Into<Action>) -> Outcome {
    let outcome = session.apply(action.into());
    let Some(request) = session.request().cloned() else { return outcome };
    let answer = solve(&request.from, &request.to, request.method, |_| ControlFlow::Continue(()));
    let answered = session.apply(Action::Answer(Box::new(request), answer.map_err(Into::into)));
    if outcome == Outcome::NewGame { outcome } else { answered }
}

/// The game of a level of the course.
pub fn level(id: &str) -> Config {
    Config { title: crate::words::names::level(id), ..course::level(id).unwrap().config().unwrap() }
}

/// The course's challenges on the ring of this size.
pub fn challenges(size: usize) -> Vec<Config> {
    let games = course::levels().iter().filter_map(course::Level::config);
    games.filter(|config| config.goal.is_some() && config.board().size() == size).collect()
}

pub fn typing(text: &str) -> cube::Action {
    cube::Action::Type { field: cube::Field::Moves, text: text.into(), caret: text.len(), selected: None }
}

/// The cube's page as a newcomer gets it, after `actions`.
pub fn fresh_cube(actions: impl IntoIterator<Item = cube::Action>) -> cube::CubeSession {
    let mut session = cube::CubeSession::fresh();
    session.personalize(&Preferences::default());
    actions.into_iter().for_each(|action| _ = session.apply(action));
    session
}

pub fn played(config: Config, actions: impl IntoIterator<Item = Action>) -> MagicSession {
    let mut session = MagicSession::from(config);
    for action in actions {
        act(&mut session, action);
    }
    session
}

/// A plain breadth-first search: the distance of every state within `limit` moves.
pub fn distances(from: Board, moves: Moves, limit: usize) -> HashMap<State, usize> {
    let mut distances = HashMap::from([(from.state(), 0)]);
    let mut level = vec![from.state()];
    for distance in 1..=limit {
        for state in std::mem::take(&mut level) {
            for next in from.with_state(state).neighbours(moves).iter().map(Board::state) {
                distances.entry(next).or_insert_with(|| {
                    level.push(next);
                    distance
                });
            }
        }
    }
    distances
}

pub fn census(distances: &HashMap<State, usize>) -> Vec<usize> {
    let farthest = *distances.values().max().unwrap();
    (0..=farthest).map(|wanted| distances.values().filter(|&&distance| distance == wanted).count()).collect()
}

/// A random walk: the board at its start, and its folds.
pub fn walk(sizes: &'static [usize], moves: Moves) -> impl Strategy<Value = (Board, Vec<Fold>)> {
    let choices = prop::collection::vec(any::<prop::sample::Index>(), 0..40);
    (prop::sample::select(sizes), any::<bool>(), choices).prop_map(move |(size, mirrored, choices)| {
        let start = Board::start(size).unwrap();
        let start = if mirrored { start.mirrored() } else { start };
        let mut board = start;
        let step = |choice: prop::sample::Index| {
            let mut legal = board.legal(moves);
            legal.extend([Fold::TURN_OVER, Fold::ROTATE]);
            let fold = *choice.get(&legal);
            board = board.play(fold).unwrap();
            fold
        };
        (start, choices.into_iter().map(step).collect())
    })
}

pub fn size(slices: usize) -> Size {
    Size::new(slices).unwrap()
}

pub fn mag(slices: usize, text: &str) -> Operation {
    Operation::read(text, Notation::Mag, size(slices)).unwrap()
}

pub fn standard(slices: usize, text: &str) -> Operation {
    Operation::read(text, Notation::Standard, size(slices)).unwrap()
}

/// A random operation in Mag's notation, with nested groups and comments.
pub fn operation(sizes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Operation> {
    sizes.prop_flat_map(|slices| {
        let list = prop::collection::btree_set(1..=slices, 1..=slices).prop_map(|set| format!("{set:?}"));
        let step = ("[URFDLB]", list, "[-+*]?").prop_map(|(face, list, turn)| format!("{face}{list}{turn}"));
        let item = prop_oneof![8 => step, 1 => Just("// R\n".to_owned()), 1 => Just("/* ) */".to_owned())];
        let item = item.prop_recursive(3, 24, 4, |inner| {
            let sequence = prop::collection::vec(inner, 0..4).prop_map(|items| items.join(" "));
            (sequence.clone(), sequence, 0..3usize, prop::sample::select(&["", "-", "3", "2-", "41"][..])).prop_map(
                |(a, b, form, suffix)| {
                    [format!("({a} {b})"), format!("[{a}, {b}]"), format!("[{a}: {b}]")][form].clone() + suffix
                },
            )
        });
        let text = prop::collection::vec(item, 0..8).prop_map(|items| items.join(" "));
        text.prop_filter_map("long", move |text| {
            Operation::read(&text, Notation::Mag, size(slices)).ok().filter(|read| read.len() < 3000)
        })
    })
}

/// Puts `text` in the place of all the `old` moves.
pub fn pasted_over(old: &str, text: &str) -> cube::Action {
    cube::Action::Type { field: cube::Field::Moves, text: text.into(), caret: text.len(), selected: Some(0..old.len()) }
}
