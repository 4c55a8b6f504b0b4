//! The lines of a diagram, and what each of their symbols stands for.

use crate::games::board::Color;
use crate::text::{Word, fold, is_line_break};

#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    Empty,
    Stone(Color),
    /// From 1 to 10.
    Move(usize),
    Wall,
}

impl Symbol {
    /// A stone with a circle, a square, a triangle or a cross on it has a symbol of its own.
    pub fn of(character: char) -> Option<Self> {
        let character = fold(character);
        Some(match character {
            'X' | 'B' | '#' | 'Y' | 'Z' => Self::Stone(Color::Black),
            'O' | 'W' | '@' | 'Q' | 'P' => Self::Stone(Color::White),
            '0' => Self::Move(10),
            '1'..='9' => Self::Move(character as usize - '0' as usize),
            '|' | '-' | '+' => Self::Wall,
            '.' | ',' | '*' | '?' | '_' | 'a'..='z' | 'A'..='Z' => Self::Empty,
            _ => return None,
        })
    }
}

/// A line that starts with `$$`.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub start: usize,
    /// What follows the `$$`.
    pub content: Word<'a>,
}

impl<'a> Line<'a> {
    /// Forums put a diagram between `[go]` and `[/go]`.
    fn of(text: &'a str, start: usize) -> Option<Self> {
        let line =
            text.trim_start_matches(|character: char| character.is_whitespace() || character == '\u{feff}');
        let line = line.trim_start_matches("[go]");
        let start = start + text.len() - line.len();
        let is_ending = |character: char| character.is_whitespace() || matches!(character, ';' | '\u{1a}');
        let content = line.strip_prefix("$$")?.trim_end_matches(is_ending).trim_end_matches("[/go]");
        Some(Self { start, content: Word { text: content, start: start + 2 } })
    }

    pub fn end(&self) -> usize {
        self.content.start + self.content.text.len()
    }

    /// Each character but the spaces, with its offset.
    pub fn characters(&self) -> impl Iterator<Item = (usize, char)> {
        let Word { text, start } = self.content;
        text.char_indices()
            .filter(|(_, character)| !character.is_whitespace())
            .map(move |(at, c)| (start + at, c))
    }

    /// An empty line, one that adds a link or an arrow, or the letters of the columns.
    pub fn has_no_points(&self) -> bool {
        let opening: String = self.characters().take(3).map(|(_, character)| character).collect();
        opening.is_empty()
            || opening.starts_with(['[', '{'])
            || (opening == "ABC" && self.characters().all(|(_, character)| character.is_ascii_uppercase()))
    }

    pub fn is_wall(&self) -> bool {
        self.characters().all(|(_, character)| Symbol::of(character) == Some(Symbol::Wall))
    }

    /// Whether it is all symbols, and has no words as a title does.
    pub fn looks_like_row(&self) -> bool {
        let is_in_word = |byte: &u8| byte.is_ascii_alphabetic() && !matches!(byte, b'X' | b'O');
        let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic) && pair.iter().any(is_in_word);
        self.characters().all(|(_, character)| Symbol::of(character).is_some())
            && !self.content.text.as_bytes().windows(2).any(is_word)
    }

    /// The options after the `$$`, as in `$$Wc19m11`, and the title after them.
    pub fn options_and_title(&self) -> (&'a str, &'a str) {
        let text = self.content.text.trim_start();
        let (options, title) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let is_option = |character| matches!(character, 'B' | 'W' | 'b' | 'w' | 'c' | 'm' | '0'..='9');
        // After a space, `W` may also be the first stone of a row.
        let touches = text.len() == self.content.text.len();
        let is_apart = options.starts_with(['B', 'W']) && (title.is_empty() || !self.looks_like_row());
        if options.chars().all(is_option) && (touches || is_apart) {
            (options, title.trim())
        } else {
            ("", text.trim())
        }
    }
}

pub enum TextLine<'a> {
    Diagram(Line<'a>),
    Blank,
    Other,
}

/// A title may hold a `;`, so one ends a line only where `$$` follows.
fn line_length(text: &str) -> usize {
    let ends_line = |&(at, character): &(usize, char)| {
        is_line_break(character)
            || (matches!(character, ';' | '；')
                && text[at + character.len_utf8()..].trim_start_matches(' ').starts_with("$$"))
    };
    text.char_indices().find(ends_line).map_or(text.len(), |(at, _)| at)
}

/// Each line, with the offset of the next.
pub fn lines(text: &str) -> impl Iterator<Item = (TextLine<'_>, usize)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = Some(&text[start..]).filter(|rest| !rest.is_empty())?;
        let (line, after) = rest.split_at(line_length(rest));
        let other = if line.trim().is_empty() { TextLine::Blank } else { TextLine::Other };
        let read = Line::of(line, start).map_or(other, TextLine::Diagram);
        let break_length =
            if after.starts_with("\r\n") { 2 } else { after.chars().next().map_or(0, char::len_utf8) };
        start += line.len() + break_length;
        Some((read, start))
    })
}

/// Where the first line is that can only be a diagram's. A formula in a problem's statement starts with `$$` too.
pub fn first_row(text: &str) -> Option<usize> {
    // The search for one byte is several times faster than splitting lines.
    text.find('$')?;
    let is_row = |line: &Line| {
        let is_telling = |(_, character)| matches!(fold(character), '.' | 'X' | 'O' | '|');
        matches!(line.content.text.trim_start(), "B" | "W")
            || (line.looks_like_row() && line.characters().any(is_telling))
    };
    lines(text).find_map(|(line, _)| match line {
        TextLine::Diagram(line) if is_row(&line) => Some(line.start),
        _ => None,
    })
}
