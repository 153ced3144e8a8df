//! What the person tells the board's page about the real toy in their hands.

use crate::scene::magic::Edition;

#[derive(Clone, Copy)]
pub enum RealToy {
    IsMirrored(bool),
    HasColours(Edition),
    /// It does not look as the walkthrough says, so its position must be found anew.
    IsLost,
}
