//! Writing inputs in the layout of a user's file, which is the only one that their program is known to read.
//!
//! The file's own cases are written afresh, and the words of the two texts are paired off. Whatever the file has
//! between its words is kept as glue. A layout is believed only if it gives the file back.

use super::compare::Player;
use crate::games::input_generator::{InputGenerator, Instance};
use crate::text::Format;
use crate::union_find::Operation;
use foldhash::HashMap;

const MOST_READ_CASES: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Header {
    /// The generator's own.
    Usual,
    SizeAndCount,
    Size,
    None,
    /// The queries are counted on a line of their own, after the edges.
    QueriesCountedLater,
}

const HEADERS: [Header; 5] =
    [Header::Usual, Header::SizeAndCount, Header::Size, Header::None, Header::QueriesCountedLater];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Line {
    Cases,
    Header,
    Row,
    Queries,
}

/// Where a word stands, which decides the glue before it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    First { after: Option<Line>, of: Line },
    Later { of: Line, column: usize },
}

pub struct FileLayout {
    generator: &'static InputGenerator,
    header: Header,
    counts_cases: bool,
    /// Whether the file counts its nodes from 0, where the generator counts from 1.
    is_from_zero: bool,
    glue: HashMap<Place, String>,
    /// The file's word for each of the generator's keywords.
    keywords: HashMap<String, String>,
    ending: String,
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() || "=?".contains(character)
}

/// A text's lines, with every number as 0 and every space as one.
fn outline(text: &str) -> Vec<String> {
    let masked = |line: &str| {
        let mut characters: Vec<char> =
            line.chars().map(|character| if is_digit(character) { '0' } else { character }).collect();
        characters.dedup_by(|a, b| a == b && *a == '0');
        String::from_iter(characters).split_whitespace().collect::<Vec<_>>().join(" ")
    };
    text.lines().map(masked).filter(|line| !line.is_empty()).collect()
}

/// A file's cases in the form that can be shrunk.
pub fn cases_in(file: &str, generator: &InputGenerator) -> Option<Vec<Instance>> {
    let load = |case| Player::right(generator.format).load(file, case).ok();
    let count = Some(load(1)?.titles.len()).filter(|&count| count <= MOST_READ_CASES)?;
    (1..=count).map(|case| (generator.read)(load(case)?.game())).collect()
}

fn has_node_zero(text: &str, format: Format) -> bool {
    let run = Player::right(format).load(text, 1);
    run.is_ok_and(|run| (0..run.game().nodes()).any(|node| run.game().label(node) == "0"))
}

impl FileLayout {
    /// The layout of a file that has these cases, if it can be worked out.
    pub fn of(file: &str, generator: &'static InputGenerator, cases: &[Instance]) -> Option<Self> {
        let format = generator.format;
        let is_from_zero =
            has_node_zero(file, format) && !has_node_zero(&generator.write_file(cases), format);
        let candidates = HEADERS.into_iter().flat_map(|header| [(header, false), (header, true)]);
        let mut layouts = candidates.filter_map(|(header, counts_cases)| {
            let (glue, keywords, ending) = Default::default();
            Self { generator, header, counts_cases, is_from_zero, glue, keywords, ending }.learn(file, cases)
        });
        layouts.find(|layout| {
            let again = layout.write(cases);
            layout.is_complete()
                && outline(&again) == outline(file)
                && cases_in(&again, generator).is_some_and(|read| read == cases)
        })
    }

    /// Whether a program that reads this layout must expect several cases.
    pub fn has_cases(&self) -> bool {
        self.is_in_lines() && (self.counts_cases || self.ending.contains(is_digit))
    }

    /// Whether its glue is only spaces, so that any that the file does not show can be guessed.
    fn is_in_lines(&self) -> bool {
        self.glue.values().all(|glue| glue.trim().is_empty())
    }

    /// Whether the file has shown all that other inputs will need.
    fn is_complete(&self) -> bool {
        let shows_rows = self.glue.contains_key(&Place::First { after: Some(Line::Row), of: Line::Row });
        let shows_keywords = self.keywords.len() > 1 || self.keywords.iter().all(|(ours, its)| ours == its);
        let ends_with_mark =
            self.ending.trim() == "-1" || !self.ending.contains(|last| ('1'..='9').contains(&last));
        (shows_rows || self.is_in_lines()) && shows_keywords && ends_with_mark
    }

    fn has_map(&self) -> bool {
        matches!(self.generator.format, Format::Islands | Format::Matrix)
    }

    fn row_of(&self, line: &str) -> Vec<String> {
        if self.has_map() {
            return line.chars().filter(|&cell| cell != ' ').map(String::from).collect();
        }
        // A row's first two numbers are its nodes.
        let mut nodes = 0..if self.is_from_zero { 2 } else { 0 };
        let renumbered = |word: &str| match word.parse::<u32>() {
            Ok(node) if nodes.next().is_some() => node.saturating_sub(1).to_string(),
            _ => word.into(),
        };
        line.split(' ').map(renumbered).collect()
    }

    fn lines_of(&self, case: &Instance) -> Vec<(Line, Vec<String>)> {
        // With no size, a node that no move names could not be known of.
        let is_unsized = self.header == Header::None && !self.generator.is_square && !self.has_map();
        let text =
            (self.generator.write)(&if is_unsized { (self.generator.tighten)(case) } else { case.clone() });
        let lines: Vec<&str> = text.lines().collect();
        let (usual, rows) = lines.split_at(if self.has_map() { 1 } else { lines.len() - case.moves.len() });
        let edges = case.moves.partition_point(|played| played[2] == Operation::Union as u32);
        let header = match self.header {
            Header::Usual => usual.join(" "),
            Header::SizeAndCount => format!("{} {}", case.size, rows.len()),
            Header::Size if self.has_map() => rows.len().to_string(),
            Header::Size => case.size.to_string(),
            Header::None => String::new(),
            Header::QueriesCountedLater => format!("{} {edges}", case.size),
        };
        let mut lines = vec![(Line::Header, header.split_whitespace().map(String::from).collect())];
        lines.extend(rows.iter().map(|row| (Line::Row, self.row_of(row))));
        if self.header == Header::QueriesCountedLater && self.generator.format == Format::Relatives {
            lines.insert(1 + edges, (Line::Queries, vec![(rows.len() - edges).to_string()]));
        }
        lines
    }

    /// The generator's words for these cases, each with its place.
    fn words(&self, cases: &[Instance]) -> impl Iterator<Item = (Place, String)> {
        let count = self.counts_cases.then(|| (Line::Cases, vec![cases.len().to_string()]));
        let lines = count.into_iter().chain(cases.iter().flat_map(|case| self.lines_of(case)));
        let mut last = None;
        lines.filter(|(_, words)| !words.is_empty()).flat_map(move |(of, words)| {
            let after = last.replace(of);
            // A map has the same glue between any two cells.
            let widest = if self.has_map() { 1 } else { usize::MAX };
            let place = move |column: usize| match column {
                0 => Place::First { after, of },
                _ => Place::Later { of, column: column.min(widest) },
            };
            words.into_iter().enumerate().map(move |(column, word)| (place(column), word))
        })
    }

    /// Finds each of the generator's words in the file, in turn. `None` if the file runs out of them.
    fn learn(self, file: &str, cases: &[Instance]) -> Option<Self> {
        let mut glue = HashMap::default();
        let mut keywords = HashMap::default();
        let mut rest = file;
        for (place, word) in self.words(cases) {
            let is_number = word.starts_with(is_digit);
            let is_part = if is_number { is_digit } else { is_letter };
            let (before, from) = rest.split_at(rest.find(is_part)?);
            let is_cell = self.has_map()
                && matches!(place, Place::First { of: Line::Row, .. } | Place::Later { of: Line::Row, .. });
            let length = if is_cell { 1 } else { from.find(|next| !is_part(next)).unwrap_or(from.len()) };
            if before.contains(is_digit) {
                return None;
            }
            glue.entry(place).or_insert_with(|| before.to_string());
            if !is_number {
                keywords.entry(word).or_insert_with(|| from[..length].to_string());
            }
            rest = &from[length..];
        }
        Some(Self { glue, keywords, ending: rest.into(), ..self })
    }

    pub fn write(&self, cases: &[Instance]) -> String {
        let mut text = String::new();
        for (place, word) in self.words(cases) {
            let guess = if matches!(place, Place::First { .. }) { "\n" } else { " " };
            text += self.glue.get(&place).map_or(guess, String::as_str);
            text += self.keywords.get(&word).unwrap_or(&word);
        }
        text + &self.ending
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(file: &str, format: Format, size: u32, moves: &[[u32; 3]]) -> Option<String> {
        let generator = format.spec().generator?;
        let layout = FileLayout::of(file, generator, &cases_in(file, generator)?)?;
        Some(layout.write(&[Instance { size, moves: moves.into() }]))
    }

    #[test]
    fn another_case_is_written_as_the_file_has_its_own() {
        let union = Operation::Union as u32;
        let same = Operation::Same as u32;
        let edges = [[0, 1, union], [1, 4, union]];
        let asked = [[0, 1, union], [1, 4, same]];
        for (file, format, moves, expected) in [
            ("2\n3 1\n1 2\n\n4 1\n3 4\n", Format::Graph, edges, "1\n5 2\n1 2\n2 5\n"),
            ("4 2\n1 3\n4 3\n999 0\n0\n", Format::Graph, edges, "5 2\n1 2\n2 5\n0\n"),
            ("3\r\n2\r\n0 1\r\n1 2\r\n", Format::Graph, edges, "5\r\n2\r\n0 1\r\n1 4\r\n"),
            ("n = 4, edges = [[0,1],[2,3]]", Format::Graph, edges, "n = 5, edges = [[0,1],[1,4]]"),
            ("[[1,2],[1,3],[2,3]]", Format::Graph, edges, "[[1,2],[2,3]]"),
            ("3 1\n1 2\n2\n1 2\n2 3\n", Format::Relatives, asked, "5 1\n1 2\n1\n2 5\n"),
            ("4 3\nM 1 2\nM 3 4\nQ 1 2\n", Format::Script, asked, "5 2\nM 1 2\nQ 2 5\n"),
        ] {
            assert_eq!(rewritten(file, format, 5, &moves).as_deref(), Some(expected), "{file}");
        }
        let map = rewritten("4 3\n1 0 1\n0 0 0\n1 1 0\n0 0 1\n", Format::Islands, 2, &[[1, 0, 2]]);
        assert_eq!(map.as_deref(), Some("2 2\n0 0\n1 0\n"));
    }

    #[test]
    fn a_layout_that_cannot_be_given_back_is_not_believed() {
        for (file, format) in [
            ("union a b\nsame a c\n", Format::Script),
            ("4 2\nM 1 2\nM 3 4\n", Format::Script),
            ("n = 3, edges = [[0,1],[1,2]], source = 0, destination = 2", Format::Graph),
            ("n = 3, edges = [[0,1]]", Format::Graph),
        ] {
            assert_eq!(rewritten(file, format, 3, &[[0, 1, 0], [1, 2, 0]]), None, "{file}");
        }
    }
}
