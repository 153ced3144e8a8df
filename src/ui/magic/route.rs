//! The Magic's views, and their addresses.

use crate::magic::{Board, CodeError, read_code, write_code};
use crate::play::link;
use crate::play::magic::course::{self, Chapter, Level, Task};
use crate::play::magic::{Config, Game};
use crate::scene::magic::Art;
use crate::ui::app;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Board,
    Finder,
    /// The walkthrough on the board, one step at a time.
    Steps,
    /// Its step will not go. Each question has an address, so that a reload finds it again.
    Stuck(Question),
    Trouble,
    Strings,
    /// Threading a toy from loose tiles.
    Restring,
    Catalog,
    Map,
    Shapes,
    /// The course, scrolled to a chapter if there is one.
    Course(Option<Chapter>),
    /// The course, with all its notes open.
    CourseNotes,
    /// With its level's identifier.
    Stars(&'static str),
}

/// What is asked of someone whose fold will not go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    LooksAlike,
    /// It looks different, so: which earlier step can it be taken back to?
    WhereItSlipped,
    Stringing,
    /// The stringing cannot be seen, so only trying the other can rule it out.
    Unsure,
    /// Its owner has seen that it is strung otherwise than the route.
    Restrung {
        is_mirrored: bool,
    },
    /// They will try whether it is.
    TryRestrung,
    /// All that shows is right, but stacks can hide a slip.
    HiddenSlip,
    Strings,
}

/// The fragment of each view that has a fixed one. Where a view is about a board, a dot and its code follow.
const FRAGMENTS: [(&str, Route); 22] = [
    ("magic", Route::Board),
    ("find", Route::Finder),
    ("steps", Route::Steps),
    ("stuck", Route::Stuck(Question::LooksAlike)),
    ("slipped", Route::Stuck(Question::WhereItSlipped)),
    ("stuck.slant", Route::Stuck(Question::Stringing)),
    ("stuck.unsure", Route::Stuck(Question::Unsure)),
    ("stuck.mirrored", Route::Stuck(Question::Restrung { is_mirrored: true })),
    ("stuck.usual", Route::Stuck(Question::Restrung { is_mirrored: false })),
    ("stuck.try", Route::Stuck(Question::TryRestrung)),
    ("stuck.hidden", Route::Stuck(Question::HiddenSlip)),
    ("stuck.strings", Route::Stuck(Question::Strings)),
    ("trouble", Route::Trouble),
    ("strings", Route::Strings),
    ("restring", Route::Restring),
    ("catalog", Route::Catalog),
    ("map", Route::Map),
    ("shapes", Route::Shapes),
    ("learn", Route::Course(None)),
    ("challenges", Route::Course(Some(Chapter::OnYourOwn))),
    ("solutions", Route::Course(Some(Chapter::ByHeart))),
    ("guide", Route::CourseNotes),
];

impl Route {
    pub fn address(self) -> String {
        match (self, FRAGMENTS.into_iter().find(|&(_, route)| route == self)) {
            (_, Some((fragment, _))) => format!("#{fragment}"),
            (Self::Stars(id), None) => format!("#learn.{id}"),
            // The other chapters have no address of their own.
            (_, None) => Self::Course(None).address(),
        }
    }

    pub fn address_with(self, board: &Board) -> String {
        format!("{}.{}", self.address(), write_code(board))
    }

    /// The board that such a `fragment` names, if it names one.
    pub fn board_in(fragment: &str) -> Option<Result<Board, CodeError>> {
        fragment.split_once('.').map(|(_, code)| read_code(code))
    }

    /// Whether it shows a step of the walkthrough on the board.
    pub fn needs_walkthrough(self) -> bool {
        matches!(self, Self::Steps | Self::Stuck(_))
    }
}

impl app::Route for Route {
    const BOARD: Self = Self::Board;

    fn of(fragment: &str) -> Self {
        let (name, rest) = fragment.split_once('.').unwrap_or((fragment, ""));
        let named = |wanted| FRAGMENTS.into_iter().find(|&(own, _)| own == wanted).map(|(_, route)| route);
        match (name, course::level(rest)) {
            ("learn", Some(Level { id, task: Task::Star(_), .. })) => Self::Stars(id),
            _ => named(fragment).or(named(name)).unwrap_or(Self::Board),
        }
    }

    fn tab(self) -> &'static str {
        match self {
            Self::Board | Self::Steps | Self::Stuck(_) => "#magic",
            Self::Finder | Self::Trouble | Self::Strings | Self::Restring => "#find",
            Self::Catalog | Self::Map | Self::Shapes => "#catalog",
            Self::Course(_) | Self::CourseNotes | Self::Stars(_) => "#learn",
        }
    }
}

/// The address of a game of a few folds, from its `#` on.
pub fn address_of(config: &Config) -> String {
    format!("#{}", link::write(config).expect("a game of a few folds has a short link"))
}

/// The address of a game that starts from `board`.
pub fn link_to(board: &Board, art: Art) -> String {
    address_of(&Config { game: Game::new(*board), art, ..Config::default() })
}
