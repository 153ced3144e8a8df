//! Which language is in use.

use std::cell::RefCell;
use std::rc::Rc;

/// The word before the last item of a list.
#[derive(Clone, Copy, PartialEq)]
pub enum Conjunction {
    And,
    Or,
}

/// The phrases and the grammar of a language that is not built in.
pub trait Translation {
    /// As in `lang="de"`.
    fn tag(&self) -> String;
    /// With its placeholders still open, and in the plural form for `count`. `None` falls back to English.
    fn phrase(&self, key: &str, count: Option<usize>) -> Option<String>;
    fn list(&self, items: &[String], conjunction: Conjunction) -> String;
}

/// English by default.
#[derive(Clone, Default)]
pub struct Language(pub(super) Option<Rc<dyn Translation>>);

thread_local! {
    static IN_USE: RefCell<Language> = RefCell::default();
}

/// A language is in use while this lives.
#[must_use]
pub struct InUse {
    before: Language,
}

impl Language {
    pub fn of(translation: impl Translation + 'static) -> Self {
        Self(Some(Rc::new(translation)))
    }

    pub fn current() -> Self {
        IN_USE.with_borrow(Clone::clone)
    }

    /// Elements in several languages share one bundle, so each uses its own only while it draws.
    pub fn enter(&self) -> InUse {
        InUse { before: IN_USE.replace(self.clone()) }
    }

    pub fn tag(&self) -> String {
        self.0.as_ref().map_or_else(|| "en".to_owned(), |translation| translation.tag())
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        let address = |language: &Self| language.0.as_ref().map(|own| Rc::as_ptr(own).cast::<()>());
        address(self) == address(other)
    }
}

impl Drop for InUse {
    fn drop(&mut self) {
        IN_USE.set(std::mem::take(&mut self.before));
    }
}
