//! What the page makes of a text: other readings, sheets, and its own moves.

use super::support::{mag, size, standard, typing};
use crate::cube::{Notation, Notation::*};
use crate::play::cube::{Action, Config, CubeSession, Field, Offer, Rewrite, Sheet};
use crate::play::{Command, Session};

fn pasted(notation: Notation, slices: usize, text: &str) -> CubeSession {
    let mut session = CubeSession::from(Config::default());
    for action in [Action::ReadAs(notation), Action::Resize(size(slices)), typing(text)] {
        session.apply(action);
    }
    session
}

fn drag(session: &mut CubeSession, in_mag: &str) {
    let what = mag(session.script().size.get(), in_mag).moves().next().unwrap();
    session.apply(Command::Move { what, turned: 0.0 }.into());
}

/// Takes the first offer, and returns its label.
fn accept(session: &mut CubeSession) -> String {
    let offer = match session.diagnostics(Field::Moves) {
        Ok(notices) => notices.iter().find_map(|notice| Offer::for_notice(notice, session.script(), Field::Moves)),
        Err(error) => Offer::for_error(error, session.script(), Field::Moves),
    };
    let offer = offer.unwrap_or_else(|| panic!("no offer for {}", session.script().moves));
    session.apply(Action::Accept { field: Field::Moves, offer: offer.clone() });
    offer.to_string()
}

fn notices(session: &CubeSession) -> usize {
    session.diagnostics(Field::Moves).as_ref().unwrap().len()
}

#[test]
fn one_click_gives_the_other_reading() {
    for (notation, slices, text, label, becomes) in [
        (Standard, 3, "L D L', U // three", "Make it a commutator", "[L D L', U] // three"),
        (Standard, 3, "[B: （L, D）2]", "Make it a commutator", "[B: [L, D]2]"),
        (Standard, 3, "(L D) x2 F", "Make it a repeat", "(L D)2 F"),
        (Standard, 3, "F\nL D ×2", "Make it a repeat", "F\n(L D)2"),
        (Standard, 3, "(L D) x3 F", "Make it a rotation", "(L D) x' F"),
        (Standard, 3, "B L: D F // four", "Make it a set-up", "[B L: D F] // four"),
        (Standard, 5, "L D (3f)", "Leave it out", "L D /* (3f) */"),
        (Standard, 5, "L D B(3f)", "Make it a move", "L D B 3f"),
        (Standard, 4, "(Uu)2 f Dd'", "Use the older reading", "(Uu)2 f Dw'"),
        (OldStandard, 5, "m U M' e2", "Use the older reading", "3L U 2-4Lw' 3D2"),
        (OldStandard, 6, "s", "Use the older reading", "3-4Fw"),
        (Standard, 3, "2L2 U", "Use a 4x4x4", "2L2 U"),
        (Standard, 2, "M2 U", "Use a 3x3x3", "M2 U"),
        (Standard, 3, "4Lw U", "Use a 5x5x5", "4Lw U"),
        (Mag, 3, "L5-", "Use a 5x5x5", "L5-"),
        (Mag, 3, "L'", "Read as standard notation", "L'"),
    ] {
        let mut session = pasted(notation, slices, text);
        let before = session.script().clone();
        assert_eq!(
            (&*accept(&mut session), &*session.script().moves, notices(&session)),
            (label, becomes, 0),
            "{text}"
        );
        session.apply(Command::Undo.into());
        assert_eq!(*session.script(), before);
    }
}

#[test]
fn the_older_reading_reaches_past_the_notices_on_show() {
    let mut session = pasted(Standard, 4, &"Rr2 U ".repeat(80));
    accept(&mut session);
    assert_eq!(session.script().moves, "Rw2 U ".repeat(80));
}

#[test]
fn a_set_up_can_be_made_a_name() {
    let mut session = pasted(Standard, 3, "DB: [F, U]");
    accept(&mut session);
    assert_eq!(session.cube(), standard(3, "[F, U]").effect());
}

#[test]
fn pasted_stickers_open_as_a_cube() {
    let stickers = standard(4, "R U 2F").effect().facelets();
    let by_colour = stickers.replace('U', "w").replace('F', "g").replace('D', "y").replace('L', "o");
    for text in [&stickers, &by_colour] {
        let mut session = pasted(Mag, 3, text);
        assert_eq!((session.to_solve().unwrap().to_string(), session.length()), (stickers.clone(), 0));
        session.apply(Command::Undo.into());
        assert_eq!(accept(&mut session), "Open it as a cube");
        assert_eq!((session.to_solve().unwrap().to_string(), session.length()), (stickers.clone(), 0));
    }
}

#[test]
fn a_move_that_the_page_wrote_gets_no_warning() {
    let mut session = pasted(Mag, 3, "");
    drag(&mut session, "R2");
    assert_eq!((&*session.script().moves, notices(&session)), ("R2+", 0));
    assert_eq!(notices(&CubeSession::restore(&session.save()).unwrap()), 0);

    let mut session = pasted(Mag, 3, "");
    drag(&mut session, "R");
    session.apply(typing("R2"));
    assert_eq!(notices(&session), 1);

    let mut session = pasted(Standard, 3, "M'");
    session.apply(Action::Rewrite(Rewrite::Translate));
    session.apply(Action::Rewrite(Rewrite::Invert));
    assert_eq!((&*session.script().moves, notices(&session)), ("L2+", 0));
}

#[test]
fn a_turn_after_any_form_turns_the_cube_on_show() {
    for text in ["F: [L, D]", "F ^(D B) L", "L D (2f)", "L D' *", "'L D''", "\"L D\"", "Ja: L", "(L D)", "L ×2"] {
        let mut session = pasted(Standard, 3, text);
        let mut expected = session.cube();
        expected.apply(&mag(3, "R123*"));
        drag(&mut session, "R123*");
        assert!(session.is_readable() && session.cube() == expected, "{}", session.script().moves);
    }
}

#[test]
fn a_sheet_is_known_by_its_names() {
    let entries = |text: &str| {
        let entries = Sheet::read(text)?.entries;
        Some(entries.iter().map(|entry| format!("{}|{}", entry.name, entry.moves)).collect::<Vec<_>>())
    };
    for separator in [": ", "\t", " = ", " - ", " – ", "   "] {
        let text = ["PLL\r\nT perm", "L D L'\r\n\r\nOLL 21", "[F, U]\r\nJa", "B2 D*\r\nUb", "L2 D"].join(separator);
        let expected = ["T perm|L D L'", "OLL 21|[F, U]", "Ja|B2 D*", "Ub|L2 D"];
        assert_eq!(entries(&(text + "\nGd" + separator + "F")).unwrap()[..expected.len()], expected, "{separator:?}");
    }
    assert_eq!(entries("1\tJa\tL D\tfast\n2\tJb\tF U\tslow").unwrap(), ["1 Ja fast|L D", "2 Jb slow|F U"]);
    assert_eq!(entries("AB: F: [L, D]\nAC: [L, U]\nDB: [F, U]").unwrap(), ["AB|F: [L, D]", "AC|[L, U]", "DB|[F, U]"]);
    assert_eq!(entries("PLL\nUa\tL D\nUb\tD L\nY\tF U").unwrap(), ["Ua|L D", "Ub|D L", "Y|F U"]);
    for text in [
        "Ja: L D",
        "Ja: F: [L, D]\nB U",
        "L D\nF U",
        "L\tD\nF\tU",
        "F: [L, D]\nB: [L, U]",
        "L D // Ja: one\nF // Jb: two",
        "L Q D\nF U",
    ] {
        assert_eq!(entries(text), None, "{text}");
    }
}

#[test]
fn a_pasted_sheet_is_a_list_that_loses_nothing() {
    let text = "Ja: L D\nJb: F U\nsee the video";
    let mut session = pasted(Standard, 3, text);
    let shown = |session: &CubeSession| (session.script().title.clone(), session.script().moves.clone());
    assert_eq!((shown(&session), session.sheet().unwrap().sheet.notices.len()), (("Ja".into(), "L D".into()), 1));
    let mut session = CubeSession::restore(&{
        session.apply(Action::Choose(Some(1)));
        session.save()
    })
    .unwrap();
    assert_eq!(shown(&session), ("Jb".into(), "F U".into()));
    session.apply(Action::Choose(None));
    assert_eq!(session.script().moves, text);
    session.apply(typing("Ja: L D\nJb: F U"));
    session.apply(Action::CloseSheet);
    assert!(session.sheet().is_none() && session.length() == 4);
    assert_eq!((&*accept(&mut session), session.length()), ("Choose from a list", 2));
}
