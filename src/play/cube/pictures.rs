//! A cube as pictures, for files, snippets and bare figures.

use super::config::Config;
use super::run::Run;
use super::script::Field;
use crate::cube::Turn;
use crate::play::options::Value;
use crate::play::pictures::{Caption, Pictures, Reel};
use crate::scene::cube::Projection;

use crate::scene::{Frame, Picture};

pub struct CubeReel {
    pub config: Config,
    pub run: Run,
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

    fn comment(&self, made: usize) -> Option<String> {
        self.run.operation.comment_on(made).map(str::to_owned)
    }

    /// The move is caught a little way into its turn.
    fn step_picture(&self, made: usize) -> Picture {
        let is_half = self.run.operation.move_at(made).is_some_and(|step| step.turn == Turn::Half);
        self.picture(made, if is_half { 0.14 } else { 0.28 })
    }

    fn facts(&self, made: usize) -> Vec<(&'static str, Value)> {
        self.run.facts(made, &self.config.script.moves)
    }
}

impl Pictures for Config {
    type Reel = CubeReel;
    const CAPTION_LAG: usize = 1;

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

    fn caption(&self, made: usize) -> Option<Caption> {
        let script = &self.script;
        let place = script.read(Field::Moves).ok()?.caption_place(made)?;
        let text =
            script.moves[place.comment].chars().skip(2).collect::<String>().trim_end_matches("*/").trim().to_owned();
        let moves = script.moves.get(place.moves).unwrap_or_default().to_owned();
        Some(Caption { step: place.step, moves, text })
    }

    /// Large cubes get fewer, to keep the file to a few megabytes.
    fn max_steps(&self) -> usize {
        (60_000 / self.script.size.stickers()).min(120)
    }
}
