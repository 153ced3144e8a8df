//! What the person has written. It is kept as typed, whether or not it can be read.

use super::goal::Goal;
use crate::cube::{Facelets, Move, Notation, NotationError, Operation, PartialFacelets, Size, holds};
use crate::scene::cube::Mask;
use crate::typed::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Setup,
    Moves,
}

impl Field {
    pub const ALL: [Self; 2] = [Self::Setup, Self::Moves];
}

/// Moves that are to be followed with a real cube in hand. With none yet, the page works them out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Guide {
    Solution,
    Lesson,
}

impl Guide {
    /// As links and the API spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Lesson => "lesson",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Solution, Self::Lesson].into_iter().find(|guide| guide.name() == name)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub size: Size,
    pub notation: Notation,
    /// The colours before the set-up, if they are not those of a solved cube. They have its size.
    pub facelets: Option<PartialFacelets>,
    pub setup: String,
    pub moves: String,
    /// The moves end at the set-up, instead of starting from it.
    pub ends_solved: bool,
    pub mask: Mask,
    /// Makes it an exercise. It fits its size.
    pub goal: Option<Goal>,
    pub title: String,
    pub guide: Option<Guide>,
}

impl Script {
    /// The same on another size, less what cannot be on that.
    pub fn resized(&self, size: Size) -> Self {
        let facelets = self.facelets.clone().filter(|facelets| facelets.size() == size);
        let mask = if self.mask.check(size).is_ok() { self.mask.clone() } else { Mask::default() };
        let goal = self.goal.clone().filter(|goal| goal.fits(size));
        Self { size, facelets, mask, goal, ..self.clone() }
    }

    /// A script in which `moves` solve `facelets`. What was typed becomes its set-up, if it makes that cube.
    pub fn solving(&self, facelets: &Facelets, guide: Guide, moves: &[Operation]) -> Self {
        let Self { size, notation, .. } = *self;
        let lines: Vec<String> = moves.iter().map(|line| line.write(notation)).collect();
        let script = Self { size, notation, moves: lines.join("\n"), guide: Some(guide), ..Self::default() };
        let (typed, start) = (appended(&self.setup, &self.moves), self.facelets.clone());
        let made = Operation::read(&typed, notation, size)
            .map(|typed| start.clone().unwrap_or_else(|| PartialFacelets::solved(size)).after(&typed.effect()));
        if made.is_ok_and(|made| made == facelets.into()) {
            Self { facelets: start, setup: typed, ..script }
        } else {
            Self { facelets: Some(facelets.into()), ..script }
        }
    }

    /// Whether its stickers or its set-up do more than turn a solved cube round.
    pub fn begins_mixed(&self) -> bool {
        self.facelets.is_some() || !self.readable_prefix(Field::Setup).effect().is_solved()
    }

    pub fn text(&self, field: Field) -> &str {
        match field {
            Field::Setup => &self.setup,
            Field::Moves => &self.moves,
        }
    }

    pub fn text_mut(&mut self, field: Field) -> &mut String {
        match field {
            Field::Setup => &mut self.setup,
            Field::Moves => &mut self.moves,
        }
    }

    pub fn read(&self, field: Field) -> Result<Operation, NotationError> {
        Operation::read(self.text(field), self.notation, self.size)
    }

    /// The same in `notation`, with `fields` translated. One that has an error, or reads alike, stays as typed.
    pub fn translated(&self, notation: Notation, fields: impl IntoIterator<Item = Field>) -> Self {
        let mut script = Self { notation, ..self.clone() };
        for field in fields {
            let Ok(meant) = self.read(field) else { continue };
            if !script.read(field).is_ok_and(|read| read.moves().eq(meant.moves())) {
                *script.text_mut(field) = meant.write(notation);
            }
        }
        script
    }

    /// Writes a readable field out in full if a move that is added to it would be misread, as one after
    /// `F: [R, U]` would. Returns what the field then holds.
    pub fn make_extendable(&mut self, field: Field) -> Operation {
        let operation = self.readable_prefix(field);
        if operation.is_as_written {
            return operation;
        }
        *self.text_mut(field) = operation.write(self.notation);
        self.readable_prefix(field)
    }

    /// The turns of the whole cube before `operation` is undone for `ends_solved`. A mask's last layer is U, so its
    /// case must begin upright, however the moves leave the cube held.
    pub fn case_rotation(&self, operation: &Operation) -> Vec<Move> {
        if self.mask.is_empty() {
            return Vec::new();
        }
        let whole_turn = operation.effect().whole_turn();
        let mut rotations = holds(self.size).into_iter().map(|(moves, _)| moves);
        rotations
            .find(|moves| Operation::of(moves.clone(), self.size).effect() == whole_turn)
            .expect("every turn of the whole cube is a hold")
    }

    /// The same with `caption` as the comment on the move after `made`. An empty one takes the comment away.
    pub fn captioned(&self, made: usize, caption: &str) -> Option<Self> {
        let operation = self.read(Field::Moves).ok()?;
        let place = operation.caption_place(made)?.comment;
        let caption: String = caption.chars().map(|letter| if plain(letter) == '\n' { ' ' } else { letter }).collect();
        let written_at = |place: std::ops::Range<usize>| {
            let (before, after) =
                (self.moves[..place.start].trim_end(), self.moves[place.end..].trim_start_matches(' '));
            let line_break = if after.is_empty() || after.starts_with(['\n', '\r']) { "" } else { "\n" };
            let moves = match caption.trim() {
                "" if place.is_empty() => return None,
                "" => [before, line_break, after].concat(),
                caption => [before, " // ", caption, line_break, after].concat(),
            };
            let script = Self { moves, ..self.clone() };
            script.read(Field::Moves).is_ok_and(|read| read.moves().eq(operation.moves())).then_some(script)
        };
        // A new line can change how a text is read, as in `F: [R, U]`. The caption is then that of the whole line.
        let line_end = self.moves[place.end..].find('\n').map_or(self.moves.len(), |length| place.end + length);
        written_at(place).or_else(|| written_at(line_end..line_end))
    }

    /// As much of a field as can be read, from its beginning. It is only ever shown, beside the error.
    pub fn readable_prefix(&self, field: Field) -> Operation {
        let mut text = self.text(field);
        // A cut inside a group leaves it unclosed, so it can take a second cut, or a few.
        for _ in 0..4 {
            match Operation::read(text, self.notation, self.size) {
                Ok(operation) => return operation,
                Err(error) => text = &text[..error.range().start],
            }
        }
        Operation::of([], self.size)
    }
}

/// `more` after `text`, on a new line if the last one has a comment.
pub fn appended(text: &str, more: &str) -> String {
    let separator = match text.rsplit('\n').next().unwrap_or_default() {
        line if line.chars().map(plain).collect::<String>().contains("//") => "\n",
        line if line.is_empty() || line.ends_with(' ') || more.is_empty() => "",
        _ => " ",
    };
    [text, separator, more].concat()
}
