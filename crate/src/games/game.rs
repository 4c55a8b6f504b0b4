//! A game: its rules, its board, and the notation of its moves.

use super::board::Board;
use crate::text::{Added, Error, Lexer, Result};
use std::any::Any;

/// What only one game has, such as Go's liberties, is reached by downcasting to that game's type.
pub trait Game: Board + Notation + Any {}

impl<G: Board + Notation + Any> Game for G {}

impl dyn Game {
    pub(crate) fn downcast<G: Game>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }
}

/// A game that can read its own moves, for a file and for `play` alike.
pub trait Notation {
    /// Adds one move. Where it fails, `truncate` removes whatever it began.
    fn read_move(&mut self, lexer: &mut Lexer) -> Result<()>;

    /// Adds a move that was typed to follow the first `played`. It goes at the end, where it can be taken off again.
    fn read_played(&mut self, lexer: Lexer, _played: usize) -> Result<Added> {
        Added::read(lexer, |lexer| self.read_move(lexer))
    }

    /// Reads whatever may stand between two moves and is no move itself.
    fn read_asides(&mut self, _lexer: &mut Lexer, _warnings: &mut Vec<Error>) -> Result<()> {
        Ok(())
    }

    /// Called once the format is settled, until it returns true. `starts` is each move's place in the text,
    /// and follows any reordering.
    fn finish(&mut self, _starts: &mut [u32], _budget: usize) -> bool {
        true
    }

    /// Where the moves have an order of their own, as a map's do, gives the last one its turn and returns its index.
    fn sort_last(&mut self) -> Option<usize> {
        None
    }

    /// Numbers the nodes as a text of only the present moves would be read. The last move is new, and may have
    /// replaced others. True if any earlier move's nodes have changed.
    fn renumber(&mut self, _has_replaced: bool) -> bool {
        false
    }

    /// Whether the input makes good sense in this format, when others fit too.
    fn is_plausible(&self) -> bool {
        true
    }
}

/// Moves the last of the moves to its place among the others, which are in order, and returns that place.
pub(crate) fn sort_last_by<M, K: Ord>(moves: &mut [M], key: impl Fn(&M) -> K) -> usize {
    let Some((last, others)) = moves.split_last() else { return 0 };
    let place = others.partition_point(|other| key(other) < key(last));
    moves[place..].rotate_right(1);
    place
}
