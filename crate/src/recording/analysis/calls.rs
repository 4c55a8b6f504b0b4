//! The tree of a program's calls.

use crate::recording::file::{Kind, Trace};
use std::ops::Range;

pub struct Call {
    pub caller: u32,
    pub depth: u32,
    /// The first of them is the call itself.
    pub events: Range<u32>,
}

/// The call that stands for the whole program.
pub const PROGRAM: u32 = 0;

pub struct Calls {
    all: Vec<Call>,
    /// The innermost call at each event.
    at_event: Vec<u32>,
}

impl Calls {
    pub fn of(trace: &Trace) -> Self {
        let end = trace.length();
        let mut calls =
            Self { all: vec![Call { caller: PROGRAM, depth: 0, events: 0..end }], at_event: Vec::new() };
        let mut current = PROGRAM;
        for event in 0..end {
            let call = &mut calls.all[current as usize];
            match trace.site(event).kind {
                Kind::Call => {
                    let callee = Call { caller: current, depth: call.depth + 1, events: event..end };
                    current = calls.all.len() as u32;
                    calls.all.push(callee);
                }
                Kind::Return if current != PROGRAM => (call.events.end, current) = (event, call.caller),
                _ => {}
            }
            calls.at_event.push(current);
        }
        calls
    }

    pub fn get(&self, index: u32) -> &Call {
        &self.all[index as usize]
    }

    pub fn index_at(&self, event: u32) -> u32 {
        self.at_event[event as usize]
    }

    pub fn at(&self, event: u32) -> &Call {
        self.get(self.index_at(event))
    }
}
