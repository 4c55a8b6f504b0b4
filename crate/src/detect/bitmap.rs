//! Rows of 0 and 1: a map of islands, or a matrix of who is joined to whom.

use crate::games::document::{Case, Document};
use crate::games::{cells, sets};
use crate::text::{
    Added, Field, Format, Layout, Lexer, Limit, Located, Point, Problem, Result, Row, Rows, Syntax, Word,
    fold,
};
use crate::union_find::Node;

pub const MAP_NAMES: &[&str] = &["grid", "map", "board"];
pub const MATRIX_NAMES: &[&str] = &["isconnected", "m", "adj", "adjacency", "adjmatrix", "graph"];

pub fn is_bits(word: &Word) -> bool {
    !word.text.is_empty() && word.text.chars().all(|character| matches!(fold(character), '0' | '1'))
}

/// The cell across a square's diagonal.
fn mirror(cell: usize, width: usize) -> usize {
    cell % width * width + cell / width
}

pub struct Bitmap {
    rows: Rows,
    /// Whether the first row gives the size.
    has_header: bool,
    /// `None` where only the bits themselves can tell.
    format: Option<Format>,
    /// The size that the header gives, and where.
    declared: Option<(Point, usize)>,
    width: usize,
    bits: Vec<bool>,
    /// Where each bit is in the text.
    places: Vec<u32>,
}

impl Bitmap {
    pub fn new(rows: Rows, has_header: bool, format: Option<Format>) -> Self {
        Self { rows, has_header, format, declared: None, width: 0, bits: Vec::new(), places: Vec::new() }
    }

    pub fn offset(&self) -> usize {
        self.rows.at
    }

    /// Reads about `budget` bits. The document comes with the last slice.
    pub fn advance(&mut self, text: &str, budget: usize) -> Result<Option<Document>> {
        let result =
            self.read(text, budget).and_then(|is_done| is_done.then(|| self.finish(text)).transpose());
        result.map_err(|mut error| {
            error.format = self.format.or(Some(Format::Islands));
            error
        })
    }

    fn read(&mut self, text: &str, budget: usize) -> Result<bool> {
        let (mut row, stop) = (Row::default(), self.bits.len().saturating_add(4 * budget));
        while self.bits.len() < stop {
            if !self.rows.read(text, &mut row, Limit::Nodes.maximum() as usize)? {
                return Ok(true);
            }
            if let Some(name) = row.name.filter(|_| !self.bits.is_empty()) {
                return Err(Problem::UnknownName { found: name.excerpt() }.at(name.start));
            }
            if row.name.is_some() && !row.is_listed() && row.cells.len() == 1 {
                // Such as `n = 3`, which the rows themselves will show.
                continue;
            }
            if self.has_header && self.declared.is_none() && !row.cells.is_empty() {
                let side = |index: usize| {
                    row.cells[index.min(row.cells.len() - 1)].limited(Field::Side, 1, Limit::Nodes)
                };
                self.declared = Some(([side(0)?, side(1)?], row.start));
            } else if row.cells.iter().all(|cell| cell.text.chars().nth(1).is_some()) {
                // Each word is a packed row.
                row.cells.iter().try_for_each(|cell| self.add_row(std::slice::from_ref(cell), cell.start))?;
            } else if let Some(cell) = row.cells.iter().find(|cell| cell.text.chars().count() != 1) {
                return Err(cell.unexpected(Field::Bit));
            } else {
                self.add_row(&row.cells, row.start)?;
            }
        }
        Ok(false)
    }

    fn add_row(&mut self, cells: &[Word], start: usize) -> Result<()> {
        let before = self.bits.len();
        for cell in cells {
            Limit::Nodes.check((self.bits.len() + cell.text.chars().count()) as u64).at(cell.start)?;
            for (offset, character) in cell.text.char_indices() {
                let (bit, place) = (fold(character), cell.start + offset);
                if !matches!(bit, '0' | '1') {
                    return Err(Problem::Expected { expected: Field::Bit, found: character.into() }.at(place));
                }
                self.bits.push(bit == '1');
                self.places.push(place as u32);
            }
        }
        let actual = self.bits.len() - before;
        self.width = if before == 0 { actual } else { self.width };
        if actual == self.width {
            Ok(())
        } else {
            Err(Problem::Ragged { expected: self.width, actual }.at(start))
        }
    }

    fn finish(&mut self, text: &str) -> Result<Document> {
        let header =
            *self.places.first().ok_or_else(|| Problem::CutShort { expected: Field::Bit }.at(text.len()))?
                as usize;
        let (width, bits) = (self.width, &self.bits);
        let size = [(bits.len() / width) as u32, width as u32];
        if let Some((expected, at)) = self.declared.filter(|&(expected, _)| expected != size) {
            return Err(Problem::WrongSize { expected, actual: size }.at(at));
        }
        let mirror = |cell: usize| mirror(cell, width);
        let is_square = size[0] == size[1];
        if self.format.is_none() && is_square && (0..bits.len()).all(|cell| bits[cell] == bits[mirror(cell)])
        {
            return Err(Problem::Ambiguous { formats: vec![Format::Matrix, Format::Islands] }.at(header));
        }
        let format = self.format.unwrap_or(Format::Islands);
        let is_matrix = format == Format::Matrix;
        if is_matrix && !is_square {
            return Err(Problem::WrongSize { expected: [size[1]; 2], actual: size }.at(header));
        }
        let is_move = |&cell: &usize| {
            if is_matrix { cell < mirror(cell) && (bits[cell] || bits[mirror(cell)]) } else { bits[cell] }
        };
        let moves: Vec<Node> = (0..bits.len()).filter(is_move).map(|cell| cell as Node).collect();
        let starts = moves.iter().map(|&cell| self.places[cell as usize]).collect();
        let game = if is_matrix {
            let pairs: Vec<_> = moves.iter().map(|cell| [cell / size[1], cell % size[1]]).collect();
            sets::matrix(size[1], &pairs)
        } else {
            cells::islands(size, moves)
        };
        let syntax = Box::new(BitmapSyntax { width, is_matrix, places: std::mem::take(&mut self.places) });
        let layout = Layout { header, starts, end: text.len(), rest: text.len(), syntax };
        let case = Case { game, layout, warnings: Vec::new(), error: None, is_cut: false };
        Ok(Document { format, cases: vec![case], warnings: Vec::new() })
    }
}

struct BitmapSyntax {
    width: usize,
    is_matrix: bool,
    places: Vec<u32>,
}

impl BitmapSyntax {
    /// The cell of a played move. A map's rows and columns count from 1, and a matrix's from 0.
    fn cell_of(&self, added: &Added) -> Option<usize> {
        let mut lexer = Lexer::new(&added.text, 0, true);
        let mut index = || Some(lexer.word_on_line()?.integer()? as usize - usize::from(!self.is_matrix));
        Some(index()? * self.width + index()?)
    }
}

impl Syntax for BitmapSyntax {
    fn takes_captions(&self) -> bool {
        false
    }

    /// An added move turns its 0 into a 1, and one that was left out its 1 into a 0.
    fn rewrite(&self, text: &str, layout: &Layout, kept: usize, added: &[Added]) -> String {
        let left_out = layout.starts[kept..].iter().filter_map(|start| self.places.binary_search(start).ok());
        let set = added.iter().filter_map(|added| self.cell_of(added));
        let mut text = text.to_owned();
        for (cell, [plain, wide]) in
            left_out.map(|cell| (cell, ["0", "０"])).chain(set.map(|cell| (cell, ["1", "１"])))
        {
            let twin = if self.is_matrix { mirror(cell, self.width) } else { cell };
            for place in [cell, twin].map(|cell| self.places[cell] as usize) {
                let bit = if text.as_bytes()[place].is_ascii() { plain } else { wide };
                text.replace_range(place..place + bit.len(), bit);
            }
        }
        text
    }
}
