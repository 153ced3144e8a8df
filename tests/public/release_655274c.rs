//! A program written against this release, which uses every item that it documents. It never changes.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::Range;

use ringfold::TextError;
use ringfold::cube::{Cube, Notation, NotationError, Notice, Operation, Size, Unsolvable, solve};
use ringfold::magic::{Board, Family, Fold, NoRoute, Position, Refusal};

fn is_value<T: Clone + Debug + PartialEq + Send + Sync + 'static>() {}
fn is_small_value<T: Copy + Debug + Eq + Display + Send + Sync + 'static>() {}
fn is_error<T: Clone + Eq + Error + Send + Sync + 'static>() {}

#[test]
fn types_keep_their_traits() {
    is_small_value::<Board>();
    is_small_value::<Position>();
    is_small_value::<Family>();
    is_small_value::<Fold>();
    is_small_value::<Refusal>();
    is_small_value::<NoRoute>();
    is_small_value::<Size>();
    is_small_value::<Notation>();
    is_value::<Cube>();
    is_value::<Operation>();
    is_value::<Notice>();
    is_error::<TextError>();
    is_error::<Refusal>();
    is_error::<NoRoute>();
    is_error::<NotationError>();
    is_error::<Unsolvable>();
    assert!(Operation::default().is_empty());
}

#[test]
fn boards_are_read_folded_and_solved() -> Result<(), Box<dyn Error>> {
    let start = Board::default();
    assert_eq!((start.size(), start.is_flat(), start.is_planar()), (8usize, true, true));
    let folds: Vec<Fold> = start.folds();
    assert_eq!(folds.len(), 16);

    let fold: Fold = "8, 1 Right over".parse()?;
    let folded: Board = start.play(fold)?;
    assert_eq!(fold.to_string(), "1,8 right over");
    assert_eq!(folded.to_string(), "2*-1'c 3 4* / 7*c-8' 6 5*");
    assert_eq!((folded.to_string().parse(), folded.position()), (Ok(folded), None));

    let refusal: Refusal = start.play("1,2 down over".parse()?).unwrap_err();
    assert_eq!(refusal.to_string(), "the strings do not hinge there");
    let error: TextError = "1 2* three 4* / 8 7* 6 5*".parse::<Board>().unwrap_err();
    let range: Range<usize> = error.range();
    assert_eq!(range, 5..10);

    let route: Vec<Fold> = start.solve(&Position::goal().board())?;
    let end = route.iter().try_fold(start, |board, &fold| board.play(fold))?;
    assert_eq!((route.len(), end.position()), (10, Some(Position::goal())));

    let mini: Board = "1 2* / 4 3*".parse()?;
    assert_eq!(mini.solve(&start), Err(NoRoute::Sizes));
    assert_eq!(mini.solve(&"1 4* / 2 3*".parse()?), Err(NoRoute::Exhausted));
    assert!(NoRoute::GaveUp.to_string().contains("may still exist"));
    Ok(())
}

#[test]
fn the_catalog_has_six_families() -> Result<(), TextError> {
    let catalog: Vec<Position> = Position::catalog();
    let initial = |position: &Position| match position.family().unwrap() {
        Family::Vertical => "V",
        Family::Horizontal => "H",
        Family::Northwest => "NW",
        Family::Northeast => "NE",
        Family::Southwest => "SW",
        Family::Southeast => "SE",
    };
    assert_eq!(catalog.iter().step_by(16).map(initial).collect::<Vec<_>>(), ["V", "H", "NW", "NE", "SW", "SE"]);
    assert_eq!("5 6* 7 8* / 4 3* 2 1*".parse::<Position>()?, catalog[17]);
    assert_eq!(catalog[17].to_string(), "1 2* 3 4* / 8 7* 6 5*");
    assert_eq!(Family::Northwest.to_string(), "northwest");
    Ok(())
}

#[test]
fn operations_are_read_rewritten_and_applied() -> Result<(), NotationError> {
    let size: Size = Size::new(3usize).unwrap();
    assert_eq!((size, size.get(), size.to_string()), (Size::default(), 3usize, "3x3x3".to_owned()));
    assert_eq!([Size::new(1), Size::new(41)], [None, None]);
    assert_eq!((Notation::default(), Notation::Standard.to_string()), (Notation::Mag, "standard notation".to_owned()));

    let operation = Operation::read("R R U2- (F)2", Notation::Mag, size)?;
    assert_eq!((operation.len(), operation.is_empty()), (5usize, false));
    assert_eq!(operation.write(Notation::Standard), "R R E (F)2");
    assert_eq!(operation.inverse().write(Notation::Mag), "(F-)2 U2+ R- R-");
    assert_eq!(operation.mirror().write(Notation::Mag), "L- L- U2+ (F-)2");
    assert_eq!(operation.simplified().len(), 3);
    assert_eq!(Operation::read("r", Notation::OldStandard, Size::new(4).unwrap())?.write(Notation::Mag), "R2+");

    let doubtful = Operation::read("U R2", Notation::Mag, size)?;
    let notices: &[Notice] = doubtful.notices();
    assert_eq!(notices[0].range(), 2..4);
    assert!(notices[0].to_string().contains("second slice"));
    let error: NotationError = Operation::read("U R'", Notation::Mag, size).unwrap_err();
    assert_eq!((error.range(), error.suggestion()), (2..4, Some(Notation::Standard)));

    let mut cube = Cube::solved(size);
    cube.apply(&Operation::read("R U", Notation::Mag, size)?);
    assert_eq!(cube.order(), 105u64);
    assert_eq!(cube.facelets(), "UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBB");
    Ok(())
}

#[test]
fn cubes_are_solved() -> Result<(), Box<dyn Error>> {
    for size in [2, 3].map(|slices| Size::new(slices).unwrap()) {
        let mut cube = Cube::solved(size);
        cube.apply(&Operation::read("R U F* R-", Notation::Mag, size)?);
        let solution: Operation = solve(&cube.facelets())?;
        cube.apply(&solution);
        assert_eq!(cube.facelets(), Cube::solved(size).facelets());
    }
    let refusal: Unsolvable = solve("UUU").unwrap_err();
    assert!(!refusal.to_string().is_empty());
    Ok(())
}
