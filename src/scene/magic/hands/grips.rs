//! Every edge that shows, and the moves that belong to each.

use glam::Vec2;

use super::choice::{Choice, Kind};
use super::grip::{Answer, Grip};
use crate::magic::{Board, Edge, Fold, Moves, Offer, Side, State, Tile, Tiles, Transform, Vector, Way};
use crate::scene::magic::figure::{Figure, direction};
use crate::scene::magic::slab::LAYER;
use crate::scene::{Camera, Plane, units};

/// From the middle of a tile to the middle of a triangle.
const SPOT: f32 = 0.32;
/// A grip is clear if presses this far round its spot still come to it.
const ROOM: f32 = 0.06;
/// A press this far outside the toy still takes its nearest edge.
const REACH: f32 = 0.3;

/// The move that a hint or a walkthrough points at.
#[derive(Clone, Copy)]
pub(super) struct Pointed {
    pub fold: Fold,
    pub after: State,
}

pub struct Grips {
    /// Four to a face, and the nearest face first.
    pub all: Vec<Grip>,
    /// Every legal move, under the names that a list of them gives.
    pub listed: Vec<Vec<Fold>>,
    pub(super) offers: Vec<Offer>,
    pub(super) pointed: Option<Pointed>,
    /// Among equal grips for a move, the nearest to this is shown. It is where any arrow begins.
    focus: Vec2,
    pub(super) camera: Camera,
    pitch: f32,
}

impl Figure {
    /// `pointed` is a hint's or a walkthrough's next move, which can be made even if it is not of
    /// the kind on offer.
    pub fn grips(&self, pointed: Option<Fold>) -> Grips {
        let board = &self.board;
        let moves = match self.look.view {
            Some(_) => Moves::SOLID,
            None => Moves { shears: self.offers_shears(), ..Moves::HALF },
        };
        let mut offers = board.offers(moves);
        let pointed = pointed.and_then(|fold| Some(Pointed { fold, after: board.play(fold).ok()?.state() }));
        let mut listed: Vec<Fold> = match self.look.view {
            Some(_) => board.legal_pairs(moves).into_iter().map(smaller).collect(),
            None => board.flaps(moves),
        };
        // A flap is taken by itself, and not by all the rest of the puzzle. A shear is taken by its shorter sides.
        offers.retain(|offer| match offer.fold.shear {
            true => 2 * offer.motion.tiles.len() <= board.size(),
            false => self.look.view.is_some() || listed.contains(&offer.fold),
        });
        let pointed_offer = pointed.and_then(|pointed| board.offer(pointed.fold));
        offers.extend(pointed_offer.filter(|pointed| !pointed.fold.is_whole() && !offers.contains(pointed)));
        listed.extend(self.look.view.map_or(Vec::new(), |_| board.compounds()));
        listed.extend(pointed.map(|pointed| pointed.fold).filter(|fold| !listed.contains(fold)));

        let arrow =
            |pointed: Pointed| Some(self.arrow_ends(&board.play_in_place(pointed.fold).ok()?, pointed.fold.tiles?));
        let focus = pointed.and_then(arrow).map_or(Vec2::ZERO, |[from, _]| from);
        let listed = listed.into_iter().map(|fold| vec![fold]).collect();
        let mut grips =
            Grips { all: self.bare_grips(), listed, offers, pointed, focus, camera: self.camera, pitch: self.pitch };
        // Seen nearly edge on, no grip has room to spare.
        let room = if (0..grips.all.len()).any(|at| grips.is_clear(at, ROOM)) { ROOM } else { 0.0 };
        for at in 0..grips.all.len() {
            grips.all[at].is_clear = grips.is_clear(at, room);
            grips.all[at].choices = grips.choices_at(board, &grips.all[at]);
            grips.all[at].is_spine = grips.is_spine(board, &grips.all[at]);
        }
        grips.attach_unreachable_moves(self);
        grips.add_compounds(self);
        if self.look.view.is_none() {
            grips.add_fold_outs(board);
        }
        grips
    }

    fn bare_grips(&self) -> Vec<Grip> {
        let shown = self.grips_of_faces(true);
        // Seen edge on from between its layers, a stack shows only faces that other layers cover.
        if shown.is_empty() { self.grips_of_faces(false) } else { shown }
    }

    fn grips_of_faces(&self, skips_covered: bool) -> Vec<Grip> {
        let mut grips = Vec::new();
        for slab in self.back_to_front().into_iter().rev() {
            let (body, pose) = (slab.body(), self.board.pose(slab.tile));
            let normal = if self.camera.sees(body.origin, body.normal()) { body.normal() } else { -body.normal() };
            if skips_covered && self.is_covered(slab, normal) {
                continue;
            }
            for out in Edge::ALL.map(|edge| pose.toward(edge)) {
                let up = direction(out);
                let face = Plane { origin: body.origin + normal * LAYER / 2.0, right: up.cross(normal), up };
                let place = |x, y| self.camera.project(face.at(Vec2::new(x, y)));
                grips.push(Grip {
                    tile: slab.tile,
                    out,
                    face,
                    spot: place(0.0, SPOT),
                    ends: [place(-0.45, 0.5), place(0.45, 0.5)],
                    is_clear: false,
                    is_free: self.board.tiles_at(self.board.centre(slab.tile) + out * 2).is_empty(),
                    is_spine: false,
                    depth: self.board.stack(slab.tile).len(),
                    choices: Vec::new(),
                });
            }
        }
        grips
    }
}

fn smaller(both: [Fold; 2]) -> Fold {
    std::cmp::min_by_key(both[1], both[0], |fold| fold.tiles.map(Tiles::len))
}

/// From the hinge that `offer` turns the stack of `tile` about, to that stack, if any of it turns.
pub(super) fn arm(board: &Board, offer: &Offer, tile: Tile) -> Option<Vector> {
    let lever = offer.motion.lever(board, (offer.motion.tiles & board.stack(tile)).first()?);
    let spin = offer.motion.axis.spin;
    Some(lever - spin * spin.dot(lever))
}

pub(super) fn kind(offer: &Offer, arm: Vector, face: Plane) -> Kind {
    match direction(offer.motion.axis.spin.cross(arm)).dot(face.normal()) {
        _ if offer.fold.shear => Kind::Shear,
        rise if rise > 0.0 => Kind::Toward,
        _ => Kind::Away,
    }
}

impl Grips {
    /// The grip at a point of the picture, and whether the point is outside the toy.
    pub fn at(&self, point: Vec2) -> Option<(usize, bool)> {
        // How far out the point is, toward the edge of each grip whose triangle it could be in.
        let outward = |grip: &Grip| self.camera.pick(point, grip.face).filter(|at| at.x.abs() <= at.y).map(|at| at.y);
        let found = || self.all.iter().enumerate().filter_map(|(at, grip)| Some((at, outward(grip)?)));
        let within = |limit: f32| found().filter(move |&(_, far)| far <= limit);
        if let Some((at, _)) = within(0.5).next().or_else(|| within(self.pitch / 2.0 + 0.02).next()) {
            return Some((at, false));
        }
        within(0.5 + REACH).min_by_key(|&(_, far)| units(far)).map(|(at, _)| (at, true))
    }

    /// As [`Self::at`], but a press on a seam means the smaller of the two flaps that it joins, or at the seam's
    /// end the outer edge.
    pub fn aimed_at(&self, point: Vec2) -> Option<(usize, bool)> {
        let (at, is_outside) = self.at(point)?;
        let is_on_edge = |grip: &Grip| {
            self.camera.pick(point, grip.face).is_some_and(|at| at.x.abs() < 0.5 && (0.44..0.75).contains(&at.y))
        };
        let is_outer_edge = |grip: &Grip| {
            let is_near = self.camera.pick(point, grip.face).is_some_and(|at| at.y > 0.25);
            grip.tile == self.all[at].tile && grip.is_free && !grip.choices.is_empty() && is_near
        };
        if let Some(outer) = self.all.iter().position(is_outer_edge).filter(|_| !self.all[at].is_free) {
            return Some((outer, false));
        }
        let own = self.all[at].likeliest(Kind::Toward).filter(|_| is_on_edge(&self.all[at]));
        let is_smaller = |other: &Grip| {
            let size = |choice: &Choice| choice.folds[0].tiles.map(Tiles::len);
            let pair = other.likeliest(Kind::Toward).zip(own).filter(|_| other.is_clear && is_on_edge(other));
            pair.is_some_and(|(other, own)| other.after == own.after && size(other) < size(own))
        };
        Some((self.all.iter().position(is_smaller).unwrap_or(at), is_outside))
    }

    /// The grip to show for a move: if there is one, where a plain press makes it by that name.
    pub fn home_of(&self, folds: &[Fold], after: State) -> Option<usize> {
        let named_kind = match folds {
            [Fold { shear: false, way: Way::Flip(_, Side::Under), .. }] => Kind::Away,
            [Fold { shear: true, .. }] => Kind::Shear,
            [Fold { way: Way::Compound(_), .. }] => Kind::Compound,
            _ => Kind::Toward,
        };
        let rank = |grip: &Grip| {
            let own = grip.choices.iter().find(|choice| choice.folds == folds);
            let choice = own.or_else(|| grip.choices.iter().find(|choice| choice.after == after))?;
            let is_direct = grip.answer(named_kind) == Answer::Make(choice);
            Some((
                !grip.is_clear,
                own.is_none(),
                !is_direct,
                choice.kind != named_kind,
                // Only an outer edge folds at a single tap, unless it is pointed at.
                !grip.is_free && !choice.is_pointed,
                units(grip.spot.distance(self.focus)),
            ))
        };
        (0..self.all.len()).filter_map(|at| Some((rank(&self.all[at])?, at))).min().map(|(_, at)| at)
    }

    pub fn at_far_right(&self) -> usize {
        (0..self.all.len()).max_by_key(|&at| units(self.all[at].spot.x)).expect("some face shows")
    }

    /// Where to press for the move that is pointed at.
    pub fn pointed_home(&self) -> Option<usize> {
        self.pointed.and_then(|pointed| self.home_of(&[pointed.fold], pointed.after))
    }

    /// The grip after `from` in a direction. Either axis goes round all the edges that do something
    /// of their own.
    pub fn next(&self, from: Option<usize>, toward: Vec2) -> Option<usize> {
        let is_stop = |&at: &usize| {
            let grip = &self.all[at];
            let nearness = |other: usize| (units(self.all[other].spot.length()), other);
            let is_twin = |other: usize| self.all[other].is_clear && self.all[other].choices == grip.choices;
            let is_repeat = (0..self.all.len()).any(|other| is_twin(other) && nearness(other) < nearness(at));
            grip.is_clear && !grip.choices.is_empty() && !is_repeat
        };
        let order = |at: usize| (units(self.all[at].spot.dot(toward)), units(self.all[at].spot.perp_dot(toward)));
        let stops = (0..self.all.len()).filter(is_stop);
        // What lies ahead comes first, and then it goes round to the far end.
        stops.min_by_key(|&at| (order(at) <= from.map_or((0, 0), order), order(at)))
    }

    fn is_clear(&self, at: usize, room: f32) -> bool {
        let grip = &self.all[at];
        let around = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| grip.spot + way * room);
        around.into_iter().all(|point| self.at(point) == Some((at, false)))
    }

    fn choice(&self, board: &Board, offer: &Offer, tile: Tile, kind: Kind) -> Choice {
        Choice {
            layers: (offer.motion.tiles & board.stack(tile)).len(),
            ..self.whole_choice(offer.fold, offer.after, kind)
        }
    }

    /// A move that takes no layers off a stack.
    fn whole_choice(&self, fold: Fold, after: State, kind: Kind) -> Choice {
        // Either side of a hinge could swing, and it must be the one that is outlined.
        let pointed = self.pointed.filter(|pointed| pointed.after == after);
        let folds = vec![pointed.map_or(fold, |pointed| pointed.fold)];
        Choice { folds, kind, layers: 0, after, is_pointed: pointed.is_some() }
    }

    fn is_spine(&self, board: &Board, grip: &Grip) -> bool {
        let opens_here = |offer: &Offer| !offer.fold.shear && arm(board, offer, grip.tile) == Some(-grip.out);
        let parts_stack = |offer: &Offer| !(board.stack(grip.tile) - offer.motion.tiles).is_empty();
        // Where a whole stack crosses to a neighbour, the strings between them show the hinge.

        self.offers.iter().any(|offer| opens_here(offer) && (grip.is_free || parts_stack(offer)))
    }

    /// The moves that hinge on the grip's edge. A free edge that has none lifts its flap from the far side.
    fn choices_at(&self, board: &Board, grip: &Grip) -> Vec<Choice> {
        let turning_about = |wanted: Vector| {
            let offers = self.offers.iter().filter(move |offer| arm(board, offer, grip.tile) == Some(wanted));
            offers.map(move |offer| self.choice(board, offer, grip.tile, kind(offer, wanted, grip.face)))
        };
        let mut choices: Vec<Choice> = turning_about(-grip.out).collect();
        for half_tiles in (1..board.size() as i8).step_by(2) {
            if grip.is_free && choices.iter().all(|choice| choice.kind == Kind::Shear) {
                choices.extend(turning_about(grip.out * half_tiles).filter(|choice| choice.kind != Kind::Shear));
            }
        }
        let turn = self.pointed.filter(|pointed| pointed.fold.is_whole());
        choices.extend(turn.map(|turn| self.whole_choice(turn.fold, turn.after, Kind::Hidden)));
        let mut in_order = Vec::new();
        for choice in choices {
            insert(&mut in_order, choice);
        }
        in_order
    }

    /// A move whose own edges are all covered is offered on the visible edge nearest to its tiles.
    fn attach_unreachable_moves(&mut self, figure: &Figure) {
        let board = &figure.board;
        for folds in &self.listed {
            let Some(offer) = self.offers.iter().find(|offer| offer.fold == folds[0]) else { continue };
            let has_it = |grip: &Grip| grip.is_clear && grip.choices.iter().any(|choice| choice.after == offer.after);
            if self.all.iter().any(has_it) {
                continue;
            }
            let tiles = offer.motion.tiles;
            let middle =
                tiles.iter().map(|tile| figure.course(offer.motion, tile).0).sum::<Vec2>() / tiles.len() as f32;
            let at = self.nearest_grip(board, tiles, middle);
            let kind = if offer.fold.shear { Kind::Shear } else { Kind::Hidden };
            let choice = self.choice(board, offer, self.all[at].tile, kind);
            insert(&mut self.all[at].choices, choice);
        }
    }

    /// All the hinges take part, so every edge has them. But a plain press makes the one that is
    /// pointed at, so that keeps to its guided tile.
    fn add_compounds(&mut self, figure: &Figure) {
        let board = &figure.board;
        for folds in &self.listed {
            let Some((guided, _)) = folds[0].as_compound() else { continue };
            let after = board.play(folds[0]).expect("only legal moves are listed").state();
            let choice = self.whole_choice(folds[0], after, Kind::Compound);
            let nearest = self.nearest_grip(board, guided.into(), self.focus);
            for (at, grip) in self.all.iter_mut().enumerate() {
                if !choice.is_pointed || at == nearest || grip.tile == guided {
                    insert(&mut grip.choices, choice.clone());
                }
            }
        }
    }

    /// The same with single moves only.
    pub fn without_fold_outs(mut self) -> Self {
        self.listed.retain(|folds| folds.len() == 1);
        self.all.iter_mut().for_each(|grip| grip.choices.retain(|choice| choice.kind != Kind::FoldOut));
        self
    }

    pub fn has_compounds(&self) -> bool {
        self.listed.iter().any(|folds| folds[0].as_compound().is_some())
    }

    /// If it can be, it is clear, and on one of `tiles`.
    fn nearest_grip(&self, board: &Board, tiles: Tiles, point: Vec2) -> usize {
        let distance = |&at: &usize| {
            let grip = &self.all[at];
            (!grip.is_clear, (tiles & board.stack(grip.tile)).is_empty(), units(grip.spot.distance(point)))
        };
        (0..self.all.len()).min_by_key(distance).expect("some face shows")
    }

    fn add_fold_outs(&mut self, board: &Board) {
        for way in board.maneuvers(Transform::FoldOut) {
            let is_pulled = |grip: &&mut Grip| (grip.tile, grip.out) == (way.grip.0, way.grip.1.vector());
            let grip = self.all.iter_mut().find(is_pulled).expect("an open puzzle shows every edge");
            let (folds, after) = (way.folds, way.result.state());
            self.listed.push(folds.clone());
            insert(&mut grip.choices, Choice { folds, kind: Kind::FoldOut, layers: 1, after, is_pointed: false });
        }
    }
}

/// Keeps the choices in order, with each shear only once.
fn insert(choices: &mut Vec<Choice>, choice: Choice) {
    let order = |choice: &Choice| (choice.kind, choice.layers, choice.folds[0].tiles.map(Tiles::len));
    if !choices.iter().any(|other| (other.kind, other.after) == (choice.kind, choice.after)) {
        choices.insert(choices.partition_point(|other| order(other) <= order(&choice)), choice);
    }
}
