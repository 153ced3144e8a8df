//! Quotes, lists, capitals and full stops.

use std::fmt::Display;

use super::language::{Conjunction, Language};
use super::phrase::say;

/// A piece of the user's text, quoted and short enough for a message.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let text =
        text.char_indices().nth(LONGEST).map_or_else(|| text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]));
    say!(grammar.quoted, text)
}

/// "4", "4 and 5", "3, 4 and 5".
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(&items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>(), Conjunction::And)
}

/// "“a”, “b” or “c”".
pub fn one_of(names: &[&str]) -> String {
    joined(&names.iter().map(|name| quoted(name)).collect::<Vec<_>>(), Conjunction::Or)
}

fn joined(items: &[String], conjunction: Conjunction) -> String {
    match (Language::current().0, items) {
        (_, []) => String::new(),
        (_, [only]) => only.clone(),
        (Some(translation), _) => translation.list(items, conjunction),
        (None, [most @ .., last]) => {
            format!("{} {} {last}", most.join(", "), if conjunction == Conjunction::And { "and" } else { "or" })
        }
    }
}

pub fn capitalized(text: impl Display) -> String {
    let text = text.to_string();
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// `text` with a capital letter and a full stop.
pub fn sentence(text: impl Display) -> String {
    with_full_stop(&capitalized(text))
}

pub fn with_full_stop(text: &str) -> String {
    if text.ends_with(['.', '?', '!', '。', '？', '！']) { text.to_owned() } else { say!(grammar.sentence, text) }
}

/// One after another, leaving out any that are empty. Not every language puts a space between them.
pub fn sentences(all: impl IntoIterator<Item = String>) -> String {
    let all = all.into_iter().filter(|own| !own.is_empty());
    all.reduce(|first, second| say!(grammar.two_sentences, first, second)).unwrap_or_default()
}
