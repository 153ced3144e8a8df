//! "What does this operation do?"

use yew::prelude::*;

use super::looks::overlay_switch;
use crate::cube::{Analysis, Cycle};
use crate::phrases::{capitalized, counted};
use crate::play::Session;
use crate::play::cube::{Action, CubeSession};
use crate::scene::cube::Overlay;
use crate::ui::controls::{block, button, link, sending, text, wrap};
use crate::ui::driver::Desk;

/// A scrambled 40-cube has a thousand cycles. Its corners and edges come first.
const MOST_LISTED: usize = 60;

/// `chosen` is the cycle that is singled out, if any. Without `on_list_all`, all are listed already.
pub fn view(
    desk: &Desk<CubeSession>,
    chosen: Option<usize>,
    on_choose: &Callback<Option<usize>>,
    on_list_all: Option<Callback<()>>,
) -> Html {
    let session = desk.session;
    if session.is_undecided() {
        return text("p", "note", "The cube will follow once you have chosen a notation.");
    }
    if !session.is_readable() {
        return text("p", "note", "Until the text is mended, the cube shows the last moves that could be read.");
    }
    if session.length() == 0 {
        let invitation = "Type or paste moves to see what they do. A sheet of algorithms works too, or a link from Twizzle, alg.cubing.net or CubeDB.";
        return text("p", "note", invitation);
    }
    let analysis = session.run().analysis();
    let line = |(at, cycle): (usize, &Cycle)| {
        let is_chosen = chosen == Some(at);
        let words = capitalized(&cycle.to_string()) + if cycle.shows() { "" } else { ", unseen on a plain cube" };
        wrap("li", "", vec![button(words, sending(on_choose, (!is_chosen).then_some(at))).pressed(is_chosen).view()])
    };
    let (unseen, seen): (Vec<_>, Vec<_>) =
        analysis.cycles.iter().enumerate().partition(|(_, cycle)| cycle.is_unseen_swap());
    let on_list_all = on_list_all.filter(|_| seen.len() > MOST_LISTED);
    let most = if on_list_all.is_some() { MOST_LISTED } else { seen.len() };
    let mut lines: Vec<Html> = seen.iter().copied().take(most).map(line).collect();
    lines.extend(on_list_all.map(|on_press| {
        wrap("li", "", vec![button(format!("Show {}", counted(seen.len() - most, "more cycle")), on_press).view()])
    }));
    let middles: usize = unseen.iter().map(|(_, cycle)| cycle.cubelets.len()).sum();
    lines.extend((middles > 0).then(|| {
        text("li", "note", &format!("{middles} middle cubelets swap within their own faces, unseen on a plain cube."))
    }));
    let (style, on_style) = (session.style(), desk.on_action.reform(Action::Restyle));
    let switches = [
        overlay_switch("Arrows", Overlay::Arrows, style, &on_style),
        overlay_switch("Dim what stays", Overlay::Dim, style, &on_style),
    ];
    let heading =
        [text("h2", "", "What it does"), link("note", "#cube-glossary".into(), "What these words mean".into())];
    block(
        "box",
        [
            block("heading", heading),
            wrap("ul", "effects", lines),
            text("p", "note", &order(analysis)),
            block("row", switches),
        ],
    )
}

fn order(analysis: &Analysis) -> String {
    match (analysis.looks_solved(), analysis.truly_home()) {
        (_, 1) => "Nothing: every cubelet ends where it began.".to_owned(),
        (looks, home) if looks == home => format!("Repeat it {home} times, and every cubelet and middle is home."),
        (1, home) => {
            format!("The cube still looks solved. Every cubelet and middle is truly home after {home} repeats.")
        }
        (looks, home) => {
            format!("It looks solved after {looks} repeats. Every cubelet and middle is truly home after {home}.")
        }
    }
}
