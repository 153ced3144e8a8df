//! What the dialog has left on the clipboard, which matters since it copies its link unasked.

use crate::play::form::Form;
use crate::ui::copy::{Status, copy};

#[derive(Clone, Copy, PartialEq)]
pub enum Clipboard {
    Link,
    /// The link as it was before its title or its look was changed.
    EarlierLink,
    /// A snippet, or whatever the person had there.
    Other,
}

impl Clipboard {
    pub fn after_copying(form: Form) -> Self {
        if form == Form::Link { Self::Link } else { Self::Other }
    }
}

pub async fn copy_link(address: String) -> Clipboard {
    if copy(address).await == Status::Copied { Clipboard::Link } else { Clipboard::Other }
}
