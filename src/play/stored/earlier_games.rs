//! Games that outlast their tab, and are offered again beside a fresh one.

use std::cmp::Reverse;

use crate::play::Summary;
use crate::play::fields::{Fields, Writer};

const HEADER: &str = "ringfold game 1";

#[derive(Clone, Debug, PartialEq)]
pub struct EarlierGame {
    pub key: String,
    /// When it last changed, in milliseconds since 1970.
    pub time: u64,
    pub summary: Summary,
    /// Whether it is kept until the person forgets it, as work that no link holds is, and work with their notes.
    pub is_lasting: bool,
    pub session: String,
}

impl EarlierGame {
    /// Of the games that are not lasting, only the latest are kept.
    pub const MOST_LINKED: usize = 12;
    pub fn to_text(&self) -> String {
        let mut fields = Writer::default();
        fields.text('t', &self.time.to_string());
        self.summary.write(&mut fields);
        fields.flag('b', self.is_lasting);
        format!("{HEADER}\n{}\n{}", fields.finish(), self.session)
    }

    pub fn from_text(key: String, text: &str) -> Option<Self> {
        let (fields, session) = text.strip_prefix(HEADER)?.strip_prefix('\n')?.split_once('\n')?;
        let mut fields = Fields::read(fields);
        let (time, summary, is_lasting) =
            (fields.text('t').parse().ok()?, Summary::read(&mut fields)?, fields.flag('b'));
        Some(Self { key, time, summary, is_lasting, session: session.to_owned() })
    }

    /// Those to keep, with the latest first, and those to drop.
    pub fn sort_out(mut games: Vec<Self>) -> (Vec<Self>, Vec<Self>) {
        games.sort_by_key(|game| Reverse(game.time));
        let mut linked = 0;
        games.into_iter().partition(|game| {
            linked += usize::from(!game.is_lasting);
            game.is_lasting || linked <= Self::MOST_LINKED
        })
    }
}
