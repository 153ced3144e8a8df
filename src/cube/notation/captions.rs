//! Where the comment on a move is written, or would be.

use std::ops::Range;

use super::operation::{Item, Operation};

/// A step is a move, or a group that is in no other.
pub struct CaptionPlace {
    /// The moves of the step, by their places in the operation. Steps that share a comment count as one.
    pub step: Range<usize>,
    /// The bytes of the moves that its comment is about, or would be: a comment covers its line.
    pub moves: Range<usize>,
    /// The bytes of that comment. With none, they are the empty place after the step.
    pub comment: Range<usize>,
}

impl Operation {
    /// That of the step that has the move at `index`.
    pub(crate) fn caption_place(&self, index: usize) -> Option<CaptionPlace> {
        let nodes = &self.body.nodes;
        let own = nodes.partition_point(|node| node.before <= index).checked_sub(1).filter(|_| index < self.len())?;
        let ends_phrase = |item: &Item| matches!(item, Item::LineBreak | Item::Comment(_));
        let first = nodes[..own].iter().rposition(|node| ends_phrase(&node.item)).map_or(0, |end| end + 1);
        let end = (own..nodes.len()).find(|&at| ends_phrase(&nodes[at].item));
        let (last, comment) = match end.filter(|&at| nodes[at].item != Item::LineBreak) {
            Some(at) => (at - 1, nodes[at].range.clone()),
            None => (own, nodes[own].range.end..nodes[own].range.end),
        };
        let moves = nodes[first].range.start..nodes[last].range.end;
        let start = nodes[if comment.is_empty() { own } else { first }].before;
        let step = start..nodes.get(last + 1).map_or(self.len(), |next| next.before);
        Some(CaptionPlace { step, moves, comment })
    }
}
