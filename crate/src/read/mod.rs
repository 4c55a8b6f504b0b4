//! From text to games: one reader a format, on one tokenizer.

pub mod charset;
mod detect;
mod format;
mod go;
mod grid;
mod kruskal;
mod layout;
mod lexer;
mod relations;
mod sets;
mod sgf;
mod source;
mod trial;

pub use format::Format;
pub use layout::{Layout, caption_in};
pub use lexer::Lexer;
pub use source::Source;

use crate::games::Game;
use crate::problem::{Fault, Faulty, Problem};
use crate::text::has;
use detect::Detector;
use sgf::SgfReader;

/// A game that can read its own moves, for a file and for `play` alike.
pub trait Notation: Game {
    /// Adds one move. Where it fails, `truncate` removes whatever it began.
    fn read_move(&mut self, lexer: &mut Lexer) -> Faulty<()>;

    /// Called once the format is settled, until it returns true. `starts` is each move's place in the text,
    /// and follows any reordering.
    fn finish(&mut self, _starts: &mut [u32], _budget: usize) -> bool {
        true
    }

    /// How the file must spell the last move, if not as it was typed.
    fn respell(&self) -> Option<String> {
        None
    }

    /// Whether the input makes good sense in this format, when others fit too.
    fn is_plausible(&self) -> bool {
        true
    }
}

pub struct Case {
    pub game: Box<dyn Notation>,
    pub layout: Layout,
    pub warnings: Vec<Fault>,
    /// An SGF game that cannot be read does not spoil the others in its file.
    pub fault: Option<Box<Fault>>,
}

pub struct Document {
    pub format: Format,
    pub cases: Vec<Case>,
    pub warnings: Vec<Fault>,
}

/// What the caller wants of the text.
#[derive(Clone, Copy, Default)]
pub struct Request {
    pub format: Option<Format>,
    /// From 1.
    pub case: Option<usize>,
    pub up_to: Option<usize>,
}

impl Request {
    /// Whether a fault lies past the moves that were asked for.
    fn forgives(&self, fault: &Fault) -> bool {
        fault.case == Some(self.case.unwrap_or(1))
            && fault.at_move.zip(self.up_to).is_some_and(|(at_move, up_to)| at_move > up_to)
    }
}

enum Method {
    Words(Box<Detector>),
    Sgf(Box<SgfReader>),
}

/// Reads a text a slice at a time.
pub struct Reader(Method);

impl Reader {
    pub fn new(text: &str, request: Request) -> Faulty<Self> {
        if !Lexer::new(text, 0, false).seek_word()
            && request.format != Some(Format::Sgf)
            && !sgf::has_game(text)
        {
            // A list of no moves is a fair start for the formats that need no header.
            if !matches!(request.format, Some(Format::Script | Format::InfiniteGo | Format::Galaxy)) {
                return Err(Problem::Empty.at(0));
            }
        }
        let detector = Detector::new(text, request);
        let is_sgf = match request.format {
            Some(format) => format == Format::Sgf,
            // In the other formats, only a caption can look like the start of a game.
            None => sgf::has_game(text) && !(detector.matches_lines() && has(text, b'#')),
        };
        Ok(Self(if is_sgf {
            Method::Sgf(Box::new(SgfReader::new(request)))
        } else {
            Method::Words(Box::new(detector))
        }))
    }

    /// Reads about `budget` moves. The document comes with the last slice.
    pub fn advance(&mut self, text: &str, budget: usize) -> Faulty<Option<Document>> {
        match &mut self.0 {
            Method::Words(detector) => detector.advance(text, budget),
            Method::Sgf(reader) => reader.advance(text, budget),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self, text: &str) -> f64 {
        let length = text.len().max(1) as f64;
        match &self.0 {
            Method::Words(detector) => detector.progress(length),
            Method::Sgf(reader) => reader.offset() as f64 / length,
        }
    }
}

/// Lets `?` place a rule's refusal in the text.
trait Located<T> {
    fn at(self, offset: usize) -> Faulty<T>;
}

impl<T> Located<T> for Result<T, Problem> {
    #[inline(always)]
    fn at(self, offset: usize) -> Faulty<T> {
        self.map_err(|problem| problem.at(offset))
    }
}
