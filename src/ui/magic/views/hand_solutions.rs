//! The published solutions that people learn by heart, part by part.

use yew::prelude::*;

use crate::magic::hand_solutions::{HandSolution, MAGIC, MASTER, Part};
use crate::phrases::{capitalized, counted};
use crate::play::magic::{Config, Game, turn_to_show};
use crate::scene::magic::Art;
use crate::ui::controls::{block, button, link, sending, text, wrap};
use crate::ui::magic::parts::{address_of, before_and_after, catalog_heading, own_rings};

pub fn view(on_practise: &Callback<Config>) -> Html {
    let lead = "These are longer than the shortest routes, and far easier to remember. Each part takes the toy from lying open to lying open. The names of the parts are ours.";
    let parts = vec![
        catalog_heading("#solutions", "Solutions to learn by heart"),
        text("p", "lead", lead),
        solution("Magic", &MAGIC, on_practise),
        solution("Master", &MASTER, on_practise),
    ];
    wrap("article", "", parts)
}

fn walkthrough(parts: &[Part], title: String, art: Art) -> Config {
    let mut game = Game::new(parts[0].from);
    game.extend(parts.iter().map(|part| &part.folds));
    game.extend(turn_to_show(game.end()).map(|turn| [turn]));
    Config { game, art, title, walkthrough: true, ..Config::default() }
}

fn solution(toy: &str, solution: &HandSolution, on_practise: &Callback<Config>) -> Html {
    let (parts, art, author) = (solution.parts(), own_rings(), solution.author);
    let entry = |(place, part): (usize, &Part)| {
        let config = walkthrough(std::slice::from_ref(part), format!("After {author}: the {}", part.name), art);
        let moves = counted(config.game.cost(usize::MAX), "move");
        let content = vec![
            before_and_after(&part.from, config.game.end(), art),
            text("h2", "", &format!("{}. {}, {moves}", place + 1, capitalized(part.name))),
            button("Practise on a loop", sending(on_practise, config)).view(),
        ];
        wrap("li", "entry", content)
    };
    let whole = walkthrough(&parts, format!("The {toy}, after {author}"), art);
    let title = format!("{}: {}", whole.title, counted(whole.game.cost(usize::MAX), "move"));
    let heading = block(
        "heading",
        [text("h2", "", &title), link("button primary", address_of(&whole), "Follow all of it".into())],
    );
    wrap("section", "stack", vec![heading, wrap("ul", "entries roomy", parts.iter().enumerate().map(entry).collect())])
}
