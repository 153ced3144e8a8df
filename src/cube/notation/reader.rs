//! Reading a whole text, and judging its notices and errors once all of it has been seen.

use super::error_kind::ErrorKind;
use super::notice_kind::NoticeKind;
use super::scanner::{Read, Scanner};
use crate::cube::{Facelets, Notation, NotationError, Notice, Operation, Size};

pub const MAX_BYTES: usize = 1_000_000;
/// A pasted page could otherwise have a notice for every letter. Past this, only new kinds are kept.
const MAX_NOTICES: usize = 50;

impl Operation {
    /// Reads text as people type and paste it.
    ///
    /// # Errors
    /// If any part of the text is not understood, or it passes a limit: 1 MB, groups 64 deep,
    /// 1,000,000 moves, or 100,000,000 moves of single stickers.
    pub fn read(text: &str, notation: Notation, size: Size) -> Result<Self, NotationError> {
        let mut operation = Self::read_with_every_notice(text, notation, size)?;
        if operation.notices.len() > MAX_NOTICES {
            for notice in operation.notices.split_off(MAX_NOTICES) {
                if !operation.notices.iter().rev().any(|kept| kept.is_like(&notice)) {
                    operation.notices.push(notice);
                }
            }
        }
        Ok(operation)
    }

    pub(crate) fn read_with_every_notice(text: &str, notation: Notation, size: Size) -> Read<Self> {
        if text.len() > MAX_BYTES {
            return Err(NotationError::new(text, 0..text.len(), ErrorKind::TooManyBytes(text.len())));
        }
        let read = read_within_limits(text, notation, size);
        match (read, Facelets::size_if_listed(text)) {
            (Ok(operation), None) => Ok(operation),
            (Ok(operation), Some(size)) => Ok(Self {
                notices: vec![Notice { kind: NoticeKind::Facelets(size), range: 0..text.len() }],
                ..operation
            }),
            (Err(error), None) => Err(check_other_notation(text, error)),
            (Err(_), Some(size)) => Err(NotationError::new(text, 0..text.len(), ErrorKind::Facelets(size))),
        }
    }
}

/// `(A) x999` is a repeat, unless that would pass a limit. It is then the rotation that it could also be.
fn read_within_limits(text: &str, notation: Notation, size: Size) -> Read<Operation> {
    Scanner::new(text, notation, size).operation().or_else(|error| {
        if !matches!(error.kind(), ErrorKind::TooManyMoves | ErrorKind::TooMuchWork) {
            return Err(error);
        }
        let mut scanner = Scanner::new(text, notation, size);
        scanner.prefers_repeats = false;
        scanner.operation().or(Err(error))
    })
}

/// A text is said to be in the other notation only if that one reads past the place at fault.
fn check_other_notation(text: &str, error: NotationError) -> NotationError {
    let ErrorKind::OtherNotation { read_as, part } = error.kind() else { return error };
    let stops_by_then = Scanner::new(text, read_as.other(), Size::LARGEST).operation().is_err_and(|other| {
        other.range().start < error.range().end
            && !matches!(other.kind(), ErrorKind::NeverClosed(_) | ErrorKind::TooManyMoves | ErrorKind::TooMuchWork)
    });
    if stops_by_then { NotationError::new(text, error.range(), ErrorKind::Misspelled { read_as, part }) } else { error }
}

impl Scanner<'_> {
    fn operation(mut self) -> Read<Operation> {
        let body = self.lines()?;
        self.settle_notices();
        Ok(Operation { size: self.size, body, notices: self.notices, is_as_written: self.is_as_written })
    }

    /// Drops the notices that later text resolves, and merges duplicates.
    fn settle_notices(&mut self) {
        let wanted = |notice: &Notice| match notice.kind {
            NoticeKind::BiggerCube(size) => Some(size.get()),
            _ => None,
        };
        let mut biggest = self.notices.iter().filter_map(wanted).max();
        let is_sheet = self.notices.iter().filter(|notice| notice.kind == NoticeKind::Name).count() > 1;
        self.notices.retain_mut(|notice| match notice.kind {
            NoticeKind::SecondSlice => !self.is_sure_of_notation,
            NoticeKind::BiggerCube(size) => biggest.take_if(|biggest| *biggest == size.get()).is_some(),
            NoticeKind::Name if is_sheet => {
                notice.kind = NoticeKind::Sheet;
                true
            }
            _ => true,
        });
    }
}
