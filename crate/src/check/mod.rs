//! Finding where someone's program goes wrong: make inputs, compare, shrink, and name the mistake.

mod arrays;
mod compare;
mod diagnose;
mod failure;
mod file_layout;
mod generate;
mod guess;
mod matching;
mod numbering;
mod program_answer;
mod program_examples;
mod runner;
mod search;
mod series;
mod session;
mod shrink;
mod trace;

pub use compare::{Ending, Reply, Report, Suspect};
pub use diagnose::{Trial, check_outputs};
pub use failure::confirmed_suspects;
pub use generate::{Generated, exercise, most_nodes, random_game};
pub use program_answer::{Judgement, judge_answer};
pub use program_examples::{Argument, ProgramExample, program_examples};
pub use runner::Stage;
pub use search::smallest_exposing;
pub use session::{Refusal, Settings, check_within};
pub use shrink::finish_now;
pub use trace::{Printed, TraceRefusal, TraceReport, check_trace, compares_arrays};
