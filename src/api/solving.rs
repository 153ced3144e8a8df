//! The functions of `cube` that begin from a real cube's colours.

use serde::Serialize;

use super::arguments::Arguments;
use super::message::{Answer, Message};
use crate::cube::{self, Facelets, Listing, Notation, Operation, Place, RealCube, Size, Step};
use crate::play::cube::draft::takes_photos;
use crate::play::cube::lesson;
use crate::play::options::Kind;
use crate::scene::cube::Style;
use crate::words::cube::{ColourNames, advice, aim_of, turns_in_words};
use crate::words::sentences;

#[derive(Serialize)]
pub struct Lesson {
    stages: Vec<LessonStage>,
}

#[derive(Serialize)]
struct LessonStage {
    title: String,
    explanation: String,
    moves: String,
    mask: String,
    steps: Vec<Instruction>,
}

#[derive(Serialize)]
struct Instruction {
    sentence: String,
    moves: String,
    operations: Vec<String>,
    mask: String,
    camera: String,
}

#[derive(Serialize)]
pub struct Reading {
    facelets: String,
    doubtful: Vec<Place>,
    order: [usize; 6],
    turned: [usize; 6],
}

fn facelets(arguments: &mut Arguments, option: &'static str) -> Answer<Facelets> {
    let named = |cause| Message::new(if option == "to" { format!("to: {cause}") } else { format!("{cause}") });
    let (facelets, order) = Listing::complete(&arguments.required_text(option)?).map_err(named)?;
    arguments.notices.extend(order.map(|order| order.to_string()));
    Ok(facelets)
}

pub fn solve(arguments: &mut Arguments) -> Answer<String> {
    let from = RealCube::of(&facelets(arguments, "facelets")?).map_err(Message::new)?;
    let moves = match arguments.text("to")? {
        Some(_) => cube::solve_to(&from, &facelets(arguments, "to")?, &mut |_| {}),
        None => cube::solve_real(&from, &mut |_| {}),
    };
    Ok(moves.map_err(Message::new)?.write(Notation::Mag))
}

pub fn teach(arguments: &mut Arguments) -> Answer<Lesson> {
    let facelets = facelets(arguments, "facelets")?;
    let (first_colour, colours) = (Style::default().first_colour(), ColourNames::of(Style::default()));
    let steps = RealCube::of(&facelets).and_then(|real| cube::teach(&real, first_colour)).map_err(Message::new)?;
    let moves =
        |steps: &[Step]| Operation::of(steps.iter().flat_map(Step::moves), facelets.size()).write(Notation::Mag);
    let instruction = |step: &Step| {
        let (alone, camera) = (std::slice::from_ref(step), lesson::camera(step.opening_view));
        Instruction {
            sentence: sentences([advice(step, facelets.size(), &colours), turns_in_words(step, facelets.size())]),
            moves: moves(alone),
            operations: step.parts.iter().filter_map(|part| Some(part.operation?.to_string())).collect(),
            mask: lesson::mask(&facelets, alone).to_string(),
            camera: format!("{} {}", camera.latitude, camera.longitude),
        }
    };
    let stage = |steps: &[Step]| LessonStage {
        title: steps[0].stage.to_string(),
        explanation: aim_of(steps[0].stage),
        moves: moves(steps),
        mask: lesson::mask(&facelets, steps).to_string(),
        steps: steps.iter().map(instruction).collect(),
    };
    Ok(Lesson { stages: steps.chunk_by(|one, next| one.stage == next.stage).map(stage).collect() })
}

pub fn read_colours(arguments: &mut Arguments) -> Answer<Reading> {
    let size = arguments.take("size", Kind::Number)?.map(|size| Size::read(&size.text())).transpose();
    let samples = arguments.samples("samples")?;
    let size = size.map_err(Message::new)?.or_else(|| Size::all().find(|size| size.stickers() == samples.len()));
    let size = size.unwrap_or_default();
    if !takes_photos(size) {
        return Err(Message::new(format!("colours are read on sizes 2 to 7, and this is a {size}")));
    }
    if samples.len() != size.stickers() {
        let (due, given) = (size.stickers(), samples.len());
        return Err(Message::new(format!("a {size} has {due} stickers, but there are {given} samples")));
    }
    let cube::Reading { facelets, doubtful, order, turned, .. } = cube::read_colours(size, &samples)
        .ok_or_else(|| Message::new("the samples are all of one hue, so they do not show a cube's six colours"))?;
    Ok(Reading { facelets: facelets.to_string(), doubtful, order, turned })
}
