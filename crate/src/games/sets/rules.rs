//! Playing the three operations, and what each judge wants printed.

use super::given_forest::build_forest;
use crate::games::board::{Board, Operands, edges_round};
use crate::games::outcome::{Outcome, Verdict, reply_lines};
use crate::games::question::{Question, Topic};
use crate::games::rules::{PREFETCHED, Rules};
use crate::text::{self, Error, Lexer, Names, Numbering, Point, Problem, Word};
use crate::union_find::{Forest, Node, Operation, Record, Step, Tallies, UnionFind};

/// What the judge wants printed.
#[derive(Clone, Copy, PartialEq)]
pub enum Report {
    Replies { yes: &'static str, no: &'static str },
    Components,
}

/// How the input writes a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    /// A keyword and names or, if the nodes have a `first` number, numbers.
    Script {
        first: Option<u32>,
    },
    Numbers {
        first: u32,
    },
    /// As a row of a graph's list, where an edge within one set closes a cycle.
    Rows,
    /// As a cell above a matrix's diagonal. It is played as a row is.
    Matrix,
}

impl Spelling {
    fn is_graph(self) -> bool {
        matches!(self, Self::Rows | Self::Matrix)
    }
}

pub type NodeReader<'a> = &'a dyn Fn(&mut Sets, Word) -> text::Result<Node>;

/// A script is no judge's format, so `formats::script` reads it, through these.
#[derive(Clone, Copy)]
pub struct ScriptReader {
    pub read_node: fn(&mut Sets, Word) -> text::Result<Node>,
    pub read_command: fn(&mut Sets, &mut Lexer, NodeReader) -> text::Result<()>,
    pub read_asides: fn(&mut Sets, &mut Lexer, &mut Vec<Error>) -> text::Result<()>,
}

pub const YES: i32 = -1;
pub const NO: i32 = -2;

pub struct Command {
    pub operation: Operation,
    pub a: Node,
    pub b: Node,
    /// How many names there are once this command and the declarations after it are read.
    names: u32,
}

pub(super) fn pairs_of(commands: &[Command]) -> Vec<[Node; 2]> {
    commands.iter().map(|command| [command.a, command.b]).collect()
}

pub struct Sets {
    pub names: Names,
    declared: u32,
    pub report: Report,
    pub spelling: Spelling,
    pub script: Option<ScriptReader>,
    /// For nodes whose numbers depend on which moves there are.
    pub numbering: Option<Numbering>,
    /// The parents to start from, or none.
    pub given: Vec<Node>,
    pub commands: Vec<Command>,
}

impl Sets {
    pub fn new(names: Names, report: Report, spelling: Spelling) -> Self {
        Self {
            declared: names.count(),
            names,
            report,
            spelling,
            script: None,
            numbering: None,
            given: Vec::new(),
            commands: Vec::new(),
        }
    }

    pub fn declare(&mut self, names: Names, spelling: Spelling) {
        self.declared = names.count();
        self.names = names;
        self.spelling = spelling;
    }

    /// Keeps the names so far for as long as the last command is kept.
    pub fn keep_names(&mut self) {
        *self.commands.last_mut().map_or(&mut self.declared, |last| &mut last.names) = self.names.count();
    }

    pub fn verdict_within_set(&self) -> Verdict {
        if self.spelling.is_graph() { Verdict::Cycle } else { Verdict::Plain }
    }

    /// A find names its node twice.
    pub fn push(&mut self, operation: Operation, a: Node, b: Node) {
        self.commands.push(Command { operation, a, b, names: self.names.count() });
    }
}

impl Rules for Sets {
    fn nodes(&self) -> u32 {
        self.names.count()
    }

    fn moves(&self) -> usize {
        self.commands.len()
    }

    fn truncate(&mut self, moves: usize) {
        self.commands.truncate(moves);
        match self.numbering {
            Some(numbering) => numbering.forget_new(&mut self.names),
            None => self.names.truncate(self.commands.last().map_or(self.declared, |last| last.names)),
        }
    }

    fn check_move(&self, index: usize, played: usize, _: &Forest) -> Result<(), Problem> {
        let kept = &self.commands[..played];
        let &Command { operation, a, b, .. } = &self.commands[index];
        let is_after_query = kept.last().is_some_and(|last| last.operation == Operation::Same);
        match (self.spelling, self.numbering) {
            (Spelling::Rows, _) if is_after_query && operation == Operation::Union => {
                Err(Problem::Unwritable)
            }
            (Spelling::Matrix, _) if a == b => Err(Problem::Unwritable),
            (Spelling::Matrix, _) if pairs_of(&self.commands[..index]).contains(&[a, b]) => {
                Err(Problem::AlreadyThere)
            }
            (_, Some(numbering)) if played < index || !numbering.keeps_order(&self.names, [a, b]) => {
                let mut pairs = [pairs_of(kept), vec![[a, b]]].concat();
                numbering.renumber(&self.names, &mut pairs).map(drop).map_err(|error| error.problem)
            }
            _ => Ok(()),
        }
    }

    fn prepare(&self, sets: &mut UnionFind) -> Result<(), Problem> {
        build_forest(&self.given, sets.algorithm.is_flat(), &mut sets.forest);
        Ok(())
    }

    fn prefetch(&self, first: usize, forest: &Forest) {
        if let Some(commands) = self.commands.get(first..first + PREFETCHED) {
            let mut nodes: [Node; 2 * PREFETCHED] =
                std::array::from_fn(|index| [commands[index / 2].a, commands[index / 2].b][index % 2]);
            forest.prefetch(&mut nodes);
        }
    }

    fn play(&self, index: usize, sets: &mut UnionFind) -> Result<Outcome, Problem> {
        let Command { operation, a, b, .. } = self.commands[index];
        sets.forest.report(Step::Ask { operation, a, b });
        let first = sets.locate(a);
        let root = first.root;
        if operation == Operation::Find {
            return Ok(Outcome::reply(root as i32));
        }
        let second = sets.locate(b);
        Ok(if root == second.root {
            sets.forest.report(Step::Together { a, b, root });
            if operation == Operation::Same { Outcome::reply(YES) } else { self.verdict_within_set().into() }
        } else if operation == Operation::Same {
            sets.forest.report(Step::Apart { a, b, roots: [root, second.root] });
            Outcome::reply(NO)
        } else {
            sets.join(first, second, 0);
            Verdict::Linked.into()
        })
    }

    fn answer(&self, outcomes: &[Outcome], _: Tallies) -> String {
        match self.report {
            Report::Components => {
                let links = outcomes.iter().filter(|outcome| outcome.verdict() == Verdict::Linked).count();
                let replies =
                    reply_lines(outcomes, |value| if value == YES { "\nyes" } else { "\nno" }.into());
                format!("{} components{replies}", i64::from(self.nodes()) - links as i64)
            }
            Report::Replies { yes, no } => reply_lines(outcomes, |value| match value {
                YES => yes.into(),
                NO => no.into(),
                root => self.label(root as Node),
            }),
        }
    }

    fn warning(&self, _: &[Outcome]) -> Option<Problem> {
        self.names.doubt()
    }

    fn opening_question(&self, index: usize, _: &[Record], outcome: Outcome) -> Option<Question> {
        let Command { operation, a, b, .. } = self.commands[index];
        match operation {
            Operation::Same => Some(Question::yes_or_no(Topic::Same, [a, b], outcome.value() == YES)),
            _ if self.spelling.is_graph() => {
                Some(Question::yes_or_no(Topic::Cycle, [a, b], outcome.verdict() == Verdict::Cycle))
            }
            _ => None,
        }
    }
}

impl Board for Sets {
    fn label(&self, node: Node) -> String {
        self.names.name(node)
    }

    fn operands(&self, index: usize) -> Option<Operands> {
        let Command { operation, a, b, .. } = self.commands[index];
        Some(Operands { a, b, value: operation as i32 })
    }

    fn spelling(&self, index: usize) -> Option<String> {
        let &Command { operation, a, b, .. } = self.commands.get(index)?;
        let mark = if operation == Operation::Same { "? " } else { "" };
        Some(format!("{mark}{} {}", self.label(a), self.label(b)))
    }

    fn given_parents(&self) -> &[Node] {
        &self.given
    }

    fn spell_cycle(&self, nodes: &[Node]) -> Vec<Point> {
        edges_round(nodes, |node| self.label(node).parse().unwrap_or(node))
    }
}
