//! The options that say what is played: the start, the folds and the goal.

use crate::magic::{Method, write_code, write_folds};
use crate::play::damage::FieldError;
use crate::play::form::Form;
use crate::play::magic::boards::{read_board, read_goal, read_start};
use crate::play::magic::config::Config;
use crate::play::magic::fold_code::{read_steps, write_steps};
use crate::play::magic::game::Game;
use crate::play::magic::game_text::checked_caption;
use crate::play::magic::option_error::MagicOptionError;
use crate::play::options::{Choices, Control, Encoding, Kind, LinkField, OptionError, Spec, Value};
use crate::play::stored::migrations::read_stored_board;

pub const TILES: Spec<Config> = Spec {
    name: "tiles",
    attribute: Some("tiles"),
    kind: Kind::Number,
    help: "The size of the ring, if no position tells it: 4, 8 or 12 for a real toy, or any even number from 4 to \
           16. It is 8 by default.",
    examples: &[r#"controls="bare" tiles="12""#],
    control: None,
    link: None,
    get: None,
    set: |config, value| {
        config.set_game(Game::new(read_start(value)?));
        Ok(())
    },
};

pub const POSITION: Spec<Config> = Spec {
    name: "position",
    attribute: Some("position"),
    kind: Kind::Text,
    help: "Where the folds begin: rows of tiles or any other text of a board, `start` (the default), `goal`, \
           a position such as `no. 87`, or a shape such as `shape 143` or `chair`.",
    examples: &[r#"controls="bare" position=". 3* 4 / 1 2* 5 / 8 7* 6""#],
    control: None,
    link: Some(
        LinkField::<Config>::encoded(
            'p',
            Encoding {
                help: "a board code",
                write: |config| write_code(config.game.start()),
                read: |config, text| {
                    config.set_game(Game::new(read_stored_board(text).map_err(FieldError::Start)?));
                    Ok(())
                },
            },
        )
        .required(),
    ),
    get: Some(|config| Value::Text(config.game.start().to_string())),
    set: |config, value| {
        if value.filled().is_some() {
            config.set_game(Game::new(read_board(&value.text(), config.board().size())?));
        }
        Ok(())
    },
};

pub const FOLDS: Spec<Config> = Spec {
    name: "folds",
    attribute: Some("folds"),
    kind: Kind::TextOrList,
    help: "Folds and named transforms, split by `;` or by lines, with `//` before a caption. In an array, \
           each entry is one step of undo.",
    examples: &[
        "text=\"moves sentence\" folds=\"4,5 left over // Close the end\n4,5 right over // and open it\nrectangle // Wide to tall\"",
    ],
    control: None,
    link: Some(LinkField::encoded(
        'f',
        Encoding {
            help: "fold codes, at most 2,000. A longer game says that its link holds only the latest",
            write: |config| write_steps(&config.game),
            read: |config, text| {
                let outcome = read_steps(text, &mut config.game);
                config.cursor = config.game.folds().len();
                outcome
            },
        },
    )),
    get: Some(|Config { game, .. }| {
        Value::List(game.steps().iter().map(|step| write_folds(&game.folds()[step.folds.clone()])).collect())
    }),
    set: |config, value| {
        let is_list = matches!(value, Value::List(_));
        let mut game = Game::new(*config.game.start());
        for text in if is_list { value.list() } else { vec![value.text()] } {
            game.push_text(&text, is_list).map_err(|error| MagicOptionError::Board { text, error })?;
        }
        config.set_game(game);
        Ok(())
    },
};

pub const STEP: Spec<Config> = Spec {
    name: "step",
    attribute: Some("step"),
    kind: Kind::Step,
    help: "How many of the folds are made. All are by default, but an element that can play its `folds` \
           begins at 0. An attribute may say `end`.",
    examples: &[r#"controls="bare" folds="twist" step="2""#],
    control: None,
    link: Some(LinkField::encoded(
        's',
        Encoding {
            help: "a number, if not all are made",
            write: |config| {
                if config.cursor < config.game.folds().len() { config.cursor.to_string() } else { String::new() }
            },
            read: |config, text| {
                let step = text.parse().ok().filter(|&step| step <= config.game.folds().len());
                config.cursor = step.ok_or(FieldError::Unreadable("step"))?;
                Ok(())
            },
        },
    )),
    get: Some(|config| Value::Number(config.cursor as i64)),
    set: |config, value| {
        config.cursor = value.step(config.game.folds().len())?;
        Ok(())
    },
};

pub const WALKTHROUGH: Spec<Config> = Spec {
    name: "walkthrough",
    attribute: None,
    kind: Kind::Flag,
    help: "A link opens as a walkthrough. An element is one when its controls are a player's.",
    examples: &[],
    control: None,
    link: Some(LinkField::plain('w')),
    get: Some(|config| Value::Flag(config.walkthrough)),
    set: |config, value| {
        config.walkthrough = value.is_on();
        Ok(())
    },
};

pub const SOLID: Spec<Config> = Spec {
    name: "solid",
    attribute: Some("solid"),
    kind: Kind::Flag,
    help: "Switches 3D on, so that folds stop at right angles.",
    examples: &["solid"],
    control: None,
    link: Some(LinkField::plain('d')),
    get: Some(|config| Value::Flag(config.solid)),
    set: |config, value| {
        config.solid = value.is_on();
        Ok(())
    },
};

pub const GOAL: Spec<Config> = Spec {
    name: "goal",
    attribute: Some("goal"),
    kind: Kind::Text,
    help: "A position or a shape to reach, which makes it a challenge. Any state that has the shape will do, or its mirror \
           image. Empty means the toy's own goal.",
    examples: &[r#"goal="3* 2 / 4* 1 / 5* 8 / 6* 7" art="numbers""#],
    control: Some(Control {
        forms: &[Form::Element, Form::Frame],
        is_of_game: true,
        outlasts_moves: false,
        is_unset_when_empty: true,
        placeholder: "start",
        suggestions: || vec!["start", "goal"],
    }),
    link: Some(LinkField::encoded(
        'g',
        Encoding {
            help: "a board code",
            write: |config| config.goal.as_ref().map_or_else(String::new, write_code),
            read: |config, text| {
                let goal = read_stored_board(text).ok().filter(|goal| goal.size() == config.board().size());
                config.goal = Some(goal.ok_or(FieldError::Unreadable("goal"))?);
                Ok(())
            },
        },
    )),
    get: Some(|config| config.goal.map_or(Value::Absent, |goal| Value::Text(goal.to_string()))),
    set: |config, value| {
        config.goal = Some(read_goal(&value.text(), config.board().size())?);
        Ok(())
    },
};

pub const HINTS_TO: Spec<Config> = Spec {
    name: "hintsTo",
    attribute: None,
    kind: Kind::Text,
    help: "The position that a link's hints lead to in free play, if it is not the toy's goal.",
    examples: &[],
    control: None,
    link: Some(LinkField::encoded(
        'h',
        Encoding {
            help: "a board code",
            write: |config| config.hints_to.as_ref().map_or_else(String::new, write_code),
            read: |config, text| {
                let target = read_stored_board(text).ok().filter(|target| target.size() == config.board().size());
                config.hints_to = Some(target.ok_or(FieldError::Unreadable("hintsTo"))?);
                Ok(())
            },
        },
    )),
    get: Some(|config| config.hints_to.map_or(Value::Absent, |target| Value::Text(target.to_string()))),
    set: |config, value| {
        config.hints_to = value.filled().map(|text| read_board(&text, config.board().size())).transpose()?;
        Ok(())
    },
};

const ROUTES: Choices = &["gentle", "shortest", "transforms", "shears"];
const METHODS: [Option<Method>; 4] = [None, Some(Method::Folds), Some(Method::Transforms), Some(Method::Shears)];

pub const ROUTE: Spec<Config> = Spec {
    name: "route",
    attribute: None,
    kind: Kind::OneOf(ROUTES),
    help: "The way that those hints take: `gentle` (the default), `shortest`, `transforms` or `shears`.",
    examples: &[],
    control: None,
    link: Some(LinkField::plain('k')),
    get: Some(|config| {
        let place = METHODS.iter().position(|method| method.is_some() && *method == config.route);
        place.map_or(Value::Absent, |place| Value::Text(ROUTES[place].to_owned()))
    }),
    set: |config, value| {
        let place = ROUTES.iter().position(|&name| name == value.text());
        config.route = METHODS[place.ok_or_else(|| OptionError::not_one_of("route", ROUTES, &value.text()))?];
        Ok(())
    },
};

pub const CAPTIONS: Spec<Config> = Spec {
    name: "captions",
    attribute: None,
    kind: Kind::List,
    help: "One for each step, in place of its comment. An element has them as the comments of its `folds`.",
    examples: &[],
    control: None,
    link: Some(LinkField::encoded(
        'm',
        Encoding {
            help: "a line for each step",
            write: |config| captions(&config.game).join("\n"),
            read: |config, text| {
                let captions: Vec<String> = text.split('\n').map(str::to_owned).collect();
                set_captions(&mut config.game, &captions).map_err(|_| FieldError::Unreadable("captions"))
            },
        },
    )),
    get: Some(|config| Value::List(captions(&config.game))),
    set: |config, value| set_captions(&mut config.game, &value.list()),
};

/// One for each step, as far as the last that has any.
fn captions(game: &Game) -> Vec<String> {
    let count = game.steps().iter().rposition(|step| step.caption.is_some()).map_or(0, |last| last + 1);
    game.steps()[..count].iter().map(|step| step.caption.as_deref().unwrap_or_default().to_owned()).collect()
}

fn set_captions(game: &mut Game, captions: &[String]) -> Result<(), MagicOptionError> {
    if captions.len() > game.steps().len() {
        return Err(MagicOptionError::Captions(game.steps().len()));
    }
    for (step, text) in captions.iter().enumerate() {
        game.set_caption(
            step,
            checked_caption(text, 0..text.len())
                .map_err(|error| MagicOptionError::Board { text: text.clone(), error })?,
        );
    }
    Ok(())
}
