//! The rescue, as an owner meets it: a bunched toy, the steps of a route, and its checkpoints.

use fastrand::Rng;

use super::support::{distances, route_of};
use crate::magic::solver_parts::{classify, lookalikes};
use crate::magic::{Attempt, Board, Cell, Fold, Method, Moves, NoRoute, Plan, Position, Tile, Transform, next_plan};
use crate::play::magic::Game;
use crate::play::magic::bunch::Bunch;
use crate::play::magic::checkpoints::checkpoints;
use crate::play::magic::finder::{Finder, Lie};
use crate::play::stored::Stored;
use crate::scene::magic::threading::slants_downward;

fn counted(toy: &Board) -> Vec<Cell> {
    toy.tiles().map(|tile| toy.cell(tile)).collect()
}

fn planned(bunch: &Bunch) -> Result<Plan, NoRoute> {
    next_plan(&bunch.tiles, &bunch.attempts, &mut |_| std::ops::ControlFlow::Continue(()))
}

/// Answers as the owner of `toy` would, until it lies open. Returns all that was said.
fn open(mut toy: Board) -> Bunch {
    let mut bunch = Bunch { tiles: counted(&toy), ..Bunch::default() };
    while !bunch.is_open(toy.size()) {
        let onward = bunch.attempts.last().and_then(Attempt::onward);
        let plan = onward.unwrap_or_else(|| planned(&bunch).unwrap_or_else(|_| panic!("{toy}")));
        assert_eq!(plan.board.heights(), toy.heights());
        let after = plan.tried_on(&toy);
        toy = after.unwrap_or(toy);
        bunch.attempts.push(Attempt { plan, went: after.is_some() });
        assert!(bunch.attempts.len() < 70, "{toy}");
    }
    assert!(toy.is_planar());
    bunch
}

/// The figures of the manual, with `--nocapture`.
fn report(mut tries: Vec<usize>) {
    tries.sort();
    println!(
        "{} toys: {} tries in the median, and {} at most",
        tries.len(),
        tries[tries.len() / 2],
        tries[tries.len() - 1]
    );
}

fn held_anyhow(board: Board, random: &mut Rng) -> Board {
    let turns = (0..random.usize(..4)).map(|_| Fold::ROTATE).chain(random.bool().then_some(Fold::TURN_OVER));
    turns.fold(board.strung(random.bool()), |board, turn| board.turned(turn))
}

#[test]
fn every_class_of_flat_magic_is_opened_from_the_heights_of_its_stacks() {
    let (start, mut random) = (Board::default(), Rng::with_seed(1987));
    let mut classes: Vec<_> =
        distances(start, Moves::HALF, 30).into_keys().map(|state| classify(&start.with_state(state)).class).collect();
    classes.sort();
    classes.dedup();
    assert_eq!(classes.len(), 171);
    let mut tries = Vec::new();
    for class in classes {
        let toy = held_anyhow(start.with_state(class).settled(), &mut random);
        assert!(lookalikes(&counted(&toy)).iter().any(|board| classify(board).class == class), "{toy}");
        tries.push(open(toy).attempts.len());
    }
    report(tries);
}

#[test]
fn a_magic_that_is_folded_in_half_is_opened_however_it_is_strung_and_held() {
    let mut tries = Vec::new();
    for (fold, is_mirrored) in
        ["3,4,5,6 left over", "3,4,5,6 left under"].into_iter().flat_map(|fold| [(fold, false), (fold, true)])
    {
        let mut toy = Board::default().strung(is_mirrored).play(fold.parse().unwrap()).unwrap();
        for turn in [[Fold::ROTATE; 4].as_slice(), &[Fold::TURN_OVER], &[Fold::ROTATE; 3]].concat() {
            toy = toy.turned(turn);
            tries.push(open(toy).attempts.len());
        }
    }
    assert!(tries.iter().all(|&count| count <= 4), "a square has four edges to try: {tries:?}");
}

#[test]
fn so_are_masters_that_were_folded_at_random_with_shears_too() {
    let (mut random, mut tries) = (Rng::with_seed(12), Vec::new());
    for round in 0..15 {
        let moves = if round % 3 == 0 { Moves::FLAT } else { Moves::HALF };
        let toy = (0..6 + 4 * round).fold(Board::start(12).unwrap(), |board, _| {
            board.play(random.choice(board.legal(moves)).unwrap()).unwrap()
        });
        let (rows, room) = (toy.heights(), Bunch::room(12));
        assert!(
            rows.len().min(rows[0].len()) <= room.row as usize && rows.len().max(rows[0].len()) <= room.column as usize
        );
        tries.push(open(held_anyhow(toy, &mut random)).attempts.len());
    }
    report(tries);
}

#[test]
fn stacks_that_no_ring_makes_are_refused() {
    let at = |row, column| Cell { row, column };
    for tiles in
        [vec![at(0, 0); 8], [[at(0, 0); 4], [at(1, 1); 4]].concat(), vec![at(0, 0), at(0, 1), at(0, 2)], Vec::new()]
    {
        assert_eq!(planned(&Bunch { tiles, ..Bunch::default() }), Err(NoRoute::Exhausted));
    }
}

#[test]
fn the_answers_about_a_bunch_outlast_a_reload_and_older_answers_are_of_an_open_toy() {
    let toy =
        Board::default().play_all(&super::support::folds("3,4,5,6 left over; 3,4 down over; 2,3 left over")).unwrap();
    let finder = Finder { has_toy: true, lie: Some(Lie::Bunched), bunch: open(toy), ..Finder::default() };
    assert_eq!(Finder::from_text(&finder.to_text()), Some(finder.clone()));
    let text = finder.to_text();
    (0..text.len()).for_each(|end| _ = Finder::from_text(&text[..end]).map(|finder| finder.bunch.is_open(8)));
    let older = Finder::from_text("ringfold finder 1\n.a6e626e62").unwrap();
    assert_eq!((older.has_toy, older.lie), (true, Some(Lie::Open)));
}

#[test]
fn a_step_moves_the_smaller_side_and_a_checkpoint_is_never_far() {
    let mut random = Rng::with_seed(22);
    for size in [8, 12] {
        let (positions, goal) = (Position::all(size), Position::goal_of(size).unwrap().board());
        for round in 0..12 {
            let open = held_anyhow(random.choice(&positions).unwrap().board(), &mut random);
            let from =
                (0..round % 4 * 2).fold(open, |board, _| board.play(random.choice(board.folds()).unwrap()).unwrap());
            let folds = route_of(&from, &goal, if round % 2 == 0 { Method::Gentle } else { Method::Folds }).folds();
            assert!(folds.iter().all(|fold| 2 * fold.tile_numbers().len() <= size), "{from}: {folds:?}");
            let mut game = Game::new(from);
            game.extend(folds.iter().map(|&fold| vec![fold]));
            let steps = checkpoints(&game, 0);
            assert!(steps.windows(2).all(|pair| game.cost(pair[1]) - game.cost(pair[0]) <= 4));
            assert_eq!(game.cost(steps[steps.len() - 1]), game.cost(folds.len()));
        }
    }
}

#[test]
fn one_look_at_a_known_tile_tells_the_stringing() {
    assert!(slants_downward(&Board::default(), Tile::FIRST));
    for board in Position::catalog().iter().map(Position::board) {
        for tile in board.tiles() {
            assert_ne!(slants_downward(&board, tile), slants_downward(&board.mirrored(), tile));
            assert_ne!(slants_downward(&board, tile), slants_downward(&board, board.next(tile)), "like a chessboard");
        }
    }
}

#[test]
fn the_mini_and_the_master_have_their_shifts() {
    let results = |size, transform| {
        let mut results: Vec<String> =
            Board::start(size).unwrap().maneuvers(transform).iter().map(|way| way.result.to_string()).collect();
        results.sort();
        results
    };
    assert_eq!(results(12, Transform::StarShift).len(), 2);
    assert!(results(12, Transform::StarShift).contains(&"2* 3 4* 5 6* 7 / 1* 12 11* 10 9* 8".to_owned()));
    let mut reached = vec![Board::start(4).unwrap()];
    for at in 0..8 {
        for way in reached[at].all_maneuvers() {
            if reached.iter().all(|known| known.state() != way.result.state()) {
                reached.push(way.result);
            }
        }
    }
    assert_eq!(reached.len(), Position::all(4).len(), "the two shifts reach every position of the Mini");
}

#[test]
fn what_was_said_of_one_toy_outlasts_the_other_and_counting_again() {
    use crate::play::magic::finder::{Finder, Lie};
    use crate::play::stored::Stored;

    let bunch = Bunch { tiles: counted(&Board::default())[..3].to_vec(), ..Bunch::default() };
    let mut finder = Finder { has_toy: true, lie: Some(Lie::Bunched), bunch: bunch.clone(), ..Finder::default() };
    let before = finder.clone();
    finder.start_over(true);
    assert_eq!((finder.lie, &finder.bunch), (None, &Bunch::default()));
    finder = Finder::read(&finder.write());
    finder.choose_toy(false);
    assert_eq!(finder, before);

    finder.start_over(false);
    finder.start_over(false);
    let mut again = Finder::read(&finder.write()).bunch;
    assert!(again.tiles.is_empty() && again.can_undo());
    again.undo();
    assert_eq!(again, bunch);
}

#[test]
fn each_loop_of_each_job_of_threading_keeps_its_own_place() {
    use crate::play::magic::threading::Threading;
    use crate::play::stored::Stored;

    let board = Board::default();
    let begun = Threading { chosen: 2, filled: 5, ..Threading::default().for_job(&board, false) };
    assert_eq!(begun.for_job(&board, false), begun);
    for other in [begun.for_job(&board, true), begun.for_job(&board.mirrored(), false)] {
        assert_eq!((other.chosen, other.filled), (0, 0));
        let again = Threading::read(&Threading { filled: 1, ..other }.write()).for_job(&board, false);
        assert_eq!((again.chosen, again.filled), (2, 5));
    }
    assert_eq!([begun.with_loop(3).filled, begun.with_loop(3).with_loop(2).filled], [0, 5]);
    assert_eq!(begun.with_loop(3).with_doubled(true).with_loop(2).filled, 0);
}
