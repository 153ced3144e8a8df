//! A picture as SVG elements, which the live board and exported files both take as they are.
//!
//! There are presentation attributes only, since a strict CSP forbids `style`.

use std::fmt::{self, Write};
use std::hash::BuildHasher;

use glam::Vec2;
use rustc_hash::FxBuildHasher;

use super::colour::Colour;
use super::path::{Path, Segment, units};
use super::picture::{Paint, Picture, Shape, Source};

/// Every attribute that a [`Node`] can have, the commonest first.
pub const ATTRIBUTES: [&str; 16] = [
    "d",
    "fill",
    "stroke",
    "stroke-width",
    "fill-opacity",
    "stroke-opacity",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
    "href",
    "transform",
    "width",
    "height",
    "preserveAspectRatio",
    "clip-path",
    "id",
];

/// An element. `Display` gives its markup.
pub struct Node {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node>,
}

impl Picture {
    /// One group that holds all the shapes.
    pub fn to_node(&self) -> Node {
        Node { children: nodes(&self.shapes), ..empty_picture() }
    }
}

/// The group round a picture, with what all its shapes inherit.
pub fn empty_picture() -> Node {
    let inherited = [("fill", "none"), ("stroke-linecap", "round"), ("stroke-linejoin", "round")];
    leaf("g", inherited.map(|(name, value)| (name, value.to_owned())).into())
}

/// The element of a [`Shape::Group`], without its shapes.
pub fn empty_group(axes: Option<[Vec2; 3]>) -> Node {
    // The matrix and the shapes are both in units, which must not count twice.
    leaf("g", axes.map_or(Vec::new(), |axes| vec![("transform", matrix(axes) + "scale(.001)")]))
}

fn leaf(tag: &'static str, attributes: Vec<(&'static str, String)>) -> Node {
    Node { tag, attributes, children: Vec::new() }
}

fn matrix(columns: [Vec2; 3]) -> String {
    format!("matrix({})", columns.map(|point| format!("{} {}", units(point.x), units(-point.y))).join(" "))
}

fn image_id(source: u32) -> String {
    format!("ringfold-image-{source:x}")
}

/// The images that some pictures refer to. It must be in the same document or shadow tree as they are.
pub fn definitions(sources: &[Source]) -> Node {
    let image = |Source { id, address, size: [width, height] }: &Source| {
        let attributes = vec![
            ("id", image_id(*id)),
            ("href", address.to_string()),
            ("width", width.to_string()),
            ("height", height.to_string()),
            ("preserveAspectRatio", "xMidYMid slice".to_owned()),
        ];
        leaf("image", attributes)
    };
    Node { tag: "defs", attributes: Vec::new(), children: sources.iter().map(image).collect() }
}

fn nodes(shapes: &[Shape]) -> Vec<Node> {
    shapes.iter().map(to_node).collect()
}

pub fn to_node(shape: &Shape) -> Node {
    match shape {
        Shape::Path { path, paint } => leaf("path", path_attributes(path, *paint)),
        Shape::Image { source, corner, across, down } => leaf(
            "use",
            vec![("href", format!("#{}", image_id(*source))), ("transform", matrix([*across, *down, *corner]))],
        ),
        Shape::Clipped { outline, shapes } => {
            // Ids are shared across a page. Named for its outline, one can only clash with its equal.
            let data = outline.data();
            let id = format!("ringfold-{:x}", FxBuildHasher.hash_one(&data));
            let attributes = vec![("clip-path", format!("url(#{id})"))];
            let clip =
                Node { tag: "clipPath", attributes: vec![("id", id)], children: vec![leaf("path", vec![("d", data)])] };
            let mut children = nodes(shapes);
            children.insert(0, clip);
            Node { tag: "g", attributes, children }
        }
        Shape::Group { axes, shapes, .. } => Node { children: nodes(shapes), ..empty_group(*axes) },
    }
}

fn path_attributes(path: &Path, paint: Paint) -> Vec<(&'static str, String)> {
    let mut attributes = vec![("d", path.data())];
    if let Paint::Fill(colour) | Paint::Edged(colour, ..) = paint {
        add_colour(&mut attributes, ["fill", "fill-opacity"], colour);
    }
    if let Paint::Stroke(colour, width) | Paint::Dashes(colour, width) | Paint::Edged(_, colour, width) = paint {
        add_colour(&mut attributes, ["stroke", "stroke-opacity"], colour);
        attributes.push(("stroke-width", units(width).to_string()));
    }
    if let Paint::Dashes(_, width) = paint {
        attributes.push(("stroke-dasharray", format!("{} {}", units(width), 2 * units(width))));
    }
    attributes
}

/// Plain `opacity` would give each path a layer of its own to paint.
fn add_colour(attributes: &mut Vec<(&'static str, String)>, [name, opacity]: [&'static str; 2], colour: Colour) {
    attributes.push((name, colour.to_string()));
    if colour.opacity < 100 {
        attributes.push((opacity, format!("0.{:02}", colour.opacity)));
    }
}

impl Path {
    /// The value of a `d` attribute.
    pub fn data(&self) -> String {
        let mut data = String::with_capacity(12 * self.segments.len());
        let mut digits = itoa::Buffer::new();
        for segment in &self.segments {
            let (command, points): (char, &[Vec2]) = match segment {
                Segment::Move(point) => ('M', std::slice::from_ref(point)),
                Segment::Line(point) => ('L', std::slice::from_ref(point)),
                Segment::Quadratic(points) => ('Q', points),
                Segment::Cubic(points) => ('C', points),
                Segment::Close => ('Z', &[]),
            };
            data.push(command);
            for (at, point) in points.iter().enumerate() {
                if at > 0 {
                    data.push(' ');
                }
                data.push_str(digits.format(units(point.x)));
                data.push(' ');
                data.push_str(digits.format(units(-point.y)));
            }
        }
        data
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{}", self.tag)?;
        for (name, value) in &self.attributes {
            write!(f, " {name}=\"{}\"", escaped(value))?;
        }
        if self.children.is_empty() {
            return f.write_str("/>");
        }
        f.write_char('>')?;
        self.children.iter().try_for_each(|child| child.fmt(f))?;
        write!(f, "</{}>", self.tag)
    }
}

/// Text that stays text in XML and HTML. Characters that XML cannot hold become spaces.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        match c {
            '&' | '<' | '>' | '"' | '\'' => safe += &format!("&#{};", u32::from(c)),
            ..' ' | '\u{fffe}' | '\u{ffff}' => safe.push(' '),
            _ => safe.push(c),
        }
    }
    safe
}
