//! The published solutions that people learn by heart, part by part.

use yew::prelude::*;

use crate::magic::hand_solutions::{HandSolution, MAGIC, MASTER, Part};
use crate::play::magic::{Config, Game, turn_to_show};
use crate::scene::magic::Art;
use crate::ui::controls::{block, button, link, sending, text, wrap};
use crate::ui::magic::parts::{address_of, before_and_after, catalog_heading, own_rings};
use crate::words::{capitalized, names, say};

pub fn view(on_practise: &Callback<Config>) -> Html {
    let lead = say!(by_heart.lead);
    let parts = vec![
        catalog_heading("#solutions", say!(by_heart.title)),
        text("p", "lead", lead),
        solution(say!(common.magic), &MAGIC, on_practise),
        solution(say!(common.master), &MASTER, on_practise),
    ];
    wrap("article", "", parts)
}

fn walkthrough(parts: &[Part], title: String, art: Art) -> Config {
    let mut game = Game::new(parts[0].from);
    game.extend(parts.iter().map(|part| &part.folds));
    game.extend(turn_to_show(game.end()).map(|turn| [turn]));
    Config { game, art, title, walkthrough: true, ..Config::default() }
}

fn solution(toy: String, solution: &HandSolution, on_practise: &Callback<Config>) -> Html {
    let (parts, art, author) = (solution.parts(), own_rings(), solution.author);
    let entry = |(place, part): (usize, &Part)| {
        let config = walkthrough(
            std::slice::from_ref(part),
            say!(by_heart.part_title, author, part = names::transform(part.name)),
            art,
        );
        let (name, count) = (capitalized(names::transform(part.name)), config.game.cost(usize::MAX));
        let content = vec![
            before_and_after(&part.from, config.game.end(), art),
            text("h2", "", say!(by_heart.part, count, name, number = place + 1)),
            button(say!(by_heart.practise), sending(on_practise, config)).view(),
        ];
        wrap("li", "entry", content)
    };
    let whole = walkthrough(&parts, say!(by_heart.whole_title, toy, author), art);
    let title = say!(by_heart.heading, title = whole.title, count = whole.game.cost(usize::MAX));
    let heading = block(
        "heading",
        [text("h2", "", &title), link("button primary", address_of(&whole), say!(by_heart.follow).into())],
    );
    wrap("section", "stack", vec![heading, wrap("ul", "entries roomy", parts.iter().enumerate().map(entry).collect())])
}
