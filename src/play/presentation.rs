//! The options that both puzzles have: how an author presents one, whatever it shows.

use super::damage::FieldError;
use super::form::Form;
use super::hundredths;
use super::options::{Choices, Control, Encoding, Kind, LinkField, OptionError, Options, Spec, Value};
use super::playback::{Playback, Speed};
use crate::scene::View;
use crate::typed::plain;

/// What a reader can do with an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// Only the picture.
    Bare,
    None,
    Player,
    Free,
}

impl Controls {
    const ALL: [Self; 4] = [Self::Bare, Self::None, Self::Player, Self::Free];
    const CHOICES: Choices = &["bare", "none", "player", "free"];

    pub fn name(self) -> &'static str {
        Self::CHOICES[self as usize]
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|controls| controls.name() == name)
    }
}

/// Which words a player shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    pub moves: bool,
    pub sentence: bool,
    pub notation: bool,
    pub setup: bool,
    pub counts: bool,
}

impl Text {
    const CHOICES: Choices = &["moves", "sentence", "notation", "setup", "counts"];
    /// Each one's letter in a link.
    const LETTERS: &str = "msnuc";
    pub const NONE: Self = Self { moves: false, sentence: false, notation: false, setup: false, counts: false };

    fn letter(name: &str) -> Option<char> {
        Self::LETTERS.chars().nth(Self::CHOICES.iter().position(|&own| own == name)?)
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        Self::CHOICES
            .iter()
            .zip([self.moves, self.sentence, self.notation, self.setup, self.counts])
            .filter(|&(_, is_shown)| is_shown)
            .map(|(&name, _)| name)
    }

    fn of(has: impl Fn(&str) -> bool) -> Self {
        Self {
            moves: has("moves"),
            sentence: has("sentence"),
            notation: has("notation"),
            setup: has("setup"),
            counts: has("counts"),
        }
    }
}

/// What is `None` is left to the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Presentation {
    pub controls: Option<Controls>,
    pub camera: Option<View>,
    pub speed: Speed,
    pub autoplay: bool,
    pub repeats: bool,
    pub text: Option<Text>,
    /// Whether the author's captions are the only words about a move.
    pub has_captions_only: bool,
}

impl Presentation {
    /// Sets the speed and the loop of `playback`. A reader may then change them.
    pub fn apply_to(self, playback: &mut Playback) {
        (playback.speed, playback.repeats) = (self.speed, self.repeats);
    }
}

/// A puzzle's config, as these options see it.
pub trait Presented {
    /// The words of a player that names none.
    fn usual_text(&self) -> Text;
    /// Whether its reader is to make the moves, toward a goal.
    fn is_exercise(&self) -> bool;

    fn presentation(&self) -> Presentation;
    fn presentation_mut(&mut self) -> &mut Presentation;
    fn title(&self) -> &str;
    fn set_title(&mut self, title: String);
}

/// The part of each puzzle's table that they have in common.
pub fn options<T: Presented + Options>() -> Vec<Spec<T>> {
    vec![title(), camera(), controls(), text(), speed(), autoplay(), repeats(), captions_only()]
}

const EMBEDDED: Control = Control { forms: &[Form::Element, Form::Frame], ..Control::EVERY_FORM };
const PLAYED: Control = Control { forms: &[Form::Link, Form::Element, Form::Frame], ..Control::EVERY_FORM };

fn title<T: Presented + Options>() -> Spec<T> {
    Spec {
        name: "title",
        // In HTML, `title` is a tooltip.
        attribute: Some("caption"),
        kind: Kind::Text,
        help: "The title above the puzzle. An element shows two lines of it, and an exercise four.",
        examples: &[r#"caption="Try me" text="none""#],
        control: None,
        link: Some(LinkField::plain('t')),
        get: Some(|config| Value::Text(config.title().to_owned())),
        set: |config, value| {
            config.set_title(value.text());
            Ok(())
        },
    }
}

fn camera<T: Presented + Options>() -> Spec<T> {
    Spec {
        name: "camera",
        attribute: Some("camera"),
        kind: Kind::Text,
        help: "Latitude and longitude in whole degrees, as in `-30 30`. On the Magic it switches 3D on.",
        examples: &[r#"controls="bare" camera="-30 30""#],
        control: Some(Control { placeholder: "-30 30", ..Control::EVERY_FORM }),
        link: Some(LinkField::plain('c')),
        get: Some(|config| config.presentation().camera.map_or(Value::Absent, |view| Value::Text(write_camera(view)))),
        set: |config, value| {
            let read = |given: String| read_camera(&given).ok_or(OptionError::Camera(given));
            config.presentation_mut().camera = value.filled().map(read).transpose()?;
            Ok(())
        },
    }
}

fn read_camera(text: &str) -> Option<View> {
    let text: String = text.chars().map(plain).collect();
    let degrees = |word: &str| Some((hundredths::read(word.trim_end_matches('°'))? as f32 / 100.0).round());
    let angles: Vec<f32> =
        text.split([' ', ',']).filter(|word| !word.is_empty()).map(degrees).collect::<Option<_>>()?;
    let [latitude, longitude] = angles[..] else { return None };
    (latitude.abs() <= 90.0 && longitude.abs() <= 360.0).then_some(View { latitude, longitude })
}

pub fn write_camera(View { latitude, longitude }: View) -> String {
    format!("{} {}", latitude.round() as i32, longitude.round() as i32 % 360)
}

fn controls<T: Presented + Options>() -> Spec<T> {
    Spec {
        name: "controls",
        attribute: Some("controls"),
        kind: Kind::OneOf(Controls::CHOICES),
        help: "What an element has: `bare` is only the picture, `none` adds its words, `player` adds playback \
               buttons, and `free` lets the reader make moves. By default it is `player` if there are moves and no \
               `goal`, and otherwise `free`.",
        examples: &[r#"controls="bare""#, r#"controls="free""#],
        control: Some(EMBEDDED),
        link: Some(LinkField::plain('i')),
        get: Some(|config| {
            config.presentation().controls.map_or(Value::Absent, |controls| Value::Text(controls.name().to_owned()))
        }),
        set: |config, value| {
            let unknown = |given: &str| OptionError::not_one_of("controls", Controls::CHOICES, given);
            let controls = &mut config.presentation_mut().controls;
            match value.filled() {
                Some(given) => *controls = Some(Controls::named(&given).ok_or_else(|| unknown(&given))?),
                None if *value == Value::Absent => *controls = None,
                // An empty attribute leaves those of the link.
                None => {}
            }
            Ok(())
        },
    }
}

fn text<T: Presented + Options>() -> Spec<T> {
    Spec {
        name: "text",
        attribute: Some("text"),
        kind: Kind::SomeOf(Text::CHOICES),
        help: "The words that a player shows: any of `moves`, `sentence`, `notation`, `setup` and `counts`, or `none`. A cube has \
               the first three by default, less the moves of an exercise and a notation that makes no difference. \
               The Magic has its sentence.",
        examples: &[
            r#"moves="R U R- U R U* R-" text="moves""#,
            r#"setup="F R U R- U- F-" moves="F U R U- R- F-" text="setup moves counts""#,
        ],
        control: Some(EMBEDDED),
        link: Some(LinkField::encoded(
            'x',
            Encoding {
                help: "any of `m` moves, `s` sentence, `n` notation, `u` set-up and `c` counts, and then `0`, which keeps a field that names none",
                write: |config| {
                    let initials = |text: Text| text.names().filter_map(Text::letter).chain(['0']).collect();
                    config.presentation().text.map_or_else(String::new, initials)
                },
                read: |config, text| {
                    config.presentation_mut().text =
                        Some(Text::of(|part| Text::letter(part).is_some_and(|letter| text.contains(letter))));
                    Ok(())
                },
            },
        )),
        get: Some(|config| {
            let names = |text: Text| Value::List(text.names().map(str::to_owned).collect());
            config.presentation().text.map_or(Value::Absent, names)
        }),
        set: |config, value| {
            let names = value.list();
            let is_known = |name: &str| name == "none" || Text::CHOICES.contains(&name);
            if let Some(given) = names.iter().find(|name| !is_known(name)) {
                return Err(
                    OptionError::NotSomeOf { option: "text", names: Text::CHOICES, given: given.clone() }.into()
                );
            }
            config.presentation_mut().text = Some(Text::of(|part| names.iter().any(|name| name == part)));
            Ok(())
        },
    }
}

fn captions_only<T: Presented + Options>() -> Spec<T> {
    Spec {
        name: "captionsOnly",
        attribute: Some("captions-only"),
        kind: Kind::Flag,
        help: "A move has only the words that you wrote for it after `//`, and none of ours. It holds in sheets and animations too.",
        examples: &[r#"moves="R U R- // lift the pair out" captions-only"#],
        control: Some(Control {
            forms: &[Form::Element, Form::Frame, Form::Picture, Form::Animation],
            ..Control::EVERY_FORM
        }),
        link: Some(LinkField::plain('q')),
        get: Some(|config| Value::Flag(config.presentation().has_captions_only)),
        set: |config, value| {
            config.presentation_mut().has_captions_only = value.is_on();
            Ok(())
        },
    }
}

fn speed<T: Presented + Options>() -> Spec<T> {
    Spec {
        name: "speed",
        attribute: Some("speed"),
        kind: Kind::Decimal,
        help: "From 0.1 to 10, and 1 by default.",
        examples: &[r#"moves="R U R- U R U* R-" speed="3""#],
        control: Some(Control {
            forms: &[Form::Link, Form::Element, Form::Frame, Form::Animation],
            placeholder: "1",
            ..Control::EVERY_FORM
        }),
        link: Some(LinkField::encoded(
            'r',
            Encoding {
                help: "in percent",
                write: |config| {
                    let speed = config.presentation().speed;
                    if speed == Speed::default() { String::new() } else { speed.percent().to_string() }
                },
                read: |config, text| {
                    config.presentation_mut().speed =
                        text.parse().ok().and_then(Speed::of_percent).ok_or(FieldError::Unreadable("speed"))?;
                    Ok(())
                },
            },
        )),
        get: Some(|config| Value::Hundredths(config.presentation().speed.percent())),
        set: |config, value| {
            let read =
                |given: String| hundredths::read(&given).and_then(Speed::of_percent).ok_or(OptionError::Speed(given));
            config.presentation_mut().speed = value.filled().map(read).transpose()?.unwrap_or_default();
            Ok(())
        },
    }
}

fn autoplay<T: Presented + Options>() -> Spec<T> {
    Spec {
        name: "autoplay",
        attribute: Some("autoplay"),
        kind: Kind::Flag,
        help: "It plays while it is seen, unless the reader asks for less motion.",
        examples: &[r#"controls="bare" moves="R U R- U R U* R-" autoplay"#],
        control: Some(PLAYED),
        link: Some(LinkField::plain('y')),
        get: Some(|config| Value::Flag(config.presentation().autoplay)),
        set: |config, value| {
            config.presentation_mut().autoplay = value.is_on();
            Ok(())
        },
    }
}

fn repeats<T: Presented + Options>() -> Spec<T> {
    Spec {
        name: "loop",
        attribute: Some("loop"),
        kind: Kind::Flag,
        help: "It starts again at the end.",
        examples: &[r#"controls="bare" moves="R U R- U-" autoplay loop"#],
        control: Some(PLAYED),
        link: Some(LinkField::plain('l')),
        get: Some(|config| Value::Flag(config.presentation().repeats)),
        set: |config, value| {
            config.presentation_mut().repeats = value.is_on();
            Ok(())
        },
    }
}
