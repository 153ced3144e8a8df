//! How far each state of a class graph is from one of them.

use super::classes::ClassGraph;
use super::symmetry::{Classified, Symmetries, classify};
use crate::magic::model::Board;

const UNREACHED: u8 = u8::MAX;

/// They are exact if the graph is whole, and otherwise the least within the part that it has.
pub struct Distances<'a> {
    pub graph: &'a ClassGraph,
    /// For each class, and then for each symmetry of its least state.
    steps: Vec<u8>,
}

impl<'a> Distances<'a> {
    /// Spreads from `target` level by level. With `until`, it stops at the level that reaches that.
    pub fn to(target: &Board, graph: &'a ClassGraph, until: Option<&Board>) -> Self {
        Self::within(usize::MAX, target, graph, until)
    }

    /// The same, for no more than this many `steps`.
    pub fn within(steps: usize, target: &Board, graph: &'a ClassGraph, until: Option<&Board>) -> Self {
        let (count, order) = (graph.classes.len(), graph.group.order());
        let mut distances = Self { graph, steps: vec![UNREACHED; count * order] };
        let mut level = vec![Symmetries::default(); count];
        let Classified { class, symmetries } = classify(target);
        let root = graph.place(class).expect("the graph holds the target");
        level[root] = symmetries;
        symmetries.for_each(|symmetry| distances.steps[root * order + symmetry.index()] = 0);
        for distance in (1..UNREACHED).take(steps) {
            if until.is_some_and(|board| distances.of(board).is_some()) || level.iter().all(|own| own.is_empty()) {
                break;
            }
            level = distances.spread(&level, distance);
        }
        distances
    }

    /// Marks and returns the new states that are one step from those of `level`.
    fn spread(&mut self, level: &[Symmetries], distance: u8) -> Vec<Symmetries> {
        let (classes, group) = (&self.graph.classes, &self.graph.group);
        let (mut next, mut reached) = (vec![Symmetries::default(); level.len()], Vec::new());
        for (class, &symmetries) in classes.iter().zip(level).filter(|(_, symmetries)| !symmetries.is_empty()) {
            reached.clear();
            reached.extend(symmetries);
            for link in &class.links {
                let (images, products) = (&mut next[link.to as usize], group.after(link.symmetry));
                reached.iter().for_each(|own| images.insert(products[own.index()]));
            }
        }
        // Many links lead to each state, so it is cheaper to ask afterward whether it is new.
        for (images, steps) in next.iter_mut().zip(self.steps.chunks_mut(group.order())) {
            for symmetry in std::mem::take(images) {
                if steps[symmetry.index()] == UNREACHED {
                    steps[symmetry.index()] = distance;
                    images.insert(symmetry);
                }
            }
        }
        next
    }

    pub fn of(&self, board: &Board) -> Option<usize> {
        let Classified { class, mut symmetries } = classify(board);
        let steps = self.in_class(self.graph.place(class)?)[symmetries.next()?.index()];
        (steps != UNREACHED).then_some(steps.into())
    }

    /// The distance of each symmetry of the class at `place`.
    pub fn in_class(&self, place: usize) -> &[u8] {
        &self.steps[place * self.graph.group.order()..][..self.graph.group.order()]
    }
}
