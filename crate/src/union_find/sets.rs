//! Disjoint sets: union, find, and undo.

use super::algorithm::Algorithm;
use super::climb::Found;
use super::forest::Forest;
use super::journal::Journal;
use super::offsets::Offsets;
use super::store::{Columns, Node};
use super::strategy::Strategy;
use std::rc::Rc;

/// Disjoint sets over the nodes `0..n`, whose unions can be undone.
///
/// Like a slice, it panics if it is given a node that it does not have.
///
/// ```
/// let mut sets = rootward::UnionFind::new(4);
/// sets.union(0, 1);
/// sets.union(1, 2);
/// assert!(sets.same(0, 2));
///
/// sets.undo();
/// assert!(sets.same(0, 1) && !sets.same(0, 2));
/// ```
pub struct UnionFind {
    pub(crate) forest: Forest,
    pub(crate) algorithm: Rc<dyn Algorithm>,
    /// The journal's cursor before each union that can be undone.
    unions: Vec<usize>,
}

/// Why [`UnionFind::link`] refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    #[error("node {0} is not a root")]
    NotRoot(Node),
    #[error("node {0} cannot be linked to itself")]
    SameRoot(Node),
}

impl UnionFind {
    /// Each node in a set of its own, with union by rank and full path compression.
    pub fn new(nodes: u32) -> Self {
        Self::with_algorithm(nodes, Strategy::default())
    }

    /// The same under another [`Strategy`], or an [`Algorithm`] of your own.
    pub fn with_algorithm(nodes: u32, algorithm: impl Algorithm + 'static) -> Self {
        Self::over(Forest::new(nodes, Columns::default(), true), Rc::new(algorithm))
    }

    /// Sets that also know how their members' values differ.
    ///
    /// ```
    /// use rootward::{Strategy, UnionFind, union_find::Offsets};
    ///
    /// let mut sets = UnionFind::with_offsets(3, Strategy::default(), Offsets::Integers);
    /// sets.relate(0, 1, 5);
    /// sets.relate(1, 2, -2);
    /// assert_eq!(sets.difference(0, 2), Some(3));
    /// ```
    pub fn with_offsets(nodes: u32, algorithm: impl Algorithm + 'static, offsets: Offsets) -> Self {
        let columns = Columns { offsets: Some(offsets), ..Columns::default() };
        Self::over(Forest::new(nodes, columns, true), Rc::new(algorithm))
    }

    pub(crate) fn over(forest: Forest, algorithm: Rc<dyn Algorithm>) -> Self {
        Self { forest, algorithm, unions: Vec::new() }
    }

    /// The root of `node`'s set.
    pub fn find(&mut self, node: Node) -> Node {
        self.locate(node).root
    }

    /// Whether `a` and `b` are in one set.
    pub fn same(&mut self, a: Node, b: Node) -> bool {
        self.find(a) == self.find(b)
    }

    /// Joins the sets of `a` and `b`. Returns false if they were one already.
    pub fn union(&mut self, a: Node, b: Node) -> bool {
        self.relate(a, b, 0)
    }

    /// A union which also records that `a`'s value less `b`'s is `difference`.
    pub fn relate(&mut self, a: Node, b: Node, difference: i32) -> bool {
        let before = self.forest.cursor();
        let a = self.locate(a);
        let b = self.locate(b);
        if a.root == b.root {
            return false;
        }
        self.unions.push(before);
        self.join(a, b, difference - a.offset + b.offset);
        true
    }

    /// `a`'s value less `b`'s, if they are in one set.
    pub fn difference(&mut self, a: Node, b: Node) -> Option<i32> {
        let a = self.locate(a);
        let b = self.locate(b);
        (a.root == b.root).then(|| self.forest.reduce(a.offset - b.offset))
    }

    /// The second half of a union: joins two roots, and returns the one that stays a root.
    pub fn link(&mut self, a: Node, b: Node) -> Result<Node, LinkError> {
        if let Some(node) = [a, b].into_iter().find(|&node| self.forest.parent(node) != node) {
            return Err(LinkError::NotRoot(node));
        }
        if a == b {
            return Err(LinkError::SameRoot(a));
        }
        self.unions.push(self.forest.cursor());
        let [a, b] = [a, b].map(|root| Found { node: root, root, offset: 0 });
        Ok(self.join(a, b, 0))
    }

    /// Takes back the last union or link that joined two sets, and any compression since. False if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(before) = self.unions.pop() else { return false };
        self.forest.seek(before);
        true
    }

    /// The parents, ranks and sizes.
    pub fn forest(&self) -> &Forest {
        &self.forest
    }

    /// Does some work and then takes all of it back. Writes that were undone before can still be redone.
    pub(crate) fn without_history<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let Forest { totals, longest_find, .. } = self.forest;
        let journal = self.forest.journal.replace(Journal::default());
        let result = work(self);
        if let Some(mut tried) = std::mem::replace(&mut self.forest.journal, journal) {
            tried.walk(&mut self.forest.store, 0);
        }
        self.forest.totals = totals;
        self.forest.longest_find = longest_find;
        result
    }

    /// A find, with all that it learned. Games use it, since they report steps between a union's parts.
    pub(crate) fn locate(&mut self, node: Node) -> Found {
        self.algorithm.find(&mut self.forest, node)
    }

    /// Links what two finds have just found to be different sets.
    pub(crate) fn join(&mut self, a: Found, b: Found, gap: i32) -> Node {
        self.algorithm.link(&mut self.forest, a, b, gap)
    }
}
