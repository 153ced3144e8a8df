//! The 3x3x3, by Kociemba's two phases, and so the last stage of every larger cube.

use super::attempt::Attempt;
use crate::cube::{Face, Notation, Operation, Size};

/// Solves a cube whose middles are solved and whose edges are joined, in at most `limit` more moves.
pub fn finish(attempt: &mut Attempt, limit: u8) -> Option<()> {
    let size = attempt.size;
    let lines = [0, size.get() / 2, size.get() - 1];
    let home = |colour| Face::ALL.into_iter().find(|&face| attempt.colours[size.centre(face)] == colour);
    let places = Face::ALL.map(|face| lines.map(|row| lines.map(|column| size.place(face, row, column))));
    let letter = |&place: &usize| home(attempt.colours[place]).map(Face::letter);
    let facelets: String = places.as_flattened().as_flattened().iter().map(letter).collect::<Option<_>>()?;
    // It answers with the words of an error, in place of moves, if it gives up.
    let solution = Operation::read(&min2phase::solve(&facelets, limit), Notation::Standard, Size::default()).ok()?;
    attempt.make(&solution.moves().collect::<Vec<_>>());
    Some(())
}
