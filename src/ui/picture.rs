//! A scene's picture as SVG elements.

use yew::prelude::*;

use super::controls::element;
use crate::scene::{Path, Picture, Shape};

pub fn shapes(picture: &Picture) -> Html {
    let path = |shape: &Shape| {
        element(
            "path",
            &Shape::ATTRIBUTES,
            shape.attributes().map(|value| value.map(AttrValue::from)).into(),
            Vec::new(),
        )
        .into()
    };
    element(
        "g",
        &Picture::GROUP.0,
        Picture::GROUP.1.map(|value| Some(value.into())).into(),
        picture.shapes.iter().map(path).collect(),
    )
    .into()
}

/// A path that takes its paint from the style sheet.
pub fn path(class: &'static str, path: &Path) -> Html {
    element("path", &["class", "d"], vec![Some(class.into()), Some(path.as_str().to_owned().into())], Vec::new()).into()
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
