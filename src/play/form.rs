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

    pub fn name(self) -> &'static str {
        match self {
            Self::Link => "Link",
            Self::Element => "Element",
            Self::Frame => "Frame",
            Self::Picture => "Picture",
            Self::Animation => "Animation",
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::Link => "For chat, mail and forums. It opens the full page at this position.",
            Self::Element => "A live puzzle, for sites that allow scripts, such as Ghost, Hugo or your own WordPress.",
            Self::Frame => "A live puzzle, for sites that allow frames but no scripts, such as many wikis.",
            Self::Picture | Self::Animation => {
                "For Substack, Medium, READMEs and anywhere else without scripts. Download it and upload it there. The text links it back here."
            }
        }
    }
}
