//! What problems about a graph ask: how many sets, the largest, and which edges closed a cycle.

use super::moves::MoveInfo;
use crate::games::{Operands, Verdict};
use crate::run::played::Run;
use crate::union_find::{Columns, Forest, Strategy, UnionFind};
use serde::Serialize;
use std::rc::Rc;

/// Of the whole run, wherever it stands. Moves count from 1, and 0 is the start.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    pub sets: u32,
    /// The last move that joined two.
    pub sets_at: u32,
    pub largest: i32,
    /// The first move after which a set is that large.
    pub largest_at: u32,
    pub cycles: u32,
    /// The first few edges that closed one, and the last.
    pub closing: Vec<MoveInfo>,
}

impl Run {
    /// For a game whose moves are edges and queries. It plays the edges again, on a forest of its own.
    pub fn findings(&self, most_closing: usize) -> Findings {
        let nodes = self.game.nodes();
        let mut sets =
            UnionFind::over(Forest::new(nodes, Columns::default(), false), Rc::new(Strategy::default()));
        let mut findings = Findings { sets: nodes, largest: (nodes > 0).into(), ..Findings::default() };
        for (outcome, number) in self.timeline.outcomes().iter().zip(1..) {
            let verdict = outcome.verdict();
            let Some(Operands { a, b, value }) = self.game.operands(number as usize - 1) else { continue };
            if verdict == Verdict::Linked {
                let a = sets.locate(a);
                let b = sets.locate(b);
                let root = sets.join(a, b, 0);
                findings.sets -= 1;
                findings.sets_at = number;
                if sets.forest.size(root) > findings.largest {
                    findings.largest = sets.forest.size(root);
                    findings.largest_at = number;
                }
            } else if verdict != Verdict::Reply {
                findings.cycles += 1;
                findings.closing.truncate(most_closing.saturating_sub(1));
                findings.closing.push(MoveInfo { number, a, b, value, verdict });
            }
        }
        findings
    }
}
