//! Small helpers that put messages into words.

/// A piece of the user's text, quoted and short enough for a message.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("“{}…”", &text[..cut]),
        None => format!("“{text}”"),
    }
}

/// "1 fold", "2 folds".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "4", "4 and 5", "3, 4 and 5".
pub fn listed(items: &[String]) -> String {
    joined(items, "and")
}

/// "“a”, “b” or “c”".
pub fn one_of(names: &[&str]) -> String {
    joined(&names.iter().map(|name| quoted(name)).collect::<Vec<_>>(), "or")
}

fn joined(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

pub fn capitalized(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().map(|first| format!("{}{}", first.to_ascii_uppercase(), rest.as_str())).unwrap_or_default()
}

/// `text` with a capital letter and a full stop.
pub fn sentence(text: &str) -> String {
    capitalized(text) + if text.ends_with(['.', '?', '!']) { "" } else { "." }
}
