//! How a text was read, and the other readings that a click can switch to.

use std::fmt::{self, Display, Formatter};

use crate::cube::NoticeKind;
use crate::play::cube::{Offer, Remark};
use crate::play::stored::migrations::Correction;
use crate::words::{quoted, say};

impl Display for Remark {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::About(text, notice) => say!(remark.about, notice, text = quoted(text)),
            Self::ReadAs(notation) => say!(remark.read_as, notation),
            Self::Stickers => say!(remark.stickers),
            Self::FaceOrder(order) => order.to_string(),
            Self::WrappedScramble(lines) => say!(remark.wrapped_scramble, lines),
            Self::SeveralSolves => say!(remark.several_solves),
            Self::MergedAcrossLines => say!(remark.merged_across_lines),
            Self::LinesOfCell => say!(remark.lines_of_cell),
            Self::Grid => say!(remark.grid),
            Self::ListNotTranslated => say!(remark.list_not_translated),
            Self::NamesEndAtMoves => say!(remark.names_end_at_moves),
            Self::SetupsLeftOut => say!(remark.setups_left_out),
            Self::OtherColumns(number) => say!(remark.other_columns, number),
            Self::TooManyEntries => say!(remark.too_many_entries),
            Self::UnnamedEntries => say!(remark.unnamed_entries),
            Self::OtherLines(count) => say!(remark.other_lines, count),
        })
    }
}

impl Display for Offer {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::ReadAs(notation) => say!(offer.read_as, notation),
            Self::Resize(size) => say!(offer.resize, size),
            Self::OlderReading => say!(offer.older_reading),
            Self::OpenAsCube => say!(offer.open_as_cube),
            Self::List => say!(offer.list),
            Self::Respell(notice) => match notice.kind {
                NoticeKind::Comma { .. } => say!(offer.commutator),
                NoticeKind::RotationOrRepeat { .. } => say!(offer.repeat),
                NoticeKind::SpacedRepeat => say!(offer.rotation),
                NoticeKind::Name => say!(offer.setup),
                NoticeKind::SetupOrName => say!(offer.name),
                NoticeKind::Count { .. } => say!(offer.a_move),
                _ => say!(offer.leave_out),
            },
        })
    }
}

pub fn corrected(text: &str, correction: Correction) -> String {
    match correction {
        Correction::Repeat => say!(remark.now_a_repeat, text = quoted(text)),
        Correction::Count => say!(remark.now_a_count, text = quoted(text)),
    }
}
