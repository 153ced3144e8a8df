//! The cube, its tools, and the panel beside it.

use yew::prelude::*;

use super::editor::{Contents, Editor};
use super::excerpt::Excerpt;
use super::masking::{self, Brush};
use super::solver::{Request, Solver};
use super::subtitle::{is_mask_turned_away, subtitle};
use super::{diagnostics, explanation, keypad, looks, net, notation, sheet};
use crate::cube::{Notation, Pattern, Size, Slices, has_lesson};
use crate::play::Session;
use crate::play::cube::{Action, CubeSession, Field, Guide, Rewrite};
use crate::scene::cube::Mask;
use crate::typed::beginning;
use crate::ui::controls::{block, button, confetti, drawer, menu, segments, status, switch, text, wrap};
use crate::ui::cube::board::{Extras, board};
use crate::ui::driver::PageContext;
use crate::ui::share::share_tool;
use crate::ui::{browser, icons};
use crate::words::say;

/// Characters of a translation to show. "Use it" takes all of it.
const LONGEST_SHOWN: usize = 2000;

/// A choice that changes only how the work is shown.
pub enum Choice {
    /// Singles out one cycle of the explanation, or none.
    Cycle(Option<usize>),
    /// The slices that the move buttons turn.
    Slices(Slices),
    Brush(Brush),
    /// Lists every cycle, however many there are.
    AllCycles,
    Excerpt(Field, Excerpt),
}

pub struct Workbench {
    cycle: Option<usize>,
    lists_all_cycles: bool,
    /// Of the set-up, and of the moves.
    pub excerpts: [Excerpt; 2],
    slices: Slices,
    brush: Brush,
    /// Whether the last thing done was a turn by hand that solved a mixed cube.
    pub is_solved_by_hand: bool,
    /// Opens the set-up's drawer, which must not shut while its text is being replaced.
    has_used_setup: bool,
    /// Whether the last thing done left the text as it is, so that the editor may scroll to the move on show.
    is_stepping: bool,
    /// What scrolls in each editor.
    scrollers: [NodeRef; 2],
    on_edit: Callback<Contents>,
    on_choose: Callback<Choice>,
}

impl Workbench {
    pub fn new(on_edit: Callback<Contents>, on_choose: Callback<Choice>) -> Self {
        Self {
            cycle: None,
            lists_all_cycles: false,
            excerpts: Default::default(),
            slices: Slices::OUTER,
            brush: Brush::default(),
            is_solved_by_hand: false,
            has_used_setup: false,
            is_stepping: false,
            scrollers: Default::default(),
            on_edit,
            on_choose,
        }
    }

    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Cycle(cycle) => self.cycle = cycle,
            Choice::Slices(slices) => self.slices = slices,
            Choice::Brush(brush) => self.brush = brush,
            Choice::AllCycles => self.lists_all_cycles = true,
            Choice::Excerpt(field, excerpt) => self.excerpts[field as usize] = excerpt,
        }
    }

    /// To be called whenever the script may have changed.
    pub fn follow(&mut self, session: &CubeSession) {
        let script = session.script();
        (self.cycle, self.lists_all_cycles, self.is_stepping) = (None, false, false);
        for (field, excerpt) in Field::ALL.into_iter().zip(&mut self.excerpts) {
            let text = script.text(field);
            let error = session.diagnostics(field).as_ref().err().map(|error| error.range().start);
            *excerpt = excerpt.showing(text, error.unwrap_or(excerpt.range(text).start));
        }
        self.has_used_setup |= script.ends_solved && !is_at_entry(session) || !script.setup.is_empty();
        if self.slices.iter().any(|slice| slice > script.size.get()) {
            self.slices = Slices::OUTER;
        }
    }

    /// Keeps the move that is being played in the editor.
    pub fn follow_playback(&mut self, session: &CubeSession) {
        self.is_stepping = true;
        if let Some((_, range)) = session.last_move().filter(|_| session.is_readable()) {
            let excerpt = &mut self.excerpts[Field::Moves as usize];
            *excerpt = excerpt.showing(&session.script().moves, range.end);
        }
    }

    fn editor(&self, field: Field) -> Editor<'_> {
        Editor {
            field,
            excerpt: self.excerpts[field as usize],
            scroller: &self.scrollers[field as usize],
            on_edit: &self.on_edit,
            on_excerpt: self.on_choose.reform(move |excerpt| Choice::Excerpt(field, excerpt)),
        }
    }

    pub fn rendered(&mut self, session: &CubeSession) {
        if std::mem::take(&mut self.is_stepping) || session.playback().playing {
            browser::reveal_current(&self.scrollers[Field::Moves as usize]);
        }
    }

    pub fn view(&self, page: &PageContext<CubeSession>, solver: &Solver) -> Html {
        let session = page.session;
        let title = match session.script().title.as_str() {
            _ if self.brush.emphasis.is_some() => say!(cube.masking_headline),
            _ if self.is_solved_by_hand => say!(cube.solved_by_hand),
            "" => say!(cube.headline),
            title => title.to_owned(),
        };
        let lines = [text("h1", "", &title), block("", subtitle(session))];
        let headline =
            block("headline", [status("", lines.into_iter().collect()), net::beside_board(session, self.cycle)]);
        let on_sticker = self.brush.emphasis.map(|emphasis| {
            let is_whole_piece = self.brush.is_whole_piece;
            page.on_action.reform(move |place| Action::Emphasize { place, is_whole_piece, emphasis })
        });
        let stage = vec![
            headline,
            board(page.driver, true, Extras { cycle: self.cycle, on_sticker, ..Extras::default() }),
            confetti(self.is_solved_by_hand),
            solver.view(session),
            page.driver.transport(),
            toolbar(page, solver),
        ];
        let on_list_all = (!self.lists_all_cycles).then(|| self.on_choose.reform(|()| Choice::AllCycles));
        let back = session.guide_left().map(|guide| {
            let label =
                if guide == Guide::Lesson { say!(following.back_to_lesson) } else { say!(following.back_to_solution) };
            button(label, page.sending(Action::FollowAgain)).icon(icons::BACK).view()
        });
        let panel = vec![
            block("row", back),
            // Above all that grows with the moves, so that a button stays under the finger.
            drawer(say!(cube.move_buttons), keypad::view(page, self.slices, &self.on_choose.reform(Choice::Slices))),
            self.script(page),
            sheet::view(page),
            teach_and_reset(page, solver),
            page.earlier_games.clone(),
            explanation::view(page, self.cycle, &self.on_choose.reform(Choice::Cycle), on_list_all),
            patterns(page, solver),
            drawer(say!(cube.view_and_mask), masking::view(page, self.brush, &self.on_choose.reform(Choice::Brush))),
            drawer(say!(cube.colours_and_marks), looks::view(session.style(), &page.on_action.reform(Action::Restyle))),
        ];
        block("workbench cubing", [wrap("section", "stage", stage), wrap("section", "panel", panel)])
    }

    fn script(&self, page: &PageContext<CubeSession>) -> Html {
        let script = page.session.script();
        let sizes = Size::all().map(|size| (size.to_string(), size));
        let can_rewrite = page.session.is_readable() && page.session.length() > 0 && !page.session.is_list();
        let setup = [
            self.editor(Field::Setup).view(page),
            self.editor(Field::Setup).paging(&script.setup),
            diagnostics::view(page, Field::Setup),
            switch(say!(cube.ends_solved), script.ends_solved, page.sending(Action::ToggleEndsSolved)),
        ];
        block(
            "box script",
            [
                self.editor(Field::Moves).view(page),
                notation::news(page),
                diagnostics::view(page, Field::Moves),
                self.editor(Field::Moves).paging(&script.moves),
                block("", what_comes_first(page)),
                block("", page.session.has_given_mask().then(|| given_mask(page))),
                block("", is_mask_turned_away(script).then(|| text("p", "remark", say!(editor.mask_turned)))),
                block(
                    "settings",
                    [
                        menu(say!(common.size), sizes, &script.size, page.on_action.reform(Action::Resize)),
                        notation::switch(page),
                    ],
                ),
                block("", script.facelets.as_ref().map(|_| text("p", "note", say!(cube.own_start)))),
                small_letters(page),
                block("", can_rewrite.then(|| rewriting(page))),
                html! { <details class="drawer" open={self.has_used_setup}><summary>{ say!(cube.set_up) }</summary>{ block("stack", setup) }</details> },
            ],
        )
    }
}

/// A sheet has its own switch for "Ends solved", which must stay under the finger.
fn is_at_entry(session: &CubeSession) -> bool {
    session.sheet().is_some_and(|sheet| sheet.chosen.is_some())
}

/// These outlast a paste of other moves, and their own controls are far down the panel.
fn what_comes_first(page: &PageContext<CubeSession>) -> Option<Html> {
    let script = page.session.script();
    if script.ends_solved && !is_at_entry(page.session) {
        let off = button(say!(editor.turn_off), page.sending(Action::ToggleEndsSolved)).view();
        let words = if script.begins_mixed() { say!(editor.ends_at_setup) } else { say!(editor.ends_solved_is_on) };
        return Some(block("heading", [text("p", "note", words), off]));
    }
    let setup = beginning(&script.setup);
    let clear = button(
        say!(editor.clear_setup),
        page.sending(Action::Type { field: Field::Setup, text: String::new(), caret: 0, selected: None }),
    );
    (!setup.is_empty()).then(|| block("heading", [text("p", "note", say!(player.setup, setup)), clear.view()]))
}

/// It outlasts a paste too, and can hide just what the new moves do.
fn given_mask(page: &PageContext<CubeSession>) -> Html {
    let off = button(say!(editor.turn_off), page.sending(Action::Mask(Mask::default()))).view();
    block("heading", [text("p", "note", say!(editor.mask_is_on)), off])
}

/// What can be made of the moves, once there are some.
fn rewriting(page: &PageContext<CubeSession>) -> Html {
    let rewrite = |label, how| button(label, page.sending(Action::Rewrite(how))).view();
    let tools = [
        rewrite(say!(cube.invert), Rewrite::Invert),
        rewrite(say!(cube.mirror), Rewrite::Mirror),
        rewrite(say!(cube.simplify), Rewrite::Simplify),
    ];
    let (operation, own) = (&page.session.run().operation, page.session.script().notation);
    let counts = |notation, written: &str| {
        let characters = written.bytes().filter(|byte| byte.is_ascii_graphic()).count();
        let (moves, characters) =
            (say!(count.moves, count = operation.len_in(notation)), say!(count.characters, count = characters));
        text("p", "note", say!(editor.counts, moves, characters))
    };
    let other = operation.write(own.other());
    let shown =
        other.char_indices().nth(LONGEST_SHOWN).map_or_else(|| other.clone(), |(cut, _)| format!("{}…", &other[..cut]));
    let translation = [
        html! { <pre tabindex="0" role="group" aria-label={say!(cube.translation)}>{ shown }</pre> },
        block("heading", [counts(own.other(), &other), rewrite(say!(cube.use_it), Rewrite::Translate)]),
    ];
    let other_name = if own == Notation::Mag { say!(cube.in_standard) } else { say!(cube.in_mags) };
    let translation = drawer(other_name, block("stack translation", translation));
    let own_counts = match own {
        Notation::Mag => counts(own, &operation.write(own)),
        _ => text("p", "note", operation.counts().to_string()),
    };
    block("stack", [own_counts, block("row", tools), translation])
}

fn toolbar(page: &PageContext<CubeSession>, solver: &Solver) -> Html {
    let solve = button(say!(common.solve), solver.requesting(Request::Guide(Guide::Solution)));
    let tools = [
        page.driver.undo_button(),
        page.driver.redo_button(),
        button(say!(common.scramble), solver.requesting(Request::Scramble)).icon(icons::SCRAMBLE),
        solve.icon(icons::ROUTE).enabled(!solver.is_busy()),
    ];
    let share = share_tool(page, page.session.is_readable() && !solver.is_scrambling(), solver.solution(page.session));
    block("toolbar", tools.map(|tool| tool.tool().view()).into_iter().chain([share]))
}

fn teach_and_reset(page: &PageContext<CubeSession>, solver: &Solver) -> Html {
    let size = page.session.script().size;
    let teach =
        button(say!(common.teach_me), solver.requesting(Request::Guide(Guide::Lesson))).enabled(!solver.is_busy());
    let buttons = [
        if has_lesson(size) { teach.view() } else { Html::default() },
        button(say!(common.reset), page.sending(Action::Reset)).view(),
    ];
    block("row solving", buttons)
}

/// Each leads from the cube on show to its pattern.
fn patterns(page: &PageContext<CubeSession>, solver: &Solver) -> Html {
    let size = page.session.script().size;
    let offer = |pattern: Pattern| {
        button(pattern.to_string(), solver.requesting(Request::Make(pattern))).enabled(!solver.is_busy()).view()
    };
    let offers: Vec<Html> = Pattern::ALL.into_iter().filter(|pattern| pattern.fits(size)).map(offer).collect();
    block("", (!offers.is_empty()).then(|| drawer(say!(cube.make_pattern), block("row", offers))))
}

/// Writers disagree on what `r` means, and a pasted text seldom says its size.
fn small_letters(page: &PageContext<CubeSession>) -> Html {
    let (session, script) = (page.session, page.session.script());
    if script.notation == Notation::Mag {
        return block("", []);
    }
    let is_small = |index| {
        let written = session.run().operation.at(index);
        written.is_some_and(|(_, range)| script.moves[range].starts_with(['u', 'd', 'l', 'r', 'f', 'b']))
    };
    let warning = (session.is_readable() && (0..session.length().min(200)).any(is_small)).then(|| {
        let words = say!(editor.two_meanings, size = script.size);
        text("p", "remark", &words)
    });
    let readings = [(say!(cube.r_is_wide), Notation::Standard), (say!(cube.r_is_inner), Notation::OldStandard)];
    let choice = segments(say!(cube.small_letters), &readings, script.notation, page.on_action.reform(Action::ReadAs));
    block("stack", [block("", warning), choice])
}
