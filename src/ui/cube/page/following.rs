//! Following a solution or a lesson with a cube in hand, one large move at a time.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::solver::{Solver, stickers_address};
use super::{lesson, net, notation};
use crate::cube::{Face, Pattern, Slices};
use crate::play::cube::{Action, CubeSession, Guide, Script};
use crate::play::{Command, Cue, Session};
use crate::scene::cube::Appearance;
use crate::ui::cached::cached;
use crate::ui::controls::{block, button, confetti, link, status, text, wrap};
use crate::ui::cube::board::{Extras, Moment, board};
use crate::ui::driver::PageContext;
use crate::ui::icons::icon;
use crate::ui::move_list::move_list;
use crate::ui::player::Playable;
use crate::ui::share::{SolutionOffer, share_tool};
use crate::ui::wake_lock::WakeLock;
use crate::ui::{browser, events, icons};
use crate::words::cube::{ColourNames, for_hands, is_whole, spoken};
use crate::words::{capitalized, say};

/// It lives while there is something to follow.
pub struct Following {
    list: NodeRef,
    _keys: EventListener,
    _wake_lock: WakeLock,
}

impl Following {
    pub fn new(on_cue: Callback<Cue>) -> Self {
        let options = EventListenerOptions::enable_prevent_default();
        let keys = EventListener::new_with_options(&browser::window(), "keydown", options, move |event| {
            if let Some(cue) = event.dyn_ref().and_then(cue_of) {
                event.prevent_default();
                on_cue.emit(cue);
            }
        });
        Self { list: NodeRef::default(), _keys: keys, _wake_lock: WakeLock::new() }
    }

    pub fn rendered(&self) {
        browser::reveal_current(&self.list);
    }

    pub fn view(&self, page: &PageContext<CubeSession>, solver: &Solver) -> Html {
        let (session, on_cue) = (page.session, page.driver.on_command.reform(Command::Cue));
        let (cursor, length) = (session.playback().cursor, session.length());
        let grip =
            centres(session).map(|(top, front)| text("p", "note", capitalized(say!(following.grip, top, front))));
        let heading = [text("h1", "", title(session, solver)), block("", grip)];
        let headline = block("headline", [status("", heading.into_iter().collect()), net::beside_board(session, None)]);
        let correction = vec![icon(icons::CUBE), text("span", "", say!(following.looks_different))];
        let tools = [
            link("tool", stickers_address(session), correction.into_iter().collect()),
            button(say!(following.to_editor), page.sending(Action::StopFollowing)).icon(icons::EDIT).tool().view(),
            share_tool(page, true, if length > 0 { SolutionOffer::Unavailable } else { solver.solution(session) }),
        ];
        let stage = vec![
            headline,
            board(page.driver, false, extras(session, solver)),
            seen_from_behind(session, solver),
            confetti(length > 0 && cursor == length),
            solver.view(session),
            block("next-place", (length > 0).then(|| next_move(page))),
            block("toolbar", tools),
        ];
        let panel = if length == 0 {
            Vec::new()
        } else {
            // An earlier step of a lesson has that button itself.
            let has_step = solver.lesson.as_ref().is_some_and(|lesson| lesson.step_at(cursor).is_some());
            let way_back =
                lesson::way_back(session, &on_cue).filter(|_| !has_step || !lesson::is_looking_back(session));
            let content = match &solver.lesson {
                Some(lesson) => lesson::view(lesson, session, &on_cue),
                None => self.moves(page, solver, on_cue),
            };
            let print = button(say!(common.print), Callback::from(|()| browser::print())).icon(icons::PRINT).view();
            let tools = block(
                "stack tools",
                [page.driver.transport(), block("row", way_back), notation::switch(page), block("row", [print])],
            );
            let hold = (cursor == 0).then(|| text("p", "hold", how_to_hold(session)));
            vec![on_paper(session), block("", hold), content, tools]
        };
        block("workbench cubing following", [wrap("section", "stage", stage), wrap("section", "panel", panel)])
    }

    /// The whole solution, with the next move marked.
    fn moves(&self, page: &PageContext<CubeSession>, solver: &Solver, on_cue: Callback<Cue>) -> Html {
        let session = page.session;
        let mut written = session.written();
        written.current = session.run().operation.at(session.playback().cursor).map(|(_, range)| range);
        written.moves.iter_mut().for_each(|(range, step)| *step = session.run().operation.made_by(range.start));
        let is_unexplained = session.guide() == Some(Guide::Lesson) && !solver.is_busy();
        let note = is_unexplained.then(|| say!(following.unexplained));
        let offer = solver
            .new_lesson(session)
            .map(|action| button(say!(common.teach_me), page.sending(action)).primary().view());
        let start = cached((session.run().clone(), session.style()), |(run, style)| net::printed(run, *style));
        block(
            "box",
            [block("row", offer), start, move_list(written, &note.unwrap_or_default(), &self.list, Some(on_cue))],
        )
    }
}

/// Arrows for the next move, and a lesson's masks and cameras.
fn extras(session: &CubeSession, solver: &Solver) -> Extras {
    let (run, style, lesson) = (session.run().clone(), session.style(), solver.lesson.clone());
    let draw = move |Moment { projection, cursor, swing }| {
        let emphasis = lesson.as_ref().and_then(|lesson| Some(lesson.emphasis(lesson.step_at(cursor)?, &run)));
        let plain = run.appearance(style, cursor, None);
        let appearance = Appearance { emphasis: emphasis.as_deref().unwrap_or(plain.emphasis), ..plain };
        let mut picture = projection.picture(&run.cube(cursor), swing, appearance);
        if let (Some(next), None) = (run.operation.move_at(cursor), swing) {
            projection.draw_turn(run.start.size(), next, &mut picture);
        }
        picture
    };
    let size = session.script().size;
    let camera = solver.lesson.clone().map(|lesson| Callback::from(move |cursor| lesson.camera_at(cursor, size)));
    Extras { camera, draw: Some(draw.into()), ..Extras::default() }
}

/// The panel says so too, but on a phone that is out of sight.
fn seen_from_behind(session: &CubeSession, solver: &Solver) -> Html {
    let (cursor, size) = (session.playback().cursor, session.script().size);
    let in_view = solver.lesson.as_ref().and_then(|lesson| lesson.view_at(cursor, size));
    let is_behind = in_view.is_some_and(|faces| faces.contains(&Face::B));
    if is_behind { text("p", "behind", say!(following.behind)) } else { Html::default() }
}

/// Space and the arrows step, unless the control that has the focus uses them.
fn cue_of(event: &KeyboardEvent) -> Option<Cue> {
    let is_on = |selector| events::origin(event).is_some_and(|origin| origin.matches(selector).unwrap_or(false));
    match event.key().as_str() {
        _ if event.default_prevented() || event.alt_key() || event.ctrl_key() || event.meta_key() => None,
        _ if events::is_typing(event) || is_on("input") => None,
        " " if !is_on("button, summary") => Some(Cue::Forward),
        "ArrowRight" => Some(Cue::Forward),
        "ArrowLeft" => Some(Cue::Back),
        _ => None,
    }
}

fn title(session: &CubeSession, solver: &Solver) -> String {
    let step = solver.lesson.as_ref().and_then(|lesson| lesson.steps.get(lesson.step_at(session.playback().cursor)?));
    let count = session.length();
    match (step, session.guide()) {
        _ if count == 0 => say!(following.your_cube, size = session.script().size),
        (Some(step), _) => step.stage.to_string(),
        (None, Some(Guide::Lesson)) => say!(following.lesson, count),
        (None, _) => match pattern_made(session) {
            Some(pattern) => say!(following.way_to_pattern, pattern, count),
            None => say!(following.solution, count),
        },
    }
}

fn pattern_made(session: &CubeSession) -> Option<Pattern> {
    let end = session.run().operation.effect();
    Pattern::shown_by(&session.run().facelets(0).after(&end).complete()?)
}

/// A heading and a key, since paper has no board to show each move.
fn on_paper(session: &CubeSession) -> Html {
    let Script { size, notation, guide, .. } = *session.script();
    let heading = if guide == Some(Guide::Lesson) {
        say!(following.printed_lesson, size)
    } else {
        say!(following.printed_solution, size)
    };
    block("printed", [text("h2", "", heading), text("p", "", lesson::key_to(notation))])
}

/// The colours of the top and the front at the step on show, if the cube has centres.
fn centres(session: &CubeSession) -> Option<(String, String)> {
    let (size, colours) = (session.script().size, ColourNames::of(session.style()));
    let cube = session.run().facelets(session.playback().cursor);
    let centre = |face: Face| Some(colours.get(cube.colours()[size.centre(face)]?).to_owned());
    centre(Face::U).zip(centre(Face::F)).filter(|_| size.has_centres())
}

fn how_to_hold(session: &CubeSession) -> String {
    match centres(session) {
        Some((top, front)) => say!(following.hold_by_centres, top, front),
        None => say!(following.hold_as_net),
    }
}

fn next_move(page: &PageContext<CubeSession>) -> Html {
    let (session, cursor) = (page.session, page.session.playback().cursor);
    let (size, next) = (session.script().size, session.run().operation.move_at(cursor));
    let (name, words) = match next {
        Some(next) if is_whole(next, size) => (say!(following.whole_cube), for_hands(next, size)),
        Some(next) if session.guide() == Some(Guide::Lesson) && next.slices == Slices::OUTER => {
            (next.spelled(session.script().notation, size), for_hands(next, size))
        }
        Some(next) => (next.spelled(session.script().notation, size), capitalized(spoken(next, size))),
        None if session.run().facelets(cursor).is_solved() => (say!(following.solved), say!(following.last_move)),
        None => (say!(following.the_end), say!(following.last_move)),
    };
    let count = say!(following.move_number, number = session.length().min(cursor + 1), length = session.length());
    // In bytes, since the letters that take three of them are wide too.
    let name = text("b", if name.len() > 9 { "long" } else { "" }, &name);
    let stepping = |label, cue| button(label, page.driver.commanding(Command::Cue(cue)));
    let parts = [
        stepping(say!(common.back), Cue::Back).icon(icons::BACK).enabled(cursor > 0).view(),
        status("", [name, text("span", "", &words), text("small", "", &count)].into_iter().collect()),
        stepping(say!(following.next), Cue::Forward).icon(icons::FORWARD).primary().enabled(next.is_some()).view(),
    ];
    block("next-move", parts)
}
