//! Writing played moves into a map or a matrix.

use crate::text::{Added, Layout, Lexer, Syntax};

/// The cell across a square's diagonal.
pub fn mirror(cell: usize, width: usize) -> usize {
    cell % width * width + cell / width
}

pub struct BitmapSyntax {
    pub width: usize,
    pub is_matrix: bool,
    /// Where each bit is in the text.
    pub places: Vec<u32>,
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
