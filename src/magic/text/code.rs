//! The short form of any board, flat or not, as links carry it: `6e626e62-nu-00000000`.
//!
//! Its parts are each joint's step; where the front and the top of tile 1 point, with `m` for a
//! toy strung the mirror way; and each tile's depth in its stack. Trailing zeros and parts are
//! left out when they read as above.

use crate::magic::joint::Joint;
use crate::magic::pose::Pose;
use crate::magic::{Board, State, Tile, Vector};

const DIRECTIONS: [(char, Vector); 6] = [
    ('l', Vector::NEG_X),
    ('r', Vector::X),
    ('u', Vector::Y),
    ('d', Vector::NEG_Y),
    ('n', Vector::Z),
    ('f', Vector::NEG_Z),
];
const SQUARED_UP: &str = "nu";

#[doc(hidden)]
impl Board {
    pub fn code(&self) -> String {
        let state = self.state();
        let hex = |digit: &dyn Fn(Tile) -> u32| -> String {
            self.tiles().filter_map(|tile| char::from_digit(digit(tile), 16)).collect()
        };
        let first = self.pose(Tile::FIRST);
        let letter = |vector| DIRECTIONS.iter().find(|direction| direction.1 == vector).map(|direction| direction.0);
        let hold =
            [letter(first.front(Tile::FIRST)), letter(first.top(Tile::FIRST)), self.is_mirrored().then_some('m')];
        let hold: String = hold.iter().flatten().collect();
        let joints = hex(&|tile| state.joint(tile).step().into());
        match hex(&|tile| state.depth(tile) as u32).trim_end_matches('0') {
            "" if hold == SQUARED_UP => joints,
            "" => format!("{joints}-{hold}"),
            depths => format!("{joints}-{hold}-{depths}"),
        }
    }

    pub fn from_code(code: &str) -> Result<Self, String> {
        let hex = |part: &str| part.chars().map(|c| c.to_digit(16)).collect::<Option<Vec<u32>>>();
        let mut parts = code.splitn(3, '-');
        let [joints, hold, depths] = ["", SQUARED_UP, ""].map(|default| parts.next().unwrap_or(default));
        let (Some(joints), Some(depths), Some(first)) = (hex(joints), hex(depths), first_pose(hold)) else {
            return Err("it has a character that does not belong".into());
        };
        if Board::start(joints.len()).is_none() || depths.len() > joints.len() {
            return Err(format!("no puzzle has {} tiles", joints.len().max(depths.len())));
        }
        let state = Tile::ring(joints.len()).fold(State::EMPTY, |state, tile| {
            let depth = depths.get(tile.index()).copied().unwrap_or(0);
            state.with(tile, Joint::at(joints[tile.index()] as u8), depth as usize)
        });
        Board::assemble(state, joints.len(), first).map_err(|flaw| flaw.to_string())
    }
}

fn first_pose(hold: &str) -> Option<Pose> {
    let vector = |letter| DIRECTIONS.iter().find(|direction| direction.0 == letter).map(|direction| direction.1);
    let mut letters = hold.chars();
    let (front, top) = (vector(letters.next()?)?, vector(letters.next()?)?);
    let pose = Pose::new(Tile::FIRST, Vector::ONE - front.abs(), front, top);
    match letters.as_str() {
        _ if front.dot(top) != 0 => None,
        "" => Some(pose),
        "m" => Some(pose.restrung()),
        _ => None,
    }
}
