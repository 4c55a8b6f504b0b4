//! What each place in the source does with the values that it reads.

use super::history::{History, OpKind, PointerOp};
use super::pointers::Effect;
use super::recording::Recording;
use crate::union_find::Node;
use foldhash::{HashMap, HashSet};

#[derive(Default)]
struct ReadCounts {
    /// Of its reads that did not find a root: how many there were, and how many it followed up the tree.
    pointers: u32,
    hops: u32,
    roots: u32,
    /// How often it read every cell in order, and whether it then went on past a root.
    scans: u32,
    passes_roots: bool,
}

/// A site's last read, the parent of what that found, and how many cells in order it ends.
struct LastRead {
    op: PointerOp,
    grandparent: Node,
    run: usize,
}

#[derive(Clone, Default)]
pub struct SiteRoles {
    /// The sites that use each value that they read as their next key. They are the loops and recursions of finds.
    pub climbers: HashSet<u32>,
    /// Those of them that also read the root, as a loop's test does.
    pub finders: HashSet<u32>,
    /// The sites that read every cell for each union, as quick-find does.
    pub scanners: HashSet<u32>,
    pub hops: u32,
}

fn observe(recording: &Recording, history: &History, by_site: &mut HashMap<u32, ReadCounts>) {
    let mut parents = history.given_parents();
    let mut last_reads = HashMap::<u32, LastRead>::default();
    let cells = history.reads().map(|read| read.node).collect::<HashSet<_>>().len();
    let place_of = |op: &PointerOp| recording.place_of(op.event);
    let link_places: HashSet<(u32, u32)> = history.ops[..recording.detailed(history)]
        .iter()
        .filter(|op| op.writes(Effect::Link))
        .map(place_of)
        .collect();
    for &op in &history.ops {
        parents[op.node as usize] = op.to;
        if op.kind != OpKind::Read {
            continue;
        }
        let site = recording.trace.event(op.event).site;
        let counts = by_site.entry(site).or_default();
        counts.roots += u32::from(op.reads_root());
        let mut run = 1;
        if let Some(LastRead { op: last, grandparent, run: last_run }) = last_reads.get(&site) {
            let is_within_call = recording.calls.at(last.event).events.contains(&op.event);
            let is_repeat = is_within_call && last.node == op.node;
            if !last.reads_root() && !is_repeat {
                counts.pointers += 1;
                // The next turn of the loop that links may read that parent by chance.
                let is_next_turn = place_of(last) == place_of(&op) && link_places.contains(&place_of(last));
                counts.hops +=
                    u32::from(is_within_call && !is_next_turn && [last.to, *grandparent].contains(&op.node));
            }
            if is_within_call && op.node == last.node + 1 {
                run += last_run;
                counts.passes_roots |= last.reads_root();
            }
        }
        counts.scans += u32::from(run == cells);
        last_reads.insert(site, LastRead { op, grandparent: parents[op.to as usize], run });
    }
}

impl SiteRoles {
    pub fn of(recording: &Recording, cases: &[History]) -> Self {
        let mut by_site = HashMap::default();
        let mut all = Self::default();
        cases.iter().for_each(|history| observe(recording, history, &mut by_site));
        let links = cases.iter().map(|history| history.links().count() as u32).sum::<u32>().max(1);
        for (site, ReadCounts { pointers, hops, roots, scans, passes_roots }) in by_site {
            if passes_roots && scans >= links {
                all.scanners.insert(site);
            } else if hops > 0 && 4 * hops >= 3 * pointers {
                all.climbers.insert(site);
                all.finders.extend((roots > 0).then_some(site));
                all.hops += hops;
            }
        }
        all
    }

    /// Takes in what the same code does with another container.
    pub fn add(&mut self, other: &Self) {
        self.climbers.extend(&other.climbers);
        self.finders.extend(&other.finders);
        self.scanners.extend(&other.scanners);
        self.hops += other.hops;
    }

    /// Whether a site's reads are shown as finds. Where no find has had to climb, any but a scan's may be one.
    pub fn shows(&self, site: u32) -> bool {
        match (self.finders.is_empty(), self.climbers.is_empty()) {
            (false, _) => self.finders.contains(&site),
            (_, false) => self.climbers.contains(&site),
            _ => !self.scanners.contains(&site),
        }
    }
}
