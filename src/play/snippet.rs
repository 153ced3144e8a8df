//! Text to paste into other people's pages.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::form::Form;
use super::presentation::Controls;
use super::puzzle::Puzzle;
use crate::scene::svg::escaped;

/// The height of an element and the width of a bare one, in pixels. `static/element/styles.js` gives them the same.
const HEIGHT: usize = 400;
const BARE_WIDTH: usize = 96;

/// The makings of a snippet. Every piece of text in it is escaped on the way out.
#[derive(Clone, Copy)]
pub struct Snippet<'a> {
    pub puzzle: Puzzle,
    /// The address of the page, up to its fragment.
    pub page: &'a str,
    pub fragment: &'a str,
    pub heading: &'a str,
    pub alt: &'a str,
    pub attributes: &'a [(&'static str, Option<String>)],
    pub controls: Option<Controls>,
    /// The address of a picture to show until an element starts, and where it cannot. Without it, the heading shows.
    pub fallback: Option<&'a str>,
    pub theme: &'a str,
    /// For a frame. An element takes that of its post.
    pub language: &'a str,
    /// Whether the picture is a sheet of steps.
    pub is_sheet: bool,
    /// Whether the picture's file is an SVG, and not a PNG.
    pub is_svg: bool,
    /// Whether the text that goes with a file is Markdown, and not HTML.
    pub is_markdown: bool,
    /// Of a picture, in the post's pixels.
    pub width: u16,
    /// A PNG's pixels across each of those.
    pub density: u8,
}

impl Snippet<'_> {
    pub fn write(&self, form: Form) -> String {
        match form {
            Form::Link => self.link(),
            Form::Element => self.element(),
            Form::Frame => self.frame(),
            Form::Picture => self.picture(self.picture_ending()),
            Form::Animation => self.picture("gif"),
        }
    }

    pub fn picture_ending(&self) -> &'static str {
        if self.is_svg { "svg" } else { "png" }
    }

    fn link(&self) -> String {
        format!("{}#{}", self.page, self.fragment)
    }

    fn folder(&self) -> &str {
        &self.page[..self.page.rfind('/').map_or(0, |slash| slash + 1)]
    }

    /// It differs from figure to figure, since a post has several in one folder.
    pub fn file_name(&self) -> String {
        let mark =
            FxBuildHasher.hash_one((self.fragment, self.attributes, self.theme, self.width, self.density)) % 0x100_0000;
        format!("ringfold-{}{}-{mark:06x}", self.puzzle.name(), if self.is_sheet { "-steps" } else { "" })
    }

    fn element(&self) -> String {
        // Bare figures that follow each other make a row.
        let style = if self.controls == Some(Controls::Bare) { " style=\"display:inline-block\"" } else { "" };
        let (folder, tag) = (escaped(self.folder()), self.tag());
        // Without the `div`, Markdown takes a tag of several lines for a paragraph, and `F*U*` for emphasis.
        format!("<script type=\"module\" src=\"{folder}ringfold.js\"></script>\n<div{style}>{tag}</div>")
    }

    /// The element alone, with no script.
    pub fn tag(&self) -> String {
        let theme = (self.theme != "auto").then(|| ("theme", Some(self.theme.to_owned())));
        let attribute = |(name, value): &(&str, Option<String>)| match value {
            Some(value) => format!("\n  {name}=\"{}\"", attribute_value(value)),
            None => format!("\n  {name}"),
        };
        let attributes: String = self.attributes.iter().chain(&theme).map(attribute).collect();
        let (tag, link) = (format!("ringfold-{}", self.puzzle.name()), escaped(&self.link()));
        format!("<{tag}{attributes}>\n  <a href=\"{link}\">{}</a>\n</{tag}>", self.fallback())
    }

    /// It holds the element's place. It is sized by attributes, which a strict CSP allows.
    fn fallback(&self) -> String {
        let (heading, is_bare) = (escaped(self.heading), self.controls == Some(Controls::Bare));
        match self.fallback {
            Some(address) => format!(
                "<img src=\"{}\" alt=\"{}\" width=\"{}\" height=\"{}\" style=\"display:block;object-fit:contain\">",
                escaped(address),
                escaped(self.alt),
                if is_bare { BARE_WIDTH.to_string() } else { "100%".to_owned() },
                if is_bare { BARE_WIDTH } else { HEIGHT },
            ),
            None if is_bare => heading,
            None => format!(
                "<svg display=\"block\" width=\"100%\" height=\"{HEIGHT}\">\
                 <text x=\"50%\" y=\"50%\" text-anchor=\"middle\" fill=\"currentColor\">{heading}</text></svg>"
            ),
        }
    }

    fn frame_address(&self) -> String {
        format!("{}frame.html?theme={}&lang={}#{}", self.folder(), self.theme, self.language, self.fragment)
    }

    fn frame(&self) -> String {
        let heading = escaped(self.heading);
        format!(
            "<figure style=\"margin-inline:0\">\n  <iframe src=\"{}\" title=\"{heading}\" loading=\"lazy\" width=\"560\" height=\"420\" \
             sandbox=\"allow-scripts allow-popups allow-popups-to-escape-sandbox\" \
             style=\"width:100%;max-width:560px;height:auto;min-height:340px;max-height:90vh;aspect-ratio:4/3;border:0\"></iframe>\n  \
             <figcaption><a href=\"{}\">{heading}</a></figcaption>\n</figure>",
            escaped(&self.frame_address()),
            escaped(&self.link()),
        )
    }

    fn picture(&self, ending: &str) -> String {
        let file = format!("{}.{ending}", self.file_name());
        if self.is_markdown {
            return self.markdown(&file);
        }
        let (link, alt, width) = (escaped(&self.link()), escaped(self.alt), self.width);
        format!(
            "<a href=\"{link}\"><img src=\"{file}\" alt=\"{alt}\" width=\"{width}\" style=\"max-width:100%;height:auto\"></a>"
        )
    }

    fn markdown(&self, file: &str) -> String {
        let mut alt = String::new();
        for c in self.alt.chars() {
            alt.extend((c.is_ascii_punctuation() && !".,:'".contains(c)).then_some('\\'));
            alt.push(if c.is_control() { ' ' } else { c });
        }
        format!("[![{alt}]({file})]({})", self.link().replace('(', "%28").replace(')', "%29"))
    }
}

/// Escapes no more than double quotes need, so that primes and lines can be read and edited.
fn attribute_value(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;");
    let lines: Vec<&str> = text.split('\n').collect();
    // In Markdown, a blank line would end the element.
    lines.join(if lines.iter().any(|line| line.trim().is_empty()) { "&#10;" } else { "\n" })
}
