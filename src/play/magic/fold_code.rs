//! Folds as links carry them: `45k-44n36g`.
//!
//! A fold is the first and last tile of its run, or of a shear's two, and a letter for its way. A
//! compound move is its tile, a digit for each joint's steps modulo 16, and `z`. A `-` joins two
//! folds of one step.

use super::game::{Game, MAX_FOLDS};
use crate::magic::{Extent, Fold, Tile, Tiles, Way};
use crate::play::damage::FieldError;

/// Ways are the letters from here on, since those before it are hexadecimal digits.
const FIRST_WAY: u8 = b'g';
const COMPOUND: u8 = b'z';

pub fn write_steps(game: &Game) -> String {
    let step =
        |folds: &[Fold]| folds.iter().map(|&fold| write_fold(fold, game.start().size())).collect::<Vec<_>>().join("-");
    game.steps().iter().map(|own| step(&game.folds()[own.folds.clone()])).collect()
}

fn write_fold(fold: Fold, size: usize) -> String {
    if let Some((guided, steps)) = fold.as_compound() {
        let digits = [guided.number() as i8].into_iter().chain(steps).map(|value| format!("{:x}", value as usize % 16));
        return digits.chain([char::from(COMPOUND).to_string()]).collect();
    }
    let runs = fold.tiles.iter().flat_map(|tiles| tiles.runs(size));
    let mut text: String =
        runs.map(|(first, last)| format!("{:x}{:x}", first.number() % 16, last.number() % 16)).collect();
    let way = Way::ALL.iter().position(|&way| way == fold.way).expect("every way is listed");
    let code = if fold.extent == Extent::Half { way } else { way + Way::ALL.len() };
    text.push(char::from(FIRST_WAY + code as u8));
    text
}

/// Adds to `game` as many of the folds as are good.
pub fn read_steps(text: &str, game: &mut Game) -> Result<(), FieldError> {
    let (mut steps, mut board): (Vec<Vec<Fold>>, _) = (Vec::new(), *game.start());
    let words = text.split_inclusive(|c: char| !c.is_ascii_hexdigit() && c != '-');
    let outcome = (1..).zip(words).try_for_each(|(number, word)| {
        if number > MAX_FOLDS {
            return Err(FieldError::TooManyFolds(MAX_FOLDS));
        }
        let fold = read_fold(word.trim_start_matches('-'), board.size()).ok_or(FieldError::UnreadableFold(number))?;
        board = board.play(fold).map_err(|refusal| FieldError::RefusedFold { number, fold, refusal })?;
        match steps.last_mut().filter(|_| word.starts_with('-')) {
            Some(step) => step.push(fold),
            None => steps.push(vec![fold]),
        }
        Ok(())
    });
    game.extend(steps);
    outcome
}

fn read_fold(word: &str, size: usize) -> Option<Fold> {
    let (letter, digits) = word.as_bytes().split_last()?;
    let code = usize::from(letter.checked_sub(FIRST_WAY)?);
    let extent = *[Extent::Half, Extent::Quarter].get(code / Way::ALL.len())?;
    let value = |digit: u8| char::from(digit).to_digit(16).map(|value| value as usize);
    let tile = |digit: u8| Tile::numbered((value(digit)? + 15) % 16 + 1).filter(|tile| tile.index() < size);
    let tiles = match *digits {
        [] => None,
        [first, last] => Some(Tiles::run(tile(first)?, tile(last)?, size)),
        [a, b, c, d] => Some(Tiles::run(tile(a)?, tile(b)?, size) | Tiles::run(tile(c)?, tile(d)?, size)),
        [guided, ref joints @ ..] if joints.len() == 8 && *letter == COMPOUND => {
            let mut steps = [0; 8];
            for (step, &digit) in steps.iter_mut().zip(joints) {
                *step = (value(digit)? as i8 + 8) % 16 - 8;
            }
            return Some(Fold::compound(tile(guided)?, steps));
        }
        _ => return None,
    };
    Some(Fold { tiles, way: Way::ALL[code % Way::ALL.len()], extent, shear: digits.len() == 4 })
}
