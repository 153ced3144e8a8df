//! Each step is held to its own sentence, with the cube looked at as a reader would: by colours.

use std::collections::BTreeSet;

use crate::cube::{
    Face, NamedOperation, Operation, PartialFacelets, Place, RealCube, Scheme, Stage, Step, random_state, teach,
};
use crate::play::cube::lesson::{self, Lesson};
use crate::play::cube::{Action, Config, CubeSession, Found, Guide, Job, Rewrite, Script};
use crate::play::{Command, Cue, Outcome, Session, link};
use crate::scene::cube::{Emphasis, Style};
use crate::words::cube::{ColourNames, advice};

use super::support::{mag, size};

const SIDES: [Face; 4] = [Face::F, Face::R, Face::B, Face::L];

/// A cube as it is seen, and where each sticker began.
#[derive(Clone)]
struct Seen {
    colours: PartialFacelets,
    origins: Vec<Place>,
}

impl Seen {
    fn after(&self, step: &Step) -> Self {
        let effect = Operation::of(step.moves(), self.colours.size()).effect();
        let origins = (0..self.origins.len()).map(|place| self.origins[effect.home(place)]).collect();
        Self { colours: self.colours.after(&effect), origins }
    }

    fn colour(&self, place: Place) -> Face {
        self.colours.colours()[place].unwrap()
    }

    fn faces(&self, place: Place) -> Vec<Face> {
        self.colours.size().cubelet(place).faces()
    }

    fn places(&self, origins: &[Place]) -> Vec<Place> {
        (0..self.origins.len()).filter(|&place| origins.contains(&self.origins[place])).collect()
    }

    fn all(&self, is_it: impl Fn(Place, &[Face]) -> bool) -> Vec<Place> {
        (0..self.origins.len()).filter(|&place| is_it(place, &self.faces(place))).collect()
    }

    fn face(&self, place: Place) -> Face {
        self.colours.size().face(place)
    }

    /// Whether stickers that share a face share a colour, and no others do.
    fn agree(&self, places: &[Place]) -> bool {
        let pairs: BTreeSet<_> = places.iter().map(|&place| (self.face(place), self.colour(place))).collect();
        pairs.iter().all(|one| pairs.iter().all(|other| (one.0 == other.0) == (one.1 == other.1)))
    }

    fn is_joined(&self, place: Place) -> bool {
        self.agree(&self.all(|_, faces| faces == self.faces(place)))
    }

    /// The sides whose top edge has the top's colour facing up.
    fn edges_up(&self) -> Vec<Face> {
        let top = self.colour(self.colours.size().centre(Face::U));
        let up = self.all(|place, faces| faces.len() == 2 && self.face(place) == Face::U && self.colour(place) == top);
        SIDES.into_iter().filter(|side| up.iter().any(|&place| self.faces(place).contains(side))).collect()
    }

    fn top_edges_home(&self) -> usize {
        let is_home = |side| self.agree(&self.all(|place, _| self.face(place) == side));
        SIDES.into_iter().filter(|&side| is_home(side)).count()
    }

    /// The sides that have a top corner on their right with colours that do not belong there.
    fn misplaced_corners(&self) -> usize {
        let size = self.colours.size();
        let belongs = |face: Face| self.colour(size.place(face, size.get() - 1, 0));
        let corners = self.all(|place, faces| faces.len() == 3 && self.face(place) == Face::U);
        let is_placed = |&corner: &Place| {
            let colours: Vec<Face> = size.cubelet(corner).places().into_iter().map(|own| self.colour(own)).collect();
            self.faces(corner).into_iter().all(|face| face == Face::U || colours.contains(&belongs(face)))
        };
        4 - corners.into_iter().filter(is_placed).count()
    }
}

fn assert_does_as_it_says(step: &Step, before: &Seen, after: &Seen) {
    let colours = ColourNames::of(Style::default());
    let sentence = advice(step, after.colours.size(), &colours);
    let says = |words: &str| sentence.contains(words);
    let (watched, size) = (after.places(&step.watched), after.colours.size());
    let kept = after.places(&step.built);
    let is_on_top = watched.iter().all(|&place| after.faces(place).contains(&Face::U));
    if let Some((words, _)) = sentence.split_once(", so ").filter(|_| says("The front edge then belongs")) {
        let cycle = Operation::of(step.parts.last().unwrap().moves.clone(), size).effect();
        let side = if words.ends_with("right") { Face::R } else { Face::L };
        assert!(size.cubelet(cycle.home(size.place(side, 0, 1))).faces().contains(&Face::F), "{sentence}");
    }
    if matches!(step.stage, Stage::PlaceCorners | Stage::TwistCorners) {
        let cross = after.all(|place, faces| faces.len() == 2 && after.face(place) == Face::U);
        assert!(cross.iter().all(|place| kept.contains(place)), "{sentence}");
    }
    let is_in_order = after.agree(&[&kept[..], &watched].concat());
    let middles_of = |cube: &Seen, colour: Face| {
        let kind = |place: Place| size.offset(place).0.abs() + size.offset(place).1.abs();
        let on = |face| {
            cube.all(|own, faces| faces == [face] && cube.colour(own) == colour && kind(own) == kind(watched[0])).len()
        };
        Face::ALL.map(on)
    };
    let holds = match () {
        () if says("trades the two") => {
            let colour = after.colour(watched[0]);
            let held = Operation::of(step.moves().take_while(|own| own.slices().count() == size.get()), size);
            let held = Seen { colours: before.colours.after(&held.effect()), ..before.clone() };
            middles_of(after, colour)[0] > middles_of(&held, colour)[0]
        }
        () if says("brings it halfway") => watched.iter().any(|&place| after.face(place) == Face::U),
        () if says("joins") => watched.iter().all(|&place| after.is_joined(place)),
        () if says("puts it in backwards") => {
            let central = *watched.iter().find(|&&place| size.offset(place).0 * size.offset(place).1 == 0).unwrap();
            let other = size.cubelet(central).places().into_iter().find(|&own| own != central).unwrap();
            let edge =
                after.all(|place, faces| faces == after.faces(central) && after.face(place) == after.face(central));
            let lined_up = Operation::of(
                step.parts.iter().filter(|part| part.operation.is_none()).flat_map(|part| part.moves.clone()),
                size,
            );
            let in_front = before.colours.after(&lined_up.effect());
            let [wing, centre] =
                [(1, 0), (2, 4)].map(|(row, column)| in_front.colours()[size.place(Face::F, row, column)]);
            wing == centre
                && edge.iter().any(|place| watched.contains(place) && after.colour(*place) == after.colour(other))
        }
        () if says("turns that wing round") => {
            let is_central = |&&place: &&Place| size.offset(place).0 * size.offset(place).1 == 0;
            let central = *watched.iter().find(is_central).unwrap();
            let earlier = before.places(&[after.origins[central]])[0];
            let beside =
                before.all(|own, faces| faces == before.faces(earlier) && before.face(own) == before.face(earlier));
            let mut wings = beside.into_iter().filter(|&own| own != earlier).map(|own| before.origins[own]);
            let wing = after.places(&[wings.find(|origin| step.watched.contains(origin)).unwrap()])[0];
            after.faces(wing) == after.faces(central) && after.face(wing) != after.face(central)
        }
        () if says("built first") => watched.iter().any(|&place| {
            after.face(place) == Face::D && says(&format!("The {} layer", colours.get(after.colour(place))))
        }),
        () if says("up to the top") => is_on_top,
        () if says("takes it home") => is_in_order && !is_on_top,
        () if says("turns two of them up") => after.edges_up().len() == 2,
        () if says("turns all four up") => after.edges_up().len() == 4,
        () if says("Flip parity turns it up") => after.edges_up().len() == before.edges_up().len() + 1,
        () if says("two neighbours to swap") => after.misplaced_corners() > 0,
        () if says("repeat Twist") => is_in_order && after.misplaced_corners() == 0,
        () if says("in their places") => after.misplaced_corners() == 0,
        () if says("from solved") => step.moves().count() == 1,
        () if says("then one is home") => after.top_edges_home() > 0,
        () if says("the cube is solved") => after.colours.is_solved(),
        () if says("leaves three for Edge cycle") => after.top_edges_home() == 1,
        () => panic!("no check for {}", sentence),
    };
    assert!(holds, "{}\nfrom {}", sentence, before.colours);

    assert!(step.moves().filter(|own| own.slices().count() == size.get()).count() <= 2, "{}", sentence);
    for name in step.parts.iter().filter_map(|part| Some(part.operation?.to_string())) {
        assert!(says(&name), "{name} is missing from {}", sentence);
    }
    if let Some((_, named)) = sentence.split_once("The ").filter(|_| says(" is on top") || says("but wrongly")) {
        let named = named.split(" is ").next().unwrap();
        assert!(watched.iter().all(|&place| named.contains(colours.get(after.colour(place)))), "{}", sentence);
    }
}

fn assert_keeps_what_was_built(step: &Step, after: &Seen) {
    let is_finished = |place: Place, faces: &[Face]| match faces.len() {
        1 => step.stage > Stage::Middles,
        2 if step.stage > Stage::Cross && faces.contains(&Face::D) => true,
        _ if step.stage > Stage::TwistCorners && (faces.len() == 3 || after.face(place) == Face::U) => true,
        _ if step.stage > Stage::SecondLayer => !faces.contains(&Face::U),
        _ => step.stage > Stage::BottomCorners && faces.contains(&Face::D),
    };
    assert!(after.agree(&after.all(is_finished)), "{:?}", step.case);
    if step.stage > Stage::Edges {
        assert!(after.all(|_, faces| faces.len() == 2).iter().step_by(3).all(|&place| after.is_joined(place)));
    }
}

#[test]
fn each_step_does_what_its_sentence_says_and_keeps_what_was_built() {
    let mut used = Vec::new();
    for (slices, seed) in (2..=5).flat_map(|slices| (0..40).map(move |seed| (slices, seed))) {
        let scheme = Scheme::all().nth(seed as usize * 17).unwrap();
        let colours = PartialFacelets::from(&random_state(size(slices), seed));
        let colours = colours.recoloured(Face::ALL.map(|colour| scheme.face(colour)));
        let facelets = colours.complete().unwrap();
        let mut seen = Seen { colours, origins: (0..size(slices).stickers()).collect() };
        let steps = teach(&RealCube::of(&facelets).unwrap(), Style::default().first_colour()).unwrap();
        assert!(steps.is_sorted_by_key(|step| step.stage));
        for step in &steps {
            let after = seen.after(step);
            assert_does_as_it_says(step, &seen, &after);
            assert_keeps_what_was_built(step, &after);
            used.extend(step.parts.iter().filter_map(|part| part.operation));
            seen = after;
        }
        assert!(seen.colours.is_solved());
        let step = steps.iter().rfind(|step| step.stage == Stage::BottomCorners).unwrap_or(&steps[0]);
        let (mask, homes) =
            (lesson::mask(&facelets, std::slice::from_ref(step)), PartialFacelets::from(&facelets).homes());
        let is_full = |&place: &Place| mask.emphasis(size(slices), homes[place], false) == Emphasis::Full;
        assert_eq!((0..homes.len()).filter(is_full).collect::<BTreeSet<_>>(), step.watched.iter().copied().collect());
    }
    assert!(NamedOperation::ALL.iter().all(|operation| used.contains(operation)));
}

#[test]
fn a_cube_that_is_nearly_solved_has_a_lesson_too() {
    for (slices, text) in
        (2..=5).flat_map(|slices| ["", "U", "D", "R2", "F* R12", "R U R- U-"].map(|text| (slices, text)))
    {
        let mut cube = mag(slices, text).effect();
        let steps =
            teach(&RealCube::of(&cube.facelets().parse().unwrap()).unwrap(), Style::default().first_colour()).unwrap();
        cube.apply(&Operation::of(steps.iter().flat_map(Step::moves), size(slices)));
        assert!(PartialFacelets::from(&crate::cube::Facelets::from(&cube)).is_solved(), "{text} on {slices}");
    }
    let refusal = teach(
        &RealCube::of(&mag(6, "R").effect().facelets().parse().unwrap()).unwrap(),
        Style::default().first_colour(),
    )
    .unwrap_err();
    assert_eq!(refusal.to_string(), "there are lessons for sizes 2 to 5, and this is a 6x6x6");
}

fn ask(job: &Job) -> Found {
    job.run(&mut |_| {}).unwrap()
}

#[test]
fn a_lesson_comes_back_from_its_link_at_its_step_in_either_notation() {
    for slices in 2..=5 {
        let facelets = Some(PartialFacelets::from(&random_state(size(slices), 4)));
        let script = Script { size: size(slices), facelets, guide: Some(Guide::Lesson), ..Script::default() };
        let mut session = CubeSession::from(Config { script, ..Config::default() });
        let job = Job::needed_by(&session).unwrap();
        assert_eq!(session.apply(job.showing(&ask(&job)).unwrap()), Outcome::SameGame);
        assert!(!session.can_undo());
        session.command(Command::Cue(Cue::Scrub(7)));
        session.apply(Action::Rewrite(Rewrite::Translate));

        let mut opened =
            CubeSession::from(link::open::<Config>(&link::write(&session.config()).unwrap()).whole().unwrap());
        let Found::Lesson(_, steps) = ask(&Job::needed_by(&opened).unwrap()) else { panic!() };
        let lesson = Lesson::of(&steps, opened.run()).unwrap();
        let step = lesson.step_at(opened.playback().cursor).unwrap();
        assert!(lesson.ranges[step].contains(&7));
        assert!(lesson.emphasis(step, opened.run()).contains(&Emphasis::Grey));
        opened.apply(Action::Rewrite(Rewrite::Mirror));
        assert_eq!(Lesson::of(&steps, opened.run()), None);
    }
}

#[test]
fn a_solution_keeps_the_typed_scramble_as_its_set_up_and_undo_returns_to_it() {
    let script = Script { moves: "R U2 F".to_owned(), ..Script::default() };
    let mut session = CubeSession::from(Config { script: script.clone(), ..Config::default() });
    let job = Job::Solve(session.to_solve().unwrap());
    assert_eq!(session.apply(job.showing(&ask(&job)).unwrap()), Outcome::NewGame);
    assert_eq!(
        (&*session.script().setup, session.guide(), session.playback().cursor),
        ("R U2 F", Some(Guide::Solution), 0)
    );
    assert!(session.run().facelets(session.length()).is_solved());
    session.command(Command::Undo);
    assert_eq!(session.script(), &script);
}

#[test]
fn a_scramble_of_a_small_cube_leads_to_a_random_state() {
    for slices in [2, 3] {
        let Found::Moves(moves) = ask(&Job::Scramble { size: size(slices), seed: 5 }) else { panic!() };
        let state = PartialFacelets::from(&random_state(size(slices), 5));
        assert!(state.after(&moves.inverse().effect()).is_solved());
    }
}

#[test]
fn a_finished_layer_is_not_announced_as_work_to_do() {
    // Only the top layer is left whole, and then it is turned away from its middles.
    for (turn, usual) in ["", "U", "U*", "U-"].into_iter().flat_map(|turn| [(turn, Face::U), (turn, Face::F)]) {
        let moves = format!("L D L- D L D* L- D- R- D R D F D- F- {turn}");
        let colours: PartialFacelets = mag(3, &moves).effect().facelets().parse().unwrap();
        let steps = teach(&RealCube::of(&colours.complete().unwrap()).unwrap(), usual).unwrap();
        assert!(steps.iter().all(|step| step.stage >= Stage::SecondLayer), "{turn}: {:?}", steps[0]);
        assert!(steps[0].built.len() >= 21, "{turn}");
    }
}
