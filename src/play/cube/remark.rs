//! How a text was read, where that was not plain.

use crate::cube::{FaceOrder, Notation, Notice};
use crate::typed::beginning;

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// With the text that the notice is about.
    About(String, Notice),
    /// The other notation could not read it.
    ReadAs(Notation),
    Stickers,
    FaceOrder(FaceOrder),
    /// With the number of its lines.
    WrappedScramble(usize),
    SeveralSolves,
    MergedAcrossLines,
    // In a sheet.
    ListNotTranslated,
    NamesEndAtMoves,
    /// With the number of the one that is listed.
    OtherColumns(usize),
    /// A table has an entry in each cell.
    Grid,
    /// Each is an entry.
    LinesOfCell,
    SetupsLeftOut,
    TooManyEntries,
    UnnamedEntries,
    OtherLines(usize),
}

impl Remark {
    /// `text` is what the notice's range counts in.
    pub fn about(notice: &Notice, text: &str) -> Self {
        Self::About(beginning(&text[notice.range()]), notice.clone())
    }
}
