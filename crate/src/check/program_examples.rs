//! What to give a user's program: the examples in a pasted text, and the arguments that each has.

use crate::formats::examples;
use crate::text::{Error, Problem, Result, Source};
use serde::Serialize;
use std::ops::Range;

/// Some pages put one of these straight after an example's output.
const AFTERWORDS: [&str; 3] = ["Note", "说明", "注意"];

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Argument {
    pub name: Option<String>,
    /// As it is written, such as `[[0,1],[1,2]]`.
    pub value: String,
    pub line: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ProgramExample {
    /// For a program that reads standard input.
    pub input: String,
    /// For a method of `Solution`, unless there is an error.
    pub arguments: Vec<Argument>,
    pub error: Option<Error>,
    pub expected: Option<String>,
}

/// The end of the value that a text begins with, which is at a comma or a line break outside brackets and quotes.
fn end_of_value(text: &str, start: usize) -> Result<usize> {
    let mut open = Vec::new();
    let mut quote = None;
    let mut is_escaped = false;
    for (offset, character) in
        text[start..].char_indices().map(|(offset, character)| (start + offset, character))
    {
        match (quote, character) {
            (Some(_), _) if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some((_, mark)), _) if mark == character => quote = None,
            (Some(_), _) => {}
            (_, '"' | '\'') => quote = Some((offset, character)),
            (_, '[' | '(' | '{') => open.push(offset),
            (_, ']' | ')' | '}') if open.pop().is_none() => {
                return Err(Problem::Unopened { found: character.into() }.at(offset));
            }
            (_, ',' | ';' | '，' | '\n' | '\r') if open.is_empty() => return Ok(offset),
            _ => {}
        }
    }
    match (quote, open.first()) {
        (Some((offset, _)), _) => Err(Problem::UnclosedQuote.at(offset)),
        (_, Some(&offset)) => Err(Problem::UnclosedValue.at(offset)),
        _ => Ok(text.len()),
    }
}

/// Values with or without `name =` before them, with commas or line breaks between.
fn arguments_in(source: &Source, bytes: Range<usize>) -> Result<Vec<Argument>> {
    let text = &source.text[..bytes.end];
    let is_gap = |character: char| character.is_whitespace() || ",;，`\u{feff}\u{200b}".contains(character);
    let mut arguments = Vec::new();
    let mut rest = text[bytes.start..].trim_start_matches(is_gap);
    while !rest.is_empty() {
        let after_word =
            rest.trim_start_matches(|character: char| character.is_alphanumeric() || character == '_');
        let named = after_word.trim_start().strip_prefix('=').filter(|_| after_word.len() < rest.len());
        let start = text.len() - named.unwrap_or(rest).trim_start().len();
        let end = end_of_value(text, start)?;
        arguments.push(Argument {
            name: named.map(|_| rest[..rest.len() - after_word.len()].into()),
            value: text[start..end].trim_end_matches(is_gap).replace('\u{a0}', " "),
            line: source.line(start),
        });
        rest = text[end..].trim_start_matches(is_gap);
    }
    Ok(arguments)
}

fn output_in(section: &str) -> String {
    let lines = section.trim_start().lines().map(|line| line.trim_matches([' ', '*', '`', '\u{a0}']));
    let is_output = |line: &&str| !line.is_empty() && !AFTERWORDS.iter().any(|word| line.starts_with(word));
    lines.take_while(is_output).collect::<Vec<_>>().join("\n")
}

/// There is at least one. A text with no headings is its input just as it is.
pub fn program_examples(text: &str) -> Vec<ProgramExample> {
    let source = Source::new(text.into());
    let found = examples(text);
    let is_bare = found.len() == 1
        && found[0].output.is_none()
        && !text[..found[0].input.start].contains(char::is_alphabetic);
    let example_of = |bytes: Range<usize>, output: Option<Range<usize>>| {
        let arguments = arguments_in(&source, bytes.clone()).map_err(|error| source.locate(&error));
        ProgramExample {
            input: if is_bare { text.into() } else { format!("{}\n", text[bytes].trim()) },
            error: arguments.as_ref().err().cloned(),
            arguments: arguments.unwrap_or_default(),
            expected: output.map(|bytes| output_in(&text[bytes])).filter(|output| !output.is_empty()),
        }
    };
    found.into_iter().map(|example| example_of(example.input, example.output)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arguments(text: &str) -> Vec<String> {
        let spell = |Argument { name, value, .. }| format!("{}:{value}", name.unwrap_or_default());
        program_examples(text).remove(0).arguments.into_iter().map(spell).collect()
    }

    #[test]
    fn reads_arguments_however_a_page_sets_them() {
        for text in [
            "Input: n = 2, edges = [[0,1]]\nOutput: 1",
            "n =\n2\nedges =\n[[0,1]]\n",
            "输入：n = 2，edges = [[0,1]]\r\n输出：1",
            "\u{feff}n=2;edges=[[0,1]]",
        ] {
            assert_eq!(arguments(text), ["n:2", "edges:[[0,1]]"], "{text}");
        }
        assert_eq!(arguments("[\"a==b\",\"],\\\"\"]\n3"), [":[\"a==b\",\"],\\\"\"]", ":3"]);
    }

    #[test]
    fn an_unclosed_bracket_is_named_by_its_place() {
        let error = program_examples("n = 2\nedges = [[0,1]").remove(0).error.unwrap();
        assert_eq!((error.problem, error.line, error.column), (Problem::UnclosedValue, 2, 9));
    }

    #[test]
    fn a_bare_input_is_left_alone_and_an_output_keeps_its_lines() {
        assert_eq!(program_examples("**.\n .*")[0].input, "**.\n .*");
        let example = program_examples("Input\n2 2\nOutput\nN\nY\nNote\nIt is so.").remove(0);
        assert_eq!((&*example.input, example.expected.as_deref()), ("2 2\n", Some("N\nY")));
    }
}
