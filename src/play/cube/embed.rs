//! A cube in other people's pages: read from attributes, and shown as pictures.

use super::link::Shared;
use super::script::{Field, Script};
use super::session::Session;
use super::words;
use crate::cube::{Move, Notation, Size, Turn};
use crate::play::embed::{Lookup, Showpiece, read_step};
use crate::play::link::{Puzzle, Reader};
use crate::scene::Picture;
use crate::scene::cube::Solid;

impl Shared {
    /// A `link` says everything, and other attributes then overrule its parts.
    pub fn from_attributes(attribute: Lookup) -> Result<Self, String> {
        let mut shared = attribute("link")
            .map_or(Ok(Self::default()), |link| Reader::open(&link, Puzzle::Cube, Self::read).whole())?;
        let Script { size, notation, texts: [setup, moves], ends_solved, title } = shared.script;
        if attribute("moves").is_some() {
            shared.cursor = attribute("ends-solved").map(|_| 0);
        }
        shared.script = Script {
            size: attribute("size").map_or(Ok(size), |text| Size::read(&text))?,
            notation: attribute("notation").map_or(Ok(notation), |name| Notation::named(&name))?,
            texts: [attribute("setup").unwrap_or(setup), attribute("moves").unwrap_or(moves)],
            ends_solved: ends_solved || attribute("ends-solved").is_some(),
            title: attribute("caption").unwrap_or(title),
        };
        shared.script.read(Field::Setup).map_err(|error| format!("setup: {error}"))?;
        let length = shared.script.read(Field::Moves).map_err(|error| format!("moves: {error}"))?.len();
        shared.cursor = attribute("step").map(|step| read_step(&step, length)).transpose()?.or(shared.cursor);
        Ok(shared)
    }
}

impl Showpiece for Shared {
    const PUZZLE: Puzzle = Puzzle::Cube;

    fn fragment(&self) -> String {
        self.write()
    }

    fn title(&self) -> &str {
        &self.script.title
    }

    fn retitle(&mut self, title: String) {
        self.script.title = title;
    }

    fn length(&self) -> usize {
        self.script.salvage(Field::Moves).len()
    }

    fn rewind(&mut self) {
        self.cursor = Some(0);
    }

    /// Large cubes get fewer, to keep the file to a few megabytes.
    fn max_steps(&self) -> usize {
        (60_000 / self.script.size.stickers()).min(120)
    }

    fn portrait(&self) -> (Picture, String) {
        let (session, Script { size, notation, .. }) = (Session::from(self.clone()), &self.script);
        let (cube, made) = (session.cube(), session.playback.cursor);
        let moves: Vec<String> =
            session.run.operation.moves().take(made.min(25)).map(|step| step.spelled(*notation, *size)).collect();
        let state = if cube.looks_solved() { "solved" } else { "mixed" };
        let after = if moves.is_empty() {
            String::new()
        } else {
            format!(", after {}{} in {notation}", moves.join(" "), if made > 25 { "…" } else { "" })
        };
        (
            Solid::new(Solid::USUAL).picture(&cube, None, session.run.dress(self.style, None)),
            format!("A {size} cube, {state}{after}."),
        )
    }

    /// Each move is caught a little way into its turn.
    fn steps(&self) -> Vec<(Picture, String)> {
        let (run, Script { size, notation, .. }) = (Session::from(self.clone()).run, &self.script);
        let picture = |at, swing| Solid::new(Solid::USUAL).picture(&run.cube(at), swing, run.dress(self.style, None));
        let step = |(at, step): (usize, Move)| {
            let turned = if step.turn == Turn::Half { 0.14 } else { 0.28 };
            (
                picture(at, Some((step, turned))),
                format!("{}. {} ({}).", at + 1, step.spelled(*notation, *size), words::spoken(step, *size)),
            )
        };
        run.operation
            .moves()
            .enumerate()
            .map(step)
            .chain([(picture(run.operation.len(), None), "The result.".to_owned())])
            .collect()
    }
}
