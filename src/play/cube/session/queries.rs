//! What there is to show.

use std::ops::Range;
use std::rc::Rc;

use super::{CubeSession, Diagnostics};
use crate::cube::{Cube, Facelets, Move, NotationError};
use crate::play::cube::open_sheet::OpenSheet;
use crate::play::cube::remark::Remark;
use crate::play::cube::run::Run;
use crate::play::cube::script::{Field, Guide, Script};
use crate::play::cube::snapshot::Snapshot;
use crate::scene::cube::Style;

impl CubeSession {
    pub fn script(&self) -> &Script {
        &self.history.present.script
    }

    pub fn run(&self) -> &Rc<Run> {
        &self.run
    }

    pub fn style(&self) -> Style {
        self.settings.style
    }

    pub fn cube(&self) -> Cube {
        self.run.cube(self.playback.cursor)
    }

    /// The last move made, and where it is written.
    pub fn last_move(&self) -> Option<(Move, Range<usize>)> {
        self.run.operation.at(self.playback.cursor.checked_sub(1)?)
    }

    pub fn diagnostics(&self, field: Field) -> &Diagnostics {
        match field {
            Field::Setup => &self.setup_diagnostics,
            Field::Moves => &self.moves_diagnostics,
        }
    }

    pub fn is_readable(&self) -> bool {
        self.setup_diagnostics.is_ok() && self.moves_diagnostics.is_ok() && !self.is_undecided
    }

    /// Whether there is a mask that came with a link, and that the person may not know of.
    pub fn has_given_mask(&self) -> bool {
        !self.settings.is_look_own && !self.script().mask.is_empty()
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    pub fn refusal(&self) -> Option<&NotationError> {
        self.refusal.as_ref()
    }

    pub fn sheet(&self) -> Option<&Rc<OpenSheet>> {
        self.history.present.sheet.as_ref()
    }

    /// The cube that Solve takes. There is none while it would come from a text with an error, or lack colours.
    pub fn to_solve(&self) -> Option<Facelets> {
        self.run.facelets(self.playback.cursor).complete().filter(|_| self.is_readable())
    }

    /// What this cube was followed as, before it came to the editor.
    pub fn guide_left(&self) -> Option<Guide> {
        self.last_guide()?.script.guide
    }

    pub(super) fn last_guide(&self) -> Option<&Snapshot> {
        let Script { size, setup, facelets, .. } = self.script();
        let has_same_start = |own: &Script| (&own.size, &own.setup, &own.facelets) == (size, setup, facelets);
        self.history.earlier().take_while(|own| has_same_start(&own.script)).find(|own| own.script.guide.is_some())
    }

    /// What the moves are to be followed as. A text with an error is shown in the editor instead.
    pub fn guide(&self) -> Option<Guide> {
        self.script().guide.filter(|_| self.is_readable())
    }
}
