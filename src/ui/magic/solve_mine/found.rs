//! A real toy whose position has been found, and the ways on from there.

use yew::prelude::*;

use super::stringing;
use crate::magic::{Board, Method, Position};
use crate::play::magic::finder::Finder;
use crate::play::magic::stringing::must_be_found_anew;
use crate::play::magic::{Config, WantedRoute};
use crate::play::stored::Preferences;
use crate::scene::magic::Art;
use crate::ui::controls::{block, button, drawer, link, sending, text, wrap};
use crate::ui::icons;
use crate::ui::magic::route::{Route, address_of, link_to};
use crate::ui::magic::thumbnails::thumbnail;
use crate::ui::magic::toy_change::ToyChange;
use crate::words::{say, sentences};

/// The toy as its owner has told of it, and how to hear more.
pub struct Toy<'a> {
    pub finder: &'a Finder,
    pub preferences: &'a Preferences,
    pub art: Art,
    pub on_toy: &'a Callback<ToyChange>,
    pub on_show_the_way: &'a Callback<WantedRoute>,
}

/// With `on_unsure`, the ways on wait until the stringing is told, or cannot be.
pub fn view(found: &Board, toy: Toy, on_unsure: Option<Callback<()>>, way_back: Html) -> Html {
    let Toy { finder, preferences, art, on_toy, on_show_the_way } = toy;
    let (size, board) = (found.size(), finder.as_strung(found, preferences));
    let way_to = |label, to: Board| {
        button(label, sending(on_show_the_way, WantedRoute { from: board, to, method: Method::Gentle, art }))
            .icon(icons::ROUTE)
    };
    let is_at_start = board.state() == board.own_start().state();
    let goal = Position::goal_of(size).filter(|_| !board.is_goal());
    let to_goal = goal.map(|goal| way_to(say!(finder.way_to_goal), goal.board()));
    let has_moved_on = finder.route().is_some();
    let buttons = [
        to_goal.map(|button| if has_moved_on { button } else { button.primary() }.view()).unwrap_or_default(),
        if is_at_start { Html::default() } else { way_to(say!(finder.way_to_start), board.own_start()).view() },
        link("button", link_to(&board, art), say!(common.open_on_board).into()),
        link("button", Route::Strings.address(), say!(strings.where_they_belong).into()),
    ];
    let heading = match board.position().and_then(|position| position.number()) {
        _ if is_at_start => say!(finder.found_start),
        _ if board.is_goal() => say!(finder.found_goal),
        Some(number) => say!(finder.found_number, number),
        None => say!(finder.found),
    };
    let side = (board.is_planar() && !board.is_front_up()).then(|| say!(finder.from_the_back));
    let facts = block(
        "stack",
        [text("h2", "", heading), text("p", "", sentences(side.into_iter().chain([say!(finder.check)])))],
    );
    let result = |(label, mirrored)| {
        let on_press = sending(on_toy, ToyChange::IsMirrored { size, mirrored });
        button(label, on_press).pressed(preferences.is_mirrored(size) == Some(mirrored)).view()
    };
    let results = [(say!(finder.it_lifts), false), (say!(finder.it_does_not), true)];
    let check = [stringing::fold_test(&found.strung(false), art), block("row", results.map(result))];
    // With the wrong stringing the first fold or two would go, and then one would not.
    let buttons = match on_unsure.filter(|_| preferences.is_mirrored(size).is_none()) {
        Some(on_unsure) => vec![button(say!(finder.cannot_tell), on_unsure).view()],
        None => buttons.to_vec(),
    };
    let parts = [
        block("aside large", [facts, thumbnail(&board, art, 0.0)]),
        block("", board.is_planar().then(|| stringing::own_toy(&board, art, preferences, on_toy))),
        drawer(say!(finder.stringing_test), block("stack", check)),
        way_back,
        block("", has_moved_on.then(|| text("p", "note", say!(finder.starts_again)))),
        block("row ways-on", buttons),
        block("", board.position().map(|position| catalog_form(&position))),
    ];
    block("box found", parts)
}

/// For whoever comes back from a route, since their toy no longer lies as it was found.
pub fn way_back(finder: &Finder, preferences: &Preferences, on_lay_out: &Callback<Board>) -> Option<Html> {
    let route = finder.route()?;
    let (made, length) = (route.cursor, route.game.folds().len());
    let is_restrung = finder.as_strung(route.board(), preferences).is_mirrored() != route.board().is_mirrored();
    if made < length && is_restrung && must_be_found_anew(&route.game) {
        return Some(text("p", "remark", say!(stuck.begins_folded)));
    }
    if made < length && is_restrung {
        let afresh = Config { game: route.game.mirrored(), cursor: 0, ..route.clone() };
        let advice = match route.game.cost(finder.looked_at().filter(|_| made == 0).unwrap_or(made)) {
            0 => say!(stuck.route_turned),
            count => say!(walkthrough.unfold_first, count),
        };
        let again = link("button primary", address_of(&afresh), say!(stuck.start_again).into());
        return Some(block("remark", [text("p", "", advice), again]));
    }
    if made < length {
        let go_on = |class, cursor: usize| {
            let label = say!(finder.go_on, number = cursor + 1, length);
            link(class, address_of(&Config { cursor, ..route.clone() }), label.into())
        };
        let (words, other) = match finder.looked_at() {
            Some(step) => (say!(finder.looked_elsewhere, left = made + 1, number = step + 1), go_on("button", step)),
            None => (say!(finder.route_begun), Html::default()),
        };
        return Some(block("remark", [text("p", "", words), block("row", [go_on("button primary", made), other])]));
    }
    // They may only have watched it, so the answers stay until they say so.
    let onward = button(say!(finder.at_routes_end), sending(on_lay_out, *route.board())).primary().view();
    route.board().is_planar().then(|| block("remark", [text("p", "", say!(finder.route_finished)), onward]))
}

fn catalog_form(position: &Position) -> Html {
    // A line may break between rows, but not within one.
    let rows = position.to_string().split_inclusive("/ ").map(|row| text("span", "", row)).collect();
    block("", [text("p", "note", say!(finder.catalog_form)), wrap("code", "", rows)])
}
