//! What every stored value has: a key of its own, and a versioned header.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    /// As long as the browser's tab, through reloads.
    Tab,
    /// Until the person clears it.
    Device,
}

pub trait Stored: Default {
    const KEY: &str;
    /// The first line, which names the format and its version.
    const HEADER: &str;
    const LIFETIME: Lifetime;

    /// All that comes after the header.
    fn write(&self) -> String;
    /// What cannot be read is left at its default.
    fn read(body: &str) -> Self;

    fn to_text(&self) -> String {
        format!("{}\n{}", Self::HEADER, self.write())
    }

    /// `None` is text in a format that is not ours, perhaps a later release's, which must be left alone.
    fn from_text(text: &str) -> Option<Self> {
        let (header, body) = text.split_once('\n').unwrap_or((text, ""));
        (text.is_empty() || header == Self::HEADER).then(|| Self::read(body))
    }
}
