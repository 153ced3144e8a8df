use glam::Vec2;

use crate::cube::{Face, Facelets, PartialFacelets, Sample, Scheme, random_state, read_colours};
use crate::play::cube::batch::Batch;
use crate::play::cube::draft::{Draft, ORDER, Verdict};
use crate::play::cube::entry::{Correction, CubeEntry, Edit};
use crate::play::cube::photo::{Outline, Photo, face_named, look_alike};
use crate::play::stored::Stored;
use crate::scene::cube::Style;

use super::support::{mag, size};

fn real_cube(slices: usize, seed: u64) -> Facelets {
    let scheme = Scheme::all().nth(seed as usize * 37 % 720).unwrap();
    let colours = PartialFacelets::from(&random_state(size(slices), seed));
    colours.recoloured(Face::ALL.map(|colour| scheme.face(colour))).complete().unwrap()
}

fn entry(slices: usize) -> CubeEntry {
    let mut entry = CubeEntry::default();
    entry.apply(Edit::Resize(size(slices)));
    entry
}

/// As a camera would see them, with noise, and with another light on each face.
fn samples(cube: &Facelets, seed: u64) -> Vec<Sample> {
    let mut random = fastrand::Rng::with_seed(seed);
    let lights = Face::ALL.map(|_| (0.55 + 0.45 * random.f32(), [(); 3].map(|()| 0.85 + 0.15 * random.f32())));
    let sample = |(place, &colour): (usize, &Face)| {
        let ((level, tint), channels) =
            (lights[cube.size().face(place) as usize], Style::default().colour(colour).channels());
        [0, 1, 2].map(|at| (f32::from(channels[at]) * level * tint[at] + 12.0 * random.f32()) as u8)
    };
    cube.colours().iter().enumerate().map(sample).collect()
}

#[test]
fn what_is_filled_in_is_right_and_ends_the_painting_early() {
    for (slices, seed) in (2..=6).flat_map(|slices| (0..4).map(move |seed| (slices, seed))) {
        let (cube, mut entry, mut dabs) = (real_cube(slices, seed), entry(slices), 0);
        while entry.draft().verdict == Verdict::Unfinished {
            entry.apply(Edit::Paint(cube.colours()[entry.cursor()]));
            dabs += 1;
            let shown = entry.draft().colours();
            assert!(shown.colours().iter().zip(cube.colours()).all(|(own, &real)| own.is_none_or(|own| own == real)));
        }
        for face in ORDER {
            [Edit::Show(face), Edit::Confirm].into_iter().for_each(|edit| entry.apply(edit));
        }
        assert_eq!(entry.draft().verdict, Verdict::Real(cube));
        assert!(dabs < size(slices).stickers());
    }
}

#[test]
fn a_contradiction_is_told_at_once_and_can_be_taken_back() {
    let mut entry = entry(3);
    [Face::U; 10].into_iter().for_each(|colour| entry.apply(Edit::Paint(colour)));
    // A corner has one colour twice, and either sticker could be the slip.
    assert_eq!((entry.face(), &entry.draft().verdict), (Face::R, &Verdict::OneWrong(vec![20, 9])));
    let later = entry.draft().painted(10, Some(Face::F)).painted(12, Some(Face::U));
    assert_eq!((0..54).filter(|&place| later.is_marked(place)).collect::<Vec<_>>(), [9]);
    assert_eq!(later.verdict, Verdict::Contradictory(9));
    entry.apply(Edit::Erase);
    assert_eq!((entry.cursor(), &entry.draft().verdict), (9, &Verdict::Unfinished));
    entry.apply(Edit::Reset);
    entry.apply(Edit::Undo);
    assert_eq!(entry.draft().colours().to_string().matches('U').count(), 9);
}

#[test]
fn one_slip_is_marked_however_late_it_shows_and_nothing_is_worked_out_from_it() {
    let mut told = 0;
    for (slices, seed) in (2..=4).flat_map(|slices| (0..8).map(move |seed| (slices, seed))) {
        let (cube, mut entry, mut random) = (real_cube(slices, seed), entry(slices), fastrand::Rng::with_seed(seed));
        let slip = random.usize(entry.draft().places(ORDER[seed as usize % 4]));
        let wrong = Face::ALL[(cube.colours()[slip] as usize + random.usize(1..6)) % 6];
        for _ in 1..size(slices).stickers() {
            entry.apply(Edit::Paint(if entry.cursor() == slip { wrong } else { cube.colours()[entry.cursor()] }));
            let draft = entry.draft();
            if matches!(draft.verdict, Verdict::OneWrong(_) | Verdict::Contradictory(_)) {
                assert!(draft.is_marked(slip), "{slices} {seed}");
                assert!((0..size(slices).stickers()).all(|place| !draft.is_derived(place)));
                told += 1;
            }
        }
    }
    assert!(told > 24);
}

#[test]
fn each_size_keeps_its_paint_and_photos_through_a_reload() {
    let mut entry = entry(2);
    for edit in [
        Edit::Paint(Face::B),
        Edit::Resize(size(3)),
        Edit::Photo(Face::F, vec![[200, 20, 20]; 9]),
        Edit::Paint(Face::L),
    ] {
        entry.apply(edit);
    }
    let mut restored = CubeEntry::from_text(&entry.to_text()).unwrap();
    assert_eq!((restored.draft(), restored.cursor()), (entry.draft(), entry.cursor()));
    restored.apply(Edit::Resize(size(2)));
    assert_eq!(restored.draft().colours().to_string(), "????????B???????????????");
    assert_eq!(CubeEntry::read(".pU.dU.c900\n.p").draft().size(), size(3));
}

#[test]
fn a_cube_that_was_turned_the_other_way_round_is_known_by_that() {
    for seed in 0..10 {
        let right = Draft::of(PartialFacelets::from(&real_cube(3, seed)));
        assert!(right.with_exchanged(Face::R, Face::L).fits_the_other_way_round(), "{seed}");
        let slip = right.painted(0, right.colours().colours()[0].map(Face::opposite));
        assert!(!right.fits_the_other_way_round() && !slip.fits_the_other_way_round(), "{seed}");
    }
}

#[test]
fn no_sticker_is_blamed_until_a_correction_has_passed_the_last_face() {
    let (shown, real) = (real_cube(3, 0), PartialFacelets::from(&real_cube(3, 0)).after(&mag(3, "R U").effect()));
    let is_blamed = |entry: &CubeEntry| ORDER.iter().any(|&face| entry.draft().has_marks(face));
    let mut entry = entry(3);
    entry.apply(Edit::Open((&shown).into()));
    for face in ORDER {
        entry = CubeEntry::from_text(&entry.to_text()).unwrap();
        assert_eq!(entry.face(), face);
        for place in entry.draft().places(face) {
            assert!(!is_blamed(&entry), "{place}");
            entry.apply(Edit::Paint(real.colours()[place].unwrap()));
        }
    }
    assert_eq!(entry.draft().verdict, Verdict::Real(real.complete().unwrap()));
    assert!(!entry.draft().is_being_corrected);

    let wrong = Edit::Paint(real.colours()[size(3).place(ORDER[0], 0, 0)].unwrap().opposite());
    for edit in [Edit::Open(real), wrong, Edit::Show(Face::D)] {
        entry.apply(edit);
    }
    assert!(!is_blamed(&entry));
    entry.apply(Edit::Confirm);
    assert!(is_blamed(&entry));
}

#[test]
fn faces_that_wait_to_be_corrected_are_not_pictured_once_the_cube_is_held_another_way() {
    let mut entry = entry(3);
    entry.apply(Edit::Open(PartialFacelets::solved(size(3))));
    assert!(entry.draft().as_held(Face::F).complete().is_some());
    [Face::B; 9].into_iter().for_each(|colour| entry.apply(Edit::Paint(colour)));
    assert_eq!(entry.draft().as_held(entry.face()).to_string().replace('?', ""), "BBBBBBBBB");
}

#[test]
fn a_face_that_is_corrected_after_its_own_wrong_turn_stays_as_it_was_painted() {
    let shown = PartialFacelets::from(&random_state(size(3), 4));
    let (real, mut entry) = (shown.after(&mag(3, "F").effect()), entry(3));
    entry.apply(Edit::Open(shown));
    let front = entry.draft().places(Face::F);
    front.clone().for_each(|place| entry.apply(Edit::Paint(real.colours()[place].unwrap())));
    let reloaded = CubeEntry::from_text(&entry.to_text()).unwrap();
    assert_eq!(reloaded.draft().colours().colours()[front.clone()], real.colours()[front]);
}

#[test]
fn corrections_outlast_a_reload_and_a_second_visit_and_undo_finds_them_after_another_cube() {
    let reloaded = |entry: &CubeEntry| CubeEntry::from_text(&entry.to_text()).unwrap();
    let correct = |seed| Edit::Correct(Correction { colours: (&real_cube(3, seed)).into(), guide_start: None });
    let mut entry = entry(3);
    for edit in [correct(1), Edit::Paint(Face::U), Edit::Paint(Face::D), Edit::Paint(Face::D)] {
        entry.apply(edit);
    }
    let corrected = entry.draft().colours();
    entry = reloaded(&entry);
    entry.apply(correct(1));
    assert_eq!(entry.draft().colours(), corrected);
    entry.apply(correct(2));
    entry = reloaded(&reloaded(&entry));
    assert_eq!(entry.draft().colours().complete(), Some(real_cube(3, 2)));
    entry.apply(Edit::Undo);
    assert_eq!(entry.draft().colours(), corrected);
}

#[test]
fn a_reset_can_be_undone_after_a_reload() {
    let mut entry = entry(3);
    entry.apply(Edit::Photo(Face::U, vec![[200, 20, 20]; 9]));
    entry.apply(Edit::Paint(Face::L));
    let painted = entry.draft().clone();
    entry.apply(Edit::Reset);
    let mut restored = CubeEntry::from_text(&entry.to_text()).unwrap();
    assert_eq!(restored.draft(), entry.draft());
    restored.apply(Edit::Undo);
    assert_eq!(*restored.draft(), painted);
}

#[test]
fn six_photos_in_uneven_light_are_read() {
    for (slices, seed) in (2..=7).flat_map(|slices| (0..10).map(move |seed| (slices, seed))) {
        let cube = real_cube(slices, seed);
        let reading = read_colours(size(slices), &samples(&cube, seed)).unwrap();
        assert_eq!((reading.facelets, reading.turned), (cube, [0; 6]), "size {slices}, seed {seed}");
    }
}

#[test]
fn a_face_that_was_shot_turned_is_put_right() {
    for (slices, seed) in (3..=7).flat_map(|slices| (0..4).map(move |seed| (slices, seed))) {
        let (cube, mut entry, turned) = (real_cube(slices, seed), entry(slices), ORDER[(slices + seed as usize) % 6]);
        for face in ORDER {
            let mut photo = samples(&cube, seed)[entry.draft().places(face)].to_vec();
            for _ in 0..if face == turned { 1 + seed % 3 } else { 0 } {
                photo = (0..photo.len()).map(|at| photo[at % slices * slices + slices - 1 - at / slices]).collect();
            }
            assert_eq!(entry.face(), face);
            entry.apply(Edit::Photo(face, photo));
        }
        assert_eq!((&entry.draft().verdict, entry.draft().turned_faces()), (&Verdict::Real(cube), vec![turned]));
    }
}

#[test]
fn a_sticker_in_glare_is_marked_as_doubtful() {
    let cube = real_cube(4, 1);
    let (mut samples, place) =
        (samples(&cube, 1), cube.colours().iter().position(|&colour| colour == Face::B).unwrap());
    samples[place] = [150, 160, 190];
    let reading = read_colours(size(4), &samples).unwrap();
    assert_eq!((reading.facelets, reading.doubtful), (cube, vec![place]));
}

#[test]
fn glossy_cubes_are_nearly_all_read_and_a_wrong_one_has_a_doubt() {
    let mut random = fastrand::Rng::with_seed(1);
    let is_read_rightly = |&seed: &u64| {
        let cube = real_cube(3, seed);
        // Glare washes one sticker in four toward white.
        let wash = |sample: Sample| {
            let glare = if random.u8(..4) == 0 { 0.35 * random.f32() } else { 0.0 };
            sample.map(|channel| channel + (f32::from(255 - channel) * glare) as u8)
        };
        let reading = read_colours(size(3), &samples(&cube, seed).into_iter().map(wash).collect::<Vec<_>>()).unwrap();
        assert!(reading.facelets == cube || !reading.doubtful.is_empty(), "{seed}");
        reading.facelets == cube
    };
    let right = (0..100).filter(is_read_rightly).count();
    assert!(right >= 95, "{right}");
}

#[test]
fn any_samples_get_a_reading_but_grey_ones_are_refused() {
    let mut random = fastrand::Rng::with_seed(2);
    for slices in 2..=7 {
        let count = size(slices).stickers();
        let noise: Vec<Sample> = (0..count).map(|_| [(); 3].map(|()| random.u8(..))).collect();
        assert!(!read_colours(size(slices), &noise).unwrap().doubtful.is_empty());
        let greys: Vec<Sample> =
            noise.iter().map(|&[level, tint, _]| [level / 2 + 40, level / 2 + 40 + tint % 4, level / 2 + 40]).collect();
        let dark: Vec<Sample> = noise.iter().map(|sample| sample.map(|channel| 20 + channel % 16)).collect();
        assert_eq!([greys, dark].map(|samples| read_colours(size(slices), &samples)), [None, None]);
    }
}

#[test]
fn an_outline_follows_perspective_and_never_caves_in() {
    let outline = Outline([(10.0, 10.0), (90.0, 30.0), (90.0, 70.0), (10.0, 90.0)].map(Vec2::from));
    assert!(outline.at(Vec2::ONE).distance(Vec2::new(90.0, 70.0)) < 0.01);
    // The middle of a face is where its diagonals cross.
    assert!(outline.at(Vec2::splat(0.5)).distance(Vec2::new(63.333, 50.0)) < 0.01);
    assert_eq!(outline.with_corner(0, Vec2::new(95.0, 60.0)), outline);

    let pixels = (0..100 * 100)
        .flat_map(|at| [if at % 100 < 63 { 200 } else { 0 }, if at / 100 < 50 { 200 } else { 0 }, 7, 255]);
    let samples = Photo { width: 100, pixels: pixels.collect() }.samples(outline, size(2));
    assert_eq!(samples, [[200, 200, 7], [0, 200, 7], [200, 0, 7], [0, 0, 7]]);
}

#[test]
fn a_file_name_can_tell_its_face() {
    let names = ["cube-U.jpg", "Front.PNG", "my cube_back.jpeg", "IMG_0042.jpg", "up.jpg", "front face.jpg"];
    assert_eq!(
        names.map(face_named),
        [Some(Face::U), Some(Face::F), Some(Face::B), None, Some(Face::U), Some(Face::F)]
    );
}

#[test]
fn a_face_that_was_painted_sideways_is_put_right() {
    let (cube, mut entry) = (real_cube(3, 2), entry(3));
    let mut sideways = cube.clone();
    (0..9).for_each(|at| sideways.paint(27 + at, cube.colours()[27 + at % 3 * 3 + 2 - at / 3]));
    entry.apply(Edit::Open((&sideways).into()));
    assert_eq!((&entry.draft().verdict, entry.draft().turned_faces()), (&Verdict::Real(cube), vec![Face::D]));
}

#[test]
fn stickers_that_are_burnt_out_are_all_in_doubt() {
    let cube = real_cube(3, 1);
    let pale: Vec<usize> = (0..54).filter(|&place| [Face::U, Face::D].contains(&cube.colours()[place])).collect();
    let mut samples = samples(&cube, 1);
    pale.iter().for_each(|&place| samples[place] = [255, 255, 240 + place as u8 % 16]);
    let reading = read_colours(size(3), &samples).unwrap();
    assert!(reading.is_overexposed && reading.doubtful.len() >= pale.len());
}

#[test]
fn no_slip_is_hidden_by_the_stickers_that_are_worked_out() {
    let reported: Facelets = "FUBDFBLFRRRFBUDLUULDLRDB".parse().unwrap();
    for cube in (0..3).flat_map(|seed| [2, 3].map(|slices| real_cube(slices, seed))).chain([reported]) {
        let places: Vec<usize> =
            ORDER.into_iter().flat_map(|face| entry(cube.size().get()).draft().places(face)).collect();
        for (&slip, wrong) in places.iter().take(8).flat_map(|place| Face::ALL.map(|wrong| (place, wrong))) {
            let mut entry = entry(cube.size().get());
            for &place in &places {
                entry.apply(Edit::Point(place));
                entry.apply(Edit::Paint(if place == slip { wrong } else { cube.colours()[place] }));
                assert!(
                    !matches!(&entry.draft().verdict, Verdict::Real(real) if *real != cube),
                    "{cube}, {slip}: {wrong}"
                );
            }
        }
    }
}

#[test]
fn a_cube_is_not_blamed_for_a_face_that_was_only_worked_out() {
    let mut entry = entry(3);
    for letter in "FFFRFFFDD RRRRRDFFL BBBFBBDLR LLLLLBBBL UUUUUUUUU".bytes().filter_map(Face::lettered) {
        entry.apply(Edit::Paint(letter));
    }
    assert_eq!(entry.draft().verdict, Verdict::NeedsTheRest);
    assert!(entry.draft().places(Face::D).all(|place| entry.draft().colours().colours()[place].is_none()));
}

#[test]
fn photos_in_any_order_are_sorted() {
    for (slices, seed) in (3..=5).flat_map(|slices| (0..4).map(move |seed| (slices, seed))) {
        let (cube, mut entry, mut order) = (real_cube(slices, seed), entry(slices), ORDER);
        fastrand::Rng::with_seed(seed).shuffle(&mut order);
        for (face, shot) in ORDER.into_iter().zip(order) {
            entry.apply(Edit::Photo(face, samples(&cube, seed)[entry.draft().places(shot)].to_vec()));
        }
        assert_eq!(entry.draft().verdict, Verdict::Real(cube), "size {slices}, seed {seed}, {order:?}");
    }
}

#[test]
fn two_faces_can_be_exchanged() {
    let (cube, mut entry) = (real_cube(3, 4), entry(3));
    for edit in [Edit::Open((&cube).into()), Edit::Exchange(Face::U, Face::R)] {
        entry.apply(edit);
    }
    assert_eq!(entry.draft().colours().colours()[4], Some(cube.colours()[13]));
    entry.apply(Edit::Exchange(Face::U, Face::R));
    assert_eq!(entry.draft().verdict, Verdict::Real(cube));
}

#[test]
fn a_top_and_a_bottom_that_were_tipped_from_the_left_are_put_right() {
    for (slices, seed) in (3..=5).flat_map(|slices| (0..3).map(move |seed| (slices, seed))) {
        let (cube, mut entry) = (real_cube(slices, seed), entry(slices));
        let seen = crate::cube::sources(size(slices), [3, 0, 0, 1, 0, 0]);
        for place in ORDER.into_iter().flat_map(|face| entry.draft().places(face)).collect::<Vec<_>>() {
            entry.apply(Edit::Point(place));
            entry.apply(Edit::Paint(cube.colours()[seen[place]]));
        }
        assert_eq!(entry.draft().verdict, Verdict::Real(cube), "size {slices}, seed {seed}");
    }
}

#[test]
fn undo_within_a_batch_brings_its_photo_back() {
    let (cube, mut entry) = (real_cube(3, 1), entry(3));
    let mut batch = Batch::new(ORDER.map(|face| (face, "IMG.jpg".to_owned())).into(), entry.draft(), Face::F);
    let mut undos = vec![Face::L, Face::R];
    while let Some(&(file, face)) = batch.current() {
        batch.advance(face, entry.draft());
        entry.apply(Edit::Photo(face, samples(&cube, 1)[entry.draft().places(file)].to_vec()));
        if undos.pop_if(|undo| *undo == face).is_some() {
            entry.apply(Edit::Undo);
            assert!(batch.follow_undo(entry.draft()));
            assert_eq!(batch.current(), Some(&(file, face)));
        }
    }
    assert_eq!((&entry.draft().verdict, entry.draft().is_sorted), (&Verdict::Real(cube), false));
}

#[test]
fn two_shots_look_alike_only_if_they_are_of_one_face() {
    let shots = samples(&real_cube(3, 1), 1);
    let shaken: Vec<Sample> = shots[..9].iter().map(|sample| sample.map(|channel| channel.saturating_sub(9))).collect();
    assert!(look_alike(&shots[..9], &shaken));
    assert!(shots[9..].chunks(9).all(|other| !look_alike(&shots[..9], other)));
}

#[test]
fn tabs_that_enter_other_sizes_keep_each_others_work() {
    let [mut one, mut other] = [7, 2].map(entry);
    one.apply(Edit::Paint(Face::B));
    other.apply(Edit::Paint(Face::R));
    let mut merged = CubeEntry::read(&other.write_over(&one.write()));
    assert_eq!(merged.draft(), other.draft());
    merged.apply(Edit::Resize(size(7)));
    assert_eq!(merged.draft(), one.draft());
    let mut idle = entry(7);
    idle.apply(Edit::Point(3));
    assert_eq!(idle.write_over(&merged.write()), merged.write());
    idle.take_over(merged);
    assert_eq!(idle.draft(), one.draft());
}

#[test]
fn a_face_that_fits_two_ways_round_is_named_and_not_turned() {
    let listing: crate::cube::Listing = "bbbbbbbbb ooooowrgy yyyryywow gwgygggwg rrrrrgyoo wwwrwyogr".parse().unwrap();
    let draft = Draft::of(listing.facelets);
    assert!(matches!(draft.verdict, Verdict::Impossible(_)) && draft.may_be_turned.contains(&Face::D));
}

#[test]
fn a_finished_layer_is_known_on_any_side() {
    let after = |moves| PartialFacelets::solved(size(3)).after(&mag(3, moves).effect()).complete().unwrap();
    for (moves, is_finished) in [("R U R- U R U* R-", true), ("U F U- F U F* U-", true), ("R U", false)] {
        assert_eq!(after(moves).has_finished_layer(), is_finished, "{moves}");
    }
    assert!((2..=5).all(|slices| !real_cube(slices, 1).has_finished_layer()));
}
