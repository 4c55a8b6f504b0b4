//! One row of cells.

use super::word::Word;

#[derive(Clone, Default)]
pub struct Row<'a> {
    pub cells: Vec<Word<'a>>,
    /// What `name =` called it, or the list that it starts.
    pub name: Option<Word<'a>>,
    /// At its own bracket, or else its first cell.
    pub start: usize,
    pub end: usize,
    /// How many brackets it is in.
    pub depth: u32,
    /// Which of the text's outermost brackets those are.
    pub list: u32,
    pub has_quotes: bool,
}

impl Row<'_> {
    pub fn is_listed(&self) -> bool {
        self.depth > 0
    }

    /// At its name, if it has one.
    pub fn start_with_name(&self) -> usize {
        self.name.map_or(self.start, |name| name.start)
    }

    /// Whether it has so many cells, all of them whole numbers, and no brackets.
    pub fn is_numbers(&self, count: usize) -> bool {
        !self.is_listed() && self.cells.len() == count && self.is_integers()
    }

    pub fn is_integers(&self) -> bool {
        self.cells.iter().all(|cell| cell.integer().is_some())
    }

    /// Whether its name is one of these, whatever its case and underscores.
    pub fn is_called(&self, names: &[&str]) -> bool {
        self.name.is_some_and(|name| name.is_one_of(names))
    }
}
