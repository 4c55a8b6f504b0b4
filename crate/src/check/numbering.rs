//! The ways in which a program may number its nodes, and reading its array by one of them.

use crate::games::Game;
use crate::run::query::{Difference, PointOrder};
use crate::text::{Family, Format, excerpt};
use crate::union_find::Node;
use foldhash::{HashMap, HashSet};

pub struct TheirNumbering {
    /// Each node's cell.
    cells: Vec<usize>,
    /// The node that a cell's text names.
    nodes: HashMap<String, Node>,
}

/// A program's array by node. A root is its own parent, and so is a node whose cell names none.
pub struct Parents {
    pub parents: Vec<Node>,
    pub stray: Option<Difference>,
    pub has_zero_roots: bool,
}

impl TheirNumbering {
    /// The node with the number `first` is in cell `skipped`.
    fn by_numbers(numbers: &[usize], first: usize, skipped: usize) -> Option<Self> {
        let cells =
            numbers.iter().map(|&number| (number + skipped).checked_sub(first)).collect::<Option<_>>()?;
        Some(Self { cells, nodes: numbers.iter().map(usize::to_string).zip(0..).collect() })
    }

    /// Those that these arrays may have, the likeliest first.
    pub fn all(game: &dyn Game, format: Format, arrays: &[&Vec<&str>]) -> Vec<Self> {
        let width = arrays.first().map_or(0, |array| array.len());
        let nodes = game.nodes() as usize;
        let labels: Vec<String> = (0..game.nodes()).map(|node| game.label(node)).collect();
        let number_in = |label: &String| label.parse::<u32>().ok().map(|number| number as usize);
        let as_labelled: Option<Vec<usize>> = labels.iter().map(number_in).collect();
        let mut schemes = Vec::from_iter(as_labelled);
        schemes.extend([0, 1].map(|first| (first..first + nodes).collect()));
        if format == Format::Percolation {
            // The top is 0, the cells follow, and the bottom is last.
            schemes.push((1..nodes - 1).chain([0, nodes - 1]).collect());
        }
        let placings = [(0, 0), (1, 0), (0, 1), (1, 2)];
        let numbered = schemes
            .iter()
            .flat_map(|numbers| placings.map(|(first, skipped)| Self::by_numbers(numbers, first, skipped)));
        let named = Self { cells: (0..nodes).collect(), nodes: labels.into_iter().zip(0..).collect() };
        let mut all: Vec<Self> = numbered.flatten().chain([named]).collect();
        all.retain(|numbering| numbering.cells.iter().all(|&cell| cell < width));
        if format.family() == Family::Grid {
            all.extend(Self::of_dots(game, arrays));
        }
        all
    }

    /// Those that number a dot as `row * stride + column`, or by columns, with each counted from 0 or from 1.
    fn of_dots(game: &dyn Game, arrays: &[&Vec<&str>]) -> Vec<Self> {
        let side = game.nodes().isqrt() as usize;
        let width = arrays.first().map_or(0, |array| array.len());
        // The first pointer from one row to another spans the stride, give or take a row.
        let span_of = |(index, cell): (usize, &&str)| Some(cell.parse::<usize>().ok()?.abs_diff(index));
        let spans = |array: &&Vec<&str>| {
            let named = array.iter().enumerate().filter(|(_, cell)| **cell != "0");
            named.filter_map(span_of).filter(|&span| span > side + 2).min()
        };
        let shown = arrays.iter().find_map(spans).into_iter().flat_map(|span| span - side..=span + side);
        let fitting = shown.filter(|&stride| stride > side + 2 && stride * (side - 1) < width);
        // An array may have been cut short. With a stride as long as itself, it shows only the first row.
        let strides = (side..=side + 2).chain(fitting).chain([width]);
        let numbering = |stride: usize, way: usize| {
            let first = (way & 1) * stride + (way >> 1 & 1);
            let order = PointOrder::new(way >= 4, stride as i64, [1, 1], first as i64);
            let numbers = (0..game.nodes()).map(|dot| order.number(game.point(dot)) as usize);
            Self::by_numbers(&numbers.collect::<Vec<_>>(), 0, 0)
        };
        let numberings = strides.flat_map(|stride| (0..8).filter_map(move |way| numbering(stride, way)));
        let ends = [arrays.first(), arrays.last()];
        numberings.filter(|numbering| ends.iter().flatten().all(|array| numbering.explains(array))).collect()
    }

    /// Whether a node's cell lies past the end of an array.
    pub fn hides(&self, node: Node, array: &[&str]) -> bool {
        self.cells[node as usize] >= array.len()
    }

    /// Whether every cell that is no node's is as a program would leave it.
    fn explains(&self, array: &[&str]) -> bool {
        let own: HashSet<usize> = self.cells.iter().copied().collect();
        let is_unused =
            |index: usize, cell: &str| cell == "0" || cell.starts_with('-') || cell.parse() == Ok(index);
        array.iter().enumerate().all(|(index, cell)| own.contains(&index) || is_unused(index, cell))
    }

    /// How many cells name their own node. Early on nearly all do, under the right numbering.
    pub fn roots_in(&self, array: &[&str]) -> usize {
        (0..self.cells.len())
            .filter(|&node| self.nodes.get(self.cell(node, array)) == Some(&(node as Node)))
            .count()
    }

    /// A hidden cell is read as a root's.
    fn cell<'a>(&self, node: usize, array: &[&'a str]) -> &'a str {
        array.get(self.cells[node]).unwrap_or(&"-1")
    }

    pub fn read(&self, array: &[&str]) -> Parents {
        let named = |node: usize| self.nodes.get(self.cell(node, array)).copied();
        // Where no node points at itself and none is called 0, that is the mark of a root.
        let is_zero_root = !self.nodes.contains_key("0")
            && (0..self.cells.len()).all(|node| named(node) != Some(node as Node));
        let mut stray = None;
        let parent_of = |node: usize| {
            let cell = self.cell(node, array);
            let is_root = cell.starts_with('-') || (is_zero_root && cell == "0");
            if named(node).is_none() && !is_root {
                stray.get_or_insert(Difference::OutOfRange { node: node as Node, value: excerpt(cell) });
            }
            named(node).unwrap_or(node as Node)
        };
        let has_zero_roots = is_zero_root && (0..self.cells.len()).any(|node| self.cell(node, array) == "0");
        Parents { parents: (0..self.cells.len()).map(parent_of).collect(), stray, has_zero_roots }
    }
}
