//! Pictures as SVG files that need nothing else: no script, style sheet or font file.

use std::fmt::Write;

use unicode_linebreak::linebreaks;
use unicode_width::UnicodeWidthStr;

use super::frame::Frame;
use super::picture::{Picture, Source};
use super::svg::{definitions, escaped};

pub struct Captioned {
    pub picture: Picture,
    pub caption: String,
}

/// What a file has besides its pictures and their words.
pub struct Paper {
    /// It chooses between the Chinese and the Japanese form of a character, and a screen reader's voice.
    pub language: String,
    /// The images that its pictures refer to.
    pub sources: Vec<Source>,
}

impl Paper {
    fn document(&self, width: usize, height: usize, alt: &str, body: &str) -> String {
        let (alt, language) = (escaped(alt), escaped(&self.language));
        let images = if self.sources.is_empty() { String::new() } else { definitions(&self.sources).to_string() };
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             role=\"img\" aria-label=\"{alt}\" xml:lang=\"{language}\" lang=\"{language}\"><title>{alt}</title>{images}{body}</svg>"
        )
    }

    /// With no `width`, its longer side has 640 pixels.
    pub fn portrait(&self, picture: &Picture, alt: &str, width: Option<u16>) -> String {
        let size = picture.frame.size;
        let pixels = width.map_or(size * 640.0 / size.max_element(), |width| size * f32::from(width) / size.x).round();
        let (width, height) = (pixels.x as usize, pixels.y as usize);
        self.document(width, height, alt, &picture.placed(0, 0, width, height))
    }

    /// A square `chart` above its `key`, whose words are in a grey that shows on light pages and on dark ones.
    pub fn chart(&self, chart: &Picture, key: &[Captioned], alt: &str, width: Option<u16>) -> String {
        // It is laid out for a phone, where it must still be read, and grows from there.
        const SIDE: usize = 300;
        const LINE: usize = 17;
        let mut body = chart.placed(0, 0, SIDE, SIDE);
        for (at, entry) in key.iter().enumerate() {
            let (x, y) = (30 + at % 2 * 120, SIDE + at / 2 * LINE);
            body += &entry.picture.placed(x, y, 30, LINE);
            let _ = write!(
                body,
                "<text x=\"{}\" y=\"{}\" font-family=\"sans-serif\" font-size=\"14\" fill=\"#737fa3\">{}</text>",
                x + 34,
                y + 13,
                escaped(&entry.caption)
            );
        }
        let (width, tall) = (width.map_or(640, usize::from), SIDE + key.len().div_ceil(2) * LINE);
        let scaled = format!("<g transform=\"scale({})\">{body}</g>", width as f32 / SIDE as f32);
        self.document(width, width * tall / SIDE, alt, &scaled)
    }

    /// Captioned pictures in rows, on paper of their own so that the words show on any page.
    /// The `notes` go under the `title`, if it has one. Its `name` is for those who cannot see it.
    pub fn sheet(&self, title: &str, name: &str, notes: &[String], steps: &[Captioned], room: Option<u16>) -> String {
        const CELL: usize = 220;
        const LINE: usize = 18;
        let captions: Vec<Vec<String>> = steps.iter().map(|step| wrapped(&step.caption, 29)).collect();
        let fitting = room.map_or(4, |width| usize::from(width).saturating_sub(20) / CELL);
        let columns = steps.len().min(fitting).max(2);
        let row_height = CELL + LINE * captions.iter().map(Vec::len).max().unwrap_or(0);
        let note_lines: Vec<String> = notes.iter().flat_map(|note| wrapped(note, columns * 29)).collect();
        let below_title = if title.is_empty() { 24 } else { 56 };
        let top = below_title + LINE * note_lines.len();
        let (width, height) = (columns * CELL + 20, top + 8 + steps.len().div_ceil(columns) * row_height);
        let heading = escaped(&one_line(title, columns * 20));
        let mut body = format!(
            "<rect width=\"{width}\" height=\"{height}\" fill=\"#fffefb\"/><g font-family=\"sans-serif\" font-size=\"13\" fill=\"#1b2138\">\
         <text x=\"22\" y=\"36\" font-size=\"19\" font-weight=\"bold\">{heading}</text>"
        );
        for (line, words) in note_lines.iter().enumerate() {
            let _ = write!(body, "<text x=\"22\" y=\"{}\">{}</text>", below_title + 2 + line * LINE, escaped(words));
        }
        for (at, (step, lines)) in steps.iter().zip(&captions).enumerate() {
            let (x, y) = (22 + at % columns * CELL, top + at / columns * row_height);
            body += &step.picture.placed(x, y, CELL - 24, CELL - 36);
            for (line, words) in lines.iter().enumerate() {
                let _ =
                    write!(body, "<text x=\"{x}\" y=\"{}\">{}</text>", y + CELL - LINE + line * LINE, escaped(words));
            }
        }
        let alt: Vec<&str> =
            notes.iter().map(String::as_str).chain(steps.iter().map(|step| step.caption.as_str())).collect();
        self.document(width, height, &format!("{name}. {}", alt.join(" ")), &(body + "</g>"))
    }
}

impl Picture {
    fn placed(&self, x: usize, y: usize, width: usize, height: usize) -> String {
        let (view_box, shapes) = (self.frame.view_box(), self.to_node());
        format!("<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" viewBox=\"{view_box}\">{shapes}</svg>")
    }
}

/// The frames of an animation, which all have one size: a title, a picture, and a caption under it.
pub struct Slides {
    title: String,
    frame: Frame,
    /// The lines that the longest caption takes.
    lines: usize,
    paper: Paper,
}

impl Slides {
    const WIDTH: usize = 480;
    const LINE: usize = 21;
    const LETTERS: usize = 50;

    /// `frame` holds every picture, and `captions` are all that there will be.
    pub fn new(title: &str, frame: Frame, captions: impl Iterator<Item = String>, paper: Paper) -> Self {
        let lines = captions.map(|caption| wrapped(&caption, Self::LETTERS).len()).max().unwrap_or(0);
        Self { title: one_line(title, 42), frame, lines, paper }
    }

    pub fn svg(&self, picture: Picture, caption: &str) -> String {
        let (width, middle) = (Self::WIDTH, Self::WIDTH / 2);
        let top = if self.title.is_empty() { 8 } else { 40 };
        let tall = ((width as f32 * self.frame.size.y / self.frame.size.x) as usize).min(380);
        // Video takes only even sizes.
        let height = (top + tall + self.lines * Self::LINE + 14).next_multiple_of(2);
        let mut body = format!(
            "<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>{}\
             <g font-family=\"sans-serif\" font-size=\"16\" fill=\"#1b2138\" text-anchor=\"middle\">\
             <text x=\"{middle}\" y=\"28\" font-size=\"18\" font-weight=\"bold\">{}</text>",
            Picture { frame: self.frame, ..picture }.placed(0, top, width, tall),
            escaped(&self.title),
        );
        for (line, words) in (1..).zip(wrapped(caption, Self::LETTERS)) {
            let _ = write!(
                body,
                "<text x=\"{middle}\" y=\"{}\">{}</text>",
                top + tall + line * Self::LINE,
                escaped(&words)
            );
        }
        self.paper.document(width, height, caption, &(body + "</g>"))
    }
}

/// As much of `text` as fits, with an ellipsis if there is more.
fn one_line(text: &str, width: usize) -> String {
    match &wrapped(text, width)[..] {
        [] => String::new(),
        [only] => only.clone(),
        [first, ..] => format!("{first}…"),
    }
}

/// `width` counts Latin letters. A Japanese character takes the room of two, and a line can break after most.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let text = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let (mut lines, mut start) = (vec![String::new()], 0);
    for (end, _) in linebreaks(&text) {
        let word = &text[std::mem::replace(&mut start, end)..end];
        // A word that is longer than a line can break anywhere.
        let is_too_long = word.trim_end().width() > width;
        for piece in word.split_inclusive(|_| is_too_long) {
            match lines.last_mut().filter(|line| line.width() + piece.trim_end().width() <= width) {
                Some(line) => line.push_str(piece),
                None => lines.push(piece.to_owned()),
            }
        }
    }
    lines.iter().map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).collect()
}
