//! What the heading of a sheet or a solve says of the cube's size.

use crate::cube::Size;

/// The one size that `heading` names. A "2x2x2 block" is part of a bigger cube.
pub fn size_named(heading: &str) -> Option<Size> {
    let mut sizes = sizes_in(heading);
    let is_part = || ["block", "square"].iter().any(|word| heading.to_lowercase().contains(word));
    let size = sizes.next().filter(|&size| size > 2 || !is_part())?;
    Size::new(size).filter(|_| sizes.all(|other| other == size))
}

/// Those that are written as `4x4` or `4x4x4`.
pub fn sizes_in(text: &str) -> impl Iterator<Item = usize> {
    text.split(|c: char| !c.is_alphanumeric() && c != '×').filter_map(|word| {
        let sides: Vec<&str> = word.split(['x', 'X', '×']).collect();
        let is_cube = matches!(sides.len(), 2 | 3) && sides.iter().all(|side| *side == sides[0]);
        sides[0].parse().ok().filter(|_| is_cube)
    })
}
