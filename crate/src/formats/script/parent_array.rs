//! A forest to start from, given as a parent array or as a dictionary of parents.

use super::keywords::{method, names_in};
use crate::games::sets::{Sets, Spelling, leaves_first};
use crate::text::{
    Dialect, Error, Field, Lexer, Limit, Located, Names, Problem, Result, Row, Rows, Word, is_line_break,
};
use crate::union_find::Node;

const NAMES: &[&str] = &["parent", "parents", "par", "p", "fa", "father", "id"];
const OTHER_ARRAYS: &[&str] = &["size", "sizes", "sz", "siz", "rank", "ranks", "rk", "height"];
const MOST_NAMED_IN_CYCLE: usize = 12;

/// Moves past `parent`, `self.parent:`, `int fa[9] =` and the like. Returns the name, and whether `=` or `:` follows it.
fn read_opening<'a>(lexer: &mut Lexer<'a>, names: &[&str]) -> Option<(Word<'a>, bool)> {
    let mut ahead = *lexer;
    let mut word = ahead.word_on_line()?;
    if word.is_one_of(&["int", "vector<int>", "let", "var", "const"]) {
        word = ahead.word_on_line()?;
    }
    let name = Word { text: word.text.trim_end_matches(['=', ':', '：']), ..word };
    if !method(name).is_one_of(names) {
        return None;
    }
    *lexer = ahead;
    let has_sign = name.text != word.text;
    if !has_sign && (0..2).any(|_| ahead.word_on_line().is_some_and(|word| word.is("=") || word.is(":"))) {
        *lexer = ahead;
        return Some((name, true));
    }
    Some((name, has_sign))
}

/// The braces that the lexer stands before, if they hold a dictionary.
fn dictionary(lexer: Lexer) -> Option<std::ops::Range<usize>> {
    let start = lexer.text().len() - lexer.text()[lexer.at..].trim_start().strip_prefix('{')?.len();
    let length = lexer.text()[start..].find('}')?;
    lexer.text()[start..start + length].contains(':').then_some(start..start + length)
}

/// With a short name and words after it, the line is more likely an edge or a title.
pub fn is_parent_line(mut lexer: Lexer) -> bool {
    let Some((name, _)) = read_opening(&mut lexer, NAMES) else { return false };
    method(name).is("parent")
        || dictionary(lexer).is_some()
        || std::iter::from_fn(|| lexer.word_on_line()).take(2).all(|entry| entry.integer().is_some())
}

/// Moves past a line such as `size = [2, 1]`, which programs print beside the parents, and returns its name.
pub fn skip_other_array<'a>(lexer: &mut Lexer<'a>) -> Option<Word<'a>> {
    let mut ahead = *lexer;
    let (name, _) = read_opening(&mut ahead, OTHER_ARRAYS).filter(|&(_, has_sign)| has_sign)?;
    match dictionary(ahead) {
        Some(inside) => ahead.at = inside.end,
        None => _ = read_entries(&mut ahead).ok().filter(|entries| entries.len() > 1)?,
    }
    *lexer = ahead;
    Some(name)
}

/// The entries on this line, and on the next ones while those begin with a number and no bracket has closed.
fn read_entries<'a>(lexer: &mut Lexer<'a>) -> Result<Vec<Word<'a>>> {
    let mut entries = Vec::new();
    loop {
        while let Some(entry) = lexer.word_on_line() {
            Limit::Nodes.check(entries.len() as u64 + 1).at(entry.start)?;
            entries.push(entry);
        }
        let mut ahead = *lexer;
        let has_number =
            ahead.seek_word() && { ahead }.word_on_line().is_some_and(|word| word.integer().is_some());
        if !has_number
            || entries.last().is_some_and(|last| lexer.text()[last.start..ahead.at].contains([']', '}']))
        {
            return Ok(entries);
        }
        *lexer = ahead;
    }
}

/// Reads the forest into `sets`. The result is a warning, if the forest could be meant otherwise.
pub fn read_parents(sets: &mut Sets, lexer: &mut Lexer) -> Result<Option<Box<Error>>> {
    read_opening(lexer, NAMES);
    if let Some(inside) = dictionary(*lexer) {
        lexer.at = inside.end;
        return read_dictionary(sets, &lexer.text()[..inside.end], inside.start).map(|()| None);
    }
    let opening = lexer.at;
    let entries = read_entries(lexer)?;
    let declared = sets.names.count();
    if entries.is_empty() {
        return Err(Problem::CutShort { expected: Field::Parent }.at(lexer.at));
    }
    if declared == 0 {
        return Ok(
            read_numbered(sets, &entries, *lexer)?.or_else(|| second_line(&entries, lexer.text(), opening))
        );
    }
    if let Some(extra) = entries.get(declared as usize) {
        return Err(Problem::Extra { found: extra.excerpt() }.at(extra.start));
    }
    sets.given = forest_of(&entries, &sets.names, |entry| {
        sets.names.node(&entry.folded()).ok_or_else(|| entry.unexpected(Field::Parent))
    })?;
    Ok(None)
}

/// With no brackets round them, two lines of equal length may as well be the parents and then the sizes.
fn second_line(entries: &[Word], text: &str, opening: usize) -> Option<Box<Error>> {
    let (first, second) = entries.split_at(entries.len() / 2);
    let is_split =
        first.len() == second.len() && text[first.last()?.start..second[0].start].contains(is_line_break);
    let warning = || Problem::DoubtfulLength { length: entries.len() }.at(second[0].start);
    (is_split && !text[opening..first[0].start].contains(['[', '{'])).then(warning)
}

/// Each key is a node. A parent that is no key is a root.
fn read_dictionary(sets: &mut Sets, text: &str, start: usize) -> Result<()> {
    let mut rows = Rows::new(start, Dialect::Plain);
    let mut row = Row::default();
    let mut pairs = Vec::new();
    while rows.read(text, &mut row, 1)? {
        let (Some(key), &[parent]) = (row.name, &row.cells[..]) else {
            return Err(Problem::CutShort { expected: Field::Parent }.at(row.end));
        };
        pairs.push((sets.names.intern(&key.folded()).at(key.start)?, parent));
    }
    // A negative entry is a root.
    let mut entries = vec![Word { text: "-1", start }; sets.names.count() as usize];
    for (node, parent) in pairs.into_iter().filter(|(_, parent)| !parent.is_one_of(&["none", "null"])) {
        if !is_root_mark(parent) {
            sets.names.intern(&parent.folded()).at(parent.start)?;
        }
        entries[node as usize] = parent;
    }
    sets.given = forest_of(&entries, &sets.names, |entry| Ok(sets.names.node(&entry.folded()).unwrap_or(0)))?;
    sets.keep_names();
    Ok(())
}

fn is_root_mark(entry: Word) -> bool {
    entry.integer().is_some_and(|number| number < 0)
}

/// An array may have been printed from index 0 or from index 1. `rest` stands before the commands.
fn read_numbered(sets: &mut Sets, entries: &[Word], rest: Lexer) -> Result<Option<Box<Error>>> {
    let length = entries.len() as u32;
    let names = |first| Names::numbered(first..first + length);
    let read_from = |first: u32| {
        forest_of(entries, &names(first), |entry| {
            Ok(entry.number(Field::Parent, first, first + length - 1)? - first)
        })
    };
    // Only an array from 0 has a node 0, and only one from 1 has a node whose number is its length.
    let shown = |word: Word| [0, length.into()].iter().position(|&number| word.integer() == Some(number));
    let shown = entries.iter().copied().filter_map(shown).max().or_else(|| names_in(rest).find_map(shown));
    let (first, is_sure) = match (shown, read_from(0), read_from(1)) {
        (Some(first), ..) => (first as u32, true),
        (None, Ok(zero), Ok(one)) => match [zero, one].map(|parents| has_true_sizes(entries, &parents)) {
            [false, true] => (1, true),
            [zero, one] => (0, (zero && !one) || entries.iter().copied().all(is_root_mark)),
        },
        (None, zero, one) => (u32::from(zero.is_err() && one.is_ok()), zero.is_ok()),
    };
    sets.given = read_from(first)?;
    sets.declare(names(first), Spelling::Script { first: Some(first) });
    Ok((!is_sure).then(|| Problem::DoubtfulIndex { first }.at(entries[0].start)))
}

/// Whether each root's entry is minus the size of its set.
fn has_true_sizes(entries: &[Word], parents: &[Node]) -> bool {
    let mut sizes = vec![1_i64; parents.len()];
    leaves_first(parents).into_iter().map(|node| node as usize).all(|node| {
        let parent = parents[node] as usize;
        sizes[parent] += if parent == node { 0 } else { sizes[node] };
        parent != node || entries[node].integer() == Some(-sizes[node])
    })
}

/// Each node's parent. The nodes after the last entry are roots.
fn forest_of(entries: &[Word], names: &Names, node_of: impl Fn(Word) -> Result<Node>) -> Result<Vec<Node>> {
    let parent_of = |node: Node| match entries.get(node as usize) {
        Some(&entry) if !is_root_mark(entry) => node_of(entry),
        _ => Ok(node),
    };
    let parents = (0..names.count()).map(parent_of).collect::<Result<Vec<Node>>>()?;
    let order = leaves_first(&parents);
    if order.len() < parents.len() {
        let cycle = cycle_among(&parents, &order);
        let nodes = cycle.iter().take(MOST_NAMED_IN_CYCLE).map(|&node| names.name(node)).collect();
        return Err(Problem::ParentCycle { nodes, length: cycle.len() }.at(entries[cycle[0] as usize].start));
    }
    Ok(parents)
}

/// The cycle through the first node that is not in `order`.
fn cycle_among(parents: &[Node], order: &[Node]) -> Vec<Node> {
    let mut is_on_cycle = vec![true; parents.len()];
    order.iter().for_each(|&node| is_on_cycle[node as usize] = false);
    let start = is_on_cycle.iter().position(|&is_on| is_on).map(|node| node as Node);
    std::iter::successors(start, |&node| Some(parents[node as usize]).filter(|&next| Some(next) != start))
        .collect()
}
