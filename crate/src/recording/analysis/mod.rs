//! Finding the forests among a program's events, and what is wrong with them.
//!
//! Each way to read a container is a candidate, and is split into cases. A case's history says what each access does to
//! the sets. The habits of its sites and the evidence of its unions say whether it is a forest. If so, it gets a script
//! of steps, in moves.

mod calls;
mod candidates;
mod cases;
mod evidence;
mod faults;
mod findings;
mod forest;
mod habits;
mod history;
mod key_map;
mod moves;
mod nodes;
mod pointers;
mod recording;
mod script;
mod search;
mod statements;

pub use findings::{Finding, FindingKind};
pub(super) use forest::ProgramForest;
pub(super) use history::{Act, Touch};
pub(super) use moves::Move;
pub(super) use pointers::Effect;
pub(super) use script::{Action, Cue};
pub(super) use search::{Analysis, analyse};
