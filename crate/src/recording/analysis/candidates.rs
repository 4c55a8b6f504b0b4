//! Each way to read a container as a map from keys to values. Any of them might be a forest.

use crate::recording::file::{Event, Kind, Trace};
use crate::recording::review::KeptArray;
use crate::recording::values::{Code, Entry, integer};
use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

/// Of a record such as `(parent, ratio, rank)`.
const MOST_FIELDS: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum View {
    /// `parent[x]`
    Whole,
    /// `parent[x][0]` or `nodes[x].parent`
    Field(Code),
    /// `parent[r][c]`, whose nodes are pairs.
    Grid,
}

impl KeptArray {
    pub fn source(&self) -> Source {
        (self.container, if self.is_grid { View::Grid } else { self.field.map_or(View::Whole, View::Field) })
    }
}

#[derive(Clone, Copy)]
pub struct Access {
    pub event: u32,
    pub key: Code,
    pub value: Code,
}

/// A container, and the way to read it.
pub type Source = (u32, View);

/// The accesses to each container under each view, in the order of their first.
pub type Candidates = IndexMap<Source, Vec<Access>, RandomState>;

pub fn candidates(trace: &Trace) -> Candidates {
    let pair_at = |(entry, index): (&Entry, Code)| match entry {
        Entry::Tuple(parts) if parts.len() == 2 => Some(([parts[0], parts[1]], 2 * index + 1)),
        _ => None,
    };
    let pairs: HashMap<[Code; 2], Code> = trace.values.iter().zip(0..).filter_map(pair_at).collect();
    let mut candidates = Candidates::default();
    for event in 0..trace.length() {
        let kind = trace.site(event).kind;
        let Event { container, key, value, .. } = trace.event(event);
        let mut add = |container: u32, view, key, value| {
            let access = Access { event, key: trace.plain(key), value: trace.plain(value) };
            candidates.entry((container, view)).or_default().push(access);
        };
        match kind {
            Kind::Read | Kind::Write | Kind::Update | Kind::Cell => {}
            Kind::Clear => {
                let fields = (0..MOST_FIELDS).map(|index| View::Field(2 * index));
                fields.chain([View::Whole]).for_each(|view| add(container, view, key, value));
                continue;
            }
            _ => continue,
        }
        let parts = if let Some(Entry::Tuple(parts)) = trace.entry(value) { &parts[..] } else { &[] };
        let home = trace.containers[container as usize].within.map(|[holder, row]| (holder as u32, row));
        if let Some((holder, row)) = home
            && let Some(&cell) = pairs.get(&[row, key])
        {
            add(holder, View::Grid, cell, value);
            if parts.len() == 2 {
                continue;
            }
        }
        for (&part, index) in parts.iter().zip(0..MOST_FIELDS) {
            add(container, View::Field(2 * index), key, part);
        }
        add(container, View::Whole, key, value);
        if let Some((holder, row)) = home.filter(|_| integer(key).is_none_or(|index| index < MOST_FIELDS)) {
            add(holder, View::Field(key), row, value);
        }
    }
    candidates
}
