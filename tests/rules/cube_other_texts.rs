//! Single texts, lists of stickers and other sites' pictures.

use super::cube_sheets::SUNE;
use super::support::{mag, size, standard, table};
use crate::cube::{Face, Listing, Notation, Operation, RealCube};
use crate::play::cube::{CubeSession, foreign};
use crate::scene::cube::other_stages::{TWIZZLE, VISUAL_CUBE};
use crate::scene::cube::{Layout, Mask};

#[test]
fn single_texts_are_read_as_meant() {
    for row in table(include_str!("../data/cube-pasted.tsv")).skip(1) {
        let slices = row[1].parse().unwrap();
        let read = Operation::read(row[2], Notation::named(row[0]).unwrap(), size(slices)).unwrap();
        match row[3] {
            "notice" => assert!(!read.notices().is_empty(), "{}", row[2]),
            meant => assert_eq!(read.effect(), standard(slices, meant).effect(), "{}", row[2]),
        }
    }
}

#[test]
fn stickers_are_read_in_another_order_and_as_a_net() {
    let expected = mag(3, "R U F L- D B*").effect().facelets();
    let lists = include_str!("../data/cube-stickers.txt").split("\n\n").filter_map(|part| part.split_once(":\n"));
    let read: Vec<Listing> = lists.map(|(_, letters)| letters.parse().unwrap()).collect();
    assert_eq!(read.iter().map(|listing| listing.facelets.to_string()).collect::<Vec<_>>(), [&*expected; 3]);
    let other_order = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D];
    assert_eq!(
        read.iter().map(|listing| listing.order.map(|order| order.0)).collect::<Vec<_>>(),
        [None, Some(other_order), None]
    );
}

#[test]
fn a_cube_with_a_twisted_corner_is_not_taken_for_another_order() {
    let mut letters = mag(3, "R U F L- D B*").effect().facelets().into_bytes();
    letters.swap(8, 9);
    letters.swap(8, 20);
    let listing: Listing = String::from_utf8(letters).unwrap().parse().unwrap();
    assert!(listing.order.is_none() && RealCube::of(&listing.facelets.complete().unwrap()).is_err());
}

#[test]
fn visualcube_addresses_open_and_name_what_is_dropped() {
    let read =
        |query: &str| foreign::read(&format!("https://example.org/visualcube.php?fmt=svg&size=200&{query}")).unwrap();
    let case = read("pzl=3&view=plan&stage=oll&case=RUR'URU2R'");
    assert_eq!((case.notice(), case.config.style.layout, case.config.cursor), (None, Layout::Top, Some(0)));
    let mut cube = CubeSession::from(case.config).cube();
    cube.apply(&standard(3, SUNE));
    assert!(cube.is_solved());
    let notice = read("alg=R&bg=black&arw=U0U2").notice().unwrap().to_string();
    assert!(notice.contains("bg") && notice.contains("arw"), "{notice}");
}

#[test]
fn every_stage_of_the_other_sites_is_a_mask() {
    for (site, stages) in [
        ("https://example.org/visualcube.php?stage", VISUAL_CUBE),
        ("alpha.twizzle.net/edit/?alg=R&stickering", TWIZZLE),
    ] {
        for (name, _) in stages {
            let read = foreign::read(&format!("{site}={name}")).unwrap();
            assert_eq!(read.notice(), None, "{name}");
            assert_eq!(read.config.script.mask.to_string().parse::<Mask>().unwrap(), read.config.script.mask, "{name}");
        }
    }
}
