//! Reading and writing operations. The two notations share lines, groups and comments, and differ
//! only in how one move is spelled.

mod asides;
mod captions;
mod counts;
mod detect;
mod diagnostics;
mod error_kind;
mod groups;
mod kind;
mod lines;
mod mag;
mod notice_kind;
mod operation;
mod reader;
mod repeats;
mod rewrite;
mod scanner;
mod standard;
mod writer;

pub use self::counts::Counts;
pub use self::detect::{Detected, detect};
pub use self::diagnostics::{NotationError, Notice};
pub use self::error_kind::{ErrorKind, Part as MovePart};
pub use self::groups::move_set;
pub use self::kind::{Notation, UnknownNotation};
pub use self::notice_kind::NoticeKind;
pub use self::operation::Operation;
pub use reader::MAX_BYTES;
