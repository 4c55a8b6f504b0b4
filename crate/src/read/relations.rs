//! `food-chain`, `parity` and `galaxy`.

use super::{Lexer, Located, Notation};
use crate::games::galaxy::{Galaxy, SHIPS};
use crate::games::names::Names;
use crate::games::relations::{Puzzle, Relations};
use crate::problem::{Faulty, Field};
use crate::step::Operation;
use crate::text::digits;

pub fn open_food_chain(animals: u32, _: usize, _: &mut Lexer) -> Faulty<Box<dyn Notation>> {
    Ok(Box::new(Relations::new(Puzzle::FoodChain, Names::numbered(1..animals + 1))))
}

pub fn open_parity(length: u32, _: usize, _: &mut Lexer) -> Faulty<Box<dyn Notation>> {
    Ok(Box::new(Relations::new(Puzzle::Parity { length }, Names::default())))
}

pub fn open_galaxy(_: u32, _: usize, _: &mut Lexer) -> Faulty<Box<dyn Notation>> {
    Ok(Box::<Galaxy>::default())
}

impl Notation for Relations {
    fn read_move(&mut self, lexer: &mut Lexer) -> Faulty<()> {
        let Puzzle::Parity { length } = self.puzzle else {
            let eats = lexer.number(Field::Operation, 1..=2)? - 1;
            // An id above N is a lie, not an error.
            let mut read_id = || lexer.number(Field::Node, 1..=u32::MAX);
            let (a, b) = (read_id()? - 1, read_id()? - 1);
            self.push(a, b, eats as i32);
            return Ok(());
        };
        let left = lexer.number(Field::Position, 1..=length)?;
        let right = lexer.number(Field::Position, left..=length)?;
        let odd = lexer.keyword(Field::Parity, &["even", "odd"])?;
        // Bits l to r lie between the prefix points l - 1 and r.
        let a = self.names.intern(&digits(left - 1)).at(lexer.start)?;
        let b = self.names.intern(&digits(right)).at(lexer.start)?;
        self.push(a, b, odd as i32);
        Ok(())
    }
}

impl Notation for Galaxy {
    fn read_move(&mut self, lexer: &mut Lexer) -> Faulty<()> {
        let operation = [Operation::Union, Operation::Same][lexer.letter(Field::Order, ["m", "c"])?];
        let mut read_ship = || lexer.number(Field::Ship, 1..=SHIPS);
        let (a, b) = (read_ship()? - 1, read_ship()? - 1);
        self.push(operation, a, b);
        Ok(())
    }
}
