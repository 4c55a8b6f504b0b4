//! `infinite-go`, and moves played onto an SGF game or a diagram.

use super::sgf_moves;
use super::stones::Go;
use crate::games::game::Notation;
use crate::games::grammar::{Cases, Grammar};
use crate::text::{Added, Field, Format, Lexer, Limit, Located, Problem, Result};

/// A diagram numbers its moves with one digit each.
const MOST_DIAGRAM_MOVES: usize = 10;

pub const INFINITE: Grammar = Grammar {
    cases: Cases::Counted,
    ..Grammar::new(Format::InfiniteGo, None, "NN", |_, _, _| Ok(Box::<Go>::default()))
};

impl Notation for Go {
    fn read_move(&mut self, lexer: &mut Lexer) -> Result<()> {
        read_move_after(self, lexer, self.moves.len())
    }

    fn read_played(&mut self, lexer: Lexer, played: usize) -> Result<Added> {
        let mut added = Added::read(lexer, |lexer| read_move_after(self, lexer, played))?;
        if let Some(&last) = self.size.and(self.moves.last()) {
            let point = self.point_played(last);
            added.text = match point.filter(|_| self.is_diagram) {
                Some([row, column]) => format!("{row} {column}"),
                None => sgf_moves::spell(last.color, point, added.caption.as_deref()),
            };
        }
        Ok(added)
    }
}

fn read_move_after(go: &mut Go, lexer: &mut Lexer, played: usize) -> Result<()> {
    let to_move = go.to_move(played);
    let (color, point) = match go.size {
        Some([rows, columns]) if go.is_diagram => {
            let point = [lexer.number(Field::Row, 1..=rows)?, lexer.number(Field::Column, 1..=columns)?];
            if played >= MOST_DIAGRAM_MOVES || go.has_used(point, played) {
                return Err(Problem::DiagramFull.at(lexer.start));
            }
            (to_move, Some(point))
        }
        Some(size) => sgf_moves::read_played(lexer, size, to_move)?,
        None => {
            let row = lexer.limited(Field::Row, 1, Limit::Coordinate)?;
            (to_move, Some([row, lexer.limited(Field::Column, 1, Limit::Coordinate)?]))
        }
    };
    go.push(color, point).at(lexer.start)
}
