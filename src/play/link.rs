//! The envelope of every link: `m1.p6e626e62.f45k.z1a2b`.
//!
//! A letter for the puzzle and the format's version come first. Each field is a dot, a letter and
//! a value, and the last is a checksum of all before it. Only letters, digits and `.,-=` are
//! used, which chat apps and Markdown leave alone.

use std::fmt::Write;

use crate::typed::sentence;

const VERSION: u32 = 1;
pub const MAX_LENGTH: usize = 100_000;
const CHECKSUM: char = 'z';
const CHECKSUM_LENGTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Magic,
    Cube,
}

impl Puzzle {
    pub fn name(self) -> &'static str {
        ["magic", "cube"][self as usize]
    }

    /// Whose page an address belongs to. `static/boot.js` chooses its bundle by the same rule.
    pub fn of_fragment(fragment: &str) -> Self {
        if matches!(fragment.as_bytes(), [b'c', b'0'..=b'9', ..] | [b'c', b'u', b'b', b'e', ..]) {
            Self::Cube
        } else {
            Self::Magic
        }
    }

    pub fn title(self) -> &'static str {
        ["Rubik's Magic in Ringfold", "A cube in Ringfold"][self as usize]
    }

    fn letter(self) -> char {
        if self == Self::Magic { 'm' } else { 'c' }
    }
}

/// What a link held. If it was damaged, this is the part that was good.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened<T> {
    pub content: T,
    pub damage: Option<String>,
}

impl<T> Opened<Option<T>> {
    /// For callers that have no use for part of a link.
    pub fn whole(self) -> Result<T, String> {
        self.content.filter(|_| self.damage.is_none()).ok_or(self.damage.unwrap_or_default())
    }
}

pub struct Writer(String);

impl Writer {
    pub fn new(puzzle: Puzzle) -> Self {
        Self(format!("{}{VERSION}", puzzle.letter()))
    }

    /// Adds a field, unless its value is empty. A space becomes `,`, and any other byte that is
    /// not safe becomes `=` and two hexadecimal digits.
    pub fn field(&mut self, key: char, value: &str) {
        if !value.is_empty() {
            self.0.extend(['.', key]);
        }
        for byte in value.bytes() {
            match byte {
                b' ' => self.0.push(','),
                _ if byte == b'-' || byte.is_ascii_alphanumeric() => self.0.push(byte.into()),
                _ => _ = write!(self.0, "={byte:02X}"),
            }
        }
    }

    /// The fragment, without its `#`.
    pub fn finish(self) -> String {
        format!("{}.{CHECKSUM}{}", self.0, checksum(&self.0))
    }
}

/// A link that is being read. Each puzzle takes the fields that it knows.
#[derive(Debug)]
pub struct Reader {
    pub puzzle: Puzzle,
    fields: Vec<(char, String)>,
    /// Whether the link was cut, in which case its last field may be too.
    pub is_cut: bool,
    faults: Vec<String>,
}

impl Reader {
    /// Reads a whole address or only its fragment. An error means that no part of it is good.
    pub fn new(link: &str) -> Result<Self, String> {
        let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
        if fragment.len() > MAX_LENGTH {
            return Err(format!(
                "this link is too long: it has {} characters, and the limit is {MAX_LENGTH}",
                fragment.len()
            ));
        }
        // Apps add tracking after a link, escape it once more, or take in the punctuation after it.
        let fragment = unescaped(fragment.split(['?', '&']).next().unwrap_or_default(), b'%');
        let fragment = fragment.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let (head, _) = fragment.split_once('.').unwrap_or((fragment, ""));
        let puzzle = [Puzzle::Magic, Puzzle::Cube].into_iter().find(|puzzle| head.starts_with(puzzle.letter()));
        let puzzle = match (puzzle, head.get(1..).and_then(|version| version.parse::<u32>().ok())) {
            (Some(puzzle), Some(VERSION)) => puzzle,
            (_, Some(version)) if version > VERSION => {
                return Err(format!(
                    "this link is from a newer version of Ringfold (format {version}). Reload the page to update it"
                ));
            }
            _ => return Err("this is not a Ringfold link, or its beginning is damaged".into()),
        };

        let (body, sum) = fragment
            .rsplit_once('.')
            .and_then(|(body, last)| Some((body, last.strip_prefix(CHECKSUM)?)))
            .unwrap_or((fragment, ""));
        let is_cut = sum.len() < CHECKSUM_LENGTH;
        let mut faults = Vec::new();
        if is_cut {
            faults.push(format!("this link was cut off after {} characters", fragment.len()));
        } else if sum != checksum(body) {
            faults.push("this link was altered on its way here: its checksum does not match".into());
        }
        let field = |text: &str| {
            let mut rest = text.chars();
            Some((rest.next()?, unescaped(&rest.map(|c| if c == ',' { ' ' } else { c }).collect::<String>(), b'=')))
        };
        Ok(Self { puzzle, fields: body.split('.').skip(1).filter_map(field).collect(), is_cut, faults })
    }

    /// Reads a link that must be for `puzzle`.
    pub fn open<T>(link: &str, puzzle: Puzzle, read: fn(Self) -> Opened<Option<T>>) -> Opened<Option<T>> {
        let cause = match Self::new(link) {
            Ok(reader) if reader.puzzle == puzzle => return read(reader),
            Ok(_) => "this link is for the other puzzle".to_owned(),
            Err(cause) => cause,
        };
        Opened { content: None, damage: Some(sentence(&cause)) }
    }

    /// Drops the last word of a link that was cut, since it may be incomplete.
    pub fn drop_cut_word(&mut self) {
        if let Some((_, value)) = self.fields.last_mut().filter(|_| self.is_cut) {
            value.truncate(value.rfind([' ', '\n']).unwrap_or(0));
        }
    }

    pub fn take(&mut self, key: char) -> Option<String> {
        let place = self.fields.iter().position(|field| field.0 == key)?;
        Some(self.fields.remove(place).1)
    }

    /// Takes a field that `read` must understand. `what` names it if that fails.
    pub fn take_as<T>(&mut self, key: char, what: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(&self.take(key)?);
        if value.is_none() {
            self.fault(format!("its {what} cannot be read"));
        }
        value
    }

    pub fn fault(&mut self, fault: String) {
        self.faults.push(if self.faults.is_empty() { format!("this link is damaged: {fault}") } else { fault });
    }

    pub fn finish<T>(mut self, content: T) -> Opened<T> {
        if self.faults.is_empty() && !self.fields.is_empty() {
            self.faults
                .push("part of this link needs a newer version of Ringfold. Reload the page to update it".into());
        }
        let sentences: Vec<String> = self.faults.iter().map(|fault| sentence(fault)).collect();
        Opened { content, damage: (!sentences.is_empty()).then(|| sentences.join(" ")) }
    }
}

/// Decodes `marker` and two hexadecimal digits to a byte, and leaves all else as it is.
pub fn unescaped(text: &str, marker: u8) -> String {
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    while let [first, after @ ..] = rest {
        let digit = |at: usize| char::from(*after.get(at)?).to_digit(16);
        match (*first == marker, digit(0), digit(1)) {
            (true, Some(high), Some(low)) => {
                bytes.push((high * 16 + low) as u8);
                rest = &after[2..];
            }
            _ => {
                bytes.push(*first);
                rest = after;
            }
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The 32-bit FNV-1a hash, as its four lowest digits in base 36, lowest first.
fn checksum(text: &str) -> String {
    let hash = text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    (0..CHECKSUM_LENGTH as u32).filter_map(|place| char::from_digit(hash / 36u32.pow(place) % 36, 36)).collect()
}
