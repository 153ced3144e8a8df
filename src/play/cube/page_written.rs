//! The parts of a text that the page wrote. It means what it writes, so they need no warning.

use std::ops::Range;

use crate::cube::{Notice, NoticeKind};

/// An edit of more bytes than this is a paste or a cut, and a step of undo of its own.
const LONGEST_KEYSTROKE: usize = 3;

/// Bytes of the text, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PageWritten(Vec<Range<usize>>);

#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Person,
    Page,
}

/// What two texts have in common at their ends, in bytes.
#[derive(Clone, Copy)]
pub struct Change {
    head: usize,
    tail: usize,
    before: usize,
    after: usize,
}

impl Change {
    pub fn between(before: &str, after: &str) -> Self {
        let is_same = |(old, new): &(u8, u8)| old == new;
        let head = before.bytes().zip(after.bytes()).take_while(is_same).count();
        let tail = before.bytes().skip(head).rev().zip(after.bytes().skip(head).rev()).take_while(is_same).count();
        Self { head, tail, before: before.len(), after: after.len() }
    }

    /// What was `selected` has been replaced, however alike the new text is: many algorithms begin with `R U R'`.
    pub fn over(self, selected: Option<Range<usize>>) -> Self {
        let Some(Range { start, end }) = selected else { return self };
        Self { head: self.head.min(start), tail: self.tail.min(self.before.saturating_sub(end)), ..self }
    }

    /// Whether nothing is left of the text before, but for a move or so that could be alike by chance.
    pub fn replaces_all(self) -> bool {
        let kept = self.head + self.tail;
        self.before > 2 * kept && kept <= 6
    }

    /// Whether more was put in or taken out than a key would.
    pub fn is_paste(self) -> bool {
        self.before.max(self.after) - self.head - self.tail > LONGEST_KEYSTROKE
    }
}

impl PageWritten {
    pub fn after(&self, Change { head, tail, before, after }: Change, author: Author) -> Self {
        let in_head = self.0.iter().map(|range| range.start..range.end.min(head));
        let changed = (author == Author::Page).then_some(head..after - tail);
        let moved = |offset: usize| offset.clamp(before - tail, before) + after - before;
        let in_tail = self.0.iter().map(|range| moved(range.start)..moved(range.end));
        let mut ranges: Vec<Range<usize>> = Vec::new();
        for range in in_head.chain(changed).chain(in_tail).filter(|range| !range.is_empty()) {
            match ranges.last_mut() {
                Some(last) if last.end == range.start => last.end = range.end,
                _ => ranges.push(range),
            }
        }
        Self(ranges)
    }

    /// Whether the page wrote all of `text` after its first `skipped` bytes.
    pub fn covers(&self, text: &str, skipped: usize) -> bool {
        text.bytes()
            .enumerate()
            .skip(skipped)
            .all(|(at, byte)| byte == b' ' || self.0.iter().any(|range| range.contains(&at)))
    }

    /// Whether `notice` only doubts a move that the page wrote. Typing more onto a move makes it the person's.
    pub fn answers(&self, notice: &Notice) -> bool {
        let is_about_one_move = matches!(
            notice.kind,
            NoticeKind::SecondSlice
                | NoticeKind::BiggerCube(_)
                | NoticeKind::OlderMiddle
                | NoticeKind::RotationOrRepeat { .. }
        );
        is_about_one_move && self.0.iter().any(|range| range.contains(&(notice.range().end - 1)))
    }

    pub fn write(&self) -> String {
        self.0.iter().map(|range| format!("{}-{}", range.start, range.end)).collect::<Vec<_>>().join(" ")
    }

    pub fn read(text: &str) -> Option<Self> {
        let range =
            |pair: &str| pair.split_once('-').and_then(|(start, end)| Some(start.parse().ok()?..end.parse().ok()?));
        text.split_whitespace().map(range).collect::<Option<_>>().map(Self)
    }
}
