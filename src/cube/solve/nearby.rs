//! A large cube that is only a few turns from solved, which reduction would take the long way round.
//!
//! Each turn parts some neighbouring stickers, so the turns that undo it are among those that join the most.

use super::attempt::{Attempt, turned};
use crate::cube::{Face, Move, Size, Slices, Turn};

const MOST_TURNS: usize = 12;
/// The stickers that may be moved for each turn of the solution. It sets how many states are followed.
const EFFORT: usize = 1_500_000;

pub fn solve(start: &Attempt) -> Option<Attempt> {
    let size = start.size;
    // Five in six pairs differ on a cube that is well mixed.
    if seams(size, &start.colours) > size.stickers() {
        return None;
    }
    let turns = turns(size);
    let width = (EFFORT / size.stickers() / turns.len()).max(1);
    let mut level = vec![start.clone()];
    for _ in 0..=MOST_TURNS {
        if seams(size, &level[0].colours) == 0 {
            return Some(level.swap_remove(0));
        }
        let tries = level.iter().flat_map(|cube| turns.iter().map(move |turn| (cube, turn)));
        let mut tries: Vec<_> =
            tries.map(|(cube, turn)| (seams(size, &turned(size, &cube.colours, turn)), cube, turn)).collect();
        tries.sort_by_key(|&(seams, cube, turn)| (seams, cube.moves.len() + turn.len()));
        let made = |(_, cube, turn): (usize, &Attempt, &Vec<Move>)| {
            let mut cube = cube.clone();
            cube.make(turn);
            cube
        };
        level = tries.into_iter().take(width).map(made).collect();
    }
    None
}

/// The pairs of neighbours on a face that differ in colour.
fn seams(size: Size, colours: &[Face]) -> usize {
    let side = size.get();
    let differing =
        |line: &[Face], apart: usize| line.iter().zip(&line[apart..]).filter(|(one, other)| one != other).count();
    colours
        .chunks(side)
        .map(|row| differing(row, 1))
        .chain(colours.chunks(side * side).map(|face| differing(face, side)))
        .sum()
}

/// Those of outer blocks, and of single slices. Up to size 5 a slice is turned as two blocks.
fn turns(size: Size) -> Vec<Vec<Move>> {
    let mut turns = Vec::new();
    for (face, turn) in Face::ALL.into_iter().flat_map(|face| Turn::ALL.map(|turn| (face, turn))) {
        turns.extend((1..=size.get() / 2).map(|depth| vec![Move::wide(face, depth, turn)]));
        turns.extend((2..=size.get().div_ceil(2)).map(|slice| match size.get() {
            ..=5 => vec![Move::wide(face, slice, turn), Move::wide(face, slice - 1, turn.inverse())],
            _ => vec![Move { face, slices: Slices::span(slice, slice), turn }],
        }));
    }
    turns
}
