//! Colour schemes, and what is drawn on the stickers.

use yew::prelude::*;

use crate::cube::Face;
use crate::scene::cube::{SCHEMES, Style};
use crate::ui::browser;
use crate::ui::controls::{block, segments, sending, switch};

pub fn view(style: Style, on_style: &Callback<Style>) -> Html {
    let chosen = SCHEMES.iter().position(|scheme| scheme.1 == style.colours).unwrap_or(usize::MAX);
    let on_scheme = on_style.reform(move |place: usize| Style { colours: SCHEMES[place].1, ..style });
    let swatch = |face: Face| {
        let oninput = on_style.reform(move |event: InputEvent| {
            let mut colours = style.colours;
            colours[face as usize] =
                u32::from_str_radix(browser::value(&event).trim_start_matches('#'), 16).unwrap_or(0);
            Style { colours, ..style }
        });
        html! { <label class="field"><span>{ face.word() }</span><input type="color" value={style.colour(face).to_string()} {oninput} /></label> }
    };
    block(
        "stack",
        [
            segments("Colour scheme", &SCHEMES.map(|scheme| scheme.0), chosen, on_scheme),
            block("keys", Face::ALL.map(swatch)),
            switch(
                "Letters on the stickers",
                style.letters,
                sending(on_style, Style { letters: !style.letters, ..style }),
            ),
            switch(
                "Marks that show how middles are turned",
                style.marks,
                sending(on_style, Style { marks: !style.marks, ..style }),
            ),
        ],
    )
}
