//! The guide to the Magic. Every example is a live board, computed from the rules.

use std::ops::ControlFlow;

use yew::prelude::*;

use crate::magic::{Board, Family, Fold, Method, Position, Target, Tiles, Transform, known_folds, solve_small};
use crate::phrases::capitalized;
use crate::play::magic::{Config, Game, MagicSession, turn_to_show};
use crate::play::presentation::Controls;
use crate::scene::magic::{Art, outline};
use crate::ui::controls::{block, lesson, link, text, wrap};
use crate::ui::magic::parts::{linked_rings, thumbnail};
use crate::ui::picture::still;
use crate::ui::player::example;

pub fn player(start: Board, folds: &[Fold], art: Art) -> Html {
    let mut game = Game::new(start);
    game.extend(folds.chunks(1));
    let controls = if folds.is_empty() { Controls::Free } else { Controls::Player };
    example::<MagicSession>(Config { game, art, walkthrough: !folds.is_empty(), ..Config::default() }, controls)
}

/// The sections `on_master` go at its end.
pub fn view(on_master: Vec<Html>) -> Html {
    let (start, goal) = (Board::default(), Position::goal().board());
    let labelled = |picture: Html, label: &str| wrap("figure", "", vec![picture, text("figcaption", "", label)]);
    let ends = block(
        "pair",
        [
            labelled(thumbnail(&start, Art::RINGS, 4.4), "The start, from the front"),
            labelled(thumbnail(&linked_rings(), Art::RINGS, 4.4), "The goal, from the back"),
        ],
    );
    let shape = |family: Family| {
        let sample = family.positions().next().expect("a family has 16 positions");
        labelled(still(&outline(&sample.board(), Tiles::NONE), ""), &format!("16 {family}"))
    };
    let solution = solve_small(&start, &Target::Board(goal), Method::Folds, |_| ControlFlow::Continue(()));
    let mut solution = solution.expect("the Magic can be solved").folds();
    solution.extend(turn_to_show(&start.play_all(&solution).expect("a route can be played")));

    let mut sections = vec![
        block(
            "heading",
            [text("h1", "", "How the Magic works"), link("button", "#cube-guide".into(), "Guide to the cube".into())],
        ),
        lesson(
            "The goal",
            &[
                "Eight tiles are strung into a ring. At the start they lie in a rectangle, and the front shows three separate rings.",
                "The task is to link the three rings on the back. The catch is that they never link in a rectangle: the finished picture is a 3×3 with one corner missing.",
            ],
            ends,
        ),
        lesson(
            "How the strings re-hinge",
            &[
                "Each tile keeps the same two neighbours for good. What changes is the edge on which they hinge.",
                "When two neighbours lie closed on each other, the strings between them run diagonally from one edge to the next, and the pair can open on either. Here tile 3 closes on tile 2 by its side, and leaves by its bottom edge.",
                "A flap turns when both ends of it hinge on one line. It can pass over, on your side, or under, and the two lead to different places.",
            ],
            player(start, &known_folds("3,4,5,6 left over; 3,4 down over"), Art::Numbers),
        ),
        lesson(
            "Two rules",
            &[
                "In 1987 Peter Beck and Dan Hoey described every flat position with two rules. The first: the ring lies in a 2×4, or in a 3×3 less a corner.",
                "The second: letter the edges of odd tiles a, b, c, d clockwise from the left, and of even tiles counterclockwise. Then neighbours always meet letter to letter. So the place of a tile decides which way up it is. Fold this one as you like, and check.",
            ],
            player(start, &[], Art::Letters),
        ),
        lesson(
            "Why just 96",
            &[
                "Hold the puzzle front up, with tile 1 upright. It then has one of six shapes. A ring runs through each shape in only one way, tile 1 can be on any of 8 places, and the numbers can run in 2 directions: 6 × 8 × 2 = 96.",
                "One more ring of eight can be drawn: the 3×3 with a hole in the middle. The strings would need a twist that no fold can give them.",
            ],
            block("cards", Family::ALL.map(shape)),
        ),
    ];
    for transform in Transform::OF_MAGIC {
        let about = match transform {
            Transform::FoldOut => {
                "Also known as the six-flip. Five tiles stay, three move, and an end of the rectangle swings out to make a 3×3. The same six folds take it back. Fold-outs alone reach only 12 of the 96, and the goal is not among them."
            }
            Transform::Rectangle => {
                "Fold both ends in, then open the long sides. Four folds turn a wide rectangle into a tall one, or a tall one into a wide one."
            }
            Transform::StarShift => {
                "Every tile moves one place round the ring, in either direction. Fold a zigzag block, spread it into a star, gather it one tile on, and open it. Six flat folds have the same effect."
            }
            Transform::LoopShift => {
                "Fold the rectangle lengthwise, roll the loop along by one tile, and open it again. Ten flat folds have the same effect."
            }
            Transform::Twist => {
                "Six folds through a tight bundle, which lead to the group that holds the goal. With practice they run into one motion, which is how the board plays it."
            }
            Transform::Step | Transform::Elbow | Transform::Block => unreachable!("these are the Master's"),
        };
        let way = start.maneuvers(transform).swap_remove(0);
        // The twist is easier to learn fold by fold.
        let way = way.by_hand(&start).filter(|_| transform != Transform::Twist).unwrap_or(way.folds);
        sections.push(lesson(&capitalized(&transform.to_string()), &[about], player(start, &way, Art::Numbers)));
    }
    sections.push(lesson("The solution", &[
        "From the start, a twist and then a fold-out reach the goal in twelve folds. The shortest way, shown here, takes ten.",
        "With all five transforms, any position is within four of any other.",
    ], player(start, &solution, Art::RINGS)));
    sections.extend(on_master);
    wrap("article", "prose guide", sections)
}
