//! What every stored value has: a key of its own, and a versioned header.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    /// As long as the browser's tab, through reloads.
    Tab,
    /// Until the person clears it.
    Device,
    /// Work in hand. Each tab has its own, and a new tab begins with the latest of any.
    TabThenDevice,
}

pub trait Stored: Default {
    const KEY: &str;
    /// The first line, which names the format and its version.
    const HEADER: &str;
    const LIFETIME: Lifetime;
    /// Its identifier in `stored_names`, for the page to say that it cannot be stored. With none, it is no loss.
    const WHAT: Option<&str>;

    /// All that comes after the header.
    fn write(&self) -> String;
    /// What cannot be read is left at its default.
    fn read(body: &str) -> Self;

    fn to_text(&self) -> String {
        format!("{}\n{}", Self::HEADER, self.write())
    }

    /// The body that takes the place of `_other`, which another tab may have left on the device.
    fn write_over(&self, _other: &str) -> String {
        self.write()
    }

    fn from_text(text: &str) -> Option<Self> {
        Self::body_of(text).map(Self::read)
    }

    /// `None` is text in a format that is not ours, perhaps a later release's, which must be left alone.
    fn body_of(text: &str) -> Option<&str> {
        let (header, body) = text.split_once('\n').unwrap_or((text, ""));
        (text.is_empty() || header == Self::HEADER).then_some(body)
    }
}
