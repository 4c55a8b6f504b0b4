//! Picking the parent arrays, and the answers between them, out of whatever a program has printed.

use super::compare::words;
use crate::text::fold;

const REPLIES: [&str; 6] = ["y", "n", "yes", "no", "draw", "orz"];
/// Arrays that programs print beside the parents.
const OTHER_ARRAYS: [&str; 11] =
    ["size", "sizes", "sz", "siz", "rank", "ranks", "rk", "rnk", "height", "cnt", "count"];

/// Whether a word could be part of some format's answer.
pub fn is_answer_word(word: &str) -> bool {
    word.parse::<f64>().is_ok()
        || ["percolate", "impossible"].iter().chain(&REPLIES).any(|reply| reply.eq_ignore_ascii_case(word))
}

/// Whether the last name on a line, before its cells, is that of another array.
fn is_other_array(line: &str) -> bool {
    let name = line.rsplit(|character: char| !character.is_ascii_alphabetic()).find(|name| !name.is_empty());
    name.is_some_and(|name| OTHER_ARRAYS.iter().any(|other| other.eq_ignore_ascii_case(name)))
}

/// A line's cells, after any prefix such as `step 3:` or `fa =`, and within its last brackets if it has any.
fn cells_of(line: &str) -> Vec<&str> {
    let after_prefix = line.rsplit(|character| matches!(fold(character), ':' | '=')).next().unwrap_or(line);
    let inside = after_prefix.rfind(['[', '{']).map(|opening| &after_prefix[opening + 1..]);
    let list = inside
        .and_then(|inside| inside.split([']', '}']).next())
        .filter(|list| list.contains([' ', ',', '\t']));
    let is_separator =
        |character: char| character.is_whitespace() || "[]{}(),;|'\"\u{feff}".contains(fold(character));
    list.unwrap_or(after_prefix).split(is_separator).filter(|cell| !cell.is_empty()).collect()
}

/// The lines that have a cell for each node. `is_cell` knows a cell from a word.
pub fn arrays_in(text: &str, nodes: usize, is_cell: impl Fn(&str) -> bool) -> Vec<Vec<&str>> {
    let array_in = |line| {
        let cells = cells_of(line);
        // What is left of a prefix with no colon, such as `parent`.
        let start = cells.iter().rposition(|cell| !is_cell(cell)).map_or(0, |word| word + 1);
        Some(cells[start..].to_vec()).filter(|cells| cells.len() >= nodes.max(1))
    };
    text.split(['\n', '\r']).filter(|line| !is_other_array(line)).filter_map(array_in).collect()
}

/// The lines between the arrays that can only be answers, and not what a program prints to be debugged.
pub fn answers_in(text: &str, nodes: usize) -> String {
    let is_reply = |word: &str| REPLIES.iter().any(|reply| reply.eq_ignore_ascii_case(word));
    let is_answer = |line: &&str| match words(line).collect::<Vec<_>>()[..] {
        [word] => is_reply(word) || (nodes > 1 && word.parse::<f64>().is_ok()),
        _ => false,
    };
    text.split(['\n', '\r']).filter(is_answer).flat_map(|line| [line, "\n"]).collect()
}
