//! The ladders of challenges.

use yew::prelude::*;

use crate::play::magic::challenges::par;
use crate::play::magic::{Config, as_pictured};
use crate::play::stored::{Bests, Stored};
use crate::ui::controls::{block, link, text, wrap};
use crate::ui::magic::par::with_par;
use crate::ui::magic::parts::{address_of, before_and_after, catalog_heading};
use crate::ui::storage;
use crate::words::magic::challenges::{self, ladder};
use crate::words::{say, sentences};

pub fn view(bests: &Bests) -> Html {
    let entry = |(place, config): (usize, Config)| {
        let (start, goal) = (*config.game.start(), config.goal.expect("a challenge has a goal"));
        let best = bests.get(&start, &goal);
        let content = [
            before_and_after(&start, &as_pictured(&goal), config.art),
            text("h2", "", format!("{}. {}", place + 1, config.title)),
            if start.size() > 8 {
                with_par(&start, &goal, move |par| score(par, best))
            } else {
                score(par(&start, &goal), best)
            },
        ];
        wrap("li", "entry", vec![link("", address_of(&config), content.into_iter().collect())])
    };
    let entries = |size| wrap("ul", "entries roomy", ladder(size).into_iter().enumerate().map(entry).collect());
    let kept = if storage::is_available(Bests::LIFETIME) { say!(challenge.stored) } else { say!(challenge.not_stored) };
    let lead = sentences([say!(challenge.lead), kept]);
    let parts = vec![
        catalog_heading("#challenges", say!(common.challenges)),
        text("p", "lead", &lead),
        entries(8),
        text("h2", "", say!(challenge.on_the_master)),
        entries(12),
    ];
    wrap("article", "", parts)
}

fn score(par: Option<usize>, best: Option<usize>) -> Html {
    let star = if par.zip(best).is_some_and(|(par, best)| best == par) { "★ " } else { "" };
    let best = best.map(|best| format!("{star}{}", challenges::best(best, par))).unwrap_or_default();
    let par = par.map_or(say!(challenge.unknown_par), |count| say!(challenge.par, count));
    block("label", [text("b", "", &par), text("span", "", &best)])
}
