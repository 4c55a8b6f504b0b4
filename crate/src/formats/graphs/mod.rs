//! Graphs as people write them: `graph`, `relatives` and `edges`, as lines, lists, statements or tables.

mod draft;
mod reader;
mod syntax;

use super::bitmaps::is_only_a_map;
use super::choice::{Answer, Candidate, Strictness};
use super::foreign::{adjacency_list, has_operation_letters};
use super::majority::mostly;
use super::sample::Sample;
use crate::games::document::Input;
use crate::text::{Error, Format, NotData, Problem, Row, excerpt};
use reader::{Header, Plan};

/// `Edges` for rows of two vertices and a weight, and `Graph` for rows of two.
fn format_by_rows(sample: &Sample) -> Option<Format> {
    let has_weights =
        || mostly(sample.body().filter_map(|row| row.cells.get(2)), |cell| cell.starts_as_number());
    match (sample.table(), sample.width()) {
        (Some(table), _) => Some(if table.weight.is_some() { Format::Edges } else { Format::Graph }),
        _ if sample.has_commands() || has_operation_letters(sample) || is_only_a_map(sample) => None,
        (_, Some(3)) if has_weights() => Some(Format::Edges),
        (_, Some(2)) => Some(Format::Graph),
        (_, width) => {
            (sample.rows.len() == 1 || (width.is_none() && sample.is_explicit())).then_some(Format::Graph)
        }
    }
}

/// Whether the vertices are words. One word among numbers is a typing error, unless it is in quotes.
fn has_words(sample: &Sample) -> bool {
    let width = sample.width();
    let ends = sample.body().filter(|row| Some(row.cells.len()) == width).flat_map(|row| &row.cells[..2]);
    let is_quoted = |row: &Row| {
        row.is_listed() && row.has_quotes && !row.cells[..2].iter().all(|cell| cell.starts_as_number())
    };
    width.is_some() && (sample.body().any(is_quoted) || !mostly(ends, |cell| cell.starts_as_number()))
}

/// Whether `N M` is more likely a header than an edge. One vertex out of range is a typing error, but more are a sign.
fn has_believable_counts(sample: &Sample) -> bool {
    let mut numbers = sample.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.integer().unwrap_or(0));
    let size = numbers.next().unwrap_or(0);
    let count = numbers.next().unwrap_or(0).clamp(0, u32::MAX.into()) as usize;
    let rows = &sample.rows[sample.header().len()..];
    let ends = rows.iter().take(count).flat_map(|row| row.cells.iter().take(2));
    let misfits = ends.filter(|cell| cell.integer().is_some_and(|end| end > size)).count();
    let is_exact = sample.is_whole && rows.len() == count;
    // So few rows fit any header by chance, unless the file ends after them or another case follows.
    let next_count = rows.get(count).and_then(|row| row.cells.get(1)?.integer());
    let is_chance = count < 3
        && sample.is_whole
        && rows.len() > count + 1
        && next_count.is_some_and(|next| next >= (rows.len() - count) as i64);
    let may_misfit = is_exact || count.min(rows.len()) > 2;
    !is_chance && size > 0 && count > 0 && !rows.is_empty() && misfits <= usize::from(may_misfit)
}

/// A judge's operations begin with one of two codes, and soon repeat a pair.
fn looks_like_operations(sample: &Sample) -> bool {
    let has_code = |row: &Row| row.cells.len() != 3 || matches!(row.cells[0].integer(), Some(0..=2));
    !sample.is_explicit() && !sample.is_simple() && sample.body().all(has_code)
}

/// With no header to bear a reading out, these are the ways in which the rows may be meant otherwise.
fn doubt_of_bare_rows(sample: &Sample) -> Option<Box<Error>> {
    let (first, others) = sample.rows.split_first()?;
    let title = sample.skipped.last().filter(|skipped| skipped.what == NotData::Title);
    if let Some(bytes) = title.map(|title| title.bytes.clone()) {
        let title = &sample.text[bytes.clone()];
        let cells = title.split([' ', '\t', ',']).filter(|cell| !cell.is_empty()).count();
        let may_be_edge = cells == first.cells.len() && !sample.is_explicit();
        return may_be_edge.then(|| Problem::DoubtfulTitle { found: excerpt(title) }.at(bytes.start));
    }
    let line = sample.text.get(first.start..first.end)?;
    let recurs = |name: &str| others.iter().flat_map(|row| &row.cells).any(|cell| cell.text == name);
    let may_be_header = sample.skipped.is_empty()
        && !others.is_empty()
        && !first.is_listed()
        && line.contains([',', '\t'])
        && first.cells.iter().all(|cell| !cell.starts_as_number() && !recurs(cell.text));
    may_be_header.then(|| Problem::DoubtfulHeader { found: excerpt(line) }.at(first.start))
}

/// The ways in which the sample's first numbers may be a header, each with whether it is only a guess.
fn plans(sample: &Sample, format: Format, is_named: bool) -> Vec<(Plan, bool)> {
    let has_words = has_words(sample);
    let plan = |format, header| {
        let is_one_line = header != Header::None && sample.is_one_line();
        Plan { format, header, counts_cases: false, has_words, is_one_line }
    };
    let [bare, sized, counted] =
        [Header::None, Header::Size, Header::Counts].map(|header| plan(format, header));
    let [three_counts, two_blocks] =
        [Header::ThreeCounts, Header::Counts].map(|header| plan(Format::Relatives, header));
    let is_weighted = format == Format::Edges;
    let is_explicit = sample.is_explicit();
    let mut plans = match sample.header() {
        [3] if !is_weighted => vec![(three_counts, false)],
        _ if format == Format::Relatives => vec![(three_counts, true), (two_blocks, false)],
        // Two words alone are more likely prose than an edge.
        [] if sample.is_one_line() && !is_weighted && !is_named => vec![(counted, true)],
        [] if sample.is_one_line() => vec![(counted, true), (bare, false)],
        [1] if !is_explicit && sample.rows.get(1).is_some_and(|row| row.is_numbers(2)) => {
            vec![(Plan { counts_cases: true, ..counted }, !is_weighted), (sized, false)]
        }
        [1] => vec![(sized, false)],
        [2] | [1, 1] if is_weighted => vec![(counted, false)],
        header @ ([2] | [1, 1])
            if is_explicit
                || has_words
                || (is_named && header.len() == 2)
                || has_believable_counts(sample) =>
        {
            vec![(counted, false), (two_blocks, false)]
        }
        [1, 1] => vec![(counted, true)],
        [2] if !sample.rows[0].cells[0].is("1") => vec![(counted, true), (two_blocks, true), (bare, false)],
        _ => vec![(bare, false)],
    };
    plans.retain(|(plan, _)| !is_named || plan.format == format);
    plans
}

pub fn candidates<'a>(input: Input<'a>, sample: &Sample) -> Vec<Candidate<'a>> {
    let is_named = input.request.format.is_some();
    let format = input.request.format.or_else(|| format_by_rows(sample));
    let Some(format @ (Format::Graph | Format::Relatives | Format::Edges)) = format else {
        return Vec::new();
    };
    let candidate = |(plan, is_guess): (Plan, bool)| {
        // Under `N M` such rows are read as operations first, and an error is then theirs.
        let may_be_operations =
            !is_named && format == Format::Edges && sample.header() != [1] && looks_like_operations(sample);
        let is_guess = is_guess || (may_be_operations && plan.header == Header::Counts);
        let doubt = || adjacency_list(sample).filter(|_| !is_named).or_else(|| doubt_of_bare_rows(sample));
        let warning = sample.warning.clone().or((plan.header == Header::None).then(doubt).flatten());
        let rows = sample.start;
        let answer = async move {
            match reader::read(input, plan, rows).await {
                // Rows such as `2 0` and `3 0` are more likely edges than graphs that have none.
                Ok(document) if is_guess && document.cases.len() > 1 && !document.has_moves() => {
                    Answer::Abstains
                }
                Ok(mut document) if !is_guess => {
                    document.warnings.extend(warning.map(|warning| *warning));
                    Answer::Fits(document)
                }
                result if is_guess => Answer::from(result).if_perfect(),
                result => result.into(),
            }
        };
        // Until its queries begin, a text of `relatives` is a graph.
        let is_counted =
            plan.header == Header::ThreeCounts || (plan.header == Header::Counts && plan.format == format);
        // `4 0` alone is the header of every format that has counts.
        let is_header_alone = is_counted && matches!(&sample.rows[..], [row] if row.is_numbers(2));
        let strictness = match is_counted {
            _ if is_header_alone => Strictness::CountedJudge,
            true => Strictness::CountedRows,
            false => Strictness::Rows,
        };
        Candidate::new(plan.format, strictness, answer)
            .only_offered(may_be_operations || (is_header_alone && !is_named))
    };
    plans(sample, format, is_named).into_iter().map(candidate).collect()
}
