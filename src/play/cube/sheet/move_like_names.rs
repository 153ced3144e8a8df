//! A sheet whose names could be read as moves, and have only a space after them: `U1 R U R'`, or `UB [R, U]`.
//! They are names since their writer spells no move like that.

use super::algorithm::{Algorithm, MOST_ENTRIES, SAMPLE, is_algorithm, is_moves, is_stickers};
use super::lines;
use crate::typed::plain;

/// As in `UF -> UB -> DF`.
const MOST_WORDS: usize = 5;

pub fn read(lines: &[&str]) -> Option<Vec<Algorithm>> {
    let sample: Vec<(&str, &str)> = lines.iter().take(SAMPLE).filter_map(|line| split_off_name(line)).collect();
    let sample: Vec<(&str, &str)> = sample.into_iter().filter(|(_, moves)| is_algorithm(moves)).collect();
    let is_in_moves = |is_it: fn(&str) -> bool| sample.iter().any(|(_, moves)| moves.split(' ').any(is_it));
    let names = || sample.iter().map(|&(name, _)| name);
    // In Mag's notation `U1` is a usual move, and in a solve with comments `UD` is.
    if !is_in_moves(|word| word.chars().any(|c| matches!(plain(c), '\'' | '['))) || is_in_moves(|word| word == "//") {
        return None;
    }
    let has_series = !is_in_moves(begins_series) && names().any(|name| begins_series(name) && is_moves(name));
    let has_stickers = !is_in_moves(is_stickers) && names().filter(|name| is_stickers(name)).count() > 1;
    if !has_series && !has_stickers {
        return None;
    }
    let are_all_numbered = names().all(|name| series_of(name).is_some());
    let is_in_series = |word: &str| {
        let is_begun = |series| names().any(|name| begins_series(name) && series_of(name) == Some(series));
        series_of(word).is_some_and(|series| are_all_numbered || is_begun(series) || !is_moves(word))
    };
    let with_separator = |line: &&str| match split_off_name(line) {
        Some((name, moves))
            if has_series && is_in_series(name) || has_stickers && is_stickers(name) && is_algorithm(moves) =>
        {
            format!("{name} = {moves}")
        }
        _ => (*line).to_owned(),
    };
    let lines: Vec<String> = lines.iter().take(2 * MOST_ENTRIES).map(with_separator).collect();
    lines::read(&lines.iter().map(String::as_str).collect::<Vec<_>>(), "=")
}

fn begins_series(word: &str) -> bool {
    matches!(word.as_bytes(), [letter, b'1'] if letter.is_ascii_uppercase())
}

/// The letters of a name such as `U12`.
fn series_of(name: &str) -> Option<&str> {
    let letters = name.trim_end_matches(|c: char| c.is_ascii_digit());
    (letters != name && !letters.is_empty() && letters.chars().all(char::is_alphabetic)).then_some(letters)
}

/// Its first word, or all the stickers that it begins with, and the rest.
fn split_off_name(line: &str) -> Option<(&str, &str)> {
    let spaces = || line.match_indices(' ').map(|(at, _)| at);
    let before = |at: usize| line[..at].trim_end_matches([':', ' ']);
    let end = spaces().take(MOST_WORDS).filter(|&at| is_stickers(before(at))).last().or_else(|| spaces().next())?;
    Some((before(end), line[end..].trim_start()))
}
