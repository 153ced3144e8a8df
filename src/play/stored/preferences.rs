//! The person's preferences: their real toys and their notation. Only a control that says so changes one.

use super::format::{Lifetime, Stored};
use crate::cube::Notation;
use crate::play::cube::{read_colours, write_colours};
use crate::play::fields::{Fields, Writer};
use crate::scene::magic::Edition;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    /// The sizes of the rings that are known to be strung as ours are,
    usual: Vec<usize>,
    /// and of those that are strung the mirror way.
    mirrored: Vec<usize>,
    pub edition: Edition,
    pub cube_colours: Option<[u32; 6]>,
    pub notation: Option<Notation>,
}

impl Preferences {
    /// Whether their ring of this size is strung the mirror way, if they have said.
    pub fn is_mirrored(&self, size: usize) -> Option<bool> {
        if self.mirrored.contains(&size) { Some(true) } else { self.usual.contains(&size).then_some(false) }
    }

    pub fn forget_stringing(&mut self, size: usize) {
        self.usual.retain(|&other| other != size);
        self.mirrored.retain(|&other| other != size);
    }

    pub fn set_mirrored(&mut self, size: usize, is_mirrored: bool) {
        self.forget_stringing(size);
        if is_mirrored { self.mirrored.push(size) } else { self.usual.push(size) }
    }
}

impl Stored for Preferences {
    const KEY: &str = "ringfold.toys";
    const HEADER: &str = "ringfold toys 1";
    const LIFETIME: Lifetime = Lifetime::Device;
    const WHAT: Option<&str> = Some("preferences");

    fn write(&self) -> String {
        let mut fields = Writer::default();
        for (key, sizes) in [('u', &self.usual), ('m', &self.mirrored)] {
            fields.text(key, &sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
        }
        if self.edition != Edition::Ours {
            fields.text('e', self.edition.name());
        }
        if let Some(colours) = self.cube_colours {
            fields.text('k', &write_colours(colours));
        }
        fields.text('o', self.notation.map_or("", Notation::name));
        fields.finish()
    }

    fn read(body: &str) -> Self {
        let mut fields = Fields::read(body);
        let [usual, mirrored] =
            ['u', 'm'].map(|key| fields.text(key).split(' ').filter_map(|size| size.parse().ok()).collect());
        let edition = Edition::named(&fields.text('e')).unwrap_or_default();
        let notation = Notation::named(&fields.text('o')).ok();
        Self { usual, mirrored, edition, cube_colours: read_colours(&fields.text('k')), notation }
    }
}
