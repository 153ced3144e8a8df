//! Which notation some texts are in, where nobody has said.

use super::kind::Notation;
use super::notice_kind::NoticeKind;
use super::operation::Operation;
use crate::cube::model::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detected {
    Only(Notation),
    /// Both read them as the same moves.
    Alike,
    /// Both read them, as different moves.
    Ambiguous,
    /// Neither reads them. This one gets further, so its error is the one to tell.
    Neither(Notation),
}

pub fn detect(texts: &[&str], size: Size) -> Detected {
    match [Notation::Mag, Notation::Standard].map(|notation| read_all(texts, notation, size)) {
        [Ok(mag), Ok(standard)] if mag.iter().zip(&standard).all(|(one, other)| one.moves().eq(other.moves())) => {
            Detected::Alike
        }
        [Ok(_), Ok(_)] => Detected::Ambiguous,
        [Ok(_), Err(_)] => Detected::Only(Notation::Mag),
        [Err(_), Ok(_)] => Detected::Only(Notation::Standard),
        [Err(mag), Err(standard)] => Detected::Neither(if standard > mag { Notation::Standard } else { Notation::Mag }),
    }
}

/// An error is the text and the byte at which the reading stops.
fn read_all(texts: &[&str], notation: Notation, size: Size) -> Result<Vec<Operation>, (usize, usize)> {
    let read = |(at, text): (usize, &&str)| {
        let operation = Operation::read(text, notation, size).map_err(|error| (at, error.range().start))?;
        // Nobody writes `R4` or `R12` for so many quarter turns.
        match operation.notices().iter().find(|notice| notice.kind == NoticeKind::ManyQuarters) {
            Some(notice) => Err((at, notice.range().start)),
            None => Ok(operation),
        }
    };
    texts.iter().enumerate().map(read).collect()
}
