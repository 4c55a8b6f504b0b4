//! Which of a case's keys and values are nodes, and which values only mark a root.

use super::candidates::Access;
use crate::games::recording::file::{Kind, Trace};
use crate::games::recording::values::{ABSENT, Code, Entry, integer};
use crate::union_find::Node;
use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

/// An array may have so many more cells than twice those in use, and still be drawn whole.
const SPARE_CELLS: usize = 16;

pub struct Nodes {
    /// Numbers come in order, and other keys as they first appear.
    pub keys: Vec<Code>,
    by_key: HashMap<Code, Node>,
    is_zero_a_node: bool,
}

/// A cell that holds 0 is a root, unless other roots are written otherwise and 0 is in use.
fn is_zero_a_node(trace: &Trace, accesses: &[Access]) -> bool {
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
        let could_be_node = |value: Code| match integer(value) {
            Some(number) => number > 0 || (number == 0 && is_zero_a_node),
            None => !matches!(trace.entry(value), None | Some(Entry::Other(_))),
        };
        // Each key, and whether the program does more with it than to make it a root.
        let mut keys = IndexMap::<Code, bool, RandomState>::default();
        for &Access { event, key, value } in accesses {
            let kind = trace.site(event).kind;
            let points = value != key && could_be_node(value);
            if kind == Kind::Clear || (kind == Kind::Cell && value == 0 && key != 0) {
                continue;
            }
            *keys.entry(key).or_default() |= kind == Kind::Read || (points && kind != Kind::Cell);
            if points && matches!(kind, Kind::Write | Kind::Update) {
                keys.insert(value, true);
            }
        }
        let is_whole = keys.len() <= 2 * keys.values().filter(|&&is_used| is_used).count() + SPARE_CELLS;
        let mut keys: Vec<Code> =
            keys.into_iter().filter(|&(_, is_used)| is_used || is_whole).map(|(key, _)| key).collect();
        if keys.iter().all(|&key| integer(key).is_some()) {
            keys.sort_unstable();
        }
        Self { by_key: keys.iter().copied().zip(0..).collect(), keys, is_zero_a_node }
    }

    pub fn node(&self, key: Code) -> Option<Node> {
        self.by_key.get(&key).copied()
    }

    /// The node that a cell with this value points at, which at a root is the cell's own.
    pub fn parent(&self, node: Node, value: Code) -> Node {
        let is_mark = value == ABSENT || (value == 0 && !self.is_zero_a_node);
        self.node(value).filter(|_| !is_mark).unwrap_or(node)
    }
}
