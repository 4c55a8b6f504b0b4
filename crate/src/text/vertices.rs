//! Which node each vertex of a case is. That is known only once all of them have been seen.

use super::error::{Located, Result};
use super::limit::Limit;
use super::names::Names;
use super::problem::{Field, Problem};
use super::word::Word;
use crate::sorting::sort_by_key;
use crate::union_find::Node;
use foldhash::HashMap;

/// How many vertices the header gives.
#[derive(Clone, Copy)]
pub struct Size {
    pub count: u32,
    /// `n = 5` suggests that they count from 0, where a judge's bare number suggests 1.
    pub suggests_zero: bool,
}

pub enum Vertices {
    Numbers,
    Words(Names),
}

/// The node of the name in a row's cell, which is added if it is new.
pub(super) fn intern_cell(names: &mut Names, cell: Word) -> Result<Node> {
    if cell.text.is_empty() {
        return Err(cell.unexpected(Field::Name));
    }
    names.intern(&cell.folded().replace("\"\"", "\"").replace('\u{a0}', " ")).at(cell.start)
}

impl Vertices {
    /// A number as it stands, or a name's place in the order of first mention.
    pub fn read(&mut self, word: Word) -> Result<u32> {
        match self {
            Self::Numbers => word.number(Field::Node, 0, Limit::Coordinate.maximum()),
            Self::Words(names) => intern_cell(names, word),
        }
    }

    /// The first end that the size does not allow: its index among all the ends, and what is wrong with it.
    pub fn misfit(&self, pairs: &[[u32; 2]], size: Option<Size>) -> Option<(usize, Problem)> {
        let count = size?.count;
        let ends = pairs.as_flattened();
        // Whichever of 0 and the count comes first settles where the numbers start.
        let is_from_zero =
            ends.iter().find(|&&end| end == 0 || end == count).map_or(size?.suggests_zero, |&end| end == 0);
        let low = u32::from(matches!(self, Self::Numbers) && !is_from_zero);
        let index = ends.iter().position(|&end| end < low || end >= low + count)?;
        let problem = match self {
            Self::Numbers => {
                let found = ends[index].to_string();
                let high = (low + count).saturating_sub(1);
                Problem::OutOfRange { expected: Field::Node, found, low, high }
            }
            Self::Words(names) => Problem::TooManyNames { declared: count, found: names.name(ends[index]) },
        };
        Some((index, problem))
    }

    /// Turns the ends, which must fit, into nodes, and returns the nodes' names.
    pub fn settle(self, pairs: &mut [[u32; 2]], size: Option<Size>) -> Result<Names, Problem> {
        let ends: &mut [Node] = pairs.as_flattened_mut();
        match (self, size) {
            (Self::Words(mut names), _) => {
                names.truncate(ends.iter().max().map_or(0, |last| last + 1));
                // The header counts vertices that no edge names.
                let mut unnamed = 1..;
                while names.count() < size.map_or(0, |size| size.count) {
                    names.intern(&format!("?{}", unnamed.next().unwrap_or(0)))?;
                }
                Ok(names)
            }
            (Self::Numbers, Some(Size { count, suggests_zero })) => {
                let first = u32::from(!ends.contains(&0) && (!suggests_zero || ends.contains(&count)));
                ends.iter_mut().for_each(|end| *end -= first);
                Ok(Names::numbered(first..first + count))
            }
            (Self::Numbers, None) => in_ascending_order(ends),
        }
    }
}

/// With no count, the vertices are the numbers that occur.
fn in_ascending_order(ends: &mut [u32]) -> Result<Names, Problem> {
    let mut mentions: HashMap<u32, Node> = HashMap::default();
    for end in ends.iter_mut() {
        let next = mentions.len() as Node;
        *end = *mentions.entry(*end).or_insert(next);
    }
    Limit::Nodes.check(mentions.len() as u64)?;
    let mut numbers: Vec<(u32, usize)> =
        mentions.into_iter().map(|(number, mention)| (number, mention as usize)).collect();
    sort_by_key(&mut numbers, |&(number, _)| number.into());
    let mut names = Names::default();
    let mut nodes = vec![0; numbers.len()];
    for run in numbers.chunk_by(|a, b| a.0 + 1 == b.0) {
        names.declare_numbers(run[0].0..run[0].0 + run.len() as u32);
    }
    for (&(_, mention), node) in numbers.iter().zip(0..) {
        nodes[mention] = node;
    }
    ends.iter_mut().for_each(|end| *end = nodes[*end as usize]);
    Ok(names)
}
