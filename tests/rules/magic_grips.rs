//! The board under a hand: presses, drags and keys, by hit-testing, and the room that motion takes.

use std::collections::HashSet;

use fastrand::Rng;
use glam::Vec2;

use super::support::{distances, folds};
use crate::magic::{Board, Fold, Moves, State};
use crate::scene::magic::{Answer, Art, Fan, Figure, Grip, Grips, Kind, Look, Swing};
use crate::scene::{Picture, Segment, Shape, View};

fn figure(board: &Board, view: Option<View>) -> Figure {
    Figure::still(board, Look { view, ..Look::board(Art::RINGS) })
}

fn deepest(board: &Board) -> usize {
    board.tiles().map(|tile| board.stack(tile).len()).max().unwrap()
}

/// Random walks on each toy, flat and in 3D from any side, with the moves that the board offers there.
fn samples(steps: usize) -> Vec<(Board, Option<View>, Moves)> {
    let (mut random, mut samples) = (Rng::with_seed(1987), Vec::new());
    for (size, is_solid) in [4, 8, 12].into_iter().flat_map(|size| [(size, false), (size, true)]) {
        let flat = if size == 8 { Moves::HALF } else { Moves::FLAT };
        let (mut board, moves) = (Board::start(size).unwrap(), if is_solid { Moves::SOLID } else { flat });
        for _ in 0..steps {
            let view = View { latitude: random.f32() * 160.0 - 80.0, longitude: random.f32() * 360.0 };
            samples.push((board, is_solid.then_some(view), moves));
            // The deeper of two, since a plain walk seldom piles the tiles up.
            let next = [(); 2].map(|()| board.play(random.choice(board.legal(moves)).unwrap()).unwrap());
            board = next.into_iter().max_by_key(deepest).unwrap();
        }
    }
    samples
}

/// The grips that a press on their own spots comes to.
fn pressable(grips: &Grips) -> impl Iterator<Item = &Grip> {
    let is_hit = |(at, grip): &(usize, &Grip)| grips.at(grip.spot) == Some((*at, false));
    grips.all.iter().enumerate().filter(is_hit).map(|(_, grip)| grip)
}

fn reached<'a>(board: &Board, grips: impl Iterator<Item = &'a Grip>) -> HashSet<State> {
    let choices = grips.flat_map(|grip| &grip.choices).filter(|choice| choice.kind != Kind::FoldOut);
    choices.map(|choice| board.play_all(&choice.folds).unwrap().state()).collect()
}

fn legal(board: &Board, moves: Moves) -> HashSet<State> {
    board.neighbours(moves).iter().map(Board::state).collect()
}

#[test]
fn every_fold_of_every_flat_magic_is_among_the_choices_of_an_edge() {
    let start = Board::default();
    for state in distances(start, Moves::HALF, 30).into_keys() {
        let board = start.with_state(state).settled();
        let grips = figure(&board, None).grips(None);
        assert_eq!(reached(&board, pressable(&grips)), legal(&board, Moves::HALF), "{board}");
        assert!(grips.all.iter().flat_map(|grip| &grip.choices).all(|choice| choice.kind != Kind::Hidden));
    }
}

#[test]
fn every_move_of_every_toy_is_reached_by_pointer_and_by_keys_and_has_a_name() {
    let samples = samples(150);
    for (board, view, moves) in &samples {
        let (grips, legal) = (figure(board, *view).grips(None), legal(board, *moves));
        assert_eq!(reached(board, pressable(&grips)), legal, "{board} {view:?}");
        for toward in [Vec2::X, Vec2::NEG_Y] {
            let stops = std::iter::successors(grips.next(None, toward), |&at| grips.next(Some(at), toward));
            assert_eq!(reached(board, stops.take(48).map(|at| &grips.all[at])), legal, "{board} {view:?}");
        }
        let named = grips.listed.iter().filter(|folds| folds.len() == 1);
        assert_eq!(named.map(|folds| board.play(folds[0]).unwrap().state()).collect::<HashSet<_>>(), legal);
    }
    assert!(samples.iter().filter(|(board, ..)| deepest(board) >= 4).count() > 200);
}

#[test]
fn a_toy_that_is_seen_edge_on_still_has_a_grip_for_each_move() {
    for (board, ..) in samples(12) {
        for (latitude, longitude) in [(0.0, 0.0), (0.0, 90.0), (40.0, 90.0), (-20.0, 270.0), (86.0, 0.0), (90.0, 0.0)] {
            let figure = figure(&board, Some(View { latitude, longitude }));
            let grips = figure.grips(None);
            assert!(reached(&board, grips.all.iter()).is_superset(&legal(&board, Moves::SOLID)), "{board}");
            assert!(grips.at_far_right() < grips.all.len());
            for grip in &grips.all {
                let pull = grips.pull(&figure, grip.spot, grip.spot + Vec2::X, Kind::Toward);
                assert!(pull.is_none_or(|pull| board.play(pull.what).is_ok()), "{board}");
            }
        }
    }
}

#[test]
fn one_press_anywhere_on_the_start_folds_it_toward_the_viewer() {
    let grips = figure(&Board::default(), None).grips(None);
    let pressed = |x, y, wanted| match grips.all[grips.at(Vec2::new(x, y)).unwrap().0].answer(wanted) {
        Answer::Make(choice) => choice.folds[0].to_string(),
        other => panic!("{other:?} at {x} {y}"),
    };
    for (column, row) in (-22..=22).flat_map(|column| (-12..=12).map(move |row| (column, row))) {
        assert!(pressed(column as f32 / 10.0, row as f32 / 10.0, Kind::Toward).ends_with("over"));
    }
    assert_eq!(pressed(1.2, 0.5, Kind::Toward), "4,5 left over");
    assert_eq!(pressed(2.0, 0.5, Kind::Away), "4,5 left under");
    assert_eq!(pressed(0.1, -0.5, Kind::Toward), "3,4,5,6 left over");
    assert_eq!(pressed(0.5, 0.1, Kind::Toward), "1,2,3,4 down over");
}

#[test]
fn a_press_on_a_seam_folds_the_smaller_side() {
    let grips = figure(&Board::default(), None).grips(None);
    let aimed = |x, y| match grips.all[grips.aimed_at(Vec2::new(x, y)).unwrap().0].answer(Kind::Toward) {
        Answer::Make(choice) => choice.folds[0].to_string(),
        other => panic!("{other:?} at {x} {y}"),
    };
    assert_eq!([aimed(1.0, 0.5), aimed(1.08, 0.5)], ["4,5 left over"; 2]);
    assert_eq!([aimed(-1.0, 0.5), aimed(-1.08, 0.5)], ["1,8 right over"; 2]);
    assert_eq!([aimed(1.0, -0.96), aimed(1.08, -0.96)], ["5,6,7,8 up over"; 2], "its end is the outer edge's");
    assert_eq!(aimed(1.85, 0.1), "4,5 left over", "and so is a near miss of that edge");
    assert_eq!(aimed(0.93, 0.5), "1,2,3,6,7,8 right over");
}

#[test]
fn each_leaf_of_a_fanned_stack_has_a_sixth_of_a_tile_to_press() {
    let mut fans = 0;
    for (board, ..) in samples(60).into_iter().filter(|(_, view, _)| view.is_none()) {
        let resting = figure(&board, None);
        for (grip, fan) in resting.grips(None).all.iter().filter_map(|grip| Some((grip, Fan::of(&resting, grip)?))) {
            let points = (-40..40).flat_map(|x| (-40..40).map(move |y| Vec2::new(x as f32, y as f32) / 12.0));
            let hits = Vec::from_iter(points.filter_map(|point| fan.choice_at(point)));
            // A tile has 144 of these points.
            let is_roomy = |leaf: &usize| hits.iter().filter(|&hit| hit == leaf).count() >= 144 / 6;
            let pressed: HashSet<usize> = (0..grip.choices.len()).filter(is_roomy).collect();
            let toward = (0..grip.choices.len()).filter(|&at| grip.choices[at].kind == Kind::Toward);
            assert_eq!(pressed, toward.collect(), "{board}");
            fans += 1;
        }
    }
    assert!(fans > 300, "{fans}");
}

#[test]
fn a_stack_does_not_fan_when_a_leaf_would_swing_out_of_sight() {
    for (position, name) in
        [("2 6'-7*c-8'c-1* / 3c-4'* 5'", "4,5,6,7 up over"), ("3'*-2-1'*c-8c 7* / 4'* 6*-5'c", "2,3,4,5 up over")]
    {
        let resting = figure(&position.parse().unwrap(), None);
        let grips = resting.grips(None);
        let grip = grips.all.iter().find(|grip| grip.choices.iter().any(|choice| choice.folds == folds(name))).unwrap();
        assert_eq!(grip.answer(Kind::Toward), Answer::Ask, "{position}");
        assert!(Fan::of(&resting, grip).is_none(), "{position}");
    }
}

#[test]
fn a_drag_takes_the_smallest_flap_that_can_go_that_way() {
    let figure = figure(&Board::default(), None);
    let grab = |from: (f32, f32), to: (f32, f32), wanted| {
        figure.grips(None).pull(&figure, from.into(), to.into(), wanted).map(|pull| pull.what.to_string())
    };
    assert_eq!(grab((1.5, 0.5), (1.2, 0.5), Kind::Toward).unwrap(), "4,5 left over");
    assert_eq!(grab((0.5, 0.5), (0.2, 0.5), Kind::Away).unwrap(), "3,4,5,6 left under");
    assert_eq!(grab((0.5, 0.5), (0.5, 0.2), Kind::Toward).unwrap(), "1,2,3,4 down over");
    assert_eq!(grab((1.5, 0.5), (1.8, 0.5), Kind::Toward), None);
}

#[test]
fn one_press_on_the_dot_makes_whatever_is_pointed_at() {
    let mut random = Rng::with_seed(96);
    for (board, view, _) in samples(40) {
        let kinds = [Moves::HALF, Moves::FLAT, Moves::SOLID];
        let mut moves = board.legal(if view.is_some() { kinds[random.usize(..3)] } else { Moves::FLAT });
        moves.push(Fold::TURN_OVER);
        let pointed = random.choice(moves).unwrap();
        let grips = figure(&board, view).grips(Some(pointed));
        let (at, _) = grips.at(grips.all[grips.pointed_home().unwrap()].spot).unwrap();
        let Answer::Make(choice) = grips.all[at].answer(Kind::Toward) else { panic!("{pointed} on {board}") };
        assert_eq!(choice.folds, [pointed], "the side that is outlined is the side that moves");
    }
}

#[test]
fn no_two_choices_of_an_edge_have_the_same_picture() {
    let mut pairs = 0;
    for (board, view, _) in samples(30) {
        let figure = figure(&board, view);
        for grip in figure.grips(None).all.iter().filter(|grip| grip.is_clear) {
            let signs: Vec<_> =
                grip.choices.iter().map(|choice| (&choice.folds, choice.sign(&figure).shapes)).collect();
            for (at, (folds, sign)) in signs.iter().enumerate() {
                assert!(
                    signs[..at].iter().all(|(other, own)| other == folds || own != sign),
                    "{board} {view:?} {:?}",
                    grip.choices
                );
                pairs += at;
            }
        }
    }
    assert!(pairs > 1000, "{pairs}");
}

#[test]
fn a_single_tap_moves_only_the_line_at_its_edge_or_the_top_of_each_stack() {
    let mut made = 0;
    for (board, view, _) in samples(240) {
        let figure = figure(&board, view);
        for grip in figure.grips(None).all.iter().filter(|grip| figure.folds_at_once(grip, Kind::Toward)) {
            let fold = grip.likeliest(Kind::Toward).unwrap().folds[0];
            let (own, rows) = (board.cell(grip.tile), board.rows());
            let mut line: Vec<_> = match grip.out.x {
                0 => rows[own.row as usize].concat(),
                _ => rows.iter().flat_map(|row| row[own.column as usize].clone()).collect(),
            };
            let mut tops: Vec<_> = rows.concat().iter().filter_map(|stack| stack.get(1..)?.last().copied()).collect();
            line.sort();
            tops.sort();
            assert!([line, tops].contains(&fold.tiles.unwrap().iter().collect()), "{fold} on {board}");
            assert!(view.is_none() && fold.to_string().ends_with("over"), "{fold} on {board}");
            made += 1;
        }
    }
    assert!(made > 300, "{made}");
}

#[test]
fn an_outer_edge_has_an_arrowhead_only_if_it_folds_and_two_if_it_first_shows_or_asks() {
    let count = |moves: &str| {
        let board = Board::default().play_all(&folds(moves)).unwrap();
        figure(&board, None).arrowheads(&figure(&board, None).grips(None), Kind::Toward).segments.len() / 3
    };
    assert_eq!(count(""), 12);
    // A doubled strip opens by its long sides, and not by its ends. Only the side with the spine folds at once.
    assert_eq!(count("5,6,7,8 up over"), 4 + 2 * 4);
    assert!(count("3,4,5,6 left over") > 8);
}

#[test]
fn a_stack_that_opens_outward_shows_its_spine() {
    let (mut spines, is_fold) = (0, |kind| matches!(kind, Kind::Toward | Kind::Away));
    for (board, ..) in samples(60).into_iter().filter(|(_, view, _)| view.is_none()) {
        for grip in &figure(&board, None).grips(None).all {
            let beyond = board.centre(grip.tile) + grip.out * 2;
            let lands_beyond = |fold: Fold| {
                let after = board.play_in_place(fold).unwrap();
                board.stack(grip.tile).iter().any(|tile| after.centre(tile) == beyond)
            };
            let opens = grip.choices.iter().any(|choice| is_fold(choice.kind) && lands_beyond(choice.folds[0]));
            if opens && board.tiles_at(beyond).is_empty() {
                assert!(grip.is_spine, "{board}");
                spines += 1;
            }
        }
    }
    assert!(spines > 200, "{spines}");
}

#[test]
fn a_shear_can_be_named_with_either_side_held_still() {
    let doubled = Board::default().play_all(&folds("1,2,3,4 down over")).unwrap();
    let [one, other] =
        ["1,5 left over shear", "1,5 right under shear"].map(|text| doubled.play_all(&folds(text)).unwrap());
    assert_eq!(one.state(), other.state());
    for (board, ..) in samples(40) {
        for offer in [Moves::FLAT, Moves::SOLID].into_iter().flat_map(|moves| board.offers(moves)) {
            assert_eq!(board.offer(offer.fold), Some(offer), "{} on {board}", offer.fold);
        }
    }
}

fn points(picture: &Picture) -> impl Iterator<Item = Vec2> {
    let paths =
        picture.shapes.iter().filter_map(|shape| if let Shape::Path { path, .. } = shape { Some(path) } else { None });
    paths.flat_map(|path| &path.segments).filter_map(|segment| match segment {
        Segment::Move(point) | Segment::Line(point) => Some(*point),
        _ => None,
    })
}

#[test]
fn the_frame_holds_every_flap_landing_place_and_shadow() {
    let mut random = Rng::with_seed(7);
    for (board, view, moves) in samples(25) {
        let (look, fold) = (Look { view, ..Look::board(Art::RINGS) }, random.choice(board.legal(moves)).unwrap());
        let swings = [0.2, 0.5, 0.9]
            .into_iter()
            .flat_map(|turned| [0.0, turned].map(|followed| Swing { fold, turned, followed }));
        let moving = swings.map(|swing| Figure::new(&board, Some(swing), look).picture());
        let resting = figure(&board, view);
        let still = [Figure::instruction(&board, &[fold], look), Figure::preview(&board, &[fold], look, resting.frame)];
        for (at, picture) in still.into_iter().chain([resting.picture()]).chain(moving).enumerate() {
            let outside =
                points(&picture).map(|point| picture.frame.nearest(point, 0.0).distance(point)).fold(0.0, f32::max);
            assert!(outside == 0.0, "picture {at} is out by {outside}: {fold} on {board}, {view:?}");
        }
    }
}
