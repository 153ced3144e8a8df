//! The Magic in a compact form, for the guide and for other people's pages.

use yew::prelude::*;

use super::driver::Driver;
use crate::play::magic::{Action, Shared};
use crate::ui::controls::block;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shared: Shared,
}

pub struct Player(Driver);

impl Component for Player {
    type Message = Action;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self(Driver::new(ctx.props().shared.clone().into(), ctx.link().callback(|action| action)))
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        self.0.apply(Action::Open(Box::new(ctx.props().shared.clone())));
        true
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        self.0.apply(action);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        block("player", [self.0.board(ctx.props().shared.game.folds().is_empty()), self.0.transport()])
    }
}
