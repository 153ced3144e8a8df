//! A cube in the middle of a lesson, and the steps taken so far.

use super::step::undoes_a_turn;
use super::{Case, NamedOperation, Part, Stage, Step};
use crate::cube::colours::RealCube;
use crate::cube::model::holds;
use crate::cube::solve::turned;
use crate::cube::{Cube, Face, Move, Place, Size, Slices, Turn};

/// The four sides, each to the left of the next.
pub const SIDES: [Face; 4] = [Face::F, Face::R, Face::B, Face::L];

/// Names a corner or a whole edge: by the faces that it lies on, or by its colours.
pub type Piece = Vec<Face>;

/// Here a colour is the face that it belongs on as the cube is held now, so a turn of the whole cube renames them.
#[derive(Clone)]
pub struct Pupil {
    pub size: Size,
    pub stage: Stage,
    pub steps: Vec<Step>,
    pub colours: Vec<Face>,
    /// For each colour, what it was when the lesson began.
    given: [Face; 6],
    pub first_colour: Face,
    /// All the moves so far.
    effect: Cube,
    /// Those since the last step.
    parts: Vec<Part>,
    has_extra_hold: bool,
    watched: Vec<Place>,
    built: Vec<Place>,
    /// The cube when the stickers were pointed out, and when the first operation began.
    cubes_seen: Vec<Cube>,
    /// The cube when the step that is under way opened.
    opening: Cube,
    /// Settles the choices that make no difference to the method.
    variant: u64,
}

impl Pupil {
    pub fn new(cube: &RealCube, first_colour: Face, variant: u64) -> Self {
        Self {
            size: cube.size,
            stage: Stage::Middles,
            steps: Vec::new(),
            colours: cube.colours.clone(),
            given: Face::ALL.map(|face| cube.scheme.colour(face)),
            first_colour: cube.scheme.face(first_colour),
            effect: Cube::solved(cube.size),
            parts: Vec::new(),
            has_extra_hold: false,
            watched: Vec::new(),
            built: Vec::new(),
            cubes_seen: Vec::new(),
            opening: Cube::solved(cube.size),
            variant,
        }
    }

    /// The four sides, in the order in which to look for work. The first variant begins with the front.
    pub fn sides(&self) -> [Face; 4] {
        let mut sides = SIDES;
        sides.rotate_left(self.whim(0));
        sides
    }

    /// From 0 to 3, for one choice of this step. In the first variant it is always 0.
    pub fn whim(&self, choice: usize) -> usize {
        let seed = self.variant << 32 | (self.steps.len() << 8 | choice) as u64;
        if self.variant == 0 { 0 } else { fastrand::Rng::with_seed(seed).u8(..4).into() }
    }

    /// Whether the first of `moves` would take back the last turn.
    pub fn would_undo(&self, moves: &[Move]) -> bool {
        let made = self
            .steps
            .last()
            .into_iter()
            .flat_map(Step::moves)
            .chain(self.parts.iter().flat_map(|part| part.moves.clone()));
        undoes_a_turn(self.size, made.chain(moves.iter().copied().take(1)))
    }

    /// Turns the whole cube, if `operation` would otherwise begin by taking back the last turn. Returns whether it did.
    pub fn avoid_undoing(&mut self, operation: NamedOperation) -> bool {
        self.has_extra_hold = self.would_undo(&operation.moves(self.size));
        if self.has_extra_hold {
            self.hold(Face::U, Face::R);
        }
        self.has_extra_hold
    }

    /// What `colour` was when the lesson began, which is how a [`Case`] has it.
    pub fn given(&self, colour: Face) -> Face {
        self.given[colour as usize]
    }

    pub fn all_given(&self, colours: &[Face]) -> Vec<Face> {
        colours.iter().map(|&colour| self.given(colour)).collect()
    }

    /// The stickers on `face` of the piece that lies at `location`.
    fn stickers_on(&self, face: Face, location: &[Face]) -> impl Iterator<Item = Place> {
        let first = self.size.place(face, 0, 0);
        (first..first + self.size.get().pow(2)).filter(move |&place| {
            let faces = self.size.cubelet(place).faces();
            faces.len() == location.len() && faces.iter().all(|face| location.contains(face))
        })
    }

    pub fn stickers(&self, location: &[Face]) -> Vec<Place> {
        location.iter().flat_map(|&face| self.stickers_on(face, location)).collect()
    }

    /// What the piece at `location` shows on each of its faces.
    pub fn piece_at(&self, location: &[Face]) -> Piece {
        location.iter().filter_map(|&face| Some(self.colours[self.stickers_on(face, location).next()?])).collect()
    }

    pub fn is_home(&self, location: &[Face]) -> bool {
        self.stickers(location).iter().all(|&place| self.colours[place] == self.size.face(place))
    }

    /// Whether every sticker of the edge at `location` matches its neighbours on the same face.
    pub fn is_joined(&self, location: &[Face]) -> bool {
        let shown = location.iter().zip(self.piece_at(location));
        shown.into_iter().all(|(&face, colour)| self.stickers_on(face, location).all(|own| self.colours[own] == colour))
    }

    /// Says which face each colour is to belong on from now.
    pub fn rename(&mut self, faces: [Face; 6]) {
        self.colours.iter_mut().for_each(|colour| *colour = faces[*colour as usize]);
        self.first_colour = faces[self.first_colour as usize];
        for (face, given) in faces.into_iter().zip(self.given) {
            self.given[face as usize] = given;
        }
    }

    /// Turns the whole cube to bring these two faces to the top and the front.
    pub fn hold(&mut self, top: Face, front: Face) {
        let fits = |faces: &[Face; 6]| (faces[top as usize], faces[front as usize]) == (Face::U, Face::F);
        let (moves, faces) = holds(self.size).into_iter().find(|(_, faces)| fits(faces)).expect("they are neighbours");
        self.turn(&moves);
        self.rename(faces);
        self.shorten_hold();
    }

    /// Writes the turns of the whole cube that have just been made as the fewest that do the same.
    fn shorten_hold(&mut self) {
        let size = self.size;
        let Some(Part { operation: None, moves }) = self.parts.last_mut() else { return };
        let first = moves.iter().rposition(|step| step.slices != Slices::all(size)).map_or(0, |last| last + 1);
        let carried = |face: Face| moves[first..].iter().fold(size.centre(face), |place, step| step.carry(size, place));
        let faces = Face::ALL.map(|face| size.face(carried(face)));
        moves.truncate(first);
        moves.extend(holds(size).into_iter().filter(|hold| hold.1 == faces).flat_map(|hold| hold.0));
        self.parts.retain(|part| !part.moves.is_empty());
    }

    /// Turns the top by the least that makes `is_ready` true, which some turn must.
    pub fn turn_top_until(&mut self, is_ready: impl Fn(&Self) -> bool) {
        let quarters = (0..4).find(|&quarters| self.trying(&turns(Face::U, quarters), &is_ready));
        self.turn(&turns(Face::U, quarters.expect("some turn of the top does it")));
    }

    /// What `look` would see after `moves`.
    pub fn trying<T>(&mut self, moves: &[Move], look: impl Fn(&Self) -> T) -> T {
        let colours = turned(self.size, &self.colours, moves);
        let before = std::mem::replace(&mut self.colours, colours);
        let seen = look(self);
        self.colours = before;
        seen
    }

    /// Moves that need no learning.
    pub fn turn(&mut self, moves: &[Move]) {
        if !moves.is_empty() {
            self.make(Part { operation: None, moves: moves.to_vec() });
        }
    }

    pub fn perform(&mut self, operation: NamedOperation) {
        if self.cubes_seen.len() == 1 {
            self.cubes_seen.push(self.effect.clone());
        }
        self.make(Part { operation: Some(operation), moves: operation.moves(self.size) });
    }

    fn make(&mut self, part: Part) {
        self.colours = turned(self.size, &self.colours, &part.moves);
        part.moves.iter().for_each(|&step| self.effect.turn(step));
        match self.parts.last_mut() {
            Some(last) if last.operation.is_none() && part.operation.is_none() => last.moves.extend(part.moves),
            _ => self.parts.push(part),
        }
    }

    /// Points out the cubelets that have these stickers, for the step that is under way.
    pub fn watch(&mut self, stickers: &[Place]) {
        let whole = stickers.iter().flat_map(|&place| self.size.cubelet(place).places());
        self.watched = whole.map(|place| self.effect.home(place)).collect();
        let built = (0..self.size.stickers()).filter(|&place| self.is_built(place));
        self.built = built.map(|place| self.effect.home(place)).collect();
        self.cubes_seen = vec![self.effect.clone()];
    }

    pub fn watch_pieces(&mut self, locations: &[Piece]) {
        self.watch(&locations.iter().flat_map(|location| self.stickers(location)).collect::<Vec<_>>());
    }

    fn is_built(&self, place: Place) -> bool {
        let location = self.size.cubelet(place).faces();
        let is_home = self.colours[place] == self.size.face(place);
        match (self.stage, location.len()) {
            (Stage::TurnBack, _) => false,
            // The centres say which face is which.
            (_, 1) if self.size.has_centres() && place == self.size.centre(location[0]) => true,
            (Stage::Middles, 1) => is_home && (location == [Face::U] || self.is_home(&location)),
            (_, 1) => true,
            (Stage::Edges, 2) => self.is_joined(&location),
            (Stage::Middles | Stage::Edges, _) | (Stage::Cross, 3) => false,
            (Stage::Cross | Stage::BottomCorners, _) => location.contains(&Face::D) && self.is_home(&location),
            // The top cross stays, though its edges are not home yet.
            (Stage::PlaceCorners | Stage::TwistCorners, 2) if self.size.face(place) == Face::U => true,
            (Stage::TopEdges, _) => true,
            _ => !location.contains(&Face::U) && self.is_home(&location),
        }
    }

    /// Ends a step, if any moves were made.
    pub fn end_step(&mut self, case: Case) {
        if self.parts.is_empty() {
            return;
        }
        let opening = std::mem::replace(&mut self.opening, self.effect.clone());
        let sights: Vec<&Cube> = self.cubes_seen.iter().rev().collect();
        let in_view = self.best_view(&[Face::F], &sights);
        let opening_view = self.best_view(&[Face::F, Face::B], &[&[&opening][..], &sights].concat());
        let (parts, watched, built) = (std::mem::take(&mut self.parts), self.watched.clone(), self.built.clone());
        let has_extra_hold = std::mem::take(&mut self.has_extra_hold);
        self.steps.push(Step { stage: self.stage, case, parts, has_extra_hold, watched, built, opening_view, in_view });
    }

    /// The view with one of `fronts` that shows most of the watched cubelets, in the first of `sights` above all.
    fn best_view(&self, fronts: &[Face], sights: &[&Cube]) -> [Face; 3] {
        let hidden = |view: &[Face; 3], sight: &Cube| {
            let watched = (0..self.size.stickers()).filter(|&place| self.watched.contains(&sight.home(place)));
            watched.filter(|&place| !self.size.cubelet(place).faces().iter().any(|face| view.contains(face))).count()
        };
        let corners = [[Face::U, Face::R], [Face::U, Face::L], [Face::D, Face::R], [Face::D, Face::L]];
        let views = fronts.iter().flat_map(|&front| corners.map(|[level, side]| [level, side, front]));
        let cost = |view: &[Face; 3]| {
            let hidden: Vec<usize> = sights.iter().map(|sight| hidden(view, sight)).collect();
            // The back is shown only if nothing else will do.
            (hidden[0] == self.watched.len(), view[2] == Face::B, hidden)
        };
        views.min_by_key(cost).expect("there are views")
    }
}

/// No move, or one.
pub fn turns(face: Face, quarters: usize) -> Vec<Move> {
    Turn::of(quarters).map(|turn| Move { face, slices: Slices::OUTER, turn }).into_iter().collect()
}

/// The side that is to the right of `side`.
pub fn right_of(side: Face) -> Face {
    Face::toward(Face::D.carry(side.normal()))
}
