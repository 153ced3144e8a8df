use ringfold::cube::{Cube, Notation};
use ringfold::play::Cue;
use ringfold::play::cube::{Action, Field, Rewrite, Script, Session, Shared, foreign};
use ringfold::play::link::{Puzzle, Reader};
use ringfold::scene::cube::{SCHEMES, Style};

use crate::support::{mag, size};

fn typing(text: &str) -> Action {
    Action::Type { field: Field::Moves, text: text.into(), caret: text.len() }
}

fn session(actions: impl IntoIterator<Item = Action>) -> Session {
    let mut session = Session::from(Shared::default());
    actions.into_iter().for_each(|action| session.apply(action));
    session
}

#[test]
fn an_error_keeps_the_text_and_the_last_good_cube() {
    let mut session = session([typing("R U"), typing("R U R'")]);
    assert_eq!((session.script().text(Field::Moves), session.cube()), ("R U R'", mag(3, "R U").effect()));
    session.apply(Action::ReadAs(Notation::Standard));
    assert_eq!(session.cube(), mag(3, "R U R-").effect());
}

#[test]
fn a_turn_is_written_in_the_chosen_notation_and_clear_of_comments() {
    let step = mag(3, "R2").moves().next().unwrap();
    let mut session = session([typing("U // first"), Action::Turn { step, turned: 0.0 }]);
    assert_eq!(session.script().text(Field::Moves), "U // first\nR2");
    session.apply(Action::Rewrite(Rewrite::Translate));
    session.apply(Action::Turn { step, turned: 0.0 });
    assert_eq!(session.script().text(Field::Moves), "U // first\nM' M'");
    (0..3).for_each(|_| session.apply(Action::Undo));
    assert_eq!(session.script().text(Field::Moves), "U // first");
}

#[test]
fn ends_solved_starts_from_the_inverse() {
    let mut session = session([typing("(R U)50 F"), Action::ToggleEndsSolved]);
    assert_eq!(session.cube(), mag(3, "F- (U- R-)50").effect());
    session.apply(Action::Cue(Cue::Scrub(usize::MAX)));
    assert_eq!(session.cube(), Cube::solved(size(3)));
}

#[test]
fn links_hold_everything_and_a_cut_never_changes_a_move() {
    let texts = ["F // é".to_owned(), "R2- D R{2}*".to_owned()];
    let script = Script { size: size(7), notation: Notation::Mag, texts, ends_solved: true, title: "<b>".into() };
    let shared =
        Shared { script, cursor: Some(1), style: Style { colours: SCHEMES[2].1, marks: true, ..Style::default() } };
    let open = |link: &str| Reader::open(link, Puzzle::Cube, Shared::read);
    assert_eq!(open(&shared.write()).content, Some(shared));
    let cut = open("c1.n3.omag.mU,R2");
    assert_eq!(cut.content.unwrap().script.text(Field::Moves), "U");
    assert!(cut.damage.unwrap().contains("cut off"));
}

#[test]
fn links_from_other_sites_are_read_by_their_host() {
    let read = |link| foreign::read(foreign::address(link).unwrap());
    for (link, slices, setup, moves, ends_solved, title) in [
        (
            "https://alpha.twizzle.net/edit/?alg=R+U+R%27&setup-alg=F2&puzzle=4x4x4&title=A+b",
            4,
            "F2",
            "R U R'",
            false,
            "A b",
        ),
        (
            "https://alpha.twizzle.net/edit/?alg=2-3r&experimental-setup-anchor=end&experimental-title=x",
            3,
            "",
            "2-3r",
            true,
            "x",
        ),
        (
            "alg.cubing.net/?alg=R-_2%26%2345%3B3r+U&setup=F-&puzzle=5x5x5&type=alg&title=T_perm",
            5,
            "F'",
            "R' 2-3r U",
            true,
            "T perm",
        ),
        (" https://www.cubedb.net/?puzzle=3x3&scramble=R-_U%20F+D&alg=U-#top\n", 3, "R' U F D", "U'", false, ""),
        ("http://cubedb.net/?puzzle=2&alg=R", 2, "", "R", false, ""),
    ] {
        let texts = [setup, moves].map(str::to_owned);
        assert_eq!(
            read(link),
            Ok(Script { size: size(slices), notation: Notation::Standard, texts, ends_solved, title: title.into() })
        );
    }
    assert!(read("https://alpha.twizzle.net/edit/?puzzle=megaminx").unwrap_err().contains("not a cube"));
    assert!(read("https://alg.cubing.net.example.org/?alg=R").unwrap_err().contains("cannot be read"));
    assert_eq!(foreign::address("R U"), None);
}

#[test]
fn a_turn_changes_the_cube_on_show() {
    let step = mag(3, "D").moves().next().unwrap();
    for (ends_solved, cursor, texts) in
        [(false, 1, ["", "R D (U F)"]), (false, 0, ["", "D R (U F)"]), (true, 3, ["(F- U-) R-", "R (U F) D"])]
    {
        let mut session =
            session([typing("R (U F)")].into_iter().chain(ends_solved.then_some(Action::ToggleEndsSolved)));
        session.apply(Action::Cue(Cue::Scrub(cursor)));
        let mut expected = session.cube();
        expected.turn(step);
        session.apply(Action::Turn { step, turned: 0.0 });
        assert_eq!((session.cube(), &session.script().texts), (expected, &texts.map(str::to_owned)));
    }
}

#[test]
fn a_rewrite_that_would_pass_a_limit_changes_nothing() {
    let session = session([Action::Resize(size(5)), typing("(R135)400000"), Action::Rewrite(Rewrite::Translate)]);
    assert_eq!(session.script().text(Field::Moves), "(R135)400000");
    assert!(session.refusal.unwrap().contains("1,000,000 moves"));
}

#[test]
fn only_a_link_that_is_pasted_by_itself_is_opened() {
    let link = "alg.cubing.net/?alg=R";
    for (before, after, opens) in [
        ("", link.to_owned(), true),
        ("U F", format!("U F {link}"), true),
        ("U //", format!("U // {link}"), false),
        ("", format!("U F\n{link}"), false),
    ] {
        assert_eq!(foreign::pasted(before, &after).is_some(), opens, "{after}");
    }
}
