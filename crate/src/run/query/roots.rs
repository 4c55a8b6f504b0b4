//! Roots for many nodes at once.

use crate::union_find::{Forest, Node};

const LONG_PATH: usize = 16;

/// Finds roots without compressing. Long paths are remembered, or a chain would cost its length for each node in view.
pub struct Roots<'a> {
    forest: &'a Forest,
    /// Empty until a path is long.
    known: Vec<Option<Node>>,
}

impl<'a> Roots<'a> {
    pub fn new(forest: &'a Forest) -> Self {
        Self { forest, known: Vec::new() }
    }

    pub fn of(&mut self, start: Node) -> Node {
        let mut node = start;
        let mut hops = 0;
        let root = loop {
            let parent = self.forest.parent(node);
            match self.known.get(node as usize) {
                _ if parent == node => break node,
                Some(&Some(root)) => break root,
                _ => (node, hops) = (parent, hops + 1),
            }
        };
        if hops > LONG_PATH {
            self.known.resize(self.forest.nodes() as usize, None);
            for node in self.forest.ancestry(start).take(hops) {
                self.known[node as usize] = Some(root);
            }
        }
        root
    }
}
