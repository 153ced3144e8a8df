//! The Magic as pictures, for files, snippets and bare figures.

use super::config::Config;
use super::mode::meets_goal;

use crate::magic::Board;
use crate::play::options::Value;
use crate::play::pictures::{Caption, Pictures, Reel};

use crate::scene::magic::{Art, Figure, Look, Swing};
use crate::scene::{Frame, Picture, Source, View};

pub struct MagicReel(pub Config);

/// The Magic's own fields of an element's `state`.
pub fn facts(board: &Board, is_solved: bool) -> Vec<(&'static str, Value)> {
    vec![
        ("board", Value::Text(board.to_string())),
        ("position", board.position().map_or(Value::Absent, |position| Value::Text(position.to_string()))),
        ("solved", Value::Flag(is_solved)),
    ]
}

impl Config {
    fn shown_art(&self) -> Art {
        self.art.with_pictures(&self.pictures)
    }
}

impl MagicReel {
    fn figure(&self, made: usize, turned: f32) -> Figure {
        let Self(config) = self;
        let swing = config.game.folds().get(made).filter(|_| turned > 0.0).map(|&fold| Swing {
            fold,
            turned,
            followed: turned,
        });
        Figure::new(
            config.game.board(made),
            swing,
            Look { view: config.spinning_view(), highlights: config.highlights, ..Look::board(config.shown_art()) },
        )
    }
}

impl Reel for MagicReel {
    const PACE: f32 = 600.0;

    fn length(&self) -> usize {
        self.0.length()
    }

    fn picture(&self, made: usize, turned: f32) -> Picture {
        self.figure(made, turned).picture()
    }

    fn frame(&self, made: usize, turned: f32) -> Frame {
        self.figure(made, turned).frame
    }

    fn shows_motion(&self) -> bool {
        true
    }

    fn comment(&self, made: usize) -> Option<String> {
        self.0.game.caption(made).map(str::to_owned)
    }

    fn step_picture(&self, made: usize) -> Picture {
        let (game, look) =
            (&self.0.game, Look { highlights: self.0.highlights, ..Look::thumbnail(self.0.shown_art(), 3.0) });
        match game.folds().get(made) {
            Some(&fold) => Figure::step(game.board(made), fold, look),
            None => Figure::still(game.end(), look).picture(),
        }
    }

    fn facts(&self, made: usize) -> Vec<(&'static str, Value)> {
        let board = self.0.game.board(made);
        facts(board, self.0.goal.map_or(board.is_goal(), |goal| meets_goal(board, &goal)))
    }
}

impl Pictures for Config {
    type Reel = MagicReel;
    const CAPTION_LAG: usize = 0;
    /// Its pictures are too small for numbers, and each is seen from where its fold shows.
    const NOT_IN_SHEETS: &[&str] = &["labels", "camera"];

    fn reel(&self) -> MagicReel {
        MagicReel(self.clone())
    }

    fn length(&self) -> usize {
        self.game.folds().len()
    }

    fn cursor(&self) -> usize {
        self.cursor
    }

    fn set_cursor(&mut self, made: usize) {
        self.cursor = made;
    }

    fn caption(&self, made: usize) -> Option<Caption> {
        let step = self.game.step_after(made)?;
        let text = step.caption.as_deref().unwrap_or_default().to_owned();
        Some(Caption { step: step.folds.clone(), moves: self.game.step_name(step), text })
    }

    fn spinning_view(&self) -> Option<View> {
        self.presentation.camera.or((self.solid || self.game.stands_up()).then_some(Look::USUAL_VIEW))
    }

    fn sources(&self) -> Vec<Source> {
        self.pictures.sources(self.board().size())
    }
}
