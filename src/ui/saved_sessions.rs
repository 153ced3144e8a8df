//! The session of each entry in the browser's history, saved after every action with the design of its figures.

use super::{browser, storage};
use crate::play::design::Design;
use crate::play::options::Options;
use crate::play::stored::Lifetime::Tab;
use crate::play::{Puzzle, Session};

/// The keys of the saved sessions, the one last on show first.
const INDEX: &str = "ringfold.sessions";
/// More than browsers keep entries of one tab.
const MOST_KEPT: usize = 120;
/// It begins the last line, if that is a design.
const DESIGN: &str = "\n*";

pub fn prefix(puzzle: Puzzle) -> String {
    format!("ringfold.{}.", puzzle.name())
}

fn keys() -> Vec<String> {
    storage::get(Tab, INDEX).iter().flat_map(|index| index.split_whitespace()).map(str::to_owned).collect()
}

pub fn new_key(puzzle: Puzzle) -> String {
    format!("{}{:x}", prefix(puzzle), browser::seed())
}

pub fn write(session: &impl Session, design: &Design) -> String {
    if design.is_empty() { session.save() } else { format!("{}{DESIGN}{}", session.save(), design.write()) }
}

pub fn read<S: Session>(text: &str) -> Option<(S, Design)> {
    let (session, design) = text.rsplit_once(DESIGN).unwrap_or((text, ""));
    Some((S::restore(session)?, Design::read::<S::Config>(design)))
}

pub fn load<S: Session>(key: &str) -> Option<(S, Design)> {
    read(&storage::get(Tab, key).filter(|_| key.starts_with(&prefix(S::Config::PUZZLE)))?)
}

/// The key of this puzzle's session that was last on show.
pub fn latest(puzzle: Puzzle) -> Option<String> {
    keys().into_iter().find(|key| key.starts_with(&prefix(puzzle)))
}

/// This puzzle's sessions, from the one that was last on show.
pub fn all<S: Session>() -> impl Iterator<Item = S> {
    keys().into_iter().filter_map(|key| Some(load(&key)?.0))
}

/// The latest session that `is_wanted`, with its design and its key.
pub fn latest_where<S: Session>(is_wanted: impl Fn(&S) -> bool) -> Option<((S, Design), String)> {
    keys().into_iter().find_map(|key| Some((load(&key).filter(|(session, _)| is_wanted(session))?, key)))
}

/// Whether a reload would find some text under `key`.
pub fn is_stored(key: &str) -> bool {
    storage::get_stored(Tab, key).is_some()
}

/// Returns whether it will outlast a reload.
pub fn save(key: &str, text: &str) -> bool {
    let mut keys = keys();
    keys.retain(|other| other != key);
    keys.insert(0, key.to_owned());
    while keys.len() > MOST_KEPT
        && let Some(oldest) = take_oldest(&mut keys)
    {
        storage::remove(Tab, &oldest);
    }
    let is_stored = storage::set(Tab, key, text) || storage::is_available(Tab) && make_room(&mut keys, key, text);
    storage::set(Tab, INDEX, &keys.join(" "));
    is_stored
}

/// Entries that lose their session still have their links. If that makes no room, they lose nothing.
fn make_room(keys: &mut Vec<String>, key: &str, text: &str) -> bool {
    let (mut fewer, mut taken) = (keys.clone(), Vec::new());
    while let Some(oldest) = take_oldest(&mut fewer) {
        taken.extend(storage::take_stored(Tab, &oldest).map(|text| (oldest, text)));
        if storage::set(Tab, key, text) {
            *keys = fewer;
            return true;
        }
    }
    for (key, text) in taken {
        storage::put(Tab, &key, &text);
    }
    false
}

/// The latest of each puzzle is spared.
fn take_oldest(keys: &mut Vec<String>) -> Option<String> {
    let latest = Puzzle::ALL.map(|puzzle| keys.iter().position(|key| key.starts_with(&prefix(puzzle))));
    Some(keys.remove((0..keys.len()).rfind(|&at| !latest.contains(&Some(at)))?))
}
