use crate::cube::{Cube, Face, Place, Unsolvable, solve};
use crate::scene::cube::{SCHEMES, Style};
use crate::words::cube::{ColourNames, why_unsolvable};

use super::support::size;

fn refusal(slices: usize, swaps: &[(Place, Place)]) -> Unsolvable {
    let mut facelets = Cube::solved(size(slices)).facelets().into_bytes();
    swaps.iter().for_each(|&(one, other)| facelets.swap(one, other));
    solve(&String::from_utf8(facelets).unwrap()).unwrap_err()
}

#[test]
fn each_kind_of_impossible_cube_is_refused_with_its_place() {
    for (slices, swaps, reason) in [
        (2, &[(3, 4), (3, 9)][..], "one corner is rotated"),
        (3, &[(8, 9), (8, 20)], "one corner is rotated"),
        (4, &[(15, 16), (15, 35)], "one corner is rotated"),
        (3, &[(7, 19)], "one edge is flipped"),
        (5, &[(22, 52)], "one edge is flipped"),
        (3, &[(19, 10)], "just two cubelets are swapped"),
        (5, &[(52, 27)], "just two cubelets are swapped"),
        (3, &[(9, 20)], "the top front right (UFR) corner is"),
        (3, &[(19, 28)], "the top front (UF) edge is white (U) and yellow (D), and no edge"),
        (3, &[(19, 16)], "edges are both"),
        (4, &[(13, 33)], "the same way round"),
        (3, &[(4, 13)], "the centres are not arranged"),
        (5, &[(12, 37)], "the centres are not arranged"),
        (5, &[(6, 32)], "5 of the middle cubelets in places like row 2, column "),
        (6, &[(8, 45)], "5 of the middle cubelets"),
    ] {
        let refusal = refusal(slices, swaps);
        assert!(refusal.to_string().contains(reason), "{slices} {swaps:?}: {refusal}");
        assert!(
            swaps.iter().any(|(one, other)| refusal.places.contains(one) || refusal.places.contains(other)),
            "{refusal}"
        );
        assert!(refusal.places.len() <= 10, "{refusal} blames {:?}", refusal.places);
    }
}

#[test]
fn text_that_is_no_cube_is_refused() {
    let solved = Cube::solved(size(3)).facelets();
    for (facelets, reason) in [
        (solved.replacen('U', "R", 1), "there are 10 red (R) stickers and 8 white (U)"),
        (solved.replacen('U', "X", 1), "“X” is not a colour"),
        ("U".repeat(96), "there are 96 white (U) stickers"),
        ("UUU".to_owned(), "this has 3"),
    ] {
        let refusal = solve(&facelets).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn one_wrong_sticker_is_among_those_that_are_marked() {
    let mut random = fastrand::Rng::with_seed(1);
    for seed in 0..150 {
        let mut facelets = crate::cube::random_state(size(2 + seed as usize % 5), seed);
        let place = random.usize(..facelets.colours().len());
        facelets.paint(place, Face::ALL[(facelets.colours()[place] as usize + random.usize(1..6)) % 6]);
        let refusal = solve(&facelets.to_string()).unwrap_err();
        assert!(refusal.places.contains(&place), "{facelets} at {place}: {:?}", refusal.places);
    }
}

#[test]
fn colours_are_named_as_the_person_sees_them() {
    let refusal = solve(&Cube::solved(size(3)).facelets().replacen('U', "D", 1)).unwrap_err();
    let named = |scheme: usize| ColourNames::of(Style::default().coloured(SCHEMES[scheme].colours));
    assert!(why_unsolvable(&refusal, &named(0)).starts_with("there are 10 yellow stickers and 8 white"));
    assert!(why_unsolvable(&refusal, &named(1)).starts_with("there are 10 white stickers and 8 yellow"));
    assert!(
        why_unsolvable(&self::refusal(3, &[(19, 28)]), &named(0)).starts_with("the top front edge is white and yellow")
    );
    assert_eq!(
        Face::ALL.map(|colour| named(0).get(colour).to_owned()),
        ["white", "red", "green", "yellow", "orange", "blue"]
    );
    assert_eq!(
        Face::ALL.map(|colour| named(3).get(colour).to_owned()),
        ["white", "orange", "light blue", "yellow", "dark grey", "blue"]
    );
    assert_eq!(ColourNames::of(Style::default().coloured([0; 6])).get(Face::F), "black (F)");
    assert_eq!(Style::default().coloured(SCHEMES[2].colours).in_usual_order(), Style::default());
}
