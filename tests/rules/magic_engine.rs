use crate::magic::{Board, Fold, Moves, Position, twist};
use proptest::prelude::*;

use super::support::{board, census, distances, folds, seeded, table, walk};

#[test]
fn half_folds_reach_17088_states_and_exactly_the_catalog() {
    let start = Board::default();
    let found = distances(start, Moves::HALF, 30);
    assert_eq!(found.len(), 17_088);
    let by_distance = [
        1, 8, 32, 97, 201, 400, 456, 661, 924, 1161, 1294, 1554, 1656, 1711, 1726, 1472, 1352, 1092, 720, 232, 148,
        140, 50,
    ];
    assert_eq!(census(&found), by_distance);

    let planar = found
        .iter()
        .filter_map(|(&state, distance)| Some(format!("{}\t{distance}", start.with_state(state).position()?)));
    let mut planar: Vec<_> = planar.collect();
    let mut listed: Vec<_> =
        table(include_str!("../data/magic-positions.tsv")).map(|row| row[1..].join("\t")).collect();
    planar.sort();
    listed.sort();
    assert_eq!(planar, listed);
}

#[test]
fn every_fold_of_every_flat_state_is_undone_by_its_inverse() {
    let start = Board::default();
    let (mut count, mut straddling) = (0, 0);
    for state in distances(start, Moves::HALF, 30).into_keys() {
        let board = start.with_state(state).settled();
        for both in board.folds().chunks(2) {
            count += 1;
            straddling += usize::from(both.iter().all(|&fold| board.straddles(board.motion(fold).unwrap())));
            for &fold in both {
                assert_eq!(board.play_all(&[fold, fold.inverse()]), Ok(board), "{fold} from {board}");
            }
        }
    }
    assert_eq!((count, straddling), (115_712, 6_400));
}

#[test]
fn quarter_folds_collide_as_counted() {
    assert_eq!(census(&distances(Board::default(), Moves::QUARTER, 8)), [1, 8, 20, 80, 207, 514, 1034, 1885, 2778]);
}

#[test]
fn the_published_routes_replay_stack_for_stack() {
    let unmarked = |board: Board| board.to_string().replace(['*', '\'', '<', '>', 'c'], "");
    let (mut board, mut checked) = (Board::default(), 0);
    for line in
        include_str!("../data/magic-routes.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if line.starts_with('[') {
            board = Board::default();
        } else if let Some(position) = line.strip_prefix("= ") {
            assert_eq!(board.position().unwrap().to_string(), position);
        } else {
            let (fold, stacks) = line.split_once("  ").unwrap();
            assert!(board.flaps(Moves::HALF).contains(&fold.parse().unwrap()), "{fold} is on offer");
            board = board.play(fold.parse().unwrap()).unwrap();
            assert_eq!(unmarked(board), stacks.trim());
            checked += 1;
        }
    }
    assert_eq!(checked, 20);
}

#[test]
fn refusals_name_their_cause() {
    let refusal = |text: &str| Board::default().play_all(&folds(text)).unwrap_err().to_string();
    assert_eq!(refusal("9 left over"), "this puzzle has no tile 9");
    assert_eq!(refusal("1,3 left over"), "tiles 1,3 are not one unbroken run of the ring");
    assert_eq!(refusal("1,2 down over"), "the strings do not hinge there");
    assert_eq!(
        refusal("4,5 right over"),
        "those tiles lie on the other side of their hinge, so they would go left under"
    );
    assert_eq!(refusal("4,5 left over; 4,5 right under"), "tile 3 is in the way of tile 4");
    assert!(refusal("1,8 right over; 1,2,7,8 right over; 4,5 left over").contains("too short to wrap round tile"));
}

#[test]
fn hinges_on_one_edge_never_interleave() {
    let doubled = Board::default().play_all(&folds("3,4,5,6 left over")).unwrap();
    assert_eq!(doubled.to_string(), "1-4'* 2*-3' / 8-5'* 7*-6'");
    // Only rule 4 is broken when the two left stacks are put the other way up.
    let crossed = "4'*-1 2*-3' / 5'*-8 7*-6'".parse::<Board>().unwrap_err();
    assert_eq!(crossed.to_string(), "the hinges after tiles 1 and 3 would pass through each other");
}

#[test]
fn the_mini_reaches_four_positions_by_half_folds() {
    let start = Board::start(4).unwrap();
    let planar = distances(start, Moves::HALF, 30).into_keys().filter(|&state| start.with_state(state).is_planar());
    assert_eq!(planar.count(), 4);
}

#[test]
fn turning_the_whole_puzzle_keeps_its_position() {
    let turned = Position::goal().board().play_all(&[Fold::TURN_OVER, Fold::ROTATE]).unwrap();
    assert_eq!(turned, board(". 5'> 4'> / 7'< 6'< 3'< / 8'> 1'> 2'>"));
    assert_eq!(turned.position(), Some(Position::goal()));
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_walk_on_any_ring_can_be_walked_back((start, walk) in prop_oneof![walk(&[4, 6, 8, 10, 12, 16], Moves::SOLID), walk(&[4, 8, 12], Moves::FLAT)]) {
        let back: Vec<Fold> = walk.iter().rev().map(|fold| fold.inverse()).collect();
        prop_assert_eq!(start.play_all(&walk).unwrap().play_all(&back), Ok(start));
    }

    #[test]
    fn no_move_changes_the_twist((start, walk) in prop_oneof![walk(&[4, 6, 8, 12, 16], Moves::SOLID), walk(&[4, 8, 12], Moves::FLAT)]) {
        for made in 0..=walk.len() {
            prop_assert_eq!(twist(&start.play_all(&walk[..made]).unwrap()), 0);
        }
    }

    #[test]
    fn a_mirror_toy_exchanges_over_and_under((start, walk) in walk(&[8, 12], Moves::HALF)) {
        let mirrored: Vec<Fold> = walk.iter().map(|fold| fold.mirrored()).collect();
        prop_assert_eq!(start.mirrored().play_all(&mirrored), Ok(start.play_all(&walk).unwrap().mirrored()));
    }
}

#[test]
fn every_move_keeps_the_stacks_in_step_with_the_poses() {
    let mut random = fastrand::Rng::with_seed(12);
    for (size, moves) in [(8, Moves::COMPOUND), (12, Moves::FLAT), (12, Moves::SOLID)] {
        let mut board = Board::start(size).unwrap();
        for _ in 0..300 {
            board = board.play(random.choice(board.legal(moves)).unwrap()).unwrap();
            assert!(board.tiles().all(|tile| board.stack(tile) == board.tiles_at(board.centre(tile))), "{board}");
        }
    }
}
