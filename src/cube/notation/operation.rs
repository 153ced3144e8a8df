//! A sequence of moves, with its groups and comments. Groups are never expanded to be applied.

use std::ops::Range;

use super::diagnostics::Notice;
use crate::cube::model::{Cube, Move, Size};

/// A sequence of moves for a cube of one size.
///
/// ```
/// use ringfold::cube::{Notation, Operation, Size};
///
/// let operation = Operation::read("R2- D R2 D*", Notation::Mag, Size::default())?;
/// assert_eq!(operation.write(Notation::Standard), "M D M' D2");
/// assert_eq!(operation.inverse().write(Notation::Mag), "D* R2- D- R2+");
/// # Ok::<(), ringfold::cube::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Operation {
    pub(super) size: Size,
    pub(super) body: Sequence,
    pub(super) notices: Vec<Notice>,
    /// Whether a move that is put into its text is made at that place, and changes nothing else.
    pub(crate) is_as_written: bool,
}

impl Default for Operation {
    fn default() -> Self {
        Self::of([], Size::default())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sequence {
    pub nodes: Vec<Node>,
    /// Moves after expansion.
    pub length: usize,
    /// Sticker moves that it takes to apply.
    pub work: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub item: Item,
    /// Its bytes in the text that it was read from. Moves on the inverse have none, at the text's end.
    pub range: Range<usize>,
    /// The moves before it in its sequence.
    pub before: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Move(Move),
    Group(Box<Group>),
    /// With its `//` or `/* */`.
    Comment(Box<str>),
    Pause,
    LineBreak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    Commutator,
    Conjugate,
}

impl Form {
    /// How often one repeat plays each half.
    pub fn passes_of_halves(self) -> [usize; 2] {
        match self {
            Self::Plain => [1, 0],
            Self::Commutator => [2, 2],
            Self::Conjugate => [2, 1],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub form: Form,
    /// The second is empty in a plain group.
    pub halves: [Sequence; 2],
    pub repeats: usize,
    pub inverted: bool,
}

/// Entering a group takes about as long as moving this many stickers.
const VISIT_WORK: u64 = 100;

impl Group {
    pub fn new(form: Form, first: Sequence, second: Sequence) -> Self {
        Self { form, halves: [first, second], repeats: 1, inverted: false }
    }

    /// The halves that one repeat plays, and whether each is played backwards.
    fn passes(&self, backwards: bool) -> Vec<(&Sequence, bool)> {
        let [a, b] = &self.halves;
        let mut passes = match self.form {
            Form::Plain => vec![(a, false)],
            Form::Commutator => vec![(a, false), (b, false), (a, true), (b, true)],
            Form::Conjugate => vec![(a, false), (b, false), (a, true)],
        };
        if backwards != self.inverted {
            passes = passes.into_iter().rev().map(|(half, backwards)| (half, !backwards)).collect();
        }
        passes
    }

    /// The moves in one repeat.
    fn period(&self) -> usize {
        self.passes(false).iter().map(|(half, _)| half.length).fold(0, usize::saturating_add)
    }

    fn work_once(&self) -> u64 {
        self.passes(false).iter().map(|(half, _)| half.work + VISIT_WORK).fold(0, u64::saturating_add)
    }

    /// Raising a permutation to a power costs about this much beyond making it.
    fn power_work(size: Size) -> u64 {
        24 * size.places() as u64
    }

    fn apply_first(&self, count: usize, backwards: bool, cube: &mut Cube) {
        let play = |mut count: usize, cube: &mut Cube| {
            for (half, backwards) in self.passes(backwards) {
                half.apply_first(count, backwards, cube);
                count = count.saturating_sub(half.length);
            }
        };
        let Some(whole) = count.checked_div(self.period()).map(|whole| whole.min(self.repeats)) else { return };
        if self.work_once() * (whole as u64).saturating_sub(1) > Self::power_work(cube.size()) {
            let mut once = Cube::solved(cube.size());
            play(usize::MAX, &mut once);
            cube.follow(&once.power(whole as u64));
        } else {
            (0..whole).for_each(|_| play(usize::MAX, cube));
        }
        if whole < self.repeats {
            play(count % self.period(), cube);
        }
    }
}

impl Item {
    /// Its moves, after expansion.
    pub fn length(&self) -> usize {
        match self {
            Self::Move(_) => 1,
            Self::Group(group) => group.period().saturating_mul(group.repeats),
            Self::Comment(_) | Self::Pause | Self::LineBreak => 0,
        }
    }
}

impl Node {
    fn visit_written(&self, visit: &mut dyn FnMut(Range<usize>)) {
        match &self.item {
            Item::Move(_) => visit(self.range.clone()),
            Item::Group(group) => group.halves.iter().for_each(|half| half.visit_written(visit)),
            Item::Comment(_) | Item::Pause | Item::LineBreak => {}
        }
    }
}

impl Sequence {
    pub fn push(&mut self, item: Item, range: Range<usize>, size: Size) {
        let before = self.length;
        let work = match &item {
            Item::Move(step) => step.work(size),
            Item::Group(group) => {
                let once = group.work_once();
                once.saturating_mul(group.repeats as u64).min(once + Group::power_work(size))
            }
            // Stepping over one takes time too, when it is inside many repeats.
            _ => 4,
        };
        (self.length, self.work) = (before.saturating_add(item.length()), self.work + work);
        self.nodes.push(Node { item, range, before });
    }

    fn apply_first(&self, mut count: usize, backwards: bool, cube: &mut Cube) {
        let (nodes, mut done) = (&self.nodes[..], 0);
        while count > 0 && done < nodes.len() {
            match &nodes[if backwards { nodes.len() - 1 - done } else { done }].item {
                Item::Move(step) => {
                    cube.turn(if backwards { step.inverse() } else { *step });
                    count -= 1;
                }
                Item::Group(group) => {
                    group.apply_first(count, backwards, cube);
                    count = count.saturating_sub(group.period() * group.repeats);
                }
                _ => {}
            }
            done += 1;
        }
    }

    fn at(&self, index: usize) -> Option<(Move, Range<usize>)> {
        let node = self.nodes[..self.nodes.partition_point(|node| node.before <= index)]
            .last()
            .filter(|_| index < self.length)?;
        let group = match &node.item {
            Item::Move(step) => return Some((*step, node.range.clone())),
            Item::Group(group) => group,
            _ => return None,
        };
        let mut index = (index - node.before) % group.period();
        for (half, backwards) in group.passes(false) {
            match index.checked_sub(half.length) {
                Some(rest) => index = rest,
                None if backwards => {
                    return half.at(half.length - 1 - index).map(|(step, range)| (step.inverse(), range));
                }
                None => return half.at(index),
            }
        }
        None
    }

    /// The moves made when play first gets past the byte at `offset`.
    fn made_by(&self, offset: usize) -> usize {
        let begun = self.nodes.partition_point(|node| node.range.start < offset || node.range.end <= offset);
        if let Some(Node { item: Item::Group(group), range, before }) = self.nodes[..begun].last()
            && offset < range.end
            && !group.inverted
        {
            return before + group.halves.iter().map(|half| half.made_by(offset)).sum::<usize>();
        }
        self.nodes.get(begun).map_or(self.length, |node| node.before)
    }

    fn visit_written(&self, visit: &mut dyn FnMut(Range<usize>)) {
        self.nodes.iter().for_each(|node| node.visit_written(visit));
    }

    fn comment_after(&self, offset: usize) -> Option<&str> {
        let onward = &self.nodes[self.nodes.partition_point(|node| node.range.end <= offset)..];
        onward.iter().take_while(|node| node.item != Item::LineBreak).find_map(|node| match &node.item {
            Item::Comment(text) => Some(&**text),
            Item::Group(group) if node.range.start < offset => {
                group.halves.iter().find_map(|half| half.comment_after(offset))
            }
            _ => None,
        })
    }
}

impl Operation {
    /// The number of moves, with every group written out.
    pub fn len(&self) -> usize {
        self.body.length
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// What was read in a way that its writer may not have meant.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub(crate) fn of(moves: impl IntoIterator<Item = Move>, size: Size) -> Self {
        let mut body = Sequence::default();
        moves.into_iter().for_each(|step| body.push(Item::Move(step), 0..0, size));
        Self::with_body(body, size)
    }

    pub(super) fn with_body(body: Sequence, size: Size) -> Self {
        Self { size, body, notices: Vec::new(), is_as_written: true }
    }

    /// The size of the cube that it was read for.
    pub fn size(&self) -> Size {
        self.size
    }

    /// A move, and where it is written.
    pub(crate) fn at(&self, index: usize) -> Option<(Move, Range<usize>)> {
        self.body.at(index)
    }

    /// Its moves in order, with every group written out.
    ///
    /// ```
    /// use ringfold::cube::{Face, Notation, Operation, Size, Turn};
    ///
    /// let commutator = Operation::read("[R12, U]", Notation::Mag, Size::default())?;
    /// let third = commutator.moves().nth(2).unwrap();
    /// assert_eq!((third.face(), third.turn()), (Face::R, Turn::Counterclockwise));
    /// assert_eq!(third.slices().collect::<Vec<_>>(), [1, 2]);
    /// # Ok::<(), ringfold::cube::NotationError>(())
    /// ```
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        (0..self.len()).map(|index| self.move_at(index).expect("the index is within the length"))
    }

    pub(crate) fn move_at(&self, index: usize) -> Option<Move> {
        self.at(index).map(|(step, _)| step)
    }

    /// The moves made when play first gets past the byte at `offset`.
    pub(crate) fn made_by(&self, offset: usize) -> usize {
        let is_in = |(_, moves): &(usize, &Sequence)| {
            let ends = moves.nodes.first().zip(moves.nodes.last());
            ends.is_some_and(|(first, last)| first.range.start < offset && offset <= last.range.end)
        };
        match self.on_inverse().find(is_in) {
            Some((before, moves)) => before + moves.length + 1 - moves.made_by(offset).max(1),
            None => self.body.made_by(offset),
        }
    }

    /// The groups that are written `^(A)`, in the order of the text, each with the moves that are made before it.
    fn on_inverse(&self) -> impl Iterator<Item = (usize, &Sequence)> {
        self.body.nodes.iter().rev().map_while(|node| match &node.item {
            Item::Group(group) if node.range.is_empty() => Some((node.before, &group.halves[0])),
            _ => None,
        })
    }

    /// Where each move is written, in the order of the text. One that is repeated comes once.
    pub(crate) fn written_moves(&self) -> Vec<Range<usize>> {
        let (mut ranges, mut on_inverse) = (Vec::new(), Vec::new());
        for moves in self.on_inverse().map(|(_, moves)| moves) {
            moves.visit_written(&mut |range| on_inverse.push(range));
        }
        let mut on_inverse = on_inverse.into_iter().peekable();
        for node in self.body.nodes.iter().filter(|node| !node.range.is_empty()) {
            node.visit_written(&mut |range| {
                ranges.extend(std::iter::from_fn(|| on_inverse.next_if(|other| other.start < range.start)));
                ranges.push(range);
            });
        }
        ranges.extend(on_inverse);
        ranges.dedup();
        ranges
    }

    /// The byte of the text at which `count` moves have been made, unless that is inside a group.
    pub(crate) fn gap_at(&self, count: usize) -> Option<usize> {
        let next = self.body.nodes[..self.body.nodes.partition_point(|node| node.before <= count)].last()?;
        (next.before == count).then_some(next.range.start)
    }

    /// The words of the comment that ends the line of a move.
    pub(crate) fn comment_on(&self, index: usize) -> Option<&str> {
        let comment = self.body.comment_after(self.at(index)?.1.end)?;
        Some(comment[2..].trim_end_matches("*/").trim())
    }

    pub(crate) fn apply_first(&self, count: usize, cube: &mut Cube) {
        self.body.apply_first(count, false, cube);
    }

    pub(crate) fn undo(&self, cube: &mut Cube) {
        self.body.apply_first(usize::MAX, true, cube);
    }

    /// What it does to a solved cube.
    pub(crate) fn effect(&self) -> Cube {
        let mut cube = Cube::solved(self.size);
        cube.apply(self);
        cube
    }
}

impl Cube {
    /// Makes the moves of `operation`.
    ///
    /// # Panics
    /// If the operation was read for a cube of another size.
    pub fn apply(&mut self, operation: &Operation) {
        assert!(self.size() == operation.size, "the operation is for a cube of another size");
        operation.apply_first(usize::MAX, self);
    }
}
