//! What is about to be shared, and what its sender should know of it.

use super::design;
use super::settings::Settings;
use crate::export::Exportable;
use crate::play::design::{Design, Designed};
use crate::play::element::Embeddable;
use crate::play::form::Form;
use crate::play::link;
use crate::play::options::Value;
use crate::play::pictures::Reel;
use crate::scene::Source;
use crate::ui::address::Address;
use crate::words::{say, sentence, sentences};

pub struct Selection<'a, T> {
    /// With no design over it.
    pub game: &'a T,
    pub design: &'a Design,
    pub settings: Settings,
}

impl<T: Embeddable + Exportable> Selection<'_, T> {
    /// A link that guides a real toy shows that toy, and nothing else.
    pub fn takes_design(&self) -> bool {
        self.settings.form != Form::Link || !self.game.guides_real_toy()
    }

    pub fn takes_captions(&self) -> bool {
        let (shows_words, config) = (self.settings.form != Form::Picture || self.settings.is_sheet(), self.chosen());
        shows_words && config.length() > 0 && !config.guides_real_toy()
    }

    pub fn designed(&self) -> Designed<T> {
        self.design.for_form::<T>(self.settings.form).over(self.game)
    }

    pub fn chosen(&self) -> T {
        self.settings.at_its_step(if self.takes_design() { self.designed().config } else { self.game.clone() })
    }

    /// What a snippet's link holds. An exercise's moves so far are its scramble, and no part of its reader's game.
    pub fn linked(&self) -> T {
        let config = self.chosen();
        let is_exercise = matches!(self.settings.form, Form::Element | Form::Frame) && config.is_exercise();
        let scramble = config.cursor();
        if is_exercise { config.after_scramble(scramble) } else { config }
    }

    /// What is chosen and its address, if the form on show is a link.
    pub fn link(&self) -> Option<(T, String)> {
        let config = (self.settings.form == Form::Link).then(|| self.chosen())?;
        let address = Address::to_share(config.plain_page(), &link::write(&config).ok()?);
        Some((config, address))
    }

    /// Whether the link leaves out the moves that won its challenge.
    pub fn is_unsolved(&self) -> bool {
        let (config, whole) = (self.chosen(), self.designed().config);
        self.settings.form == Form::Link && !config.shows_a_route() && config.length() < whole.length()
    }

    /// What the form is for, and which moves it holds.
    pub fn note(&self, is_link_copied: bool) -> String {
        let usage = match self.settings.form {
            Form::Link if is_link_copied => say!(share.link_copied),
            Form::Link => say!(share.link_use),
            Form::Element => say!(share.element_use),
            Form::Frame => say!(share.frame_use),
            Form::Picture | Form::Animation => say!(share.file_use),
        };
        // A winner expects to send their folds, so that comes before "The link is copied".
        if self.is_unsolved() {
            return sentences([say!(share.spoils_nothing), usage]);
        }
        let lacks_goal = self.design.has_game_options_outside::<T>(self.settings.form);
        // It can be left from the figure before, and on a phone its switch is out of sight.
        let shows_case = self.takes_design() && self.design.get("endsSolved").is_some_and(Value::is_on);
        let warnings = [lacks_goal.then(|| say!(share.lacks_goal)), shows_case.then(|| say!(share.shows_case))];
        sentences(warnings.into_iter().flatten().chain([usage]).chain(self.note_on_moves()))
    }

    fn note_on_moves(&self) -> Option<String> {
        let config = self.chosen();
        match self.settings.form {
            Form::Link if config.shows_a_route() => Some(say!(share.holds_route)),
            _ if config.length() < self.game.length() => None,
            _ if self.settings.without_moves(self.game).is_some() => Some(say!(share.holds_solution)),
            Form::Link if config.cursor() < config.length() => Some(say!(share.holds_later_moves)),
            Form::Link if config.is_exercise() && config.cursor() > 0 => Some(say!(share.holds_moves)),
            _ => None,
        }
    }

    /// Where an author's own pictures cannot go.
    pub fn note_on_pictures(&self) -> Option<String> {
        let sources = self.design.over(self.game).config.sources();
        let has_address = !sources.iter().all(Source::is_embedded);
        match self.settings.form {
            Form::Link | Form::Frame if !sources.is_empty() => Some(say!(share.link_lacks_pictures)),
            Form::Picture | Form::Animation if has_address => Some(say!(share.file_lacks_pictures)),
            Form::Element if has_address => Some(say!(share.one_file_lacks_pictures)),
            _ => None,
        }
    }

    /// Why the design is refused.
    pub fn errors(&self) -> Vec<String> {
        design::errors(&self.designed(), self.settings.form).filter(|_| self.takes_design()).map(sentence).collect()
    }

    /// Its errors, or else what its author is unlikely to have meant.
    pub fn errors_or_warnings(&self) -> Vec<String> {
        let errors = self.errors();
        if !errors.is_empty() {
            return errors;
        }
        let (chosen, is_live) = (self.chosen(), matches!(self.settings.form, Form::Element | Form::Frame));
        let is_met = is_live && chosen.is_exercise() && is_solved_at(&chosen, chosen.cursor());
        let ends_mixed = self.designed().config.ends_at_mixed_setup() && !self.game.ends_at_mixed_setup();
        let warnings = [is_met.then(|| say!(share.met_already)), ends_mixed.then(|| say!(editor.ends_at_setup))];
        warnings.into_iter().flatten().collect()
    }
}

fn is_solved_at<T: Embeddable + Exportable>(config: &T, made: usize) -> bool {
    config.reel().facts(made).contains(&("solved", Value::Flag(true)))
}
