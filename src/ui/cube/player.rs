//! A cube in a compact form, for the guide and for other people's pages.

use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::driver::Driver;
use crate::play::cube::{Action, Field, Shared};
use crate::play::embed::{Controls, Lookup};
use crate::ui::controls::{block, button, text};
use crate::ui::element::Props;
use crate::ui::{Host, icons};

/// About how many bytes of the moves to show on each side of the one being played.
const CONTEXT: usize = 60;

pub struct Player {
    driver: Driver,
    controls: Controls,
    /// Keys the view, so that a reset also forgets where the board was looked at from.
    resets: u32,
}

pub fn mount(host: Host) -> JsValue {
    let read = |attribute: Lookup| {
        let shared = Shared::from_attributes(attribute)?;
        let controls = Controls::named(attribute("controls"), !shared.script.text(Field::Moves).trim().is_empty())?;
        Ok((shared, controls))
    };
    host.mount::<Player, Shared>(read, || Action::Clear)
}

impl Component for Player {
    type Message = Action;
    type Properties = Props<Shared>;

    fn create(ctx: &Context<Self>) -> Self {
        let (shared, controls) = ctx.props().source.emit(());
        Self { driver: Driver::new(shared.into(), ctx.link().callback(|action| action)), controls, resets: 0 }
    }

    fn update(&mut self, ctx: &Context<Self>, action: Action) -> bool {
        match action {
            Action::Clear => *self = Self { resets: self.resets + 1, ..<Self as Component>::create(ctx) },
            action => self.driver.session.play(&action),
        }
        self.driver.keep_time();
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (Self { driver, controls, resets }, host) = (self, &ctx.props().host);
        let session = &driver.session;
        let tool =
            |label, icon, action| button(label, driver.sending(action)).bare(icon).enabled(session.can_undo()).view();
        let bar = match controls {
            Controls::None => Html::default(),
            Controls::Player => driver.transport(),
            Controls::Free => block(
                "transport",
                [tool("Undo", icons::UNDO, Action::Undo), tool("Reset", icons::RESET, Action::Clear)],
            ),
        };
        let masthead = host
            .as_ref()
            .map(|host| host.masthead(&session.script().title, Html::default(), &session.shared().write()));
        let board = driver.board(*controls == Controls::Free, None);
        html! { <div key={*resets} class="player">{ block("", masthead) }{ board }{ self.ticker() }{ bar }</div> }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let (session, Some(host)) = (&self.driver.session, &ctx.props().host) else { return };
        host.report(
            &session.shared().write(),
            &[
                ("facelets", session.cube().facelets().into()),
                ("moves", session.script().text(Field::Moves).into()),
                ("step", (session.playback.cursor as u32).into()),
                ("steps", (session.length() as u32).into()),
                ("solved", session.cube().looks_solved().into()),
            ],
        );
    }
}

impl Player {
    /// The moves round the one being played, and always the name of their notation.
    fn ticker(&self) -> Html {
        let session = &self.driver.session;
        let moves = session.script().text(Field::Moves);
        let made = session.playback.cursor.checked_sub(1).and_then(|index| session.run.operation.at(index));
        let now = made.map_or(0..0, |(_, range)| range);
        let is_cut = |&at: &usize| {
            moves.is_char_boundary(at) && (moves.as_bytes()[at] == b' ' || at.abs_diff(now.start) > 2 * CONTEXT)
        };
        let from = (0..now.start.saturating_sub(CONTEXT)).rfind(is_cut).unwrap_or(0);
        let to = (now.end + CONTEXT..moves.len()).find(is_cut).unwrap_or(moves.len());
        let part = |tag, range| text(tag, "", moves.get(range).unwrap_or_default());
        let more = |goes_on: bool| Html::from(if goes_on { " … " } else { "" });
        let notation =
            text("small", "", &if moves.is_empty() { String::new() } else { session.script().notation.to_string() });
        block(
            "ticker",
            [
                more(from > 0),
                part("span", from..now.start),
                part("mark", now.clone()),
                part("span", now.end..to),
                more(to < moves.len()),
                notation,
            ],
        )
    }
}
