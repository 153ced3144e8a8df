//! A text's error or notices in words, each with the click that gives its other reading.

use yew::prelude::*;

use crate::cube::{Notation, Notice, NoticeKind, Operation};
use crate::play::Session;
use crate::play::cube::{Action, CubeSession, Field, Offer, Remark, Sheet};
use crate::ui::cached::cached;
use crate::ui::controls::{alert, block, button, sending, text};
use crate::ui::driver::PageContext;
use crate::words::{say, sentence, sentences};

pub fn view(page: &PageContext<CubeSession>, field: Field) -> Html {
    let script = page.session.script();
    let written = script.text(field);
    let offering = |offer: Offer| button(offer.to_string(), page.sending(Action::Accept { field, offer })).view();
    let notices = match page.session.diagnostics(field) {
        _ if field == Field::Moves && page.session.shows_whole_sheet() => {
            return block("remarks", [whole_sheet(page.session)]);
        }
        // The notices would be of one reading, and the question comes first.
        Ok(_) if page.session.is_undecided() => return block("remarks", []),
        Ok(notices) => notices,
        Err(error) => {
            let remedy = Offer::for_error(error, script, field).map(offering).unwrap_or_default();
            return block("remarks", [alert(sentence(error), remedy)]);
        }
    };
    let line = |notice: &Notice| {
        let words = text("p", "", Remark::about(notice, written).to_string());
        // A small letter that was taken for an inner slice is as likely meant for two slices of this cube.
        let is_inner = matches!(notice.kind, NoticeKind::BiggerCube(_)) && script.notation == Notation::OldStandard;
        let wide =
            is_inner.then(|| button(say!(cube.r_is_wide), page.sending(Action::ReadAs(Notation::Standard))).view());
        block("remark", [words].into_iter().chain(wide).chain(Offer::for_notice(notice, script, field).map(offering)))
    };
    let is_first_of_kind =
        |(at, notice): &(usize, &Notice)| !notices[..*at].iter().any(|earlier| earlier.is_like(notice));
    // A standard text with no primes is valid in Mag's notation too, and only its notices show it.
    let could_be_standard = notices.iter().any(|notice| notice.kind.hints_at_standard())
        && Operation::read(written, Notation::Standard, script.size).is_ok();
    let switch = could_be_standard.then(|| offering(Offer::ReadAs(Notation::Standard)));
    let lines = notices.iter().enumerate().filter(is_first_of_kind).map(|(_, notice)| line(notice));
    let may_be_sheet = field == Field::Moves && notices.is_empty() && !script.begins_mixed();
    block("remarks", lines.chain(switch).chain(may_be_sheet.then(|| way_to_list(page))))
}

fn way_to_list(page: &PageContext<CubeSession>) -> Html {
    cached((page.session.script().moves.clone(), page.on_action.clone()), |(moves, on_action)| {
        let accept = sending(on_action, Action::Accept { field: Field::Moves, offer: Offer::List });
        let parts = [text("p", "", say!(editor.lines_in_a_row)), button(Offer::List.to_string(), accept).view()];
        Sheet::of_commented_lines(moves).map(|_| block("remark", parts)).unwrap_or_default()
    })
}

/// Its names are no moves, and that is no error.
fn whole_sheet(session: &CubeSession) -> Html {
    let count = session.sheet().map_or(0, |sheet| sheet.edits.len());
    let lacking = (count > 0).then(|| say!(editor.edits_beyond_text, count));
    let about = match session.sheet() {
        Some(sheet) if sheet.is_spoiled() => say!(editor.no_sheet_now),
        _ if session.is_readable() => say!(editor.whole_text_plays),
        _ => say!(editor.about_whole_text),
    };
    text("p", "note", sentences([about].into_iter().chain(lacking)))
}
