//! Texts that people paste and that are no input of ours, so that a refusal can say what they are.

use super::sample::{Line, Sample};
use super::script::is_script_line;
use crate::text::{Error, Foreign, Format, Lexer, Problem, Result, Row, Word, excerpt, head, is_line_break};
use std::ops::Range;

const SAMPLED_LINES: usize = 100;
/// No post is longer, in bytes.
const LONGEST_PAGE: usize = 1 << 20;
const PROGRAM_OPENINGS: &[&str] = &[
    "#include",
    "#define ",
    "using namespace",
    "int main",
    "int find",
    "void ",
    "class ",
    "struct ",
    "public ",
    "private ",
    "import ",
    "from sys",
    "def ",
    "function ",
    "func ",
    "package ",
    "fn ",
    "const ",
    "for (",
    "for(",
    "while (",
    "while(",
    "return ",
    "while True",
    "print(",
];

fn is_program(line: &str) -> bool {
    let has_code = line.contains(['(', '{', ':', ';', '=', '<']) || line.starts_with("import");
    has_code
        && PROGRAM_OPENINGS.iter().any(|opening| line.starts_with(opening))
        && !(line.starts_with("print(") && is_script_line(Lexer::new(line, 0, true)))
}

/// As in `p sp 264346 733846`.
fn is_dimacs(line: &str) -> bool {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let words: Vec<&str> = line.split_whitespace().take(5).collect();
    matches!(words[..], ["p", kind, nodes, edges] if !is_number(kind) && is_number(nodes) && is_number(edges))
}

/// As in Graphviz's `digraph G {` and Mermaid's `graph TD`.
fn is_drawing(line: &str) -> bool {
    let (opening, has_brace) = line.split_once('{').map_or((line, false), |(opening, _)| (opening, true));
    let words: Vec<&str> = opening.trim_start_matches("strict ").split_whitespace().take(3).collect();
    match words[..] {
        ["digraph", ..] | ["graph" | "flowchart", "TD" | "TB" | "LR" | "RL" | "BT" | "TD;" | "LR;", ..] => {
            true
        }
        ["graph"] => has_brace && line.contains("--") || line.ends_with('{'),
        ["graph", name, ..] => has_brace && name != "=",
        _ => false,
    }
}

fn refusal(problem: Problem, nearest: Format, offset: usize) -> Box<Error> {
    Box::new(Error { format: Some(nearest), ..*problem.at(offset) })
}

/// The refusal of a text if one of the first lines that begin within these bytes is a program's, a drawing's or a DIMACS file's.
pub fn source_code(text: &str, bytes: Range<usize>) -> Option<Box<Error>> {
    let mut start = bytes.start;
    for line in head(text, start)[start..].split_inclusive(is_line_break).take(SAMPLED_LINES) {
        let code = line.trim_start_matches('\u{feff}').trim();
        if is_dimacs(code) {
            return Some(refusal(Problem::Foreign { kind: Foreign::Dimacs }, Format::Edges, start));
        }
        if is_drawing(code) {
            return Some(refusal(Problem::Foreign { kind: Foreign::Drawing }, Format::Graph, start));
        }
        if is_program(code) {
            return Some(refusal(Problem::Foreign { kind: Foreign::Program }, Format::Script, start));
        }
        start += line.len();
        if start > bytes.end {
            break;
        }
    }
    None
}

/// Whether a line has a figure's tag or opens its fence. After a `#` or in an SGF comment, a tag is a caption's text.
fn has_figure(line: &str) -> bool {
    let is_in_caption = |before: &str| [" #", "＃", "C["].iter().any(|opening| before.contains(opening));
    let is_fence = |before: &str| ["```", "~~~"].iter().any(|fence| before.trim_end().ends_with(fence));
    line.split_once("<union-find").is_some_and(|(before, _)| !is_in_caption(before))
        || line.split_once("union-find").is_some_and(|(before, _)| is_fence(before))
}

/// A page's figures and scripts can pass for inputs. A page with no figure may hold a game record that is meant.
pub fn refuse_page(text: &str) -> Result<()> {
    let head = (0..=LONGEST_PAGE.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default();
    let opening = head.trim_start_matches('\u{feff}').trim_start();
    let is_html = ["<!doctype html", "<html"]
        .iter()
        .any(|tag| opening.get(..tag.len()).is_some_and(|found| found.eq_ignore_ascii_case(tag)));
    let is_page = (is_html && ![";B[", "SZ["].iter().any(|property| head.contains(property)))
        || (!opening.starts_with('(')
            && head.contains("union-find")
            && head.split(is_line_break).any(has_figure));
    if is_page { Err(Problem::Foreign { kind: Foreign::Page }.at(0)) } else { Ok(()) }
}

/// Whether row i lists the neighbours of vertex i, which shows in the list's name, or in that each of those lists i in turn.
fn is_adjacency_list(sample: &Sample) -> bool {
    let rows = &sample.rows;
    let lists = |row: &Row, vertex: i64| row.cells.iter().any(|cell| cell.integer() == Some(vertex));
    let is_mutual_from = |first: i64| {
        let is_mutual = |vertex: i64, neighbour: &Word| {
            let index = neighbour.integer().and_then(|neighbour| usize::try_from(neighbour - first).ok());
            index.is_some_and(|index| rows.get(index).map_or(!sample.is_whole, |row| lists(row, vertex)))
        };
        let is_right = |(row, vertex): (&Row, i64)| {
            !lists(row, vertex) && row.cells.iter().all(|neighbour| is_mutual(vertex, neighbour))
        };
        rows.iter().zip(first..).all(is_right) && rows.iter().any(|row| lists(row, first))
    };
    let is_called = |names| rows.iter().any(|row| row.is_called(names));
    rows.iter().all(|row| row.depth > 1)
        && !is_called(&["edges"])
        && (is_called(&["adj", "adjlist", "adjacency", "neighbors"]) || (0..=1).any(is_mutual_from))
}

/// What to say of a list that would be misread as edges.
pub fn adjacency_list(sample: &Sample) -> Option<Box<Error>> {
    let problem = Problem::Foreign { kind: Foreign::AdjacencyList };
    is_adjacency_list(sample).then(|| refusal(problem, Format::Graph, sample.first_word))
}

/// Whether the rows are like `E 2 5` and `F 1 3`: a letter that names an operation, and then its numbers.
pub fn has_operation_letters(sample: &Sample) -> bool {
    let is_operation = |row: &Row| match &row.cells[..] {
        [first, others @ ..] => {
            matches!(first.text.as_bytes(), [letter] if letter.is_ascii_alphabetic())
                && others.iter().all(|cell| cell.integer().is_some())
        }
        [] => false,
    };
    let mut rows = sample.rows.iter().skip(sample.header().len()).peekable();
    !sample.is_explicit() && rows.peek().is_some() && rows.all(is_operation)
}

/// What a text is that begins with a parent array which we cannot know for one.
fn unknown_array(sample: &Sample) -> Option<Foreign> {
    let numbers_in = |line: &Line| line.words.iter().filter_map(|word| word.integer()).collect::<Vec<_>>();
    let is_indices = |line: &Line| {
        let numbers = numbers_in(line);
        numbers.len() > 3
            && matches!(numbers[0], 0 | 1)
            && numbers.iter().copied().eq(numbers[0]..numbers[0] + numbers.len() as i64)
    };
    let length = sample.rows.first().map_or(0, |row| row.cells.len() as i64);
    let is_parents = |line: &Line| numbers_in(line).iter().filter(|&&parent| parent <= length).count() > 3;
    let is_called_by_index = |line: &Line| matches!(line.words[..], [name, index, _, ..] if !name.starts_as_number() && index.is("i"));
    let given = &sample.lines[..sample.lines.iter().take_while(|line| !line.is_script).count()];
    let opening = sample.text[sample.start.at..].trim_start();
    match given {
        _ if given.iter().take(3).any(is_called_by_index) => Some(Foreign::ArrayTable),
        [indices, parents] if is_indices(indices) && is_parents(parents) => Some(Foreign::ArrayTable),
        [_] if opening.starts_with('{') && opening.contains(':') && !opening.contains('[') => {
            Some(Foreign::List)
        }
        [array] if sample.lines.len() > 1 && numbers_in(array).len() > 2 => Some(Foreign::List),
        _ => None,
    }
}

/// Whether rows of four numbers mostly name two neighbouring dots, as the grid game's do.
fn has_neighbours(sample: &Sample) -> bool {
    let gap = |a: Word, b: Word| a.integer().unwrap_or(0).abs_diff(b.integer().unwrap_or(0)).min(2);
    let is_far =
        |row: &&Row| matches!(row.cells[..], [a, b, c, d] if gap(a, c) + gap(b, d) != 1 || a.is("0"));
    let is_one_move = sample.rows.len() == 2 && sample.header() == [2] && !sample.rows[1].cells[0].is("0");
    is_one_move || 2 * sample.body().filter(is_far).count() <= sample.body().count()
}

/// Why a text that no reading fits is refused. `error` is that of the reading that got furthest, if any was meant for it.
pub fn explain(error: Option<Box<Error>>, sample: &Sample, named: Option<Format>) -> Box<Error> {
    use Format::{Edges, Graph, Islands, Matrix, Relatives, Script};
    let at = sample.first_word;
    let is_choice = error.as_ref().is_some_and(|error| matches!(error.problem, Problem::Ambiguous { .. }));
    if let Some(kind) = unknown_array(sample).filter(|_| !is_choice && matches!(named, None | Some(Script))) {
        return refusal(Problem::Foreign { kind }, Script, at);
    }
    let is_numbers = |row: &Row| row.cells.iter().all(|cell| cell.starts_as_number());
    let is_unknown_width = |&width: &usize| match width {
        4 => !has_neighbours(sample),
        _ => width > 4 || error.is_none(),
    };
    let width = sample.width().filter(|_| sample.rows.len() > 1 && sample.body().all(is_numbers));
    let shape = match (width.filter(is_unknown_width), &sample.rows[..]) {
        (Some(width), _) => Some(refusal(Problem::RowsOf { width }, named.unwrap_or(Edges), at)),
        (_, [row]) if row.cells.len() > 3 && row.is_integers() => {
            Some(refusal(Problem::Foreign { kind: Foreign::List }, Script, at))
        }
        _ => None,
    };
    if named.is_none() && !sample.has_commands() && has_operation_letters(sample) {
        return refusal(
            Problem::Foreign { kind: Foreign::Operations },
            Script,
            sample.rows[sample.header().len()].start,
        );
    }
    let Some(error) = error else {
        let found = excerpt(sample.text[at..].split(is_line_break).next().unwrap_or_default());
        return adjacency_list(sample).or(shape).unwrap_or_else(|| Problem::UnknownFormat { found }.at(at));
    };
    if named.is_some() || is_choice {
        return error;
    }
    // A judge's format may have been tried only because its rows are as long, and its words would then puzzle.
    let is_general = matches!(error.format, Some(Graph | Edges | Relatives | Islands | Matrix | Script));
    adjacency_list(sample).or(shape.filter(|_| !is_general)).unwrap_or(error)
}
