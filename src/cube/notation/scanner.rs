//! A cursor over the text, which sees every look-alike as its ASCII character.

use std::ops::Range;

use super::error_kind::{ErrorKind, Part};
use super::notice_kind::NoticeKind;
use super::operation::Group;
use crate::cube::{Notation, NotationError, Notice, Size};
use crate::typed::plain;

pub const END: u8 = 0;
/// Any character that stands for none of ours.
const FOREIGN: u8 = 0xff;
const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

pub type Read<T> = Result<T, NotationError>;

/// What a run of moves stands directly in, which decides what ends it.
#[derive(Clone, Copy, PartialEq)]
pub enum Within {
    Line,
    Round,
    Square,
}

pub struct Scanner<'a> {
    pub text: &'a str,
    pub size: Size,
    pub notation: Notation,
    /// The character at [`Self::at`].
    pub next: u8,
    pub at: usize,
    /// Where the last character that was taken ends.
    pub end: usize,
    /// Where the next character ends.
    pub after: usize,
    pub notices: Vec<Notice>,
    /// Whether a sign has been read that only this notation has.
    pub is_sure_of_notation: bool,
    /// See [`Operation::is_as_written`](crate::cube::Operation).
    pub is_as_written: bool,
    /// Whether `(A) x3` is a repeat.
    pub prefers_repeats: bool,
    /// The groups that are open.
    pub depth: usize,
    /// Where the first move of this line or group begins, once there is one.
    pub moves_begin: Option<usize>,
    pub open_quote: Option<Range<usize>>,
    /// The groups that are played last, each with its place.
    pub on_inverse: Vec<(Group, Range<usize>)>,
    /// Where the last word that got a notice ends.
    pub word_end: usize,
    /// The faces of the moves that have a `w`, and the number of those moves.
    pub wide_moves: ([bool; 6], usize),
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, notation: Notation, size: Size) -> Self {
        Self::starting_at(0, text, notation, size)
    }

    fn starting_at(start: usize, text: &'a str, notation: Notation, size: Size) -> Self {
        let mut scanner = Self {
            text,
            size,
            notation,
            next: END,
            at: start,
            end: start,
            after: start,
            notices: Vec::new(),
            is_sure_of_notation: false,
            is_as_written: true,
            prefers_repeats: true,
            depth: 0,
            moves_begin: None,
            open_quote: None,
            on_inverse: Vec::new(),
            word_end: 0,
            wide_moves: Default::default(),
        };
        scanner.advance();
        scanner
    }

    /// Another cursor at the same place, to look ahead with.
    pub fn ahead(&self) -> Self {
        Self::starting_at(self.at, self.text, self.notation, self.size)
    }

    /// Takes everything before the byte at `offset`.
    pub fn jump_to(&mut self, offset: usize) {
        self.after = offset;
        self.advance();
    }

    pub fn advance(&mut self) {
        (self.end, self.at) = (self.after, self.after);
        let bytes = self.text.as_bytes();
        if self.at < bytes.len() && matches!(bytes[self.at], b' '..=b'_' | b'a'..=b'~') {
            (self.next, self.after) = (bytes[self.at], self.at + 1);
        } else {
            self.decode();
        }
    }

    /// What has no width is skipped, so that it cannot split a move that looks whole.
    fn decode(&mut self) {
        let rest = self.text[self.at..].trim_start_matches([
            '\u{ad}', '\u{200b}', '\u{200c}', '\u{200d}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{fe0f}', '\u{feff}',
        ]);
        self.at = self.text.len() - rest.len();
        (self.next, self.after) = match rest.chars().next() {
            None => (END, self.at),
            Some(c) => (
                u8::try_from(plain(c)).ok().filter(|byte| (1..128).contains(byte)).unwrap_or(FOREIGN),
                self.at + c.len_utf8(),
            ),
        };
    }

    pub fn eat(&mut self, wanted: u8) -> bool {
        let found = self.next == wanted;
        if found {
            self.advance();
        }
        found
    }

    /// The character after the next.
    pub fn second(&self) -> u8 {
        Self::starting_at(self.after, self.text, self.notation, self.size).next
    }

    /// The next character itself, and not the one that it stands for.
    pub fn written_next(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    /// Where the character that ends at `end` begins.
    pub fn start_of_last(&self, end: usize) -> usize {
        self.text[..end].char_indices().next_back().map_or(0, |(start, _)| start)
    }

    pub fn is_at_digit(&self) -> bool {
        self.next.is_ascii_digit()
    }

    pub fn raised_digit(&self) -> Option<usize> {
        let next = self.written_next()?;
        RAISED_DIGITS.chars().position(|digit| digit == next)
    }

    /// A number too large to matter is read as a billion.
    pub fn number(&mut self) -> Option<usize> {
        let mut number = None;
        while self.is_at_digit() {
            number = Some(with_digit(number, (self.next - b'0').into()));
            self.advance();
        }
        number
    }

    /// A number of turns or repeats, which may be written as a power.
    pub fn count(&mut self) -> Option<usize> {
        if self.after <= self.at + 1 {
            return self.number();
        }
        let mut count = None;
        while let Some(digit) = self.raised_digit().or_else(|| self.is_at_digit().then(|| (self.next - b'0').into())) {
            count = Some(with_digit(count, digit));
            self.advance();
        }
        count
    }

    /// Takes the minus of `⁻¹` or `^-1`, and in standard notation of `-1`. The count is still to come.
    pub fn eat_minus_power(&mut self) -> bool {
        if !matches!(self.next, b'^' | b'-') {
            return false;
        }
        let mut ahead = self.ahead();
        let has_caret = ahead.eat(b'^');
        let is_power = ahead.eat(b'-')
            && (ahead.raised_digit().is_some()
                || has_caret && ahead.is_at_digit()
                || self.notation != Notation::Mag && ahead.next == b'1' && !ahead.second().is_ascii_digit());
        if is_power {
            self.jump_to(ahead.end);
        }
        is_power
    }

    /// Takes the `i` of `Ri` or the `v` of `Uv`, in the move at `start`, unless it is inside a word such as "build".
    pub fn eat_letter(&mut self, letter: u8, start: usize) -> bool {
        if self.next != letter {
            return false;
        }
        let is_small = self.text.as_bytes()[start].is_ascii_lowercase();
        let follows_letter = self.text[..start].ends_with(|c: char| c.is_ascii_alphabetic());
        let goes_on = self.second().is_ascii_lowercase() && (letter, self.second()) != (b'v', b'i');
        !(goes_on || is_small && follows_letter) && self.eat(letter)
    }

    pub fn skip_spaces(&mut self) {
        while self.eat(b' ') {}
    }

    /// Takes one more character, and returns the range from `start` to its end.
    pub fn through_next(&mut self, start: usize) -> Range<usize> {
        self.advance();
        start..self.end
    }

    pub fn error(&self, range: Range<usize>, kind: ErrorKind) -> NotationError {
        NotationError::new(self.text, range, kind)
    }

    pub fn error_in_next(&self, kind: ErrorKind) -> NotationError {
        self.error(self.at..self.after, kind)
    }

    /// The next character makes what began at `start` a spelling of the other notation.
    pub fn in_other_notation(&self, start: usize, part: Part) -> NotationError {
        self.error(start..self.after, ErrorKind::OtherNotation { read_as: self.notation, part })
    }

    /// `wanted` is the size that the move would suit.
    pub fn no_such_slice(&self, start: usize, slice: usize, wanted: usize) -> NotationError {
        let wanted = Size::new(wanted).or(Size::new(slice)).filter(|_| slice > 0);
        self.error(start..self.end, ErrorKind::NoSuchSlice { slice, size: self.size, wanted })
    }

    /// The error for a character that begins no move.
    pub fn stray_character(&mut self) -> NotationError {
        let start = self.at;
        if self.count().is_some() {
            return self.error(start..self.end, ErrorKind::LoneCount);
        }
        self.error_in_next(match self.next {
            b'+' | b'-' | b'*' | b'\'' => ErrorKind::LoneSign,
            b':' => ErrorKind::LoneColon,
            _ => ErrorKind::Stray,
        })
    }

    pub fn notice(&mut self, range: Range<usize>, kind: NoticeKind) {
        self.notices.push(Notice { kind, range });
    }
}

fn with_digit(number: Option<usize>, digit: usize) -> usize {
    match number {
        None => digit,
        Some(number @ ..100_000_000) => number * 10 + digit,
        Some(_) => 1_000_000_000 + digit,
    }
}
