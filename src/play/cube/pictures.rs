//! A cube as pictures, for files, snippets and bare figures.

use super::config::Config;
use super::run::Run;
use super::script::{Field, Script};
use super::words;
use crate::cube::{Move, Turn};
use crate::play::options::Value;
use crate::play::pictures::{Pictures, Reel};
use crate::scene::cube::Projection;
use crate::scene::export::Captioned;
use crate::scene::{Frame, Picture};

pub struct CubeReel {
    config: Config,
    run: Run,
}

impl CubeReel {
    fn projection(&self) -> Projection {
        Projection {
            layout: self.config.style.layout,
            view: self.config.presentation.camera.unwrap_or(Projection::USUAL_VIEW),
        }
    }
}

impl Reel for CubeReel {
    const PACE: f32 = 320.0;

    fn length(&self) -> usize {
        self.run.operation.len()
    }

    fn picture(&self, made: usize, turned: f32) -> Picture {
        let swing = self.run.operation.move_at(made).filter(|_| turned > 0.0).map(|step| (step, turned));
        self.projection().picture(&self.run.cube(made), swing, self.run.appearance(self.config.style, made, None))
    }

    fn frame(&self, _: usize, _: f32) -> Frame {
        self.projection().frame()
    }

    fn shows_motion(&self) -> bool {
        !self.config.style.layout.is_flat()
    }

    fn description(&self, made: usize) -> String {
        const MOST_NAMED: usize = 25;
        let Script { size, notation, .. } = &self.config.script;
        let named = self.run.operation.moves().take(made.min(MOST_NAMED));
        let moves: Vec<String> = named.map(|step| step.spelled(*notation, *size)).collect();
        let state = if self.run.facelets(made).is_solved() { "solved" } else { "mixed" };
        let more = if made > MOST_NAMED { "…" } else { "" };
        let after =
            if moves.is_empty() { String::new() } else { format!(", after {}{more} in {notation}", moves.join(" ")) };
        format!("A {size} cube, {state}{after}.")
    }

    fn comment(&self, made: usize) -> Option<String> {
        self.run.operation.comment_on(made).map(str::to_owned)
    }

    fn instruction(&self, made: usize) -> String {
        let (Script { size, notation, .. }, step) =
            (&self.config.script, self.run.operation.move_at(made).expect("there is such a move"));
        format!("{} ({}).", step.spelled(*notation, *size), words::spoken(step, *size))
    }

    fn facts(&self, made: usize) -> Vec<(&'static str, Value)> {
        self.run.facts(made, &self.config.script.moves)
    }
}

impl Pictures for Config {
    type Reel = CubeReel;

    fn reel(&self) -> CubeReel {
        let script = &self.script;
        CubeReel {
            run: Run::new(script, &script.readable_prefix(Field::Setup), script.readable_prefix(Field::Moves)),
            config: self.clone(),
        }
    }

    fn length(&self) -> usize {
        self.script.readable_prefix(Field::Moves).len()
    }

    fn cursor(&self) -> usize {
        self.cursor.unwrap_or(usize::MAX).min(self.length())
    }

    fn set_cursor(&mut self, made: usize) {
        self.cursor = Some(made).filter(|&made| made < self.length());
    }

    /// Large cubes get fewer, to keep the file to a few megabytes.
    fn max_steps(&self) -> usize {
        (60_000 / self.script.size.stickers()).min(120)
    }

    /// Each move is caught a little way into its turn.
    fn steps(&self) -> Vec<Captioned> {
        let reel = self.reel();
        let step = |(at, step): (usize, Move)| Captioned {
            picture: reel.picture(at, if step.turn == Turn::Half { 0.14 } else { 0.28 }),
            caption: format!("{}. {}", at + 1, reel.instruction(at)),
        };
        let result = Captioned { picture: reel.picture(reel.length(), 0.0), caption: "The result.".to_owned() };
        reel.run.operation.moves().enumerate().map(step).chain([result]).collect()
    }
}
