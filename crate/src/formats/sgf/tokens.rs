//! SGF's brackets, nodes and properties.

use crate::text::{Problem, Result};
use std::ops::Range;

pub enum Token {
    Open,
    Close,
    Node,
    /// A property's name, in its FF[4] spelling and cut to three letters.
    Name {
        name: [u8; 3],
        start: usize,
    },
    Value(Range<usize>),
    End,
}

/// A vertical tab is white space to SGF, though not to `is_ascii_whitespace`.
fn skip_spaces(bytes: &[u8], at: usize) -> usize {
    at + bytes[at..].iter().take_while(|&&byte| byte.is_ascii_whitespace() || byte == 0x0b).count()
}

fn skip_letters(bytes: &[u8], at: usize) -> usize {
    at + bytes[at..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count()
}

fn starts_property(bytes: &[u8], at: usize) -> bool {
    let end = skip_letters(bytes, at);
    end > at && bytes.get(skip_spaces(bytes, end)) == Some(&b'[')
}

/// Whether a tree begins here: `(`, then `;` or `Name[`.
fn starts_tree(bytes: &[u8], at: usize) -> bool {
    bytes.get(at) == Some(&b'(') && {
        let next = skip_spaces(bytes, at + 1);
        bytes.get(next) == Some(&b';') || starts_property(bytes, next)
    }
}

pub fn find_game(bytes: &[u8], from: usize) -> Option<usize> {
    (from..bytes.len()).find(|&at| bytes[at] == b'(' && starts_tree(bytes, at))
}

/// Whether what follows a `]` is more SGF.
pub fn continues_well(bytes: &[u8], after: usize) -> bool {
    let at = skip_spaces(bytes, after);
    matches!(bytes.get(at), None | Some(b'[' | b';' | b')'))
        || starts_tree(bytes, at)
        || starts_property(bytes, at)
}

/// The `]` that ends a value. Writers forget to escape brackets, so one that closes
/// a `[` inside the value is passed over unless SGF follows it.
fn value_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    let mut inner = 0_usize;
    loop {
        match bytes.get(at)? {
            b'\\' => {
                at += 1;
                inner = inner.saturating_sub(usize::from(bytes.get(at) == Some(&b']')));
            }
            b'[' => inner += 1,
            b']' if inner == 0 || continues_well(bytes, at + 1) => return Some(at),
            b']' => inner -= 1,
            _ => {}
        }
        at += 1;
    }
}

/// Old files spell `B` as `Black` and `SZ` as `SiZe`: only the capitals count, if there are any.
fn short_name(letters: &[u8]) -> [u8; 3] {
    let has_capitals = letters.iter().any(u8::is_ascii_uppercase);
    let mut kept = letters.iter().filter(|letter| !has_capitals || letter.is_ascii_uppercase());
    std::array::from_fn(|_| kept.next().map_or(b' ', u8::to_ascii_uppercase))
}

/// The next token, passing over anything that is none.
pub fn next(bytes: &[u8], at: &mut usize) -> Result<Token> {
    while let Some(byte) = bytes.get(*at) {
        let start = *at;
        *at += 1;
        return Ok(match byte {
            b'(' => Token::Open,
            b')' => Token::Close,
            b';' => Token::Node,
            b'[' => {
                let end = value_end(bytes, *at).ok_or_else(|| Problem::UnclosedValue.at(start))?;
                *at = end + 1;
                Token::Value(start + 1..end)
            }
            letter if letter.is_ascii_alphabetic() => {
                *at = skip_letters(bytes, start);
                Token::Name { name: short_name(&bytes[start..*at]), start }
            }
            _ => continue,
        });
    }
    Ok(Token::End)
}

/// A text value as its writer meant it: no escapes and no soft line breaks.
pub fn unescape(value: &str) -> String {
    let mut text = String::new();
    let value = value.replace("\r\n", "\n").replace("\n\r", "\n").replace('\r', "\n");
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        text.extend(if character == '\\' {
            characters.next().filter(|&next| next != '\n')
        } else {
            Some(character)
        });
    }
    text.trim().into()
}
