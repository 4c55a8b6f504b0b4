//! `script`, `pairs`, `library-checker` and `luogu`.

use super::lexer::Word;
use super::{Lexer, Located, Notation};
use crate::forest::Node;
use crate::games::names::Names;
use crate::games::sets::{Report, Sets};
use crate::limits::Limit;
use crate::problem::{Faulty, Field};
use crate::step::Operation;
use crate::text::digits;

const COMMANDS: [&str; 3] = ["union", "find", "same"];
const OPERATIONS: [Operation; 3] = [Operation::Union, Operation::Find, Operation::Same];

pub fn is_script_keyword(word: Word) -> bool {
    word.is("nodes") || COMMANDS.iter().any(|command| word.is(command))
}

pub fn is_script_line(mut lexer: Lexer) -> bool {
    lexer.word_on_line().is_some_and(is_script_keyword)
}

pub fn open_script(_: u32, _: usize, lexer: &mut Lexer) -> Faulty<Box<dyn Notation>> {
    let mut names = Names::default();
    let mut ahead = *lexer;
    if ahead.word_on_line().is_some_and(|word| word.is("nodes")) {
        while let Some(word) = ahead.word_on_line() {
            declare(&mut names, word)?;
        }
        *lexer = ahead;
    }
    Ok(Box::new(Sets::new(names, Report::Replies { yes: "yes", no: "no" }, None)))
}

/// A name, or a span such as `1..16` or `A..H`.
fn declare(names: &mut Names, word: Word) -> Faulty<()> {
    let text = word.folded();
    let Some((low, high)) = text.split_once('.').and_then(|(low, rest)| Some((low, rest.strip_prefix('.')?)))
    else {
        return names.intern(&text).at(word.start).map(drop);
    };
    let number = |text| Word { text, start: 0 }.integer();
    match (low.as_bytes(), high.as_bytes(), number(low).zip(number(high))) {
        (.., Some((low, high))) if 0 <= low && low <= high => {
            Limit::Nodes.check((high - low) as u64 + 1 + u64::from(names.count())).at(word.start)?;
            Limit::Coordinate.check(high as u64).at(word.start)?;
            let span = low as u32..high as u32 + 1;
            if names.count() == 0 {
                *names = Names::numbered(span);
                return Ok(());
            }
            span.into_iter().try_for_each(|number| names.intern(&digits(number)).map(drop)).at(word.start)
        }
        (&[low @ b'a'..=b'z'], &[high @ b'a'..=b'z'], _)
        | (&[low @ b'A'..=b'Z'], &[high @ b'A'..=b'Z'], _)
            if low <= high =>
        {
            (low..=high)
                .try_for_each(|letter| names.intern(char::from(letter).encode_utf8(&mut [0; 4])).map(drop))
                .at(word.start)
        }
        _ => Err(word.unexpected(Field::Span)),
    }
}

fn open_numbered(first: u32, nodes: u32, report: Report) -> Faulty<Box<dyn Notation>> {
    Ok(Box::new(Sets::new(Names::numbered(first..first + nodes), report, Some(first))))
}

pub fn open_pairs(nodes: u32, _: usize, _: &mut Lexer) -> Faulty<Box<dyn Notation>> {
    open_numbered(0, nodes, Report::Components)
}

pub fn open_library_checker(nodes: u32, _: usize, _: &mut Lexer) -> Faulty<Box<dyn Notation>> {
    open_numbered(0, nodes, Report::Replies { yes: "1", no: "0" })
}

pub fn open_luogu(nodes: u32, _: usize, _: &mut Lexer) -> Faulty<Box<dyn Notation>> {
    open_numbered(1, nodes, Report::Replies { yes: "Y", no: "N" })
}

/// One of `nodes` nodes that the input numbers from `first`.
pub fn read_node(lexer: &mut Lexer, first: u32, nodes: u32) -> Faulty<Node> {
    match nodes.checked_sub(1) {
        Some(last) => Ok(lexer.number(Field::Node, first..=first + last)? - first),
        None => Err(lexer.word(Field::Node)?.unexpected(Field::Node)),
    }
}

impl Notation for Sets {
    fn read_move(&mut self, lexer: &mut Lexer) -> Faulty<()> {
        let Some(first) = self.numbered_from else {
            let operation = OPERATIONS[lexer.keyword(Field::Command, &COMMANDS)?];
            let mut read_name = || {
                let word = lexer.word(Field::Name)?;
                self.names.intern(&word.folded()).at(word.start)
            };
            let a = read_name()?;
            let b = if operation == Operation::Find { a } else { read_name()? };
            self.push(operation, a, b);
            return Ok(());
        };
        // Both judges number their operations as they do their nodes.
        let asks =
            self.report != Report::Components && lexer.number(Field::Operation, first..=first + 1)? > first;
        let nodes = self.names.count();
        let (a, b) = (read_node(lexer, first, nodes)?, read_node(lexer, first, nodes)?);
        self.push(if asks { Operation::Same } else { Operation::Union }, a, b);
        Ok(())
    }
}
