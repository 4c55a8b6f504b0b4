//! `pairs`, `library-checker` and `luogu`, and the games of `graph`, `matrix` and `relatives`.

use super::rules::{Report, Sets, Spelling, pairs_of};
use crate::games::game::{Game, Notation, sort_last_by};
use crate::games::grammar::Grammar;
use crate::text::{Added, Error, Field, Format, Lexer, Names, Numbering, Result, TypedEdge};
use crate::union_find::{Node, Operation};

pub const PAIRS: Grammar = Grammar {
    counts_moves: false,
    ..Grammar::new(Format::Pairs, Some(Field::Nodes), "NN", |nodes, _, _| {
        open_numbered(0, nodes, Report::Components)
    })
};
pub const LIBRARY_CHECKER: Grammar =
    Grammar::new(Format::LibraryChecker, Some(Field::Nodes), "NNN", |nodes, _, _| {
        open_numbered(0, nodes, Report::Replies { yes: "1", no: "0" })
    });
pub const LUOGU: Grammar = Grammar::new(Format::Luogu, Some(Field::Nodes), "NNN", |nodes, _, _| {
    open_numbered(1, nodes, Report::Replies { yes: "Y", no: "N" })
});

fn open_numbered(first: u32, nodes: u32, report: Report) -> Result<Box<dyn Game>> {
    Ok(Box::new(Sets::new(Names::numbered(first..first + nodes), report, Spelling::Numbers { first })))
}

/// The pairs from `edges` on are queries.
fn listed(mut sets: Sets, pairs: &[[Node; 2]], edges: usize) -> Box<dyn Game> {
    for (index, &[a, b]) in pairs.iter().enumerate() {
        sets.push(if index < edges { Operation::Union } else { Operation::Same }, a, b);
    }
    Box::new(sets)
}

/// The game of `graph` or of `relatives`.
pub fn graph(
    format: Format,
    (numbering, names): (Numbering, Names),
    pairs: &[[Node; 2]],
    edges: usize,
) -> Box<dyn Game> {
    let report = if format == Format::Relatives {
        Report::Replies { yes: "Yes", no: "No" }
    } else {
        Report::Components
    };
    let mut sets = Sets::new(names, report, Spelling::Rows);
    sets.numbering = Some(numbering);
    listed(sets, pairs, edges)
}

/// The pairs are in ascending order, each with its smaller end first.
pub fn matrix(side: u32, pairs: &[[Node; 2]]) -> Box<dyn Game> {
    listed(Sets::new(Names::numbered(0..side), Report::Components, Spelling::Matrix), pairs, pairs.len())
}

impl Notation for Sets {
    fn read_move(&mut self, lexer: &mut Lexer) -> Result<()> {
        if let Some(script) = self.script {
            return (script.read_command)(self, lexer, &script.read_node);
        }
        let nodes = self.names.count();
        if let Spelling::Numbers { first } = self.spelling {
            // Both judges number their operations as they do their nodes.
            let asks = self.report != Report::Components
                && lexer.number(Field::Operation, first..=first + 1)? > first;
            let a = lexer.node(first, nodes)?;
            let b = lexer.node(first, nodes)?;
            self.push(if asks { Operation::Same } else { Operation::Union }, a, b);
        } else {
            let a = lexer.node(0, nodes)?;
            let b = lexer.node(0, nodes)?;
            self.push(Operation::Union, a.min(b), a.max(b));
        }
        Ok(())
    }

    fn read_played(&mut self, lexer: Lexer, _: usize) -> Result<Added> {
        match (self.script, self.numbering) {
            (None, Some(numbering)) => {
                let typed = TypedEdge::read(lexer.text(), false, self.report != Report::Components)?;
                let [a, b] = typed.ends.map(|end| numbering.node(&mut self.names, end));
                self.push(if typed.is_query { Operation::Same } else { Operation::Union }, a?, b?);
                Ok(typed.into_added())
            }
            (Some(script), Some(numbering)) => Added::read(lexer, |lexer| {
                (script.read_command)(self, lexer, &|sets, name| numbering.node(&mut sets.names, name))
            }),
            _ => Added::read(lexer, |lexer| self.read_move(lexer)),
        }
    }

    fn read_asides(&mut self, lexer: &mut Lexer, warnings: &mut Vec<Error>) -> Result<()> {
        self.script.map_or(Ok(()), |script| (script.read_asides)(self, lexer, warnings))
    }

    fn sort_last(&mut self) -> Option<usize> {
        (self.spelling == Spelling::Matrix)
            .then(|| sort_last_by(&mut self.commands, |command| [command.a, command.b]))
    }

    fn renumber(&mut self, has_replaced: bool) -> bool {
        let Some(numbering) = &mut self.numbering else { return false };
        if !has_replaced
            && self.commands.last().is_none_or(|last| numbering.extend(&self.names, [last.a, last.b]))
        {
            return false;
        }
        let mut pairs = pairs_of(&self.commands);
        let Ok((numbering, names)) = numbering.renumber(&self.names, &mut pairs) else { return false };
        let has_changed = pairs != pairs_of(&self.commands);
        self.numbering = Some(numbering);
        self.names = names;
        for (command, [a, b]) in self.commands.iter_mut().zip(pairs) {
            command.a = a;
            command.b = b;
        }
        has_changed
    }
}
