//! All 96 positions as pictures, in the order of the 1987 catalog.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{art_picker, link_to};
use crate::magic::{Board, Cell, Family, Fold, Position, Survey, Tile};
use crate::play::magic::{Action, Wish};
use crate::scene::magic::{Art, Figure, Look};
use crate::typed::{capitalized, counted};
use crate::ui::clock::soon;
use crate::ui::controls::{block, button, link, menu, segments, sending, status, text, wrap};
use crate::ui::copy::copy_button;
use crate::ui::picture::still;
use crate::ui::{browser, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_show: Callback<Vec<Action>>,
}

#[derive(Clone, Copy)]
pub enum Filter {
    Family,
    Tile,
    Row,
    Column,
    Distance,
}

pub enum Message {
    /// Choice 0 of every menu but the tile's lets everything through.
    Filter(Filter, usize),
    Art(Art),
    ShowBacks(bool),
    Measure,
}

pub struct Catalog {
    positions: Vec<Position>,
    survey: Survey,
    next_slice: Option<Timeout>,
    /// Fewest folds from the start. Empty until the survey is done.
    distances: Vec<usize>,
    filters: [usize; 5],
    art: Art,
    backs: bool,
}

impl Component for Catalog {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let positions = Position::catalog();
        Self {
            survey: Survey::new(&Board::default(), &positions.iter().map(Position::board).collect::<Vec<_>>()),
            next_slice: Some(soon(ctx.link().callback(|()| Message::Measure))),
            positions,
            distances: Vec::new(),
            filters: [0; 5],
            art: Art::Numbers,
            backs: false,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Filter(filter, choice) => self.filters[filter as usize] = choice,
            Message::Art(art) => self.art = art,
            Message::ShowBacks(backs) => self.backs = backs,
            Message::Measure => {
                self.distances = self.survey.advance(800).unwrap_or_default();
                self.next_slice = self.distances.is_empty().then(|| soon(ctx.link().callback(|()| Message::Measure)));
                return self.next_slice.is_none();
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let shown: Vec<usize> = (0..self.positions.len()).filter(|&place| self.passes(place)).collect();
        let family = |family: Family| {
            let members = shown.iter().filter(|&&place| place / 16 == family as usize);
            let entries: Vec<Html> = members.map(|&place| self.entry(ctx, place)).collect();
            if entries.is_empty() {
                return Html::default();
            }
            wrap("section", "", vec![text("h2", "", &capitalized(&family.to_string())), wrap("ul", "entries", entries)])
        };
        let count = if shown.is_empty() {
            "No position fits all of these filters.".to_owned()
        } else {
            format!("{} of 96 positions", shown.len())
        };
        wrap(
            "article",
            "catalog",
            vec![
                heading("#catalog", "The 96 planar positions"),
                text(
                    "p",
                    "lead",
                    "Every way that the Magic can lie open, as Peter Beck and Dan Hoey listed them in 1987. A star marks a tile that is upside down.",
                ),
                self.controls(ctx),
                status("note", count.into()),
                block("", Family::ALL.map(family)),
            ],
        )
    }
}

/// The title of one of the collection's views, with a tab for each of them.
pub fn heading(current: &str, title: &str) -> Html {
    let tab = |(href, name)| html! { <a class="button" {href} aria-current={(href == current).then_some("page")}>{ name }</a> };
    let tabs = [("#catalog", "Pictures"), ("#map", "Map"), ("#shapes", "Shapes"), ("#challenges", "Challenges")];
    block("heading", [text("h1", "", title), block("segments", tabs.map(tab))])
}

impl Catalog {
    fn shown(&self, place: usize) -> Board {
        let board = self.positions[place].board();
        board.play(Fold::TURN_OVER).ok().filter(|_| self.backs).unwrap_or(board)
    }

    fn passes(&self, place: usize) -> bool {
        let Cell { row, column } =
            self.shown(place).cell(Tile::numbered(self.filters[Filter::Tile as usize] + 1).unwrap_or(Tile::FIRST));
        let is = |filter: Filter, value: usize| [0, value + 1].contains(&self.filters[filter as usize]);
        is(Filter::Family, place / 16)
            && is(Filter::Row, row as usize)
            && is(Filter::Column, column as usize)
            && self
                .distances
                .get(place)
                .is_none_or(|distance| is(Filter::Distance, self.spread().partition_point(|less| less < distance)))
    }

    /// The distances that occur, in order.
    fn spread(&self) -> Vec<usize> {
        (0..=self.distances.iter().copied().max().unwrap_or(0))
            .filter(|distance| self.distances.contains(distance))
            .collect()
    }

    fn controls(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        let choose = |label, filter: Filter, names| {
            menu(
                label,
                names,
                self.filters[filter as usize],
                link.callback(move |choice| Message::Filter(filter, choice)),
            )
        };
        let any = |names: Vec<String>| [vec!["Any".to_owned()], names].concat();
        let up_to = |last: usize| (1..=last).map(|number| number.to_string()).collect::<Vec<_>>();
        block(
            "filters",
            [
                choose(
                    "Family",
                    Filter::Family,
                    any(Family::ALL.map(|family| capitalized(&family.to_string())).into()),
                ),
                choose("Tile", Filter::Tile, up_to(8)),
                choose("in row", Filter::Row, any(up_to(4))),
                choose("and column", Filter::Column, any(up_to(4))),
                choose(
                    "From the start",
                    Filter::Distance,
                    any(self.spread().into_iter().map(|distance| counted(distance, "fold")).collect()),
                ),
                art_picker(self.art, link.callback(Message::Art)),
                segments(
                    "Side",
                    &["Front", "Back"],
                    self.backs.into(),
                    link.callback(|side| Message::ShowBacks(side == 1)),
                ),
                button("Print", Callback::from(|()| browser::print())).icon(icons::PRINT).view(),
            ],
        )
    }

    fn entry(&self, ctx: &Context<Self>, place: usize) -> Html {
        let (position, board) = (self.positions[place], self.shown(place));
        let distance = match self.distances.get(place) {
            Some(0) => "the start".to_owned(),
            Some(_) if position == Position::goal() => "the goal".to_owned(),
            Some(&distance) => counted(distance, "fold"),
            None => String::new(),
        };
        let picture = still(&Figure::still(&board, Look::thumbnail(self.art, 4.4)).picture(), &position.to_string());
        let label = block("label", [text("b", "", &format!("No. {}", place + 1)), text("span", "", &distance)]);
        let route = sending(
            &ctx.props().on_show,
            vec![Action::Resize(8), Action::Aim(Some(Box::new(position.board()))), Action::Ask(Wish::Walkthrough)],
        );
        let tools = [
            copy_button("Copy diagram", position.board().diagram()),
            button("Show the way here", route).icon(icons::ROUTE).view(),
        ];
        wrap(
            "li",
            "entry",
            vec![link("", link_to(&board, self.art), html! { <>{ picture }{ label }</> }), block("tools", tools)],
        )
    }
}
