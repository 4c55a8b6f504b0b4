//! What was worked out when a recording was made, and is stored in it. `crate::review` does that work.
//!
//! It names events and keys, and no nodes or steps, so that it holds however a later release draws the run.

use super::values::Code;
use serde::{Deserialize, Serialize};

/// An entry for each case that has anything to say.
pub type Review = Vec<CaseReview>;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct CaseReview {
    /// The first event of its forest.
    pub start: u32,
    pub arrays: Vec<KeptArray>,
    /// The writes to those arrays from this event on are steps. From `until` on, their values are not known.
    pub from: u32,
    pub until: u32,
    /// The first event of each of the problem's moves, and that move's text.
    pub moves: Vec<(u32, String)>,
    /// The program's key for each node of the right run.
    pub placement: Vec<Code>,
    /// The link, the tie and the compression with which the right run's trees are most like the program's.
    pub strategy: Vec<String>,
    pub note: Option<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ArrayRole"))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Row,
    /// It is kept at roots.
    Badge,
    /// It changes with the pointers.
    Label,
}

/// An array, a map or a field that the program keys by the forest's nodes.
#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct KeptArray {
    pub name: String,
    pub container: u32,
    /// The part of each cell that it is. With `is_grid`, its keys are a row and a column.
    pub field: Option<Code>,
    pub is_grid: bool,
    pub role: Role,
    /// The others are only offered.
    pub is_shown: bool,
    /// Its counts or offsets should be the right run's times this, which is 0 if they cannot be compared.
    pub sign: i32,
}

/// Each says which nodes and values its note has.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The node and its root. The value at that root, and what it should be, if that is known.
    ChangedOffRoot,
    /// The node and its root, and their values.
    ReadOffRoot,
    /// The node that a find returns, and its root. The function's name.
    Returned,
    /// The node, its parent and its root.
    ParentAsName,
    ParentsCounted,
    /// The same, and what the node's cell holds.
    PartialOffset,
    /// The root. Its value, what that should be, and the values of the two parts.
    WrongTotal,
    /// The root, and the node that has left it. The root's value, what that should be, and the node's part.
    Undone,
    /// The root. Its value, and what that was.
    Doubled,
    /// The node and its root. Its offset from that root, and what that was.
    MovedOffset,
    /// The node, if there is one. Its key, what its cell holds, and the line that reads it.
    NotSetUp,
    /// Two nodes that the right run has in two sets, or in one.
    Joined,
    Apart,
    /// The root. Its count, and the right one.
    Count,
    /// The node that is linked, and its parent. Its offset, and the right one.
    Offset,
}

/// The first thing that is known to be wrong in a run.
#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Note {
    /// It shows once this event has happened.
    pub event: u32,
    /// The line at fault, or 0 if the evidence singles out none. Only with a line is it a finding.
    pub line: u32,
    pub reason: Reason,
    /// An index into the case's arrays, unless it is about the parents.
    pub array: Option<usize>,
    pub keys: Vec<Code>,
    pub values: Vec<String>,
}
