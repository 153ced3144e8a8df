//! The parts of a flat board in words: rows, columns, stacks and their layers.
//!
//! "Top" and "bottom" are kept for layers. Rows are upper and lower.

use crate::magic::{Board, Cell, Side, Tile, Tiles};
use crate::phrases::listed;

const ORDINALS: [&str; 6] = ["second", "third", "fourth", "fifth", "sixth", "seventh"];

/// The rows, or the columns.
struct Lines {
    noun: &'static str,
    ends: [&'static str; 2],
    of: fn(Cell) -> i8,
}

const ROWS: Lines = Lines { noun: "row", ends: ["upper", "lower"], of: |cell| cell.row };
const COLUMNS: Lines = Lines { noun: "column", ends: ["left", "right"], of: |cell| cell.column };

impl Lines {
    /// The first and the last line that `tiles` lie in.
    fn span(&self, board: &Board, tiles: Tiles) -> (i8, i8) {
        let lines = tiles.iter().map(|tile| (self.of)(board.cell(tile)));
        lines.fold((i8::MAX, i8::MIN), |(first, last), line| (first.min(line), last.max(line)))
    }

    /// The tiles of the line that `tile` lies in.
    fn through(&self, board: &Board, tile: Tile) -> Tiles {
        board.tiles().filter(|&other| (self.of)(board.cell(other)) == (self.of)(board.cell(tile))).collect()
    }

    /// Lines between the ends are counted from the first. A board's only line needs no name.
    fn name(&self, board: &Board, tile: Tile) -> Option<&'static str> {
        match ((self.of)(board.cell(tile)), self.span(board, board.all()).1) {
            (_, 0) => None,
            (0, _) => Some(self.ends[0]),
            (line, last) if line == last => Some(self.ends[1]),
            (_, 2) => Some("middle"),
            (line, _) => Some(ORDINALS[line as usize - 1]),
        }
    }

    /// "the right 2 columns", if `stacks` are just that.
    fn whole(&self, board: &Board, stacks: Tiles) -> Option<String> {
        let ((first, last), (_, end)) = (self.span(board, stacks), self.span(board, board.all()));
        let is_within = |tile: Tile| (first..=last).contains(&(self.of)(board.cell(tile)));
        match last - first + 1 {
            _ if board.tiles().any(|tile| is_within(tile) != stacks.contains(tile)) => None,
            1 => Some(format!("the {} {}", self.name(board, stacks.first()?)?, self.noun)),
            count if first == 0 || last == end => {
                Some(format!("the {} {count} {}s", self.ends[usize::from(first > 0)], self.noun))
            }
            _ => None,
        }
    }
}

fn stacks_of(board: &Board, tiles: Tiles) -> Tiles {
    tiles.iter().fold(Tiles::NONE, |stacks, tile| stacks | board.stack(tile))
}

fn count_stacks(board: &Board, stacks: Tiles) -> usize {
    stacks.iter().filter(|&tile| board.stack(tile).first() == Some(tile)).count()
}

/// "the upper left stack", or "the second row's left stack".
fn stack(board: &Board, tile: Tile) -> String {
    match (ROWS.name(board, tile), COLUMNS.name(board, tile)) {
        (Some(row), Some(column)) if ORDINALS.contains(&row) || ORDINALS.contains(&column) => {
            format!("the {row} row's {column} stack")
        }
        (Some("middle"), Some("middle")) => "the centre stack".to_owned(),
        (Some(row), Some(column)) => format!("the {row} {column} stack"),
        (Some(line), None) | (None, Some(line)) => format!("the {line} stack"),
        (None, None) => "the stack".to_owned(),
    }
}

/// A phrase for each row that has any of `stacks`, such as "the lower row's left and middle stacks".
fn row_by_row(board: &Board, stacks: Tiles) -> impl Iterator<Item = String> {
    board.rows().into_iter().filter_map(move |row| {
        let own: Vec<Tile> =
            row.iter().filter_map(|stack| stack.first().copied()).filter(|&tile| stacks.contains(tile)).collect();
        let &first = own.first()?;
        let columns: Vec<String> =
            own.iter().filter_map(|&tile| COLUMNS.name(board, tile)).map(str::to_owned).collect();
        Some(match ROWS.name(board, first) {
            _ if own.len() == 1 => stack(board, first),
            Some(row) => format!("the {row} row's {} stacks", listed(&columns)),
            None => format!("the {} stacks", listed(&columns)),
        })
    })
}

/// Whole rows or columns, if `stacks` are that.
fn lines(board: &Board, stacks: Tiles) -> Option<String> {
    if stacks == board.all() {
        return Some("the whole puzzle".to_owned());
    }
    let is_one_stack = stacks.first().is_some_and(|tile| board.stack(tile) == stacks);
    COLUMNS.whole(board, stacks).or_else(|| ROWS.whole(board, stacks)).filter(|_| !is_one_stack)
}

/// The longest row or column among `stacks` is named as one, and the others row by row.
fn region(board: &Board, stacks: Tiles) -> String {
    if let Some(lines) = lines(board, stacks) {
        return lines;
    }
    let within = stacks.iter().flat_map(|tile| [ROWS, COLUMNS].map(|lines| lines.through(board, tile)));
    let longest = within.filter(|&line| (line - stacks).is_empty()).max_by_key(|&line| count_stacks(board, line));
    let named = longest.and_then(|line| Some((lines(board, line)?, stacks - line)));
    let (line, others) = named.map_or((None, stacks), |(line, others)| (Some(line), others));
    listed(&line.into_iter().chain(row_by_row(board, others)).collect::<Vec<_>>())
}

/// A phrase for each thickness of a flap, such as "the top 2 layers of the right column". `tiles` pass on
/// `side`, so they leave from that end of their stacks.
pub fn flap(board: &Board, tiles: Tiles, side: Side) -> Vec<String> {
    if board.is_planar() {
        return vec![region(board, tiles)];
    }
    let (end, mut parts, mut untold) = (if side == Side::Over { "top" } else { "bottom" }, Vec::new(), tiles);
    for count in (1..board.size()).rev() {
        let own: Tiles = tiles.iter().filter(|&tile| (board.stack(tile) & tiles).len() == count).collect();
        let stacks = stacks_of(board, own);
        let layers = match (count, own == stacks) {
            _ if own.is_empty() => continue,
            (1, true) => "the single layer".to_owned(),
            (1, false) => format!("the {end} layer"),
            (2, true) => "both layers".to_owned(),
            (_, true) => format!("all {count} layers"),
            (_, false) => format!("the {end} {count} layers"),
        };
        untold = untold - own;
        let is_list = untold.is_empty() && count_stacks(board, stacks) > 1 && lines(board, stacks).is_none();
        let place = match lines(board, stacks_of(board, tiles)).filter(|_| is_list) {
            Some(_) if stacks_of(board, tiles) == board.all() => "every other stack".to_owned(),
            Some(all) => format!("the rest of {all}"),
            None => region(board, stacks),
        };
        parts.push(format!("{layers} of {place}"));
    }
    parts
}

/// What to hold while `moving` folds: the lines that it leaves alone, or else the highest such stack.
/// There is none if it takes layers from every stack.
pub fn anchor(board: &Board, moving: Tiles) -> Option<String> {
    let still = board.all() - stacks_of(board, moving);
    let highest = still.iter().max_by_key(|&tile| board.stack(tile).len())?;
    Some(lines(board, still).unwrap_or_else(|| stack(board, highest)))
}
