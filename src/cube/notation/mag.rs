//! One move in Mag's notation: a face, an optional list of slices and an optional direction.

use super::error_kind::{ErrorKind, Part};
use super::notice_kind::NoticeKind;
use super::scanner::{Read, Scanner};
use crate::cube::{Face, Move, Size, Slices, Turn};

impl Scanner<'_> {
    pub(super) fn mag_move(&mut self) -> Read<Move> {
        let start = self.at;
        let face = match Face::lettered(self.next) {
            Some(face) => face,
            None => self.lowercase_face()?,
        };
        self.advance();
        let next = self.next;
        let slices = match next {
            b'0'..=b'9' => self.digits(start, face)?,
            b'{' => self.braces(start)?,
            _ if self.eat_letter(b'v', start) => Slices::all(self.size),
            _ => Slices::OUTER,
        };
        let sign = match self.next {
            b'+' => Some(Turn::Clockwise),
            b'-' if self.text[self.after..].starts_with('¹') => None,
            b'-' => Some(Turn::Counterclockwise),
            b'*' => Some(Turn::Half),
            b'\'' | b'w' => return Err(self.in_other_notation(start, Part::Turn)),
            _ => None,
        };
        if let Some(turn) = sign {
            self.is_sure_of_notation = true;
            self.advance();
            return Ok(Move { face, slices, turn });
        }
        let turn = self.shared_direction(start)?;
        if slices == Slices::span(2, 2) && !self.is_sure_of_notation {
            self.notice(start..self.end, NoticeKind::SecondSlice);
        }
        Ok(Move { face, slices, turn })
    }

    /// `Ri`, `R⁻¹` and `R^-1` are written in any notation, so they do not show which one this is.
    fn shared_direction(&mut self, start: usize) -> Read<Turn> {
        if self.eat_letter(b'i', start) {
            return Ok(Turn::Counterclockwise);
        }
        match self.eat_minus_power().then(|| self.count()) {
            None => Ok(Turn::Clockwise),
            Some(Some(1)) => Ok(Turn::Counterclockwise),
            Some(_) => {
                Err(self.error(start..self.end, ErrorKind::OtherNotation { read_as: self.notation, part: Part::Turn }))
            }
        }
    }

    fn lowercase_face(&mut self) -> Read<Face> {
        let start = self.at;
        if let Some(face) = Face::lettered(self.next.to_ascii_uppercase()) {
            self.notice(start..self.after, NoticeKind::SmallLetter);
            return Ok(face);
        }
        let is_prefixed = self.is_at_digit() && Face::lettered(self.second().to_ascii_uppercase()).is_some();
        if is_prefixed {
            self.advance();
        }
        if is_prefixed || b"MESxyz".contains(&self.next) {
            return Err(self.in_other_notation(start, Part::Slices));
        }
        Err(self.stray_character())
    }

    /// Each digit is a slice.
    fn digits(&mut self, start: usize, face: Face) -> Read<Slices> {
        let (mut slices, mut flaw, mut as_number) = (Slices::default(), None, 0);
        while self.is_at_digit() {
            let slice = (self.next - b'0') as usize;
            as_number = if as_number < 1000 { as_number * 10 + slice } else { as_number };
            if slice == 0 || slice > self.size.get() || slices.contains(slice) {
                flaw = flaw.or(Some(slice));
            } else {
                slices = slices.with(Slices::span(slice, slice));
            }
            self.advance();
        }
        let could_be_one_slice = as_number >= 10 && as_number <= self.size.get();
        match flaw {
            None => {
                if could_be_one_slice {
                    self.notice(start..self.end, NoticeKind::DigitsAreSlices);
                }
                Ok(slices)
            }
            Some(_) if could_be_one_slice || as_number == 10 || as_number == 11 => {
                Err(self.error(start..self.end, ErrorKind::NeedsBraces { face: face.letter(), slice: as_number }))
            }
            Some(slice @ 1..) if slices.contains(slice) => {
                Err(self.error(start..self.end, ErrorKind::SliceTwice(slice)))
            }
            Some(slice) => Err(self.no_such_slice(start, slice, slice)),
        }
    }

    /// Our extension: `{10}`, `{2,11}`, `{1..12}`.
    fn braces(&mut self, start: usize) -> Read<Slices> {
        let mut slices = Slices::default();
        self.is_sure_of_notation = true;
        loop {
            self.advance();
            let first = self.braced_slice(start)?;
            let is_range =
                self.eat(b'-') || self.next == b'.' && self.second() == b'.' && self.eat(b'.') && self.eat(b'.');
            let last = if is_range { self.braced_slice(start)? } else { first };
            let more = Slices::span(first.min(last), first.max(last));
            if let Some(slice) = more.iter().find(|&slice| slices.contains(slice)) {
                return Err(self.error(start..self.end, ErrorKind::SliceTwice(slice)));
            }
            slices = slices.with(more);
            if self.eat(b'}') {
                return Ok(slices);
            }
            if self.next != b',' {
                return Err(self.error(start..self.end, ErrorKind::UnclosedBraces));
            }
        }
    }

    fn braced_slice(&mut self, start: usize) -> Read<usize> {
        self.skip_spaces();
        let slice = self.number().ok_or_else(|| self.error(start..self.end, ErrorKind::EmptyBraces))?;
        if !(1..=self.size.get()).contains(&slice) {
            return Err(self.no_such_slice(start, slice, slice));
        }
        self.skip_spaces();
        Ok(slice)
    }
}

fn slice_list(slices: Slices, size: Size) -> String {
    let digits: String = slices.iter().map(|slice| slice.to_string()).collect();
    let reads_as_one = digits.parse().is_ok_and(|number: usize| (10..=size.get()).contains(&number));
    if slices.iter().all(|slice| slice < 10) && !reads_as_one {
        return digits;
    }
    let run = |run: std::ops::RangeInclusive<usize>| match run.into_inner() {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}{}{last}", if last == first + 1 { "," } else { ".." }),
    };
    format!("{{{}}}", slices.runs().map(run).collect::<Vec<_>>().join(","))
}

/// The ways to write a direction, shortest first.
fn signs(turn: Turn) -> &'static [&'static str] {
    match turn {
        Turn::Clockwise => &["", "+"],
        Turn::Half => &["*"],
        Turn::Counterclockwise => &["-"],
    }
}

impl Move {
    /// The spelling with its defaults left out.
    pub(super) fn write_mag(self, size: Size, text: &mut String) {
        text.push(self.face.letter());
        if self.slices != Slices::OUTER {
            text.push_str(&slice_list(self.slices, size));
        }
        // Without a sign, `R2` and `R3` are other moves in standard notation.
        let could_be_standard =
            self.turn == Turn::Clockwise && [2, 3].map(|slice| Slices::span(slice, slice)).contains(&self.slices);
        text.push_str(if could_be_standard { "+" } else { signs(self.turn)[0] });
    }

    /// The same move, named from the face that spells it shorter in Mag's notation.
    pub(crate) fn shortest(self, size: Size) -> Self {
        if self.slices == Slices::OUTER {
            return self;
        }
        let length = |step: &Self| {
            let mut text = String::new();
            step.write_mag(size, &mut text);
            text.len()
        };
        std::cmp::min_by_key(self, self.named_from_opposite(size), length)
    }

    /// Every spelling in Mag's notation, shortest first: from either face, with and without defaults.
    pub(crate) fn spellings(self, size: Size) -> Vec<String> {
        let mut spellings = Vec::new();
        for step in [self.shortest(size), self.shortest(size).named_from_opposite(size)] {
            let list = slice_list(step.slices, size);
            for slices in [(step.slices == Slices::OUTER).then_some(""), Some(&list)].into_iter().flatten() {
                for sign in signs(step.turn) {
                    spellings.push(format!("{}{slices}{sign}", step.face.letter()));
                }
            }
        }
        spellings
    }
}
