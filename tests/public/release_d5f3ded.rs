//! A program written against this release, which uses every item that it added. It never changes.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::ControlFlow;

use ringfold::cube::{self, Cube, Cycle, Face, Move, Notation, Operation, Size, Turn};
use ringfold::magic::{
    self, Board, Extent, Fold, Heading, Method, Moves, NoRoute, Position, RingSizeError, Route, Side, State, Target,
    Way,
};

fn is_value<T: Clone + Debug + PartialEq + Send + Sync + 'static>() {}
fn is_small_value<T: Copy + Debug + Eq + Send + Sync + 'static>() {}
fn is_shown<T: Display>() {}
fn is_error<T: Copy + Eq + Error + Send + Sync + 'static>() {}

fn go_on(_: usize) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

#[test]
fn types_keep_their_traits() {
    is_small_value::<(Extent, Moves, Heading, Side, Way, State, Method)>();
    is_small_value::<(Face, Turn, Move)>();
    is_value::<(Target, Route, Cycle)>();
    is_shown::<Heading>();
    is_shown::<Side>();
    is_shown::<Way>();
    is_shown::<Face>();
    is_shown::<Cycle>();
    is_error::<RingSizeError>();
    let states = [Board::default().state(), Position::goal().board().state()];
    assert_eq!((HashSet::from(states).len(), BTreeSet::from(states).len()), (2, 2));
    assert_eq!((HashSet::from([Face::U, Face::B]).len(), Face::U < Face::B), (2, true));
    assert_eq!(Method::default(), Method::Folds);
}

#[test]
fn rings_of_any_size_list_their_moves() -> Result<(), Box<dyn Error>> {
    let refusal: RingSizeError = Board::start(7usize).unwrap_err();
    assert!(refusal.to_string().contains('7'));
    assert_eq!(Position::all(12usize).len(), 1824);
    assert_eq!([4, 6].map(|size| Position::goal_of(size).is_some()), [true, false]);

    let start = Board::start(8)?;
    let kinds = [Moves::HALF, Moves::QUARTER, Moves::FLAT, Moves::SOLID, Moves::COMPOUND];
    for moves in kinds {
        let (legal, neighbours): (Vec<Fold>, Vec<Board>) = (start.legal(moves), start.neighbours(moves));
        assert!(!legal.is_empty() && !neighbours.is_empty());
        assert!(legal.iter().all(|&fold| start.play(fold).is_ok()));
    }
    assert_eq!(start.legal(Moves::HALF), start.folds());
    assert_eq!((start.is_mirrored(), start.mirrored().is_mirrored()), (false, true));
    Ok(())
}

#[test]
fn folds_can_be_looked_into() -> Result<(), Box<dyn Error>> {
    let fold: Fold = "4,5 left over quarter".parse()?;
    assert_eq!((fold.tile_numbers(), fold.is_shear(), fold.is_whole()), (vec![4usize, 5], false, false));
    assert!(matches!(fold.way(), Way::Flip(Heading::Left, Side::Over)));
    let quarters = match fold.extent() {
        Extent::Quarter => 1,
        Extent::Half => 2,
    };
    assert_eq!(quarters, 1);
    assert_eq!(Board::default().play_all(&[fold, fold.inverse()])?, Board::default());

    let ways = ["all right under", "all up over", "all down over", "all clockwise", "all counterclockwise"];
    let expected = [
        Way::Flip(Heading::Right, Side::Under),
        Way::Flip(Heading::Up, Side::Over),
        Way::Flip(Heading::Down, Side::Over),
        Way::Clockwise,
        Way::Counterclockwise,
    ];
    assert_eq!(ways.map(|text| text.parse::<Fold>().unwrap().way()), expected);
    let compound: Fold = "4 compound 0 -1 0 -1 +1 -2 0 +1".parse()?;
    assert_eq!(compound.way(), Way::Compound([0i8, -1, 0, -1, 1, -2, 0, 1]));
    Ok(())
}

#[test]
fn routes_are_found_and_searches_cancelled() -> Result<(), Box<dyn Error>> {
    let (start, goal) = (Board::default(), Position::goal().board());
    for method in [Method::Folds, Method::Gentle, Method::Shears, Method::Transforms, Method::OnlyHalfFolds] {
        let route: Route = magic::solve(&start, &Target::Board(goal), method, go_on)?;
        assert_eq!(start.play_all(&route.folds())?.state(), goal.state());
        assert!(method != Method::Folds || route.is_shortest());
    }
    let standing = start.play("4,5 left over quarter".parse()?)?;
    assert!(standing.play_all(&magic::solve(&standing, &Target::Flat, Method::Folds, go_on)?.folds())?.is_flat());

    let large = Board::start(16)?;
    let far = Target::Board(Position::all(16).pop().unwrap().board());
    assert_eq!(magic::solve(&large, &far, Method::Folds, |_| ControlFlow::Break(())), Err(NoRoute::Cancelled));
    assert_ne!(NoRoute::Twisted, NoRoute::Exhausted);
    Ok(())
}

#[test]
fn operations_are_walked_and_explained() -> Result<(), Box<dyn Error>> {
    let size = Size::new(4).unwrap();
    let operation = Operation::read("U R12- F* D L B", Notation::Mag, size)?;
    let moves: Vec<Move> = operation.moves().collect();
    let faces: Vec<Face> = moves.iter().map(|step| step.face()).collect();
    assert_eq!(faces, [Face::U, Face::R, Face::F, Face::D, Face::L, Face::B]);
    assert_eq!([0, 1, 2].map(|at| moves[at].turn()), [Turn::Clockwise, Turn::Counterclockwise, Turn::Half]);
    assert_eq!((moves[1].slices().collect::<Vec<usize>>(), operation.size()), (vec![1, 2], size));

    let cycles: Vec<Cycle> = Operation::read("R2- D R2 D* R2- D R2", Notation::Mag, Size::default())?.cycles();
    assert!(cycles.iter().map(Cycle::locations).any(|locations: Vec<String>| locations.len() == 3));

    let mut cube = Cube::solved(size);
    cube.apply(&operation);
    assert_eq!((cube.size(), cube.is_solved()), (size, false));
    cube.apply(&cube::solve(&cube.facelets())?);
    assert!(cube.is_solved());
    Ok(())
}
