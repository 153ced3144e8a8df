//! Every planar position as a picture: the Magic's in the order of the 1987 catalog, and the Master's by shape.

use std::rc::Rc;

use yew::prelude::*;

use crate::magic::{Board, Family, MASTER_OUTLINES, Method, Position, Tile, Tiles};
use crate::play::magic::{Filters, WantedRoute};
use crate::scene::magic::{Art, Figure, Look, outline};
use crate::ui::asking::{Answered, asking};
use crate::ui::controls::{block, button, card, link, menu, segments, sending, status, text, wrap};
use crate::ui::copy::copy_button;
use crate::ui::magic::pickers::{art_picker, own_rings};
use crate::ui::magic::route::{Route, link_to};
use crate::ui::magic::views::heading::catalog_heading;
use crate::ui::picture::still;
use crate::ui::{browser, icons, storage};
use crate::words::{capitalized, names, say, sentence, sentences};
use crate::worker::messages::CatalogDistances;

/// The Master's positions on one page. It is all that run through a shape in one way.
const PAGE: usize = 24;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The art that is on the board.
    pub art: Art,
    pub on_show_the_way: Callback<WantedRoute>,
}

/// Positions under their headings, in the order that numbers them.
type Groups = Rc<Vec<(String, Vec<Position>)>>;

pub struct Catalog {
    groups: Groups,
    filters: Filters,
    /// The selector of what the last press has changed, which on a phone can be off the screen.
    to_reveal: Option<&'static str>,
}

fn groups(is_master: bool) -> Groups {
    Rc::new(if is_master {
        MASTER_OUTLINES.map(names::outline).into_iter().zip(Position::by_outline(12)).collect()
    } else {
        Family::ALL.map(|family| (capitalized(names::family(&family.to_string())), family.positions().collect())).into()
    })
}

impl Component for Catalog {
    type Message = Filters;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        let filters: Filters = storage::load();
        Self { groups: groups(filters.is_master), filters, to_reveal: None }
    }

    fn update(&mut self, _: &Context<Self>, filters: Filters) -> bool {
        let is_paging = filters.page != self.filters.page;
        if filters.is_master != self.filters.is_master {
            self.groups = groups(filters.is_master);
        } else if is_paging || filters.shape != self.filters.shape {
            self.to_reveal = Some(".results");
        }
        // Any other change makes another list, which begins at its first page.
        self.filters = if is_paging { filters } else { Filters { page: 0, ..filters } };
        storage::store(&self.filters);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let start = Board::start(self.filters.size()).expect("both toys are rings");
        let sheet = CatalogPage {
            groups: self.groups.clone(),
            filters: self.filters,
            start,
            art: ctx.props().art,
            on_filter: ctx.link().callback(|filters| filters),
            on_show_the_way: ctx.props().on_show_the_way.clone(),
        };
        asking(CatalogDistances { from: start }, move |distances| sheet.view(distances))
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(selector) = self.to_reveal.take() {
            browser::reveal(selector);
        }
    }
}

/// All that the catalog is drawn from, but the distances.
struct CatalogPage {
    groups: Groups,
    filters: Filters,
    start: Board,
    art: Art,
    on_filter: Callback<Filters>,
    on_show_the_way: Callback<WantedRoute>,
}

/// A position that passes the filters.
struct Listing {
    number: usize,
    group: usize,
    position: Position,
    distance: Option<usize>,
}

impl CatalogPage {
    fn view(&self, answer: Answered<CatalogDistances>) -> Html {
        let (filters, distances) = (self.filters, answer.clone().and_then(Result::ok).unwrap_or_default());
        let groups = self.groups.iter().enumerate();
        let all = groups.flat_map(|(group, (_, positions))| positions.iter().map(move |&position| (group, position)));
        let entry = |(place, (group, position))| Listing {
            number: place + 1,
            group,
            position,
            distance: distances.get(place).copied(),
        };
        let passes = |entry: &Listing| {
            filters.shape.is_none_or(|shape| shape == entry.group) && filters.pass(&entry.position, entry.distance)
        };
        let entries: Vec<Listing> = all.enumerate().map(entry).filter(passes).collect();
        let (title, lead) = if filters.is_master {
            (say!(catalog.master_title), say!(catalog.master_lead))
        } else {
            (say!(catalog.magic_title), say!(catalog.magic_lead))
        };
        let mut count = match entries.len() {
            0 => say!(catalog.none_fits),
            number if filters.is_master => say!(catalog.master_count, number),
            number => say!(catalog.magic_count, number),
        };
        if let Some(Err(failure)) = answer {
            count = say!(catalog.no_distances, positions = count, cause = sentence(failure));
        }
        let lead = sentences([lead, say!(catalog.key)]);
        let sections = vec![
            catalog_heading(Route::Catalog, title),
            segments(
                say!(common.toy),
                &[(say!(magic.magic_toy), false), (say!(magic.master_toy), true)],
                filters.is_master,
                self.on_filter.reform(move |is_master| filters.of_toy(is_master)),
            ),
            text("p", "lead", &lead),
            block("cards outlines", self.shapes()),
            controls(filters, &distances, &self.on_filter),
            block("results", [status("note", count.into()), self.pages(&entries)]),
        ];
        wrap("article", "catalog", sections)
    }

    /// A second press on a shape shows all of them again.
    fn shapes(&self) -> Vec<Html> {
        let shape = |(place, (name, positions)): (usize, &(String, Vec<Position>))| {
            let is_chosen = self.filters.shape == Some(place);
            let filters = Filters { shape: (!is_chosen).then_some(place), ..self.filters };
            let picture = still(&outline(&positions[0].board(), Tiles::NONE), "");
            card(picture, name, Some(is_chosen), sending(&self.on_filter, filters))
        };
        self.groups.iter().enumerate().filter(|_| self.filters.is_master).map(shape).collect()
    }

    fn pages(&self, entries: &[Listing]) -> Html {
        let pages: Vec<&[Listing]> = entries.chunks(if self.filters.is_master { PAGE } else { usize::MAX }).collect();
        let page = self.filters.page.min(pages.len().saturating_sub(1));
        let section = |entries: &[Listing]| {
            let items = entries.iter().map(|entry| self.entry(entry)).collect();
            wrap("section", "", vec![text("h2", "", &self.groups[entries[0].group].0), wrap("ul", "entries", items)])
        };
        let turn = |label, to: Option<usize>| {
            let filters = Filters { page: to.unwrap_or(page), ..self.filters };
            button(label, sending(&self.on_filter, filters)).enabled(to.is_some_and(|to| to < pages.len())).view()
        };
        let place = text("span", "note", say!(common.page_of, page = page + 1, pages = pages.len()));
        let pager = [
            turn(say!(common.previous_page), page.checked_sub(1)),
            place,
            turn(say!(common.next_page), Some(page + 1)),
        ];
        let sections =
            pages.get(page).into_iter().flat_map(|shown| shown.chunk_by(|one, other| one.group == other.group));
        block("", [block("", sections.map(section)), block("pager", pager.into_iter().filter(|_| pages.len() > 1))])
    }

    fn entry(&self, &Listing { number, position, distance, .. }: &Listing) -> Html {
        let board = self.filters.shown(&position);
        let art = if self.filters.art == Art::RINGS { own_rings() } else { self.filters.art };
        let distance = match distance {
            Some(0) => say!(catalog.the_start),
            Some(_) if board.is_goal() => say!(catalog.the_goal),
            Some(distance) => say!(count.folds, count = distance),
            None => String::new(),
        };
        let picture = still(&Figure::still(&board, Look::thumbnail(art, 4.4)).picture(), position.to_string());
        let label = block("label", [text("b", "", say!(common.number, number)), text("span", "", &distance)]);
        // The card counts the fewest folds from the start, and so must its route.
        let wanted = WantedRoute { from: self.start, to: position.board(), method: Method::Folds, art: self.art };
        let tools = [
            copy_button(say!(common.copy_diagram), position.board().diagram()),
            button(say!(catalog.way_here), sending(&self.on_show_the_way, wanted))
                .icon(icons::ROUTE)
                .enabled(position.board().state() != self.start.state())
                .view(),
        ];
        wrap(
            "li",
            "entry",
            vec![link("", link_to(&board, art), html! { <>{ picture }{ label }</> }), block("tools", tools)],
        )
    }
}

/// The choices of a filter that can also be off.
fn or_any<T>(choices: impl IntoIterator<Item = (String, T)>) -> Vec<(String, Option<T>)> {
    [(say!(common.any), None)].into_iter().chain(choices.into_iter().map(|(name, value)| (name, Some(value)))).collect()
}

fn controls(filters: Filters, distances: &[usize], on_filter: &Callback<Filters>) -> Html {
    let families = or_any(Family::ALL.map(|family| (capitalized(names::family(&family.to_string())), family)));
    let tiles = Tile::ring(filters.size()).map(|tile| (tile.to_string(), tile));
    let lines = or_any((0..filters.size() / 2).map(|line: usize| ((line + 1).to_string(), line)));
    let occurs = |distance: &usize| filters.distance == Some(*distance) || distances.contains(distance);
    let distances = or_any((0..96).filter(occurs).map(|distance| (say!(count.folds, count = distance), distance)));
    let sides = [(say!(common.front_side), false), (say!(common.back_side), true)];
    let family = menu(
        say!(catalog.family),
        families,
        &filters.family,
        on_filter.reform(move |family| Filters { family, ..filters }),
    );
    let controls = [
        if filters.is_master { Html::default() } else { family },
        menu(say!(catalog.tile), tiles, &filters.tile, on_filter.reform(move |tile| Filters { tile, ..filters })),
        menu(
            say!(catalog.in_row),
            lines.clone(),
            &filters.row,
            on_filter.reform(move |row| Filters { row, ..filters }),
        ),
        menu(
            say!(catalog.and_column),
            lines,
            &filters.column,
            on_filter.reform(move |column| Filters { column, ..filters }),
        ),
        menu(
            say!(catalog.from_the_start),
            distances,
            &filters.distance,
            on_filter.reform(move |distance| Filters { distance, ..filters }),
        ),
        art_picker(filters.art, on_filter.reform(move |art| Filters { art, ..filters })),
        segments(
            say!(catalog.side),
            &sides,
            filters.shows_backs,
            on_filter.reform(move |shows_backs| Filters { shows_backs, ..filters }),
        ),
        button(say!(common.print), Callback::from(|()| browser::print())).icon(icons::PRINT).view(),
    ];
    block("filters", controls)
}
