//! What the reader of words, and the detection of its formats, need to know of each.

use super::game::Game;
use crate::text::{Field, Format, Lexer, MoveTest, Result, Word};

/// How a file says where its cases end.
#[derive(Clone, Copy, PartialEq)]
pub enum Cases {
    One,
    UntilTheEnd,
    Counted,
}

/// Starts a case with the size in its header (1 where it has none), and room for so many moves.
/// The lexer stands after the header.
pub type Open = fn(size: u32, capacity: usize, lexer: &mut Lexer) -> Result<Box<dyn Game>>;

pub type ReadWords = for<'a> fn(&mut Lexer<'a>) -> Option<Vec<Word<'a>>>;

/// The header and the moves of a format that is made of words.
pub struct Grammar {
    pub format: Format,
    /// The header's first number, if it is not the count of moves.
    pub size: Option<Field>,
    pub counts_moves: bool,
    pub cases: Cases,
    /// A move's words: `N` a number, `W` any other word. Empty for scripts, whose keywords decide.
    pub shape: &'static str,
    /// The words that may end a move, which tell two formats of one shape apart.
    pub endings: &'static [&'static str],
    /// Whether texts that are meant for other formats often fit it too. The user is then asked before it is used.
    pub fits_by_chance: bool,
    /// The words of the move that a lexer stands before, for a format whose moves have no one shape.
    pub words_of_move: Option<ReadWords>,
    /// Whether a word begins a move, in a format that has several on a line and asides between them.
    pub begins_move: Option<fn(Word) -> bool>,
    /// A word that may follow the last case.
    pub terminator: Option<&'static str>,
    pub open: Open,
}

impl Grammar {
    /// The usual grammar: one case, whose header counts its moves.
    pub const fn new(format: Format, size: Option<Field>, shape: &'static str, open: Open) -> Self {
        Self {
            format,
            size,
            counts_moves: true,
            cases: Cases::One,
            shape,
            endings: &[],
            fits_by_chance: false,
            words_of_move: None,
            begins_move: None,
            terminator: None,
            open,
        }
    }

    pub fn has_shape(&self, words: &[Word]) -> bool {
        words.iter().map(|word| if word.starts_as_number() { b'N' } else { b'W' }).eq(self.shape.bytes())
    }
}

impl MoveTest for Grammar {
    fn words_of_move<'a>(&self, mut lexer: Lexer<'a>) -> Vec<Word<'a>> {
        match self.words_of_move {
            Some(words_of_move) => words_of_move(&mut lexer).unwrap_or_default(),
            None => std::iter::from_fn(|| lexer.word(Field::Node).ok()).take(self.shape.len()).collect(),
        }
    }

    /// A line of nothing but numbers counts too, since it may be a header.
    fn is_move(&self, mut lexer: Lexer) -> bool {
        if let Some(words_of_move) = self.words_of_move {
            return words_of_move(&mut lexer).is_some() && lexer.word_on_line().is_none();
        }
        let words: Vec<_> = std::iter::from_fn(|| lexer.word_on_line()).take(self.shape.len() + 1).collect();
        let is_keyword = |word: &Word| word.folded().bytes().all(|byte| byte.is_ascii_alphabetic());
        let fits =
            |(word, kind): (&Word, u8)| if kind == b'N' { word.starts_as_number() } else { is_keyword(word) };
        let is_numbers = !words.is_empty() && words.iter().all(|word| word.integer().is_some());
        is_numbers || (words.len() == self.shape.len() && words.iter().zip(self.shape.bytes()).all(fits))
    }
}
