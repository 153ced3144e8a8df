//! "What does this operation do?"

use yew::prelude::*;

use super::looks::overlay_switch;
use crate::cube::{Analysis, Cycle};
use crate::play::Session;
use crate::play::cube::{Action, CubeSession};
use crate::scene::cube::Overlay;
use crate::ui::controls::{block, button, link, sending, text, wrap};
use crate::ui::driver::PageContext;
use crate::words::cube::cycle_in;
use crate::words::{capitalized, say};

/// A scrambled 40-cube has a thousand cycles. Its corners and edges come first.
const MOST_LISTED: usize = 60;

/// `chosen` is the cycle that is singled out, if any. Without `on_list_all`, all are listed already.
pub fn view(
    page: &PageContext<CubeSession>,
    chosen: Option<usize>,
    on_choose: &Callback<Option<usize>>,
    on_list_all: Option<Callback<()>>,
) -> Html {
    let session = page.session;
    if session.shows_whole_sheet() {
        return block("", []);
    }
    if session.is_undecided() {
        return text("p", "note", say!(explanation.undecided));
    }
    if !session.is_readable() {
        return text("p", "note", say!(explanation.unreadable));
    }
    if session.length() == 0 {
        let invitation = say!(explanation.invitation);
        return text("p", "note", invitation);
    }
    let (analysis, is_turned) = (session.run().analysis(), session.run().hides_its_effect_by_turning());
    let line = |(at, cycle): (usize, &Cycle)| {
        let is_chosen = chosen == Some(at);
        let words = cycle_in(cycle, session.script().notation);
        let words = capitalized(if cycle.shows() { words } else { say!(explanation.unseen, cycle = words) });
        wrap("li", "", vec![button(words, sending(on_choose, (!is_chosen).then_some(at))).pressed(is_chosen).view()])
    };
    let (unseen, seen): (Vec<_>, Vec<_>) =
        analysis.cycles.iter().enumerate().partition(|(_, cycle)| cycle.is_unseen_swap());
    let on_list_all = on_list_all.filter(|_| seen.len() > MOST_LISTED);
    let most = if on_list_all.is_some() { MOST_LISTED } else { seen.len() };
    let mut lines: Vec<Html> = seen.iter().copied().take(most).map(line).collect();
    lines.extend(on_list_all.map(|on_press| {
        wrap("li", "", vec![button(say!(explanation.show_more, count = seen.len() - most), on_press).view()])
    }));
    let middles: usize = unseen.iter().map(|(_, cycle)| cycle.cubelets.len()).sum();
    lines.extend((middles > 0).then(|| text("li", "note", say!(explanation.unseen_middles, middles))));
    let (style, on_style) = (session.style(), page.on_action.reform(Action::Restyle));
    let switches = [
        overlay_switch(say!(explanation.arrows), Overlay::Arrows, style, &on_style),
        overlay_switch(say!(explanation.dim_what_stays), Overlay::Dim, style, &on_style),
    ];
    let heading = [
        text("h2", "", say!(explanation.what_it_does)),
        link("note", "#cube-glossary".into(), say!(explanation.to_glossary).into()),
    ];
    block(
        "box",
        [
            block("heading", heading),
            block("", solves_its_start(session).then(|| text("p", "", say!(explanation.solves)))),
            block("", is_turned.then(|| text("p", "note", say!(explanation.turned)))),
            wrap("ul", "effects", lines),
            text(
                "p",
                "note",
                if is_turned { say!(explanation.turning_back, order = order(analysis)) } else { order(analysis) },
            ),
            block("row", switches),
        ],
    )
}

fn solves_its_start(session: &CubeSession) -> bool {
    let is_solved = |made| session.run().facelets(made).is_solved();
    !session.script().ends_solved && !is_solved(0) && is_solved(session.length())
}

fn order(analysis: &Analysis) -> String {
    match (analysis.looks_solved(), analysis.truly_home()) {
        (_, 1) => say!(explanation.no_effect),
        (looks, home) if looks == home => say!(explanation.order, home),
        (1, home) => {
            say!(explanation.looks_solved, home)
        }
        (looks, home) => {
            say!(explanation.two_orders, looks, home)
        }
    }
}
