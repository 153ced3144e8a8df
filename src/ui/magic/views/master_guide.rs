//! The guide's sections on the Master.

use yew::prelude::*;

use super::guide::player;
use crate::magic::{Board, MASTER_SHAPES, Position, Tiles, Transform, master_chart};
use crate::play::magic::as_pictured;
use crate::scene::magic::{Art, outline};
use crate::ui::controls::{block, lesson, link, text, wrap};
use crate::ui::magic::parts::thumbnail;
use crate::ui::picture::still;
use crate::words::{capitalized, names, say};

fn labelled(picture: Html, label: String) -> Html {
    wrap("figure", "", vec![picture, text("figcaption", "", label)])
}

pub fn sections() -> Vec<Html> {
    let start = Board::start(12).expect("the Master is a ring");
    let goal = Position::goal_of(12).expect("the Master has a goal").board();
    let ends = [
        labelled(thumbnail(&start, Art::RINGS, 4.4), say!(guide.start)),
        labelled(thumbnail(&as_pictured(&goal), Art::RINGS, 4.4), say!(guide.goal)),
    ];
    let shape = |(name, positions): (&str, Vec<Position>)| {
        labelled(
            still(&outline(&positions[0].board(), Tiles::NONE), ""),
            say!(master_guide.outline, name = names::outline(name), positions = positions.len()),
        )
    };
    let mut sections = vec![
        block(
            "heading",
            [
                text("h1", "", say!(master_guide.the_master)),
                link("button", "#solutions".into(), say!(by_heart.title).into()),
            ],
        ),
        lesson(
            say!(master_guide.twelve_tiles),
            [say!(master_guide.tiles_text), say!(master_guide.distance_to_goal)],
            block("pair", ends),
        ),
        lesson(
            say!(master_guide.outlines),
            [say!(master_guide.shapes_text), say!(master_guide.states)],
            block("cards outlines", MASTER_SHAPES.into_iter().zip(Position::by_shape(12)).map(shape)),
        ),
        lesson(say!(master_guide.distances), [say!(master_guide.distances_text)], chart(&master_chart())),
    ];
    for transform in Transform::OF_MASTER {
        let about = match transform {
            Transform::FoldOut => say!(master_guide.fold_out),
            Transform::LoopShift => say!(master_guide.loop_shift),
            Transform::Rectangle => say!(master_guide.rectangle),
            Transform::Step => {
                say!(master_guide.step)
            }
            Transform::Elbow => say!(master_guide.elbow),
            Transform::Block => say!(master_guide.block),
            Transform::StarShift | Transform::Twist => unreachable!("these are the Magic's"),
        };
        let way = start.maneuvers(transform).swap_remove(0).folds;
        let title = capitalized(say!(master_guide.transform, transform));
        sections.push(lesson(title, [about], player(start, &way, Art::Numbers)));
    }
    sections
}

/// A bar for each distance, under which every fifth is numbered.
fn chart(counts: &[usize]) -> Html {
    let (most, width) = (counts.iter().max().expect("there is a count for each distance"), 10 * counts.len());
    let told = |(distance, count): (usize, &usize)| say!(master_guide.bar, positions = count, count = distance);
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
    labelled(bars, say!(master_guide.chart))
}
