//! What a move came to.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::FromRepr)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Plain,
    Linked,
    Cycle,
    Capture,
    /// A claim that contradicts the earlier ones.
    Lie,
    Reply,
    /// It joins the top of a board to the bottom.
    Through,
    /// A mistaken program stops here, at an index outside its array.
    Crash,
    /// A user's program splits a set, makes a cycle or fails here.
    Fault,
}

/// A verdict and, for a reply, a value. Packed, because the timeline keeps one for every move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome(i32);

impl Outcome {
    pub fn reply(value: i32) -> Self {
        Self::with_value(Verdict::Reply, value)
    }

    pub fn with_value(verdict: Verdict, value: i32) -> Self {
        Self(value << 4 | verdict as i32)
    }

    pub fn verdict(self) -> Verdict {
        Verdict::from_repr((self.0 & 15) as usize).unwrap_or(Verdict::Fault)
    }

    pub fn value(self) -> i32 {
        self.0 >> 4
    }
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Self {
        Self(verdict as i32)
    }
}

/// One line for each reply among `outcomes`.
pub fn reply_lines(outcomes: &[Outcome], spell: impl Fn(i32) -> String) -> String {
    let replies = outcomes.iter().filter(|outcome| outcome.verdict() == Verdict::Reply);
    let mut lines: String = replies.map(|outcome| spell(outcome.value()) + "\n").collect();
    lines.pop();
    lines
}
