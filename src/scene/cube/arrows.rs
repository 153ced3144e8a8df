//! Arrows for a move, and for the cycles of an operation. Those of corners are dark with solid heads, and all others
//! pale with open ones, so that they differ without colour too.

use glam::Vec2;

use super::stickers::Appearance;
use crate::cube::{Kind, Place, Spin};
use crate::scene::{Colour, Path, Picture};

const DARK: Colour = Colour::hex(0x3b1280);
/// More arrows than this only hide the cube.
const MAX_ARROWS: usize = 24;

/// Where a cubelet is in the picture.
#[derive(Clone, Copy)]
pub struct Stop {
    pub at: Vec2,
    pub is_seen: bool,
}

struct Arrow {
    points: Vec<Vec2>,
    /// A swap is one arrow with a head at each end.
    is_double: bool,
    /// It leads to or from what cannot be seen.
    is_dashed: bool,
}

/// Each arrow's middle is pushed aside by `bow` of its length. Cycles that are wholly out of sight are left out.
pub fn draw_cycles(appearance: Appearance, bow: f32, locate: &dyn Fn(Place) -> Stop, picture: &mut Picture) {
    let (cycles, mut budget) = (appearance.cycles, MAX_ARROWS);
    for cycle in cycles.iter().filter(|cycle| cycles.len() == 1 || cycle.shows()) {
        let stop = |&place: &Place| {
            let [one, other] = [place, cycle.other_end(place)].map(locate);
            Stop { at: one.at.midpoint(other.at), ..one }
        };
        let stops: Vec<Stop> = cycle.places.iter().map(stop).collect();
        if cycles.len() > 1 && !stops.iter().any(|stop| stop.is_seen) {
            continue;
        }
        let Some(left) = budget.checked_sub(stops.len()) else { break };
        budget = left;
        let width = 0.24 / cycle.size.get().clamp(3, 7) as f32;
        let mut arrows: Vec<Arrow> = match stops[..] {
            [_] => Vec::new(),
            [one, other] => vec![Arrow { is_double: true, ..between(one, other, bow, width) }],
            _ => stops
                .iter()
                .zip(stops.iter().cycle().skip(1))
                .map(|(&from, &to)| between(from, to, bow, width))
                .collect(),
        };
        // A cubelet that is turned on its way is marked where it is in the picture.
        if stops.len() == 1 || cycle.kind == Kind::Centre {
            arrows.extend(cycle.spin.map(|spin| round(stops[0], spin, width)));
        } else {
            let spins = cycle.spins(appearance.is_before_cycles);
            arrows.extend(stops.iter().zip(spins).filter_map(|(&stop, spin)| Some(round(stop, spin?, width))));
        }
        draw(&arrows, cycle.kind == Kind::Corner, width, picture);
    }
}

/// Arrows along `lines`, which show a move that is to be made.
pub fn draw_turning(lines: &[Vec<Vec2>], has_two_heads: bool, width: f32, picture: &mut Picture) {
    let mut path = Path::default();
    for points in lines {
        let (before, tip) = (points[points.len() - 2], points[points.len() - 1]);
        let along = (tip - before).normalize_or_zero() * width;
        path.add_line(points.iter().copied());
        for tip in [tip, tip - along * 2.8].into_iter().take(1 + usize::from(has_two_heads)) {
            path.add_line([tip - along * 1.9 + along.perp() * 1.7, tip, tip - along * 1.9 - along.perp() * 1.7]);
        }
    }
    picture.stroke(path.clone(), Colour::WHITE, width * 1.5);
    picture.stroke(path, DARK, width * 0.85);
}

/// It stops short of both, so that the head of one arrow is clear of the next one's tail.
fn between(from: Stop, to: Stop, bow: f32, width: f32) -> Arrow {
    let (span, is_dashed) = (to.at - from.at, !(from.is_seen && to.is_seen));
    let gap = (2.0 * width / span.length().max(width)).min(0.3);
    // Every other piece of a dashed arrow is a gap, so the pieces must keep their length.
    let pieces = if is_dashed { 2 * (span.length() * 0.15 / width).min(40.0) as u8 + 3 } else { 12 };
    let point = |piece: u8| {
        let share = gap + (1.0 - 2.0 * gap) * f32::from(piece) / f32::from(pieces);
        from.at + span * share + span.perp() * bow * 4.0 * share * (1.0 - share)
    };
    Arrow { points: (0..=pieces).map(point).collect(), is_double: false, is_dashed }
}

fn round(stop: Stop, spin: Spin, width: f32) -> Arrow {
    let step = if spin == Spin::Counterclockwise { 0.4 } else { -0.4 };
    let points = (0..12u8).map(|at| stop.at + Vec2::from_angle(step * f32::from(at)) * width * 3.8).collect();
    Arrow { points, is_double: false, is_dashed: !stop.is_seen }
}

fn draw(arrows: &[Arrow], is_of_corners: bool, width: f32, picture: &mut Picture) {
    let (mut lines, mut heads) = (Path::default(), Path::default());
    for Arrow { points, is_double, is_dashed } in arrows {
        for dash in points.chunks(if *is_dashed { 2 } else { points.len() }) {
            lines.add_line(dash.iter().copied());
        }
        let ends = [(points[points.len() - 2], points[points.len() - 1]), (points[1], points[0])];
        for &(before, tip) in &ends[..if *is_double { 2 } else { 1 }] {
            let along = (tip - before).normalize_or_zero() * width;
            let head = [tip - along * 3.0 + along.perp() * 1.8, tip, tip - along * 3.0 - along.perp() * 1.8];
            if is_of_corners {
                heads.add_polygon(head);
                lines.add_polygon(head);
            } else {
                lines.add_line(head);
            }
        }
    }
    let (core, casing) = if is_of_corners { (DARK, Colour::WHITE) } else { (Colour::WHITE, DARK) };
    picture.stroke(lines.clone(), casing, width * 1.7);
    picture.stroke(lines, core, width * if is_of_corners { 1.0 } else { 0.7 });
    picture.fill(heads, core);
}
