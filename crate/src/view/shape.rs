//! Children, subtree sizes and true heights: a cache outside the journal.

use crate::forest::{Forest, Node};
use crate::games::Game;

const NONE: u32 = u32::MAX;
/// The parent of a stone that is not on the board.
const ABSENT: u32 = u32::MAX - 1;

#[derive(Clone, Copy)]
struct Twig {
    /// `NONE` at a root.
    parent: Node,
    first_child: Node,
    next: Node,
    previous: Node,
    nodes: u32,
    height: u32,
}

const LEAF: Twig =
    Twig { parent: ABSENT, first_child: NONE, next: NONE, previous: NONE, nodes: 1, height: 0 };

#[derive(Default)]
pub struct Shape {
    twigs: Vec<Twig>,
    /// The journal's cursor that this shape shows.
    cursor: Option<usize>,
    pub sets: u32,
    pub lone: u32,
}

fn parent_in(forest: &Forest, game: &dyn Game, node: Node) -> Node {
    match forest.parent(node) {
        _ if !game.is_present(forest, node) => ABSENT,
        parent if parent == node => NONE,
        parent => parent,
    }
}

impl Shape {
    /// Brings the shape to the forest as it is at `cursor`, and leaves the journal where it was.
    pub fn sync(&mut self, forest: &mut Forest, game: &dyn Game, cursor: usize) {
        if self.cursor == Some(cursor) {
            return;
        }
        let actual = forest.journal.cursor();
        forest.journal.seek(cursor);
        let patched =
            self.cursor.is_some_and(|from| self.patch(forest, game, from.min(cursor)..from.max(cursor)));
        if !patched {
            self.rebuild(forest, game);
        }
        forest.journal.seek(actual);
        self.cursor = Some(cursor);
    }

    /// False, and half done, once patching has cost more than a rebuild would.
    fn patch(&mut self, forest: &Forest, game: &dyn Game, entries: std::ops::Range<usize>) -> bool {
        let mut budget = self.twigs.len() as isize + 256 - 4 * entries.len() as isize;
        let mut moved = Vec::new();
        // Detaching everything first means that no state in between has a cycle.
        for (node, _) in entries.filter_map(|entry| forest.written_by(entry)) {
            if budget < 0 {
                return false;
            }
            let parent = parent_in(forest, game, node);
            if self.twig(node).parent != parent {
                budget -= self.detach(node);
                moved.push((node, parent));
            }
        }
        for (node, parent) in moved {
            if budget < 0 {
                return false;
            }
            if self.twig(node).parent != parent {
                budget -= self.attach(node, parent);
            }
        }
        true
    }

    fn rebuild(&mut self, forest: &Forest, game: &dyn Game) {
        let nodes = game.nodes();
        self.twigs.clear();
        self.twigs.resize(nodes as usize, LEAF);
        (self.sets, self.lone) = (0, 0);
        // Leaves first: a node passes its totals up once all its children have. `waiting` counts those yet to.
        let waiting = &mut vec![0_u32; nodes as usize][..];
        for node in 0..nodes {
            let parent = parent_in(forest, game, node);
            self.twig_mut(node).parent = parent;
            if parent < ABSENT {
                waiting[parent as usize] += 1;
                self.enlist(node, parent);
            }
        }
        for mut node in 0..nodes {
            while waiting[node as usize] == 0 {
                waiting[node as usize] = NONE;
                let Twig { parent, nodes, height, .. } = self.twig(node);
                if parent >= ABSENT {
                    self.count_root(node, 1);
                    break;
                }
                let above = self.twig_mut(parent);
                (above.nodes, above.height) = (above.nodes + nodes, above.height.max(height + 1));
                waiting[parent as usize] -= 1;
                node = parent;
            }
        }
    }

    #[inline(always)]
    fn twig(&self, node: Node) -> Twig {
        self.twigs.as_slice()[node as usize]
    }

    #[inline(always)]
    fn twig_mut(&mut self, node: Node) -> &mut Twig {
        &mut self.twigs.as_mut_slice()[node as usize]
    }

    fn count_root(&mut self, node: Node, change: i32) {
        let twig = self.twig(node);
        if twig.parent == NONE {
            self.sets = self.sets.wrapping_add_signed(change);
            self.lone = self.lone.wrapping_add_signed(change * i32::from(twig.first_child == NONE));
        }
    }

    fn set_parent(&mut self, node: Node, parent: Node) {
        self.count_root(node, -1);
        self.twig_mut(node).parent = parent;
        self.count_root(node, 1);
    }

    #[inline(always)]
    fn enlist(&mut self, node: Node, parent: Node) {
        let next = std::mem::replace(&mut self.twig_mut(parent).first_child, node);
        (self.twig_mut(node).next, self.twig_mut(node).previous) = (next, NONE);
        if next != NONE {
            self.twig_mut(next).previous = node;
        }
    }

    /// Hangs a root under `parent`, and returns the work done.
    fn attach(&mut self, node: Node, parent: Node) -> isize {
        self.set_parent(node, parent);
        if parent >= ABSENT {
            return 1;
        }
        self.count_root(parent, -1);
        self.enlist(node, parent);
        self.count_root(parent, 1);
        let Twig { nodes, mut height, .. } = self.twig(node);
        let (mut above, mut work) = (parent, 1);
        while above < ABSENT {
            let twig = self.twig_mut(above);
            height = twig.height.max(height + 1);
            (twig.nodes, twig.height) = (twig.nodes + nodes, height);
            (above, work) = (twig.parent, work + 1);
        }
        work
    }

    /// Makes a node a root, and returns the work done.
    fn detach(&mut self, node: Node) -> isize {
        let Twig { parent, next, previous, nodes, mut height, .. } = self.twig(node);
        self.set_parent(node, NONE);
        if parent >= ABSENT {
            return 1;
        }
        self.count_root(parent, -1);
        *if previous == NONE {
            &mut self.twig_mut(parent).first_child
        } else {
            &mut self.twig_mut(previous).next
        } = next;
        if next != NONE {
            self.twig_mut(next).previous = previous;
        }
        self.count_root(parent, 1);
        let (mut above, mut work, mut was_tallest) = (parent, 1, true);
        while above < ABSENT {
            let old = self.twig(above).height;
            let mut new = old;
            if was_tallest && height + 1 == old {
                new = 0;
                let mut children = self.children(above);
                while new < old
                    && let Some(child) = children.next()
                {
                    (new, work) = (new.max(self.height(child) + 1), work + 1);
                }
            }
            (was_tallest, height) = (new < old, old);
            let twig = self.twig_mut(above);
            (twig.nodes, twig.height) = (twig.nodes - nodes, new);
            (above, work) = (twig.parent, work + 1);
        }
        work
    }

    pub fn nodes(&self) -> u32 {
        self.twigs.len() as u32
    }

    pub fn is_present(&self, node: Node) -> bool {
        node < self.nodes() && self.twig(node).parent != ABSENT
    }

    pub fn is_root(&self, node: Node) -> bool {
        self.twig(node).parent == NONE
    }

    pub fn parent(&self, node: Node) -> Option<Node> {
        Some(self.twig(node).parent).filter(|&parent| parent < ABSENT)
    }

    /// In no fixed order.
    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        let some = |node| Some(node).filter(|&node| node != NONE);
        std::iter::successors(some(self.twig(node).first_child), move |&child| some(self.twig(child).next))
    }

    /// The nodes in a subtree, its top included.
    pub fn weight(&self, node: Node) -> u32 {
        self.twig(node).nodes
    }

    pub fn height(&self, node: Node) -> u32 {
        self.twig(node).height
    }
}
