//! `script`: operations as books and code write them.

use super::given::{is_parent_line, read_parents};
use super::rules::{Report, Sets, Spelling};
use crate::games::game::Game;
use crate::games::outline::Outline;
use crate::text::{Field, Format, Lexer, Limit, Located, Names, Numbering, Result, Word, fold};
use crate::union_find::{Node, Operation};

pub const SCRIPT: Outline = Outline {
    counts_moves: false,
    is_move: Some(is_command),
    begins_move: Some(is_keyword),
    ..Outline::new(Format::Script, None, "", open)
};
/// With `N` or `N Q` first.
pub const COUNTED_SCRIPT: Outline =
    Outline { size: Some(Field::Nodes), counts_moves: true, open: open_counted, ..SCRIPT };

const REPORT: Report = Report::Replies { yes: "yes", no: "no" };
const COMMANDS: [(Operation, &[&str]); 3] = [
    (Operation::Union, &["union", "unite", "merge", "join", "connect", "unionsets", "unionset", "m", "="]),
    (Operation::Find, &["find", "findset"]),
    (Operation::Same, &["same", "connected", "isconnected", "sameset", "issameset", "get", "q", "?"]),
];
const MAKE_SET: &[&str] = &["makeset"];
/// What code puts round a call, to show its result.
const PRINTERS: &[&str] = &["print", "println", "log", "puts", "assert"];

/// A call's own name, without the object that it is called on.
fn method(word: Word) -> Word {
    let last = word.text.rsplit(|character| matches!(fold(character), '.' | '>' | ':')).next();
    Word { text: last.unwrap_or(word.text), ..word }
}

fn operation_of(word: Word) -> Option<Operation> {
    let name = method(word);
    COMMANDS.iter().find(|(_, names)| name.is_one_of(names)).map(|&(operation, _)| operation)
}

fn is_remark(word: Word) -> bool {
    word.text.starts_with("//")
}

fn is_printer(word: Word) -> bool {
    method(word).is_one_of(PRINTERS)
}

/// Whether this word is a `print` round the command that the lexer is before.
fn wraps_command(word: Word, mut lexer: Lexer) -> bool {
    is_printer(word) && lexer.word_on_line().and_then(operation_of).is_some()
}

/// The first word of a command, past any `print` that it is wrapped in.
fn command_word<'a>(lexer: &mut Lexer<'a>) -> Option<Word<'a>> {
    let word = lexer.word_on_line()?;
    if wraps_command(word, *lexer) { lexer.word_on_line() } else { Some(word) }
}

fn is_keyword(word: Word) -> bool {
    operation_of(word).is_some() || method(word).is_one_of(MAKE_SET) || is_remark(word)
}

pub fn is_script_line(mut lexer: Lexer) -> bool {
    let is_given = is_parent_line(lexer) || constructed_size(lexer).is_some();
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

/// A command with the number of names that it takes.
fn is_command(mut lexer: Lexer) -> bool {
    let Some(operation) = command_word(&mut lexer).and_then(operation_of) else { return false };
    std::iter::from_fn(|| lexer.word_on_line()).take(3).count()
        == if operation == Operation::Find { 1 } else { 2 }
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
    let mut sets = Sets::new(names, REPORT, Spelling::Script { first: None });
    ahead = *lexer;
    if ahead.seek_word() && is_parent_line(ahead) {
        *lexer = ahead;
        read_parents(&mut sets, lexer)?;
    }
    Ok(Box::new(sets))
}

/// The nodes are numbers, from 0 if one is 0, unless the first is a word.
fn open_counted(nodes: u32, capacity: usize, lexer: &mut Lexer) -> Result<Box<dyn Game>> {
    let mut ahead = *lexer;
    ahead.seek_word();
    let is_declared = is_parent_line(ahead) || { ahead }.word_on_line().is_some_and(|word| word.is("nodes"));
    if is_declared {
        *lexer = ahead;
    }
    let mut operands = std::iter::from_fn(|| ahead.seek_word().then(|| ahead.word_on_line()).flatten())
        .filter(|&word| !is_keyword(word) && !is_printer(word))
        .peekable();
    if is_declared || operands.peek().is_some_and(|word| word.integer().is_none()) {
        return open(nodes, capacity, lexer);
    }
    let first = u32::from(!operands.any(|word| word.is("0")));
    let mut sets =
        Sets::new(Names::numbered(first..first + nodes), REPORT, Spelling::Script { first: Some(first) });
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

pub fn read_node(sets: &mut Sets, lexer: &mut Lexer) -> Result<Node> {
    if let Spelling::Script { first: Some(first) } = sets.spelling {
        return lexer.node(first, sets.names.count());
    }
    let word = lexer.word(Field::Name)?;
    sets.names.intern(&word.folded()).at(word.start)
}

pub fn read_command(
    sets: &mut Sets,
    lexer: &mut Lexer,
    read_node: impl Fn(&mut Sets, &mut Lexer) -> Result<Node>,
) -> Result<()> {
    let mut word = lexer.word(Field::Command)?;
    if wraps_command(word, *lexer) {
        word = lexer.word(Field::Command)?;
    }
    let operation = operation_of(word).ok_or_else(|| word.unexpected(Field::Command))?;
    let a = read_node(sets, lexer)?;
    let b = if operation == Operation::Find { a } else { read_node(sets, lexer)? };
    sets.push(operation, a, b);
    Ok(())
}

/// `MAKE-SET x` only names a node, and `//` starts a remark.
pub fn read_asides(sets: &mut Sets, lexer: &mut Lexer) -> Result<()> {
    loop {
        let mut ahead = *lexer;
        ahead.seek_word();
        match ahead.word_on_line() {
            Some(word) if is_remark(word) => ahead.skip_line(),
            Some(word) if method(word).is_one_of(MAKE_SET) => {
                read_node(sets, &mut ahead)?;
                sets.keep_names();
                ahead.skip_spaces();
            }
            _ => return Ok(()),
        }
        *lexer = ahead;
    }
}
