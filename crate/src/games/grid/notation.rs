//! `grid` and `grid-endpoints`.

use super::rules::Grid;
use crate::games::game::Notation;
use crate::games::grammar::{Cases, Grammar};
use crate::text::{Field, Format, Lexer, Located, Result};

pub const DIRECTIONS: Grammar = Grammar {
    cases: Cases::UntilTheEnd,
    endings: &["d", "r"],
    ..Grammar::new(Format::Grid, Some(Field::Side), "NNW", |side, capacity, _| {
        Ok(Box::new(Grid::new(side, false, capacity)))
    })
};
pub const ENDPOINTS: Grammar = Grammar {
    cases: Cases::UntilTheEnd,
    ..Grammar::new(Format::GridEndpoints, Some(Field::Side), "NNNN", |side, capacity, _| {
        Ok(Box::new(Grid::new(side, true, capacity)))
    })
};

impl Notation for Grid {
    fn read_move(&mut self, lexer: &mut Lexer) -> Result<()> {
        let from = [lexer.number(Field::Row, 1..=self.side)?, lexer.number(Field::Column, 1..=self.side)?];
        if self.names_winner {
            let row = lexer.number(Field::Row, 1..=self.side)?;
            let start = lexer.start;
            return self.push(from, [row, lexer.number(Field::Column, 1..=self.side)?]).at(start);
        }
        let rightward = lexer.letter(Field::Direction, ["d", "r"])? as u32;
        self.push(from, [from[0] + 1 - rightward, from[1] + rightward]).at(lexer.start)
    }
}
