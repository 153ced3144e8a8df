//! The editor: a plain text area, over a copy of its text that carries the marks.

use std::ops::Range;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::excerpt::Excerpt;
use crate::cube::Notation;
use crate::play::Session;
use crate::play::cube::{Action, CubeSession, Field};
use crate::typed::byte_offset;
use crate::ui::controls::{block, button, filter_reform, sending, text};
use crate::ui::driver::PageContext;
use crate::ui::{browser, events};
use crate::words::say;

/// A browser inserts line after line, ever more slowly, so the page itself puts in a paste of more than this.
const MOST_LINES_PASTED: usize = 200;
const MOST_BYTES_PASTED: usize = 20_000;

/// What a text area holds, which may be only part of its field.
pub struct Contents {
    pub field: Field,
    text: String,
    /// In bytes.
    selection: Range<usize>,
}

impl Contents {
    fn of(event: &Event) -> Option<Self> {
        let area: HtmlTextAreaElement = events::origin(event)?.dyn_into().ok()?;
        let field = Field::ALL.into_iter().find(|&field| area.name() == name(field))?;
        let (text, ends) = (area.value(), [area.selection_start().ok()??, area.selection_end().ok()??]);
        let [start, end] = ends.map(|offset| byte_offset(&text, offset as usize));
        Some(Self { field, text, selection: start..end })
    }

    /// The typing that puts this in place of the `excerpt` of `whole`, of which a part may have been `selected`.
    pub fn into_action(self, whole: &str, excerpt: Excerpt, selected: Option<Range<usize>>) -> Action {
        let Range { start, end } = excerpt.range(whole);
        let text = [&whole[..start], &self.text, &whole[end..]].concat();
        let selected = selected.map(|part| start + part.start..start + part.end);
        Action::Type { field: self.field, text, caret: start + self.selection.end, selected }
    }
}

fn name(field: Field) -> &'static str {
    match field {
        Field::Setup => "setup",
        Field::Moves => "moves",
    }
}

/// Tells `on_select` what each input is about to replace. Yew has no attribute for the event that comes before one.
pub fn watch_inputs(on_select: Callback<Option<Range<usize>>>, on_edit: Callback<Contents>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&browser::window(), "beforeinput", options, move |event| {
        let Some(Contents { field, mut text, selection }) = Contents::of(event) else { return };
        on_select.emit(Some(selection.clone()).filter(|selection| !selection.is_empty()));
        let is_long = |pasted: &String| pasted.len() > MOST_BYTES_PASTED || pasted.lines().count() > MOST_LINES_PASTED;
        let Some(pasted) = event.dyn_ref::<InputEvent>().and_then(InputEvent::data).filter(is_long) else { return };
        event.prevent_default();
        let pasted = pasted.replace("\r\n", "\n").replace('\r', "\n");
        let caret = selection.start + pasted.len();
        text.replace_range(selection, &pasted);
        on_edit.emit(Contents { field, text, selection: caret..caret });
    })
}

pub struct Editor<'a> {
    pub field: Field,
    pub excerpt: Excerpt,
    pub scroller: &'a NodeRef,
    pub on_edit: &'a Callback<Contents>,
    pub on_excerpt: Callback<Excerpt>,
}

impl Editor<'_> {
    pub fn view(&self, page: &PageContext<CubeSession>) -> Html {
        let (session, field) = (page.session, self.field);
        let (script, diagnostics) = (session.script(), session.diagnostics(field));
        let shown = self.excerpt.range(script.text(field));
        let (written, head) = (&script.text(field)[shown.clone()], shown.start);
        let is_sheet = field == Field::Moves && session.shows_whole_sheet();
        let mut marks: Vec<(Range<usize>, &str)> = match diagnostics {
            _ if is_sheet => Vec::new(),
            Ok(_) if session.is_undecided() => Vec::new(),
            Ok(notices) => notices.iter().map(|notice| (notice.range(), "notice")).collect(),
            Err(error) => vec![(error.range(), "error")],
        };
        let playing = session.last_move().filter(|_| field == Field::Moves && session.is_readable());
        marks.extend(playing.map(|(_, range)| (range, "playing")));
        for (range, _) in &mut marks {
            let [start, end] = [range.start, range.end].map(|offset| offset.clamp(head, shown.end) - head);
            *range = start..end;
        }

        let (label, placeholder) = match (field, script.notation) {
            (Field::Setup, _) => (say!(editor.set_up_moves), say!(editor.setup_example)),
            (_, Notation::Mag) => (say!(common.moves), "R2- D R2 D* R2- D R2".to_owned()),
            _ => (say!(common.moves), "R U R' U R U2 R'".to_owned()),
        };
        let oninput = filter_reform(self.on_edit, |event: InputEvent| Contents::of(&event));
        let onclick = filter_reform(page.on_action, move |event: MouseEvent| {
            let caret = Contents::of(&event)?.selection;
            (caret.is_empty() && field == Field::Moves).then_some(Action::Point(head + caret.end))
        });
        html! {
            <div class="editor" ref={self.scroller.clone()}>
                <div>
                    <pre aria-hidden="true">{ for marked(written, &marks) }</pre>
                    <textarea
                        name={name(field)}
                        aria-label={label}
                        aria-invalid={(diagnostics.is_err() && !is_sheet).to_string()}
                        {placeholder}
                        spellcheck="false"
                        autocorrect="off"
                        autocapitalize="off"
                        autocomplete="off"
                        value={written.to_owned()}
                        {oninput}
                        {onclick}
                    />
                </div>
            </div>
        }
    }

    /// Which part of a long text is in the editor, and the way to the others.
    pub fn paging(&self, whole: &str) -> Html {
        let shown = self.excerpt.range(whole);
        if shown.len() == whole.len() {
            return block("", []);
        }
        let [first, last, all] =
            [0..shown.start, 0..shown.end, 0..whole.len()].map(|range| whole[range].chars().count());
        let words = say!(editor.excerpt, last, all, first = first + 1);
        let turn = |label, excerpt, exists| button(label, sending(&self.on_excerpt, excerpt)).enabled(exists).view();
        let earlier = turn(say!(editor.earlier), self.excerpt.earlier(whole), shown.start > 0);
        let later = turn(say!(editor.later), self.excerpt.later(whole), shown.end < whole.len());
        block("remark", [text("p", "", &words), earlier, later])
    }
}

/// The text in pieces, split wherever a mark begins or ends.
fn marked(text: &str, marks: &[(Range<usize>, &'static str)]) -> Vec<Html> {
    let mut pieces = Vec::new();
    let mut from = 0;
    while from < text.len() {
        let edges = marks.iter().flat_map(|(range, _)| [range.start, range.end]);
        let to = edges.filter(|&edge| edge > from).min().unwrap_or(text.len());
        let class: Classes = marks.iter().filter(|(range, _)| range.contains(&from)).map(|&(_, class)| class).collect();
        pieces.push(html! { <span aria-current={class.contains("playing").then_some("step")} {class}>{ &text[from..to] }</span> });
        from = to;
    }
    // A text area shows a last empty line, and so must its copy.
    pieces.push(html! { <span>{ "\n" }</span> });
    pieces
}
