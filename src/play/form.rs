//! The ways to put a position into another page.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Link,
    Element,
    Frame,
    Picture,
    Animation,
}

impl Form {
    pub const ALL: [Self; 5] = [Self::Link, Self::Element, Self::Frame, Self::Picture, Self::Animation];
}
