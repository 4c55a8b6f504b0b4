//! Children, subtree sizes and true heights: a cache outside the journal.

use crate::games::Game;
use crate::union_find::{Forest, Node};
use std::ops::Range;

const NONE: u32 = u32::MAX;
/// The parent of a stone that is not on the board.
const ABSENT: u32 = u32::MAX - 1;

/// A patch cannot be done in slices, as a rebuild can.
const MOST_PATCH_WORK: usize = 200_000;

#[derive(Clone, Copy)]
struct Entry {
    /// `NONE` at a root.
    parent: Node,
    first_child: Node,
    /// Siblings.
    next: Node,
    previous: Node,
    nodes: u32,
    height: u32,
}

const LEAF: Entry =
    Entry { parent: ABSENT, first_child: NONE, next: NONE, previous: NONE, nodes: 1, height: 0 };

/// A rebuild that is under way. It makes two passes over the nodes.
struct Rebuild {
    to_attach: Range<Node>,
    to_total: Range<Node>,
    /// For each node, how many of its children have not passed their totals up.
    waiting: Vec<u32>,
}

#[derive(Default)]
pub struct Subtrees {
    entries: Vec<Entry>,
    /// The journal's cursor that this cache shows.
    cursor: Option<usize>,
    rebuild: Option<Rebuild>,
    pub sets: u32,
    pub lone: u32,
}

/// A parent as an entry has it.
fn entry_parent(node: Node, parent: Node, is_present: bool) -> Node {
    match parent {
        _ if !is_present => ABSENT,
        _ if parent == node => NONE,
        _ => parent,
    }
}

fn parent_in(forest: &Forest, game: &dyn Game, node: Node) -> Node {
    entry_parent(node, forest.parent(node), game.is_present(forest, node))
}

impl Subtrees {
    /// The subtrees of a parent array that has no cycle.
    pub fn of(parents: &[Node]) -> Self {
        let mut subtrees = Self::default();
        let rebuild = subtrees.start_rebuild(parents.len() as u32);
        subtrees.go_on(rebuild, &|node| entry_parent(node, parents[node as usize], true), u32::MAX);
        subtrees
    }

    /// Brings the cache to the forest as it is at `cursor`, and leaves the journal where it was.
    /// A rebuild stops after about `budget` nodes, returns false, and goes on in the next call.
    pub fn sync(&mut self, forest: &mut Forest, game: &dyn Game, cursor: usize, budget: u32) -> bool {
        if self.cursor == Some(cursor) && self.rebuild.is_none() {
            return true;
        }
        let actual = forest.cursor();
        forest.seek(cursor);
        if self.cursor != Some(cursor) {
            let whole_at = self.cursor.filter(|_| self.rebuild.is_none());
            if !whole_at.is_some_and(|from| self.patch(forest, game, from.min(cursor)..from.max(cursor))) {
                self.rebuild = Some(self.start_rebuild(game.nodes()));
            }
            self.cursor = Some(cursor);
        }
        let parent_of = |node| parent_in(forest, game, node);
        self.rebuild = self.rebuild.take().and_then(|rebuild| self.go_on(rebuild, &parent_of, budget));
        forest.seek(actual);
        self.rebuild.is_none()
    }

    /// False, and half done, once patching has cost more than a rebuild would.
    fn patch(&mut self, forest: &Forest, game: &dyn Game, writes: Range<usize>) -> bool {
        let mut budget = self.entries.len().min(MOST_PATCH_WORK) as isize + 256 - 4 * writes.len() as isize;
        let mut moved = Vec::new();
        // Detaching everything first means that no state in between has a cycle.
        for (_, node) in writes.filter_map(|write| forest.written_by(write)) {
            if budget < 0 {
                return false;
            }
            let parent = parent_in(forest, game, node);
            if self.entry(node).parent != parent {
                budget -= self.detach(node);
                moved.push((node, parent));
            }
        }
        for (node, parent) in moved {
            if budget < 0 {
                return false;
            }
            if self.entry(node).parent != parent {
                budget -= self.attach(node, parent);
            }
        }
        true
    }

    fn start_rebuild(&mut self, nodes: u32) -> Rebuild {
        self.entries.clear();
        self.entries.resize(nodes as usize, LEAF);
        self.sets = 0;
        self.lone = 0;
        Rebuild { to_attach: 0..nodes, to_total: 0..nodes, waiting: vec![0; nodes as usize] }
    }

    /// Returns what is left to do, if anything.
    fn go_on(
        &mut self,
        mut rebuild: Rebuild,
        parent_of: &impl Fn(Node) -> Node,
        budget: u32,
    ) -> Option<Rebuild> {
        let Rebuild { to_attach, to_total, waiting } = &mut rebuild;
        let spare = (budget as usize).saturating_sub(to_attach.len());
        for node in to_attach.take(budget as usize) {
            let parent = parent_of(node);
            self.entry_mut(node).parent = parent;
            if parent < ABSENT {
                waiting[parent as usize] += 1;
                self.add_child(node, parent);
            }
        }
        // Leaves first: a node passes its totals up once all its children have.
        for mut node in to_total.take(spare) {
            while waiting[node as usize] == 0 {
                waiting[node as usize] = NONE;
                let Entry { parent, nodes, height, .. } = self.entry(node);
                if parent >= ABSENT {
                    self.count_root(node, 1);
                    break;
                }
                let above = self.entry_mut(parent);
                above.nodes += nodes;
                above.height = above.height.max(height + 1);
                waiting[parent as usize] -= 1;
                node = parent;
            }
        }
        (!rebuild.to_total.is_empty()).then_some(rebuild)
    }

    fn entry(&self, node: Node) -> Entry {
        self.entries[node as usize]
    }

    fn entry_mut(&mut self, node: Node) -> &mut Entry {
        &mut self.entries[node as usize]
    }

    fn count_root(&mut self, node: Node, change: i32) {
        let entry = self.entry(node);
        if entry.parent == NONE {
            self.sets = self.sets.wrapping_add_signed(change);
            self.lone = self.lone.wrapping_add_signed(change * i32::from(entry.first_child == NONE));
        }
    }

    fn set_parent(&mut self, node: Node, parent: Node) {
        self.count_root(node, -1);
        self.entry_mut(node).parent = parent;
        self.count_root(node, 1);
    }

    fn add_child(&mut self, node: Node, parent: Node) {
        let next = std::mem::replace(&mut self.entry_mut(parent).first_child, node);
        self.entry_mut(node).next = next;
        self.entry_mut(node).previous = NONE;
        if next != NONE {
            self.entry_mut(next).previous = node;
        }
    }

    /// Hangs a root under `parent`, and returns the work done.
    fn attach(&mut self, node: Node, parent: Node) -> isize {
        self.set_parent(node, parent);
        if parent >= ABSENT {
            return 1;
        }
        self.count_root(parent, -1);
        self.add_child(node, parent);
        self.count_root(parent, 1);
        let Entry { nodes, mut height, .. } = self.entry(node);
        let mut above = parent;
        let mut work = 1;
        while above < ABSENT {
            let entry = self.entry_mut(above);
            height = entry.height.max(height + 1);
            entry.nodes += nodes;
            entry.height = height;
            above = entry.parent;
            work += 1;
        }
        work
    }

    /// Makes a node a root, and returns the work done.
    fn detach(&mut self, node: Node) -> isize {
        let Entry { parent, next, previous, nodes, mut height, .. } = self.entry(node);
        self.set_parent(node, NONE);
        if parent >= ABSENT {
            return 1;
        }
        self.count_root(parent, -1);
        if previous == NONE {
            self.entry_mut(parent).first_child = next;
        } else {
            self.entry_mut(previous).next = next;
        }
        if next != NONE {
            self.entry_mut(next).previous = previous;
        }
        self.count_root(parent, 1);
        let mut above = parent;
        let mut work = 1;
        let mut was_tallest = true;
        while above < ABSENT {
            let old = self.entry(above).height;
            let mut new = old;
            if was_tallest && height + 1 == old {
                new = 0;
                let mut children = self.children(above);
                while new < old
                    && let Some(child) = children.next()
                {
                    new = new.max(self.height(child) + 1);
                    work += 1;
                }
            }
            was_tallest = new < old;
            height = old;
            let entry = self.entry_mut(above);
            entry.nodes -= nodes;
            entry.height = new;
            above = entry.parent;
            work += 1;
        }
        work
    }

    pub fn nodes(&self) -> u32 {
        self.entries.len() as u32
    }

    pub fn is_present(&self, node: Node) -> bool {
        node < self.nodes() && self.entry(node).parent != ABSENT
    }

    pub fn is_root(&self, node: Node) -> bool {
        self.entry(node).parent == NONE
    }

    pub fn parent(&self, node: Node) -> Option<Node> {
        Some(self.entry(node).parent).filter(|&parent| parent < ABSENT)
    }

    /// In no fixed order.
    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        let some = |node| Some(node).filter(|&node| node != NONE);
        std::iter::successors(some(self.entry(node).first_child), move |&child| some(self.entry(child).next))
    }

    /// The nodes in a subtree, its top included.
    pub fn subtree_size(&self, node: Node) -> u32 {
        self.entry(node).nodes
    }

    pub fn height(&self, node: Node) -> u32 {
        self.entry(node).height
    }
}
