//! A position, wrapped for other people's pages: snippets to paste and pictures to upload.

use super::link::Puzzle;
use crate::scene::Picture;
use crate::scene::export::{escaped, sheet};
use crate::typed::quoted;

/// The height of an element in pixels. `static/ringfold.js` gives it the same.
const HEIGHT: usize = 400;

/// What a reader can do with an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    None,
    Player,
    Free,
}

impl Controls {
    pub const ALL: [Self; 3] = [Self::None, Self::Player, Self::Free];

    pub fn name(self) -> &'static str {
        ["none", "player", "free"][self as usize]
    }

    /// With no name, a sequence gets a player and anything else is free.
    pub fn named(name: Option<String>, has_moves: bool) -> Result<Self, String> {
        match name.as_deref().unwrap_or_default() {
            "" => Ok(if has_moves { Self::Player } else { Self::Free }),
            name => (Self::ALL.into_iter().find(|controls| controls.name() == name))
                .ok_or_else(|| format!("controls must be “none”, “player” or “free”, not {}", quoted(name))),
        }
    }
}

/// Reads one attribute of an element, or one option of a call.
pub type Lookup<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The `step` attribute: a number of moves made, or `end`.
pub fn read_step(text: &str, length: usize) -> Result<usize, String> {
    let step = if text == "end" { Some(length) } else { text.trim().parse().ok().filter(|&step| step <= length) };
    step.ok_or_else(|| format!("step must be “end” or a number from 0 to {length}, not {}", quoted(text)))
}

/// What either puzzle gives to the share dialog and to the API.
pub trait Showpiece {
    const PUZZLE: Puzzle;

    fn fragment(&self) -> String;
    fn title(&self) -> &str;
    fn retitle(&mut self, title: String);
    fn length(&self) -> usize;
    /// Goes back to before the first move.
    fn rewind(&mut self);
    /// The position on show, and words for someone who cannot see it.
    fn portrait(&self) -> (Picture, String);
    /// A captioned picture of each move, and one of the result.
    fn steps(&self) -> Vec<(Picture, String)>;

    /// The most steps that one sheet shows.
    fn max_steps(&self) -> usize {
        120
    }

    fn heading(&self) -> &str {
        if self.title().is_empty() { Self::PUZZLE.title() } else { self.title() }
    }

    fn svg(&self) -> String {
        let (picture, alt) = self.portrait();
        picture.to_svg(format!("{} {alt}", self.title()).trim_start())
    }

    fn sheet(&self) -> Result<String, String> {
        let limit = self.max_steps();
        if self.length() > limit {
            return Err(format!(
                "the limit for a sheet is {limit} steps of this puzzle, and this has {}",
                self.length()
            ));
        }
        Ok(sheet(self.heading(), &self.steps()))
    }
}

/// The makings of a snippet. Every piece of text in it is escaped on the way out.
pub struct Snippet<'a> {
    pub puzzle: Puzzle,
    /// The address of the page, up to its fragment.
    pub page: &'a str,
    pub fragment: &'a str,
    pub heading: &'a str,
    pub alt: &'a str,
    pub controls: Controls,
    pub theme: &'a str,
    /// Whether the picture is a sheet of steps.
    pub is_sheet: bool,
}

impl Snippet<'_> {
    pub fn link(&self) -> String {
        format!("{}#{}", self.page, self.fragment)
    }

    fn folder(&self) -> &str {
        &self.page[..self.page.rfind('/').map_or(0, |slash| slash + 1)]
    }

    pub fn file_name(&self) -> String {
        format!("ringfold-{}{}", self.puzzle.name(), if self.is_sheet { "-steps" } else { "" })
    }

    /// The fallback holds the element's place. It is sized by SVG attributes, which a strict CSP allows.
    pub fn element(&self) -> String {
        let tag = format!("ringfold-{}", self.puzzle.name());
        let (heading, link) = (escaped(self.heading), escaped(&self.link()));
        format!(
            "<script type=\"module\" src=\"{}ringfold.js\"></script>\n\
             <{tag} link=\"{}\" controls=\"{}\" theme=\"{}\">\n  \
             <a href=\"{link}\"><svg display=\"block\" width=\"100%\" height=\"{HEIGHT}\">\
             <text x=\"50%\" y=\"50%\" text-anchor=\"middle\" fill=\"currentColor\">{heading}</text></svg></a>\n</{tag}>",
            escaped(self.folder()),
            self.fragment,
            self.controls.name(),
            self.theme,
        )
    }

    pub fn frame_address(&self) -> String {
        format!("{}frame.html?controls={}&theme={}#{}", self.folder(), self.controls.name(), self.theme, self.fragment)
    }

    pub fn frame(&self) -> String {
        let heading = escaped(self.heading);
        format!(
            "<figure style=\"margin-inline:0\">\n  <iframe src=\"{}\" title=\"{heading}\" loading=\"lazy\" width=\"560\" height=\"420\" \
             sandbox=\"allow-scripts allow-popups allow-popups-to-escape-sandbox\" \
             style=\"width:100%;max-width:560px;height:auto;min-height:340px;aspect-ratio:4/3;border:0\"></iframe>\n  \
             <figcaption><a href=\"{}\">{heading}</a></figcaption>\n</figure>",
            escaped(&self.frame_address()),
            escaped(&self.link()),
        )
    }

    pub fn picture(&self) -> String {
        format!(
            "<a href=\"{}\"><img src=\"{}.png\" alt=\"{}\" width=\"480\"></a>",
            escaped(&self.link()),
            self.file_name(),
            escaped(self.alt)
        )
    }

    pub fn markdown(&self) -> String {
        let mut alt = String::new();
        for c in self.alt.chars() {
            alt.extend((c.is_ascii_punctuation() && !".,:'".contains(c)).then_some('\\'));
            alt.push(if c.is_control() { ' ' } else { c });
        }
        format!("[![{alt}]({}.png)]({})", self.file_name(), self.link().replace('(', "%28").replace(')', "%29"))
    }
}
