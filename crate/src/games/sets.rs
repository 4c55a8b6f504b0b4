//! Plain union, find and same.

use super::names::Names;
use super::{Game, Operands, Outcome, Rules, Verdict, reply_lines};
use crate::forest::{Forest, Node, TALLIES};
use crate::problem::Problem;
use crate::step::{Operation, Step};
use crate::text::{digits, joined};

/// What the judge wants printed.
#[derive(Clone, Copy, PartialEq)]
pub enum Report {
    Replies { yes: &'static str, no: &'static str },
    Components,
}

const YES: i32 = -1;
const NO: i32 = -2;

struct Request {
    operation: Operation,
    a: Node,
    b: Node,
    /// How many names there are once this request is read.
    names: u32,
}

pub struct Sets {
    pub names: Names,
    declared: u32,
    pub report: Report,
    /// The first node's number, where the input has numbers and not names.
    pub numbered_from: Option<u32>,
    requests: Vec<Request>,
}

impl Sets {
    pub fn new(names: Names, report: Report, numbered_from: Option<u32>) -> Self {
        Self { declared: names.count(), names, report, numbered_from, requests: Vec::new() }
    }

    /// A find names its node twice.
    pub fn push(&mut self, operation: Operation, a: Node, b: Node) {
        self.requests.push(Request { operation, a, b, names: self.names.count() });
    }
}

impl Rules for Sets {
    fn nodes(&self) -> u32 {
        self.names.count()
    }

    fn moves(&self) -> usize {
        self.requests.len()
    }

    fn truncate(&mut self, moves: usize) {
        self.requests.truncate(moves);
        self.names.truncate(self.requests.last().map_or(self.declared, |last| last.names));
    }

    fn play(&self, index: usize, forest: &mut Forest) -> Result<Outcome, Problem> {
        let Request { operation, a, b, .. } = self.requests[index];
        forest.note(Step::Ask { operation, a, b });
        let root = forest.find(a).root;
        if operation == Operation::Find {
            return Ok(Outcome::reply(root as i32));
        }
        let other = forest.find(b).root;
        Ok(if root == other {
            forest.note(Step::Together { a, b, root });
            if operation == Operation::Same { Outcome::reply(YES) } else { Verdict::Plain.into() }
        } else if operation == Operation::Same {
            forest.note(Step::Apart { a, b, roots: [root, other] });
            Outcome::reply(NO)
        } else {
            forest.link(root, other, 0);
            Verdict::Linked.into()
        })
    }

    fn answer(&self, outcomes: &[Outcome], _: [i32; TALLIES]) -> String {
        match self.report {
            Report::Components => {
                let links = outcomes.iter().filter(|outcome| outcome.verdict() == Verdict::Linked).count();
                joined(&[&digits(self.nodes() - links as u32), " components"])
            }
            Report::Replies { yes, no } => reply_lines(outcomes, &|value| match value {
                YES => yes.into(),
                NO => no.into(),
                root => self.label(root as Node),
            }),
        }
    }
}

impl Game for Sets {
    fn label(&self, node: Node) -> String {
        self.names.name(node)
    }

    fn operands(&self, index: usize) -> Option<Operands> {
        let Request { operation, a, b, .. } = self.requests[index];
        Some(Operands { a, b, value: operation as i32 })
    }
}
