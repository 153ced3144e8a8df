//! A scene's picture as SVG elements.

use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::scene::{Path, Picture};

pub fn shapes(picture: &Picture) -> Html {
    let mut group = VTag::new("g");
    for (name, value) in Picture::GROUP {
        group.add_attribute(name, value);
    }
    for shape in &picture.shapes {
        let mut path = VTag::new("path");
        for (name, value) in shape.attributes() {
            path.add_attribute(name, value);
        }
        group.add_child(path.into());
    }
    group.into()
}

/// A path that takes its paint from the style sheet.
pub fn path(class: &'static str, path: &Path) -> Html {
    html! { <path {class} d={path.as_str().to_owned()} /> }
}

/// A still picture. With an empty `label` it is decoration, and hidden from screen readers.
pub fn still(picture: &Picture, label: &str) -> Html {
    let label = (!label.is_empty()).then(|| label.to_owned());
    html! {
        <svg class="still" viewBox={picture.frame.view_box()} role="img" aria-hidden={label.is_none().to_string()} aria-label={label}>
            { shapes(picture) }
        </svg>
    }
}
