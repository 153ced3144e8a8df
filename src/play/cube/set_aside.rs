//! What a change of size takes out of a script. It comes back with its size.

use super::script::Script;
use crate::cube::{PartialFacelets, Size};
use crate::play::fields::{Fields, Writer};
use crate::scene::cube::Mask;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SetAside(Vec<OfSize>);

#[derive(Clone, Debug, PartialEq)]
struct OfSize {
    size: Size,
    facelets: Option<PartialFacelets>,
    mask: Option<Mask>,
}

impl SetAside {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `script` on another size.
    pub fn resize(&mut self, script: &Script, size: Size) -> Script {
        let mut resized = script.resized(size);
        if (&resized.facelets, &resized.mask) != (&script.facelets, &script.mask) {
            let mask = Some(script.mask.clone()).filter(|mask| *mask != resized.mask);
            self.0.retain(|kept| kept.size != script.size);
            self.0.push(OfSize { size: script.size, facelets: script.facelets.clone(), mask });
        }
        if let Some(place) = self.0.iter().position(|kept| kept.size == size) {
            let OfSize { facelets, mask, .. } = self.0.remove(place);
            (resized.facelets, resized.mask) = (resized.facelets.or(facelets), mask.unwrap_or(resized.mask));
        }
        resized
    }

    pub fn write(&self, fields: &mut Writer) {
        for OfSize { size, facelets, mask } in &self.0 {
            let facelets = facelets.as_ref().map(ToString::to_string).unwrap_or_default();
            let mask = mask.as_ref().map(ToString::to_string).unwrap_or_default();
            fields.text('A', &format!("{} {facelets} {mask}", size.get()));
        }
    }

    pub fn read(fields: &mut Fields) -> Self {
        let of_size = |text: String| {
            let [size, facelets, mask] = text.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
            let size = Size::read(size).ok()?;
            let facelets = facelets.parse().ok().filter(|facelets: &PartialFacelets| facelets.size() == size);
            let mask = mask.parse().ok().filter(|mask: &Mask| *mask != Mask::default() && mask.check(size).is_ok());
            Some(OfSize { size, facelets, mask })
        };
        Self(std::iter::from_fn(|| fields.take('A')).filter_map(of_size).collect())
    }
}
