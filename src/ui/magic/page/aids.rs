//! What the person has asked the page to tell of the board.

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Aids {
    /// The reasons for the stars take the board's place.
    pub explains_stars: bool,
    pub shows_distance: bool,
}
