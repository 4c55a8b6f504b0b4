//! Finding a case again in a text that has been rewritten.

use super::file;
use crate::games::Game;
use crate::games::document::{Case, Document, Input, Request};
use crate::slicing::Sliced;
use crate::sorting::sort_by_key;
use crate::text::{Format, Layout, Result, Skipped, Source};
use std::rc::Rc;

/// A text, and where one case lies in it.
pub struct CaseText {
    pub source: Rc<Source>,
    pub layout: Layout,
    pub skipped: Vec<Skipped>,
}

fn read(text: &str, format: Format, case: usize) -> Result<Document> {
    let request = Request { format: Some(format), case: Some(case), up_to: None };
    Sliced::new(async |budget| file::read(Input { text, request, budget }, None).await).finish()
}

impl CaseText {
    /// The case with this number, from 1, and its game.
    pub fn read(text: String, format: Format, case: usize) -> Option<(Self, Box<dyn Game>)> {
        let Document { cases, skipped, .. } = read(&text, format, case).ok()?;
        let Case { game, layout, .. } = cases.into_iter().nth(case - 1)?;
        Some((Self { source: Rc::new(Source::new(text)), layout, skipped }, game))
    }

    /// The same file with each header and each move on a line of its own, if it then reads as it did.
    pub fn in_lines(&self, format: Format, case: usize) -> Option<Self> {
        let text = &self.source.text;
        let document = read(text, format, case).ok()?;
        let layouts = document.cases.iter().map(|case| &case.layout);
        let mut cuts: Vec<u32> =
            layouts.flat_map(|layout| layout.starts.iter().copied().chain([layout.header as u32])).collect();
        sort_by_key(&mut cuts, |&cut| cut.into());
        let mut lines = String::new();
        let mut from = 0;
        for cut in cuts {
            // A bracket that opens a move goes with it.
            let cut = from + text[from..cut as usize].trim_end_matches(['(', '[', '（']).len();
            lines += text[from..cut].trim_end();
            lines += if lines.is_empty() { "" } else { "\n" };
            from = cut;
        }
        let (again, _) = Self::read(lines + &text[from..], format, case)?;
        (again.layout.starts.len() == self.layout.starts.len()).then_some(again)
    }
}
