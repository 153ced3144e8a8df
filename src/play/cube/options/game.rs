//! The options that say what is played: the start, the moves and the goal.

use crate::cube::{Notation, Operation, PartialFacelets, Size};
use crate::play::cube::config::Config;
use crate::play::cube::goal::Goal;
use crate::play::cube::option_error::CubeOptionError;
use crate::play::cube::script::{Field, Guide, Script};
use crate::play::damage::FieldError;
use crate::play::form::Form;
use crate::play::options::{Choices, Control, Encoding, Kind, LinkField, OptionError, Spec, Value};
use crate::scene::cube::MaskStage;

pub const SIZE: Spec<Config> = Spec {
    name: "size",
    attribute: Some("size"),
    kind: Kind::Number,
    help: "From 2 to 40, and 3 by default.",
    examples: &[r#"controls="bare" size="7" moves="R{2..6}* U{2..6}*""#],
    control: None,
    link: Some(LinkField::plain('n').required()),
    get: Some(|config| Value::Number(config.script.size.get() as i64)),
    set: |config, value| {
        config.script.size = Size::read(&value.text())?;
        Ok(())
    },
};

const NOTATIONS: Choices = &[Notation::Mag.name(), Notation::Standard.name(), Notation::OldStandard.name()];

pub const NOTATION: Spec<Config> = Spec {
    name: "notation",
    attribute: Some("notation"),
    kind: Kind::OneOf(NOTATIONS),
    help: "How the set-up and the moves are read: `mag`, `standard` or `old-standard`. Left out, it is the one that reads \
           them. If both do, and as different moves, that is an error.",
    examples: &[r#"controls="bare" notation="standard" moves="M2 E2 S2""#],
    control: None,
    link: Some(LinkField::plain('o').required()),
    get: Some(|config| Value::Text(config.script.notation.name().to_owned())),
    set: |config, value| {
        config.script.notation = Notation::named(&value.text())?;
        Ok(())
    },
};

pub const FACELETS: Spec<Config> = Spec {
    name: "facelets",
    attribute: Some("facelets"),
    kind: Kind::Text,
    help: "The colours before the set-up, face by face in the order URFDLB. They are those letters or \
           `wrgyob`, with `?` for unknown, and they set the size.",
    examples: &[r#"controls="bare" facelets="UUU? RR?R F??F DDDD LLLL BBBB""#],
    control: Some(Control { is_of_game: true, placeholder: "UUUUUUUUU???…", ..Control::EVERY_FORM }),
    link: Some(LinkField::encoded(
        'f',
        Encoding {
            help: "in the letters URFDLB, for the size that `n` gives",
            write: |config| config.script.facelets.as_ref().map(ToString::to_string).unwrap_or_default(),
            read: |Config { script, .. }, letters| {
                let facelets = letters.parse().ok().filter(|facelets: &PartialFacelets| facelets.size() == script.size);
                script.facelets = Some(facelets.ok_or(FieldError::Unreadable("facelets"))?);
                Ok(())
            },
        },
    )),
    get: Some(|config| {
        config.script.facelets.as_ref().map_or(Value::Absent, |facelets| Value::Text(facelets.to_string()))
    }),
    set: |Config { script, .. }, value| {
        script.facelets = value.filled().map(|letters| letters.parse()).transpose()?;
        script.size = script.facelets.as_ref().map_or(script.size, PartialFacelets::size);
        Ok(())
    },
};

pub const ENDS_SOLVED: Spec<Config> = Spec {
    name: "endsSolved",
    attribute: Some("ends-solved"),
    kind: Kind::Flag,
    help: "The moves lead to the set-up, instead of starting from it. An element or a picture then shows step 0, the \
           case that they solve.",
    examples: &[r#"controls="bare" notation="standard" moves="R U R' U R U2 R'" ends-solved"#],
    control: Some(Control { is_of_game: true, outlasts_moves: true, ..Control::EVERY_FORM }),
    link: Some(LinkField::plain('e')),
    get: Some(|config| Value::Flag(config.script.ends_solved)),
    set: |config, value| {
        config.script.ends_solved = value.is_on();
        Ok(())
    },
};

pub const SETUP: Spec<Config> = Spec {
    name: "setup",
    attribute: Some("setup"),
    kind: Kind::Text,
    help: "Moves that are made first.",
    examples: &[r#"controls="bare" setup="F* U*""#],
    control: None,
    link: Some(LinkField::plain('u')),
    get: Some(|config| Value::Text(config.script.setup.clone())),
    set: |config, value| {
        config.script.setup = value.text();
        Ok(())
    },
};

pub const MOVES: Spec<Config> = Spec {
    name: "moves",
    attribute: Some("moves"),
    kind: Kind::Text,
    help: "The moves to play. They keep their lines and comments.",
    examples: &["moves=\"R2- D R2 // out\nD* // round\nR2- D R2 // and back\""],
    control: None,
    link: Some(LinkField::plain('m')),
    get: Some(|config| Value::Text(config.script.moves.clone())),
    set: |config, value| {
        (config.script.moves, config.cursor) = (value.text(), None);
        Ok(())
    },
};

pub const STEP: Spec<Config> = Spec {
    name: "step",
    attribute: Some("step"),
    kind: Kind::Step,
    help: "How many of the moves are made. All are by default, but an element begins at 0 with `ends-solved`, or if \
           its `moves` reach its `goal`. An attribute may say `end`.",
    examples: &[r#"moves="R U F" step="1""#],
    control: None,
    link: Some(LinkField::encoded(
        's',
        Encoding {
            help: "a number, if not all are made",
            write: |config| config.cursor.map_or_else(String::new, |step| step.to_string()),
            read: |config, text| {
                config.cursor = Some(text.parse().map_err(|_| FieldError::Unreadable("step"))?);
                Ok(())
            },
        },
    )),
    get: Some(|config| config.cursor.map_or(Value::Absent, |step| Value::Number(step as i64))),
    set: |config, value| {
        let length = read_moves(&config.script, Field::Moves)?.len();
        config.cursor = Some(value.step(length)?).filter(|&step| step < length);
        Ok(())
    },
};

pub const GOAL: Spec<Config> = Spec {
    name: "goal",
    attribute: Some("goal"),
    kind: Kind::Text,
    help: "Makes it an exercise: `solved`, a stage such as `f2l`, or facelets. It is met however the cube is held, and a \
           stage allows a turn of the top. A stage is built on the colour that is at the bottom before the set-up, or \
           after it and any turns of the whole cube that open the moves.",
    examples: &[r#"notation="standard" setup="R U R' U'" goal="f2l" mask="f2l""#],
    control: Some(Control {
        forms: &[Form::Element, Form::Frame],
        is_of_game: true,
        outlasts_moves: false,
        is_unset_when_empty: false,
        placeholder: "solved",
        suggestions: || MaskStage::NAMED.map(|(name, _)| name).into(),
    }),
    link: Some(LinkField::plain('a')),
    get: Some(|config| config.script.goal.as_ref().map_or(Value::Absent, |goal| Value::Text(goal.to_string()))),
    set: |Config { script, .. }, value| {
        let size = script.size;
        let read = |given: String| {
            given.parse().ok().filter(|goal: &Goal| goal.fits(size)).ok_or(CubeOptionError::Goal { given, size })
        };
        script.goal = value.filled().map(read).transpose()?;
        Ok(())
    },
};

const GUIDES: Choices = &[Guide::Solution.name(), Guide::Lesson.name()];

pub const GUIDE: Spec<Config> = Spec {
    name: "guide",
    attribute: None,
    kind: Kind::OneOf(GUIDES),
    help: "With `solution` or `lesson`, a link shows the moves one at a time, to be followed. With no moves, \
           the page works them out.",
    examples: &[],
    control: None,
    link: Some(LinkField::plain('g')),
    get: Some(|config| config.script.guide.map_or(Value::Absent, |guide| Value::Text(guide.name().to_owned()))),
    set: |config, value| {
        let named =
            |given: String| Guide::named(&given).ok_or_else(|| OptionError::not_one_of("guide", GUIDES, &given));
        config.script.guide = value.filled().map(named).transpose()?;
        Ok(())
    },
};

/// One field of `script`, with an error that says which.
pub fn read_moves(script: &Script, field: Field) -> Result<Operation, CubeOptionError> {
    let option = match field {
        Field::Setup => "setup",
        Field::Moves => "moves",
    };
    script.read(field).map_err(|error| CubeOptionError::Moves { option, text: script.text(field).to_owned(), error })
}
