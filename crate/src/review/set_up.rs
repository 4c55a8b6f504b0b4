//! The set-up reaches every cell that is then read.

use super::case::Case;
use super::column::Column;
use crate::recording::analysis::Access;
use crate::recording::file::Kind;
use crate::recording::review::{Note, Reason};
use crate::recording::values::{ABSENT, Code, integer};
use foldhash::HashSet;

fn makes_root(access: &Access) -> bool {
    access.value == access.key || integer(access.value).is_some_and(|mark| mark < 0)
}

/// The line that writes the parents, or else the call that fills them, or else the line that makes them.
fn line_of_set_up(case: &Case, line_of: impl Fn(u32) -> u32) -> u32 {
    let set_up = case.accesses.iter().take_while(|access| access.event < case.from);
    let write =
        set_up.filter(|access| case.site(access.event).kind == Kind::Write).find(|access| makes_root(access));
    let filled_at = case.trace.containers[case.forest.source.0 as usize].filled_at;
    let made_at = case.trace.containers[case.forest.source.0 as usize].line;
    write.map(|write| line_of(write.event)).or(filled_at).unwrap_or(made_at)
}

/// It is a loop's bounds that leave a cell out, so this is the line that has them.
fn loop_round(case: &Case, event: u32) -> u32 {
    let own = case.recording.line_of(event);
    let lines: Vec<&str> = case.recording.program.source.lines().take(own as usize).collect();
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_loop = |line: &str| {
        line.trim_start()
            .get(..3)
            .is_some_and(|start| ["for", "rep", "whi"].iter().any(|word| start.eq_ignore_ascii_case(word)))
    };
    let Some(&last) = lines.last().filter(|last| !is_loop(last) && !case.site(event).is_elsewhere) else {
        return own;
    };
    let opens = |line: &&str| indent(line) < indent(last) && !matches!(line.trim(), "" | "{");
    let header = lines.iter().rposition(opens).filter(|&index| is_loop(lines[index]));
    // A macro with a loop in it may stand inside the loop over the cases.
    header.filter(|_| !last.contains(") ")).map_or(own, |index| index as u32 + 1)
}

/// The line that makes the parents, if it also says how many there are, as `fa(n)`, `fa[n]` and `[0] * n` do.
fn line_of_size(case: &Case) -> Option<u32> {
    let made = &case.trace.containers[case.forest.source.0 as usize];
    let text =
        case.recording.program.source.lines().nth(made.line.checked_sub(1)? as usize)?.replace(' ', "");
    let sizes = [format!("{}(", made.name), format!("{}[", made.name), "]*".into()];
    sizes.iter().any(|size| text.contains(size)).then_some(made.line)
}

fn note(case: &Case, event: u32, key: Code, value: Code, line: u32) -> Note {
    let values =
        vec![case.trace.label(key), case.trace.label(value), case.recording.line_of(event).to_string()];
    Note { event, line, reason: Reason::NotSetUp, array: None, keys: vec![key], values }
}

pub fn unreached_parent(case: &Case) -> Option<Note> {
    let judged = || case.accesses.iter().take_while(|access| access.event <= case.judged_until);
    let first_read = judged().find(|access| case.site(access.event).kind == Kind::Read)?.event;
    // A list's cells may be noted after its first read, and still be as they were set up.
    let is_set_up = |access: &&Access| {
        makes_root(access) && (access.event < first_read || case.site(access.event).kind == Kind::Cell)
    };
    let mut reached: HashSet<Code> =
        case.accesses.iter().filter(is_set_up).map(|access| access.key).collect();
    let sites: HashSet<u32> = judged()
        .filter(is_set_up)
        .filter(|access| case.site(access.event).kind == Kind::Write)
        .map(|access| case.site_index(access.event))
        .collect();
    // A program that makes each node as it comes may ask first whether it is there. Cell 0 is a root without that.
    let is_lazy = judged().any(|access| {
        access.event > first_read
            && access.value == access.key
            && case.site(access.event).kind == Kind::Write
            && (sites.contains(&case.site_index(access.event))
                || (access.key != 0 && !reached.contains(&access.key)))
    });
    if reached.iter().all(|&key| key == 0) {
        return None;
    }
    let lowest = *reached.iter().min()?;
    let highest = *reached.iter().max()?;
    let program = &case.recording.program;
    let unreached = judged().find(|access| {
        let &&Access { event, key, value } = access;
        let kind = case.site(event).kind;
        if kind == Kind::Cell || !reached.insert(key) || kind != Kind::Read || makes_root(access) {
            return false;
        }
        let is_find = case.is_in_find(event)
            || case.function_at(event).is_some_and(|own| case.lookers.contains(&own))
            || case.find_starts.contains(&event);
        // Before the first link, there is no telling which places are finds.
        let may_be_find = || {
            is_find
                || case.links.is_empty()
                || case.reads().any(|read| case.site_index(read.event) == case.site_index(event))
        };
        match value {
            ABSENT if !may_be_find() => false,
            ABSENT => program
                .failure
                .as_ref()
                .is_some_and(|failure| failure.line.is_none_or(|line| line == case.recording.line_of(event))),
            _ if is_lazy || !is_find || (lowest..=highest).contains(&key) => false,
            _ => {
                value == 0
                    || case.node(value).is_none()
                    || case.earlier.iter().any(|earlier| earlier.key == key)
            }
        }
    })?;
    // The read that a program has crashed on is its last.
    let is_final =
        unreached.value != ABSENT || case.ops_after(unreached.event).is_empty() || !program.has_halted();
    let sized_at = line_of_size(case).filter(|_| unreached.value == ABSENT);
    let line = sized_at
        .or_else(|| Some(line_of_set_up(case, |event| loop_round(case, event))))
        .filter(|&line| line > 0 && is_final)?;
    Some(note(case, unreached.event, unreached.key, unreached.value, line))
}

/// A count or an offset that is left from the case before, or that the loop which sets the others has missed.
pub fn unreached_cell(case: &Case, column: &Column) -> Option<Note> {
    let is_of = |kind, access: &Access| case.site(access.event).kind == kind;
    // What the first case assigns before it reads a parent tells which places set cells up.
    let first_read =
        case.earlier.iter().find(|access| is_of(Kind::Read, access)).map_or(case.from, |read| read.event);
    let first_update = column.accesses.iter().find(|access| is_of(Kind::Update, access));
    let first_read = first_update.map_or(first_read, |update| update.event.min(first_read));
    let first_set_up = column.accesses.iter().take_while(|access| access.event < first_read);
    let set = first_set_up.filter(|access| is_of(Kind::Write, access)).last();
    let sets_up =
        |access: &Access| set.is_some_and(|set| case.site_index(access.event) == case.site_index(set.event));
    let line_of_set = set.map(|set| loop_round(case, set.event));
    // `memset` counts bytes and sets bytes, so it cannot make a size 1, and with no `sizeof` it stops short.
    let filled_at = case.trace.containers[column.kept.container as usize].filled_at;
    let filling =
        filled_at.and_then(|line| case.recording.program.source.lines().nth(line.checked_sub(1)? as usize));
    let is_misfilled = |value: Code| {
        let stops_short = |line: &str| {
            !line.contains("sizeof") && integer(value).is_some_and(|number| number > 0 && number < 0x0101)
        };
        filling.is_some_and(|line| {
            line.contains("memset")
                && (integer(value) == Some(0x0101_0101) || (stops_short(line) && !case.earlier.is_empty()))
        })
    };
    let mut seen = HashSet::default();
    let mut firsts =
        column.touches.iter().filter(|touch| seen.insert(touch.node) && touch.kind != Kind::Write);
    firsts.find_map(|touch| {
        let key = case.key(touch.node);
        let value = column.cells.value_before(case.trace, key, touch.event)?;
        let (before, _) = column.cells.around(key, touch.event);
        let line = match before
            .iter()
            .rfind(|access| is_of(Kind::Write, access) || is_of(Kind::Update, access))
        {
            None if is_misfilled(value) => filled_at,
            None => {
                line_of_set.filter(|_| value == 0 && set.is_some_and(|set| integer(set.value) == Some(1)))
            }
            Some(write) if sets_up(write) || write.event > case.forest.start || case.earlier.is_empty() => {
                None
            }
            Some(_)
                if Some(value) == column.cells.value_before(case.trace, key, first_read) || value == 0 =>
            {
                None
            }
            Some(_) => {
                let mut own = column
                    .accesses
                    .iter()
                    .filter(|access| (case.forest.start..case.from).contains(&access.event));
                line_of_set
                    .filter(|_| own.any(sets_up))
                    .or(Some(line_of_set_up(case, |event| case.recording.line_of(event))))
            }
        }?;
        Some(Note { array: column.index, ..note(case, touch.event, key, value, line) })
    })
}
