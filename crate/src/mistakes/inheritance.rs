//! `no-reset`: the parents that one case leaves to the next.

use crate::text::{Family, Format};
use crate::union_find::{Forest, Node};

/// As long as the largest case so far.
#[derive(Clone, Default)]
pub struct Inheritance {
    parents: Vec<Node>,
}

impl Inheritance {
    /// Gives a fresh forest these parents. A case may have fewer nodes than the last, and then points at none beyond them.
    pub fn hand_to(&mut self, forest: &mut Forest, nodes: u32, format: Format) {
        for node in 0..nodes.min(self.parents.len() as u32) {
            let parent = self.parent_among(nodes, node, format);
            if parent != node {
                forest.set_parent(node, parent);
                forest.set_size(parent, forest.size(parent));
            }
        }
    }

    /// A root beyond the case hands its set to the first node that reaches it. In Go such a node would be a
    /// stone that is never placed, so there the pointer is dropped.
    fn parent_among(&mut self, nodes: u32, node: Node, format: Format) -> Node {
        let mut above = self.parents[node as usize];
        if above >= nodes && format.family() == Family::Go {
            return node;
        }
        let mut passed = Vec::new();
        while above >= nodes {
            passed.push(above);
            above = Some(self.parents[above as usize]).filter(|&next| next != above).unwrap_or(node);
        }
        for moved in passed.into_iter().chain([node]) {
            self.parents[moved as usize] = above;
        }
        above
    }

    pub fn take_from(&mut self, forest: &Forest, nodes: u32, format: Format) {
        let kept = if format.family() == Family::Go { 0 } else { self.parents.len() };
        self.parents.resize(kept.max(nodes as usize), 0);
        (0..nodes).for_each(|node| self.parents[node as usize] = forest.parent(node));
    }
}
