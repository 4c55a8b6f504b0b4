//! A program's nodes as numbers or pairs of them, which may stand for the points of a board.

use super::history::History;
use super::pointers::Effect;
use crate::recording::file::Trace;
use crate::recording::values::{Code, Entry, integer};
use crate::union_find::Node;
use foldhash::HashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Number(i64),
    Pair(i64, i64),
    Other,
}

pub fn key_of(trace: &Trace, code: Code) -> Key {
    let number = |code: Code| integer(code).map(i64::from);
    let pair = || match trace.entry(code)? {
        Entry::Tuple(parts) if parts.len() == 2 => Some(Key::Pair(number(parts[0])?, number(parts[1])?)),
        _ => None,
    };
    number(code).map(Key::Number).or_else(pair).unwrap_or(Key::Other)
}

impl History {
    pub fn nodes_by_key(&self, trace: &Trace) -> HashMap<Key, Node> {
        self.nodes.keys.iter().map(|&code| key_of(trace, code)).zip(0..).collect()
    }

    /// The node that each union moves, rightly or not, and its new parent.
    pub fn unions(&self, trace: &Trace) -> Vec<[Key; 2]> {
        let unions = self.ops.iter().filter(|op| op.writes(Effect::Link) || op.writes(Effect::Leave));
        unions.map(|op| [op.node, op.to].map(|node| key_of(trace, self.nodes.keys[node as usize]))).collect()
    }
}
