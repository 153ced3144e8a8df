//! Where a game stands, and where its hints lead.

use super::mode::{Challenge, Mode, as_pictured, meets_goal, turn_to_show};
use super::session::MagicSession;
use crate::magic::{Board, Fold, Method, atlas, shapes, turning_to};
use crate::play::Session;

/// The line above the board on the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Headline {
    Victory(Victory),
    MadeShape(Shape),
    Title(String),
    PictureIsBehind,
    AtStart,
    AtGoal,
    AtTarget,
    FollowRoute,
    /// With the size of the toy, which a stranger may not know by sight.
    Challenge(usize),
    Shape(Shape),
    FoldIn3d,
    /// With the size of the toy, if its back shows its rings.
    ReachGoal(Option<usize>),
    ReachStart,
    /// With the size of the toy.
    Fold(usize),
}

/// A shape in 3D.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// With its identifier.
    Named(&'static str),
    /// With its number in the atlas.
    Numbered(usize),
}

impl Shape {
    fn of(board: &Board) -> Option<Self> {
        let known = || shapes::name_of(board).map(Self::Named).or_else(|| atlas::number_of(board).map(Self::Numbered));
        (!board.is_flat()).then(known)?
    }
}

/// Folds have led to the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Victory {
    /// The size of the toy, if the goal is its own, and shows its rings.
    pub toy: Option<usize>,
    pub cost: usize,
    pub are_plain_folds: bool,
    /// A walkthrough does not count the folds that came before it.
    pub is_by_route: bool,
    /// Whether some of the folds are not this person's.
    pub is_from_link: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HintTarget {
    pub to: Destination,
    pub method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    Goal,
    Start,
    /// With its number in the catalog.
    Position(usize),
    Pictured,
}

/// With a picture of one's own on the back, there are no rings to speak of.
fn size_if_ringed(session: &MagicSession) -> Option<usize> {
    session.pictures().0[1].is_none().then(|| session.board().size())
}

pub fn victory(session: &MagicSession) -> Option<Victory> {
    (session.is_solved() && session.cost() > 0 && !hides_its_picture(session)).then(|| Victory {
        toy: size_if_ringed(session).filter(|_| session.mode().challenge().is_none()),
        cost: session.cost(),
        are_plain_folds: session.game().folds().iter().all(|fold| fold.is_plain()),
        is_by_route: matches!(session.mode(), Mode::Walkthrough { .. }),
        is_from_link: session.mode().challenge().is_some_and(|own| own.own_folds < session.playback().cursor),
    })
}

/// A shape at the end of its walkthrough, or one with a name that free folding has made.
fn made_shape(session: &MagicSession) -> Option<Shape> {
    let is_asked_for = session.mode().challenge().is_none_or(|own| shapes::are_alike(&own.goal, session.board()));
    let is_made = is_asked_for && session.cost() > 0 && session.pointed().is_none_or(Fold::is_whole);
    // Nearly every fold in 3D makes some shape of the atlas.
    Shape::of(session.board()).filter(|shape| is_made && (session.is_at_target() || matches!(shape, Shape::Named(_))))
}

fn hides_its_picture(session: &MagicSession) -> bool {
    session.is_solved() && turn_to_show(session.board()).is_some()
}

/// Whether a challenge is won with the toy held otherwise than in the picture of its goal.
pub fn is_won_another_way_round(session: &MagicSession) -> bool {
    let is_turned = |goal| !turning_to(session.board(), &as_pictured(goal)).is_empty();
    victory(session).is_some()
        && session.mode().challenge().is_some_and(|own| own.goal.is_flat() && is_turned(&own.goal))
}

/// Whether a challenge is at its beginning, with folds ahead that win it.
pub fn has_solution_ahead(session: &MagicSession) -> bool {
    let is_won_by_folds = |own: &Challenge| own.route_from.is_none() && meets_goal(session.game().end(), &own.goal);
    session.playback().cursor == 0 && session.length() > 0 && session.mode().challenge().is_some_and(is_won_by_folds)
}

pub fn headline(session: &MagicSession) -> Headline {
    if let Some(praise) =
        victory(session).map(Headline::Victory).or_else(|| made_shape(session).map(Headline::MadeShape))
    {
        return praise;
    }
    if session.title().is_empty() { task(session) } else { Headline::Title(session.title().to_owned()) }
}

/// What there is to do now.
pub fn task(session: &MagicSession) -> Headline {
    let board = session.board();
    match session.mode() {
        // A route may begin at the goal, and lead away from it.
        mode if mode.route_from().is_some() && session.pointed().is_some_and(|fold| !fold.is_whole()) => {
            Headline::FollowRoute
        }
        _ if hides_its_picture(session) => Headline::PictureIsBehind,
        _ if session.is_solved() && session.is_at_target() => Headline::AtGoal,
        _ if session.is_at_target() && session.pointed().is_none() => Headline::AtTarget,
        mode if mode.route_from().is_some_and(|from| session.playback().cursor >= from) => Headline::FollowRoute,
        Mode::Challenge(_) => Headline::Challenge(board.size()),
        _ if session.is_solid() => Shape::of(board).map_or(Headline::FoldIn3d, Headline::Shape),
        // Nobody reaches the goal unaided, so it is no first thing to ask of a stranger.
        _ if board.state() == board.own_start().state() => {
            if session.game().folds().is_empty() {
                Headline::Fold(board.size())
            } else {
                Headline::AtStart
            }
        }
        mode if mode.target().is_goal() => Headline::ReachGoal(size_if_ringed(session)),
        mode if mode.target().state() == board.own_start().state() => Headline::ReachStart,
        _ => Headline::Fold(board.size()),
    }
}

impl Headline {
    pub fn is_praise(&self) -> bool {
        matches!(self, Self::Victory(_) | Self::MadeShape(_))
    }
}

/// Where hints and walkthroughs lead, and how.
pub fn hint_target(session: &MagicSession) -> HintTarget {
    let target = session.mode().target();
    let to = match target.position().and_then(|position| position.number()) {
        _ if target.is_goal() || session.mode().challenge().is_some() => Destination::Goal,
        _ if target.state() == target.own_start().state() => Destination::Start,
        Some(number) => Destination::Position(number),
        None => Destination::Pictured,
    };
    HintTarget { to, method: session.mode().method() }
}
