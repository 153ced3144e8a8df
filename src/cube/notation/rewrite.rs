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
        let blocks = self.merged().0;
        Self::of(blocks.iter().flat_map(|block| block.moves(self.size)).map(|step| step.shortest(self.size)), self.size)
    }

    /// The text of the [`Self::simplified`] operation, with each move in its plainest spelling. Its lines and comments
    /// stay, and a move that is merged from two lines goes on the first.
    pub(crate) fn write_simplified(&self, notation: Notation) -> String {
        let (blocks, asides) = self.merged();
        let spelled = |step: Move| if notation == Notation::Mag { step } else { step.named_from_nearer(self.size) };
        let (mut body, mut asides) = (Sequence::default(), asides.into_iter().peekable());
        for count in 0..=blocks.len() {
            let before = std::iter::from_fn(|| asides.next_if(|&(after, _)| after <= count)).map(|(_, aside)| aside);
            let moves = blocks.get(count).into_iter().flat_map(|block| block.moves(self.size));
            for item in before.chain(moves.map(|step| Item::Move(spelled(step.shortest(self.size))))) {
                body.push(item, 0..0, self.size);
            }
        }
        Self::with_body(body, self.size).write(notation)
    }

    /// Its moves in blocks; and its comments and line breaks, each with the number of blocks before it.
    fn merged(&self) -> (Vec<Block>, Vec<(usize, Item)>) {
        let (mut blocks, mut asides, mut moves) = (Vec::<Block>::new(), Vec::new(), self.moves());
        let ends = self.body.nodes.iter().skip(1).map(|next| next.before).chain([self.len()]);
        for (node, end) in self.body.nodes.iter().zip(ends) {
            for step in moves.by_ref().take(end - node.before) {
                match blocks.last_mut().filter(|block| block.face.axis() == step.face.axis()) {
                    Some(block) => block.add(step, self.size),
                    None => blocks.push(Block::new(step)),
                }
                if blocks.pop_if(|block| block.odd | block.half == 0).is_some() {
                    let stranded = asides.iter_mut().rev().take_while(|(after, _)| *after > blocks.len());
                    stranded.for_each(|(after, _)| *after = blocks.len());
                }
            }
            asides.extend(node.item.asides().into_iter().map(|aside| (blocks.len(), aside)));
        }
        (blocks, asides)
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
    count: usize,
}

impl Block {
    fn new(step: Move) -> Self {
        let bit = |bit: usize| if step.turn.quarters() & bit == 0 { 0 } else { step.slices.0 };
        Self { face: step.face, odd: bit(1), half: bit(2), count: 1 }
    }

    fn add(&mut self, step: Move, size: Size) {
        let other = Self::new(if step.face == self.face { step } else { step.named_from_opposite(size) });
        self.half ^= other.half ^ (self.odd & other.odd);
        self.odd ^= other.odd;
        self.count += 1;
    }

    /// One move for each direction, unless that makes three out of two.
    fn moves(&self, size: Size) -> Vec<Move> {
        let Self { face, odd, half, count } = *self;
        let mut sets = [odd & !half, half & !odd, odd & half];
        if count < 3 && !sets.contains(&0) {
            sets = [odd, half, 0];
        }
        let moves = sets.into_iter().zip(Turn::ALL).filter(|&(set, _)| set != 0);
        moves.map(|(set, turn)| Move { face, slices: Slices(set), turn }.named_from_nearer(size)).collect()
    }
}
