//! From a recording's text to its cases: one for each forest that the program built.

use super::analysis::{Analysis, Survey, survey};
use super::file::{read_program, read_trace};
use super::replay::Replay;
use super::review::Review;
use crate::games::document::{Case, Document, Input};
use crate::text::{Added, Format, Layout, Result, Syntax, head};
use std::rc::Rc;

/// Whether a text is a JSON object that says it is a recording, or has the fields of one.
pub fn is_recording(text: &str) -> bool {
    let is_object = head(text, 0).trim_start_matches('\u{feff}').trim_start().starts_with('{');
    is_object
        && (head(text, 0).contains("\"recording\"")
            || ["\"version\"", "\"source\"", "\"events\""].iter().all(|field| text.contains(field)))
}

/// No move has a place in the text, and none can be added to it.
struct Unwritten {
    title: String,
}

impl Syntax for Unwritten {
    fn rewrite(&self, text: &str, _: &Layout, _: usize, _: &[Added]) -> String {
        text.into()
    }

    fn title(&self, _: &str) -> Option<String> {
        Some(self.title.clone())
    }
}

/// Works out the review of a recording that has just been made.
pub type Reviewer = fn(&Survey) -> Review;

pub async fn read(Input { text, budget, .. }: Input<'_>, reviewer: Option<Reviewer>) -> Result<Document> {
    let program = read_program(text)?;
    budget.spend(text.len()).await;
    let trace = read_trace(text)?;
    let mut survey = survey(program, trace, budget).await;
    if let Some(review) = reviewer {
        survey.recording.trace.review = review(&survey);
    }
    let analysis = Rc::new(Analysis::of(survey));
    let case_of = |index| {
        let replay = Replay::new(analysis.clone(), index);
        let syntax = Box::new(Unwritten { title: replay.title() });
        Case::new(Box::new(replay), Layout { header: 0, starts: Vec::new(), end: 0, rest: 0, syntax })
    };
    let cases = (0..analysis.forests.len().max(1)).map(case_of).collect();
    Ok(Document { cases, ..Document::new(Format::Recording) })
}
