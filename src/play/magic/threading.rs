//! Threading a loop onto a toy that lies open: each groove as its owner sees it, and how far they have got.

use crate::magic::{Board, GROOVES_OF_LOOP, Groove, Heading, StringLoop, Tile, write_code};
use crate::play::fields::{Fields, Writer};
use crate::play::stored::{Lifetime, Stored};
use crate::scene::magic::Trouble;

/// One groove, seen from above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stitch {
    pub groove: Groove,
    pub is_on_top: bool,
    /// For each end, its edge, and the half of that edge that it is in.
    pub ends: [(Heading, Heading); 2],
    /// The tile of the groove that follows.
    pub next_tile: Tile,
    /// A loop's crimp is its weak point, and lies in the middle of a long groove.
    pub has_crimp: bool,
}

/// The steps for one loop on a planar `board` that faces the viewer.
pub fn stitches(board: &Board, string: StringLoop) -> [Stitch; GROOVES_OF_LOOP] {
    let grooves = string.grooves(board);
    std::array::from_fn(|at| {
        let (groove, pose) = (grooves[at], board.pose(grooves[at].tile));
        let heading = |edge| Heading::of(pose.toward(edge)).expect("the board faces the viewer");
        Stitch {
            groove,
            is_on_top: groove.is_back != (pose.front(groove.tile).z > 0),
            ends: groove.ends().map(|end| (heading(end.edge), heading(end.nearer))),
            next_tile: grooves[(at + 1) % GROOVES_OF_LOOP].tile,
            has_crimp: groove.is_long && at < 2,
        }
    })
}

/// Enough for all the loops of a Master, three times over.
const MOST_BOOKMARKS: usize = 36;

#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    job: String,
    chosen: usize,
    filled: usize,
}

/// What the owner has told the guide, and where they are in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Threading {
    /// What they see that is wrong.
    pub trouble: Option<Trouble>,
    /// Whether the even tiles have twice the strands, and not the odd ones,
    pub are_even_doubled: bool,
    /// and whether the owner has said so.
    pub has_told_doubled: bool,
    /// What is being threaded. The loop in hand and its grooves mean nothing for another.
    pub job: String,
    /// Where other loops were left, the latest first.
    pub left: Vec<Bookmark>,
    /// The index of the loop in hand.
    pub chosen: usize,
    /// How many of its grooves are filled.
    pub filled: usize,
    /// A tile's side and its thickness in millimetres, as they were typed.
    pub measures: [String; 2],
}

impl Threading {
    /// No toy's tiles are larger.
    pub const MOST_MILLIMETRES: f64 = 1000.0;

    /// The same answers, for threading `board`, wherever that was left.
    pub fn for_job(&self, board: &Board, is_loose: bool) -> Self {
        let job = format!("{}{}", write_code(board), if is_loose { " loose" } else { "" });
        if job == self.job {
            return self.clone();
        }
        let chosen = self.left.iter().find(|mark| mark.job == job).map_or(0, |mark| mark.chosen);
        self.taking_up(job, chosen)
    }

    /// Goes to another loop, wherever that was left.
    pub fn with_loop(&self, chosen: usize) -> Self {
        self.taking_up(self.job.clone(), chosen)
    }

    /// With the other answer every loop lies elsewhere, so what was threaded in this job no longer counts.
    pub fn with_doubled(&self, are_even_doubled: bool) -> Self {
        let mut changed = Self { are_even_doubled, has_told_doubled: true, ..self.clone() };
        if are_even_doubled != self.are_even_doubled {
            changed.filled = 0;
            changed.left.retain(|mark| mark.job != self.job);
        }
        changed
    }

    fn taking_up(&self, job: String, chosen: usize) -> Self {
        let here = Bookmark { job: self.job.clone(), chosen: self.chosen, filled: self.filled };
        let marks = [here].into_iter().chain(self.left.iter().cloned()).filter(|mark| !mark.job.is_empty());
        let (wanted, mut left): (Vec<_>, Vec<_>) = marks.partition(|mark| mark.job == job && mark.chosen == chosen);
        left.truncate(MOST_BOOKMARKS);
        Self { job, chosen, filled: wanted.first().map_or(0, |mark| mark.filled), left, ..self.clone() }
    }

    pub fn loops(&self, size: usize) -> Vec<StringLoop> {
        StringLoop::all_from(Tile::FIRST.onward(self.are_even_doubled.into(), size), size).collect()
    }

    /// In millimetres, if both measures are those of a tile.
    pub fn loop_length(&self) -> Option<f64> {
        let read = |text: &String| text.trim().trim_end_matches("mm").trim().replace(',', ".").parse::<f64>().ok();
        let (side, thickness) = (read(&self.measures[0])?, read(&self.measures[1])?);
        (0.0 < thickness && thickness < side && side <= Self::MOST_MILLIMETRES)
            .then(|| StringLoop::length(side, thickness))
    }
}

impl Stored for Threading {
    const KEY: &str = "ringfold.threading";
    const HEADER: &str = "ringfold threading 1";
    const LIFETIME: Lifetime = Lifetime::TabThenDevice;
    const WHAT: Option<&str> = Some("answers");

    fn write(&self) -> String {
        let mut fields = Writer::default();
        fields.number('w', Trouble::ALL.into_iter().position(|trouble| self.trouble == Some(trouble)));
        fields.flag('e', self.are_even_doubled);
        fields.flag('d', self.has_told_doubled);
        fields.text('j', &self.job);
        for Bookmark { job, chosen, filled } in &self.left {
            fields.text('b', &format!("{chosen} {filled} {job}"));
        }
        fields.number('l', Some(self.chosen));
        fields.number('g', Some(self.filled));
        fields.text('s', &self.measures[0]);
        fields.text('t', &self.measures[1]);
        fields.finish()
    }

    fn read(body: &str) -> Self {
        let mut fields = Fields::read(body);
        let bookmark = |text: String| {
            let [chosen, filled, job] = text.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
            let filled = filled.parse::<usize>().ok()?.min(GROOVES_OF_LOOP);
            Some(Bookmark { job: job.to_owned(), chosen: chosen.parse().ok()?, filled })
        };
        let are_even_doubled = fields.flag('e');
        Self {
            left: std::iter::from_fn(|| fields.take('b')).filter_map(bookmark).take(MOST_BOOKMARKS).collect(),
            trouble: fields.number('w').and_then(|at| Trouble::ALL.get(at).copied()),
            are_even_doubled,
            has_told_doubled: are_even_doubled || fields.flag('d'),
            job: fields.text('j'),
            chosen: fields.number('l').unwrap_or(0),
            filled: fields.number('g').unwrap_or(0).min(GROOVES_OF_LOOP),
            measures: ['s', 't'].map(|key| fields.text(key)),
        }
    }
}
