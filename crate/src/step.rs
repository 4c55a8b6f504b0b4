//! The things that a learner can point at.

use crate::forest::Node;
use crate::games::{Color, Point};
use serde::Serialize;
use tsify::Tsify;

/// Two offsets and their total, where pointers carry offsets.
#[tsify::declare]
pub type Sum = [i32; 3];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Operation {
    Union,
    Find,
    Same,
}

/// Nodes are indices from 0. `a` and `b` are a move's first and second operand, or their roots.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Step {
    // The forest's steps, in every game.
    /// A find that began at `start` moves up. It has now passed `hops` pointers.
    Hop {
        node: Node,
        to: Node,
        start: Node,
        hops: u32,
        sum: Option<Sum>,
    },
    Root {
        node: Node,
        start: Node,
        hops: u32,
        offset: Option<i32>,
    },
    /// Compression moves one pointer.
    Rewrite {
        node: Node,
        from: Node,
        to: Node,
        sum: Option<Sum>,
    },
    /// A find that moved pointers ends, with the depth of `node` before and after.
    Settle {
        node: Node,
        root: Node,
        before: u32,
        after: u32,
    },
    /// `weights` are ranks or sizes, as the strategy has it.
    Compare {
        a: Node,
        b: Node,
        weights: [i32; 2],
        keep: Node,
    },
    /// `reversed` when `node` is the second root, so that the offset is the negated gap.
    Link {
        node: Node,
        to: Node,
        size: i32,
        offset: Option<i32>,
        reversed: bool,
    },
    Rank {
        node: Node,
        from: i32,
        to: i32,
    },
    Together {
        a: Node,
        b: Node,
        root: Node,
    },
    Apart {
        a: Node,
        b: Node,
        roots: [Node; 2],
    },

    // The grid game.
    Edge {
        a: Node,
        b: Node,
        player: u8,
    },
    Cycle {
        a: Node,
        b: Node,
        root: Node,
        player: u8,
    },

    // Go.
    Place {
        node: Node,
        point: Point,
        color: Color,
        count: i32,
        setup: bool,
    },
    Pass {
        color: Color,
    },
    /// The count at root `node` changes because `point`, beside `stone`, was filled or freed.
    Count {
        node: Node,
        stone: Node,
        point: Point,
        from: i32,
        to: i32,
    },
    /// Root `node` takes over the count of the group linked under it.
    Pool {
        node: Node,
        from: i32,
        to: i32,
    },
    Capture {
        node: Node,
        color: Color,
        size: i32,
        suicide: bool,
    },
    Lift {
        node: Node,
        color: Color,
        size: i32,
        suicide: bool,
    },
    Survive {
        node: Node,
        stone: Node,
        count: i32,
        captured: i32,
    },
    Erase {
        size: i32,
    },

    // Sets.
    Ask {
        operation: Operation,
        a: Node,
        b: Node,
    },

    // Kruskal.
    Weigh {
        a: Node,
        b: Node,
    },
    Take {
        a: Node,
        b: Node,
    },
    Skip {
        a: Node,
        b: Node,
        root: Node,
    },

    // Relations. `offsets` are those of `a` and `b` to their roots.
    Claim {
        a: Node,
        b: Node,
        claimed: i32,
    },
    /// A claim about an id that does not exist.
    Stranger {
        id: u32,
    },
    /// `gap` is the offset of the first root to the second.
    Derive {
        a: Node,
        b: Node,
        roots: [Node; 2],
        offsets: [i32; 2],
        claimed: i32,
        gap: i32,
    },
    Agree {
        a: Node,
        b: Node,
        root: Node,
        offsets: [i32; 2],
        claimed: i32,
    },
    Contradiction {
        a: Node,
        b: Node,
        root: Node,
        offsets: [i32; 2],
        claimed: i32,
        implied: i32,
    },
    /// Root `a`'s column goes behind root `b`'s, which is `length` long. `ahead` ships stand before each root.
    Queue {
        a: Node,
        b: Node,
        length: i32,
        ahead: [i32; 2],
        gap: i32,
    },
    Ahead {
        node: Node,
        from: i32,
        to: i32,
    },
    Distance {
        a: Node,
        b: Node,
        root: Node,
        offsets: [i32; 2],
        between: i32,
    },
}
