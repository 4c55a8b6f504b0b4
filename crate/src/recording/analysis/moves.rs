//! Grouping steps into moves: the outermost calls that are one union or one question, or else a write with its finds.

use super::calls::PROGRAM;
use super::history::History;
use super::pointers::Effect;
use super::recording::Recording;
use super::script::{Action, ScriptStep};
use crate::sorting::sort_by_key;
use crate::union_find::Node;
use std::ops::Range;

/// A union may look for both roots twice.
const MOST_FINDS: usize = 4;

pub struct Move {
    /// Indices into the script.
    pub steps: Range<u32>,
    /// The call that it is, if it is one.
    pub call: Option<u32>,
}

/// A find, or a write outside one.
struct Unit {
    steps: Range<u32>,
    event: u32,
    node: Node,
    is_find: bool,
    is_union: bool,
    is_detailed: bool,
}

fn units_of(recording: &Recording, history: &History, script: &[ScriptStep], faults: &[usize]) -> Vec<Unit> {
    let detailed = recording.detailed(history);
    let mut next = 0;
    let unit_of = |steps: &[ScriptStep]| {
        let index = steps[0].op.unwrap_or(0) as usize;
        let start = next;
        let op = &history.ops[index];
        let is_find = steps[0].starts_find;
        next += steps.len() as u32;
        let is_union = op.writes(Effect::Link) || faults.binary_search(&index).is_ok();
        Unit {
            steps: start..next,
            event: op.event,
            node: op.node,
            is_find,
            is_union,
            is_detailed: index < detailed,
        }
    };
    script.chunk_by(|_, step| !step.starts_find && step.action != Action::Write).map(unit_of).collect()
}

fn count(units: &[Unit], is_counted: fn(&Unit) -> bool) -> usize {
    units.iter().filter(|unit| is_counted(unit)).count()
}

/// The outermost call that begins with this unit and is one operation, and how many units it has.
fn operation_at(recording: &Recording, units: &[Unit], first: usize) -> Option<(u32, usize)> {
    let mut index = recording.calls.index_at(units[first].event);
    let mut found = None;
    let mut end = first;
    let mut finds = 0;
    let mut unions = 0;
    while index != PROGRAM && units[first].is_detailed {
        let call = recording.calls.get(index);
        if first > 0 && call.events.contains(&units[first - 1].event) {
            break;
        }
        while let Some(unit) =
            units.get(end).filter(|unit| unit.is_detailed && call.events.contains(&unit.event))
        {
            end += 1;
            finds += usize::from(unit.is_find);
            unions += usize::from(unit.is_union);
            if finds > MOST_FINDS || unions > 1 {
                return found;
            }
        }
        // A call that holds everything is the solution itself, however small its input.
        if end - first == units.len() && call.depth == 1 {
            break;
        }
        found = Some((index, end - first));
        index = call.caller;
    }
    found
}

pub fn moves_of(
    recording: &Recording,
    history: &History,
    script: &[ScriptStep],
    faults: &[usize],
) -> Vec<Move> {
    let units = units_of(recording, history, script, faults);
    let mut groups = Vec::<(Range<usize>, Option<u32>)>::new();
    let mut next = 0;
    while next < units.len() {
        let operation = operation_at(recording, &units, next);
        let mut own = next..next + operation.map_or(1, |(_, length)| length);
        let mut call = operation.map(|(call, _)| call);
        next = own.end;
        // A write that comes with no find of its own belongs with what led up to it.
        if count(&units[own.clone()], |unit| unit.is_find) == 0 {
            let is_union = count(&units[own.clone()], |unit| unit.is_union) > 0;
            while let Some((before, its_call)) = groups.last() {
                let earlier = &units[before.clone()];
                let both = &units[before.start..own.end];
                let is_same_union = if earlier.iter().all(|unit| unit.is_find) {
                    let mut starts: Vec<_> =
                        both.iter().filter(|unit| unit.is_find).map(|unit| unit.node).collect();
                    let finds = starts.len();
                    sort_by_key(&mut starts, |&node| node.into());
                    starts.dedup();
                    (is_union || call.is_none()) && finds <= MOST_FINDS && starts.len() <= 2
                } else {
                    let is_only_write = own.len() == 1 && call.is_none() && its_call.is_none();
                    is_only_write && !(is_union && earlier.iter().any(|unit| unit.is_union))
                };
                if !is_same_union {
                    break;
                }
                own.start = before.start;
                call = None;
                groups.pop();
            }
        }
        groups.push((own, call));
    }
    let move_of = |(own, call): (Range<usize>, _)| Move {
        steps: units[own.start].steps.start..units[own.end - 1].steps.end,
        call,
    };
    groups.into_iter().map(move_of).collect()
}
