//! A statement may write several cells, as `fa[l] = fa[r] = fa[x] = root` does. Only what it leaves is judged.

use super::candidates::Access;
use super::pointers::Pointers;
use crate::recording::file::{Kind, Trace};
use crate::recording::values::Code;
use crate::union_find::Node;

/// No statement touches one array more often.
const MOST_ACCESSES: usize = 12;

/// The writes of the statement that the first access begins: those on its line, until one of them comes round again.
fn writes_of_statement(trace: &Trace, accesses: &[Access]) -> Vec<Access> {
    let line = trace.site(accesses[0].event).line;
    let on_line =
        accesses.iter().take(MOST_ACCESSES).take_while(|access| trace.site(access.event).line == line);
    let mut writes: Vec<Access> = Vec::new();
    for &write in on_line.filter(|access| trace.site(access.event).kind == Kind::Write) {
        if writes.iter().any(|earlier| trace.event(earlier.event).site == trace.event(write.event).site) {
            break;
        }
        writes.push(write);
    }
    writes
}

/// A statement with several writes that has yet to end.
pub struct Statement {
    pub last_event: u32,
    /// The index of its first operation.
    pub first_op: usize,
    /// The nodes that it writes and their parents, each with its root before the statement.
    roots_before: Vec<(Node, Node)>,
}

impl Statement {
    /// `None` if the first access is its statement's only write.
    pub fn begin(
        trace: &Trace,
        accesses: &[Access],
        node_of: impl Fn(Code) -> Option<Node>,
        pointers: &mut Pointers,
        first_op: usize,
    ) -> Option<Self> {
        let writes = writes_of_statement(trace, accesses);
        let last_event = writes[1..].last()?.event;
        let written = writes.iter().filter_map(|write| node_of(write.key));
        let nodes: Vec<Node> = written.flat_map(|node| [node, pointers.parent(node)]).collect();
        let roots_before = nodes.into_iter().map(|node| (node, pointers.root(node))).collect();
        Some(Self { last_event, first_op, roots_before })
    }

    /// Whether it has left no cycle, and the nodes that were in one set still are.
    pub fn keeps_sets(&self, pointers: &mut Pointers) -> bool {
        let roots: Vec<[Node; 2]> =
            self.roots_before.iter().map(|&(node, root)| [root, pointers.root(node)]).collect();
        let is_whole = |&[before, after]: &[Node; 2]| {
            !pointers.has_cycle(after) && roots.iter().all(|other| other[0] != before || other[1] == after)
        };
        roots.iter().all(is_whole)
    }
}
