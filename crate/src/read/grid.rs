//! `grid` and `grid-endpoints`.

use super::{Lexer, Located, Notation};
use crate::games::grid::Grid;
use crate::problem::{Faulty, Field};

pub fn open_directions(side: u32, capacity: usize, _: &mut Lexer) -> Faulty<Box<dyn Notation>> {
    Ok(Box::new(Grid::new(side, false, capacity)))
}

pub fn open_endpoints(side: u32, capacity: usize, _: &mut Lexer) -> Faulty<Box<dyn Notation>> {
    Ok(Box::new(Grid::new(side, true, capacity)))
}

impl Notation for Grid {
    fn read_move(&mut self, lexer: &mut Lexer) -> Faulty<()> {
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
