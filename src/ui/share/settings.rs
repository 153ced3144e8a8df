//! What the dialog asks about the host, and not about the puzzle.

use yew::prelude::*;

use crate::play::element::Embeddable;
use crate::play::form::Form;
use crate::play::pictures::Pictures;
use crate::play::presentation::Controls;
use crate::ui::controls::{menu, segments};
use crate::words::say;

/// What is shared of a sequence.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// A challenge that was won, without the moves that won it.
    Unsolved,
    ThisStep,
    Beginning,
    /// As a sheet, in a picture. The other forms open at the beginning.
    EveryStep,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub form: Form,
    /// `None` until the person chooses.
    pub extent: Option<Extent>,
    pub theme: &'static str,
    pub has_picture_fallback: bool,
    pub is_markdown: bool,
    /// Whether a picture is an SVG, and not a PNG.
    pub is_svg: bool,
    /// Of the picture of one step, in a post's pixels.
    pub width: u16,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            form: Form::Link,
            extent: None,
            theme: "auto",
            has_picture_fallback: false,
            is_markdown: false,
            is_svg: false,
            width: 320,
        }
    }
}

impl Settings {
    pub fn is_sheet(self) -> bool {
        self.form == Form::Picture && self.extent == Some(Extent::EveryStep)
    }

    /// A challenge that was won, without the moves that its full page would list. An animation is of those moves.
    pub fn without_moves<T: Embeddable + Pictures>(self, config: &T) -> Option<T> {
        config.to_try_afresh().filter(|afresh| self.form != Form::Animation && afresh.length() < config.length())
    }

    fn extent_for(self, config: &(impl Embeddable + Pictures)) -> Extent {
        // A player that began at its end would have nothing to play.
        let is_spent_player = matches!(self.form, Form::Element | Form::Frame)
            && config.presentation().controls.map_or(!config.is_exercise(), |controls| controls == Controls::Player)
            && config.cursor() == config.length();
        let is_sheet_elsewhere = self.extent == Some(Extent::EveryStep) && self.form != Form::Picture;
        // An exercise can begin after its first moves, which are its scramble.
        match self.extent.filter(|_| !(is_sheet_elsewhere && config.is_exercise())) {
            Some(_) if is_sheet_elsewhere => Extent::Beginning,
            Some(Extent::Unsolved) if self.without_moves(config).is_none() => Extent::Beginning,
            Some(extent) => extent,
            None if self.form == Form::Link && self.without_moves(config).is_some() => Extent::Unsolved,
            None if is_spent_player => Extent::Beginning,
            // Nor would a case that was solved have anything to solve.
            None if self.form != Form::Picture && config.to_try_afresh().is_some() => Extent::Beginning,
            None => Extent::ThisStep,
        }
    }

    pub fn at_its_step<T: Embeddable + Pictures>(self, mut config: T) -> T {
        match self.extent_for(&config) {
            Extent::ThisStep if self.form != Form::Animation => {}
            Extent::Unsolved => config = self.without_moves(&config).unwrap_or(config),
            _ => config.set_cursor(0),
        }
        config
    }

    /// The choice of an [`Extent`], where there is one. A design can have taken `config` off the step `on_board`.
    pub fn extents(
        self,
        config: &(impl Embeddable + Pictures),
        on_board: usize,
        on_change: &Callback<Self>,
    ) -> Option<Html> {
        let mut extents =
            vec![(say!(share.this_step), Extent::ThisStep), (say!(share.the_beginning), Extent::Beginning)];
        if self.without_moves(config).is_some() {
            extents.insert(0, (say!(share.unsolved), Extent::Unsolved));
        }
        if self.form == Form::Picture {
            extents.push((say!(share.every_step), Extent::EveryStep));
        }
        extents.retain(|(_, extent)| *extent != Extent::ThisStep || config.cursor() == on_board);
        let chosen = Some(self.extent_for(config)).filter(|chosen| extents.iter().any(|(_, extent)| extent == chosen));
        let on_choose = on_change.reform(move |extent| Self { extent: Some(extent), ..self });
        (config.length() > 0 && self.form != Form::Animation && extents.len() > 1)
            .then(|| segments(say!(share.what_to_show), &extents, chosen.unwrap_or(Extent::Beginning), on_choose))
    }

    pub fn for_host(self, on_change: &Callback<Self>) -> Vec<Html> {
        let themes =
            [(say!(common.automatic), "auto"), (say!(share.light_theme), "light"), (say!(share.dark_theme), "dark")];
        let theme = menu(say!(share.theme), themes, &self.theme, on_change.reform(move |theme| Self { theme, ..self }));
        let fallback = menu(
            say!(share.fallback),
            [(say!(share.a_link), false), (say!(share.a_picture), true)],
            &self.has_picture_fallback,
            on_change.reform(move |has_picture_fallback| Self { has_picture_fallback, ..self }),
        );
        let markup = menu(
            say!(share.markup),
            [("HTML", false), ("Markdown", true)],
            &self.is_markdown,
            on_change.reform(move |is_markdown| Self { is_markdown, ..self }),
        );
        let file = menu(
            say!(share.file),
            [("PNG", false), ("SVG", true)],
            &self.is_svg,
            on_change.reform(move |is_svg| Self { is_svg, ..self }),
        );
        let width = menu(
            say!(share.width),
            [120, 200, 320, 640].map(|width| (say!(share.pixels, width), width)),
            &self.width,
            on_change.reform(move |width| Self { width, ..self }),
        );
        match self.form {
            Form::Link => Vec::new(),
            Form::Element => vec![theme, fallback],
            Form::Frame => vec![theme],
            Form::Picture if !self.is_sheet() => vec![file, markup, width],
            Form::Picture => vec![file, markup],
            Form::Animation => vec![markup],
        }
    }
}
