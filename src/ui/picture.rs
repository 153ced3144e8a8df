//! A scene's picture as SVG elements.

use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

use crate::scene::{Path, Picture, Shape};

pub fn shapes(picture: &Picture) -> Html {
    let mut group = VTag::new("g");
    group.attributes = Attributes::Dynamic {
        keys: &Picture::GROUP.0,
        values: values(Picture::GROUP.1.map(|value| Some(value.into()))),
    };
    group.add_children(picture.shapes.iter().map(|shape| {
        let mut path = VTag::new("path");
        path.attributes = Attributes::Dynamic { keys: &Shape::ATTRIBUTES, values: values(shape.attributes()) };
        path.into()
    }));
    group.into()
}

fn values(values: impl IntoIterator<Item = Option<String>>) -> Box<[Option<AttributeOrProperty>]> {
    values.into_iter().map(|value| Some(AttributeOrProperty::Attribute(value?.into()))).collect()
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
