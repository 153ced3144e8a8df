//! One step of the Magic's undo history, and how it is saved.

use std::rc::Rc;

use super::config::Config;
use super::game::Game;
use super::mode::{Challenge, Mode};
use crate::magic::{Method, write_code};
use crate::play::fields::{Fields, Writer};
use crate::play::options::{read_fields, write_fields};
use crate::play::presentation::Presentation;
use crate::play::stored::migrations::read_stored_board;
use crate::scene::magic::{Art, Highlights, OwnPictures};

/// Saved work numbers the methods in this order.
const METHODS: [Method; 4] = [Method::Folds, Method::Transforms, Method::Shears, Method::Gentle];

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub game: Rc<Game>,
    /// Where play had got to when this was last set aside, or come back to.
    pub cursor: usize,
    pub mode: Mode,
    pub title: String,
    /// Whether this person typed it. It may then be a message for a challenge that is yet to be scrambled.
    pub is_title_own: bool,
    /// The step at which this game parts from the one before it in the history, if it is a branch of that.
    pub branch: Option<usize>,
    /// Whether play has gone on for so long that the first folds have dropped off.
    pub has_dropped_folds: bool,
}

/// How the game is drawn. Undo does not change it.
#[derive(Clone, Copy, Default)]
pub struct Looks {
    pub art: Art,
    /// Whether the person chose the art. What came with a game ends with it.
    pub is_art_own: bool,
    /// Whether 3D is switched on.
    pub solid: bool,
    pub presentation: Presentation,
    pub highlights: Highlights,
    /// Uploaded pictures are then left off.
    pub guides_real_toy: bool,
}

/// Settings of the whole session. They are saved with each snapshot, but Undo does not change them.
#[derive(Clone, Copy)]
pub struct Settings {
    pub looks: Looks,
    /// The step on show. The present's own cursor stays where Undo came back to it.
    pub step: usize,
    /// Whether a wanted route is still being searched for.
    pub awaits_route: bool,
    /// The folds that a real toy must take back, since its route was turned to the other stringing.
    pub to_unfold: Option<usize>,
    /// The step of a route that was left for a look at another.
    pub left_at: Option<usize>,
    pub repeats: bool,
}

impl Snapshot {
    pub fn new(game: Game, mode: Mode) -> Self {
        Self {
            game: Rc::new(game),
            cursor: 0,
            mode,
            title: String::new(),
            is_title_own: false,
            branch: None,
            has_dropped_folds: false,
        }
    }

    pub fn of(config: Config) -> Self {
        let mode = match (config.goal, config.walkthrough) {
            (Some(goal), is_shown) => Mode::Challenge(Challenge {
                is_helped: is_shown,
                route_from: is_shown.then_some(0),
                ..Challenge::new(goal)
            }),
            (None, true) => Mode::Walkthrough { target: *config.game.end(), method: Method::Gentle, is_shortest: None },
            (None, false) => {
                let usual = Mode::usual(config.board());
                Mode::Free {
                    target: config.hints_to.unwrap_or(*usual.target()),
                    method: config.route.unwrap_or(usual.method()),
                }
            }
        };
        Self { cursor: config.cursor, title: config.title, ..Self::new(config.game, mode) }
    }

    pub fn config(&self, Looks { art, solid, presentation, highlights, .. }: Looks) -> Config {
        let usual = Mode::usual(self.game.start());
        let steering = if let Mode::Free { .. } = self.mode { self.mode } else { usual };
        Config {
            game: Game::clone(&self.game),
            cursor: self.cursor,
            art,
            walkthrough: self.mode.route_from().is_some(),
            solid,
            goal: self.mode.challenge().map(|challenge| challenge.goal),
            hints_to: Some(*steering.target()).filter(|target| target.state() != usual.target().state()),
            route: Some(steering.method()).filter(|&method| method != usual.method()),
            title: self.title.clone(),
            highlights,
            presentation,
            pictures: OwnPictures::default(),
        }
    }

    /// The fields of its link, and in capitals what no link holds.
    pub fn write(&self, Settings { looks, step, awaits_route, to_unfold, left_at, repeats }: Settings) -> String {
        let mut fields = Writer::default();
        write_fields(&self.config(looks), &mut fields);
        fields.flag('A', looks.is_art_own);
        fields.flag('G', looks.guides_real_toy);
        fields.flag('D', self.has_dropped_folds);
        fields.flag('W', self.is_title_own);
        fields.number('C', Some(step));
        fields.flag('J', awaits_route);
        fields.number('U', to_unfold);
        fields.number('P', left_at);
        fields.flag('L', repeats);
        fields.number('B', self.branch);
        fields.number('M', METHODS.iter().position(|&method| method == self.mode.method()));
        match self.mode {
            Mode::Free { target, .. } => fields.text('T', &write_code(&target)),
            Mode::Walkthrough { is_shortest, .. } => fields.number('S', is_shortest.map(usize::from)),
            Mode::Challenge(challenge) => {
                fields.number('O', Some(challenge.own_folds));
                fields.flag('H', challenge.is_helped);
                fields.number('R', challenge.route_from);
            }
        }
        fields.finish()
    }

    pub fn read(mut fields: Fields) -> Option<(Self, Settings)> {
        let (config, errors) = read_fields::<Config>(&mut fields);
        let config = config.filter(|_| errors.is_empty())?;
        let settings = Settings {
            looks: Looks {
                art: config.art,
                is_art_own: fields.flag('A'),
                solid: config.solid,
                presentation: config.presentation,
                highlights: config.highlights,
                guides_real_toy: fields.flag('G'),
            },
            step: fields.number('C').unwrap_or(config.cursor),
            awaits_route: fields.flag('J'),
            to_unfold: fields.number('U'),
            left_at: fields.number('P'),
            repeats: fields.flag('L'),
        };
        let (size, length) = (config.board().size(), config.game.folds().len());
        let mut snapshot = Self {
            branch: fields.number('B'),
            has_dropped_folds: fields.flag('D'),
            is_title_own: fields.flag('W'),
            ..Self::of(config)
        };
        let method = *METHODS.get(fields.number('M')?)?;
        snapshot.mode = match snapshot.mode {
            Mode::Free { .. } => {
                let target = read_stored_board(&fields.text('T')).ok().filter(|target| target.size() == size)?;
                Mode::Free { target, method }
            }
            Mode::Walkthrough { target, .. } => {
                Mode::Walkthrough { target, method, is_shortest: fields.number('S').map(|flag| flag == 1) }
            }
            Mode::Challenge(Challenge { goal, .. }) => Mode::Challenge(Challenge {
                goal,
                own_folds: fields.number('O')?,
                is_helped: fields.flag('H'),
                route_from: fields.number('R').filter(|&step| step <= length),
            }),
        };
        Some((snapshot, settings))
    }
}
