//! Reading rows of 0 and 1.

use super::syntax::{BitmapSyntax, mirror};
use crate::games::document::{Case, Document, Input};
use crate::games::{cells, sets};
use crate::text::{Field, Format, Layout, Limit, Located, Point, Problem, Result, Row, Rows, Word, fold};
use crate::union_find::Node;

#[derive(Clone, Copy)]
pub struct Plan {
    pub format: Format,
    /// Whether the first row gives the size.
    pub has_header: bool,
    /// How long most rows are, if that is known. Otherwise the first row says.
    pub width: Option<usize>,
    /// Whether only a symmetric square would show that the text is meant as a matrix.
    pub is_guess: bool,
}

#[derive(Default)]
struct Bitmap {
    width: Option<usize>,
    bits: Vec<bool>,
    /// Where each bit is in the text.
    places: Vec<u32>,
}

/// Whether each word of a row is a row of its own, with no spaces between its bits.
pub fn is_packed(row: &Row) -> bool {
    row.cells.iter().all(|cell| cell.text.chars().nth(1).is_some())
}

/// `Ok(None)` if a guess proves wrong.
pub async fn read(input: Input<'_>, plan: Plan, mut rows: Rows) -> Result<Option<Document>> {
    let mut bitmap = Bitmap { width: plan.width, ..Bitmap::default() };
    let mut row = Row::default();
    let mut declared = None;
    while rows.read(input.text, &mut row, Limit::Nodes.maximum() as usize)? {
        let before = bitmap.bits.len();
        if let Some(name) = row.name.filter(|_| before > 0) {
            return Err(Problem::UnknownName { found: name.excerpt() }.at(name.start));
        } else if row.name.is_some() && !row.is_listed() && row.cells.len() == 1 {
            // This is a size such as `n = 3`, which the rows themselves will show.
        } else if let (true, None, [first, ..]) = (plan.has_header, declared, &row.cells[..]) {
            let side = |cell: &Word| cell.limited(Field::Side, 1, Limit::Nodes);
            declared = Some(([side(first)?, side(row.cells.get(1).unwrap_or(first))?], row.start));
        } else if is_packed(&row) {
            row.cells.iter().try_for_each(|cell| bitmap.add_row(std::slice::from_ref(cell), cell.start))?;
        } else if let Some(cell) = row.cells.iter().find(|cell| cell.text.chars().count() != 1) {
            return Err(cell.unexpected(Field::Bit));
        } else {
            bitmap.add_row(&row.cells, row.start)?;
        }
        if plan.is_guess && !bitmap.is_symmetric_from(before) {
            return Ok(None);
        }
        input.spend(1 + (bitmap.bits.len() - before) / 4, rows.at).await;
    }
    let case = bitmap.into_case(plan.format, declared, input.text.len())?;
    Ok(Some(Document { cases: vec![case], ..Document::new(plan.format) }))
}

impl Bitmap {
    fn add_row(&mut self, cells: &[Word], start: usize) -> Result<()> {
        let before = self.bits.len();
        for cell in cells {
            Limit::Nodes.check((self.bits.len() + cell.text.chars().count()) as u64).at(cell.start)?;
            for (offset, character) in cell.text.char_indices() {
                let bit = fold(character);
                let place = cell.start + offset;
                if !matches!(bit, '0' | '1') {
                    return Err(Problem::Expected { expected: Field::Bit, found: character.into() }.at(place));
                }
                self.bits.push(bit == '1');
                self.places.push(place as u32);
            }
        }
        let actual = self.bits.len() - before;
        let expected = *self.width.get_or_insert(actual);
        if actual == expected { Ok(()) } else { Err(Problem::Ragged { expected, actual }.at(start)) }
    }

    /// Whether the bits from this one on lie within a square, and equal their mirror images.
    fn is_symmetric_from(&self, first: usize) -> bool {
        let width = self.width.unwrap_or(1);
        let is_mirrored =
            |cell: usize| self.bits.get(mirror(cell, width)).is_none_or(|&bit| bit == self.bits[cell]);
        self.bits.len() <= width.saturating_mul(width) && (first..self.bits.len()).all(is_mirrored)
    }

    /// `declared` is the size that a header gives, and where it does.
    fn into_case(self, format: Format, declared: Option<(Point, usize)>, end: usize) -> Result<Case> {
        let Self { width, bits, places } = self;
        let (Some(&header), Some(width)) = (places.first(), width) else {
            return Err(Problem::CutShort { expected: Field::Bit }.at(end));
        };
        let size = [(bits.len() / width) as u32, width as u32];
        let is_matrix = format == Format::Matrix;
        let square = is_matrix.then_some(([size[1]; 2], header as usize));
        if let Some((expected, at)) =
            declared.into_iter().chain(square).find(|&(expected, _)| expected != size)
        {
            return Err(Problem::WrongSize { expected, actual: size }.at(at));
        }
        let is_move = |&cell: &usize| match is_matrix.then(|| mirror(cell, width)) {
            Some(twin) => cell < twin && (bits[cell] || bits[twin]),
            None => bits[cell],
        };
        let moves: Vec<Node> = (0..bits.len()).filter(is_move).map(|cell| cell as Node).collect();
        let starts = moves.iter().map(|&cell| places[cell as usize]).collect();
        let game = if is_matrix {
            let pairs: Vec<_> = moves.iter().map(|cell| [cell / size[1], cell % size[1]]).collect();
            sets::matrix(size[1], &pairs)
        } else {
            cells::islands(size, moves)
        };
        let syntax = Box::new(BitmapSyntax { width, is_matrix, places });
        Ok(Case::new(game, Layout { header: header as usize, starts, end, rest: end, syntax }))
    }
}
