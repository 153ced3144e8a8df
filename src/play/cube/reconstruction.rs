//! A pasted solve: any heading, a line that is called the scramble, and then the moves that solve it.

use super::headings::size_named;
use super::sheet::{SETUP_LABELS, Sheet, is_moves};
use crate::cube::{Notation, Operation, Size};

/// Its solver, time, event and so on.
const MOST_HEADING_LINES: usize = 8;
/// A line with no label and fewer moves than this is no scramble.
const SHORTEST_SCRAMBLE: usize = 8;
/// A longer one is not for a 2x2x2, though moves that leave only edges unsolved do solve that.
const LONGEST_POCKET_SCRAMBLE: usize = 14;
/// In bytes. Nobody's solve of a 7x7x7 is so long.
const LONGEST_TRIED: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Scramble,
    /// It can also name a step of a solve, or what the algorithms of a sheet begin with.
    Setup,
    /// With no label, a line is a scramble only if the lines below it solve it.
    Missing,
}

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
        let starts = || 0..lines.len().min(MOST_HEADING_LINES + 1);
        let labelled = starts().find_map(|first| Some((first, scramble_at(&lines[first..])?)));
        let unlabelled = || starts().find_map(|first| Some((first, bare_scramble_at(&lines[first..])?)));
        let (first, (label, scramble, rest)) = labelled.or_else(unlabelled)?;
        let (wrapped, rest) = rest.split_at(wrapped_lines(rest));
        let heading = lines[..first].iter().filter(|line| !line.is_empty());
        // Moves above it, or a second scramble, make it a list.
        let is_list = heading.clone().any(|line| !line.starts_with("//") && has_moves(line))
            || (0..rest.len()).any(|at| scramble_at(&rest[at..]).is_some_and(|(own, ..)| own == label));
        if is_list || rest.is_empty() {
            return None;
        }
        let steps = rest.iter().skip_while(|line| line.is_empty()).map(|line| with_name_as_comment(line));
        let solve: Vec<String> = heading.map(|line| as_comment(line)).chain(steps).collect();
        let scramble = [&[scramble], wrapped].concat().join(" ");
        let size = size_named(&lines[..first].join("\n"));
        let read = Self { size, scramble, wrapped_lines: wrapped.len(), solve: solve.join("\n") };
        let is_in_doubt = match label {
            Label::Scramble => false,
            Label::Setup => Sheet::read(&rest.join("\n")).is_some(),
            Label::Missing => true,
        };
        (!is_in_doubt || read.size_solved(size.unwrap_or_default()).is_some()).then_some(read)
    }

    /// Whether `text` has a second solve after its first.
    pub fn are_several(text: &str) -> bool {
        let lines: Vec<&str> = text.trim().lines().map(str::trim).collect();
        let is_start = |&at: &usize| scramble_at(&lines[at..]).is_some_and(|(label, ..)| label == Label::Scramble);
        let second = (0..lines.len()).filter(is_start).nth(1);
        second.is_some_and(|second| Self::read(&lines[..second].join("\n")).is_some())
    }

    /// A size that its moves solve: the one `on_show` if they do, or else one from 2 to 7.
    pub fn size_solved(&self, on_show: Size) -> Option<Size> {
        let is_short = self.scramble.split_whitespace().count() <= LONGEST_POCKET_SCRAMBLE;
        let sizes = [on_show].into_iter().chain([3, 4, 5, 6, 7, 2].into_iter().filter_map(Size::new));
        sizes.filter(|&size| size.get() > 2 || is_short || self.size == Some(size)).find(|&size| self.solves(size))
    }

    fn solves(&self, size: Size) -> bool {
        let moves = format!("{}\n{}", self.scramble, self.solve);
        let is_solved =
            |text, notation| Operation::read(text, notation, size).is_ok_and(|own| own.effect().is_solved());
        let solves = |notation| is_solved(&moves, notation) && !is_solved(&self.scramble, notation);
        moves.len() < LONGEST_TRIED && Notation::ALL.into_iter().any(solves)
    }
}

/// The scramble that `lines` begin with, and the lines after it. Its label is before it, above it or in its comment.
fn scramble_at<'a>(lines: &'a [&'a str]) -> Option<(Label, &'a str, &'a [&'a str])> {
    let (first, rest) = lines.split_first()?;
    let above = || Some((label_of(first)?, *rest.first()?, &rest[1..]));
    let before = || first.split_once(':').and_then(|(name, moves)| Some((label_of(name)?, moves, rest)));
    let in_comment = || first.split_once("//").and_then(|(moves, comment)| Some((label_of(comment)?, moves, rest)));
    let (label, moves, rest) = above().or_else(before).or_else(in_comment)?;
    is_moves(moves).then_some((label, moves.trim(), rest))
}

/// The same for a long line with no label and no comment, above steps that have comments.
fn bare_scramble_at<'a>(lines: &'a [&'a str]) -> Option<(Label, &'a str, &'a [&'a str])> {
    let (first, rest) = lines.split_first()?;
    let is_long = first.split_whitespace().count() >= SHORTEST_SCRAMBLE;
    (is_long && is_bare(first) && rest.iter().any(|line| line.contains("//"))).then_some((Label::Missing, first, rest))
}

fn is_bare(line: &str) -> bool {
    !line.contains(['/', ':']) && is_moves(line)
}

/// How many of the `lines` right below a scramble go on with it: those of bare moves, if a gap, a label or a comment
/// then begins a solve. No scramble turns the whole cube, as a solve often does first.
fn wrapped_lines(lines: &[&str]) -> usize {
    let count = lines.iter().take_while(|line| is_bare(line) && !line.contains(['x', 'y', 'z'])).count();
    let solve = &lines[count..];
    if solve.iter().any(|line| has_moves(line)) && !is_bare(solve[0]) { count } else { 0 }
}

fn label_of(text: &str) -> Option<Label> {
    match text.trim_matches(['/', '*', ':', ' ']).to_ascii_lowercase().as_str() {
        "scramble" => Some(Label::Scramble),
        word => SETUP_LABELS.contains(&word).then_some(Label::Setup),
    }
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
        Some((_, rest)) if rest.trim().parse::<f32>().is_ok() || rest.trim().eq_ignore_ascii_case("skip") => {
            as_comment(line)
        }
        Some((name, moves)) => format!("{} // {}", moves.trim(), name.trim()).trim_start().to_owned(),
        None if is_prose(line) => as_comment(line),
        None => line.to_owned(),
    }
}
