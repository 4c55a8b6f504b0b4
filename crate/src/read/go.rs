//! `infinite-go`, and moves played onto an SGF game.

use super::{Lexer, Located, Notation, sgf};
use crate::games::go::Go;
use crate::limits::Limit;
use crate::problem::{Faulty, Field};

pub fn open(_: u32, _: usize, _: &mut Lexer) -> Faulty<Box<dyn Notation>> {
    Ok(Box::<Go>::default())
}

impl Notation for Go {
    fn read_move(&mut self, lexer: &mut Lexer) -> Faulty<()> {
        let (color, point) = match self.size {
            Some(size) => sgf::read_played(lexer, size, self.to_move())?,
            None => {
                let row = lexer.limited(Field::Row, 1, Limit::Coordinate)?;
                (self.to_move(), Some([row, lexer.limited(Field::Column, 1, Limit::Coordinate)?]))
            }
        };
        self.push(color, point).at(lexer.start)
    }

    fn respell(&self) -> Option<String> {
        self.size.and(self.last_move()).map(|(color, point)| sgf::spell(color, point))
    }
}
