//! A scene's picture as Yew elements.

use yew::prelude::*;
use yew::virtual_dom::{VList, VTag};

use super::cached::cached;
use super::tag::element;
use crate::scene::svg::{ATTRIBUTES, Node, empty_group, empty_picture, to_node};
use crate::scene::{Picture, Shape};

pub fn shapes(picture: &Picture) -> Html {
    // Yew heeds keys only in a list where all have one.
    let (groups, others) = picture.shapes.split_at(picture.group_count());
    holding(empty_picture(), vec![list(groups), list(others)]).into()
}

fn list(shapes: &[Shape]) -> Html {
    let html = |shape: &Shape| match shape {
        Shape::Group { key, axes, shapes } => {
            let mut group = holding(empty_group(*axes), vec![cached(shapes.clone(), |shapes| list(shapes))]);
            group.key = Some(itoa::Buffer::new().format(i32::from(*key)).into());
            group.into()
        }
        _ => node(to_node(shape)),
    };
    VList::with_children(shapes.iter().map(html).collect(), None).into()
}

pub fn node(mut own: Node) -> Html {
    let children = std::mem::take(&mut own.children).into_iter().map(node).collect();
    holding(own, children).into()
}

fn holding(Node { tag, attributes, .. }: Node, children: Vec<Html>) -> VTag {
    let mut values = [const { None }; ATTRIBUTES.len()];
    for (name, value) in attributes {
        values[ATTRIBUTES.iter().position(|&known| known == name).expect("every attribute is listed")] =
            Some(value.into());
    }
    element(tag, &ATTRIBUTES, values, children)
}

/// A still picture. With an empty `label` it is decoration, and hidden from screen readers.
pub fn still(picture: &Picture, label: impl Into<String>) -> Html {
    let label = Some(label.into()).filter(|label| !label.is_empty());
    html! {
        <svg class="still" viewBox={picture.frame.view_box()} role="img" aria-hidden={label.is_none().to_string()} aria-label={label}>
            { shapes(picture) }
        </svg>
    }
}
