//! The cube's options.

use std::fmt::Display;

use super::config::Config;
use super::foreign;
use super::goal::Goal;
use super::option_error::CubeOptionError;
use super::remark::Remark;
use super::script::{Field, Guide, Script};
use crate::cube::{Detected, Listing, Notation, NoticeKind, Operation, PartialFacelets, Size, detect};
use crate::play::Puzzle;
use crate::play::damage::FieldError;
use crate::play::element::{Attributes, Embeddable, WithNotice};
use crate::play::form::Form;
use crate::play::options::{Choices, Control, Encoding, Given, Kind, LinkField, OptionError, Options, Spec, Value};
use crate::play::presentation::{self, Controls};
use crate::scene::Colour;
use crate::scene::cube::{Layout, MaskStage, Overlay, SCHEMES, Style};

const SIZE: Spec<Config> = Spec {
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

const NOTATION: Spec<Config> = Spec {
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

const FACELETS: Spec<Config> = Spec {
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

const ENDS_SOLVED: Spec<Config> = Spec {
    name: "endsSolved",
    attribute: Some("ends-solved"),
    kind: Kind::Flag,
    help: "The moves lead to the set-up, instead of starting from it. An element or a picture then shows step 0, the \
           case that they solve.",
    examples: &[r#"controls="bare" notation="standard" moves="R U R' U R U2 R'" ends-solved"#],
    control: Some(Control { is_of_game: true, ..Control::EVERY_FORM }),
    link: Some(LinkField::plain('e')),
    get: Some(|config| Value::Flag(config.script.ends_solved)),
    set: |config, value| {
        config.script.ends_solved = value.is_on();
        Ok(())
    },
};

const SETUP: Spec<Config> = Spec {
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

const MOVES: Spec<Config> = Spec {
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

const STEP: Spec<Config> = Spec {
    name: "step",
    attribute: Some("step"),
    kind: Kind::Step,
    help: "How many of the moves are made. All are by default. An attribute may say `end`.",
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

const COLOURS: Spec<Config> = Spec {
    name: "colours",
    attribute: Some("colours"),
    kind: Kind::TextOrList,
    help: "`western` (the default), `yellow-top`, `japanese` or `colour-blind`; or six of `#rrggbb`, for the \
           faces URFDLB.",
    examples: &[r#"controls="bare" colours="yellow-top""#],
    control: Some(Control {
        placeholder: "yellow-top",
        suggestions: || SCHEMES.map(|scheme| scheme.name).into(),
        ..Control::EVERY_FORM
    }),
    link: Some(LinkField::encoded(
        'k',
        Encoding {
            help: "six of `rrggbb`",
            write: |Config { style, .. }| {
                if style.colours == Style::default().colours { String::new() } else { write_colours(style.colours) }
            },
            read: |config, text| {
                config.style.colours = read_colours(text).ok_or(FieldError::Unreadable("colours"))?;
                Ok(())
            },
        },
    )),
    get: Some(|config| Value::List(config.style.colours.map(|rgb| Colour::hex(rgb).to_string()).into())),
    set: |config, value| {
        let is_named = |scheme: &str| value.filled().is_none_or(|name| scheme.eq_ignore_ascii_case(&name));
        if let Some(scheme) = SCHEMES.iter().find(|scheme| is_named(scheme.name)) {
            config.style.colours = scheme.colours;
            return Ok(());
        }
        let rgb = |text: &String| Some(Colour::read(text.strip_prefix('#')?)?.rgb);
        let colours: Option<Vec<u32>> = value.list().iter().take(6).map(rgb).collect();
        config.style.colours = colours.and_then(|colours| colours.try_into().ok()).ok_or(CubeOptionError::Colours)?;
        Ok(())
    },
};

const OVERLAYS: Choices =
    &[Overlay::Letters.name(), Overlay::Dim.name(), Overlay::Marks.name(), Overlay::Arrows.name()];

const SHOW: Spec<Config> = Spec {
    name: "show",
    attribute: Some("show"),
    kind: Kind::SomeOf(OVERLAYS),
    help: "What is drawn on the stickers: any of `letters`, `dim`, `marks` and `arrows`.",
    examples: &[
        r#"controls="bare" show="arrows" view="top" mask="pll" notation="standard" moves="M2 U M U2 M' U M2" ends-solved"#,
        r#"controls="bare" show="letters marks""#,
    ],
    control: Some(Control::EVERY_FORM),
    link: Some(LinkField::encoded(
        'v',
        Encoding {
            help: "any of `l` letters, `d` dim, `m` marks and `a` arrows",
            write: |config| config.style.shown().map(|overlay| &overlay.name()[..1]).collect(),
            read: |config, text| {
                let is_shown = |overlay: &Overlay| text.contains(&overlay.name()[..1]);
                config.style = config.style.showing(&Overlay::ALL.into_iter().filter(is_shown).collect::<Vec<_>>());
                Ok(())
            },
        },
    )),
    get: Some(|config| Value::List(config.style.shown().map(|overlay| overlay.name().to_owned()).collect())),
    set: |config, value| {
        let named = |given: String| {
            let found = Overlay::ALL.into_iter().find(|overlay| overlay.name() == given);
            found.ok_or(OptionError::NotSomeOf { option: "show", names: OVERLAYS, given })
        };
        config.style = config.style.showing(&value.list().into_iter().map(named).collect::<Result<Vec<_>, _>>()?);
        Ok(())
    },
};

const VIEWS: Choices =
    &[Layout::Solid.name(), Layout::Top.name(), Layout::Net.name(), Layout::Both.name(), Layout::Hints.name()];

const VIEW: Spec<Config> = Spec {
    name: "view",
    attribute: Some("view"),
    kind: Kind::OneOf(VIEWS),
    help: "`solid` (the default), `top`, `net`, `both` or `hints`.",
    examples: &[
        r#"controls="bare" view="top" moves="R U F""#,
        r#"controls="bare" view="net" moves="R U F""#,
        r#"controls="bare" view="both" moves="R U F""#,
        r#"controls="bare" view="hints" moves="R U F""#,
    ],
    control: Some(Control::EVERY_FORM),
    link: Some(LinkField::plain('w')),
    get: Some(|config| Value::Text(config.style.layout.name().to_owned())),
    set: |config, value| {
        let named = |given: String| Layout::named(&given).ok_or_else(|| OptionError::not_one_of("view", VIEWS, &given));
        config.style.layout = value.filled().map(named).transpose()?.unwrap_or_default();
        Ok(())
    },
};

const MASK: Spec<Config> = Spec {
    name: "mask",
    attribute: Some("mask"),
    kind: Kind::Text,
    help: "The stickers that stand out. It is a stage, such as `cross`, `f2l`, `oll`, `pll` or `changed`; or \
           pieces, layers and stickers, where `dim`, `grey` and `full` apply to what follows them.",
    examples: &[
        r#"controls="bare" mask="oll" view="top" colours="yellow-top" notation="standard" moves="R U R' U R U2 R'" ends-solved"#,
        r#"controls="bare" size="5" mask="dim R2-layer full UF(R2) UFR:U""#,
    ],
    control: Some(Control {
        placeholder: "f2l",
        suggestions: || MaskStage::NAMED.map(|(name, _)| name).into(),
        ..Control::EVERY_FORM
    }),
    link: Some(LinkField::plain('h')),
    get: Some(|config| Value::Text(config.script.mask.to_string())),
    set: |config, value| {
        config.script.mask = value.text().parse()?;
        Ok(())
    },
};

const GOAL: Spec<Config> = Spec {
    name: "goal",
    attribute: Some("goal"),
    kind: Kind::Text,
    help: "Makes it an exercise: `solved`, a stage such as `f2l`, or facelets. It is met however the cube is held, and a \
           stage allows a turn of the top. A stage is built on the colour that is at the bottom before the set-up.",
    examples: &[r#"notation="standard" setup="R U R' U'" goal="f2l" mask="f2l""#],
    control: Some(Control {
        forms: &[Form::Element, Form::Frame],
        is_of_game: true,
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

const GUIDE: Spec<Config> = Spec {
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

impl Options for Config {
    type Error = CubeOptionError;
    const PUZZLE: Puzzle = Puzzle::Cube;
    const HAS_FREE_TEXT: bool = true;

    fn table() -> Vec<Spec<Self>> {
        let own = vec![SIZE, NOTATION, FACELETS, ENDS_SOLVED, SETUP, MOVES, STEP, COLOURS, SHOW, VIEW, MASK];
        [own, presentation::options(), vec![GUIDE, GOAL]].concat()
    }

    fn infer(&mut self, given: Given) -> Result<(), CubeOptionError> {
        if given(NOTATION.name).is_some() {
            return Ok(());
        }
        let mut sized = Self::default();
        for spec in [SIZE, FACELETS] {
            given(spec.name).map(|value| (spec.set)(&mut sized, &value)).transpose()?;
        }
        let texts = [SETUP, MOVES].map(|spec| given(spec.name).map(|value| value.text()).unwrap_or_default());
        self.script.notation = notation_of(&[&texts[0], &texts[1]], sized.script.size)?;
        Ok(())
    }

    fn notices(&self, given: Given) -> Vec<Box<dyn Display>> {
        let order = given(FACELETS.name).and_then(|letters| letters.text().parse::<Listing>().ok()?.order);
        let moves = |field| {
            self.script.read(field).map(|moves| notices_of(&moves, self.script.text(field))).unwrap_or_default()
        };
        let remarks = order.map(Remark::FaceOrder).into_iter().chain(Field::ALL.into_iter().flat_map(moves));
        remarks.map(|remark| Box::new(remark) as _).collect()
    }

    fn check(&mut self, given: Given) -> Result<(), CubeOptionError> {
        // The colours are set after the stickers, and say what the stickers' names mean.
        if let Some(letters) = given(FACELETS.name).and_then(|letters| letters.filled()) {
            self.script.facelets = Some(self.style.read_facelets(&letters)?);
        }
        let size = given(SIZE.name).map_or(Ok(self.script.size), |size| Size::read(&size.text()))?;
        if let Some(facelets) = self.script.facelets.as_ref().map(PartialFacelets::size).filter(|&own| own != size) {
            return Err(CubeOptionError::FaceletsSize { facelets, size });
        }
        self.script.mask.check(size)?;
        read_moves(&self.script, Field::Setup)?;
        read_moves(&self.script, Field::Moves)?;
        Ok(())
    }
}

impl Embeddable for Config {
    const FROM_FALLBACK: &[&str] = &["notation"];

    fn from_another_site(link: &str) -> Option<Result<WithNotice<Self>, CubeOptionError>> {
        let read = foreign::read(foreign::address(link).filter(|address| foreign::is_known(address))?);
        Some(read.map(|read| (read.config.clone(), read.notice())).map_err(CubeOptionError::from))
    }

    /// A solution or a lesson is drawn from the real cube alone.
    fn guides_real_toy(&self) -> bool {
        self.script.guide.is_some()
    }

    fn stop_guiding(&mut self) {
        self.script.guide = None;
    }

    fn to_try_afresh(&self) -> Option<Self> {
        let is_solved = self.cursor.is_none() && (self.script.ends_solved || self.reaches_goal());
        is_solved.then(|| Self { cursor: Some(0), ..self.clone() })
    }

    fn usual_controls(&self) -> Controls {
        if self.script.moves.trim().is_empty() || self.script.goal.is_some() {
            Controls::Free
        } else {
            Controls::Player
        }
    }

    /// An algorithm that an author writes out begins at the case that it solves, and an exercise before its answer.
    fn fit_element(&mut self, _: Controls, attributes: Attributes) {
        let is_written_out = ["moves", "ends-solved"].iter().all(|name| attributes(name).is_some());
        let is_foreign = attributes("link").is_some_and(|link| foreign::address(&link).is_some_and(foreign::is_known));
        let is_algorithm = self.script.ends_solved && (is_written_out || is_foreign);
        let is_answer = attributes("moves").is_some() && self.reaches_goal();
        if (is_algorithm || is_answer) && attributes("step").is_none() {
            self.cursor = Some(0);
        }
    }

    fn written(&self, attribute: &str) -> Option<String> {
        match attribute {
            "notation" => Some(self.script.notation.name().to_owned()),
            "colours" => SCHEMES[1..]
                .iter()
                .find(|scheme| scheme.colours == self.style.colours)
                .map(|scheme| scheme.name.to_owned()),
            "step" if (self.script.ends_solved || self.reaches_goal()) && self.cursor.is_none() => {
                Some("end".to_owned())
            }
            _ => None,
        }
    }
}

/// The notation of texts for which none was stated.
pub fn notation_of(texts: &[&str], size: Size) -> Result<Notation, CubeOptionError> {
    match detect(texts, size) {
        Detected::Only(notation) | Detected::Neither(notation) => Ok(notation),
        Detected::Alike => Ok(Notation::Mag),
        Detected::Ambiguous => Err(CubeOptionError::Ambiguous(texts.join(" ").trim().to_owned())),
    }
}

/// Each notice of an operation that was read from `text`.
pub fn notices_of(operation: &Operation, text: &str) -> Vec<Remark> {
    // Once the notation is settled, `R2` is no guess.
    let guesses = operation.notices().iter().filter(|notice| notice.kind != NoticeKind::SecondSlice);
    guesses.map(|notice| Remark::about(notice, text)).collect()
}

/// One field of `script`, with an error that says which.
pub fn read_moves(script: &Script, field: Field) -> Result<Operation, CubeOptionError> {
    let option = match field {
        Field::Setup => "setup",
        Field::Moves => "moves",
    };
    script.read(field).map_err(|error| CubeOptionError::Moves { option, text: script.text(field).to_owned(), error })
}

pub fn write_colours(colours: [u32; 6]) -> String {
    colours.map(|rgb| format!("{rgb:06x}")).concat()
}

pub fn read_colours(text: &str) -> Option<[u32; 6]> {
    let colour = |face: usize| Some(Colour::read(text.get(6 * face..6 * face + 6)?)?.rgb);
    (0..6).map(colour).collect::<Option<Vec<u32>>>()?.try_into().ok()
}
