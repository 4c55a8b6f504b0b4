//! Reading a graph's headers, rows and last query, case by case.

use super::draft::{Declared, Draft};
use super::syntax::GraphSyntax;
use crate::games::document::{Document, Request};
use crate::text::{
    Error, Field, Format, Limit, Located, Names, Problem, Result, Row, Rows, Size, Vertices, Word,
};

const SIZE_NAMES: &[&str] = &["n", "v", "nodes", "vertices", "numnodes", "numvertices", "numcourses"];
const COUNT_NAMES: &[&str] = &["m", "e"];
const QUERY_NAMES: [&[&str]; 2] = [&["source", "src", "start"], &["destination", "dest", "target", "end"]];
/// Lists that well-known problems give, whose rows look like edges and are not.
const NOT_EDGES: &[&str] = &[
    "points",
    "stones",
    "positions",
    "cells",
    "hits",
    "logs",
    "accounts",
    "queries",
    "intervals",
    "meetings",
    "heights",
    "nums",
    "equations",
    "strs",
    "words",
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
pub struct GraphPlan {
    pub format: Format,
    pub header: Header,
    /// Whether the file begins with its number of cases.
    pub counts_cases: bool,
    pub has_words: bool,
    /// Whether the text is one line, whose rows must be found by counting.
    pub is_one_line: bool,
}

pub struct GraphReader {
    plan: GraphPlan,
    request: Request,
    rows: Rows,
    document: Document,
    declared_cases: Option<Declared>,
    /// The count of queries in a header of three, until the queries begin.
    declared_queries: Option<Declared>,
    draft: Option<Draft>,
}

fn declared(word: Word, expected: Field) -> Result<Declared> {
    Ok(Declared { count: word.limited(expected, 0, Limit::Moves)?, at: word.start })
}

fn unknown_name(name: Word) -> Box<Error> {
    Problem::UnknownName { found: name.excerpt() }.at(name.start)
}

impl GraphReader {
    pub fn new(plan: GraphPlan, request: Request, rows: Rows) -> Self {
        let document = Document::new(plan.format);
        Self { plan, request, rows, document, declared_cases: None, declared_queries: None, draft: None }
    }

    pub fn offset(&self) -> usize {
        self.rows.at
    }

    /// Reads about `budget` rows. The document comes with the last slice.
    pub fn advance(&mut self, text: &str, budget: usize) -> Result<Option<Document>> {
        let is_done = self.read(text, budget).or_else(|error| self.forgive(text, error))?;
        Ok(is_done.then(|| self.document.take()))
    }

    /// Ends the file before an error that lies past the moves that were asked for.
    fn forgive(&mut self, text: &str, error: Box<Error>) -> Result<bool> {
        let mut error = self.draft.as_ref().and_then(|draft| draft.misfit(text)).unwrap_or(error);
        (error.format, error.case) = (Some(self.plan.format), Some(self.document.cases.len() as u32 + 1));
        match (self.draft.take(), error.at_move) {
            (Some(mut draft), Some(at_move)) if self.request.forgives(&error) => {
                draft.truncate(at_move as usize - 1);
                self.document.cases.push(draft.into_case(text.len(), true)?);
                Ok(true)
            }
            _ => Err(error),
        }
    }

    /// The next row, and the place after it.
    fn peek<'a>(&self, text: &'a str) -> Result<Option<(Row<'a>, Rows)>> {
        let (mut row, mut after) = (Row::default(), self.rows);
        Ok(after.read(text, &mut row, 4)?.then_some((row, after)))
    }

    fn read(&mut self, text: &str, budget: usize) -> Result<bool> {
        let mut row = Row::default();
        for _ in 0..budget {
            let Some(draft) = &mut self.draft else {
                if !self.open_case(text)? {
                    return Ok(true);
                }
                continue;
            };
            let (mut after, most) = (self.rows, draft.syntax.width() + usize::from(!self.plan.is_one_line));
            let in_move = |at_move: usize| {
                move |error: Box<Error>| Box::new(Error { at_move: Some(at_move as u32 + 1), ..*error })
            };
            let has_row = after.read(text, &mut row, most).map_err(in_move(draft.pairs.len()))?;
            if has_row && is_edge(&row, draft, self.plan)? {
                draft.add_row(&row).map_err(in_move(draft.pairs.len()))?;
                self.rows = after;
            } else if self.plan.format == Format::Relatives
                && draft.first_query.is_none()
                && draft.is_full()
                && (self.declared_queries.is_some() || !has_row || row.cells.len() == 1)
            {
                self.open_queries(text)?;
            } else {
                self.close_case(text)?;
            }
        }
        Ok(false)
    }

    /// The next so many bare numbers, on one line or several.
    fn numbers<'a>(&mut self, text: &'a str, fields: &[Field]) -> Result<Vec<Word<'a>>> {
        let (mut numbers, mut row) = (Vec::new(), Row::default());
        while let Some(&expected) = fields.get(numbers.len()) {
            let (wanted, before) = (fields.len() - numbers.len(), self.rows.at);
            let most = wanted + usize::from(!self.plan.is_one_line);
            if !self.rows.read(text, &mut row, most)? || row.is_listed() {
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
    fn is_at_end(&self, text: &str) -> Result<bool> {
        let Some((row, mut after)) = self.peek(text)? else { return Ok(true) };
        let is_zeros = row.name.is_none()
            && (row.is_numbers(1) || row.is_numbers(2))
            && row.cells.iter().all(|cell| cell.integer() == Some(0));
        Ok(is_zeros && !after.read(text, &mut Row::default(), 1)?)
    }

    /// False at the end of the file.
    fn open_case(&mut self, text: &str) -> Result<bool> {
        let cases = self.document.cases.len() as u32;
        if cases == 0 && self.plan.counts_cases {
            self.declared_cases = Some(declared(self.numbers(text, &[Field::Cases])?[0], Field::Cases)?);
        }
        if cases > 0 && self.is_at_end(text)? {
            let short = self.declared_cases.filter(|declared| declared.count > cases);
            let warning = |Declared { count, at }| {
                *Problem::TooFew { expected: Field::Cases, declared: count, actual: cases }.at(at)
            };
            self.document.warnings.extend(short.map(warning));
            return Ok(false);
        }
        let header = self.peek(text)?.map_or(self.rows.at, |(row, _)| row.start_with_name());
        if self.declared_cases.is_some_and(|declared| declared.count == cases) {
            return Err(Problem::TooMany { expected: Field::Cases, declared: cases }.at(header));
        }
        Limit::Cases.check(u64::from(cases) + 1).at(header)?;
        let fields: &[Field] = match self.plan.header {
            Header::None => &[],
            Header::Size => &[Field::Nodes],
            Header::Counts => &[Field::Nodes, Field::Moves],
            Header::ThreeCounts => &[Field::Nodes, Field::Moves, Field::Queries],
        };
        let numbers = self.numbers(text, fields)?;
        let mut draft = Draft {
            header,
            size: None,
            declared: None,
            vertices: if self.plan.has_words { Vertices::Words(Names::default()) } else { Vertices::Numbers },
            pairs: Vec::new(),
            weights: Vec::new(),
            starts: Vec::new(),
            end: self.rows.at,
            first_query: None,
            list: None,
            syntax: GraphSyntax::new(self.plan.format, self.rows.dialect, self.rows.at),
        };
        numbers.first().map(|&word| set_size(&mut draft, word, false)).transpose()?;
        numbers.get(1).map(|&word| set_count(&mut draft, word)).transpose()?;
        self.declared_queries = numbers.get(2).map(|&word| declared(word, Field::Queries)).transpose()?;
        while let Some((row, after)) = self.peek(text)?
            && let (Some(name), &[value], false) = (row.name, &row.cells[..], row.is_listed())
        {
            match (row.is_called(SIZE_NAMES), row.is_called(COUNT_NAMES)) {
                (true, _) => set_size(&mut draft, value, true)?,
                (_, true) => set_count(&mut draft, value)?,
                _ => return Err(unknown_name(name)),
            }
            (self.rows, draft.end, draft.syntax.rows) = (after, after.at, after.at..after.at);
        }
        self.draft = Some(draft);
        Ok(true)
    }

    fn open_queries(&mut self, text: &str) -> Result<()> {
        let queries = match self.declared_queries.take() {
            Some(queries) => queries,
            None => declared(self.numbers(text, &[Field::Queries])?[0], Field::Queries)?,
        };
        if let Some(draft) = &mut self.draft {
            (draft.first_query, draft.declared) = (Some(draft.pairs.len()), Some(queries));
        }
        Ok(())
    }

    /// What may follow a list: its size, and two vertices to ask about.
    fn read_after_list(&mut self, text: &str, draft: &mut Draft) -> Result<()> {
        let (mut ahead, mut row) = (self.rows, Row::default());
        let mut lone: Vec<(Word, Rows)> = Vec::new();
        let mut has_next_list = false;
        while lone.len() < 5 && ahead.read(text, &mut row, 1)? {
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
                    set_size(draft, word, true)?;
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
            (draft.first_query, draft.declared) = (Some(draft.pairs.len()), None);
            draft.add_pair([a, b], a.start, after.at)?;
            (self.rows, draft.syntax.has_queries) = (after, true);
        }
        Ok(())
    }

    fn close_case(&mut self, text: &str) -> Result<()> {
        let Some(mut draft) = self.draft.take() else { return Ok(()) };
        let is_short = draft.declared.is_some() && !draft.is_full();
        let followed =
            if draft.list.is_some() && !is_short { self.read_after_list(text, &mut draft) } else { Ok(()) };
        if let Err(error) = followed
            .and_then(|()| self.check_end(text, &draft))
            .and_then(|()| draft.misfit(text).map_or(Ok(()), Err))
        {
            self.draft = Some(draft);
            return Err(error);
        }
        // The rest begins after the brackets that close a list.
        let closed = self.peek(text)?.map_or(text.len(), |(row, _)| row.start_with_name());
        let rest =
            self.rows.at + text[self.rows.at..closed].rfind([']', ')', '}']).map_or(0, |last| last + 1);
        let mut case = draft.into_case(rest, false)?;
        // A later case that is short may be the surplus of an earlier one, so it is said whichever is played.
        self.document.warnings.append(&mut case.warnings);
        self.document.cases.push(case);
        Ok(())
    }

    /// What follows a case must be the end, or a header with something under it.
    fn check_end(&self, text: &str, draft: &Draft) -> Result<()> {
        let Some((row, mut after)) = self.peek(text)?.filter(|_| !self.is_at_end(text).unwrap_or(false))
        else {
            return Ok(());
        };
        let is_last = !after.read(text, &mut Row::default(), 1)?;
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
        let expected = if draft.first_query.is_some() { Field::Queries } else { Field::Moves };
        match (draft.declared, row.cells.first()) {
            _ if can_be_header => Ok(()),
            (Some(Declared { count, .. }), _) if draft.is_full() => {
                Err(Problem::TooMany { expected, declared: count }.at(row.start))
            }
            (_, Some(cell)) if !row.is_listed() => {
                Err(Problem::Extra { found: cell.excerpt() }.at(cell.start))
            }
            _ => Err(Problem::SecondList.at(row.start_with_name())),
        }
    }
}

fn set_size(draft: &mut Draft, word: Word, suggests_zero: bool) -> Result<()> {
    draft.size = Some(Size { count: word.limited(Field::Nodes, 0, Limit::Nodes)?, suggests_zero });
    Ok(())
}

fn set_count(draft: &mut Draft, word: Word) -> Result<()> {
    draft.declared = Some(declared(word, Field::Moves)?);
    draft.syntax.count = Some(word.start..word.start + word.text.len());
    Ok(())
}

/// Whether a row belongs to the case's edges, rightly written or not.
fn is_edge(row: &Row, draft: &Draft, plan: GraphPlan) -> Result<bool> {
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
