//! The Magic in a compact form, for the guide and for other people's pages.

use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::driver::Driver;
use crate::magic::Fold;
use crate::play::embed::{Controls, Lookup, Showpiece};
use crate::play::magic::{Action, Shared, words};
use crate::ui::controls::{block, button};
use crate::ui::element::Props;
use crate::ui::{Host, icons};

pub struct Player {
    driver: Driver,
    controls: Controls,
    /// Keys the view, so that a reset also forgets where the board was looked at from.
    resets: u32,
}

pub fn mount(host: Host) -> JsValue {
    let read = |attribute: Lookup| {
        let shared = Shared::from_attributes(attribute)?;
        let controls = Controls::named(attribute("controls"), shared.length() > 0 && shared.goal.is_none())?;
        Ok((shared, controls))
    };
    host.mount::<Player, Shared>(read, || Action::Reset)
}

impl Component for Player {
    type Message = Action;
    type Properties = Props<Shared>;

    fn create(ctx: &Context<Self>) -> Self {
        let (shared, controls) = ctx.props().source.emit(());
        let shared = Shared { walkthrough: controls == Controls::Player, ..shared };
        Self { driver: Driver::new(shared.into(), ctx.link().callback(|action| action)), controls, resets: 0 }
    }

    fn update(&mut self, ctx: &Context<Self>, action: Action) -> bool {
        match action {
            Action::Reset => *self = Self { resets: self.resets + 1, ..<Self as Component>::create(ctx) },
            action => self.driver.session.play(action),
        }
        self.driver.keep_time();
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (Self { driver, controls, resets }, host) = (self, &ctx.props().host);
        let session = &driver.session;
        let tool =
            |label, icon, action, enabled| button(label, driver.sending(action)).bare(icon).enabled(enabled).view();
        let bar = match controls {
            Controls::None => Html::default(),
            Controls::Player => driver.transport(),
            Controls::Free => block(
                "transport",
                [
                    tool("Undo", icons::UNDO, Action::Undo, session.can_undo()),
                    tool("Turn over", icons::TURN_OVER, Action::fold(&[Fold::TURN_OVER]), true),
                    tool("Reset", icons::RESET, Action::Reset, true),
                ],
            ),
        };
        let masthead = host.as_ref().map(|host| {
            let goal = session.challenge().map(|_| driver.goal());
            host.masthead(
                &words::triumph(session).unwrap_or(session.title().to_owned()),
                goal.unwrap_or_default(),
                &session.shared().write(),
            )
        });
        html! { <div key={*resets} class="player">{ block("", masthead) }{ driver.board(*controls == Controls::Free) }{ bar }</div> }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let (session, Some(host)) = (&self.driver.session, &ctx.props().host) else { return };
        host.report(
            &session.shared().write(),
            &[
                ("board", session.board().to_string().into()),
                ("position", session.board().position().map_or(JsValue::NULL, |position| position.to_string().into())),
                ("step", (session.playback.cursor as u32).into()),
                ("steps", (session.game().folds().len() as u32).into()),
                ("solved", session.is_solved().into()),
            ],
        );
    }
}
