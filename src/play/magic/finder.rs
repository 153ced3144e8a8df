//! Working out the position of a toy that has no numbers on it.

use std::mem::swap;

use super::bunch::Bunch;
use super::followed_route::FollowedRoute;
use super::questions::Question;
use super::{Config, MagicSession};
use crate::magic::{Board, Misread, Reading, read_code, write_code};
use crate::play::fields::{Fields, Writer};
use crate::play::stored::{Lifetime, Preferences, Stored};
use crate::play::{Playback, Session};

/// How a toy lies on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lie {
    /// Every tile shows.
    Open,
    Bunched,
}

impl Lie {
    fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Bunched => "bunched",
        }
    }

    fn named(name: &str) -> Option<Self> {
        [Self::Open, Self::Bunched].into_iter().find(|lie| lie.name() == name)
    }
}

/// What was said of the toy that is not in hand. Some people have both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OtherToy {
    lie: Option<Lie>,
    bunch: Bunch,
    answers: Vec<Board>,
}

/// All that a person has said about how their toy lies.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Finder {
    /// Whether the text is in use, and not the questions.
    pub is_typing: bool,
    /// Whether the questions are about the Master, and not the Magic.
    pub is_master: bool,
    /// Whether they have said which toy it is.
    pub has_toy: bool,
    pub lie: Option<Lie>,
    pub bunch: Bunch,
    /// The choice made for each [`Question`] so far.
    pub answers: Vec<Board>,
    pub other_toy: OtherToy,
    pub text: String,
    /// Which of the text's readings was chosen, where it has several.
    pub candidate: Option<usize>,
    /// Whether it is taken to be mirrored, if they could not tell. That is no answer to keep among their preferences.
    pub guessed_stringing: Option<bool>,
    pub followed: Option<FollowedRoute>,
    /// All that was said before the toy was given up for lost, until it is found again.
    pub earlier: Option<Box<Self>>,
}

impl Finder {
    pub fn size(&self) -> usize {
        if self.is_master { 12 } else { 8 }
    }

    /// What was said of the other size of toy is kept for when it is chosen again.
    pub fn choose_toy(&mut self, is_master: bool) {
        if is_master != self.is_master {
            swap(&mut self.lie, &mut self.other_toy.lie);
            swap(&mut self.bunch, &mut self.other_toy.bunch);
            swap(&mut self.answers, &mut self.other_toy.answers);
            self.guessed_stringing = None;
        }
        (self.is_master, self.has_toy) = (is_master, true);
    }

    /// Forgets how that toy lies, so that it is asked anew.
    pub fn start_over(&mut self, is_master: bool) {
        self.choose_toy(is_master);
        let size = self.size();
        self.followed.take_if(|followed| followed.size() == size);
        (self.is_typing, self.lie, self.answers) = (false, None, Vec::new());
        self.bunch = self.bunch.counted_again();
    }

    /// As [`Self::start_over`], but its owner may yet change their mind.
    pub fn give_up(&mut self, is_master: bool) {
        self.choose_toy(is_master);
        self.keep_answers();
        self.start_over(is_master);
    }

    fn keep_answers(&mut self) {
        if self.last_found().is_some() {
            self.earlier = Some(Box::new(Self { earlier: None, ..self.clone() }));
        }
    }

    /// What it was before the toy in hand was given up, while that has not been found again or tried anew.
    pub fn with_earlier_answers(&self) -> Option<Self> {
        let earlier = self.earlier.as_ref().filter(|earlier| earlier.is_master == self.is_master)?;
        let (other_toy, bunch) = (self.other_toy.clone(), self.bunch.clone());
        // The answers were about an open toy, and the stacks that were counted since must not hide them.
        let lie = earlier.lie.and(Some(Lie::Open));
        let is_unsettled = self.found().is_none() && self.next_try().is_none();
        is_unsettled.then(|| Self { other_toy, bunch, lie, ..Self::clone(earlier) })
    }

    /// Its number, if the toy is bunched up and its owner is part of the way through opening it.
    pub fn next_try(&self) -> Option<usize> {
        let is_opening = !self.is_typing && self.lie == Some(Lie::Bunched) && !self.bunch.is_open(self.size());
        (is_opening && !self.bunch.attempts.is_empty()).then(|| self.bunch.attempts.len() + 1)
    }

    /// Keeps up with the toy, if the step of `session` on show is on a route of its own. Returns whether it is.
    pub fn follow(&mut self, session: &MagicSession) -> bool {
        self.follow_from(session, None)
    }

    /// The same after a look at another step, which leaves two that the toy may be at. Before the first fold, only a
    /// Play that `has_stopped` part of the way may have been folded along with.
    pub fn follow_look(&mut self, session: &MagicSession, has_stopped: bool) -> bool {
        let Playback { cursor, left_at, .. } = session.playback();
        left_at.is_some_and(|left| left > 0 || has_stopped && cursor < session.length())
            && self.follow_from(session, left_at)
    }

    fn follow_from(&mut self, session: &MagicSession, left_at: Option<usize>) -> bool {
        // A route that was asked for on the front page can begin where the toy once was, and is still not that toy's.
        let is_route = session.guides_real_toy() && session.mode().route_from() == Some(0) && session.level().is_none();
        let earlier = self.followed.as_ref();
        let route = if is_route { Some(session.config()) } else { earlier.and_then(|own| own.at_step_of(session)) };
        let followed = route.and_then(|route| FollowedRoute::after(route, &self.last_found()?, earlier, left_at));
        let Some(followed) = followed else { return false };
        // Tries at opening it were about how it lay before.
        (self.followed, self.bunch, self.earlier) = (Some(followed), Bunch::default(), None);
        true
    }

    /// The route that the toy has moved along since it was found, at the step that it has come to.
    pub fn route(&self) -> Option<&Config> {
        self.followed.as_ref()?.begun_from(&self.last_found()?)
    }

    /// Whether the toy has come to `board`, as far as is known.
    pub fn lies_as(&self, board: &Board) -> bool {
        let own = self.route().map(|route| *route.board()).or_else(|| self.found());
        own.is_some_and(|own| own.size() == board.size() && own.state() == board.state())
    }

    /// The other step of its [`Self::route`] that the toy may have come to.
    pub fn looked_at(&self) -> Option<usize> {
        self.route().and(self.followed.as_ref())?.looked_at
    }

    /// Half-way along a route a toy is bunched, and to say so changes nothing.
    fn last_found(&self) -> Option<Board> {
        let is_only_bunched = !self.is_typing && self.lie == Some(Lie::Bunched) && self.bunch.tiles.is_empty();
        if is_only_bunched && self.followed.is_some() { self.interview().1 } else { self.found() }
    }

    /// The `board` with the stringing that its owner has seen, or else guessed.
    pub fn as_strung(&self, board: &Board, preferences: &Preferences) -> Board {
        let is_mirrored = preferences.is_mirrored(board.size()).or(self.guessed_stringing);
        is_mirrored.map_or(*board, |is_mirrored| board.strung(is_mirrored))
    }

    /// The toy has been laid out as `board`, so that what was said of it before no longer holds.
    pub fn lay_out(&mut self, board: &Board) {
        // Its owner's own answers say how they hold it, too.
        if self.found().is_some_and(|found| found.size() == board.size() && found.state() == board.state()) {
            self.followed = None;
        } else if let Some(position) = board.position().filter(|_| [8, 12].contains(&board.size())) {
            self.start_over(board.size() == 12);
            (self.lie, self.answers) = (Some(Lie::Open), Question::answers_for(&position));
        }
    }

    /// The board that all this leaves, if that is only one.
    pub fn found(&self) -> Option<Board> {
        match (self.is_typing, self.lie) {
            (true, _) => self.typed_board(),
            (false, Some(Lie::Open)) => self.interview().1,
            (false, _) => None,
        }
    }

    /// Another answer to the question at `index` drops the answers to those after it.
    pub fn answer(&mut self, index: usize, board: Board) {
        if self.answers.get(index) != Some(&board) {
            // A toy that is half-way along its route no longer shows the answers that are dropped here.
            if self.route().is_some() {
                self.keep_answers();
            }
            self.answers.truncate(index);
            self.answers.push(board);
            // A stray press that is taken back brings back the answers that it dropped, and so the route.
            let is_as_before = |earlier: &mut Box<Self>| earlier.answers.starts_with(&self.answers);
            if self.followed.as_ref().is_some_and(|followed| followed.size() == board.size())
                && let Some(earlier) = self.earlier.take_if(is_as_before)
            {
                self.answers = earlier.answers;
            }
        }
    }

    pub fn reading(&self) -> Option<Result<Reading, Misread>> {
        (!self.text.trim().is_empty()).then(|| Reading::of_paste(&self.text))
    }

    /// The questions so far, and the board that their answers leave, if that is only one.
    pub fn interview(&self) -> (Vec<Question>, Option<Board>) {
        Question::all(self.size(), &self.answers)
    }

    /// The board of the text, once there is no doubt about it.
    pub fn typed_board(&self) -> Option<Board> {
        match self.reading()? {
            Ok(reading) if reading.candidates.is_empty() => Some(reading.board),
            Ok(reading) => reading.candidates.get(self.candidate?).copied(),
            Err(misread) => misread.diagrams.into_iter().flatten().nth(self.candidate?),
        }
    }
}

impl Stored for Finder {
    const KEY: &str = "ringfold.finder";
    const HEADER: &str = "ringfold finder 1";
    const LIFETIME: Lifetime = Lifetime::TabThenDevice;
    const WHAT: Option<&str> = Some("answers");

    fn write(&self) -> String {
        let mut fields = Writer::default();
        fields.flag('y', self.is_typing);
        fields.flag('m', self.is_master);
        fields.text('a', &write_answers(&self.answers));
        fields.flag('k', self.has_toy);
        fields.text('l', self.lie.map_or("", Lie::name));
        fields.text('b', &self.bunch.write());
        fields.text('A', &write_answers(&self.other_toy.answers));
        fields.text('L', self.other_toy.lie.map_or("", Lie::name));
        fields.text('B', &self.other_toy.bunch.write());
        fields.text('t', &self.text);
        fields.number('c', self.candidate);
        fields.flag('s', self.guessed_stringing.is_some());
        fields.flag('S', self.guessed_stringing == Some(true));
        self.followed.iter().for_each(|followed| followed.write(&mut fields));
        self.earlier.iter().for_each(|earlier| fields.text('e', &earlier.write()));
        fields.finish()
    }

    fn read(text: &str) -> Self {
        let mut fields = Fields::read(text);
        let earlier = fields.take('e').map(|own| Box::new(Self::of_fields(Fields::read(&own))));
        Self { earlier, ..Self::of_fields(fields) }
    }
}

impl Finder {
    fn of_fields(mut fields: Fields) -> Self {
        let (codes, is_master) = (fields.text('a'), fields.flag('m'));
        // Answers that were stored with no word of the toy are about one that lies open.
        let has_toy = fields.flag('k');
        let is_only_answers = !has_toy && !codes.is_empty();
        let lie = Lie::named(&fields.text('l')).or(is_only_answers.then_some(Lie::Open));
        let other_toy = OtherToy {
            lie: Lie::named(&fields.text('L')),
            bunch: Bunch::read(&fields.text('B'), if is_master { 8 } else { 12 }),
            answers: read_answers(&fields.text('A')),
        };
        Self {
            has_toy: has_toy || is_only_answers,
            lie,
            bunch: Bunch::read(&fields.text('b'), if is_master { 12 } else { 8 }),
            is_typing: fields.flag('y'),
            is_master,
            answers: read_answers(&codes),
            other_toy,
            text: fields.text('t'),
            candidate: fields.number('c'),
            guessed_stringing: fields.flag('s').then_some(fields.flag('S')),
            followed: FollowedRoute::read(&mut fields),
            earlier: None,
        }
    }
}

fn write_answers(answers: &[Board]) -> String {
    answers.iter().map(write_code).collect::<Vec<_>>().join(" ")
}

fn read_answers(codes: &str) -> Vec<Board> {
    codes.split(' ').map_while(|code| read_code(code).ok()).collect()
}
