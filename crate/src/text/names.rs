//! Nodes' names, in order of first mention.

use super::limit::Limit;
use super::problem::Problem;
use super::word::excerpt;
use crate::union_find::Node;
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use std::collections::BTreeMap;
use std::ops::Range;

/// Consecutive numbers that name consecutive nodes. A span of millions needs no storage for each.
#[derive(Clone, Copy)]
struct Span {
    first_node: Node,
    first_number: u32,
    length: u32,
}

#[derive(Default)]
pub struct Names {
    count: u32,
    /// In the order of their nodes. No two share a number.
    spans: Vec<Span>,
    /// The same spans, by their first number.
    by_number: BTreeMap<u32, Span>,
    /// In the order of their nodes.
    words: IndexMap<String, Node, RandomState>,
}

/// The number that a name is, if it is written as that number is printed.
fn number_in(name: &str) -> Option<u32> {
    name.parse().ok().filter(|_| name == "0" || !name.starts_with(['0', '+']))
}

impl Names {
    pub fn numbered(numbers: Range<u32>) -> Self {
        let mut names = Self::default();
        names.declare_numbers(numbers);
        names
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn name(&self, node: Node) -> String {
        match self.words.binary_search_by_key(&node, |_, &named| named) {
            Ok(index) => self.words.keys()[index].clone(),
            Err(_) => {
                let span = self.spans[self.spans.partition_point(|span| span.first_node <= node) - 1];
                (span.first_number + (node - span.first_node)).to_string()
            }
        }
    }

    /// Adds those of the numbers that are new. Declarations must come before any name is interned.
    pub fn declare_numbers(&mut self, numbers: Range<u32>) {
        let before = self.by_number.range(..numbers.start).next_back();
        let known = before.into_iter().chain(self.by_number.range(numbers.clone()));
        let mut gaps = Vec::new();
        let mut next = numbers.start;
        for (&first, span) in known {
            gaps.push(next..first);
            next = next.max(first + span.length);
        }
        gaps.push(next..numbers.end);
        for gap in gaps.into_iter().filter(|gap| !gap.is_empty()) {
            let span = Span { first_node: self.count, first_number: gap.start, length: gap.end - gap.start };
            self.spans.push(span);
            self.by_number.insert(gap.start, span);
            self.count += span.length;
        }
    }

    /// Adds a name if it is new, in such a way that a later span knows of it.
    pub fn declare(&mut self, name: &str) -> Result<(), Problem> {
        match number_in(name).filter(|&number| number < u32::MAX) {
            Some(number) => self.declare_numbers(number..number + 1),
            None => _ = self.intern(name)?,
        }
        Limit::Nodes.check(self.count.into())
    }

    pub fn node(&self, name: &str) -> Option<Node> {
        let in_span = number_in(name).and_then(|number| {
            let (&first, span) = self.by_number.range(..=number).next_back()?;
            (number - first < span.length).then(|| span.first_node + (number - first))
        });
        in_span.or_else(|| self.words.get(name).copied())
    }

    /// The node of this name, which is added if it is new.
    pub fn intern(&mut self, name: &str) -> Result<Node, Problem> {
        if let Some(node) = self.node(name) {
            return Ok(node);
        }
        Limit::Nodes.check(u64::from(self.count) + 1)?;
        self.words.insert(name.into(), self.count);
        self.count += 1;
        Ok(self.count - 1)
    }

    /// The warning that a name may be a typing error.
    pub fn doubt(&self) -> Option<Problem> {
        let odd = self.mistyped_number().map(|name| Problem::OddName { found: excerpt(name) });
        odd.or_else(|| Some(Problem::TwinNames { names: self.differing_in_case()?.map(excerpt) }))
    }

    fn differing_in_case(&self) -> Option<[&str; 2]> {
        let mut capitalized = Self::default();
        let mut originals: Vec<&str> = Vec::new();
        for name in self.words.keys().filter(|name| name.bytes().any(|byte| byte.is_ascii_uppercase())) {
            let lower = name.to_ascii_lowercase();
            let earlier = originals.get(capitalized.intern(&lower).ok()? as usize).copied();
            if let Some(twin) = earlier.or(self.words.get_key_value(&lower).map(|(twin, _)| twin.as_str())) {
                return Some([name, twin]);
            }
            originals.push(name);
        }
        None
    }

    /// A name such as `3O` or `l`, where all the others are numbers.
    fn mistyped_number(&self) -> Option<&str> {
        let mut words = self.words.keys().filter(|name| number_in(name).is_none());
        let only = words.next().filter(|_| words.next().is_none() && self.count > 2)?;
        let is_alike = |character: char| character.is_ascii_digit() || "OolI".contains(character);
        (only.chars().all(is_alike) && only.contains(char::is_alphabetic)).then_some(only)
    }

    /// Forgets the interned words after the first `count` names.
    pub fn truncate(&mut self, count: u32) {
        while self.words.last().is_some_and(|(_, &node)| node >= count) {
            self.words.pop();
            self.count -= 1;
        }
    }
}
