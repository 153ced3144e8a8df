//! The options that say how the Magic is drawn.

use crate::play::form::Form;
use crate::play::magic::config::Config;
use crate::play::magic::option_error::MagicOptionError;
use crate::play::options::{Choices, Control, Kind, LinkField, OptionError, Spec, Value};
use crate::scene::magic::{Art, Edition, OwnPicture};

const ARTS: Choices = &[Art::RINGS.name(), Art::Numbers.name(), Art::Letters.name(), Art::STRINGS.name()];

pub const ART: Spec<Config> = Spec {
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

pub const STRING: Spec<Config> = Spec {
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

pub const HIGHLIGHT: Spec<Config> = Spec {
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

pub const LABELS: Spec<Config> = Spec {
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

pub const EDITION: Spec<Config> = Spec {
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

pub const FRONT: Spec<Config> = Spec {
    name: "front",
    attribute: Some("front"),
    kind: Kind::Address,
    help: "The address of a picture in place of the rings, cropped to the start's rectangle. No link holds \
           it, and an SVG that is shown as an image takes only a `data:` one.",
    examples: &[r#"controls="bare" front="day.svg""#],
    control: Some(Control {
        forms: &[Form::Element],
        is_unset_when_empty: true,
        placeholder: "front.jpg",
        ..Control::EVERY_FORM
    }),
    // A link must not make the page fetch from another host.
    link: None,
    get: Some(|config| address(&config.pictures.0[0])),
    set: |config, value| {
        config.pictures.0[0] = OwnPicture::at(&value.text());
        Ok(())
    },
};

pub const BACK: Spec<Config> = Spec {
    name: "back",
    attribute: Some("back"),
    kind: Kind::Address,
    help: "The same for the back, cropped to the goal's outline.",
    examples: &[r#"controls="bare" back="night.svg" position="goal" folds="all left over""#],
    control: Some(Control {
        forms: &[Form::Element],
        is_unset_when_empty: true,
        placeholder: "back.jpg",
        ..Control::EVERY_FORM
    }),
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
