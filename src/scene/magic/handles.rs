//! The places that fold a flat board: a handle for every legal move, and an answer for every edge.

use glam::{Vec2, Vec3};

use super::figure::{Figure, direction};
use super::slab::LAYER;
use crate::magic::{Axis, Board, Fold, Heading, Moves, Reason, Side, Tiles, Transform, Vector, Way};
use crate::scene::path::rounded;
use crate::scene::{Path, Plane, units, within};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Flap(Side),
    Shear,
    FoldOut,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Handle {
    pub folds: Vec<Fold>,
    pub role: Role,
    pub line: Axis,
    pub centre: Vec2,
    /// What takes the click. It is larger than the tab, and overlaps no other.
    pub target: Path,
    pub tab: Path,
    pub sign: Path,
}

/// What an edge without a handle does when it is clicked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    /// The same as the handle at this index, which is on its line.
    Like(usize),
    Refused(Reason),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Handles {
    pub handles: Vec<Handle>,
    pub edges: Vec<(Path, Answer)>,
}

impl Handles {
    /// The handles within `reach` of the one at `at`, and if there are any, all others on its line.
    pub fn rivals(&self, at: usize, reach: f32) -> Vec<usize> {
        let Some(own) = self.handles.get(at) else { return Vec::new() };
        let is_near = |other: &Handle| other.centre.distance(own.centre) < reach;
        let is_crowded = self.handles.iter().filter(|other| is_near(other)).count() > 1;
        let is_rival = |other: &Handle| is_near(other) || is_crowded && other.line == own.line;
        (0..self.handles.len()).filter(|&other| is_rival(&self.handles[other])).collect()
    }

    /// The next handle in a direction, from one handle or from the middle of the board.
    pub fn nearest(&self, from: Option<usize>, toward: Vec2) -> Option<usize> {
        let from = from.and_then(|at| self.handles.get(at)).map_or(Vec2::ZERO, |handle| handle.centre);
        let offset = |at: usize| self.handles[at].centre - from;
        let cost = |&at: &usize| units(offset(at).dot(toward) + 2.0 * offset(at).perp_dot(toward).abs());
        (0..self.handles.len()).filter(|&at| offset(at).dot(toward) > 0.03).min_by_key(cost)
    }
}

/// One side of one unit edge of the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Berth {
    middle: Vector,
    /// From the edge to the cell that the berth lies in.
    inward: Vector,
}

impl Berth {
    fn cell(self) -> Vector {
        self.middle + self.inward
    }

    fn line(self) -> Axis {
        Axis::through(self.middle, Vector::Z.cross(self.inward).abs())
    }
}

/// The handles that one berth holds in comfort.
const ROOMY: usize = 4;

struct Moored {
    berth: Berth,
    folds: Vec<Fold>,
    role: Role,
}

impl Figure {
    pub fn handles(&self) -> Handles {
        if self.look.orbit.is_some() {
            return self.knobs();
        }
        let berths = berths(&self.board);
        let moored = moor(&self.board, &berths);
        let mut result = Handles::default();
        for own in &moored {
            let mates: Vec<&Moored> = moored.iter().filter(|other| other.berth == own.berth).collect();
            let slot = mates.iter().position(|mate| mate.folds == own.folds).unwrap_or(0);
            let alike = |other: &&Moored| {
                (other.role, other.berth.line(), other.folds[0].way) == (own.role, own.berth.line(), own.folds[0].way)
            };
            let count =
                own.folds[0].tiles.filter(|_| own.role != Role::FoldOut && moored.iter().filter(alike).count() > 1);
            result.handles.push(self.handle(own, slot, mates.len(), count.map(Tiles::len)));
        }
        for berth in berths.into_iter().filter(|&berth| moored.iter().all(|moored| moored.berth != berth)) {
            let on_line = moored.iter().enumerate().filter(|(_, other)| other.berth.line() == berth.line());
            let within_reach =
                on_line.filter(|(_, other)| other.role != Role::FoldOut || other.berth.middle == berth.middle);
            let nearest = within_reach.min_by_key(|(_, other)| {
                (
                    other.berth.inward != berth.inward,
                    other.role == Role::Flap(Side::Under),
                    (other.berth.middle - berth.middle).abs().max_element(),
                )
            });
            let answer = nearest
                .map_or_else(|| Answer::Refused(self.board.refusal_on(berth.line())), |(at, _)| Answer::Like(at));
            result.edges.push((self.target(berth, -0.5, 0.5, 0.16), answer));
        }
        result
    }

    /// `x` runs along the edge, and `y` into the berth's cell. It lies on top of the stack there.
    fn berth_plane(&self, berth: Berth) -> Plane {
        let layers = [berth.cell(), berth.middle - berth.inward].map(|cell| self.board.tiles_at(cell).len());
        let height = if layers[0] > 0 { layers[0] } else { layers[1] } as f32 * LAYER / 2.0;
        let up = direction(berth.inward);
        Plane { origin: self.place(berth.middle) + Vec3::Z * height, right: up.cross(Vec3::Z), up }
    }

    /// A strip of the cell's quarter that lies along the edge, so that no two targets overlap.
    fn target(&self, berth: Berth, from: f32, to: f32, depth: f32) -> Path {
        let plane = self.berth_plane(berth);
        let gap = (self.pitch - 1.0) / 2.0;
        let inset = |x: f32| Vec2::new(within(x, depth - 0.5, 0.5 - depth), gap + depth);
        let mitre = |x: f32| Vec2::new(x, gap + depth.min(0.5 - x.abs()));
        let corners = [Vec2::new(from, 0.0), Vec2::new(to, 0.0), mitre(to), inset(to), inset(from), mitre(from)];
        let inside = corners.into_iter().filter(|corner| (from..=to).contains(&corner.x));
        Path::polygon(inside.map(|corner| self.camera.project(plane.at(corner))))
    }

    fn handle(&self, moored: &Moored, slot: usize, slots: usize, count: Option<usize>) -> Handle {
        let plane = self.berth_plane(moored.berth);
        let width = (0.66 / slots as f32).min(0.235);
        let x = (slot as f32 - (slots - 1) as f32 / 2.0) * width;
        let gap = (self.pitch - 1.0) / 2.0;
        let place = |point: Vec2| self.camera.project(plane.at(point + Vec2::new(x, gap)));
        let from = if slot == 0 { -0.5 } else { x - width / 2.0 };
        let to = if slot + 1 == slots { 0.5 } else { x + width / 2.0 };

        let half = Vec2::new(width * 0.44, if count.is_some() { 0.085 } else { 0.052 });
        let mut sign = Path::default();
        let wing = (half.x * 0.55).min(0.042);
        let points_away = matches!(moored.folds[..], [Fold { way: Way::Flip(heading, _), .. }] if heading.vector() == moored.berth.inward);
        let mut chevron = |tip: f32, tail: f32| {
            let (tip, tail) = if points_away { (tail, tip) } else { (tip, tail) };
            sign.add_line([(-wing, tail), (0.0, tip), (wing, tail)].map(|point| place(point.into())))
        };
        let mut lift = half.y;
        if moored.role == Role::FoldOut {
            lift += 0.075;
            chevron(lift + 0.03, lift + 0.002);
            chevron(lift - 0.002, lift - 0.03);
        } else if count.is_some() {
            chevron(0.026, 0.056);
        } else {
            chevron(0.035, 0.069);
        }
        if let Some(count) = count {
            sign.add_text(&count.to_string(), place(Vec2::Y * 0.115), 0.056, &|point| point);
        }
        Handle {
            folds: moored.folds.clone(),
            role: moored.role,
            line: moored.berth.line(),
            centre: place(Vec2::Y * lift),
            target: self.target(moored.berth, from, to, if slots > 2 { 0.2 } else { 0.3 }),
            tab: Path::polygon(
                rounded(half, half.min_element().min(0.055), 5).into_iter().map(|point| place(point + Vec2::Y * lift)),
            ),
            sign,
        }
    }
}

/// Both sides of every edge of every stack.
fn berths(board: &Board) -> Vec<Berth> {
    let mut berths = Vec::new();
    for centre in board.tiles().map(|tile| board.centre(tile)) {
        for out in Heading::ALL.map(Heading::vector) {
            for berth in [-out, out].map(|inward| Berth { middle: centre + out, inward }) {
                if !berths.contains(&berth) {
                    berths.push(berth);
                }
            }
        }
    }
    berths
}

/// Gives each move a berth on its line and on its flap's side, spreading them along the line.
/// A deep stack has so many that they spill across the line.
fn moor(board: &Board, berths: &[Berth]) -> Vec<Moored> {
    let (low, high) = board.bounds();
    let mut moored: Vec<Moored> = Vec::new();
    // Half folds alone cannot solve the Mini, and there are few enough of its shears to show.
    let flaps = board.flaps(Moves { shears: board.size() == 4, ..Moves::HALF });
    for wanted in [Side::Over, Side::Under] {
        for size in 1..board.size() {
            for &fold in flaps.iter().filter(|fold| fold.tiles.map(Tiles::len) == Some(size)) {
                let (Way::Flip(heading, side), Ok(motion)) = (fold.way, board.motion(fold)) else { continue };
                let is_behind = |berth: &Berth| berth.inward == -heading.vector();
                let free = berths.iter().filter(|berth| side == wanted && berth.line().is_along(motion.axis));
                let best = free.min_by_key(|berth| {
                    let taken = moored.iter().filter(|other| other.berth == **berth).count();
                    let off_flap = (board.tiles_at(berth.cell()) & motion.tiles).is_empty();
                    let off_centre = (berth.middle * 2 - low - high).abs().element_sum();
                    (
                        taken.max(ROOMY - 1),
                        !is_behind(berth),
                        off_flap,
                        taken,
                        off_centre,
                        berth.middle.x - berth.middle.y,
                    )
                });
                moored.extend(best.map(|&berth| Moored {
                    berth,
                    folds: vec![fold],
                    role: if fold.shear { Role::Shear } else { Role::Flap(side) },
                }));
            }
        }
    }
    for maneuver in board.maneuvers(Transform::FoldOut) {
        let (tile, out) = (maneuver.grip.0, maneuver.grip.1.vector());
        let berth = Berth { middle: board.centre(tile) + out, inward: out };
        moored.push(Moored { berth, folds: maneuver.folds, role: Role::FoldOut });
    }
    moored
}
