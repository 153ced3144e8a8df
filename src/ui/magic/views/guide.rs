//! The guide to the Magic. Every example is a live board, computed from the rules.

use std::ops::ControlFlow;

use yew::prelude::*;

use crate::magic::{Board, Family, Fold, Method, Position, Target, Tiles, Transform, known_folds, solve_small};
use crate::play::magic::{Config, Game, MagicSession, turn_to_show};
use crate::play::presentation::Controls;
use crate::scene::magic::{Art, outline};
use crate::ui::controls::{block, lesson, link, text, wrap};
use crate::ui::magic::parts::{linked_rings, thumbnail};
use crate::ui::picture::still;
use crate::ui::player::example;
use crate::words::{capitalized, names, say};

pub fn player(start: Board, folds: &[Fold], art: Art) -> Html {
    let mut game = Game::new(start);
    game.extend(folds.chunks(1));
    let controls = if folds.is_empty() { Controls::Free } else { Controls::Player };
    example::<MagicSession>(Config { game, art, walkthrough: !folds.is_empty(), ..Config::default() }, controls)
}

/// The sections `on_master` go at its end.
pub fn view(on_master: Vec<Html>) -> Html {
    let (start, goal) = (Board::default(), Position::goal().board());
    let labelled = |picture: Html, label: String| wrap("figure", "", vec![picture, text("figcaption", "", label)]);
    let ends = block(
        "pair",
        [
            labelled(thumbnail(&start, Art::RINGS, 4.4), say!(guide.start)),
            labelled(thumbnail(&linked_rings(), Art::RINGS, 4.4), say!(guide.goal)),
        ],
    );
    let shape = |family: Family| {
        let sample = family.positions().next().expect("a family has 16 positions");
        labelled(
            still(&outline(&sample.board(), Tiles::NONE), ""),
            say!(guide.family, family = names::family(&family.to_string())),
        )
    };
    let solution = solve_small(&start, &Target::Board(goal), Method::Folds, |_| ControlFlow::Continue(()));
    let mut solution = solution.expect("the Magic can be solved").folds();
    solution.extend(turn_to_show(&start.play_all(&solution).expect("a route can be played")));

    let mut sections = vec![
        block(
            "heading",
            [text("h1", "", say!(guide.title)), link("button", "#cube-guide".into(), say!(guide.to_cube).into())],
        ),
        lesson(say!(guide.the_goal), [say!(guide.goal_text), say!(guide.goal_catch)], ends),
        lesson(
            say!(guide.strings),
            [say!(guide.strings_neighbours), say!(guide.strings_edges), say!(guide.strings_flaps)],
            player(start, &known_folds("3,4,5,6 left over; 3,4 down over"), Art::Numbers),
        ),
        lesson(
            say!(guide.two_rules),
            [say!(guide.first_rule), say!(guide.second_rule)],
            player(start, &[], Art::Letters),
        ),
        lesson(
            say!(guide.why_just_96),
            [say!(guide.why_96), say!(guide.ring_with_hole)],
            block("cards", Family::ALL.map(shape)),
        ),
    ];
    for transform in Transform::OF_MAGIC {
        let about = match transform {
            Transform::FoldOut => {
                say!(guide.fold_out)
            }
            Transform::Rectangle => {
                say!(guide.rectangle)
            }
            Transform::StarShift => {
                say!(guide.star_shift)
            }
            Transform::LoopShift => {
                say!(guide.loop_shift)
            }
            Transform::Twist => {
                say!(guide.twist)
            }
            Transform::Step | Transform::Elbow | Transform::Block => unreachable!("these are the Master's"),
        };
        let way = start.maneuvers(transform).swap_remove(0);
        // The twist is easier to learn fold by fold.
        let way = way.by_hand(&start).filter(|_| transform != Transform::Twist).unwrap_or(way.folds);
        sections.push(lesson(capitalized(transform), [about], player(start, &way, Art::Numbers)));
    }
    sections.push(lesson(
        say!(guide.the_solution),
        [say!(guide.solution_text), say!(guide.solution_transforms)],
        player(start, &solution, Art::RINGS),
    ));
    sections.extend(on_master);
    wrap("article", "prose guide", sections)
}
