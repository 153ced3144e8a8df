//! The map of how positions connect, with a panel for the one that is chosen.

use yew::prelude::*;

use crate::magic::{Board, Method, Network, Position, Transform, opening_out};
use crate::play::magic::{Filters, WantedRoute};
use crate::scene::magic::Art;
use crate::scene::magic::map::{Map, legend};
use crate::scene::{Path, units};
use crate::ui::controls::{block, button, card, link, sending, text, wrap};
use crate::ui::magic::route::{Route, link_to};
use crate::ui::magic::thumbnails::thumbnail;
use crate::ui::magic::views::heading::catalog_heading;
use crate::ui::picture::{shapes, still};
use crate::ui::storage;
use crate::words::magic::boards;
use crate::words::{capitalized, listed, say};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What is on the board, where it is to go, and its art.
    pub board: Board,
    pub target: Board,
    pub art: Art,
    pub on_show_the_way: Callback<WantedRoute>,
}

/// Positions are places in the catalog.
pub struct MapView {
    map: Map,
    /// Where the board is, or the nearest position if it is folded up. If it has none, the start.
    here: usize,
    /// What the map calls that position.
    here_name: String,
    /// The board that a walk sets out from.
    from: Board,
    chosen: usize,
}

fn place(board: &Board) -> usize {
    Network::get().place(board).expect("a planar ring of eight is in the catalog")
}

impl Component for MapView {
    type Message = usize;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let board = ctx.props().board;
        let (from, open, here_name) = match opening_out(&board) {
            Some(folds) if folds.is_empty() => (board, board, say!(map.you_are_here)),
            Some(folds) => (board, board.play_all(&folds).expect("a route can be played"), say!(map.nearest_to_you)),
            None => (Board::default(), Board::default(), say!(common.start)),
        };
        let here = place(&open);
        Self { map: Map::default(), here, here_name, from, chosen: storage::load::<Filters>().on_map.unwrap_or(here) }
    }

    fn update(&mut self, _: &Context<Self>, chosen: usize) -> bool {
        self.chosen = chosen;
        storage::change(|filters: &mut Filters| filters.on_map = Some(chosen));
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let on_board = Network::get().place(&ctx.props().target).unwrap_or_else(|| place(&Position::goal().board()));
        let target = if self.chosen == self.here { on_board } else { self.chosen };
        let route = Network::get().route(self.here, target);
        let places: Vec<usize> = [self.here].into_iter().chain(route.iter().map(|step| step.to)).collect();
        let summary = match route.len() {
            0 => say!(map.choose),
            _ => {
                say!(map.route, number = target + 1, transforms = listed(route.iter().map(|step| step.transform)))
            }
        };
        let key =
            |transform: Transform| wrap("li", "", vec![still(&legend(transform), ""), transform.to_string().into()]);
        let chart = block("chart", [self.chart(ctx, &places), self.close_up(ctx)]);
        let key = wrap("ul", "key", Transform::OF_MAGIC.map(key).into());
        wrap(
            "article",
            "atlas",
            vec![
                catalog_heading(Route::Map, say!(map.title)),
                text("p", "lead", say!(map.lead)),
                block("split", [chart, block("stack", [self.panel(ctx, target, &summary), key])]),
            ],
        )
    }
}

impl MapView {
    fn chart(&self, ctx: &Context<Self>, route: &[usize]) -> Html {
        let network = Network::get();
        let spot = |place: usize| {
            let onclick = ctx.link().callback(move |_| place);
            html! { <path class="spot" d={self.map.target(place).data()} {onclick}><title>{ say!(common.number, number = place + 1) }</title></path> }
        };
        let group = |(first, target): (usize, Path)| {
            html! { <path class="group" d={target.data()} onclick={ctx.link().callback(move |_| first)} /> }
        };
        let flags =
            [(place(&Board::default()), say!(common.start)), (place(&Position::goal().board()), say!(common.goal))];
        let flags =
            flags.into_iter().filter(|&(place, _)| place != self.here).chain([(self.here, self.here_name.clone())]);
        let flags = flags.map(|(place, name)| {
            let at = self.map.flag(place);
            html! { <text x={units(at.x).to_string()} y={units(-at.y).to_string()}>{ name }</text> }
        });
        html! {
            <svg viewBox={Map::frame().view_box()} role="img" aria-label={say!(map.chart)}>
                { shapes(&self.map.picture(route, self.chosen)) }
                <g>{ for self.map.group_targets().map(group) }</g>
                <g>{ for (0..network.positions.len()).map(spot) }</g>
                <g>{ for flags }</g>
            </svg>
        }
    }

    /// The chosen position's group, large enough to be read and pressed.
    fn close_up(&self, ctx: &Context<Self>) -> Html {
        let network = Network::get();
        let member = |place: usize| {
            let (at, number) = (self.map.close_spot(place) * 100.0, place + 1);
            html! {
                <button
                    type="button"
                    class="member"
                    style={format!("left:{}%;top:{}%", (50.0 + at.x).round(), (50.0 - at.y).round())}
                    aria-label={say!(common.number, number)}
                    aria-pressed={(place == self.chosen).to_string()}
                    onclick={ctx.link().callback(move |_| place)}
                >
                    { thumbnail(&network.positions[place].board(), Art::Numbers, 4.0) }
                    <b>{ number }</b>
                </button>
            }
        };
        let mut group = network.group(self.chosen);
        group.sort_unstable();
        block(
            "close-up",
            [still(&self.map.close_picture(self.chosen), "")].into_iter().chain(group.into_iter().map(member)),
        )
    }

    fn panel(&self, ctx: &Context<Self>, target: usize, summary: &str) -> Html {
        let (network, art) = (Network::get(), ctx.props().art);
        let position = network.positions[self.chosen];
        let on_choose = ctx.link().callback(|place| place);
        let leads = network.transitions[self.chosen].iter().map(|lead| {
            let label = capitalized(say!(map.transition, transform = lead.transform, number = lead.to + 1));
            card(thumbnail(&network.positions[lead.to].board(), art, 4.4), &label, None, sending(&on_choose, lead.to))
        });
        let walk =
            WantedRoute { from: self.from, to: network.positions[target].board(), method: Method::Transforms, art };
        let actions = [
            link("button", link_to(&position.board(), art), say!(common.open_on_board).into()),
            button(say!(common.show_the_way), sending(&ctx.props().on_show_the_way, walk))
                .primary()
                .enabled(target != self.here)
                .view(),
        ];
        block(
            "box",
            [
                text("h2", "", boards::entry(&position)),
                block("portrait", [thumbnail(&position.board(), art, 0.0)]),
                text("p", "note", summary),
                block("row", actions),
                block("cards", leads),
            ],
        )
    }
}
