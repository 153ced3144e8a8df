//! Entering a real cube, a face at a time, by hand or from photos.

use std::rc::Rc;

use super::draft::{Draft, ORDER, Verdict};
use crate::cube::{Face, PartialFacelets, Place, Sample, Size};
use crate::play::History;
use crate::play::fields::{Fields, Writer};
use crate::play::stored::{Lifetime, Stored};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Paints the sticker under the cursor, and goes on to the next.
    Paint(Face),
    /// Rubs out the sticker under the cursor, or the one before if that has no paint.
    Erase,
    Point(Place),
    /// Goes to the first sticker of a face that needs a look.
    Show(Face),
    Photo(Face, Vec<Sample>),
    /// The face on show matches the cube, with any stickers that were worked out.
    Confirm,
    Exchange(Face, Face),
    Open(PartialFacelets),
    /// All the stickers at once, which are a correction if painting them would be.
    Type(PartialFacelets),
    /// Opens its colours to be painted over, unless that has been begun already.
    Correct(Correction),
    /// So many turns of the way back from a slip have been made.
    Tick(usize),
    Resize(Size),
    Reset,
    Undo,
    Redo,
}

/// What a draft is a correction of.
#[derive(Clone, Debug, PartialEq)]
pub struct Correction {
    pub colours: PartialFacelets,
    /// If they are a step of a guide, its first. Their colours cannot tell which: every guide ends at a solved cube.
    pub guide_start: Option<PartialFacelets>,
}

#[derive(Clone)]
struct Snapshot {
    draft: Rc<Draft>,
    cursor: Place,
    correction: Option<Rc<Correction>>,
    /// Whether it has just taken the place of another cube.
    is_replacement: bool,
    turns_made: usize,
}

pub struct CubeEntry {
    /// One for each size that has been begun. The last is on show.
    histories: Vec<History<Snapshot>>,
}

impl Snapshot {
    fn of(draft: Draft) -> Self {
        Self {
            cursor: draft.size().place(ORDER[0], 0, 0),
            draft: Rc::new(draft),
            correction: None,
            is_replacement: false,
            turns_made: 0,
        }
    }

    fn is_blank(&self) -> bool {
        ORDER.iter().all(|&face| self.draft.is_untouched(face))
    }

    fn fields(&self) -> Writer {
        let mut fields = Writer::default();
        self.draft.write(&mut fields);
        fields.number('c', Some(self.cursor));
        fields.number('T', Some(self.turns_made).filter(|&made| made > 0));
        if let Some(Correction { colours, guide_start }) = self.correction.as_deref() {
            let written = |colours: &PartialFacelets| colours.to_string().replace('?', "-");
            fields.text('o', &written(colours));
            fields.text('g', &guide_start.as_ref().map(written).unwrap_or_default());
        }
        fields
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        let draft = Draft::read(fields)?;
        let cursor = fields.number('c').filter(|&cursor| cursor < draft.size().stickers())?;
        let [colours, guide_start] = ['o', 'g'].map(|key| fields.text(key).replace('-', "?").parse().ok());
        let correction = colours.map(|colours| Rc::new(Correction { colours, guide_start }));
        Some(Self { cursor, correction, turns_made: fields.number('T').unwrap_or(0), ..Self::of(draft) })
    }
}

impl Default for CubeEntry {
    fn default() -> Self {
        Self { histories: vec![History::new(Snapshot::of(Draft::blank(Size::default())))] }
    }
}

pub fn face_after(face: Face) -> Option<Face> {
    ORDER.into_iter().skip_while(|&own| own != face).nth(1)
}

impl CubeEntry {
    fn history(&self) -> &History<Snapshot> {
        self.histories.last().expect("one size is on show")
    }

    fn history_mut(&mut self) -> &mut History<Snapshot> {
        self.histories.last_mut().expect("one size is on show")
    }

    pub fn draft(&self) -> &Rc<Draft> {
        &self.history().present.draft
    }

    pub fn correction(&self) -> Option<&Correction> {
        self.history().present.correction.as_deref()
    }

    /// Whether it has just taken the place of stickers that had been corrected, which Undo brings back.
    pub fn has_replaced_corrections(&self) -> bool {
        let is_corrected =
            |own: &Snapshot| own.correction.as_deref().is_some_and(|of| of.colours != own.draft.colours());
        self.history().present.is_replacement && self.history().earlier().next().is_some_and(is_corrected)
    }

    /// Of the way back from a slip. The stickers are those before the first.
    pub fn turns_made(&self) -> usize {
        self.history().present.turns_made
    }

    pub fn cursor(&self) -> Place {
        self.history().present.cursor
    }

    pub fn face(&self) -> Face {
        self.draft().size().face(self.cursor())
    }

    pub fn can_undo(&self) -> bool {
        self.history().can_undo()
    }

    pub fn apply(&mut self, edit: Edit) {
        let (draft, cursor, face) = (Rc::clone(self.draft()), self.cursor(), self.face());
        let size = draft.size();
        // Until the last face is done, a half-corrected cube is bound to be impossible.
        let ends_face = matches!(edit, Edit::Confirm | Edit::Photo(..))
            || matches!(edit, Edit::Paint(_)) && draft.places(face).all(|place| place <= cursor);
        match edit {
            // The cursor passes over no sticker, so that someone who reads a face off without looking keeps in step.
            Edit::Paint(colour) => {
                let next = draft.places(face).find(|&place| place > cursor);
                let is_correction = draft.is_being_corrected || self.correction().is_some();
                let next_face = face_after(face).filter(|&next| draft.is_untouched(next) || is_correction);
                let next = next.or(next_face.map(|face| size.place(face, 0, 0))).unwrap_or(cursor);
                self.keep(draft.painted(cursor, Some(colour)), next);
            }
            Edit::Erase => {
                let place = if draft.is_painted(cursor) { cursor } else { cursor.saturating_sub(1) };
                if draft.is_painted(place) && size.face(place) == face {
                    self.keep(draft.painted(place, None), place);
                }
            }
            Edit::Point(place) if place < size.stickers() => self.history_mut().present.cursor = place,
            Edit::Show(face) => self.history_mut().present.cursor = draft.first_to_check(face),
            Edit::Photo(face, samples) if samples.len() == size.stickers() / 6 => {
                let draft = draft.with_photo(face, samples);
                let next = face_after(face).filter(|_| draft.is_being_corrected);
                let next = next.or_else(|| ORDER.into_iter().find(|&face| draft.is_untouched(face)));
                let next = next.or_else(|| ORDER.into_iter().find(|&face| draft.has_marks(face)));
                let cursor = draft.first_to_check(next.unwrap_or(face));
                self.keep(draft, cursor);
            }
            Edit::Confirm => {
                let draft = draft.confirmed(face);
                let next = ORDER.into_iter().find(|&face| draft.has_marks(face));
                let cursor = next.map_or(cursor, |face| draft.first_to_check(face));
                self.keep(draft, cursor);
            }
            Edit::Exchange(one, other) => self.keep(draft.with_exchanged(one, other), cursor),
            // These were meant for the size that was just left.
            Edit::Point(_) | Edit::Photo(..) => {}
            Edit::Open(colours) => self.open(colours),
            Edit::Type(colours) => {
                let correction = self.history().present.correction.clone();
                let correction = correction.filter(|own| own.colours.size() == colours.size());
                self.open(colours);
                self.history_mut().present.correction = correction;
            }
            Edit::Correct(correction) => {
                self.resize(correction.colours.size());
                if self.correction() != Some(&correction) {
                    self.open(correction.colours.clone());
                    self.history_mut().present.correction = Some(Rc::new(correction));
                }
            }
            Edit::Tick(turns_made) => {
                let ticked = Snapshot { turns_made, is_replacement: false, ..self.history().present.clone() };
                self.history_mut().push(ticked);
            }
            Edit::Resize(size) => self.resize(size),
            Edit::Reset => self.begin(Draft::blank(size)),
            Edit::Undo => self.history_mut().undo(),
            Edit::Redo => self.history_mut().redo(),
        }
        if self.draft().is_being_corrected && ends_face && face_after(face).is_none() {
            self.history_mut().present.draft = Rc::new(self.draft().corrected());
        }
    }

    /// Takes the work of another tab, on the sizes that this one has not begun.
    pub fn take_over(&mut self, other: Self) {
        for history in other.histories {
            let size = history.present.draft.size();
            match self.histories.iter_mut().find(|own| own.present.draft.size() == size) {
                Some(own) if !own.can_undo() && !own.can_redo() && own.present.is_blank() => *own = history,
                Some(_) => {}
                None => self.histories.insert(0, history),
            }
        }
    }

    fn keep(&mut self, draft: Draft, cursor: Place) {
        let correction = self.history().present.correction.clone();
        self.history_mut().push(Snapshot { cursor, correction, ..Snapshot::of(draft) });
    }

    fn open(&mut self, colours: PartialFacelets) {
        self.resize(colours.size());
        let mut draft = Draft::of(colours);
        draft.is_being_corrected = matches!(draft.verdict, Verdict::Real(_));
        self.begin(draft);
    }

    fn begin(&mut self, draft: Draft) {
        let face = ORDER.into_iter().find(|&face| draft.has_marks(face)).unwrap_or(ORDER[0]);
        let (cursor, is_replacement) = (draft.first_to_check(face), !self.history().present.is_blank());
        self.history_mut().push(Snapshot { cursor, is_replacement, ..Snapshot::of(draft) });
    }

    fn resize(&mut self, size: Size) {
        let begun = self.histories.iter().position(|history| history.present.draft.size() == size);
        let history = begun.map(|at| self.histories.remove(at));
        self.histories.push(history.unwrap_or_else(|| History::new(Snapshot::of(Draft::blank(size)))));
    }
}

/// A cube that has just replaced another has that one too, so that Undo brings that back after a reload.
fn line_of(history: &History<Snapshot>) -> String {
    let mut fields = history.present.fields();
    if let Some(replaced) = history.earlier().next().filter(|_| history.present.is_replacement) {
        fields.text('e', &replaced.fields().finish());
    }
    fields.finish()
}

fn history_of(line: &str) -> Option<History<Snapshot>> {
    let mut fields = Fields::read(line);
    let present = Snapshot::read(&mut fields)?;
    let replaced = Snapshot::read(&mut Fields::read(&fields.text('e')));
    let Some(replaced) = replaced.filter(|replaced| replaced.draft.size() == present.draft.size()) else {
        return Some(History::new(present));
    };
    let mut history = History::new(replaced);
    history.push(Snapshot { is_replacement: true, ..present });
    Some(history)
}

/// A line for each size.
impl Stored for CubeEntry {
    const KEY: &str = "ringfold.entry";
    const HEADER: &str = "ringfold entry 1";
    const LIFETIME: Lifetime = Lifetime::TabThenDevice;
    const WHAT: Option<&str> = Some("cube");

    /// Another tab may be at work too, so this one replaces only the size on show, and only if it has changed that.
    fn write_over(&self, other: &str) -> String {
        let is_on_show = |line: &&str| Fields::read(line).text('p').len() == self.draft().size().stickers();
        let (same, others): (Vec<&str>, Vec<&str>) = other.lines().partition(is_on_show);
        let (own, is_changed) = (line_of(self.history()), self.can_undo() || self.history().can_redo());
        let last = same.first().copied().filter(|_| !is_changed).unwrap_or(&own);
        [others, vec![last]].concat().join("\n")
    }

    fn write(&self) -> String {
        self.histories.iter().map(line_of).collect::<Vec<_>>().join("\n")
    }

    fn read(body: &str) -> Self {
        let histories: Vec<_> = body.lines().filter_map(history_of).collect();
        if histories.is_empty() { Self::default() } else { Self { histories } }
    }
}
