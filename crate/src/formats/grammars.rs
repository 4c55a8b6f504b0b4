//! The grammars of the formats that are made of words: the judges', which their games list, and a script's.

use super::script;
use crate::games::grammar::Grammar;
use crate::games::registry::specs;
use crate::text::{Format, Lexer, MoveTest};

pub fn grammars_of(format: Format) -> &'static [Grammar] {
    if format == Format::Script { script::GRAMMARS } else { format.spec().grammars }
}

pub fn grammars() -> impl Iterator<Item = &'static Grammar> {
    specs().flat_map(|spec| grammars_of(spec.format))
}

/// Knows a move of any format, for a text whose format is not known yet.
pub struct AnyFormat;

impl MoveTest for AnyFormat {
    fn is_move(&self, lexer: Lexer) -> bool {
        grammars().any(|grammar| grammar.is_move(lexer))
    }
}
