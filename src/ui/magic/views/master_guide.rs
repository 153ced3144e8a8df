//! The guide's sections on the Master.

use yew::prelude::*;

use super::guide::player;
use crate::magic::{Board, MASTER_SHAPES, Position, Tiles, Transform, master_chart};
use crate::phrases::{capitalized, counted};
use crate::play::magic::as_pictured;
use crate::scene::magic::{Art, outline};
use crate::ui::controls::{block, lesson, link, text, wrap};
use crate::ui::magic::parts::thumbnail;
use crate::ui::picture::still;

fn labelled(picture: Html, label: &str) -> Html {
    wrap("figure", "", vec![picture, text("figcaption", "", label)])
}

pub fn sections() -> Vec<Html> {
    let start = Board::start(12).expect("the Master is a ring");
    let goal = Position::goal_of(12).expect("the Master has a goal").board();
    let ends = [
        labelled(thumbnail(&start, Art::RINGS, 4.4), "The start, from the front"),
        labelled(thumbnail(&as_pictured(&goal), Art::RINGS, 4.4), "The goal, from the back"),
    ];
    let shape = |(name, positions): (&str, Vec<Position>)| {
        labelled(still(&outline(&positions[0].board(), Tiles::NONE), ""), &format!("{name}, {}", positions.len()))
    };
    let mut sections = vec![
        block(
            "heading",
            [text("h1", "", "The Master"), link("button", "#solutions".into(), "Solutions to learn by heart".into())],
        ),
        lesson(
            "Twelve tiles",
            &[
                "The Master has the same strings and four more tiles. Its five rings start linked, and the task is to part them.",
                "The goal is 17 half folds from the start, and no route has fewer. It takes 18 if no stack may be over three tiles high, and 15 if shears are allowed.",
            ],
            block("pair", ends),
        ),
        lesson(
            "15 shapes, 1,824 positions",
            &[
                "Each shape can be turned and reflected, tile 1 can be on any of its 12 places, and the numbers can run either way. Half folds alone reach all of them.",
                "Counting those with stacks, they reach 143,608,944 flat states. The farthest is 59 folds from the start, and none is more than 66 from the goal.",
            ],
            block("cards outlines", MASTER_SHAPES.into_iter().zip(Position::by_shape(12)).map(shape)),
        ),
        lesson(
            "How far from home",
            &[
                "Each bar counts the planar positions that are that many half folds from the goal. The farthest needs 37.",
            ],
            chart(&master_chart()),
        ),
    ];
    for transform in Transform::OF_MASTER {
        let about = match transform {
            Transform::FoldOut => "The Magic's six-flip works on any end that is two tiles wide, in any shape.",
            Transform::LoopShift => "Fold it lengthwise, roll the loop along by one tile, and open it again.",
            Transform::Rectangle => "Eight folds turn a long rectangle into a tall one.",
            Transform::Step => {
                "Four folds, the quickest way to any other position. Made backward, they bring the rectangle back."
            }
            Transform::Elbow => "Six folds bend the rectangle in the middle, and made backward they straighten it.",
            Transform::Block => "Six folds pack the rectangle into a 3×4, and made backward they unpack it.",
            Transform::StarShift | Transform::Twist => unreachable!("these are the Magic's"),
        };
        let way = start.maneuvers(transform).swap_remove(0).folds;
        let title = format!("{} on the Master", capitalized(&transform.to_string()));
        sections.push(lesson(&title, &[about], player(start, &way, Art::Numbers)));
    }
    sections
}

/// A bar for each distance, under which every fifth is numbered.
fn chart(counts: &[usize]) -> Html {
    let (most, width) = (counts.iter().max().expect("there is a count for each distance"), 10 * counts.len());
    let told = |(distance, count): (usize, &usize)| format!("{}: {count}", counted(distance, "fold"));
    let bar = |(distance, count): (usize, &usize)| {
        let (x, height) = (10 * distance, (count * 180).div_ceil(*most));
        html! {
            <g>
                <rect x={x.to_string()} y={(200 - height).to_string()} width="8" height={height.to_string()}><title>{ told((distance, count)) }</title></rect>
                if distance % 5 == 0 { <text x={(x + 4).to_string()} y="218">{ distance }</text> }
                if count == most { <text x={(x + 4).to_string()} y="14">{ count }</text> }
            </g>
        }
    };
    let label = counts.iter().enumerate().map(told).collect::<Vec<_>>().join(". ");
    let bars = html! {
        <svg class="bars" viewBox={format!("-4 0 {} 224", width + 8)} role="img" aria-label={label}>{ for counts.iter().enumerate().map(bar) }</svg>
    };
    labelled(bars, "Positions, by their half folds from the goal")
}
