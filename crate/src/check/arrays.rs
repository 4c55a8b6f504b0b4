//! Picking the parent arrays, and the answers between them, out of whatever a program has printed.

use super::compare::words;
use crate::text::fold;
use foldhash::HashMap;

/// Of all the arrays that are made from dictionaries.
const MOST_CELLS: usize = 20_000_000;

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

/// The keys and values of a dictionary, as Python, JavaScript, Java and Go print one.
fn entries_of(line: &str) -> Option<Vec<[&str; 2]>> {
    let start = line.rfind('{').or_else(|| Some(line.rfind("map[")? + 3))? + 1;
    let inside = line[start..].split(['}', ']']).next()?;
    let is_separator = |character: char| character.is_whitespace() || ",:=>'\"".contains(character);
    let cells: Vec<&str> = inside.split(is_separator).filter(|cell| !cell.is_empty()).collect();
    let (entries, rest) = cells.as_chunks();
    (rest.is_empty() && !entries.is_empty() && inside.matches([':', '=']).count() == entries.len())
        .then(|| entries.to_vec())
}

/// A dictionary as the array that holds the same. A node that it lacks has yet to be made, and so is a root.
fn as_array<'a>(
    entries: &[[&'a str; 2]],
    places: &HashMap<&str, usize>,
    length: usize,
) -> Option<Vec<&'a str>> {
    let mut array = vec!["-1"; length];
    for &[key, parent] in entries {
        let index = key.parse().ok().or_else(|| places.get(key).copied())?;
        *array.get_mut(index)? = if ["None", "null"].contains(&parent) { "-1" } else { parent };
    }
    Some(array)
}

/// The one length for the arrays of all of a text's dictionaries, or 0 if they would take too much room.
fn length_for_dictionaries(text: &str, labels: &[String]) -> usize {
    let dictionaries: Vec<_> = text.lines().filter_map(entries_of).collect();
    let keys = dictionaries.iter().flatten().map(|&[key, _]| key).chain(labels.iter().map(String::as_str));
    let length = keys.filter_map(|key| key.parse().ok()).fold(labels.len(), usize::max).saturating_add(1);
    if length.saturating_mul(dictionaries.len()) <= MOST_CELLS { length } else { 0 }
}

/// The lines that have a cell for each of the nodes with these labels.
pub fn arrays_in<'a>(text: &'a str, labels: &[String]) -> Vec<Vec<&'a str>> {
    let places: HashMap<&str, usize> = labels.iter().map(String::as_str).zip(0..).collect();
    let length = length_for_dictionaries(text, labels);
    let is_cell = |cell: &str| cell.parse::<i64>().is_ok() || places.contains_key(cell);
    let array_in = |line| {
        if let Some(entries) = entries_of(line) {
            return as_array(&entries, &places, length);
        }
        let cells = cells_of(line);
        // What is left of a prefix with no colon, such as `parent`.
        let start = cells.iter().rposition(|cell| !is_cell(cell)).map_or(0, |word| word + 1);
        Some(cells[start..].to_vec()).filter(|cells| cells.len() >= labels.len().max(1))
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
