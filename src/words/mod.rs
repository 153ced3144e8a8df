//! Data in, whole sentences out. This is the only layer that knows a language.
//!
//! The English is in `static/languages/en.json`, and [`say!`] gives one phrase of it. The `Display` of every error,
//! notice and instruction is written here too. All of it speaks the [`Language`] in use, which is English unless a page,
//! an element or a call of the API has set another.

pub mod cube;
mod grammar;
mod language;
mod links;
pub mod magic;
mod narration;
mod options;
mod phrase;
mod solver;
mod stored;

/// What things are called, by the identifiers that they have in links, attributes and the API.
pub mod names {
    include!(concat!(env!("OUT_DIR"), "/names.rs"));
}

#[expect(non_camel_case_types, reason = "each has the name of its key")]
pub mod phrases {
    include!(concat!(env!("OUT_DIR"), "/phrases.rs"));
}

pub use grammar::{capitalized, listed, quoted, sentence, sentences, with_full_stop};
pub use language::{Conjunction, Language, Translation};
pub use narration::Narrated;
pub use options::choice_name;
pub(crate) use phrase::say;
