//! Which cube each entry of a sheet is for.

use super::algorithm::{Algorithm, is_for_last_layer, split_at_alternatives};
use super::{Sheet, lines_of};
use crate::cube::{Notation, Operation, Size};
use crate::play::cube::headings::{size_named, sizes_in};

/// A heading, and the entries between it and the next.
struct Section<'a> {
    heading: &'a str,
    entries: &'a [Algorithm],
}

impl Sheet {
    /// For each entry, the cube that its name gives, or else the nearest such heading above it.
    pub fn sizes(&self) -> Vec<Option<Size>> {
        let (mut size, mut sizes, mut has_entries) = (None, Vec::new(), false);

        let names_larger = self.entries.iter().any(|entry| size_named(&entry.name).is_some_and(|own| own.get() > 2));
        let size_in_name =
            |name: &str| size_named(name).filter(|size| size.get() > 2 || names_smallest_cube(name, names_larger));
        for section in self.sections() {
            if sizes_in(section.heading).next().is_some() {
                (size, has_entries) = (size_named(section.heading), false);
            }
            // After "4x4 parity" and its entries, "PLL" can be a part of it or the next thing.
            let is_apart = has_entries
                && size.is_some_and(|size| section.is_for_usual_cube() && (size.get() > 3 || section.is_lost_on(size)));
            let of_section = if is_apart { Some(Size::default()) } else { size };
            // Under a heading for another cube, "2x2" in a name is a block on that cube.
            let own = |entry: &Algorithm| size_in_name(&entry.name).filter(|own| own.get() > 2 || of_section.is_none());
            sizes.extend(section.entries.iter().map(|entry| own(entry).or(of_section)));
            has_entries |= !section.entries.is_empty();
        }
        sizes
    }

    fn sections(&self) -> Vec<Section<'_>> {
        let (mut sections, mut heading, mut first, mut next) = (Vec::new(), "", 0, 0);
        for line in lines_of(&self.text) {
            let Some(Algorithm { name, moves }) = self.entries.get(next) else { break };
            if lines_of(moves).first().is_none_or(|first| line.contains(first)) {
                let is_alternative = |own: &&Algorithm| {
                    own.name.starts_with(name.split(" (").next().unwrap_or(name)) && line.contains(&own.moves)
                };
                let most = split_at_alternatives(line).count().saturating_sub(1);
                next += 1 + self.entries[next + 1..].iter().take(most).take_while(is_alternative).count();
            } else if line.trim_end_matches(':') != name {
                sections.push(Section { heading, entries: &self.entries[first..next] });
                (heading, first) = (line, next);
            }
        }
        // A table can spell its cells otherwise than they are read, so the last section takes all that are left.
        sections.push(Section { heading, entries: &self.entries[first..] });
        sections
    }
}

/// Whether the "2x2" in `name` is a cube. Among other words it is a block, as in "Aa (2x2 on left)". Alone it is the
/// first step of a solve, unless it `is_among_cubes`.
fn names_smallest_cube(name: &str, is_among_cubes: bool) -> bool {
    let name = name.replace('×', "x").to_ascii_lowercase();
    let is_size =
        |word: &str| ["2x2", "2x2x2", "(2x2)", "(2x2x2)", "[2x2]"].contains(&word.trim_end_matches([':', ',']));
    match name.split_whitespace().collect::<Vec<_>>()[..] {
        [first, .., last] => is_size(first) || is_size(last),
        _ => is_among_cubes || !is_size(&name),
    }
}

impl Section<'_> {
    /// Whether an entry cannot be made on a cube of this `size`, or does nothing there, as one that moves only edges.
    fn is_lost_on(&self, size: Size) -> bool {
        let does_something = |entry: &Algorithm| {
            Operation::read(&entry.moves, Notation::Standard, size).is_ok_and(|moves| !moves.effect().is_solved())
        };
        !self.entries.iter().all(does_something)
    }
    /// Whether it is headed as OLL or PLL are, and all its entries work on the last layer of a 3x3x3.
    fn is_for_usual_cube(&self) -> bool {
        let mut words = self.heading.split(|c: char| !c.is_alphabetic());
        // The usual way to flip an edge of a 4x4x4 keeps two layers of a 3x3x3 too.
        let mut names = self.entries.iter().map(|entry| entry.name.as_str()).chain([self.heading]);
        let is_parity = names.any(|name| name.to_lowercase().contains("parit"));
        !is_parity
            && words.any(|word| word.ends_with("LL"))
            && self.entries.iter().all(|entry| is_for_last_layer(&entry.moves))
    }
}
