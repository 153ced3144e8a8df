//! A cube in a compact form, for the guide and for other people's pages.

use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::driver::Driver;
use crate::play::cube::{Action, Field, Shared};
use crate::play::embed::Controls;
use crate::ui::controls::{block, button, text};
use crate::ui::{Host, icons};

/// About how many bytes of the moves to show on each side of the one being played.
const CONTEXT: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shared: Shared,
    pub controls: Controls,
    #[prop_or_default]
    pub host: Option<Host>,
}

pub struct Player(Driver);

pub fn mount(host: Host) -> JsValue {
    host.mount::<Player>(Shared::from_attributes(&|name| host.attribute(name)).and_then(|shared| {
        let controls =
            Controls::named(host.attribute("controls"), !shared.script.text(Field::Moves).trim().is_empty())?;
        Ok(Props { shared, controls, host: Some(host.clone()) })
    }))
}

impl Component for Player {
    type Message = Action;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self(Driver::new(ctx.props().shared.clone().into(), ctx.link().callback(|action| action)))
    }

    fn update(&mut self, ctx: &Context<Self>, action: Action) -> bool {
        match action {
            Action::Clear => *self = <Self as Component>::create(ctx),
            action => self.0.session.play(&action),
        }
        self.0.keep_time();
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (Props { controls, host, .. }, driver) = (ctx.props(), &self.0);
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
        block("player", [block("", masthead), driver.board(*controls == Controls::Free, None), self.ticker(), bar])
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let (session, Some(host)) = (&self.0.session, &ctx.props().host) else { return };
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
        let session = &self.0.session;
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
