//! A recording of someone's own program. `file` reads it, `analysis` finds and judges the forests in its events,
//! and `replay` plays one of them as a game. Nothing here runs code.

mod analysis;
mod file;
mod labels;
mod reader;
mod replay;
mod values;

pub use analysis::{Finding, FindingKind};
pub use file::{AnswerVerdict, Ending, Failure, Language, Leeway, Program};
pub(crate) use reader::{is_recording, read};
pub use replay::{Change, Frame, Key, Overview, Replay, Step};
