//! What writers put beside their moves: names, quotation marks, counts, footnotes and times. Each
//! is left out, with a notice.

use super::notice_kind::NoticeKind;
use super::scanner::{END, Scanner, Within};
use crate::cube::{Notation, Size};
use crate::typed::plain;

/// A colon that is more bytes than this into its line ends no name and no set-up.
const LONGEST_HEAD: usize = 120;
/// What moves are counted in.
const UNITS: [&str; 17] =
    ["", "f", "q", "s", "h", "q+h", "htm", "ftm", "qtm", "stm", "etm", "btm", "obtm", "move", "moves", "turn", "turns"];

/// What a line begins with, before its moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Head {
    /// `Ub:`, `Sune =`, `T perm -`, `12.` or a time, with the byte after it.
    Name { end: usize },
    /// Moves, before a colon and a square bracket.
    Setup,
}

impl Scanner<'_> {
    pub(super) fn head(&self) -> Option<Head> {
        let mut ahead = self.ahead();
        if ahead.number().is_some() && matches!(ahead.next, b'.' | b')') && ahead.second() == b' ' {
            return Some(Head::Name { end: ahead.after });
        }
        if let Some(end) = self.end_of_time() {
            return Some(Head::Name { end });
        }
        let mut depth = 0usize;
        while depth > 0 || !(matches!(ahead.next, b':' | b'=') || ahead.is_at_lone_dash()) {
            match ahead.next {
                _ if ahead.at > self.at + LONGEST_HEAD => return None,
                END | b'\n' => return None,
                b'/' if matches!(ahead.second(), b'/' | b'*') => return None,
                b'(' | b'[' => depth += 1,
                b')' | b']' => depth = depth.checked_sub(1)?,
                _ => {}
            }
            ahead.advance();
        }
        let (words, is_colon, end) = (&self.text[self.at..ahead.at], ahead.next == b':', ahead.after);
        // A web address has a colon too.
        if words.is_empty() || self.text[end..].starts_with("//") {
            return None;
        }
        // After moves, a dash is a sign that has strayed from its move.
        if ahead.next == b'-' && are_moves(words) {
            return None;
        }
        ahead.advance();
        ahead.skip_spaces();
        let is_setup = is_colon && ahead.next == b'[' && are_moves(words.trim_start_matches(|c| plain(c) == '"'));
        Some(if is_setup { Head::Setup } else { Head::Name { end } })
    }

    /// A timer lists `9.50`, `1:02.33+` or `DNF(12.34)` before each scramble.
    fn end_of_time(&self) -> Option<usize> {
        let word = self.text[self.at..].split(|c| matches!(plain(c), ' ' | '\n')).next()?;
        let time = word.strip_prefix("DNF").unwrap_or(word).trim_matches(['(', ')', '+']);
        let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        (time.contains('.') && time.split(['.', ':']).all(is_number)).then_some(self.at + word.len())
    }

    fn is_at_lone_dash(&self) -> bool {
        self.next == b'-' && self.second() == b' ' && self.text[..self.at].ends_with(|c| plain(c) == ' ')
    }

    /// Skips an arrow that stands between two moves.
    pub(super) fn skip_arrow(&mut self) -> bool {
        let start = self.at;
        let Some(arrow) = ["->", "→"].into_iter().find(|arrow| self.text[start..].starts_with(arrow)) else {
            return false;
        };
        self.jump_to(start + arrow.len());
        self.notice(start..self.end, NoticeKind::Plus);
        true
    }

    /// A closing `'` would be taken for a prime, so a text in single quotes or backticks is cut short of it.
    pub(super) fn skip_outer_quotes(&mut self) {
        let is_mark = |c: char| plain(c) == '\'';
        let trimmed = self.text.trim_matches(|c| matches!(plain(c), ' ' | '\n'));
        let marks = trimmed.chars().take_while(|&c| is_mark(c)).count();
        let start = self.text.len() - self.text.trim_start_matches(|c| matches!(plain(c), ' ' | '\n')).len();
        let inner = trimmed.trim_start_matches(is_mark);
        let rest = (0..marks).try_fold(inner, |rest, _| rest.strip_suffix(is_mark));
        if let Some(rest) = rest.filter(|_| marks > 0) {
            let first = start + trimmed.len() - inner.len();
            self.text = &self.text[..first + rest.len()];
            self.jump_to(first);
            self.notice(start..first, NoticeKind::Quotes);
            self.is_as_written = false;
        }
    }

    /// Skips a closing `(21f)`, `(15,12)` or `(9 HTM)`. `lengths` are the moves in the text and in the line.
    pub(super) fn skip_count(&mut self, lengths: [usize; 2]) -> bool {
        let mut ahead = self.ahead();
        let Some(count) = ahead.bracketed_count().filter(|_| lengths[0] > 0 && ahead.is_closing()) else {
            return false;
        };
        let range = self.at..ahead.end;
        // `(3f)` is a move too, on a cube that is big enough.
        let is_also_a_move = self.notation != Notation::Mag && count.is_wide_front && count.most <= self.size.get();
        if is_also_a_move && self.size.get() > 3 && !lengths.contains(&count.most) {
            self.notice(range, NoticeKind::CountOrMove);
            return false;
        }
        self.jump_to(range.end);
        self.notice(range, NoticeKind::Count { is_also_a_move });
        self.is_as_written = false;
        true
    }

    fn bracketed_count(&mut self) -> Option<Count> {
        let closing = if self.eat(b'[') { b']' } else { self.eat(b'(').then_some(b')')? };
        let mut count = Count { most: 0, is_wide_front: true };
        loop {
            self.skip_spaces();
            count.most = count.most.max(self.number()?);
            count.is_wide_front &= self.next == b'f' && self.second() != b'*';
            self.skip_spaces();
            let start = self.at;
            while self.next.is_ascii_alphabetic() || self.next == b'+' {
                self.advance();
            }
            // A capital alone is a face or a slice, as in `(2F)`.
            let unit = &self.text[start..self.at];
            count.is_wide_front &= unit.len() == 1;
            UNITS.iter().find(|own| if own.len() > 1 { own.eq_ignore_ascii_case(unit) } else { **own == unit })?;
            self.eat(b'*');
            self.skip_spaces();
            if !self.eat(b',') && !self.eat(b'/') {
                return self.eat(closing).then_some(count);
            }
        }
    }

    /// Whether the line has no more moves.
    pub(super) fn is_closing(&self) -> bool {
        let mut ahead = self.ahead();
        while ahead.at < self.at + LONGEST_HEAD && matches!(ahead.next, b' ' | b'*' | b'.' | b',' | b';' | b'"') {
            ahead.advance();
        }
        matches!(ahead.next, END | b'\n' | b'/')
    }

    /// Skips a double quote, a footnote's star, `@120`, or a plus that joins two parts.
    pub(super) fn skip_mark(&mut self, within: Within) -> bool {
        let (start, mark) = (self.at, self.next);
        let before = self.text[..start].chars().next_back().map_or(' ', plain);
        let kind = match mark {
            b'"' if self.open_quote.take().is_some() => NoticeKind::Quotes,
            // After a move it would be a double prime, which some write for a half turn.
            b'"' if within == Within::Line && !before.is_ascii_alphanumeric() => {
                self.open_quote = Some(start..self.after);
                NoticeKind::Quotes
            }
            b'*' if within == Within::Line && self.is_footnote() => NoticeKind::Footnote,
            b'@' if self.second().is_ascii_digit() => NoticeKind::Timing,
            b'+' if self.moves_begin.is_some() && self.is_joining_plus(before == ' ') => NoticeKind::Plus,
            _ => return false,
        };
        self.advance();
        match kind {
            NoticeKind::Footnote => {
                while self.eat(b'*') {}
                self.is_as_written = false;
            }
            NoticeKind::Timing => {
                self.number();
                if self.next == b'.' && self.second().is_ascii_digit() && self.eat(b'.') {
                    self.number();
                }
                self.eat(b's');
            }
            _ => {}
        }
        self.notice(start..self.end, kind);
        true
    }

    /// In Mag's notation a star is a half turn, unless it stands apart from a move that has its direction.
    fn is_footnote(&self) -> bool {
        let before = self.text[..self.at].trim_end();
        let could_be_half_turn =
            before.len() == self.at || before.ends_with(|c: char| plain(c).is_ascii_alphanumeric() || c == '}');
        self.moves_begin.is_some() && self.is_closing() && !(self.notation == Notation::Mag && could_be_half_turn)
    }

    /// In `A + B` and `A+B` it joins. In `R+ U` it is Mag's sign.
    pub(super) fn is_joining_plus(&self, has_space_before: bool) -> bool {
        let mut ahead = self.ahead();
        ahead.advance();
        let has_space_after = ahead.next == b' ';
        ahead.skip_spaces();
        has_space_before == has_space_after && (ahead.next.is_ascii_alphanumeric() || matches!(ahead.next, b'(' | b'['))
    }
}

struct Count {
    /// The largest of its numbers.
    most: usize,
    /// Whether each number has a small `f` right after it.
    is_wide_front: bool,
}

/// Whether `words` are moves in either notation. A mistaken notation must not turn a set-up into a name.
fn are_moves(words: &str) -> bool {
    [Notation::Standard, Notation::Mag].into_iter().any(|notation| {
        Scanner::new(words, notation, Size::LARGEST).sequence(Within::Round).is_ok_and(|moves| moves.length > 0)
    })
}
