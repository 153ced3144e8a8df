//! A real toy that is bunched up: how its owner has counted it, and the folds that they have tried.

use crate::magic::{Attempt, Board, Cell, Plan, read_code, write_code, write_folds};

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Bunch {
    /// A cell for each tile, in the order that they were counted.
    pub tiles: Vec<Cell>,
    pub attempts: Vec<Attempt>,
    /// Whether its owner is still counting. The first try must not come under a finger that presses once too often.
    #[cfg_attr(feature = "web", serde(skip))]
    pub is_being_counted: bool,
    /// What counting again has put aside, for Undo.
    #[cfg_attr(feature = "web", serde(skip))]
    pub discarded: Option<Box<Bunch>>,
}

impl Bunch {
    /// The rows and the columns that hold any flat ring of `size`, with its long side across.
    pub fn room(size: usize) -> Cell {
        Cell { row: size as i8 / 4 + 1, column: size as i8 / 2 }
    }

    pub fn height(&self, cell: Cell) -> usize {
        self.tiles.iter().filter(|&&own| own == cell).count()
    }

    /// An empty count, from which Undo leads back to the last one that had tiles.
    pub fn counted_again(&self) -> Self {
        if self.tiles.is_empty() {
            return self.clone();
        }
        Self { discarded: Some(Box::new(self.clone())), ..Self::default() }
    }

    pub fn can_undo(&self) -> bool {
        !self.tiles.is_empty() || self.discarded.is_some()
    }

    /// Takes back the last answer, or else the last tile, or else the choice to count again.
    pub fn undo(&mut self) {
        if self.attempts.pop().is_none()
            && self.tiles.pop().is_none()
            && let Some(discarded) = self.discarded.take()
        {
            *self = *discarded;
        }
    }

    /// Whether the toy, of `size` tiles, has no stacks by now.
    pub fn is_open(&self, size: usize) -> bool {
        match self.attempts.last() {
            Some(last) => last.went && last.plan.after_first().is_planar(),
            None => self.tiles.len() == size && self.tiles.iter().all(|&cell| self.height(cell) == 1),
        }
    }

    /// The count that was last put aside follows its own, after an empty line.
    pub fn write(&self) -> String {
        [self].into_iter().chain(self.discarded.as_deref()).map(Self::write_count).collect::<Vec<_>>().join("\n\n")
    }

    /// A line of its tiles, each as two digits, and then a line for each attempt.
    fn write_count(&self) -> String {
        let tiles: Vec<String> = self.tiles.iter().map(|cell| format!("{}{}", cell.row, cell.column)).collect();
        let attempts = self.attempts.iter().map(|Attempt { plan, went }| {
            format!("{} {} {}", u8::from(*went), write_code(&plan.board), write_folds(&plan.folds))
        });
        [tiles.join(" ")].into_iter().chain(attempts).collect::<Vec<_>>().join("\n")
    }

    /// Keeps as much as can be read, for a ring of `size`.
    pub fn read(text: &str, size: usize) -> Self {
        let discarded = text.split_once("\n\n").map(|(_, earlier)| Box::new(Self::read_count(earlier, size)));
        Self { discarded, ..Self::read_count(text, size) }
    }

    fn read_count(text: &str, size: usize) -> Self {
        let (mut lines, room) = (text.lines(), Self::room(size));
        let cell = |digits: &str| {
            let number: i8 = digits.parse().ok().filter(|&number| number >= 0)?;
            Some(Cell { row: number / 10, column: number % 10 })
                .filter(|cell| cell.row < room.row && cell.column < room.column)
        };
        let tiles: Vec<Cell> = lines.next().unwrap_or_default().split(' ').map_while(cell).take(size).collect();
        let attempts =
            lines.map_while(read_attempt).take_while(|attempt| attempt.plan.board.size() == tiles.len()).collect();
        Self { tiles, attempts, ..Self::default() }
    }
}

fn read_attempt(line: &str) -> Option<Attempt> {
    let (went, rest) = line.split_once(' ')?;
    let (code, folds) = rest.split_once(' ')?;
    let (board, folds) =
        (read_code(code).ok()?, folds.split("; ").map(|fold| fold.parse().ok()).collect::<Option<Vec<_>>>()?);
    board.play_all(&folds).ok()?;
    let stays_flat = board.along(&folds).iter().all(Board::faces_viewer);
    stays_flat.then_some(Attempt { plan: Plan { board, folds }, went: went == "1" })
}
