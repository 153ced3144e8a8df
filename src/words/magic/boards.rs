//! Boards in plain words, for captions and screen readers.

use std::fmt::{self, Display, Formatter};

use crate::magic::{Board, Position, Tile, Transform, twist};
use crate::play::magic::Game;
use crate::words::{names, say, sentence, sentences};

impl Display for Transform {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&names::transform(self.name()))
    }
}

/// "6 folds", or "6 moves" unless all are plain folds.
pub fn count_of(count: usize, are_plain_folds: bool) -> String {
    if are_plain_folds { say!(count.folds, count) } else { say!(count.moves, count) }
}

/// The catalog's name for a position: "Position 18 of 96, horizontal".
pub fn entry(position: &Position) -> String {
    let name = match (position.family(), position.number()) {
        (Some(family), Some(number)) => say!(position.numbered, number, family = names::family(&family.to_string())),
        _ => say!(position.lying_open),
    };
    match position.board() {
        board if board == board.own_start() => say!(position.the_start, name),
        board if board.is_goal() => say!(position.the_goal, name),
        _ => name,
    }
}

/// The outline of a planar board of eight, as it is held.
pub fn outline(board: &Board) -> String {
    let rows = board.rows();
    let is_gap = |row: usize, column: usize| rows[row].get(column).is_some_and(Vec::is_empty);
    match rows.len() {
        2 => say!(position.wide),
        3 if is_gap(0, 0) => say!(position.gap_top_left),
        3 if is_gap(0, 2) => say!(position.gap_top_right),
        3 if is_gap(2, 0) => say!(position.gap_bottom_left),
        3 => say!(position.gap_bottom_right),
        _ => say!(position.tall),
    }
}

/// A caption for any board.
pub fn caption(board: &Board) -> String {
    if let Some(position) = board.position() {
        return entry(&position);
    }
    let count = board.tiles().filter(|&tile| board.stack(tile).first() == Some(tile)).count();
    if board.is_flat() { say!(position.stacks, count) } else { say!(position.standing) }
}

/// "Twist, 2 of 6.", if the fold after `made` others is part of a transform. Otherwise it is empty.
pub fn part_of_transform(game: &Game, made: usize) -> String {
    let Some((step, transform)) = game.step_after(made).and_then(|step| Some((step, step.transform?))) else {
        return String::new();
    };
    // Turns of the whole toy are no part of its length.
    let count_to = |end| game.cost(end) - game.cost(step.folds.start);
    sentence(match count_to(step.folds.end) {
        length if length == 1 || game.folds()[made].is_whole() => transform.to_string(),
        length => say!(position.part_of_transform, transform, length, number = count_to(made + 1)),
    })
}

/// What must be known about the toy before following any folds on it.
pub fn toy_note(board: &Board) -> Option<String> {
    if twist(board) != 0 {
        return Some(say!(position.twisted));
    }
    board.is_mirrored().then(|| say!(position.mirrored))
}

/// How high each stack of a flat board is, row by row.
pub fn heights(board: &Board) -> String {
    let row = |(row, heights): (usize, Vec<usize>)| {
        say!(position.row, row, stacks = heights.iter().map(usize::to_string).collect::<Vec<_>>().join(", "))
    };
    sentences([say!(position.heights)].into_iter().chain((1..).zip(board.heights()).map(row)))
}

/// The name that a ring of `size` is sold under.
pub fn toy_name(size: usize) -> String {
    match size {
        4 => say!(position.mini_name),
        12 => say!(position.master_name),
        _ => say!(walkthrough.rubiks_magic),
    }
}

/// A board for someone who cannot see it.
pub fn description(board: &Board) -> String {
    let stack = |tiles: &Vec<Tile>| {
        let from_top = tiles.iter().rev().map(Tile::to_string);
        from_top.reduce(|upper, lower| say!(position.stacked, upper, lower)).unwrap_or_else(|| say!(position.gap))
    };
    let row = |(place, row): (usize, &Vec<Vec<Tile>>)| {
        say!(position.row, row = place + 1, stacks = row.iter().map(stack).collect::<Vec<_>>().join(", "))
    };
    let rows = if board.faces_viewer() { board.rows() } else { Vec::new() };
    let opening = say!(position.described, caption = caption(board));
    sentences([opening].into_iter().chain(rows.iter().enumerate().map(row)).chain(toy_note(board)))
}
