//! The route on which a real toy is being folded, which is how the page knows where that toy has got to.

use super::{Config, MagicSession};
use crate::magic::{Board, read_code, write_code};
use crate::play::fields::{Fields, Writer};
use crate::play::{Session, link};

#[derive(Clone, Debug, PartialEq)]
pub struct FollowedRoute {
    /// How the toy lay when it was found. A second route begins where the first was left.
    found: Board,
    /// At the step that the toy has come to.
    route: Config,
    /// The step that has been played or skipped to since. Its owner may have folded along, or only looked.
    pub looked_at: Option<usize>,
}

impl FollowedRoute {
    /// What is followed now that a step of `route` has been shown, if that is a route of the toy that was `found`.
    /// One that is only looked at does not take the place of the `earlier` one. `left_at` is where a look began.
    pub fn after(mut route: Config, found: &Board, earlier: Option<&Self>, left_at: Option<usize>) -> Option<Self> {
        let (length, earlier) = (route.game.folds().len(), earlier.filter(|earlier| earlier.is_of(found)));
        let is_under_way = route.cursor > 0;

        let (start, end) = (route.game.start().state(), route.game.end().state());
        let is_same = earlier.is_some_and(|earlier| {
            earlier.route.game.start().state() == start && earlier.route.game.end().state() == end
        });
        // Asking for the same route again does not take the toy back to its beginning.
        let reached = earlier.filter(|_| is_same).map_or(0, |own| own.route.cursor.min(length));
        let left_at = left_at.map(|left| if left == 0 { reached } else { left });
        let looked_at = left_at.map(|left| std::mem::replace(&mut route.cursor, left));
        let looked_at = looked_at.filter(|&step| step < length && step != route.cursor);
        let begins_at_toy = start == found.state() || earlier.is_some_and(|own| own.route.board().state() == start);
        (is_same || begins_at_toy && is_under_way).then_some(Self { found: *found, route, looked_at })
    }

    /// Its route at the step of `session`, if that still has its folds, as it does when the route's card is closed.
    pub fn at_step_of(&self, session: &MagicSession) -> Option<Config> {
        let has_its_folds = session.guides_real_toy() && self.route.game == **session.game();
        has_its_folds.then(|| Config { cursor: session.playback().cursor, ..self.route.clone() })
    }

    pub fn size(&self) -> usize {
        self.found.size()
    }

    fn is_of(&self, found: &Board) -> bool {
        self.found.state() == found.state()
    }

    /// Its route, if the toy that was `found` has moved along it.
    pub fn begun_from(&self, found: &Board) -> Option<&Config> {
        let has_moved =
            self.route.cursor > 0 || self.looked_at.is_some() || self.route.board().state() != found.state();
        (self.is_of(found) && has_moved).then_some(&self.route)
    }

    pub fn write(&self, fields: &mut Writer) {
        fields.text('f', &write_code(&self.found));
        fields.number('p', self.looked_at);
        fields.text('r', &link::write(&self.route).unwrap_or_default());
    }

    pub fn read(fields: &mut Fields) -> Option<Self> {
        let found = read_code(&fields.text('f')).ok()?;
        let route: Config = link::open(&fields.text('r')).whole().ok()?;
        let looked_at = fields.number('p').filter(|&made| made < route.game.folds().len());
        Some(Self { found, route, looked_at })
    }
}
