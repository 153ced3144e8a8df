//! Published solutions that people know by heart, in our fold text.

use crate::magic::engine::Fold;
use crate::magic::model::Board;
use crate::magic::text::known_folds;

pub struct HandSolution {
    pub author: &'static str,
    size: usize,
    /// Each part goes from one planar position to another.
    parts: &'static [&'static str],
}

pub struct Part {
    pub from: Board,
    pub folds: Vec<Fold>,
}

pub const MAGIC: HandSolution = HandSolution {
    author: "Maurizio Paolini",
    size: 8,
    parts: &[
        "1,2,3,4 down over; 1,5 right under shear; 2,3,4,5 down over",
        "5,6 left over; 1,2 right over; 1,2,3,4,5,6 up over; 3,4 up over",
        "3,4 down under; 4 left under; 4,5 down under; 3,4 right under; 4 up under; 4,5 right under",
    ],
};

pub const MASTER: HandSolution = HandSolution {
    author: "Stefan Pochmann",
    size: 12,
    parts: &[
        "6,7 left under; 7 up under; 7,8 left under; 6,7 down under; 7 right under; 7,8 down under",
        "12,1 right under; 1 down under; all down under; 8,9,12 right under shear; 10,11,12,1 down under;
             8,9,10 left under; 10,11,12,1 up under; 8,9 right over; 9,10 up over; 7 down under; 7,8 right under",
        "1,2 right under; 2 up under; 2,3 right under; 1,2 down under; 2 left under; 2,3 down under",
    ],
};

impl HandSolution {
    /// In order, from the start to the goal.
    pub fn parts(&self) -> Vec<Part> {
        let mut board = Board::start(self.size).expect("a solution is of a real toy");
        let part = |&text: &&'static str| {
            let (from, folds) = (board, known_folds(text));
            board = from.play_all(&folds).expect("a published solution can be played");
            Part { from, folds }
        };
        self.parts.iter().map(part).collect()
    }
}
