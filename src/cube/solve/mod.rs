//! Short solutions for a cube of any size, from its colours alone.
//!
//! A large cube is reduced: its middles are solved and its edge cubelets are joined, and what is left
//! turns as a 3x3x3 does. `docs/solvers.md` describes the methods and credits them.

mod attempt;
mod beam;
mod distances;
mod edges;
mod five;
mod four;
mod grids;
mod nearby;
mod pocket;
mod scramble;
mod three;

use self::attempt::Attempt;
pub use self::attempt::{is_solved, turned};
pub use self::scramble::{random_state, scramble};
use crate::cube::colours::{Listing, RealCube, Reason, Unsolvable};
use crate::cube::notation::Operation;

/// Is told what share of the work is done, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f32);

/// Solves a cube of any size that is given as [`Cube::facelets`](super::Cube::facelets), in any colour scheme and held
/// any way: a 2x2x2 in the fewest moves, and a 3x3x3 in at most 21. Up to size 5 each move turns a block of outer slices.
/// The cube may end held another way. The colours' initials `wrgyob` can stand for `URFDLB`. The faces may be laid out
/// as a net, or listed in another order if only one order gives a real cube.
///
/// The first 4x4x4 or 5x5x5 builds tables, which are kept until the program ends.
///
/// ```
/// use ringfold::cube::{Notation, solve};
///
/// let solution = solve("UUUUUULLLURRURRURRFFFFFFFFFRRRDDDDDDLLDLLDLLDBBBBBBBBB")?;
/// assert_eq!(solution.write(Notation::Mag), "F-");
/// assert_eq!(solve("UULL URUR FFFF RRDD LDLD BBBB")?.write(Notation::Mag), "F-");
/// # Ok::<(), ringfold::cube::Unsolvable>(())
/// ```
///
/// # Errors
/// If no turning of a real cube gives these colours.
pub fn solve(facelets: &str) -> Result<Operation, Unsolvable> {
    solve_real(&RealCube::of(&Listing::complete(facelets)?.0)?, &mut |_| {})
}

pub fn solve_real(cube: &RealCube, progress: Progress) -> Result<Operation, Unsolvable> {
    let size = cube.size;
    let moves = search(Attempt::new(cube), progress).ok_or(Reason::GaveUp)?.moves;
    if is_solved(size, &turned(size, &cube.colours, &moves)) {
        Ok(Operation::of(moves, size))
    } else {
        Err(Reason::WrongSolution.into())
    }
}

fn search(mut attempt: Attempt, progress: Progress) -> Option<Attempt> {
    if attempt.size.get() > 3
        && let Some(solved) = nearby::solve(&attempt)
    {
        return Some(solved);
    }
    match attempt.size.get() {
        2 => attempt.make(&pocket::solve(&attempt)),
        3 => three::finish(&mut attempt, 21)?,
        4 => return four::solve(&attempt, progress),
        size => {
            if size == 5 {
                five::solve_middles(&mut attempt, progress)?;
            } else {
                edges::make_even(&mut attempt);
                grids::solve_middles(&mut attempt, &mut |share| progress(0.9 * share))?;
            }
            progress(0.9);
            edges::join(&mut attempt)?;
            three::finish(&mut attempt, 21)?;
        }
    }
    Some(attempt)
}
