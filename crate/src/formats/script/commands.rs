//! A script's header and its commands.

use super::keywords::{
    MAKE_SET, command_word, is_full_stop, is_keyword, is_remark, method, names_in, operation_of, read_name,
    wraps_command,
};
use super::parent_array::{is_parent_line, read_parents, skip_other_array};
use crate::games::game::Game;
use crate::games::grammar::Grammar;
use crate::games::sets::{NodeReader, Report, ScriptReader, Sets, Spelling};
use crate::text::{Error, Field, Format, Lexer, Limit, Located, Names, Numbering, Problem, Result, Word};
use crate::union_find::{Node, Operation};

const SCRIPT: Grammar = Grammar {
    counts_moves: false,
    words_of_move: Some(|lexer| Command::read(lexer).ok().map(Command::words)),
    begins_move: Some(is_keyword),
    ..Grammar::new(Format::Script, None, "", open)
};
/// The first has `N` or `N Q` before its commands.
pub const GRAMMARS: &[Grammar] =
    &[Grammar { size: Some(Field::Nodes), counts_moves: true, open: open_counted, ..SCRIPT }, SCRIPT];

fn sets_of(names: Names, first: Option<u32>) -> Sets {
    let mut sets = Sets::new(names, Report::Replies { yes: "yes", no: "no" }, Spelling::Script { first });
    sets.script = Some(ScriptReader { read_node, read_command, read_asides });
    sets
}

pub fn is_script_line(mut lexer: Lexer) -> bool {
    let is_given = is_parent_line(lexer)
        || skip_other_array(&mut { lexer }).is_some()
        || constructed_size(lexer).is_some();
    let Some(first) = command_word(&mut lexer) else { return false };
    // `isConnected = […]` is a statement's value, and `M N` an edge between two letters.
    let operands = || {
        std::iter::from_fn(|| lexer.word_on_line())
            .take(2)
            .take_while(|word| !word.text.starts_with('='))
            .count()
    };
    let least_operands =
        if first.text.len() == 1 { 2 } else { usize::from(first.is_one_of(&["isconnected", "connected"])) };
    is_given || first.is("nodes") || (is_keyword(first) && { operands }() >= least_operands)
}

/// A command as it is written.
struct Command<'a> {
    keyword: Word<'a>,
    operation: Operation,
    /// A find has its one name twice.
    names: [Word<'a>; 2],
}

impl<'a> Command<'a> {
    fn read(lexer: &mut Lexer<'a>) -> Result<Self> {
        let mut keyword = lexer.word(Field::Command)?;
        if wraps_command(keyword, *lexer) {
            keyword = lexer.word(Field::Command)?;
        }
        let operation = operation_of(keyword).ok_or_else(|| keyword.unexpected(Field::Command))?;
        let first = read_name(lexer)?;
        let second = if operation == Operation::Find { first } else { read_name(lexer)? };
        Ok(Self { keyword, operation, names: [first, second] })
    }

    fn words(self) -> Vec<Word<'a>> {
        let count = if self.operation == Operation::Find { 1 } else { 2 };
        [&[self.keyword], &self.names[..count]].concat()
    }
}

/// The size in a line such as `uf = new UnionFind(10)`.
fn constructed_size<'a>(mut lexer: Lexer<'a>) -> Option<Word<'a>> {
    let words: Vec<Word> = std::iter::from_fn(|| lexer.word_on_line()).take(7).collect();
    let (size, before) = words.split_last()?;
    let is_class = |word: &Word| {
        let name = word.folded().to_ascii_lowercase();
        name.ends_with("uf") || ["unionfind", "dsu", "disjointset"].iter().any(|part| name.contains(part))
    };
    let is_assigned = before.iter().any(|word| word.text.contains('='));
    (size.integer().is_some() && is_assigned && before.last().is_some_and(is_class)).then_some(*size)
}

fn open(_: u32, _: usize, lexer: &mut Lexer) -> Result<Box<dyn Game>> {
    let mut names = Names::default();
    let mut ahead = *lexer;
    if let Some(size) = constructed_size(ahead) {
        names.declare_numbers(0..size.limited(Field::Nodes, 0, Limit::Nodes)?);
        lexer.skip_line();
    } else if ahead.word_on_line().is_some_and(|word| word.is("nodes")) {
        // Names that are declared twice count twice, since each mention takes time.
        let mut mentioned = 0;
        while let Some(word) = ahead.word_on_line() {
            mentioned += declare(&mut names, word)?;
            Limit::Nodes.check(mentioned).at(word.start)?;
        }
        *lexer = ahead;
    }
    Ok(Box::new(sets_of(names, None)))
}

/// The nodes are numbers, from 0 if one is 0, unless the first is a word.
fn open_counted(nodes: u32, capacity: usize, lexer: &mut Lexer) -> Result<Box<dyn Game>> {
    let mut ahead = *lexer;
    ahead.seek_word();
    let is_declared = is_parent_line(ahead) || { ahead }.word_on_line().is_some_and(|word| word.is("nodes"));
    if is_declared {
        *lexer = ahead;
    }
    let mut operands = names_in(ahead).peekable();
    if is_declared || operands.peek().is_some_and(|word| word.integer().is_none()) {
        return open(nodes, capacity, lexer);
    }
    let first = u32::from(!operands.any(|word| word.is("0")));
    let mut sets = sets_of(Names::numbered(first..first + nodes), Some(first));
    sets.numbering = Some(Numbering::of_script(nodes));
    Ok(Box::new(sets))
}

/// Declares a name, or a span such as `1..16` or `A..H`. Returns how many names that is.
fn declare(names: &mut Names, word: Word) -> Result<u64> {
    let text = word.folded();
    let Some((low, high)) = text.split_once('.').and_then(|(low, rest)| Some((low, rest.strip_prefix('.')?)))
    else {
        return names.declare(&text).at(word.start).map(|()| 1);
    };
    let number = |text| Word { text, start: 0 }.integer();
    match (low.as_bytes(), high.as_bytes(), number(low).zip(number(high))) {
        (.., Some((low, high))) if 0 <= low && low <= high => {
            let length = (high - low) as u64 + 1;
            Limit::Nodes.check(length).and(Limit::Coordinate.check(high as u64)).at(word.start)?;
            names.declare_numbers(low as u32..high as u32 + 1);
            Ok(length)
        }
        (&[low @ b'a'..=b'z'], &[high @ b'a'..=b'z'], _)
        | (&[low @ b'A'..=b'Z'], &[high @ b'A'..=b'Z'], _)
            if low <= high =>
        {
            (low..=high)
                .try_for_each(|letter| names.declare(&char::from(letter).to_string()))
                .at(word.start)?;
            Ok(u64::from(high - low) + 1)
        }
        _ => Err(word.unexpected(Field::Span)),
    }
}

fn read_node(sets: &mut Sets, name: Word) -> Result<Node> {
    if let Spelling::Script { first: Some(first) } = sets.spelling {
        return name.node(first, sets.names.count());
    }
    // A dictionary's keys have lost their quotes.
    let text = name.folded();
    let unquoted = sets.names.node(text.trim_matches('\'')).filter(|_| !sets.given.is_empty());
    unquoted.map_or_else(|| sets.names.intern(&text).at(name.start), Ok)
}

fn read_command(sets: &mut Sets, lexer: &mut Lexer, read_node: NodeReader) -> Result<()> {
    let Command { operation, names: [a, b], .. } = Command::read(lexer)?;
    let a = read_node(sets, a)?;
    let b = read_node(sets, b)?;
    sets.push(operation, a, b);
    Ok(())
}

/// Reads what is no move: a forest to start from, a `MAKE-SET x`, which only names a node, and a remark after `//`.
fn read_asides(sets: &mut Sets, lexer: &mut Lexer, warnings: &mut Vec<Error>) -> Result<()> {
    loop {
        let mut ahead = *lexer;
        ahead.seek_word();
        let is_first = sets.commands.is_empty();
        if is_first && sets.given.is_empty() && is_parent_line(ahead) {
            warnings.extend(read_parents(sets, &mut ahead)?.map(|warning| *warning));
        } else if let Some(name) = is_first.then(|| skip_other_array(&mut ahead)).flatten() {
            warnings.push(*Problem::UnreadArray { found: name.excerpt() }.at(name.start));
        } else {
            match ahead.word_on_line() {
                Some(word) if is_remark(word) => ahead.skip_line(),
                Some(word) if is_full_stop(word) => _ = ahead.skip_spaces(),
                Some(word) if method(word).is_one_of(MAKE_SET) => {
                    read_node(sets, read_name(&mut ahead)?)?;
                    sets.keep_names();
                    ahead.skip_spaces();
                }
                _ => return Ok(()),
            }
        }
        *lexer = ahead;
    }
}
