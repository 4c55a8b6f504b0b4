//! What the pictures need to know of particular nodes.

use super::roots::Roots;
use crate::games::{Area, Color, Point};
use crate::run::played::Run;
use crate::union_find::Node;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct NodeInfo {
    pub node: Node,
    pub parent: Node,
    /// The parent when the current find began, which is where the picture still has it.
    pub settled_parent: Node,
    /// None for a piece that has left the board.
    pub root: Option<Node>,
    /// None for a node on its own.
    pub tint: Option<u8>,
    pub rank: i32,
    /// Of the whole set.
    pub size: i32,
    pub height: u32,
    pub offset: i32,
    /// What the set's root carries.
    pub carried: i32,
    pub color: Option<Color>,
    pub point: Point,
}

/// The nodes of one set.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Members {
    pub nodes: Vec<Node>,
    /// Each one's value less the root's.
    pub values: Vec<i32>,
}

impl Run {
    /// Leaves out any node that does not exist yet.
    pub fn describe(&mut self, nodes: &[Node]) -> Vec<NodeInfo> {
        self.sync_subtrees();
        self.prepare_tints();
        let forest = self.timeline.forest();
        let game = self.game();
        let mut roots = Roots::new(forest);
        let describe = |&node: &Node| {
            let root = roots.of(node);
            NodeInfo {
                node,
                parent: game.pointer(forest, node),
                settled_parent: self.subtrees.parent(node).unwrap_or(forest.parent(node)),
                root: game.is_present(forest, node).then_some(root),
                tint: self.tint(root),
                rank: forest.rank(node),
                size: self.set_size(root),
                height: self.subtrees.height(node),
                offset: forest.offset(node),
                carried: game.carried(forest, root),
                color: game.color(node),
                point: game.point(node),
            }
        };
        nodes.iter().filter(|&&node| node < game.created(forest)).map(describe).collect()
    }

    /// The present nodes in an area, or `None` if there are more than `most`.
    pub fn nodes_in(&self, area: Area, most: usize) -> Option<Vec<Node>> {
        let mut nodes = Vec::new();
        self.game.visit(self.timeline.forest(), area, 1, &mut |node, _| {
            if nodes.len() <= most {
                nodes.push(node);
            }
        });
        (nodes.len() <= most).then_some(nodes)
    }

    pub fn members(&mut self, root: Node) -> Members {
        // Compression changes no value, so the offsets are read where the shape stands.
        self.sync_subtrees();
        let cursor = self.settled_cursor();
        if !self.subtrees.is_present(root) {
            return Members::default();
        }
        let forest = &mut self.timeline.sets.forest;
        let actual = forest.cursor();
        forest.seek(cursor);
        let mut members = Members { nodes: vec![root], values: vec![0] };
        let mut next = 0;
        while let Some(&node) = members.nodes.get(next) {
            for child in self.subtrees.children(node) {
                members.nodes.push(child);
                members.values.push(forest.reduce(members.values[next] + forest.offset(child)));
            }
            next += 1;
        }
        forest.seek(actual);
        members
    }
}
