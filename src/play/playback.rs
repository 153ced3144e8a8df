//! A cursor in a list of moves. It moves at once, and the picture glides after it.

use super::hundredths;

/// Farther than this the picture jumps, since nobody wants to sit through it.
const LONGEST_GLIDE: usize = 12;

/// A loop rests at either end for the time of this many moves.
const LOOP_REST: f32 = 3.0;

/// In percent of the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(u16);

impl Default for Speed {
    fn default() -> Self {
        Self(100)
    }
}

impl Speed {
    /// What the button goes through. The last is as fast as hands solve the Magic.
    const STOPS: [u16; 5] = [50, 100, 200, 400, 600];

    pub fn of_percent(percent: i32) -> Option<Self> {
        (10..=1000).contains(&percent).then_some(Self(percent as u16))
    }

    pub fn percent(self) -> u16 {
        self.0
    }

    pub fn label(self) -> String {
        if self.0 == 50 { "½×".to_owned() } else { format!("{}×", hundredths::write(self.0)) }
    }

    /// The time of a move that usually takes `pace`.
    pub fn time(self, pace: f32) -> f32 {
        pace * 100.0 / f32::from(self.0)
    }

    fn next(self) -> Self {
        Self(Self::STOPS.into_iter().find(|&stop| stop > self.0).unwrap_or(Self::STOPS[0]))
    }
}

/// A move starts and ends slowly. Both run from 0 to 1.
pub fn eased(time: f32) -> f32 {
    time * time * (3.0 - 2.0 * time)
}

/// What the transport controls ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// Go to this many moves made, by playing them if they are few.
    Seek(usize),
    /// Go there at once.
    Scrub(usize),
    /// The same, but only to look: the step that is left is remembered.
    Peek(usize),
    Back,
    Forward,
    Play,
    Pause,
    /// The next move is due.
    Beat,
    NextSpeed,
    /// Sets whether the first move follows the last.
    Repeat(bool),
}

/// A throwaway plan for the picture to catch up with the cursor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glide {
    /// Wide enough for a fraction of the millionth move.
    from: f64,
    to: usize,
    /// In milliseconds.
    pub duration: f32,
    /// Tells two equal glides apart, so that the second is played too.
    serial: u32,
}

/// A moment within one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instant {
    pub index: usize,
    pub turned: f32,
    /// Runs from 0 to 1 even when a drag has already made part of the turn.
    pub elapsed: f32,
}

impl Glide {
    /// A move that a drag had `turned` this far, on its way back.
    pub fn falling_back(turned: f32) -> Self {
        Self { from: f64::from(turned.min(0.999)), to: 0, duration: 230.0, serial: 0 }
    }

    /// A flap that is lifted a little, and settles slowly.
    pub fn demonstration() -> Self {
        Self { from: 0.2, to: 0, duration: 1100.0, serial: 0 }
    }

    /// One move, slowly enough for hands to copy. Each `serial` plays it anew.
    pub fn slowly(serial: u32) -> Self {
        Self { from: 0.0, to: 1, duration: 1500.0, serial }
    }

    /// Where the picture is after `milliseconds`, or `None` once it has arrived.
    pub fn at(&self, milliseconds: f32) -> Option<Instant> {
        let time = milliseconds.max(0.0) / self.duration;
        if time >= 1.0 {
            return None;
        }
        let (first, head_start) = (self.from as usize, self.from.fract() as f32);
        if head_start > 0.0 {
            let (target, elapsed) = if self.to > first { (1.0, eased(time)) } else { (0.0, 0.0) };
            return Some(Instant { index: first, turned: head_start + (target - head_start) * eased(time), elapsed });
        }
        let moves = time * first.abs_diff(self.to) as f32;
        let (done, part) = (moves as usize, eased(moves.fract()));
        let (index, turned) =
            if self.to > first { (first + done, part) } else { (first.checked_sub(done + 1)?, 1.0 - part) };
        Some(Instant { index, turned, elapsed: turned })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    /// The number of moves made.
    pub cursor: usize,
    pub glide: Option<Glide>,
    pub playing: bool,
    pub repeats: bool,
    pub speed: Speed,
    /// The step that Play, the slider or a jump in a list has left, where a real puzzle may still be.
    pub left_at: Option<usize>,
    /// Milliseconds for one move at normal speed.
    pace: f32,
    glides: u32,
}

impl Playback {
    pub fn new(pace: f32, cursor: usize) -> Self {
        Self {
            cursor,
            glide: None,
            playing: false,
            repeats: false,
            speed: Speed::default(),
            left_at: None,
            pace,
            glides: 0,
        }
    }

    /// In milliseconds.
    fn move_time(&self) -> f32 {
        self.speed.time(self.pace)
    }

    /// Follows `cue` in a list of `length` moves.
    pub fn cue(&mut self, cue: Cue, length: usize) {
        let Self { cursor, left_at, .. } = *self;
        match cue {
            Cue::Seek(to) => self.glide_to(to.min(length)),
            Cue::Scrub(to) | Cue::Peek(to) => self.jump_to(to.min(length)),
            Cue::Back => self.glide_to(self.cursor.saturating_sub(1)),
            Cue::Forward if self.repeats && self.cursor >= length => self.jump_to(0),
            Cue::Forward => self.glide_to(length.min(self.cursor + 1)),
            Cue::Pause => self.playing = false,
            Cue::Play if self.playing => {}
            Cue::Play => {
                if self.cursor >= length {
                    self.jump_to(0);
                    self.playing = length > 0;
                } else {
                    self.beat(length);
                }
            }
            Cue::Beat if self.playing => self.beat(length),
            Cue::Beat => {}
            Cue::NextSpeed => self.speed = self.speed.next(),
            Cue::Repeat(repeats) => self.repeats = repeats,
        }
        let is_only_a_look = match cue {
            Cue::Seek(to) => to.abs_diff(cursor) > 1,
            // It can be an attempt to take a jump back. Only a step forward says that the puzzle is here.
            Cue::Back => left_at.is_some_and(|left| left < cursor),
            _ => matches!(cue, Cue::Peek(_) | Cue::Play | Cue::Beat),
        };
        if self.cursor == cursor || is_only_a_look {
            self.left_at = left_at.or(Some(cursor)).filter(|&left| left != self.cursor);
        }
    }

    fn beat(&mut self, length: usize) {
        self.cue(Cue::Forward, length);
        self.playing = self.repeats && length > 0 || self.cursor < length;
    }

    /// Milliseconds to the next beat, in a list of `length` moves. One move runs into the next.
    pub fn beat_time(&self, length: usize) -> u32 {
        let is_resting = self.repeats && [0, length].contains(&self.cursor);
        let usual = self.move_time() * if is_resting { LOOP_REST } else { 1.0 };
        self.glide.map_or(usual, |glide| usual.max(glide.duration)) as u32
    }

    pub fn jump_to(&mut self, cursor: usize) {
        (self.cursor, self.glide, self.playing, self.left_at) = (cursor, None, false, None);
    }

    /// A glide that is still under way is cut short.
    pub fn glide_to(&mut self, cursor: usize) {
        self.glide_from(self.cursor, 0.0, cursor);
    }

    /// A drag has already `turned` the move after `from` this far.
    pub fn glide_from(&mut self, from: usize, turned: f32, to: usize) {
        let from = from as f64 + f64::from(turned.min(0.999));
        let distance = (to as f64 - from).abs() as f32;
        self.jump_to(to);
        if distance > 0.0 && distance <= LONGEST_GLIDE as f32 {
            self.glides = self.glides.wrapping_add(1);
            let moves = if distance > 1.0 { 0.3 + 0.7 * distance } else { distance.max(0.45) };
            self.glide = Some(Glide { from, to, duration: moves * self.move_time(), serial: self.glides });
        }
    }
}
