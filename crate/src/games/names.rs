//! Nodes' names, in order of first mention.

use crate::forest::Node;
use crate::limits::Limit;
use crate::problem::Problem;
use crate::text::digits;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Names {
    /// The first nodes may be a run of numbers, which needs no storage.
    numbered: std::ops::Range<u32>,
    words: Vec<String>,
    /// By a word's hash, or the next free key after it. Each word is stored once, and Go's table has the same code.
    nodes: FxHashMap<u64, Node>,
}

impl Names {
    pub fn numbered(numbered: std::ops::Range<u32>) -> Self {
        Self { numbered, ..Self::default() }
    }

    pub fn count(&self) -> u32 {
        (self.numbered.len() + self.words.len()) as u32
    }

    pub fn name(&self, node: Node) -> String {
        match (node as usize).checked_sub(self.numbered.len()) {
            Some(index) => self.words[index].clone(),
            None => digits(self.numbered.start + node),
        }
    }

    /// The key that a word has, or would be given.
    fn key(&self, word: &str) -> u64 {
        let mut key =
            word.bytes().fold(0_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        while self
            .nodes
            .get(&key)
            .is_some_and(|&node| self.words[node as usize - self.numbered.len()] != word)
        {
            key = key.wrapping_add(1);
        }
        key
    }

    /// The node of this name, which is added if it is new.
    pub fn intern(&mut self, name: &str) -> Result<Node, Problem> {
        let plain = name == "0" || !name.starts_with(['0', '+']);
        if let Some(number) = name.parse().ok().filter(|number| plain && self.numbered.contains(number)) {
            return Ok(number - self.numbered.start);
        }
        let key = self.key(name);
        if let Some(&node) = self.nodes.get(&key) {
            return Ok(node);
        }
        let node = self.count();
        Limit::Nodes.check(u64::from(node) + 1)?;
        self.words.push(name.into());
        self.nodes.insert(key, node);
        Ok(node)
    }

    /// The newest go first, so no word that stays has had to step past one that goes.
    pub fn truncate(&mut self, count: u32) {
        while self.count() > count
            && let Some(word) = self.words.last()
        {
            self.nodes.remove(&self.key(word));
            self.words.pop();
        }
    }
}
