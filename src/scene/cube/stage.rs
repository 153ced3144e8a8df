//! The stages of solving that have masks, as rules that hold on any size. The last layer is U.

use super::stickers::Emphasis::{self, Dim, Full, Grey};
use crate::cube::{Cubelet, Face, Place, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MaskStage {
    Cross,
    FirstLayer,
    F2l,
    Ll,
    Oll,
    Eoll,
    Pll,
    Cll,
    Ell,
    Coll,
    Cmll,
    Middles,
    Edges,
    Corners,
    Changed,
    All,
}

/// One sticker, as it lies on the solved cube.
pub struct Sticker {
    pub face: Face,
    pub piece: Cubelet,
    /// The faces that its piece shows on.
    pub faces: Vec<Face>,
    /// Whether the moves visibly change its piece.
    pub is_changed: bool,
}

impl Sticker {
    pub fn at(size: Size, place: Place, is_changed: bool) -> Self {
        let piece = size.cubelet(place);
        Self { face: size.face(place), faces: piece.faces(), piece, is_changed }
    }
}

impl MaskStage {
    pub const NAMED: [(&str, Self); 16] = [
        ("cross", Self::Cross),
        ("first-layer", Self::FirstLayer),
        ("f2l", Self::F2l),
        ("ll", Self::Ll),
        ("oll", Self::Oll),
        ("eoll", Self::Eoll),
        ("pll", Self::Pll),
        ("cll", Self::Cll),
        ("ell", Self::Ell),
        ("coll", Self::Coll),
        ("cmll", Self::Cmll),
        ("middles", Self::Middles),
        ("edges", Self::Edges),
        ("corners", Self::Corners),
        ("changed", Self::Changed),
        ("all", Self::All),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMED.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, stage)| stage)
    }

    pub fn emphasis(self, sticker: &Sticker) -> Emphasis {
        let lies_in = |face| sticker.faces.contains(&face);
        let (is_last, is_top) = (lies_in(Face::U), sticker.face == Face::U);
        let [is_middle, is_edge, is_corner] = [1, 2, 3].map(|count| sticker.faces.len() == count);
        let (is_full, is_dim) = match self {
            Self::Cross => (lies_in(Face::D) && !is_corner, is_middle),
            Self::FirstLayer => (lies_in(Face::D), is_middle),
            Self::F2l => (!is_last, is_middle),
            Self::Ll => (is_last, true),
            Self::Oll => (is_top, !is_last),
            Self::Eoll => (is_top && !is_corner, !is_last),
            Self::Pll => (is_last && !is_top, true),
            Self::Cll => (is_last && is_corner, true),
            Self::Ell => (is_last && is_edge, true),
            Self::Coll => (is_last && is_corner, is_top || !is_last),
            Self::Cmll => (is_last && is_corner, !is_last && (lies_in(Face::L) || lies_in(Face::R))),
            Self::Middles => (is_middle, false),
            Self::Edges => (is_edge, false),
            Self::Corners => (is_corner, false),
            Self::Changed => (sticker.is_changed, true),
            Self::All => (true, true),
        };
        match (is_full, is_dim) {
            (true, _) => Full,
            (false, true) => Dim,
            (false, false) => Grey,
        }
    }
}
