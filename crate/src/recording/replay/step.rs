//! What a program does, besides the forest's own steps.

use crate::union_find::Node;
use serde::Serialize;

/// What a write that is no link, and no part of a find, does to the sets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "CellChange"))]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// A root's cell gets its first value, or another.
    Mark,
    /// The node stays in its set.
    Shortcut,
    /// It goes to another set, and that is not held to be a fault.
    Leave,
    Detach,
    /// It closes a cycle, and that is not held to be a fault.
    Turn,
    Split,
    Cycle,
    /// The write was not recorded.
    Unseen,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ProgramStep"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Step {
    /// A move begins, and this is the first node that it touches.
    Enter { node: Node },
    /// `root` is that of the node's set before.
    Assign { node: Node, from: Node, to: Node, root: Node, change: Change },
    /// A find follows a pointer of a tree that has a cycle.
    Circle { node: Node, to: Node },
    /// It writes to the array with this index among those that it keeps beside the parents.
    /// With `noted`, that write is what is wrong with the run.
    Store { array: u16, node: Node, noted: bool },
    /// What is wrong with the run shows here, and not at a write.
    Note,
    /// The program crashes or is stopped.
    Halt,
}
