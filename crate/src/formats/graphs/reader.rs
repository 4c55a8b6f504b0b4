//! Reading a graph's headers, rows and last query, case by case.

use super::draft::{Declared, Draft};
use super::syntax::GraphSyntax;
use crate::games::document::{Document, Input};
use crate::text::{Error, Field, Format, Limit, Located, Names, Problem, Result, Row, Rows, Vertices, Word};

const SIZE_NAMES: &[&str] = &["n", "v", "nodes", "vertices", "numnodes", "numvertices", "numcourses"];
const COUNT_NAMES: &[&str] = &["m", "e"];
const QUERY_NAMES: [&[&str]; 2] = [&["source", "src", "start"], &["destination", "dest", "target", "end"]];
/// Lists that well-known problems give, whose rows look like edges and are not.
#[rustfmt::skip]
const NOT_EDGES: &[&str] = &[
    "points", "stones", "positions", "cells", "hits", "logs", "accounts", "queries", "intervals", "meetings",
    "heights", "nums", "equations", "strs", "words",
];

/// The bare numbers before a case's rows.
#[derive(Clone, Copy, PartialEq)]
pub enum Header {
    None,
    /// `N`.
    Size,
    /// `N M`, on one line or two.
    Counts,
    /// `N M P`, with the queries' count.
    ThreeCounts,
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub format: Format,
    pub header: Header,
    /// Whether the file begins with its number of cases.
    pub counts_cases: bool,
    pub has_words: bool,
    /// Whether the text is one line, whose rows must be found by counting.
    pub is_one_line: bool,
}

struct GraphReader<'a> {
    input: Input<'a>,
    plan: Plan,
    rows: Rows,
    /// The count of queries in a header of three, until the queries begin.
    declared_queries: Option<Declared>,
}

fn unknown_name(name: Word) -> Box<Error> {
    Problem::UnknownName { found: name.excerpt() }.at(name.start)
}

pub async fn read(input: Input<'_>, plan: Plan, rows: Rows) -> Result<Document> {
    let mut document = Document::new(plan.format);
    let result = GraphReader { input, plan, rows, declared_queries: None }.read_cases(&mut document).await;
    let case = Some(document.cases.len() as u32 + 1);
    result.map(|()| document).map_err(|error| Box::new(Error { format: Some(plan.format), case, ..*error }))
}

impl<'a> GraphReader<'a> {
    async fn read_cases(&mut self, document: &mut Document) -> Result<()> {
        let text = self.input.text;
        let count = self.numbers(if self.plan.counts_cases { &[Field::Cases] } else { &[] })?;
        let declared = count.first().map(|&word| Declared::read(word, Field::Cases)).transpose()?;
        loop {
            let start = self.rows.at;
            let cases = document.cases.len() as u32;
            let header = self.peek()?.map_or(start, |(row, _)| row.start_with_name());
            if declared.is_some_and(|declared| declared.count == cases) {
                return Err(Problem::TooMany { expected: Field::Cases, declared: cases }.at(header));
            }
            Limit::Cases.check(u64::from(cases) + 1).at(header)?;
            let mut draft = self.read_header(header)?;
            let result = self.read_rows(&mut draft).await.and_then(|()| self.read_ending(&mut draft));
            if let Some(mut error) = draft.misfit(text).or(result.err()) {
                // An error past the moves that were asked for only ends the file.
                error.case = Some(cases + 1);
                let Some(at_move) = error.at_move.filter(|_| self.input.request.excludes(&error)) else {
                    return Err(error);
                };
                draft.truncate(at_move as usize - 1);
                document.cases.push(draft.into_case(text.len(), true)?);
                return Ok(());
            }
            let mut case = draft.into_case(self.rest()?, false)?;
            // A later case that is short may be the surplus of an earlier one, so it is said whichever is played.
            document.warnings.append(&mut case.warnings);
            document.cases.push(case);
            if self.is_at_end()? {
                let short = declared.filter(|declared| declared.count > cases + 1);
                document
                    .warnings
                    .extend(short.map(|declared| declared.unmet(Field::Cases, document.cases.len())));
                return Ok(());
            }
            // A case that reads nothing would be followed by the same case for ever.
            if self.rows.at == start {
                return Err(Problem::SecondList.at(header));
            }
        }
    }

    /// Each turn of the loop reads a row, or else starts the queries, which happens once.
    async fn read_rows(&mut self, draft: &mut Draft) -> Result<()> {
        let mut row = Row::default();
        let most = draft.syntax.width() + usize::from(!self.plan.is_one_line);
        loop {
            self.input.spend(1, self.rows.at).await;
            let mut after = self.rows;
            let at_move = Some(draft.pairs.len() as u32 + 1);
            let in_move = |error: Box<Error>| Box::new(Error { at_move, ..*error });
            let has_row = after.read(self.input.text, &mut row, most).map_err(in_move)?;
            let may_ask =
                self.plan.format == Format::Relatives && draft.first_query.is_none() && draft.is_full();
            if has_row && is_edge(&row, draft, self.plan)? {
                draft.add_row(&row).map_err(in_move)?;
                self.rows = after;
            } else if may_ask && (self.declared_queries.is_some() || !has_row || row.cells.len() == 1) {
                let queries = match self.declared_queries {
                    Some(queries) => queries,
                    None => Declared::read(self.numbers(&[Field::Queries])?[0], Field::Queries)?,
                };
                draft.first_query = Some(draft.pairs.len());
                draft.declared = Some(queries);
            } else {
                return Ok(());
            }
        }
    }

    /// The next row, and the place after it.
    fn peek(&self) -> Result<Option<(Row<'a>, Rows)>> {
        let mut row = Row::default();
        let mut after = self.rows;
        Ok(after.read(self.input.text, &mut row, 4)?.then_some((row, after)))
    }

    /// The next so many bare numbers, on one line or several.
    fn numbers(&mut self, fields: &[Field]) -> Result<Vec<Word<'a>>> {
        let mut numbers = Vec::new();
        let mut row = Row::default();
        while let Some(&expected) = fields.get(numbers.len()) {
            let wanted = fields.len() - numbers.len();
            let before = self.rows.at;
            let most = wanted + usize::from(!self.plan.is_one_line);
            if !self.rows.read(self.input.text, &mut row, most)? || row.is_listed() {
                return Err(Problem::CutShort { expected }.at(before));
            }
            if let Some(extra) = row.cells.get(wanted) {
                return Err(Problem::Extra { found: extra.excerpt() }.at(extra.start));
            }
            numbers.extend(&row.cells);
        }
        Ok(numbers)
    }

    /// Whether nothing is left but a last `0` or `0 0`.
    fn is_at_end(&self) -> Result<bool> {
        let Some((row, mut after)) = self.peek()? else { return Ok(true) };
        let is_zeros = row.name.is_none()
            && (row.is_numbers(1) || row.is_numbers(2))
            && row.cells.iter().all(|cell| cell.integer() == Some(0));
        Ok(is_zeros && !after.read(self.input.text, &mut Row::default(), 1)?)
    }

    /// Reads the bare numbers that the plan expects, and then any named ones, such as `n = 5`.
    fn read_header(&mut self, header: usize) -> Result<Draft> {
        let numbers = self.numbers(match self.plan.header {
            Header::None => &[],
            Header::Size => &[Field::Nodes],
            Header::Counts => &[Field::Nodes, Field::Moves],
            Header::ThreeCounts => &[Field::Nodes, Field::Moves, Field::Queries],
        })?;
        let vertices =
            if self.plan.has_words { Vertices::Words(Names::default()) } else { Vertices::Numbers };
        let mut draft =
            Draft::new(header, vertices, GraphSyntax::new(self.plan.format, self.rows.dialect, self.rows.at));
        numbers.first().map(|&word| draft.set_size(word, false)).transpose()?;
        numbers.get(1).map(|&word| draft.set_count(word)).transpose()?;
        self.declared_queries =
            numbers.get(2).map(|&word| Declared::read(word, Field::Queries)).transpose()?;
        while let Some((row, after)) = self.peek()?
            && let (Some(name), &[value]) = (row.name, &row.cells[..])
            && (!row.is_listed() || row.is_called(&["n"]))
        {
            if row.is_listed() {
                return Err(Problem::Expected { expected: Field::Nodes, found: "[".into() }.at(row.start));
            } else if row.is_called(SIZE_NAMES) {
                draft.set_size(value, true)?;
            } else if row.is_called(COUNT_NAMES) {
                draft.set_count(value)?;
            } else {
                return Err(unknown_name(name));
            }
            self.rows = after;
            draft.end = after.at;
            draft.syntax.rows = after.at..after.at;
        }
        Ok(draft)
    }

    /// What may follow a list: its size, and two vertices to ask about.
    fn read_after_list(&mut self, draft: &mut Draft) -> Result<()> {
        let mut ahead = self.rows;
        let mut row = Row::default();
        let mut lone: Vec<(Word, Rows)> = Vec::new();
        let mut has_next_list = false;
        while lone.len() < 5 && ahead.read(self.input.text, &mut row, 1)? {
            has_next_list = row.is_listed();
            match (row.name, row.cells.first()) {
                _ if has_next_list => break,
                (None, Some(&word)) => lone.push((word, ahead)),
                (Some(_), Some(&word)) if QUERY_NAMES.iter().any(|names| row.is_called(names)) => {
                    lone.push((word, ahead))
                }
                (Some(_), Some(&word))
                    if row.is_called(SIZE_NAMES) && draft.size.is_none() && lone.is_empty() =>
                {
                    draft.set_size(word, true)?;
                    self.rows = ahead;
                }
                (Some(name), _) if !row.is_called(SIZE_NAMES) => return Err(unknown_name(name)),
                _ => break,
            }
        }
        let next_header = match self.plan.header {
            Header::Counts if has_next_list || lone.iter().all(|(word, _)| word.is("0")) => 2,
            Header::Size if has_next_list => 1,
            _ => 0,
        };
        if let [(a, _), (b, after), ..] = lone[..lone.len().saturating_sub(next_header)] {
            if self.plan.format != Format::Graph {
                return Err(Problem::Extra { found: a.excerpt() }.at(a.start));
            }
            draft.first_query = Some(draft.pairs.len());
            draft.declared = None;
            draft.add_pair([a, b], a.start, after.at)?;
            self.rows = after;
            draft.syntax.has_queries = true;
        }
        Ok(())
    }

    /// Where the rest of the file begins: after the brackets that close a list.
    fn rest(&self) -> Result<usize> {
        let next = self.peek()?.map_or(self.input.text.len(), |(row, _)| row.start_with_name());
        Ok(self.rows.at
            + self.input.text[self.rows.at..next].rfind([']', ')', '}']).map_or(0, |last| last + 1))
    }

    /// What follows a case must be the end, or a header with something under it.
    fn read_ending(&mut self, draft: &mut Draft) -> Result<()> {
        if draft.list.is_some() && (draft.declared.is_none() || draft.is_full()) {
            self.read_after_list(draft)?;
        }
        let Some((row, mut after)) = self.peek()?.filter(|_| !self.is_at_end().unwrap_or(false)) else {
            return Ok(());
        };
        let is_last = !after.read(self.input.text, &mut Row::default(), 1)?;
        // A last `4 0` is a case with no edges, unless it may be one edge too many.
        let is_vertex = |cell: &Word| cell.integer() < draft.size.map(|size| size.count.into());
        let may_be_edge =
            is_last && row.cells.iter().all(is_vertex) && draft.pairs.as_flattened().contains(&0);
        let can_be_header = match self.plan.header {
            _ if self.plan.format == Format::Relatives => false,
            Header::Counts if self.plan.is_one_line => true,
            Header::Counts => {
                (row.is_numbers(1) || row.is_numbers(2))
                    && (!is_last || (row.cells.get(1).is_some_and(|count| count.is("0")) && !may_be_edge))
            }
            Header::Size => row.is_numbers(1) && (!is_last || row.cells[0].is("1")),
            _ => row.is_called(SIZE_NAMES) && !is_last,
        };
        match (draft.declared, row.cells.first()) {
            _ if can_be_header => Ok(()),
            (Some(Declared { count, .. }), _) if draft.is_full() => {
                Err(Problem::TooMany { expected: draft.counted(), declared: count }.at(row.start))
            }
            (_, Some(cell)) if !row.is_listed() => {
                Err(Problem::Extra { found: cell.excerpt() }.at(cell.start))
            }
            _ => Err(Problem::SecondList.at(row.start_with_name())),
        }
    }
}

/// Whether a row belongs to the case's edges, rightly written or not.
fn is_edge(row: &Row, draft: &Draft, plan: Plan) -> Result<bool> {
    if let Some(name) = row.name {
        if row.is_called(NOT_EDGES) {
            return Err(unknown_name(name));
        }
        return Ok(draft.pairs.is_empty() && draft.list.is_none() && row.cells.len() != 1);
    }
    if draft.is_full() {
        return Ok(row.cells.is_empty() && draft.list.is_none());
    }
    Ok(match draft.list {
        Some(list) if row.depth > 1 => row.list == list,
        Some(_) => row.is_listed() || draft.declared.is_some() && row.cells.len() > 1,
        // Among weighted edges a lone number starts a case. Among pairs it is more likely half of one.
        None => {
            !(plan.header == Header::Size
                && row.is_numbers(1)
                && (plan.format == Format::Edges || row.cells[0].is("0")))
        }
    })
}
