//! The loop that a move closes.

use crate::games::{Operands, Verdict};
use crate::run::played::Run;
use crate::union_find::Node;

impl Run {
    /// The loop of edges that a move closes, from its first end round to its second. Empty if it closes none.
    pub fn cycle(&self, number: usize) -> Vec<Node> {
        let closing = self.timeline.verdict(number).filter(|&verdict| verdict == Verdict::Cycle);
        // What a mistaken program takes for a loop need not be one.
        let closing = closing.filter(|_| self.mistake().is_none());
        let Some(Operands { a, b, .. }) = closing.and_then(|_| self.game.operands(number - 1)) else {
            return Vec::new();
        };
        if a == b {
            return vec![a];
        }
        if let Some(cycle) = self.game.cycle(number - 1) {
            return cycle;
        }
        // The edges are a forest plus one, so peeling leaves exposes the loop. A node's degree and
        // the XOR of its neighbours are enough: a leaf's XOR is its one neighbour.
        let mut links = vec![(0_u32, 0 as Node); self.game.nodes() as usize];
        for index in 0..number {
            let is_drawn =
                index + 1 == number || self.timeline.outcomes()[index].verdict() == Verdict::Linked;
            if let Some(edge) = self.game.operands(index).filter(|_| is_drawn) {
                for (end, other) in [(edge.a, edge.b), (edge.b, edge.a)] {
                    let link = &mut links[end as usize];
                    *link = (link.0 + 1, link.1 ^ other);
                }
            }
        }
        for mut leaf in 0..links.len() {
            while let (1, neighbour) = links[leaf] {
                links[leaf].0 = 0;
                let link = &mut links[neighbour as usize];
                *link = (link.0 - 1, link.1 ^ leaf as Node);
                leaf = neighbour as usize;
            }
        }
        let mut cycle = vec![a];
        let mut previous = b;
        let mut node = a;
        while node != b {
            (previous, node) = (node, links[node as usize].1 ^ previous);
            cycle.push(node);
        }
        cycle
    }
}
