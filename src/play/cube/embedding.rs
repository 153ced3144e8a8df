//! Where the cube behaves differently in an element than in a link or a call.

use super::config::Config;
use super::foreign;
use super::option_error::CubeOptionError;
use crate::play::element::{Attributes, Embeddable, WithNotice};
use crate::play::presentation::Controls;
use crate::scene::cube::SCHEMES;

impl Embeddable for Config {
    const FROM_FALLBACK: &[&str] = &["notation"];

    fn from_another_site(link: &str) -> Option<Result<WithNotice<Self>, CubeOptionError>> {
        let read = foreign::read(foreign::address(link).filter(|address| foreign::is_known(address))?);
        Some(read.map(|read| (read.config.clone(), read.notice())).map_err(CubeOptionError::from))
    }

    /// A solution or a lesson is drawn from the real cube alone.
    fn guides_real_toy(&self) -> bool {
        self.script.guide.is_some()
    }

    fn fit_design(&mut self, _: &Self) {
        self.script.guide = None;
    }

    fn ends_at_mixed_setup(&self) -> bool {
        self.script.ends_solved && self.script.begins_mixed()
    }

    fn to_try_afresh(&self) -> Option<Self> {
        let is_solved = self.cursor.is_none() && (self.script.ends_solved || self.reaches_goal());
        is_solved.then(|| Self { cursor: Some(0), ..self.clone() })
    }

    fn usual_controls(&self) -> Controls {
        if self.script.moves.trim().is_empty() || self.script.goal.is_some() {
            Controls::Free
        } else {
            Controls::Player
        }
    }

    /// An algorithm that an author writes out begins at the case that it solves, and an exercise before its answer.
    fn fit_element(&mut self, _: Controls, attributes: Attributes) {
        let is_written_out = ["moves", "ends-solved"].iter().all(|name| attributes(name).is_some());
        let is_foreign = attributes("link").is_some_and(|link| foreign::address(&link).is_some_and(foreign::is_known));
        let is_algorithm = self.script.ends_solved && (is_written_out || is_foreign);
        let is_answer = attributes("moves").is_some() && self.reaches_goal();
        if (is_algorithm || is_answer) && attributes("step").is_none() {
            self.cursor = Some(0);
        }
    }

    fn written(&self, attribute: &str) -> Option<String> {
        match attribute {
            "notation" => Some(self.script.notation.name().to_owned()),
            "colours" => SCHEMES[1..]
                .iter()
                .find(|scheme| scheme.colours == self.style.colours)
                .map(|scheme| scheme.name.to_owned()),
            "step" if (self.script.ends_solved || self.reaches_goal()) && self.cursor.is_none() => {
                Some("end".to_owned())
            }
            _ => None,
        }
    }
}
