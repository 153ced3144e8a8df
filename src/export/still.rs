//! A position as a picture file, and a sequence as a sheet of steps.

use std::fmt::{self, Display, Formatter};

use crate::play::pictures::{Pictures, Reel};
use crate::scene::export::{Captioned, Paper};
use crate::words::{Language, Narrated};
use crate::words::{say, sentences, with_full_stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct TooManySteps {
    limit: usize,
    length: usize,
}

impl Display for TooManySteps {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&say!(export.too_many_steps, limit = self.limit, length = self.length))
    }
}

/// What either puzzle gives to the share dialog and to the API.
pub trait Exportable: Pictures<Reel: Narrated> {
    fn heading(&self) -> String {
        if self.title().is_empty() { Self::Reel::untitled() } else { self.title().to_owned() }
    }

    /// The position on show, for someone who cannot see it.
    fn description(&self) -> String {
        let title = Some(self.title()).filter(|title| !title.is_empty()).map(with_full_stop);
        sentences([title.unwrap_or_default(), self.reel().description(self.cursor())])
    }

    fn paper(&self) -> Paper {
        Paper { language: Language::current().tag(), sources: self.sources() }
    }

    fn svg(&self) -> String {
        self.svg_of_width(None)
    }

    fn svg_of_width(&self, width: Option<u16>) -> String {
        self.paper().portrait(&self.reel().picture(self.cursor(), 0.0), &self.description(), width)
    }

    /// A picture of each move, and one of the result.
    fn steps(&self) -> Vec<Captioned> {
        let (reel, length) = (self.reel(), self.length());
        let step = |made: usize| {
            let words = if self.presentation().has_captions_only {
                reel.comment(made)
                    .filter(|own| made == 0 || reel.comment(made - 1).as_ref() != Some(own))
                    .unwrap_or_default()
            } else {
                reel.step(made)
            };
            let caption = if made < length { format!("{}. {words}", made + 1) } else { words };
            Captioned { picture: reel.step_picture(made), caption }
        };
        (0..=length).map(step).collect()
    }

    fn sheet(&self) -> Result<String, TooManySteps> {
        self.sheet_within(None)
    }

    /// With as many columns as fit in `width`, and at least two.
    fn sheet_within(&self, width: Option<u16>) -> Result<String, TooManySteps> {
        let (limit, length, reel) = (self.max_steps(), self.length(), self.reel());
        if length > limit {
            return Err(TooManySteps { limit, length });
        }
        let key = reel.key().filter(|_| !self.presentation().has_captions_only);
        let notes: Vec<String> = reel.note().into_iter().chain(key).collect();
        Ok(self.paper().sheet(self.title(), &self.heading(), &notes, &self.steps(), width))
    }
}

impl<T: Pictures<Reel: Narrated>> Exportable for T {}
