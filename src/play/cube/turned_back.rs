//! What some moves do, once the turn that they give the whole cube is taken out.

use crate::cube::{Analysis, Cube, Cycle, Face, whole_turns};

pub struct TurnedBack {
    turn: Cube,
    /// As the cube is held before the moves.
    pub before: Analysis,
    after: Analysis,
}

impl TurnedBack {
    /// There is one only if it leaves more in place than the `whole` of the `effect`: for `x R' U R' …`, and not for `M`.
    pub fn of(effect: &Cube, whole: &Analysis) -> Option<Self> {
        let size = effect.size();
        let has_same_centres = |turn: &Cube| {
            Face::ALL.iter().all(|&face| turn.colour(size.centre(face)) == effect.colour(size.centre(face)))
        };
        let turn = if size.has_centres() {
            whole_turns(size).into_iter().find(has_same_centres)?
        } else {
            effect.whole_turn()
        };
        // With no centres, a cubelet that stays shows that the cube is still held as it was.
        if turn == Cube::solved(size) || !size.has_centres() && whole.untouched.contains(&true) {
            return None;
        }
        let (mut before, mut after) = (effect.clone(), turn.inverse());
        before.follow(&after);
        after.follow(effect);
        let (before, staying) =
            (Analysis::of(&before), |own: &Analysis| own.untouched.iter().filter(|&&stays| stays).count());
        // With no centres to go by, any scramble has a turn that fits it best, so only a clear gain counts.
        let margin = if size.has_centres() { 0 } else { size.stickers() / 4 };
        (staying(&before) >= staying(whole) + margin).then(|| Self { turn, before, after: Analysis::of(&after) })
    }

    /// One of the cycles of `before`, as the cube is held after the moves.
    pub fn at_the_end(&self, cycle: &Cycle) -> Option<&Cycle> {
        let stickers = self.turn.size().cubelet(self.turn.destinations()[cycle.places[0]]).places();
        self.after.cycles.iter().find(|own| own.places.iter().any(|place| stickers.contains(place)))
    }
}
