//! Numbering a case's vertices again when its edges change, as a reader of the new text would.

use super::error::{Located, Result};
use super::names::Names;
use super::vertices::{Size, Vertices, intern_cell};
use super::word::Word;
use crate::union_find::Node;

/// The rule that turned a case's vertices into nodes. One edge more or less can change its result: a first vertex 0
/// moves every node up, and with no size in the header, the nodes are just the vertices that occur.
#[derive(Clone, Copy)]
pub struct Numbering {
    size: Option<Size>,
    /// A script's first name says whether its names are words, and its size holds only for numbers.
    is_script: bool,
    has_words: bool,
    /// A new edge between nodes below this one changes no numbers.
    known: Node,
    nodes: u32,
}

impl Numbering {
    /// Turns a graph's ends, which must fit its size, into nodes. The pairs are in the order of the text.
    pub fn of_graph(vertices: Vertices, pairs: &mut [[u32; 2]], size: Option<Size>) -> Result<(Self, Names)> {
        let has_words = matches!(vertices, Vertices::Words(_));
        let names = vertices.settle(pairs, size).at(0)?;
        let mentioned = || pairs.as_flattened().iter().max().map_or(0, |last| last + 1);
        let known = if has_words { mentioned() } else { names.count() };
        Ok((Self { size, is_script: false, has_words, known, nodes: names.count() }, names))
    }

    /// For a script whose header gives so many numbered nodes.
    pub fn of_script(nodes: u32) -> Self {
        let size = Some(Size { count: nodes, suggests_zero: false });
        Self { size, is_script: true, has_words: false, known: nodes, nodes }
    }

    /// The node of a typed vertex. A new one goes after all the others, until `renumber` gives it its place.
    pub fn node(&self, names: &mut Names, vertex: Word) -> Result<Node> {
        match vertex.integer() {
            Some(number) if !self.has_words => names.intern(&number.to_string()).at(vertex.start),
            _ => intern_cell(names, vertex),
        }
    }

    /// Forgets the vertices that have not been given their places.
    pub fn forget_new(&self, names: &mut Names) {
        names.truncate(self.nodes);
    }

    /// Whether a new last edge moves no node. With no size, its new vertices may go after all the others.
    pub fn keeps_order(&self, names: &Names, pair: [Node; 2]) -> bool {
        let newest = self.known.saturating_sub(1)..names.count();
        let is_ascending = || {
            let numbers = newest.map(|node| names.name(node).parse::<u32>().ok());
            numbers.is_sorted_by(|low, high| low.is_some() && low < high)
        };
        pair.iter().all(|&end| end < self.known)
            || (self.size.is_none() && self.known > 0 && (self.has_words || is_ascending()))
    }

    /// Takes in a new last edge, unless that would move a node.
    pub fn extend(&mut self, names: &Names, pair: [Node; 2]) -> bool {
        let keeps_order = self.keeps_order(names, pair);
        if keeps_order && self.size.is_none() {
            self.known = names.count();
            self.nodes = names.count();
        }
        keeps_order
    }

    /// Gives the pairs' ends their new nodes, and returns those nodes' names. The pairs are in the order of the text.
    pub fn renumber(&self, names: &Names, pairs: &mut [[Node; 2]]) -> Result<(Self, Names)> {
        // Among numbers a word is a typing error, unless it is in the only edge.
        let is_word = |&end: &Node| !Word { text: &names.name(end), start: 0 }.starts_as_number();
        let telling = if self.is_script { 1 } else { usize::MAX };
        let has_words =
            (self.has_words || pairs.len() == 1) && pairs.as_flattened().iter().take(telling).any(is_word);
        let mut vertices = if has_words { Vertices::Words(Names::default()) } else { Vertices::Numbers };
        let mut read = vec![None; names.count() as usize];
        for end in pairs.as_flattened_mut() {
            let vertex = match (read[*end as usize], &mut vertices) {
                (Some(vertex), _) => vertex,
                (None, Vertices::Words(words)) => words.intern(&names.name(*end)).at(0)?,
                (None, numbers) => numbers.read(Word { text: &names.name(*end), start: 0 })?,
            };
            read[*end as usize] = Some(vertex);
            *end = vertex;
        }
        let size = self.size.filter(|_| !(self.is_script && has_words));
        if let Some((_, problem)) = vertices.misfit(pairs, size) {
            return Err(problem.at(0));
        }
        let (numbering, names) = Self::of_graph(vertices, pairs, size)?;
        Ok((Self { size: self.size, is_script: self.is_script, ..numbering }, names))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Problem;

    /// The nodes' names once `typed` has been added to a graph of numbered `edges`.
    fn names_after(edges: &[[u32; 2]], size: Option<u32>, typed: [&str; 2]) -> Result<Vec<String>, Problem> {
        let mut pairs = edges.to_vec();
        let size = size.map(|count| Size { count, suggests_zero: false });
        let (numbering, mut names) = Numbering::of_graph(Vertices::Numbers, &mut pairs, size).unwrap();
        pairs.push(typed.map(|text| numbering.node(&mut names, Word { text, start: 0 }).unwrap()));
        let (_, names) = numbering.renumber(&names, &mut pairs).map_err(|error| error.problem)?;
        Ok((0..names.count()).map(|node| names.name(node)).collect())
    }

    #[test]
    fn a_first_zero_makes_the_vertices_count_from_zero() {
        assert_eq!(names_after(&[[1, 2]], Some(3), ["2", "3"]).unwrap(), ["1", "2", "3"]);
        assert_eq!(names_after(&[[1, 2]], Some(3), ["2", "0"]).unwrap(), ["0", "1", "2"]);
        assert!(matches!(names_after(&[[1, 3]], Some(3), ["2", "0"]), Err(Problem::OutOfRange { .. })));
    }

    #[test]
    fn with_no_size_a_new_vertex_takes_its_place_by_number() {
        assert_eq!(names_after(&[[10, 30]], None, ["020", "10"]).unwrap(), ["10", "20", "30"]);
    }

    #[test]
    fn a_word_is_refused_among_numbers() {
        assert!(matches!(names_after(&[[1, 2]], None, ["2", "x"]), Err(Problem::Expected { .. })));
        assert_eq!(names_after(&[], Some(3), ["x", "y"]).unwrap(), ["x", "y", "?1"]);
    }
}
