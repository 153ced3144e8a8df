//! The cube's options: their order, and what holds between them.

mod game;
mod looks;

use std::fmt::Display;

pub use self::game::read_moves;
use self::game::{ENDS_SOLVED, FACELETS, GOAL, GUIDE, MOVES, NOTATION, SETUP, SIZE, STEP};
use self::looks::{COLOURS, MASK, SHOW, VIEW};
pub use self::looks::{read_colours, write_colours};
use super::config::Config;
use super::option_error::CubeOptionError;
use super::remark::Remark;
use super::script::Field;
use crate::cube::{Detected, Listing, Notation, NoticeKind, Operation, PartialFacelets, Size, detect};
use crate::play::Puzzle;
use crate::play::options::{Given, Options, Spec};
use crate::play::presentation::{self};

impl Options for Config {
    type Error = CubeOptionError;
    const PUZZLE: Puzzle = Puzzle::Cube;
    const HAS_FREE_TEXT: bool = true;

    fn table() -> Vec<Spec<Self>> {
        let own = vec![SIZE, NOTATION, FACELETS, ENDS_SOLVED, SETUP, MOVES, STEP, COLOURS, SHOW, VIEW, MASK];
        [own, presentation::options(), vec![GUIDE, GOAL]].concat()
    }

    fn infer(&mut self, given: Given) -> Result<(), CubeOptionError> {
        if given(NOTATION.name).is_some() {
            return Ok(());
        }
        let mut sized = Self::default();
        for spec in [SIZE, FACELETS] {
            given(spec.name).map(|value| (spec.set)(&mut sized, &value)).transpose()?;
        }
        let texts = [SETUP, MOVES].map(|spec| given(spec.name).map(|value| value.text()).unwrap_or_default());
        self.script.notation = notation_of(&[&texts[0], &texts[1]], sized.script.size)?;
        Ok(())
    }

    fn notices(&self, given: Given) -> Vec<Box<dyn Display>> {
        let order = given(FACELETS.name).and_then(|letters| letters.text().parse::<Listing>().ok()?.order);
        let moves = |field| {
            self.script.read(field).map(|moves| notices_of(&moves, self.script.text(field))).unwrap_or_default()
        };
        let remarks = order.map(Remark::FaceOrder).into_iter().chain(Field::ALL.into_iter().flat_map(moves));
        remarks.map(|remark| Box::new(remark) as _).collect()
    }

    fn check(&mut self, given: Given) -> Result<(), CubeOptionError> {
        // The colours are set after the stickers, and say what the stickers' names mean.
        if let Some(letters) = given(FACELETS.name).and_then(|letters| letters.filled()) {
            self.script.facelets = Some(self.style.read_facelets(&letters)?);
        }
        let size = given(SIZE.name).map_or(Ok(self.script.size), |size| Size::read(&size.text()))?;
        if let Some(facelets) = self.script.facelets.as_ref().map(PartialFacelets::size).filter(|&own| own != size) {
            return Err(CubeOptionError::FaceletsSize { facelets, size });
        }
        self.script.mask.check(size)?;
        read_moves(&self.script, Field::Setup)?;
        read_moves(&self.script, Field::Moves)?;
        Ok(())
    }
}

/// The notation of texts for which none was stated.
pub fn notation_of(texts: &[&str], size: Size) -> Result<Notation, CubeOptionError> {
    match detect(texts, size) {
        Detected::Only(notation) | Detected::Neither(notation) => Ok(notation),
        Detected::Alike => Ok(Notation::Mag),
        Detected::Ambiguous => Err(CubeOptionError::Ambiguous(texts.join(" ").trim().to_owned())),
    }
}

/// Each notice of an operation that was read from `text`.
pub fn notices_of(operation: &Operation, text: &str) -> Vec<Remark> {
    // Once the notation is settled, `R2` is no guess.
    let guesses = operation.notices().iter().filter(|notice| notice.kind != NoticeKind::SecondSlice);
    guesses.map(|notice| Remark::about(notice, text)).collect()
}
