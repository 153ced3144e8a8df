//! From colours to corners and edges, with the reason when they cannot be a real cube's.

use super::Unsolvable;
use crate::cube::{Cubelet, Face, Size};
use crate::typed::quoted;

/// For each location, the home of the piece there and how far it is turned.
pub type Arrangement = Vec<(usize, usize)>;

pub struct Pieces {
    pub size: Size,
    /// Renamed so that the centres, or on a 2x2x2 the corner DBL, are at home.
    pub colours: Vec<Face>,
    pub corners: Arrangement,
}

fn refuse<T>(reason: impl Into<String>) -> Result<T, Unsolvable> {
    Err(Unsolvable(reason.into()))
}

/// The locations that show this many stickers.
pub fn locations(size: Size, stickers: usize) -> Vec<Cubelet> {
    let cubelets = (0..size.stickers()).map(|place| (place, size.cubelet(place).places()));
    cubelets
        .filter(|(place, own)| own.len() == stickers && own[0] == *place)
        .map(|(place, _)| size.cubelet(place))
        .collect()
}

impl Pieces {
    pub fn read(facelets: &str) -> Result<Self, Unsolvable> {
        let mut colours = Vec::new();
        for letter in facelets.chars().filter(|&letter| !matches!(crate::typed::plain(letter), ' ' | '\n')) {
            match u8::try_from(letter.to_ascii_uppercase()).ok().and_then(Face::lettered) {
                Some(colour) => colours.push(colour),
                None => {
                    return refuse(format!(
                        "{} is not a colour. Use the letters U, R, F, D, L and B",
                        quoted(&letter.to_string())
                    ));
                }
            }
        }
        let Some(size) = [2, 3].into_iter().filter_map(Size::new).find(|size| size.stickers() == colours.len()) else {
            return refuse(format!(
                "the solver takes the 24 stickers of a 2x2x2 or the 54 of a 3x3x3, and this has {}",
                colours.len()
            ));
        };
        let count = |colour| colours.iter().filter(|&&other| other == colour).count();
        if let Some(colour) = Face::ALL.into_iter().find(|&colour| count(colour) > colours.len() / 6) {
            let short = Face::ALL.into_iter().find(|&colour| count(colour) < colours.len() / 6).unwrap_or(colour);
            let [many, few] = [colour, short]
                .map(|colour| format!("{} stickers of the {} face's colour", count(colour), colour.word()));
            return refuse(format!("there are {many} and {few}, but each colour must have {}", colours.len() / 6));
        }

        let colours = renamed(size, &colours)?;
        let corners = arrangement(size, &colours, 3, "corner")?;
        let edges = arrangement(size, &colours, 2, "edge")?;
        let turned = |pieces: &Arrangement| pieces.iter().map(|piece| piece.1).sum::<usize>();
        if turned(&corners) % 3 != 0 {
            return refuse(
                "one corner is rotated in place, which no turns can do. Check the corners, or twist one back by hand",
            );
        }
        if turned(&edges) % 2 != 0 {
            return refuse(
                "one edge is flipped in place, which no turns can do. Check the edges, or take one out and flip it",
            );
        }
        if !edges.is_empty() && is_odd(&corners) != is_odd(&edges) {
            return refuse(
                "just two cubelets are swapped, which no turns can do. Check the colours, or swap two edges by hand",
            );
        }
        Ok(Self { size, colours, corners })
    }
}

fn renamed(size: Size, colours: &[Face]) -> Result<Vec<Face>, Unsolvable> {
    let anchors = [Face::D, Face::L, Face::B];
    let corner = locations(size, 3).into_iter().find(|corner| anchors.iter().all(|&face| corner.slice(face) == 1));
    let seen_on = |face: Face| match corner.filter(|_| !size.has_centres()) {
        None => colours[size.place(face, 1, 1)],
        Some(corner) => {
            let place = corner.places().into_iter().find(|&place| size.face(place).axis() == face.axis()).unwrap_or(0);
            if anchors.contains(&face) { colours[place] } else { colours[place].opposite() }
        }
    };
    let seen = Face::ALL.map(seen_on);
    let are_opposite = Face::AXES.iter().all(|&face| seen[face as usize].opposite() == seen[face.opposite() as usize]);
    if !are_opposite || seen[1].normal().cross(seen[0].normal()) != seen[2].normal() {
        return refuse(if size.has_centres() {
            "the centres are not arranged as on a real cube, and no turns can move them apart"
        } else {
            "the corner at DBL has colours that no corner has, or has them the wrong way round"
        });
    }
    Ok(colours.iter().map(|colour| Face::ALL[seen.iter().position(|other| other == colour).unwrap_or(0)]).collect())
}

pub fn arrangement(size: Size, colours: &[Face], stickers: usize, noun: &str) -> Result<Arrangement, Unsolvable> {
    let locations = locations(size, stickers);
    let mut pieces = Arrangement::new();
    for location in &locations {
        let seen: Vec<Face> = location.places().into_iter().map(|place| colours[place]).collect();
        let fits = |&(home, turn): &(usize, usize)| {
            locations[home]
                .places()
                .into_iter()
                .enumerate()
                .all(|(at, place)| size.face(place) == seen[(at + turn) % stickers])
        };
        let Some(piece) = (0..locations.len()).flat_map(|home| (0..stickers).map(move |turn| (home, turn))).find(fits)
        else {
            return refuse(format!(
                "the {noun} at {location} has colours that no {noun} has, or has them the wrong way round"
            ));
        };
        if let Some(twin) = pieces.iter().position(|other| other.0 == piece.0) {
            return refuse(format!(
                "the {noun}s at {} and {location} have the same colours, but a cube has one of each",
                locations[twin]
            ));
        }
        pieces.push(piece);
    }
    Ok(pieces)
}

fn is_odd(pieces: &Arrangement) -> bool {
    let inversions =
        pieces.iter().enumerate().map(|(at, piece)| pieces[..at].iter().filter(|earlier| earlier.0 > piece.0).count());
    inversions.sum::<usize>() % 2 == 1
}
