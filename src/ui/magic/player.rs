//! The Magic in a compact form, for the guide and for other people's pages.

use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::driver::Driver;
use crate::magic::Fold;
use crate::play::embed::{Controls, Showpiece};
use crate::play::magic::{Action, Shared, words};
use crate::ui::controls::{block, button};
use crate::ui::{Host, icons};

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
        let controls = Controls::named(host.attribute("controls"), shared.length() > 0 && shared.goal.is_none())?;
        Ok(Props { shared, controls, host: Some(host.clone()) })
    }))
}

impl Component for Player {
    type Message = Action;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { shared, controls, .. } = ctx.props();
        let shared = Shared { walkthrough: *controls == Controls::Player, ..shared.clone() };
        Self(Driver::new(shared.into(), ctx.link().callback(|action| action)))
    }

    fn update(&mut self, ctx: &Context<Self>, action: Action) -> bool {
        match action {
            Action::Reset => *self = <Self as Component>::create(ctx),
            action => self.0.session.play(action),
        }
        self.0.keep_time();
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (Props { controls, host, .. }, driver) = (ctx.props(), &self.0);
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
        block("player", [block("", masthead), driver.board(*controls == Controls::Free), bar])
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let (session, Some(host)) = (&self.0.session, &ctx.props().host) else { return };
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
