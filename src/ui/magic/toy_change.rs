//! What the person tells the page about the real toy in their hands.

use crate::scene::magic::Edition;

#[derive(Clone)]
pub enum ToyChange {
    IsMirrored {
        size: usize,
        mirrored: bool,
    },
    /// They cannot tell how it is strung, and will try the game on show the other way.
    MayBeStrungOtherwise,
    HasColours(Edition),
    /// The `side` is 0 for the front, and 1 for the back. An empty `address` takes its picture away.
    HasPicture {
        side: usize,
        address: String,
    },
    /// It does not look as the page says, so its position must be found anew.
    IsLost {
        size: usize,
    },
}
