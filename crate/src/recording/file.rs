//! The stored form of a recording, which `docs/recordings.md` describes. All of it is untrusted.

use super::review::Review;
use super::values::{Code, Entry};
use crate::text::{Problem, Result};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Version 2 has only added fields and kinds of events, so one reader serves both.
const VERSIONS: RangeInclusive<u32> = 1..=2;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ProgramLanguage"))]
#[serde(rename_all = "kebab-case")]
pub enum Language {
    Python,
    Cpp,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ProgramEnding"))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Exited,
    Crashed,
    TimedOut,
    /// It could not start, as with a syntax error or a missing module.
    Refused,
    /// The user has stopped it.
    Stopped,
    /// These limits are Rootward's, and a judge might have let the program go on.
    OutputLimit,
    StackLimit,
    MemoryLimit,
    /// The page's compiler lacks something that the program uses.
    CompilerLimit,
}

/// What can be said of a program's answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "AnswerVerdict"))]
#[serde(rename_all = "kebab-case")]
pub enum AnswerVerdict {
    Right,
    Wrong,
    Reordered,
    Unjudged,
}

/// A way to differ from the expected answer that some judges allow, and others do not.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Leeway {
    Order,
    Case,
}

/// Why a program stopped, in its own language's words.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Failure {
    pub text: String,
    pub line: Option<u32>,
    /// The module that it needs and that is not installed.
    pub module: Option<String>,
    /// Its calls went too deep.
    #[serde(default)]
    pub overflow: bool,
}

/// A program, what it was given, and what came of it. One that has not been run has no ending.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RecordedProgram"))]
#[serde(rename_all = "camelCase")]
pub struct Program {
    #[serde(skip_serializing)]
    version: u32,
    pub language: Language,
    pub source: String,
    #[serde(default)]
    pub input: String,
    /// The example of that input that was run, from 1, and the method of `Solution` that was called.
    pub example: Option<u32>,
    pub method: Option<String>,
    #[serde(default)]
    pub methods: Vec<String>,
    /// The variable to draw, if the user has chosen one.
    pub forest: Option<String>,
    /// The format of the problem that the user has named, and else those that the input fits.
    pub problem: Option<String>,
    #[serde(default)]
    pub offers: Vec<String>,
    pub ending: Option<Ending>,
    pub failure: Option<Failure>,
    #[serde(default)]
    pub output: String,
    /// What was printed besides, where the output is what a method returned.
    #[serde(default)]
    pub printed: String,
    pub expected: Option<String>,
    #[serde(default)]
    pub is_wrong: bool,
    pub differs_only_in: Option<Leeway>,
    /// The names of the classic mistakes that give what it printed, here and on other inputs.
    #[serde(default)]
    pub mistakes: Vec<String>,
    /// The part of the input that Rootward can play too, and its format.
    pub reference: Option<[String; 2]>,
    /// The run went on after its last event.
    #[serde(default)]
    pub is_cut: bool,
    /// The tracer did not suit the program, which was run without it.
    #[serde(default)]
    pub is_untraced: bool,
}

impl Program {
    pub fn has_failed(&self) -> bool {
        matches!(self.ending, Some(Ending::Crashed | Ending::TimedOut))
    }

    /// Whether it has started, and has not run to its end.
    pub fn has_halted(&self) -> bool {
        !matches!(self.ending, None | Some(Ending::Exited | Ending::Refused | Ending::CompilerLimit))
    }

    pub fn verdict(&self) -> AnswerVerdict {
        match self.differs_only_in {
            _ if self.expected.is_none() => AnswerVerdict::Unjudged,
            _ if self.is_wrong || self.has_failed() => AnswerVerdict::Wrong,
            _ if self.ending != Some(Ending::Exited) => AnswerVerdict::Unjudged,
            Some(Leeway::Order) => AnswerVerdict::Reordered,
            Some(Leeway::Case) => AnswerVerdict::Unjudged,
            None => AnswerVerdict::Right,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Read,
    Write,
    /// A write that works on the old value, such as `+=`.
    Update,
    /// What a cell was found to hold.
    Cell,
    /// All of a container is replaced.
    Clear,
    /// All the values of a container are counted or sorted.
    Whole,
    Call,
    /// What a function is about to return.
    Result,
    Return,
    /// The program's line that has called into its own module or header.
    Line,
    Variable,
    /// A site has used up its share of events.
    Spent,
}

/// A place in the source, and the kind of event that comes from it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Site {
    pub kind: Kind,
    #[serde(default)]
    pub line: u32,
    /// Of a function or a variable.
    #[serde(default)]
    pub name: String,
    /// How many loops of its own function are round it.
    #[serde(default)]
    pub loops: u32,
    /// What it reads is used as a key, is put into a collection, or is compared with another node.
    #[serde(default)]
    pub is_name: bool,
    /// Its line is one of a module or a header, and not of the program.
    #[serde(default)]
    pub is_elsewhere: bool,
}

/// A list, a map or an object.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Container {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub line: u32,
    /// The line of the call, such as `iota`, that has filled it.
    pub filled_at: Option<u32>,
    /// The container that holds it, and its key there.
    pub within: Option<[i32; 2]>,
}

/// What the three numbers after the site mean depends on its kind. These names are those of an access.
#[derive(Clone, Copy)]
pub struct Event {
    pub site: u32,
    pub container: u32,
    pub key: Code,
    pub value: Code,
}

#[derive(Deserialize)]
pub struct Trace {
    #[serde(default)]
    pub sites: Vec<Site>,
    #[serde(default)]
    pub containers: Vec<Container>,
    #[serde(default)]
    pub values: Vec<Entry>,
    #[serde(default)]
    events: Vec<i32>,
    #[serde(default)]
    pub review: Review,
}

impl Trace {
    pub fn length(&self) -> u32 {
        (self.events.len() / 4) as u32
    }

    pub fn event(&self, index: u32) -> Event {
        let numbers = &self.events[4 * index as usize..][..4];
        Event { site: numbers[0] as u32, container: numbers[1] as u32, key: numbers[2], value: numbers[3] }
    }

    pub fn site(&self, event: u32) -> &Site {
        &self.sites[self.event(event).site as usize]
    }

    /// Every index is checked here, once, so that nothing later has to.
    fn is_sound(&self) -> bool {
        let is_container = |index: i32| (index as usize) < self.containers.len();
        let is_code = |code: Code| code % 2 == 0 || ((code >> 1) as usize) < self.values.len();
        let is_event = |numbers: &[i32]| {
            let &[site, container, key, value] = numbers else { return false };
            let has_container = |site: &Site| match site.kind {
                Kind::Call | Kind::Result | Kind::Return | Kind::Line | Kind::Variable | Kind::Spent => true,
                _ => is_container(container),
            };
            self.sites.get(site as usize).is_some_and(has_container) && is_code(key) && is_code(value)
        };
        let is_entry = |entry: &Entry| match entry {
            Entry::Tuple(parts) => parts.iter().copied().all(is_code),
            Entry::Object(container) => is_container(*container as i32),
            _ => true,
        };
        let mut homes = self.containers.iter().filter_map(|container| container.within);
        self.events.chunks(4).all(is_event)
            && self.values.iter().all(is_entry)
            && homes.all(|[holder, key]| is_container(holder) && is_code(key))
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    let json = text.trim_start_matches('\u{feff}');
    serde_json::from_str(json).map_err(|error| {
        let lines = json.split_inclusive('\n').take(error.line().saturating_sub(1));
        let reached = text.len() - json.len() + lines.map(str::len).sum::<usize>() + error.column();
        let offset = (0..reached.min(text.len())).rfind(|&offset| text.is_char_boundary(offset));
        Problem::DamagedRecording.at(offset.unwrap_or(0))
    })
}

pub fn read_program(text: &str) -> Result<Program> {
    let program: Result<Program> = parse(text);
    // Another version may have other fields, and is then not damaged.
    let version = program
        .as_ref()
        .map(|program| program.version)
        .or_else(|_| parse(text).map(|Versioned { version }| version));
    match version {
        Ok(version) if !VERSIONS.contains(&version) => Err(Problem::RecordingVersion { version }.at(0)),
        _ => program,
    }
}

pub fn read_trace(text: &str) -> Result<Trace> {
    let trace: Trace = parse(text)?;
    let events = text.rfind("\"events\"").unwrap_or(0);
    if trace.is_sound() { Ok(trace) } else { Err(Problem::DamagedRecording.at(events)) }
}
