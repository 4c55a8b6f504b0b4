//! Which of a case's keys and values are nodes, and which values only mark a root.

use super::candidates::Access;
use super::key_map::KeyMap;
use crate::recording::file::{Kind, Trace};
use crate::recording::values::{ABSENT, Code, Entry, integer};
use crate::sorting::{key_of_pair, sort_by_key};
use crate::union_find::Node;

/// An array may have so many more cells than twice those in use, and still be drawn whole.
const SPARE_CELLS: usize = 16;

pub struct Nodes {
    /// Numbers and pairs of them come in order, and other keys as they first appear.
    pub keys: Vec<Code>,
    by_key: KeyMap,
    pub is_zero_a_node: bool,
}

/// A cell that holds 0 is a root, unless other roots are written otherwise and 0 is in use.
pub fn is_zero_a_node(trace: &Trace, accesses: &[Access]) -> bool {
    let is_other_root = |access: &Access| {
        access.value != 0 && (access.value == access.key || integer(access.value).is_none_or(|n| n < 0))
    };
    let uses_zero = |access: &Access| match trace.site(access.event).kind {
        Kind::Read => access.key == 0,
        Kind::Write => access.value == 0 && access.key != 0,
        _ => false,
    };
    accesses.iter().any(is_other_root) && accesses.iter().any(uses_zero)
}

impl Nodes {
    pub fn of(trace: &Trace, accesses: &[Access]) -> Self {
        let is_zero_a_node = is_zero_a_node(trace, accesses);
        // Where a root has a cell, a key that has none is no node.
        let has_marked_roots = accesses.iter().any(|access| access.value == access.key && access.value != 0);
        let could_be_node = |value: Code| match integer(value) {
            Some(number) => number > 0 || (number == 0 && is_zero_a_node),
            None => !matches!(trace.entry(value), None | Some(Entry::Other(_))),
        };
        let mut keys = Vec::new();
        let mut uses = KeyMap::for_accesses(accesses.len());
        // A key is in use if the program does more with it than to make it a root.
        let mut note = |key: Code, is_used: bool| {
            let before = uses.get(key);
            keys.extend(before.is_none().then_some(key));
            uses.insert(key, before.unwrap_or(0) | i32::from(is_used));
        };
        for &Access { event, key, value } in accesses {
            let kind = trace.site(event).kind;
            let points = value != key && could_be_node(value);
            let is_blank =
                (kind == Kind::Cell && value == 0 && key != 0) || (value == ABSENT && has_marked_roots);
            if kind == Kind::Clear || is_blank {
                continue;
            }
            note(key, kind == Kind::Read || (points && kind != Kind::Cell));
            if points && matches!(kind, Kind::Write | Kind::Update) {
                note(value, true);
            }
        }
        let is_used = |key: &Code| uses.get(*key) == Some(1);
        if keys.len() > 2 * keys.iter().copied().filter(is_used).count() + SPARE_CELLS {
            keys.retain(is_used);
        }
        let numbers_of = |&key: &Code| match trace.entry(key) {
            Some(Entry::Tuple(parts)) => Some([integer(*parts.first()?)?, integer(*parts.last()?)?]),
            _ => Some([integer(key)?, 0]),
        };
        if keys.iter().all(|key| numbers_of(key).is_some()) {
            let from_lowest = |numbers: [i32; 2]| numbers.map(|number| number.abs_diff(i32::MIN));
            sort_by_key(&mut keys, |key| numbers_of(key).map(from_lowest).map_or(0, key_of_pair));
        }
        let mut by_key = KeyMap::for_accesses(accesses.len());
        keys.iter().zip(0..).for_each(|(&key, node)| by_key.insert(key, node));
        Self { keys, by_key, is_zero_a_node }
    }

    pub fn node(&self, key: Code) -> Option<Node> {
        self.by_key.get(key).map(|node| node as Node)
    }

    /// The node that a cell with this value points at, which at a root is the cell's own.
    pub fn parent(&self, node: Node, value: Code) -> Node {
        let is_mark = value == ABSENT || (value == 0 && !self.is_zero_a_node);
        self.node(value).filter(|_| !is_mark).unwrap_or(node)
    }
}
