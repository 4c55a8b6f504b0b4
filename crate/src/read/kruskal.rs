//! `edges`.

use super::{Lexer, Notation};
use crate::games::decimal::Decimal;
use crate::games::kruskal::{Edge, Kruskal};
use crate::problem::{Faulty, Field, Problem};
use crate::sort::sorted;

pub fn open(vertices: u32, capacity: usize, _: &mut Lexer) -> Faulty<Box<dyn Notation>> {
    Ok(Box::new(Kruskal::new(vertices, capacity)))
}

/// The first vertex 0 or vertex V settles whether they count from 0 or from 1.
fn read_vertex(game: &mut Kruskal, lexer: &mut Lexer) -> Faulty<u32> {
    if let Some(base) = game.base.or((game.vertices == 0).then_some(1)) {
        return Ok(super::sets::read_node(lexer, base, game.vertices)? + base);
    }
    let vertex = lexer.number(Field::Node, 0..=game.vertices).map_err(|mut fault| {
        if let Problem::OutOfRange { low, .. } = &mut fault.problem {
            *low = 1;
        }
        fault
    })?;
    if vertex == 0 || vertex == game.vertices {
        game.base = Some(vertex.min(1));
    }
    Ok(vertex)
}

impl Notation for Kruskal {
    fn read_move(&mut self, lexer: &mut Lexer) -> Faulty<()> {
        let start = lexer.at;
        let ends = [read_vertex(self, lexer)?, read_vertex(self, lexer)?];
        let word = lexer.word(Field::Weight)?;
        let (weight, decimals) =
            Decimal::parse(&word.folded()).ok_or_else(|| word.unexpected(Field::Weight))?;
        self.push(Edge { ends, weight, decimals: decimals as u8, start: start as u32 });
        Ok(())
    }

    fn finish(&mut self, starts: &mut [u32], budget: usize) -> bool {
        self.sort(starts, budget)
    }

    /// Operation codes read as vertices soon make a loop or name a pair twice.
    fn is_plausible(&self) -> bool {
        let mut pairs = Vec::new();
        for &Edge { ends: [a, b], .. } in &self.edges {
            if a == b {
                return false;
            }
            pairs.push(u64::from(a.min(b)) << 32 | u64::from(a.max(b)));
        }
        sorted(pairs).windows(2).all(|pair| pair[0] != pair[1])
    }
}
