//! `galaxy`.

use super::rules::Galaxy;
use crate::games::game::Notation;
use crate::games::grammar::Grammar;
use crate::text::{Field, Format, Lexer, Result};
use crate::union_find::Operation;

pub const SHIPS: u32 = 30_000;

pub const GALAXY: Grammar = Grammar::new(Format::Galaxy, None, "WNN", |_, _, _| Ok(Box::<Galaxy>::default()));

impl Notation for Galaxy {
    fn read_move(&mut self, lexer: &mut Lexer) -> Result<()> {
        let operation = [Operation::Union, Operation::Same][lexer.letter(Field::Order, ["m", "c"])?];
        let mut read_ship = || lexer.number(Field::Ship, 1..=SHIPS);
        let a = read_ship()? - 1;
        let b = read_ship()? - 1;
        self.push(operation, a, b);
        Ok(())
    }
}
