//! What an exercise asks a reader to make of a cube.

use std::fmt;
use std::str::FromStr;

use crate::cube::{
    Cube, Face, FaceletsError, Move, Operation, PartialFacelets, Scheme, Size, Slices, Turn, whole_turns,
};
use crate::scene::cube::{Emphasis, Mask, MaskStage};

/// Two turns of the whole cube reach any way to hold it, and a text can have millions.
const MOST_HOLDS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    Solved,
    /// By its name. Every sticker that its mask does not leave grey must be home.
    Stage(&'static str),
    /// Unknown stickers may be of any colour.
    Facelets(PartialFacelets),
}

/// The effect of the turns of the whole cube that `moves` begin with.
pub fn inspection(moves: &Operation, size: Size) -> Cube {
    let mut hold = Cube::solved(size);
    moves.moves().take(MOST_HOLDS).take_while(|step| step.slices == Slices::all(size)).for_each(|step| hold.turn(step));
    hold
}

impl Goal {
    /// A stage does not fit a cube that has none of its cubelets, as a 2x2x2 has no cross.
    pub fn fits(&self, size: Size) -> bool {
        match self {
            Self::Solved => true,
            Self::Facelets(facelets) => facelets.size() == size,
            Self::Stage(name) => {
                let (wanted, is_centre) = (solved_as_far_as(name, size), |place| size.offset(place) == (0, 0));
                (0..size.stickers()).any(|place| wanted.colours()[place].is_some() && !is_centre(place))
            }
        }
    }

    /// Each way in which this goal takes the `colours` for faces. A stage is built on their bottom, or on the bottom
    /// after the `setup`, or after the turns of the whole cube that the `moves` begin with: cubers put yellow on top by `z2`.
    pub fn schemes(&self, colours: &PartialFacelets, setup: &Cube, moves: &Operation) -> Vec<[Face; 6]> {
        if !matches!(self, Self::Stage(_)) {
            return vec![Face::ALL];
        }
        let hold = if setup.size().has_centres() { setup.clone() } else { setup.whole_turn() };
        let mut last_hold = hold.clone();
        last_hold.follow(&inspection(moves, setup.size()));
        let faces = |colours: PartialFacelets| {
            let scheme = colours.complete().map(|colours| Scheme::of(colours.size(), colours.colours()));
            Face::ALL.map(|colour| scheme.map_or(colour, |scheme| scheme.face(colour)))
        };
        vec![faces(colours.clone()), faces(colours.after(&hold)), faces(colours.after(&last_hold))]
    }

    /// However the cube is held. A stage allows a turn of the top too.
    pub fn is_met_by(&self, cube: &PartialFacelets) -> bool {
        let size = cube.size();
        let (wanted, turns_of_top) = match self {
            Self::Solved => return cube.is_solved(),
            Self::Facelets(facelets) => (facelets.clone(), 1),
            Self::Stage(name) => (solved_as_far_as(name, size), 4),
        };
        let mut top = Cube::solved(size);
        top.turn(Move::wide(Face::U, 1, Turn::Clockwise));
        let matches = |held: PartialFacelets| {
            wanted.colours().iter().zip(held.colours()).all(|(wanted, own)| wanted.is_none() || wanted == own)
        };
        let holds = whole_turns(size).into_iter().map(|turn| cube.after(&turn));
        holds
            .flat_map(|held| std::iter::successors(Some(held), |held| Some(held.after(&top))).take(turns_of_top))
            .any(matches)
    }
}

fn solved_as_far_as(stage: &str, size: Size) -> PartialFacelets {
    let mask: Mask = stage.parse().expect("a stage's name is a mask");
    let colour = |place| (mask.emphasis(size, place, false) != Emphasis::Grey).then(|| size.face(place));
    PartialFacelets::new(size, (0..size.stickers()).map(colour).collect())
}

impl FromStr for Goal {
    type Err = FaceletsError;

    fn from_str(text: &str) -> Result<Self, FaceletsError> {
        match MaskStage::NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())) {
            Some((name, _)) => Ok(Self::Stage(name)),
            None if text.trim().eq_ignore_ascii_case("solved") => Ok(Self::Solved),
            None => text.parse().map(Self::Facelets),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved => f.write_str("solved"),
            Self::Stage(name) => f.write_str(name),
            Self::Facelets(facelets) => facelets.fmt(f),
        }
    }
}
