//! All that old links, snippets and saved values need, beyond today's rules.

use crate::cube::{Notice, NoticeKind};
use crate::magic::{Board, CodeError, read_code_allowing_twist};

/// `m1` links could hold a twisted ring that is folded up. No toy can make one, but those links must still open.
pub fn read_stored_board(code: &str) -> Result<Board, CodeError> {
    read_code_allowing_twist(code)
}

/// How the text of `notice` is read now, if a `c1` link or a snippet that holds it once showed another cube.
pub fn corrected_reading(notice: &Notice) -> Option<&'static str> {
    match notice.kind {
        NoticeKind::SpacedRepeat => Some("is read as a repeat"),
        NoticeKind::Count { is_also_a_move: true } => Some("is read as a count"),
        _ => None,
    }
}
