//! `food-chain` and `parity`.

use super::rules::{Puzzle, Relations};
use crate::games::game::Notation;
use crate::games::grammar::{Cases, Grammar};
use crate::text::{Field, Format, Lexer, Located, Names, Result};

pub const FOOD_CHAIN: Grammar = Grammar {
    fits_by_chance: true,
    ..Grammar::new(Format::FoodChain, Some(Field::Nodes), "NNN", |animals, _, _| {
        Ok(Box::new(Relations::new(Puzzle::FoodChain, Names::numbered(1..animals + 1))))
    })
};
pub const PARITY: Grammar = Grammar {
    cases: Cases::UntilTheEnd,
    endings: &["even", "odd"],
    terminator: Some("-1"),
    ..Grammar::new(Format::Parity, Some(Field::Length), "NNW", |length, _, _| {
        Ok(Box::new(Relations::new(Puzzle::Parity { length }, Names::default())))
    })
};

impl Notation for Relations {
    fn read_move(&mut self, lexer: &mut Lexer) -> Result<()> {
        let Puzzle::Parity { length } = self.puzzle else {
            let eats = lexer.number(Field::Operation, 1..=2)? - 1;
            // An id above N is a lie, not an error.
            let mut read_id = || lexer.number(Field::Node, 1..=u32::MAX);
            let a = read_id()? - 1;
            let b = read_id()? - 1;
            self.push(a, b, eats as i32);
            return Ok(());
        };
        let left = lexer.number(Field::Position, 1..=length)?;
        let right = lexer.number(Field::Position, left..=length)?;
        let odd = lexer.keyword(Field::Parity, &["even", "odd"])?;
        // Bits l to r lie between the prefix points l - 1 and r.
        let a = self.names.intern(&(left - 1).to_string()).at(lexer.start)?;
        let b = self.names.intern(&right.to_string()).at(lexer.start)?;
        self.push(a, b, odd as i32);
        Ok(())
    }
}
