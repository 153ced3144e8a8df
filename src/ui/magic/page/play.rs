//! The opening view: the board, its tools, and the panel beside it.

use yew::prelude::*;

use super::shears::Shears;
use super::transforms::Transforms;
use super::{art_picker, moves, solver, thumbnail};
use crate::magic::Fold;
use crate::play::magic::challenges::Bests;
use crate::play::magic::{Action, Game, Method, Shared, words};
use crate::ui::address::Address;
use crate::ui::controls::{block, button, card, drawer, link, segments, status, switch, text, wrap};
use crate::ui::copy::copy_button;
use crate::ui::magic::driver::Driver;
use crate::ui::share::Share;
use crate::ui::{browser, icons};

pub fn view(driver: &Driver, bests: &Bests, move_list: &NodeRef) -> Html {
    let session = &driver.session;
    let stage = vec![headline(driver, bests), driver.board(true), celebration(driver), toolbar(driver)];
    let (board, art, on_action) = (*session.board(), session.art, &driver.on_action);
    let with_shears = session.is_solid() || session.pilot.method == Method::Shears;
    let panel = if session.walkthrough {
        vec![moves::walkthrough(driver, move_list)]
    } else {
        vec![
            block("detour", session.can_resume().then(|| detour(driver))),
            glances(driver),
            solver::view(driver),
            moves::list(driver, move_list),
            html! { <Transforms {board} {art} {with_shears} {on_action} /> },
            html! { if board.size() > 8 { <Shears {board} {art} {on_action} /> } },
            toys(driver),
            sharing(driver),
        ]
    };
    let class = if session.walkthrough { "workbench walking" } else { "workbench" };
    block(class, [wrap("section", "stage", stage), wrap("section", "panel", panel)])
}

fn detour(driver: &Driver) -> Html {
    let back = button("Back to the walkthrough", driver.sending(Action::Resume)).icon(icons::UNDO);
    block("box", [text("p", "note", "That move left the walkthrough."), back.view()])
}

fn headline(driver: &Driver, bests: &Bests) -> Html {
    let session = &driver.session;
    let line = match session.title() {
        "" if session.is_solved() => "This is the goal.",
        "" if session.walkthrough && session.pointed().is_empty() => "You are there.",
        "" if session.walkthrough => "Hold your toy like this, and follow the arrow.",
        "" if session.challenge().is_some() => "A challenge: fold it into the goal.",
        "" if session.is_solid() => "Press a knob, or drag a tile, to fold. Drag the table to look around.",
        "" => "Press an arrow on a hinge, or drag a tile, to fold.",
        title => title,
    };
    let best = session.challenge().and_then(|goal| bests.get(session.game().start(), &goal));
    let made = session.challenge().map(|_| session.game().cost(session.playback.cursor));
    let score = [("Par", session.par()), ("Made", made), ("Your best", best)];
    let score: Vec<String> =
        score.into_iter().filter_map(|(name, count)| Some(format!("{name}: {}", count?))).collect();
    let more = made.map(|_| link("more", "#challenges".into(), "More challenges".into()));
    let words = [
        text("h1", "", words::triumph(session).as_deref().unwrap_or(line)),
        wrap("p", "note", vec![score.join(" · ").into(), more.unwrap_or_default()]),
    ];
    block("headline", [status("", words.into_iter().collect()), driver.goal()])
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
    let legend = match (driver.session.is_solid(), board.size()) {
        (true, _) => &[("over", "quarter fold"), ("shear", "shear")][..],
        (false, 4) => &[("over", "passes over"), ("under", "passes under"), ("shear", "shear")],
        _ if !board.is_planar() => &[
            ("over", "passes over"),
            ("under", "passes under"),
            ("several", "moves 2 tiles"),
            ("pile", "tiles beneath"),
        ],
        _ => &[("over", "passes over"), ("under", "passes under"), ("fold-out", "fold-out (six-flip)")],
    };
    let legend = legend.iter().map(|&(class, meaning)| wrap("li", "", vec![text("i", class, ""), meaning.into()]));
    let side_by_side = [
        card(other_side, "Other side", None, driver.sending(Action::fold(&[Fold::TURN_OVER]))),
        wrap("ul", "legend", legend.collect()),
    ];
    block("box", [block("glances", side_by_side), art_picker(art, driver.on_action.reform(Action::SetArt))])
}

fn toys(driver: &Driver) -> Html {
    const SIZES: [usize; 3] = [4, 8, 12];
    let session = &driver.session;
    let chosen = SIZES.iter().position(|&size| size == session.board().size()).unwrap_or(usize::MAX);
    let dare = |label, start, goal| {
        let shared =
            Shared { game: Game::new(start), goal, art: session.art, solid: session.is_solid(), ..Shared::default() };
        copy_button(label, format!("{}#{}", Address::page(), shared.write()))
    };
    let solid = match session.board().faces_viewer() {
        true => switch("3D: folds stop at right angles", session.is_solid(), driver.sending(Action::ToggleSolid)),
        false => text("p", "note", "3D stays on while the puzzle stands up. Shift and the arrow keys look around."),
    };
    drawer(
        "3D, other sizes and challenges",
        block(
            "stack",
            [
                segments(
                    "Toy",
                    &["Mini", "Magic", "Master"],
                    chosen,
                    driver.on_action.reform(|place: usize| Action::Resize(SIZES[place])),
                ),
                block("", [solid]),
                block(
                    "row",
                    [
                        link("button", "#shapes".into(), "Shapes".into()),
                        link("button", "#challenges".into(), "Challenges".into()),
                    ],
                ),
                dare("Copy a challenge to reach this", session.start(), Some(*session.board())),
                dare("Copy a challenge to solve this", *session.board(), session.goal()),
            ],
        ),
    )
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
