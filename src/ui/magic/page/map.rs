//! The map of how positions connect, with a panel for the one that is chosen.

use yew::prelude::*;

use super::{catalog, link_to, thumbnail};
use crate::magic::{Board, Moves, Network, Position, Search, Transform};
use crate::play::magic::{Action, Method, Wish, words};
use crate::scene::magic::Art;
use crate::scene::magic::map::{Map, legend};
use crate::scene::units;
use crate::typed::{capitalized, listed};
use crate::ui::controls::{block, button, card, link, sending, text, wrap};
use crate::ui::picture::{shapes, still};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub here: Board,
    pub target: Position,
    pub art: Art,
    pub on_show: Callback<Vec<Action>>,
}

pub struct MapView {
    map: Map,
    /// Where the board is, or the nearest position if it is folded up.
    here: usize,
    chosen: usize,
}

fn nearest_place(board: &Board) -> Option<usize> {
    let network = Network::get();
    let targets: Vec<Board> = network.positions.iter().map(Position::board).collect();
    let trail = Search::new(board, &targets, Moves::HALF).advance(20_000)?.ok()?;
    network.place(&board.with_state(*trail.last()?))
}

impl Component for MapView {
    type Message = usize;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let here = nearest_place(&ctx.props().here).or(Network::get().place(&Board::default())).unwrap_or(0);
        Self { map: Map::default(), here, chosen: here }
    }

    fn update(&mut self, _: &Context<Self>, chosen: usize) -> bool {
        self.chosen = chosen;
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let network = Network::get();
        let target = if self.chosen == self.here {
            network.place(&ctx.props().target.board()).unwrap_or(self.here)
        } else {
            self.chosen
        };
        let route = network.route(self.here, target);
        let places: Vec<usize> = [self.here].into_iter().chain(route.iter().map(|link| link.to)).collect();
        let names: Vec<String> = route.iter().map(|link| link.transform.to_string()).collect();
        let summary = match names.len() {
            0 => "You are there.".to_owned(),
            _ => format!("Your route to no. {}: {}.", target + 1, listed(&names)),
        };
        let key =
            |transform: Transform| wrap("li", "", vec![still(&legend(transform), ""), transform.to_string().into()]);
        let chart = block("chart", [self.chart(ctx, &places), wrap("ul", "key", Transform::ALL.map(key).into())]);
        wrap(
            "article",
            "atlas",
            vec![
                catalog::heading("#map", "How the positions connect"),
                text(
                    "p",
                    "lead",
                    "Fold-outs keep to a group of twelve, so they alone can never solve the puzzle. The other transforms lead from any rectangle of one group to a rectangle of another. Choose a position to see where it leads.",
                ),
                block("split", [chart, self.panel(ctx, target, &summary)]),
            ],
        )
    }
}

impl MapView {
    fn chart(&self, ctx: &Context<Self>, route: &[usize]) -> Html {
        let network = Network::get();
        let spot = |place: usize| {
            let onclick = ctx.link().callback(move |_| place);
            html! { <path class="spot" d={self.map.target(place).as_str().to_owned()} {onclick}><title>{ format!("No. {}", place + 1) }</title></path> }
        };
        let here = if ctx.props().here.is_planar() { "You are here" } else { "Nearest to you" };
        let flags = [(network.place(&Board::default()), "Start"), (network.place(&Position::goal().board()), "Goal")];
        let flags = flags.into_iter().filter(|flag| flag.0 != Some(self.here)).chain([(Some(self.here), here)]);
        let flags = flags.filter_map(|(place, name)| {
            let at = self.map.flag(place?);
            Some(html! { <text x={units(at.x).to_string()} y={units(-at.y).to_string()}>{ name }</text> })
        });
        html! {
            <svg viewBox={Map::frame().view_box()} role="img" aria-label="Eight groups of twelve positions. The panel lists the same links.">
                { shapes(&self.map.picture(route, self.chosen)) }
                <g>{ for (0..network.positions.len()).map(spot) }</g>
                <g>{ for flags }</g>
            </svg>
        }
    }

    fn panel(&self, ctx: &Context<Self>, target: usize, summary: &str) -> Html {
        let (network, art) = (Network::get(), ctx.props().art);
        let position = network.positions[self.chosen];
        let on_choose = ctx.link().callback(|place| place);
        let leads = network.links[self.chosen].iter().map(|link| {
            let label = format!("{}, no.\u{a0}{}", capitalized(&link.transform.to_string()), link.to + 1);
            card(thumbnail(&network.positions[link.to].board(), art, 4.4), &label, None, sending(&on_choose, link.to))
        });
        let walk = vec![
            Action::Resize(8),
            Action::Aim(Some(Box::new(network.positions[target].board()))),
            Action::SetMethod(Method::Transforms),
            Action::Ask(Wish::Walkthrough),
        ];
        let actions = [
            link("button", link_to(&position.board(), art), "Open on the board".into()),
            button("Walk the route", sending(&ctx.props().on_show, walk)).primary().enabled(target != self.here).view(),
        ];
        block(
            "box",
            [
                text("h2", "", &words::entry(&position)),
                block("portrait", [thumbnail(&position.board(), art, 0.0)]),
                text("p", "note", summary),
                block("row", actions),
                block("cards", leads),
            ],
        )
    }
}
