//! Operations made from operations: the inverse, the mirror image and the simplest form.

use super::kind::Notation;
use super::operation::{Form, Group, Item, Operation, Sequence};
use crate::cube::model::{Face, Move, Size, Slices, Turn};

impl Sequence {
    fn mapped(&self, size: Size, change: &dyn Fn(Move) -> Move) -> Self {
        let mut mapped = Self::default();
        for node in &self.nodes {
            let item = match &node.item {
                Item::Move(step) => Item::Move(change(*step)),
                Item::Group(group) => Item::Group(Box::new(Group {
                    halves: group.halves.each_ref().map(|half| half.mapped(size, change)),
                    ..**group
                })),
                other => other.clone(),
            };
            mapped.push(item, 0..0, size);
        }
        mapped
    }

    /// Lines change places, but each comment stays at the end of its own.
    fn inverse(&self, size: Size) -> Self {
        let mut inverse = Self::default();
        for (count, line) in self.nodes.rsplit(|node| node.item == Item::LineBreak).enumerate() {
            if count > 0 {
                inverse.push(Item::LineBreak, 0..0, size);
            }
            let diagnostics = line.iter().rev().take_while(|node| matches!(node.item, Item::Comment(_))).count();
            let (moves, diagnostics) = line.split_at(line.len() - diagnostics);
            for node in moves.iter().rev().chain(diagnostics) {
                let item = match &node.item {
                    Item::Move(step) => Item::Move(step.inverse()),
                    Item::Group(group) => Item::Group(Box::new(group.inverse(size))),
                    other => other.clone(),
                };
                inverse.push(item, 0..0, size);
            }
        }
        inverse
    }
}

impl Item {
    /// Its comments, or the line break that it is.
    fn asides(&self) -> Vec<Self> {
        match self {
            Self::Comment(_) | Self::LineBreak => vec![self.clone()],
            Self::Group(group) => {
                let within = group.halves.iter().flat_map(|half| &half.nodes).flat_map(|node| node.item.asides());
                within.filter(|aside| *aside != Self::LineBreak).collect()
            }
            Self::Move(_) | Self::Pause => Vec::new(),
        }
    }
}

impl Group {
    fn inverse(&self, size: Size) -> Self {
        let [a, b] = &self.halves;
        let halves = match self.form {
            _ if self.inverted => return Self { inverted: false, ..self.clone() },
            Form::Plain => [a.inverse(size), Sequence::default()],
            Form::Commutator => [b.clone(), a.clone()],
            Form::Conjugate => [a.clone(), b.inverse(size)],
        };
        Self { halves, ..*self }
    }
}

impl Operation {
    /// The operation that undoes this one. Groups and comments are kept.
    #[must_use]
    pub fn inverse(&self) -> Self {
        Self::with_body(self.body.inverse(self.size), self.size)
    }

    /// The operation as seen in a mirror that swaps left and right.
    #[must_use]
    pub fn mirror(&self) -> Self {
        self.mapped(&Move::mirrored)
    }

    /// The same effect, with groups written out and neighbouring moves on one axis merged.
    #[must_use]
    pub fn simplified(&self) -> Self {
        let blocks = self.blocks(|_, _| true);
        Self::of(blocks.iter().flat_map(|block| block.moves(self.size)).map(|step| step.shortest(self.size)), self.size)
    }

    /// Its text, with moves merged wherever that takes fewer in `notation`, and each in its plainest spelling. Its lines
    /// and comments stay, and a move that is merged from two lines goes on the first.
    pub(crate) fn write_simplified(&self, notation: Notation) -> String {
        let (size, is_mag) = (self.size, notation == Notation::Mag);
        let spelled =
            |step: Move| if is_mag { step.shortest(size) } else { step.shortest(size).named_from_nearer(size) };
        // Cubers count no rotation, so `y U` is shorter than any two turns that do the same.
        let is_rotation = |step: Move| !is_mag && step.slices == Slices::all(size);
        let blocks = self.blocks(|first, next| is_rotation(first) == is_rotation(next));
        let mut moves = blocks.into_iter().flat_map(|block| block.fewest(notation, size)).peekable();
        let mut body = Sequence::default();
        for node in &self.body.nodes {
            let end = node.before + node.item.length();
            while let Some((_, step)) = moves.next_if(|&(index, _)| index < end) {
                body.push(Item::Move(spelled(step)), 0..0, size);
            }
            node.item.asides().into_iter().for_each(|aside| body.push(aside, 0..0, size));
        }
        Self::with_body(body, size).write(notation)
    }

    /// A move joins the block before it, if it has that axis and `may_join` its first move.
    fn blocks(&self, may_join: impl Fn(Move, Move) -> bool) -> Vec<Block> {
        let mut blocks: Vec<Block> = Vec::new();
        for (index, step) in self.moves().enumerate() {
            let joins =
                |block: &&mut Block| block.face.axis() == step.face.axis() && may_join(block.written[0].1, step);
            match blocks.last_mut().filter(joins) {
                Some(block) => block.add(index, step, self.size),
                None => blocks.push(Block::new(index, step)),
            }
            blocks.pop_if(|block| block.odd | block.half == 0);
        }
        blocks
    }

    fn mapped(&self, change: &dyn Fn(Move) -> Move) -> Self {
        Self::with_body(self.body.mapped(self.size, change), self.size)
    }
}

/// Moves on one axis, summed: two bits for each slice hold its quarter turns.
struct Block {
    face: Face,
    odd: u64,
    half: u64,
    /// The moves that it is made of, each with its place in the operation.
    written: Vec<(usize, Move)>,
}

impl Block {
    fn new(index: usize, step: Move) -> Self {
        let bit = |bit: usize| if step.turn.quarters() & bit == 0 { 0 } else { step.slices.0 };
        Self { face: step.face, odd: bit(1), half: bit(2), written: vec![(index, step)] }
    }

    fn add(&mut self, index: usize, step: Move, size: Size) {
        let other = Self::new(index, if step.face == self.face { step } else { step.named_from_opposite(size) });
        self.half ^= other.half ^ (self.odd & other.odd);
        self.odd ^= other.odd;
        self.written.push((index, step));
    }

    /// Its merged moves at the place of its first, or its moves as they were written if those are no more.
    fn fewest(self, notation: Notation, size: Size) -> Vec<(usize, Move)> {
        let merged: Vec<_> = self.moves(size).into_iter().map(|step| (self.written[0].0, step)).collect();
        let length = |moves: &[(usize, Move)]| moves.iter().map(|(_, step)| step.len_in(notation)).sum::<usize>();
        if length(&merged) < length(&self.written) { merged } else { self.written }
    }

    /// One move for each direction, unless that makes three out of two.
    fn moves(&self, size: Size) -> Vec<Move> {
        let Self { face, odd, half, .. } = *self;
        let mut sets = [odd & !half, half & !odd, odd & half];
        if self.written.len() < 3 && !sets.contains(&0) {
            sets = [odd, half, 0];
        }
        let moves = sets.into_iter().zip(Turn::ALL).filter(|&(set, _)| set != 0);
        moves.map(|(set, turn)| Move { face, slices: Slices(set), turn }.named_from_nearer(size)).collect()
    }
}
