//! Colour schemes, and what is drawn on the stickers.

use yew::prelude::*;

use crate::cube::Face;
use crate::scene::Colour;
use crate::scene::cube::{Overlay, SCHEMES, Style};
use crate::ui::controls::{block, filter_reform, menu, sending, switch};
use crate::ui::events;
use crate::words::{names, say};

pub fn view(style: Style, on_style: &Callback<Style>) -> Html {
    let mut schemes = SCHEMES.map(|scheme| (names::scheme(scheme.name), scheme.colours)).to_vec();
    if schemes.iter().all(|&(_, colours)| colours != style.colours) {
        schemes.push((say!(looks.your_own), style.colours));
    }
    let swatch = |face: Face| {
        let oninput = filter_reform(on_style, move |event: InputEvent| {
            let mut colours = style.colours;
            colours[face as usize] = Colour::read(events::value(&event).strip_prefix('#')?)?.rgb;
            Some(style.coloured(colours))
        });
        html! { <label class="field"><span>{ names::side(face.side()) }</span><input type="color" value={style.colour(face).to_string()} {oninput} /></label> }
    };
    let parts = [
        menu(
            say!(looks.my_colour_scheme),
            schemes,
            &style.colours,
            on_style.reform(move |colours| style.coloured(colours)),
        ),
        block("keys", Face::ALL.map(swatch)),
        overlay_switch(say!(looks.letters), Overlay::Letters, style, on_style),
        overlay_switch(say!(looks.marks), Overlay::Marks, style, on_style),
    ];
    block("stack", parts)
}

pub fn overlay_switch(label: String, overlay: Overlay, style: Style, on_style: &Callback<Style>) -> Html {
    switch(label, style.shows(overlay), sending(on_style, style.toggled(overlay)))
}
