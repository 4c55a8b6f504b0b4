//! Strings without `format!` and without indexing, whose machinery and messages would be 4 kB of the packed wasm.

use std::slice::SliceIndex;

pub trait Part {
    /// What indexing would give, or nothing where it would panic.
    fn part(&self, range: impl SliceIndex<str, Output = str>) -> &str;
}

impl Part for str {
    fn part(&self, range: impl SliceIndex<str, Output = str>) -> &str {
        let part = self.get(range);
        debug_assert!(part.is_some());
        part.unwrap_or_default()
    }
}

/// In decimal, with zeros in front up to `width`.
pub fn padded(mut number: u64, width: usize) -> String {
    let mut text = String::new();
    while number > 0 || text.len() < width {
        text.insert(0, char::from(b'0' + (number % 10) as u8));
        number /= 10;
    }
    text
}

pub fn digits(number: impl Into<i64>) -> String {
    let number = number.into();
    joined(&[if number < 0 { "-" } else { "" }, &padded(number.unsigned_abs(), 1)])
}

pub fn joined(parts: &[&str]) -> String {
    let mut text = String::new();
    for part in parts {
        text.push_str(part);
    }
    text
}

/// For an ASCII character, without the substring search that `str::contains` brings along.
pub fn has(text: &str, character: u8) -> bool {
    text.as_bytes().contains(&character)
}
