use std::collections::{HashMap, HashSet};

use crate::cube::{Analysis, Cube, Face, Kind, Move, Slices, Turn};
use crate::words::cube as words;
use proptest::prelude::*;

use super::support::{mag, operation, seeded, size, standard};

type Test = fn(&Cube) -> bool;

fn said(cube: &Cube) -> Vec<String> {
    Analysis::of(cube).cycles.iter().map(ToString::to_string).collect()
}

#[test]
fn there_are_26_56_and_98_cubelets() {
    let count = |slices| {
        (0..size(slices).stickers()).map(|place| size(slices).cubelet(place).to_string()).collect::<HashSet<_>>().len()
    };
    assert_eq!([3, 4, 5].map(count), [26, 56, 98]);
}

/// Wanders, and notes each way that a cubelet sits when it is in its own location.
#[test]
fn cubelets_have_4_3_2_and_1_orientations() {
    let (size, mut random) = (size(5), fastrand::Rng::with_seed(1));
    let watched =
        [(2, 2), (0, 0), (0, 2), (0, 1), (1, 1), (1, 2)].map(|(row, column)| size.place(Face::U, row, column));
    let mut seen: [HashSet<(usize, usize)>; 6] = Default::default();
    let mut cube = Cube::solved(size);
    for _ in 0..5000 {
        let slice = random.usize(1..=5);
        cube.turn(Move {
            face: Face::ALL[random.usize(..6)],
            slices: Slices::span(slice, slice),
            turn: Turn::Clockwise,
        });
        for (seen, &place) in seen.iter_mut().zip(&watched) {
            if size.cubelet(cube.home(place)) == size.cubelet(place) {
                seen.insert((cube.home(place), cube.twist(place)));
            }
        }
    }
    assert_eq!(seen.map(|seen| seen.len()), [4, 3, 2, 1, 1, 1]);
}

#[test]
fn effects_are_told_in_the_glossarys_terms() {
    assert_eq!(
        said(&mag(3, "R2- D R2 D* R2- D R2").effect()),
        [
            "swaps the edges DR → DB → DL, and flips what lands on DB and DL",
            "rotates the centre F a half turn",
            "rotates the centre D a half turn"
        ]
    );
    assert_eq!(said(&mag(3, "[R U2- R* U2* R, U]").effect()), ["flips the edge UB", "flips the edge UR"]);
    assert_eq!(said(&mag(3, "(U R L U* R- L-)2").effect()), ["rotates the centre U a half turn"]);
    assert_eq!(
        said(&standard(3, "[(R' D' R D)2, U]").effect()),
        ["rotates the corner UBR clockwise", "rotates the corner UFR counterclockwise"]
    );
    assert_eq!(said(&mag(3, "U").effect())[2], "rotates the centre U a quarter turn clockwise");
    assert_eq!(said(&mag(4, "R2* U* R2* U12* R2* U2*").effect())[0], "swaps the edge-twos UB and UF");
    assert_eq!(
        said(&mag(4, "R2* B* U* L2 U* R2- U* R2 U* F* R2 F* L2- B* R2*").effect())[0],
        "flips the edge-two UF, so its outer cubelets swap"
    );
    assert_eq!(said(&mag(5, "F* U R234 U* R234- U F*").effect())[0], "swaps the edge-threes UL → UR → UF");
    assert_eq!(said(&mag(5, "[R2, U R- U-]").effect())[0], "swaps the edge cubelets UB(R2) → BR(U2) → UF(R2)");
}

#[test]
fn flips_and_twists_on_the_way_are_told() {
    assert_eq!(said(&mag(3, "B* D R2 D* R2- D B*").effect())[0], "swaps the edges DR → DB → DL");
    assert_eq!(said(&mag(3, "F").effect())[1], "cycles the edges UF → FR → DF → FL, and flips each");
    assert_eq!(said(&mag(3, "R").effect())[1], "cycles the edges UR → BR → DR → FR");
    assert_eq!(
        said(&mag(3, "R").effect())[0],
        "cycles the corners UBR → DBR → DFR → UFR, and rotates what lands on UBR and DFR clockwise, on DBR and UFR counterclockwise"
    );
}

/// Operations of few moves are often alike in all but a flip or a twist.
#[test]
fn operations_that_look_different_never_read_alike() {
    let mut random = fastrand::Rng::with_seed(14);
    for slices in 2..=5 {
        let mut seen = HashMap::new();
        let core = ["[R U R-, D]", "[R U2- R* U2* R, U]", "[R2, U R- U-]", "[R2, U*]"];
        for _ in 0..1500 {
            let mut step = || {
                format!(
                    "{}{}{} ",
                    Face::ALL[random.usize(..6)],
                    random.usize(1..=slices),
                    ["", "-", "*"][random.usize(..3)]
                )
            };
            let setup = step() + &step() + &step();
            let effect = mag(slices, &format!("[{setup}: {}]", core[random.usize(..4)])).effect();
            let cycles = Analysis::of(&effect).cycles;
            let words: Vec<String> = cycles.iter().filter(|cycle| cycle.shows()).map(ToString::to_string).collect();
            assert_eq!(*seen.entry(words.clone()).or_insert(effect.facelets()), effect.facelets(), "{words:?}");
        }
        assert!((50..1500).contains(&seen.len()), "{}", seen.len());
    }
}

#[test]
fn middles_that_swap_unseen_are_not_lit() {
    let analysis = Analysis::of(&mag(4, "R2* U* R2* U12* R2* U2*").effect());
    let count = |stays: &[bool]| stays.iter().filter(|&&stays| !stays).count();
    assert!(count(&analysis.untouched) > 8);
    assert_eq!(count(&analysis.stays_as_seen()), 8);
}

#[test]
fn looking_solved_comes_before_being_home() {
    let orders = |slices, text| {
        let analysis = Analysis::of(&mag(slices, text).effect());
        (analysis.looks_solved(), analysis.truly_home())
    };
    assert_eq!(orders(3, "R U"), (105, 420));
    assert_eq!(orders(3, "R123"), (1, 4));
    assert_eq!(orders(4, "[[R2, U2], U]").1, 3);
}

#[test]
fn moves_are_put_into_words() {
    let spoken = |text| words::spoken(mag(7, text).moves().next().unwrap(), size(7));
    assert_eq!(spoken("R2-"), "second slice from the right, a quarter turn counterclockwise");
    assert_eq!(spoken("L4*"), "middle slice, a half turn as seen from the left");
    assert_eq!(spoken("U*"), "top face, a half turn");
    assert_eq!(spoken("F1345"), "slices 1 and 3 to 5 from the front, a quarter turn clockwise");
    assert_eq!(spoken("L1234567"), "the whole cube, a quarter turn clockwise as seen from the left");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_orders_are_the_least_that_work(operation in operation(2..=12)) {
        let effect = operation.effect();
        let analysis = Analysis::of(&effect);
        let is_home = |cube: &Cube| *cube == Cube::solved(cube.size());
        let stickers_home = |cube: &Cube| (0..cube.size().stickers()).all(|place| cube.home(place) == place);
        let tests: [(u64, Test); 3] =
            [(analysis.truly_home(), is_home), (effect.order(), stickers_home), (analysis.looks_solved(), Cube::is_solved)];
        for (order, works) in tests {
            prop_assert!(works(&effect.power(order)));
            for prime in [2, 3, 5, 7, 11, 13, 17, 19, 23].into_iter().filter(|prime| order % prime == 0) {
                prop_assert!(!works(&effect.power(order / prime)));
            }
        }
    }

    #[test]
    fn the_cycles_are_true_and_leave_nothing_out(operation in operation(2..=12)) {
        let (effect, size) = (operation.effect(), operation.size());
        let analysis = Analysis::of(&effect);
        for cycle in &analysis.cycles {
            for (at, &from) in cycle.cubelets.iter().enumerate() {
                let to = cycle.cubelets[(at + 1) % cycle.cubelets.len()];
                let arrived = size.cubelet(effect.home(to.places()[0]));
                let is_true = if cycle.kind == Kind::WholeEdge { arrived.faces() == from.faces() } else { arrived == from };
                prop_assert!(is_true);
            }
            let (lap, first) = (effect.power(cycle.cubelets.len() as u64), cycle.places[0]);
            prop_assert_eq!(cycle.spin.is_none(), lap.home(first) == first && lap.twist(first) == 0);
        }
        for place in 0..size.stickers() {
            prop_assert_eq!(analysis.untouched[place], effect.home(place) == place && effect.twist(place) == 0);
        }
    }
}
