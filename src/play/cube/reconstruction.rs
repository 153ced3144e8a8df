//! A pasted solve: any heading, a line that is called the scramble, and then the moves that solve it.

use super::headings::size_named;
use super::sheet::is_moves;
use crate::cube::Size;

/// Its solver, time, event and so on.
const MOST_HEADING_LINES: usize = 8;

pub struct Reconstruction {
    /// If its heading names one.
    pub size: Option<Size>,
    pub scramble: String,
    /// The lines below its first that were taken to go on with it.
    pub wrapped_lines: usize,
    /// With the heading, and the names of its lines, as comments.
    pub solve: String,
}

impl Reconstruction {
    pub fn read(text: &str) -> Option<Self> {
        let lines: Vec<&str> = text.trim().lines().map(str::trim).collect();
        let scramble_from = |first: usize| Some((first, scramble_at(&lines[first..])?));
        let (first, (scramble, rest)) = (0..lines.len().min(MOST_HEADING_LINES + 1)).find_map(scramble_from)?;
        let (wrapped, rest) = rest.split_at(wrapped_lines(rest));
        let heading = lines[..first].iter().filter(|line| !line.is_empty());
        // Moves above it, or a second scramble, make it a list.
        let is_list = heading.clone().any(|line| !line.starts_with("//") && has_moves(line))
            || (0..rest.len()).any(|at| scramble_at(&rest[at..]).is_some());
        if is_list || rest.is_empty() {
            return None;
        }
        let steps = rest.iter().skip_while(|line| line.is_empty()).map(|line| with_name_as_comment(line));
        let solve: Vec<String> = heading.map(|line| as_comment(line)).chain(steps).collect();
        let scramble = [&[scramble], wrapped].concat().join(" ");
        Some(Self {
            size: size_named(&lines[..first].join("\n")),
            scramble,
            wrapped_lines: wrapped.len(),
            solve: solve.join("\n"),
        })
    }
}

/// The scramble that `lines` begin with, and the lines after it. Its label is before it, above it or in its comment.
fn scramble_at<'a>(lines: &'a [&'a str]) -> Option<(&'a str, &'a [&'a str])> {
    let (first, rest) = lines.split_first()?;
    let (moves, rest) = match (first.split_once(':'), first.split_once("//")) {
        _ if is_label(first) => rest.split_first().map(|(moves, rest)| (*moves, rest))?,
        (Some((name, moves)), _) if is_label(name) => (moves, rest),
        (_, Some((moves, comment))) if is_label(comment) => (moves, rest),
        _ => return None,
    };
    is_moves(moves).then_some((moves.trim(), rest))
}

/// How many of the `lines` right below a scramble go on with it: those of bare moves, if a gap, a label or a comment
/// then begins a solve. No scramble turns the whole cube, as a solve often does first.
fn wrapped_lines(lines: &[&str]) -> usize {
    let is_bare = |line: &str| !line.contains(['/', ':']) && is_moves(line);
    let count = lines.iter().take_while(|line| is_bare(line) && !line.contains(['x', 'y', 'z'])).count();
    let solve = &lines[count..];
    if solve.iter().any(|line| has_moves(line)) && !is_bare(solve[0]) { count } else { 0 }
}

fn is_label(text: &str) -> bool {
    let word = text.trim_matches(['/', '*', ':', ' ']);
    ["scramble", "setup", "set-up"].iter().any(|label| word.eq_ignore_ascii_case(label))
}

fn has_moves(line: &str) -> bool {
    is_moves(line) || line.split_once(':').is_some_and(|(_, moves)| moves.trim().contains(' ') && is_moves(moves))
}

/// Such as "Solution", or "3.13 seconds". A line with any move in it is left to show its mistake.
fn is_prose(line: &str) -> bool {
    line.starts_with(char::is_alphanumeric) && !line.contains(['/', ')', ']']) && !line.split(' ').any(is_moves)
}

/// Such as "38 STM / 4.22 sec = 9.00 TPS".
fn is_statistics(line: &str) -> bool {
    let is_unit = |word: &str| ["stm", "htm", "etm", "qtm", "tps"].iter().any(|unit| word.eq_ignore_ascii_case(unit));
    let mut words = line.split(|letter: char| !letter.is_alphabetic());
    !line.contains("//") && words.any(is_unit) && !has_moves(line) && !line.split(' ').take(1).any(is_moves)
}

fn as_comment(line: &str) -> String {
    format!("// {}", line.trim_start_matches('/').trim())
}

fn with_name_as_comment(line: &str) -> String {
    if is_statistics(line) {
        return as_comment(line);
    }
    match line.split_once(':').filter(|(name, _)| !name.contains(['[', '/']) && !is_moves(name)) {
        Some((_, time)) if time.trim().parse::<f32>().is_ok() => as_comment(line),
        Some((name, moves)) => format!("{} // {}", moves.trim(), name.trim()).trim_start().to_owned(),
        None if is_prose(line) => as_comment(line),
        None => line.to_owned(),
    }
}
