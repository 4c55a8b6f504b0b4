//! Going through the candidates for the forests among them.

use super::candidates::{Access, Candidates, Source, View, candidates};
use super::cases::split_into_cases;
use super::evidence::{Confidence, confidence_in, unjoined_roots};
use super::faults::faults_in;
use super::forest::{ProgramForest, Variable};
use super::history::History;
use super::recording::Recording;
use super::site_roles::SiteRoles;
use crate::recording::file::{Ending, Kind, Program, Trace};
use crate::recording::values::integer;
use crate::slicing::Budget;
use crate::sorting::sort_by_key;
use crate::text::Limit;
use foldhash::HashMap;

/// A case with more operations than this would have shown for itself that it is a forest.
const MOST_UNPROVEN: usize = 100_000;

/// What the events alone tell of a recording.
pub struct Survey {
    pub recording: Recording,
    pub candidates: Candidates,
    /// In the order that they were made.
    pub forests: Vec<(Confidence, ProgramForest)>,
}

impl Survey {
    /// The index of the forest that the program touched last.
    pub fn last_touched(&self) -> usize {
        (0..self.forests.len()).max_by_key(|&index| self.forests[index].1.last_event()).unwrap_or(0)
    }

    /// Only then are the findings faults. In any other run they are remarks.
    pub fn went_wrong(&self) -> bool {
        let program = &self.recording.program;
        // A find that goes round a cycle would overflow a stack of any size.
        let is_endless = program.ending == Some(Ending::StackLimit)
            && self
                .forests
                .get(self.last_touched())
                .is_some_and(|(_, forest)| forest.history.ends_with_cycle);
        program.is_wrong || program.has_failed() || is_endless
    }
}

/// A case that is not known to be a forest, but may yet turn out to be read by a forest's find.
struct Unproven {
    source: Source,
    start: u32,
    history: History,
}

#[derive(Default)]
struct ForestSearch {
    forests: Vec<(Confidence, ProgramForest)>,
    unproven: Vec<Unproven>,
    /// Of all the forests together.
    roles: SiteRoles,
    /// The variable that each container is, and that each site of a find reads.
    by_source: HashMap<Source, Variable>,
    by_site: HashMap<(u32, View), Variable>,
}

pub fn variable_of(recording: &Recording, (container, view): Source, accesses: &[Access]) -> Variable {
    let trace = &recording.trace;
    let holder = &trace.containers[container as usize];
    let first_write = accesses.iter().find(|access| trace.site(access.event).kind == Kind::Write);
    let first_line = first_write.map_or(0, |write| recording.line_of(write.event));
    match view {
        View::Field(field) if integer(field).is_none() => {
            Variable { name: trace.label(field), line: first_line }
        }
        _ => Variable {
            name: holder.name.clone(),
            line: if holder.line > 0 { holder.line } else { first_line },
        },
    }
}

impl ForestSearch {
    fn examine(&mut self, recording: &Recording, source: Source, accesses: &[Access]) {
        let trace = &recording.trace;
        // A root's negative size is added to, and a pointer never is.
        let adds_up = |access: &Access| {
            trace.site(access.event).kind == Kind::Update && integer(access.value) > Some(0)
        };
        if accesses.iter().any(adds_up)
            && accesses.iter().all(|access| integer(access.value).is_none_or(|number| number >= 0))
        {
            return;
        }
        let cases = split_into_cases(trace, accesses);
        let histories: Vec<History> =
            cases.iter().map(|case| History::of(trace, case, recording.program.has_halted())).collect();
        let roles = SiteRoles::of(recording, &histories);
        for (case, history) in cases.into_iter().zip(histories) {
            let start = case[0].event;
            let faults = faults_in(recording, &history, &roles);
            let confidence = confidence_in(recording, &history, &roles, &faults);
            if confidence == Confidence::NoForest || history.given.len() > Limit::Nodes.maximum() as usize {
                let is_kept = !history.given.is_empty() && history.ops.len() <= MOST_UNPROVEN;
                self.unproven.extend(is_kept.then_some(Unproven { source, start, history }));
                continue;
            }
            let variable =
                self.by_source.entry(source).or_insert_with(|| variable_of(recording, source, accesses));
            let sites =
                history.reads().map(|read| trace.event(read.event).site).filter(|&site| roles.shows(site));
            for site in sites {
                self.by_site.entry((site, source.1)).or_insert_with(|| variable.clone());
            }
            let faults = if confidence == Confidence::Perhaps { Vec::new() } else { faults };
            let forest =
                ProgramForest::new(recording, (variable.clone(), source, start), history, &roles, faults);
            self.forests.push((confidence, forest));
            self.roles.add(&roles);
        }
    }

    /// A run that has gone wrong before its first union still has nodes to show.
    fn adopt_unjoined(&mut self, recording: &Recording, candidates: &Candidates) {
        let is_row = |case: &Unproven| {
            let (container, view) = case.source;
            recording.trace.containers[container as usize].within.is_some()
                || matches!(view, View::Field(field) if integer(field).is_some())
        };
        let roots = |case: &Unproven| if is_row(case) { 0 } else { unjoined_roots(recording, &case.history) };
        let Some(best) = self.unproven.iter().max_by_key(|case| roots(case)).filter(|case| roots(case) > 0)
        else {
            return;
        };
        let variable = variable_of(recording, best.source, &candidates[&best.source]);
        for read in best.history.reads() {
            self.by_site.insert((recording.trace.event(read.event).site, best.source.1), variable.clone());
        }
        self.by_source.insert(best.source, variable);
    }

    /// Takes in the cases that had too few unions to show what they are, such as a last case with none.
    fn adopt_unproven(&mut self, recording: &Recording) {
        for Unproven { source, start, history } in std::mem::take(&mut self.unproven) {
            let read_as = history
                .reads()
                .find_map(|read| self.by_site.get(&(recording.trace.event(read.event).site, source.1)));
            let own = self.by_source.get(&source);
            let Some(variable) =
                read_as.map(|read_as| own.unwrap_or(read_as)).or(own.filter(|_| history.ops.is_empty()))
            else {
                continue;
            };
            let mut faults = faults_in(recording, &history, &self.roles);
            if confidence_in(recording, &history, &self.roles, &faults) <= Confidence::Perhaps {
                faults.clear();
            }
            let forest = ProgramForest::new(
                recording,
                (variable.clone(), source, start),
                history,
                &self.roles,
                faults,
            );
            self.forests.push((Confidence::NoForest, forest));
        }
    }

    fn number_cases(&mut self) {
        let mut counts = HashMap::<String, u32>::default();
        for (_, forest) in &mut self.forests {
            let count = counts.entry(forest.variable.name.clone()).or_default();
            *count += 1;
            forest.place[0] = *count;
        }
        self.forests.iter_mut().for_each(|(_, forest)| forest.place[1] = counts[&forest.variable.name]);
    }
}

pub async fn survey(program: Program, trace: Trace, budget: &Budget) -> Survey {
    let recording = Recording::new(program, trace);
    let mut search = ForestSearch::default();
    budget.spend(recording.trace.length() as usize).await;
    let candidates = candidates(&recording.trace);
    for (&source, accesses) in &candidates {
        budget.spend(accesses.len()).await;
        search.examine(&recording, source, accesses);
    }
    let program = &recording.program;
    if search.forests.is_empty() && (program.is_wrong || program.has_failed() || program.problem.is_some()) {
        search.adopt_unjoined(&recording, &candidates);
    }
    search.adopt_unproven(&recording);
    sort_by_key(&mut search.forests, |(_, forest)| forest.start.into());
    search.number_cases();
    Survey { recording, candidates, forests: search.forests }
}
