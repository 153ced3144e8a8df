//! The pictures that the person has put on their tiles, as the browser keeps them.

use super::format::{Lifetime, Stored};
use crate::scene::magic::{OwnPicture, OwnPictures};

impl Stored for OwnPictures {
    const KEY: &str = "ringfold.pictures";
    const HEADER: &str = "ringfold pictures 1";
    const LIFETIME: Lifetime = Lifetime::Device;

    fn write(&self) -> String {
        self.0.each_ref().map(|picture| picture.as_ref().map_or("", |picture| &picture.address)).join("\n")
    }

    fn read(body: &str) -> Self {
        let (front, back) = body.split_once('\n').unwrap_or((body, ""));
        Self([front, back].map(OwnPicture::at))
    }
}
