//! The one canonical form that operations are written in.

use super::kind::Notation;
use super::operation::{Form, Item, Sequence};
use crate::cube::{Move, Operation, Size};

impl Operation {
    /// The text of the operation, with its groups, comments and line breaks. Writing it in another
    /// notation than it was read in translates it, and each move keeps its face where it can.
    ///
    /// ```
    /// use ringfold::cube::{Notation, Operation, Size};
    ///
    /// let parity = Operation::read("(2R2 U2)2 Uw2", Notation::Standard, Size::new(4).unwrap())?;
    /// assert_eq!(parity.write(Notation::Mag), "(R2* U*)2 U12*");
    /// # Ok::<(), ringfold::cube::NotationError>(())
    /// ```
    pub fn write(&self, notation: Notation) -> String {
        let mut text = String::new();
        self.body.write(notation, self.size, &mut text);
        text.trim_matches('\n').to_owned()
    }

    /// The number of moves that `notation` needs, with every group written out.
    pub(crate) fn len_in(&self, notation: Notation) -> usize {
        if notation == Notation::Mag { self.len() } else { self.body.standard_length() }
    }
}

impl Move {
    /// Standard notation needs a move for each run of adjacent slices.
    pub(crate) fn len_in(self, notation: Notation) -> usize {
        if notation == Notation::Mag { 1 } else { self.slices.runs().count() }
    }

    pub(crate) fn spelled(self, notation: Notation, size: Size) -> String {
        let mut text = String::new();
        self.write(notation, size, &mut text);
        text
    }

    fn write(self, notation: Notation, size: Size, text: &mut String) {
        if notation == Notation::Mag { self.write_mag(size, text) } else { self.write_standard(size, text) }
    }
}

impl Sequence {
    fn write(&self, notation: Notation, size: Size, text: &mut String) {
        let is_mag = notation == Notation::Mag;
        let mut in_comment = false;
        for node in self.nodes.iter().filter(|node| !(is_mag && node.item == Item::Pause)) {
            if in_comment && node.item != Item::LineBreak {
                text.push('\n');
            }
            if node.item != Item::LineBreak && !text.is_empty() && !text.ends_with(['\n', ' ', '(', '[']) {
                text.push(' ');
            }
            in_comment = matches!(&node.item, Item::Comment(words) if words.starts_with("//"));
            match &node.item {
                Item::Move(step) => step.write(notation, size, text),
                Item::Comment(words) => text.push_str(words),
                Item::Pause => text.push('.'),
                Item::LineBreak => text.push('\n'),
                Item::Group(group) => {
                    let (opening, divider, closing) = match group.form {
                        Form::Plain => ("(", "", ")"),
                        Form::Commutator => ("[", ", ", "]"),
                        Form::Conjugate => ("[", ": ", "]"),
                    };
                    text.push_str(opening);
                    for (half, after) in group.halves.iter().zip([divider, closing]) {
                        half.write(notation, size, text);
                        text.push_str(after);
                    }
                    if group.repeats > 1 {
                        text.push_str(&group.repeats.to_string());
                    }
                    if group.inverted {
                        text.push(if is_mag { '-' } else { '\'' });
                    }
                }
            }
        }
        // Otherwise the comment would swallow the bracket that follows.
        if in_comment {
            text.push('\n');
        }
    }

    fn standard_length(&self) -> usize {
        let length = |item: &Item| match item {
            Item::Move(step) => step.len_in(Notation::Standard),
            Item::Group(group) => {
                let [a, b] = group.halves.each_ref().map(Self::standard_length);
                group.repeats
                    * match group.form {
                        Form::Plain => a,
                        Form::Commutator => 2 * (a + b),
                        Form::Conjugate => 2 * a + b,
                    }
            }
            _ => 0,
        };
        self.nodes.iter().map(|node| length(&node.item)).sum()
    }
}
