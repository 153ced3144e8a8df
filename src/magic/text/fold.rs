//! Folds as text: `4,5 left under`, `3 up over quarter`, `1,2,5,6 up over shear`, `all clockwise`.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::magic::{Extent, Fold, Heading, Side, Tile, Tiles, Way};
use crate::typed::{Letter, TextError, letters, quoted, span};

const HEADINGS: [&str; 4] = ["left", "right", "up", "down"];
const SIDES: [&str; 2] = ["over", "under"];

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(HEADINGS[*self as usize])
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(SIDES[*self as usize])
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flip(heading, side) => write!(f, "{heading} {side}"),
            Self::Clockwise => f.write_str("clockwise"),
            Self::Counterclockwise => f.write_str("counterclockwise"),
        }
    }
}

impl fmt::Display for Fold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tiles {
            Some(tiles) => write!(f, "{tiles} {}", self.way)?,
            None => write!(f, "all {}", self.way)?,
        }
        f.write_str(if self.extent == Extent::Quarter { " quarter" } else { "" })?;
        f.write_str(if self.shear { " shear" } else { "" })
    }
}

impl FromStr for Fold {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        match read_folds(text)?.as_slice() {
            [(fold, _)] => Ok(*fold),
            _ => Err(TextError::new(0..text.len(), "write exactly one fold, such as “4,5 left under”")),
        }
    }
}

pub fn write_folds(folds: &[Fold]) -> String {
    folds.iter().map(Fold::to_string).collect::<Vec<_>>().join("; ")
}

/// Reads folds that are split by semicolons or line breaks, each with its range in the text.
pub fn read_folds(text: &str) -> Result<Vec<(Fold, Range<usize>)>, TextError> {
    let mut folds = Vec::new();
    for part in letters(text).split(|letter| matches!(letter.plain, ';' | '\n')) {
        let words = part.split(|letter| matches!(letter.plain, ' ' | ',' | '.' | '"'));
        let words: Vec<&[Letter]> = words.filter(|word| !word.is_empty()).collect();
        if let (Some(first), Some(last)) = (words.first(), words.last()) {
            let range = span(first).start..span(last).end;
            folds.push((read_fold(&words, range.clone())?, range));
        }
    }
    Ok(folds)
}

fn read_fold(words: &[&[Letter]], range: Range<usize>) -> Result<Fold, TextError> {
    let (mut tiles, mut whole, mut extent, mut shear) = (Tiles::NONE, false, Extent::Half, false);
    let (mut heading, mut side, mut twirl) = (None, None, None);
    for letters in words {
        let word: String = letters.iter().map(|letter| letter.plain.to_ascii_lowercase()).collect();
        let fault = |what: &str| Err(TextError::new(span(letters), format!("{} {what}", quoted(&word))));
        let place_in = |names: &[&str]| names.iter().position(|&name| name == word);
        let repeated = if let Ok(number) = word.parse() {
            let Some(tile) = Tile::numbered(number) else { return fault("is not a tile") };
            let repeated = tiles.contains(tile) || whole || heading.is_some() || twirl.is_some();
            tiles = tiles | tile.into();
            repeated
        } else if let Some(place) = place_in(&HEADINGS) {
            heading.replace(Heading::ALL[place]).is_some() || twirl.is_some()
        } else if let Some(place) = place_in(&SIDES) {
            side.replace([Side::Over, Side::Under][place]).is_some() || twirl.is_some()
        } else if let Some(place) = place_in(&["clockwise", "counterclockwise", "anticlockwise"]) {
            let way = if place == 0 { Way::Clockwise } else { Way::Counterclockwise };
            twirl.replace(way).is_some() || heading.is_some() || side.is_some()
        } else if word == "all" {
            std::mem::replace(&mut whole, true) || !tiles.is_empty()
        } else if word == "shear" {
            std::mem::replace(&mut shear, true) || whole
        } else if word == "quarter" {
            std::mem::replace(&mut extent, Extent::Quarter) == Extent::Quarter
        } else {
            return fault("is not part of a fold. Write tiles, a direction and a side, as in “4,5 left under”");
        };
        if repeated {
            return fault("is one too many for this fold. Put a semicolon between folds");
        }
    }
    let lacks = |what: &str| Err(TextError::new(range.clone(), format!("this fold does not say {what}")));
    let way = match (twirl, heading, side) {
        _ if tiles.is_empty() && !whole => return lacks("which tiles move"),
        (Some(way), ..) => way,
        (None, Some(heading), Some(side)) => Way::Flip(heading, side),
        (None, None, _) => return lacks("left, right, up or down"),
        (None, _, None) => return lacks("over or under"),
    };
    Ok(Fold { tiles: (!whole).then_some(tiles), way, extent, shear: shear && !whole })
}
