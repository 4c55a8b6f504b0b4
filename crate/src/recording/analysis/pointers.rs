//! A program's parent pointers, which may be moved in any way.

use crate::union_find::Node;

/// What a write does to the sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// A root stays a root, and its cell holds something else, such as a new size.
    Mark,
    /// A root goes under a node of another tree.
    Link,
    /// A node gets another parent in its own tree.
    Shortcut,
    /// A node that is not a root goes to another tree.
    Leave,
    /// A node that is not a root becomes one.
    Detach,
    /// A node points at one of its descendants.
    Cycle,
}

/// The trees never have a cycle. The node whose pointer closes one stands as a root, and its pointer is kept apart.
pub struct Pointers {
    parents: Vec<Node>,
    /// Where a root's pointer leads back into its tree, or else the node itself.
    loops: Vec<Node>,
    /// A node further up for each, which holds only while `splits` is as it was when that was noted.
    shortcuts: Vec<(Node, u32)>,
    splits: u32,
    /// How many pointers have been followed, so that a recording cannot ask for endless work.
    pub work: u64,
}

impl Pointers {
    pub fn new(nodes: usize) -> Self {
        let parents: Vec<Node> = (0..nodes as Node).collect();
        Self { loops: parents.clone(), shortcuts: vec![(0, 0); nodes], parents, splits: 1, work: 0 }
    }

    /// As the program has it.
    pub fn parent(&self, node: Node) -> Node {
        let parent = self.parents[node as usize];
        if parent == node { self.loops[node as usize] } else { parent }
    }

    pub fn has_cycle(&self, root: Node) -> bool {
        self.loops[root as usize] != root
    }

    fn above(&self, node: Node) -> Node {
        let (shortcut, splits) = self.shortcuts[node as usize];
        if splits == self.splits { shortcut } else { self.parents[node as usize] }
    }

    pub fn root(&mut self, mut node: Node) -> Node {
        while self.parents[node as usize] != node {
            let higher = self.above(self.above(node));
            self.shortcuts[node as usize] = (higher, self.splits);
            node = higher;
            self.work += 1;
        }
        node
    }

    fn is_under(&mut self, mut node: Node, top: Node) -> bool {
        while node != top && self.parents[node as usize] != node {
            node = self.parents[node as usize];
            self.work += 1;
        }
        node == top
    }

    /// `roots` are those of `node` and `to`.
    fn effect(&mut self, node: Node, to: Node, roots: [Node; 2]) -> Effect {
        let is_root = roots[0] == node;
        let parent = self.parents[node as usize];
        match (to == node, roots[0] == roots[1]) {
            (true, _) if self.parent(node) == node => Effect::Mark,
            (true, _) => Effect::Detach,
            (_, false) if is_root => Effect::Link,
            (_, false) => Effect::Leave,
            _ if is_root => Effect::Cycle,
            _ if to == self.parents[parent as usize] || !self.is_under(to, node) => Effect::Shortcut,
            _ => Effect::Cycle,
        }
    }

    /// Points `node` at `to`. Returns the effect, and whether that has opened the cycle in `node`'s tree.
    pub fn write(&mut self, node: Node, to: Node, roots: [Node; 2]) -> (Effect, bool) {
        let effect = self.effect(node, to, roots);
        let (parent, round) = if effect == Effect::Cycle { (node, to) } else { (to, node) };
        self.parents[node as usize] = parent;
        self.loops[node as usize] = round;
        if matches!(effect, Effect::Mark | Effect::Link) {
            return (effect, false);
        }
        // A shortcut to the root stays true, but one that passes a node says nothing of where that node now is.
        self.splits += u32::from(effect != Effect::Shortcut);
        let top = roots[0];
        let back = self.loops[roots[0] as usize];
        let is_opened = back != top && self.root(back) != top;
        if is_opened {
            self.parents[top as usize] = back;
            self.loops[top as usize] = top;
        }
        (effect, is_opened)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::random::Random;

    #[test]
    fn any_writes_leave_the_pointers_and_the_sets_of_a_plain_array() {
        let mut random = Random::new(1);
        for _ in 0..500 {
            let mut pointers = Pointers::new(6);
            let mut array = [0, 1, 2, 3, 4, 5];
            for _ in 0..30 {
                let node = random.below(6);
                let to = random.below(6);
                let roots = [pointers.root(node), pointers.root(to)];
                pointers.write(node, to, roots);
                array[node as usize] = to;
                let reached =
                    |start: Node| std::iter::successors(Some(start), |&at| Some(array[at as usize]));
                let lowest_at_top = |start| reached(start).skip(6).take(6).min();
                for (a, b) in (0..6).flat_map(|a| (0..6).map(move |b| (a, b))) {
                    assert_eq!(pointers.parent(a), array[a as usize]);
                    assert_eq!(pointers.root(a) == pointers.root(b), lowest_at_top(a) == lowest_at_top(b));
                }
            }
        }
    }
}
