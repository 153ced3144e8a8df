//! A value with the ones that it replaced, for undo and redo.

use super::fields::Fields;

const HEADER: &str = "ringfold session 1";
const DEPTH: usize = 200;
/// Saving comes after every action, so it takes only this many steps each way,
const SAVED_STEPS: usize = 50;
/// and only as many as fit in this many bytes.
const SAVED_BYTES: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    past: Vec<T>,
    pub present: T,
    /// The nearest comes last.
    future: Vec<T>,
}

impl<T> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub fn push(&mut self, value: T) {
        if self.past.len() == DEPTH {
            self.past.remove(0);
        }
        self.past.push(std::mem::replace(&mut self.present, value));
        self.future.clear();
    }

    /// Changes the present with no step of undo. What could be redone no longer follows from it.
    pub fn amend(&mut self, value: T) {
        self.present = value;
        self.forget_future();
    }

    pub fn forget_future(&mut self) {
        self.future.clear();
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.present, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.present, later));
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// What redo would come to.
    pub fn next(&self) -> Option<&T> {
        self.future.last()
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.past.iter_mut().chain([&mut self.present]).chain(&mut self.future)
    }

    /// What undo would come to, nearest first.
    pub fn earlier(&self) -> impl Iterator<Item = &T> {
        self.past.iter().rev()
    }

    /// A header, and a line of fields for each value: `=` for `present`, and then from the nearest
    /// outward, `<` for the past and `>` for the future.
    pub fn write(&self, present: &T, fields: impl Fn(&T) -> String) -> String {
        let mut text = format!("{HEADER}\n={}", fields(present));
        let is_small = text.len() < SAVED_BYTES;
        for (mark, values) in [('<', &self.past), ('>', &self.future)] {
            let limit = text.len() + SAVED_BYTES;
            for (steps, line) in values.iter().rev().take(SAVED_STEPS).map(&fields).enumerate() {
                // The nearest step may be the only copy of a long text that was just replaced.
                if text.len() + line.len() > limit && !(steps == 0 && is_small && line.len() < 10 * SAVED_BYTES) {
                    break;
                }
                text += &format!("\n{mark}{line}");
            }
        }
        text
    }

    pub fn read(text: &str, mut value: impl FnMut(Fields) -> Option<T>) -> Option<Self> {
        let mut lines = text.strip_prefix(HEADER)?.strip_prefix("\n=")?.lines();
        let mut history = Self::new(value(Fields::read(lines.next()?))?);
        for line in lines.take(2 * SAVED_STEPS) {
            match line.split_at_checked(1)? {
                ("<", fields) => history.past.insert(0, value(Fields::read(fields))?),
                (">", fields) => history.future.insert(0, value(Fields::read(fields))?),
                _ => return None,
            }
        }
        Some(history)
    }
}
