//! The shapes that the person has folded with their own moves.

use super::format::{Lifetime, Stored};
use crate::magic::{Board, atlas, shapes};

/// Each is a number in the atlas, or the name of a shape with stacks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MadeShapes(Vec<String>);

fn key(board: &Board) -> Option<String> {
    atlas::number_of(board)
        .map(|number| number.to_string())
        .or_else(|| shapes::name_of(board).map(str::to_ascii_lowercase))
}

impl MadeShapes {
    pub fn has(&self, board: &Board) -> bool {
        key(board).is_some_and(|key| self.0.contains(&key))
    }

    /// The same for a shape of the atlas, which spares working out its number.
    pub fn has_number(&self, number: usize) -> bool {
        self.0.contains(&number.to_string())
    }

    pub fn record(&mut self, board: &Board) {
        if !self.has(board) {
            self.0.extend(key(board));
        }
    }
}

impl Stored for MadeShapes {
    const KEY: &str = "ringfold.shapes";
    const HEADER: &str = "ringfold shapes 1";
    const LIFETIME: Lifetime = Lifetime::Device;
    const WHAT: Option<&str> = Some("shapes");

    fn write(&self) -> String {
        self.0.join("\n")
    }

    fn read(body: &str) -> Self {
        Self(body.lines().map(str::to_owned).collect())
    }
}
