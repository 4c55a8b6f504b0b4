//! A program's nodes as numbers or pairs of them, which may stand for the points of a board.

use super::rules::Replay;
use crate::recording::analysis::Effect;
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

fn key_of(trace: &Trace, code: Code) -> Key {
    let number = |code: Code| integer(code).map(i64::from);
    let pair = || match trace.entry(code)? {
        Entry::Tuple(parts) if parts.len() == 2 => Some(Key::Pair(number(parts[0])?, number(parts[1])?)),
        _ => None,
    };
    number(code).map(Key::Number).or_else(pair).unwrap_or(Key::Other)
}

impl Replay {
    fn key(&self, node: Node) -> Key {
        key_of(&self.analysis.recording.trace, self.own().history.nodes.keys[node as usize])
    }

    pub fn nodes_by_key(&self) -> HashMap<Key, Node> {
        let nodes = self.analysis.forests.get(self.index).map_or(0, |own| own.history.given.len());
        (0..nodes as Node).map(|node| (self.key(node), node)).collect()
    }

    /// The node that each union moves, rightly or not, and its new parent.
    pub fn unions(&self) -> Vec<[Key; 2]> {
        let ops = self.analysis.forests.get(self.index).into_iter().flat_map(|own| &own.history.ops);
        let unions = ops.filter(|op| op.writes(Effect::Link) || op.writes(Effect::Leave));
        unions.map(|op| [op.node, op.to].map(|node| self.key(node))).collect()
    }
}
