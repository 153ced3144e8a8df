//! Brackets: plain groups, commutators, conjugates and their short forms.

use std::ops::Range;

use super::error_kind::ErrorKind;
use super::notice_kind::NoticeKind;
use super::operation::{Form, Group, Item, Sequence};
use super::scanner::{END, Read, Scanner, Within};
use crate::cube::{Face, Move, Notation, Slices, Turn};

const MAX_DEPTH: usize = 64;

/// The letters of a tag such as `(RUD)`, by which a sheet says what an algorithm turns.
pub fn move_set(bracketed: &str) -> Option<&str> {
    let letters = bracketed.strip_prefix('(')?.strip_suffix(')')?;
    let is_new_layer = |(at, letter): (usize, char)| "RLUDFBMES".contains(letter) && !letters[..at].contains(letter);
    (letters.len() > 1 && letters.char_indices().all(is_new_layer)).then_some(letters)
}

impl Scanner<'_> {
    /// `None` is a group that is repeated no times, which gets a notice instead.
    pub(super) fn group(&mut self) -> Read<Option<Item>> {
        let (start, notices_before, is_square) = (self.at, self.notices.len(), self.next == b'[');
        let mut group = self.bracketed()?;
        let rotation = if is_square { self.former_rotation(&group) } else { None };
        if let Some((step, range)) = rotation.clone() {
            self.notices.truncate(notices_before);
            self.notice(start..self.end, NoticeKind::FormerRotation);
            group.halves[0] = Sequence::default();
            group.halves[0].push(Item::Move(step), range, self.size);
        }
        let (bracketed, end) = (&self.text[start..self.end], self.end);
        self.repeats(&mut group)?;
        // `(RUD)` after spaced moves usually says which faces they turn.
        let could_be_tag = self.end == end && self.word_end <= start && self.text[..start].ends_with(' ');
        if let Some(letters) = move_set(bracketed).filter(|_| could_be_tag && self.notation != Notation::Mag) {
            self.notice(start + 1..end - 1, NoticeKind::Word(letters.into()));
        }
        Ok(match (rotation, group.repeats) {
            (_, 0) => {
                self.notice(start..self.end, NoticeKind::Zero);
                None
            }
            (Some((step, _)), 1) if !group.inverted => Some(Item::Move(step)),
            _ => Some(Item::Group(Box::new(group))),
        })
    }

    /// `^(A)`, as fewest-moves solvers write it: A is undone after all the other moves.
    pub(super) fn on_the_inverse(&mut self, within: Within) -> Read<()> {
        if within != Within::Line {
            return Err(self.error_in_next(ErrorKind::InverseInGroup));
        }
        let start = self.at;
        self.advance();
        let group = Group { inverted: true, ..self.bracketed()? };
        self.on_inverse.push((group, start..self.end));
        self.is_as_written = false;
        Ok(())
    }

    fn bracketed(&mut self) -> Read<Group> {
        let closing = if self.next == b'[' { b']' } else { b')' };
        let opening = self.through_next(self.at);
        if self.depth >= MAX_DEPTH {
            return Err(self.error(opening, ErrorKind::TooDeep));
        }
        self.depth += 1;
        let group = if closing == b']' {
            self.within_square_brackets(opening.start)?
        } else {
            Group::new(Form::Plain, self.sequence(Within::Round)?, Sequence::default())
        };
        self.depth -= 1;
        if self.eat(closing) {
            return Ok(group);
        }
        match self.next {
            END => Err(self.error(opening, ErrorKind::NeverClosed(closing.into()))),
            b',' | b':' | b'/' => Err(self.error_in_next(ErrorKind::SecondDivider)),
            _ => Err(self.error_in_next(ErrorKind::WrongBracket(closing.into()))),
        }
    }

    /// The rest of `[U, D2, R]`, from its second comma.
    fn list(&mut self, start: usize, begun: [Sequence; 2]) -> Read<Group> {
        let (second_comma, mut parts) = (self.error_in_next(ErrorKind::SecondDivider), Vec::from(begun));
        while self.eat(b',') {
            parts.push(
                Some(self.sequence(Within::Square)?)
                    .filter(|part| part.length == 1)
                    .ok_or_else(|| second_comma.clone())?,
            );
        }
        let mut moves = Sequence::default();
        for node in parts.into_iter().flat_map(|part| part.nodes) {
            moves.push(node.item, node.range, self.size);
        }
        self.check_limits(&moves, start..self.after)?;
        self.notice(start..self.after, NoticeKind::List);
        Ok(Group::new(Form::Plain, moves, Sequence::default()))
    }

    fn within_square_brackets(&mut self, start: usize) -> Read<Group> {
        let first = self.sequence(Within::Square)?;
        let (divider, divider_range) = (self.next, self.at..self.after);
        if !matches!(divider, b',' | b':' | b'/') {
            return Ok(Group::new(Form::Plain, first, Sequence::default()));
        }
        self.advance();
        let second = self.sequence(Within::Square)?;
        match divider {
            b',' if self.next == b',' && (first.length, second.length) == (1, 1) => self.list(start, [first, second]),
            b',' => Ok(Group::new(Form::Commutator, first, second)),
            b'/' => self.slash(first, divider_range, second),
            _ if self.eat(b',') => {
                let commutator = Group::new(Form::Commutator, second, self.sequence(Within::Square)?);
                let mut inner = Sequence::default();
                inner.push(Item::Group(Box::new(commutator)), divider_range.end..self.at, self.size);
                self.check_limits(&inner, start..self.after)?;
                self.notice(start..self.after, NoticeKind::ColonAndComma);
                Ok(Group::new(Form::Conjugate, first, inner))
            }
            _ => Ok(Group::new(Form::Conjugate, first, second)),
        }
    }

    /// `[A / B]` is `A B A2 B' A`. A is copied, so it may hold no group: copies of copies would fill the memory.
    fn slash(&self, mut a: Sequence, slash: Range<usize>, b: Sequence) -> Read<Group> {
        let mut moves: Vec<Move> = Vec::new();
        for node in &a.nodes {
            match node.item {
                Item::Move(step) => moves.push(step),
                Item::Group(_) => return Err(self.error(slash, ErrorKind::GroupBeforeSlash)),
                Item::Comment(_) | Item::Pause | Item::LineBreak => {}
            }
        }
        // The copies are written nowhere, so the closing bracket stands for them.
        let closing = self.at..self.after;
        let copy = |moves: &[Move], into: &mut Sequence| {
            for &step in moves {
                into.push(Item::Move(step), closing.clone(), self.size);
            }
        };
        let mut twice = Sequence::default();
        match moves[..] {
            [only] if only.turn != Turn::Half => copy(&[Move { turn: Turn::Half, ..only }], &mut twice),
            _ => copy(&moves.repeat(2), &mut twice),
        }
        a.push(Item::Group(Box::new(Group::new(Form::Conjugate, b, twice))), slash.start..self.at, self.size);
        copy(&moves, &mut a);
        self.check_limits(&a, slash)?;
        Ok(Group::new(Form::Plain, a, Sequence::default()))
    }

    /// The rotation that `group` is, and its place, if it holds just one small face letter and a direction.
    fn former_rotation(&self, group: &Group) -> Option<(Move, Range<usize>)> {
        let ([node], Form::Plain) = (&group.halves[0].nodes[..], group.form) else { return None };
        let (Item::Move(step), written) = (&node.item, &self.text[node.range.clone()]) else { return None };
        let letter = written.as_bytes()[0];
        let is_small = letter.is_ascii_lowercase() && Face::lettered(letter.to_ascii_uppercase()).is_some();
        let names_slices =
            if self.notation == Notation::Mag { step.slices != Slices::OUTER } else { written.contains(['w', 'W']) };
        (is_small && !names_slices).then(|| (Move { slices: Slices::all(self.size), ..*step }, node.range.clone()))
    }
}
