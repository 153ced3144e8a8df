//! The Magic as pictures, for files, snippets and bare figures.

use super::config::Config;
use super::{instructions, words};
use crate::magic::Board;
use crate::phrases::sentence;
use crate::play::options::Value;
use crate::play::pictures::{Pictures, Reel};
use crate::scene::export::Captioned;
use crate::scene::magic::{Art, Figure, Look, Swing};
use crate::scene::{Frame, Picture, Source};

pub struct MagicReel(Config);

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
        let view = config.presentation.camera.or((config.solid || config.game.stands_up()).then_some(Look::USUAL_VIEW));
        let swing = config.game.folds().get(made).filter(|_| turned > 0.0).map(|&fold| Swing {
            fold,
            turned,
            followed: turned,
        });
        Figure::new(config.game.board(made), swing, Look { view, ..Look::board(config.shown_art()) })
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

    fn description(&self, made: usize) -> String {
        words::description(self.0.game.board(made))
    }

    fn comment(&self, made: usize) -> Option<String> {
        self.0.game.caption(made).map(str::to_owned)
    }

    fn instruction(&self, made: usize) -> String {
        let game = &self.0.game;
        words::label(game, made) + &instructions::spoken(game.board(made), game.folds()[made])
    }

    fn facts(&self, made: usize) -> Vec<(&'static str, Value)> {
        let board = self.0.game.board(made);
        facts(board, self.0.goal.map_or(board.is_goal(), |goal| goal.state() == board.state()))
    }
}

impl Pictures for Config {
    type Reel = MagicReel;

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

    fn sources(&self) -> Vec<Source> {
        self.pictures.sources(self.board().size())
    }

    fn note(&self) -> Option<&'static str> {
        words::toy_note(self.board())
    }

    fn key(&self) -> Option<&'static str> {
        (self.length() > 0).then_some(instructions::KEY)
    }

    fn steps(&self) -> Vec<Captioned> {
        let (game, look) = (&self.game, Look::thumbnail(self.shown_art(), 3.0));
        let step = |(at, &fold)| {
            let (board, label) = (game.board(at), words::label(game, at));
            let own = words::new_caption(game, at).map(|caption| sentence(caption) + " ").unwrap_or_default();
            Captioned {
                picture: Figure::step(board, fold, look),
                caption: format!("{}. {own}{label}{}", at + 1, instructions::for_hands(board, fold)),
            }
        };
        let result = Captioned {
            picture: Figure::still(game.end(), look).picture(),
            caption: format!("{}.", words::caption(game.end())),
        };
        game.folds().iter().enumerate().map(step).chain([result]).collect()
    }
}
