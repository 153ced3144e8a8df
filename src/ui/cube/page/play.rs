//! The cube, its tools, and the panel beside it.

use yew::prelude::*;

use super::solver::Solver;
use super::{Page, editor, looks};
use crate::cube::{Notation, Size};
use crate::play::cube::{Action, Field, Rewrite, Shared};
use crate::play::link::MAX_LENGTH;
use crate::scene::cube::Net;
use crate::typed::counted;
use crate::ui::address::Address;
use crate::ui::controls::{block, button, drawer, menu, segments, status, switch, text, wrap};
use crate::ui::copy::copy_button;
use crate::ui::picture::still;
use crate::ui::share::Share;
use crate::ui::{browser, icons};

/// Characters of a translation to show. "Use it" takes all of it.
const LONGEST_SHOWN: usize = 2000;

impl Page {
    pub(super) fn workbench(&self) -> Html {
        let (driver, session) = (&self.driver, &self.driver.session);
        let title = match session.script().title.as_str() {
            _ if self.has_solved => {
                let moves = session.run.operation.len_in(session.script().notation);
                format!("A solution in {}. Press play.", counted(moves, "move"))
            }
            "" => "Drag a sticker, or type moves, to turn.".to_owned(),
            title => title.to_owned(),
        };
        let net = Net::picture(&session.cube(), session.run.dress(session.style, self.cycle));
        let headline =
            block("headline", [status("", text("h1", "", &title)), block("net", [still(&net, "The cube unfolded")])]);
        let stage = vec![headline, driver.board(true, self.cycle), block("", [driver.transport(), self.toolbar()])];
        let solver = html! {
            <Solver facelets={session.cube().facelets()} style={session.style} on_action={driver.on_action.clone()} />
        };
        let panel = vec![
            self.script(),
            self.explanation(),
            drawer("Move buttons", self.keypad()),
            solver,
            drawer("Colours and marks", looks::view(session.style, &driver.on_action.reform(Action::Restyle))),
            self.sharing(),
        ];
        block("workbench cubing", [wrap("section", "stage", stage), wrap("section", "panel", panel)])
    }

    fn toolbar(&self) -> Html {
        let (driver, session) = (&self.driver, &self.driver.session);
        let tool =
            |label, icon, action, enabled| button(label, driver.sending(action)).tool(icon).enabled(enabled).view();
        let rewrite =
            |label, icon, how| tool(label, icon, Action::Rewrite(how), session.is_readable() && session.length() > 0);
        block(
            "toolbar",
            [
                tool("Undo", icons::UNDO, Action::Undo, session.can_undo()),
                tool("Redo", icons::REDO, Action::Redo, session.can_redo()),
                rewrite("Invert", icons::INVERT, Rewrite::Invert),
                rewrite("Mirror", icons::TURN_OVER, Rewrite::Mirror),
                rewrite("Simplify", icons::SIMPLIFY, Rewrite::Simplify),
                button("Scramble", driver.on_action.reform(|()| Action::Scramble { seed: browser::seed() }))
                    .tool(icons::SCRAMBLE)
                    .view(),
                tool("Clear", icons::RESET, Action::Clear, true),
            ],
        )
    }

    fn script(&self) -> Html {
        let (driver, script) = (&self.driver, self.driver.session.script());
        let sizes = (2..).map_while(Size::new).map(|size| size.to_string()).collect();
        let resize = driver.on_action.reform(|place: usize| Action::Resize(Size::new(place + 2).unwrap_or_default()));
        let read_as =
            driver.on_action.reform(|place: usize| Action::ReadAs([Notation::Mag, Notation::Standard][place]));
        let notation =
            segments("Read the text as", &["Mag's", "Standard"], (script.notation != Notation::Mag).into(), read_as);
        let setup = [
            editor::view(driver, Field::Setup, &NodeRef::default()),
            editor::remarks(driver, Field::Setup),
            switch(
                "Ends solved: the moves lead to the set-up",
                script.ends_solved,
                driver.sending(Action::ToggleEndsSolved),
            ),
        ];
        block(
            "box",
            [
                block(
                    "settings",
                    [
                        menu("Size", sizes, script.size.get() - 2, resize),
                        block("field", [text("span", "", "Notation"), notation]),
                    ],
                ),
                self.both_notations(),
                editor::remarks(driver, Field::Moves),
                self.small_letters(),
                html! { <details class="drawer" open={self.has_used_setup}><summary>{ "Set-up" }</summary>{ block("stack", setup) }</details> },
            ],
        )
    }

    /// Writers disagree on what `r` means, and a pasted text seldom says its size.
    fn small_letters(&self) -> Html {
        let (session, script) = (&self.driver.session, self.driver.session.script());
        let is_small = |index| {
            session.run.operation.at(index).is_some_and(|(_, range)| {
                script
                    .text(Field::Moves)
                    .get(range)
                    .is_some_and(|word| word.starts_with(['u', 'd', 'l', 'r', 'f', 'b']))
            })
        };
        let readings = [Notation::Standard, Notation::OldStandard];
        let Some(reading) = readings.iter().position(|&reading| reading == script.notation) else {
            return block("", []);
        };
        let warning = (0..session.length().min(200)).any(is_small).then(|| {
            let words = format!("Small letters have two meanings, with different results. Older posts on big cubes mean the inner slice. Check the size too: this is a {}.", script.size);
            text("p", "remark", &words)
        });
        let on_choose = self.driver.on_action.reform(move |place: usize| Action::ReadAs(readings[place]));
        block(
            "stack",
            [
                block("", warning),
                segments("Small letters", &["r is two slices", "r is the inner slice"], reading, on_choose),
            ],
        )
    }

    /// The editor, and beside it the same moves in the other notation.
    fn both_notations(&self) -> Html {
        let (driver, session) = (&self.driver, &self.driver.session);
        let (operation, own) = (&session.run.operation, session.script().notation);
        let has_moves = session.is_readable() && !operation.is_empty();
        let counts = |notation, written: &str| {
            let characters = written.bytes().filter(|byte| byte.is_ascii_graphic()).count();
            let counts = [counted(operation.len_in(notation), "move"), counted(characters, "character")];
            text("p", "note", &if has_moves { counts.join(", ") } else { String::new() })
        };
        let other = if has_moves { operation.translate(own, own.other()) } else { String::new() };
        let shown = other
            .char_indices()
            .nth(LONGEST_SHOWN)
            .map_or_else(|| other.clone(), |(cut, _)| format!("{}…", &other[..cut]));
        let other_name = if own == Notation::Mag { "In standard" } else { "In Mag's" };
        let swap = button("Use it", driver.sending(Action::Rewrite(Rewrite::Translate))).enabled(has_moves);
        let written = [
            block("heading", [text("h2", "", "Moves")]),
            editor::view(driver, Field::Moves, &self.editor),
            counts(own, &operation.write(own)),
        ];
        let translated = [
            block("heading", [text("h2", "", other_name), swap.view()]),
            html! { <pre tabindex="0" role="group" aria-label="Translation">{ shown }</pre> },
            counts(own.other(), &other),
        ];
        block("notations", [block("", written), block("translation", translated)])
    }

    fn sharing(&self) -> Html {
        match self.link() {
            Some(link) => block(
                "row",
                [
                    copy_button("Copy link", format!("{}#{link}", Address::page())),
                    html! { <Share<Shared> piece={self.driver.session.shared()} /> },
                ],
            ),
            None => {
                text("p", "note", &format!("This is too long to share: a link holds at most {MAX_LENGTH} characters."))
            }
        }
    }
}
