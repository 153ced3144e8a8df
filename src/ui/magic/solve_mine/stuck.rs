//! "This will not go": finding out whether it is a slip, the stringing, or the strings.

use std::rc::Rc;

use yew::prelude::*;

use super::stringing;
use crate::play::magic::Game;
use crate::play::magic::checkpoints::last_sure_step;
use crate::play::magic::stringing::{is_proven, must_be_found_anew};
use crate::scene::magic::{Art, Figure, Look};
use crate::ui::browser;
use crate::ui::controls::{block, button, card, dismiss, link, sending, text, wrap};
use crate::ui::magic::route::{Question, Route};
use crate::ui::magic::toy_change::ToyChange;
use crate::ui::picture::still;
use crate::words::magic::boards;
use crate::words::{say, sentences};

/// Nobody can take back more folds than this from memory.
const EARLIER_STEPS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rc<Game>,
    /// The step at which the route begins, and the one on show.
    pub from: usize,
    pub step: usize,
    /// The step that was left to look at this one.
    pub left_at: Option<usize>,
    pub art: Art,
    pub question: Question,
    pub on_toy: Callback<ToyChange>,
    /// Takes the route to this step.
    pub on_seek: Callback<usize>,
    /// The same, and goes on from there.
    pub on_resume: Callback<usize>,
    /// Leaves with no word of where the toy is.
    pub on_close: Callback<()>,
}

/// The question to ask, past those that mean nothing at this step.
fn question_for(props: &Props) -> Question {
    let has_stacks_behind = last_sure_step(&props.game, props.from, props.step) < props.step;
    // A toy that stands up has no tile that can be named for a look.
    let is_standing = !props.game.board(props.step).faces_viewer();
    let question = match props.question {
        Question::Stringing if is_standing => Question::HiddenSlip,
        // Forward leads here after the route has been turned round.
        Question::Restrung { is_mirrored } if is_mirrored == props.game.start().is_mirrored() => Question::LooksAlike,
        question => question,
    };
    if question == Question::HiddenSlip && !has_stacks_behind { Question::Strings } else { question }
}

pub struct Stuck;

impl Component for Stuck {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, question) = (ctx.props(), question_for(ctx.props()));
        let ask = Callback::from(|question: Question| browser::redirect(&Route::Stuck(question).address()));
        let section = match question {
            Question::LooksAlike => looks_alike(props, &ask),
            Question::WhereItSlipped => where_it_slipped(props, &ask),
            Question::Stringing => one_look(props, &ask),
            Question::Unsure => unsure(&ask),
            Question::Restrung { .. } | Question::TryRestrung => restrung(props, &ask),
            Question::HiddenSlip => hidden_slip(props, &ask),
            Question::Strings => strings(props),
        };
        let title = text("h1", "", say!(stuck.title));
        let heading = block("heading", [title, dismiss(props.on_close.clone())]);
        // The key brings new buttons for each question, which ignore the second half of a double tap.
        let key = Route::Stuck(question).address();
        wrap(
            "article",
            "prose finder stuck",
            vec![heading, html! { <div><div {key} class="arriving" tabindex="-1">{ section }</div></div> }],
        )
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        browser::focus(browser::find(".stuck .arriving"));
    }
}

fn picture(props: &Props, step: usize) -> Html {
    let board = props.game.board(step);
    let label = if board.faces_viewer() { boards::heights(board) } else { String::new() };
    still(&Figure::still(board, Look::thumbnail(props.art, 2.4)).counted(), label)
}

fn folds_since(props: &Props, step: usize) -> usize {
    props.game.cost(props.step) - props.game.cost(step.min(props.step))
}

fn section(title: String, parts: impl IntoIterator<Item = Html>) -> Html {
    wrap("section", "", [text("h2", "", title)].into_iter().chain(parts).collect())
}

fn looks_alike(props: &Props, ask: &Callback<Question>) -> Html {
    let answers = [
        button(say!(stuck.yes), sending(ask, Question::Stringing)).primary().view(),
        button(say!(walkthrough.looks_different), sending(ask, Question::WhereItSlipped)).view(),
    ];
    let advice = text("p", "", say!(stuck.put_it_back));
    section(say!(walkthrough.check), [advice, block("portrait", [picture(props, props.step)]), block("row", answers)])
}

fn where_it_slipped(props: &Props, ask: &Callback<Question>) -> Html {
    let earlier = |step: usize| {
        let label = say!(stuck.moves_back, number = step + 1, back = props.step - step);
        card(picture(props, step), label, None, sending(&props.on_resume, step))
    };
    let cards: Vec<Html> = (props.from..props.step).rev().take(EARLIER_STEPS).map(earlier).collect();
    // After an interruption, the page can be at a fold that has been made already.
    let ahead = Some(props.step + 1)
        .filter(|&next| next <= props.game.folds().len())
        .map(|next| card(picture(props, next), say!(stuck.made_already), None, sending(&props.on_resume, next)))
        .map(|card| block("stack", [text("p", "", say!(stuck.if_nothing_back)), block("cards large", [card])]));
    let size = props.game.start().size();
    let can_be_found = [8, 12].contains(&size);
    let anew =
        can_be_found.then(|| button(say!(strings.find_it), sending(&props.on_toy, ToyChange::IsLost { size })).view());
    let shows_strings = props.game.board(props.step).faces_viewer();
    let strings = shows_strings.then(|| button(say!(stuck.only_strings), sending(ask, Question::Stringing)).view());
    let (title, advice) = match cards.is_empty() {
        true => (say!(stuck.not_begun), say!(stuck.turn_it)),
        false => (say!(stuck.slipped), sentences([say!(stuck.take_back), say!(stuck.count_them)])),
    };
    let mended = card(picture(props, props.step), say!(stuck.matches_now), None, sending(&props.on_resume, props.step));
    let others = block("row", strings.into_iter().chain(anew));
    let length = props.game.folds().len();
    let left = props.left_at.filter(|left| (props.from + 1..length).contains(left)).map(|left| {
        let label = say!(finder.go_on, number = left + 1, length);
        card(picture(props, left), label, None, sending(&props.on_resume, left))
    });
    let cards = left.into_iter().chain([mended]).chain(cards);
    section(title, [text("p", "", advice), block("cards large", cards), block("", ahead), others])
}

fn one_look(props: &Props, ask: &Callback<Question>) -> Html {
    let board = *props.game.board(props.step);
    let is_sure = is_proven(&props.game, props.from, props.step);
    let (ask_next, on_toy) = (ask.clone(), props.on_toy.clone());
    let on_answer = Callback::from(move |mirrored| {
        if mirrored != board.is_mirrored() {
            return ask_next.emit(Question::Restrung { is_mirrored: mirrored });
        }
        on_toy.emit(ToyChange::IsMirrored { size: board.size(), mirrored });
        ask_next.emit(Question::HiddenSlip);
    });
    // The folds that went can have settled it, and then trying the other way would only jam a sound hinge.
    let on_unsure = if is_sure { sending(&on_answer, board.is_mirrored()) } else { sending(ask, Question::Unsure) };
    let unsure = button(say!(stuck.cannot_tell), on_unsure).view();
    block("stack", [stringing::one_look(&board, props.art, None, &on_answer), block("row", [unsure])])
}

fn unsure(ask: &Callback<Question>) -> Html {
    let other_way = sending(ask, Question::TryRestrung);
    let answers = [
        button(say!(stuck.try_mirrored), other_way).primary().view(),
        button(say!(stuck.tried_both), sending(ask, Question::HiddenSlip)).view(),
    ];
    let advice = say!(stuck.mirrored_refuses);
    section(say!(stuck.maybe_mirrored), [text("p", "", advice), block("row", answers)])
}

/// The route is turned round only when its owner agrees, since one look can be mistaken.
fn restrung(props: &Props, ask: &Callback<Question>) -> Html {
    let is_guess = props.question == Question::TryRestrung;
    let advice = match folds_since(props, props.from) {
        0 => say!(stuck.route_turned),
        count => say!(walkthrough.unfold_first, count),
    };
    let (start, from, on_toy, on_resume) =
        (*props.game.start(), props.from, props.on_toy.clone(), props.on_resume.clone());
    let is_lost = must_be_found_anew(&props.game);
    let onward = Callback::from(move |()| {
        let known = ToyChange::IsMirrored { size: start.size(), mirrored: !start.is_mirrored() };
        on_toy.emit(if is_guess { ToyChange::MayBeStrungOtherwise } else { known });
        if is_lost { on_toy.emit(ToyChange::IsLost { size: start.size() }) } else { on_resume.emit(from) }
    });
    let look_again = button(say!(stuck.look_again), sending(ask, Question::Stringing)).view();
    let title = if is_guess { say!(stuck.try_mirrored) } else { say!(stuck.other_stringing) };
    if is_lost {
        let anew = button(say!(strings.find_it), onward);
        return section(
            title,
            [text("p", "", say!(stuck.begins_folded)), block("row", [anew.primary().view(), look_again])],
        );
    }
    let answers = [button(say!(stuck.start_again), onward).primary().view(), look_again];
    let way_back = (from + 1..props.step).rev().map(|step| wrap("figure", "", vec![picture(props, step)]));
    let doubt = is_proven(&props.game, from, props.step).then(|| text("p", "remark", say!(stuck.folds_say_otherwise)));
    let parts = [
        block("", doubt),
        text("p", "", advice),
        block("cards", way_back),
        block("portrait", [picture(props, from)]),
        block("row", answers),
    ];
    section(title, parts)
}

fn hidden_slip(props: &Props, ask: &Callback<Question>) -> Html {
    let sure = last_sure_step(&props.game, props.from, props.step);
    let advice = say!(stuck.hidden_slip, count = folds_since(props, sure));
    let answers = [
        button(say!(stuck.go_back, number = sure + 1), sending(&props.on_resume, sure)).primary().view(),
        button(say!(stuck.done_that), sending(ask, Question::Strings)).view(),
    ];
    section(
        say!(stuck.maybe_slipped),
        [text("p", "", advice), block("portrait", [picture(props, sure)]), block("row", answers)],
    )
}

fn strings(props: &Props) -> Html {
    let sure = last_sure_step(&props.game, props.from, props.step);
    let (address, count) = (Route::Trouble.address_with(props.game.board(sure)), folds_since(props, sure));
    let onward = if count == 0 {
        vec![link("button primary", address, say!(trouble.title).into())]
    } else {
        // The route goes back with the toy, so that it can be taken up again.
        let onclick = props.on_seek.reform(move |_| sure);
        vec![
            html! { <a class="button primary" href={address.clone()} {onclick}>{ say!(stuck.taken_back) }</a> },
            link("button", address, say!(stuck.read_ahead).into()),
        ]
    };
    let back = (count > 0)
        .then(|| [text("p", "", say!(stuck.open_it_first, count)), block("portrait", [picture(props, sure)])]);
    let proof = is_proven(&props.game, props.from, props.step).then(|| say!(stuck.folds_prove_it));
    let advice = text("p", "", sentences(proof.into_iter().chain([say!(stuck.must_be_strings)])));
    section(
        say!(stuck.the_strings),
        [advice].into_iter().chain(back.into_iter().flatten()).chain([block("row", onward)]),
    )
}
