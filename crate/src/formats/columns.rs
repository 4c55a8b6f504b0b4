//! Finding a table in a text, and which of its columns are an edge's ends and its weight.

use super::majority::mostly;
use crate::text::{Error, NotData, Problem, Row, Skipped, Table, Word, decimal_mark_of, head, is_line_break};

// Where two columns have a name from one list, the earlier name counts.
#[rustfmt::skip]
const FROM: &[&str] = &[
    "from", "source", "src", "origin", "start", "u", "起点", "von", "de",
    "person", "student", "user", "node", "vertex", "name", "姓名",
];
#[rustfmt::skip]
const TO: &[&str] = &[
    "to", "target", "dst", "dest", "destination", "end", "v", "终点", "nach",
    "friend", "partner", "neighbor", "neighbour", "follower", "朋友",
];
#[rustfmt::skip]
const WEIGHT: &[&str] = &[
    "weight", "w", "cost", "distance", "dist", "length", "km", "miles", "price", "time", "minutes",
    "权值", "权重", "距离", "长度", "费用",
];
const INDEX: &[&str] = &["id", "index", "no", "unnamed", "序号", "编号"];
const SAMPLED_RECORDS: usize = 24;
const MOST_TITLE_LINES: usize = 3;

pub struct FoundTable {
    pub table: Table,
    pub first_record: usize,
    pub skipped: Vec<Skipped>,
    pub warning: Option<Box<Error>>,
}

/// A possible header, and the records below it.
struct Columns<'a> {
    names: &'a [Word<'a>],
    records: &'a [Row<'a>],
}

impl Columns<'_> {
    fn cells(&self, column: usize) -> impl Iterator<Item = Word<'_>> {
        self.records.iter().filter_map(move |record| record.cells.get(column).copied())
    }

    fn holds_numbers(&self, column: usize) -> bool {
        mostly(self.records, |record| record.cells.get(column).is_some_and(|cell| cell.starts_as_number()))
    }

    /// The column with one of these names, or else one whose name begins so, as `Distance (km)` does.
    fn called(&self, usual: &[&str]) -> Option<usize> {
        let position = |names: &[Word]| {
            usual.iter().find_map(|&usual| names.iter().position(|name| name.is_one_of(&[usual])))
        };
        let beginnings: Vec<Word> =
            self.names.iter().filter(|_| !self.records.is_empty()).map(first_word).collect();
        position(self.names).or_else(|| position(&beginnings))
    }

    /// Two columns such as `city1,city2` or `node_a,node_b`.
    fn twins(&self) -> Option<[usize; 2]> {
        let stem = |column: usize, marks: [char; 3]| self.names[column].text.strip_suffix(marks);
        let are_twins = |&[first, second]: &[usize; 2]| {
            stem(first, ['1', 'a', 'A'])
                .is_some_and(|own| own.len() > 3 && Some(own) == stem(second, ['2', 'b', 'B']))
        };
        (1..self.names.len()).map(|second| [second - 1, second]).find(are_twins)
    }

    fn named_ends(&self) -> Option<[usize; 2]> {
        self.twins().or_else(|| Some([self.called(FROM)?, self.called(TO)?]))
    }

    /// Whether a column only numbers the records.
    fn is_index(&self, column: usize) -> bool {
        let is_next = |(last, next): (Word, Word)| {
            last.integer().is_some_and(|last| next.integer() == last.checked_add(1))
        };
        let counts_up =
            self.records.len() > 1 && self.cells(column).zip(self.cells(column).skip(1)).all(is_next);
        let name = self.names[column];
        first_word(&name).is_one_of(INDEX) || (column == 0 && (counts_up || name.text.is_empty()))
    }

    /// The columns that are not mere padding.
    fn in_use(&self) -> impl Iterator<Item = usize> {
        let has_text = |&column: &usize| {
            self.cells(column).chain([self.names[column]]).any(|cell| !cell.text.is_empty())
        };
        (0..self.names.len()).filter(has_text)
    }

    /// With no usual names, the ends are the two columns that the index and the weight leave.
    fn unnamed_ends(&self) -> Option<[usize; 2]> {
        let weight = self.called(WEIGHT);
        let mut left: Vec<usize> = self.in_use().filter(|&column| Some(column) != weight).collect();
        if left.len() > 2
            && self.is_index(left[0])
            && (self.in_use().count() > 3 || self.names[0].text.is_empty())
        {
            left.remove(0);
        }
        let words: Vec<usize> = left.iter().copied().filter(|&column| !self.holds_numbers(column)).collect();
        let ends = if words.len() == 2 { &words } else { &left };
        ends.first_chunk().copied().filter(|_| left.len() <= 3)
    }

    /// Whether a row of unknown names is a header, which shows in a word above a column of numbers.
    fn is_above_numbers(&self) -> bool {
        let recurs = |name: &Word| {
            self.records.iter().flat_map(|record| &record.cells).any(|cell| cell.text == name.text)
        };
        let named = || (0..self.names.len()).filter(|&column| !self.names[column].text.is_empty());
        mostly(self.records, |record| record.cells.len() == self.names.len())
            && named().any(|column| self.holds_numbers(column))
            && !named().any(|column| recurs(&self.names[column]))
    }
}

fn first_word<'a>(name: &Word<'a>) -> Word<'a> {
    Word { text: name.text.split([' ', '_', '(', '（', '.', ':']).next().unwrap_or_default(), ..*name }
}

fn filled(record: &Row) -> usize {
    record.cells.iter().filter(|cell| !cell.text.is_empty()).count()
}

/// The table whose header is the record after so many titles, if that record is one.
fn under_header(text: &str, blank: Table, records: &[Row], titles: usize) -> Option<FoundTable> {
    let header = records.get(titles)?;
    let is_name = |cell: &Word| !cell.starts_as_number() && !cell.text.contains(['=', '[', '#']);
    if filled(header) < 2 || !header.cells.iter().all(is_name) {
        return None;
    }
    let columns = Columns { names: &header.cells, records: &records[titles + 1..] };
    let is_plain_title = |record: &Row| filled(record) == 1 && !record.cells[0].starts_as_number();
    let has_plain_titles = records[..titles].iter().all(is_plain_title);
    let ends = match columns.named_ends() {
        // `u v` may as well be an edge between two letters.
        Some([from, _]) if blank.delimiter == ' ' && header.cells[from].text.len() == 1 => {
            columns.named_ends().filter(|_| columns.holds_numbers(from) || columns.holds_numbers(2))?
        }
        Some(ends) if has_plain_titles || columns.called(&FROM[..2]).is_some() => ends,
        None if has_plain_titles && blank.delimiter != ' ' && columns.is_above_numbers() => {
            columns.unnamed_ends()?
        }
        _ => return None,
    };
    let spare: Vec<usize> =
        columns.in_use().filter(|column| !ends.contains(column) && !columns.is_index(*column)).collect();
    let numbers = spare.iter().copied().find(|&column| columns.holds_numbers(column));
    let weight = columns
        .called(WEIGHT)
        .filter(|column| !ends.contains(column))
        .or(numbers.filter(|_| spare.len() == 1));
    let unread = numbers.filter(|_| weight.is_none()).map(|column| header.cells[column]);

    let read = ends.into_iter().chain(weight).map(|column| header.cells[column].excerpt()).collect();
    let skipped = [
        Skipped::new(NotData::Title, text, records[0].start..header.start),
        Skipped::new(NotData::Header { columns: read }, text, header.start..header.end),
    ];
    Some(FoundTable {
        table: with_columns(blank, &columns, ends, weight),
        first_record: header.end + text[header.end..].chars().next().map_or(0, char::len_utf8),
        skipped: skipped.into_iter().flatten().collect(),
        warning: unread.map(|name| Problem::UnreadColumn { found: name.excerpt() }.at(name.start)),
    })
}

/// A table with no header. Read as plain words, its names would fall apart at their spaces, or its weights at their commas.
fn without_header(blank: Table, records: &[Row]) -> Option<FoundTable> {
    let columns = Columns { names: &records.first()?.cells, records };
    let weight = (columns.names.len() == 3 && columns.holds_numbers(2)).then_some(2);
    let cells = || records.iter().flat_map(|record| &record.cells);
    let falls_apart = |cell: &Word| match cell.starts_as_number() {
        true => weight.is_some() && cell.text.contains(','),
        false => cell.text.contains(' '),
    };
    let is_table = (matches!(blank.delimiter, ',' | '\t') || (blank.delimiter == ';' && weight.is_some()))
        && (weight.is_some() || (columns.names.len() == 2 && records.len() > 1))
        && mostly(records, |record| record.cells.len() == columns.names.len())
        && cells().any(falls_apart)
        && !cells().any(|cell| {
            cell.text.contains(['=', '[', '(', '{', '#', ';', ':', '>']) || cell.text.contains(" - ")
        });
    is_table.then(|| FoundTable {
        table: with_columns(blank, &columns, [0, 1], weight),
        first_record: records[0].start,
        skipped: Vec::new(),
        warning: None,
    })
}

fn with_columns(blank: Table, columns: &Columns, ends: [usize; 2], weight: Option<usize>) -> Table {
    let decimal_mark =
        weight.and_then(|column| columns.cells(column).find_map(|cell| decimal_mark_of(cell.text)));
    Table { columns: columns.names.len(), ends, weight, decimal_mark, ..blank }
}

/// The table that begins at `start`, if one does. A title, or Excel's `sep=`, may stand above its header.
pub fn find_table(text: &str, start: usize) -> Option<FoundTable> {
    let text = head(text, start);
    let is_one_line = !text[start..].trim().contains(is_line_break);
    let with_records = |delimiter| {
        let blank =
            Table { delimiter, columns: 0, ends: [0, 1], weight: None, is_one_line, decimal_mark: None };
        let mut at = start;
        let mut record = Row::default();
        let next = || blank.record(text, &mut at, &mut record).unwrap_or(false).then(|| record.clone());
        (blank, std::iter::from_fn(next).take(SAMPLED_RECORDS).collect::<Vec<_>>())
    };
    let delimiters =
        ['\t', ';', ',', '，', ' '].into_iter().filter(|&delimiter| !(is_one_line && delimiter == ';'));
    let splits: Vec<_> = delimiters.map(with_records).collect();
    (0..=MOST_TITLE_LINES)
        .find_map(|titles| {
            splits.iter().find_map(|(blank, records)| under_header(text, *blank, records, titles))
        })
        .or_else(|| splits.iter().find_map(|(blank, records)| without_header(*blank, records)))
}
