//! Reading a whole file: as a recording, as SGF, as diagrams, or else one example after another.

use super::choice::choose;
use super::sample::Sample;
use super::statement::{Example, examples};
use super::{bitmaps, foreign, graphs, words};
use super::{diagram, sgf};
use crate::games::document::{Document, Input, Request};
use crate::recording;
use crate::text::charset::{self, Decoded, Decoder};
use crate::text::{Error, Format, Limit, Located, Problem, Result, Skipped};

/// The work of looking at how an input begins, in units of the budget.
const SAMPLING_WORK: usize = 1000;

/// A file's text, in whichever charset it has.
pub fn decode(bytes: Vec<u8>, decoder: Decoder) -> Result<Decoded> {
    // A recorded program's source may have `CA[` in it.
    let is_recording = std::str::from_utf8(&bytes).is_ok_and(recording::is_recording);
    match charset::decode_utf16(&bytes, decoder) {
        Some(text) => Ok(Decoded::certain(text)),
        None if is_recording => charset::decode_unlabelled(bytes).at(0),
        None => sgf::decode(bytes, decoder).at(0),
    }
}

/// The cases of a text, each ready to be played.
pub async fn read(input: Input<'_>, reviewer: Option<recording::Reviewer>) -> Result<Document> {
    let named = input.request.format;
    if named.map_or_else(|| recording::is_recording(input.text), |format| format == Format::Recording) {
        return recording::read(input, reviewer).await;
    }
    match named.map_or_else(|| go_format(input.text), |format| Ok(Some(format)))? {
        Some(Format::Sgf) => return sgf::read(input).await,
        Some(Format::Diagram) => return diagram::read(input).await,
        _ => {}
    }
    let examples = examples(input.text);
    let mut document = read_example(input, &examples[0]).await?;
    let request = Request { format: Some(document.format), ..Request::default() };
    for example in &examples[1..] {
        match read_example(Input { request, ..input }, example).await {
            Ok(more) => {
                document.cases.extend(more.cases);
                document.warnings.extend(more.warnings);
                document.skipped.extend(more.skipped);
            }
            // One bad example does not spoil the others.
            Err(error) => {
                let reason = Box::new(error.problem);
                document.warnings.push(*Problem::UnreadExample { reason }.at(error.offset));
            }
        }
        Limit::Cases.check(document.cases.len() as u64).at(example.input.start)?;
    }
    document
        .skipped
        .extend(Skipped::around(input.text, examples.iter().map(|example| example.input.clone())));
    for case in &mut document.cases {
        input
            .budget
            .repeat(|units| Ok::<_, Box<Error>>(case.game.finish(&mut case.layout.starts, units)))
            .await?;
    }
    Ok(document)
}

/// A game record or a diagram may stand anywhere in a text, and the one that comes first decides.
fn go_format(text: &str) -> Result<Option<Format>> {
    foreign::refuse_page(text)?;
    // In the other formats, only a caption can look like the start of a game.
    let is_in_caption = || text.contains('#') && words::are_in_lines(&Sample::new(text, 0, None));
    let is_game = |&start: &usize| foreign::source_code(text, 0..start).is_none() && !is_in_caption();
    let game = sgf::first_game(text).filter(is_game);
    let row = diagram::first_row(&text[..game.unwrap_or(text.len())]);
    Ok(row.map(|_| Format::Diagram).or(game.map(|_| Format::Sgf)))
}

async fn read_example(input: Input<'_>, example: &Example) -> Result<Document> {
    let whole = input.text;
    let text = &input.text[..example.input.end];
    let named = input.request.format;
    let sample = Sample::new(text, example.input.start, named);
    input.spend(SAMPLING_WORK, example.input.start).await;
    let source_code = foreign::source_code(text, example.input.clone());
    // A list of no moves is a fair start for the formats that need no header.
    if sample.lines.is_empty()
        && sample.table().is_none()
        && !matches!(named, Some(Format::Script | Format::InfiniteGo | Format::Galaxy))
    {
        return Err(source_code.unwrap_or_else(|| Problem::Empty.at(0)));
    }

    let request = Request { format: named.or_else(|| bitmaps::format_named_in(&sample)), ..input.request };
    let input = Input { text, request, ..input };
    // A few lines of code can pass for pairs of names.
    let mut rows = Vec::new();
    if source_code.is_none() {
        rows.extend(graphs::candidates(input, &sample));
        rows.extend(bitmaps::candidates(input, &sample));
    }
    let mut candidates = words::candidates(input, &sample, !rows.is_empty());
    candidates.extend(rows);
    // Its rows would pass for the counts and the vertices of almost any format.
    if named.is_none() && bitmaps::is_map_on_one_line(&sample) {
        candidates = bitmaps::candidates(input, &sample);
    }

    let mut document = match choose(candidates, sample.first_word).await {
        Ok(Some(document)) => document,
        result => return Err(source_code.unwrap_or_else(|| foreign::explain(result.err(), &sample, named))),
    };
    if let [case] = &mut document.cases[..] {
        case.stated_output = example.first_output_line(whole);
    }
    document.skipped = sample.skipped;
    Ok(document)
}
