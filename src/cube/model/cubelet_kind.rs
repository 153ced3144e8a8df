//! The kinds of cubelet, as Mag's glossary names them.

use super::geometry::Size;

/// In the order that cycles are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Corner,
    /// All the edge cubelets of an edge, moving as one: an edge-two or an edge-three.
    WholeEdge,
    Edge,
    Centre,
    Middle,
}

impl Kind {
    /// As the API spells it.
    pub fn name(self, size: Size) -> &'static str {
        match (self, size.get()) {
            (Self::Corner, _) => "corner",
            (Self::WholeEdge, 4) => "edge-two",
            (Self::WholeEdge, 5) => "edge-three",
            (Self::WholeEdge, _) => "whole edge",
            (Self::Edge, 3) => "edge",
            (Self::Edge, _) => "edge cubelet",
            (Self::Centre, _) => "centre",
            (Self::Middle, _) => "middle cubelet",
        }
    }
}
