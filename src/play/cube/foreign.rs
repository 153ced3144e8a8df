//! Links from other cube sites. They are always in standard notation.

use super::script::Script;
use crate::cube::{Notation, Size, SizeError};
use crate::phrases::quoted;
use crate::play::fields::unescaped;
use crate::play::link::MAX_LENGTH;
use crate::scene::cube::{Mask, MaskStage};
use crate::typed::plain;

/// Why a link from another cube site cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ForeignLinkError {
    #[error("this link is longer than the limit of {MAX_LENGTH} characters")]
    TooLong,
    #[error(
        "links to {} cannot be read. Paste the moves, or a link from Twizzle, alg.cubing.net, CubeDB or alg.garron.us",
        quoted(.0)
    )]
    UnknownHost(String),
    #[error("this link names a solve that CubeDB stores, and holds no moves. Open it there, and paste its moves")]
    Stored,
    #[error("this link is for the puzzle {}, which is not a cube", quoted(.0))]
    NotACube(String),
    #[error(transparent)]
    Size(#[from] SizeError),
}

#[derive(Clone, Copy, PartialEq)]
enum Site {
    Twizzle,
    AlgCubing,
    CubeDb,
    Garron,
}

/// In the path of a solve that CubeDB keeps on its server.
const STORED: &str = "/solve/";

const SITES: [(&str, Site); 5] = [
    ("alpha.twizzle.net", Site::Twizzle),
    ("twizzle.net", Site::Twizzle),
    ("alg.cubing.net", Site::AlgCubing),
    ("cubedb.net", Site::CubeDb),
    ("alg.garron.us", Site::Garron),
];

/// The address that `text` consists of, without its scheme, if it is one.
pub fn address(text: &str) -> Option<&str> {
    let text = text.trim_matches(|c: char| matches!(plain(c), ' ' | '\n' | '<' | '>' | '"'));
    let bare = after(text, "https://").or(after(text, "http://"));
    let rest = bare.unwrap_or(text);
    let rest = after(rest, "www.").unwrap_or(rest);
    (bare.is_some() || is_known(rest)).then_some(rest)
}

/// What follows `prefix`, in any letter case.
fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(head, _)| head.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}

/// The link that an edit pasted, if it added nothing else, and not into a comment.
pub fn pasted<'a>(before: &str, after: &'a str) -> Option<&'a str> {
    let word = after
        .split_whitespace()
        .find(|word| address(word).is_some() && (word.contains(['?', '#']) || word.contains(STORED)))?;
    let (head, tail) = after.split_once(word)?;
    let rest = || head.split_whitespace().chain(tail.split_whitespace());
    let in_comment = head.rsplit('\n').next()?.contains('/');
    address(word).filter(|_| !in_comment && (rest().next().is_none() || rest().eq(before.split_whitespace())))
}

pub fn is_known(address: &str) -> bool {
    SITES.iter().any(|(host, _)| after(address, host).is_some())
}

/// What a link holds.
pub struct Foreign {
    pub script: Script,
    /// Its stage, if we have no mask for that.
    unknown_stage: Option<String>,
}

impl Foreign {
    /// What had to be left out of it.
    pub fn notice(&self) -> Option<String> {
        let stage = quoted(self.unknown_stage.as_ref()?);
        Some(format!("The link's stage {stage} has no mask here, so the whole cube is shown."))
    }
}

pub fn read(address: &str) -> Result<Foreign, ForeignLinkError> {
    if address.len() > MAX_LENGTH {
        return Err(ForeignLinkError::TooLong);
    }
    let host = address.split(['/', '?', '#']).next().unwrap_or_default();
    let Some(&(_, site)) = SITES.iter().find(|(known, _)| host.eq_ignore_ascii_case(known)) else {
        return Err(ForeignLinkError::UnknownHost(host.to_owned()));
    };
    let (path, query) = address.split_once('?').or(address.split_once('#')).unwrap_or((address, ""));
    let query = Query { site, text: query.split('#').next().unwrap_or_default() };
    if site == Site::CubeDb && path.contains(STORED) && query.raw("alg").is_empty() {
        return Err(ForeignLinkError::Stored);
    }
    let (setup, ends_solved, title) = match site {
        Site::Twizzle => ("setup-alg", query.text("setup-anchor") == "end", query.text("title")),
        Site::AlgCubing => {
            let ends_solved = ["alg", "reconstruction-end-with-setup"].contains(&query.text("type").as_str());
            ("setup", ends_solved, query.text("title"))
        }
        Site::CubeDb => ("scramble", false, query.text("title").replace('_', " ")),
        Site::Garron => ("ini", query.text("animtype") == "solve", query.text("name").replace('_', " ")),
    };
    let stage = query.text(if site == Site::Twizzle { "stickering" } else { "stage" });
    let mask = mask_of(&stage);
    let unknown_stage = mask.is_none().then_some(stage);
    let script = Script {
        facelets: None,
        guide: None,
        mask: mask.unwrap_or_default(),
        size: query.size()?,
        notation: Notation::Standard,
        setup: query.moves(setup),
        moves: query.moves("alg"),
        ends_solved,
        title,
    };
    Ok(Foreign { script, unknown_stage })
}

struct Query<'a> {
    site: Site,
    text: &'a str,
}

impl Query<'_> {
    /// Twizzle's keys began as experimental, and links can have both forms.
    fn raw(&self, name: &str) -> &str {
        let find = |prefix: &str| {
            let mut pairs = self.text.split('&').filter_map(|pair| pair.split_once('='));
            pairs.find(|(key, _)| key.trim_start_matches("amp;").strip_prefix(prefix) == Some(name))
        };
        find("").or_else(|| find("experimental-")).map_or("", |(_, value)| value)
    }

    fn text(&self, name: &str) -> String {
        let text = unescaped(&self.raw(name).replace('+', " "), b'%');
        // Some programs that make CubeDB's links escape them twice.
        let is_still_escaped =
            self.site == Site::CubeDb && ["%0A", "%20", "%2F"].iter().any(|code| text.contains(code));
        if is_still_escaped { unescaped(&text, b'%') } else { text }
    }

    fn moves(&self, name: &str) -> String {
        let (text, steps): (String, &[(&str, &str)]) = match self.site {
            Site::Twizzle => (self.text(name), &[]),
            Site::AlgCubing => (
                unescaped(self.raw(name), b'%'),
                &[("-", "'"), ("&#45;", "-"), ("+", " "), ("&#2b;", "+"), ("_", " "), ("&#95;", "_")],
            ),
            Site::CubeDb | Site::Garron => (self.text(name), &[("_", " "), ("-", "'")]),
        };
        steps.iter().fold(text, |text, (from, to)| text.replace(from, to))
    }

    fn size(&self) -> Result<Size, ForeignLinkError> {
        let description = self.text("puzzle-description");
        if !description.is_empty() {
            return size_by_cuts(&description).ok_or(ForeignLinkError::NotACube(description));
        }
        let other = if self.site == Site::Garron { "cube" } else { "rank" };
        size_by_name(&self.text(if self.raw("puzzle").is_empty() { other } else { "puzzle" }))
    }
}

/// Most of their stages have our names.
fn mask_of(stage: &str) -> Option<Mask> {
    let stage = stage.to_ascii_lowercase();
    let ours = match stage.as_str() {
        "" | "full" => "",
        "zbll" => "ll",
        "ocll" => "oll",
        "firstlayer" => "first-layer",
        "centers-only" | "centersonly" => "middles",
        "void" | "void cube" => "edges corners",
        name => MaskStage::named(name).map(|_| name)?,
    };
    ours.parse().ok()
}

/// `4`, `4x4` or `4x4x4`.
fn size_by_name(puzzle: &str) -> Result<Size, ForeignLinkError> {
    let side = puzzle.split('x').next().unwrap_or_default();
    match side.parse::<usize>() {
        _ if puzzle.is_empty() => Ok(Size::default()),
        Ok(_) if puzzle.split('x').all(|other| other == side) => Ok(Size::read(side)?),
        _ => Err(ForeignLinkError::NotACube(puzzle.to_owned())),
    }
}

/// Twizzle's `c f 0.5 f 0`: a cube, and the depths of its cuts from the middle out to a face at 1.
fn size_by_cuts(description: &str) -> Option<Size> {
    let (mut words, mut depths) = (description.strip_prefix("c ")?.split_whitespace(), Vec::new());
    while let Some(kind) = words.next() {
        let (whole, fraction) = words.next().map(|depth| depth.split_once('.').unwrap_or((depth, "")))?;
        let digit = |at: usize| fraction.chars().nth(at).map_or(Some(0), |digit| digit.to_digit(10));
        let thousandths = (100 * digit(0)? + 10 * digit(1)? + digit(2)?) as usize;
        (kind == "f" && matches!(whole, "" | "0")).then(|| depths.push(thousandths))?;
    }
    let size = Size::new(2 * depths.len() + usize::from(!depths.contains(&0)))?;
    let has_cut = |slice: usize| depths.iter().any(|depth| depth.abs_diff(1000 - 2000 * slice / size.get()) <= 10);
    (1..=depths.len()).all(has_cut).then_some(size)
}
