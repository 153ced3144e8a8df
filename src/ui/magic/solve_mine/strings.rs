//! Where the strings of a real toy belong: on one that lies in some position, or on loose tiles.

use yew::prelude::*;

use super::{stringing, threading};
use crate::magic::{Board, Fold, StringLoop, Tiles};
use crate::play::magic::threading::Threading;
use crate::play::stored::Preferences;
use crate::scene::Picture;
use crate::scene::magic::threading::{loop_on_board, strings_on_top};
use crate::scene::magic::{Art, Edition, Figure, Look, outline};
use crate::ui::controls::{block, button, card, link, sending, text, wrap};
use crate::ui::magic::route::Route;
use crate::ui::magic::route::link_to;
use crate::ui::magic::toy_change::ToyChange;
use crate::ui::picture::still;
use crate::ui::{browser, icons, storage};
use crate::words::magic::{boards, strings};
use crate::words::{say, sentences};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// For loose tiles, it is the start of their toy.
    pub board: Board,
    pub is_loose: bool,
    /// Those that the toy has had since it lay as `board`.
    pub folds_ahead: usize,
    /// It then opens at the groove in hand. Whoever comes from another view must first see how the toy is to lie.
    pub is_reloaded: bool,
    pub toys: Preferences,
    pub on_toy: Callback<ToyChange>,
    pub on_solve: Callback<Board>,
}

pub struct StringsView {
    threading: Threading,
    has_just_moved: bool,
}

/// In place of the view, while it is not known how the toy lies.
pub fn unknown_position() -> Html {
    let ways = [
        link("button primary", Route::Finder.address(), say!(strings.find_it).into()),
        link("button", Route::Restring.address(), say!(strings.from_loose_tiles).into()),
    ];
    let lead = say!(strings.position_first);
    wrap(
        "article",
        "prose finder",
        vec![text("h1", "", say!(strings.where_they_belong)), text("p", "lead", lead), block("row ways-in", ways)],
    )
}

impl Component for StringsView {
    type Message = Threading;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let threading = storage::load::<Threading>().for_job(&ctx.props().board, ctx.props().is_loose);
        Self { has_just_moved: threading.filled > 0 && ctx.props().is_reloaded, threading }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        self.threading = storage::load::<Threading>().for_job(&ctx.props().board, ctx.props().is_loose);
        true
    }

    fn update(&mut self, _: &Context<Self>, threading: Threading) -> bool {
        storage::store(&threading);
        self.has_just_moved = (threading.chosen, threading.filled) != (self.threading.chosen, self.threading.filled)
            && threading.are_even_doubled == self.threading.are_even_doubled;
        self.threading = threading;
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (Props { board, is_loose, folds_ahead, toys, on_toy, on_solve, .. }, on_change) =
            (ctx.props(), ctx.link().callback(|threading| threading));
        let title = if *is_loose { say!(strings.from_loose_tiles) } else { say!(strings.where_they_belong) };
        let print = button(say!(common.print), Callback::from(|()| browser::print())).icon(icons::PRINT).view();
        let mut parts = vec![
            block("heading", [text("h1", "", title), print]),
            text("p", "printed", boards::toy_name(board.size())),
            text("p", "lead", say!(strings.derived)),
        ];
        if !board.is_planar() || !board.faces_viewer() {
            parts.push(folded(board));
            return wrap("article", "prose finder strings", parts);
        }
        let (art, loops) = (Art::Rings(toys.edition), self.threading.loops(board.size()));
        if *is_loose {
            parts.push(laying_out(board, toys.edition));
        } else {
            let differs = link("button", Route::Finder.address(), say!(strings.lies_differently).into());
            let portrait = both_sides(board, |side| Figure::still(side, Look::board(art)).picture());
            let guess =
                toys.is_mirrored(board.size()).is_none().then(|| text("p", "remark", say!(strings.slant_is_a_guess)));
            let way_back =
                (*folds_ahead > 0).then(|| text("p", "remark", say!(stuck.open_it_first, count = *folds_ahead)));
            parts.extend([
                section(
                    "",
                    say!(strings.lay_it),
                    [block("", way_back), portrait, block("row ways-in on-screen", [differs])],
                ),
                text("p", "printed", strings::stringing(board)),
                block(
                    "on-screen",
                    [stringing::own_toy(board, art, toys, on_toy), block("", guess), self.doubled(board, &on_change)],
                ),
                every_string(board, &loops),
            ]);
        }
        let chosen = loops[self.threading.chosen % loops.len()];
        parts.extend([
            self.loop_cards(board, &loops, chosen, &on_change),
            threading::one_groove(board, chosen, &self.threading, &on_change),
            threading::printed(board, if *is_loose { &loops } else { std::slice::from_ref(&chosen) }),
            threading::length(&self.threading, &on_change),
            block("row ways-in on-screen", [button(say!(strings.now_solve), sending(on_solve, *board)).view()]),
        ]);
        wrap("article", "prose finder strings", parts)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.has_just_moved) {
            browser::reveal(".groove");
        }
    }
}

impl StringsView {
    /// On which tiles the loops end differs from toy to toy.
    fn doubled(&self, board: &Board, on_change: &Callback<Threading>) -> Html {
        let answer = |(name, are_even_doubled): (String, bool)| {
            let tiles = Tiles::among(board.size(), |tile| tile.is_odd() != are_even_doubled);
            let is_chosen = self.threading.has_told_doubled && self.threading.are_even_doubled == are_even_doubled;
            let on_press = sending(on_change, self.threading.with_doubled(are_even_doubled));
            card(still(&outline(board, tiles), ""), name, Some(is_chosen), on_press)
        };
        let answers = [(say!(strings.odd_doubled), false), (say!(strings.even_doubled), true)];
        let guess = (!self.threading.has_told_doubled).then(|| say!(strings.doubled_is_a_guess));
        let note = sentences(guess.into_iter().chain([say!(strings.all_alike)]));
        section("", say!(strings.which_doubled), [block("cards slants", answers.map(answer)), text("p", "note", note)])
    }

    fn loop_cards(
        &self,
        board: &Board,
        loops: &[StringLoop],
        chosen: StringLoop,
        on_change: &Callback<Threading>,
    ) -> Html {
        let one = |&string: &StringLoop| {
            let on_press = sending(on_change, self.threading.with_loop(string.index));
            card(still(&loop_on_board(board, string), ""), strings::loop_name(string), Some(string == chosen), on_press)
        };
        section("on-screen", say!(strings.choose_a_loop), [block("cards large", loops.iter().map(one))])
    }
}

fn section(class: &'static str, title: String, parts: impl IntoIterator<Item = Html>) -> Html {
    wrap("section", class, [text("h2", "", title)].into_iter().chain(parts).collect())
}

fn both_sides(board: &Board, draw: impl Fn(&Board) -> Picture) -> Html {
    let sides = [(*board, say!(strings.upper_side)), (board.turned(Fold::TURN_OVER), say!(strings.other_side))];
    let figure = |(side, caption)| {
        wrap("figure", "", vec![still(&draw(&side), boards::description(&side)), text("figcaption", "", caption)])
    };
    block("halves", sides.map(figure))
}

fn every_string(board: &Board, loops: &[StringLoop]) -> Html {
    let advice = say!(strings.compare);
    section(
        "",
        say!(strings.every_string),
        [text("p", "", advice), both_sides(board, |side| strings_on_top(side, loops))],
    )
}

fn laying_out(board: &Board, edition: Edition) -> Html {
    let small_print = match (board.size(), edition) {
        (8, Edition::Black) => Some(say!(strings.black_print)),
        (8, Edition::Red) => Some(say!(strings.red_print)),
        _ => None,
    };
    let toy = |(name, size)| {
        let address = Route::Restring.address_with(&Board::start(size).expect("both toys are rings"));
        html! { <a class="button" href={address} aria-current={(size == board.size()).then_some("page")}>{ name }</a> }
    };
    let parts = [
        block("segments", [(say!(magic.magic_toy), 8), (say!(magic.master_toy), 12)].map(toy)),
        text("p", "", say!(strings.how_to_lay_out)),
        block("", small_print.map(|words| text("p", "", words))),
        both_sides(board, |side| Figure::still(side, Look::board(Art::Rings(edition))).picture()),
    ];
    section("", say!(strings.lay_them_out), parts)
}

/// Strings can be seen on any board, but threaded only on one that lies open.
fn folded(board: &Board) -> Html {
    let ways = [
        link("button primary", Route::Finder.address(), say!(strings.open_it_first).into()),
        link("button", link_to(board, Art::STRINGS), say!(common.open_on_board).into()),
    ];
    let picture = still(&Figure::still(board, Look::board(Art::STRINGS)).picture(), boards::description(board));
    section("", say!(strings.still_folded), [block("portrait", [picture]), block("row ways-in", ways)])
}
