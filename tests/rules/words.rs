//! The words layer. `tests/browser/languages.spec.js` checks the language files themselves.

use std::collections::BTreeMap;

use crate::cube::{Face, Kind, Notation, Operation, Size};
use crate::export::Exportable;
use crate::export::film::Film;
use crate::magic::{Family, MASTER_OUTLINES, Transform, shapes};
use crate::play::element::read_attributes;
use crate::play::options::{self, Options};
use crate::play::{cube, magic};
use crate::scene::cube::{MaskStage, SCHEMES};
use crate::words::{Conjunction, Language, Translation, say};

struct Phrases(&'static [(&'static str, &'static str)]);

impl Translation for Phrases {
    fn tag(&self) -> String {
        "x\"><".into()
    }

    fn phrase(&self, key: &str, _: Option<usize>) -> Option<String> {
        self.0.iter().find(|(own, _)| *own == key).map(|(_, text)| text.to_string())
    }

    fn list(&self, items: &[String], _: Conjunction) -> String {
        items.join("+")
    }
}

fn config<T: crate::play::element::Embeddable>(attributes: &[(&str, &str)]) -> T {
    let attribute = |name: &str| attributes.iter().find(|(own, _)| *own == name).map(|(_, text)| text.to_string());
    read_attributes::<T>(&attribute).unwrap().config
}

fn lines(svg: &str) -> Vec<&str> {
    svg.split("<text ").skip(1).map(|rest| rest.split_once('>').unwrap().1.split_once("</text>").unwrap().0).collect()
}

#[test]
fn a_language_holds_only_while_it_is_in_use() {
    let error = Operation::read("R ?", Notation::Mag, Size::default()).unwrap_err();
    let english = error.to_string();
    {
        let _outer = Language::of(Phrases(&[("cube_text.stray", "{{text}} nein")])).enter();
        assert_eq!(error.to_string(), "“?” nein");
        drop(Language::of(Phrases(&[])).enter());
        assert_eq!(error.to_string(), "“?” nein");
    }
    assert_eq!(error.to_string(), english);
}

#[test]
fn a_missing_or_broken_phrase_is_said_in_english() {
    let broken =
        &[("common.step_of", "{{number}} / {{other}}"), ("common.page_of", "{{page"), ("count.folds", "{{ count }}!")];
    let _in_use = Language::of(Phrases(broken)).enter();
    assert_eq!(say!(common.step_of, number = 1, length = 2), "Step 1 of 2");
    assert_eq!(say!(common.page_of, page = 1, pages = 2), "Page 1 of 2");
    assert_eq!(
        [say!(count.moves, count = 1), say!(count.moves, count = 0), say!(count.folds, count = 3)],
        ["1 move", "0 moves", "3!"]
    );
    // What a user typed is not searched for placeholders.
    assert_eq!(say!(common.step_of, number = "{{length}}", length = 2), "Step {{length}} of 2");
}

#[test]
fn every_identifier_has_a_name_and_no_name_is_spare() {
    fn of_options<T: Options>() -> [Vec<String>; 2] {
        let shown: Vec<_> = T::table().into_iter().filter(|spec| spec.control.is_some()).collect();
        let choices = shown.iter().flat_map(|spec| match spec.kind {
            options::Kind::OneOf(all) | options::Kind::SomeOf(all) => {
                all.iter().map(|own| format!("{}_{own}", spec.name)).collect()
            }
            _ => Vec::new(),
        });
        [shown.iter().map(|spec| spec.name.to_owned()).collect(), choices.collect()]
    }
    let english: BTreeMap<String, BTreeMap<String, String>> =
        serde_json::from_str(include_str!("../../static/languages/en.json")).unwrap();
    let check = |section: &str, ids: Vec<String>| {
        let ids: std::collections::BTreeSet<_> = ids.iter().collect();
        assert_eq!(ids, english[section].keys().collect(), "{section}");
    };
    let owned = |ids: &mut dyn Iterator<Item = &str>| ids.map(str::to_owned).collect::<Vec<_>>();
    let ([magic_options, magic_choices], [cube_options, cube_choices]) =
        (of_options::<magic::Config>(), of_options::<cube::Config>());
    check("option_names", [magic_options, cube_options].concat());
    let masks = MaskStage::NAMED.map(|(name, _)| format!("mask_{name}")).into();
    check("choice_names", [magic_choices, cube_choices, masks].concat());
    check("shape_names", owned(&mut shapes::all().into_iter().map(|(id, _)| id)));
    check("outline_names", owned(&mut MASTER_OUTLINES.into_iter()));
    check("family_names", Family::ALL.map(|family| family.to_string()).into());
    check("scheme_names", owned(&mut SCHEMES.iter().map(|scheme| scheme.name)));
    for section in ["level_names", "idea_names"] {
        check(section, owned(&mut magic::course::levels().iter().map(|level| level.id)));
    }
    check(
        "transform_names",
        owned(&mut Transform::OF_MAGIC.into_iter().chain(Transform::OF_MASTER).map(Transform::name)),
    );
    for section in ["side_names", "face_names"] {
        check(section, owned(&mut Face::ALL.into_iter().map(Face::side)));
    }
    for section in ["cubelet_names", "cubelets_names"] {
        let kinds = [Kind::Corner, Kind::WholeEdge, Kind::Edge, Kind::Centre, Kind::Middle];
        check(section, owned(&mut Size::all().flat_map(|size| kinds.map(|kind| kind.name(size)))));
    }
}

#[test]
fn text_with_no_spaces_wraps_within_its_picture() {
    let caption = "右の列を手前に折ってから、上の段を奥へ回して、全体を裏返します。最後に確認します";
    assert_eq!(caption.chars().count(), 40);
    let config: magic::Config = config(&[("folds", &format!("4,5 left over // {caption}")), ("captions-only", "")]);
    let (sheet, film) = (config.sheet().unwrap(), Film::new(&config, 50).unwrap());
    // A character is as wide as its font is high: 13 of a cell's 196 pixels, and 16 of a frame's 480.
    for (svg, most) in [(sheet, 15), (film.svg(film.shots[0]), 29)] {
        let own: Vec<&str> = lines(&svg).into_iter().filter(|line| !line.is_ascii()).collect();
        assert_eq!(own.concat().trim_start_matches("1. "), caption);
        assert!(own.iter().all(|line| line.chars().count() <= most + 1 && !line.starts_with(['、', '。'])), "{own:?}");
    }
}

#[test]
fn an_author_can_show_their_captions_alone() {
    let folds = "twist // Dreh es\nall left over";
    let captions = |extra| {
        config::<magic::Config>(&[("folds", folds), extra])
            .steps()
            .into_iter()
            .map(|step| step.caption)
            .collect::<Vec<_>>()
    };
    assert!(captions(("art", "rings"))[0].starts_with("1. Dreh es. Twist, 1 of 6. "));
    assert_eq!(captions(("captions-only", "")), ["1. Dreh es", "2. ", "3. ", "4. ", "5. ", "6. ", "7. ", ""]);
}

#[test]
fn a_language_stays_text_in_a_file() {
    let _in_use = Language::of(Phrases(&[("export.solved_cube", "<script>{{size}}")])).enter();
    let svg = cube::Config::default().svg();
    assert!(svg.contains("script&#62;3x3x3") && !svg.contains("<script") && !svg.contains("x\"><"), "{svg}");
}
