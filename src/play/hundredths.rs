//! Decimals such as 1.25, as exact hundredths. Speeds and angles need no more, and the standard library's
//! reading and printing of floats would add a fifth to a bare figure's download.

/// Digits after the second are dropped.
pub fn read(text: &str) -> Option<i32> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let is_number = digits.len() > usize::from(digits.contains('.'))
        && whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    let padded: String = whole.chars().chain(fraction.chars().chain(['0', '0']).take(2)).collect();
    padded.parse::<i32>().ok().filter(|_| is_number).map(|hundredths| sign * hundredths)
}

pub fn write(hundredths: u16) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100).trim_end_matches('0').trim_end_matches('.').to_owned()
}
