//! What can be seen of a toy that lies with its back up, without colours or numbers.
//!
//! Each ring on the back is centred where four tiles meet in the goal. So each arc on a tile bends
//! round one of its corners, and ends on the two edges there.

use crate::magic::{Board, Cell, Fold, Position, Tile, Vector};

/// From the middle of a tile, in reading order.
pub const CORNERS: [Vector; 4] =
    [Vector::new(-1, 1, 0), Vector::new(1, 1, 0), Vector::new(-1, -1, 0), Vector::new(1, -1, 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Outline,
    /// Where the tiles with three arcs are.
    Landmarks,
    /// Which corners have arcs, on the tile in this cell.
    Arcs(Cell),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub topic: Topic,
    /// One board for each possible answer.
    pub choices: Vec<Board>,
    /// The place among them of the answer that was given.
    pub chosen: Option<usize>,
}

/// The backs of one toy's tiles.
pub struct Backs {
    goal: Board,
}

impl Backs {
    pub fn of(size: usize) -> Self {
        Self { goal: Position::goal_of(size).expect("only real toys are asked about").board() }
    }

    /// Which of the [`CORNERS`] of `tile` have an arc round them, as it lies on `board`.
    pub fn arcs(&self, board: &Board, tile: Tile) -> [bool; 4] {
        let axes = |board: &Board| {
            let (top, front) = (board.pose(tile).top(tile), board.pose(tile).front(tile));
            (top.cross(front), top)
        };
        let ((right, up), (goal_right, goal_up)) = (axes(board), axes(&self.goal));
        CORNERS.map(|corner| {
            let point = self.goal.centre(tile) + goal_right * corner.dot(right) + goal_up * corner.dot(up);
            CORNERS.iter().all(|&way| !self.goal.tiles_at(point + way).is_empty())
        })
    }

    /// The Magic has one tile with three arcs, and the Master three.
    pub fn landmarks(&self) -> Vec<Tile> {
        let arcs = |tile| self.arcs(&self.goal, tile).into_iter().filter(|&has_arc| has_arc).count();
        self.goal.tiles().filter(|&tile| arcs(tile) == 3).collect()
    }

    /// What someone sees who looks at `topic`. Two boards give one answer if this is equal.
    fn appearance(&self, board: &Board, topic: Topic) -> Vec<Cell> {
        match topic {
            Topic::Outline => cells_of(board, board.tiles()),
            Topic::Landmarks => cells_of(board, self.landmarks()),
            Topic::Arcs(cell) => {
                let corners = (0..4).zip(self.arcs(board, tile_at(board, cell))).filter(|&(_, has_arc)| has_arc);
                corners.map(|(at, _)| Cell { row: at / 2, column: at % 2 }).collect()
            }
        }
    }

    pub fn agree(&self, one: &Board, other: &Board, topic: Topic) -> bool {
        self.appearance(one, topic) == self.appearance(other, topic)
    }

    /// The first of `boards` to give each answer, in the order of the answers.
    fn choices(&self, boards: &[Board], topic: Topic) -> Vec<Board> {
        let mut seen: Vec<(Vec<Cell>, Board)> = Vec::new();
        for board in boards {
            let appearance = self.appearance(board, topic);
            if let Err(place) = seen.binary_search_by(|(known, _)| known.cmp(&appearance)) {
                seen.insert(place, (appearance, *board));
            }
        }
        seen.into_iter().map(|(_, board)| board).collect()
    }

    /// The tile that tells most of `boards` apart. A landmark, which has been found already, wins a tie.
    fn best_question(&self, boards: &[Board]) -> Topic {
        let tiles = boards[0].tiles().chain(self.landmarks());
        let topics = tiles.map(|tile| Topic::Arcs(boards[0].cell(tile)));
        topics.max_by_key(|&topic| self.choices(boards, topic).len()).expect("a ring has tiles")
    }
}

/// In reading order.
pub fn cells_of(board: &Board, tiles: impl IntoIterator<Item = Tile>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = tiles.into_iter().map(|tile| board.cell(tile)).collect();
    cells.sort_unstable();
    cells
}

pub fn tile_at(board: &Board, cell: Cell) -> Tile {
    board.tiles().find(|&tile| board.cell(tile) == cell).expect("questions are about cells that have a tile")
}

impl Question {
    /// What an owner would answer whose toy lay in `position`.
    pub fn answers_for(position: &Position) -> Vec<Board> {
        let held = backs_up(position).find(is_held_as_asked).expect("one of its four turns is the one asked for");
        vec![held; Self::all(held.size(), &vec![held; held.size()]).0.len()]
    }

    /// The questions that `answers` lead to, as far as the first that has none. Also returns the
    /// board, once they leave only one.
    pub fn all(size: usize, answers: &[Board]) -> (Vec<Self>, Option<Board>) {
        let (backs, shapes) = (Backs::of(size), Position::by_outline(size));
        let mut questions = Vec::new();
        // One position for each way that a ring runs through a shape is enough to ask for the outline.
        let samples = shapes.iter().flat_map(|shape| shape.iter().step_by(2 * size));
        let mut boards: Vec<Board> = samples.flat_map(backs_up).filter(is_held_as_asked).collect();
        loop {
            let topic = match questions.len() {
                0 => Topic::Outline,
                1 => Topic::Landmarks,
                _ if boards.len() == 1 => return (questions, Some(boards[0])),
                _ => backs.best_question(&boards),
            };
            let choices = backs.choices(&boards, topic);
            let answer = answers.get(questions.len()).filter(|answer| answer.size() == size && answer.is_planar());
            // An answer that was stored may be about another outline, which lacks the cell.
            let answer =
                answer.filter(|answer| topic == Topic::Outline || backs.agree(answer, &boards[0], Topic::Outline));
            let chosen = answer.and_then(|answer| choices.iter().position(|own| backs.agree(own, answer, topic)));
            let like = chosen.map(|at| choices[at]);
            questions.push(Self { topic, choices, chosen });
            let Some(like) = like else { return (questions, None) };
            if topic == Topic::Outline {
                let is_alike =
                    |position: &Position| backs_up(position).any(|board| backs.agree(&board, &like, Topic::Outline));
                let runs = shapes.iter().flat_map(|shape| shape.chunks(2 * size)).filter(|run| is_alike(&run[0]));
                boards = runs.flatten().flat_map(backs_up).collect();
            }
            boards.retain(|board| backs.agree(board, &like, topic));
        }
    }
}

/// A position with its back up, in each of the four ways that it can lie on a table.
fn backs_up(position: &Position) -> impl Iterator<Item = Board> + use<> {
    let first = position.board().turned(Fold::TURN_OVER);
    std::iter::successors(Some(first), |board| Some(board.turned(Fold::ROTATE))).take(4)
}

/// The Master has too many outlines to show in every turn, so its owner turns it to match one.
fn is_held_as_asked(board: &Board) -> bool {
    let outline = |board: &Board| cells_of(board, board.tiles());
    let mut turns = std::iter::successors(Some(*board), |board| Some(board.turned(Fold::ROTATE))).take(4);
    board.size() == 8 || turns.all(|turned| outline(board) <= outline(&turned))
}
