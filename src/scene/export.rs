//! Pictures as SVG files that need nothing else: no script, style sheet, font file or id.

use std::fmt::Write;

use super::picture::{Picture, Shape};

/// Text that stays text in XML and HTML. Characters that XML cannot hold become spaces.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        match c {
            '&' | '<' | '>' | '"' | '\'' => _ = write!(safe, "&#{};", u32::from(c)),
            ..' ' | '\u{fffe}' | '\u{ffff}' => safe.push(' '),
            _ => safe.push(c),
        }
    }
    safe
}

fn document(width: usize, height: usize, alt: &str, body: &str) -> String {
    let alt = escaped(alt);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         role=\"img\" aria-label=\"{alt}\"><title>{alt}</title>{body}</svg>"
    )
}

impl Picture {
    pub fn to_svg(&self, alt: &str) -> String {
        let pixels = (self.frame.size * 640.0 / self.frame.size.max_element()).round();
        let (width, height) = (pixels.x as usize, pixels.y as usize);
        document(width, height, alt, &self.placed(0, 0, width, height))
    }

    fn placed(&self, x: usize, y: usize, width: usize, height: usize) -> String {
        let mut svg = format!(
            "<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" viewBox=\"{}\"><g",
            self.frame.view_box()
        );
        for (name, value) in Self::GROUP.0.iter().zip(Self::GROUP.1) {
            let _ = write!(svg, " {name}=\"{value}\"");
        }
        svg.push('>');
        for shape in &self.shapes {
            svg.push_str("<path");
            for (name, value) in Shape::ATTRIBUTES.iter().zip(shape.attributes()) {
                let _ = value.map(|value| write!(svg, " {name}=\"{value}\""));
            }
            svg.push_str("/>");
        }
        svg + "</g></svg>"
    }
}

/// Captioned pictures in rows, on paper of their own so that the words show on any page.
pub fn sheet(title: &str, steps: &[(Picture, String)]) -> String {
    const CELL: usize = 220;
    const LINE: usize = 18;
    let captions: Vec<Vec<String>> = steps.iter().map(|(_, caption)| wrapped(caption, 29)).collect();
    let columns = steps.len().clamp(2, 4);
    let row_height = CELL + LINE * captions.iter().map(Vec::len).max().unwrap_or(0);
    let (width, height) = (columns * CELL + 20, 64 + steps.len().div_ceil(columns) * row_height);
    let heading = escaped(wrapped(title, columns * 20).first().map_or("", String::as_str));
    let mut body = format!(
        "<rect width=\"{width}\" height=\"{height}\" fill=\"#fffefb\"/><g font-family=\"sans-serif\" font-size=\"13\" fill=\"#1b2138\">\
         <text x=\"22\" y=\"36\" font-size=\"19\" font-weight=\"bold\">{heading}</text>"
    );
    for (at, ((picture, _), lines)) in steps.iter().zip(&captions).enumerate() {
        let (x, y) = (22 + at % columns * CELL, 56 + at / columns * row_height);
        body += &picture.placed(x, y, CELL - 24, CELL - 36);
        for (line, words) in lines.iter().enumerate() {
            let _ = write!(body, "<text x=\"{x}\" y=\"{}\">{}</text>", y + CELL - LINE + line * LINE, escaped(words));
        }
    }
    let alt: Vec<&str> = steps.iter().map(|(_, caption)| caption.as_str()).collect();
    document(width, height, &format!("{title}. {}", alt.join(" ")), &(body + "</g>"))
}

fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < width) {
            Some(line) => *line = format!("{line} {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
