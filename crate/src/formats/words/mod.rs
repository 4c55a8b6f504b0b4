//! The judges' formats, which are made of words: which of them a text's lines look like.

mod plan;
mod reader;

use super::choice::{Candidate, Strictness};
use super::sample::{Line, Sample};
use crate::formats::grammars::grammars;
use crate::games::document::Input;
use crate::games::grammar::{Cases, Grammar};
use crate::text::{Format, Row};
use plan::{Counts, Plan};

/// How many more of the lines look like this plan's moves than do not, if its header is there.
fn likeness(plan: &Plan, lines: &[Line]) -> Option<usize> {
    let mut lines = lines.iter();
    let mut numbers = 0;
    while numbers < plan.file_header() {
        numbers += lines.next().filter(|line| line.is_numbers())?.words.len();
    }
    let mut hits = 0;
    let mut misses = 0;
    let mut keywords = 0;
    for line in lines {
        let grammar = plan.grammar;
        if if grammar.format == Format::Script { line.is_script } else { grammar.has_shape(&line.words) } {
            hits += 1;
            keywords += usize::from(line.words.last().is_some_and(|last| last.is_one_of(grammar.endings)));
        } else if !(plan.has_many_cases() && line.is_numbers() && line.words.len() <= plan.case_header()) {
            misses += 1;
        }
    }
    (numbers == plan.file_header() && hits > 0 && hits >= misses).then(|| hits - misses + keywords)
}

/// With its format named, a text may leave out its counts.
fn plans(named: Option<Format>, by_lines: bool) -> impl Iterator<Item = Plan> {
    let of_grammar = move |grammar: &'static Grammar| {
        let is_possible = move |&counts: &Counts| match counts {
            Counts::All => true,
            Counts::MovesOnly => named.is_some() && grammar.cases == Cases::Counted,
            Counts::None => (named.is_some() || grammar.format == Format::Script) && grammar.counts_moves,
        };
        let all = [Counts::All, Counts::MovesOnly, Counts::None].into_iter();
        all.filter(is_possible).map(move |counts| Plan { grammar, counts, by_lines, is_guess: false })
    };
    grammars().filter(move |grammar| named.is_none_or(|format| format == grammar.format)).flat_map(of_grammar)
}

/// Whether a text's lines are the moves of some format.
pub fn are_in_lines(sample: &Sample) -> bool {
    plans(None, true).any(|plan| likeness(&plan, &sample.lines).is_some())
}

/// The length of a list's rows, if the text is a list of rows of numbers.
fn listed_width(sample: &Sample) -> Option<usize> {
    let width = sample.width().filter(|_| sample.is_explicit())?;
    let is_even =
        |row: &Row| row.cells.len() == width && row.cells.iter().all(|cell| cell.starts_as_number());
    sample.body().all(|row| row.is_listed() && is_even(row)).then_some(width)
}

/// The plans that the lines look most like or, if they look like nothing, those that group the words by counting.
fn likely_plans(sample: &Sample, named: Option<Format>, looks_like_rows: bool) -> Vec<Plan> {
    let lines = &sample.lines;
    let listed_width = listed_width(sample);
    let is_script = |plan: &Plan| plan.grammar.format == Format::Script;
    // A list's rows are never taken apart, and with no count they are a graph's.
    let keeps_rows = |plan: &Plan| {
        let fits_width = |width| {
            (plan.grammar.shape.len() == width
                || (plan.grammar.format == Format::GridEndpoints && width == 2))
                && plan.file_header() == sample.header().iter().sum::<usize>()
        };
        is_script(plan)
            || (listed_width.is_none_or(fits_width)
                && (plan.counts_moves() || !(looks_like_rows && sample.is_explicit())))
    };
    let scored: Vec<(Plan, usize)> = plans(named, true)
        .filter(keeps_rows)
        .filter_map(|plan| Some((plan, likeness(&plan, lines)?)))
        .collect();
    let best = scored.iter().map(|&(_, score)| score).max().filter(|_| named.is_none());
    let mut likely: Vec<Plan> =
        scored.into_iter().filter(|&(_, score)| Some(score) >= best).map(|(plan, _)| plan).collect();

    let regrouped = plans(named, false).filter(keeps_rows);
    if !likely.is_empty() {
        // Galaxy's `M` is a script's too, and its moves may be several on a line.
        let may_be_galaxy = likely.iter().all(|plan| is_script(plan) && plan.file_header() == 1);
        likely.extend(regrouped.filter(|plan| may_be_galaxy && plan.grammar.format == Format::Galaxy));
        return likely;
    }
    let first = lines.first();
    if named.map_or(first.is_some_and(|line| line.is_script), |format| format == Format::Script) {
        let has_header = first.is_some_and(Line::is_numbers);
        return plans(named, true)
            .filter(|plan| is_script(plan) && plan.grammar.size.is_some() == has_header)
            .collect();
    }
    if named.is_some() || !looks_like_rows || sample.is_one_line() || listed_width.is_some() {
        likely.extend(regrouped.filter(|plan| !is_script(plan)));
    }
    // A text of short lines keeps them, so that an error points at the right one.
    if named.is_some()
        && !likely.is_empty()
        && lines.len() > 2
        && lines.iter().all(|line| line.words.len() <= 4)
    {
        return vec![Plan { by_lines: true, ..likely[0] }, likely[0]];
    }
    likely
}

/// `looks_like_rows` is whether the text is also being tried as a graph or a map.
pub fn candidates<'a>(input: Input<'a>, sample: &Sample, looks_like_rows: bool) -> Vec<Candidate<'a>> {
    let named = input.request.format;
    let plans =
        if sample.table().is_some() { Vec::new() } else { likely_plans(sample, named, looks_like_rows) };
    let candidate = |(index, plan): (usize, Plan)| {
        let format = plan.grammar.format;
        let start = sample.start.at;
        if named.is_some() {
            // The first plan speaks for the format.
            let plan = Plan { is_guess: index > 0, ..plan };
            return Some(Candidate::new(format, Strictness::CountedJudge, reader::read(input, plan, start)));
        }
        // Go's `T N` on one line could be a move, or a graph's first edge.
        let is_header_unclear =
            plan.by_lines && plan.grammar.cases == Cases::Counted && sample.lines[0].words.len() > 1;
        let may_be_graph =
            sample.is_simple() || sample.lines.first().is_some_and(|line| !line.words[0].is("1"));
        let is_percolation = format == Format::Percolation;
        let strictness = match plan.counts_moves() {
            _ if is_percolation || (is_header_unclear && may_be_graph) => Strictness::Rows,
            true => Strictness::CountedJudge,
            false => Strictness::Judge,
        };
        let plan = Plan { is_guess: !plan.by_lines || is_header_unclear || is_percolation, ..plan };
        let candidate = Candidate::new(format, strictness, reader::read(input, plan, start));
        (plan.by_lines || !is_percolation).then(|| candidate.only_offered(plan.grammar.fits_by_chance))
    };
    plans.into_iter().enumerate().filter_map(candidate).collect()
}
