//! The changes to a script: typed, turned, rewritten or found by a solver.

use std::rc::Rc;

use super::notation::for_other_moves;
use super::{CubeSession, Typing};
use crate::cube::{Facelets, Listing, Move, Notation, Operation, Place, Size};
use crate::play::cube::action::Rewrite;
use crate::play::cube::offer::Offer;
use crate::play::cube::page_written::{Author, Change};
use crate::play::cube::reconstruction::Reconstruction;
use crate::play::cube::remark::Remark;
use crate::play::cube::script::{Field, Guide, Script, appended};
use crate::play::cube::sheet::{Sheet, is_algorithm};
use crate::play::cube::snapshot::Snapshot;
use crate::play::presentation::Presentation;
use crate::play::{Outcome, Session};
use crate::scene::cube::{Emphasis, Mask, Overlay, Style};

impl CubeSession {
    pub(super) fn with_script(&self, script: Script, cursor: Option<usize>, author: Author) -> Snapshot {
        let page_written = Field::ALL.map(|field| {
            let change = Change::between(self.script().text(field), script.text(field));
            self.history.present.page_written[field as usize].after(change, author)
        });
        Snapshot { script: Rc::new(script), cursor, page_written, ..self.now() }
    }

    /// Shows `script` after `cursor` of its moves, as one step of undo.
    pub(super) fn edit(&mut self, script: Script, cursor: Option<usize>) {
        self.write(script, cursor, Author::Person);
    }

    /// An [`Self::edit`], whose changes to the text are by `author`.
    pub(super) fn write(&mut self, script: Script, cursor: Option<usize>, author: Author) {
        if script != *self.script() {
            // What the page writes in standard notation, such as `R2`, is no guess.
            self.settings.is_notation_open &= author == Author::Person || script.notation == Notation::Mag;
            let snapshot = self.with_script(script, cursor, author);
            self.switch(|history| history.push(snapshot));
        }
    }

    pub(super) fn begin(&mut self, setup: String) -> Outcome {
        let Script { size, notation, mask, .. } = self.script().clone();
        let script = Script { setup, size, notation, mask, ..Script::default() };
        if script == *self.script() {
            return Outcome::SameGame;
        }
        let mask = if self.settings.is_look_own { script.mask.clone() } else { Mask::default() };
        let sheet = self.sheet_as_edited();
        self.write(Script { mask, ..script }, Some(0), Author::Page);
        self.leave_entry(sheet);
        self.history.present.set_aside = Rc::default();
        self.drop_presentation();
        self.is_new = true;
        Outcome::NewGame
    }

    /// The camera and the pace that a link came with end with its game.
    fn drop_presentation(&mut self) {
        if std::mem::take(&mut self.settings.presentation) != Presentation::default() {
            Presentation::default().apply_to(&mut self.playback);
        }
    }

    /// `snapshot` joins the step of undo before it, if both are keystrokes in one place.
    fn keep_typed(&mut self, snapshot: Snapshot, typing: Option<Typing>, was_typing: Option<Typing>) {
        let goes_on = typing.is_some() && typing == was_typing;
        self.typing = typing;
        self.switch(|history| if goes_on { history.amend(snapshot) } else { history.push(snapshot) });
    }

    pub(super) fn retitle(&mut self, title: String, was_typing: Option<Typing>) {
        let snapshot = self.with_script(Script { title, ..self.script().clone() }, self.cursor(), Author::Person);
        self.keep_typed(snapshot, Some(Typing::Title), was_typing);
    }

    pub(super) fn caption(&mut self, made: usize, text: &str, was_typing: Option<Typing>) {
        if let Some(script) = self.script().captioned(made, text) {
            let snapshot = self.with_script(script, self.cursor(), Author::Person);
            self.keep_typed(snapshot, Some(Typing::Caption(made)), was_typing);
        }
    }

    /// The sheet that a paste brings, unless it only adds to the one in the editor.
    pub(super) fn new_sheet_in(&self, field: Field, text: &str, change: Change) -> Option<Sheet> {
        let before = &self.script().moves;
        let is_paste = field == Field::Moves && change.is_paste() && text != before;
        let is_new = || change.replaces_all() || !self.shows_whole_sheet() && Sheet::read(before).is_none();
        // Moves that were left before it would run into its first name.
        let runs_on = |rest: &&str| {
            rest.starts_with(char::is_alphabetic) && !before.ends_with(char::is_whitespace) && is_algorithm(before)
        };
        let pasted = || text.strip_prefix(before).filter(|_| !change.replaces_all()).filter(runs_on);
        (is_paste && is_new() && !Reconstruction::are_several(text))
            .then(|| pasted().and_then(Sheet::read).or_else(|| Sheet::read(text)))
            .flatten()
    }

    pub(super) fn type_in(
        &mut self,
        field: Field,
        text: String,
        caret: usize,
        change: Change,
        was_typing: Option<Typing>,
    ) {
        // Text that a keyboard puts in can send an event for each of its lines, when all of it is there already.
        if text == self.script().text(field) {
            return;
        }

        let is_keystroke = !change.is_paste();
        if field == Field::Moves
            && !is_keystroke
            && let Some(reconstruction) = Reconstruction::read(&text)
            && (change.replaces_all() || Reconstruction::read(&self.script().moves).is_none())
        {
            return self.open_reconstruction(text, reconstruction);
        }
        // Someone who is at work on a sheet's whole text goes on with it.
        if let Some(sheet) = self.new_sheet_in(field, &text, change).filter(|_| !self.shows_whole_sheet()) {
            return self.open_sheet(Some(sheet));
        }
        let last_made = |session: &Self| session.last_move().map(|(step, _)| step);
        let (cursor_before, made_before) = (self.playback.cursor, last_made(self));
        // One line of single letters could as well be moves, so it only gets the offer.
        let is_like_moves = || text.trim().split(' ').all(|word| word.len() == 1);
        let is_stickers = !is_keystroke && Facelets::size_if_listed(&text).is_some() && !is_like_moves();
        let mut script = self.with_text(field, text, !is_keystroke && !is_stickers);
        // Other moves are not what the title named, nor an edit of the sheet's entry.
        let is_rubbed_out = is_keystroke && script.moves.trim().is_empty();
        let is_pasted_over = !is_keystroke && change.replaces_all();
        let is_one_algorithm = || is_algorithm(&script.moves) && Sheet::read(&script.moves).is_none();
        let is_other_algorithm = field == Field::Moves
            && if self.shows_whole_sheet() {
                is_pasted_over && is_one_algorithm()
            } else {
                is_rubbed_out || is_pasted_over
            };
        let sheet = if is_rubbed_out { self.sheet_without_edit() } else { self.sheet_as_edited() };
        let sheet = sheet.filter(|_| is_other_algorithm);
        if is_other_algorithm {
            script.title.clear();
            // With a set-up they are another try at its exercise. Without, the moves were the exercise.
            script.goal.take_if(|_| script.setup.is_empty() && script.facelets.is_none());
        }
        self.remark_on_switch(script.notation);
        if is_other_algorithm && script.setup.is_empty() {
            script.notation = for_other_moves(script.notation, script.size);
        }
        self.keep_typed(
            self.with_script(script, self.cursor(), Author::Person),
            is_keystroke.then_some(Typing::Field(field)),
            was_typing,
        );
        if sheet.is_some() {
            self.leave_entry(sheet);
        }
        self.follow_whole_text();
        if !is_keystroke && Reconstruction::are_several(self.script().text(field)) {
            self.remark = Some(Remark::SeveralSolves);
        }
        if is_stickers {
            return self.open_stickers(field);
        }
        if !self.is_readable() {
            return;
        }
        let cursor = if field == Field::Moves { self.run.operation.made_by(caret) } else { 0 };
        self.playback.jump_to(cursor);
        let is_new_move = cursor > cursor_before || cursor == cursor_before && last_made(self) != made_before;
        if is_new_move {
            self.play_up_to(cursor);
        }
    }

    /// It is a step of undo of its own, so Undo gives the letters back as moves.
    fn open_stickers(&mut self, field: Field) {
        let order = self.script().text(field).parse::<Listing>().ok().and_then(|listing| listing.order);
        self.write(Offer::OpenAsCube.apply(self.script(), field, self.style()), None, Author::Page);
        self.remark = Some(order.map_or(Remark::Stickers, Remark::FaceOrder));
    }

    /// It is a step of undo of its own too, so Undo gives back the `text` as it was pasted.
    fn open_reconstruction(&mut self, text: String, reconstruction: Reconstruction) {
        let size = reconstruction.size.or_else(|| reconstruction.size_solved(self.chosen_size()));
        let Reconstruction { scramble, wrapped_lines, solve, .. } = reconstruction;
        let sheet = self.sheet_as_edited();
        if let Some(size) = size.filter(|&size| size != self.script().size) {
            self.resize(size);
        }
        // Its heading is in no notation, so only its moves can tell which that is.
        let moves = self.with_text(Field::Moves, format!("{scramble}\n{solve}"), true);
        let pasted = Script { moves: text, title: String::new(), ..moves };
        self.remark_on_switch(pasted.notation);
        self.edit(pasted, None);
        self.leave_entry(sheet);
        let Script { size, notation, .. } = *self.script();
        let notation = for_other_moves(notation, size);
        self.edit(Script { size, notation, setup: scramble, moves: solve, ..Script::default() }, Some(0));
        if wrapped_lines > 0 {
            self.remark = Some(Remark::WrappedScramble(wrapped_lines + 1));
        }
    }

    /// Plays the one move that leads to `cursor`.
    pub(super) fn play_up_to(&mut self, cursor: usize) {
        self.playback.glide_from(cursor.saturating_sub(1), 0.0, cursor);
    }

    /// The move goes in at the step on show, or at the end if that step is inside a group.
    pub(super) fn turn(&mut self, step: Move, turned: f32) {
        let mut script = self.script().clone();
        let operation = script.make_extendable(Field::Moves);
        let gap = self.cursor().and_then(|cursor| Some((cursor, operation.gap_at(cursor)?)));
        let (cursor, offset) = gap.unwrap_or((self.length(), script.moves.len()));
        let (before, after) = script.moves.split_at(offset);
        let with_turn = appended(before, &step.spelled(script.notation, script.size));
        // On the line of an exercise's answer, a try would get that answer's comment.
        let is_before_answer = script.goal.is_some() && after.contains("//") && cursor < self.length();
        script.moves =
            if is_before_answer { format!("{with_turn}\n{}", after.trim_start()) } else { appended(&with_turn, after) };
        // While `ends_solved` is on, a new move would change the start and not the cube.
        if script.ends_solved {
            script.make_extendable(Field::Setup);
            let rotation = Operation::of(script.case_rotation(&operation), script.size);
            script.setup = appended(&script.setup, &rotation.write(script.notation));
            script.setup = appended(&script.setup, &operation.inverse().write(script.notation));
            script.ends_solved = false;
        }
        let end = cursor + step.len_in(script.notation);
        // Trying a turn on a sheet's algorithm is no edit of it.
        let sheet = self.sheet_as_edited();
        if sheet.as_ref().is_some_and(|sheet| sheet.chosen.is_some()) {
            script.title.clear();
        }
        self.write(script, Some(cursor), Author::Page);
        self.leave_entry(sheet);
        self.playback.glide_from(self.playback.cursor, turned, end.min(self.length()));
    }

    pub(super) fn rewrite(&mut self, rewrite: Rewrite) {
        let (mut script, moves) = (self.script().clone(), &self.run.operation);
        let (from, mut cursor) = (script.notation, None);
        match rewrite {
            Rewrite::Translate => {
                self.settings.is_notation_open = false;
                let setup = script.read(Field::Setup).expect("only a readable text is rewritten");
                script.notation = from.other();
                script.setup = setup.write(script.notation);
                script.moves = moves.write(script.notation);
                cursor =
                    self.cursor().map(|made| moves.moves().take(made).map(|step| step.len_in(script.notation)).sum());
            }
            Rewrite::Mirror => {
                script.setup = script.readable_prefix(Field::Setup).mirror().write(from);
                (script.moves, cursor) = (moves.mirror().write(from), self.cursor());
            }
            Rewrite::Invert => script.moves = moves.inverse().write(from),
            Rewrite::Simplify => script.moves = moves.write_simplified(from),
        }
        match script.read(Field::Setup).and(script.read(Field::Moves)) {
            // These make another algorithm, which must not pass under the name of the first.
            Ok(_) if matches!(rewrite, Rewrite::Mirror | Rewrite::Invert) && script != *self.script() => {
                let sheet = self.sheet_as_edited();
                self.write(Script { title: String::new(), ..script }, cursor, Author::Page);
                self.leave_entry(sheet);
            }
            Ok(rewritten) => {
                let is_merged = rewrite == Rewrite::Simplify && rewritten.len() < self.length();
                self.remark = (is_merged && script.moves.contains("//")).then_some(Remark::MergedAcrossLines);
                self.write(script, cursor, Author::Page);
            }
            Err(limit) => self.refusal = Some(limit),
        }
    }

    /// Changes the mask for the sticker that is at `place` now.
    pub(super) fn emphasize(&mut self, place: Place, is_whole_piece: bool, emphasis: Emphasis) {
        let script = self.script();
        // A click can land on a sticker of the size that was just left, and a mask can be full.
        let home = (place < script.size.stickers()).then(|| self.run.solved_place(self.cube().home(place)));
        if let Some(mask) = home.and_then(|home| script.mask.painted(script.size, home, is_whole_piece, emphasis).ok())
        {
            self.set_mask(mask);
        }
    }

    pub(super) fn set_mask(&mut self, mask: Mask) {
        self.settings.is_look_own = true;
        self.edit(Script { mask, ..self.script().clone() }, self.cursor());
    }

    pub(super) fn resize(&mut self, size: Size) {
        let mut set_aside = Rc::clone(&self.history.present.set_aside);
        let script = Rc::make_mut(&mut set_aside).resize(self.script(), size);
        self.edit(script, self.cursor());
        self.history.present.set_aside = set_aside;
        if let Some(sheet) = &mut self.history.present.sheet {
            let sheet = Rc::make_mut(sheet);
            // A size that is chosen for other moves does not overrule one that the sheet names.
            if sheet.is_on_show() || sheet.sheet.sizes().iter().all(Option::is_none) {
                sheet.left_with = sheet.left_with.take().map(|script| script.resized(size));
            }
            if let Some(entry) = sheet.chosen {
                sheet.choose_size(sheet.sheet.sizes()[entry], size);
            }
        }
    }

    pub(super) fn follow(&mut self, facelets: &Facelets, guide: Guide, moves: &[Operation]) -> Outcome {
        // The cube has changed while the solver was at work.
        if self.to_solve().as_ref() != Some(facelets) {
            return Outcome::SameGame;
        }
        let script = self.script().solving(facelets, guide, moves);
        // The real cube is drawn plainly. Its letters help whoever cannot tell its colours apart.
        let letters: Vec<Overlay> = self.style().shown().filter(|&overlay| overlay == Overlay::Letters).collect();
        self.settings.style = Style::default().coloured(self.style().colours).showing(&letters);
        self.drop_presentation();
        // Back and Undo must not return to the request, which would only be answered again.
        if self.guide().is_some() && self.length() == 0 {
            let snapshot = self.with_script(script, Some(0), Author::Page);
            self.switch(|history| history.amend(snapshot));
            return Outcome::SameGame;
        }
        let sheet = self.sheet_as_edited();
        self.write(script, Some(0), Author::Page);
        self.leave_entry(sheet);
        Outcome::NewGame
    }
}
