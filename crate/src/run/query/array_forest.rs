//! Any parent array as a forest that pictures can draw, even if its pointers go round.

use super::fold::{Item, Room};
use super::nodes::NodeInfo;
use crate::run::subtrees::Subtrees;
use crate::union_find::Node;

/// Answers the same questions about a forest as a [`Run`](crate::Run) does. A cycle hangs from one of its nodes,
/// which stands as the root of its tree and keeps its own pointer.
///
/// ```
/// let forest = rootward::query::ArrayForest::new(vec![1, 2, 0, 3]);
/// let top = forest.describe(&[0])[0];
/// assert_eq!((top.root, top.parent, top.size, forest.sets()), (Some(0), 1, 3, 2));
/// ```
pub struct ArrayForest {
    parents: Vec<Node>,
    roots: Vec<Node>,
    subtrees: Subtrees,
}

/// Each node's root. The root of a cycle is the first of its nodes that a climb reaches twice.
pub(crate) fn roots_of(parents: &[Node]) -> Vec<Node> {
    let mut roots = vec![None; parents.len()];
    let mut is_passed = vec![false; parents.len()];
    for start in 0..parents.len() {
        let mut path = Vec::new();
        let mut node = start;
        while !std::mem::replace(&mut is_passed[node], true) {
            path.push(node);
            node = parents[node] as usize;
        }
        let root = roots[node].or(Some(node as Node));
        path.into_iter().for_each(|passed| roots[passed] = root);
    }
    roots.into_iter().flatten().collect()
}

impl ArrayForest {
    /// A parent that is no node makes a root.
    pub fn new(mut parents: Vec<Node>) -> Self {
        let nodes = parents.len() as Node;
        parents
            .iter_mut()
            .zip(0..)
            .filter(|(parent, _)| **parent >= nodes)
            .for_each(|(parent, node)| *parent = node);
        let roots = roots_of(&parents);
        let above = |node: Node| if roots[node as usize] == node { node } else { parents[node as usize] };
        Self { subtrees: Subtrees::of(&(0..nodes).map(above).collect::<Vec<_>>()), parents, roots }
    }

    pub fn sets(&self) -> u32 {
        self.subtrees.sets
    }

    /// How many nodes are in a set of their own.
    pub fn lone(&self) -> u32 {
        self.subtrees.lone
    }

    pub fn fold(&self, pins: &[Node], room: Room) -> Vec<Item> {
        self.subtrees.fold(pins, room)
    }

    pub fn lone_nodes(&self, most: usize) -> Vec<Node> {
        self.subtrees.lone_nodes(most)
    }

    /// Sets are tinted in the order of their roots, and each rank is a height.
    pub fn describe(&self, nodes: &[Node]) -> Vec<NodeInfo> {
        let is_tree = |&node: &Node| self.subtrees.is_root(node) && self.subtrees.subtree_size(node) > 1;
        let trees: Vec<Node> = (0..self.subtrees.nodes()).filter(is_tree).collect();
        let describe = |&node: &Node| {
            let root = self.roots[node as usize];
            let height = self.subtrees.height(node);
            NodeInfo {
                node,
                parent: self.parents[node as usize],
                settled_parent: self.subtrees.parent(node).unwrap_or(node),
                root: Some(root),
                tint: trees.binary_search(&root).ok().map(|order| order as u8),
                rank: height as i32,
                size: self.subtrees.subtree_size(root) as i32,
                height,
                offset: 0,
                carried: 0,
                color: None,
                point: [1, node + 1],
            }
        };
        nodes.iter().filter(|&&node| node < self.subtrees.nodes()).map(describe).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every array of four entries, of which each is a node or lies beyond them.
    fn arrays() -> impl Iterator<Item = Vec<Node>> {
        (0..5_u32.pow(4)).map(|number| (0..4).map(|place| number / 5_u32.pow(place) % 5).collect())
    }

    #[test]
    fn every_array_is_drawn_whole_with_the_sets_that_its_pointers_make() {
        for parents in arrays() {
            let mut labels = [0, 1, 2, 3];
            for (node, &parent) in parents.iter().enumerate().filter(|&(_, &parent)| parent < 4) {
                let from = labels[node];
                let to = labels[parent as usize];
                labels = labels.map(|label| if label == from { to } else { label });
            }
            let forest = ArrayForest::new(parents.clone());
            let infos = forest.describe(&[0, 1, 2, 3]);
            for (a, b) in (0..4).flat_map(|a| (0..4).map(move |b| (a, b))) {
                assert_eq!(infos[a].root == infos[b].root, labels[a] == labels[b], "{parents:?}");
            }
            assert_eq!(
                forest.fold(&[], Room { columns: 20, rows: 9, shows_lone: true }).len(),
                4,
                "{parents:?}"
            );
        }
    }
}
