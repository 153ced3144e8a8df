//! The Magic's options.

use std::fmt::Display;

use super::boards::{read_board, read_goal, read_start};
use super::config::Config;
use super::fold_code::{read_steps, write_steps};
use super::game::Game;
use super::game_text::checked_caption;
use super::option_error::MagicOptionError;
use crate::magic::{Method, Reading, atlas, write_code, write_folds};
use crate::play::Puzzle;
use crate::play::damage::FieldError;
use crate::play::element::{Attributes, Embeddable};
use crate::play::form::Form;
use crate::play::options::{Choices, Control, Encoding, Given, Kind, LinkField, OptionError, Options, Spec, Value};
use crate::play::presentation::{self, Controls};
use crate::play::stored::migrations::read_stored_board;
use crate::scene::magic::{Art, Edition, OwnPicture};

const TILES: Spec<Config> = Spec {
    name: "tiles",
    attribute: Some("tiles"),
    kind: Kind::Number,
    help: "The size of the ring, if no position tells it: 4, 8 or 12 for a real toy, or any even number up to \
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

const POSITION: Spec<Config> = Spec {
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

const FOLDS: Spec<Config> = Spec {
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

const STEP: Spec<Config> = Spec {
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

const ARTS: Choices = &[Art::RINGS.name(), Art::Numbers.name(), Art::Letters.name(), Art::STRINGS.name()];

const ART: Spec<Config> = Spec {
    name: "art",
    attribute: Some("art"),
    kind: Kind::OneOf(ARTS),
    help: "What is on the tiles: `rings` (the default), `numbers` or `letters`; or `strings`, which makes them clear.",
    examples: &[r#"controls="bare" art="numbers""#],
    control: Some(Control::EVERY_FORM),
    link: Some(LinkField::plain('a')),
    get: Some(|config| Value::Text(config.art.name().to_owned())),
    set: |config, value| {
        let art = Art::named(&value.text()).ok_or_else(|| OptionError::not_one_of("art", ARTS, &value.text()))?;
        config.art = art.in_edition(config.art.edition());
        Ok(())
    },
};

const STRING: Spec<Config> = Spec {
    name: "string",
    attribute: Some("string"),
    kind: Kind::Number,
    help: "Shows the strings, and picks out the loop with this number: from 1 to the number of tiles.",
    examples: &[r#"art="strings" string="1" folds="3,4,5,6 left over; 3,4 down over""#],
    control: None,
    link: Some(LinkField::plain('u')),
    get: Some(|config| match config.art {
        Art::Strings(Some(index)) if usize::from(index) < config.board().size() => Value::Number(i64::from(index) + 1),
        _ => Value::Absent,
    }),
    set: |config, value| {
        let (given, loops) = (value.text(), config.board().size());
        let number = given.trim().parse::<u8>().ok().filter(|&number| (1..=loops).contains(&number.into()));
        config.art = Art::Strings(Some(number.ok_or(MagicOptionError::NoSuchLoop { given, loops })? - 1));
        Ok(())
    },
};

const HIGHLIGHT: Spec<Config> = Spec {
    name: "highlight",
    attribute: Some("highlight"),
    kind: Kind::Text,
    help: "What stands out: tiles such as `3`, edges such as `4a`, and joints such as `5-6`.",
    examples: &[r#"controls="bare" art="letters" highlight="1 3-4 6d""#],
    control: Some(Control { is_of_game: true, placeholder: "3 4a 5-6", ..Control::EVERY_FORM }),
    link: Some(LinkField::plain('j')),
    get: Some(|config| Value::Text(config.highlights.words(config.board().size()))),
    set: |config, value| {
        let read = config.highlights.with_words(&value.text(), config.board().size());
        config.highlights = read.map_err(MagicOptionError::Highlight)?;
        Ok(())
    },
};

const LABELS: Spec<Config> = Spec {
    name: "labels",
    attribute: Some("labels"),
    kind: Kind::Flag,
    help: "With `false`, the ring art has no small numbers.",
    examples: &[r#"controls="bare" labels="false""#],
    control: Some(Control::EVERY_FORM),
    link: Some(LinkField::plain('n')),
    get: Some(|config| Value::Flag(!config.highlights.hides_labels)),
    set: |config, value| {
        config.highlights.hides_labels = !value.is_on();
        Ok(())
    },
};

const EDITIONS: Choices = &[Edition::Ours.name(), Edition::Black.name(), Edition::Red.name(), Edition::Silver.name()];

const EDITION: Spec<Config> = Spec {
    name: "edition",
    attribute: Some("edition"),
    kind: Kind::OneOf(EDITIONS),
    help: "The colours of the rings: `ours` (the default), or a real toy's `black`, `red` or `silver`.",
    examples: &[r#"controls="bare" edition="black""#],
    control: Some(Control::EVERY_FORM),
    link: Some(LinkField::plain('e')),
    get: Some(|config| Value::Text(config.art.edition().name().to_owned())),
    set: |config, value| {
        let unknown = || OptionError::not_one_of("edition", EDITIONS, &value.text());
        config.art = config.art.in_edition(Edition::named(&value.text()).ok_or_else(unknown)?);
        Ok(())
    },
};

const WALKTHROUGH: Spec<Config> = Spec {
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

const SOLID: Spec<Config> = Spec {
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

const GOAL: Spec<Config> = Spec {
    name: "goal",
    attribute: Some("goal"),
    kind: Kind::Text,
    help: "A position or a shape to reach, which makes it a challenge. Any state that has the shape will do, or its mirror \
           image. Empty means the toy's own goal.",
    examples: &[r#"goal="3* 2 / 4* 1 / 5* 8 / 6* 7" art="numbers""#],
    control: None,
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

const HINTS_TO: Spec<Config> = Spec {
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

const ROUTE: Spec<Config> = Spec {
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

const CAPTIONS: Spec<Config> = Spec {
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

const FRONT: Spec<Config> = Spec {
    name: "front",
    attribute: Some("front"),
    kind: Kind::Address,
    help: "The address of a picture in place of the rings, cropped to the start's rectangle. No link holds \
           it, and an SVG that is shown as an image takes only a `data:` one.",
    examples: &[r#"controls="bare" front="day.svg""#],
    control: Some(Control { forms: &[Form::Element], placeholder: "front.jpg", ..Control::EVERY_FORM }),
    // A link must not make the page fetch from another host.
    link: None,
    get: Some(|config| address(&config.pictures.0[0])),
    set: |config, value| {
        config.pictures.0[0] = OwnPicture::at(&value.text());
        Ok(())
    },
};

const BACK: Spec<Config> = Spec {
    name: "back",
    attribute: Some("back"),
    kind: Kind::Address,
    help: "The same for the back, cropped to the goal's outline.",
    examples: &[r#"controls="bare" back="night.svg" position="goal" folds="all left over""#],
    control: Some(Control { forms: &[Form::Element], placeholder: "back.jpg", ..Control::EVERY_FORM }),
    link: None,
    get: Some(|config| address(&config.pictures.0[1])),
    set: |config, value| {
        config.pictures.0[1] = OwnPicture::at(&value.text());
        Ok(())
    },
};

fn address(picture: &Option<OwnPicture>) -> Value {
    picture.as_ref().map_or(Value::Absent, |picture| Value::Text(picture.address.to_string()))
}

impl Options for Config {
    type Error = MagicOptionError;
    const PUZZLE: Puzzle = Puzzle::Magic;
    const HAS_FREE_TEXT: bool = false;

    fn table() -> Vec<Spec<Self>> {
        let own = vec![TILES, POSITION, FOLDS, CAPTIONS, STEP, ART, EDITION, WALKTHROUGH, SOLID, GOAL, FRONT, BACK];
        [own, presentation::options(), vec![HINTS_TO, ROUTE, STRING, HIGHLIGHT, LABELS]].concat()
    }

    fn notices(&self, given: Given) -> Vec<Box<dyn Display>> {
        let readings = [POSITION, GOAL].into_iter().filter_map(|spec| Reading::of(&given(spec.name)?.text()).ok());
        readings.flat_map(|reading| reading.notices).map(|guess| Box::new(guess) as _).collect()
    }

    fn check(&mut self, given: Given) -> Result<(), MagicOptionError> {
        let (position, by_tiles) = (self.board().size(), given(TILES.name).as_ref().map(read_start).transpose()?);
        match [by_tiles, self.goal, self.hints_to].into_iter().flatten().find(|board| board.size() != position) {
            Some(other) => Err(MagicOptionError::Sizes { position, other: other.size() }),
            None => Ok(()),
        }
    }
}

impl Embeddable for Config {
    fn plain_page(&self) -> Option<String> {
        let board = self.board();
        match board.position() {
            Some(position) => position.number().map(|number| format!("position/{number}/")),
            None => atlas::number_of(board).map(|number| format!("shape/{number}/")),
        }
    }

    fn shows_a_route(&self) -> bool {
        self.walkthrough
    }

    fn to_try_afresh(&self) -> Option<Self> {
        let is_won = self.cursor > 0 && self.is_at_goal() == Some(true);
        is_won.then(|| Self { game: Game::new(*self.game.start()), cursor: 0, walkthrough: false, ..self.clone() })
    }

    fn usual_controls(&self) -> Controls {
        if self.game.folds().is_empty() || self.goal.is_some() { Controls::Free } else { Controls::Player }
    }

    /// Folds that an author writes out begin at their start, unless they are only to be looked at.
    fn fit_element(&mut self, controls: Controls, attributes: Attributes) {
        self.walkthrough = controls == Controls::Player;
        self.solid |= self.game.stands_up();
        let is_still = matches!(controls, Controls::None | Controls::Bare) && !self.presentation.autoplay;
        if attributes("folds").is_some() && attributes("step").is_none() && !is_still {
            self.cursor = 0;
        }
    }

    fn written(&self, attribute: &str) -> Option<String> {
        match attribute {
            _ if self.game.folds().is_empty() => None,
            "folds" => Some(self.game.to_text()),
            "step" if self.cursor == self.game.folds().len() => Some("end".to_owned()),
            "step" => Some(self.cursor.to_string()),
            _ => None,
        }
    }
}
