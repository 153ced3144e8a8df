//! What follows a closing bracket: a count and an inverse sign, in either order.

use super::error_kind::Part;
use super::notice_kind::NoticeKind;
use super::operation::Group;
use super::scanner::{Read, Scanner};
use crate::cube::Notation;

/// A count with a sign or a space before it, such as `x3`, ` * 3` or ` ³`.
struct Times {
    count: usize,
    start: usize,
    end: usize,
    /// If standard notation has the same spelling for a rotation, the letter as it is written.
    rotation: Option<char>,
    is_primed: bool,
}

impl Scanner<'_> {
    pub(super) fn repeats(&mut self, group: &mut Group) -> Read<()> {
        let (start, is_mag) = (self.at, self.notation == Notation::Mag);
        let (own_sign, other_sign) = if is_mag { (b'-', b'\'') } else { (b'\'', b'-') };
        let has_sign = self.eat(own_sign);
        group.inverted = has_sign || self.eat_minus_power();
        let digits = self.at;
        if let Some(count) = self.count() {
            group.repeats = count;
            if !is_mag {
                self.notice_run_together(digits, count);
            }
        } else if let Some(times) = self.times()
            && self.is_repeat(&times, start)
        {
            group.repeats = times.count;
            self.jump_to(times.end);
        }
        let has_sign = has_sign || !group.inverted && self.eat(own_sign);
        group.inverted |= has_sign;
        self.is_sure_of_notation |= has_sign;
        if self.next == other_sign {
            return Err(self.in_other_notation(self.at, Part::Inverse));
        }
        Ok(())
    }

    fn times(&self) -> Option<Times> {
        let mut ahead = self.ahead();
        ahead.skip_spaces();
        let (start, sign) = (ahead.at, ahead.next);
        let has_sign = ahead.eat(b'x') || ahead.eat(b'X') || ahead.eat(b'*') || ahead.eat(b'^');
        let is_joined = has_sign && ahead.is_at_digit();
        ahead.skip_spaces();
        let is_raised = ahead.raised_digit().is_some();
        let count = ahead.count().filter(|_| has_sign || is_raised)?;
        // A number that stands apart may begin a move, as in `x 3Rw` or `x 2-3r`.
        if !is_joined && (ahead.next.is_ascii_alphabetic() || ahead.next == b'-' && ahead.second().is_ascii_digit()) {
            return None;
        }
        let could_rotate = is_joined && sign.eq_ignore_ascii_case(&b'x') && self.notation != Notation::Mag;
        let rotation = self.text[start..].chars().next().filter(|_| could_rotate);
        Some(Times { count, start, end: ahead.end, rotation, is_primed: ahead.next == b'\'' })
    }

    /// Whether `times` is a repeat and no rotation, with a notice wherever it could be either.
    fn is_repeat(&mut self, times: &Times, after_bracket: usize) -> bool {
        let Some(letter) = times.rotation else { return true };
        if times.start == self.at && !matches!(letter, 'X' | 'Ｘ') {
            self.notice(after_bracket..times.end, NoticeKind::TouchingRepeat);
            return true;
        }
        let looks_like_repeat = letter == '×' || times.count > 2 && !times.is_primed;
        if looks_like_repeat && self.prefers_repeats {
            self.notice(times.start..times.end, NoticeKind::SpacedRepeat);
            return true;
        }
        if times.count > 1 && !times.is_primed {
            self.notice(times.start..times.end, NoticeKind::RotationOrRepeat { from: None });
        }
        false
    }
}
