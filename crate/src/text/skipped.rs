//! The parts of a text that are not read as data. The user is told of each.

use super::source::Source;
use super::word::{Word, trimmed};
use serde::Serialize;
use std::ops::Range;

const MOST_REPORTED: usize = 100;

/// What a part of the text was taken to be.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum NotData {
    /// Text before, between or after the inputs, such as a problem's statement and its output.
    Surroundings,
    Title,
    /// A table's header, with the names of the columns that are read.
    Header {
        columns: Vec<String>,
    },
}

#[derive(Clone)]
pub struct Skipped {
    pub what: NotData,
    pub bytes: Range<usize>,
}

/// Lines that were not read as data, counted from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SkippedLines {
    pub what: NotData,
    pub first: u32,
    pub last: u32,
}

impl Skipped {
    /// The text around these inputs, which are in order. A line that also holds some input does not count.
    pub fn around(text: &str, inputs: impl IntoIterator<Item = Range<usize>>) -> Vec<Self> {
        let mut skipped = Vec::new();
        let mut from = 0;
        for input in inputs.into_iter().chain(std::iter::once(text.len()..text.len())) {
            let gap = &text[from..input.start];
            let starts_line = text[..from].trim_end_matches(' ').chars().last().is_none_or(is_line_break);
            let ends_line =
                text[input.start..].trim_start_matches(' ').chars().next().is_none_or(is_line_break);
            let start = if starts_line { 0 } else { gap.find(is_line_break).unwrap_or(gap.len()) };
            let end = if ends_line { gap.len() } else { gap.rfind(is_line_break).unwrap_or(0) };
            skipped.extend(Self::new(NotData::Surroundings, text, from + start..from + end.max(start)));
            from = input.end;
        }
        skipped
    }

    /// `None` if these bytes of the text are blank.
    pub fn new(what: NotData, text: &str, bytes: Range<usize>) -> Option<Self> {
        let Word { text, start } = trimmed(&text[bytes.clone()], bytes.start);
        (!text.is_empty()).then(|| Self { what, bytes: start..start + text.len() })
    }

    /// The lines of the first of these parts.
    pub fn lines(parts: &[Self], source: &Source) -> Vec<SkippedLines> {
        let lines = |Self { what, bytes }: &Self| SkippedLines {
            what: what.clone(),
            first: source.line(bytes.start),
            last: source.line(bytes.end),
        };
        parts.iter().take(MOST_REPORTED).map(lines).collect()
    }
}

pub fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r')
}
