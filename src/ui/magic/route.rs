//! The Magic's views, and their addresses.

use crate::play::magic::course::{self, Chapter, Level, Task};
use crate::ui::app;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Board,
    Finder,
    Catalog,
    Map,
    Shapes,
    /// The course, scrolled to a chapter if there is one.
    Course(Option<Chapter>),
    /// The course, with all its notes open.
    Guide,
    /// With its level's identifier.
    Stars(&'static str),
}

impl app::Route for Route {
    const BOARD: Self = Self::Board;

    fn of(fragment: &str) -> Self {
        match fragment {
            "find" => Self::Finder,
            "catalog" => Self::Catalog,
            "map" => Self::Map,
            "shapes" => Self::Shapes,
            "learn" => Self::Course(None),
            "challenges" => Self::Course(Some(Chapter::OnYourOwn)),
            "solutions" => Self::Course(Some(Chapter::ByHeart)),
            "guide" => Self::Guide,
            _ => match fragment.strip_prefix("learn.").map(course::level) {
                Some(Some(Level { id, task: Task::Star(_), .. })) => Self::Stars(id),
                Some(_) => Self::Course(None),
                None => Self::Board,
            },
        }
    }

    fn tab(self) -> &'static str {
        match self {
            Self::Board => "#magic",
            Self::Finder => "#find",
            Self::Catalog | Self::Map | Self::Shapes => "#catalog",
            Self::Course(_) | Self::Guide | Self::Stars(_) => "#learn",
        }
    }
}
