//! The pictures that the person has put on their tiles, as the browser keeps them: a record for each side.

use crate::play::stored::Lifetime::Device;
use crate::play::stored::migrations::{PICTURES_KEY, read_stored_pictures};
use crate::scene::magic::{OwnPicture, OwnPictures};
use crate::ui::{database, storage};

const PREFIX: &str = "ringfold.picture.";
/// Each side's key, and its identifier in `stored_names`.
const SIDES: [(&str, &str); 2] = [("ringfold.picture.front", "front"), ("ringfold.picture.back", "back")];

/// The pictures, and whether the browser lets us keep any. Those in local storage move to the database.
pub async fn load() -> (OwnPictures, bool) {
    let (records, old) = (database::read_all(PREFIX).await, storage::get(Device, PICTURES_KEY).unwrap_or_default());
    let (mut pictures, old) = (OwnPictures::default(), read_stored_pictures(&old));
    let mut are_moved = old.is_some();
    for (side, (key, _)) in SIDES.into_iter().enumerate() {
        let record = records.iter().flatten().find(|(own, _)| own == key).map(|(_, address)| address.as_str());
        let old = old.map(|old| old[side]).filter(|_| record.is_none());
        if let Some(address) = old {
            are_moved &= database::write(key, address).await;
        }
        pictures.0[side] = record.or(old).and_then(OwnPicture::at);
    }
    if are_moved {
        storage::remove(Device, PICTURES_KEY);
    }
    (pictures, records.is_some())
}

/// An empty `address` takes the picture away.
pub async fn store(side: usize, address: &str) {
    let (key, what) = SIDES[side];
    storage::report(what, database::write(key, address).await);
}

pub fn are_stored() -> bool {
    SIDES.iter().all(|(_, what)| !storage::unstored().contains(what))
}
