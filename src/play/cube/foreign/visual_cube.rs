//! The address of a picture from VisualCube, which many hosts run.

use super::query::Query;
use crate::cube::{Face, Notation, Operation, PartialFacelets, Size, SizeError};
use crate::play::cube::config::Config;
use crate::play::cube::script::Script;
use crate::scene::View;
use crate::scene::cube::other_stages::{VISUAL_CUBE, words_of};
use crate::scene::cube::{Layout, Mask, SCHEMES};

/// Its letters for the colours of our usual U, R, F, D, L and B.
const COLOURS: &str = "wrgyob";
const USUAL_SCHEME: &str = "yrbwog";

pub fn read(query: &Query) -> Result<Config, SizeError> {
    // These are about its file, and not its cube.
    for name in ["fmt", "size"] {
        query.raw(name);
    }
    let size = Some(query.text("pzl"))
        .filter(|size| !size.is_empty())
        .map(|size| Size::read(&size))
        .transpose()?
        .unwrap_or_default();
    let is_scheme = |letters: &&str| letters.len() == 6 && COLOURS.chars().all(|colour| letters.contains(colour));
    let scheme = query
        .read("sch", |letters| Some(letters).filter(is_scheme).map(str::to_owned))
        .unwrap_or(USUAL_SCHEME.to_owned());
    let (setup, moves, ends_solved) = match (query.text("case"), query.text("alg")) {
        (case, alg) if case.is_empty() => (case, alg, false),
        (case, alg) if alg.is_empty() => (alg, case, true),
        (case, alg) => (format!("({case})'"), alg, false),
    };
    let script = Script {
        size,
        notation: Notation::Standard,
        facelets: query
            .read("fc", |letters| by_colour(letters, &scheme, size))
            .or_else(|| query.read("fd", |letters| by_face(letters, size))),
        mask: query.read("stage", |stage| mask(stage, size)).unwrap_or_default(),
        setup,
        moves,
        ends_solved,
        ..Script::default()
    };
    let mut config = Config { script, cursor: ends_solved.then_some(0), ..Config::default() };
    for (own, letter) in config.style.colours.iter_mut().zip(scheme.chars()) {
        *own = SCHEMES[0].colours[COLOURS.find(letter).expect("a scheme has the six colours")];
    }
    config.style.layout = query.read("view", |view| (view == "plan").then_some(Layout::Top)).unwrap_or_default();
    config.presentation.camera = query.read("r", camera);
    Ok(config)
}

/// A stage, and after a dash any turns of the whole cube that move it, as in `cross-x2`.
fn mask(stage: &str, size: Size) -> Option<Mask> {
    let (name, turns) = stage.split_once('-').unwrap_or((stage, ""));
    let words = if (name, size.get()) == ("oll", 2) { "all:U all:D" } else { words_of(VISUAL_CUBE, name)? };
    let turned = Operation::read(turns, Notation::Standard, Size::default()).ok()?.effect();
    let now_at = |letter: char| {
        Face::ALL.into_iter().find(|&face| turned.colour(Size::default().centre(face)).letter() == letter)
    };
    let words: String = words.chars().map(|letter| now_at(letter).map_or(letter, Face::letter)).collect();
    words.parse().ok().filter(|mask: &Mask| mask.check(size).is_ok())
}

/// Its greys are unknown stickers. Those past the end of the list are as on a solved cube.
fn by_colour(letters: &str, scheme: &str, size: Size) -> Option<PartialFacelets> {
    let mut facelets = PartialFacelets::solved(size);
    for (place, letter) in letters.chars().take(size.stickers()).enumerate() {
        let face = scheme.find(letter).map(|at| Face::ALL[at]);
        facelets.paint(place, Some(face).filter(|face| face.is_some() || "ndlst".contains(letter))?);
    }
    (!letters.is_empty()).then_some(facelets)
}

/// Here those past the end are unknown.
fn by_face(letters: &str, size: Size) -> Option<PartialFacelets> {
    let letter = |place: usize| {
        letters.as_bytes().get(place).filter(|letter| !b"not".contains(letter)).map_or('?', |&own| own.into())
    };
    (0..size.stickers()).map(letter).collect::<String>().parse().ok().filter(|_| !letters.is_empty())
}

/// Its usual form is a turn about y and then one about x, as in `y45x-34`.
fn camera(turns: &str) -> Option<View> {
    let (about_y, about_x) = turns.strip_prefix('y')?.split_once('x')?;
    let (longitude, tilt): (i16, i8) = (about_y.parse().ok()?, about_x.parse().ok()?);
    (tilt.unsigned_abs() <= 90).then_some(View { latitude: -f32::from(tilt), longitude: f32::from(longitude % 360) })
}
