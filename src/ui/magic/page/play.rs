//! The opening view: the board, its tools, and the panel beside it.

use yew::prelude::*;

use super::{art_picker, moves, solver, thumbnail};
use crate::magic::{Fold, Transform};
use crate::play::magic::{Action, Shared, words};
use crate::scene::magic::{Art, Figure, Look};
use crate::typed::capitalized;
use crate::ui::address::Address;
use crate::ui::controls::{block, button, card, drawer, link, status, text, wrap};
use crate::ui::copy::copy_button;
use crate::ui::magic::driver::Driver;
use crate::ui::picture::still;
use crate::ui::share::Share;
use crate::ui::{browser, icons};

pub fn view(driver: &Driver, move_list: &NodeRef) -> Html {
    let session = &driver.session;
    let stage = vec![headline(driver), driver.board(true), celebration(driver), toolbar(driver)];
    let panel = if session.walkthrough {
        vec![moves::walkthrough(driver, move_list)]
    } else {
        vec![glances(driver), solver::view(driver), moves::list(driver, move_list), transforms(driver), sharing(driver)]
    };
    let class = if session.walkthrough { "workbench walking" } else { "workbench" };
    block(class, [wrap("section", "stage", stage), wrap("section", "panel", panel)])
}

fn headline(driver: &Driver) -> Html {
    let session = &driver.session;
    let line = match session.title() {
        "" if session.is_solved() => "This is the goal.",
        "" if session.walkthrough => "Hold your toy like this, and follow the arrow.",
        "" if session.challenge().is_some() => "A challenge: fold it into the goal.",
        "" => "Click an arrow on a hinge, or drag a tile, to fold.",
        title => title,
    };
    block("headline", [status("", text("h1", "", words::triumph(session).as_deref().unwrap_or(line))), driver.goal()])
}

fn celebration(driver: &Driver) -> Html {
    let sparks = if words::triumph(&driver.session).is_some() { 18 } else { 0 };
    block("confetti", (0..sparks).map(|_| text("i", "", "")))
}

fn toolbar(driver: &Driver) -> Html {
    let session = &driver.session;
    let tool = |label, icon, action, enabled| button(label, driver.sending(action)).tool(icon).enabled(enabled).view();
    let scramble = driver.on_action.reform(|()| Action::Scramble { seed: browser::seed() });
    let tools = [
        tool("Undo", icons::UNDO, Action::Undo, session.can_undo()),
        tool("Redo", icons::REDO, Action::Redo, session.can_redo()),
        tool("Turn over", icons::TURN_OVER, Action::fold(&[Fold::TURN_OVER]), true),
        tool("Rotate", icons::ROTATE, Action::fold(&[Fold::ROTATE]), true),
        tool("Square up", icons::SQUARE_UP, Action::SquareUp, *session.board() != session.board().squared_up()),
        button("Scramble", scramble).tool(icons::SCRAMBLE).view(),
        tool("Reset", icons::RESET, Action::Reset, true),
    ];
    block("toolbar", tools)
}

/// The other side, the art, and the position as text.
fn glances(driver: &Driver) -> Html {
    let (board, art) = (driver.session.board(), driver.session.art);
    let other_side = thumbnail(&board.play(Fold::TURN_OVER).unwrap_or(*board), art, 3.0);
    let legend = [("over", "passes over"), ("under", "passes under"), ("fold-out", "six-fold fold-out")];
    let legend = legend.map(|(class, meaning)| wrap("li", "", vec![text("i", class, ""), meaning.into()]));
    let side_by_side = [
        card(other_side, "Other side", None, driver.sending(Action::fold(&[Fold::TURN_OVER]))),
        wrap("ul", "legend", legend.into()),
    ];
    block("box", [block("glances", side_by_side), art_picker(art, driver.on_action.reform(Action::SetArt))])
}

fn transforms(driver: &Driver) -> Html {
    let (board, art) = (driver.session.board(), driver.session.art);
    let art = if art == Art::Letters { Art::Numbers } else { art };
    let cards: Vec<Html> = (board.all_maneuvers().iter())
        .map(|way| {
            let picture = still(
                &Figure::still(&way.result, Look::thumbnail(art, 4.4)).picture(),
                &way.result.position().as_ref().map(words::entry).unwrap_or_default(),
            );
            card(picture, &capitalized(&way.transform.to_string()), None, driver.sending(Action::fold(&way.folds)))
        })
        .collect();
    let note = match (board.is_planar(), board.maneuvers(Transform::Twist).is_empty()) {
        (false, _) => "Transforms start from a puzzle that lies open, with no stacks.",
        (true, true) => "Fold back to a rectangle for the other transforms.",
        (true, false) => "Each picture is the result. One click plays the real folds.",
    };
    drawer("Transforms", block("", [text("p", "note", note), block("cards", cards)]))
}

fn sharing(driver: &Driver) -> Html {
    let address = format!("{}#{}", Address::page(), driver.session.shared().write());
    let diagram =
        driver.session.board().position().map(|position| copy_button("Copy diagram", position.board().diagram()));
    let rescue = link("rescue", "#find".into(), "Stuck with a real one? Show us how yours looks".into());
    block(
        "sharing",
        [
            block(
                "row",
                [
                    copy_button("Copy link", address),
                    html! { <Share<Shared> piece={driver.session.shared()} /> },
                    diagram.unwrap_or_default(),
                ],
            ),
            rescue,
        ],
    )
}
