//! The options that say how the cube is drawn.

use crate::play::cube::config::Config;
use crate::play::cube::option_error::CubeOptionError;
use crate::play::damage::FieldError;
use crate::play::options::{Choices, Control, Encoding, Kind, LinkField, OptionError, Spec, Value};
use crate::scene::Colour;
use crate::scene::cube::{Layout, MaskStage, Overlay, SCHEMES, Style};

pub const COLOURS: Spec<Config> = Spec {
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

pub const SHOW: Spec<Config> = Spec {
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

pub const VIEW: Spec<Config> = Spec {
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

pub const MASK: Spec<Config> = Spec {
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

pub fn write_colours(colours: [u32; 6]) -> String {
    colours.map(|rgb| format!("{rgb:06x}")).concat()
}

pub fn read_colours(text: &str) -> Option<[u32; 6]> {
    let colour = |face: usize| Some(Colour::read(text.get(6 * face..6 * face + 6)?)?.rgb);
    (0..6).map(colour).collect::<Option<Vec<u32>>>()?.try_into().ok()
}
