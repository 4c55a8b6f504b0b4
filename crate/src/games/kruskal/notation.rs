//! `edges`.

use super::decimal::Decimal;
use super::rules::{Edge, Kruskal, renumbered};
use crate::games::game::{Game, Notation};
use crate::games::grammar::Grammar;
use crate::text::{Added, Field, Format, Lexer, Names, Numbering, Problem, Result, TypedEdge, Word};
use crate::union_find::Node;
use foldhash::HashSet;

pub const EDGES: Grammar = Grammar::new(Format::Edges, Some(Field::Nodes), "NNN", |vertices, capacity, _| {
    Ok(Box::new(Kruskal::new(vertices, capacity)))
});

/// A weight, and how many decimals it was written with.
#[derive(Clone, Copy)]
pub struct Weight(Decimal, u8);

impl Weight {
    pub fn read(word: Word) -> Result<Self> {
        let parsed = Decimal::parse(word.text).or_else(|| Decimal::parse(&word.folded()));
        parsed
            .map(|(value, decimals)| Self(value, decimals as u8))
            .ok_or_else(|| word.unexpected(Field::Weight))
    }
}

/// The game of edges that were read as rows. `starts` is where each is in the text.
pub fn weighted_graph(
    names: (Numbering, Names),
    pairs: &[[Node; 2]],
    weights: &[Weight],
    starts: &[u32],
) -> Box<dyn Game> {
    let mut game = Kruskal::new(0, pairs.len());
    game.base = Some(0);
    game.names = Some(names);
    for ((&ends, &Weight(weight, decimals)), &start) in pairs.iter().zip(weights).zip(starts) {
        game.push(Edge { ends, weight, decimals, start });
    }
    Box::new(game)
}

/// The first vertex 0 or vertex V settles whether they count from 0 or from 1.
fn read_vertex(game: &mut Kruskal, lexer: &mut Lexer) -> Result<u32> {
    if let Some(base) = game.base.or((game.vertices == 0).then_some(1)) {
        return Ok(lexer.node(base, game.vertices)? + base);
    }
    let vertex = lexer.number(Field::Node, 0..=game.vertices).map_err(|mut error| {
        if let Problem::OutOfRange { low, .. } = &mut error.problem {
            *low = 1;
        }
        error
    })?;
    if vertex == 0 || vertex == game.vertices {
        game.base = Some(vertex.min(1));
    }
    Ok(vertex)
}

impl Notation for Kruskal {
    fn read_move(&mut self, lexer: &mut Lexer) -> Result<()> {
        let start = lexer.at;
        let ends = [read_vertex(self, lexer)?, read_vertex(self, lexer)?];
        let Weight(weight, decimals) = Weight::read(lexer.word(Field::Weight)?)?;
        self.push(Edge { ends, weight, decimals, start: start as u32 });
        Ok(())
    }

    fn read_played(&mut self, lexer: Lexer, _: usize) -> Result<Added> {
        let Some((numbering, names)) = &mut self.names else {
            return Added::read(lexer, |lexer| self.read_move(lexer));
        };
        let typed = TypedEdge::read(lexer.text(), true, false)?;
        let ends = [numbering.node(names, typed.ends[0])?, numbering.node(names, typed.ends[1])?];
        if let Some(Weight(weight, decimals)) = typed.weight.map(Weight::read).transpose()? {
            // It will be written after all the edges that the text has.
            self.push(Edge { ends, weight, decimals, start: u32::MAX });
        }
        Ok(typed.into_added())
    }

    fn finish(&mut self, starts: &mut [u32], budget: usize) -> bool {
        self.sort(starts, budget)
    }

    fn renumber(&mut self, has_replaced: bool) -> bool {
        let Some((numbering, names)) = &mut self.names else {
            // Vertices count from 0 only while one of them is 0.
            let is_stale = self.base == Some(0) && self.edges.iter().all(|edge| !edge.ends.contains(&0));
            self.base = if is_stale { Some(1) } else { self.base };
            return is_stale;
        };
        let is_stale =
            has_replaced || self.edges.last().is_some_and(|edge| !numbering.extend(names, edge.ends));
        let Some(Ok((edges, names))) = is_stale.then(|| renumbered(&self.edges, numbering, names)) else {
            return false;
        };
        let has_changed = edges != self.edges;
        self.edges = edges;
        self.names = Some(names);
        has_changed
    }

    /// Operation codes read as vertices soon make a loop or name a pair twice.
    fn is_plausible(&self) -> bool {
        let mut pairs = HashSet::default();
        self.edges.iter().all(|&Edge { ends: [a, b], .. }| a != b && pairs.insert([a.min(b), a.max(b)]))
    }
}
