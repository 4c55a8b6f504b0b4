//! Nodes' names, in order of first mention.

use crate::forest::Node;
use crate::limits::Limit;
use crate::problem::Problem;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Names {
    /// The first nodes may be a run of numbers, which needs no storage.
    numbered: std::ops::Range<u32>,
    words: Vec<String>,
    nodes: FxHashMap<String, Node>,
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
            None => (self.numbered.start + node).to_string(),
        }
    }

    /// The node of this name, which is added if it is new.
    pub fn intern(&mut self, name: &str) -> Result<Node, Problem> {
        let plain = name == "0" || !name.starts_with(['0', '+']);
        if let Some(number) = name.parse().ok().filter(|number| plain && self.numbered.contains(number)) {
            return Ok(number - self.numbered.start);
        }
        if let Some(&node) = self.nodes.get(name) {
            return Ok(node);
        }
        let node = self.count();
        Limit::Nodes.check(u64::from(node) + 1)?;
        self.words.push(name.into());
        self.nodes.insert(name.into(), node);
        Ok(node)
    }

    pub fn truncate(&mut self, count: u32) {
        while self.count() > count
            && let Some(word) = self.words.pop()
        {
            self.nodes.remove(&word);
        }
    }
}
