//! Solve mine: its questions, and the test for mirror stringing.

use std::collections::HashSet;

use crate::magic::{Board, Cell, Fold, Position, known_folds};
use crate::play::magic::finder::Finder;
use crate::play::magic::questions::{Backs, Question};
use crate::play::magic::stringing::{is_proven, stringing_test};
use crate::play::magic::{Config, Game};
use crate::play::stored::Stored;

/// Follows every answer to every question, and returns where each path ends and its length.
fn ends(size: usize, answers: &mut Vec<Board>) -> Vec<(Board, usize)> {
    let (questions, found) = Question::all(size, answers);
    if let Some(board) = found {
        return vec![(board, questions.len())];
    }
    let (open, backs) = (questions.last().unwrap(), Backs::of(size));
    assert_eq!((questions.len(), open.chosen), (answers.len() + 1, None));
    let mut found = Vec::new();
    for (place, choice) in open.choices.iter().enumerate() {
        assert!(!open.choices[..place].iter().any(|other| backs.agree(choice, other, open.topic)));
        answers.push(*choice);
        let own = ends(size, answers);
        assert!(own.iter().all(|(board, _)| backs.agree(board, choice, open.topic)));
        found.extend(own);
        answers.pop();
    }
    found
}

fn check_questions(size: usize, positions: usize, most_questions: usize) {
    let ends = ends(size, &mut Vec::new());
    assert_eq!(ends.iter().map(|(board, _)| board.state()).collect::<HashSet<_>>().len(), positions);
    assert_eq!(ends.iter().map(|&(_, questions)| questions).max(), Some(most_questions));
}

#[test]
fn every_path_through_the_questions_ends_on_one_position_of_the_magic() {
    check_questions(8, 96, 4);
}

#[test]
#[ignore = "a whole space: scripts/test-whole-spaces"]
fn every_path_through_the_questions_ends_on_one_position_of_the_master() {
    check_questions(12, 1824, 4);
}

#[test]
fn true_answers_find_each_of_a_sample_of_the_masters_positions() {
    let backs = Backs::of(12);
    for position in Position::all(12).into_iter().step_by(97) {
        let outlines = Question::all(12, &[]).0.swap_remove(0);
        let fits = |held: &Board| outlines.choices.iter().any(|choice| backs.agree(choice, held, outlines.topic));
        let back = position.board().turned(Fold::TURN_OVER);
        let toy = std::iter::successors(Some(back), |held| Some(held.turned(Fold::ROTATE))).take(4).find(fits).unwrap();
        assert_eq!(Question::all(12, &[toy; 4]).1.map(|found| found.state()), Some(toy.state()), "{position}");
    }
}

#[test]
fn answers_that_do_not_fit_leave_their_question_open() {
    let (magic, master) = (Board::default(), Board::start(12).unwrap());
    let stacked = magic.play(magic.folds()[0]).unwrap();
    let goal = Position::goal().board();
    for answers in [vec![master], vec![stacked], vec![magic, goal, goal], vec![magic; 40]] {
        for is_master in [false, true] {
            let finder = Finder { answers: answers.clone(), is_master, ..Finder::default() };
            let (questions, found) = Finder::read(&finder.write()).interview();
            assert_eq!(found.is_some(), questions.last().unwrap().chosen.is_some());
            assert!(found.is_none_or(|board| board.size() == finder.size()));
        }
    }
}

#[test]
fn every_position_of_both_toys_has_a_test_for_mirror_stringing() {
    for front in [8, 12].into_iter().flat_map(Position::all).map(|position| position.board()) {
        for board in [front, front.play(Fold::TURN_OVER).unwrap()] {
            let test = stringing_test(&board).unwrap_or_else(|| panic!("none for {board}"));
            assert!(board.play_all(&test).is_ok());
            assert!(board.mirrored().play(test[0]).unwrap().play(test[1]).is_err());
            let mut game = Game::new(board);
            game.push(&test).unwrap();
            assert_eq!([0, 1, 2].map(|step| is_proven(&game, 0, step)), [false, false, true]);
        }
    }
}

#[test]
fn a_toy_that_was_laid_out_is_found_as_it_lies() {
    let mut finder = Finder::default();
    for position in Position::catalog().iter().chain(Position::all(12).iter().step_by(41)) {
        finder.lay_out(&position.board());
        let reloaded = Finder::from_text(&finder.to_text()).unwrap();
        assert_eq!(reloaded.found().map(|found| found.state()), Some(position.board().state()));
    }
}

#[test]
fn tries_at_opening_a_toy_are_put_aside_once_it_has_followed_a_route() {
    let mut finder = Finder::default();
    finder.lay_out(&Board::default());
    finder.bunch.tiles = vec![Cell { row: 0, column: 0 }; 8];
    let mut game = Game::new(Board::default());
    game.extend([known_folds("4,5 left over")]);
    assert!(finder.follow(&Config { game, cursor: 1, walkthrough: true, ..Config::default() }.into()));
    assert!(finder.bunch.tiles.is_empty() && !finder.bunch.can_undo());
}
