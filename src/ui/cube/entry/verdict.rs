//! What the page makes of the colours so far, and the way on from a whole cube.

use yew::prelude::*;

use super::going_on;
use super::links::guiding;
use crate::cube::{Face, Facelets, has_lesson};
use crate::play::cube::draft::{Draft, ORDER, Verdict};
use crate::play::cube::entry::{CubeEntry, Edit, face_after};
use crate::play::cube::{CubeSession, Guide};
use crate::scene::cube::Style;
use crate::ui::controls::{self, alert, block, button, sending, status, text};
use crate::words::cube::{ColourNames, why_unsolvable};
use crate::words::{listed, names, say, sentence, sentences};

pub fn view(entry: &CubeEntry, guides: &[CubeSession], style: Style, on_edit: &Callback<Edit>) -> Option<Html> {
    let draft = entry.draft();
    let refusal = |cause: String| alert(cause, Html::default());
    Some(match &draft.verdict {
        Verdict::Unfinished => return None,
        _ if draft.fits_the_other_way_round() => {
            let exchange = button(say!(verdict.exchange_sides), sending(on_edit, Edit::Exchange(Face::R, Face::L)));
            alert(say!(verdict.other_way_round), exchange.view())
        }
        Verdict::Impossible(_) if draft.is_being_corrected => {
            let (label, edit) = match face_after(entry.face()) {
                Some(next) => (say!(entry.next_face), Edit::Show(next)),
                None => (say!(verdict.they_match), Edit::Confirm),
            };
            let next = button(label, sending(on_edit, edit)).view();
            block("stack", [block("row", [next]), status("note", say!(verdict.go_on_correcting).into())])
        }
        Verdict::OneWrong(_) => alert(say!(verdict.one_wrong), way_to_doubt(entry, on_edit)),
        Verdict::Contradictory(place) => {
            let face = names::face(draft.size().face(*place).side());
            alert(say!(verdict.contradictory, face), way_to_doubt(entry, on_edit))
        }
        Verdict::Impossible(_) if !draft.may_be_turned.is_empty() => {
            let sides: Vec<String> = draft.may_be_turned.iter().map(|face| names::side(face.side())).collect();
            let others = draft.may_be_turned.iter().filter(|&&face| face != entry.face());
            let checks = others.map(|&face| way_to_face(face, on_edit));
            alert(say!(verdict.may_be_turned, sides = listed(&sides)), checks.collect())
        }
        Verdict::Impossible(reason) => {
            let cause = sentence(why_unsolvable(reason, &ColourNames::of(style)));
            let others = reason.has_other_misfits().then(|| say!(verdict.others_too));
            let marks =
                if reason.is_put_together_wrongly() { say!(verdict.any_of_them) } else { say!(verdict.look_again) };
            alert(sentences([cause].into_iter().chain(others).chain([marks])), way_to_doubt(entry, on_edit))
        }
        Verdict::NeedsTheRest => status("remark", say!(verdict.needs_the_rest).into()),
        Verdict::Colourless => refusal(say!(verdict.colourless)),
        Verdict::Unconfirmed => confirmation(entry, on_edit),
        Verdict::Real(facelets) => {
            let has_doubts = Face::ALL.into_iter().any(|face| draft.has_marks(face));
            let put_right = put_right(draft).map(|words| text("p", "remark", words));
            let news = if has_doubts {
                say!(verdict.check_marked)
            } else {
                sentences(
                    [say!(verdict.complete)]
                        .into_iter()
                        .chain(has_lesson(draft.size()).then(|| say!(verdict.solve_or_teach))),
                )
            };
            block(
                "stack",
                [
                    block("", put_right),
                    next_steps(facelets, style, going_on::view(entry, guides, style, on_edit)),
                    status("note", news.into()),
                    block("row", [way_to_doubt(entry, on_edit)]),
                ],
            )
        }
    })
}

/// A button that goes on to the next face with a sticker to check, if there is one.
fn way_to_doubt(entry: &CubeEntry, on_edit: &Callback<Edit>) -> Html {
    let onward = ORDER.into_iter().cycle().skip_while(|&face| face != entry.face()).skip(1).take(5);

    // The cubelet that the words name comes first.
    let named = match &entry.draft().verdict {
        Verdict::Impossible(reason) => reason.named_faces(),
        _ => Vec::new(),
    };
    let marked: Vec<Face> = onward.filter(|&face| entry.draft().has_marks(face)).collect();
    let first = marked.iter().find(|face| named.contains(face) && !named.contains(&entry.face())).or(marked.first());
    first.map(|&face| way_to_face(face, on_edit)).unwrap_or_default()
}

fn way_to_face(face: Face, on_edit: &Callback<Edit>) -> Html {
    button(say!(verdict.check_face, face = names::face(face.side())), sending(on_edit, Edit::Show(face))).view()
}

fn confirmation(entry: &CubeEntry, on_edit: &Callback<Edit>) -> Html {
    let next = [entry.face()].into_iter().chain(ORDER).find(|&face| entry.draft().has_marks(face));
    let (label, edit) = match next.filter(|&face| face != entry.face()) {
        Some(face) => (say!(verdict.check_face, face = names::face(face.side())), Edit::Show(face)),
        None => (say!(verdict.they_match), Edit::Confirm),
    };
    let words = say!(verdict.confirm);
    block(
        "stack",
        [block("row", [button(label, sending(on_edit, edit)).primary().view()]), status("note", words.into())],
    )
}

fn put_right(draft: &Draft) -> Option<String> {
    let turned: Vec<String> = draft.turned_faces().into_iter().map(|face| names::side(face.side())).collect();
    (!turned.is_empty()).then(|| say!(verdict.put_right, sides = listed(&turned)))
}

pub fn progress(draft: &Draft) -> Html {
    let unknown = draft.colours().colours().iter().filter(|colour| colour.is_none()).count();
    // The outline stops at those that were worked out too, so each takes a tap.
    let derived = (0..draft.size().stickers()).filter(|&place| draft.is_derived(place)).count();
    let has_dots = (0..draft.size().stickers()).any(|place| draft.is_derived(place) && !draft.is_marked(place));
    let notes = [
        draft.is_overexposed().then(|| say!(verdict.too_bright)),
        (unknown > 0).then(|| say!(verdict.to_go, count = unknown + derived)),
        has_dots.then(|| say!(verdict.dots)),
        (has_dots && unknown > 0).then(|| say!(verdict.give_dots_too)),
        draft.is_sorted.then(|| say!(verdict.sorted)),
        put_right(draft).filter(|_| !matches!(draft.verdict, Verdict::Real(_))),
    ];
    text("p", "note", sentences(notes.into_iter().flatten()))
}

fn next_steps(facelets: &Facelets, style: Style, going_on: Option<Html>) -> Html {
    let to = |class, label: String, guide| controls::link(class, guiding(facelets.into(), guide, style), label.into());
    let mut guides = vec![(say!(common.solve), Guide::Solution)];
    if has_lesson(facelets.size()) {
        // A short solution would break up what its owner has built.
        let place = if facelets.has_finished_layer() { 0 } else { 1 };
        guides.insert(place, (say!(common.teach_me), Guide::Lesson));
    }
    let ways = guides.into_iter().enumerate().map(|(place, (label, guide))| {
        to(if place == 0 && going_on.is_none() { "button primary" } else { "button" }, label, Some(guide))
    });
    let ways = block("row guides", ways.chain([to("button", say!(verdict.play_with_it), None)]));
    block("stack", [block("", going_on), ways])
}
