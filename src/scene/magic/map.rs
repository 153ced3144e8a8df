//! The map of the catalog: eight rings of twelve positions, set round one large ring.
//!
//! The 112 transforms between rectangles would be a hairball. But a transform takes a whole group
//! to a whole group, so 20 lines between groups say the same.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::magic::{Board, Network, Transform, Transition};
use crate::scene::path::circle;
use crate::scene::{Colour, Frame, Paint, Path, Picture};

const RING: f32 = 4.1;
const GROUP: f32 = 1.28;
const CELL: f32 = 0.105;
const MUTED: Colour = Colour::hex(0x8490b2);

pub struct Map {
    /// The middle of each position, in the printed order.
    pub spots: Vec<Vec2>,
    groups: Vec<Vec<usize>>,
}

/// Each transform has its own line as well as its own colour.
pub fn paint(transform: Transform) -> Paint {
    match transform {
        Transform::FoldOut => Paint::Stroke(MUTED, 0.016),
        Transform::Rectangle => Paint::Stroke(Colour::hex(0x3f83d6), 0.1),
        Transform::StarShift => Paint::Stroke(Colour::hex(0x1fa197), 0.04),
        Transform::LoopShift => Paint::Dashes(Colour::hex(0xb06bd6), 0.04),
        Transform::Twist => Paint::Dashes(Colour::hex(0xc99512), 0.085),
        Transform::Step | Transform::Elbow | Transform::Block => unreachable!("the map is of the Magic"),
    }
}

pub fn legend(transform: Transform) -> Picture {
    let mut picture = Picture::new(Frame::centred(Vec2::new(0.6, 0.2)));
    picture.add(Path::line([Vec2::X * -0.24, Vec2::X * 0.24]), paint(transform));
    picture
}

fn centre(group: usize) -> Vec2 {
    Vec2::from_angle(TAU * (5.0 - 2.0 * group as f32) / 16.0) * RING
}

impl Default for Map {
    /// Going round, groups are joined by a rectangle transform and a star shift in turn.
    fn default() -> Self {
        let network = Network::get();
        let mut groups: Vec<Vec<usize>> = Vec::new();
        let mut next = network.place(&Board::default());
        while let Some(place) = next {
            groups.push(network.group(place));
            let by = if groups.len() % 2 == 1 { Transform::Rectangle } else { Transform::StarShift };
            let is_new = |transition: &&Transition| {
                transition.transform == by && groups.iter().all(|group| !group.contains(&transition.to))
            };
            next = network.transitions[place].iter().find(is_new).map(|transition| transition.to);
        }
        let mut spots = vec![Vec2::ZERO; network.positions.len()];
        for (group, places) in groups.iter().enumerate() {
            for (at, &place) in places.iter().enumerate() {
                let (eighth, radius) = [(0.0, 0.82), (1.0, 0.42), (1.0, 0.98)][at % 3];
                spots[place] =
                    centre(group) + Vec2::from_angle(TAU * (2.0 - (at / 3 * 2) as f32 - eighth) / 8.0) * radius;
            }
        }
        Self { spots, groups }
    }
}

impl Map {
    pub fn frame() -> Frame {
        Frame::centred(Vec2::splat(2.0 * (centre(0).y + GROUP) + 0.2))
    }

    /// Each group's first position, and a target that covers all of the group.
    pub fn group_targets(&self) -> impl Iterator<Item = (usize, Path)> {
        self.groups.iter().enumerate().map(|(at, group)| (group[0], Path::polygon(circle(centre(at), GROUP))))
    }

    pub fn target(&self, place: usize) -> Path {
        Path::polygon(circle(self.spots[place], 0.27))
    }

    /// Where `place` lies in the close view of its group, which is a unit square about the origin. It is spread to
    /// the corners, to leave each position room for its picture.
    pub fn close_spot(&self, place: usize) -> Vec2 {
        let group = self.group_of(place);
        let at = self.groups[group].iter().position(|&other| other == place).expect("it is in its group");
        (self.spots[place] - centre(group)).normalize() * [0.385, 0.18, 0.545][at % 3]
    }

    /// The fold-outs that join the group of `place`, for its positions to be laid over.
    pub fn close_picture(&self, place: usize) -> Picture {
        let mut lines = Path::default();
        for &from in &self.groups[self.group_of(place)] {
            let fold_outs = Network::get().transitions[from].iter().filter(|way| way.transform == Transform::FoldOut);
            fold_outs.for_each(|way| lines.add_line([self.close_spot(from), self.close_spot(way.to)]));
        }
        let mut picture = Picture::new(Frame::centred(Vec2::ONE));
        picture.stroke(lines, MUTED, 0.008);
        picture
    }

    /// Where a label for `place` goes: on its outer side, clear of the lines within its group.
    pub fn flag(&self, place: usize) -> Vec2 {
        let below = self.spots[place].y < centre(self.group_of(place)).y - 0.1;
        self.spots[place] + Vec2::Y * if below { -0.46 } else { 0.33 }
    }

    fn group_of(&self, place: usize) -> usize {
        self.groups.iter().position(|group| group.contains(&place)).expect("every position is in a group")
    }

    /// `route` is the places along the reader's route, and `chosen` the one whose transforms stand out.
    pub fn picture(&self, route: &[usize], chosen: usize) -> Picture {
        let network = Network::get();
        let mut picture = Picture::new(Self::frame());
        let group_of = |place| self.group_of(place);
        for (group, places) in self.groups.iter().enumerate() {
            let mut drawn = Vec::new();
            for transition in places
                .iter()
                .flat_map(|&place| &network.transitions[place])
                .filter(|transition| group_of(transition.to) > group)
            {
                let other = group_of(transition.to);
                if !drawn.contains(&other) {
                    drawn.push(other);
                    let out = (centre(other) - centre(group)).normalize() * (GROUP + 0.06);
                    let is_own = [group, other].contains(&group_of(chosen));
                    let paint = paint(transition.transform).faded(if is_own { 100 } else { 28 });
                    picture.add(Path::line([centre(group) + out, centre(other) - out]), paint);
                }
            }
            picture.fill(
                Path::polygon(circle(centre(group), GROUP)),
                MUTED.faded(if group == group_of(chosen) { 24 } else { 12 }),
            );
        }
        let (mut fold_outs, mut shapes) = (Path::default(), Path::default());
        for (place, position) in network.positions.iter().enumerate() {
            for transition in network.transitions[place]
                .iter()
                .filter(|transition| transition.transform == Transform::FoldOut && transition.to > place)
            {
                fold_outs.add_line(self.between(place, transition.to, 0.22));
            }
            let board = position.board();
            let middle = board.bounds().1.as_vec3().truncate() / 2.0;
            for tile in board.tiles() {
                let at = self.spots[place] + (board.centre(tile).as_vec3().truncate() - middle) * CELL / 2.0;
                shapes.add_polygon(
                    [Vec2::ONE, Vec2::new(-1.0, 1.0), -Vec2::ONE, Vec2::new(1.0, -1.0)]
                        .map(|corner| at + corner * CELL * 0.44),
                );
            }
        }
        picture.add(fold_outs, paint(Transform::FoldOut));
        picture.fill(shapes, Colour::hex(0x6b7aa6));
        for transition in &network.transitions[chosen] {
            picture.add(self.target(transition.to), Paint::Stroke(paint(transition.transform).colour(), 0.03));
        }
        picture.stroke(self.target(chosen), Colour::ACCENT, 0.06);
        for leg in route.windows(2) {
            picture.arrow(&self.between(leg[0], leg[1], 0.27), Colour::ACCENT, 0.045, false);
        }
        picture
    }

    /// The [`Self::picture`] for an article, where nothing can be pressed: the places along the route have their numbers.
    pub fn numbered_picture(&self, route: &[usize], chosen: usize) -> Picture {
        let mut picture = self.picture(route, chosen);
        for &place in route.iter().chain(route.is_empty().then_some(&chosen)) {
            let (at, mut digits) = (self.spots[place] + Vec2::splat(0.3), Path::default());
            digits.add_text(&(place + 1).to_string(), at, 0.19, &|point| point);
            picture.fill(Path::polygon(circle(at, 0.22)), Colour::ACCENT);
            picture.stroke(digits, Colour::WHITE, 0.035);
        }
        picture
    }

    fn between(&self, from: usize, to: usize, clearance: f32) -> [Vec2; 2] {
        let out = (self.spots[to] - self.spots[from]).normalize_or_zero() * clearance;
        [self.spots[from] + out, self.spots[to] - out]
    }
}
