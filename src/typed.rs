//! Text as people type and paste it, and places in it.

use std::ops::Range;

/// The ASCII character that `c` stands in for, or `c` itself. Invisible characters become spaces.
pub fn plain(c: char) -> char {
    match c {
        '`' | '´' | '‘' | '’' | '‚' | '‛' | '′' | '‵' | 'ʹ' | 'ʻ' | 'ʼ' | 'ʽ' | 'ˈ' | 'ˊ' | 'ˋ' | '΄' | '׳' | 'ꞌ'
        | '❜' => '\'',
        '‐'..='―' | '−' | '⁃' | '⁻' | '₋' | '˗' | '﹘' | '﹣' | '➖' | '─' | '━' | '═' | 'ー' => {
            '-'
        }
        '∗' | '⁎' | '﹡' | '٭' | '⋆' | '★' | '☆' | '✱'..='✽' | '❉'..='❋' | '⚹' => '*',
        '⁺' | '₊' | '﹢' | '➕' => '+',
        '│' | '┃' | '║' | '¦' | '∣' => '|',
        '┌'..='╋' | '╒'..='╰' => '+',
        '⁄' | '∕' => '/',
        '“' | '”' | '„' => '"',
        '。' => '.',
        '、' => ',',
        '×' => 'x',
        '²' => '2',
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' | '\u{a0}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{1680}' | '\u{180e}' | '\u{2000}'..='\u{200f}' => ' ',
        '\u{202a}'..='\u{202f}' | '\u{205f}'..='\u{206f}' | '\u{3000}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => ' ',
        _ => c,
    }
}

/// As much of `text` as a message could quote. A cut is marked, and is between words where there are any.
pub fn beginning(text: &str) -> String {
    let Some((cut, _)) = text.char_indices().nth(100) else { return text.to_owned() };
    // Japanese has few spaces, and the last one can be far back.
    let space = text[..cut].rfind(char::is_whitespace).filter(|&space| space > cut / 2);
    format!("{}…", &text[..space.unwrap_or(cut)])
}

/// One character of a text, made [`plain`], with the bytes that it came from.
#[derive(Clone, Copy, Debug)]
pub struct Letter {
    pub plain: char,
    pub start: usize,
    pub end: usize,
}

pub fn letters(text: &str) -> Vec<Letter> {
    text.char_indices().map(|(start, c)| Letter { plain: plain(c), start, end: start + c.len_utf8() }).collect()
}

/// The bytes that `letters` cover.
pub fn span(letters: &[Letter]) -> Range<usize> {
    letters.first().map_or(0, |first| first.start)..letters.last().map_or(0, |last| last.end)
}

/// Where JavaScript, which counts UTF-16 units, finds the byte `offset` of `text`.
pub fn utf16_offset(text: &str, offset: usize) -> usize {
    text[..offset].encode_utf16().count()
}

/// The byte of `text` that JavaScript, which counts UTF-16 units, calls `offset`.
pub fn byte_offset(text: &str, offset: usize) -> usize {
    let mut units = 0;
    for (at, c) in text.char_indices() {
        if units >= offset {
            return at;
        }
        units += c.len_utf16();
    }
    text.len()
}
