//! The cube's views, and their addresses.

use crate::ui::app;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Board,
    /// Entering a real cube. After a dot, its address may bring a size or a list of stickers.
    Entry,
    Guide,
    /// The guide, scrolled to its glossary.
    Glossary,
}

impl app::Route for Route {
    const BOARD: Self = Self::Board;

    fn of(fragment: &str) -> Self {
        match fragment.split('.').next() {
            Some("my-cube") => Self::Entry,
            Some("cube-guide") => Self::Guide,
            Some("cube-glossary") => Self::Glossary,
            _ => Self::Board,
        }
    }

    fn tab(self) -> &'static str {
        match self {
            Self::Board => "#cube",
            Self::Entry => "#my-cube",
            Self::Guide | Self::Glossary => "#cube-guide",
        }
    }
}
