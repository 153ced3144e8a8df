//! A board as text: rows split by `/`, stacks from bottom to top, and each tile with its marks.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::reading::Reading;
use crate::magic::joint::{Edge, Sense};
use crate::magic::{Board, Heading, Tile};
use crate::typed::TextError;

pub(super) const MIRROR: &str = "(mirror)";

/// What is written after a tile's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    /// `'`: its back is up.
    pub back: bool,
    /// `>`, `*` or `<`: its top points right, down or left.
    pub top: Heading,
    /// `c`: it lies closed on the next tile, and can reopen on edge c, not on edge a. The two
    /// look the same.
    pub on_c: bool,
}

impl Marks {
    pub const NONE: Self = Self { back: false, top: Heading::Up, on_c: false };

    pub fn of(board: &Board, tile: Tile) -> Self {
        let (pose, joint) = (board.pose(tile), board.joint(tile));
        Self {
            back: pose.front(tile).z < 0,
            top: Heading::of(pose.top(tile)).unwrap_or(Heading::Up),
            on_c: joint.is_closed()
                && [Sense::Onward, Sense::Backward].map(|sense| joint.edge(sense)).contains(&Edge::C),
        }
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turn = ["<", ">", "", "*"][self.top as usize];
        write!(f, "{}{turn}{}", if self.back { "'" } else { "" }, if self.on_c { "c" } else { "" })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.faces_viewer() {
            return write!(f, "@{}", self.code());
        }
        let mut separator = "";
        for row in self.rows() {
            for pile in row {
                if pile.is_empty() {
                    write!(f, "{separator}.")?;
                }
                for tile in pile {
                    write!(f, "{separator}{tile}{}", Marks::of(self, tile))?;
                    separator = "-";
                }
                separator = " ";
            }
            separator = " / ";
        }
        if self.is_mirrored() { write!(f, " {MIRROR}") } else { Ok(()) }
    }
}

impl FromStr for Board {
    type Err = TextError;

    /// Text with no marks at all is taken as seen from the front, with tile 1 unrotated.
    fn from_str(text: &str) -> Result<Self, TextError> {
        Reading::of(text).map(|reading| reading.board).map_err(|misread| misread.error)
    }
}

#[doc(hidden)]
impl Board {
    /// The box diagram of a planar board, in the style of the 1987 catalog.
    pub fn diagram(&self) -> String {
        let rows = self.rows();
        let label = |tile: Tile| format!("{tile}{}", Marks::of(self, tile));
        let width = self.tiles().map(|tile| label(tile).len()).max().unwrap_or(2).max(2);
        let at = |row: usize, column: usize| rows.get(row).and_then(|row| row.get(column)?.last()).copied();
        let filled = |row, column| at(row, column).is_some();
        let columns = rows.first().map_or(0, Vec::len);
        let mut lines = Vec::new();
        for row in 0..=rows.len() {
            let (mut border, mut cells) = (String::new(), String::new());
            for column in 0..=columns {
                let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
                let ruled = filled(row, column) || filled(above, column);
                border.push(if ruled || filled(row, left) || filled(above, left) { '+' } else { ' ' });
                border.push_str(&if ruled { "-" } else { " " }.repeat(width));
                cells.push(if filled(row, column) || filled(row, left) { '|' } else { ' ' });
                let _ = write!(cells, "{:width$}", at(row, column).map(label).unwrap_or_default());
            }
            lines.extend([border, cells].map(|line| line.trim_end().to_owned()));
        }
        lines.pop();
        lines.join("\n")
    }
}
