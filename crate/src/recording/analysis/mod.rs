//! Finding the forests among a program's events, and what is wrong with them.
//!
//! Take this program. Its last line links a node where it should link that node's root.
//!
//! ```python
//! p = [0, 1, 2]
//! def find(x):
//!     return x if p[x] == x else find(p[x])
//! p[find(0)] = find(1)
//! if find(0) != find(2): p[0] = find(2)
//! ```
//!
//! The tracer notes only calls, reads and writes, such as "line 3 read 1 from `p[0]`". From those:
//!
//! 1. `candidates` lists each container that could map a node to its parent. Here that is `p`.
//! 2. `cases` splits its accesses wherever the program sets it up again. Here there is one case.
//! 3. `history` turns each access into a `PointerOp`. Line 4 links 0 under 1, and line 5 moves 0 away from 1.
//! 4. `site_roles` sees that line 3 uses each value that it reads as its next key, so line 3 is a find.
//! 5. `faults` lists the writes that split a set or close a cycle. Line 5 has left 1 behind.
//! 6. `evidence` says how sure we are that `p` is a forest. Its roots were found before they were linked, so we are.
//! 7. `script` and `moves` group the reads and writes into the steps and the moves that are shown.
//!
//! `search` does all this for each candidate. `weave` adds what the recording's review has to say, and `outcome`
//! chooses the forest to draw first. `tests.rs` has this example.

mod calls;
mod candidates;
mod cases;
mod cells;
mod evidence;
mod faults;
mod findings;
mod forest;
mod history;
mod key_map;
mod keys;
mod moves;
mod nodes;
mod outcome;
mod pointers;
mod recording;
mod script;
mod search;
mod site_roles;
mod statements;
#[cfg(test)]
mod tests;
mod weave;

pub(crate) use candidates::{Access, Source, View};
pub(crate) use cells::Cells;
pub(crate) use evidence::Confidence;
pub use findings::{Finding, FindingKind};
pub(crate) use forest::ProgramForest;
pub(crate) use history::{History, OpKind, PointerOp};
pub(crate) use keys::{Key, key_of};
pub(super) use moves::Move;
pub(super) use outcome::Analysis;
pub(crate) use pointers::Effect;
pub(crate) use recording::Recording;
pub(crate) use script::{Action, ScriptStep};
pub(crate) use search::{Survey, survey, variable_of};
