//! The levels of the course that the person has finished.

use super::format::{Lifetime, Stored};

/// Their identifiers. One that a later release added is kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(Vec<String>);

impl Progress {
    pub fn has(&self, id: &str) -> bool {
        self.0.iter().any(|own| own == id)
    }

    pub fn record(&mut self, id: &str) {
        if !self.has(id) {
            self.0.push(id.to_owned());
        }
    }
}

impl Stored for Progress {
    const KEY: &str = "ringfold.course";
    const HEADER: &str = "ringfold course 1";
    const LIFETIME: Lifetime = Lifetime::Device;
    const WHAT: Option<&str> = Some("course");

    fn write(&self) -> String {
        self.0.join("\n")
    }

    fn read(body: &str) -> Self {
        Self(body.lines().map(str::to_owned).collect())
    }
}
