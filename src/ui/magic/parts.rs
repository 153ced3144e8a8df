//! Small pieces that several of the Magic's views use.

use yew::prelude::*;

use super::real_toy::RealToy;
use crate::magic::{Board, Position};
use crate::play::link;
use crate::play::magic::{Config, Game, as_pictured};
use crate::play::stored::OwnToys;
use crate::scene::magic::{Art, Edition, Figure, Look};
use crate::ui::cached::cached;
use crate::ui::controls::{block, segments, sending, switch, text};
use crate::ui::picture::still;
use crate::ui::storage;

pub fn thumbnail(board: &Board, art: Art, least: f32) -> Html {
    cached((*board, Look::thumbnail(art, least)), |(board, look)| still(&Figure::still(board, *look).picture(), ""))
}

/// The Magic's goal, from the back.
pub fn linked_rings() -> Board {
    as_pictured(&Position::goal().board())
}

pub fn before_and_after(before: &Board, after: &Board, art: Art) -> Html {
    block("journey", [thumbnail(before, art, 4.4), text("span", "", "→"), thumbnail(after, art, 4.4)])
}

/// The rings, in the colours of the person's own toy.
pub fn own_rings() -> Art {
    Art::Rings(storage::load::<OwnToys>().edition)
}

/// The name of each real toy, and whether it is the Master.
pub const TOYS: [(&str, bool); 2] = [("Magic, 8 tiles", false), ("Master, 12 tiles", true)];

/// The address of a game of a few folds, from its `#` on.
pub fn address_of(config: &Config) -> String {
    format!("#{}", link::write(config).expect("a game of a few folds has a short link"))
}

/// The address of a game that starts from `board`.
pub fn link_to(board: &Board, art: Art) -> String {
    address_of(&Config { game: Game::new(*board), art, ..Config::default() })
}

pub fn art_picker(art: Art, on_choose: Callback<Art>) -> Html {
    segments(
        "Art",
        &[("Rings", Art::RINGS), ("Numbers", Art::Numbers), ("Letters", Art::Letters)],
        art.in_edition(Edition::Ours),
        on_choose.reform(|art: Art| art.in_edition(own_rings().edition())),
    )
}

pub fn edition_picker(edition: Edition, on_choose: Callback<Edition>) -> Html {
    let editions =
        [("Ours", Edition::Ours), ("Black", Edition::Black), ("Red", Edition::Red), ("Silver", Edition::Silver)];
    block("field", [text("span", "", "My toy's colours"), segments("Colours", &editions, edition, on_choose)])
}

pub fn stringing_switch(board: &Board, on_toy: &Callback<RealToy>) -> Html {
    let other_way = RealToy::IsMirrored { size: board.size(), mirrored: !board.is_mirrored() };
    switch("My toy is strung the mirror way", board.is_mirrored(), sending(on_toy, other_way))
}

/// The title of one of the catalog's views, with a tab for each of them.
pub fn catalog_heading(current: &str, title: &str) -> Html {
    let tab = |(href, name)| html! { <a class="button" {href} aria-current={(href == current).then_some("page")}>{ name }</a> };
    let tabs = [
        ("#catalog", "Positions"),
        ("#map", "Map"),
        ("#shapes", "Shapes"),
        ("#challenges", "Challenges"),
        ("#solutions", "By heart"),
    ];
    block("heading", [text("h1", "", title), block("segments", tabs.map(tab))])
}
