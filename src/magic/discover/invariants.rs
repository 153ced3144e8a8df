//! The shapes that Paolini's two invariants allow.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};

use crate::magic::catalog::ShapeCode;
use crate::magic::engine::assemble;
use crate::magic::engine::posture::SIZE;
use crate::magic::model::{Board, Joint, Pose, Sense, State, Tile};

/// The rings that have right angles and no stacks, no twist, and a band whose two sides are not linked.
pub fn allowed_rings() -> Vec<Board> {
    let (first, mut rings) = (Board::default().pose(Tile::FIRST), Vec::new());
    each_ring(&mut vec![first], State::EMPTY, &mut |state| {
        rings.extend(assemble(state, SIZE, first).ok().filter(|board| linking_number(board) == 0));
    });
    rings
}

/// The first of those rings for each shape.
pub fn allowed_shapes() -> BTreeMap<ShapeCode, Board> {
    let rings = allowed_rings().into_iter().rev();
    rings.map(|board| (ShapeCode::of(&board).expect("it has no stacks"), board)).collect()
}

/// Visits each way to go on from `poses` by open joints, with no stack, that comes back to the first.
fn each_ring(poses: &mut Vec<Pose>, state: State, visit: &mut dyn FnMut(State)) {
    let tile = Tile::ring(SIZE).nth(poses.len() - 1).expect("there are at most eight poses");
    // Any edge of the first tile gives the same shapes as any other.
    let steps = if tile == Tile::FIRST { 4 } else { 16 };
    for joint in Joint::all().take(steps).filter(|joint| !joint.is_closed()) {
        let (next, state) = (poses[poses.len() - 1].across(joint), state.with(tile, joint, 0));
        let way_back: i8 = (next.centre - poses[0].centre).abs().element_sum();
        if poses.len() == SIZE {
            if next == poses[0] {
                visit(state);
            }
        } else if way_back as usize <= 2 * (SIZE - poses.len()) && poses.iter().all(|own| own.centre != next.centre) {
            poses.push(next);
            each_ring(poses, state, visit);
            poses.pop();
        }
    }
}

/// How often a line round the middle of the ring winds round another that runs just above the tiles' fronts.
fn linking_number(board: &Board) -> i32 {
    let line = |height: f32| -> Vec<Vec3> {
        let points = board.tiles().flat_map(|tile| {
            let pose = board.pose(tile);
            let [entry, exit] = [tile.previous(SIZE), tile].map(|own| crossing_point(pose, board.joint(own)));
            [entry, Vec3::ZERO, exit].map(|offset| pose.centre.as_vec3() + offset + pose.face.as_vec3() * height)
        });
        points.collect()
    };
    let pieces = |line: Vec<Vec3>| -> Vec<[Vec3; 2]> {
        (0..line.len()).map(|at| [line[at], line[(at + 1) % line.len()]]).collect()
    };
    let (middle, above) = (pieces(line(0.0)), pieces(line(0.02)));
    middle.iter().flat_map(|&one| above.iter().map(move |&other| crossing(one, other))).sum::<i32>() / 2
}

/// Where the line leaves a tile for `joint`, from its centre. It stops short of the edge, so that two hinges there
/// keep apart. It shifts along the edge as the joint opens, so that a tile with both hinges on one edge has a side
/// for each.
fn crossing_point(pose: Pose, joint: Joint) -> Vec3 {
    let [out, onward] = [0, 4].map(|ahead| pose.toward(Joint::at(joint.notch() + ahead).edge(Sense::Onward)).as_vec3());
    0.8 * out + 0.3 * (f32::from(joint.notch() % 4) - 2.0) * onward
}

/// The sign with which two pieces of line cross, or 0, as seen from a direction that lines up with nothing.
fn crossing([a, b]: [Vec3; 2], [c, d]: [Vec3; 2]) -> i32 {
    let seen = |point: Vec3| point.truncate() + point.z * Vec2::new(0.318_207, 0.577_913);
    let parts = |from: Vec3, to: Vec3, ends: [Vec3; 2]| {
        let [one, other] = ends.map(|end| seen(to - from).perp_dot(seen(end - from)));
        one * other < 0.0
    };
    if parts(a, b, [c, d]) && parts(c, d, [a, b]) { (b - a).cross(d - c).dot(a - c).signum() as i32 } else { 0 }
}
