//! The strings in words: which way a toy is strung, each groove of a loop, and what goes wrong with them.

use std::fmt::{self, Display, Formatter};

use crate::magic::{Board, Heading, StringLoop};
use crate::play::magic::places::{self, Line};
use crate::play::magic::questions::Backs;
use crate::play::magic::stringing::telltale;
use crate::play::magic::threading::Stitch;
use crate::scene::magic::Trouble;
use crate::scene::magic::threading::slants_downward;
use crate::words::{listed, say, sentences};

pub fn loop_name(string: StringLoop) -> String {
    say!(strings.loop_name, number = string.index + 1, tiles = listed(string.tiles))
}

/// Which way the toy of a route must be strung, and how to see it.
pub fn stringing(board: &Board) -> String {
    let name = if board.is_mirrored() { say!(position.mirrored) } else { say!(strings.usual) };
    let look = telltale(board).map(|tile| match (places::stack(board, tile), slants_downward(board, tile)) {
        (place, true) => say!(strings.check_downward, place),
        (place, false) => say!(strings.check_upward, place),
    });
    sentences([name].into_iter().chain(look))
}

/// What a toy must be like where its route begins.
pub fn at_outset(board: &Board) -> String {
    sentences(way_round(board).into_iter().chain([stringing(board)]))
}

/// The Magic's front has each tile twice, so only its back tells which way round it lies.
pub fn way_round(board: &Board) -> Option<String> {
    let is_ambiguous = board.size() == 8 && board.is_planar() && board.is_front_up();
    is_ambiguous.then(|| say!(strings.way_round, place = places::stack(board, Backs::of(8).landmarks()[0])))
}

impl Display for Stitch {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (tile, [from, to]) = (self.groove.tile, self.ends.map(spot));
        let side = if self.is_on_top { say!(strings.on_top) } else { say!(strings.underneath) };
        let groove = match self.groove.is_long {
            true => say!(strings.long_groove, tile, side, from, to),
            false => say!(strings.short_groove, tile, side, from, to),
        };
        let crimp = self.has_crimp.then(|| say!(strings.crimp));
        let onward = match (self.next_tile == tile, self.is_on_top) {
            (true, true) => say!(strings.round_and_down),
            (true, false) => say!(strings.round_and_up),
            (false, true) => say!(strings.across_and_down, tile = self.next_tile),
            (false, false) => say!(strings.across_and_up, tile = self.next_tile),
        };
        f.write_str(&sentences([groove].into_iter().chain(crimp).chain([onward])))
    }
}

fn spot((edge, half): (Heading, Heading)) -> String {
    let line = |heading| match heading {
        Heading::Left => Line::Left,
        Heading::Right => Line::Right,
        Heading::Up => Line::Upper,
        Heading::Down => Line::Lower,
    };
    say!(strings.spot, half = line(half), edge = line(edge))
}

/// What its owner sees.
pub fn sign(trouble: Trouble) -> String {
    match trouble {
        Trouble::OutOfLine => say!(trouble.out_of_line),
        Trouble::StringOff => say!(trouble.string_off),
        Trouble::Twisted => say!(trouble.twisted),
        Trouble::Broken => say!(trouble.broken),
    }
}

/// Its cause, and what to do.
pub fn remedy(trouble: Trouble) -> [String; 2] {
    match trouble {
        Trouble::OutOfLine => [say!(trouble.out_of_line_cause), say!(trouble.out_of_line_remedy)],
        Trouble::StringOff => [say!(trouble.string_off_cause), say!(trouble.string_off_remedy)],
        Trouble::Twisted => [say!(trouble.twisted_cause), say!(trouble.twisted_remedy)],
        Trouble::Broken => [say!(trouble.broken_cause), say!(trouble.broken_remedy)],
    }
}
