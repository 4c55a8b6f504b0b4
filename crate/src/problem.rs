//! What can be wrong with input, as codes and values. The sentences are in `www/locales/`.

use crate::games::Point;
use crate::limits::Limit;
use crate::read::Format;
use serde::Serialize;
use tsify::Tsify;

/// What a reader was looking for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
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
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Problem {
    Empty,
    UnknownFormat { found: String },
    Ambiguous { formats: Vec<Format> },
    Expected { expected: Field, found: String },
    OutOfRange { expected: Field, found: String, low: u32, high: u32 },
    CutShort { expected: Field },
    Extra { found: String },
    TooMany { expected: Field, declared: u32 },
    Limit { limit: Limit, maximum: u32 },
    NoSuchCase { cases: u32 },
    OffBoard { point: Point, size: Point },
    NotNeighbours { from: Point, to: Point },
    Occupied { point: Point },
    GameOver,
    OutOfOrder,
    NoGame,
    NotGo { found: String },
    UnclosedValue,
    // The rest are warnings.
    TooFew { expected: Field, declared: u32, actual: u32 },
    RepeatedEdge { first: u32, second: u32 },
    PassOffBoard { found: String },
    GuessedCharset { charset: String },
    UnclosedGame,
}

/// A problem at a byte offset. Boxed, to keep the readers' results small.
#[derive(Clone, Debug)]
pub struct Fault {
    pub problem: Problem,
    pub offset: usize,
    /// The move at fault, from 1, when the moves before it can be played.
    pub at_move: Option<usize>,
    pub case: Option<usize>,
    pub format: Option<Format>,
}

pub type Faulty<T> = Result<T, Box<Fault>>;

impl Problem {
    #[cold]
    pub fn at(self, offset: usize) -> Box<Fault> {
        Box::new(Fault { problem: self, offset, at_move: None, case: None, format: None })
    }
}

/// A fault as users see it. Lines, columns, moves and cases count from 1.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Diagnostic {
    pub problem: Problem,
    pub line: u32,
    pub column: u32,
    #[serde(rename = "move")]
    pub at_move: Option<u32>,
    pub case: Option<u32>,
    pub format: Option<Format>,
}
