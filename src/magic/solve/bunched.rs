//! Opening a flat toy of which only the heights of the stacks are known.
//!
//! Many boards look like that. Each fold that is tried, whether it goes or not, rules some of them out.

use rustc_hash::FxHashMap;

use super::classes::Allowed;
use super::lookalikes::lookalikes;
use super::master::Table;
use super::search::{NoRoute, Progress, Search, Tree, Wanted};
use super::symmetry::classify;
use super::transforms::states_through;
use crate::magic::catalog::Position;
use crate::magic::engine::{Fold, Moves, folds_through};
use crate::magic::model::{Board, Cell, State, Tile, Tiles, Vector, Way};

/// So many of the boards that are left are enough to tell how likely a fold is to go.
const SAMPLE: usize = 1500;
/// With no more than these left, it is quicker to take one for the toy than to tell them apart.
const FEW: usize = 8;
/// Beside 1 for a fold that halves the boards.
const WORTH_OF_A_CELL: f32 = 0.3;

/// After so many classes, it is likelier that a shear has left the toy where half folds do not lead back.
const HALF_FOLD_LIMIT: usize = 60_000;

/// Folds to try, on a board that looks like the toy.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Plan {
    pub board: Board,
    /// Each can be played after those before it, and there is at least one.
    pub folds: Vec<Fold>,
}

/// The first fold of a plan was tried.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Attempt {
    pub plan: Plan,
    pub went: bool,
}

/// A fold as it is seen: its way, and the centre and the layer of each tile that goes, with where that lands.
type Seen = (Way, Vec<([i8; 3], usize, [i8; 3])>);

impl Plan {
    pub fn after_first(&self) -> Board {
        self.board.play(self.folds[0]).expect("a plan can be played")
    }

    /// The board after the first fold is made on `other`, by the same layers and to the same place, if it goes there.
    pub fn tried_on(&self, other: &Board) -> Option<Board> {
        let fold = self.folds[0];
        let in_its_place = |tile| other.pile(self.board.centre(tile)).get(layer(&self.board, tile)).copied();
        let theirs = Fold { tiles: Some(fold.tiles?.iter().map(in_its_place).collect::<Option<Tiles>>()?), ..fold };
        (seen(other, theirs)? == seen(&self.board, fold)?).then(|| other.play(theirs).ok())?
    }
}

impl Attempt {
    /// The rest of its plan, if that still holds.
    pub fn onward(&self) -> Option<Plan> {
        let folds = self.plan.folds[1..].to_vec();
        (self.went && !folds.is_empty()).then(|| Plan { board: self.plan.after_first(), folds })
    }
}

/// What to try next on a toy that had a tile in each of `tiles` before the `attempts`.
///
/// Following each plan until a fold will not go ends with the toy open: each plan rules out a board, spreads the toy
/// over more cells, or opens it.
///
/// # Errors
/// [`NoRoute::Exhausted`], if no board that flat moves can open fits all that was said; or the search's own.
pub fn next_plan(tiles: &[Cell], attempts: &[Attempt], progress: Progress) -> Result<Plan, NoRoute> {
    let follow = |board: Board| {
        attempts.iter().try_fold(board, |board, attempt| match (attempt.plan.tried_on(&board), attempt.went) {
            (after, true) => after,
            (after, false) => after.is_none().then_some(board),
        })
    };
    let boards: Vec<Board> =
        lookalikes(tiles).into_iter().filter_map(follow).filter(|board| !board.is_planar()).collect();
    if let Some(plan) = opening_at_once(&boards).or_else(|| most_telling(&boards).filter(|_| boards.len() > FEW)) {
        return Ok(plan);
    }
    let mut search = Search::new(progress);
    match search.within(HALF_FOLD_LIMIT, |search| nearest_way_open(search, &boards, Moves::HALF)) {
        Err(NoRoute::Exhausted | NoRoute::GaveUp) => nearest_way_open(&mut search, &boards, Moves::FLAT),
        outcome => outcome,
    }
}

fn layer(board: &Board, tile: Tile) -> usize {
    board.mates_toward(tile, Vector::NEG_Z).len()
}

fn seen(board: &Board, fold: Fold) -> Option<Seen> {
    let after = board.play_in_place(fold).ok()?;
    let going = |tile| (board.centre(tile).to_array(), layer(board, tile), after.centre(tile).to_array());
    let mut going: Vec<_> = fold.tiles?.iter().map(going).collect();
    going.sort_unstable();
    Some((fold.way, going))
}

fn stacks(board: &Board) -> usize {
    board.tiles().filter(|&tile| layer(board, tile) == 0).count()
}

/// Of all the ways to be bunched, a single fold is the commonest, and only a few tries rule it out.
fn opening_at_once(boards: &[Board]) -> Option<Plan> {
    let has_two_layers = |board: &&Board| board.tiles().all(|tile| layer(board, tile) < 2);
    boards.iter().filter(has_two_layers).find_map(|&board| {
        let opens = |&fold: &Fold| board.play(fold).is_ok_and(|after| after.is_planar());
        let fold = board.folds().into_iter().filter(opens).min_by_key(|fold| fold.tiles.map(Tiles::len))?;
        Some(Plan { board, folds: vec![fold] })
    })
}

/// The fold that tells the most of `boards` apart, with some weight for spreading the toy out.
fn most_telling(boards: &[Board]) -> Option<Plan> {
    let (mut tallies, mut places) = (Vec::new(), FxHashMap::default());
    let sample: Vec<&Board> = boards.iter().step_by(boards.len() / SAMPLE + 1).collect();
    for &board in &sample {
        for fold in board.folds().into_iter().filter(|fold| 2 * fold.tiles.map_or(0, Tiles::len) <= board.size()) {
            let (way, going) = seen(board, fold)?;
            let place = *places.entry((way.spin().to_array(), going)).or_insert_with(|| {
                tallies.push((0, Plan { board: *board, folds: vec![fold] }));
                tallies.len() - 1
            });
            tallies[place].0 += 1;
        }
    }
    let worth = |(count, plan): &(usize, Plan)| {
        let (chance, spread) =
            (*count as f32 / sample.len() as f32, stacks(&plan.after_first()) as f32 - stacks(&plan.board) as f32);
        4.0 * chance * (1.0 - chance) + WORTH_OF_A_CELL * chance * spread
    };
    let best = tallies.into_iter().max_by(|one, other| worth(one).total_cmp(&worth(other)))?;
    (worth(&best) > 0.0).then_some(best.1)
}

/// All the way open, from whichever of `boards` is nearest to that. Some of them no toy can reach, and one search from
/// all at once does not lose itself among those.
fn nearest_way_open(search: &mut Search, boards: &[Board], moves: Moves) -> Result<Plan, NoRoute> {
    let toy = boards.first().ok_or(NoRoute::Exhausted)?;
    let planar =
        || Tree::with_roots(Position::all(toy.size()).iter().map(|position| classify(&position.board()).class));
    // The Master's table is a wide target, and from there a planar board is near.
    let first_target =
        if toy.size() == 12 { Tree::with_roots(Table::MASTER.classes(Allowed::any(Moves::HALF))) } else { planar() };
    let (own, mut steps): (Vec<State>, _) =
        (boards.iter().map(|board| classify(board).class).collect(), Allowed::any(moves).steps(toy));
    // No ring has the empty state, so it can stand before them all.
    let from_all = |class, visit: &mut dyn FnMut(State)| match class {
        State::EMPTY => own.iter().copied().for_each(visit),
        _ => steps(class, visit),
    };
    let mut classes = search.find(State::EMPTY, Wanted::Roots(first_target), from_all)?;
    classes.extend(search.find(classes[classes.len() - 1], Wanted::Roots(planar()), steps)?);
    let from = boards[own.iter().position(|&class| class == classes[0]).expect("the way begins at one of them")];
    let states = states_through(&from, &classes[1..], moves);
    let open = states.iter().position(|&state| from.with_state(state).is_planar()).expect("the way ends open");
    Ok(Plan { board: from, folds: folds_through(&from, &states[..=open]) })
}
