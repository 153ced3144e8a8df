//! What a person is to do for a fold. A real toy has no numbers on it, so flat folds are told by stacks and layers.

use super::places::{self, FlapPart, Place};
use crate::magic::{Board, Extent, Fold, Heading, Side, Tile, Tiles, Vector, Way, opposite};

#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    TurnOver(Heading),
    /// With no tiles, the whole puzzle turns.
    Turn {
        tiles: Option<Tiles>,
        way: Way,
        extent: Extent,
    },
    Shear {
        tiles: Tiles,
        way: Way,
        extent: Extent,
    },
    /// A `counterpart` lies across the hinge, and swings the other way.
    Flap {
        flap: Vec<FlapPart>,
        way: Way,
        extent: Extent,
        counterpart: Option<(Vec<FlapPart>, Side)>,
    },
    FoldOut {
        tiles: Tiles,
        heading: Heading,
        folds: usize,
    },
    Compound {
        held: Tile,
        guided: Tile,
        joints: Vec<(JointChange, Vec<[Tile; 2]>)>,
    },
    /// The picture tells it, by its colours and its arrow.
    AsPictured(Motion),
    /// The same while the move plays, when there is no orange and no arrow to speak of.
    Playing(Motion),
    /// With no `anchor`, the fold takes layers from every stack.
    Holding {
        anchor: Option<Place>,
        fold: Box<Instruction>,
    },
}

/// What a joint comes to in a compound move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JointChange {
    Straighten,
    BendSquare,
    Close,
}

/// A move that stacks and layers cannot tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Compound,
    Shear,
    /// In 3D, left and up are no longer the screen's.
    Swing,
}

/// What a choice does: one fold, or the several of a fold-out.
pub fn step(board: &Board, folds: &[Fold]) -> Instruction {
    if let [fold] = *folds {
        return spoken(board, fold);
    }
    let after =
        folds.iter().try_fold(*board, |board, &fold| board.play_in_place(fold)).expect("only legal folds are told");
    let tiles: Tiles = board.tiles().filter(|&tile| board.pose(tile) != after.pose(tile)).collect();
    let travel =
        tiles.iter().fold(Vector::ZERO, |sum, tile| sum.saturating_add(after.centre(tile) - board.centre(tile)));
    let heading =
        Heading::ALL.into_iter().max_by_key(|heading| heading.vector().dot(travel)).expect("there are four headings");
    Instruction::FoldOut { tiles, heading, folds: folds.len() }
}

/// An instruction that needs no picture. What stacks and layers cannot tell, it tells by numbers.
pub fn spoken(board: &Board, fold: Fold) -> Instruction {
    if let Some((guided, steps)) = fold.as_compound() {
        return compound(board, guided, steps);
    }
    let Fold { tiles, way, extent, shear } = fold;
    match (tiles, way) {
        (None, Way::Flip(heading, Side::Over)) if extent == Extent::Half => Instruction::TurnOver(heading),
        (Some(tiles), _) if shear => Instruction::Shear { tiles, way, extent },
        (Some(run), Way::Flip(_, side)) if board.faces_viewer() => {
            let passing = board.passing(board.motion(fold).expect("only legal folds are told"), side);
            let (rest, other_side) = (run - passing, side.opposite());
            let counterpart = (!rest.is_empty()).then(|| (places::flap(board, rest, other_side), other_side));
            Instruction::Flap { flap: places::flap(board, passing, side), way, extent, counterpart }
        }
        _ => Instruction::Turn { tiles, way, extent },
    }
}

fn compound(board: &Board, guided: Tile, steps: [i8; 8]) -> Instruction {
    let change_of =
        |tile: Tile| match (steps[tile.index()], (board.joint(tile).notch() as i8 + steps[tile.index()]) & 3) {
            (0, _) => None,
            (_, 0) => Some(JointChange::Close),
            (_, 2) => Some(JointChange::Straighten),
            _ => Some(JointChange::BendSquare),
        };
    let joints =
        [JointChange::Straighten, JointChange::BendSquare, JointChange::Close].into_iter().filter_map(|change| {
            let own: Vec<_> = board
                .tiles()
                .filter(|&tile| change_of(tile) == Some(change))
                .map(|tile| [tile, board.next(tile)])
                .collect();
            (!own.is_empty()).then_some((change, own))
        });
    Instruction::Compound { held: opposite(guided), guided, joints: joints.collect() }
}

fn motion(board: &Board, fold: Fold) -> Option<Motion> {
    match fold.tiles {
        Some(_) if fold.as_compound().is_some() => Some(Motion::Compound),
        Some(_) if fold.shear => Some(Motion::Shear),
        Some(_) if !board.faces_viewer() => Some(Motion::Swing),
        _ => None,
    }
}

/// An instruction that goes with its picture, which may show no numbers.
pub fn beside_picture(board: &Board, fold: Fold) -> Instruction {
    motion(board, fold).map_or_else(|| spoken(board, fold), Instruction::AsPictured)
}

pub fn while_playing(board: &Board, fold: Fold) -> Instruction {
    motion(board, fold).map_or_else(|| spoken(board, fold), Instruction::Playing)
}

/// [`beside_picture`], with what to hold still, for someone who has the toy in hand.
pub fn for_hands(board: &Board, fold: Fold) -> Instruction {
    let instruction = beside_picture(board, fold);
    match fold.tiles.filter(|_| board.faces_viewer() && fold.is_plain()) {
        Some(moving) => Instruction::Holding { anchor: places::anchor(board, moving), fold: Box::new(instruction) },
        None => instruction,
    }
}
