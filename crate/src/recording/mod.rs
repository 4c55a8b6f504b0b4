//! A recording of someone's own program. `file` reads it, `analysis` finds and judges the forests in its events,
//! and `replay` plays one of them as a game. Nothing here runs code.

pub(crate) mod analysis;
pub(crate) mod file;
mod labels;
mod reader;
mod replay;
pub(crate) mod review;
pub(crate) mod values;

pub use analysis::{Finding, FindingKind};
pub use file::{AnswerVerdict, Ending, Failure, Language, Leeway, Program};
pub(crate) use reader::{Reviewer, is_recording, read};
pub use replay::{Change, Frame, Overview, Replay, Step};
