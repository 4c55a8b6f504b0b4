//! What the keys and values of a recording stand for, and how they are written.

use super::file::Trace;
use super::values::{ABSENT, Code, Entry, integer};

/// A tuple may hold itself, so a label goes only so deep and so wide.
const DEEPEST_LABEL: u32 = 2;
const MOST_PARTS: usize = 4;
const LONGEST_TEXT: usize = 200;

impl Trace {
    pub fn entry(&self, code: Code) -> Option<&Entry> {
        self.values.get((code >> 1) as usize).filter(|_| code % 2 != 0)
    }

    /// An object stands for the key that it is kept under, so `nodes[3]` and `3` are one node.
    pub fn plain(&self, code: Code) -> Code {
        match self.entry(code) {
            Some(Entry::Absent) => ABSENT,
            Some(&Entry::Object(index)) => {
                self.containers[index as usize].within.map_or(code, |[_, key]| key)
            }
            _ => code,
        }
    }

    pub fn is_number(&self, code: Code) -> bool {
        code % 2 == 0 || matches!(self.entry(code), Some(Entry::Integer(_)))
    }

    pub fn label(&self, code: Code) -> String {
        self.label_within(code, DEEPEST_LABEL)
    }

    fn label_within(&self, code: Code, depth: u32) -> String {
        let code = self.plain(code);
        match (integer(code), self.entry(code)) {
            (Some(number), _) => number.to_string(),
            (_, Some(Entry::Text(text) | Entry::Integer(text) | Entry::Other(text))) => {
                text.chars().take(LONGEST_TEXT).collect()
            }
            (_, Some(Entry::Tuple(parts))) if depth > 0 => {
                let labels = parts.iter().take(MOST_PARTS).map(|&part| self.label_within(part, depth - 1));
                format!("({})", labels.collect::<Vec<_>>().join(", "))
            }
            (_, Some(Entry::Tuple(_) | Entry::Object(_))) => "…".into(),
            _ => "·".into(),
        }
    }
}
