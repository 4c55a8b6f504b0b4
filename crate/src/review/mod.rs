//! What a program keeps beside its parents, and the first thing that is wrong with it.
//!
//! Take this union, in a run that has given a wrong answer. Its last line has its two sides the wrong way round.
//!
//! ```python
//! a, b = find(a), find(b)
//! parent[a] = b
//! size[a] += size[b]
//! ```
//!
//! 1. `arrays` sees that `size` is keyed by the nodes that the finds have just reached, so it belongs to the forest.
//! 2. `totals` sees that the link has left the root without the sum of the two parts, and that the sum went to `a`.
//! 3. The result is a `Note` on that write, which is stored in the recording.
//!
//! The other laws are in `strays`, `finds`, `parents`, `offsets` and `set_up`. For a named problem, `numbering` and
//! `alignment` lay the run beside the right one, and `difference` finds where the two first part.
//! A law that does not fit a program says nothing of it.

mod alignment;
mod arrays;
mod case;
mod column;
mod counts;
mod difference;
mod finds;
mod numbering;
mod offsets;
mod parents;
mod set_up;
mod sets;
mod strays;
mod totals;
mod union;

use crate::recording::analysis::{Confidence, Survey};
use crate::recording::review::{CaseReview, Note, Review, Role};
use crate::run::job::Job;
use case::Case;
use column::Column;

/// The menu of forests lists no more.
const MOST_CASES: usize = 200;

fn role_of(case: &Case, column: &Column) -> Role {
    if offsets::is_offset(case, column) {
        Role::Label
    } else if totals::is_kept_at_roots(case, column) {
        Role::Badge
    } else {
        Role::Row
    }
}

fn notes_of_laws(case: &Case, columns: &[Column]) -> Vec<Note> {
    let returned = finds::bad_return(case);
    let call_of = |note: &Note| case.recording.calls.index_at(note.event);
    // A find that stops at a parent has its note where it returns that.
    let as_name =
        parents::parent_as_name(case).filter(|note| returned.as_ref().map(call_of) != Some(call_of(note)));
    let mut notes = vec![returned, as_name, set_up::unreached_parent(case)];
    if let Some(sizes) = Column::of_negative_sizes(case) {
        notes.extend([totals::broken_link(case, &sizes), strays::negated_parent(case, &sizes)]);
    }
    for column in columns {
        match column.kept.role {
            Role::Label => {
                notes.extend([offsets::moved_offset(case, column), offsets::partial_offset(case, column)])
            }
            Role::Badge => {
                notes.extend([strays::first_fault(case, column), totals::broken_undo(case, column)])
            }
            Role::Row => continue,
        }
        notes.push(set_up::unreached_cell(case, column));
    }
    notes.into_iter().flatten().collect()
}

/// `is_judged` if the run went wrong, and nothing is known to be wrong before this case.
fn review_case(survey: &Survey, index: usize, is_judged: bool) -> CaseReview {
    let (mut case, mut columns) = arrays::case_with_arrays(survey, index);
    for column in &mut columns {
        column.kept.role = role_of(&case, column);
    }
    let mut notes = if is_judged { notes_of_laws(&case, &columns) } else { Vec::new() };
    let mut review = CaseReview { start: case.forest.start, ..CaseReview::default() };
    if let Some(mut beside) = numbering::lay_beside(&case, &columns) {
        case.from = beside.starts.first().map_or(case.from, |&first| first.min(case.from));
        notes.extend(difference::first_difference(&case, &mut columns, &mut beside));
        review.strategy = numbering::likest_strategy(&case, &beside).unwrap_or_default();
        review.moves = beside.moves();
        review.placement = beside.placement(&case);
    }
    // A line that splits a set has its finding already.
    notes.retain(|note| note.event < case.judged_until && Some(note.line) != case.faulty_line);
    review.note = notes.into_iter().filter(|_| is_judged).min_by_key(|note| (note.line == 0, note.event));
    arrays::choose_shown(&case, &mut columns, review.note.as_ref());
    CaseReview {
        arrays: columns.into_iter().map(|column| column.kept).collect(),
        from: case.from,
        until: case.until,
        ..review
    }
}

fn review(survey: &Survey) -> Review {
    let mut is_judged = survey.went_wrong();
    let mut cases = Vec::new();
    for (index, (confidence, forest)) in survey.forests.iter().enumerate() {
        // The last case is drawn if no other has a fault.
        if index < MOST_CASES || index + 1 == survey.forests.len() || (is_judged && !forest.faults.is_empty())
        {
            let case = review_case(survey, index, is_judged && *confidence != Confidence::Perhaps);
            is_judged &= forest.faults.is_empty() && case.note.is_none();
            cases.push(case);
        }
    }
    cases.retain(|case| !case.arrays.is_empty() || !case.placement.is_empty() || case.note.is_some());
    cases
}

impl Job {
    /// For a recording that has just been made: works out its review, in place of any that it has.
    pub fn with_review(self) -> Self {
        self.with_reviewer(review)
    }
}

#[cfg(test)]
mod tests;
