//! The few controls that go with a board: marks on its edges, its open choices, and its named moves.

use glam::Vec2;
use yew::prelude::*;

use super::attention::Attention;
use super::props::Message;
use crate::magic::{Board, Fold, write_folds};
use crate::play::magic::instructions;
use crate::scene::magic::{Choice, Figure, Grip, Grips, Kind};
use crate::scene::{Path, circle};
use crate::ui::controls::{block, dismiss, filter_reform, segments, sending, text};
use crate::ui::events;
use crate::ui::picture::still;
use crate::ui::tag::element;
use crate::words::magic::boards;
use crate::words::say;

fn mark(class: &'static str, path: &Path) -> Html {
    element("path", &["class", "d"], [Some(class.into()), Some(path.data().into())], Vec::new()).into()
}

fn control(class: &'static str, path: &Path) -> Html {
    let values = [Some(class.into()), Some("".into()), Some(path.data().into())];
    element("path", &["class", "data-control", "d"], values, Vec::new()).into()
}

/// Spines and arrowheads, a line on the edge that is attended to, the stars that the last fold has brought, and
/// the dot to press for the move that is on show.
pub fn marks(grips: &Grips, attention: Attention, arrowheads: &Path, new_stars: &[Path]) -> Html {
    let attended = attention.grip();
    let dotted = if let Attention::Showing { grip, .. } = attention { Some(grip) } else { grips.pointed_home() };
    let dot = dotted.map(|at| control("dot", &Path::polygon(circle(grips.all[at].spot, 0.11))));
    let edge = attended.map(|at| control("attended", &Path::line(grips.all[at].ends)));
    let stars = new_stars.iter().map(|star| mark("new-star", star)).collect();
    // They lie where the tiles rest, and so go while a flap is lifted.
    let cues = [("spine", &grips.spines()), ("arrowheads casing", arrowheads), ("arrowheads", arrowheads)];
    let cues = cues.into_iter().filter(|_| attended.is_none_or(|at| grips.all[at].choices.is_empty()));
    let cues = cues.map(|(class, path)| mark(class, path)).collect();
    [cues, edge.unwrap_or_default(), stars, dot.unwrap_or_default()].into_iter().collect()
}

/// Every legal move as a button that is not painted, for screen readers and scripts. Each lies
/// on the edge that makes it.
pub fn named_moves(board: &Board, grips: &Grips, pointed: Option<Fold>, on_message: &Callback<Message>) -> Html {
    let named = |folds: &Vec<Fold>| {
        let after = board.play_all(folds).expect("only legal moves are listed").state();
        let spot = grips.home_of(folds, after).map_or(Vec2::ZERO, |at| grips.all[at].spot);
        let (clicked, keyed) = (folds.clone(), folds.clone());
        let onkeydown = filter_reform(on_message, move |event: KeyboardEvent| {
            events::activates(&event).then(|| {
                event.stop_propagation();
                Message::Make(keyed.clone())
            })
        });
        html! {
            <path
                class="handle"
                d={Path::polygon([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| spot + way * 0.05)).data()}
                role="button"
                tabindex="-1"
                aria-label={instructions::step(board, folds).to_string()}
                data-fold={write_folds(folds)}
                data-lit={(pointed.as_slice() == folds).then_some("")}
                onclick={on_message.reform(move |_| Message::Make(clicked.clone()))}
                {onkeydown}
            />
        }
    };
    grips.listed.iter().map(named).collect()
}

/// Sets which way a press folds, for those who have no Shift key.
pub fn switch(wanted: Kind, offered: &[Kind], on_message: &Callback<Message>) -> Html {
    let kinds: Vec<_> = offered.iter().map(|&kind| (kind_name(kind), kind)).collect();
    segments(say!(board.which_way), &kinds, wanted, on_message.reform(Message::Want))
}

fn name(choice: &Choice, depth: usize) -> String {
    let count = choice.layers;
    match choice.kind {
        Kind::Toward if count < depth => say!(board.top_layers, count),
        Kind::Away if count < depth => say!(board.bottom_layers, count),
        Kind::Hidden if choice.folds[0].is_whole() => say!(board.turn_it),
        kind => kind_name(kind),
    }
}

fn kind_name(kind: Kind) -> String {
    match kind {
        Kind::Toward => say!(board.toward_me),
        Kind::Away => say!(board.away),
        Kind::FoldOut => say!(board.fold_out),
        Kind::Shear => say!(board.shear),
        Kind::Compound => say!(board.compound),
        Kind::Hidden => say!(board.behind),
    }
}

/// A grip's choices, in a row under the toy. Those of the `wanted` kind come first.
pub fn choices(
    board: &Board,
    resting: &Figure,
    grip: &Grip,
    wanted: Kind,
    previewed: Option<usize>,
    by_finger: bool,
    on_message: &Callback<Message>,
) -> Html {
    let card = |(at, choice): (usize, &Choice)| {
        let extent = match choice.folds[..] {
            [fold] => fold.tiles.map(|tiles| say!(board.tiles_that_go, count = tiles.len())),
            ref folds => Some(boards::count_of(folds.iter().filter(|fold| !fold.is_whole()).count(), true)),
        };
        // A finger taps twice on purpose, where a mouse's second click is part of its first.
        let onclick = filter_reform(on_message, move |event: MouseEvent| {
            (by_finger || event.detail() < 2).then_some(Message::Choose(at))
        });
        let onpointerover = filter_reform(on_message, move |event: PointerEvent| {
            (event.pointer_type() == "mouse").then_some(Message::Preview(at))
        });
        let onfocusin = filter_reform(on_message, move |event: FocusEvent| {
            events::origin(&event)?.matches(":focus-visible").ok()?.then_some(Message::Preview(at))
        });
        html! {
            <button
                type="button"
                class="choice"
                aria-label={instructions::step(board, &choice.folds).to_string()}
                aria-current={(previewed == Some(at)).then_some("true")}
                data-choice={write_folds(&choice.folds)}
                data-lit={choice.is_pointed.then_some("")}
                {onclick}
                {onpointerover}
                {onfocusin}
            >
                { still(&choice.sign(resting), "") }
                { text("b", "", name(choice, grip.depth)) }
                { text("small", "", extent.unwrap_or_default()) }

            </button>
        }
    };
    let of_kind = |is_wanted| grip.choices.iter().enumerate().filter(move |(_, own)| (own.kind == wanted) == is_wanted);
    let onkeydown = filter_reform(on_message, |event: KeyboardEvent| {
        // The key that opened them may still be held.
        if event.repeat() {
            events::activates(&event);
        }
        events::step_focus(&event);
        (event.key() == "Escape").then(|| {
            // A dialog that the board is in stays open.
            event.prevent_default();
            Message::CloseChoices
        })
    });
    html! {
        <div class="choices" role="group" aria-label={say!(board.choices)} data-control="" {onkeydown}>
            { block("", of_kind(true).chain(of_kind(false)).map(card)) }
            { dismiss(sending(on_message, Message::CloseChoices)) }
        </div>
    }
}
