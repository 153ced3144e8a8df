//! A reader of instructions who, like the owner of a real toy, sees only how high each stack is.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::support::{distances, folds, route_of, seeded, walk};
use crate::magic::{Board, Fold, Heading, Method, Moves, Position, Side, Way};
use crate::play::magic::instructions::{beside_picture, for_hands, while_playing};

/// A row and a column.
type Place = (usize, usize);

struct Heights(BTreeMap<Place, usize>);

/// What a reader would do.
#[derive(Debug, PartialEq)]
struct Deed {
    heading: Heading,
    side: Side,
    /// The layers to take from the top of each stack, and from its bottom.
    lifted: BTreeMap<Place, usize>,
    lowered: BTreeMap<Place, usize>,
}

impl Heights {
    fn of(board: &Board) -> Self {
        let rows = board.rows().into_iter().enumerate();
        let cells =
            rows.flat_map(|(row, cells)| (0..).zip(cells).map(move |(column, stack)| ((row, column), stack.len())));
        Self(cells.filter(|&(_, height)| height > 0).collect())
    }

    /// The row or the column that `word` names, if it can name one.
    fn line(&self, word: &str, is_row: bool) -> Option<usize> {
        let last = self.0.keys().map(|&(row, column)| if is_row { row } else { column }).max().unwrap();
        match (word, is_row) {
            ("upper", true) | ("left", false) => Some(0),
            ("lower", true) | ("right", false) => Some(last),
            ("middle", _) => (last == 2).then_some(1),
            _ => ["first", "second", "third", "fourth", "fifth"].iter().position(|&own| own == word),
        }
    }

    /// The stack of a `row` that `word` names, counting only those that are there.
    fn in_row(&self, row: usize, word: Option<&str>) -> Place {
        let own: Vec<Place> = self.0.keys().copied().filter(|place| place.0 == row).collect();
        let as_row = Self((0..own.len()).map(|at| ((0, at), 1)).collect());
        assert_eq!(word.is_none(), own.len() == 1);
        own[word.map_or(0, |word| as_row.line(word, false).unwrap())]
    }

    fn part(&self, words: &[&str]) -> Vec<Place> {
        let places = self.0.keys().copied();
        let (row, column) = (|word| self.line(word, true), |word| self.line(word, false));
        let within = |end: usize, count: &str, line: usize| line.abs_diff(end) < count.parse().unwrap();
        let found: Vec<Place> = match *words {
            ["whole", "puzzle"] | ["puzzle"] => places.collect(),
            [name, "row"] => places.filter(|place| Some(place.0) == row(name)).collect(),
            [name, "column"] => places.filter(|place| Some(place.1) == column(name)).collect(),
            [end, count, "rows"] => places.filter(|place| within(row(end).unwrap(), count, place.0)).collect(),
            [end, count, "columns"] => places.filter(|place| within(column(end).unwrap(), count, place.1)).collect(),
            [name, "stack" | "tile"] if places.clone().all(|place| place.0 == 0) => vec![self.in_row(0, Some(name))],
            [name, "stack" | "tile"] | [name, "row's", "stack" | "tile"] => vec![self.in_row(row(name).unwrap(), None)],
            [one, "row's", other, "stack" | "tile"] => {
                vec![self.in_row(row(one).unwrap(), Some(other))]
            }
            _ => panic!("no such place: {words:?}"),
        };
        assert!(!found.is_empty() && found.iter().all(|place| self.0.contains_key(place)), "{words:?}");
        if let Some(&noun @ ("stack" | "tile")) = words.last() {
            assert_eq!(noun == "tile", self.0[&found[0]] == 1, "{words:?}");
        }
        found
    }

    fn region(&self, text: &str) -> Vec<Place> {
        let spelled_out = |phrase: String| match phrase.rsplit_once(' ') {
            Some((list, nouns @ ("stacks" | "tiles"))) => {
                let (row, columns) = list.split_at(list.find("row's ").map_or(0, |at| at + "row's ".len()));
                columns
                    .replace(" and ", ", ")
                    .split(", ")
                    .map(|column| format!("{row}{column} {}", nouns.trim_end_matches('s')))
                    .collect()
            }
            _ => vec![phrase],
        };
        let text = text.strip_prefix("the ").unwrap().replace(" of the ", " the ").replace(" and the ", ", the ");
        let parts = text.split(", the ").map(str::to_owned).flat_map(spelled_out);
        parts.flat_map(|part| self.part(&Vec::from_iter(part.split(' ')))).collect()
    }

    /// The layers of a flap that passes on `side`.
    fn flap(&self, text: &str, side: Side) -> BTreeMap<Place, usize> {
        let (mut layers, end) = (BTreeMap::new(), if side == Side::Over { "top" } else { "bottom" });
        for part in text.split(". It also has ") {
            let (amount, region) =
                part.split_once(" of ").filter(|(amount, _)| amount.contains("layer")).unwrap_or(("", part));
            let (count, is_whole) = match *Vec::from_iter(amount.split(' ')) {
                [""] => (1, true),
                ["both", "layers"] => (2, true),
                ["all", count, "layers"] => (count.parse().unwrap(), true),
                ["the", from, "layer"] if from == end => (1, false),
                ["the", from, count, "layers"] if from == end => (count.parse().unwrap(), false),
                _ => panic!("no such layers: {amount}"),
            };
            let places = match region.strip_prefix("the rest of ") {
                Some(all) => self.region(all).into_iter().filter(|place| !layers.contains_key(place)).collect(),
                None => self.region(region),
            };
            for place in places {
                assert!(if is_whole { self.0[&place] == count } else { self.0[&place] >= count }, "{text}");
                assert_eq!(layers.insert(place, count), None, "{text}");
            }
        }
        layers
    }

    fn read(&self, instruction: &str) -> Deed {
        let (held, sentence) = match instruction.strip_suffix(" Hold the other layers still.") {
            Some(sentence) => ("the other layers", sentence.strip_prefix("Fold ").unwrap()),
            None => instruction.strip_prefix("Hold ").unwrap().split_once(" still. Fold ").unwrap(),
        };
        let sentence = sentence.strip_suffix('.').unwrap();
        let (first, second) = sentence.split_once(". Let ").map_or((sentence, None), |(one, other)| (one, Some(other)));
        let in_place = |order: &str| match order.split_once(". That flap has ") {
            Some((manner, flap)) => manner.replace("a second flap", "a flap").replace("a flap", flap),
            None => order.to_owned(),
        };
        let (first, second) = (in_place(first), second.map(in_place));
        let (main, rest) = first.split_once(", passing ").unwrap();
        let headings = [
            (" to the left", Heading::Left),
            (" to the right", Heading::Right),
            (" upward", Heading::Up),
            (" downward", Heading::Down),
        ];
        let (flap, heading) =
            headings.into_iter().find_map(|(words, heading)| Some((main.strip_suffix(words)?, heading))).unwrap();
        let side = if rest.starts_with("over") { Side::Over } else { Side::Under };
        let other = second.as_ref().map(|other| other.split_once(" swing ").unwrap().0);
        let (own, other) =
            (self.flap(flap, side), other.map(|other| self.flap(other, side.opposite())).unwrap_or_default());
        if held != "the other layers" {
            assert!(self.region(held).iter().all(|place| !own.contains_key(place) && !other.contains_key(place)));
        }
        let (lifted, lowered) = if side == Side::Over { (own, other) } else { (other, own) };
        Deed { heading, side, lifted, lowered }
    }
}

/// What `fold` does, from where its tiles lie before and after it.
fn deed(board: &Board, fold: Fold) -> Deed {
    let (Way::Flip(heading, side), after) = (fold.way(), board.play_in_place(fold).unwrap()) else { panic!("{fold}") };
    let (mut lifted, mut lowered) = (BTreeMap::new(), BTreeMap::new());
    for tile in fold.tiles.unwrap().iter() {
        let travels_that_way = (after.centre(tile) - board.centre(tile)).dot(heading.vector()) > 0;
        let layers = if travels_that_way == (side == Side::Over) { &mut lifted } else { &mut lowered };
        *layers.entry((board.cell(tile).row as usize, board.cell(tile).column as usize)).or_insert(0) += 1;
    }
    Deed { heading, side, lifted, lowered }
}

/// Each half fold, with either side of its hinge held still.
fn all_names(board: &Board) -> Vec<Fold> {
    board.legal_pairs(Moves::HALF).concat()
}

fn check(board: &Board, fold: Fold) {
    let instruction = for_hands(board, fold).to_string();
    assert!(
        !instruction
            .split(' ')
            .skip_while(|word| !word.starts_with("tile"))
            .nth(1)
            .is_some_and(|word| word.starts_with(char::is_numeric))
    );
    assert!(instruction.split(". ").all(|sentence| sentence.split(' ').count() <= 25), "{instruction}");
    let understood = Heights::of(board).read(&instruction);
    let fitting = all_names(board).into_iter().filter(|&other| deed(board, other) == understood);
    let results: BTreeSet<String> = fitting.map(|other| board.play(other).unwrap().to_string()).collect();
    assert_eq!(Vec::from_iter(results), [board.play(fold).unwrap().to_string()], "{board}: {instruction}");
}

#[test]
fn each_step_of_each_gentle_route_home_can_be_followed_without_numbers() {
    for front in Position::catalog().iter().map(Position::board) {
        for from in [front, front.turned(Fold::TURN_OVER).mirrored()] {
            for home in [Board::default(), Position::goal().board()] {
                let route = route_of(&from, &home, Method::Gentle).folds();
                from.along(&route).iter().zip(route).for_each(|(board, fold)| check(board, fold));
            }
        }
    }
}

#[test]
fn so_can_every_fold_that_a_gentle_route_between_other_positions_could_take() {
    let start = Board::default();
    let boards = distances(start, Moves::HALF, 30).into_keys().map(|state| start.with_state(state).settled());
    for board in boards.filter(|board| board.height() <= 3) {
        board.folds().into_iter().for_each(|fold| check(&board, fold));
    }
}

#[test]
fn a_sentence_counts_the_layers_and_says_what_to_hold() {
    let said = |text: &str| {
        let route = folds(text);
        let (last, before) = route.split_last().unwrap();
        for_hands(&Board::default().play_all(before).unwrap(), *last).to_string()
    };
    assert_eq!(
        said("4,5 left over"),
        "Hold the left 3 columns still. Fold the right column to the left, passing over."
    );
    assert_eq!(
        said("4,5 left under; 4 down under"),
        "Hold the lower row's right stack still. Fold the bottom layer of the upper row's right stack downward, passing under."
    );
    assert!(said("all right under").contains("to the right, passing under"), "as its arrow shows");
    let doubled = Board::default().play_all(&folds("1,2,3,4 down over")).unwrap();
    assert!(!beside_picture(&doubled, folds("1,5 right under shear")[0]).to_string().contains(char::is_numeric));
}

#[test]
fn a_playing_move_is_told_without_the_marks_that_are_gone() {
    let said = |text: &str| {
        let route = folds(text);
        let (last, before) = route.split_last().unwrap();
        while_playing(&Board::default().play_all(before).unwrap(), *last).to_string()
    };
    assert_eq!(said("4,5 left over"), "Fold the right column to the left, passing over.");
    assert_eq!(
        said("4,5 left over quarter; 2,6 left under quarter shear"),
        "Two parts swing together, and carry the tiles between them."
    );
    assert_eq!(said("4,5 left over quarter; 1,8 right over quarter"), "One part swings, and the rest stays still.");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn folds_of_deep_stacks_and_of_the_master_can_be_followed_too((start, walk) in walk(&[8, 12], Moves::HALF)) {
        let board = start.play_all(&walk).unwrap();
        all_names(&board).into_iter().for_each(|fold| check(&board, fold));
    }
}
