//! One move in standard notation: WCA and SiGN.

use std::fmt::Write;

use super::error_kind::{ErrorKind, Part};
use super::notice_kind::NoticeKind;
use super::scanner::{Read, Scanner};
use crate::cube::{Face, Move, Notation, Size, Slices, Turn};

/// The faces that `x y z` turn with, and those that `M E S` turn with.
const ROTATIONS: [(u8, Face); 3] = [(b'y', Face::U), (b'x', Face::R), (b'z', Face::F)];
const MIDDLES: [(u8, Face); 3] = [(b'E', Face::D), (b'M', Face::L), (b'S', Face::F)];
/// The least size that needs numbered slices.
const BIG_CUBE: usize = 4;
/// A 3x3x3's text seldom has this many moves with a `w`, on three faces. A 4x4x4's scramble does.
const MANY_WIDE_MOVES: usize = 5;

impl Scanner<'_> {
    /// `None` is a move of whole turns, such as `R4`, which gets a notice instead.
    pub(super) fn standard_move(&mut self) -> Read<Option<Move>> {
        let (start, letter) = (self.at, self.next);
        let (face, slices) = match Face::lettered(letter) {
            Some(face) => (face, self.after_capital(face)),
            None => self.other_layers()?,
        };
        let mut is_primed = self.eat_prime(start);
        if self.next == b'^' && self.second().is_ascii_digit() {
            self.advance();
        }
        let digits = self.at;
        let quarters = self.count();
        is_primed = is_primed || self.eat_prime(start);
        let is_mags_sign = match self.next {
            b'+' => !self.is_joining_plus(false),
            b'*' => !(self.is_sure_of_notation && self.is_closing()),
            other => matches!(other, b'-' | b'{'),
        };
        if is_mags_sign {
            return Err(self.in_other_notation(start, Part::Turn));
        }
        match quarters {
            Some(0) => self.notice(start..self.end, NoticeKind::Zero),
            _ if letter.eq_ignore_ascii_case(&b'x') && self.notice_if_times(start, quarters, is_primed) => {}
            Some(4..) => self.notice(start..self.end, NoticeKind::ManyQuarters),
            Some(quarters) if self.next != b' ' && !is_primed => self.notice_run_together(digits, quarters),
            _ => {}
        }
        let quarters = quarters.unwrap_or(1);
        Ok(Turn::of(if is_primed { 3 * (quarters % 4) } else { quarters }).map(|turn| Move { face, slices, turn }))
    }

    fn eat_prime(&mut self, start: usize) -> bool {
        let is_primed = match self.next {
            b'\'' => self.eat(b'\''),
            b'i' => self.eat_letter(b'i', start),
            _ => self.eat_minus_power(),
        };
        self.is_sure_of_notation |= is_primed;
        is_primed
    }

    /// In `x2Rw` the 2 could belong to either side.
    pub(super) fn notice_run_together(&mut self, digits: usize, number: usize) {
        if Face::lettered(self.next.to_ascii_uppercase()).is_some() && (2..=self.size.get()).contains(&number) {
            self.notice(digits..self.end, NoticeKind::NumberBetween);
        }
    }

    /// Whether the `x` at `start` may have meant "times", as in `R U ×2` and `R U x3`. It gets one notice if so.
    fn notice_if_times(&mut self, start: usize, count: Option<usize>, is_primed: bool) -> bool {
        let has_notice = self
            .notices
            .last()
            .is_some_and(|last| last.range.start == start && matches!(last.kind, NoticeKind::RotationOrRepeat { .. }));
        let is_odd_count = count > Some(2) && !is_primed && self.moves_begin.is_some();
        let is_doubtful = is_odd_count || self.text[start..].starts_with('×');
        if is_doubtful && !has_notice {
            self.notice(start..self.end, NoticeKind::RotationOrRepeat { from: self.moves_begin });
        }
        is_doubtful
    }

    /// The slices of a move that begins with the capital of `face`.
    fn after_capital(&mut self, face: Face) -> Slices {
        let (start, small) = (self.at, self.next.to_ascii_lowercase());
        self.advance();
        if !self.next.is_ascii_alphabetic() {
            return Slices::OUTER;
        }
        if self.eat(b'w') || self.eat(b'W') {
            self.count_wide_move(start, face);
            return Slices::span(1, 2);
        }
        if self.eat_letter(b'v', start) {
            return Slices::all(self.size);
        }
        if self.next == small && self.notation == Notation::Standard {
            self.notice(start..self.after, NoticeKind::FaceAndWide);
        } else if self.next == small && matches!(self.second(), b'\'' | b'0'..=b'9') {
            self.notice(start..self.after, NoticeKind::FaceAndSlice);
        }
        Slices::OUTER
    }

    fn count_wide_move(&mut self, start: usize, face: Face) {
        let (faces, count) = &mut self.wide_moves;
        (faces[face as usize], *count) = (true, *count + 1);
        let are_many = *count >= MANY_WIDE_MOVES && faces.iter().filter(|&&is_used| is_used).count() >= 3;
        self.suggest_size(start, if are_many { BIG_CUBE } else { 3 });
    }

    fn suggest_size(&mut self, start: usize, wanted: usize) {
        if let Some(size) = Size::new(wanted).filter(|_| wanted > self.size.get()) {
            self.notice(start..self.end, NoticeKind::BiggerCube(size));
        }
    }

    /// Anything but a plain capital face: numbered and wide layers, middles and rotations.
    fn other_layers(&mut self) -> Read<(Face, Slices)> {
        let find =
            |table: [(u8, Face); 3], letter: u8| table.into_iter().find(|entry| entry.0.eq_ignore_ascii_case(&letter));
        if let Some((_, face)) = find(ROTATIONS, self.next) {
            self.take_letter_of_any_word();
            return Ok((face, Slices::all(self.size)));
        }
        match find(MIDDLES, self.next) {
            Some((capital, face)) => Ok((face, self.middle_slices(self.next == capital)?)),
            None => self.numbered_layers(),
        }
    }

    /// Takes a slice's or a rotation's letter. Words are made of these too, so one that touches a letter gets a notice.
    fn take_letter_of_any_word(&mut self) {
        let (start, is_letter) = (self.at, |c: char| c.is_ascii_alphabetic());
        self.advance();
        let is_suffix = self.next == b'i' && !self.second().is_ascii_alphabetic();
        let touches = self.next.is_ascii_alphabetic() && !is_suffix || self.text[..start].ends_with(is_letter);
        if touches && self.word_end <= start {
            let first = self.text[..start].trim_end_matches(is_letter).len();
            self.word_end = self.text.len() - self.text[self.at..].trim_start_matches(is_letter).len();
            self.notice(first..self.word_end, NoticeKind::Word(self.text[first..self.word_end].into()));
        }
    }

    fn middle_slices(&mut self, is_capital: bool) -> Read<Slices> {
        let (range, size) = (self.at..self.after, self.size.get());
        if size == 2 {
            return Err(self.error(range, ErrorKind::NoInnerSlice));
        }
        self.take_letter_of_any_word();
        let is_central = is_capital && self.size.has_centres();
        if is_capital && !is_central {
            self.notice(range, NoticeKind::NoCentralSlice);
        } else if size > BIG_CUBE && (self.notation == Notation::OldStandard || !is_capital && self.size.has_centres())
        {
            self.notice(range, NoticeKind::OlderMiddle);
        }
        Ok(if is_central { Slices::span(size / 2 + 1, size / 2 + 1) } else { Slices::span(2, size - 1) })
    }

    /// `r`, `2R`, `3Rw` and `2-3r`.
    fn numbered_layers(&mut self) -> Read<(Face, Slices)> {
        let start = self.at;
        let first = self.number();
        let is_range = first.is_some() && self.next == b'-' && self.second().is_ascii_digit() && self.eat(b'-');
        let last = if is_range { self.number() } else { None };
        let Some(face) = Face::lettered(self.next.to_ascii_uppercase()) else {
            return Err(if first.is_some() {
                self.error(start..self.end, ErrorKind::LoneCount)
            } else {
                self.stray_character()
            });
        };
        let is_small = self.next.is_ascii_lowercase();
        self.advance();
        let has_w = self.eat(b'w') || self.eat(b'W');
        // People write a slice from its nearer face, and a wide turn leaves some slice still.
        let (first, last, wanted) = match (first, last) {
            (Some(first), Some(last)) => (first.min(last), first.max(last), BIG_CUBE.max(first.max(last) + 1)),
            (Some(last), None) if is_small || has_w => (last.min(1), last, last + 1),
            (Some(only @ ..2), None) => (only, only, 0),
            (Some(only), None) => (only, only, BIG_CUBE.max(2 * only - 1)),
            (None, _) if self.notation == Notation::OldStandard && !has_w => (2, 2, BIG_CUBE),
            (None, _) => (1, 2, 3),
        };
        if let Some(slice) = [first, last].into_iter().find(|slice| !(1..=self.size.get()).contains(slice)) {
            return Err(self.no_such_slice(start, slice, wanted));
        }
        self.suggest_size(start, wanted);
        Ok((face, Slices::span(first, last)))
    }
}

impl Move {
    /// A move keeps its face. Slices that are not adjacent take a move for each run, from the nearer face.
    pub(super) fn write_standard(self, size: Size, text: &mut String) {
        let (n, is_split) = (size.get(), self.slices.runs().count() > 1);
        for (count, run) in self.slices.runs().enumerate() {
            let mut step = Self { slices: Slices::span(*run.start(), *run.end()), ..self };
            let named = match run.clone().into_inner() {
                (1, last) if last == n => Some(ROTATIONS[step.face.axis()]),
                (first, last) if first == last && 2 * first == n + 1 => Some(MIDDLES[step.face.axis()]),
                _ => None,
            };
            let far = named.map_or(is_split && step.named_from_nearer(size) != step, |(_, face)| face != step.face);
            let (first, last) = if far { (n + 1 - run.end(), n + 1 - run.start()) } else { run.into_inner() };
            step = if far { step.named_from_opposite(size) } else { step };
            let face = step.face.letter();
            text.push_str(if count > 0 { " " } else { "" });
            match (named, first, last) {
                (Some((letter, _)), ..) => text.push(letter.into()),
                (_, 1, 1) => text.push(face),
                (_, 1, 2) => text.extend([face, 'w']),
                (_, 1, _) => _ = write!(text, "{last}{face}w"),
                _ if first == last => _ = write!(text, "{first}{face}"),
                _ => _ = write!(text, "{first}-{last}{face}w"),
            }
            text.push_str(match step.turn {
                Turn::Clockwise => "",
                Turn::Half => "2",
                Turn::Counterclockwise => "'",
            });
        }
    }
}
