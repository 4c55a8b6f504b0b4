//! What can be wrong with input, as codes and values. The sentences that users see are in `www/figure/engine/messages/`.

use super::format::Format;
use super::limit::Limit;
use serde::Serialize;

/// Row, then column, both from 1.
pub type Point = [u32; 2];

/// What a reader was looking for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum Field {
    Side,
    Nodes,
    Length,
    Moves,
    Cases,
    Row,
    Column,
    Direction,
    Command,
    Name,
    Span,
    Node,
    Operation,
    Weight,
    Order,
    Ship,
    Position,
    Parity,
    Point,
    BoardSize,
    Bit,
    Parent,
    Queries,
    Symbol,
}

/// What a text looks like that is in none of the formats.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Foreign {
    Program,
    Dimacs,
    /// Graphviz's or Mermaid's description of a drawing.
    Drawing,
    /// One row of numbers, which may be a parent array with no name.
    List,
    /// A parent array as a book prints it, under its indices.
    ArrayTable,
    /// Rows that each begin with a letter, which is no command that we know.
    Operations,
    /// Row i lists the neighbours of vertex i.
    AdjacencyList,
    /// A web page or a Markdown post.
    Page,
}

/// The kind of an [`Error`](crate::Error), or of a warning.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Problem {
    #[error("the input is empty")]
    Empty,
    #[error("the file is not in Unicode, and names no charset that is known")]
    NotUnicode,
    #[error("no format fits the input, which begins {found:?}")]
    UnknownFormat { found: String },
    #[error("the format must be named; the input fits {formats:?}")]
    Ambiguous { formats: Vec<Format> },
    #[error("expected {expected}, but found {found:?}")]
    Expected { expected: Field, found: String },
    #[error("expected {expected} from {low} to {high}, but found {found}")]
    OutOfRange { expected: Field, found: String, low: u32, high: u32 },
    #[error("expected {expected}, but the line ends")]
    CutShort { expected: Field },
    #[error("expected the end of the line, but found {found:?}")]
    Extra { found: String },
    #[error("the header gives {declared} {expected}, but more follow")]
    TooMany { expected: Field, declared: u32 },
    #[error("over the limit of {maximum} ({limit:?})")]
    Limit { limit: Limit, maximum: u32 },
    #[error("no such case; the input has {cases}")]
    NoSuchCase { cases: u32 },
    #[error("{point:?} is off the board, whose size is {size:?}")]
    OffBoard { point: Point, size: Point },
    #[error("{from:?} and {to:?} are not neighbours")]
    NotNeighbours { from: Point, to: Point },
    #[error("there is already a stone at {point:?}")]
    Occupied { point: Point },
    #[error("the game is over")]
    GameOver,
    #[error("an edge cannot be lighter than the one before it")]
    OutOfOrder,
    #[error("expected an SGF game, but found none")]
    NoGame,
    #[error("GM[{found}] is another game than Go")]
    NotGo { found: String },
    #[error("expected a Go diagram, but found none")]
    NoDiagram,
    #[error("the diagram has move {number} twice")]
    RepeatedNumber { number: usize },
    #[error("a diagram holds ten moves, and one stone on each point")]
    DiagramFull,
    #[error("this bracket is never closed")]
    UnclosedValue,
    #[error("this quote is never closed")]
    UnclosedQuote,
    #[error("{found:?} closes no bracket")]
    Unopened { found: String },
    #[error("the text looks like something else than an input: {kind:?}")]
    Foreign { kind: Foreign },
    #[error("no format that was tried has rows of {width} numbers")]
    RowsOf { width: usize },
    #[error("no format has a value called {found:?}")]
    UnknownName { found: String },
    #[error("expected one list of edges, but here is another")]
    SecondList,
    #[error("expected a row of {expected} cells, but it has {actual}")]
    Ragged { expected: usize, actual: usize },
    #[error("expected {expected:?} rows and columns, but found {actual:?}")]
    WrongSize { expected: Point, actual: Point },
    #[error("the header gives {declared} vertices, but {found:?} is one more")]
    TooManyNames { declared: u32, found: String },
    #[error("the parents form a cycle of {length}: {nodes:?}")]
    ParentCycle { nodes: Vec<String>, length: usize },
    #[error("the text cannot hold this move here")]
    Unwritable,
    #[error("this is in the input already")]
    AlreadyThere,
    #[error("the mistake {mistake} cannot be made in this format")]
    MistakeElsewhere { mistake: String },
    #[error("the recording is damaged")]
    DamagedRecording,
    #[error("the recording is of version {version}, which this release cannot read")]
    RecordingVersion { version: u32 },
    // The rest are warnings.
    #[error("the mistaken program stops at index {index} of its {length} cells")]
    OutsideArray { index: u32, length: u32 },
    #[error("the header gives {declared} {expected}, but the input has {actual}")]
    TooFew { expected: Field, declared: u32, actual: u32 },
    #[error("line {second} draws the edge of line {first} again")]
    RepeatedEdge { first: u32, second: u32 },
    #[error("{found:?} is just off the board, and is read as a pass")]
    PassOffBoard { found: String },
    #[error("the charset was guessed to be {charset}")]
    GuessedCharset { charset: String },
    #[error("the graph is not connected, but has {parts} parts")]
    Disconnected { parts: u32 },
    #[error("{found:?} is read as a name, though every other node is a number")]
    OddName { found: String },
    #[error("{names:?} are read as two nodes, though they differ only in case")]
    TwinNames { names: [String; 2] },
    #[error("the game has no closing parenthesis")]
    UnclosedGame,
    #[error("{found:?} is not read")]
    NotRead { found: String },
    #[error("{found:?} is read as a title, though it could be an edge")]
    DoubtfulTitle { found: String },
    #[error("{found:?} is read as an edge, though it could be a header")]
    DoubtfulHeader { found: String },
    #[error("{found:?} is read as {read}, though its comma or point could have the other meaning")]
    DoubtfulComma { found: String, read: String },
    #[error("the column {found:?} holds numbers, and is not read as the weight")]
    UnreadColumn { found: String },
    #[error("the parent array is read from index {first}, though it could be meant otherwise")]
    DoubtfulIndex { first: u32 },
    #[error("this line is read as more of the parent array, which then has {length} entries")]
    DoubtfulLength { length: usize },
    #[error("the array {found:?} is not read, since sizes and ranks are worked out from the parents")]
    UnreadArray { found: String },
    #[error("an example is left out: {reason}")]
    UnreadExample { reason: Box<Problem> },
}

impl Limit {
    pub fn check(self, amount: u64) -> Result<(), Problem> {
        if amount > u64::from(self.maximum()) {
            return Err(Problem::Limit { limit: self, maximum: self.maximum() });
        }
        Ok(())
    }
}
