use ringfold::magic::{Board, NoRoute, Position};

#[test]
fn the_goal_is_ten_folds_from_the_start() {
    let route = Board::default().solve(&Position::goal().board()).unwrap();
    assert_eq!(route.len(), 10);
    assert_eq!(Board::default().play_all(&route).unwrap().position(), Some(Position::goal()));
}

#[test]
fn no_route_says_why() {
    let mini = Board::start(4).unwrap();
    assert_eq!(mini.solve(&Board::default()), Err(NoRoute::Sizes));
    assert_eq!(mini.solve(&mini), Ok(vec![]));
}
