//! What the page makes of the colours so far, and the way on from a whole cube.

use yew::prelude::*;

use crate::cube::{Face, Facelets, has_lesson};
use crate::phrases::{counted, listed, sentence};
use crate::play::cube::draft::{Draft, ORDER, Verdict};
use crate::play::cube::entry::{CubeEntry, Edit};
use crate::play::cube::{Config, Guide, Script};
use crate::play::link;
use crate::play::stored::OwnToys;
use crate::scene::cube::Style;
use crate::ui::controls::{self, alert, block, button, sending, status, text};
use crate::ui::storage;

pub fn view(entry: &CubeEntry, style: Style, on_edit: &Callback<Edit>) -> Option<Html> {
    let draft = entry.draft();
    let refusal = |cause: &str| alert(cause, Html::default());
    Some(match &draft.verdict {
        Verdict::Unfinished => return None,
        Verdict::Contradictory(place) => refusal(&format!(
            "No cube has these colours together. They fit until the sticker marked “?” on the {} face. Check that \
             one and those before it, and that each face was held the right way up.",
            draft.size().face(*place).word()
        )),
        Verdict::Impossible(reason) => {
            let cause = sentence(&reason.describe(&style.colour_names()));
            refusal(&format!("{cause} Look again at the stickers marked “?”."))
        }
        Verdict::Colourless => {
            refusal("These photos do not show six colours. Take them again in daylight, or paint the stickers.")
        }
        Verdict::Unconfirmed => confirmation(entry, on_edit),
        Verdict::Real(facelets) => {
            let has_doubts = Face::ALL.into_iter().any(|face| draft.has_marks(face));
            let news = if has_doubts {
                "Check the stickers marked “?” before you go on."
            } else {
                "That is the whole cube."
            };
            block("stack", [next_steps(facelets, style), status("note", news.into())])
        }
    })
}

fn confirmation(entry: &CubeEntry, on_edit: &Callback<Edit>) -> Html {
    let next = [entry.face()].into_iter().chain(ORDER).find(|&face| entry.draft().has_marks(face));
    let (label, edit) = match next.filter(|&face| face != entry.face()) {
        Some(face) => (format!("Check the {} face", face.word()), Edit::Show(face)),
        None => ("They match".to_owned(), Edit::Confirm),
    };
    let words =
        "The stickers marked “?” were worked out. If one is not as on your cube, there is a slip in an earlier one.";
    block(
        "stack",
        [block("row", [button(label, sending(on_edit, edit)).primary().view()]), status("note", words.into())],
    )
}

pub fn progress(draft: &Draft) -> Html {
    let unknown = draft.colours().colours().iter().filter(|colour| colour.is_none()).count();
    let turned: Vec<String> = draft.turned_faces().into_iter().map(|face| face.word().to_owned()).collect();
    let has_dots = (0..draft.size().stickers()).any(|place| draft.is_derived(place) && !draft.is_marked(place));
    let notes = [
        draft
            .is_overexposed()
            .then(|| "The photos are too bright to tell the pale colours apart. Try less light.".to_owned()),
        (unknown > 0).then(|| format!("{} to go.", counted(unknown, "sticker"))),
        has_dots.then(|| "Stickers with a dot follow from the others.".to_owned()),
        draft.is_sorted.then(|| "The photos came in another order, and have been sorted.".to_owned()),
        (!turned.is_empty()).then(|| format!("Entered the wrong way up, and put right: the {}.", listed(&turned))),
    ];
    text("p", "note", &notes.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

fn next_steps(facelets: &Facelets, style: Style) -> Html {
    let notation = storage::load::<OwnToys>().notation.unwrap_or_default();
    let to = |class, label: &str, guide: Option<Guide>| {
        let script =
            Script { size: facelets.size(), notation, facelets: Some(facelets.into()), guide, ..Script::default() };
        let config = Config { script, style, ..Config::default() };
        controls::link(class, format!("#{}", link::write(&config).expect("a link holds any cube")), label.into())
    };
    let lesson = has_lesson(facelets.size()).then(|| to("button", "Teach me", Some(Guide::Lesson)));
    block(
        "row",
        [
            to("button primary", "Solve", Some(Guide::Solution)),
            lesson.unwrap_or_default(),
            to("button", "Play with it", None),
        ],
    )
}
