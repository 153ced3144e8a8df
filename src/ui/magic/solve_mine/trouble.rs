//! "Something is wrong with my toy": the trouble is found by its picture.

use yew::prelude::*;

use crate::magic::Board;
use crate::play::magic::threading::Threading;
use crate::scene::magic::Trouble;
use crate::ui::controls::{block, card, link, sending, status, text, wrap};
use crate::ui::magic::route::Route;
use crate::ui::picture::still;
use crate::ui::{browser, storage};
use crate::words::magic::strings;
use crate::words::say;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// How the toy lies, if that is known.
    pub board: Option<Board>,
}

pub struct TroubleView {
    has_just_chosen: bool,
}

impl Component for TroubleView {
    type Message = Trouble;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { has_just_chosen: false }
    }

    fn update(&mut self, _: &Context<Self>, trouble: Trouble) -> bool {
        storage::change(|threading: &mut Threading| threading.trouble = Some(trouble));
        self.has_just_chosen = true;
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (chosen, on_choose) = (storage::load::<Threading>().trouble, ctx.link().callback(|trouble| trouble));
        let sign = |trouble: Trouble| {
            card(
                still(&trouble.picture(), ""),
                strings::sign(trouble),
                Some(chosen == Some(trouble)),
                sending(&on_choose, trouble),
            )
        };
        let question = vec![text("h2", "", say!(trouble.what_you_see)), block("cards large", Trouble::ALL.map(sign))];
        let parts = vec![
            text("h1", "", say!(trouble.title)),
            wrap("section", "", question),
            status("remedy", chosen.map(|trouble| remedy(trouble, ctx.props().board)).unwrap_or_default()),
            block("row ways-in", [link("button", Route::Finder.address(), say!(trouble.only_scrambled).into())]),
        ];
        wrap("article", "prose finder", parts)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if self.has_just_chosen {
            browser::reveal(".remedy > .box");
        }
    }
}

fn remedy(trouble: Trouble, board: Option<Board>) -> Html {
    let [cause, remedy] = strings::remedy(trouble);
    let address = |route: Route| board.map_or_else(|| route.address(), |board| route.address_with(&board));
    let ways = [
        link("button primary", address(Route::Strings), say!(strings.where_they_belong).into()),
        link("button", address(Route::Restring), say!(strings.from_loose_tiles).into()),
    ];
    let caveat = text("p", "note", say!(trouble.untried));
    block("box", [text("h2", "", cause), text("p", "", remedy), block("row", ways), caveat])
}
