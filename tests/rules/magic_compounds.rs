use crate::magic::{
    Board, Fold, Method, Moves, Position, Target, Transform, atlas, compound_ends, read_code, write_code,
};
use crate::play::link::{self, Opened};
use crate::play::magic::{Config, Game, instructions};
use crate::scene::View;
use crate::scene::magic::{Answer, Art, Figure, Kind, Look, Swing};

use super::support::{route, route_of, table};

const TWIST: &str = "5 compound +4 +4 0 0 +4 +4 0 0";

/// Every move of the table, from each of its ends.
fn every_move() -> Vec<(Board, Fold)> {
    let from =
        |board: Board| [board.compounds(), board.hand_motions()].concat().into_iter().map(move |fold| (board, fold));
    compound_ends().into_iter().flatten().map(|board| read_code(&write_code(&board)).unwrap()).flat_map(from).collect()
}

/// Lines are only ever added to this file: a link may hold any of these moves.
#[test]
fn every_move_that_was_ever_in_the_table_is_still_there() {
    let pinned: Vec<Vec<&str>> = table(include_str!("../data/compound-moves.tsv")).collect();
    for row in &pinned {
        let after = read_code(row[0]).unwrap().play(row[1].parse().unwrap()).unwrap();
        assert_eq!(after.state(), read_code(row[2]).unwrap().state(), "{row:?}");
    }
    for ends in compound_ends() {
        let [from, to] = ends.map(|end| write_code(&end));
        assert!(pinned.iter().any(|row| [row[0], row[2]] == [&from, &to]), "add {from} to {to}");
    }
}

#[test]
fn each_is_undone_written_linked_and_mirrored() {
    for (board, fold) in every_move() {
        let after = board.play(fold).unwrap();
        assert_eq!(after.play(fold.inverse()), Ok(board));
        assert_eq!(fold.to_string().parse(), Ok(fold));
        assert_eq!(board.mirrored().play(fold.mirrored()), Ok(after.mirrored()));
        assert_eq!(read_code(&write_code(&after)), Ok(after));
        let mut config = Config { game: Game::new(board), ..Config::default() };
        config.game.extend([[fold]]);
        assert_eq!(link::open(&link::write(&config).unwrap()), Opened::Whole(config));
    }
}

#[test]
fn each_is_on_the_board_within_three_presses_and_within_one_when_it_is_pointed_at() {
    for (at, (board, fold)) in every_move().into_iter().enumerate() {
        let view = View { longitude: 37.0 * at as f32, ..Look::USUAL_VIEW };
        let figure = Figure::still(&board, Look { view: Some(view), ..Look::board(Art::RINGS) });
        let grips = figure.grips(Some(fold));
        let home = &grips.all[grips.pointed_home().unwrap()];
        assert!(home.is_clear && matches!(home.answer(Kind::Toward), Answer::Make(choice) if choice.folds == [fold]));
        if board.compounds().contains(&fold) {
            assert!(figure.grips(None).all.iter().all(|grip| grip.choices.iter().any(|choice| choice.folds == [fold])));
        }
        assert!(instructions::spoken(&board, fold).to_string().starts_with("Hold tile"));
        for turned in [0.0, 0.5, 1.0] {
            let frame =
                Figure::new(&board, Some(Swing { fold, turned, followed: turned }), figure.look()).picture().frame;
            assert!(frame.size.is_finite() && frame.size.max_element() < 8.0);
        }
    }
}

#[test]
fn only_the_kind_that_names_them_has_them() {
    let board = atlas::all().into_iter().map(|shape| shape.board).find(|board| !board.compounds().is_empty()).unwrap();
    assert_eq!(board.legal(Moves::COMPOUND), [board.legal(Moves::SOLID), board.compounds()].concat());
    assert!(board.legal(Moves::SOLID).iter().all(|fold| fold.as_compound().is_none()));
    assert_eq!(Board::start(12).unwrap().compounds(), []);
}

#[test]
fn a_bad_one_is_refused_by_its_cause() {
    let refusal = |board: Board, text: &str| board.play(text.parse().unwrap()).unwrap_err().to_string();
    assert!(refusal(Board::default(), "5 compound 1 1 1 1 1 1 1 1").starts_with("no compound move that we know"));
    assert!(refusal(Board::start(12).unwrap(), TWIST).starts_with("no compound move that we know"));
    assert_eq!(refusal(Board::default(), "9 compound 1 1 1 1 1 1 1 1"), "this puzzle has no tile 9");
    for text in [
        "compound",
        "5 compound 1 1",
        "5,6 compound 0 0 0 0 0 0 0",
        "5 compound 8 0 0 0 0 0 0 0",
        "5 compound --1 0 0 0 0 0 0 0",
    ] {
        assert!(text.parse::<Fold>().unwrap_err().to_string().starts_with("write a compound move as"), "{text}");
    }
    assert_eq!(
        "5 Compound −1, +1, 1, 0, 0, 0, 0, -0".parse::<Fold>().unwrap().to_string(),
        "5 compound -1 +1 +1 0 0 0 0 0"
    );
}

#[test]
fn three_transforms_are_made_by_hand_from_every_rectangle() {
    let mut made = 0;
    for board in Position::catalog().iter().flat_map(|position| [position.board(), position.board().mirrored()]) {
        for way in [Transform::Twist, Transform::StarShift, Transform::LoopShift]
            .into_iter()
            .flat_map(|own| board.maneuvers(own))
        {
            let mut game = Game::new(board);
            game.extend([way.by_hand(&board).unwrap()]);
            assert_eq!((*game.end(), game.steps()[0].transform), (way.result, Some(way.transform)));
            made += 1;
        }
    }
    assert_eq!(made, 2 * 32 * 6);
}

#[test]
fn the_solver_finds_its_way_to_a_shape_that_needs_one_and_flattens_it() {
    let needs_one =
        |shape: &atlas::Shape| shape.route().is_some_and(|route| route.iter().any(|fold| fold.as_compound().is_some()));
    let shape = atlas::all().into_iter().filter(needs_one).min_by_key(atlas::Shape::difficulty).unwrap();
    assert_eq!(Some(route_of(&Board::default(), &shape.board, Method::Folds).cost()), shape.difficulty());
    assert!(shape.board.play_all(&route(&shape.board, Target::Flat, Method::Folds).unwrap()).unwrap().is_flat());
}
