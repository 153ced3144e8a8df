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
use crate::ui::magic::parts::{link_to, own_rings, stringing_switch, thumbnail, toys};
use crate::ui::magic::real_toy::RealToy;
use crate::ui::picture::still;
use crate::ui::{browser, icons};
use crate::words::{say, sentences};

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
        let lead = if finder.is_master { say!(finder.master_lead) } else { say!(finder.magic_lead) };
        let goal = as_pictured(&Position::goal_of(finder.size()).expect("both toys have a goal").board());
        let ways = [(say!(finder.pick_from_pictures), false), (say!(finder.type_or_paste), true)];
        let how = segments(say!(finder.how), &ways, finder.is_typing, on_message.reform(Message::Typing));
        let art = if finder.is_typing { Art::Numbers } else { own_rings() };
        let result = found.map(|board| result(&board, art, ctx.props()));
        wrap(
            "article",
            "prose finder",
            vec![
                text("h1", "", say!(finder.solve_mine)),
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
    let cube = link("button", "#my-cube".to_owned(), say!(finder.cube).into());
    group(say!(finder.puzzle), toys().into_iter().map(toy).chain([cube]).collect())
}

fn result(found: &Board, art: Art, Props { toys, on_toy, on_travel, .. }: &Props) -> Html {
    let size = found.size();
    let board = found.strung(toys.is_mirrored(size).unwrap_or(found.is_mirrored()));
    let way_to = |label, to: Board| {
        button(label, sending(on_travel, Journey { from: board, to, method: Method::Gentle, art })).icon(icons::ROUTE)
    };
    let to_goal = Position::goal_of(size).map(|goal| way_to(say!(finder.way_to_goal), goal.board()).primary().view());
    let buttons = [
        to_goal.unwrap_or_default(),
        way_to(say!(finder.way_to_start), board.own_start()).view(),
        link("button", link_to(&board, art), say!(common.open_on_board).into()),
    ];
    let catalog_form = board.position().map(|position| {
        let note = text("p", "note", say!(finder.catalog_form));
        // A line may break between rows, but not within one.
        let rows = position.to_string().split_inclusive("/ ").map(|row| text("span", "", row)).collect();
        block("", [note, wrap("code", "", rows)])
    });
    let heading = match board.position().and_then(|position| position.number()) {
        Some(number) => say!(finder.found_number, number),
        None => say!(finder.found),
    };
    let check = text("p", "", say!(finder.check));
    let facts = block("stack", [text("h2", "", heading), check]);
    block(
        "box found",
        [
            block("halves", [facts, block("portrait", [thumbnail(&board, art, 0.0)])]),
            drawer(say!(finder.stringing_test), stringing(&found.strung(false), art)),
            stringing_switch(&board, on_toy),
            block("row", buttons),
            block("", catalog_form),
        ],
    )
}

fn stringing(board: &Board, art: Art) -> Html {
    let Some([first, second]) = stringing_test(board) else { return Html::default() };
    let step = |board: &Board, fold: Fold, lead: String| {
        let picture = still(&Figure::step(board, fold, Look::thumbnail(art, 3.0)), "");
        wrap(
            "figure",
            "",
            vec![picture, text("figcaption", "", sentences([lead, instructions::for_hands(board, fold).to_string()]))],
        )
    };
    block(
        "",
        [
            block(
                "cards large",
                [
                    step(board, first, say!(finder.make_one_fold)),
                    step(&board.play(first).expect("any toy can make the first fold"), second, say!(finder.then_try)),
                ],
            ),
            text("p", "", say!(finder.stringing_result)),
        ],
    )
}

fn help(goal: &Board) -> Html {
    let tips =
        [say!(finder.tip_never_force), say!(finder.tip_lay_down), say!(finder.tip_try_edges), say!(finder.tip_go_back)];
    let master_sides = say!(finder.master_sides);
    let magic_sides = say!(finder.magic_sides);
    block(
        "",
        [
            drawer(
                say!(finder.bunched_up),
                block(
                    "",
                    [
                        wrap("ol", "", tips.map(|tip| text("li", "", tip)).into()),
                        cached((), |()| opening_out_example()),
                    ],
                ),
            ),
            drawer(
                say!(finder.which_side),
                block(
                    "aside",
                    [
                        text("p", "", if goal.size() == 12 { master_sides } else { magic_sides }),
                        still(
                            &tile_picture(goal, Backs::of(goal.size()).landmarks()[0], own_rings()),
                            say!(questions.landmark),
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
        let caption = if fold.is_empty() { say!(finder.open) } else { say!(common.step_number, number = at + 1) };
        wrap("figure", "", vec![picture, text("figcaption", "", &caption)])
    };
    block("cards", bunched.along(&folds).iter().enumerate().map(step))
}
