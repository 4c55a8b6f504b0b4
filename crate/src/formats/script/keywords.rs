//! The words of a script: its commands, what code puts round them, and the names between them.

use crate::text::{Field, Lexer, Result, Word, fold};
use crate::union_find::Operation;

const COMMANDS: [(Operation, &[&str]); 3] = [
    (Operation::Union, &["union", "unite", "merge", "join", "connect", "unionsets", "unionset", "m", "="]),
    (Operation::Find, &["find", "findset"]),
    (Operation::Same, &["same", "connected", "isconnected", "sameset", "issameset", "get", "q", "?"]),
];
pub const MAKE_SET: &[&str] = &["makeset"];
/// What code puts round a call, to show its result.
const PRINTERS: &[&str] = &["print", "println", "log", "puts", "assert"];

/// A call's own name, without the object that it is called on.
pub fn method(word: Word) -> Word {
    let last = word.text.rsplit(|character| matches!(fold(character), '.' | '>' | ':')).next();
    Word { text: last.unwrap_or(word.text), ..word }
}

pub fn operation_of(word: Word) -> Option<Operation> {
    let name = method(word);
    COMMANDS.iter().find(|(_, names)| name.is_one_of(names)).map(|&(operation, _)| operation)
}

pub fn is_remark(word: Word) -> bool {
    word.text.starts_with("//")
}

/// Exercise sheets end each call with one.
pub fn is_full_stop(word: Word) -> bool {
    word.is(".")
}

fn is_printer(word: Word) -> bool {
    method(word).is_one_of(PRINTERS)
}

/// Whether this word is a `print` round the command that the lexer is before.
pub fn wraps_command(word: Word, mut lexer: Lexer) -> bool {
    is_printer(word) && lexer.word_on_line().and_then(operation_of).is_some()
}

/// The first word of a command, past any `print` that it is wrapped in.
pub fn command_word<'a>(lexer: &mut Lexer<'a>) -> Option<Word<'a>> {
    let word = lexer.word_on_line()?;
    if wraps_command(word, *lexer) { lexer.word_on_line() } else { Some(word) }
}

pub fn is_keyword(word: Word) -> bool {
    operation_of(word).is_some() || method(word).is_one_of(MAKE_SET) || is_remark(word) || is_full_stop(word)
}

/// The next name. Every command finds its names' roots, so a `find(…)` round one adds nothing.
pub fn read_name<'a>(lexer: &mut Lexer<'a>) -> Result<Word<'a>> {
    loop {
        let word = lexer.word(Field::Name)?;
        let is_call = lexer.text()[lexer.at..].trim_start_matches(' ').starts_with(['(', '（']);
        if !(is_call && operation_of(word) == Some(Operation::Find)) {
            let without_stop =
                word.text.strip_suffix(['.', '。']).filter(|name| !name.is_empty() && !name.contains('.'));
            return Ok(Word { text: without_stop.unwrap_or(word.text), ..word });
        }
    }
}

/// Every name in the rest of a script.
pub fn names_in(mut lexer: Lexer) -> impl Iterator<Item = Word> {
    std::iter::from_fn(move || lexer.seek_word().then(|| read_name(&mut lexer).ok()).flatten())
        .filter(|&word| !is_keyword(word) && !is_printer(word))
}
