//! Photos that were chosen together, and the faces that they go to.

use std::collections::VecDeque;
use std::rc::Rc;

use super::draft::{Draft, ORDER};
use super::photo::face_named;
use crate::cube::Face;

/// `File` is whatever stands for a photo.
pub struct Batch<File> {
    /// The first is being lined up.
    waiting: VecDeque<(File, Face)>,
    /// Each with the draft that it was read into.
    read: Vec<(File, Face, Rc<Draft>)>,
}

impl<File> Default for Batch<File> {
    fn default() -> Self {
        Self { waiting: VecDeque::new(), read: Vec::new() }
    }
}

impl<File: Clone> Batch<File> {
    /// Files go to the faces that their names tell, if each tells another. Otherwise six go in the order of entry,
    /// and fewer to the face `on_show` and then to those that are empty.
    pub fn new(files: Vec<(File, String)>, draft: &Draft, on_show: Face) -> Self {
        let named = |face: Face| Some((files.iter().find(|(_, name)| face_named(name) == Some(face))?.0.clone(), face));
        let mut waiting: VecDeque<(File, Face)> = ORDER.into_iter().filter_map(named).collect();
        if waiting.len() != files.len() {
            let mut faces = ORDER;
            if files.len() < ORDER.len() {
                faces.sort_by_key(|&face| (face != on_show, !draft.is_untouched(face)));
            }
            waiting = files.into_iter().map(|(file, _)| file).zip(faces).collect();
        }
        Self { waiting, read: Vec::new() }
    }

    pub fn current(&self) -> Option<&(File, Face)> {
        self.waiting.front()
    }

    /// The current photo is being read into `draft` as `face`. One that was meant for that face takes its place.
    pub fn advance(&mut self, face: Face, draft: &Rc<Draft>) {
        let Some((file, planned)) = self.waiting.pop_front() else { return };
        self.waiting.iter_mut().filter(|(_, own)| *own == face).for_each(|(_, own)| *own = planned);
        self.read.push((file, face, Rc::clone(draft)));
    }

    /// If Undo has gone back to `draft`, the photo that was read into it waits again. Returns whether it does.
    pub fn follow_undo(&mut self, draft: &Rc<Draft>) -> bool {
        let Some((file, face, _)) = self.read.pop_if(|(.., before)| Rc::ptr_eq(before, draft)) else { return false };
        self.waiting.push_front((file, face));
        true
    }
}
