//! `percolation`, and the game of an `islands` map.

use super::rules::Cells;
use crate::games::game::{Game, Notation, sort_last_by};
use crate::games::grammar::Grammar;
use crate::text::{Field, Format, Lexer, Limit, Located, Point, Result};
use crate::union_find::Node;

pub const PERCOLATION: Grammar = Grammar {
    counts_moves: false,
    fits_by_chance: true,
    ..Grammar::new(Format::Percolation, Some(Field::Side), "NN", open)
};

fn open(side: u32, _: usize, lexer: &mut Lexer) -> Result<Box<dyn Game>> {
    Limit::Nodes.check(u64::from(side).pow(2) + 2).at(lexer.start)?;
    Ok(Box::new(Cells { rows: side, columns: side, has_virtual_nodes: true, opened: Vec::new() }))
}

/// `land` is in ascending order.
pub fn islands([rows, columns]: Point, land: Vec<Node>) -> Box<dyn Game> {
    Box::new(Cells { rows, columns, has_virtual_nodes: false, opened: land })
}

impl Notation for Cells {
    fn read_move(&mut self, lexer: &mut Lexer) -> Result<()> {
        let (row, column) =
            (lexer.number(Field::Row, 1..=self.rows)?, lexer.number(Field::Column, 1..=self.columns)?);
        self.opened.push((row - 1) * self.columns + column - 1);
        Ok(())
    }

    fn sort_last(&mut self) -> Option<usize> {
        (!self.has_virtual_nodes).then(|| sort_last_by(&mut self.opened, |&cell| cell))
    }
}
