//! An operation that is ready to play: its start, and the cube at any step.

use std::cell::{OnceCell, RefCell};

use super::goal::{Goal, inspection};
use super::script::Script;
use super::turned_back::TurnedBack;
use crate::cube::{Analysis, Cube, Cycle, Face, Operation, PartialFacelets, Place, whole_turns};
use crate::play::options::Value;
use crate::scene::cube::{Appearance, Emphasis, Mask, Overlay, Style};

/// Farther than this, it is quicker to begin again from the start, where repeats are powers.
const LONGEST_WALK: usize = 32;
/// Of the stickers below the last layer. A pair for the first two layers is well within it, and a scramble is not.
const MOST_MIXED_IN_A_CASE: f32 = 0.25;

pub struct Run {
    pub operation: Operation,
    pub start: Cube,
    /// The colour of each sticker, by its home.
    colours: PartialFacelets,
    mask: Mask,
    goal: Goal,
    /// Each is the face that the goal may take each colour for.
    goal_schemes: Vec<[Face; 6]>,
    /// The last step that was asked for. Playback asks for its neighbours next.
    bookmark: RefCell<(usize, Cube)>,
    analysis: OnceCell<Analysis>,
    turned_back: OnceCell<Option<TurnedBack>>,
    /// With any turn of the whole cube taken out: as the cube is held before the moves, and after them.
    upright: [OnceCell<Analysis>; 2],
    pieces: OnceCell<Vec<Place>>,
    /// By the mask alone, and with what stays dimmed too.
    emphasis: [OnceCell<Vec<Emphasis>>; 2],
}

/// Runs are never changed, so a board need only ask whether it has been given another.
impl PartialEq for Run {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Run {
    /// `setup` and `operation` are what could be read of `script`.
    pub fn new(script: &Script, setup: &Operation, operation: Operation) -> Self {
        let mut start = setup.effect();
        let colours = script.facelets.clone().unwrap_or_else(|| PartialFacelets::solved(script.size));
        let goal = script.goal.clone().unwrap_or(Goal::Solved);
        let goal_schemes = goal.schemes(&colours, &start, &operation);
        if script.ends_solved {
            script.case_rotation(&operation).into_iter().for_each(|step| start.turn(step));
            operation.undo(&mut start);
        }
        Self {
            operation,
            colours,
            mask: script.mask.clone(),
            goal,
            goal_schemes,
            bookmark: RefCell::new((0, start.clone())),
            start,
            analysis: OnceCell::new(),
            turned_back: OnceCell::new(),
            upright: Default::default(),
            pieces: OnceCell::new(),
            emphasis: Default::default(),
        }
    }

    /// The cube after `cursor` moves.
    pub fn cube(&self, cursor: usize) -> Cube {
        let (at, cube) = &mut *self.bookmark.borrow_mut();
        if at.abs_diff(cursor) > LONGEST_WALK {
            cube.clone_from(&self.start);
            self.operation.apply_first(cursor, cube);
        } else {
            let steps = |range: std::ops::Range<usize>| range.filter_map(|index| self.operation.move_at(index));
            steps(*at..cursor)
                .chain(steps(cursor..*at).rev().map(|step| step.inverse()))
                .for_each(|step| cube.turn(step));
        }
        *at = cursor;
        cube.clone()
    }

    pub fn facelets(&self, cursor: usize) -> PartialFacelets {
        self.colours.after(&self.cube(cursor))
    }

    /// A cube's own fields of an element's `state`. `moves` are as they were written.
    pub fn facts(&self, cursor: usize, moves: &str) -> Vec<(&'static str, Value)> {
        let facelets = self.facelets(cursor);
        vec![
            ("facelets", Value::Text(facelets.to_string())),
            ("moves", Value::Text(moves.to_owned())),
            ("solved", Value::Flag(self.is_at_goal(cursor))),
        ]
    }

    /// Whether the cube is solved after `cursor` moves, or else is as its exercise asks.
    pub fn is_at_goal(&self, cursor: usize) -> bool {
        let facelets = self.facelets(cursor);
        self.goal_schemes.iter().any(|&faces| self.goal.is_met_by(&facelets.recoloured(faces)))
    }

    /// How the cube is held for the stages of its mask. A solve often begins by turning its last layer up.
    fn hold_of_stages(&self) -> Cube {
        let size = self.start.size();
        let turning = inspection(&self.operation, size);
        if turning.colour(0) == Face::U {
            return Cube::solved(size);
        }
        let has_own_centres = |turn: &Cube| {
            Face::ALL.map(|face| size.centre(face)).iter().all(|&place| turn.colour(place) == self.start.colour(place))
        };
        let by_centres = whole_turns(size).into_iter().find(has_own_centres).filter(|_| size.has_centres());
        let holds = by_centres.clone().map_or_else(|| whole_turns(size).into_iter().collect(), |hold| vec![hold]);
        // An algorithm can begin with such a turn too, but its case leaves most of the lower layers solved.
        let mixed = self.share_mixed_below(Face::U, &holds);
        let is_only_turned_up = mixed > 0.0 && self.share_mixed_below(turning.colour(0), &holds) == 0.0;
        if mixed <= MOST_MIXED_IN_A_CASE && !is_only_turned_up {
            return Cube::solved(size);
        }
        let mut hold = by_centres.unwrap_or_else(|| Cube::solved(size));
        hold.follow(&turning);
        hold
    }

    /// Of the stickers outside the layer of `last` at the start, by whichever of `holds` leaves the fewest.
    fn share_mixed_below(&self, last: Face, holds: &[Cube]) -> f32 {
        let size = self.start.size();
        let below: Vec<Place> = (0..size.stickers()).filter(|&place| size.cubelet(place).slice(last) > 1).collect();
        let colour = |place| size.face(self.solved_place(self.start.home(place)));
        let mixed = |hold: &Cube| below.iter().filter(|&&place| colour(place) != hold.colour(place)).count();
        holds.iter().map(mixed).min().unwrap_or(0) as f32 / below.len() as f32
    }

    /// What the moves do, less any turn of the whole cube that only hides it.
    pub fn analysis(&self) -> &Analysis {
        self.turned_back().map_or_else(|| self.whole_analysis(), |turned| &turned.before)
    }

    pub fn hides_its_effect_by_turning(&self) -> bool {
        self.turned_back().is_some()
    }

    fn whole_analysis(&self) -> &Analysis {
        self.analysis.get_or_init(|| Analysis::of(&self.operation.effect()))
    }

    fn turned_back(&self) -> Option<&TurnedBack> {
        self.turned_back.get_or_init(|| TurnedBack::of(&self.operation.effect(), self.whole_analysis())).as_ref()
    }

    /// The cycle at `index` of the [`Self::analysis`], as the cube is held after `cursor` moves.
    fn cycle(&self, index: usize, cursor: usize) -> Option<&Cycle> {
        let cycle = self.analysis().cycles.get(index)?;
        match self.turned_back().filter(|_| cursor == self.operation.len()) {
            Some(turned) => turned.at_the_end(cycle),
            None => Some(cycle),
        }
    }

    fn upright_effect(&self, is_after: bool) -> Cube {
        let effect = self.operation.effect();
        let turning_back = effect.whole_turn().inverse();
        let (mut first, second) = if is_after { (turning_back, effect) } else { (effect, turning_back) };
        first.follow(&second);
        first
    }

    fn upright(&self, is_after: bool) -> &Analysis {
        self.upright[usize::from(is_after)].get_or_init(|| Analysis::of(&self.upright_effect(is_after)))
    }

    /// Where the sticker from `home` would be on a solved cube. The two differ if it began with other colours.
    pub fn solved_place(&self, home: Place) -> Place {
        self.pieces.get_or_init(|| self.colours.homes())[home]
    }

    fn masked(&self) -> Vec<Emphasis> {
        let size = self.start.size();
        if self.mask.is_empty() {
            return vec![Emphasis::Full; size.stickers()];
        }
        let mut is_changed = vec![false; size.stickers()];
        if self.mask.tells_changes() {
            let effect = self.upright_effect(false);
            for place in (0..size.stickers()).filter(|&place| effect.colour(place) != size.face(place)) {
                size.cubelet(effect.home(place))
                    .places()
                    .into_iter()
                    .for_each(|own| is_changed[self.start.home(own)] = true);
            }
        }
        let turning_back = self.hold_of_stages().inverse();
        let emphasis = |(home, is_changed)| {
            let solved = self.solved_place(home);
            self.mask.emphasis_as_held(size, solved, turning_back.home(solved), is_changed)
        };
        is_changed.into_iter().enumerate().map(emphasis).collect()
    }

    fn emphasis(&self, dims_what_stays: bool) -> &[Emphasis] {
        self.emphasis[usize::from(dims_what_stays)].get_or_init(|| {
            let mut by_home = self.masked();
            let stays = if dims_what_stays { self.upright(false).stays_as_seen() } else { Vec::new() };
            for home in (0..stays.len()).filter(|&place| stays[place]).map(|place| self.start.home(place)) {
                if by_home[home] == Emphasis::Full {
                    by_home[home] = Emphasis::Dim;
                }
            }
            by_home
        })
    }

    /// After `cursor` moves. `only` singles out one cycle of the [`Self::analysis`] for the arrows.
    pub fn appearance(&self, style: Style, cursor: usize, only: Option<usize>) -> Appearance<'_> {
        // On the way the cubelets are elsewhere, and the cube may be held another way.
        let is_under_way = 0 < cursor && cursor < self.operation.len();
        let cycles = match only.and_then(|index| self.cycle(index, cursor)) {
            Some(cycle) => std::slice::from_ref(cycle),
            None if style.shows(Overlay::Arrows) && !is_under_way => {
                &self.upright(cursor == self.operation.len()).cycles
            }
            None => &[],
        };
        let emphasis = self.emphasis(style.shows(Overlay::Dim) && !self.operation.is_empty());
        Appearance {
            style,
            colours: self.colours.colours(),
            emphasis,
            cycles,
            is_before_cycles: cursor == 0,
            has_upright_letters: false,
        }
    }
}
