//! Solving the 2x2x2 and the 3x3x3 from their colours alone.

mod pieces;
mod pocket;

use super::{Face, Move, Notation, Operation, Slices, Turn};
use pieces::Pieces;

/// A cube that cannot be solved, or text that is no cube. `Display` gives the reason in plain words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unsolvable(String);

/// Solves a cube that is given as [`Cube::facelets`](super::Cube::facelets): a 2x2x2 in the fewest moves, or a 3x3x3 in
/// at most 21. The cube may end held another way.
///
/// ```
/// use ringfold::cube::{Notation, solve};
///
/// let solution = solve("UUUUUULLLURRURRURRFFFFFFFFFRRRDDDDDDLLDLLDLLDBBBBBBBBB")?;
/// assert_eq!(solution.write(Notation::Mag), "F-");
/// # Ok::<(), ringfold::cube::Unsolvable>(())
/// ```
///
/// # Errors
/// If no turning of a real cube gives these colours.
pub fn solve(facelets: &str) -> Result<Operation, Unsolvable> {
    let pieces = Pieces::read(facelets)?;
    if pieces.size.get() == 2 {
        return Ok(Operation::of(pocket::solve(&pieces), pieces.size));
    }
    let renamed: String = pieces.colours.iter().map(|colour| colour.letter()).collect();
    let answer = min2phase::solve(&renamed, 21);
    let solution = Operation::read(&answer, Notation::Standard, pieces.size);
    solution.map_err(|_| Unsolvable(format!("the solver found no solution ({answer})")))
}

/// Whether [`solve`] will succeed, found at once and without the solver's code.
pub fn check(facelets: &str) -> Result<(), Unsolvable> {
    Pieces::read(facelets).map(drop)
}

/// The operation that makes `facelets` from a solved cube, given the `solution` that undoes them.
pub fn setup_for(facelets: &str, solution: &Operation) -> Option<Operation> {
    let size = solution.size();
    let turns =
        |face| [None].into_iter().chain(Turn::ALL.map(|turn| Some(Move { face, slices: Slices::all(size), turn })));
    let tilts = turns(Face::R).chain(turns(Face::F));
    let holds = tilts.flat_map(|tilt| turns(Face::U).map(move |spin| tilt.into_iter().chain(spin)));
    let inverse = solution.inverse();
    holds
        .map(|hold| Operation::of(hold.chain(inverse.moves()), size))
        .find(|setup| setup.effect().facelets() == facelets)
}
