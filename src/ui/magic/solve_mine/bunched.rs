//! Opening a toy that is bunched up: its owner counts the stacks, and then says which folds go.

use yew::prelude::*;

use crate::magic::{Attempt, Cell, NoRoute, Plan};
use crate::play::SolverFailure;
use crate::play::magic::bunch::Bunch;
use crate::play::magic::instructions;
use crate::scene::magic::{Art, Edition, Figure, Look, stack_picture};
use crate::ui::asking::{Answered, asking};
use crate::ui::controls::{alert, block, button, link, sending, status, text, wrap};
use crate::ui::icons;
use crate::ui::magic::route::Route;
use crate::ui::picture::still;
use crate::words::magic::boards;
use crate::words::{say, sentence, sentences};

/// A sound toy seldom needs more: see `docs/figures.md`.
const USUAL_TRIES: usize = 20;

pub fn view(bunch: &Bunch, size: usize, edition: Edition, on_change: &Callback<Bunch>, on_open: &Callback<()>) -> Html {
    let content = if bunch.tiles.len() < size || bunch.is_being_counted {
        titled(say!(bunched.count_title), counting(bunch, size, on_change))
    } else if bunch.is_open(size) {
        let onward = button(say!(bunched.go_on), on_open.clone()).primary().view();
        titled(say!(bunched.is_open), block("row arriving", [onward]))
    } else {
        trying(bunch, edition, on_change)
    };
    let mut undone = bunch.clone();
    undone.undo();
    let corrections = [
        button(say!(common.undo), sending(on_change, undone)).icon(icons::UNDO).enabled(bunch.can_undo()).view(),
        button(say!(bunched.count_again), sending(on_change, bunch.counted_again()))
            .enabled(!bunch.tiles.is_empty())
            .view(),
    ];
    let fold_back = bunch.attempts.last().filter(|last| last.went).map(|_| text("p", "note", say!(bunched.fold_back)));
    let has_tries_aside =
        bunch.tiles.is_empty() && bunch.discarded.as_ref().is_some_and(|own| !own.attempts.is_empty());
    let way_back = has_tries_aside.then(|| text("p", "note", say!(bunched.undo_has_tries)));
    let parts = vec![content, block("row corrections", corrections), block("", fold_back.or(way_back))];
    wrap("section", "bunched", parts)
}

fn titled(title: String, content: Html) -> Html {
    [text("h2", "", title), content].into_iter().collect()
}

/// The stacks on the table. They can be pressed until all tiles are counted.
fn places(bunch: &Bunch, size: usize, on_change: &Callback<Bunch>) -> Html {
    let is_counted = bunch.tiles.len() == size;
    let place = |cell: Cell| {
        let (height, mut more) = (bunch.height(cell), Bunch { is_being_counted: true, ..bunch.clone() });
        more.tiles.push(cell);
        let label = say!(bunched.place, row = cell.row + 1, column = cell.column + 1, count = height);
        html! {
            <button type="button" aria-label={label} disabled={is_counted} onclick={on_change.reform(move |_| more.clone())}>{ still(&stack_picture(height), "") }</button>
        }
    };
    let room = Bunch::room(size);
    let rows = (0..room.row).map(|row| block("", (0..room.column).map(|column| place(Cell { row, column }))));
    block("places", rows)
}

fn counting(bunch: &Bunch, size: usize, on_change: &Callback<Bunch>) -> Html {
    let confirmed = Bunch { is_being_counted: false, ..bunch.clone() };
    let onward = button(say!(bunched.count_is_right), sending(on_change, confirmed)).primary();
    let tally = status("", say!(bunched.counted, counted = bunch.tiles.len(), size).into());
    let parts = [
        text("p", "note", say!(bunched.how_to_count)),
        places(bunch, size, on_change),
        block("heading", [tally, onward.enabled(bunch.tiles.len() == size).view()]),
    ];
    block("stack", parts)
}

fn trying(bunch: &Bunch, edition: Edition, on_change: &Callback<Bunch>) -> Html {
    let (so_far, on_change) = (bunch.clone(), on_change.clone());
    let show = move |answer: Answered<Bunch>| {
        let content = match answer {
            None => status("note", say!(advice.searching).into()),
            Some(Ok(plan)) => attempt(&so_far, &plan, edition, &on_change),
            Some(Err(SolverFailure::NoRoute(NoRoute::Exhausted))) if so_far.attempts.is_empty() => {
                let counted = places(&so_far, so_far.tiles.len(), &on_change);
                let error = alert(say!(bunched.no_such_ring), Html::default());
                return titled(say!(bunched.count_title), block("stack", [counted, error]));
            }
            Some(Err(SolverFailure::NoRoute(NoRoute::Exhausted))) => {
                return titled(say!(bunched.still_closed), alert(say!(bunched.no_fold_left), way_to_repairs()));
            }
            Some(Err(failure)) => alert(sentence(failure), Html::default()),
        };
        titled(say!(bunched.try_title, number = so_far.attempts.len() + 1), block("attempt", [content]))
    };
    match bunch.attempts.last().and_then(Attempt::onward) {
        Some(plan) => show(Some(Ok(plan.into()))),
        None => asking(bunch.clone(), show),
    }
}

fn way_to_repairs() -> Html {
    link("button", Route::Trouble.address(), say!(trouble.title).into())
}

fn attempt(bunch: &Bunch, plan: &Plan, edition: Edition, on_change: &Callback<Bunch>) -> Html {
    // Our own edition's two sides differ in colour, and it is not known which is up.
    let art = Art::Rings(if edition == Edition::Ours { Edition::Silver } else { edition });
    let (look, after) = (Look { is_blank: true, ..Look::thumbnail(art, 2.4) }, plan.after_first());
    let answer = |label, went| {
        let mut answered = bunch.clone();
        answered.attempts.push(Attempt { plan: plan.clone(), went });
        button(label, sending(on_change, answered))
    };
    let figure = |picture, caption| wrap("figure", "", vec![picture, text("figcaption", "", caption)]);
    let pictures = [
        figure(
            still(&Figure::step(&plan.board, plan.folds[0], look), boards::heights(&plan.board)),
            say!(bunched.the_fold),
        ),
        figure(still(&Figure::still(&after, look).counted(), boards::heights(&after)), say!(bunched.the_result)),
    ];
    let answers = [answer(say!(bunched.went), true).primary().view(), answer(say!(bunched.will_not_go), false).view()];
    let before = still(&Figure::still(&plan.board, look).counted(), boards::heights(&plan.board));
    let is_long = bunch.attempts.len() >= USUAL_TRIES;
    let doubt = is_long.then(|| block("remark", [text("p", "", say!(bunched.many_tries)), way_to_repairs()]));
    let care = if plan.folds[0].is_shear() { say!(bunched.about_shear) } else { say!(bunched.never_force) };
    let unchanged = (after.heights() == plan.board.heights()).then(|| say!(bunched.same_stacks));
    // The key brings new buttons for each fold, which ignore the second half of a double tap.
    html! {
        <>
            { block("pair", pictures) }
            { status("sentence", instructions::for_hands(&plan.board, plan.folds[0]).to_string().into()) }
            <div><div key={bunch.attempts.len()} class="row arriving">{ for answers }</div></div>
            { block("", doubt) }
            { text("p", "note", sentences(unchanged.into_iter().chain([care]))) }
            { block("aside", [text("p", "note", sentences([say!(bunched.before_fold), say!(bunched.how_many_tries)])), before]) }
        </>
    }
}
