use std::ops::ControlFlow;

use crate::magic::solver_parts::{Allowed, classify};
use crate::magic::{self, Board, Family, Method, Moves, Network, NoRoute, Position, Target, Transform, solve};
use crate::play::magic::Game;

use super::support::{distances, route_of, table};

#[test]
fn the_goal_is_ten_folds_from_the_start() {
    let route = Board::default().solve(&Position::goal().board()).unwrap();
    assert_eq!(route.len(), 10);
    assert_eq!(Board::default().play_all(&route).unwrap().position(), Some(Position::goal()));
}

/// Two of each family, which by symmetry stand for all.
fn some_of_each_family() -> Vec<Board> {
    let some = Family::ALL.into_iter().flat_map(|family| family.positions().step_by(9));
    some.map(|position| position.board()).collect()
}

#[test]
fn routes_between_planar_positions_are_as_short_as_a_plain_search_finds() {
    let mut longest = 0;
    for from in some_of_each_family() {
        let plain = distances(from, Moves::HALF, 30);
        for to in Position::catalog() {
            let route = from.solve(&to.board()).unwrap();
            assert_eq!(from.play_all(&route).unwrap().position(), Some(to));
            assert_eq!(route.len(), plain[&to.board().state()], "{from} to {to}");
            longest = longest.max(route.len());
        }
    }
    assert_eq!(longest, 19);
}

#[test]
fn no_route_says_why() {
    let mini = Board::start(4).unwrap();
    assert_eq!(mini.solve(&Board::default()), Err(NoRoute::Sizes));
    assert_eq!(mini.solve(&mini), Ok(vec![]));
    let goal = Target::Board(Position::goal().board());
    let cancelled = solve(&Board::default(), &goal, Method::Folds, |_| ControlFlow::Break(())).unwrap_err();
    assert_eq!(cancelled.to_string(), "the search was cancelled. A route may still exist");
}

#[test]
fn the_catalog_gets_the_listed_distances() {
    let found = magic::distances(&Board::default(), Method::Folds);
    let listed: Vec<usize> =
        table(include_str!("../data/magic-positions.tsv")).map(|row| row[2].parse().unwrap()).collect();
    assert_eq!(found, listed);
}

#[test]
fn any_position_is_within_four_transforms_of_any_other() {
    let transforms = |from: &Board, to: &Position| {
        let mut game = Game::new(*from);
        game.extend(route_of(from, &to.board(), Method::Transforms).steps);
        game.steps().iter().map(|step| step.transform.unwrap()).collect::<Vec<_>>()
    };
    let farthest = |from: &Board| Position::catalog().iter().map(|to| transforms(from, to).len()).max();
    assert_eq!(some_of_each_family().iter().filter_map(farthest).max(), Some(4));
    assert_eq!(transforms(&Board::default(), &Position::goal()), [Transform::Twist, Transform::FoldOut]);
}

#[test]
fn fold_outs_make_eight_groups_of_twelve_and_part_start_from_goal() {
    let mut groups: Vec<Vec<usize>> = (0..96).map(|place| Network::get().group(place)).collect();
    assert!(!groups[17].contains(&86));
    groups.iter_mut().for_each(|group| group.sort());
    groups.sort();
    groups.dedup();
    assert_eq!(groups.iter().map(Vec::len).collect::<Vec<_>>(), [12; 8]);
}

#[test]
fn gentle_routes_reach_every_position_and_cost_little_more() {
    let goal = Position::goal().board();
    let routes =
        Position::catalog().into_iter().map(|from| (from.board(), route_of(&from.board(), &goal, Method::Gentle)));
    let mut longest = 0;
    for ((from, route), fewest) in routes.zip(magic::distances(&goal, Method::Folds)) {
        assert!(from.along(&route.folds()).iter().all(|board| board.height() <= 3), "{from}");
        assert_eq!(route.is_shortest(), route.cost() == fewest, "{from}");
        longest = longest.max(route.cost());
    }
    assert_eq!((route_of(&Board::default(), &goal, Method::Gentle).cost(), longest), (11, 19));
}

#[test]
fn a_low_board_that_has_no_gentle_way_on_gets_home_over_a_higher_stack() {
    let (start, goal) = (Board::default(), Position::goal().board());
    let gentle = magic::census::whole_graph(&start, Allowed::GENTLE);
    let mut boards = distances(start, Moves::HALF, 30).into_keys().map(|state| start.with_state(state).settled());
    let stranded = boards.find(|board| board.height() <= 3 && gentle.place(classify(board).class).is_none()).unwrap();
    let route = route_of(&stranded, &goal, Method::Gentle).folds();
    assert!(stranded.along(&route).iter().any(|board| board.height() > 3));
}

#[test]
fn the_map_draws_the_route_that_the_solver_then_walks() {
    let network = Network::get();
    for (from, to) in (0..96).flat_map(|from| [7, 31, 58].map(|step| (from, (from * 5 + step) % 96))) {
        let [start, end] = [from, to].map(|place| network.positions[place].board());
        let route = solve(&start, &Target::Board(end), Method::Transforms, |_| ControlFlow::Continue(())).unwrap();
        let mut board = start;
        let walked = route.steps.iter().map(|folds| {
            board = board.play_all(folds).unwrap();
            network.place(&board).unwrap()
        });
        let drawn: Vec<usize> = network.route(from, to).iter().map(|step| step.to).collect();
        assert_eq!(drawn, walked.collect::<Vec<_>>(), "from {from} to {to}");
    }
}
