//! A sheet whose moves each have a name before them, on their line or on the one above.

use super::algorithm::{Algorithm, MOST_ENTRIES, SAMPLE, is_algorithm, is_moves, is_permutation, trimmed};
use super::{SEPARATORS, SETUP_LABELS};

/// A name can hold its separator, as "OLL 21" does, but not more often than this.
const MOST_PARTS: usize = 6;
/// Of the last layer's permutations.
const NAMES_THAT_ARE_MOVES: [&str; 6] = ["E", "F", "Y", "Z", "Ub", "Rb"];

/// It is a sheet if most lines from the first named one have a name, and not all the names are just more moves.
pub fn read(lines: &[&str], separator: &str) -> Option<Vec<Algorithm>> {
    // Names such as Ub and Y read as moves. One space cannot show that they are not.
    let is_named = |line: &&str| {
        entry(line, separator).is_some_and(|entry| entry.is_readable()) && (separator != " " || !is_moves(line))
            || separator == " " && named_permutation(line).is_some()
    };
    // A line with a mistake in its moves is listed too, so that no part of it is taken for the whole.
    let is_meant = |line: &&str| {
        is_named(line) || entry(line, separator).is_some_and(|entry| begins_with_moves(&entry.moves) && !is_moves(line))
    };
    let (above, lines) = lines.split_at(lines.iter().take(SAMPLE).position(is_meant)?);
    let sample = &lines[..lines.len().min(SAMPLE)];
    let with_names: Vec<&&str> = sample.iter().filter(|line| is_named(line)).collect();
    if with_names.len() < 2
        || 2 * with_names.len() < sample.len()
        || with_names.iter().all(|line| is_moves(line) && named_permutation(line).is_none())
    {
        return None;
    }
    let listed = |line: &&str| match entry(line, separator) {
        _ if separator == " " && named_permutation(line).is_some() => named_permutation(line),
        entry if (separator == " " || entry.is_none()) && unnamed(line).is_some() => unnamed(line),
        None => odd_entry(line),
        entry => entry,
    };
    let above = above
        .iter()
        .filter_map(|line| odd_entry(line).or_else(|| unnamed(line)))
        .filter(|entry| is_algorithm(&entry.moves));
    let entries: Vec<Algorithm> = above.chain(lines.iter().take(2 * MOST_ENTRIES).filter_map(listed)).collect();
    // In `PLL F R U` and `PLL E R D`, the names must go on into what reads as moves.
    let is_repeated = |pair: &[Algorithm]| {
        pair[0].name == pair[1].name && !pair[0].name.is_empty() && !NAMES_THAT_ARE_MOVES.contains(&&*pair[0].name)
    };
    (separator != " " || !entries.windows(2).any(is_repeated)).then_some(entries)
}

/// It is such a sheet if two algorithms have a line above them that nobody would write as more moves.
pub fn read_with_names_above(lines: &[&str]) -> Option<Vec<Algorithm>> {
    let is_plain_name = |line: &str| !is_moves(line) && !begins_with_moves(line) && odd_entry(line).is_none();
    let is_sure_name = |line: &str| is_plain_name(line) || is_like_name(line);
    let is_name = |line: &str| is_sure_name(line) || line.len() == 1;
    let sample = &lines[..lines.len().min(SAMPLE)];
    if sample.windows(2).filter(|pair| is_sure_name(pair[0]) && is_algorithm(pair[1])).count() < 2 {
        return None;
    }
    let (mut entries, mut name) = (Vec::new(), "");
    for &line in lines.iter().take(4 * MOST_ENTRIES) {
        if is_name(line) {
            name = line.trim_end_matches(':');
        } else {
            let (name, moves) = (std::mem::take(&mut name).to_owned(), line.to_owned());
            entries.push(odd_entry(line).filter(|_| !begins_with_moves(line)).unwrap_or(Algorithm { name, moves }));
        }
    }
    Some(entries)
}

/// Cases that each have a name, a labelled set-up and algorithms. The set-ups are left out, since an algorithm
/// shows its own case.
pub fn read_with_setups(lines: &[&str]) -> Option<Vec<Algorithm>> {
    let is_setup = |line: &&str| after_label(line, &SETUP_LABELS).is_some();
    if lines.iter().take(SAMPLE).copied().filter(is_setup).count() < 2 {
        return None;
    }
    let others = lines.iter().copied().filter(|line| !is_setup(line));
    let unlabelled = others.map(|line| after_label(line, &["alg", "algorithm", "solution"]).unwrap_or(line));
    read_with_names_above(&unlabelled.collect::<Vec<_>>())
}

fn after_label<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    let (label, rest) = line.split_once(':')?;
    labels.iter().any(|own| own.eq_ignore_ascii_case(trimmed(label))).then_some(trimmed(rest))
}

/// A line that has another separator than the rest of its sheet. After a space, a heading's last word is no move.
pub fn odd_entry(line: &str) -> Option<Algorithm> {
    let separated =
        SEPARATORS.into_iter().chain(["\t"]).filter_map(|other| entry(line, other)).find(Algorithm::is_readable);
    separated.or_else(|| entry(line, " ").filter(|entry| is_algorithm(&entry.moves) && unnamed(line).is_none()))
}

/// What the rest of the line does shows that its first word is a name.
fn named_permutation(line: &str) -> Option<Algorithm> {
    let (name, moves) = line.split_once(' ')?;
    new((name, moves)).filter(|_| NAMES_THAT_ARE_MOVES.contains(&name) && is_permutation(moves))
}

/// A line of nothing but moves. Its first could be a name, such as F, but one space cannot show that.
pub fn unnamed(line: &str) -> Option<Algorithm> {
    let is_before_colon = |(before, after): (&str, &str)| !is_conjugate(before, after) && !before.contains('[');
    let is_before_tab = |(before, _): (&str, &str)| !before.contains(' ');
    let has_name =
        line.split_once(':').is_some_and(is_before_colon) || line.split_once('\t').is_some_and(is_before_tab);
    (begins_with_moves(line) && is_moves(line) && !has_name)
        .then(|| Algorithm { name: String::new(), moves: line.to_owned() })
}

fn new((name, moves): (&str, &str)) -> Option<Algorithm> {
    let name = trimmed(name).trim_end_matches(':').replace('\t', " ");
    // A timer can add the date.
    let moves = trimmed(moves.split("   @").next()?).to_owned();
    (!name.is_empty() && !moves.is_empty()).then_some(Algorithm { name, moves })
}

/// The shortest name that leaves moves after it, or else the shortest of all.
fn entry(line: &str, separator: &str) -> Option<Algorithm> {
    let splits =
        line.match_indices(separator).take(MOST_PARTS).map(|(at, _)| (&line[..at], &line[at + separator.len()..]));
    if !separator.trim().is_empty() {
        let splits = splits.filter(|&(before, after)| separator != ":" || !is_conjugate(before, after));
        return splits.clone().filter_map(new).find(Algorithm::is_readable).or_else(|| splits.filter_map(new).next());
    }
    // A space after a comma or a tab may be inside a cell, whose first move would be lost in the name.
    let mut entries = splits.take_while(|(name, _)| !name.contains([',', ';', '\t', '|'])).filter_map(new);
    let has_moves =
        |name: &str| name.match_indices(' ').any(|(at, _)| begins_with_moves(&name[at..])) || begins_with_moves(name);
    let is_split = |Algorithm { moves, .. }: &Algorithm| {
        begins_with_moves(moves) || is_moves(moves) && !is_like_name(first_word(moves))
    };
    entries.find(is_split).filter(|entry| !has_moves(&entry.name))
}

/// Whether a colon ends a set-up, as in `AB - R' D: [R, U]`, and not a name. One plain word, such as F, is a name.
fn is_conjugate(before: &str, after: &str) -> bool {
    let last = before.split_whitespace().last().unwrap_or_default();
    let is_plain_word = before.trim().chars().all(char::is_alphabetic);
    let is_move = last.chars().filter(char::is_ascii_uppercase).count() < 2 && !is_like_name(last) && is_moves(last);
    after.trim_start().starts_with('[') && !is_plain_word && is_move
}

fn first_word(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}

/// As Ub and Ra are, which also read as two moves.
fn is_like_name(word: &str) -> bool {
    matches!(word.as_bytes(), [first, second] if first.is_ascii_uppercase() && second.is_ascii_lowercase() && !b"wiv".contains(second))
}

/// Whether its first two words are moves.
fn begins_with_moves(text: &str) -> bool {
    let is_move = |word: &&str| !is_like_name(word) && is_moves(word.trim_matches(['(', ')', '[', ']', ',', ':']));
    text.split_whitespace().take(2).filter(is_move).count() == 2
}
