//! One case of a graph while it is being read.

use super::syntax::GraphSyntax;
use crate::games::document::Case;
use crate::games::kruskal::{self, Weight};
use crate::games::sets;
use crate::text::{
    Dialect, Error, Field, Format, Layout, Limit, Located, Numbering, Problem, Result, Row, Rows, Size,
    Vertices, Word, decimal_mark_of,
};

/// A count of rows that a header gives, and where it does.
#[derive(Clone, Copy)]
pub struct Declared {
    pub count: u32,
    pub at: usize,
}

impl Declared {
    pub fn read(word: Word, expected: Field) -> Result<Self> {
        Ok(Self { count: word.limited(expected, 0, Limit::Moves)?, at: word.start })
    }

    /// The warning that there are fewer.
    pub fn unmet(self, expected: Field, actual: usize) -> Error {
        *Problem::TooFew { expected, declared: self.count, actual: actual as u32 }.at(self.at)
    }
}

pub struct Draft {
    pub header: usize,
    pub size: Option<Size>,
    pub declared: Option<Declared>,
    pub vertices: Vertices,
    pub pairs: Vec<[u32; 2]>,
    pub weights: Vec<Weight>,
    pub starts: Vec<u32>,
    /// Where the last move ends.
    pub end: usize,
    /// The pairs from this index on are queries.
    pub first_query: Option<usize>,
    /// Which of the text's lists the rows are in, once one has been seen in a list.
    pub list: Option<u32>,
    pub syntax: GraphSyntax,
    /// The first doubt about a weight.
    warning: Option<Box<Error>>,
    /// The doubt about the first weight such as `1.200`, should a decimal comma follow.
    unsettled: Option<Box<Error>>,
}

impl Draft {
    pub fn new(header: usize, vertices: Vertices, syntax: GraphSyntax) -> Self {
        Self {
            header,
            size: None,
            declared: None,
            vertices,
            pairs: Vec::new(),
            weights: Vec::new(),
            starts: Vec::new(),
            end: syntax.rows.start,
            first_query: None,
            list: None,
            syntax,
            warning: None,
            unsettled: None,
        }
    }

    pub fn set_size(&mut self, word: Word, suggests_zero: bool) -> Result<()> {
        self.size = Some(Size { count: word.limited(Field::Nodes, 0, Limit::Nodes)?, suggests_zero });
        Ok(())
    }

    pub fn set_count(&mut self, word: Word) -> Result<()> {
        self.declared = Some(Declared::read(word, Field::Moves)?);
        self.syntax.count = Some(word.start..word.start + word.text.len());
        Ok(())
    }

    /// Whether it has all the rows that its header gives.
    pub fn is_full(&self) -> bool {
        self.declared.is_some_and(|declared| self.rows_of_block() >= declared.count as usize)
    }

    /// What the rows that are being read are.
    pub fn counted(&self) -> Field {
        if self.first_query.is_some() { Field::Queries } else { Field::Moves }
    }

    fn rows_of_block(&self) -> usize {
        self.pairs.len() - self.first_query.unwrap_or(0)
    }

    pub fn add_row(&mut self, row: &Row) -> Result<()> {
        let width = self.syntax.width();
        if row.is_listed() {
            self.list = Some(row.list);
        }
        self.syntax.note_row(row, self.pairs.is_empty());
        if row.cells.is_empty() && self.pairs.is_empty() {
            return Ok(());
        }
        if let Some(extra) = row.cells.get(width) {
            return Err(Problem::Extra { found: extra.excerpt() }.at(extra.start));
        }
        let cell = |index: usize, expected| {
            let after_last = row.cells.last().map_or(row.start, |last| last.start + last.text.len());
            row.cells.get(index).copied().ok_or_else(|| Problem::CutShort { expected }.at(after_last))
        };
        let ends = [cell(0, Field::Node)?, cell(1, Field::Node)?];
        let weight = (width == 3).then(|| self.read_weight(cell(2, Field::Weight)?)).transpose()?;
        self.add_pair(ends, row.start, row.end)?;
        self.weights.extend(weight);
        Ok(())
    }

    fn read_weight(&mut self, cell: Word) -> Result<Weight> {
        let has_mark = !cell.text.bytes().all(|byte| byte.is_ascii_digit());
        let (Dialect::Table(table), true) = (self.syntax.dialect, has_mark) else {
            return Weight::read(cell);
        };
        let (text, mut warning) = table.plain_weight(cell);
        // The table's first records may not have shown its decimal mark, and a later one may.
        match decimal_mark_of(cell.text).or(table.decimal_mark) {
            None if self.unsettled.is_none() => {
                self.unsettled =
                    Some(Problem::DoubtfulComma { found: cell.excerpt(), read: text.clone() }.at(cell.start));
            }
            Some(',') => warning = self.unsettled.take(),
            _ => {}
        }
        self.warning = self.warning.take().or(warning);
        Weight::read(Word { text: &text, ..cell }).map_err(|_| cell.unexpected(Field::Weight))
    }

    pub fn add_pair(&mut self, [a, b]: [Word; 2], start: usize, end: usize) -> Result<()> {
        Limit::Moves.check(self.pairs.len() as u64 + 1).at(start)?;
        let pair = [self.vertices.read(a)?, self.vertices.read(b)?];
        self.pairs.push(pair);
        self.starts.push(start as u32);
        self.end = end;
        Ok(())
    }

    /// The first vertex that the header does not allow, placed at its cell.
    pub fn misfit(&self, text: &str) -> Option<Box<Error>> {
        let (end, problem) = self.vertices.misfit(&self.pairs, self.size)?;
        let pair = end / 2;
        let start = self.starts[pair] as usize;
        let row = Rows::row_at(text, start, self.syntax.dialect, 3).unwrap_or_default();
        let place = row.cells.get(end % 2).map_or(start, |cell| cell.start);
        Some(Box::new(Error { at_move: Some(pair as u32 + 1), ..*problem.at(place) }))
    }

    pub fn truncate(&mut self, moves: usize) {
        self.end = self.starts.get(moves).map_or(self.end, |&start| start as usize);
        self.pairs.truncate(moves);
        self.weights.truncate(moves);
        self.starts.truncate(moves);
    }

    /// `rest` is where the text that is no part of the case begins.
    pub fn into_case(mut self, rest: usize, is_cut: bool) -> Result<Case> {
        let short = self.declared.filter(|_| !self.is_full() && !is_cut);
        let short = short.map(|declared| declared.unmet(self.counted(), self.rows_of_block()));
        let warnings = short.into_iter().chain(self.warning.map(|warning| *warning)).collect();
        let names = Numbering::of_graph(self.vertices, &mut self.pairs, self.size)
            .map_err(|error| error.problem.at(self.header))?;
        let edges = self.first_query.unwrap_or(usize::MAX).min(self.pairs.len());
        self.syntax.edges = edges;
        self.syntax.is_cut = is_cut;
        self.syntax.size = self.size;
        let game = match self.syntax.format {
            Format::Edges => kruskal::weighted_graph(names, &self.pairs, &self.weights, &self.starts),
            format => sets::graph(format, names, &self.pairs, edges),
        };
        let syntax = Box::new(self.syntax);
        let layout = Layout { header: self.header, starts: self.starts, end: self.end, rest, syntax };
        Ok(Case { warnings, is_cut, ..Case::new(game, layout) })
    }
}
