//! The parts of a flat board, as someone with a real toy sees them: rows, columns, stacks and their layers.

use crate::magic::{Board, Side, Tile, Tiles};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    Rows,
    Columns,
}

/// Which row or column. Those between the ends are counted from the upper or the left one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Upper,
    Lower,
    Left,
    Right,
    Middle,
    Numbered(usize),
}

/// Some stacks that have one name. A board's only row needs none, and nor does a row's only stack. A stack's `column`
/// counts among those of its own row, so that "middle" is never at an end. A lone tile is not called a stack.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    WholePuzzle,
    /// `count` rows or columns, from `line` inward.
    Lines {
        axis: Axis,
        line: Line,
        count: usize,
    },
    Stack {
        row: Option<Line>,
        column: Option<Line>,
        is_lone: bool,
    },
    Stacks {
        row: Option<Line>,
        columns: Vec<Line>,
        are_lone: bool,
    },
    /// The stacks of this place that have not been named yet.
    RestOf(Box<Place>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layers {
    All(usize),
    Top(usize),
    Bottom(usize),
}

/// The stacks from which a flap takes equally many layers.
#[derive(Clone, Debug, PartialEq)]
pub struct FlapPart {
    /// Lone tiles have none to tell apart.
    pub layers: Option<Layers>,
    pub places: Vec<Place>,
}

impl Axis {
    fn line_of(self, board: &Board, tile: Tile) -> i8 {
        if self == Self::Rows { board.cell(tile).row } else { board.cell(tile).column }
    }

    fn ends(self) -> [Line; 2] {
        if self == Self::Rows { [Line::Upper, Line::Lower] } else { [Line::Left, Line::Right] }
    }

    /// The first and the last line that `tiles` lie in.
    fn span(self, board: &Board, tiles: Tiles) -> (i8, i8) {
        let lines = tiles.iter().map(|tile| self.line_of(board, tile));
        lines.fold((i8::MAX, i8::MIN), |(first, last), line| (first.min(line), last.max(line)))
    }

    /// The tiles of the line that `tile` lies in.
    fn through(self, board: &Board, tile: Tile) -> Tiles {
        board.tiles().filter(|&other| self.line_of(board, other) == self.line_of(board, tile)).collect()
    }

    fn name(self, board: &Board, tile: Tile) -> Option<Line> {
        self.named(self.line_of(board, tile), self.span(board, board.all()).1)
    }

    /// Lines are counted from 0 to `last`.
    fn named(self, line: i8, last: i8) -> Option<Line> {
        match (line, last) {
            (_, 0) => None,
            (0, _) => Some(self.ends()[0]),
            (line, last) if line == last => Some(self.ends()[1]),
            (_, 2) => Some(Line::Middle),
            (line, _) => Some(Line::Numbered(line as usize + 1)),
        }
    }

    /// One line, or several at an end, if `stacks` are just that.
    fn whole(self, board: &Board, stacks: Tiles) -> Option<Place> {
        let ((first, last), (_, end)) = (self.span(board, stacks), self.span(board, board.all()));
        let is_within = |tile: Tile| (first..=last).contains(&self.line_of(board, tile));
        let line = match () {
            () if board.tiles().any(|tile| is_within(tile) != stacks.contains(tile)) => return None,
            () if first == last => self.name(board, stacks.first()?)?,
            () if first == 0 || last == end => self.ends()[usize::from(first > 0)],
            () => return None,
        };
        Some(Place::Lines { axis: self, line, count: (last - first + 1) as usize })
    }
}

fn stacks_of(board: &Board, tiles: Tiles) -> Tiles {
    tiles.iter().fold(Tiles::NONE, |stacks, tile| stacks | board.stack(tile))
}

fn count_stacks(board: &Board, stacks: Tiles) -> usize {
    stacks.iter().filter(|&tile| board.stack(tile).first() == Some(tile)).count()
}

fn place_in_row(board: &Board, tile: Tile) -> Option<Line> {
    let row = Axis::Rows.through(board, tile);
    let before = row.iter().filter(|&other| board.cell(other).column < board.cell(tile).column).collect();
    Axis::Columns.named(count_stacks(board, before) as i8, count_stacks(board, row) as i8 - 1)
}

fn is_lone(board: &Board, tile: Tile) -> bool {
    board.stack(tile).len() == 1
}

pub fn stack(board: &Board, tile: Tile) -> Place {
    Place::Stack { row: Axis::Rows.name(board, tile), column: place_in_row(board, tile), is_lone: is_lone(board, tile) }
}

/// For each row, a place for those of `stacks` that are lone tiles, and one for the others.
fn row_by_row(board: &Board, stacks: Tiles) -> impl Iterator<Item = Place> {
    let kinds = board.rows().into_iter().flat_map(|row| [(row.clone(), false), (row, true)]);
    kinds.filter_map(move |(row, are_lone)| {
        let is_wanted = |&tile: &Tile| stacks.contains(tile) && is_lone(board, tile) == are_lone;
        let own: Vec<Tile> = row.iter().filter_map(|stack| stack.first().copied()).filter(is_wanted).collect();
        let columns = own.iter().filter_map(|&tile| place_in_row(board, tile)).collect();
        let &first = own.first()?;
        Some(if own.len() == 1 {
            stack(board, first)
        } else {
            Place::Stacks { row: Axis::Rows.name(board, first), columns, are_lone }
        })
    })
}

/// Whole rows or columns, if `stacks` are that.
fn lines(board: &Board, stacks: Tiles) -> Option<Place> {
    if stacks == board.all() {
        return Some(Place::WholePuzzle);
    }
    let is_one_stack = stacks.first().is_some_and(|tile| board.stack(tile) == stacks);
    Axis::Columns.whole(board, stacks).or_else(|| Axis::Rows.whole(board, stacks)).filter(|_| !is_one_stack)
}

/// The longest row or column among `stacks` is named as one, and the others row by row.
fn region(board: &Board, stacks: Tiles) -> Vec<Place> {
    if let Some(lines) = lines(board, stacks) {
        return vec![lines];
    }
    let within = stacks.iter().flat_map(|tile| [Axis::Rows, Axis::Columns].map(|axis| axis.through(board, tile)));
    let longest = within.filter(|&line| (line - stacks).is_empty()).max_by_key(|&line| count_stacks(board, line));
    let named = longest.and_then(|line| Some((lines(board, line)?, stacks - line)));
    let (line, others) = named.map_or((None, stacks), |(line, others)| (Some(line), others));
    line.into_iter().chain(row_by_row(board, others)).collect()
}

/// The thickest part comes first. `tiles` pass on `side`, so they leave from that end of their stacks.
pub fn flap(board: &Board, tiles: Tiles, side: Side) -> Vec<FlapPart> {
    if tiles.iter().all(|tile| is_lone(board, tile)) {
        return vec![FlapPart { layers: None, places: region(board, tiles) }];
    }
    let (mut parts, mut untold) = (Vec::new(), tiles);
    for count in (1..board.size()).rev() {
        let own: Tiles = tiles.iter().filter(|&tile| (board.stack(tile) & tiles).len() == count).collect();
        let stacks = stacks_of(board, own);
        let layers = match side {
            _ if own.is_empty() => continue,
            _ if own == stacks => Layers::All(count),
            Side::Over => Layers::Top(count),
            Side::Under => Layers::Bottom(count),
        };
        untold = untold - own;
        let is_list = untold.is_empty() && count_stacks(board, stacks) > 1 && lines(board, stacks).is_none();
        let places = match lines(board, stacks_of(board, tiles)).filter(|_| is_list) {
            Some(all) => vec![Place::RestOf(Box::new(all))],
            None => region(board, stacks),
        };
        // A tile that is named by itself has no top or bottom layer.
        let lone: Tiles = own.iter().filter(|&tile| is_lone(board, tile)).collect();
        if places.len() > 1 && !lone.is_empty() && lone != own {
            parts.push(FlapPart { layers: Some(layers), places: region(board, stacks - lone) });
            parts.push(FlapPart { layers: None, places: region(board, lone) });
        } else {
            parts.push(FlapPart { layers: Some(layers).filter(|&layers| layers != Layers::All(1)), places });
        }
    }
    parts
}

/// What to hold while `moving` folds: the lines that it leaves alone, or else the highest such stack.
/// There is none if it takes layers from every stack.
pub fn anchor(board: &Board, moving: Tiles) -> Option<Place> {
    let still = board.all() - stacks_of(board, moving);
    let highest = still.iter().max_by_key(|&tile| board.stack(tile).len())?;
    Some(lines(board, still).unwrap_or_else(|| stack(board, highest)))
}
