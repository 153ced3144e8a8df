//! The Magic's views, and their addresses.

use crate::ui::app;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Board,
    Finder,
    Catalog,
    Map,
    Shapes,
    Challenges,
    Solutions,
    Guide,
}

impl app::Route for Route {
    const BOARD: Self = Self::Board;

    fn of(fragment: &str) -> Self {
        match fragment {
            "find" => Self::Finder,
            "catalog" => Self::Catalog,
            "map" => Self::Map,
            "shapes" => Self::Shapes,
            "challenges" => Self::Challenges,
            "solutions" => Self::Solutions,
            "guide" => Self::Guide,
            _ => Self::Board,
        }
    }

    fn tab(self) -> &'static str {
        match self {
            Self::Board => "#magic",
            Self::Finder => "#find",
            Self::Catalog | Self::Map | Self::Shapes | Self::Challenges | Self::Solutions => "#catalog",
            Self::Guide => "#guide",
        }
    }
}
