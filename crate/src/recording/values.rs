//! The keys and values of a recording. Each is one number, so that equal values compare equal.

use serde::Deserialize;

/// Twice a small integer, or else twice the index of an entry, plus one.
pub type Code = i32;

/// A cell that does not exist, or that the recording has not shown. No entry has this index.
pub const ABSENT: Code = -1;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Absent,
    Text(String),
    /// An integer that is too large for a code.
    Integer(String),
    /// As the language writes it, such as `None` or `2.5`.
    Other(String),
    Tuple(Vec<Code>),
    /// The index of a container.
    Object(u32),
}

pub fn integer(code: Code) -> Option<i32> {
    (code % 2 == 0).then_some(code / 2)
}
