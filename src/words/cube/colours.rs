//! A real cube's colours, and what is wrong with them.

use std::fmt::{self, Display, Formatter};

use crate::cube::{Cubelet, Face, FaceOrder, FaceletsError, Unsolvable, UnsolvableKind};
use crate::scene::cube::Style;
use crate::words::{listed, names, quoted, say};

/// What each colour of one cube is called.
pub struct ColourNames([String; 6]);

impl ColourNames {
    /// Two that would have the same name get their letters too.
    pub fn of(style: Style) -> Self {
        let hues = style.hues();
        Self(Face::ALL.map(|colour| match hues[colour as usize] {
            hue if hues.iter().filter(|&&other| other == hue).count() == 1 => names::colour(hue),
            hue => with_code(names::colour(hue), colour),
        }))
    }

    pub fn get(&self, colour: Face) -> &str {
        &self.0[colour as usize]
    }

    /// "white and red".
    pub fn list(&self, colours: &[Face]) -> String {
        listed(colours.iter().map(|&colour| self.get(colour)))
    }
}

fn with_code(name: String, code: impl Display) -> String {
    say!(colours.with_code, name, code)
}

/// Why a cube that is on show cannot be solved.
pub fn why_unsolvable(cube: &Unsolvable, colours: &ColourNames) -> String {
    explain(&cube.reason, colours, location)
}

impl Display for Unsolvable {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        // The stickers may have been given by either name.
        let usual = Style::default().hues();
        let colours = ColourNames(Face::ALL.map(|colour| with_code(names::colour(usual[colour as usize]), colour)));
        // No stickers are marked here, so the code says which cubelet of a long edge is meant.
        f.write_str(&explain(&self.reason, &colours, |cubelet| with_code(location(cubelet), cubelet)))
    }
}

/// "top front right". Someone with a real cube in hand need not know any notation.
fn location(cubelet: Cubelet) -> String {
    let sides = cubelet.faces().into_iter().map(|face| names::side(face.side()));
    sides.reduce(|first, second| say!(colours.two_sides, first, second)).unwrap_or_default()
}

fn explain(reason: &UnsolvableKind, colour_names: &ColourNames, location: fn(Cubelet) -> String) -> String {
    match reason {
        UnsolvableKind::Text(error) => error.to_string(),
        UnsolvableKind::Counts { too_many, too_few, due } => {
            let tally =
                |&(colour, number): &(Face, usize)| say!(colours.tally, number, colour = colour_names.get(colour));
            say!(
                colours.counts,
                due,
                many = listed(too_many.iter().map(tally)),
                few = listed(too_few.iter().map(tally))
            )
        }
        UnsolvableKind::Centres(colours) => say!(colours.centres, colours = colour_names.list(colours)),
        UnsolvableKind::NoSuchPiece { kind, at, colours } => {
            let has_colour_twice = (1..colours.len()).any(|index| colours[..index].contains(&colours[index]));
            let (cubelet, colours) = (names::cubelet(kind.name(at.size)), colour_names.list(colours));
            match has_colour_twice {
                true => say!(colours.colour_twice, cubelet, colours, location = location(*at)),
                false => say!(colours.no_such_piece, cubelet, colours, location = location(*at)),
            }
        }
        UnsolvableKind::Twins { kind, one, other, colours } => {
            let (cubelets, colours) = (names::cubelets(kind.name(one.size)), colour_names.list(colours));
            if one.faces() == other.faces() {
                say!(colours.twins_on_an_edge, cubelets, colours, location = location(*one))
            } else {
                say!(colours.twins, cubelets, colours, one = location(*one), other = location(*other))
            }
        }
        UnsolvableKind::Middles { like, colour, count } => {
            let (size, place) = (like.size.get(), like.places()[0]);
            let (row, column) = (place / size % size + 1, place % size + 1);
            say!(colours.middles, row, column, number = count, colour = colour_names.get(*colour))
        }
        UnsolvableKind::RotatedCorner { is_mended_clockwise: true } => say!(colours.twist_clockwise),
        UnsolvableKind::RotatedCorner { .. } => say!(colours.twist_counterclockwise),
        UnsolvableKind::Target(cause) => say!(solver.bad_target, cause = why_unsolvable(cause, colour_names)),
        UnsolvableKind::TargetSize(size, other) => say!(solver.target_size, size, other),
        UnsolvableKind::TargetScheme => say!(solver.target_scheme),
        UnsolvableKind::FlippedEdge => say!(colours.flipped_edge),
        UnsolvableKind::SwappedPair => say!(colours.swapped_pair),
        UnsolvableKind::NoLesson(size) => say!(solver.no_lesson, size),
        UnsolvableKind::WrongSolution => say!(solver.wrong_solution),
        UnsolvableKind::GaveUp => say!(solver.no_solution),
    }
}

impl Display for FaceletsError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NotAColour(letter) => say!(colours.not_a_colour, text = quoted(&letter.to_string())),
            Self::Mixed => say!(colours.mixed_letters),
            Self::Count(stickers) => say!(colours.wrong_count, stickers),
        })
    }
}

impl Display for FaceOrder {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let order = self.0.map(|face| face.to_string()).join(" ");
        f.write_str(&say!(colours.face_order, order))
    }
}
