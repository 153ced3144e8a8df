//! The stickers that follow from the others, in any colour scheme.

use super::scheme::Scheme;
use crate::cube::model::{Face, Kind, Orbit, PartialFacelets, SLOTS, Slot, holds};

type Colours = Vec<Option<Face>>;

impl PartialFacelets {
    /// With every sticker filled in that all schemes which fit agree on. `None` if no cube has these colours.
    pub fn filled(&self) -> Option<Self> {
        let size = self.size();
        let (middles, outer): (Vec<Orbit>, Vec<Orbit>) = Orbit::all(size).partition(|own| own.kind() == Kind::Middle);
        let mut known = self.colours().to_vec();
        middles.iter().try_for_each(|orbit| fill_middles(orbit, &mut known))?;

        let holds: Vec<[Face; 6]> = holds(size).into_iter().map(|(_, faces)| faces).collect();
        let mut agreed: Option<Colours> = None;
        for scheme in Scheme::distinct() {
            let mut colours = known.clone();
            if outer.iter().try_for_each(|orbit| fill_pieces(orbit, scheme, &mut colours)).is_none() {
                continue;
            }
            // Only fixed centres tell one way of holding it from another.
            for hold in holds.iter().take(if size.has_centres() { holds.len() } else { 1 }) {
                let centres = Face::ALL.map(|face| (size.centre(face), scheme.colour(hold[face as usize])));
                let centres = centres.iter().filter(|_| size.has_centres());
                if centres.clone().all(|&(place, colour)| known[place].is_none_or(|own| own == colour)) {
                    centres.for_each(|&(place, colour)| colours[place] = Some(colour));
                    let agreed = agreed.get_or_insert_with(|| colours.clone());
                    agreed.iter_mut().zip(&colours).for_each(|(own, other)| *own = own.filter(|_| own == other));
                }
            }
        }
        Some(Self::new(size, agreed?))
    }
}

/// Each colour has four, so when only one is short the rest are of that.
fn fill_middles(orbit: &Orbit, colours: &mut Colours) -> Option<()> {
    let counts = Face::ALL.map(|colour| (0..SLOTS).filter(|&slot| colours[orbit.place(slot)] == Some(colour)).count());
    let short: Vec<Face> = Face::ALL.into_iter().filter(|&colour| counts[colour as usize] < 4).collect();
    if let [colour] = short[..] {
        (0..SLOTS).for_each(|slot| _ = colours[orbit.place(slot)].get_or_insert(colour));
    }
    counts.iter().all(|&count| count <= 4).then_some(())
}

/// A cubelet that can be only one piece takes that from all the others.
fn fill_pieces(orbit: &Orbit, scheme: Scheme, colours: &mut Colours) -> Option<()> {
    let pieces: Vec<Vec<Face>> =
        (0..SLOTS).map(|home| orbit.colours(home).map(|face| scheme.colour(face)).collect()).collect();
    let names: Vec<Slot> = (0..SLOTS).map(|home| orbit.first_slot(home)).collect();
    let fits = |slot: Slot, home: Slot| {
        orbit
            .stickers(slot)
            .iter()
            .zip(&pieces[home])
            .all(|(&place, &own)| colours[place].is_none_or(|seen| seen == own))
    };
    let slots = orbit.first_slots();
    let mut choices: Vec<Vec<Slot>> =
        slots.iter().map(|&slot| (0..SLOTS).filter(|&home| fits(slot, home)).collect()).collect();
    let mut open: Vec<usize> = (0..slots.len()).collect();
    let is_settled = |homes: &[Slot]| homes.iter().all(|&home| names[home] == names[homes[0]]);
    while let Some(at) = open.iter().position(|&at| is_settled(&choices[at])) {
        let taken = names[*choices[open.swap_remove(at)].first()?];
        open.iter().for_each(|&other| choices[other].retain(|&home| names[home] != taken));
    }
    for (&slot, homes) in slots.iter().zip(&choices) {
        for (side, &place) in orbit.stickers(slot).iter().enumerate() {
            let colour = pieces[homes[0]][side];
            colours[place] = homes.iter().all(|&home| pieces[home][side] == colour).then_some(colour);
        }
    }
    Some(())
}
