//! Seeded walks over every action of both sessions, and the formats that work is saved in.

use std::fmt::Debug;

use fastrand::Rng;

use super::support::{act, challenges, mag, size};
use crate::cube::{Face, Move, Notation, Slices};
use crate::magic::{Board, Method, Moves, Position};
use crate::play::cube::{self, CubeSession, Field};
use crate::play::magic::finder::Finder;
use crate::play::magic::{self, Filters, MagicSession, Purpose, WantedRoute};
use crate::play::stored::Preferences;
use crate::play::stored::Stored;
use crate::play::{Command, Cue, Session};
use crate::scene::magic::Art;

fn command<Move>(random: &mut Rng) -> Command<Move> {
    match random.usize(..6) {
        0 | 1 => Command::Undo,
        2 => Command::Redo,
        3 => Command::Retitle(format!("Title {}\n.", random.u8(..))),
        _ => Command::Cue(Cue::Scrub(random.usize(..6))),
    }
}

fn assert_restores<S: Session<Config: Debug>>(session: &S) {
    let restored = S::restore(&session.save()).unwrap();
    assert_eq!((restored.config(), restored.save()), (session.config(), session.save()));
    assert_eq!((restored.can_undo(), restored.can_redo()), (session.can_undo(), session.can_redo()));
}

fn magic_action(session: &MagicSession, random: &mut Rng) -> magic::Action {
    use magic::Action::*;
    let position = Position::catalog()[random.usize(..96)].board();
    let method = random.choice([Method::Folds, Method::Transforms]).unwrap();
    match random.usize(..20) {
        0..5 => command(random).into(),
        5..9 => magic::Action::fold(&[random.choice(session.board().legal(Moves::HALF)).unwrap()]),
        9 | 10 => magic::Action::fold(session.pointed().as_slice()),
        11 => magic::Action::fold(&[crate::magic::Fold::TURN_OVER]),
        12 => random.choice([Reset, Scramble { seed: 7 }, SquareUp]).unwrap(),
        13 => random.choice([SetTarget(Box::new(position)), SetMethod(method)]).unwrap(),
        14 => ShowTheWay(Box::new(WantedRoute { from: *session.board(), to: position, method, art: Art::Numbers })),
        15 => Restring { mirrored: random.bool() },
        16 => random.choice([CloseWalkthrough, ResumeWalkthrough]).unwrap(),
        _ => Ask(random.choice([Purpose::Hint, Purpose::Walkthrough]).unwrap()),
    }
}

#[test]
fn the_magic_never_loses_folds_and_hints_always_lead_to_its_target() {
    for (seed, config) in (0..).zip(challenges(8).into_iter().step_by(2).chain([magic::Config::default()])) {
        let (mut session, mut random) = (MagicSession::from(config), Rng::with_seed(seed));
        for round in 0..120 {
            let (action, before) = (magic_action(&session, &mut random), session.config());
            let only_moves_about = matches!(
                action,
                magic::Action::Command(Command::Undo | Command::Redo) | magic::Action::Restring { .. }
            );
            act(&mut session, action);
            assert_restores(&session);

            let mut copy = MagicSession::restore(&session.save()).unwrap();
            let keeps_folds = |game: &magic::Game| {
                game.start() == before.game.start() && game.folds().starts_with(before.game.folds())
            };
            let undo_finds_them =
                (0..40).any(|_| keeps_folds(copy.game()) || (copy.apply(Command::Undo.into()), false).1);
            assert!(only_moves_about || undo_finds_them, "seed {seed}, round {round}");

            if round % 10 == 0 {
                let mut copy = MagicSession::restore(&session.save()).unwrap();
                let target: Board = *session.mode().target();
                for _ in 0..60 {
                    act(&mut copy, magic::Action::Ask(Purpose::Hint));
                    let magic::Advice::Next(fold) = *copy.advice() else { break };
                    copy.apply(magic::Action::fold(&[fold]));
                }
                assert_eq!(copy.board().state(), target.state(), "seed {seed}, round {round}");
            }
        }
    }
}

fn cube_action(random: &mut Rng) -> cube::Action {
    use cube::Action::*;
    let face = random.choice(Face::ALL).unwrap();
    let text = random.choice(["R U F* D-", "R U R'", "(R13 U)3 // é\nF", "Rw2", ""]).unwrap().to_owned();
    match random.usize(..14) {
        0..4 => command(random).into(),
        4 | 5 => {
            let field = random.choice([Field::Setup, Field::Moves, Field::Moves]).unwrap();
            Type { field, caret: text.len(), text, selected: random.bool().then(|| 0..random.usize(1..12)) }
        }
        6 | 7 => crate::play::Command::Move {
            what: Move { face, slices: Slices::OUTER, turn: crate::cube::Turn::Half },
            turned: 0.0,
        }
        .into(),
        8 => random
            .choice([
                Resize(size(2)),
                Resize(size(3)),
                ReadAs(Notation::Mag),
                ReadAs(Notation::Standard),
                SwitchTo(Notation::Mag),
                SwitchTo(Notation::Standard),
            ])
            .unwrap(),
        9 => {
            Rewrite(random.choice([cube::Rewrite::Translate, cube::Rewrite::Invert, cube::Rewrite::Simplify]).unwrap())
        }
        10 => random.choice([Reset, Scramble { seed: 3 }, ToggleEndsSolved]).unwrap(),
        11 => StopFollowing,
        _ => Follow {
            facelets: (&mag(3, "").effect()).into(),
            guide: cube::Guide::Solution,
            moves: vec![mag(3, "R R-")],
        },
    }
}

#[test]
fn one_undo_takes_back_any_change_to_a_cube_with_its_place_in_the_playback() {
    let work = |session: &CubeSession| session.script().clone();
    for seed in 0..10 {
        let (mut session, mut random) = (CubeSession::from(cube::Config::default()), Rng::with_seed(seed));
        for _ in 0..200 {
            // A restored session has no run of keystrokes for the next one to join.
            let mut copy = CubeSession::restore(&session.save()).unwrap();
            let (action, before) = (cube_action(&mut random), copy.config());
            session.apply(action.clone());
            if session.is_readable() {
                assert_restores(&session);
            }
            let (work_before, was_readable) = (work(&copy), copy.is_readable());
            // The answer to a request for a guide takes the request's place.
            let is_answer =
                matches!(action, cube::Action::Follow { .. }) && copy.guide().is_some() && copy.length() == 0;
            copy.apply(action.clone());
            if work(&copy) != work_before
                && !is_answer
                && !matches!(action, cube::Action::Command(Command::Undo | Command::Redo))
            {
                copy.apply(Command::Undo.into());
                assert_eq!(work(&copy), work_before, "{action:?}");
                assert!(!was_readable || copy.config() == before, "{action:?}");
            }
        }
    }
}

/// These texts are in people's browsers. Add to them; never change one.
#[test]
fn each_stored_format_is_still_read() {
    let magic = MagicSession::restore(
        "ringfold session 1\n=.p6e626e62.f36g34j.s1.w1.g6e626e62.B1.M0.O1.H1.R1\n<.p6e626e62.f45g.M1.Ta6eae262",
    )
    .unwrap();
    assert_eq!(
        (magic.cost(), magic.mode().route_from(), magic.mode().challenge().unwrap().is_helped),
        (1, Some(1), true)
    );
    let cube = CubeSession::restore(
        "ringfold session 1\n=.n2.omag.mR,U.s1.gsolution.fBUUURRRRFFFFDDDDLLLLBBBB\n<.n3.ostandard.uF",
    )
    .unwrap();
    assert_eq!((cube.playback().cursor, cube.guide().is_some(), cube.to_solve().unwrap().count(Face::B)), (1, true, 5));
    let toys = Preferences::from_text("ringfold toys 1\n.u4.m8,12.kfafaf7c24a0056b4e9f0e4424a4a4a1f4fd8").unwrap();
    assert_eq!(
        ([4, 6, 8].map(|size| toys.is_mirrored(size)), toys.cube_colours.unwrap()[1]),
        ([Some(false), None, Some(true)], 0xc24a00)
    );
    let finder = Finder::from_text("ringfold finder 1\n.y1.a6e626e62-fu.t1,2,3,4,=2F,8,7,6,5.c0").unwrap();
    assert_eq!((finder.answers.len(), finder.typed_board()), (1, Some(Board::default())));
    let filters = Filters::from_text("ringfold filters 1\n.fnortheast.t1.r0.c0.d14.arings").unwrap();
    assert!(filters.pass(&Position::catalog()[48], Some(14)) && !filters.pass(&Position::catalog()[48], Some(12)));
}
