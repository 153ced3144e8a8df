//! Captions, transforms by name, an author's own pictures, and films.

use glam::Vec2;

use super::support::embedded;
use crate::export::Exportable;
use crate::export::film::{Film, FilmError};
use crate::magic::{Board, Fold, Position, Side, Transform};
use crate::play::link;
use crate::play::magic::instructions::for_hands;
use crate::play::magic::{Config, Game};
use crate::play::pictures::{Pictures, Reel};
use crate::scene::magic::insert;
use crate::scene::magic::side_view::PartedStack;
use crate::scene::{Picture, Segment, Shape};
use crate::words::magic::boards::part_of_transform;

fn game(text: &str) -> Game {
    embedded::<Config>(&[("folds", text)]).unwrap().game
}

fn captions(text: &str) -> Vec<String> {
    game(text).steps().iter().map(|step| step.caption.as_deref().unwrap_or("").to_owned()).collect()
}

#[test]
fn a_comment_is_the_caption_of_its_line_or_of_the_next() {
    assert_eq!(
        captions("4,5 left under; 4 down under // Tuck; then lift\r\n3,4 left under"),
        ["Tuck; then lift", "Tuck; then lift", ""]
    );
    assert_eq!(
        captions("// See https://example.org\n\n4,5 left under\n4 down under //\n// the end"),
        ["See https://example.org", ""]
    );
}

/// These numbers are in posts, so their order must never change.
#[test]
fn transforms_are_made_by_name_and_number() {
    let ends = |name: &str, count| {
        (1..=count)
            .map(|way| game(&format!("{name} {way}")).end().position().unwrap().number().unwrap())
            .collect::<Vec<_>>()
    };
    let found =
        [ends("Fold-out", 4), ends("rectangle", 1), ends("star shift", 2), ends("loop-shift", 2), ends("twist", 2)];
    assert_eq!(found, [vec![38, 80, 41, 65], vec![8], vec![22, 30], vec![32, 24], vec![10, 2]]);
    assert_eq!(game("six-flip").end().to_string(), ". 3* 4 / 1 2* 5 / 8 7* 6");
    assert_eq!(
        game("twist; fold-out").steps().iter().map(|step| step.transform).collect::<Vec<_>>(),
        [Some(Transform::Twist), Some(Transform::FoldOut)]
    );
}

#[test]
fn a_transform_that_cannot_be_made_says_why_and_where() {
    let error = |text: &str| {
        Game::default()
            .push_text(text, false)
            .map_err(|error| (error.to_string(), text[error.range()].trim().to_owned()))
            .unwrap_err()
    };
    assert_eq!(error("twist 3").0, "the twist has 2 ways from here, so there is no number 3");
    assert_eq!(error("fold-out; twist"), ("the twist cannot be made from this shape".to_owned(), "twist".to_owned()));
    assert!(error("4,5 left over; rectangle").0.contains("lies open"));
    assert_eq!(error("elbow").0, "a ring of 8 tiles has no elbow");
    assert_eq!(error("twist // é\n4,5 lefty over").1, "lefty");
    assert!(error(&format!("twist // {}", "a".repeat(301))).0.contains("the limit is 300"));
}

#[test]
fn captions_and_names_survive_text_links_and_sheets() {
    let text = "twist // Wring <it>\nfold-out 2; all left over";
    let config = Config { game: game(text), ..Config::default() };
    assert_eq!(config.game.to_text(), text);
    assert_eq!(link::open::<Config>(&link::write(&config).unwrap()).whole().unwrap(), config);
    let steps = config.steps();
    assert!(steps[0].caption.starts_with("1. Wring <it>. Twist, 1 of 6. Hold"), "{}", steps[0].caption);
    assert!(steps[1].caption.starts_with("2. Twist, 2 of 6."));
    assert!(!config.sheet().unwrap().contains("<it>"));
}

/// For each piece of a picture that is drawn: the corners of its outline's box, in the picture's own units.
fn pieces(picture: &Picture) -> Vec<[Vec2; 2]> {
    let piece = |shape: &Shape| {
        let Shape::Clipped { outline, shapes } = shape else { return None };
        let [Shape::Image { corner, across, down, .. }] = shapes[..] else { panic!("a clip holds one image") };
        let within = |segment: &Segment| match *segment {
            Segment::Move(point) | Segment::Line(point) => {
                Some(glam::Mat2::from_cols(across, down).inverse() * (point - corner))
            }
            _ => None,
        };
        let points: Vec<Vec2> = outline.segments.iter().filter_map(within).collect();
        Some([Vec2::min, Vec2::max].map(|pick| points.iter().copied().reduce(pick).unwrap()))
    };
    picture.shapes.iter().filter_map(piece).collect()
}

fn cells(picture: &Picture) -> Vec<(i32, i32)> {
    let mut cells: Vec<_> =
        pieces(picture).iter().map(|[low, _]| (low.y.round() as i32, low.x.round() as i32)).collect();
    cells.sort_unstable();
    cells
}

#[test]
fn own_pictures_are_whole_and_upright_at_the_start_and_at_the_goal() {
    for size in [4, 8, 12] {
        let back = Position::goal_of(size).unwrap().board().turned(Fold::TURN_OVER);
        for board in [Board::start(size).unwrap(), back] {
            let config: Config =
                embedded(&[("position", &board.to_string()), ("front", "a.png"), ("back", "b.png")]).unwrap();
            let picture = config.reel().picture(config.cursor, 0.0);
            let mut expected: Vec<_> =
                board.tiles().map(|tile| board.cell(tile)).map(|cell| (cell.row.into(), cell.column.into())).collect();
            expected.sort_unstable();
            assert_eq!(cells(&picture), expected, "{board}");
            for shape in &picture.shapes {
                if let Shape::Clipped { shapes, .. } = shape
                    && let Shape::Image { across, down, .. } = shapes[0]
                {
                    assert!(across.x > 0.9 && down.y < -0.9, "{board}");
                }
            }
        }
    }
}

#[test]
fn in_mid_fold_each_face_still_shows_just_its_own_square() {
    let config: Config = embedded(&[("folds", "twist"), ("front", "a.png"), ("back", "b.png")]).unwrap();
    for (made, turned) in (0..6).flat_map(|made| [0.2, 0.7].map(|turned| (made, turned))) {
        for [low, high] in pieces(&config.reel().picture(made, turned)) {
            assert!(
                (low - low.round()).abs().max_element() < 0.12 && (high - low - 1.0).abs().max_element() < 0.15,
                "{low} {high}"
            );
        }
    }
}

#[test]
fn the_inserts_hold_every_square_of_both_pictures() {
    let config: Config = embedded(&[("front", "a.png"), ("back", "b.png")]).unwrap();
    let (start, art) = (Board::default(), config.art.with_pictures(&config.pictures));
    let squares = |tile| {
        pieces(&insert(&start, tile, art))
            .iter()
            .map(|[low, _]| (low.y.round() as i8, low.x.round() as i8))
            .collect::<Vec<_>>()
    };
    let back = Position::goal().board().turned(Fold::TURN_OVER);
    for tile in start.tiles() {
        assert_eq!(squares(tile), [start.cell(tile), back.cell(tile)].map(|cell| (cell.row, cell.column)));
    }
}

#[test]
fn a_file_has_each_picture_once_as_text_and_a_link_has_none() {
    let config: Config = embedded(&[("front", "a\"><b>.png")]).unwrap();
    assert_eq!(config.svg().matches("a&#34;&#62;&#60;b&#62;.png").count(), 1);
    assert_eq!(link::write(&config), link::write(&Config::default()));
}

#[test]
fn a_film_has_its_captions_whatever_words_a_player_shows() {
    let config: Config = embedded(&[("folds", "4,5 left under // Halve it"), ("text", "moves")]).unwrap();
    let film = Film::new(&config, 50).unwrap();
    assert!(film.svg(film.shots[0]).contains("Halve it"));
}

#[test]
fn a_film_has_frames_of_one_size_and_rests_on_each_caption() {
    let config: Config = embedded(&[("folds", "4,5 left under\n4 down under // Read <me>"), ("speed", "2")]).unwrap();
    let film = Film::new(&config, 50).unwrap();
    let times: Vec<usize> = film.shots.iter().map(|shot| shot.milliseconds).collect();
    assert_eq!(times, [1050, 50, 50, 50, 50, 50, 365, 50, 50, 50, 50, 50, 2000]);
    let sizes: std::collections::HashSet<String> =
        film.shots.iter().map(|&shot| film.svg(shot)[..80].to_owned()).collect();
    assert_eq!(sizes.len(), 1);
    assert!(film.svg(film.shots[7]).contains("Read &#60;me&#62;"));
    let long: Config = embedded(&[("folds", &"all clockwise;".repeat(301))]).unwrap();
    assert_eq!(
        [Film::new(&Config::default(), 50).err(), Film::new(&long, 50).err()],
        [Some(FilmError::Empty), Some(FilmError::TooLong(301))]
    );
}

#[test]
fn the_stack_under_a_step_is_the_one_that_its_sentence_begins_with() {
    let route = "m1.p6eae6eae-fdm.f34g78h56n12m47m45k81h36m25k72k.s1.eblack.w1.zwl35";
    let game = link::open::<Config>(route).whole().unwrap().game;
    let parted = |step| PartedStack::of(game.board(step), game.folds()[step]);
    assert_eq!(parted(8), Some(PartedStack { depth: 3, layers: 2, side: Side::Under }));
    for (step, stack) in (0..game.folds().len()).filter_map(|step| Some((step, parted(step)?))) {
        let sentence = for_hands(game.board(step), game.folds()[step]).to_string();
        assert!(
            sentence.contains(if stack.side == Side::Over { "passing over" } else { "passing under" }),
            "{sentence}"
        );
    }
}

#[test]
fn a_turn_of_the_whole_toy_is_no_part_of_a_transform_s_count() {
    let (mut folds, mut turned) = (game("fold-out").folds().to_vec(), Game::default());
    folds.push(Fold::ROTATE);
    turned.push(&folds).unwrap();
    assert_eq!([5, 6].map(|made| part_of_transform(&turned, made)), ["Fold-out, 6 of 6.", "Fold-out."]);
}
