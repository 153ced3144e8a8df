//! "Solve mine": from a real toy to its position, and on to the way home.

use yew::prelude::*;

use super::{pasting, questions};
use crate::magic::{Board, Fold, Method, Position, known_folds, opening_out};
use crate::play::magic::finder::Finder;
use crate::play::magic::questions::Backs;
use crate::play::magic::stringing::stringing_test;
use crate::play::magic::{Journey, as_pictured, instructions};
use crate::play::stored::OwnToys;
use crate::scene::magic::{Art, Figure, Look, tile_picture};
use crate::ui::cached::cached;
use crate::ui::controls::{block, button, drawer, group, link, segments, sending, text, wrap};
use crate::ui::magic::parts::{TOYS, link_to, own_rings, stringing_switch, thumbnail};
use crate::ui::magic::real_toy::RealToy;
use crate::ui::picture::still;
use crate::ui::{browser, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub finder: Finder,
    pub toys: OwnToys,
    pub on_change: Callback<Finder>,
    pub on_toy: Callback<RealToy>,
    pub on_travel: Callback<Journey>,
}

#[derive(Clone)]
pub enum Message {
    Typing(bool),
    Master(bool),
    /// To the question with this index.
    Answer(usize, Box<Board>),
    Text(String),
    Candidate(usize),
}

pub struct FinderView {
    has_just_answered: bool,
}

impl Component for FinderView {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { has_just_answered: false }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        self.has_just_answered = matches!(message, Message::Answer(..) | Message::Candidate(_) | Message::Text(_));
        let mut finder = ctx.props().finder.clone();
        match message {
            Message::Typing(is_typing) => finder.is_typing = is_typing,
            Message::Master(is_master) => finder.is_master = is_master,
            Message::Answer(index, board) => finder.answer(index, *board),
            Message::Text(text) => (finder.text, finder.candidate) = (text, None),
            Message::Candidate(at) => finder.candidate = Some(at),
        }
        ctx.props().on_change.emit(finder);
        false
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (finder, on_message) = (&ctx.props().finder, ctx.link().callback(|message| message));
        let (form, found) = if finder.is_typing {
            let form = pasting::view(finder, &on_message.reform(Message::Text), &on_message.reform(Message::Candidate));
            (form, finder.typed_board())
        } else {
            let (asked, found) = finder.interview();
            let question = |(index, question)| {
                let on_answer = on_message.reform(move |board| Message::Answer(index, Box::new(board)));
                questions::view(question, index, own_rings(), &on_answer)
            };
            (block("", asked.iter().enumerate().map(question)), found)
        };
        let lead = if finder.is_master {
            "Tell us how your Master lies, and get a gentle route to its goal. That is a staircase, with five separate rings on its back."
        } else {
            "Tell us how your Magic lies, and get a gentle route to its goal. That is not a rectangle: the rings link up on the back, in a 3×3 that lacks one corner."
        };
        let goal = as_pictured(&Position::goal_of(finder.size()).expect("both toys have a goal").board());
        let ways = [("Pick from pictures", false), ("Type or paste", true)];
        let how = segments("How to describe it", &ways, finder.is_typing, on_message.reform(Message::Typing));
        let art = if finder.is_typing { Art::Numbers } else { own_rings() };
        let result = found.map(|board| result(&board, art, ctx.props()));
        wrap(
            "article",
            "prose finder",
            vec![
                text("h1", "", "Solve mine"),
                puzzle_picker(finder.is_master, &on_message.reform(Message::Master)),
                block("aside", [text("p", "lead", lead), thumbnail(&goal, own_rings(), 0.0)]),
                help(&goal),
                how,
                form,
                block("", result),
            ],
        )
    }

    /// Brings what the last answer led to into view.
    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.has_just_answered) {
            let is_done = browser::find(".found").is_some();
            browser::reveal(if is_done { ".found" } else { ".finder section:last-child" });
        }
    }
}

fn puzzle_picker(is_master: bool, on_toy: &Callback<bool>) -> Html {
    let toy = |(name, value)| button(name, sending(on_toy, value)).pressed(value == is_master).view();
    let cube = link("button", "#my-cube".to_owned(), "Cube".into());
    group("Puzzle", TOYS.into_iter().map(toy).chain([cube]).collect())
}

fn result(found: &Board, art: Art, Props { toys, on_toy, on_travel, .. }: &Props) -> Html {
    let size = found.size();
    let board = found.strung(toys.is_mirrored(size).unwrap_or(found.is_mirrored()));
    let way_to = |label, to: Board| {
        button(label, sending(on_travel, Journey { from: board, to, method: Method::Gentle, art })).icon(icons::ROUTE)
    };
    let to_goal = Position::goal_of(size).map(|goal| way_to("Show the way to the goal", goal.board()).primary().view());
    let buttons = [
        to_goal.unwrap_or_default(),
        way_to("Show the way to the start", board.own_start()).view(),
        link("button", link_to(&board, art), "Open on the board".into()),
    ];
    let catalog_form = board.position().map(|position| {
        let note = text("p", "note", "In the catalog it is seen from the front, with tile 1 upright, and written");
        // A line may break between rows, but not within one.
        let rows = position.to_string().split_inclusive("/ ").map(|row| text("span", "", row)).collect();
        block("", [note, wrap("code", "", rows)])
    });
    let number = board
        .position()
        .and_then(|position| position.number())
        .map(|number| format!(": no. {number} in the catalog"))
        .unwrap_or_default();
    let check = text("p", "", "Check it against yours, tile by tile. If they differ, an answer above is wrong.");
    let facts = block("stack", [text("h2", "", &format!("Found it{number}")), check]);
    block(
        "box found",
        [
            block("halves", [facts, block("portrait", [thumbnail(&board, art, 0.0)])]),
            drawer("First time? Test which way yours is strung", stringing(&found.strung(false), art)),
            stringing_switch(&board, on_toy),
            block("row", buttons),
            block("", catalog_form),
        ],
    )
}

fn stringing(board: &Board, art: Art) -> Html {
    let Some([first, second]) = stringing_test(board) else { return Html::default() };
    let step = |board: &Board, fold: Fold, lead: &str| {
        let picture = still(&Figure::step(board, fold, Look::thumbnail(art, 3.0)), "");
        wrap(
            "figure",
            "",
            vec![picture, text("figcaption", "", &format!("{lead} {}", instructions::for_hands(board, fold)))],
        )
    };
    block(
        "",
        [
            block(
                "cards large",
                [
                    step(board, first, "Make one fold."),
                    step(
                        &board.play(first).expect("any toy can make the first fold"),
                        second,
                        "Then try this, gently.",
                    ),
                ],
            ),
            text(
                "p",
                "",
                "If that flap lifts, yours is strung like ours. If it will not budge, yours is strung the mirror way: tick the box, and over and under change places in every step. Either way, unfold it again before you start.",
            ),
        ],
    )
}

fn help(goal: &Board) -> Html {
    let tips = [
        "Never force it. A fold that is allowed takes no effort, and a slipped string is hard to put back.",
        "Lay down anything that stands up, until all tiles are flat or in stacks.",
        "Two tiles that lie closed on each other can open on two edges. Try the top and the bottom layer of each stack on every edge, and take any fold that covers more of the table.",
        "If nothing opens, fold the last flap back and open it by its other edge. You are done when all of the tiles show.",
    ];
    let master_sides = "On the back no two arcs cross, and three tiles carry three arcs each. On the front, the side of the five linked rings, many arcs cross. Your toy's colours and print will differ from ours, so go by where the arcs run.";
    let magic_sides = "Look for a tile that carries parts of three rings. There is just one, and it is on the back: the side where the rings link up. The other side, with its three separate rings, is the front. Your toy's colours will differ from ours, so go by where the arcs run.";
    block(
        "",
        [
            drawer(
                "It is bunched up. How do I open it out?",
                block(
                    "",
                    [
                        wrap("ol", "", tips.map(|tip| text("li", "", tip)).into()),
                        cached((), |()| opening_out_example()),
                    ],
                ),
            ),
            drawer(
                "Which side is which, and which tile has three arcs?",
                block(
                    "aside",
                    [
                        text("p", "", if goal.size() == 12 { master_sides } else { magic_sides }),
                        still(
                            &tile_picture(goal, Backs::of(goal.size()).landmarks()[0], own_rings()),
                            "A tile with three arcs",
                        ),
                    ],
                ),
            ),
        ],
    )
}

/// A bunched-up toy, and the fewest folds that open it out.
fn opening_out_example() -> Html {
    let bunching = known_folds("3,4,5,6 left over; 3,4 down over; 2,3 left over; 3,4,5,6 up over");
    let bunched = Board::default().play_all(&bunching).expect("these folds can be made");
    let folds = opening_out(&bunched).expect("what half folds did, they can undo");
    let step = |(at, board): (usize, &Board)| {
        let fold = folds.get(at..=at).unwrap_or_default();
        let picture = still(&Figure::instruction(board, fold, Look::thumbnail(Art::RINGS, 2.6)), "");
        let caption = if fold.is_empty() { "Open".to_owned() } else { format!("Step {}", at + 1) };
        wrap("figure", "", vec![picture, text("figcaption", "", &caption)])
    };
    block("cards", bunched.along(&folds).iter().enumerate().map(step))
}
