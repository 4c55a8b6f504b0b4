//! Turns each diagram of a text into a case: its stones are the set-up, and its numbers the moves.

use super::layout::DiagramLayout;
use super::lines::{Line, Symbol, TextLine, lines};
use crate::games::board::Color;
use crate::games::document::{Case, Document, Input};
use crate::games::go::Go;
use crate::sorting::sort_by_key;
use crate::text::{Error, Field, Format, Layout, Limit, Located, Point, Problem, Result, Skipped, shortened};

const TOP: usize = 0;
const LEFT: usize = 1;
const BOTTOM: usize = 2;
const RIGHT: usize = 3;

/// A symbol and its offset.
type Cell = (usize, Symbol);

#[derive(Default)]
struct Diagram {
    start: usize,
    end: usize,
    lines: usize,
    /// Some editors put a blank line after every line.
    is_double_spaced: bool,
    white_begins: bool,
    /// In `$$Bm41`, the move that is written 1 is the 41st of its game.
    earlier_moves: usize,
    title: String,
    /// Each with the offset of its line.
    rows: Vec<(usize, Vec<Cell>)>,
    points: usize,
    walls: [bool; 4],
}

fn unexpected(character: char, offset: usize) -> Box<Error> {
    Problem::Expected { expected: Field::Symbol, found: character.into() }.at(offset)
}

impl Diagram {
    fn take(&mut self, line: Line) -> Result<()> {
        let (options, title) = line.options_and_title();
        if self.lines == 0 {
            self.start = line.start;
        }
        self.lines += 1;
        self.end = line.end();
        if self.lines == 1 && (!options.is_empty() || !line.looks_like_row()) {
            self.white_begins = options.starts_with(['W', 'w']);
            self.title = shortened(title).into();
            let first = options.split_once('m').and_then(|(_, number)| number.parse::<u16>().ok());
            self.earlier_moves = usize::from(first.unwrap_or(1)).saturating_sub(1);
        } else if line.has_no_points() {
            return Ok(());
        } else if line.is_wall() {
            self.walls[if self.rows.is_empty() { TOP } else { BOTTOM }] = true;
        } else {
            self.add_row(line)?;
        }
        Ok(())
    }

    fn add_row(&mut self, line: Line) -> Result<()> {
        let mut cells = Vec::new();
        let mut right_wall = None;
        for (offset, character) in line.characters() {
            match (Symbol::of(character).ok_or_else(|| unexpected(character, offset))?, right_wall) {
                (Symbol::Wall, _) if cells.is_empty() => self.walls[LEFT] = true,
                (Symbol::Wall, _) => right_wall = Some((character, offset)),
                (_, Some((wall, offset))) => return Err(unexpected(wall, offset)),
                (symbol, None) => cells.push((offset, symbol)),
            }
            Limit::SetUp.check((self.points + cells.len()) as u64).at(offset)?;
        }
        self.walls[RIGHT] |= right_wall.is_some();
        self.points += cells.len();
        self.rows.push((line.start, cells));
        Ok(())
    }

    /// Whether this line is the first of another diagram.
    fn ends_before(&self, line: Line) -> bool {
        let is_header =
            line.options_and_title().0.starts_with(['B', 'W']) && !line.content.text.contains('.');
        !self.rows.is_empty() && (is_header || (self.walls[BOTTOM] && !line.has_no_points()))
    }

    /// The width of most rows, which all of them must have.
    fn width(&self) -> Result<usize> {
        let mut widths: Vec<usize> = self.rows.iter().map(|(_, cells)| cells.len()).collect();
        let first = widths.first().copied().unwrap_or(0);
        sort_by_key(&mut widths, |&width| width as u64);
        let commonest = widths.chunk_by(usize::eq).max_by_key(|same| (same.len(), same[0] == first));
        let expected = commonest.map_or(0, |same| same[0]);
        match self.rows.iter().find(|(_, cells)| cells.len() != expected) {
            Some((start, cells)) => Err(Problem::Ragged { expected, actual: cells.len() }.at(*start)),
            None => Ok(expected),
        }
    }

    fn cells(&self) -> impl Iterator<Item = (Point, Cell)> {
        let rows = self.rows.iter().zip(1..);
        rows.flat_map(|((_, cells), row)| {
            cells.iter().zip(1..).map(move |(&cell, column)| ([row, column], cell))
        })
    }

    /// Each move's point and offset. A number that is left out was played elsewhere, and is `None`.
    fn moves(&self) -> Result<Vec<Option<(Point, usize)>>> {
        let mut moves = Vec::new();
        for (point, (offset, symbol)) in self.cells() {
            let Symbol::Move(number) = symbol else { continue };
            moves.resize(moves.len().max(number), None);
            if moves[number - 1].replace((point, offset)).is_some() {
                return Err(Problem::RepeatedNumber { number }.at(offset));
            }
        }
        Ok(moves)
    }

    fn into_case(self) -> Result<Case> {
        let columns = self.width()?;
        let moves = self.moves()?;
        let mut go = Go {
            size: Some([self.rows.len() as u32, columns as u32]),
            open_sides: self.walls.map(|has_wall| !has_wall),
            is_diagram: true,
            earlier_moves: self.earlier_moves,
            turns: vec![(0, if self.white_begins { Color::White } else { Color::Black })],
            ..Go::default()
        };
        let stone = |(point, (_, symbol)): (Point, Cell)| match symbol {
            Symbol::Stone(color) => Some((point, Some(color))),
            _ => None,
        };
        go.push_set_up(&self.cells().filter_map(stone).collect::<Vec<_>>()).at(self.start)?;
        let mut starts = Vec::new();
        for played in moves {
            go.push(go.to_move(starts.len()), played.map(|(point, _)| point)).at(self.start)?;
            starts.push(played.map_or(self.start, |(_, offset)| offset) as u32);
        }
        let offsets = self.cells().map(|(_, (offset, _))| offset).collect();
        let syntax = Box::new(DiagramLayout { title: self.title, columns, offsets });
        let layout = Layout { header: self.start, starts, end: self.end, rest: self.end, syntax };
        Ok(Case::new(Box::new(go), layout))
    }
}

pub async fn read(input: Input<'_>) -> Result<Document> {
    read_cases(input).await.map_err(|error| Box::new(Error { format: Some(Format::Diagram), ..*error }))
}

async fn read_cases(input: Input<'_>) -> Result<Document> {
    let mut document = Document::new(Format::Diagram);
    let mut diagram = Diagram::default();
    let mut points = 0;
    for (line, next) in lines(input.text).chain([(TextLine::Other, input.text.len())]) {
        diagram.is_double_spaced |= diagram.lines == 1 && matches!(line, TextLine::Blank);
        let is_over = match line {
            TextLine::Diagram(line) => diagram.ends_before(line),
            TextLine::Blank => !diagram.is_double_spaced,
            TextLine::Other => true,
        };
        if let Some(ended) = is_over.then(|| std::mem::take(&mut diagram)).filter(|ended| ended.points > 0) {
            points += ended.points as u64;
            let number = document.cases.len() as u64 + 1;
            Limit::FileSetUp.check(points).and(Limit::Cases.check(number)).at(ended.start)?;
            input.spend(ended.points, next).await;
            document.cases.push(ended.into_case()?);
        }
        if let TextLine::Diagram(line) = line {
            diagram.take(line)?;
        }
        input.spend(1, next).await;
    }
    if document.cases.is_empty() {
        return Err(Problem::NoDiagram.at(0));
    }
    let bytes_of = |case: &Case| case.layout.header..case.layout.rest;
    document.skipped = Skipped::around(input.text, document.cases.iter().map(bytes_of));
    Ok(document)
}
