//! A reader who has only a lesson's English and the list of operations, and never sees its moves.

use std::collections::HashSet;

use super::support::{mag, size};
use crate::cube::{
    Case, Cube, Face, Facelets, Move, NamedOperation, Operation, PartialFacelets, RealCube, Size, Stage, Step, Turn,
    random_state, teach, whole_turns,
};
use crate::scene::cube::Style;
use crate::words::cube::{ColourNames, advice, turns_in_words};

fn face_named(words: &str) -> Face {
    Face::ALL.into_iter().find(|face| words.starts_with(face.side())).expect(words)
}

/// What `sentence` asks for, as its effect on a solved cube.
fn understood(sentence: &str, size: Size) -> Cube {
    let effect = |moves: Vec<Move>| Operation::of(moves, size).effect();
    let after = |words: &str| sentence.split_once(words).map(|(_, rest)| rest);
    if let Some((name, times)) = after("Do “").and_then(|rest| rest.split_once('”')) {
        let operation = NamedOperation::ALL.into_iter().find(|operation| operation.to_string() == name).expect(name);
        return effect(operation.moves(size).repeat(times.trim_end_matches("times").trim().parse().unwrap_or(1)));
    }
    if let Some(rest) = after("Turn the whole cube so that its ") {
        let (one, other) = (face_named(rest), after(", and its ").map(face_named));
        let (top, front) =
            if rest.contains("comes to the top") { (one, other.unwrap_or(Face::F)) } else { (Face::U, one) };
        let fits = |turn: &Cube| [Face::U, Face::F].map(|face| turn.colour(size.centre(face))) == [top, front];
        return whole_turns(size).into_iter().find(fits).expect(sentence);
    }
    let face = face_named(after("Give the ").expect(sentence));
    let Some(motion) = after("so that its ") else { return effect(vec![Move::outer(face, Turn::Half)]) };
    let goal = match motion.rsplit(' ').next() {
        Some("up") => Face::U,
        way => face_named(way.unwrap().replace("down", "bottom").as_str()),
    };
    let quarters = [Turn::Clockwise, Turn::Counterclockwise].map(|turn| effect(vec![Move::outer(face, turn)]));
    let brings = |turn: &Cube| {
        (0..size.stickers()).any(|place| size.face(place) == goal && turn.colour(place) == face_named(motion))
    };
    quarters.into_iter().find(brings).expect(sentence)
}

fn lesson(facelets: &Facelets) -> Vec<Step> {
    teach(&RealCube::of(facelets).unwrap(), Face::U).unwrap()
}

fn lessons() -> impl Iterator<Item = (Facelets, Vec<Step>)> {
    let cubes = (2..=5).flat_map(|slices| (0..25).map(move |seed| random_state(size(slices), seed)));
    cubes.map(|cube| (cube.clone(), lesson(&cube)))
}

#[test]
fn the_words_alone_solve_the_cube_and_each_step_opens_with_its_cubelet_in_sight() {
    for (facelets, steps) in lessons() {
        let (size, mut cube) = (facelets.size(), Cube::solved(facelets.size()));
        for step in &steps {
            let mut watched = (0..size.stickers()).filter(|&place| step.watched.contains(&cube.home(place)));
            assert!(watched.any(|place| step.opening_view.contains(&size.face(place))), "{:?}", step.case);
            let words = turns_in_words(step, size);
            let (reason, turns) = (advice(step, size, &ColourNames::of(Style::default())), words.as_str());
            let rule_has_no_hold = step.stage == Stage::TopCross || step.case == Case::CornersAcross;
            assert!(reason.starts_with("This time") || !rule_has_no_hold || !turns.contains("whole cube"), "{words}");
            turns.trim_end_matches('.').split(". ").for_each(|sentence| cube.follow(&understood(sentence, size)));
        }
        assert!(PartialFacelets::from(&facelets).after(&cube).is_solved(), "{facelets}");
    }
}

#[test]
fn no_lesson_comes_back_to_an_earlier_state() {
    for (facelets, steps) in lessons() {
        let (size, mut cube, mut seen) = (facelets.size(), PartialFacelets::from(&facelets), HashSet::new());
        // On a 2x2x2 a turn of the top after one of the bottom can amount to a turn of the whole.
        let holds: Vec<Cube> = whole_turns(size).into_iter().take(if size.get() == 2 { 1 } else { 24 }).collect();
        for step in steps.iter().flat_map(Step::moves) {
            cube = cube.after(&Operation::of([step], size).effect());
            let is_new = step.slices().count() == size.get()
                || seen.insert(holds.iter().map(|hold| cube.after(hold).to_string()).min());
            assert!(is_new, "{facelets}");
        }
    }
}

#[test]
fn a_lesson_keeps_what_is_built_whatever_its_colour() {
    for (slices, hold) in (2..=5).flat_map(|slices| ["", "R*", "R", "R-", "F", "F-"].map(move |hold| (slices, hold))) {
        let whole: String = hold.replace(['R', 'F'], &format!("{}{{1..{slices}}}", &hold[..hold.len().min(1)]));
        let text = format!("{whole} F R U R- U- F- R U R- U R U* R- U R U R- U- R- F R* U- R- U- R U R- F-");
        let steps = lesson(&Facelets::from(&mag(slices, &text).effect()));
        let mut work = steps.iter().filter(|step| step.holding(size(slices)) < step.moves().count());
        assert!(work.all(|step| step.stage >= Stage::TopCross), "{text} on {slices}");
    }
}

#[test]
fn a_cube_that_is_a_few_turns_out_is_told_so() {
    for (slices, text) in (2..=5).flat_map(|slices| ["U", "R U F-"].map(|text| (slices, text))) {
        let steps = lesson(&Facelets::from(&mag(slices, text).effect()));
        assert_eq!(
            steps.iter().map(|step| step.stage).collect::<Vec<_>>(),
            vec![Stage::TurnBack; mag(slices, text).len()]
        );
    }
}

#[test]
fn a_cube_is_shown_from_behind_only_while_its_cubelet_is_there() {
    for (facelets, steps) in lessons().filter(|(_, steps)| steps.iter().any(|step| step.opening_view[2] == Face::B)) {
        let size = facelets.size();
        let ranges =
            steps.iter().scan(0, |made, step| Some(std::mem::replace(made, *made + step.moves().count())..*made));
        let lesson = crate::play::cube::lesson::Lesson { ranges: ranges.collect(), steps };
        for made in lesson.ranges.iter().flat_map(|range| range.clone().skip(1)) {
            assert_eq!(lesson.view_at(made, size).unwrap()[2], Face::F);
        }
    }
}
