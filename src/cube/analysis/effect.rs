//! The cycles and the orders of an operation.

use super::cycle::{Cycle, Spin};
use crate::cube::model::{Cube, Face, Kind, Place, Size, lcm};
use crate::cube::notation::Operation;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub size: Size,
    /// In the order of [`Kind`].
    pub cycles: Vec<Cycle>,
    effect: Cube,
    /// For each sticker's home, whether its cubelet is left alone.
    pub untouched: Vec<bool>,
}

impl Operation {
    /// What it does to the cubelets: corners first, then edges, centres and middles.
    ///
    /// ```
    /// use ringfold::cube::{Notation, Operation, Size};
    ///
    /// let operation = Operation::read("R2- D R2 D* R2- D R2", Notation::Mag, Size::default())?;
    /// let cycles = operation.cycles();
    /// assert_eq!(cycles[0].to_string(), "swaps the edges DR → DB → DL, and flips what lands on DB and DL");
    /// assert_eq!(cycles[0].locations(), ["DR", "DB", "DL"]);
    /// # Ok::<(), ringfold::cube::NotationError>(())
    /// ```
    pub fn cycles(&self) -> Vec<Cycle> {
        Analysis::of(&self.effect()).cycles
    }
}

impl Analysis {
    /// `effect` is what the operation makes of a solved cube.
    pub fn of(effect: &Cube) -> Self {
        let (size, onward) = (effect.size(), effect.destinations());
        let mut cycles: Vec<Cycle> = Vec::new();
        let mut untouched = vec![true; size.stickers()];
        for first in 0..size.stickers() {
            if let Some(cycle) = untouched[first].then(|| cycle_from(first, effect, &onward)).flatten() {
                for &place in &cycle.places {
                    let own = size.cubelet(place).places();
                    for place in own.into_iter().flat_map(|place| {
                        if cycle.kind == Kind::WholeEdge { edge_row(size, place) } else { vec![place] }
                    }) {
                        untouched[place] = false;
                    }
                }
                cycles.insert(cycles.partition_point(|earlier| earlier.kind <= cycle.kind), cycle);
            }
        }
        Self { size, cycles, effect: effect.clone(), untouched }
    }

    /// For each sticker's home, whether its cubelet is left alone or only swaps unseen.
    pub fn stays_as_seen(&self) -> Vec<bool> {
        let mut stays = self.untouched.clone();
        for cycle in self.cycles.iter().filter(|cycle| cycle.is_unseen_swap()) {
            cycle.places.iter().for_each(|&place| stays[place] = true);
        }
        stays
    }

    /// Repeats until each face is of one colour.
    pub fn looks_solved(&self) -> u64 {
        order_by_colour(&self.effect)
    }

    /// Repeats until every cubelet is home, and every centre is the right way round.
    pub fn truly_home(&self) -> u64 {
        self.effect.sticker_cycles().iter().map(Vec::len).fold(1, lcm)
    }
}

fn cycle_from(first: Place, effect: &Cube, onward: &[Place]) -> Option<Cycle> {
    let size = effect.size();
    let is_centre = size.offset(first) == (0, 0);
    // A centre's turn shows in where its pointer ends up.
    let tracer = if is_centre { size.pointer(size.face(first)) } else { first };
    if onward[tracer] == tracer {
        return None;
    }
    let stickers = size.cubelet(first).places();
    let trail = || std::iter::successors(Some(first), |&place| Some(onward[place]));
    let lap = |is_back: &dyn Fn(Place) -> bool| 1 + trail().skip(1).take_while(|&place| !is_back(place)).count();
    let mut length = lap(&|place| stickers.contains(&place));
    let stays_whole =
        |place: Place| edge_row(size, place).iter().all(|&mate| edge_row(size, onward[place]).contains(&onward[mate]));
    let kind = match stickers.len() {
        3 => Kind::Corner,
        2 if size.get() > 3 && trail().take(length).all(stays_whole) => Kind::WholeEdge,
        2 => Kind::Edge,
        _ if is_centre => Kind::Centre,
        _ => Kind::Middle,
    };
    if kind == Kind::WholeEdge {
        length = lap(&|place| size.cubelet(place).faces() == size.cubelet(first).faces());
    }
    let back = (0..length).fold(tracer, |place, _| onward[place]);
    let rank =
        |place| stickers.iter().position(|&own| own == place).expect("a corner comes back on one of its own stickers");
    let spin = match kind {
        _ if back == tracer => None,
        Kind::Corner if (rank(first) + 1) % 3 == rank(back) => Some(Spin::Clockwise),
        Kind::Corner => Some(Spin::Counterclockwise),
        Kind::Centre => Some(match back - tracer {
            1 => Spin::Clockwise,
            2 => Spin::Half,
            _ => Spin::Counterclockwise,
        }),
        _ => Some(Spin::Flip),
    };
    let places: Vec<Place> = trail().take(length).collect();
    let arrivals = places.iter().map(|&place| arrival(place, kind, effect)).collect();
    let cubelets = places.iter().map(|&place| size.cubelet(place)).collect();
    Some(Cycle { size, kind, cubelets, places, spin, arrivals })
}

/// How the cubelet that lands at `place` has turned.
fn arrival(place: Place, kind: Kind, effect: &Cube) -> Option<Spin> {
    let size = effect.size();
    let (across, down) = size.offset(place);
    // An edge cubelet that is off the middle of its edge fits each location in one way only.
    if matches!(kind, Kind::Centre | Kind::Middle) || kind == Kind::Edge && across != 0 && down != 0 {
        return None;
    }
    let leading_sticker = |place: Place| {
        let on_axis =
            |face: Face| size.cubelet(place).places().into_iter().find(|&own| size.face(own).axis() == face.axis());
        on_axis(Face::U).or_else(|| on_axis(Face::F)).expect("an edge or a corner faces along two axes")
    };
    let (stickers, leading) = (size.cubelet(place).places(), leading_sticker(effect.home(place)));
    let wanted = stickers.iter().position(|&own| own == leading_sticker(place))?;
    let landed = stickers.iter().position(|&own| effect.home(own) == leading)?;
    match (landed + stickers.len() - wanted) % stickers.len() {
        0 => None,
        _ if kind != Kind::Corner => Some(Spin::Flip),
        1 => Some(Spin::Clockwise),
        _ => Some(Spin::Counterclockwise),
    }
}

/// The stickers of all edge cubelets that share an edge and a face with the one at `place`.
fn edge_row(size: Size, place: Place) -> Vec<Place> {
    let (face, n) = (size.face(place), size.get());
    let (row, column) = (place / n % n, place % n);
    let along = |at| if row == 0 || row == n - 1 { size.place(face, row, at) } else { size.place(face, at, column) };
    (1..n - 1).map(along).collect()
}

/// Middles of one colour look alike, so a cycle looks home once its colours repeat. The cube may
/// look solved sooner still, held another way; a turn of the whole cube has order 4 at most.
fn order_by_colour(effect: &Cube) -> u64 {
    let size = effect.size();
    let period = |cycle: &Vec<Place>| {
        let colour = |at: usize| size.face(cycle[at % cycle.len()]);
        (1..=cycle.len())
            .find(|&shift| (0..cycle.len()).all(|at| colour(at) == colour(at + shift)))
            .expect("a whole lap repeats")
    };
    let order = effect.sticker_cycles().iter().map(period).fold(1, lcm);
    let mut sooner = [4, 3, 2].into_iter().filter(|&part| order.is_multiple_of(part)).map(|part| order / part);
    sooner.find(|&repeats| effect.power(repeats).is_solved()).unwrap_or(order)
}
