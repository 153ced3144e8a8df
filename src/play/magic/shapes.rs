//! Shapes that eight tiles can stand in. The names are ours, and each route is found by search.

use crate::magic::Board;

/// Each board's code holds it the way up that suits its name.
const SHAPES: [(&str, &str); 0] = [];

pub fn all() -> Vec<(&'static str, Board)> {
    SHAPES.into_iter().filter_map(|(name, code)| Some((name, Board::from_code(code).ok()?))).collect()
}
