//! Which searches answer which question.

use std::ops::ControlFlow;

use super::classes::Allowed;
use super::fold_outs::ways_by_fold_outs;
use super::master::Table;
use super::route::{Method, Route, Target};
use super::search::{MAX_STATES, NoRoute, Search, Tree, Wanted, by_moves};
use super::space::Space;
use super::transforms::by_transforms;
use crate::magic::catalog::Position;
use crate::magic::engine::{Fold, Moves, folds_through, twist};
use crate::magic::model::{Board, State};

/// A plain search of this many states takes no time, and finds what is near by any moves.
const NEARBY: usize = 400;

/// Finds a route on a ring of any size, flat or not. `progress` hears how many states have been
/// seen, and can cancel.
///
/// [`Route::is_shortest`] says whether the route is proven shortest. It is so between boards of up to
/// ten tiles that half folds reach, and from any planar Master to its start or its goal. From three
/// dimensions it is the shortest to a flat state that half folds can solve, and goes on from there.
/// On rings larger than the Master, the search can take a minute.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use ringfold::magic::{Board, Method, Position, Target, solve};
///
/// for size in [4, 8, 12] {
///     let (start, goal) = (Board::start(size)?, Position::goal_of(size).unwrap());
///     let route = solve(&start, &Target::Board(goal.board()), Method::Folds, |_| ControlFlow::Continue(()))?;
///     assert_eq!(start.play_all(&route.folds())?.position(), Some(goal));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If there is no route, or the search ended before it found one.
pub fn solve(
    from: &Board,
    to: &Target,
    method: Method,
    mut progress: impl FnMut(usize) -> ControlFlow<()>,
) -> Result<Route, NoRoute> {
    Solver { search: Search::new(&mut progress), table: table_for(from) }.solve(from, to, method)
}

impl Board {
    /// A shortest route to `target` in half folds, named as this board is held. It is short for
    /// [`solve()`] with [`Method::OnlyHalfFolds`].
    ///
    /// ```
    /// use ringfold::magic::{Board, Position};
    ///
    /// assert_eq!(Board::default().solve(&Position::goal().board())?.len(), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is none, or none was found within the search's limit.
    pub fn solve(&self, target: &Self) -> Result<Vec<Fold>, NoRoute> {
        Ok(solve(self, &Target::Board(*target), Method::OnlyHalfFolds, |_| ControlFlow::Continue(()))?.folds())
    }
}

/// [`solve()`] for rings of up to eight tiles, which leaves the Master's table out of a bundle.
pub fn solve_small(
    from: &Board,
    to: &Target,
    method: Method,
    mut progress: impl FnMut(usize) -> ControlFlow<()>,
) -> Result<Route, NoRoute> {
    assert!(from.size() <= 8, "a larger ring needs `solve`");
    Solver { search: Search::new(&mut progress), table: None }.solve(from, to, method)
}

/// The fewest half folds from the start or the goal of the Magic or the Master, to each of its
/// planar positions.
pub fn distances(from: &Board, method: Method) -> Vec<usize> {
    let allowed = if method == Method::Gentle { Allowed::GENTLE } else { Allowed::any(Moves::HALF) };
    let targets: Vec<Board> = Position::all(from.size()).iter().map(Position::board).collect();
    let space = Space::new(&mut Search::new(&mut |_| ControlFlow::Continue(())), from, allowed, table_for(from));
    space.ok().and_then(|space| space.distances(from, &targets)).expect("half folds reach every planar position")
}

/// The fewest half folds that make a ring of eight planar, if any do.
pub fn opening_out(from: &Board) -> Option<Vec<Fold>> {
    if from.size() != 8 || !from.is_flat() {
        return None;
    }
    let planar = Tree::with_roots(Position::catalog().iter().map(|position| position.board().state()));
    let mut go_on = |_| ControlFlow::Continue(());
    let states = Search::new(&mut go_on).find(from.state(), Wanted::Roots(planar), by_moves(from, Moves::HALF));
    Some(folds_through(from, &states.ok()?))
}

fn table_for(toy: &Board) -> Option<Table> {
    (toy.size() == 12).then_some(Table::MASTER)
}

/// Compound moves are the hardest for hands, so they come in only where nothing else leads on.
fn in_three_dimensions<T>(mut find: impl FnMut(Moves) -> Result<T, NoRoute>) -> Result<T, NoRoute> {
    match find(Moves::SOLID) {
        Err(NoRoute::Exhausted) => find(Moves::COMPOUND),
        outcome => outcome,
    }
}

struct Solver<'a> {
    search: Search<'a>,
    table: Option<Table>,
}

impl Solver<'_> {
    fn solve(&mut self, from: &Board, to: &Target, method: Method) -> Result<Route, NoRoute> {
        let Target::Board(to) = to else { return self.flatten(from) };
        if from.size() != to.size() {
            return Err(NoRoute::Sizes);
        }
        if twist(from) != twist(to) {
            return Err(NoRoute::Twisted);
        }
        // Symmetries and tables are of the rings that a real toy makes.
        let has_space = (8..=12).contains(&from.size()) && twist(from) == 0;
        match method {
            Method::OnlyHalfFolds => self.by_half_folds_alone(from, to, has_space),
            _ if !to.is_flat() => self.reach_shape(from, to, has_space),
            Method::Shears if has_space => self.among_flat(from, to, Moves::FLAT),
            Method::Folds if has_space => self.among_flat(from, to, Moves::HALF),
            Method::Gentle | Method::Transforms if has_space => self.for_hands(from, to, method),
            _ if from.size() > 12 => self.on_large_ring(from, to),
            Method::Shears => self.by_plainest(from, to, &[Moves::FLAT]),
            Method::Folds | Method::Gentle | Method::Transforms => {
                self.by_plainest(from, to, &[Moves::HALF, Moves::FLAT])
            }
        }
    }

    fn flatten(&mut self, from: &Board) -> Result<Route, NoRoute> {
        let states = in_three_dimensions(|moves| {
            self.search.find(from.state(), Wanted::Any(&State::is_flat), by_moves(from, moves))
        })?;
        Ok(Route::through(from, &states, true))
    }

    /// A plain search from both ends.
    fn directly(search: &mut Search, from: &Board, to: &Board, moves: Moves) -> Result<Route, NoRoute> {
        let states = search.find(from.state(), Wanted::Roots(Tree::with_roots([to.state()])), by_moves(from, moves))?;
        Ok(Route::through(from, &states, true))
    }

    fn space(&mut self, from: &Board, to: &Board, allowed: Allowed) -> Result<Space, NoRoute> {
        let table = self.table.map(|table| table.between(allowed, from, to));
        Space::new(&mut self.search, from, allowed, table)
    }

    fn through_space(&mut self, from: &Board, to: &Board, allowed: Allowed) -> Result<Route, NoRoute> {
        self.space(from, to, allowed)?.route(&mut self.search, from, to)
    }

    /// By the first of `flat_moves` that has a route, or else through three dimensions.
    fn by_plainest(&mut self, from: &Board, to: &Board, flat_moves: &[Moves]) -> Result<Route, NoRoute> {
        for &moves in flat_moves.iter().filter(|_| from.is_flat()) {
            match Self::directly(&mut self.search, from, to, moves) {
                Err(NoRoute::Exhausted) => {}
                outcome => return outcome,
            }
        }
        Self::directly(&mut self.search, from, to, Moves::SOLID)
    }

    fn among_flat(&mut self, from: &Board, to: &Board, moves: Moves) -> Result<Route, NoRoute> {
        let route = self.through_space(from, to, Allowed::any(moves))?;
        if route.is_shortest || !from.is_flat() {
            return Ok(route);
        }
        // Both may lie on one island outside the space, where a shear has left them.
        let nearby = self.search.within(NEARBY, |search| Self::directly(search, from, to, moves));
        Ok(nearby.unwrap_or(route))
    }

    fn by_half_folds_alone(&mut self, from: &Board, to: &Board, has_space: bool) -> Result<Route, NoRoute> {
        if has_space && from.is_planar() && to.is_planar() {
            let route = self.through_space(from, to, Allowed::any(Moves::HALF))?;
            if route.is_shortest {
                return Ok(route);
            }
        }
        Self::directly(&mut self.search, from, to, Moves::HALF)
    }

    fn reach_shape(&mut self, from: &Board, to: &Board, has_space: bool) -> Result<Route, NoRoute> {
        // The Master's moves are slow to list, and its search would seldom end well.
        let limit = if has_space && from.size() > 8 { 60_000 } else { MAX_STATES };
        match in_three_dimensions(|moves| self.search.within(limit, |search| Self::directly(search, from, to, moves))) {
            Err(NoRoute::GaveUp) if has_space => self.through_space(from, to, Allowed::any(Moves::HALF)),
            outcome => outcome,
        }
    }

    /// A gentle route, or one by transforms, and how it compares with the shortest.
    fn for_hands(&mut self, from: &Board, to: &Board, method: Method) -> Result<Route, NoRoute> {
        if from.state() == to.state() {
            return Ok(Route::through(from, &[], true));
        }
        let named = if method == Method::Transforms { by_transforms(&mut self.search, from, to)? } else { None };
        let route = match named {
            Some(route) => route,
            None if method == Method::Gentle => self.through_space(from, to, Allowed::GENTLE)?,
            None => return self.among_flat(from, to, Moves::HALF),
        };
        let any = Allowed::any(Moves::HALF);
        let is_cheap = from.is_flat() && self.table.is_none_or(|table| table.is_exact(any, from, to));
        let is_shortest =
            is_cheap && self.space(from, to, any)?.fewest_moves(&mut self.search, from, to)? == Some(route.cost());
        Ok(Route { is_shortest, ..route })
    }

    fn on_large_ring(&mut self, from: &Board, to: &Board) -> Result<Route, NoRoute> {
        let route = self.flatten(from)?;
        let (flat, known) = (route.end(from), ways_by_fold_outs(&mut self.search, to)?);
        match self.search.find(flat.state(), Wanted::Roots(known), by_moves(from, Moves::FLAT)) {
            // That flat state can be left only through three dimensions.
            Err(NoRoute::Exhausted) => Self::directly(&mut self.search, from, to, Moves::SOLID),
            onward => Ok(route.then(Route::through(&flat, &onward?, false))),
        }
    }
}
