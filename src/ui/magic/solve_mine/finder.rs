//! From a real toy to its position: which toy it is, how it lies, and what shows on it.

use yew::prelude::*;

use super::{bunched, found, pasting, questions};
use crate::magic::{Board, Position, known_folds};
use crate::play::magic::bunch::Bunch;
use crate::play::magic::finder::{Finder, Lie};
use crate::play::magic::questions::Backs;
use crate::play::magic::{WantedRoute, as_pictured};
use crate::play::stored::Preferences;
use crate::scene::magic::{Art, Edition, tile_picture};
use crate::ui::browser;
use crate::ui::controls::{block, button, card, drawer, link, sending, text, wrap};
use crate::ui::icons::{self, icon};
use crate::ui::magic::route::Route;
use crate::ui::magic::thumbnails::thumbnail;
use crate::ui::magic::toy_change::ToyChange;
use crate::ui::picture::still;
use crate::words::say;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub finder: Finder,
    pub preferences: Preferences,
    pub on_change: Callback<Finder>,
    pub on_toy: Callback<ToyChange>,
    pub on_show_the_way: Callback<WantedRoute>,
}

#[derive(Clone)]
pub enum Message {
    Typing(bool),
    Toy {
        is_master: bool,
        edition: Edition,
    },
    Lie(Lie),
    Bunch(Bunch),
    /// The bunch has been opened out, so that earlier answers about an open toy no longer hold.
    Opened,
    /// A route has left it like this.
    LayOut(Box<Board>),
    /// To the question with this index.
    Answer(usize, Box<Board>),
    Text(String),
    Candidate(usize),
    UnsureOfStringing,
    EarlierAnswers,
}

pub struct FinderView {
    has_just_answered: bool,
    has_just_told_stringing: bool,
}

impl Component for FinderView {
    type Message = Message;
    type Properties = Props;

    /// Whoever comes back in the middle of the questions sees the next one.
    fn create(ctx: &Context<Self>) -> Self {
        let finder = &ctx.props().finder;
        let has_begun = match finder.lie {
            Some(Lie::Bunched) => !finder.bunch.tiles.is_empty(),
            Some(Lie::Open) => !finder.answers.is_empty() && finder.found().is_none(),
            None => false,
        };
        Self { has_just_answered: has_begun && !finder.is_typing, has_just_told_stringing: false }
    }

    fn changed(&mut self, ctx: &Context<Self>, before: &Props) -> bool {
        let told = |props: &Props| {
            (props.preferences.is_mirrored(props.finder.size()).is_some(), props.finder.guessed_stringing)
        };
        self.has_just_told_stringing = before.finder.found().is_some() && told(ctx.props()) != told(before);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        self.has_just_answered = !matches!(message, Message::Typing(_));
        let mut finder = ctx.props().finder.clone();
        match message {
            Message::Typing(is_typing) => finder.is_typing = is_typing,
            Message::Toy { is_master, edition } => {
                finder.choose_toy(is_master);
                ctx.props().on_toy.emit(ToyChange::HasColours(edition));
            }
            Message::Lie(lie) => finder.lie = Some(lie),
            Message::Bunch(bunch) => finder.bunch = bunch,
            Message::Opened => {
                finder.start_over(finder.is_master);
                finder.lie = Some(Lie::Open);
            }
            Message::LayOut(board) => finder.lay_out(&board),
            Message::Answer(index, board) => finder.answer(index, *board),
            Message::Text(text) => (finder.text, finder.candidate) = (text, None),
            Message::Candidate(at) => finder.candidate = Some(at),
            Message::UnsureOfStringing => finder.guessed_stringing = Some(false),
            Message::EarlierAnswers => finder = finder.with_earlier_answers().unwrap_or(finder),
        }
        ctx.props().on_change.emit(finder);
        false
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (Props { finder, preferences, on_toy, on_show_the_way, .. }, on_message) =
            (ctx.props(), ctx.link().callback(|message| message));
        let art = if finder.is_typing { Art::Numbers } else { Art::Rings(preferences.edition) };
        let other_way = if finder.is_typing { say!(finder.pick_from_pictures) } else { say!(finder.type_or_paste) };
        let ways_in = [
            link("button", Route::Trouble.address(), say!(trouble.title).into()),
            button(other_way, sending(&on_message, Message::Typing(!finder.is_typing))).view(),
        ];
        let form = match finder.is_typing {
            true => {
                vec![pasting::view(finder, &on_message.reform(Message::Text), &on_message.reform(Message::Candidate))]
            }
            false => interview(finder, art, &on_message),
        };
        // Whoever has typed a position may have no toy to look at.
        let on_unsure = (!finder.is_typing && finder.guessed_stringing.is_none())
            .then(|| sending(&on_message, Message::UnsureOfStringing));
        let on_lay_out = on_message.reform(|board| Message::LayOut(Box::new(board)));
        let way_back = block("", found::way_back(finder, preferences, &on_lay_out));
        let earlier = finder
            .with_earlier_answers()
            .map(|_| button(say!(finder.earlier_answers), sending(&on_message, Message::EarlierAnswers)).view());
        let toy = found::Toy { finder, preferences, art, on_toy, on_show_the_way };
        let parts = vec![
            text("h1", "", say!(finder.solve_mine)),
            way_back.clone(),
            block("row", earlier),
            block("", (!finder.is_typing).then(|| which_toy(finder, preferences.edition, &on_message))),
            block("row ways-in", ways_in),
            block("asked", form),
            block("", finder.found().map(|board| found::view(&board, toy, on_unsure, way_back))),
        ];
        wrap("article", "prose finder", parts)
    }

    /// Brings what the last answer led to into view.
    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.has_just_answered) {
            let is_done = browser::find(".found").is_some();
            browser::reveal(if is_done { ".found" } else { ".asked > section:last-child" });
        }
        if std::mem::take(&mut self.has_just_told_stringing) {
            browser::reveal(".found > .ways-on");
        }
    }
}

fn start_of(is_master: bool) -> Board {
    Board::start(if is_master { 12 } else { 8 }).expect("both toys are rings")
}

fn which_toy(finder: &Finder, own: Edition, on_message: &Callback<Message>) -> Html {
    let toys = [
        (say!(finder.black_magic), false, Edition::Black),
        (say!(finder.red_magic), false, Edition::Red),
        (say!(finder.silver_master), true, Edition::Silver),
        (say!(finder.other_magic), false, Edition::Ours),
        (say!(finder.other_master), true, Edition::Ours),
    ];
    let toy = |(name, is_master, edition)| {
        let is_chosen = finder.has_toy && (is_master, edition) == (finder.is_master, own);
        let picture = thumbnail(&start_of(is_master), Art::Rings(edition), 0.0);
        card(picture, name, Some(is_chosen), sending(on_message, Message::Toy { is_master, edition }))
    };
    let cube =
        link("card", "#my-cube".into(), [icon(icons::CUBE), text("span", "", say!(finder.cube))].into_iter().collect());
    let cards = block("cards toys", toys.into_iter().map(toy).chain([cube]));
    wrap("section", "", vec![text("h2", "", say!(finder.which_toy)), cards])
}

fn interview(finder: &Finder, art: Art, on_message: &Callback<Message>) -> Vec<Html> {
    let mut sections: Vec<Html> = finder.has_toy.then(|| how_it_lies(finder, art, on_message)).into_iter().collect();
    match finder.lie {
        None => {}
        Some(Lie::Bunched) => {
            let (on_change, on_open) = (on_message.reform(Message::Bunch), sending(on_message, Message::Opened));
            sections.push(bunched::view(&finder.bunch, finder.size(), art.edition(), &on_change, &on_open));
        }
        Some(Lie::Open) => {
            sections.push(about_the_toy(finder, art));
            let ask = |(index, question)| {
                let on_answer = on_message.reform(move |board| Message::Answer(index, Box::new(board)));
                questions::view(question, index, art, &on_answer)
            };
            // Yew pairs children from the end, so a new question among these would close the drawer above.
            sections.push(finder.interview().0.iter().enumerate().map(ask).collect());
        }
    }
    sections
}

fn goal_of(finder: &Finder) -> Board {
    as_pictured(&Position::goal_of(finder.size()).expect("both toys have a goal").board())
}

fn how_it_lies(finder: &Finder, art: Art, on_message: &Callback<Message>) -> Html {
    let start = start_of(finder.is_master);
    let bunching = if finder.is_master {
        "6,7 left over; 5,6,7,8 left under; 1,12 right over"
    } else {
        "3,4,5,6 left over; 3,4 down over"
    };
    let bunched = start.play_all(&known_folds(bunching)).expect("these folds can be made");
    let lies = [(say!(finder.lies_open), start, Lie::Open), (say!(finder.lies_bunched), bunched, Lie::Bunched)];
    let lie = |(name, board, lie)| {
        card(thumbnail(&board, art, 0.0), name, Some(finder.lie == Some(lie)), sending(on_message, Message::Lie(lie)))
    };
    wrap("section", "", vec![text("h2", "", say!(finder.how_it_lies)), block("cards large lies", lies.map(lie))])
}

/// Its goal, and how to tell its two sides apart.
fn about_the_toy(finder: &Finder, art: Art) -> Html {
    let goal = goal_of(finder);
    let (lead, sides) = match finder.is_master {
        true => (say!(finder.master_lead), say!(finder.master_sides)),
        false => (say!(finder.magic_lead), say!(finder.magic_sides)),
    };
    let landmark = still(&tile_picture(&goal, Backs::of(goal.size()).landmarks()[0], art), say!(questions.landmark));
    let sides = drawer(say!(finder.which_side), block("aside", [text("p", "", sides), landmark]));
    block("stack", [block("aside", [text("p", "lead", lead), thumbnail(&goal, art, 0.0)]), sides])
}
