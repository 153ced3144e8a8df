//! A game as an author writes it: folds and transforms by name, with `//` before a caption.

use std::ops::Range;

use super::game::{Game, MAX_FOLDS, Step};
use crate::magic::{Board, Fold, TextError, TextErrorKind, Transform, read_folds, write_folds};
use crate::play::pictures::LONGEST_CAPTION;
use crate::typed::{Letter, letters, span};

enum Item {
    Fold(Fold),
    /// One of its ways, counted from 1.
    Transform(Transform, usize),
}

struct Written<'a> {
    item: Item,
    range: Range<usize>,
    caption: &'a str,
}

/// One line of at most the longest length.
pub fn checked_caption(caption: &str, range: Range<usize>) -> Result<&str, TextError> {
    let length = caption.trim().chars().count();
    if length > LONGEST_CAPTION {
        return Err(TextError::new(range, TextErrorKind::CaptionTooLong { length, limit: LONGEST_CAPTION }));
    }
    if letters(caption).iter().any(|letter| letter.plain == '\n') {
        return Err(TextError::new(range, TextErrorKind::CaptionOfLines));
    }
    Ok(caption.trim())
}

/// A caption is that of its line. One that stands alone is that of the next.
fn read(text: &str) -> Result<Vec<Written<'_>>, TextError> {
    let (mut written, mut waiting) = (Vec::new(), "");
    for line in letters(text).split(|letter| letter.plain == '\n') {
        let slashes = line.windows(2).position(|pair| pair.iter().all(|letter| letter.plain == '/'));
        let (items, comment) = slashes.map_or((line, &[][..]), |at| (&line[..at], &line[at + 2..]));
        let own = checked_caption(&text[span(comment)], span(comment))?;
        let (caption, before) = (if own.is_empty() { waiting } else { own }, written.len());
        for part in items.split(|letter| letter.plain == ';') {
            let range = span(part);
            if let Some(item) = read_transform(part) {
                written.push(Written { item, range, caption });
                continue;
            }
            let shifted = |own: Range<usize>| range.start + own.start..range.start + own.end;
            let folds = read_folds(&text[range.clone()])
                .map_err(|error| TextError::new(shifted(error.range()), error.cause))?;
            written.extend(folds.into_iter().map(|(fold, own)| Written {
                item: Item::Fold(fold),
                range: shifted(own),
                caption,
            }));
        }
        waiting = if written.len() == before { caption } else { "" };
    }
    Ok(written)
}

/// `twist`, `Fold-out 3` or `six-flip`.
fn read_transform(part: &[Letter]) -> Option<Item> {
    let squeezed = |text: &mut dyn Iterator<Item = char>| -> String {
        text.filter(|letter| !matches!(letter, ' ' | '-' | '.')).map(|letter| letter.to_ascii_lowercase()).collect()
    };
    let word = squeezed(&mut part.iter().map(|letter| letter.plain));
    let (name, number) = word.split_at(word.trim_end_matches(|letter: char| letter.is_ascii_digit()).len());
    let name = if name == "sixflip" { "foldout" } else { name };
    let mut known = Transform::OF_MAGIC.into_iter().chain(Transform::OF_MASTER);
    let transform = known.find(|transform| squeezed(&mut transform.name().chars()) == name)?;
    Some(Item::Transform(transform, if number.is_empty() { 1 } else { number.parse().ok()? }))
}

fn way_of(board: &Board, transform: Transform, number: usize) -> Result<Vec<Fold>, TextErrorKind> {
    let (mut ways, name, size) = (board.maneuvers(transform), transform.name(), board.size());
    match ways.len() {
        _ if !Transform::of(size).contains(&transform) => {
            Err(TextErrorKind::TransformOfOtherRing { transform: name, size })
        }
        0 if !board.is_planar() => Err(TextErrorKind::TransformFromFolded(name)),
        0 => Err(TextErrorKind::TransformFromOtherShape(name)),
        count if (1..=count).contains(&number) => Ok(ways.swap_remove(number - 1).folds),
        count => Err(TextErrorKind::NoSuchWay { transform: name, ways: count, number }),
    }
}

impl Game {
    /// Adds all of `text`, or none of it: as one step, or as a step for each fold and transform.
    pub fn push_text(&mut self, text: &str, as_one_step: bool) -> Result<(), TextError> {
        let (mut board, mut number, mut steps) = (*self.end(), self.folds().len(), Vec::<(Vec<Fold>, &str)>::new());
        for Written { item, range, caption } in read(text)? {
            let error_at = |cause| TextError::new(range.clone(), cause);
            let folds = match item {
                Item::Fold(fold) => vec![fold],
                Item::Transform(transform, way) => way_of(&board, transform, way).map_err(error_at)?,
            };
            for &fold in &folds {
                number += 1;
                if number > MAX_FOLDS {
                    return Err(error_at(TextErrorKind::TooManyFolds { limit: MAX_FOLDS }));
                }
                board = match board.play(fold) {
                    Ok(after) => after,
                    Err(refusal) => return Err(error_at(TextErrorKind::Refused { number, fold, refusal })),
                };
            }
            match steps.last_mut().filter(|_| as_one_step) {
                Some((earlier, own)) => {
                    earlier.extend(folds);
                    if own.is_empty() {
                        *own = caption;
                    }
                }
                None => steps.push((folds, caption)),
            }
        }
        for (folds, caption) in steps {
            self.extend([folds]);
            self.set_caption(self.steps().len() - 1, caption);
        }
        Ok(())
    }

    /// What [`Self::push_text`] reads back. Steps that share a caption share a line.
    pub fn to_text(&self) -> String {
        let line = |steps: &[Step]| {
            let items: Vec<String> = steps.iter().map(|step| self.step_text(step)).collect();
            steps[0].caption.iter().fold(items.join("; "), |items, caption| format!("{items} // {caption}"))
        };
        self.steps().chunk_by(|one, other| one.caption == other.caption).map(line).collect::<Vec<_>>().join("\n")
    }

    /// A transform goes by its name, if that makes the very same folds.
    pub fn step_text(&self, step: &Step) -> String {
        let folds = &self.folds()[step.folds.clone()];
        let by_name = step.transform.and_then(|transform| {
            let ways = self.board(step.folds.start).maneuvers(transform);
            let place = ways.iter().position(|way| folds.starts_with(&way.folds))?;
            let name =
                if place == 0 { transform.name().to_owned() } else { format!("{} {}", transform.name(), place + 1) };
            Some(folds[ways[place].folds.len()..].iter().fold(name, |text, turn| format!("{text}; {turn}")))
        });
        by_name.unwrap_or_else(|| write_folds(folds))
    }
}
