use std::collections::HashSet;

use crate::magic::{Board, Fold, Moves, Position, Reading, read_code, read_folds, write_code, write_folds};
use proptest::prelude::*;

use super::support::{board, distances, folds, seeded, walk};

const NORTHWEST: &str = ". 3* 4 / 1 2* 5 / 8 7* 6";
const NORTHWEST_BOX: &str = "   +--+--+
   |3*|4 |
+--+--+--+
|1 |2*|5 |
+--+--+--+
|8 |7*|6 |
+--+--+--+";

#[test]
fn no_two_flat_states_share_a_text_and_each_reads_back() {
    let start = Board::default();
    let mut texts = HashSet::new();
    for state in distances(start, Moves::HALF, 30).into_keys() {
        let held = start.with_state(state).settled();
        assert_eq!(board(&held.to_string()), held);
        assert!(texts.insert(held.to_string()));
    }
}

#[test]
fn box_diagrams_are_the_catalogs_and_round_trip() {
    assert_eq!(board(NORTHWEST).diagram(), NORTHWEST_BOX);
    for position in Position::catalog() {
        assert_eq!(position.board().diagram().parse(), Ok(position));
    }
}

#[test]
fn pasted_positions_are_read_generously() {
    let each_line = |prefix: &str| NORTHWEST_BOX.lines().map(|line| format!("{prefix}{line}\n")).collect::<String>();
    let pastes = [
        ". 3* 4\n1 2* 5\n8 7* 6\n".to_owned(),
        "   3* 4\r\n1  2* 5\r\n8  7* 6".to_owned(),
        "\t3*\t4\n1\t2*\t5\n8\t7*\t6".to_owned(),
        "\u{feff}.\u{a0}3∗ 4/1 2＊ 5/8 7✱ 6.".to_owned(),
        ".,3*,4\r1,2*,5\r8,7*,6".to_owned(),
        "My toy today: . 3 * 4 / 1 2\\* 5 / 8 7* 6".to_owned(),
        format!("`{NORTHWEST}`"),
        format!("“{NORTHWEST}”"),
        format!("2026-01-05 10:30\n{NORTHWEST}\nSent from my phone 7"),
        each_line("> "),
        each_line("DH> "),
        each_line("Dan Hoey>> "),
        each_line(">> > \t"),
        each_line("        ").replace('\n', "\r\n").replace(' ', "\u{a0}"),
        each_line("").replace("   ", ""),
        each_line("").replace('|', "│").replace('-', "─").replace('+', "┼"),
        format!(">>16 NORTHWEST POSITIONS\n\n```\n{NORTHWEST_BOX}\n```"),
    ];
    for paste in pastes {
        assert_eq!(paste.parse::<Position>().map(|position| position.to_string()), Ok(NORTHWEST.into()), "{paste}");
    }
}

#[test]
fn short_forms_are_read_where_they_can_mean_only_one_thing() {
    assert_eq!(board("1234/8765"), Board::default());
    assert_eq!(board("12*34*/87*65*"), Board::default());
    assert_eq!(board("Mine: 1 2/4 3"), Board::start(4).unwrap());
    assert!("123456/121110987".parse::<Board>().is_err());
}

#[test]
fn diagrams_side_by_side_are_offered_one_by_one() {
    for first in [0, 16, 32, 64] {
        let boards: Vec<Board> = Position::catalog()[first..first + 4].iter().map(Position::board).collect();
        let diagrams: Vec<String> = boards.iter().map(Board::diagram).collect();
        let line = |at| diagrams.iter().map(|own| format!("{:18}", own.lines().nth(at).unwrap())).collect::<String>();
        let band = (0..diagrams[0].lines().count()).map(line).collect::<Vec<_>>().join("\r\n");
        assert_eq!(
            Reading::of_paste(&band).unwrap_err().diagrams.to_vec(),
            boards.iter().copied().map(Ok).collect::<Vec<_>>(),
            "{band}"
        );
        assert_eq!(Reading::of_paste(&format!("{band}\n\n{band}")).unwrap_err().diagrams.len(), 8);
    }
}

#[test]
fn an_impossible_diagram_among_others_is_named() {
    let [first, second, third] = [0, 1, 2].map(|number| Position::catalog()[number].board().diagram());
    let diagrams = Reading::of_paste(&[first, second.replace('5', "6"), third].join("\n\n")).unwrap_err().diagrams;
    assert_eq!(diagrams.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
    assert_eq!(diagrams[1].as_ref().unwrap_err().to_string(), "tile 6 is there twice, and tile 5 is missing");
}

#[test]
fn unmarked_text_has_eight_readings_and_catalog_form_comes_first() {
    let reading = Reading::of("1 2 3 4 / 8 7 6 5").unwrap();
    assert_eq!(reading.board, Board::default());
    assert_eq!(reading.notices.len(), 1);
    let positions: HashSet<_> = reading.candidates.iter().map(|board| board.position().unwrap().to_string()).collect();
    assert_eq!(positions.len(), 8);
    assert_eq!(Reading::of(NORTHWEST).unwrap().candidates, []);
}

#[test]
fn a_diagram_on_its_side_has_two_readings() {
    let reading = Reading::of("8 1 / 7* 2* / 6 3 / 5* 4*").unwrap();
    let positions: Vec<_> = reading.candidates.iter().map(|board| board.position().unwrap().to_string()).collect();
    assert_eq!(positions, ["1 2* 3 4* / 8 7* 6 5*", "5* 6 7* 8 / 4* 3 2* 1"]);
    assert!(reading.notices[0].to_string().contains("sideways"));
}

#[test]
fn what_cannot_be_gets_its_reason_and_its_place() {
    let cases: [(&str, &str, &str, &[usize]); 14] = [
        ("1 2* 3 4* / 8 7* 3 5*", "tile 3 is there twice, and tile 6 is missing", "3", &[3]),
        ("1 2* 3 4* / 8 7* . 5*", "tile 6 is missing", "1 2* 3 4* / 8 7* . 5*", &[]),
        ("1 2* 3 4* / 9 7* 6 5*", "“9” is not one of the tiles 1 to 8, and tile 8 is missing", "9", &[9]),
        ("1 2* 3 4* / 5 6* 7 8*", "tiles 4 and 5 are strung together, but do not touch", "5", &[5, 4]),
        ("1 2* 3* 4* / 8 7* 6 5*", "the mark on tile 3 cannot be right: in that place it must read “3”", "3*", &[3]),
        ("1* 2* 3 4* / 8 7* 6 5*", "the mark on tile 1 does not fit", "1*", &[1]),
        ("1 2 3 / 8 . 4 / 7 6 5", "and here it is 4", "1 2 3 / 8 . 4 / 7 6 5", &[]),
        ("1 2* three 4* / 8 7* 6 5*", "“three” is not a tile", "three", &[]),
        ("2-1 3 4 / 7-8 6 5", "stacked tiles need their marks", "1", &[1]),
        ("1 2 / 4 4", "tile 4 is there twice, and tile 3 is missing", "4", &[4]),
        ("1 2 3 / 6 . 4", "tile 5 is missing", "1 2 3 / 6 . 4", &[]),
        ("1 2 3 4 5 6 7 8 9 / 18 17 16 15 14 13 12 11 10", "at most 16 tiles, and this has 18", "17", &[17]),
        ("1 2*-3' / 8 4' / 7 6*-5'", "would need a twist", "1 2*-3' / 8 4' / 7 6*-5'", &[]),
        ("hello", "there are no tiles here", "hello", &[]),
    ];
    for (text, cause, place, culprits) in cases {
        let misread = Reading::of(text).unwrap_err();
        assert!(misread.error.to_string().contains(cause), "{text}: {}", misread.error);
        assert_eq!((&text[misread.error.range()], &misread.culprits[..]), (place, culprits), "{text}");
    }
    assert!("1 ".repeat(20_000).parse::<Board>().unwrap_err().to_string().contains("limit"));
}

#[test]
fn folds_are_read_generously_and_faults_are_placed() {
    assert_eq!(
        write_folds(&folds(" 5, 4 LEFT under;\r\n\n4\u{a0}down under quarter. ;all anticlockwise")),
        "4,5 left under; 4 down under quarter; all counterclockwise"
    );
    for (text, cause, place) in [
        ("4,5 left", "over or under", "4,5 left"),
        ("4 up over; left under", "which tiles", "left under"),
        ("4,5 sideways under", "not part of a fold", "sideways"),
        ("4,5 left under 4 down under", "semicolon", "4"),
        ("0 left under", "not a tile", "0"),
    ] {
        let error = read_folds(text).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
        assert_eq!(&text[error.range()], place);
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn boards_and_folds_round_trip(
        (start, walk) in prop_oneof![walk(&[4, 6, 8, 12], Moves::HALF), walk(&[4, 8, 12, 16], Moves::SOLID), walk(&[4, 8, 12], Moves::FLAT)],
    ) {
        let end = start.play_all(&walk).unwrap();
        prop_assert_eq!(end.to_string().parse(), Ok(end));
        prop_assert_eq!(read_code(&write_code(&end)), Ok(end));
        prop_assert_eq!(folds(&write_folds(&walk)), walk);
    }

    #[test]
    fn any_text_gives_a_board_or_an_error_inside_the_text(text in "[1-9*'c<>|/.:@ \n+é-]{0,60}") {
        if let Err(error) = text.parse::<Board>() {
            prop_assert!(text.get(error.range()).is_some());
        }
        if let Err(error) = text.parse::<Fold>() {
            prop_assert!(text.get(error.range()).is_some());
        }
    }
}
