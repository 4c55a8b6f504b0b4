//! The survey and the review together: the forests as they are played, and the findings in them.

use super::candidates::Candidates;
use super::evidence::Confidence;
use super::findings::{Finding, FindingKind, findings_in};
use super::forest::ProgramForest;
use super::recording::Recording;
use super::search::Survey;
use crate::sorting::sort_by_key;
use foldhash::HashSet;

pub struct Analysis {
    pub recording: Recording,
    pub candidates: Candidates,
    /// The one to draw comes first, and the others in the order that they were made.
    pub forests: Vec<ProgramForest>,
    /// In order, each kind once a line.
    pub findings: Vec<Finding>,
    pub went_wrong: bool,
}

/// The variable that was asked for, or else one with a fault, or else the last of the most certain.
/// Of its cases, the first with a fault is drawn, or else the last.
fn first_to_draw(recording: &Recording, forests: &[(Confidence, ProgramForest)]) -> Option<usize> {
    let has_fault = |forest: &ProgramForest| {
        !forest.faults.is_empty() || recording.review_of(forest.review).is_some_and(|own| own.note.is_some())
    };
    let wanted = recording.program.forest.as_ref();
    let (_, best) = forests.iter().max_by_key(|(confidence, forest)| {
        (wanted == Some(&forest.variable.name), has_fault(forest), *confidence)
    })?;
    let mut cases = (0..forests.len()).filter(|&index| forests[index].1.variable.name == best.variable.name);
    cases.clone().find(|&index| has_fault(&forests[index].1)).or(cases.next_back())
}

impl Analysis {
    pub fn of(survey: Survey) -> Self {
        let went_wrong = survey.went_wrong();
        let last_touched = survey.last_touched();
        let Survey { recording, candidates, mut forests } = survey;
        for (index, review) in recording.trace.review.iter().enumerate() {
            let place = forests.partition_point(|(_, forest)| forest.start < review.start);
            if let Some((_, forest)) = forests.get_mut(place)
                && forest.start == review.start
                && forest.review.is_none()
            {
                forest.review = Some(index);
                forest.weave(&recording, &candidates, review);
            }
        }
        if let Some((_, last)) = forests.get_mut(last_touched).filter(|_| recording.program.has_halted()) {
            last.add_halt(recording.review_of(last.review).is_none_or(|review| review.moves.is_empty()));
        }
        if let Some(first) = first_to_draw(&recording, &forests) {
            forests[..=first].rotate_right(1);
        }
        let forests: Vec<ProgramForest> = forests.into_iter().map(|(_, forest)| forest).collect();
        let findings_of = |(forest, case)| findings_in(&recording, forest, case);
        let mut findings: Vec<Finding> = forests.iter().zip(1..).flat_map(findings_of).collect();
        sort_by_key(&mut findings, |finding| finding.event.into());
        let mut told = HashSet::<(FindingKind, u32)>::default();
        findings.retain(|finding| told.insert((finding.kind, finding.line)));
        Self { recording, candidates, forests, findings, went_wrong }
    }
}
