//! Looking a phrase up, and filling in its placeholders.

use std::fmt::Display;

use super::language::Language;

/// The phrase with this key in `en.json`, as a `String` in the language in use: `say!(lesson.step_of, step = at + 1, steps)`.
///
/// A placeholder that is named `count` is a `usize`, and chooses the plural form.
macro_rules! say {
    ($section:ident.$key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::phrases::$section::$key { $($name: &$crate::words::say!(@value $name $($value)?)),* }.say()
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

pub enum English {
    Plain(&'static str),
    Counted { count: usize, one: &'static str, other: &'static str },
}

type Values<'a> = &'a [(&'a str, &'a dyn Display)];

pub fn fill(key: &str, english: English, values: Values) -> String {
    let (english, count) = match english {
        English::Plain(text) => (text, None),
        English::Counted { count, one, other } => (if count == 1 { one } else { other }, Some(count)),
    };
    let translated = translated(key, count).and_then(|template| filled(&template, values));
    translated.or_else(|| filled(english, values)).expect("the fields are made from the English")
}

/// What has no name is called by its identifier.
pub fn name(section: &str, id: &str, english: &[(&str, &str)]) -> String {
    let in_english = || english.iter().find(|(own, _)| *own == id).map_or(id, |(_, name)| name).to_owned();
    translated(&format!("{section}.{id}"), None).unwrap_or_else(in_english)
}

fn translated(key: &str, count: Option<usize>) -> Option<String> {
    Language::current().0?.phrase(key, count)
}

/// `None` if it has a placeholder with no value, as an author's file for another release may.
fn filled(template: &str, values: Values) -> Option<String> {
    let mut pieces = template.split("{{");
    let mut text = pieces.next()?.to_owned();
    for piece in pieces {
        let (name, after) = piece.split_once("}}")?;
        text += &values.iter().find(|(own, _)| *own == name.trim())?.1.to_string();
        text += after;
    }
    Some(text)
}
