//! Lines, the moves and comments in them, and the limits on their length.

use std::ops::Range;

use super::asides::Head;
use super::error_kind::ErrorKind;
use super::notice_kind::NoticeKind;
use super::operation::{Form, Group, Item, Sequence};
use super::scanner::{END, Read, Scanner, Within};
use crate::cube::Notation;

const MAX_MOVES: usize = 1_000_000;
/// Sticker moves: about half a second in a browser.
const MAX_WORK: u64 = 100_000_000;

impl Scanner<'_> {
    pub(super) fn lines(&mut self) -> Read<Sequence> {
        let mut body = Sequence::default();
        self.skip_outer_quotes();
        loop {
            self.line(&mut body)?;
            while matches!(self.next, b'/' | b'\n') {
                let start = self.at;
                let item = if self.next == b'/' { self.comment()? } else { self.line_break() };
                self.push(&mut body, item, start..self.end)?;
            }
            match self.next {
                END => break,
                b')' | b']' => return Err(self.error_in_next(ErrorKind::NeverOpened)),
                b':' => return Err(self.error_in_next(ErrorKind::LoneColon)),
                _ => {}
            }
        }
        if let Some(quote) = self.open_quote.take() {
            return Err(self.error(quote, ErrorKind::NeverClosed('"')));
        }
        while let Some((group, range)) = self.on_inverse.pop() {
            body.push(Item::Group(Box::new(group)), self.at..self.at, self.size);
            self.check_limits(&body, range)?;
        }
        Ok(body)
    }

    /// Reads up to a line break, a comment that runs to one, or something out of place.
    fn line(&mut self, body: &mut Sequence) -> Read<()> {
        self.skip_spaces();
        let mut name: Option<Range<usize>> = None;
        let mut head = self.head();
        while let Some(Head::Name { end }) = head {
            name = Some(name.map_or(self.at, |name| name.start)..end);
            self.jump_to(end);
            self.skip_spaces();
            head = self.head();
        }
        if let Some(name) = name {
            self.notice(name, NoticeKind::Name);
        }
        // These two algorithms' names are two moves each as well.
        if let Some(word) = ["Ub ", "Rb "].into_iter().find(|word| self.text[self.at..].starts_with(word))
            && self.notation != Notation::Mag
        {
            self.notice(self.at..self.at + 2, NoticeKind::Word(word.trim_end().into()));
        }
        if head == Some(Head::Setup) { self.conjugate_line(body) } else { self.extend(body, Within::Line) }
    }

    /// `F U: [R, D]`, as blindfold solvers write it.
    fn conjugate_line(&mut self, body: &mut Sequence) -> Read<()> {
        let start = self.at;
        let setup = self.sequence(Within::Line)?;
        let word = self.text[start..self.end].trim_end();
        if setup.length > 1 && word.bytes().all(|letter| letter.is_ascii_alphabetic()) {
            self.notice(start..self.end, NoticeKind::SetupOrName);
        }
        self.advance();
        let group = Group::new(Form::Conjugate, setup, self.sequence(Within::Line)?);
        self.is_as_written = false;
        self.push(body, Item::Group(Box::new(group)), start..self.end)
    }

    pub(super) fn sequence(&mut self, within: Within) -> Read<Sequence> {
        let mut sequence = Sequence::default();
        self.extend(&mut sequence, within)?;
        Ok(sequence)
    }

    fn extend(&mut self, sequence: &mut Sequence, within: Within) -> Read<()> {
        let (opening, length_before) = (self.end, sequence.length);
        let (mut first_move, mut commas, mut length_at_comma) = (None, 0, 0);
        let mut last_move_end = self.end;
        loop {
            let (start, length) = (self.at, sequence.length);
            self.moves_begin = first_move;
            let next = self.next;
            let item = match next {
                b' ' | b';' => {
                    self.advance();
                    continue;
                }
                b'A'..=b'Z' => self.one_move()?,
                _ if self.ends(within) => break,
                b',' => {
                    (commas, length_at_comma) = (commas + 1, length);
                    self.advance();
                    continue;
                }
                b'\n' => Some(self.line_break()),
                b'.' => self.pause(),
                b'/' => Some(self.comment()?),
                b'(' | b'[' if within == Within::Line && self.skip_count([length, length - length_before]) => {
                    continue;
                }
                b'(' | b'[' => self.group()?,
                b'^' if self.second() == b'(' => self.on_the_inverse(within).map(|()| None)?,
                b'"' | b'*' | b'@' | b'+' if self.skip_mark(within) => continue,
                _ if first_move.is_some() && self.skip_arrow() => continue,
                _ => self.one_move()?,
            };
            if let Some(item) = item {
                self.push(sequence, item, start..self.end)?;
            }
            if sequence.length > length {
                (first_move, last_move_end) = (first_move.or(Some(start)), self.end);
            }
        }
        // One comma with moves on both sides is a commutator that lacks its square brackets, or may be.
        if let Some(first_move) = first_move
            && commas == 1
            && (length_before + 1..sequence.length).contains(&length_at_comma)
        {
            let has_brackets = within == Within::Round && self.next == b')';
            let range = if has_brackets { self.start_of_last(opening)..self.after } else { first_move..last_move_end };
            self.notice(range, NoticeKind::Comma { has_brackets });
        }
        Ok(())
    }

    fn ends(&self, within: Within) -> bool {
        match (self.next, within) {
            (END | b')' | b']', _) | (b'\n' | b':', Within::Line) | (b',' | b':', Within::Square) => true,
            (b'/', Within::Line) => self.second() == b'/',
            (b'/', Within::Square) => !matches!(self.second(), b'/' | b'*'),
            _ => false,
        }
    }

    fn one_move(&mut self) -> Read<Option<Item>> {
        let step = if self.notation == Notation::Mag { Some(self.mag_move()?) } else { self.standard_move()? };
        Ok(step.map(Item::Move))
    }

    fn push(&self, sequence: &mut Sequence, item: Item, range: Range<usize>) -> Read<()> {
        sequence.push(item, range.clone(), self.size);
        self.check_limits(sequence, range)
    }

    /// `last` is where the latest addition to `sequence` is written.
    pub(super) fn check_limits(&self, sequence: &Sequence, last: Range<usize>) -> Read<()> {
        if sequence.length > MAX_MOVES {
            return Err(self.error(last, ErrorKind::TooManyMoves));
        }
        if sequence.work > MAX_WORK {
            return Err(self.error(last, ErrorKind::TooMuchWork));
        }
        Ok(())
    }

    fn line_break(&mut self) -> Item {
        if self.text[self.at..].starts_with("\r\n") {
            self.advance();
        }
        self.advance();
        Item::LineBreak
    }

    /// A full stop that ends the text is no pause.
    fn pause(&mut self) -> Option<Item> {
        self.advance();
        (!self.text[self.at..].chars().all(char::is_whitespace)).then_some(Item::Pause)
    }

    fn comment(&mut self) -> Read<Item> {
        let start = self.at;
        self.advance();
        let is_line = self.eat(b'/');
        if !is_line && !self.eat(b'*') {
            return Err(self.error(start..self.end, ErrorKind::LoneSlash));
        }
        let words = self.at;
        while !(self.next == END
            || if is_line { self.next == b'\n' } else { self.next == b'*' && self.second() == b'/' })
        {
            self.advance();
        }
        let words = &self.text[words..self.at];
        if !(is_line || self.eat(b'*') && self.eat(b'/')) {
            return Err(self.error(start..self.end, ErrorKind::EndlessComment));
        }
        Ok(Item::Comment(if is_line { format!("//{words}") } else { format!("/*{words}*/") }.into()))
    }
}
