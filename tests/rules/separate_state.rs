//! Games, preferences and figures' designs stay apart.

use super::support::{act, board, embedded, folds, fresh_cube, mag, played, route_of, size, typing};
use crate::cube::Notation;
use crate::magic::{Board, Method, Position};
use crate::play::cube::{self, CubeSession, Guide};
use crate::play::design::Design;
use crate::play::form::Form;
use crate::play::magic::{self, Action, Advice, Game, MagicSession, Purpose, WantedRoute, proof::Claim};
use crate::play::options::{Options, Value};
use crate::play::stored::{EarlierGame, Preferences, migrations};
use crate::play::{Command, Cue, Session, link};
use crate::play::{GameKind, Summary};
use crate::scene::cube::{Layout, Overlay, SCHEMES, Style};
use crate::scene::magic::{Art, Edition, OwnPicture, OwnPictures};

fn design<T: Options>(options: &[(&str, &str)]) -> Design {
    options.iter().fold(Design::default(), |design, &(name, text)| {
        design.with(T::table().iter().find(|spec| spec.name == name).unwrap(), Value::Text(text.to_owned()))
    })
}

fn uploads() -> OwnPictures {
    OwnPictures([OwnPicture::at("data:image/jpeg;base64,AAAA"), None])
}

#[test]
fn a_design_lies_over_an_upload_and_can_be_taken_off() {
    let game = played(magic::Config::default(), [Action::SetUploads(uploads())]).config();
    let pictures = |options| design::<magic::Config>(options).over(&game).config.pictures;
    assert_eq!(pictures(&[("front", "front.jpg")]).0[0], OwnPicture::at("front.jpg"));
    assert_eq!(pictures(&[("front", "front.jpg"), ("front", " ")]), uploads());
    let in_file = design::<magic::Config>(&[("front", "front.jpg")]).for_form::<magic::Config>(Form::Picture);
    assert_eq!(in_file.over(&game).config.pictures, uploads());
}

#[test]
fn folds_that_miss_a_designed_goal_are_no_way_to_it() {
    let options = [("folds", "4,5 left over\n1,8 right over"), ("step", "1")];
    let route = embedded::<magic::Config>(&options).unwrap();
    let with_goal = |goal: &str| design::<magic::Config>(&[("goal", goal)]).over(&route).config;
    let (missed, met) = (with_goal("chair"), with_goal(&route.game.end().to_string()));
    assert_eq!((missed.game.folds().len(), missed.walkthrough), (1, false));
    assert_eq!((met.game.folds().len(), met.walkthrough), (2, true));
    for form in [Form::Link, Form::Picture, Form::Animation] {
        let without_field = design::<magic::Config>(&[("goal", "chair")]).for_form::<magic::Config>(form);
        assert_eq!(without_field.over(&route).config, route);
    }
}

#[test]
fn a_design_reads_its_stickers_in_its_own_colours() {
    let letters: String = ["y", "o", "g", "w", "r", "b"].map(|letter| letter.repeat(9)).concat();
    let designed = design::<cube::Config>(&[("facelets", &letters), ("colours", "yellow-top")]);
    let facelets = designed.over(&cube::Config::default()).config.script.facelets.unwrap();
    assert_eq!(facelets.to_string(), mag(3, "").effect().facelets());
}

#[test]
fn a_turn_leaves_the_start_of_a_masked_case_as_it_was() {
    for moves in ["x R' U R' D2 R U' R' D2 R2", "y R U R' U R U2 R'", "z2 y M2 U", "R U R'"] {
        let options = [("notation", "standard"), ("moves", moves), ("mask", "pll"), ("ends-solved", "")];
        let mut session = CubeSession::from(embedded::<cube::Config>(&options).unwrap());
        let before = session.run().facelets(0);
        session.apply(Command::Move { what: mag(3, "U").moves().next().unwrap(), turned: 0.0 }.into());
        assert_eq!((session.run().facelets(0), session.script().ends_solved), (before, false), "{moves}");
    }
}

#[test]
fn a_design_is_saved_with_its_mistakes_and_leaves_behind_what_was_about_one_game() {
    let mut design = design::<cube::Config>(&[("mask", "f2"), ("view", "net"), ("facelets", &"U".repeat(54))]);
    assert_eq!(Design::read::<cube::Config>(&design.write()), design);
    design.leave_game::<cube::Config>();
    let designed = design.over(&cube::Config::default());
    assert_eq!((designed.config.style.layout, designed.config.script.facelets), (Layout::Net, None));
    assert_eq!(designed.errors.iter().map(|(name, _)| *name).collect::<Vec<_>>(), ["mask"]);
}

#[test]
fn a_real_cube_is_guided_without_a_mask_a_camera_or_arrows() {
    let look = design::<cube::Config>(&[
        ("mask", "oll"),
        ("camera", "-60 0"),
        ("view", "top"),
        ("show", "arrows letters"),
        ("colours", "japanese"),
    ]);
    let mut session = CubeSession::from(look.over(&fresh_cube([typing("R")]).config()).config);
    session.apply(cube::Action::Follow {
        facelets: session.to_solve().unwrap(),
        guide: Guide::Solution,
        moves: vec![mag(3, "R-")],
    });
    let cube::Config { script, style, presentation, .. } = session.config();
    assert_eq!((script.mask, presentation), Default::default());
    assert_eq!(style, Style::default().coloured(SCHEMES[2].colours).showing(&[Overlay::Letters]));
}

#[test]
fn a_real_magic_is_guided_without_a_camera_or_uploads() {
    let linked = design::<magic::Config>(&[("camera", "-60 0")]).over(&magic::Config::default()).config;
    let wanted = WantedRoute {
        from: Board::default(),
        to: Position::goal().board(),
        method: Method::Gentle,
        art: Art::Rings(Edition::Red),
    };
    let session = played(linked, [Action::SetUploads(uploads()), Action::ShowTheWay(Box::new(wanted))]);
    let mut session = MagicSession::restore(&session.save()).unwrap();
    session.apply(Action::SetUploads(uploads()));
    assert_eq!((session.art(), session.presentation().camera), (Art::Rings(Edition::Red), None));
    session.apply(Action::Scramble { seed: 1 });
    assert_eq!(*session.pictures(), uploads());
}

#[test]
fn a_route_that_follows_a_route_is_for_the_same_toy() {
    for (walkthrough, expected) in [(true, Edition::Black), (false, Edition::Ours)] {
        let mut game = Game::new(Board::default());
        game.extend([folds("4,5 left over")]);
        let linked =
            magic::Config { game, cursor: 1, walkthrough, art: Art::Rings(Edition::Black), ..Default::default() };
        let session = played(linked, [Action::CloseWalkthrough, Action::Ask(Purpose::Walkthrough)]);
        assert_eq!((session.mode().route_from(), session.art()), (Some(0), Art::Rings(expected)));
    }
}

#[test]
fn the_look_of_a_link_ends_with_its_game_and_ones_own_goes_on() {
    let mut toys = Preferences::default();
    (toys.edition, toys.cube_colours, toys.notation) =
        (Edition::Black, Some(SCHEMES[1].colours), Some(Notation::Standard));
    for (own, expected) in [(None, Art::Rings(Edition::Black)), (Some(Action::SetArt(Art::Letters)), Art::Letters)] {
        let linked = magic::Config { art: Art::Numbers, ..magic::Config::default() };
        let mut session = played(linked, own.into_iter().chain([Action::Scramble { seed: 1 }]));
        session.personalize(&toys);
        assert_eq!(session.art(), expected);
    }
    let linked = design::<cube::Config>(&[("mask", "oll"), ("view", "top"), ("camera", "-60 0")])
        .over(&cube::Config::default())
        .config;
    let mut session = CubeSession::from(linked.clone());
    session.personalize(&toys);
    assert_eq!(session.config(), linked);
    session.apply(cube::Action::Scramble { seed: 1 });
    let scrambled = session.cube();
    session.personalize(&toys);
    let cube::Config { script, style, presentation, .. } = session.config();
    assert_eq!((script.mask, presentation), Default::default());
    assert_eq!(
        (style, script.notation, session.cube()),
        (Style::default().coloured(SCHEMES[1].colours), Notation::Standard, scrambled)
    );
}

#[test]
fn a_link_says_where_its_hints_lead() {
    let steering = [Action::SetTarget(Box::default()), Action::SetMethod(Method::Shears)];
    let session = played(magic::Config::default(), [Action::Scramble { seed: 3 }].into_iter().chain(steering));
    let friend =
        MagicSession::from(link::open::<magic::Config>(&link::write(&session.config()).unwrap()).whole().unwrap());
    assert_eq!((friend.mode().target(), friend.mode().method()), (&Board::default(), Method::Shears));
}

#[test]
fn an_entered_cube_and_its_mask_come_back_with_their_size() {
    let entered = mag(5, "R2 U").effect().facelets();
    let linked =
        design::<cube::Config>(&[("facelets", &entered), ("mask", "R4-layer")]).over(&cube::Config::default()).config;
    let mut session = CubeSession::from(linked.clone());
    for slices in [3, 2, 5] {
        session.apply(cube::Action::Resize(size(slices)));
        assert_eq!(session.has_work_beyond_link(), slices != 5);
        session = CubeSession::restore(&session.save()).unwrap();
    }
    assert_eq!((session.config(), session.to_solve().unwrap().to_string()), (linked, entered));
}

#[test]
fn another_stringing_in_mid_route_says_to_unfold_and_begins_again() {
    let mut session =
        played(magic::Config::default(), [Action::Ask(Purpose::Walkthrough), Command::Cue(Cue::Scrub(1)).into()]);
    act(&mut session, Action::Restring { mirrored: true });
    assert_eq!(
        (session.advice(), session.playback().cursor, session.board().is_mirrored()),
        (&Advice::Unfold(1), 0, true)
    );
    act(&mut session, Command::Cue(Cue::Scrub(0)));
    act(&mut session, Action::Restring { mirrored: false });
    assert_eq!((session.advice(), session.playback().cursor), (&Advice::None, 1), "taken back, it keeps the place");
}

#[test]
fn a_route_for_the_other_stringing_turns_the_toy_over_the_same_way() {
    let actions = [
        Action::Ask(Purpose::Walkthrough),
        Command::Cue(Cue::Scrub(1)).into(),
        Action::fold(&[crate::magic::Fold::TURN_OVER]),
    ];
    let game = played(magic::Config::default(), actions).game().mirrored();
    assert_eq!(game.folds()[1..], [crate::magic::Fold::TURN_OVER]);
    assert_eq!(game.start().play_all(game.folds()).unwrap(), *game.end());
}

#[test]
fn a_route_from_a_link_is_proven_only_if_none_is_shorter() {
    let shortest = route_of(&Board::default(), &board(". 3* 4 / 1 2* 5 / 8 7* 6"), Method::Folds).folds();
    for (detour, expected) in [("all left over; all left over", true), ("4,5 left over; 4,5 right over", false)] {
        let mut game = Game::default();
        game.extend([folds(detour), shortest.clone()]);
        let claim = Claim::of(&game, 0).unwrap();
        assert_eq!(claim.is_proven_by(&route_of(game.start(), game.end(), claim.request.method)), expected);
    }
}

#[test]
fn the_latest_games_are_kept_and_all_that_no_link_holds() {
    let game = |time: u64| EarlierGame {
        key: time.to_string(),
        time,
        summary: Summary { kind: GameKind::Turning, size: 3, count: 1, made: Some(0), title: "R.".into(), end: None },
        is_lasting: time.is_multiple_of(4),
        session: "a\nb".into(),
    };
    assert_eq!(EarlierGame::from_text("4".into(), &game(4).to_text()), Some(game(4)));
    let (kept, dropped) = EarlierGame::sort_out((0..21).map(game).collect());
    assert_eq!((kept, dropped), ((4..21).rev().chain([0]).map(game).collect(), [3, 2, 1].map(game).into()));
}

#[test]
fn pictures_in_local_storage_are_still_read() {
    assert_eq!(migrations::read_stored_pictures("ringfold pictures 1\n\nback"), Some(["", "back"]));
    assert_eq!(migrations::read_stored_pictures("ringfold pictures 2\nfront"), None);
}
