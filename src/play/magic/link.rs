//! The fields of a link to the Magic. `docs/links.md` describes them.

use std::fmt::Write;

use super::game::{Game, MAX_FOLDS};
use crate::magic::{Board, Extent, Fold, Tile, Tiles, Way};
use crate::play::link::{Opened, Puzzle, Reader, Writer};
use crate::scene::magic::Art;

/// Ways are the letters from here on, since those before it are hexadecimal digits.
const FIRST_WAY: u8 = b'g';

/// All that a link to the Magic holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shared {
    pub game: Game,
    pub cursor: usize,
    pub art: Art,
    pub walkthrough: bool,
    /// Whether 3D is switched on.
    pub solid: bool,
    /// Makes it a challenge.
    pub goal: Option<Board>,
    pub title: String,
}

impl Shared {
    pub fn write(&self) -> String {
        let mut link = Writer::new(Puzzle::Magic);
        link.field('p', &self.game.start().code());
        link.field('f', &write_steps(&self.game));
        if self.cursor < self.game.folds().len() {
            link.field('s', &self.cursor.to_string());
        }
        if self.art != Art::default() {
            link.field('a', self.art.name());
        }
        link.field('w', if self.walkthrough { "1" } else { "" });
        link.field('d', if self.solid { "1" } else { "" });
        link.field('g', &self.goal.map(|goal| goal.code()).unwrap_or_default());
        link.field('t', &self.title);
        link.finish()
    }

    pub fn read(mut link: Reader) -> Opened<Option<Self>> {
        let start = link.take('p').ok_or_else(|| "it is missing".to_owned()).and_then(|code| Board::from_code(&code));
        let mut game = match start {
            Ok(start) => Game::new(start),
            Err(cause) => {
                link.fault(format!(
                    "its starting position cannot be used{}",
                    if link.is_cut { String::new() } else { format!(": {cause}") }
                ));
                return link.finish(None);
            }
        };
        if let Err(fault) = read_steps(&link.take('f').unwrap_or_default(), &mut game) {
            link.fault(fault);
        }
        let length = game.folds().len();
        let shared = Self {
            cursor: link
                .take_as('s', "step", |text| text.parse().ok().filter(|&step| step <= length))
                .unwrap_or(length),
            goal: link.take_as('g', "goal", |code| {
                Board::from_code(code).ok().filter(|goal| goal.size() == game.start().size())
            }),
            game,
            art: link.take_as('a', "art", Art::named).unwrap_or_default(),
            walkthrough: link.take('w').is_some(),
            solid: link.take('d').is_some(),
            title: link.take('t').unwrap_or_default(),
        };
        link.finish(Some(shared))
    }
}

/// A fold is the first and last tile of its run, or of a shear's two, and a letter for its way. A `-` joins two folds of one step.
fn write_steps(game: &Game) -> String {
    let mut text = String::new();
    for step in game.steps() {
        for (place, fold) in game.folds()[step.folds.clone()].iter().enumerate() {
            text.push_str(if place > 0 { "-" } else { "" });
            for (first, last) in fold.tiles.unwrap_or_default().runs(game.start().size()) {
                let _ = write!(text, "{:x}{:x}", first.number() % 16, last.number() % 16);
            }
            let way = Way::ALL.iter().position(|&way| way == fold.way).unwrap_or(0);
            text.push(char::from(
                FIRST_WAY + (way + if fold.extent == Extent::Half { 0 } else { Way::ALL.len() }) as u8,
            ));
        }
    }
    text
}

fn read_steps(text: &str, game: &mut Game) -> Result<(), String> {
    let (mut step, mut board) = (Vec::new(), *game.start());
    let mut read_all = || {
        for (count, word) in text.split_inclusive(|c: char| !c.is_ascii_hexdigit() && c != '-').enumerate() {
            if count == MAX_FOLDS {
                return Err(format!("it has more than the limit of {MAX_FOLDS} folds"));
            }
            if !word.starts_with('-') {
                let _ = game.push(&std::mem::take(&mut step));
            }
            let fold = read_fold(word.trim_start_matches('-'), board.size());
            let fold = fold.ok_or_else(|| format!("fold {} cannot be read", count + 1))?;
            board =
                board.play(fold).map_err(|refusal| format!("fold {} ({fold}) cannot be made: {refusal}", count + 1))?;
            step.push(fold);
        }
        Ok(())
    };
    let outcome = read_all();
    let _ = game.push(&step);
    outcome
}

fn read_fold(word: &str, size: usize) -> Option<Fold> {
    let (letter, digits) = word.as_bytes().split_last()?;
    let code = usize::from(letter.checked_sub(FIRST_WAY)?);
    let extent = *[Extent::Half, Extent::Quarter].get(code / Way::ALL.len())?;
    let tile = |digit: u8| {
        Tile::numbered((char::from(digit).to_digit(16)? as usize + 15) % 16 + 1).filter(|tile| tile.index() < size)
    };
    let tiles = match *digits {
        [] => None,
        [first, last] => Some(Tiles::run(tile(first)?, tile(last)?, size)).filter(|&tiles| tiles != Tiles::all(size)),
        [a, b, c, d] => Some(Tiles::run(tile(a)?, tile(b)?, size) | Tiles::run(tile(c)?, tile(d)?, size)),
        _ => return None,
    };
    Some(Fold { tiles, way: Way::ALL[code % Way::ALL.len()], extent, shear: digits.len() == 4 })
}
