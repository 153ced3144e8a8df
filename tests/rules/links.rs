use proptest::prelude::*;
use ringfold::magic::{Moves, Position};
use ringfold::play::cube;
use ringfold::play::link::{Opened, Puzzle, Reader, Writer};
use ringfold::play::magic::{Game, Shared};
use ringfold::scene::magic::Art;

use crate::support::{seeded, table, walk};

const SOLUTION: &str = "m1.p6e626e62.f36g34j23g36i55h25i45n34l44m45l-g.zi2rv";

fn open(link: &str) -> Opened<Option<Shared>> {
    Shared::read(Reader::new(link).unwrap())
}

fn forged(fields: &[(char, &str)]) -> Opened<Option<Shared>> {
    let mut link = Writer::new(Puzzle::Magic);
    fields.iter().for_each(|&(key, value)| link.field(key, value));
    open(&link.finish())
}

/// Lines are only ever added to this file: each is a link that someone may have kept.
#[test]
fn every_sample_link_opens_whole() {
    for row in table(include_str!("../data/links.tsv")) {
        let found = if row[0].starts_with('c') {
            let session = cube::Session::from(Reader::open(row[0], Puzzle::Cube, cube::Shared::read).whole().unwrap());
            format!("{} | {} moves | {}", session.cube().facelets(), session.length(), session.script().title)
        } else {
            let shared = open(row[0]).whole().unwrap();
            format!("{} | {} folds | {}", shared.game.board(shared.cursor), shared.game.folds().len(), shared.title)
        };
        assert_eq!(found.trim_end_matches([' ', '|']), row[1]);
    }
}

#[test]
fn a_planar_position_takes_at_most_40_characters() {
    for position in Position::catalog() {
        assert!(Shared { game: Game::new(position.board()), ..Shared::default() }.write().len() <= 40);
    }
}

#[test]
fn what_apps_do_to_a_link_is_undone() {
    for link in [
        format!("https://example.org/a/#{SOLUTION})."),
        format!("{SOLUTION}?utm_source=x"),
        SOLUTION.replace('-', "%2D"),
    ] {
        assert_eq!(open(&link), open(SOLUTION));
    }
}

#[test]
fn every_cut_is_noticed_and_keeps_the_good_part() {
    for length in 2..SOLUTION.len() {
        assert!(open(&SOLUTION[..length]).damage.unwrap().contains("cut off"), "{}", &SOLUTION[..length]);
    }
    let cut = open("m1.p6e626e62.f36g34j23");
    assert_eq!(cut.content.unwrap().game.folds().len(), 2);
    assert_eq!(cut.damage.unwrap(), "This link was cut off after 22 characters. Fold 3 cannot be read.");
}

#[test]
fn damage_is_named() {
    let altered = open(&SOLUTION.replace("23g", "24g")).damage.unwrap();
    assert!(altered.contains("altered") && altered.contains("Fold 3 (2,3,4 left over) cannot be made"), "{altered}");
    assert!(Reader::new("m2.p6e626e62.zabcd").unwrap_err().contains("newer version"));
    assert!(Reader::new("hello").unwrap_err().contains("not a Ringfold link"));
    assert!(Reader::new(&"m".repeat(200_000)).unwrap_err().contains("too long"));
    for (fields, cause) in [
        (&[('p', "6e626e66")][..], "the ring does not close"),
        (&[('p', "6e626e6")], "no puzzle has 7 tiles"),
        (&[('p', "6e626e62-nu-1")], "the stack that holds tile 1"),
        (&[('p', "6e626e62"), ('s', "3")], "its step cannot be read"),
        (&[('p', "6e626e62"), ('q', "1")], "newer version"),
        (&[('p', "6e626e62"), ('f', &"g".repeat(5000))], "limit of 2000 folds"),
    ] {
        let damage = forged(fields).damage.unwrap();
        assert!(damage.contains(cause), "{damage}");
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn links_round_trip_in_safe_characters(
        (start, folds) in prop_oneof![walk(&[4, 8, 12], Moves::FLAT), walk(&[4, 8, 12], Moves::SOLID)],
        step in 1..4usize,
        cursor: prop::sample::Index,
        title in ".{0,12}",
    ) {
        let mut game = Game::new(start);
        folds.chunks(step).for_each(|step| game.push(step).unwrap());
        let shared = Shared { game, cursor: cursor.index(folds.len() + 1), art: Art::Letters, title, ..Shared::default() };
        let link = shared.write();
        prop_assert!(link.chars().all(|c| c.is_ascii_alphanumeric() || ".,-=".contains(c)));
        prop_assert_eq!(open(&link), Opened { content: Some(shared), damage: None });
    }

    #[test]
    fn no_position_field_can_panic(code in "[0-9a-f]{4,16}(-[lrudnf]{2}m?(-[0-3]{0,8})?)?", folds in "[0-9a-z-]{0,12}") {
        let opened = forged(&[('p', &code), ('f', &folds)]);
        prop_assert!(opened.content.is_some() || opened.damage.is_some());
    }
}
