use ringfold::magic::{Board, Fold, Moves, Network, NoRoute, Position, Survey};
use ringfold::play::magic::finder::{Question, stringing_test};

use crate::support::{distances, table};

#[test]
fn the_goal_is_ten_folds_from_the_start() {
    let route = Board::default().solve(&Position::goal().board()).unwrap();
    assert_eq!(route.len(), 10);
    assert_eq!(Board::default().play_all(&route).unwrap().position(), Some(Position::goal()));
}

/// Half of the catalog for each of two tests, which then run side by side.
fn longest_route_from(starts: &[Position]) -> usize {
    let mut longest = 0;
    for from in starts.iter().map(Position::board) {
        let plain = distances(from, Moves::HALF, 30);
        for to in Position::catalog() {
            let route = from.solve(&to.board()).unwrap();
            assert_eq!(from.play_all(&route).unwrap().position(), Some(to));
            assert_eq!(route.len(), plain[&to.board().state()], "{from} to {to}");
            longest = longest.max(route.len());
        }
    }
    longest
}

#[test]
fn routes_from_the_first_48_positions_are_shortest() {
    assert_eq!(longest_route_from(&Position::catalog()[..48]), 19);
}

#[test]
fn routes_from_the_last_48_positions_are_shortest() {
    assert_eq!(longest_route_from(&Position::catalog()[48..]), 19);
}

#[test]
fn no_route_says_why() {
    let mini = Board::start(4).unwrap();
    assert_eq!(mini.solve(&Board::default()), Err(NoRoute::Sizes));
    assert_eq!(mini.solve(&mini), Ok(vec![]));
}

#[test]
fn the_survey_finds_the_listed_distances() {
    let targets: Vec<Board> = Position::catalog().iter().map(Position::board).collect();
    let mut survey = Survey::new(&Board::default(), &targets);
    let found = std::iter::repeat_with(|| survey.advance(500)).flatten().next().unwrap();
    let listed: Vec<usize> =
        table(include_str!("../data/magic-positions.tsv")).map(|row| row[2].parse().unwrap()).collect();
    assert_eq!(found, listed);
}

#[test]
fn any_position_is_within_four_transforms_of_any_other() {
    let network = Network::get();
    let mut longest = 0;
    for (from, to) in (0..96).flat_map(|from| (0..96).map(move |to| (from, to))) {
        let route = network.route(from, to);
        assert_eq!(route.last().map_or(from, |link| link.to), to);
        longest = longest.max(route.len());
    }
    assert_eq!(longest, 4);
    let names: Vec<_> = network.route(17, 86).iter().map(|link| link.transform.to_string()).collect();
    assert_eq!(names, ["twist", "fold-out"]);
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
fn four_questions_tell_every_way_that_a_toy_can_lie() {
    let mut boards = Question::Shape.choices(None);
    for (question, choices) in [(Question::LandmarkPlace, 8), (Question::LandmarkTurn, 4), (Question::Rest, 2)] {
        let count = boards.len();
        boards = boards.iter().flat_map(|like| question.choices(Some(like))).collect();
        assert_eq!(boards.len(), count * choices);
    }
    let texts: std::collections::HashSet<_> = boards.iter().map(Board::to_string).collect();
    assert_eq!(texts.len(), 96 * 4);
}

#[test]
fn every_position_has_a_test_for_mirror_stringing() {
    for front in Position::catalog().iter().map(Position::board) {
        for board in [front, front.play(Fold::TURN_OVER).unwrap()] {
            let test = stringing_test(&board).unwrap();
            assert!(board.play_all(&test).is_ok());
            assert!(board.mirrored().play(test[0]).unwrap().play(test[1]).is_err());
        }
    }
}
